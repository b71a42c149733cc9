#include "games/gems/tools/tools.h"

typedef struct SearchOptions {
    const Node *origin;
    int memory; /* megabytes */
    int boards;
} SearchOptions;

static const SearchOptions search_defaults = {.memory = 1024, .boards = 1000000};

/* `solve` takes only the first. */
static const Property search_properties[] = {
    {FIELD(SearchOptions, memory, INT), .least = 1, .most = 1 << 20,
     .help = "megabytes for the boards seen"},
    {FIELD(SearchOptions, boards, INT), .least = 1, .most = 1e9,
     .help = "look for dead ends among this many boards"},
};

static const Schema solve_schema = {.name = "options",
                                    .size = sizeof(SearchOptions),
                                    .defaults = &search_defaults,
                                    .properties = search_properties,
                                    .count = 1};
static const Schema study_schema = {
    .name = "options", SCHEMA_OF(SearchOptions, search_properties), .defaults = &search_defaults};

static const SearchOptions *options_of(const Job *job)
{
    return job->options ? job->options : &search_defaults;
}

static SearchLimits limits_of(const Job *job)
{
    return (SearchLimits){
        .bytes = (size_t)options_of(job)->memory << 20, .threads = job->threads, .job = job};
}

void moves_to_script(Moves moves, Script *script)
{
    script->channels = gems_game.channels;
    for (int i = 0; i < moves.count; i++)
        script_append(script, &(Command){.slots[GEMS_SLOT_MOVE] = moves.items[i]});
    /* A board that starts won still takes a tick to say so. */
    if (!moves.count)
        script_append(script, &(Command){0});
}

static json_t *moves_json(Moves moves)
{
    json_t *list = json_array();
    for (int i = 0; i < moves.count; i++)
        json_array_append_new(list, json_string(move_spell(moves.items[i]).text));
    return list;
}

static Verdict verdict_of(SearchEnd end, const Job *job, Error *error)
{
    if (end == SEARCH_WON)
        return VERDICT_YES;
    if (end == SEARCH_EXHAUSTED) {
        fail(error, "there is no solution: no moves bring a gem of its colour to every goal");
        return VERDICT_NO;
    }
    if (end == SEARCH_OUT_OF_ROOM)
        fail(error, "gave up at the limit of %d MB: raise it with --memory",
             options_of(job)->memory);
    else if (end == SEARCH_OUT_OF_TIME)
        fail(error, "gave up after %s s: raise the limit with --seconds",
             text_of_number(job->seconds).text);
    else
        fail(error, "stopped before the search was finished");
    return VERDICT_GAVE_UP;
}

static Verdict solve(const Level *level, const Job *job, Solution *solution, Error *error)
{
    const GemsLevel *gems = level->definition;
    if (!gems->puzzle.goals.count) {
        fail(error, "there is no solution: the level has no goals");
        return VERDICT_NO;
    }
    Search *search = search_run(&gems->puzzle, limits_of(job));
    Verdict verdict = verdict_of(search->end, job, error);
    Moves moves = verdict == VERDICT_YES ? search_solution(search) : (Moves){0};
    if (verdict == VERDICT_YES)
        moves_to_script(moves, &solution->script);
    if (verdict == VERDICT_GAVE_UP)
        json_object_set_new(solution->report, "moves_at_least",
                            json_integer(search_least_moves(search)));
    json_object_set_new(solution->report, "moves", moves_json(moves));
    solution->states = search->seen.count;
    free(moves.items);
    search_close(search);
    return verdict;
}

static json_t *chains_json(const Puzzle *puzzle, Moves moves)
{
    json_t *list = json_array();
    Board board = puzzle->board;
    Turn *turn = NEW(Turn, 1);
    for (int i = 0; i < moves.count; i++) {
        turn_play(turn, &board, moves.items[i]);
        json_array_append_new(list, json_integer(turn->fired));
    }
    free(turn);
    return list;
}

static void report_solutions(const Puzzle *puzzle, const Survey *survey, json_t *report)
{
    json_t *count = survey->solutions < 0x1p53 ? json_integer((json_int_t)survey->solutions)
                                               : json_real(survey->solutions);
    json_object_update_new(
        report, json_pack("{si so so so si si sf sf}", "length", survey->solution.count,
                          "shortest_solutions", count, "moves", moves_json(survey->solution),
                          "chains", chains_json(puzzle, survey->solution), "least_chain",
                          survey->least_chain, "most_chain", survey->most_chain, "greedy_wrong",
                          floor(survey->greedy_wrong * 100 + 0.5) / 100, "difficulty_estimate",
                          survey->difficulty));
}

static void report_dead_ends(const Puzzle *puzzle, const Job *job, json_t *report)
{
    SearchLimits limits = limits_of(job);
    limits.boards = (uint32_t)options_of(job)->boards;
    DeadEnds ends = survey_dead_ends(puzzle, limits);
    json_object_update_new(report,
                           json_pack("{sI sI sb}", "boards", (json_int_t)ends.boards, "dead_ends",
                                     (json_int_t)ends.lost, "dead_ends_exact", ends.exact));
}

static Verdict study(const Level *level, const Job *job, json_t *report, Error *error)
{
    const Puzzle *puzzle = &((const GemsLevel *)level->definition)->puzzle;
    if (!puzzle->goals.count) {
        fail(error, "there is nothing to study: the level has no goals");
        return VERDICT_NO;
    }
    Survey survey = survey_puzzle(puzzle, limits_of(job));
    Verdict verdict = verdict_of(survey.end, job, error);
    json_object_set_new(report, "solved",
                        verdict == VERDICT_GAVE_UP ? json_null()
                                                   : json_boolean(verdict == VERDICT_YES));
    if (verdict == VERDICT_YES)
        report_solutions(puzzle, &survey, report);
    if (verdict != VERDICT_GAVE_UP)
        report_dead_ends(puzzle, job, report);
    free(survey.solution.items);
    return verdict;
}

const Tools gems_tools = {
    .solve_options = &solve_schema,
    .solve = solve,
    .generate_options = &gems_order_schema,
    .generate = gems_generate,
    .study_options = &study_schema,
    .study = study,
};
