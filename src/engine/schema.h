/* One table of properties describes each kind of record. It drives reading, checking, writing and
 * hashing, the options of commands, the editor's panel and the JSON Schema. */
#pragma once

#include "base/color.h"
#include "base/text.h"
#include "base/vector.h"
#include "engine/document.h"

typedef enum PropertyType {
    PROPERTY_BOOL,    /* bool */
    PROPERTY_INT,     /* int */
    PROPERTY_NUMBER,  /* double */
    PROPERTY_VECTOR,  /* Vec3, written [x, y, z] */
    PROPERTY_COLOR,   /* Color, written "#rrggbb" */
    PROPERTY_TEXT,    /* const char *, NULL when absent */
    PROPERTY_KEYWORD, /* an enum: the index into `keywords` */
    PROPERTY_RECORD,  /* a struct described by `schema`; its `origin` is NULL when absent */
    PROPERTY_LIST,    /* LIST_OF what `item` describes */
} PropertyType;

/* In all the lists of one file. A record can take far more memory than the text that asks for it.
 */
enum { MOST_RECORDS = 300000 };

enum PropertyFlag {
    REQUIRED = 1,
    COSMETIC = 2,   /* does not play, so it stays out of the level's hash */
    READS_FILE = 4, /* an option that names a file, which no other may write over */
    WRITES_FILE = 8,
    AUTOMATIC = 16, /* a number that the game works out when it is 0 */
};

#define LIST_OF(Type)                                         \
    struct {                                                  \
        Type *items; /* NOLINT(bugprone-macro-parentheses) */ \
        int count;                                            \
    }

typedef struct Schema Schema;

typedef struct Property {
    const char *key;
    PropertyType type;
    size_t offset;
    const char *help; /* one line, with the unit */
    const char *form; /* optional: what a text must look like, such as "WxH" */
    unsigned flags;
    double least, most;          /* of a number or of each part of a vector; of a list's length */
    const char *const *keywords; /* ends with NULL */
    const Schema *schema;
    const struct Property *item;
    bool (*plays)(
        const void *value); /* optional: which values of a COSMETIC property play after all */
} Property;

/* Every record starts with `const Node *origin`: the map that it was read from. */
struct Schema {
    const char *name; /* "thing" */
    size_t size;
    const void *defaults; /* a whole record, or NULL for zeros */
    const Property *properties;
    int count;
    const Schema *base; /* describes the record's first member, whose keys this one shares */
};

/* A row of a table: {FIELD(Thing, mass, NUMBER), .help = "kilograms", .least = 10, .most = 1000} */
#define FIELD(Record, member, kind) KEYED_FIELD(#member, Record, member, kind)
#define KEYED_FIELD(name, Record, member, kind) \
    .key = (name), .type = PROPERTY_##kind, .offset = offsetof(Record, member)
#define SCHEMA_OF(Record, table) \
    .size = sizeof(Record), .properties = (table), .count = COUNT_OF(table)

/* The properties of a schema and its bases, bases first. */
int schema_count(const Schema *schema);
const Property *schema_property(const Schema *schema, int index);
const Property *schema_find(const Schema *schema, const char *key);
size_t property_size(const Property *property);
bool property_lists_records(const Property *property);

typedef struct NumberRange {
    double least, most;
} NumberRange;

/* Of a number: the range that its property states, or else a very wide one. */
NumberRange property_range(const Property *property);

/* Any LIST_OF, for code that goes by the table. */
typedef LIST_OF(char) AnyList;
AnyList property_list(const void *value);

/* A base or inner record that the defaults leave as zeros gets its own schema's. */
void schema_set_defaults(const Schema *schema, void *record);
/* Fills a record with its defaults, then with what the map says. */
bool schema_read(const Schema *schema, const Node *map, void *record, Arena *arena, Error *error);
/* Reads one value into the field that `value` points to. */
bool property_read(const Property *property, const Node *node, void *value, Arena *arena,
                   Error *error);

/* These two skip values that are at their defaults, so a new property changes no old hash. */
uint64_t schema_hash(const Schema *schema, const void *record, uint64_t seed);
void schema_write(const Schema *schema, const void *record, TextBuilder *yaml);
