#include "cli/options.h"

#include "base/file.h"
#include "engine/replay.h"
#include "stage/view.h"

#include <popt.h>
#include <string.h>

enum { OPTION_HELP = 1, OPTION_JSON, FIRST_OPTION };

typedef struct Given {
    const char *key, *name, *value;
} Given;

typedef struct NamedFile {
    const char *option, *path;
    bool written;
} NamedFile;

/* The game is known only once the operands are, so the table holds every game's options, and their
 * values are read afterwards. */
typedef struct Line {
    const CliCommand *command;
    ARRAY_OF(Given) known, given;
    ARRAY_OF(NamedFile) files;
    bool wants_help;
    Call call;
} Line;

static const Schema *game_schema(const CliCommand *command, const Game *game)
{
    return game && command->game_options ? command->game_options(game) : NULL;
}

static const Schema *extras_schema(const CliCommand *command, const Game *game)
{
    const RunExtras *extras = game && command->takes_extras ? view_of(game)->extras : NULL;
    return extras ? extras->options : NULL;
}

OptionGroups option_groups(const CliCommand *command, Arena *arena)
{
    OptionGroups groups = {ARENA_NEW(arena, OptionGroup, 2 * game_count() + 1), 0};
    if (command->options)
        groups.items[groups.count++].schema = command->options;
    for (int i = 0; i < game_count(); i++) {
        const Game *game = game_at(i);
        const Schema *schemas[] = {game_schema(command, game), extras_schema(command, game)};
        for (int j = 0; j < COUNT_OF(schemas); j++)
            if (schemas[j])
                groups.items[groups.count++] = (OptionGroup){game, schemas[j]};
    }
    return groups;
}

const char *option_name(const char *key, Arena *arena)
{
    char *name = arena_copy(arena, key);
    for (char *letter = name; (letter = strchr(letter, '_'));)
        *letter = '-';
    return name;
}

const char *option_value(const Property *property, Arena *arena)
{
    if (property->type == PROPERTY_BOOL)
        return NULL;
    if (property->form)
        return property->form;
    if (property->flags & (READS_FILE | WRITES_FILE))
        return "FILE";
    if (property->type != PROPERTY_KEYWORD)
        return property->type == PROPERTY_INT || property->type == PROPERTY_NUMBER ? "N" : "TEXT";
    const char *choices = property->keywords[0];
    for (int i = 1; property->keywords[i]; i++)
        choices = arena_format(arena, "%s|%s", choices, property->keywords[i]);
    return choices;
}

static struct poptOption section_of(Line *line, OptionGroup group)
{
    Arena *arena = line->call.arena;
    const Schema *schema = group.schema;
    const char *title = group.game ? arena_format(arena, "For %s:", group.game->name) : "Options:";
    struct poptOption *rows = ARENA_NEW(arena, struct poptOption, schema_count(schema) + 1);
    for (int i = 0; i < schema_count(schema); i++) {
        const Property *property = schema_property(schema, i);
        bool is_switch = property->type == PROPERTY_BOOL;
        rows[i] = (struct poptOption){.longName = option_name(property->key, arena),
                                      .argInfo = is_switch ? POPT_ARG_NONE : POPT_ARG_STRING,
                                      .val = FIRST_OPTION + line->known.count,
                                      .descrip = property->help,
                                      .argDescrip = option_value(property, arena)};
        ARRAY_PUSH(&line->known, (Given){.key = property->key, .name = rows[i].longName});
    }
    return (struct poptOption){.argInfo = POPT_ARG_INCLUDE_TABLE, .arg = rows, .descrip = title};
}

static struct poptOption *table_of(Line *line)
{
    const CliCommand *command = line->command;
    OptionGroups groups = option_groups(command, line->call.arena);
    struct poptOption *table = ARENA_NEW(line->call.arena, struct poptOption, groups.count + 3);
    struct poptOption *row = table;
    *row++ = (struct poptOption){"help", 'h', .val = OPTION_HELP, .descrip = "show this help"};
    if (command->takes_json)
        *row++ = (struct poptOption){"json", .val = OPTION_JSON, .descrip = "answer in JSON"};
    for (int i = 0; i < groups.count; i++)
        *row++ = section_of(line, groups.items[i]);
    return table;
}

static bool fail_on_option(const Line *line, poptContext context, int problem, Error *error)
{
    const char *typed = poptBadOption(context, 0);
    Suggestion suggestion = {.typed = typed};
    for (int i = 0; problem == POPT_ERROR_BADOPT && i < line->known.count; i++)
        suggestion_offer(&suggestion,
                         arena_format(line->call.arena, "--%s", line->known.items[i].name));
    return fail(error, "%s: %s%s; see fivefold %s --help", text_excerpt(typed).text,
                poptStrerror(problem), suggestion.hint, line->command->name);
}

static bool read_words(Line *line, poptContext context, Error *error)
{
    int found;
    while ((found = poptGetNextOpt(context)) > 0) {
        line->wants_help |= found == OPTION_HELP;
        line->call.json |= found == OPTION_JSON;
        if (found < FIRST_OPTION)
            continue;
        Given given = line->known.items[found - FIRST_OPTION];
        char *value = poptGetOptArg(context);
        given.value = arena_copy(line->call.arena, value ? value : "true");
        ARRAY_PUSH(&line->given, given);
        free(value);
    }
    if (found != -1)
        return fail_on_option(line, context, found, error);
    Call *call = &line->call;
    call->operands = poptGetArgs(context);
    while (call->operands && call->operands[call->operand_count])
        call->operand_count++;
    const CliCommand *command = line->command;
    return line->wants_help ||
           (call->operand_count >= command->least_operands &&
            call->operand_count <= command->most_operands) ||
           fail(error, "usage: fivefold %s %s [OPTION...]; see fivefold %s --help", command->name,
                command->operands, command->name);
}

static bool find_game(Line *line, Level **level, Error *error)
{
    const CliCommand *command = line->command;
    Call *call = &line->call;
    if ((!command->game_options && !command->takes_extras) || !call->operand_count)
        return true;
    if (strcmp(command->operands, "GAME") == 0)
        call->game = parse_game(call->operands[0], error);
    else if ((call->level = *level = ff_level_open(call->operands[0], error)))
        call->game = call->level->game;
    return call->game;
}

static bool read_record(Line *line, const Schema *schema, const void **result, Error *error)
{
    if (!schema)
        return true;
    Arena *arena = line->call.arena;
    char *record = arena_take(arena, 1, schema->size);
    schema_set_defaults(schema, record);
    *result = record;
    for (int i = 0; i < schema_count(schema); i++) {
        Property property = *schema_property(schema, i);
        const char *key = property.key;
        property.key = arena_format(arena, "--%s", option_name(key, arena));
        Node value = {.kind = NODE_SCALAR, .quoted = true};
        for (int j = 0; j < line->given.count; j++)
            if (strcmp(line->given.items[j].key, key) == 0)
                value.text = line->given.items[j].value;
        if (value.text && (property.flags & (READS_FILE | WRITES_FILE)) &&
            strcmp(value.text, "-") == 0)
            value.text = property.flags & READS_FILE ? "/dev/stdin" : "/dev/stdout";
        if (!value.text && (property.flags & REQUIRED))
            return fail(error, "%s needs %s", line->command->name, property.key);
        if (value.text && !property_read(&property, &value, record + property.offset, arena, error))
            return false;
        if (value.text && (property.flags & (READS_FILE | WRITES_FILE)))
            ARRAY_PUSH(&line->files,
                       (NamedFile){property.key, value.text, property.flags & WRITES_FILE});
    }
    return true;
}

static bool read_records(Line *line, Error *error)
{
    Call *call = &line->call;
    const Schema *own = line->command->options, *game = game_schema(line->command, call->game);
    const Schema *extras = extras_schema(line->command, call->game);
    for (int i = 0; i < line->given.count; i++) {
        const Given *given = &line->given.items[i];
        if (!schema_find(own, given->key) && !schema_find(game, given->key) &&
            !schema_find(extras, given->key))
            return fail(error, "--%s does not apply to %s", given->name, call->game->name);
    }
    return read_record(line, own, &call->options, error) &&
           read_record(line, game, &call->game_options, error) &&
           read_record(line, extras, &call->extras, error);
}

/* A recording may take the place of the replay that it is made from. */
static bool is_remake(const NamedFile *output, const NamedFile *input)
{
    if (strcmp(output->option, "--record") != 0 || input->written || !file_exists(input->path))
        return false;
    Error unreadable;
    char *text = file_read_text(input->path, REPLAY_MOST_BYTES, &unreadable);
    bool is_replay = text && text_is_replay(text);
    free(text);
    return is_replay;
}

static bool overwrites(const NamedFile *output, const NamedFile *other, Arena *arena)
{
    if (output == other || !output->written || file_same(output->path, "/dev/null"))
        return false;
    bool same = file_same(output->path, other->path) ||
                strcmp(file_absolute(output->path, arena), file_absolute(other->path, arena)) == 0;
    return same && !is_remake(output, other);
}

static bool check_files(Line *line, Error *error)
{
    if (line->call.level)
        ARRAY_PUSH(&line->files,
                   (NamedFile){.option = "the level", .path = line->call.level->path});
    const NamedFile *files = line->files.items;
    for (int i = 0; i < line->files.count; i++)
        for (int j = 0; j < line->files.count; j++)
            if (overwrites(&files[i], &files[j], line->call.arena)) {
                fail(error, "%s would write over %s", files[i].option, files[j].option);
                return fail_in(error, files[i].path);
            }
    return true;
}

ExitStatus call_command(const CliCommand *command, int count, const char **arguments)
{
    Arena arena = {0};
    Line line = {.command = command, .call = {.arena = &arena}};
    arguments[0] = arena_format(&arena, "fivefold %s", command->name);
    poptContext context =
        poptGetContext(NULL, count, arguments, table_of(&line), POPT_CONTEXT_NO_EXEC);
    poptSetOtherOptionHelp(
        context, arena_format(&arena, "%s [OPTION...]\n%s\n", command->operands, command->summary));
    Level *level = NULL;
    Error error;
    ExitStatus status = EXIT_YES;
    bool read = read_words(&line, context, &error);
    if (read && line.wants_help)
        poptPrintHelp(context, stdout, 0);
    else if (read && find_game(&line, &level, &error) && read_records(&line, &error) &&
             check_files(&line, &error))
        status = command->run(&line.call);
    else
        status = refuse(&error);
    ff_level_close(level);
    poptFreeContext(context);
    free(line.known.items);
    free(line.given.items);
    free(line.files.items);
    arena_release(&arena);
    return status;
}
