/* How many really different ways there are through a level. Two routes differ when each lands on a
 * platform that the other never touches. New ones are found by forbidding the platforms of known
 * ones. */
#include "games/cube/tools/finder.h"

#include "base/thread.h"

#include <string.h>

enum { MOST_WAYS = 8, PLOT_TICKS = 6, DETOURS = 14 };
static const double default_seconds = 30;

typedef struct Way {
    Route route;
    Style style;
    uint8_t *contacts;
    bool *banned;
} Way;

typedef struct Survey {
    const Level *level;
    const Job *job;
    int things;
    Way ways[DETOURS + 2];
    int count;
    Route nearest; /* the best try, when there is no way at all */
    Style nearest_style;
    uint64_t legs_played;
    Random random;
} Survey;

/* Takes `banned`. */
static bool seek_way(Survey *survey, Style style, bool *banned, double seconds)
{
    Quest quest = {.level = survey->level,
                   .style = style,
                   .banned = banned,
                   .seconds = seconds,
                   .seconds_to_improve = seconds,
                   .seed = random_next(&survey->random),
                   .doing = "looking for ways through"};
    Route route = find_route(&quest, survey->job, &survey->legs_played);
    if (!route.wins) {
        if (route_beats(&route, &survey->nearest)) {
            route_copy(&survey->nearest, &route);
            survey->nearest_style = style;
        }
        route_free(&route);
        free(banned);
        return false;
    }
    Way *way = &survey->ways[survey->count++];
    *way = (Way){route, style, NEW(uint8_t, survey->things), banned};
    Pilot pilot = pilot_open(survey->level, style);
    pilot.contacts = way->contacts;
    route_play(&pilot, &route);
    pilot_close(&pilot);
    return true;
}

static int first_ground(const Level *level)
{
    Run *run = ff_run_start(level, 0);
    Error error;
    while (body_of(run)->ground == NO_THING && run->ticks < TICKS_PER_SECOND &&
           run->outcome == FF_PLAYING)
        ff_run_step(run, &(Command){0}, &error);
    int ground = body_of(run)->ground;
    ff_run_close(run);
    return ground;
}

/* A known way's bans and one more: a platform that it lands on, by preference one that others
 * avoid. */
static bool *ban_another(Survey *survey, int start)
{
    const Way *way = &survey->ways[random_below(&survey->random, survey->count)];
    bool *banned = memcpy(NEW(bool, survey->things), way->banned, (size_t)survey->things);
    int chosen = NO_THING;
    double best = 0;
    for (int thing = 0; thing < survey->things; thing++) {
        if (thing == start || !(way->contacts[thing] & LANDED_ON))
            continue;
        double weight = 1;
        for (int i = 0; i < survey->count; i++)
            weight += !survey->ways[i].contacts[thing];
        double draw = weight * random_unit(&survey->random);
        chosen = draw > best ? thing : chosen;
        best = greater(best, draw);
    }
    if (chosen != NO_THING)
        banned[chosen] = true;
    return banned;
}

static bool lands_apart(const Way *way, const Way *other, int things)
{
    for (int thing = 0; thing < things; thing++)
        if ((way->contacts[thing] & LANDED_ON) && !other->contacts[thing])
            return true;
    return false;
}

static json_t *plot_of(const Level *level, Style style, const Route *route)
{
    Script script = {.channels = level->game->channels};
    route_commands(level, style, route, &script);
    Run *run = ff_run_start(level, 0);
    json_t *points = json_array();
    for (int tick = 0; tick <= script.ticks; tick++) {
        if (tick % PLOT_TICKS == 0 || tick == script.ticks)
            json_array_append_new(points, json_vector(body_of(run)->at));
        Command command = script_command(&script, tick);
        Error error;
        ff_run_step(run, &command, &error);
    }
    ff_run_close(run);
    script_free(&script);
    return points;
}

/* The jump that leaves the least choice of when to press. */
static json_t *hardest_jump(const Level *level, const Way *way)
{
    Pilot pilot = pilot_open(level, way->style);
    void *before = allocate(1, ff_run_snapshot_size(pilot.run));
    int narrowest = MOST_TICKS;
    Vec3 lands = {0};
    for (int i = 0; i < way->route.legs.count; i++) {
        ff_run_snapshot(pilot.run, before);
        LegEnd end = leg_play(&pilot, &way->route.legs.items[i]);
        int window = end.jump_tick < 0 ? MOST_TICKS
                                       : leg_window(&pilot, &way->route.legs.items[i], end, before);
        if (window < narrowest) {
            narrowest = window;
            lands = body_of(pilot.run)->at;
        }
    }
    free(before);
    pilot_close(&pilot);
    if (narrowest == MOST_TICKS)
        return json_pack("{sn sn}", "hardest_jump_ms", "hardest_jump_to");
    return json_pack("{si so}", "hardest_jump_ms", narrowest * 1000 / TICKS_PER_SECOND,
                     "hardest_jump_to",
                     json_vector(v3(round(lands.x), round(lands.y), round(lands.z))));
}

static json_t *describe(const Survey *survey, const Way *way)
{
    json_t *lines = json_array();
    const World *world = survey->level->definition;
    for (int thing = 0; thing < survey->things; thing++)
        if (way->contacts[thing] & LANDED_ON)
            json_array_append_new(lines,
                                  json_integer(world->things.items[thing].origin->place.line));
    json_t *entry = json_pack("{ss sf si}", "style", style_names[way->style], "seconds",
                              way->route.ticks * TICK_SECONDS, "ticks", way->route.ticks);
    json_object_update_new(entry, hardest_jump(survey->level, way));
    json_object_update_new(entry, json_pack("{so so}", "lands_on_lines", lines, "plot",
                                            plot_of(survey->level, way->style, &way->route)));
    return entry;
}

/* In the order found, so that the fast and casual routes come first. */
static json_t *different_ways(const Survey *survey)
{
    json_t *routes = json_array();
    const Way *kept[MOST_WAYS];
    int count = 0, slowest = 0;
    for (int i = 0; i < lesser_int(survey->count, 2); i++)
        slowest = greater_int(slowest, survey->ways[i].route.ticks * 5 / 4);
    for (const Way *way = survey->ways; way < survey->ways + survey->count && count < MOST_WAYS;
         way++) {
        /* A detour far slower than a newcomer is one that the search had no time to straighten. */
        bool differs = way->route.ticks <= slowest;
        for (int i = 0; i < count; i++)
            differs = differs && lands_apart(way, kept[i], survey->things) &&
                      lands_apart(kept[i], way, survey->things);
        if (differs)
            json_array_append_new(routes, describe(survey, kept[count++] = way));
    }
    return routes;
}

static json_t *seconds_of_style(Survey *survey, Style style, double seconds)
{
    return seek_way(survey, style, NEW(bool, survey->things), seconds)
               ? json_real(survey->ways[survey->count - 1].route.ticks * TICK_SECONDS)
               : json_null();
}

Verdict cube_study(const Level *level, const Job *job, json_t *report, Error *error)
{
    if (!world_has_goal(level->definition, error))
        return VERDICT_NO;
    const World *world = level->definition;
    Survey survey = {.level = level,
                     .job = job,
                     .things = world->things.count,
                     .random = random_stream(job->seed, 0)};
    double seconds = job_seconds(job, default_seconds);
    double deadline = clock_seconds() + seconds;
    json_object_set_new(report, "fast_seconds", seconds_of_style(&survey, STYLE_FAST, seconds / 4));
    json_object_set_new(report, "casual_seconds",
                        seconds_of_style(&survey, STYLE_CASUAL, seconds / 4));
    int start = first_ground(level);
    for (int i = 0; i < DETOURS && survey.count && clock_seconds() < deadline; i++)
        seek_way(&survey, STYLE_FAST, ban_another(&survey, start), seconds / 2 / DETOURS);

    json_t *routes = different_ways(&survey);
    json_object_update_new(
        report, json_pack("{si so}", "ways", (int)json_array_size(routes), "routes", routes));
    if (!survey.count) {
        json_object_set_new(report, "plot_nearest",
                            plot_of(level, survey.nearest_style, &survey.nearest));
        fail(error, "gave up without a win; the picture shows how far it got");
    }
    route_free(&survey.nearest);
    for (int i = 0; i < survey.count; i++) {
        route_free(&survey.ways[i].route);
        free(survey.ways[i].contacts);
        free(survey.ways[i].banned);
    }
    return survey.count ? VERDICT_YES : VERDICT_GAVE_UP;
}
