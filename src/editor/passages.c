#include "editor/passages.h"

#include "editor/patch.h"

#include <string.h>

Passage *passage_new(Manuscript *manuscript, PassageKind kind, const Property *property,
                     const char *text, size_t length)
{
    Passage *passage = ARENA_NEW(&manuscript->arena, Passage, 1);
    *passage = (Passage){.kind = kind,
                         .property = property,
                         .text = arena_text(&manuscript->arena, text, length),
                         .serial = manuscript->serials++};
    manuscript->has_anchors |= passage_has_anchor(passage);
    return passage;
}

bool passage_has_anchor(const Passage *passage)
{
    return passage->kind >= PASSAGE_ENTRY && strchr(passage->text, '&');
}

static void add_as_own_key(TextBuilder *source, const Passage *passage)
{
    text_add(source, "%s%s", passage->kind == PASSAGE_ITEM ? "_:\n" : "", passage->text);
}

static bool read_value(Manuscript *manuscript, Passage *passage, const Node *node, Error *error)
{
    const Property *property = passage->property;
    Property item = passage->kind == PASSAGE_ITEM ? *property->item : *property;
    item.key = property->key;
    void *value = arena_take(&manuscript->arena, 1, property_size(&item));
    if (passage->kind == PASSAGE_ITEM)
        schema_set_defaults(item.schema, value);
    else
        memcpy(value, manuscript->defaults + property->offset, property_size(property));
    passage->value = value;
    return property_read(&item, node, value, &manuscript->arena, error);
}

bool passage_read(Manuscript *manuscript, Passage *passage, int index, Error *error)
{
    if (passage->kind == PASSAGE_FILLER || passage->kind == PASSAGE_HEAD)
        return true;
    TextBuilder source = {0};
    for (int i = 0; manuscript->has_anchors && strchr(passage->text, '*') && i < index; i++)
        if (passage_has_anchor(manuscript->passages.items[i]))
            add_as_own_key(&source, manuscript->passages.items[i]);
    add_as_own_key(&source, passage);
    passage->offset = (int)(source.length - strlen(passage->text));
    const Node *map = document_parse(source.text, &manuscript->arena, error);
    free(source.text);
    if (!map)
        return false;
    if (map->kind != NODE_MAP)
        return fail(error, "\"%s\" cannot be written that way", passage->property->key);
    const Node *key = map->items[2 * map->count - 2], *node = map->items[2 * map->count - 1];
    if (passage->kind == PASSAGE_ITEM) {
        if (node->kind != NODE_LIST || node->count != 1)
            return fail(error, "an item of \"%s\" cannot be written that way",
                        passage->property->key);
        passage->root = node = node->items[0];
    } else {
        Node *own = ARENA_NEW(&manuscript->arena, Node, 1);
        *own = *map;
        own->items += 2 * map->count - 2;
        own->count = 1;
        own->start = key->start;
        passage->root = own;
    }
    return read_value(manuscript, passage, node, error);
}

typedef struct Cutter {
    Manuscript *manuscript;
    const char *text;
    int at;
    Passages *passages;
} Cutter;

static void cut_to(Cutter *cutter, int end, PassageKind kind, const Property *property)
{
    if (end <= cutter->at)
        return;
    ARRAY_PUSH(cutter->passages,
               passage_new(cutter->manuscript, kind, property, cutter->text + cutter->at,
                           (size_t)(end - cutter->at)));
    cutter->at = end;
}

/* The end of the last line of a value that starts at the cutter, or of an alias there. */
static int last_line_end(const Cutter *cutter, const Node *value)
{
    int end = value->end;
    if (value->start < cutter->at)
        end = cutter->at + (int)strcspn(cutter->text + cutter->at, "*") + 1;
    while (end > cutter->at + 1 && strchr(" \n", cutter->text[end - 1]))
        end--;
    return line_end(cutter->text, end - 1);
}

/* The start of the next line that begins with a dash. */
static int next_dash(const char *text, int at)
{
    while (text[at] && text[at + (int)strspn(text + at, " ")] != '-')
        at = line_end(text, at);
    return at;
}

static void cut_items(Cutter *cutter, const Property *property, const Node *list)
{
    cut_to(cutter, line_end(cutter->text, cutter->at), PASSAGE_HEAD, property);
    for (int i = 0; i < list->count; i++) {
        cut_to(cutter, next_dash(cutter->text, cutter->at), PASSAGE_FILLER, NULL);
        cut_to(cutter, last_line_end(cutter, list->items[i]), PASSAGE_ITEM, property);
    }
}

static bool needs_reshaping(const Schema *schema, const Node *key, const Node *value)
{
    return property_lists_records(schema_find(schema, key->text)) && value->start != value->end &&
           (!value->block || value->start < key->end);
}

static void add_comments(TextBuilder *out, const char *text, int from, int to)
{
    for (int at = from; at < to; at++)
        if (text[at] == '#') {
            int end = line_end(text, at);
            text_append(out, text + at, (size_t)(end - at));
            at = end - 1;
        }
}

/* Returns where the list ends in the old text. */
static int add_as_block_list(TextBuilder *out, const char *text, const Node *key, const Node *list)
{
    int at = key->end;
    text_add(out, "%s:\n", key->text);
    for (int i = 0; i < list->count; i++) {
        const Node *item = list->items[i];
        add_comments(out, text, at, item->start);
        text_add(out, "  - ");
        if (item->start >= at)
            text_append(out, text + item->start, (size_t)(item->end - item->start));
        else
            node_write(item, out);
        text_add(out, "\n");
        at = greater_int(at, item->end);
    }
    return at;
}

/* Lays out a level that is written in brackets, or indented as a whole, with a line to each key
 * and each item. Returns NULL if it is laid out so already. */
static char *reshaped(const Schema *schema, const char *text, const Node *root)
{
    bool whole = !root->block || root->items[0]->place.column != 1, any = whole;
    TextBuilder out = {0};
    int at = 0;
    for (int i = 0; i < root->count; i++) {
        const Node *key = root->items[2 * i], *value = root->items[2 * i + 1];
        bool as_list = needs_reshaping(schema, key, value);
        if (!whole && !as_list)
            continue;
        any = true;
        if (whole)
            add_comments(&out, text, at, key->start);
        else
            text_append(&out, text + at, (size_t)(key->start - at));
        at = greater_int(value->end, key->end);
        if (as_list) {
            int end = add_as_block_list(&out, text, key, value);
            at = whole ? at : line_end(text, at - 1);
            add_comments(&out, text, end, at);
        } else {
            const char *written = text + key->end + strcspn(text + key->end, ":") + 1;
            int length = greater_int((int)(text + at - written), 0);
            text_add(&out, "%s:%s%.*s\n", key->text, strchr(" \n", *written) ? "" : " ", length,
                     written);
        }
    }
    if (whole)
        add_comments(&out, text, at, (int)strlen(text));
    else if (any)
        text_add(&out, "%s", text + at);
    return out.text;
}

/* Reading it whole gives each fault its true line. */
static const Node *checked_root(Manuscript *manuscript, const char *text, Arena *arena,
                                Error *error)
{
    const Node *root = document_parse(text, arena, error);
    const Game *game = root ? game_of_document(root, arena, error) : NULL;
    if (!game)
        return NULL;
    if (manuscript->game && game != manuscript->game) {
        fail_at(error, node_place(root, "game"), "the game cannot change while the level is open");
        return NULL;
    }
    manuscript->game = game;
    return schema_read(game->schema, root, arena_take(arena, 1, game->schema->size), arena, error)
               ? root
               : NULL;
}

static bool cut_entries(Cutter *cutter, const Node *root, Error *error)
{
    for (int i = 0; i < root->count; i++) {
        const Node *key = root->items[2 * i], *value = root->items[2 * i + 1];
        const Property *property = schema_find(cutter->manuscript->game->schema, key->text);
        if (key->start < cutter->at || key->place.column != 1)
            return fail_at(error, key->place,
                           "the editor needs each top-level key on its own line");
        cut_to(cutter, key->start, PASSAGE_FILLER, NULL);
        if (property_lists_records(property))
            cut_items(cutter, property, value);
        else
            cut_to(cutter, last_line_end(cutter, value), PASSAGE_ENTRY, property);
    }
    cut_to(cutter, (int)strlen(cutter->text), PASSAGE_FILLER, NULL);
    return true;
}

bool passages_cut(Manuscript *manuscript, const char *text, Passages *passages, Error *error)
{
    Arena arena = {0};
    if (!text_ends_with(text, "\n"))
        text = arena_format(&arena, "%s\n", text);
    const Node *root = checked_root(manuscript, text, &arena, error);
    char *laid_out = root ? reshaped(manuscript->game->schema, text, root) : NULL;
    if (laid_out)
        root = checked_root(manuscript, text = laid_out, &arena, error);
    bool cut = root && cut_entries(&(Cutter){manuscript, text, 0, passages}, root, error);
    free(laid_out);
    arena_release(&arena);
    return cut;
}
