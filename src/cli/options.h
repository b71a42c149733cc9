/* Reading a command line by the schemas of a command and of its game. */
#pragma once

#include "cli/cli.h"

/* Options that stand under one heading: a command's own, or those that a game adds to it. */
typedef struct OptionGroup {
    const Game *game; /* or NULL */
    const Schema *schema;
} OptionGroup;

typedef LIST_OF(OptionGroup) OptionGroups;

OptionGroups option_groups(const CliCommand *command, Arena *arena);
/* Without its dashes. */
const char *option_name(const char *key, Arena *arena);
/* "N", "TEXT" or "low|medium|high"; NULL for a switch. */
const char *option_value(const Property *property, Arena *arena);

/* Reads the arguments after the first, and runs the command or prints its help. */
ExitStatus call_command(const CliCommand *command, int count, const char **arguments);
