/* A bot for any of the games. Each half second it tries every choice from a snapshot, and plays the
 * one that wins, or else the one that makes a number in the observation largest. It prints what it
 * played as an input script, for `fivefold run LEVEL --inputs`.
 *
 *     cc bot.c $(pkg-config --cflags --libs fivefold) -o bot
 *     ./bot runner/picnic 10 pickups jump=0 jump=1
 */
#include <fivefold/fivefold.h>

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TURN_TICKS = FF_TICKS_PER_SECOND / 2 };

typedef struct Bot {
    const FfLevel *level;
    FfRun *run;
    FfCommand command;
    char key[80]; /* in quotes, with its colon */
} Bot;

static _Noreturn void refuse(const char *what, const char *why)
{
    fprintf(stderr, "%s: %s\n", what, why);
    exit(2);
}

/* False if the game does not allow it now, and `error` then says why. */
static bool take_turn(Bot *bot, const char *choice, FfError *error)
{
    if (!ff_command_set(bot->level, &bot->command, choice, error))
        refuse(choice, error->what);
    for (int tick = 0; tick < TURN_TICKS; tick++) {
        if (!ff_run_step(bot->run, &bot->command, error))
            return false;
        ff_command_hold(bot->level, &bot->command);
    }
    return true;
}

/* The first number under the key, or NULL. A larger bot would use a JSON library. */
static const char *find_number(Bot *bot)
{
    const char *found = strstr(ff_run_observe(bot->run), bot->key);
    if (!found)
        return NULL;
    found += strlen(bot->key);
    found += strspn(found, " [");
    return *found && strchr("{-0123456789", *found) ? strpbrk(found, "-0123456789") : NULL;
}

static double worth(Bot *bot)
{
    if (ff_run_outcome(bot->run) != FF_PLAYING)
        return ff_run_outcome(bot->run) == FF_WON ? INFINITY : -INFINITY;
    const char *number = find_number(bot);
    return number ? strtod(number, NULL) : 0;
}

static const char *best_of(Bot *bot, char **choices, void *snapshot)
{
    const char *best = NULL;
    double most = 0;
    FfError error;
    ff_run_snapshot(bot->run, snapshot);
    for (; *choices; choices++) {
        Bot trial = *bot;
        if (take_turn(&trial, *choices, &error) && (!best || worth(&trial) > most)) {
            best = *choices;
            most = worth(&trial);
        }
        ff_run_restore(bot->run, snapshot);
    }
    if (!best)
        refuse("no choice is allowed", error.what);
    return best;
}

int main(int count, char **arguments)
{
    FfError error = {.file = "usage", .what = "bot LEVEL TURNS KEY CHOICE..."};
    FfLevel *level = count > 4 ? ff_level_open(arguments[1], &error) : NULL;
    if (!level)
        refuse(error.file, error.what);
    char *end;
    long turns = strtol(arguments[2], &end, 10);
    if (*end || turns < 1)
        refuse(arguments[2], "TURNS must be a whole number above 0");
    Bot bot = {.level = level, .run = ff_run_start(level, 0)};
    snprintf(bot.key, sizeof bot.key, "\"%s\":", arguments[3]);
    if (!find_number(&bot))
        refuse(arguments[3],
               "no such key holds a number; see `fivefold run LEVEL --ticks 0 --json`");
    void *snapshot = malloc(ff_run_snapshot_size(bot.run));
    for (; turns > 0 && ff_run_outcome(bot.run) == FF_PLAYING; turns--) {
        const char *choice = best_of(&bot, arguments + 4, snapshot);
        printf("%" PRId64 " %s\n", ff_run_ticks(bot.run), choice);
        take_turn(&bot, choice, &error);
    }
    if (ff_run_ticks(bot.run))
        printf("%" PRId64 " # hash %016" PRIx64 "\n", ff_run_ticks(bot.run) - 1,
               ff_run_hash(bot.run));
    free(snapshot);
    ff_run_close(bot.run);
    ff_level_close(level);
}
