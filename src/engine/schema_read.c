#include "engine/schema.h"

#include <stdio.h>
#include <string.h>

typedef struct Reading {
    const char *key; /* names the value in messages */
    Arena *arena;
    Error *error;
    int *records; /* so far */
} Reading;

static bool read_value(const Property *property, const Node *node, void *value, Reading reading);

static bool fail_as_not(const char *wanted, const Node *node, Reading reading)
{
    if (node_is_blank(node))
        return fail_at(reading.error, node->place, "\"%s\" has no value; it must be %s",
                       reading.key, wanted);
    if (node->kind == NODE_SCALAR)
        return fail_at(reading.error, node->place, "\"%s\" must be %s, not \"%s\"", reading.key,
                       wanted, text_excerpt(node->text).text);
    return fail_at(reading.error, node->place, "\"%s\" must be %s, not a %s", reading.key, wanted,
                   node->kind == NODE_LIST ? "list" : "map");
}

static bool read_bool(const Node *node, bool *value, Reading reading)
{
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on"};
    for (int i = 0; node->kind == NODE_SCALAR && i < COUNT_OF(words); i++)
        if (text_same(node->text, words[i])) {
            *value = i % 2;
            return true;
        }
    return fail_as_not("true or false", node, reading);
}

static bool read_number(const Property *property, const Node *node, double *value, Reading reading)
{
    if (node->kind != NODE_SCALAR || !text_to_number(node->text, value)) {
        bool comma = node->kind == NODE_SCALAR && strchr(node->text, ',');
        return fail_as_not(comma ? "a number with a point for its decimals" : "a finite number",
                           node, reading);
    }
    NumberRange range = property_range(property);
    return (*value >= range.least && *value <= range.most) ||
           fail_at(reading.error, node->place, "\"%s\" must be from %s to %s, not %s", reading.key,
                   text_of_number(range.least).text, text_of_number(range.most).text,
                   text_excerpt(node->text).text);
}

static bool read_int(const Property *property, const Node *node, int *value, Reading reading)
{
    double number;
    if (!read_number(property, node, &number, reading))
        return false;
    *value = (int)clamp(number, INT32_MIN, INT32_MAX);
    return *value == number || fail_as_not("a whole number", node, reading);
}

static bool read_vector(const Property *property, const Node *node, Vec3 *value, Reading reading)
{
    if (node->kind != NODE_LIST)
        return fail_as_not("three numbers, [x, y, z]", node, reading);
    if (node->count != 3)
        return fail_at(reading.error, node->place, "\"%s\" must be three numbers, not %d%s",
                       reading.key, node->count,
                       node->count > 3 ? " (decimals take a point, not a comma)" : "");
    return read_number(property, node->items[0], &value->x, reading) &&
           read_number(property, node->items[1], &value->y, reading) &&
           read_number(property, node->items[2], &value->z, reading);
}

static bool read_color(const Node *node, Color *value, Reading reading)
{
    const char *digits = node->kind == NODE_SCALAR ? node->text + (node->text[0] == '#') : "";
    if (strlen(digits) != 6 || strspn(digits, "0123456789abcdefABCDEF") != 6)
        return fail_as_not("a colour in quotes, such as \"#ff8800\"", node, reading);
    *value = rgb((unsigned)strtoul(digits, NULL, 16));
    return true;
}

static bool read_text(const Property *property, const Node *node, const char **value,
                      Reading reading)
{
    if (node->kind != NODE_SCALAR || (node_is_blank(node) && (property->flags & REQUIRED)))
        return fail_as_not("text", node, reading);
    if (!node_is_blank(node))
        *value = node->text;
    return true;
}

static bool read_keyword(const Property *property, const Node *node, int *value, Reading reading)
{
    const char *const *words = property->keywords;
    Suggestion suggestion = {.typed = node->kind == NODE_SCALAR ? node->text : ""};
    for (int i = 0; words[i]; i++)
        if (text_same(suggestion.typed, words[i])) {
            *value = i;
            return true;
        }
    TextBuilder choices = {0};
    for (int i = 0; words[i]; i++) {
        text_add(&choices, "%s%s", i == 0 ? "" : words[i + 1] ? ", " : " or ", words[i]);
        suggestion_offer(&suggestion, words[i]);
    }
    fail_as_not(choices.text, node, reading);
    free(choices.text);
    return fail_at(reading.error, node->place, "%s%s", reading.error->what, suggestion.hint);
}

static bool fail_as_unknown_key(const Schema *schema, const Node *key, Error *error)
{
    Suggestion suggestion = {.typed = key->text};
    TextBuilder known = {0};
    for (int i = 0; i < schema_count(schema); i++) {
        suggestion_offer(&suggestion, schema_property(schema, i)->key);
        text_add(&known, "%s%s", i ? ", " : "; the keys here are ",
                 schema_property(schema, i)->key);
    }
    double number;
    const char *hint = strstr(key->text, "\xc2\xa0") ? " (it holds a no-break space)"
                       : strchr(key->text, ':')      ? " (a colon needs a space after it)"
                       : text_to_number(key->text, &number)
                           ? " (decimals take a point, not a comma)"
                       : suggestion.hint[0] || !known.text ? suggestion.hint
                                                           : known.text;
    fail_at(error, key->place, "unknown key \"%s\"%s", text_excerpt(key->text).text, hint);
    free(known.text);
    return false;
}

static bool check_required(const Schema *schema, const Node *map, Error *error)
{
    for (const Schema *part = schema; part; part = part->base)
        for (int i = 0; i < part->count; i++) {
            const Property *property = &part->properties[i];
            if ((property->flags & REQUIRED) && !node_get(map, property->key))
                return fail_at(error, map->place, "this %s lacks \"%s\"", schema->name,
                               property->key);
        }
    return true;
}

/* Into a record that already holds its defaults. */
static bool read_record(const Schema *schema, const Node *map, char *record, Reading reading)
{
    if (map->kind != NODE_MAP)
        return fail_as_not("a map of keys and values", map, reading);
    memcpy(record, &map, sizeof map);
    /* Keys first: a slip in one explains any odd value beside it. */
    for (int i = 0; i < map->count; i++) {
        const Node *key = map->items[2 * i];
        if (!schema_find(schema, key->text))
            return fail_as_unknown_key(schema, key, reading.error);
        for (int earlier = 0; earlier < i; earlier++)
            if (text_same(map->items[2 * earlier]->text, key->text))
                return fail_at(reading.error, key->place, "\"%s\" is given twice; first on line %d",
                               key->text, map->items[2 * earlier]->place.line);
    }
    for (int i = 0; i < map->count; i++) {
        const Property *property = schema_find(schema, map->items[2 * i]->text);
        reading.key = property->key;
        if (!read_value(property, map->items[2 * i + 1], record + property->offset, reading))
            return false;
    }
    return check_required(schema, map, reading.error);
}

static bool read_list(const Property *property, const Node *node, void *value, Reading reading)
{
    if (node->kind != NODE_LIST && !node_is_blank(node))
        return fail_as_not("a list", node, reading);
    if (property->most > 0 && (node->count < property->least || node->count > property->most))
        return fail_at(reading.error, node->place,
                       "\"%s\" must have from %.0f to %.0f items, not %d", reading.key,
                       property->least, property->most, node->count);
    const Property *item = property->item;
    if (item->type == PROPERTY_RECORD && (*reading.records += node->count) > MOST_RECORDS)
        return fail_at(reading.error, node->place,
                       "more than the limit of %d things and other records in one file",
                       MOST_RECORDS);
    size_t size = property_size(item);
    AnyList list = {arena_take(reading.arena, (size_t)node->count, size), node->count};
    memcpy(value, &list, sizeof list);
    for (int i = 0; i < list.count; i++) {
        char *slot = list.items + (size_t)i * size;
        if (item->type == PROPERTY_RECORD)
            schema_set_defaults(item->schema, slot);
        if (!read_value(item, node->items[i], slot, reading))
            return false;
    }
    return true;
}

static bool read_value(const Property *property, const Node *node, void *value, Reading reading)
{
    switch (property->type) {
    case PROPERTY_BOOL:
        return read_bool(node, value, reading);
    case PROPERTY_INT:
        return read_int(property, node, value, reading);
    case PROPERTY_NUMBER:
        return read_number(property, node, value, reading);
    case PROPERTY_VECTOR:
        return read_vector(property, node, value, reading);
    case PROPERTY_COLOR:
        return read_color(node, value, reading);
    case PROPERTY_TEXT:
        return read_text(property, node, value, reading);
    case PROPERTY_KEYWORD:
        return read_keyword(property, node, value, reading);
    case PROPERTY_RECORD:
        return read_record(property->schema, node, value, reading);
    case PROPERTY_LIST:
        break;
    }
    return read_list(property, node, value, reading);
}

bool property_read(const Property *property, const Node *node, void *value, Arena *arena,
                   Error *error)
{
    return read_value(property, node, value,
                      (Reading){property->key ? property->key : "item", arena, error, &(int){0}});
}

bool schema_read(const Schema *schema, const Node *map, void *record, Arena *arena, Error *error)
{
    schema_set_defaults(schema, record);
    return read_record(schema, map, record, (Reading){schema->name, arena, error, &(int){0}});
}
