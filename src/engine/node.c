#include "engine/document.h"

#include "base/text.h"

#include <string.h>

bool node_is_blank(const Node *node)
{
    return node->kind == NODE_SCALAR && !node->quoted && !node->block &&
           (!node->text[0] || strcmp(node->text, "~") == 0);
}

const Node *node_get(const Node *map, const char *key)
{
    for (int i = 0; map && map->kind == NODE_MAP && i < map->count; i++)
        if (text_same(map->items[2 * i]->text, key))
            return map->items[2 * i + 1];
    return NULL;
}

Place node_place(const Node *map, const char *key)
{
    const Node *value = node_get(map, key);
    return value ? value->place : map ? map->place : (Place){0};
}

/* A block's indent is that of its first line that is not blank. */
static int block_indent(const Node *scalar, const char *text)
{
    const char *line = strchr(text + scalar->start, '\n');
    for (; line && line < text + scalar->end; line = strchr(line + 1, '\n')) {
        size_t spaces = strspn(line + 1, " ");
        if (line[1 + spaces] != '\n')
            return (int)spaces;
    }
    return 0;
}

Place node_place_within(const Node *scalar, const char *text, int row, int column)
{
    if (scalar->block)
        return (Place){scalar->place.line + 1 + row, block_indent(scalar, text) + 1 + column};
    if (row == 0)
        return (Place){scalar->place.line, scalar->place.column + scalar->quoted + column};
    return scalar->place;
}
