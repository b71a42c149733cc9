#include "engine/document.h"

#include "base/text.h"

#include <jansson.h>
#include <string.h>
#include <yaml.h>

enum { MOST_MERGED_KEYS = 64, MOST_DOCUMENTS = 16, MOST_TAGS = 100, BYTES_PER_VALUE = 16 };

typedef struct Reader {
    yaml_parser_t parser;
    yaml_event_t event;
    const char *text;
    size_t character, byte; /* libyaml counts characters; this pair turns them into bytes */
    ARRAY_OF(const Node *) open_items, anchored;
    json_t *anchors; /* name -> index into `anchored` */
    int values;
    Arena *arena;
    Error *error;
} Reader;

static Place place_of(yaml_mark_t mark)
{
    return (Place){(int)mark.line + 1, (int)mark.column + 1};
}

static int byte_of(Reader *reader, yaml_mark_t mark)
{
    const char *text = reader->text;
    for (; reader->character < mark.index && text[reader->byte]; reader->character++)
        while (continues_character(text[++reader->byte])) {
        }
    for (; reader->character > mark.index; reader->character--)
        while (continues_character(text[--reader->byte])) {
        }
    return (int)reader->byte;
}

/* What text that was pasted from a web page or a chat brings with it, on the line of a mark. */
static const char *pasted_fault(Reader *reader, yaml_mark_t mark)
{
    const char *line = reader->text + byte_of(reader, mark);
    while (line > reader->text && line[-1] != '\n')
        line--;
    const char *odd_space = strstr(line, "\xc2\xa0");
    if (strncmp(line, "```", 3) == 0)
        return "a Markdown fence: delete the lines that start with ```";
    return odd_space && odd_space < line + strcspn(line, "\n")
               ? "a no-break space on this line: YAML needs plain spaces"
               : NULL;
}

/* An unquoted colour in the two lines before a fault, where it would have hidden a closing brace.
 */
static const char *bare_color(const char *text, const char *fault)
{
    for (int lines = 0; fault - text >= 2 && lines < 2; lines += *--fault == '\n')
        if (strncmp(fault - 2, ": #", 3) == 0 && strspn(fault + 1, "0123456789abcdefABCDEF") == 6)
            return fault;
    return NULL;
}

static bool fail_as_libyaml(Reader *reader)
{
    const yaml_parser_t *parser = &reader->parser;
    const char *problem = parser->problem ? parser->problem : "out of memory";
    if (parser->error == YAML_READER_ERROR)
        return fail_at(reader->error,
                       text_place_after(reader->text, reader->text + parser->problem_offset), "%s",
                       problem);
    Place place = place_of(parser->problem_mark);
    if (reader->text[byte_of(reader, parser->problem_mark)] == '\t')
        return fail_at(reader->error, place, "a tab: YAML is indented with spaces");
    yaml_mark_t marks[] = {parser->problem_mark, parser->context_mark};
    for (int i = 0; i < (parser->context ? 2 : 1); i++) {
        const char *fault = pasted_fault(reader, marks[i]);
        if (fault)
            return fail_at(reader->error, place_of(marks[i]), "%s", fault);
    }
    const char *color =
        bare_color(reader->text, reader->text + byte_of(reader, parser->problem_mark));
    if (color)
        return fail_at(reader->error, text_place_after(reader->text, color),
                       "# starts a comment: a colour needs quotes, as in \"#ff8800\"");
    if (!parser->context)
        return fail_at(reader->error, place, "broken YAML: %s", problem);
    return fail_at(reader->error, place, "broken YAML: %s %s that starts on line %d", problem,
                   parser->context, place_of(parser->context_mark).line);
}

static bool advance(Reader *reader)
{
    yaml_event_delete(&reader->event);
    return yaml_parser_parse(&reader->parser, &reader->event) || fail_as_libyaml(reader);
}

static bool count_values(Reader *reader, int count)
{
    reader->values += count;
    return reader->values <= DOCUMENT_MOST_VALUES ||
           fail_at(reader->error, place_of(reader->event.start_mark),
                   "more than the limit of %d values, counting what aliases repeat",
                   DOCUMENT_MOST_VALUES);
}

static bool fail_too_deep(Reader *reader)
{
    return fail_at(reader->error, place_of(reader->event.start_mark),
                   "nested deeper than the limit of %d", DOCUMENT_MOST_DEPTH);
}

static int depth_of(const Node *node)
{
    int deepest = 0, count = node->kind == NODE_MAP ? node->count * 2 : node->count;
    for (int i = 0; i < count; i++) {
        int depth = depth_of(node->items[i]);
        deepest = depth > deepest ? depth : deepest;
    }
    return deepest + 1;
}

static const Node *read_alias(Reader *reader, int depth)
{
    const char *name = (const char *)reader->event.data.alias.anchor;
    const json_t *index = json_object_get(reader->anchors, name);
    if (!index) {
        fail_at(reader->error, place_of(reader->event.start_mark),
                "no &%s stands before this alias", text_excerpt(name).text);
        return NULL;
    }
    const Node *node = reader->anchored.items[json_integer_value(index)];
    bool fits = count_values(reader, node->weight) &&
                (depth + depth_of(node) <= DOCUMENT_MOST_DEPTH || fail_too_deep(reader));
    return fits ? node : NULL;
}

/* The node has room after it for its text. */
static bool read_scalar(Reader *reader, Node *node)
{
    const yaml_event_t *event = &reader->event;
    yaml_scalar_style_t style = event->data.scalar.style;
    node->block = style == YAML_LITERAL_SCALAR_STYLE || style == YAML_FOLDED_SCALAR_STYLE;
    node->quoted = !node->block && style != YAML_PLAIN_SCALAR_STYLE;
    node->text = memcpy(node + 1, event->data.scalar.value, event->data.scalar.length);
    node->weight += (int)(event->data.scalar.length / BYTES_PER_VALUE);
    node->end = byte_of(reader, event->end_mark);
    return strlen(node->text) == event->data.scalar.length ||
           fail_at(reader->error, node->place, "text cannot hold a zero character");
}

static bool is_merge_key(const Node *key)
{
    return key->kind == NODE_SCALAR && !key->quoted && strcmp(key->text, "<<") == 0;
}

/* Adds to the open map, which starts at `first`, the keys of `source` that it lacks. */
static bool merge_keys(Reader *reader, int first, const Node *source)
{
    if (source->kind != NODE_MAP)
        return fail_at(reader->error, source->place, "<< takes a map, or a list of maps");
    for (int i = 0; i < source->count; i++) {
        const Node *key = source->items[2 * i];
        Node so_far = {.kind = NODE_MAP,
                       .count = (reader->open_items.count - first) / 2,
                       .items = reader->open_items.items + first};
        if (so_far.count >= MOST_MERGED_KEYS)
            return fail_at(reader->error, source->place,
                           "a merged map has more than the limit of %d keys", MOST_MERGED_KEYS);
        if (node_get(&so_far, key->text))
            continue;
        ARRAY_PUSH(&reader->open_items, key);
        ARRAY_PUSH(&reader->open_items, source->items[2 * i + 1]);
    }
    return true;
}

static bool finish_map(Reader *reader, int first)
{
    const Node *merged = NULL, **items = reader->open_items.items;
    int kept = first;
    for (int i = first; i < reader->open_items.count; i += 2) {
        if (items[i]->kind != NODE_SCALAR)
            return fail_at(reader->error, items[i]->place, "a key must be a word");
        if (is_merge_key(items[i]) && !merged) {
            merged = items[i + 1];
            continue;
        }
        items[kept++] = items[i];
        items[kept++] = items[i + 1];
    }
    reader->open_items.count = kept;
    if (merged && merged->kind != NODE_LIST)
        return merge_keys(reader, first, merged);
    for (int i = 0; merged && i < merged->count; i++)
        if (!merge_keys(reader, first, merged->items[i]))
            return false;
    return true;
}

static const Node *read_node(Reader *reader, int depth);

static bool read_collection(Reader *reader, Node *node, int depth)
{
    const yaml_event_t *event = &reader->event;
    node->kind = event->type == YAML_MAPPING_START_EVENT ? NODE_MAP : NODE_LIST;
    node->block = node->kind == NODE_MAP
                      ? event->data.mapping_start.style == YAML_BLOCK_MAPPING_STYLE
                      : event->data.sequence_start.style == YAML_BLOCK_SEQUENCE_STYLE;
    int first = reader->open_items.count;
    for (;;) {
        if (!advance(reader))
            return false;
        if (event->type == YAML_MAPPING_END_EVENT || event->type == YAML_SEQUENCE_END_EVENT)
            break;
        bool is_alias = event->type == YAML_ALIAS_EVENT;
        const Node *item = read_node(reader, depth + 1);
        if (!item)
            return false;
        node->end = is_alias ? byte_of(reader, event->end_mark) : item->end;
        node->weight += item->weight;
        ARRAY_PUSH(&reader->open_items, item);
    }
    /* A block's end mark stands at whatever follows it, past comments that are not its own. */
    if (!node->block)
        node->end = byte_of(reader, event->end_mark);
    if (node->kind == NODE_MAP && !finish_map(reader, first))
        return false;
    int count = reader->open_items.count - first;
    node->items = ARENA_NEW(reader->arena, const Node *, count);
    for (int i = 0; i < count; i++)
        node->items[i] = reader->open_items.items[first + i];
    node->count = node->kind == NODE_MAP ? count / 2 : count;
    reader->open_items.count = first;
    return true;
}

static const char *anchor_of(Reader *reader)
{
    const yaml_event_t *event = &reader->event;
    const yaml_char_t *name = event->type == YAML_SCALAR_EVENT ? event->data.scalar.anchor
                              : event->type == YAML_MAPPING_START_EVENT
                                  ? event->data.mapping_start.anchor
                                  : event->data.sequence_start.anchor;
    return arena_copy(reader->arena, (const char *)name);
}

static const Node *read_node(Reader *reader, int depth)
{
    if (reader->event.type == YAML_ALIAS_EVENT)
        return read_alias(reader, depth);
    if (!(depth < DOCUMENT_MOST_DEPTH || fail_too_deep(reader)) || !count_values(reader, 1))
        return NULL;
    bool is_scalar = reader->event.type == YAML_SCALAR_EVENT;
    Node *node = arena_take(reader->arena, 1,
                            sizeof *node + (is_scalar ? reader->event.data.scalar.length + 1 : 0));
    node->weight = 1;
    node->place = place_of(reader->event.start_mark);
    node->start = byte_of(reader, reader->event.start_mark);
    const char *anchor = anchor_of(reader);
    if (!(is_scalar ? read_scalar(reader, node) : read_collection(reader, node, depth)))
        return NULL;
    if (anchor && reader->anchored.count == DOCUMENT_MOST_ANCHORS) {
        fail_at(reader->error, node->place, "more than the limit of %d anchors",
                DOCUMENT_MOST_ANCHORS);
        return NULL;
    }
    if (anchor) {
        json_object_set_new(reader->anchors, anchor, json_integer(reader->anchored.count));
        ARRAY_PUSH(&reader->anchored, node);
    }
    return node;
}

/* A stray `---` makes an empty document, which is passed over. */
static const Node *read_only_document(Reader *reader)
{
    const Node *root = NULL;
    int blanks = 0;
    while (advance(reader)) {
        if (reader->event.type == YAML_STREAM_END_EVENT) {
            if (!root)
                fail_at(reader->error, (Place){1, 1}, "the file is empty");
            return root;
        }
        if (reader->event.type != YAML_DOCUMENT_START_EVENT)
            continue;
        const Node *node = advance(reader) ? read_node(reader, 0) : NULL;
        if (!node)
            break;
        if (node_is_blank(node) && ++blanks < MOST_DOCUMENTS)
            continue;
        if (root || node_is_blank(node)) {
            fail_at(reader->error, node->place, "a second YAML document: a file holds only one");
            break;
        }
        root = node;
    }
    return NULL;
}

/* libyaml compares each of these with all before it, and only then gives its first event. */
static bool check_tags(const char *text, Error *error)
{
    int count = 0;
    for (const char *sign = text; (sign = strchr(sign, '%')); sign++)
        if (strncmp(sign, "%TAG", 4) == 0 && ++count > MOST_TAGS)
            return fail_at(error, text_place_after(text, sign),
                           "more than the limit of %d %%TAG directives", MOST_TAGS);
    return true;
}

const Node *document_parse(const char *text, Arena *arena, Error *error)
{
    if (!check_tags(text, error))
        return NULL;
    Reader reader = {.text = text, .anchors = json_object(), .arena = arena, .error = error};
    yaml_parser_initialize(&reader.parser);
    yaml_parser_set_input_string(&reader.parser, (const unsigned char *)text, strlen(text));
    const Node *root = read_only_document(&reader);
    yaml_event_delete(&reader.event);
    yaml_parser_delete(&reader.parser);
    json_decref(reader.anchors);
    free(reader.open_items.items);
    free(reader.anchored.items);
    return root;
}
