#include "cli/job.h"

#include "base/file.h"
#include "base/thread.h"

#include <signal.h>
#include <string.h>

static const Property job_properties[] = {
    {FIELD(JobOptions, seconds, NUMBER),
     .help = "to spend at most; a 3D search uses them all to improve its route", .least = 0.001,
     .most = 1e7},
    {FIELD(JobOptions, threads, INT), .help = "to work on; by default one for each processor",
     .least = 1, .most = 256},
    {FIELD(JobOptions, seed, TEXT), .form = "N", .help = "of the random numbers; 0 by default"},
};

const Schema job_options_schema = {.name = "options", SCHEMA_OF(JobOptions, job_properties)};

static volatile sig_atomic_t interrupt_seen;

static void note_interrupt(int number)
{
    interrupt_seen = 1;
    signal(number, SIG_DFL);
}

void catch_interrupt(void)
{
    signal(SIGINT, note_interrupt);
}

bool interrupted(void)
{
    return interrupt_seen;
}

static bool show_progress(void *context, double share, const char *doing)
{
    double *next_shown = context, now = clock_seconds();
    if (now >= *next_shown && stream_is_terminal(stderr)) {
        if (share >= 0)
            fprintf(stderr, "\r%3.0f%% %s\033[K", share * 100, doing);
        else
            fprintf(stderr, "\r%s\033[K", doing);
    }
    if (now >= *next_shown)
        *next_shown = now + 0.2;
    return !interrupted();
}

bool job_begin(Job *job, const JobOptions *options, const Call *call, Error *error)
{
    *job = (Job){.threads = options->threads ? options->threads : processor_count(),
                 .seconds = options->seconds,
                 .options = call->game_options,
                 .progress = show_progress,
                 .context = ARENA_NEW(call->arena, double, 1)};
    catch_interrupt();
    return parse_seed(options->seed, &job->seed, error);
}

void job_end(void)
{
    if (stream_is_terminal(stderr))
        fputs("\r\033[K", stderr);
}
