/* What the files of the gems' view share. view.c answers input and the run; table.c draws the board
 * in play, and panels.c the words around it. */
#pragma once

#include "games/gems/tools/hint.h"
#include "games/gems/view/hand.h"
#include "games/gems/view/playback.h"
#include "stage/view.h"

enum { GEMS_MODES = 4, GEMS_BUTTONS = 3 };

typedef struct GemsView {
    Equipment equipment;
    const GemsLevel *level;
    Hand hand;
    Device device;
    Move pending; /* for the next tick */
    Outlook preview;
    Playback playback;
    Hinter hinter;
    Hint hint;
    bool wants_hint; /* asked while the last search was still ending */
    int moves;
    int hovered_button; /* GEMS_UNDO, GEMS_REDO, GEMS_HINT or -1 */
    int refused;        /* the gem that last shook its head */

    /* Seconds since each. `won` is negative until the last gem has landed on a won board. */
    double opened, stirred, previewed, refusal, won, rewinding;
    double sounded;          /* the playback's clock, as far as it has been heard */
    double met[MOST_GEMS];   /* each goal's light, from 0 to 1 */
    double lifts[MOST_GEMS]; /* each gem's */
    Vec2 cursor;             /* eased toward the hand's */
} GemsView;

/* Parts of the picture; those that do not fit have no width. */
typedef struct GemsLayout {
    Rect title, legend, tip;
    Rect buttons[GEMS_BUTTONS]; /* undo, redo, hint */
    SlateFit board;
} GemsLayout;

GemsLayout gems_layout(const GemsView *view, Vec2 size);
void gems_draw_table(const GemsView *view, SlateFit fit);
void gems_draw_panels(const GemsView *view, const GemsLayout *layout);
void gems_draw_study(Canvas *canvas, const Level *level, const json_t *report);

/* Whether its gem is seen to have arrived, which is later than the state says. */
bool gems_goal_is_lit(const GemsView *view, Goal goal);

extern const Mode gems_modes[GEMS_MODES];
extern const GameView gems_view;
