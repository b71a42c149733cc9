/* What can be done to the selection. Each of these changes the manuscript, and leaves the commit to
 * its caller. */
#pragma once

#include "editor/space/figures.h"

void arrange_move(Figures *figures, Vec3 by);
void arrange_turn(Figures *figures, Vec3 pivot, Quat turn);
/* Moves one face of a box, by its own axis and side; a sphere or a capsule swells. */
void arrange_resize(Figures *figures, int passage, int axis, double side, double by);
void arrange_delete(Figures *figures);

/* A line for each selected item: its list, a space, and the item. */
void arrange_copy(Figures *figures, TextBuilder *lines);
/* Adds and selects them. Ids that are taken get new ones, and links among the new things follow. */
void arrange_paste(Figures *figures, const char *lines);
/* These two return false if the selection holds nothing that they work on. */
bool arrange_group(Figures *figures);
bool arrange_ungroup(Figures *figures);

/* A plate or door to the door or goal that it opens, or a teleporter to where it leads. Linking a
 * pair again parts them. */
bool arrange_link(Figures *figures, int from, int to, Error *error);
bool thing_starts_links(const Thing *thing);
/* Gives a thing the keys that go with one that has just been set. */
void arrange_mend(Manuscript *manuscript, int passage, const char *path);

/* The thing that a passage holds, as it is written, or NULL. */
const Thing *thing_in(const Manuscript *manuscript, int passage);
/* The reverse of quat_from_degrees, in the plainest numbers. */
Vec3 degrees_of(Quat turn);
