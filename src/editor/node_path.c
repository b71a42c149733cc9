#include "editor/node_path.h"

#include "base/maths.h"
#include "base/text.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

PathStep path_first_step(const char *path)
{
    size_t length = strcspn(path, ".");
    PathStep step = {.rest = path + length + (path[length] == '.'),
                     .is_index = isdigit((unsigned char)*path)};
    snprintf(step.name, sizeof step.name, "%.*s", (int)length, path);
    return step;
}

int node_find(const Node *node, const PathStep *step)
{
    if (node->kind == NODE_LIST && step->is_index)
        return (int)lesser((double)strtol(step->name, NULL, 10), node->count);
    int at = 0;
    while (at < node->count &&
           !(node->kind == NODE_MAP && text_same(node->items[2 * at]->text, step->name)))
        at++;
    return at;
}

const Node *node_child(const Node *node, int at)
{
    return at >= node->count ? NULL : node->items[node->kind == NODE_MAP ? 2 * at + 1 : at];
}

const Node *node_at(const Node *root, const char *path)
{
    while (root && *path) {
        PathStep step = path_first_step(path);
        root = node_child(root, node_find(root, &step));
        path = step.rest;
    }
    return root;
}
