#include "editor/patch.h"

#include "base/maths.h"

#include <string.h>

typedef struct Span {
    int start, end;
} Span;

static int line_start(const char *text, int at)
{
    while (at > 0 && text[at - 1] != '\n')
        at--;
    return at;
}

int line_end(const char *text, int at)
{
    at += (int)strcspn(text + at, "\n");
    return at + (text[at] == '\n');
}

typedef struct Patcher {
    Patchable source;
    const char *value;
    TextBuilder *out;
    int resume; /* where the old text goes on after the change */
} Patcher;

static Span span_of(const Patcher *patcher, const Node *node)
{
    return (Span){node->start - patcher->source.offset, node->end - patcher->source.offset};
}

static void cut(Patcher *patcher, Span span)
{
    text_append(patcher->out, patcher->source.text, (size_t)span.start);
    patcher->resume = span.end;
}

static bool is_written_in(const Node *inner, const Node *outer)
{
    return inner->start >= outer->start && inner->end <= outer->end;
}

/* Where a pair's value is written, even if that is only an alias or nothing at all. */
static Span value_span(const Patcher *patcher, const Node *key, const Node *value)
{
    const char *text = patcher->source.text;
    int colon = span_of(patcher, key).end;
    colon += (int)strcspn(text + colon, ":") + 1;
    if (value->start < key->end) {
        int alias = colon + (int)strcspn(text + colon, "*");
        return (Span){alias, alias + (int)strcspn(text + alias, " \n,]}")};
    }
    Span span = span_of(patcher, value);
    if (span.start == span.end)
        return (Span){colon, colon};
    while (span.end > span.start && strchr(" \n", text[span.end - 1]))
        span.end--;
    return span;
}

static int column_of(const Patcher *patcher, int at)
{
    return at - line_start(patcher->source.text, at);
}

/* The value of a key that stands at `column` of a map. */
static void add_value(Patcher *patcher, const Node *map, int column, const Node *old,
                      const char *path)
{
    const char *value = patcher->value;
    if (*path || !map->block || !strchr(value, '\n')) {
        node_write_changed(old, path, value, patcher->out);
        return;
    }
    text_add(patcher->out, "|");
    for (; *value; value += line_end(value, 0))
        text_add(patcher->out, "\n%*s%.*s", column + 2, "", (int)strcspn(value, "\n"), value);
}

static void replace_value(Patcher *patcher, const Node *map, int pair, const char *path)
{
    const char *text = patcher->source.text, *value = patcher->value;
    const Node *key = map->items[2 * pair], *old = map->items[2 * pair + 1];
    Span span = value_span(patcher, key, old), name = span_of(patcher, key);
    bool is_own = old->start >= key->end;
    if (is_own && old->block && old->kind == NODE_SCALAR && value && strchr(value, '\n')) {
        /* Only the rows change, so a comment after the bar stays. */
        int rows = line_end(text, span.start), indent = (int)strspn(text + rows, " ");
        cut(patcher, (Span){rows - 1, greater_int(span.end, rows - 1)});
        for (indent = greater_int(indent, column_of(patcher, name.start) + 1); *value;
             value += line_end(value, 0))
            text_add(patcher->out, "\n%*s%.*s", indent, "", (int)strcspn(value, "\n"), value);
        return;
    }
    if (is_own && text[span.start] == '&')
        span.start += (int)strcspn(text + span.start, " \n");
    cut(patcher, span);
    bool needs_indent =
        column_of(patcher, span.start) <= column_of(patcher, name.start) && map->block;
    if (text[span.start - 1] != ' ' || needs_indent)
        text_add(patcher->out, " ");
    add_value(patcher, map, column_of(patcher, name.start), old, path);
}

/* Just after the last thing written in a collection. */
static int end_of_contents(const Patcher *patcher, const Node *node)
{
    Span span = span_of(patcher, node);
    if (node->block)
        return line_end(patcher->source.text, span.end - 1) - 1;
    int end = span.start + (int)strcspn(patcher->source.text + span.start, "[{") + 1;
    for (int i = 0; i < node->count; i++)
        if (node->kind == NODE_LIST)
            end = greater_int(end, span_of(patcher, node->items[i]).end);
        else if (is_written_in(node->items[2 * i], node))
            end = value_span(patcher, node->items[2 * i], node->items[2 * i + 1]).end;
    return end;
}

/* Of a block's keys or dashes, which an anchor may stand before. */
static int indent_of(const Patcher *patcher, const Node *node)
{
    const char *text = patcher->source.text;
    int start = span_of(patcher, node).start;
    if (text[start] != '&')
        return column_of(patcher, start);
    return (int)strspn(text + line_end(text, start), " ");
}

static void append(Patcher *patcher, const Node *node, const PathStep *step)
{
    int end = end_of_contents(patcher, node), column = indent_of(patcher, node);
    bool is_first = strchr("[{", patcher->source.text[end - 1]);
    cut(patcher, (Span){end, end});
    if (node->block)
        text_add(patcher->out, "\n%*s%s", column, "", node->kind == NODE_LIST ? "- " : "");
    else if (!is_first)
        text_add(patcher->out, ", ");
    if (node->kind == NODE_MAP)
        text_add(patcher->out, "%s: ", step->name);
    if (node->kind == NODE_MAP)
        add_value(patcher, node, column, NULL, step->rest);
    else
        node_write_changed(NULL, step->rest, patcher->value, patcher->out);
    if (!node->block && is_first && node->count > 0)
        text_add(patcher->out, ", ");
}

static void remove_from_block(Patcher *patcher, Span span, bool is_item)
{
    const char *text = patcher->source.text;
    while (is_item && text[span.start] != '-')
        span.start--;
    int start = line_start(text, span.start), after = span.end + (int)strspn(text + span.end, " ");
    bool alone = start + (int)strspn(text + start, " ") == span.start;
    if (text[after] == '#')
        cut(patcher, (Span){span.start, after});
    else if (alone)
        cut(patcher, (Span){start, line_end(text, after)});
    else
        cut(patcher, (Span){span.start, after + (int)strspn(text + after, " \n")});
}

static void remove_from_flow(Patcher *patcher, Span span)
{
    const char *text = patcher->source.text;
    int after = span.end + (int)strspn(text + span.end, " "), before = span.start;
    while (strchr(" \n", text[before - 1]))
        before--;
    int line = line_start(text, before - 1);
    bool may_be_comment =
        before < line_start(text, span.start) && memchr(text + line, '#', (size_t)(before - line));
    if (text[after] == ',')
        span.end = after + 1 + (int)strspn(text + after + 1, " \n");
    else if (text[before - 1] == ',' && !may_be_comment)
        span.start = before - 1;
    cut(patcher, span);
}

static void remove_child(Patcher *patcher, const Node *node, int at)
{
    Span span = span_of(patcher, node_child(node, at));
    if (node->kind == NODE_MAP)
        span = (Span){span_of(patcher, node->items[2 * at]).start,
                      value_span(patcher, node->items[2 * at], node_child(node, at)).end};
    else if (node_child(node, at)->kind == NODE_SCALAR || node_child(node, at)->block)
        span.end -= patcher->source.text[span.end - 1] == '\n';
    if (node->block)
        remove_from_block(patcher, span, node->kind == NODE_LIST);
    else
        remove_from_flow(patcher, span);
}

/* A list that holds aliases does not say where they are written. */
static bool can_be_entered(const Node *node)
{
    for (int i = 0, end = node->start; node->kind == NODE_LIST && i < node->count; i++) {
        if (node->items[i]->start < end)
            return false;
        end = node->items[i]->end;
    }
    return node->kind != NODE_SCALAR;
}

/* A block cannot be left with nothing in it. */
static bool would_empty(const Patcher *patcher, const Node *node, const char *path)
{
    return !patcher->value && node->block && node->count == 1 && !*path_first_step(path).rest;
}

static void patch_within(Patcher *patcher, const Node *node, const char *path)
{
    PathStep step = path_first_step(path);
    int at = node_find(node, &step);
    const Node *inner = node_child(node, at);
    bool is_map = node->kind == NODE_MAP;
    if (inner && is_map && !is_written_in(node->items[2 * at], node)) {
        /* It is merged in from elsewhere, so a key of its own overrides it. */
        TextBuilder value = {0};
        if (patcher->value || *step.rest) {
            node_write_changed(inner, step.rest, patcher->value, &value);
            patcher->value = value.text;
            step.rest = "";
            append(patcher, node, &step);
        }
        free(value.text);
    } else if (!inner) {
        if (patcher->value)
            append(patcher, node, &step);
    } else if (!*step.rest && !patcher->value) {
        remove_child(patcher, node, at);
    } else if (*step.rest && can_be_entered(inner) && !would_empty(patcher, inner, step.rest) &&
               (!is_map || inner->start >= node->items[2 * at]->end)) {
        patch_within(patcher, inner, step.rest);
    } else if (is_map) {
        replace_value(patcher, node, at, step.rest);
    } else {
        cut(patcher, span_of(patcher, inner));
        node_write_changed(inner, step.rest, patcher->value, patcher->out);
    }
}

void patch_value(Patchable source, const char *path, const char *value, TextBuilder *changed)
{
    Patcher patcher = {source, value, changed, 0};
    const Node *root = source.root;
    bool is_item = source.text[strspn(source.text, " ")] == '-';
    if (root->start >= source.offset && is_item && would_empty(&patcher, root, path)) {
        cut(&patcher, span_of(&patcher, root));
        node_write_changed(root, path, value, changed);
    } else if (root->start >= source.offset) {
        patch_within(&patcher, root, path);
    } else {
        /* The whole text is one alias, after a dash. */
        int alias = (int)strcspn(source.text, "*");
        cut(&patcher, (Span){alias, alias + (int)strcspn(source.text + alias, " \n")});
        node_write_changed(root, path, value, changed);
    }
    text_add(changed, "%s", source.text + patcher.resume);
}
