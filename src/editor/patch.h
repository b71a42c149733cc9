/* Changes one value in a YAML text, and leaves every other byte where it was. */
#pragma once

#include "base/text.h"
#include "engine/document.h"

/* A value within a text that was parsed with `offset` other bytes before it. Nodes that stand in
 * those bytes are borrowed through an alias: they can be overridden, but not changed. */
typedef struct Patchable {
    const char *text;
    int offset;
    const Node *root;
} Patchable;

/* A path is keys and indices joined by dots: "path.through.2". NULL if it leads nowhere. */
const Node *node_at(const Node *root, const char *path);

/* Writes the changed text. `value` is YAML on one line, or lines that each end in a newline for a
 * `|` block, or NULL to remove. Missing maps are made, and the index after a list's last appends.
 */
void patch_value(Patchable source, const char *path, const char *value, TextBuilder *changed);

/* A node on one line, with aliases written out. */
void node_write(const Node *node, TextBuilder *yaml);
/* Text without quotes where YAML reads it back the same, and with them elsewhere. */
void scalar_write(const char *text, TextBuilder *yaml);

int line_start(const char *text, int at);
/* Just past the newline. */
int line_end(const char *text, int at);
