/* The way to a value within a node: keys and indices joined by dots, as in "path.through.2". */
#pragma once

#include "engine/document.h"

typedef struct PathStep {
    char name[64];
    const char *rest; /* empty after the last step */
    bool is_index;
} PathStep;

PathStep path_first_step(const char *path);
/* The number of the pair or item that a step names, or the count if there is none. */
int node_find(const Node *node, const PathStep *step);
/* An item, or a pair's value; NULL past the end. */
const Node *node_child(const Node *node, int at);
/* NULL if the path leads nowhere. */
const Node *node_at(const Node *root, const char *path);
