/* A figure is what one passage puts in space: a thing with all its copies, a light, or the start.
 * Each is worked out when its passage changes, so the picture never waits for the whole level. */
#pragma once

#include "editor/sheet.h"
#include "world/solid.h"

typedef enum FigureKind { FIGURE_NONE, FIGURE_THING, FIGURE_MARKER, FIGURE_START } FigureKind;

typedef struct Figure {
    const Passage *passage;
    FigureKind kind;
    Vec3 at;
    ThingList things; /* placed; a marker, or a thing with a fault, is one small box */
    Bounds bounds;
    bool faulty, hidden;
    Arena arena; /* only for a thing that makes copies, which can be large */
} Figure;

/* Starts with its first two members set. */
typedef struct Figures {
    Sheet *sheet;
    Vec3 player_half;
    ARRAY_OF(Figure) by_serial;
    /* Seen from outside, the near walls and the roof of a room are left out: all that lies within
     * these bounds' skin, on a side that faces the eye. */
    bool cuts_away;
    Bounds shell;
    Vec3 eye;
} Figures;

/* NULL if the passage has no place. It is good until the next call. */
Figure *figure_at(Figures *figures, int passage);
void figures_free(Figures *figures);

bool figures_cut(const Figures *figures, const Thing *placed);
/* Of the selection, or of all that plays; false if there is none. */
bool figures_bounds(Figures *figures, bool selected, Bounds *bounds);

typedef struct Pick {
    int passage; /* -1 for nothing */
    Vec3 at, normal;
} Pick;

/* With `only_solid`, markers and things that can be walked through are passed over. */
Pick figures_pick(Figures *figures, Vec3 from, Vec3 direction, bool only_solid);
