/* Reading a command line by the schemas of a command and of its game. */
#pragma once

#include "cli/cli.h"

/* Reads the arguments after the first, and runs the command or prints its help. */
ExitStatus call_command(const CliCommand *command, int count, const char **arguments);
