#include "base/file.h"
#include "cli/windowed.h"

typedef struct PlayOptions {
    WindowOptions window;
    const char *seed, *record, *rival;
    bool child;
    double minutes;
} PlayOptions;

static const Property play_properties[] = {
    {FIELD(PlayOptions, seed, TEXT), .form = "N",
     .help = "a whole number; otherwise each play has a new one"},
    {FIELD(PlayOptions, record, TEXT), .help = "save the run as this replay", .flags = WRITES_FILE},
    {FIELD(PlayOptions, rival, TEXT), .help = "race the ghost of this replay", .flags = READS_FILE},
    {FIELD(PlayOptions, child, BOOL), .help = "no menus; hold Esc or Start to leave"},
    {FIELD(PlayOptions, minutes, NUMBER), .help = "with --child: end gently after this long",
     .most = 1440},
};

static const Schema play_schema = {
    .name = "options",
    SCHEMA_OF(PlayOptions, play_properties),
    .defaults = &(const PlayOptions){.window = {.picture = PICTURE_DEFAULTS}},
    .base = &window_options_schema,
};

/* Nobody should find out after a good run that it could never have been saved. */
static bool can_record(const PlayOptions *options, const Level *level, Error *error)
{
    FileDraft draft;
    if (!options->record)
        return true;
    if (level && file_same(options->record, level->path))
        return fail(error, "--record would overwrite the level") || fail_in(error, level->path);
    if (!draft_open(&draft, options->record, error))
        return false;
    draft_drop(&draft);
    return true;
}

static bool open_rival(const PlayOptions *options, Outing *outing, Error *error)
{
    if (!options->rival)
        return true;
    outing->rival = replay_open(options->rival, error);
    if (!outing->rival)
        return false;
    return (outing->level && outing->rival->game == outing->level->game) ||
           fail(error, "--rival needs a level of %s to race on", outing->rival->game->name);
}

/* A replay gives its level, and its seed unless another is asked for. */
static bool open_level(const char *path, Outing *outing, Error *error)
{
    outing->level = ff_level_open(path, error);
    char *text = outing->level ? NULL : file_read_text(path, REPLAY_MOST_BYTES, &(Error){0});
    if (text && text_is_replay(text)) {
        Replay *replay = replay_parse(text, error);
        outing->level = replay ? replay_open_level(replay, error) : NULL;
        outing->seeded = true;
        outing->seed = replay ? replay->seed : 0;
        replay_close(replay);
    }
    free(text);
    return outing->level || fail_in(error, path);
}

static bool plan_outing(const Call *call, const Game *game, Outing *outing, Error *error)
{
    const PlayOptions *options = call->options;
    *outing = (Outing){.seeded = options->seed != NULL,
                       .record_path = options->record,
                       .for_child = options->child,
                       .child_minutes = options->minutes};
    if (options->minutes > 0 && !options->child)
        return fail(error, "--minutes goes with --child");
    if (options->record && file_same(options->record, call->operands[0]))
        return fail(error, "--record would overwrite the level") || fail_in(error, options->record);
    return (game || open_level(call->operands[0], outing, error)) &&
           parse_seed(options->seed, &outing->seed, error) &&
           can_record(options, outing->level, error) && open_rival(options, outing, error);
}

static ExitStatus play(const Call *call)
{
    const Game *game = file_exists(call->operands[0]) ? NULL : game_named(call->operands[0]);
    Outing outing;
    Error error;
    App *app = plan_outing(call, game, &outing, &error)
                   ? windowed_open(call->options, outing.level, &error)
                   : NULL;
    if (!app || (game && !app_start_game(app, game, outing, &error))) {
        ff_level_close(outing.level);
        replay_close(outing.rival);
        return windowed_refuse(app, &error);
    }
    if (!game)
        app_start_play(app, outing);
    return windowed_run(app);
}

const CliCommand play_command = {
    .name = "play",
    .operands = "LEVEL|GAME",
    .summary = "Play a level, also the one in a replay, or go on with a game",
    .least_operands = 1,
    .most_operands = 1,
    .options = &play_schema,
    .run = play,
};
