/* The gems' solver, on two threads, against the plain one, and the generator's rate. Each search
 * runs in a process of its own, so that its peak memory can be read; the sides take turns, and
 * medians are printed.
 */
#include "gems_baseline.h"

#include "base/text.h"
#include "base/thread.h"
#include "games/gems/tools/tools.h"

#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { MOST_ROUNDS = 9, PLAIN_LIMIT = 4000000 };

typedef struct Case {
    int width;
    const char *board, *goals;
} Case;

static const Case cases[] = {
    {5, "#..Y.RR...G.#.#B.........", "....g...b..r.r..........."},
    {6, "B...G.#.G.R.....P##..#W.R....B....#.", "..b...................g.........r..."},
    {7, "...#....#W....#........W....#.P#...#R...W#..B.R..",
     "................p............w....w..r..........."},
    {8, "......................#Y.......#...##.........R.Y.Y...R.###Y....",
     "..........y.....r..........................................r...."},
    {6, "B..R....R..B#.....R..W.W......#...#.", ".....b........................b....."},
};

typedef struct Cost {
    long moves;
    double wall, megabytes;
} Cost;

static Letters letters_of(int columns, const char *joined)
{
    Letters letters;
    letters_clear(&letters, columns, (int)strlen(joined) / columns);
    for (int i = 0; joined[i]; i++)
        letters.rows[i / columns][i % columns] = joined[i];
    return letters;
}

static long solve(const Case *one, int threads)
{
    if (!threads)
        return plain_solve(one->width, one->board, one->goals, PLAIN_LIMIT);
    Puzzle puzzle;
    Letters board = letters_of(one->width, one->board), goals = letters_of(one->width, one->goals);
    board_from_letters(&puzzle.board, &board);
    goals_from_letters(&puzzle.goals, &goals);
    Search *search = search_run(&puzzle, (SearchLimits){.bytes = 1 << 30, .threads = threads});
    return search->end == SEARCH_WON ? search_solution(search).count : PLAIN_UNSOLVABLE;
}

static double processor_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

/* No threads is the plain solver. */
static Cost measure(const Case *one, int threads)
{
    int ends[2];
    Cost cost = {0};
    if (pipe(ends) != 0)
        exit(2);
    if (fork() == 0) {
        double started = clock_seconds();
        struct rusage usage;
        cost.moves = solve(one, threads);
        getrusage(RUSAGE_SELF, &usage);
        cost = (Cost){cost.moves, clock_seconds() - started, (double)usage.ru_maxrss / 1024};
        _exit(write(ends[1], &cost, sizeof cost) != sizeof cost);
    }
    close(ends[1]);
    if (read(ends[0], &cost, sizeof cost) != sizeof cost)
        exit(2);
    wait(NULL);
    close(ends[0]);
    return cost;
}

static int by_wall_time(const void *a, const void *b)
{
    double first = ((const Cost *)a)->wall, second = ((const Cost *)b)->wall;
    return (first > second) - (first < second);
}

static bool compare(const Case *one, int rounds)
{
    Cost costs[2][MOST_ROUNDS];
    for (int round = 0; round < rounds; round++)
        for (int side = 0; side < 2; side++)
            costs[side][round] = measure(one, 2 * side);
    for (int side = 0; side < 2; side++)
        qsort(costs[side], (size_t)rounds, sizeof(Cost), by_wall_time);
    Cost plain = costs[0][rounds / 2], ours = costs[1][rounds / 2];
    printf("%dx%d   %5ld %6.3f %7.3f %7.1f %8.1f\n", one->width, one->width, plain.moves, ours.wall,
           plain.wall, ours.megabytes, plain.megabytes);
    fflush(stdout);
    return ours.moves == plain.moves;
}

static bool discard(void *context, const char *stem, const char *yaml, const Script *proof,
                    Error *error)
{
    (void)context, (void)stem, (void)yaml, (void)proof, (void)error;
    return true;
}

int main(int argc, char **argv)
{
    int64_t rounds = 3;
    if (argc > 1 && !(text_to_integer(argv[1], &rounds) && rounds > 0 && rounds <= MOST_ROUNDS)) {
        fprintf(stderr, "usage: bench_gems_tools [ROUNDS, up to %d]\n", MOST_ROUNDS);
        return 2;
    }
    bool agreed = true;
    puts("board moves ours_s plain_s ours_mb plain_mb");
    for (int i = 0; i < COUNT_OF(cases); i++)
        agreed &= compare(&cases[i], (int)rounds);

    GemsOrder order = *(const GemsOrder *)gems_order_schema.defaults;
    order.moves = 6;
    order.chain = 3;
    double started = processor_seconds();
    agreed &= gems_generate(&(Job){.threads = 1, .options = &order}, 200, discard, NULL,
                            &(Error){0}) == VERDICT_YES;
    printf("generate_ms %.2f\n", (processor_seconds() - started) * 1000 / 200);
    return !agreed;
}
