/* The tables that read levels, as a JSON Schema. Draft 7 is the one that editors know best. */
#include "cli/cli.h"

#include <string.h>

typedef struct Writer {
    json_t *definitions;
    ARRAY_OF(const Schema *) defined; /* in the order of `names` */
    json_t *names;
    const Game *game;
    Arena *arena;
} Writer;

static json_t *reference_to(Writer *writer, const Schema *schema);

static json_t *json_number(double number)
{
    return number == floor(number) ? json_integer((json_int_t)number) : json_real(number);
}

static json_t *describe_number(const Property *property, const char *type)
{
    NumberRange range = property_range(property);
    return json_pack("{ss so so}", "type", type, "minimum", json_number(range.least), "maximum",
                     json_number(range.most));
}

static json_t *describe_list(json_t *item, double least, double most)
{
    /* A key with nothing after it is an empty list. */
    json_t *type = least > 0 ? json_string("array") : json_pack("[ss]", "array", "null");
    return json_pack("{so so so* so*}", "type", type, "items", item, "minItems",
                     least > 0 ? json_number(least) : NULL, "maxItems",
                     most > 0 ? json_number(most) : NULL);
}

static json_t *describe_keywords(const char *const *keywords)
{
    json_t *choices = json_array();
    for (; *keywords; keywords++)
        json_array_append_new(choices, json_string(*keywords));
    return json_pack("{so}", "enum", choices);
}

static json_t *describe_value(Writer *writer, const Property *property)
{
    switch (property->type) {
    case PROPERTY_BOOL:
        return json_pack("{ss}", "type", "boolean");
    case PROPERTY_INT:
        return describe_number(property, "integer");
    case PROPERTY_NUMBER:
        return describe_number(property, "number");
    case PROPERTY_VECTOR:
        return describe_list(describe_number(property, "number"), 3, 3);
    case PROPERTY_COLOR:
        return json_pack("{ss ss}", "type", "string", "pattern", "^#?[0-9a-fA-F]{6}$");
    case PROPERTY_TEXT: /* `name: 1984` is text too */
        return json_pack("{s[sss]}", "type", "string", "number", "boolean");
    case PROPERTY_KEYWORD:
        return describe_keywords(property->keywords);
    case PROPERTY_RECORD: /* beside a bare $ref, the description would be ignored */
        return json_pack("{s[o]}", "allOf", reference_to(writer, property->schema));
    case PROPERTY_LIST:
        break;
    }
    return describe_list(describe_value(writer, property->item), property->least, property->most);
}

static json_t *describe_record(Writer *writer, const Schema *schema)
{
    json_t *properties = json_object(), *required = json_array();
    for (int i = 0; i < schema_count(schema); i++) {
        const Property *property = schema_property(schema, i);
        json_t *value = describe_value(writer, property);
        if (property->help)
            json_object_set_new(value, "description", json_string(property->help));
        json_object_set_new(properties, property->key, value);
        if (property->flags & REQUIRED)
            json_array_append_new(required, json_string(property->key));
    }
    return json_pack("{ss so so sb}", "type", "object", "properties", properties, "required",
                     required, "additionalProperties", false);
}

/* Each record is defined once, which is what lets a thing hold things. */
static json_t *reference_to(Writer *writer, const Schema *schema)
{
    int index = 0;
    while (index < writer->defined.count && writer->defined.items[index] != schema)
        index++;
    if (index == writer->defined.count) {
        char *name = arena_format(writer->arena, "%s-%s", writer->game->name, schema->name);
        for (char *space = name; (space = strchr(space, ' '));)
            *space = '-';
        while (json_object_get(writer->definitions, name))
            name = arena_format(writer->arena, "%s_", name);
        ARRAY_PUSH(&writer->defined, schema);
        json_array_append_new(writer->names, json_sprintf("#/definitions/%s", name));
        json_object_set_new(writer->definitions, name, json_true());
        json_object_set_new(writer->definitions, name, describe_record(writer, schema));
    }
    return json_pack("{sO}", "$ref", json_array_get(writer->names, (size_t)index));
}

static ExitStatus print_schema(const Call *call)
{
    Writer writer = {.definitions = json_object(), .names = json_array(), .arena = call->arena};
    json_t *games = json_array(), *cases = json_array();
    for (int i = 0; i < game_count(); i++) {
        const Game *game = writer.game = game_at(i);
        json_array_append_new(games, json_string(game->name));
        json_array_append_new(cases, json_pack("{s{s{s{ss}} s[s]} so}", "if", "properties", "game",
                                               "const", game->name, "required", "game", "then",
                                               reference_to(&writer, game->schema)));
    }
    /* The keys of any level, for an editor to offer before the game is known. */
    json_t *root = describe_record(&writer, &level_header_schema);
    json_t *header = json_object_get(root, "properties");
    json_object_del(root, "additionalProperties");
    json_object_set_new(json_object_get(header, "game"), "enum", games);
    json_object_set_new(json_object_get(header, "format"), "maximum", json_integer(LEVEL_FORMAT));
    json_t *whole = json_pack("{ss ss}", "$schema", "http://json-schema.org/draft-07/schema#",
                              "title", "A Fivefold level");
    json_object_update_new(whole, root);
    json_object_update_new(whole,
                           json_pack("{so so}", "allOf", cases, "definitions", writer.definitions));
    json_dumpf(whole, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(12));
    putchar('\n');
    json_decref(whole);
    json_decref(writer.names);
    free(writer.defined.items);
    return EXIT_YES;
}

const CliCommand schema_command = {
    .name = "schema",
    .operands = "",
    .summary = "Print a JSON Schema of level files, for text editors",
    .takes_json = true,
    .run = print_schema,
};
