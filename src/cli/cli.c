#include "cli/cli.h"

#include "cli/options.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#define COMMAND(name) extern const CliCommand name##_command;
#include "cli/commands.h"
#undef COMMAND

const CliCommand *const cli_commands[] = {
#define COMMAND(name) &name##_command,
#include "cli/commands.h" // NOLINT(readability-duplicate-include)
#undef COMMAND
    NULL,
};

static ExitStatus print_overview(void)
{
    puts("Fivefold: five games on one engine.\n\nUsage: fivefold [COMMAND] [OPTION...]\n");
    for (int i = 0; cli_commands[i]; i++)
        if (!cli_commands[i]->unlisted)
            printf("  %-9s %-13s %s\n", cli_commands[i]->name, cli_commands[i]->operands,
                   cli_commands[i]->summary);
    puts("\nLEVEL is a file, or a shipped level's id such as cube/first-steps.\n"
         "`fivefold COMMAND --help` lists a command's options.");
    return EXIT_YES;
}

static const CliCommand *find_command(const char *name, Error *error)
{
    Suggestion suggestion = {.typed = name};
    for (int i = 0; cli_commands[i]; i++) {
        if (text_same(cli_commands[i]->name, name))
            return cli_commands[i];
        suggestion_offer(&suggestion, cli_commands[i]->name);
    }
    fail(error, "unknown command \"%s\"%s; see fivefold --help", text_excerpt(name).text,
         suggestion.hint);
    return NULL;
}

static ExitStatus dispatch(int count, const char **arguments)
{
    const char *first = count > 1 ? arguments[1] : "";
    if (strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0 || strcmp(first, "help") == 0)
        return print_overview();
    if (strcmp(first, "--version") == 0) {
        printf("fivefold %s\n", ff_version());
        return EXIT_YES;
    }
    bool named = first[0] && first[0] != '-';
    Error error;
    const CliCommand *command = find_command(named ? first : "menu", &error);
    return command ? call_command(command, count - named, arguments + named) : refuse(&error);
}

int cli_main(int count, const char **arguments)
{
    ExitStatus status = dispatch(count, arguments);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        Error error;
        fail(&error, "cannot write the output: %s", strerror(errno));
        status = refuse(&error);
    }
    return (int)status;
}
