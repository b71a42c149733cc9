/* The commands of a whole run, kept as the ticks at which they change. */
#pragma once

#include "engine/command.h"

/* Twenty-four hours. */
enum { MOST_TICKS = 24 * 3600 * FF_TICKS_PER_SECOND };
/* In a file: over three hours of a change in every tick. */
enum { MOST_CHANGES = 1500000 };

typedef struct ScriptStep {
    int tick;
    Place place;
    Command command;
} ScriptStep;

/* Starts as {.channels = game->channels}. */
typedef struct Script {
    Channels channels;
    ARRAY_OF(ScriptStep) steps;
    int ticks; /* the first tick that it says nothing about */
} Script;

/* `start` is where the text's first character stands in its file. */
bool script_parse(Script *script, const char *text, Place start, Error *error);
/* Adds the command of the next tick. */
void script_append(Script *script, const Command *command);
/* Forgets all from this tick on. */
void script_cut(Script *script, int ticks);
Command script_command(const Script *script, int tick);
/* The line that decides a tick's command. */
Place script_place(const Script *script, int tick);
void script_write(const Script *script, const char *indent, TextBuilder *text);
void script_free(Script *script);
