/* Rounds of searching on several threads, each longer than the last. After a win, each search is
 * denied something that every earlier win relies on, so that it must find another idea. */
#include "base/thread.h"
#include "engine/watch.h"
#include "games/magnet/tools/explore.h"
#include "games/magnet/tools/ways.h"

#include <stdatomic.h>
#include <string.h>

enum { FIRST_DEEDS = 6000, MOST_DEEDS = 200000, USUAL_WAYS = 3, MOST_WAYS = 16 };

static const double usual_seconds = 300, least_seconds_for_others = 5;
static const size_t all_bytes = (size_t)384 << 20;

typedef struct SolveOptions {
    const Node *origin;
    int ways;
} SolveOptions;

static const Property solve_properties[] = {
    {FIELD(SolveOptions, ways, INT),
     .help = "different wins to look for, for all of the time; else up to 3, briefly", .least = 1,
     .most = MOST_WAYS},
};

static const Schema solve_schema = {.name = "options", SCHEMA_OF(SolveOptions, solve_properties)};

typedef struct Worker {
    Actor actor;
    uint8_t *banned;
    Exploration exploration;
} Worker;

typedef struct Hunt {
    const Job *job;
    const World *world;
    Watch watch;
    atomic_bool round_over;
    Worker *workers;
    int round, most_deeds;

    Way ways[MOST_WAYS];
    int way_count;
    Deeds furthest;
    double promise;
} Hunt;

static bool round_goes_on(void *context)
{
    Hunt *hunt = context;
    return watch_goes_on(&hunt->watch) && !hunt->round_over;
}

static void work(void *context, int number)
{
    Hunt *hunt = context;
    Worker *worker = &hunt->workers[number];
    int threads = hunt->job->threads;
    worker->exploration = (Exploration){
        .actor = &worker->actor,
        .random = random_stream(hunt->job->seed,
                                (uint64_t)hunt->round * (uint64_t)threads + (uint64_t)number),
        .most_bytes = all_bytes / (size_t)threads,
        .most_deeds = hunt->most_deeds,
        .permit = {round_goes_on, hunt},
    };
    memset(worker->banned, 0, (size_t)hunt->world->things.count);
    for (int i = 0; i < hunt->way_count; i++)
        way_ban_part(&hunt->ways[i], hunt->world, &worker->exploration.random, worker->banned);
    explore(&worker->exploration);
    if (worker->exploration.won)
        hunt->round_over = true;
}

/* Of two ways, one of which uses all that the other does, only the simpler is kept. */
static void add_way(Hunt *hunt, Way way)
{
    for (int i = 0; i < hunt->way_count; i++)
        if (way_includes(&way, &hunt->ways[i], hunt->world)) {
            way_free(&way);
            return;
        }
    int kept = 0;
    for (int i = 0; i < hunt->way_count; i++) {
        if (way_includes(&hunt->ways[i], &way, hunt->world))
            way_free(&hunt->ways[i]);
        else
            hunt->ways[kept++] = hunt->ways[i];
    }
    hunt->way_count = kept;
    if (kept < MOST_WAYS)
        hunt->ways[hunt->way_count++] = way;
    else
        way_free(&way);
    hunt->watch.doing = "searching for other ways";
}

static void collect(Hunt *hunt, Worker *worker)
{
    Exploration *found = &worker->exploration;
    if (found->won) {
        add_way(hunt, way_of(&worker->actor, found->deeds, (Permit){round_goes_on, hunt}));
    } else if (found->promise > hunt->promise) {
        free(hunt->furthest.items);
        hunt->furthest = found->deeds;
        hunt->promise = found->promise;
    } else {
        free(found->deeds.items);
    }
}

/* Unless a number of ways was asked for, the others get as long again as the first took. */
static void run_rounds(Hunt *hunt, int ways, uint64_t *deeds_done)
{
    while (hunt->way_count < (ways ? ways : USUAL_WAYS) && watch_goes_on(&hunt->watch)) {
        bool had_none = hunt->way_count == 0;
        threads_run(hunt->job->threads, work, hunt);
        if (!hunt->round_over)
            hunt->most_deeds = lesser_int(hunt->most_deeds / 2 * 3, MOST_DEEDS);
        hunt->round_over = false;
        for (int i = 0; i < hunt->job->threads; i++) {
            *deeds_done += (uint64_t)hunt->workers[i].exploration.deeds_done;
            collect(hunt, &hunt->workers[i]);
        }
        hunt->round++;
        if (had_none && hunt->way_count > 0 && ways == 0)
            watch_end_within(&hunt->watch, greater(clock_seconds() - hunt->watch.start,
                                                   least_seconds_for_others));
        if (hunt->way_count == 1 && hunt->ways[0].shots == 0)
            return;
    }
}

static Verdict report(Hunt *hunt, Solution *solution, Error *error)
{
    const Way *quickest = NULL;
    json_t *ways = json_array();
    for (const Way *way = hunt->ways; way < hunt->ways + hunt->way_count; way++) {
        json_array_append_new(ways, way_describe(way, hunt->world));
        quickest = !quickest || way->ticks < quickest->ticks ? way : quickest;
    }
    Actor actor = {hunt->workers[0].actor.run, hunt->workers[0].actor.level,
                   .script = &solution->script};
    deeds_play(&actor, quickest ? &quickest->deeds : &hunt->furthest);
    json_object_update_new(solution->report,
                           json_pack("{so so}", "ticks",
                                     quickest ? json_integer(quickest->ticks) : json_null(), "ways",
                                     ways));
    if (quickest)
        return VERDICT_YES;
    Vec3 at = actor_state(&actor)->player.body.at;
    json_object_set_new(solution->report, "reached", json_vector(at));
    fail(error, "gave up without a win; the furthest that it got was [%.1f, %.1f, %.1f]", at.x,
         at.y, at.z);
    return VERDICT_GAVE_UP;
}

static Verdict solve(const Level *level, const Job *job, Solution *solution, Error *error)
{
    const MagnetLevel *room = level->definition;
    if (!world_has_goal(&room->world, error))
        return VERDICT_NO;
    const SolveOptions *options = job->options ? job->options : &(const SolveOptions){0};
    Hunt hunt = {.job = job,
                 .world = &room->world,
                 .workers = NEW(Worker, job->threads),
                 .most_deeds = FIRST_DEEDS,
                 .promise = -INFINITY};
    watch_start(&hunt.watch, job, job_seconds(job, usual_seconds), "searching for a win");
    for (Worker *worker = hunt.workers; worker < hunt.workers + job->threads; worker++) {
        uint8_t *banned = NEW(uint8_t, room->world.things.count);
        *worker =
            (Worker){{ff_run_start(level, job->seed), room, .banned = banned}, .banned = banned};
    }
    run_rounds(&hunt, options->ways, &solution->states);
    Verdict verdict = report(&hunt, solution, error);

    for (Worker *worker = hunt.workers; worker < hunt.workers + job->threads; worker++) {
        ff_run_close(worker->actor.run);
        free(worker->banned);
    }
    for (int i = 0; i < hunt.way_count; i++)
        way_free(&hunt.ways[i]);
    free(hunt.furthest.items);
    free(hunt.workers);
    return verdict;
}

const Tools magnet_tools = {.solve_options = &solve_schema, .solve = solve};
