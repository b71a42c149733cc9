#include "engine/schema.h"

#include <string.h>

int schema_count(const Schema *schema)
{
    return schema ? schema->count + schema_count(schema->base) : 0;
}

const Property *schema_property(const Schema *schema, int index)
{
    int inherited = schema_count(schema->base);
    return index < inherited ? schema_property(schema->base, index)
                             : &schema->properties[index - inherited];
}

const Property *schema_find(const Schema *schema, const char *key)
{
    for (; schema; schema = schema->base)
        for (int i = 0; i < schema->count; i++)
            if (text_same(schema->properties[i].key, key))
                return &schema->properties[i];
    return NULL;
}

size_t property_size(const Property *property)
{
    static const size_t sizes[] = {
        [PROPERTY_BOOL] = sizeof(bool),     [PROPERTY_INT] = sizeof(int),
        [PROPERTY_NUMBER] = sizeof(double), [PROPERTY_VECTOR] = sizeof(Vec3),
        [PROPERTY_COLOR] = sizeof(Color),   [PROPERTY_TEXT] = sizeof(char *),
        [PROPERTY_KEYWORD] = sizeof(int),   [PROPERTY_LIST] = sizeof(AnyList),
    };
    return property->type == PROPERTY_RECORD ? property->schema->size : sizes[property->type];
}

bool property_lists_records(const Property *property)
{
    return property->type == PROPERTY_LIST && property->item->type == PROPERTY_RECORD;
}

NumberRange property_range(const Property *property)
{
    return property->least < property->most ? (NumberRange){property->least, property->most}
                                            : (NumberRange){-1e9, 1e9};
}

AnyList property_list(const void *value)
{
    AnyList list;
    memcpy(&list, value, sizeof list);
    return list;
}

static bool all_zero(const char *bytes, size_t size)
{
    return bytes[0] == 0 && memcmp(bytes, bytes + 1, size - 1) == 0;
}

static void fill_defaults(const Schema *schema, char *record)
{
    if (schema->defaults && all_zero(record, schema->size))
        memcpy(record, schema->defaults, schema->size);
    if (schema->base)
        fill_defaults(schema->base, record);
    for (int i = 0; i < schema->count; i++)
        if (schema->properties[i].type == PROPERTY_RECORD)
            fill_defaults(schema->properties[i].schema, record + schema->properties[i].offset);
}

void schema_set_defaults(const Schema *schema, void *record)
{
    fill_defaults(schema, memset(record, 0, schema->size));
}
