#include "base/translate.h"
#include "games/gems/tools/tools.h"
#include "games/gems/view/view.h"

typedef struct Recipe {
    const char *colors;
    int side, least_moves, most_moves, chain;
    int candidates;    /* made, of which the one... */
    double difficulty; /* ...nearest to this estimate is played */
} Recipe;

static const Recipe recipes[] = {
    {GEM_LETTERS, 6, 6, 8, 4, 6, 7},
    {"RRYYBWW", 5, 3, 4, 2, 6, 3},
    {GEM_LETTERS, 5, 5, 7, 3, 6, 5.5},
    {GEM_LETTERS, 5, 8, 11, 4, 4, 9},
};

typedef struct Contest {
    const Mode *mode;
    Level *best;
} Contest;

static double distance_from_recipe(const Level *level, const Mode *mode)
{
    const GemsLevel *gems = level->definition;
    return fabs(gems->difficulty - recipes[mode->variant].difficulty);
}

static bool keep_nearest(void *context, const char *stem, const char *yaml, const Script *proof,
                         Error *error)
{
    (void)proof;
    Contest *contest = context;
    TextBuilder text = {0};
    text_add(&text, "%schapter: ", yaml);
    text_add_quoted(&text, contest->mode->label);
    Level *level = ff_level_parse(text.text, text.length, stem, error);
    free(text.text);
    if (!level)
        return false;
    bool better = !contest->best || distance_from_recipe(level, contest->mode) <
                                        distance_from_recipe(contest->best, contest->mode);
    Level *loser = better ? contest->best : level;
    contest->best = better ? level : contest->best;
    if (loser)
        ff_level_close(loser);
    return true;
}

static Level *make(const Mode *mode, uint64_t seed, Error *error)
{
    const Recipe *recipe = &recipes[mode->variant];
    Random random = random_stream(seed, (uint64_t)mode->variant);
    GemsOrder order = *(const GemsOrder *)gems_order_schema.defaults;
    order.width = order.height = recipe->side;
    order.colors = recipe->colors;
    order.chain = recipe->chain;
    order.moves =
        recipe->least_moves + random_below(&random, recipe->most_moves - recipe->least_moves + 1);
    Job job = {.threads = 2, .seed = seed, .options = &order};
    Contest contest = {.mode = mode};
    gems_generate(&job, recipe->candidates, keep_nearest, &contest, error);
    return contest.best;
}

const Mode gems_modes[GEMS_MODES] = {
    {"daily", N_("Puzzle of the day"), N_("The same for everyone, and new at midnight"), true, make,
     0},
    {"easy", N_("Endless: gentle"), N_("Three or four moves, with four kinds of gem"), false, make,
     1},
    {"medium", N_("Endless: tricky"), N_("Five to seven moves, with all six gems"), false, make, 2},
    {"hard", N_("Endless: fiendish"), N_("Eight to eleven moves, and a long chain"), false, make,
     3},
};
