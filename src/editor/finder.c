#include "editor/finder.h"

#include <string.h>

bool finder_can_solve(const Game *game)
{
    return game->tools && game->tools->solve;
}

static bool goes_on(void *context, double share, const char *doing)
{
    (void)share;
    (void)doing;
    return !((Finder *)context)->called_off;
}

static Route find_route(Finder *finder, const Level *level, const void *options)
{
    Job job = {.threads = greater_int(processor_count() - 1, 1),
               .seconds = finder->seconds,
               .options = options,
               .progress = goes_on,
               .context = finder};
    Solution solution = {.script = {.channels = level->game->channels}, .report = json_object()};
    Route route = {0};
    route.verdict = level->game->tools->solve(level, &job, &solution, &route.why_not);
    if (solution.script.ticks > 0)
        route.replay = replay_of_script(level, job.seed, &solution.script, solution.script.ticks,
                                        &route.why_not);
    if (route.verdict == VERDICT_YES && !(route.replay && route.replay->outcome == FF_WON))
        route.verdict = VERDICT_GAVE_UP;
    json_decref(solution.report);
    script_free(&solution.script);
    return route;
}

static void *read_options(const Schema *schema, const char *yaml, Arena *arena)
{
    Error error;
    void *options = schema ? arena_take(arena, 1, schema->size) : NULL;
    if (schema)
        schema_read(schema, document_parse(yaml ? yaml : "{}", arena, &error), options, arena,
                    &error);
    return options;
}

static void search(void *context)
{
    Finder *finder = context;
    Level *level = ff_level_parse(finder->source, strlen(finder->source), "", &(Error){0});
    const Schema *schema = level->game->tools->solve_options;
    const Property *style = schema_find(schema, "style");
    char *options = read_options(schema, finder->options, &level->arena);
    for (int i = 0; i < MOST_ROUTES && (style ? style->keywords[i] != NULL : i == 0); i++) {
        if (i > 0 && (finder->called_off || finder->routes[0].verdict != VERDICT_YES))
            break;
        if (style)
            memcpy(options + style->offset, &i, sizeof i);
        finder->routes[i] = find_route(finder, level, options);
        finder->routes[i].style = style ? style->keywords[i] : NULL;
        finder->route_count++;
    }
    ff_level_close(level);
}

void finder_start(Finder *finder, const Level *level, double seconds, const char *options)
{
    finder_clear(finder);
    size_t size = strlen(level->header->source) + 1;
    finder->source = memcpy(allocate(1, size), level->header->source, size);
    finder->level_hash = level->hash;
    finder->seconds = seconds;
    finder->options = options;
    finder->started = clock_seconds();
    finder->called_off = false;
    task_start(&finder->task, search, finder);
}

void finder_call_off(Finder *finder)
{
    finder->called_off = true;
}

void finder_clear(Finder *finder)
{
    finder_call_off(finder);
    task_collect(&finder->task, true);
    for (int i = 0; i < finder->route_count; i++)
        replay_close(finder->routes[i].replay);
    finder->route_count = 0;
    free(finder->source);
    finder->source = NULL;
}

bool finder_is_about(const Finder *finder, const Level *level)
{
    return finder->source && level && finder->level_hash == level->hash;
}
