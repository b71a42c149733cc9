#include "games/cube/tools/course.h"
#include "games/cube/tools/finder.h"

static const double default_seconds = 60, default_seconds_to_improve = 4;

typedef struct SolveOptions {
    const Node *origin;
    Style style;
    bool first;
} SolveOptions;

static const Property solve_properties[] = {
    {FIELD(SolveOptions, style, KEYWORD), .help = "play as an expert, or as a newcomer",
     .keywords = style_names},
    {FIELD(SolveOptions, first, BOOL), .help = "stop at the first win, without shortening it"},
};

static const Schema solve_schema = {.name = "options", SCHEMA_OF(SolveOptions, solve_properties)};

static Verdict give_up(const Level *level, const Route *route, Style style, json_t *report,
                       Error *error)
{
    Pilot pilot = pilot_open(level, style);
    route_play(&pilot, route);
    Vec3 at = body_of(pilot.run)->at;
    pilot_close(&pilot);
    json_object_update_new(report, json_pack("{so}", "reached", json_vector(at)));
    if (route->legs.count)
        json_object_set_new(report, "metres_from_goal", json_real(route->shortfall));
    fail(error, "gave up without a win; the nearest that it came to a goal was [%.1f, %.1f, %.1f]",
         at.x, at.y, at.z);
    return VERDICT_GAVE_UP;
}

static Verdict solve(const Level *level, const Job *job, Solution *solution, Error *error)
{
    if (!world_has_goal(level->definition, error))
        return VERDICT_NO;
    const SolveOptions *options = job->options ? job->options : &(const SolveOptions){0};
    double to_improve = job_seconds(job, default_seconds_to_improve);
    Quest quest = {.level = level,
                   .style = options->style,
                   .seconds = job_seconds(job, default_seconds),
                   .seconds_to_improve = options->first ? 0 : to_improve,
                   .seed = job->seed,
                   .doing = "searching for a route"};
    Route route = find_route(&quest, job, &solution->states);
    route_commands(level, quest.style, &route, &solution->script);
    json_object_set_new(solution->report, "ticks",
                        route.wins ? json_integer(route.ticks) : json_null());
    if (route.wins)
        json_object_set_new(solution->report, "time",
                            json_string(text_of_time(route.ticks * TICK_SECONDS).text));
    Verdict verdict =
        route.wins ? VERDICT_YES : give_up(level, &route, quest.style, solution->report, error);
    route_free(&route);
    return verdict;
}

const Tools cube_tools = {
    .solve_options = &solve_schema,
    .solve = solve,
    .generate_options = &course_options_schema,
    .generate = generate_courses,
    .study = cube_study,
};
