/* Changes one value in a YAML text, and leaves every other byte where it was. */
#pragma once

#include "base/text.h"
#include "base/vector.h"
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
/* The same, with one change as for patch_value; `node` may be NULL. */
void node_write_changed(const Node *node, const char *path, const char *value, TextBuilder *yaml);
/* Text without quotes where YAML reads it back the same, and with them elsewhere. */
void scalar_write(const char *text, TextBuilder *yaml);
/* To five decimals, so that 0.1 + 0.2 is written as 0.3. */
ShortText tidy_number(double number);
ShortText tidy_vector(Vec3 vector);

/* Just past the newline. */
int line_end(const char *text, int at);
