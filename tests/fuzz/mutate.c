/* Random bytes seldom get past YAML, so these changes go by numbers, lines and known keys. */
#include "fuzz.h"

#include <string.h>

#define ANY_OF(random, choices) (choices)[random_below(random, COUNT_OF(choices))]

static const char *const numbers[] = {
    "0",  "-0",  "1",   "-1",  "2",   "0.001", "1e-9",  "1e-320",     "0.5",  "7",   "31",  "64",
    "99", "256", "1e3", "1e4", "1e5", "-1e5",  "65536", "2147483648", "1e30", "nan", "0x10"};
static const char *const marks[] = {
    "[",  "]",  "{",    "}",       ",",    ": ",     "- ", "\n",       "\r\n",     "\t",    "#",
    "\"", "'",  "|",    "&a ",     "*a",   "<<: *a", "~",  "---\n",    "=",        "%n%s",  "../",
    "? ", "\\", "\x1b", "\"\\e\"", "\xff", "É",      "😀",  "\xc2\x85", "\xc2\xa0", "!!map "};

static double any_number(const Property *property, Random *random)
{
    double least = property_range(property).least, most = property_range(property).most;
    double within = random_between(random, least, most);
    const double choices[] = {least,
                              most,
                              within,
                              clamp(0, least, most),
                              clamp(1e-300, least, most),
                              clamp(1, least, most),
                              clamp(3, least, most)};
    double number = ANY_OF(random, choices);
    return property->type == PROPERTY_INT ? floor(number) : number;
}

static void add_any_pair(TextBuilder *text, const Schema *schema, int depth, Random *random);

static void add_any_value(TextBuilder *text, const Property *property, int depth, Random *random)
{
    static const char *const words[] = {"a", "b", "player", "\"\"", "door", "\"\\e[2J\""};
    int count = 0;
    switch (property->type) {
    case PROPERTY_BOOL:
        text_add(text, random_below(random, 4) ? "true" : "false");
        break;
    case PROPERTY_INT:
    case PROPERTY_NUMBER:
        text_add(text, "%s", text_of_number(any_number(property, random)).text);
        break;
    case PROPERTY_VECTOR:
        for (int i = 0; i < 3; i++)
            text_add(text, "%s%s%s", i ? ", " : "[",
                     text_of_number(any_number(property, random)).text, i == 2 ? "]" : "");
        break;
    case PROPERTY_COLOR:
        text_add(text, "\"#%06x\"", random_below(random, 1 << 24));
        break;
    case PROPERTY_TEXT:
        text_add(text, "%s", ANY_OF(random, words));
        break;
    case PROPERTY_KEYWORD:
        while (property->keywords[count])
            count++;
        text_add(text, "%s", property->keywords[random_below(random, count)]);
        break;
    case PROPERTY_RECORD:
        text_add(text, "{");
        add_any_pair(text, property->schema, depth + 1, random);
        text_add(text, "}");
        break;
    case PROPERTY_LIST:
        text_add(text, "[");
        for (count = depth < 3 ? random_below(random, 4) : 0; count > 0; count--) {
            add_any_value(text, property->item, depth + 1, random);
            text_add(text, ", ");
        }
        text_add(text, "]");
    }
}

/* An inner record gets the keys that it needs, too. */
static void add_any_pair(TextBuilder *text, const Schema *schema, int depth, Random *random)
{
    int chosen = random_below(random, schema_count(schema));
    for (int i = 0; i < schema_count(schema); i++) {
        const Property *property = schema_property(schema, i);
        if (i != chosen && !(depth && (property->flags & REQUIRED)))
            continue;
        text_add(text, "%s: ", property->key);
        add_any_value(text, property, depth, random);
        text_add(text, depth ? ", " : "");
    }
}

/* The schema of a record that this one holds, if it holds any. */
static const Schema *any_inner(const Schema *schema, Random *random)
{
    for (int tries = 0; tries < 99; tries++) {
        const Property *property =
            schema_property(schema, random_below(random, schema_count(schema)));
        if (property->item && property->item->schema)
            return property->item->schema;
    }
    return schema;
}

/* Bytes from `start` up to `end` give way to `text`. */
typedef struct Splice {
    size_t start, end;
    TextBuilder text;
} Splice;

static size_t line_start(const char *text, size_t at)
{
    while (at && text[at - 1] != '\n')
        at--;
    return at;
}

static void add_key(Splice *splice, const char *text, const Schema *schema, Random *random)
{
    const char *brace = strchr(text + splice->start, '{');
    bool inner = brace && random_below(random, 4);
    splice->start = splice->end = inner ? (size_t)(brace - text) + 1 : strlen(text);
    add_any_pair(&splice->text, inner ? any_inner(schema, random) : schema, 0, random);
    text_add(&splice->text, inner ? ", " : "\n");
}

static Splice any_splice(const char *text, size_t size, Random *random)
{
    size_t at = (size_t)random_below(random, (int)size + 1);
    const char *other = text + line_start(text, (size_t)random_below(random, (int)size + 1));
    const Schema *schema = fuzz_schema(text);
    Splice splice = {.start = at, .end = at};
    switch (random_below(random, schema ? 12 : 8)) {
    case 0:
        text_add(&splice.text, "%s", ANY_OF(random, marks));
        break;
    case 1:
        splice.end += at < size;
        text_append(&splice.text, (char[]){(char)random_next(random)}, 1);
        break;
    case 2:
        splice.start = line_start(text, at);
        splice.end += random_below(random, 4) ? strcspn(text + at, "\n") : size - at;
        break;
    case 3:
        splice.start = splice.end = line_start(text, at);
        text_add(&splice.text, "%.*s\n", (int)strcspn(other, "\n"), other);
        break;
    case 4:
        splice.end += at < size;
        text_append(&splice.text, text + random_below(random, (int)size + 1), 1);
        break;
    case 5:
    case 6:
    case 7:
        splice.start += strcspn(text + at, "0123456789");
        splice.end = splice.start + strspn(text + splice.start, "0123456789.");
        text_add(&splice.text, "%s", ANY_OF(random, numbers));
        break;
    default:
        add_key(&splice, text, schema, random);
    }
    return splice;
}

size_t mutate(uint8_t *bytes, size_t size, size_t most, Random *random)
{
    Arena arena = {0};
    Splice splice = any_splice(arena_text(&arena, (char *)bytes, size), size, random);
    size_t added = splice.text.length, kept = size - splice.end;
    if (splice.start + added + kept <= most) {
        memmove(bytes + splice.start + added, bytes + splice.end, kept);
        memcpy(bytes + splice.start, added ? splice.text.text : "", added);
        size = splice.start + added + kept;
    }
    free(splice.text.text);
    arena_release(&arena);
    return size;
}
