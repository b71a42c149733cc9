/* Values as YAML on one line, the way a maker would write them. */
#pragma once

#include "base/text.h"
#include "base/vector.h"
#include "editor/node_path.h"

/* Aliases are written out. */
void node_write(const Node *node, TextBuilder *yaml);
/* The same, with one change as for patch_value; `node` may be NULL. */
void node_write_changed(const Node *node, const char *path, const char *value, TextBuilder *yaml);
/* Text without quotes where YAML reads it back the same, and with them elsewhere. */
void scalar_write(const char *text, TextBuilder *yaml);
/* To five decimals, so that 0.1 + 0.2 is written as 0.3. */
ShortText tidy_number(double number);
ShortText tidy_vector(Vec3 vector);
