/* The last turn, played out one link at a time. Every pose is a function of the clock, so a new
 * turn can cut in at any moment: what is left of the old one becomes an offset that melts away, and
 * the same offsets carry a dropped gem to its cell and glide an undo into place. */
#pragma once

#include "games/gems/view/outlook.h"

typedef struct Playback {
    Outlook last;
    double clock;           /* seconds since the turn began */
    double beat;            /* seconds between links */
    int link_of[MOST_GEMS]; /* of the gems that fired */
    Vec2 offsets[MOST_GEMS];
    JewelPose poses[MOST_GEMS];
} Playback;

/* `move` may be 0, to show a board that was not reached by a turn. */
void playback_begin(Playback *playback, const Board *board, Move move);
/* Brings the poses up to date. */
void playback_advance(Playback *playback, double seconds);
/* Shows a gem away from its cell, for as long as this is called each frame. */
void playback_displace(Playback *playback, int gem, Vec2 offset);

double playback_link_time(const Playback *playback, int link);
double playback_step_time(const Playback *playback, Step step);
/* When the last gem comes to rest. */
double playback_end(const Playback *playback);
/* How many links have fired so far. */
int playback_links_fired(const Playback *playback);

/* The rings, rays and ribbons of the gems that are firing, inside slate_enter. */
void playback_draw_effects(const Playback *playback, Canvas *canvas);
