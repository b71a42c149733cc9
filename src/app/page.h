/* The pieces that make every screen look like the others. */
#pragma once

#include "app/shell.h"

/* The margins of the screen, and no wider than is easy to read across. */
Rect page_room(const App *app);
/* The backdrop and the heading. Returns the room under them. */
Rect page_begin(App *app, const char *title);
/* Adds the way back, and takes it when the player asks. */
void page_end(App *app);
/* A centred column of the room, for a list of rows. */
Rect page_column(const App *app, Rect room);

/* Wrapped text cut from the top of a column. */
void page_text(App *app, Rect *column, TextRole role, Align align, const char *text);
/* Shrinks the text until it fits, instead of cutting it. */
void page_fitted(App *app, Rect box, TextStyle style, const char *text);
/* One of the five best: its place, its result, its marks and its day. */
void page_record(App *app, Rect row, const Record *record, int place, bool lit);
void page_empty_record(App *app, Rect row);
/* The name of a shipped level or chapter, in the player's language. */
const char *page_name(const char *name);

/* A game alive in a box. Starts as {0}. */
typedef struct Showcase {
    Level *level;
    Replay *replay;
    Stage *stage;
    double age; /* seconds */
} Showcase;

/* If `plays`, by the level's proof or by the view's own demonstration; otherwise it stays at the
 * start, and gives nothing away. */
void showcase_open(App *app, Showcase *showcase, const PackEntry *entry, bool plays);
void showcase_close(Showcase *showcase);
/* It stops once the player has been away for a while, so that the menu can rest. */
void showcase_show(App *app, Showcase *showcase, Rect box);
