/* The manual page, in roff, from the same tables that read the command line. */
#include "cli/options.h"

static const char opening[] =
    ".SH NAME\n"
    "fivefold \\- five games, with tools to make levels and prove them winnable\n"
    ".SH SYNOPSIS\n"
    ".B fivefold\n"
    ".RI [ COMMAND \"] [\" OPTION ...]\n"
    ".SH DESCRIPTION\n"
    "Fivefold holds\n.B cube\n(a 3D speedrun platformer),\n"
    ".B magnet\n(a 3D puzzle-platformer),\n"
    ".B gems\n(a chain-reaction puzzle),\n"
    ".B runner\n(a one-button runner for children) and\n"
    ".B garden\n(a plant grown by the voice).\n"
    "With no command it opens the menu.\n"
    ".PP\n.I LEVEL\nis a YAML file, or the id of a shipped level such as\n.BR cube/first\\-steps "
    ".\n"
    "Every command takes\n.BR \\-\\-help .\n"
    ".SH COMMANDS\n";

static const char closing[] =
    ".SH EXIT STATUS\n"
    ".TP\n.B 0\nYes.\n"
    ".TP\n.B 1\nNo: a replay does not verify, or a level cannot be solved.\n"
    ".TP\n.B 2\nBad input, bad usage or a failed write.\n"
    ".TP\n.B 3\nGave up at a limit.\n"
    ".SH FILES\n"
    ".TP\n.I ~/.config/fivefold\nSettings.\nXDG_CONFIG_HOME moves this folder.\n"
    ".TP\n.I ~/.local/share/fivefold\nProfiles, replays and home-made levels.\n"
    "XDG_DATA_HOME moves this folder.\n"
    ".TP\n.IB PREFIX /share/fivefold\nThe shipped levels, their replays, and a JSON Schema of "
    "levels.\n"
    ".SH SEE ALSO\n"
    "The full manual, in\n.IB PREFIX /share/doc/fivefold\n";

static void print_escaped(const char *text)
{
    for (; *text; text++) {
        if (*text == '-' || *text == '\\')
            fputs(*text == '-' ? "\\-" : "\\e", stdout);
        else
            putchar(*text);
    }
}

/* \& keeps a line that starts with a dot from being a request. */
static void print_line(const char *text)
{
    fputs("\\&", stdout);
    print_escaped(text);
    putchar('\n');
}

static void print_option(const char *name, const char *value, const char *help)
{
    fputs(".TP\n\\fB\\-\\-", stdout);
    print_escaped(name);
    printf("\\fR \\fI%s\\fR\n", value ? value : "");
    print_line(help ? help : "");
}

static void print_command(const CliCommand *command, Arena *arena)
{
    printf(".SS \"%s \\fI%s\\fR\"\n", command->name, command->operands);
    print_line(arena_format(arena, "%s.", command->summary));
    if (command->takes_json)
        print_option("json", NULL, "answer in JSON");
    OptionGroups groups = option_groups(command, arena);
    for (const OptionGroup *group = groups.items; group < groups.items + groups.count; group++) {
        if (group->game)
            printf(".PP\nFor %s:\n", group->game->name);
        for (int i = 0; i < schema_count(group->schema); i++) {
            const Property *option = schema_property(group->schema, i);
            print_option(option_name(option->key, arena), option_value(option, arena),
                         option->help);
        }
    }
}

static ExitStatus print_manual(const Call *call)
{
    printf(".\\\" -*- coding: UTF-8 -*-\n.TH FIVEFOLD 6 \"\" \"Fivefold %s\" Games\n.ad l\n%s",
           ff_version(), opening);
    for (const CliCommand *const *command = cli_commands; *command; command++)
        if (!(*command)->unlisted)
            print_command(*command, call->arena);
    fputs(closing, stdout);
    return EXIT_YES;
}

const CliCommand manual_command = {
    .name = "manual",
    .operands = "",
    .summary = "Print the manual page, in roff",
    .unlisted = true,
    .run = print_manual,
};
