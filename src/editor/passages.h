/* Inside a manuscript: cutting a text into passages, and reading one. */
#pragma once

#include "editor/manuscript.h"

typedef ARRAY_OF(Passage *) Passages;

/* They are not read yet. Sets the manuscript's game, or checks it if it has one. */
bool passages_cut(Manuscript *manuscript, const char *text, Passages *passages, Error *error);
Passage *passage_new(Manuscript *manuscript, PassageKind kind, const Property *property,
                     const char *text, size_t length);
/* Reads a passage that is to stand at `index`, where it may use the anchors before it. */
bool passage_read(Manuscript *manuscript, Passage *passage, int index, Error *error);
bool passage_has_anchor(const Passage *passage);
