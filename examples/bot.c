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

/* False if the game does not allow it now. */
static bool take_turn(Bot *bot, const char *choice)
{
    FfError error;
    if (!ff_command_set(bot->level, &bot->command, choice, &error)) {
        fprintf(stderr, "%s\n", error.what);
        exit(2);
    }
    for (int tick = 0; tick < TURN_TICKS; tick++) {
        if (!ff_run_step(bot->run, &bot->command, &error))
            return false;
        ff_command_hold(bot->level, &bot->command);
    }
    return true;
}

/* The first number after the key. A larger bot would use a JSON library. */
static double worth(Bot *bot)
{
    if (ff_run_outcome(bot->run) != FF_PLAYING)
        return ff_run_outcome(bot->run) == FF_WON ? INFINITY : -INFINITY;
    const char *found = strstr(ff_run_observe(bot->run), bot->key);
    return found ? strtod(found + strcspn(found, "-0123456789"), NULL) : 0;
}

static const char *best_of(Bot *bot, char **choices, void *snapshot)
{
    const char *best = NULL;
    double most = 0;
    ff_run_snapshot(bot->run, snapshot);
    for (; *choices; choices++) {
        Bot trial = *bot;
        if (take_turn(&trial, *choices) && (!best || worth(&trial) > most)) {
            best = *choices;
            most = worth(&trial);
        }
        ff_run_restore(bot->run, snapshot);
    }
    return best;
}

int main(int count, char **arguments)
{
    FfError error = {.file = "usage", .what = "bot LEVEL TURNS KEY CHOICE..."};
    FfLevel *level = count > 4 ? ff_level_open(arguments[1], &error) : NULL;
    if (!level) {
        fprintf(stderr, "%s: %s\n", error.file, error.what);
        return 2;
    }
    Bot bot = {.level = level, .run = ff_run_start(level, 0)};
    snprintf(bot.key, sizeof bot.key, "\"%s\":", arguments[3]);
    void *snapshot = malloc(ff_run_snapshot_size(bot.run));
    for (long turns = strtol(arguments[2], NULL, 10);
         turns > 0 && ff_run_outcome(bot.run) == FF_PLAYING; turns--) {
        const char *choice = best_of(&bot, arguments + 4, snapshot);
        if (!choice)
            break;
        printf("%" PRId64 " %s\n", ff_run_ticks(bot.run), choice);
        take_turn(&bot, choice);
    }
    if (ff_run_ticks(bot.run))
        printf("%" PRId64 " # hash %016" PRIx64 "\n", ff_run_ticks(bot.run) - 1,
               ff_run_hash(bot.run));
    free(snapshot);
    ff_run_close(bot.run);
    ff_level_close(level);
}
