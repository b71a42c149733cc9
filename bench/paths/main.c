/* Times what a user waits for, on inputs of one size; bench/paths.sh compares two sizes.
 *
 *     bench_paths FOLDER make TIMES SEED
 *     bench_paths FOLDER menus
 *     bench_paths FOLDER library|play|editor GAME */
#include "paths.h"

#include <time.h>

void insist(bool well, const Error *error)
{
    if (well)
        return;
    error_print(error);
    exit(1);
}

double timer_seconds(void)
{
    struct timespec now;
    clock_gettime(getenv("THREAD_TIME") ? CLOCK_THREAD_CPUTIME_ID : CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void report(const char *path, const Game *game, double seconds)
{
    printf("%s\t%s\t%.3e\n", path, game ? game->name : "", seconds);
}

const char *input_path(Inputs *inputs, const Game *game, const char *ending)
{
    return arena_format(&inputs->arena, "%s/%s.%s", inputs->folder, game->name, ending);
}

static bool do_part(Inputs *inputs, const char *part, int count, char **operands)
{
    const Game *game = count == 1 ? game_named(operands[0]) : NULL;
    int64_t times, seed;
    if (text_same(part, "make") && count == 2 && text_to_integer(operands[0], &times) &&
        text_to_integer(operands[1], &seed))
        inputs_make(inputs, (int)times, (uint64_t)seed);
    else if (text_same(part, "menus"))
        time_menus(inputs);
    else if (text_same(part, "library") && game)
        time_library(inputs, game);
    else if (text_same(part, "play") && game)
        time_play(inputs, game);
    else if (text_same(part, "editor") && game)
        time_editor(inputs, game);
    else
        return false;
    return true;
}

int main(int count, char **arguments)
{
    Inputs inputs = {.folder = count > 2 ? arguments[1] : NULL};
    bool understood = inputs.folder && do_part(&inputs, arguments[2], count - 3, arguments + 3);
    if (!understood)
        fputs("usage: bench_paths FOLDER make TIMES SEED | menus | library|play|editor GAME\n",
              stderr);
    arena_release(&inputs.arena);
    return understood ? 0 : 2;
}
