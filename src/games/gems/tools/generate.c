#include "games/gems/tools/tools.h"

#include "base/maths.h"
#include "base/thread.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdio.h>

static const GemsOrder order_defaults = {
    .width = 6, .height = 6, .colors = GEM_LETTERS, .moves = 5, .patience = 40};

static const Property order_properties[] = {
    {FIELD(GemsOrder, width, INT), .least = 1, .most = BOARD_MOST_SIDE, .help = "columns"},
    {FIELD(GemsOrder, height, INT), .least = 1, .most = BOARD_MOST_SIDE, .help = "rows"},
    {FIELD(GemsOrder, colors, TEXT), .help = "the gems to draw from, of RYBPWG"},
    {FIELD(GemsOrder, moves, INT), .least = 1, .most = 1000,
     .help = "the length of the shortest solution"},
    {FIELD(GemsOrder, chain, INT), .least = 0, .most = MOST_GEMS,
     .help = "every shortest solution has a turn in which at least this many gems fire"},
    {KEYED_FIELD("max-chain", GemsOrder, max_chain, INT), .least = 1, .most = MOST_GEMS,
     .help = "some shortest solution never fires more gems in a turn"},
    {FIELD(GemsOrder, gems, INT), .least = 1, .most = MOST_GEMS, .help = "how many gems"},
    {FIELD(GemsOrder, patience, NUMBER), .least = 0.001, .most = 1e6,
     .help = "give up after this many million boards without a level; four times as many once one "
             "is made"},
};

const Schema gems_order_schema = {
    .name = "order", SCHEMA_OF(GemsOrder, order_properties), .defaults = &order_defaults};

enum { ATTEMPTS_A_THREAD = 6, MOST_THREADS = 64 };

/* Attempts are numbered, each with a random stream of its own, and are judged in that order. So the
 * threads change only how soon the levels come. */
typedef struct Batch {
    const Job *job;
    const GemsOrder *order;
    uint64_t first_attempt;
    Composition *attempts;
    int size;
    atomic_int taken;

    int wanted;
    KeepLevel *keep;
    void *context;
    ARRAY_OF(uint64_t) kept; /* fingerprints */
    uint64_t fruitless_work;
} Batch;

static bool check_colors(const char *colors, Error *error)
{
    bool movable = false;
    for (const char *letter = colors; *letter; letter++) {
        if (gem_kind_of_letter(*letter) == GEM_KINDS)
            return fail(error, "--colors takes letters from %s, not \"%s\"", GEM_LETTERS,
                        text_excerpt(colors).text);
        movable |= gem_kind_of_letter(*letter) < GEM_WHITE;
    }
    return movable || fail(error, "--colors needs a gem that the player can move: R, Y, B or P");
}

static bool check_order(const GemsOrder *order, Error *error)
{
    int gems = greater_int(order->chain, order->gems ? order->gems : 2);
    if (order->max_chain && order->chain > order->max_chain)
        return fail(error, "no level has both --chain %d and --max-chain %d", order->chain,
                    order->max_chain);
    if (order->gems && order->chain > order->gems)
        return fail(error, "a chain of %d needs more than --gems %d", order->chain, order->gems);
    if (gems >= order->width * order->height)
        return fail(error, "a board of %d by %d has no room for %d gems and a move", order->width,
                    order->height, gems);
    return check_colors(order->colors, error);
}

static void write_name(uint64_t fingerprint, TextBuilder *yaml)
{
    static const char *const firsts[] = {
        "Amber",  "Ashen",  "Bright",   "Buried", "Clouded", "Crooked", "Distant", "Frosted",
        "Gilded", "Hidden", "Hollow",   "Idle",   "Little",  "Lucky",   "Molten",  "Narrow",
        "Pale",   "Quiet",  "Restless", "Rough",  "Silver",  "Sunken",  "Twin",    "Wandering"};
    static const char *const seconds[] = {
        "Bezel", "Brooch", "Cairn",  "Cameo",   "Carat",  "Clasp", "Cluster", "Crown",
        "Facet", "Geode",  "Grotto", "Lattice", "Locket", "Lode",  "Mosaic",  "Pendant",
        "Prism", "Quarry", "Seam",   "Shard",   "Signet", "Spark", "Tiara",   "Vein"};
    Random random = {fingerprint};
    const char *first = firsts[random_below(&random, COUNT_OF(firsts))];
    text_add(yaml, "name: %s %s\n", first, seconds[random_below(&random, COUNT_OF(seconds))]);
}

static bool hand_over(Batch *batch, const Composition *made, uint64_t fingerprint, Error *error)
{
    TextBuilder yaml = {0};
    text_add(&yaml, "format: %d\ngame: gems\n", LEVEL_FORMAT);
    write_name(fingerprint, &yaml);
    text_add(&yaml, "par: %d\ndifficulty: %s\n", made->survey.solution.count,
             text_of_number(made->survey.difficulty).text);
    puzzle_write(&made->puzzle, &yaml);

    char stem[64];
    snprintf(stem, sizeof stem, "gems-%" PRIu64 "-%04d", batch->job->seed, batch->kept.count);
    Script proof = {.channels = gems_game.channels};
    moves_to_script(made->survey.solution, &proof);
    bool kept = batch->keep(batch->context, stem, yaml.text, &proof, error);
    script_free(&proof);
    free(yaml.text);
    return kept;
}

static bool is_new(const Batch *batch, uint64_t fingerprint)
{
    for (int i = 0; i < batch->kept.count; i++)
        if (batch->kept.items[i] == fingerprint)
            return false;
    return true;
}

static Verdict give_up(const Batch *batch, const char *why, Error *error)
{
    fail(error, "made %d of %d levels: %s", batch->kept.count, batch->wanted, why);
    return VERDICT_GAVE_UP;
}

static Verdict judge_attempt(Batch *batch, const Composition *attempt, Error *error)
{
    uint64_t fingerprint = attempt->made ? puzzle_fingerprint(&attempt->puzzle) : 0;
    if (attempt->made && is_new(batch, fingerprint)) {
        ARRAY_PUSH(&batch->kept, fingerprint);
        batch->fruitless_work = 0;
        return hand_over(batch, attempt, fingerprint, error) ? VERDICT_YES : VERDICT_BAD_INPUT;
    }
    batch->fruitless_work += attempt->work;
    /* An order that has been met once deserves a longer wait. */
    if ((double)batch->fruitless_work < batch->order->patience * (batch->kept.count ? 4e6 : 1e6))
        return VERDICT_YES;
    return give_up(batch,
                   "no more were found for this order, and there may be none (ask for fewer "
                   "--moves, a shorter --chain or another size, or raise --patience)",
                   error);
}

static void work(void *context, int worker)
{
    (void)worker;
    Batch *batch = context;
    for (int i; (i = atomic_fetch_add(&batch->taken, 1)) < batch->size;)
        compose_puzzle(batch->order,
                       random_stream(batch->job->seed, batch->first_attempt + (uint64_t)i),
                       &batch->attempts[i]);
}

static Verdict run_round(Batch *batch, int threads, Error *error)
{
    atomic_store(&batch->taken, 0);
    threads_run(threads, work, batch);
    batch->first_attempt += (uint64_t)batch->size;
    Verdict verdict = VERDICT_YES;
    for (int i = 0; i < batch->size; i++) {
        if (verdict == VERDICT_YES && batch->kept.count < batch->wanted)
            verdict = judge_attempt(batch, &batch->attempts[i], error);
        free(batch->attempts[i].survey.solution.items);
    }
    return verdict;
}

Verdict gems_generate(const Job *job, int count, KeepLevel *keep, void *context, Error *error)
{
    const GemsOrder *order = job->options ? job->options : &order_defaults;
    if (!check_order(order, error))
        return VERDICT_BAD_INPUT;
    int threads = clamp_int(job->threads, 1, MOST_THREADS);
    Batch batch = {job, order, .wanted = count, .keep = keep, .context = context};
    batch.size = threads > 1 ? threads * ATTEMPTS_A_THREAD : 1;
    batch.attempts = NEW(Composition, batch.size);
    double started = clock_seconds();
    Verdict verdict = VERDICT_YES;
    while (verdict == VERDICT_YES && batch.kept.count < count) {
        if (!job_goes_on(job, (double)batch.kept.count / count, "making levels"))
            verdict = give_up(&batch, "stopped", error);
        else if (job->seconds > 0 && clock_seconds() - started > job->seconds)
            verdict = give_up(&batch, "out of time (raise --seconds)", error);
        else
            verdict = run_round(&batch, threads, error);
    }
    free(batch.attempts);
    free(batch.kept.items);
    return verdict;
}
