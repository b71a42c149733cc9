/* The tool for a game whose levels are only settings: the level plays by itself, and after each
 * change is played again up to the same moment. */
#pragma once

#include "editor/workshop.h"

/* A game may give these as its tool's rules. */
typedef struct PreviewRules {
    double first_moment; /* seconds into the play */
} PreviewRules;

void *showing_open(Workshop *shop);
void showing_close(void *tool);
void showing_work(void *tool, Vec2 pointer, bool hovered);
void showing_palette(void *tool, Rect *column);

#define PREVIEW_EDITOR \
    .open = showing_open, .close = showing_close, .work = showing_work, .palette = showing_palette
