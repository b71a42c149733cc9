/* Inputs as large as the largest that are shipped, or some times that, made from a seed. */
#include "engine/pack.h"
#include "engine/timeline.h"
#include "games/gems/rules/gems.h"
#include "games/runner/rules/runner.h"
#include "paths.h"
#include "world/world.h"

#include <string.h>

enum { ROMP_TICKS = 5 * TICKS_PER_SECOND, GROWING_TICKS = 60 * TICKS_PER_SECOND };
enum { MOST_REFUSALS = 10000 };

typedef struct Maker {
    Inputs *inputs;
    Arena *arena;
    int times;
    Random random;
    Pack pack; /* of the game in hand */
} Maker;

static Level *opened(const char *path)
{
    Error error;
    Level *level = ff_level_open(path, &error);
    insist(level, &error);
    return level;
}

static void write_text(const char *path, const char *text)
{
    Error error;
    insist(folder_make_for(path, &error), &error);
    FILE *file = fopen(path, "w");
    insist((file && fputs(text, file) >= 0 && fclose(file) == 0) ||
               fail_on_file(&error, path, "write"),
           &error);
}

static void copy_file(const char *from, const char *to)
{
    Error error;
    char *text = file_read_text(from, DOCUMENT_MOST_BYTES, &error);
    insist(text, &error);
    write_text(to, text);
    free(text);
}

/* The measures by which a level is large. */

static double things_in(const Level *level)
{
    const World *world = level->definition;
    return world->things.count + world->scenery.count;
}

static double loose_in(const Level *level)
{
    return ((const World *)level->definition)->loose.count;
}

static double gems_in(const Level *level)
{
    return ((const GemsLevel *)level->definition)->puzzle.board.gems;
}

static double length_of(const Level *level)
{
    return ((const RunnerLevel *)level->definition)->length;
}

static double is_blossom(const Level *level)
{
    return text_same(level->id, "garden/blossom");
}

typedef double Measure(const Level *level);

static double most_shipped(const Maker *maker, Measure *measure, const char **path)
{
    double most = -1;
    for (int i = 0; i < maker->pack.entries.count; i++) {
        Level *level = opened(maker->pack.entries.items[i].path);
        if (measure(level) > most && path)
            *path = maker->pack.entries.items[i].path;
        most = greater(most, measure(level));
        ff_level_close(level);
    }
    return most;
}

static int scaled(const Maker *maker, Measure *measure)
{
    return maker->times * (int)most_shipped(maker, measure, NULL);
}

/* Larger levels. */

static Vec2 on_a_spiral(int index, double spacing)
{
    double angle = index * 2.39996, out = 4 + spacing * sqrt(index);
    return v2(out * cos(angle), out * sin(angle));
}

/* Loose boxes fall around the start, a third of them charged; fixed ones stand beyond. */
static void write_yard(Maker *maker, TextBuilder *yaml)
{
    static const char *const materials[] = {"concrete", "brick", "wood", "rust"};
    static const char *const charges[] = {", charge: plus", "", "", ", charge: minus", "", ""};
    int things = scaled(maker, things_in), loose = scaled(maker, loose_in);
    double side = 6 * sqrt(things) + 20;
    text_add(yaml,
             "start: [0, 0.5, 0]\nthings:\n  - {at: [0, -1, 0], size: [%.0f, 2, %.0f]}\n"
             "  - {at: [%.0f, 1, 0], size: [2, 2, 2], goal: true}\n",
             side, side, side / 2 - 4);
    for (int i = 0; i < things - 2; i++) {
        Vec2 at = on_a_spiral(i, i < loose ? 1.4 : 2.6);
        double high = random_between(&maker->random, 0.5, 2.5);
        int turn = random_below(&maker->random, 90);
        text_add(yaml, "  - {at: [%.2f, %.2f, %.2f], turn: [0, %d, 0], ", at.x,
                 i < loose ? high : high / 2, at.y, turn);
        if (i < loose)
            text_add(yaml, "size: [1, 1, 1], material: metal, mass: 100%s}\n",
                     charges[random_below(&maker->random, COUNT_OF(charges))]);
        else
            text_add(yaml, "size: [2, %.2f, 1.5], material: %s}\n", high, materials[i % 4]);
    }
}

/* A third of the cells hold gems, and the red one in the first corner is wanted in the last. */
static void write_board(Maker *maker, TextBuilder *yaml)
{
    int gems = scaled(maker, gems_in) - 1;
    int side = lesser_int((int)ceil(sqrt(3 * gems)), BOARD_MOST_SIDE), cells = side * side;
    text_add(yaml, "board: |\n  R");
    for (int cell = 1; cell < cells; cell++) {
        bool holds = random_below(&maker->random, cells - cell) < gems;
        gems -= holds;
        text_add(yaml, "%s%c", cell % side ? "" : "\n  ",
                 holds ? GEM_LETTERS[random_below(&maker->random, GEM_KINDS)] : '.');
    }
    text_add(yaml, "\ngoals: |");
    for (int cell = 0; cell < cells; cell++)
        text_add(yaml, "%s%c", cell % side ? "" : "\n  ", cell == cells - 1 ? 'r' : '.');
    text_add(yaml, "\n");
}

static void write_outing(Maker *maker, TextBuilder *yaml)
{
    text_add(yaml, "length: %d\nfood: %d\nspikes: 10\nrockets: 25\n", scaled(maker, length_of),
             800 + random_below(&maker->random, 100));
}

/* The rules allow no plant ten times the largest; this one has nearly all the shoots they do. */
static void write_thicket(Maker *maker, TextBuilder *yaml)
{
    text_add(yaml,
             "plant:\n  seconds: 55\n  stem: {count: 3, length: 2, joints: 14, angle: %d}\n"
             "  branch: {count: 12, length: 2, joints: 8, leaves: 30, flowers: 12}\n"
             "  twig: {count: 13, length: 0.6, joints: 4, leaves: 8, flowers: 18}\n"
             "  leaf: {shape: oval, length: 0.13}\n  flower: {shape: star, size: 0.064}\n",
             20 + random_below(&maker->random, 20));
}

/* Random play, as the settings of a script. */

static void wander(Random *random, TextBuilder *settings)
{
    double angle = random_between(random, 0, TAU);
    text_add(settings, "move=%.3f,%.3f jump=%d", sin(angle), cos(angle),
             random_below(random, 3) == 0);
}

static void wander_and_shoot(Random *random, TextBuilder *settings)
{
    wander(random, settings);
    Vec2 aim = on_a_spiral(random_below(random, 60), 1.4);
    text_add(settings, " aim=%.2f,0.5,%.2f %s=1", aim.x, aim.y,
             random_below(random, 2) ? "plus" : "minus");
}

static void slide(Random *random, TextBuilder *settings)
{
    int column = random_below(random, BOARD_MOST_SIDE), row = random_below(random, BOARD_MOST_SIDE);
    text_add(settings, "gem=%c%d%c", 'a' + column, row + 1, "NESW"[random_below(random, 4)]);
}

static void hop(Random *random, TextBuilder *settings)
{
    text_add(settings, "jump=%d", random_below(random, 2));
}

static void sing(Random *random, TextBuilder *settings)
{
    text_add(settings, "voice=0.6 pitch=%d onset=1", 200 + random_below(random, 300));
}

typedef struct Recipe {
    const char *game;
    Measure *measure;
    void (*write)(Maker *maker, TextBuilder *yaml);
    void (*play)(Random *random, TextBuilder *settings);
    int ticks_between, romp_ticks;
    const char *long_level; /* NULL for the largest */
} Recipe;

static const Recipe recipes[] = {
    {"cube", things_in, write_yard, wander, 30, ROMP_TICKS, NULL},
    {"magnet", loose_in, write_yard, wander_and_shoot, 60, ROMP_TICKS, NULL},
    {"gems", gems_in, write_board, slide, 1, 16, "gems/coronation"},
    {"runner", length_of, write_outing, hop, 30, ROMP_TICKS, "runner/endless"},
    {"garden", is_blossom, write_thicket, sing, 30, GROWING_TICKS, NULL},
};

/* Play that ends the run, or leaves no move, is taken back. */
static void record_romp(Maker *maker, const Recipe *recipe, const char *level_path, int ticks,
                        const char *path)
{
    Error error;
    Level *level = opened(level_path);
    Run *run = ff_run_start(level, random_next(&maker->random));
    Replay *replay = replay_begin(run);
    Timeline *timeline = timeline_open(run);
    Command command = {0};
    for (int refusals = 0; run->ticks < ticks;) {
        ff_command_hold(level, &command);
        if (run->ticks % recipe->ticks_between == 0) {
            TextBuilder settings = {0};
            recipe->play(&maker->random, &settings);
            insist(ff_command_set(level, &command, settings.text, &error), &error);
            free(settings.text);
        }
        refusals = ff_run_step(run, &command, &error) ? 0 : refusals + 1;
        replay_record(replay, run, &command);
        timeline_note(timeline, run);
        if (run->outcome == FF_PLAYING && refusals < MOST_REFUSALS)
            continue;
        int back = recipe->ticks_between * (1 + random_below(&maker->random, 30));
        timeline_seek(timeline, run, &replay->script, greater_int(run->ticks - back, 0));
        timeline_branch(timeline, run);
        replay_cut(replay, run);
    }
    insist(replay_save(replay, path, &error), &error);
    timeline_close(timeline);
    replay_close(replay);
    ff_run_close(run);
    ff_level_close(level);
}

static int longest_shipped_replay(const Maker *maker, const Game *game)
{
    const char *folder = shipped_folder(game, maker->arena);
    Names names = folder_list(folder, ".replay", maker->arena);
    int longest = 0;
    for (int i = 0; i < names.count; i++) {
        Error error;
        Replay *replay =
            replay_open(arena_format(maker->arena, "%s/%s", folder, names.items[i]), &error);
        insist(replay, &error);
        longest = greater_int(longest, replay->ticks);
        replay_close(replay);
    }
    return longest;
}

static void make_level_and_replays(Maker *maker, const Recipe *recipe, const Game *game)
{
    const char *largest = NULL, *path = input_path(maker->inputs, game, "yaml");
    most_shipped(maker, recipe->measure, &largest);
    if (maker->times == 1) {
        copy_file(largest, path);
    } else {
        TextBuilder yaml = {0};
        text_add(&yaml, "format: 1\ngame: %s\nname: Large\n", game->name);
        recipe->write(maker, &yaml);
        write_text(path, yaml.text);
        free(yaml.text);
    }
    record_romp(maker, recipe, path, recipe->romp_ticks,
                input_path(maker->inputs, game, "romp.replay"));
    record_romp(maker, recipe, recipe->long_level ? recipe->long_level : largest,
                maker->times * greater_int(longest_shipped_replay(maker, game), recipe->romp_ticks),
                input_path(maker->inputs, game, "long.replay"));
}

/* Each shipped level, so many times: as a home-made one, as a kept replay, and with five records.
 */
static void add_to_saves(Maker *maker, Profile *profile, const char *saves)
{
    for (int i = 0; i < maker->times * maker->pack.entries.count; i++) {
        const PackEntry *entry = &maker->pack.entries.items[i % maker->pack.entries.count];
        uint64_t hash = i < maker->pack.entries.count ? entry->hash : random_next(&maker->random);
        ShortText stem = text_of_hash(hash);
        copy_file(entry->path, arena_format(maker->arena, "%s/levels/%s/%s.yaml", saves,
                                            entry->game->name, stem.text));
        if (entry->proof)
            copy_file(entry->proof,
                      arena_format(maker->arena, "%s/replays/%s.replay", saves, stem.text));
        for (int run = 0; run < BEST_RUNS; run++) {
            int ticks = 1000 + random_below(&maker->random, 9000);
            profile_add_record(
                profile, (Record){.level = hash == entry->hash ? entry->id : entry->game->name,
                                  .hash = stem.text,
                                  .name = entry->name,
                                  .text = text_of_time(ticks * TICK_SECONDS).text,
                                  .score = ticks,
                                  .ticks = ticks,
                                  .medal = ticks % 4,
                                  .won = true,
                                  .when = 1e12 + profile->records.count});
        }
    }
}

void inputs_make(Inputs *inputs, int times, uint64_t seed)
{
    Maker maker = {inputs, &inputs->arena, times, .random = {seed}};
    const char *saves = arena_format(maker.arena, "%s/fivefold", inputs->folder);
    Error error;
    Profile profile;
    profile_load(&profile, saves, 1, &error);
    for (const Recipe *recipe = recipes; recipe < recipes + COUNT_OF(recipes); recipe++) {
        const Game *game = game_named(recipe->game);
        insist(pack_add_shipped(&maker.pack, game, &error), &error);
        make_level_and_replays(&maker, recipe, game);
        add_to_saves(&maker, &profile, saves);
        pack_free(&maker.pack);
    }
    profile_set_value(&profile, "consent", "microphone", -1);
    insist(profile_save(&profile, &error), &error);
    profile_free(&profile);
}
