/* A whole turn in one picture: an arrow for each gem that moves, in the colour of the gem that
 * moves it; a spark for each that is woken; a number for the order of firing; a ghost where each
 * ends. */
#pragma once

#include "games/gems/view/slate.h"

/* A turn played on a copy of a board. */
typedef struct Outlook {
    Move move; /* 0 for none */
    Board before, after;
    Turn turn;
} Outlook;

void outlook_play(Outlook *outlook, const Board *board, Move move);
/* Over the board as it was before the turn, inside slate_enter. */
void outlook_draw(Canvas *canvas, const Outlook *outlook, const Goals *goals);
/* The two gems of a swap pass on either side of the line between them; this is the point that the
 * one going `from` `to` bends toward. */
Vec2 swap_bend(Vec2 from, Vec2 to);
