#include "base/file.h"
#include "cli/job.h"
#include "engine/pack.h"
#include "engine/replay.h"

#include <string.h>

typedef struct GenerateOptions {
    JobOptions job;
    const char *out;
    int count;
} GenerateOptions;

static const Property generate_properties[] = {
    {FIELD(GenerateOptions, out, TEXT), .form = "FOLDER", .help = "the folder to write to",
     .flags = REQUIRED},
    {FIELD(GenerateOptions, count, INT), .help = "of levels; 1 by default", .least = 1,
     .most = 1e6},
};

static const Schema generate_schema = {
    .name = "options",
    SCHEMA_OF(GenerateOptions, generate_properties),
    .defaults = &(const GenerateOptions){.count = 1},
    .base = &job_options_schema,
};

static const Schema *game_generate_options(const Game *game)
{
    return game->tools ? game->tools->generate_options : NULL;
}

typedef struct Batch {
    const Call *call;
    json_t *written;
} Batch;

/* A file with other contents may be someone's work, so the level takes the next free name. */
static const char *free_path(const char *folder, const char *stem, const char *yaml, Arena *arena)
{
    const char *path = arena_format(arena, "%s/%s.yaml", folder, stem);
    for (int copy = 2; file_exists(path); copy++) {
        Error unreadable;
        char *old = file_read_text(path, DOCUMENT_MOST_BYTES, &unreadable);
        bool same = old && strcmp(old, yaml) == 0;
        free(old);
        if (same)
            break;
        path = arena_format(arena, "%s/%s-%d.yaml", folder, stem, copy);
    }
    return path;
}

static bool keep_level(void *context, const char *stem, const char *yaml, const Script *proof,
                       Error *error)
{
    const Batch *batch = context;
    const GenerateOptions *options = batch->call->options;
    Arena arena = {0};
    const char *path = free_path(options->out, stem, yaml, &arena);
    const char *replay_path = proof_path(path, &arena);
    Level *level = ff_level_parse(yaml, strlen(yaml), path, error);
    Replay *replay = level ? replay_of_script(level, 0, proof, proof->ticks, error) : NULL;
    bool kept = replay &&
                (replay->outcome == FF_WON || fail(error, "the proof of %s does not win", stem)) &&
                file_write(path, yaml, strlen(yaml), error) &&
                replay_save(replay, replay_path, error);
    if (kept)
        json_array_append_new(batch->written,
                              json_pack("{so ss so}", "path", json_text(path), "name",
                                        level->header->name, "proof", json_text(replay_path)));
    if (kept && !batch->call->json) {
        job_end();
        puts(path);
    }
    replay_close(replay);
    ff_level_close(level);
    arena_release(&arena);
    return kept;
}

static ExitStatus generate(const Call *call)
{
    const GenerateOptions *options = call->options;
    const Tools *tools = call->game->tools;
    Job job;
    Error error;
    if (!((tools && tools->generate) || fail(&error, "%s has no generator", call->game->name)) ||
        !job_begin(&job, &options->job, call, &error) || !folder_make(options->out, &error))
        return refuse(&error);
    Batch batch = {call, json_array()};
    Verdict verdict = tools->generate(&job, options->count, keep_level, &batch, &error);
    job_end();
    if (verdict != VERDICT_YES)
        error_print(&error);
    print_json_if(call->json, batch.written);
    return (ExitStatus)verdict;
}

const CliCommand generate_command = {
    .name = "generate",
    .operands = "GAME",
    .summary = "Make new levels, each with a proof",
    .least_operands = 1,
    .most_operands = 1,
    .options = &generate_schema,
    .game_options = game_generate_options,
    .takes_json = true,
    .run = generate,
};
