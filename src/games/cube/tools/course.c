#include "games/cube/tools/course.h"

#include "base/thread.h"
#include "engine/watch.h"
#include "games/cube/tools/finder.h"

#include <inttypes.h>

/* For each stretch of a course. */
enum { LEGS_TO_PROVE = 15000, LEGS_TO_POLISH = 1200 };

typedef struct CourseOptions {
    const Node *origin;
    int length;
} CourseOptions;

static const Property course_properties[] = {
    {FIELD(CourseOptions, length, INT), .help = "stretches in a course; 7 by default", .least = 1,
     .most = 40},
};

const Schema course_options_schema = {.name = "options",
                                      SCHEMA_OF(CourseOptions, course_properties),
                                      .defaults =
                                          &(const CourseOptions){.length = USUAL_STRETCHES}};

static Route polished_win(const Level *level, Style style, int stretches, Patience patience,
                          Random *random)
{
    Pilot pilot = pilot_open(level, style);
    patience.legs = (uint64_t)stretches * LEGS_TO_PROVE;
    Route route = route_explore(&pilot, (Method){0}, MOST_TICKS, patience, random);
    patience.legs = (uint64_t)stretches * LEGS_TO_POLISH;
    if (route.wins)
        route_improve(&pilot, &route, patience, random);
    pilot_close(&pilot);
    return route;
}

static double tenths(double ticks)
{
    return ceil(ticks * TICK_SECONDS * 10) / 10;
}

static void write_medals(int fast_ticks, int casual_ticks, TextBuilder *yaml)
{
    double gold = tenths(1.2 * lesser_int(fast_ticks, casual_ticks));
    text_add(yaml, "medals: {gold: %g, silver: %g, bronze: %g}\n", gold,
             greater(tenths(1.5 * casual_ticks), gold + 0.1), tenths(2.5 * casual_ticks));
}

/* A course is offered only if a newcomer could win it. */
static bool prove(TextBuilder *yaml, int stretches, Patience patience, Random *random,
                  Script *proof)
{
    Error error;
    Level *level = ff_level_parse(yaml->text, yaml->length, "course", &error);
    Route casual =
        level ? polished_win(level, STYLE_CASUAL, stretches, patience, random) : (Route){0};
    bool proved = casual.wins;
    if (proved) {
        Route fast = polished_win(level, STYLE_FAST, stretches, patience, random);
        write_medals(fast.wins ? fast.ticks : casual.ticks, casual.ticks, yaml);
        route_commands(level, STYLE_CASUAL, &casual, proof);
        route_free(&fast);
    }
    route_free(&casual);
    ff_level_close(level);
    return proved;
}

bool course_make(uint64_t seed, int stretches, Patience patience, TextBuilder *yaml, Script *proof)
{
    for (uint64_t attempt = 0; !patience.goes_on || patience.goes_on(patience.context); attempt++) {
        Random random = random_stream(seed, attempt);
        yaml->length = 0;
        course_lay_out(&random, stretches, yaml);
        if (prove(yaml, stretches, patience, &random, proof))
            return !patience.goes_on || patience.goes_on(patience.context);
    }
    return false;
}

typedef struct Course {
    TextBuilder yaml;
    Script proof;
    bool made;
} Course;

/* A course for each thread. */
typedef struct Round {
    Watch watch;
    int first, stretches;
    Course *courses;
} Round;

static void make_one(void *context, int worker)
{
    Round *round = context;
    Course *course = &round->courses[worker];
    *course = (Course){.proof = {.channels = cube_game.channels}};
    Random seeds = random_stream(round->watch.job->seed, (uint64_t)round->first + (uint64_t)worker);
    Patience patience = {.goes_on = watch_goes_on, .context = &round->watch};
    course->made =
        course_make(random_next(&seeds), round->stretches, patience, &course->yaml, &course->proof);
}

Verdict generate_courses(const Job *job, int count, KeepLevel *keep, void *context, Error *error)
{
    const CourseOptions *options = job->options ? job->options : course_options_schema.defaults;
    int threads = greater_int(job->threads, 1);
    Round round = {.stretches = options->length, .courses = NEW(Course, threads)};
    watch_start(&round.watch, job, job_seconds(job, HUGE_VAL), "proving courses");
    int kept = 0;
    bool writes = true;
    for (; round.first < count && kept == round.first; round.first += threads) {
        int workers = lesser_int(threads, count - round.first);
        round.watch.share = (double)round.first / count;
        threads_run(workers, make_one, &round);
        for (int i = 0; i < workers; i++) {
            Course *course = &round.courses[i];
            char stem[64];
            snprintf(stem, sizeof stem, "course-%" PRIu64 "-%d", job->seed, round.first + i + 1);
            if (course->made && writes)
                kept += writes = keep(context, stem, course->yaml.text, &course->proof, error);
            free(course->yaml.text);
            script_free(&course->proof);
        }
    }
    free(round.courses);
    if (!writes || kept == count)
        return writes ? VERDICT_YES : VERDICT_BAD_INPUT;
    fail(error, "stopped after %d of %d courses", kept, count);
    return VERDICT_GAVE_UP;
}
