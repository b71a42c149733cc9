/* Small pictures that need only a canvas, so that a game's own display can use them too. */
#pragma once

#include "render/canvas.h"

// clang-format off
typedef enum Icon {
    ICON_NONE,
    ICON_PLAY, ICON_PAUSE, ICON_STOP, ICON_RESTART, ICON_SKIP, ICON_REWIND, ICON_FORWARD,
    ICON_LEFT, ICON_RIGHT, ICON_UP, ICON_DOWN, ICON_UNDO, ICON_REDO,
    ICON_CHECK, ICON_CROSS, ICON_PLUS, ICON_WARNING, ICON_INFO,
    ICON_EXIT, ICON_GRID, ICON_SETTINGS, ICON_LOCK,
    ICON_STAR, ICON_HEART, ICON_FLAG, ICON_CLOCK, ICON_CALENDAR, ICON_DICE, ICON_EYE, ICON_BULB,
    ICON_MICROPHONE, ICON_KEYBOARD, ICON_PAD, ICON_CAMERA,
    ICON_PENCIL, ICON_SAVE, ICON_FOLDER, ICON_SHARE, ICON_COPY, ICON_BIN,
    ICON_MOVE, ICON_RESIZE, ICON_BOX, ICON_LINK, ICON_ROUTE,
    ICON_COUNT
} Icon;
// clang-format on

void icon_draw(Canvas *canvas, Icon icon, Vec2 centre, double size, Color color);
/* 0 is an empty place for one; bronze, silver and gold also differ by their marks. */
void medal_draw(Canvas *canvas, int medal, Vec2 centre, double size);

enum { AVATAR_COUNT = 12 };
/* A round animal's face, by which a player knows their profile. */
void avatar_draw(Canvas *canvas, int avatar, Vec2 centre, double size);

/* A key cap, pad button or mouse: "key:Space" with the key's label, "pad:a", "pad:dpup",
 * "pad:-lefty", "mouse:left", "mouse:wheel". `at` is the middle of its left edge; returns its
 * width. */
double glyph_draw(Canvas *canvas, const char *binding, Vec2 at, double height);
double glyph_width(Canvas *canvas, const char *binding, double height);
/* The glyphs of bindings separated by spaces (_ is a space in a key's label), then a label. It is
 * aligned on `at` as the style says; returns its width. */
double prompt_draw(Canvas *canvas, const char *bindings, const char *label, Vec2 at,
                   TextStyle style);
double prompt_width(Canvas *canvas, const char *bindings, const char *label, TextStyle style);
