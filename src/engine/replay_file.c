/* A replay as YAML. What is needed to play it comes first, so a file cut short goes as far as it
 * can. */
#include "engine/replay.h"

#include "base/file.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

static const char first_key[] = "replay_format:", last_line[] = "end: true";
static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

typedef struct ReplayFile {
    const Node *origin;
    int replay_format, rules, ticks;
    const char *game, *level, *level_name, *level_hash, *seed, *hash;
    const char *source, *inputs, *track, *hashes;
    Outcome outcome;
    LIST_OF(int) splits;
    bool assisted, end;
} ReplayFile;

static const Property tick_item = {.type = PROPERTY_INT, .most = MOST_TICKS};

static const Property file_properties[] = {
    {FIELD(ReplayFile, replay_format, INT), .flags = REQUIRED, .least = 1, .most = REPLAY_FORMAT},
    {FIELD(ReplayFile, game, TEXT), .flags = REQUIRED},
    {FIELD(ReplayFile, rules, INT), .flags = REQUIRED},
    {FIELD(ReplayFile, level, TEXT)},
    {FIELD(ReplayFile, level_name, TEXT), .flags = REQUIRED},
    {FIELD(ReplayFile, level_hash, TEXT), .flags = REQUIRED},
    {FIELD(ReplayFile, seed, TEXT), .flags = REQUIRED},
    {FIELD(ReplayFile, assisted, BOOL)},
    {FIELD(ReplayFile, ticks, INT), .flags = REQUIRED, .most = MOST_TICKS},
    {FIELD(ReplayFile, outcome, KEYWORD), .flags = REQUIRED, .keywords = outcome_names},
    {FIELD(ReplayFile, hash, TEXT), .flags = REQUIRED},
    {FIELD(ReplayFile, splits, LIST), .item = &tick_item},
    {FIELD(ReplayFile, source, TEXT)},
    {FIELD(ReplayFile, inputs, TEXT)},
    {FIELD(ReplayFile, track, TEXT)},
    {FIELD(ReplayFile, hashes, TEXT)},
    {FIELD(ReplayFile, end, BOOL)},
};

static const Schema file_schema = {.name = "replay", SCHEMA_OF(ReplayFile, file_properties)};

static void write_head(const Replay *replay, TextBuilder *text)
{
    Arena arena = {0};
    ReplayFile file = {
        .replay_format = REPLAY_FORMAT,
        .game = replay->game->name,
        .rules = replay->rules_version,
        .level = replay->level_id,
        .level_name = replay->level_name,
        .level_hash = arena_copy(&arena, text_of_hash(replay->level_hash).text),
        .seed = arena_format(&arena, "%" PRIu64, replay->seed),
        .assisted = replay->assisted,
        .ticks = replay->ticks,
        .outcome = replay->outcome,
        .hash = arena_copy(&arena, text_of_hash(replay->last_hash).text),
        .splits = {replay->splits.items, replay->splits.count},
        .source = replay->level_source,
    };
    schema_write(&file_schema, &file, text);
    arena_release(&arena);
}

/* A line for each second, in centimetres. */
static void write_track(const Replay *replay, TextBuilder *text)
{
    enum { POINTS_ON_A_LINE = TICKS_PER_SECOND / TRACK_TICKS };
    text_add(text, "track: |");
    for (int i = 0; i < replay->track.count; i++) {
        Vec3 at = v3_scale(replay->track.items[i], 100);
        text_add(text, "%s%lld,%lld,%lld", i % POINTS_ON_A_LINE ? " " : "\n  ", llround(at.x),
                 llround(at.y), llround(at.z));
    }
    text_add(text, "\n");
}

/* A line for each second: two letters for each tick, then the whole hash if the second is whole. */
static void write_hashes(const Replay *replay, TextBuilder *text)
{
    text_add(text, "hashes: |");
    for (int tick = 0; tick < replay->marks.count; tick++) {
        uint16_t mark = replay->marks.items[tick];
        if (tick % TICKS_PER_SECOND == 0)
            text_add(text, "\n  ");
        text_append(text, (char[]){letters[mark >> 6], letters[mark & 63]}, 2);
        if ((tick + 1) % TICKS_PER_SECOND == 0)
            text_add(text, " %s", text_of_hash(replay->hashes.items[tick / TICKS_PER_SECOND]).text);
    }
    text_add(text, "\n");
}

bool replay_save(const Replay *replay, const char *path, Error *error)
{
    /* The script's last line may be one more. */
    if (replay->script.steps.count >= MOST_CHANGES)
        return fail(error, "the replay has more than the limit of %d changes of input",
                    MOST_CHANGES) ||
               fail_in(error, path);
    TextBuilder text = {0};
    write_head(replay, &text);
    text_add(&text, "inputs: |\n");
    script_write(&replay->script, "  ", &text);
    write_track(replay, &text);
    write_hashes(replay, &text);
    if (!replay->cut_short)
        text_add(&text, "%s\n", last_line);
    bool saved =
        text.length <= REPLAY_MOST_BYTES
            ? file_write(path, text.text, text.length, error)
            : fail(error, "the replay is larger than the limit of %d MiB", REPLAY_MOST_BYTES >> 20);
    free(text.text);
    return saved || fail_in(error, path);
}

/* Reads one number and moves past it. */
static bool take_unsigned(const char **text, int base, uint64_t *number)
{
    char *end;
    errno = 0;
    *number = strtoull(*text, &end, base);
    bool read = end != *text && errno == 0;
    *text = end;
    return read;
}

static bool read_unsigned(const ReplayFile *file, const char *key, int base, uint64_t *number,
                          Error *error)
{
    const char *text = node_get(file->origin, key)->text;
    return (take_unsigned(&text, base, number) && !*text) ||
           fail_at(error, node_place(file->origin, key), "\"%s\" is damaged", key);
}

static bool read_track(Replay *replay, const char *text)
{
    while (*(text += strspn(text, " \t\n"))) {
        double parts[3];
        for (int i = 0; i < 3; i++) {
            char *end;
            parts[i] = (double)strtoll(text, &end, 10) / 100;
            if (end == text || (i < 2 && *end != ','))
                return false;
            text = end + (i < 2);
        }
        ARRAY_PUSH(&replay->track, v3(parts[0], parts[1], parts[2]));
        if (replay->track.count > replay->ticks / TRACK_TICKS + 1)
            break;
    }
    return true;
}

static bool read_hashes(Replay *replay, const char *text)
{
    while (*(text += strspn(text, " \t\n")) && replay->marks.count <= replay->ticks) {
        const char *high = strchr(letters, text[0]), *low = strchr(letters, text[1]);
        if (!high || !low || !*low)
            return false;
        ARRAY_PUSH(&replay->marks, (uint16_t)((high - letters) << 6 | (low - letters)));
        text += 2;
        if (replay->marks.count % TICKS_PER_SECOND == 0) {
            uint64_t hash;
            if (!take_unsigned(&text, 16, &hash))
                return false;
            ARRAY_PUSH(&replay->hashes, hash);
        }
    }
    return true;
}

static bool read_body(Replay *replay, const ReplayFile *file, const char *text, Error *error)
{
    const Node *root = file->origin;
    if (file->inputs &&
        !script_parse(&replay->script, file->inputs,
                      node_place_within(node_get(root, "inputs"), text, 0, 0), error))
        return false;
    if (file->track && !read_track(replay, file->track))
        return fail_at(error, node_place(root, "track"), "the track is damaged");
    if (file->hashes && !read_hashes(replay, file->hashes))
        return fail_at(error, node_place(root, "hashes"), "the hashes are damaged");
    if (replay->cut_short && replay->script.ticks < replay->ticks) {
        replay->ticks = replay->script.ticks;
        replay->outcome = FF_PLAYING;
    }
    for (int i = 0; i < file->splits.count; i++)
        ARRAY_PUSH(&replay->splits, file->splits.items[i]);
    return true;
}

static bool check_format(const Node *root, Error *error)
{
    const Node *node = node_get(root, "replay_format");
    int64_t format;
    if (!node || node->kind != NODE_SCALAR || !text_to_integer(node->text, &format))
        return fail_at(error, root->place, "this is not a replay: one starts with \"%s\"",
                       first_key);
    return format <= REPLAY_FORMAT ||
           fail_at(error, node->place,
                   "replay format %s is newer than this version of Fivefold reads (%d); update it",
                   text_excerpt(node->text).text, REPLAY_FORMAT);
}

static bool read_replay(Replay *replay, const char *text, Arena *arena, Error *error)
{
    ReplayFile file;
    const Node *root = document_parse(text, arena, error);
    if (!root || !check_format(root, error) ||
        !schema_read(&file_schema, root, &file, arena, error))
        return false;
    if (!file.level && !file.source)
        return fail_at(error, root->place, "this replay has neither \"level\" nor \"source\"");
    replay->game = game_of_document(root, arena, error);
    if (!replay->game)
        return false;
    replay->script.channels = replay->game->channels;
    replay->rules_version = file.rules;
    replay->level_id = arena_copy(&replay->arena, file.level);
    replay->level_source = arena_copy(&replay->arena, file.source);
    replay->level_name = arena_copy(&replay->arena, file.level_name);
    replay->assisted = file.assisted;
    replay->ticks = file.ticks;
    replay->outcome = file.outcome;
    return read_unsigned(&file, "level_hash", 16, &replay->level_hash, error) &&
           read_unsigned(&file, "seed", 10, &replay->seed, error) &&
           read_unsigned(&file, "hash", 16, &replay->last_hash, error) &&
           read_body(replay, &file, text, error);
}

static bool starts_with(const char *text, const char *start)
{
    ShortText head = {0};
    memcpy(head.text, text, strnlen(text, strlen(start)));
    return text_same(head.text, start);
}

/* The first line that starts as given, in any letter case. */
static const char *find_line(const char *text, const char *start)
{
    for (const char *line = text; line && *line; line = strchr(line + 1, '\n'))
        if (starts_with(line + (*line == '\n'), start))
            return line;
    return NULL;
}

bool text_is_replay(const char *text)
{
    return find_line(text, first_key);
}

static long number_after(const char *text, const char *key)
{
    const char *line = find_line(text, key);
    return line ? strtol(line + (*line == '\n') + strlen(key), NULL, 10) : 0;
}

/* A later version's file may not parse, so only these two lines are looked at. */
bool replay_file_is_newer(const char *path, const Game *game)
{
    char *text = file_read_text(path, REPLAY_MOST_BYTES, &(Error){0});
    bool newer = text && (number_after(text, "replay_format:") > REPLAY_FORMAT ||
                          number_after(text, "rules:") > game->rules_version);
    free(text);
    return newer;
}

bool text_is_cut_replay(const char *text)
{
    bool only_begun = *text && strncmp(text, first_key, strlen(text)) == 0;
    return only_begun || (text_is_replay(text) && !find_line(text, last_line));
}

Replay *replay_parse(const char *text, Error *error)
{
    Arena arena = {0};
    Replay *replay = NEW(Replay, 1);
    replay->cut_short = text_is_cut_replay(text);
    if (replay->cut_short) {
        const char *line_end = strrchr(text, '\n');
        text = arena_text(&arena, text, line_end ? (size_t)(line_end - text) + 1 : 0);
    }
    if (!read_replay(replay, text, &arena, error)) {
        if (replay->cut_short)
            fail_at(error, (Place){error->line, error->column}, "the file is cut short: %s",
                    error->what);
        replay_close(replay);
        replay = NULL;
    }
    arena_release(&arena);
    return replay;
}

Replay *replay_open(const char *path, Error *error)
{
    char *text = file_read_text(path, REPLAY_MOST_BYTES, error);
    Replay *replay = text ? replay_parse(text, error) : NULL;
    free(text);
    if (!replay)
        fail_in(error, path);
    return replay;
}
