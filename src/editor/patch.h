/* Changes one value in a YAML text, and leaves every other byte where it was. */
#pragma once

#include "editor/node_write.h"

/* A value within a text that was parsed with `offset` other bytes before it. Nodes that stand in
 * those bytes are borrowed through an alias: they can be overridden, but not changed. */
typedef struct Patchable {
    const char *text;
    int offset;
    const Node *root;
} Patchable;

/* Writes the changed text. `value` is YAML on one line, or lines that each end in a newline for a
 * `|` block, or NULL to remove. Missing maps are made, and the index after a list's last appends.
 */
void patch_value(Patchable source, const char *path, const char *value, TextBuilder *changed);

/* Just past the newline. */
int line_end(const char *text, int at);
