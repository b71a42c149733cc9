/* `fivefold complete -- WORD...` prints what the last word could become. The shells' scripts in
 * packaging/ only call this, so they follow the tables that read the command line. They offer files
 * besides. */
#include "base/file.h"
#include "cli/options.h"
#include "engine/pack.h"
#include "engine/tools.h"

#include <string.h>

static void offer(const char *typed, const char *choice)
{
    if (strncmp(choice, typed, strlen(typed)) == 0)
        puts(choice);
}

typedef struct Option {
    const char *name; /* with its dashes */
    const Property *property;
} Option;

typedef ARRAY_OF(Option) Options;

/* The game that a word starts with, as a shipped level's id does; or NULL. */
static const Game *game_among(const char **words, int count, Arena *arena)
{
    const Game *game = NULL;
    for (int i = 0; i < count && !game; i++)
        game = game_named(arena_format(arena, "%.*s", (int)strcspn(words[i], "/"), words[i]));
    return game;
}

static bool is_listed(const Options *options, const char *name)
{
    for (int i = 0; i < options->count; i++)
        if (strcmp(options->items[i].name, name) == 0)
            return true;
    return false;
}

/* Those of every game, if `game` is NULL. */
static Options options_of(const CliCommand *command, const Game *game, Arena *arena)
{
    static const Property a_switch = {.type = PROPERTY_BOOL};
    Options options = {0};
    ARRAY_PUSH(&options, (Option){"--help", &a_switch});
    if (command->takes_json)
        ARRAY_PUSH(&options, (Option){"--json", &a_switch});
    OptionGroups groups = option_groups(command, arena);
    for (const OptionGroup *group = groups.items; group < groups.items + groups.count; group++)
        for (int i = 0; i < schema_count(group->schema); i++) {
            const Property *property = schema_property(group->schema, i);
            const char *name = arena_format(arena, "--%s", option_name(property->key, arena));
            if ((!game || !group->game || group->game == game) && !is_listed(&options, name))
                ARRAY_PUSH(&options, (Option){name, property});
        }
    return options;
}

static void offer_levels(const Game *game, const char *typed, Arena *arena)
{
    if (!strchr(typed, '/')) {
        offer(typed, arena_format(arena, "%s/", game->name));
        return;
    }
    Names names = folder_list(shipped_folder(game, arena), ".yaml", arena);
    for (const char **name = names.items; name < names.items + names.count; name++)
        offer(typed, arena_format(arena, "%s/%.*s", game->name, (int)(strrchr(*name, '.') - *name),
                                  *name));
}

static void offer_operands(const CliCommand *command, const char *typed, Arena *arena)
{
    for (int i = 0; i < game_count(); i++) {
        const Tools *tools = game_at(i)->tools;
        if (strcmp(command->name, "generate") == 0 && !(tools && tools->generate))
            continue;
        if (strstr(command->operands, "GAME") && (*typed || !strstr(command->operands, "LEVEL")))
            offer(typed, game_at(i)->name);
        if (strstr(command->operands, "LEVEL"))
            offer_levels(game_at(i), typed, arena);
    }
}

static void offer_after(const CliCommand *command, const char **words, int last, Arena *arena)
{
    const char *before = words[last - 1], *typed = words[last];
    Options options = options_of(command, game_among(words, last, arena), arena);
    const Property *waiting = NULL; /* for its value */
    for (const Option *option = options.items; option < options.items + options.count; option++)
        if (strcmp(option->name, before) == 0 && option->property->type != PROPERTY_BOOL)
            waiting = option->property;
    if (waiting) {
        for (const char *const *word = waiting->keywords; word && *word; word++)
            offer(typed, *word);
    } else if (*typed == '-') {
        for (int i = 0; i < options.count; i++)
            offer(typed, options.items[i].name);
    } else {
        offer_operands(command, typed, arena);
    }
    free(options.items);
}

static ExitStatus complete(const Call *call)
{
    const char **words = call->operands;
    int last = call->operand_count - 1;
    for (const CliCommand *const *command = cli_commands; *command; command++) {
        if (last == 0 && !(*command)->unlisted)
            offer(words[0], (*command)->name);
        else if (last > 0 && text_same(words[0], (*command)->name))
            offer_after(*command, words, last, call->arena);
    }
    if (last == 0 && words[0][0] == '-') {
        offer(words[0], "--help");
        offer(words[0], "--version");
    }
    return EXIT_YES;
}

const CliCommand complete_command = {
    .name = "complete",
    .operands = "-- WORD...",
    .summary = "Print what the last word of a command line could become",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .unlisted = true,
    .run = complete,
};
