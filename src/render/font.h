/* Letters are drawn by FreeType at the size they have on screen, and kept in one texture. */
#pragma once

#include "render/canvas.h"

enum { FONT_ATLAS = 1024, FONT_LARGEST = 256, FONT_SHIFTS = 3 };

typedef struct Font Font;

typedef struct Letter {
    unsigned index; /* in its face */
    double advance; /* ems */
} Letter;

typedef struct GlyphKey {
    uint16_t index;
    uint16_t quarter_pixels; /* the size */
    uint8_t weight, shift;   /* `shift` moves it right by a share of a pixel */
    uint16_t outline;        /* quarter pixels */
} GlyphKey;

typedef struct Glyph {
    int16_t x, y, width, height; /* in the atlas */
    int16_t left, top;           /* from the pen */
} Glyph;

Font *font_open(Error *error);
void font_close(Font *font);
Letter font_letter(Font *font, Weight weight, uint32_t character, bool tabular);
/* NULL when the atlas is full: draw whatever uses it, then clear it. */
const Glyph *font_glyph(Font *font, GlyphKey key);
void font_clear(Font *font);
/* Binds the atlas, with every glyph so far in it. */
void font_bind(Font *font);
