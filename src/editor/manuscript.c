#include "editor/passages.h"
#include "editor/patch.h"

#include <string.h>

static void apply(Manuscript *manuscript, int at, const Passage *removed, Passage *added)
{
    if (!removed)
        ARRAY_PUSH(&manuscript->passages, NULL);
    Passage **slot = &manuscript->passages.items[at];
    size_t after = sizeof *slot * (size_t)(manuscript->passages.count - at - 1);
    if (!removed)
        memmove(slot + 1, slot, after);
    if (added) {
        *slot = added;
    } else {
        memmove(slot, slot + 1, after);
        manuscript->passages.count--;
    }
}

static void take_back(Manuscript *manuscript, int from, int to)
{
    while (to > from) {
        const Swap *swap = &manuscript->swaps.items[--to];
        apply(manuscript, swap->at, swap->added, swap->removed);
    }
}

/* The swaps of an edit that is not committed lie after those that could be redone. */
static void swap(Manuscript *manuscript, int at, Passage *removed, Passage *added)
{
    if (manuscript->refused)
        return;
    if (added && !passage_read(manuscript, added, at, &manuscript->refusal)) {
        manuscript->refused = true;
        return;
    }
    ARRAY_PUSH(&manuscript->swaps, (Swap){at, removed, added});
    apply(manuscript, at, removed, added);
}

static void put_text(Manuscript *manuscript, int at, const char *text)
{
    Passage *old = manuscript->passages.items[at];
    Passage *new = passage_new(manuscript, old->kind, old->property, text, strlen(text));
    new->serial = old->serial;
    manuscript->serials--;
    swap(manuscript, at, old, new);
}

static void reread_aliases(Manuscript *manuscript, int from)
{
    for (int i = from; i < manuscript->passages.count; i++)
        if (strchr(manuscript->passages.items[i]->text, '*'))
            put_text(manuscript, i, manuscript->passages.items[i]->text);
}

void manuscript_remove(Manuscript *manuscript, int index)
{
    Passage *old = manuscript->passages.items[index];
    swap(manuscript, index, old, NULL);
    if (passage_has_anchor(old))
        reread_aliases(manuscript, index);
}

static void insert(Manuscript *manuscript, int at, PassageKind kind, const Property *property,
                   const char *text)
{
    swap(manuscript, at, NULL, passage_new(manuscript, kind, property, text, strlen(text)));
}

int manuscript_find(const Manuscript *manuscript, const char *key)
{
    const Property *property = schema_find(manuscript->game->schema, key);
    for (int i = 0; property && i < manuscript->passages.count; i++)
        if (manuscript->passages.items[i]->property == property)
            return i;
    return -1;
}

/* Just after the last passage of a kind, or of a property; 0 if there is none. */
static int after_last(const Manuscript *manuscript, const Property *property)
{
    int at = manuscript->passages.count;
    while (at > 0 && (property ? manuscript->passages.items[at - 1]->property != property
                               : manuscript->passages.items[at - 1]->kind == PASSAGE_FILLER))
        at--;
    return at;
}

/* A new key goes before the lists, where it is easy to find. */
static int place_for_entry(const Manuscript *manuscript)
{
    int at = 0;
    for (int i = 0; i < manuscript->passages.count; i++) {
        PassageKind kind = manuscript->passages.items[i]->kind;
        if (kind == PASSAGE_HEAD && at > 0)
            break;
        at = kind == PASSAGE_ENTRY ? i + 1 : at;
    }
    return at;
}

static ShortText first_key(const char *path)
{
    ShortText key = {0};
    memcpy(key.text, path, (size_t)lesser((double)strcspn(path, "."), sizeof key.text - 1));
    return key;
}

static void add_entry(Manuscript *manuscript, const char *path, const char *value)
{
    const Property *property = schema_find(manuscript->game->schema, first_key(path).text);
    if (!property || property_lists_records(property)) {
        manuscript->refused = !fail(&manuscript->refusal, "\"%s\" cannot be set", path);
        return;
    }
    Arena arena = {0};
    TextBuilder text = {0};
    const char *blank = arena_format(&arena, "%s:\n", property->key);
    const Node *root = document_parse(blank, &arena, &manuscript->refusal);
    patch_value((Patchable){blank, 0, root}, path, value, &text);
    insert(manuscript, place_for_entry(manuscript), PASSAGE_ENTRY, property, text.text);
    free(text.text);
    arena_release(&arena);
}

void manuscript_set(Manuscript *manuscript, int where, const char *path, const char *value)
{
    int at = where == AT_LEVEL ? manuscript_find(manuscript, first_key(path).text) : where;
    if (at < 0 || manuscript->passages.items[at]->kind == PASSAGE_HEAD) {
        if (value)
            add_entry(manuscript, path, value);
        return;
    }
    const Passage *old = manuscript->passages.items[at];
    TextBuilder text = {0};
    patch_value((Patchable){old->text, old->offset, old->root}, path, value, &text);
    if (where == AT_LEVEL && !value && !strchr(path, '.')) {
        manuscript_remove(manuscript, at);
        if (text.length > 0)
            insert(manuscript, at, PASSAGE_FILLER, NULL, text.text);
    } else if (strcmp(text.text, old->text) != 0) {
        put_text(manuscript, at, text.text);
        if (passage_has_anchor(old))
            reread_aliases(manuscript, at + 1);
    }
    free(text.text);
}

void manuscript_set_text(Manuscript *manuscript, int where, const char *path, const char *text)
{
    TextBuilder value = {0};
    scalar_write(text, &value);
    manuscript_set(manuscript, where, path, value.text);
    free(value.text);
}

void manuscript_set_number(Manuscript *manuscript, int where, const char *path, double number)
{
    manuscript_set(manuscript, where, path, tidy_number(number).text);
}

void manuscript_set_vector(Manuscript *manuscript, int where, const char *path, Vec3 vector)
{
    manuscript_set(manuscript, where, path, tidy_vector(vector).text);
}

int manuscript_add(Manuscript *manuscript, const char *list_key, const char *item)
{
    const Property *property = schema_find(manuscript->game->schema, list_key);
    TextBuilder text = {0};
    if (!after_last(manuscript, property)) {
        text_add(&text, "%s:\n", property->key);
        insert(manuscript, after_last(manuscript, NULL), PASSAGE_HEAD, property, text.text);
        text.length = 0;
    }
    int at = after_last(manuscript, property);
    const Passage *last = manuscript->passages.items[greater_int(at - 1, 0)];
    int indent = last->kind == PASSAGE_ITEM ? (int)strspn(last->text, " ") : 2;
    text_add(&text, "%*s- %s\n", indent, "", item);
    insert(manuscript, at, PASSAGE_ITEM, property, text.text);
    free(text.text);
    return manuscript->refused ? -1 : at;
}

static bool same_passage(const Passage *a, const Passage *b)
{
    return a->property == b->property && strcmp(a->text, b->text) == 0 && !strchr(a->text, '*');
}

void manuscript_replace(Manuscript *manuscript, const char *text)
{
    Passages new = {0};
    manuscript->refused |= !passages_cut(manuscript, text, &new, &manuscript->refusal);
    if (!manuscript->defaults && manuscript->game) {
        void *defaults = arena_take(&manuscript->arena, 1, manuscript->game->schema->size);
        schema_set_defaults(manuscript->game->schema, defaults);
        manuscript->defaults = defaults;
    }
    /* What is the same at either end stays, and so stays selected. */
    int first = 0, old_end = manuscript->passages.count, new_end = new.count;
    while (first < lesser_int(old_end, new_end) &&
           same_passage(manuscript->passages.items[first], new.items[first]))
        first++;
    for (; first < lesser_int(old_end, new_end) &&
           same_passage(manuscript->passages.items[old_end - 1], new.items[new_end - 1]);
         new_end--)
        old_end--;
    while (old_end-- > first)
        swap(manuscript, old_end, manuscript->passages.items[old_end], NULL);
    for (int i = first; i < new_end; i++)
        swap(manuscript, i, NULL, new.items[i]);
    free(new.items);
}

void manuscript_drop(Manuscript *manuscript)
{
    take_back(manuscript, manuscript->open_swap, manuscript->swaps.count);
    manuscript->swaps.count = manuscript->open_swap;
    manuscript->refused = false;
}

static bool is_last_gesture(const Manuscript *manuscript, uint64_t gesture)
{
    return gesture && manuscript->edits_done && !manuscript_can_redo(manuscript) &&
           manuscript->edits.items[manuscript->edits_done - 1].gesture == gesture;
}

bool manuscript_commit(Manuscript *manuscript, uint64_t gesture, Error *error)
{
    int count = manuscript->swaps.count - manuscript->open_swap;
    if (manuscript->refused) {
        *error = manuscript->refusal;
        manuscript_drop(manuscript);
        return false;
    }
    if (count == 0)
        return true;
    bool goes_on = is_last_gesture(manuscript, gesture);
    Swap *swaps = manuscript->swaps.items;
    memmove(swaps + manuscript->swaps_done, swaps + manuscript->open_swap,
            sizeof *swaps * (size_t)count);
    manuscript->edits.count = manuscript->edits_done;
    if (!goes_on)
        ARRAY_PUSH(&manuscript->edits,
                   (Edit){manuscript->swaps_done, manuscript->version, gesture});
    manuscript->edits_done = manuscript->edits.count;
    manuscript->open_swap = manuscript->swaps.count = manuscript->swaps_done += count;
    manuscript->version = ++manuscript->versions;
    return true;
}

bool manuscript_can_undo(const Manuscript *manuscript)
{
    return manuscript->edits_done > 0;
}

bool manuscript_can_redo(const Manuscript *manuscript)
{
    return manuscript->edits_done < manuscript->edits.count;
}

static void trade_versions(Manuscript *manuscript, Edit *edit)
{
    unsigned other = edit->version;
    edit->version = manuscript->version;
    edit->gesture = 0;
    manuscript->version = other;
}

void manuscript_undo(Manuscript *manuscript)
{
    if (!manuscript_can_undo(manuscript))
        return;
    Edit *edit = &manuscript->edits.items[--manuscript->edits_done];
    take_back(manuscript, edit->first_swap, manuscript->swaps_done);
    manuscript->swaps_done = edit->first_swap;
    trade_versions(manuscript, edit);
}

void manuscript_redo(Manuscript *manuscript)
{
    if (!manuscript_can_redo(manuscript))
        return;
    Edit *edit = &manuscript->edits.items[manuscript->edits_done++];
    int end = manuscript_can_redo(manuscript) ? edit[1].first_swap : manuscript->open_swap;
    for (; manuscript->swaps_done < end; manuscript->swaps_done++) {
        const Swap *next = &manuscript->swaps.items[manuscript->swaps_done];
        apply(manuscript, next->at, next->removed, next->added);
    }
    trade_versions(manuscript, edit);
}

void manuscript_retract(Manuscript *manuscript, uint64_t gesture)
{
    if (!is_last_gesture(manuscript, gesture))
        return;
    manuscript_undo(manuscript);
    manuscript->edits.count = manuscript->edits_done;
    manuscript->open_swap = manuscript->swaps.count = manuscript->swaps_done;
}

Manuscript *manuscript_open(const char *text, Error *error)
{
    Manuscript *manuscript = NEW(Manuscript, 1);
    manuscript_replace(manuscript, text);
    if (!manuscript_commit(manuscript, 0, error)) {
        manuscript_close(manuscript);
        return NULL;
    }
    manuscript->edits.count = manuscript->edits_done = 0;
    return manuscript;
}

void manuscript_close(Manuscript *manuscript)
{
    if (!manuscript)
        return;
    free(manuscript->passages.items);
    free(manuscript->swaps.items);
    free(manuscript->edits.items);
    arena_release(&manuscript->arena);
    free(manuscript);
}

char *manuscript_text(const Manuscript *manuscript)
{
    TextBuilder text = {0};
    for (int i = 0; i < manuscript->passages.count; i++)
        text_append(&text, manuscript->passages.items[i]->text,
                    strlen(manuscript->passages.items[i]->text));
    return text.text;
}

const void *manuscript_value(const Manuscript *manuscript, const char *key)
{
    int at = manuscript_find(manuscript, key);
    if (at >= 0 && manuscript->passages.items[at]->kind == PASSAGE_ENTRY)
        return manuscript->passages.items[at]->value;
    return manuscript->defaults + schema_find(manuscript->game->schema, key)->offset;
}

const Node *manuscript_node(const Manuscript *manuscript, int where, const char *path)
{
    int at = where == AT_LEVEL ? manuscript_find(manuscript, first_key(path).text) : where;
    return at < 0 ? NULL : node_at(manuscript->passages.items[at]->root, path);
}

int manuscript_passage_of_line(const Manuscript *manuscript, int line)
{
    for (int i = 0; i < manuscript->passages.count; i++)
        for (const char *text = manuscript->passages.items[i]->text; *text;
             text += line_end(text, 0))
            if (--line == 0)
                return i;
    return -1;
}
