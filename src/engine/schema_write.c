/* Writing a record out, as YAML or into a hash. `usual` is always the same value at its default. */
#include "engine/schema.h"

#include "base/hash.h"

#include <string.h>

static const char *text_in(const void *value)
{
    return *(const char *const *)value;
}

static bool is_usual(const Property *property, const char *value, const char *usual)
{
    if (property->type == PROPERTY_TEXT && text_in(value) && text_in(usual))
        return strcmp(text_in(value), text_in(usual)) == 0;
    if (property->type == PROPERTY_LIST) {
        AnyList list = property_list(value), usual_list = property_list(usual);
        return list.count == usual_list.count && (!list.count || list.items == usual_list.items);
    }
    if (property->type != PROPERTY_RECORD)
        return memcmp(value, usual, property_size(property)) == 0;
    for (int i = 0; i < schema_count(property->schema); i++) {
        const Property *inner = schema_property(property->schema, i);
        if (!is_usual(inner, value + inner->offset, usual + inner->offset))
            return false;
    }
    return true;
}

static char *new_usual(const Property *property)
{
    char *usual = allocate(1, property_size(property));
    if (property->type == PROPERTY_RECORD)
        schema_set_defaults(property->schema, usual);
    return usual;
}

static uint64_t hash_text(const char *text, uint64_t seed)
{
    return text ? hash_bytes(text, strlen(text), seed) : seed;
}

static uint64_t hash_value(const Property *property, const char *value, const char *usual);

static uint64_t hash_record(const Schema *schema, const char *record, const char *usual)
{
    /* A sum, so that the order of a table's rows may change. */
    uint64_t sum = 0;
    for (; schema; schema = schema->base)
        for (int i = 0; i < schema->count; i++) {
            const Property *property = &schema->properties[i];
            const char *value = record + property->offset;
            bool plays =
                !(property->flags & COSMETIC) || (property->plays && property->plays(value));
            if (!plays || is_usual(property, value, usual + property->offset))
                continue;
            uint64_t hash = hash_value(property, value, usual + property->offset);
            sum += hash ? hash_text(property->key, hash) : 0;
        }
    return sum;
}

static uint64_t hash_list(const Property *item, AnyList list)
{
    char *usual = new_usual(item);
    uint64_t hash = 1;
    for (int i = 0; i < list.count; i++) {
        uint64_t one = hash_value(item, list.items + (size_t)i * property_size(item), usual);
        hash = hash_bytes(&one, sizeof one, hash);
    }
    free(usual);
    return hash;
}

static uint64_t hash_value(const Property *property, const char *value, const char *usual)
{
    switch (property->type) {
    case PROPERTY_TEXT:
        return hash_text(text_in(value), 1);
    case PROPERTY_KEYWORD:
        return hash_text(property->keywords[*(const int *)value], 1);
    case PROPERTY_RECORD:
        return hash_record(property->schema, value, usual);
    case PROPERTY_LIST:
        return hash_list(property->item, property_list(value));
    default:
        return hash_bytes(value, property_size(property), 1);
    }
}

uint64_t schema_hash(const Schema *schema, const void *record, uint64_t seed)
{
    char *usual = new_usual(&(Property){.type = PROPERTY_RECORD, .schema = schema});
    uint64_t sum = hash_record(schema, record, usual);
    free(usual);
    return hash_bytes(&sum, sizeof sum, seed);
}

static void write_value(const Property *property, const void *value, const char *usual,
                        TextBuilder *yaml);

static bool is_written(const Property *property, const char *record, const char *usual)
{
    return (property->flags & REQUIRED) ||
           !is_usual(property, record + property->offset, usual + property->offset);
}

static void write_record(const Schema *schema, const char *record, const char *usual,
                         TextBuilder *yaml)
{
    const char *separator = "";
    text_add(yaml, "{");
    for (int i = 0; i < schema_count(schema); i++) {
        const Property *property = schema_property(schema, i);
        if (!is_written(property, record, usual))
            continue;
        text_add(yaml, "%s%s: ", separator, property->key);
        write_value(property, record + property->offset, usual + property->offset, yaml);
        separator = ", ";
    }
    text_add(yaml, "}");
}

static void write_item(const Property *item, const void *value, TextBuilder *yaml)
{
    char *usual = new_usual(item);
    write_value(item, value, usual, yaml);
    free(usual);
}

static void write_items(const Property *item, AnyList list, const char *separator,
                        TextBuilder *yaml)
{
    for (int i = 0; i < list.count; i++) {
        text_add(yaml, "%s", i ? separator : "");
        write_item(item, list.items + (size_t)i * property_size(item), yaml);
    }
}

static void write_value(const Property *property, const void *value, const char *usual,
                        TextBuilder *yaml)
{
    const Vec3 *vector = property->type == PROPERTY_VECTOR ? value : NULL;
    const Color *color = property->type == PROPERTY_COLOR ? value : NULL;
    switch (property->type) {
    case PROPERTY_BOOL:
        text_add(yaml, "%s", *(const bool *)value ? "true" : "false");
        break;
    case PROPERTY_INT:
        text_add(yaml, "%d", *(const int *)value);
        break;
    case PROPERTY_NUMBER:
        text_add(yaml, "%s", text_of_number(*(const double *)value).text);
        break;
    case PROPERTY_VECTOR:
        text_add(yaml, "[%s, %s, %s]", text_of_number(vector->x).text,
                 text_of_number(vector->y).text, text_of_number(vector->z).text);
        break;
    case PROPERTY_COLOR:
        text_add(yaml, "\"#%02x%02x%02x\"", to_byte(color->r), to_byte(color->g),
                 to_byte(color->b));
        break;
    case PROPERTY_TEXT:
        text_add_quoted(yaml, text_in(value) ? text_in(value) : "");
        break;
    case PROPERTY_KEYWORD:
        text_add(yaml, "%s",
                 *(const int *)value < 0 ? "" : property->keywords[*(const int *)value]);
        break;
    case PROPERTY_RECORD:
        write_record(property->schema, value, usual, yaml);
        break;
    case PROPERTY_LIST:
        text_add(yaml, "[");
        write_items(property->item, property_list(value), ", ", yaml);
        text_add(yaml, "]");
        break;
    }
}

void schema_write(const Schema *schema, const void *record, TextBuilder *yaml)
{
    char *usual = new_usual(&(Property){.type = PROPERTY_RECORD, .schema = schema});
    for (int i = 0; i < schema_count(schema); i++) {
        const Property *property = schema_property(schema, i);
        const char *value = (const char *)record + property->offset;
        if (!is_written(property, record, usual))
            continue;
        if (property_lists_records(property) && property_list(value).count) {
            text_add(yaml, "%s:\n  - ", property->key);
            write_items(property->item, property_list(value), "\n  - ", yaml);
        } else {
            text_add(yaml, "%s: ", property->key);
            write_value(property, value, usual + property->offset, yaml);
        }
        text_add(yaml, "\n");
    }
    free(usual);
}
