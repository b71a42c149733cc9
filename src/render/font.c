#include "render/font.h"

#include "base/hash.h"
#include "base/memory.h"

#include <GLES3/gl3.h>
#include <ft2build.h>
#include <string.h>
#include FT_FREETYPE_H
#include FT_ADVANCES_H
#include FT_STROKER_H

enum { GLYPH_SLOTS = 8192, COMMON_LETTERS = 0x500 /* Latin, Greek and Cyrillic */ };

typedef struct Slot {
    GlyphKey key;
    Glyph glyph;
} Slot;

struct Font {
    FT_Library library;
    FT_Stroker stroker;
    FT_Face faces[WEIGHT_COUNT];
    Letter letters[WEIGHT_COUNT][COMMON_LETTERS], digits[WEIGHT_COUNT][10];

    GLuint texture;
    Slot slots[GLYPH_SLOTS];
    int slots_used;
    /* Glyphs fill a shelf from left to right, and shelves fill the atlas from the top. */
    int shelf_x, shelf_y, shelf_height;
    int first_unsent_row;
    bool has_unsent;
    uint8_t pixels[FONT_ATLAS][FONT_ATLAS];
};

static const char *const face_files[WEIGHT_COUNT] = {
    FONT_FOLDER "/Manrope-Medium.ttf",
    FONT_FOLDER "/Manrope-Bold.ttf",
    FONT_FOLDER "/Manrope-ExtraBold.ttf",
};

static const char *const tabular_names[10] = {"zero.tf",  "one.tf",  "two.tf", "three.tf",
                                              "four.tf",  "five.tf", "six.tf", "seven.tf",
                                              "eight.tf", "nine.tf"};

Font *font_open(Error *error)
{
    Font *font = NEW(Font, 1);
    bool started =
        !FT_Init_FreeType(&font->library) && !FT_Stroker_New(font->library, &font->stroker);
    for (int weight = 0; weight < WEIGHT_COUNT; weight++)
        if (!started || FT_New_Face(font->library, face_files[weight], 0, &font->faces[weight])) {
            fail(error, "cannot read this font (is Manrope installed?)");
            fail_in(error, face_files[weight]);
            font_close(font);
            return NULL;
        }
    glGenTextures(1, &font->texture);
    glBindTexture(GL_TEXTURE_2D, font->texture);
    glTexStorage2D(GL_TEXTURE_2D, 1, GL_R8, FONT_ATLAS, FONT_ATLAS);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return font;
}

void font_close(Font *font)
{
    glDeleteTextures(1, &font->texture);
    FT_Stroker_Done(font->stroker);
    FT_Done_FreeType(font->library);
    free(font);
}

static Letter letter_at(FT_Face face, unsigned index)
{
    FT_Fixed advance = 0;
    FT_Get_Advance(face, index, FT_LOAD_NO_SCALE, &advance);
    return (Letter){index, (double)advance / face->units_per_EM};
}

Letter font_letter(Font *font, Weight weight, uint32_t character, bool tabular)
{
    FT_Face face = font->faces[weight];
    if (tabular && character >= '0' && character <= '9') {
        Letter *digit = &font->digits[weight][character - '0'];
        if (!digit->index)
            *digit = letter_at(face, FT_Get_Name_Index(face, tabular_names[character - '0']));
        return *digit;
    }
    if (character >= COMMON_LETTERS)
        return letter_at(face, FT_Get_Char_Index(face, character));
    Letter *letter = &font->letters[weight][character];
    if (!letter->index)
        *letter = letter_at(face, FT_Get_Char_Index(face, character));
    return *letter;
}

/* NULL if the face cannot draw it. */
static FT_BitmapGlyph rasterise(Font *font, GlyphKey key)
{
    FT_Face face = font->faces[key.weight];
    FT_Glyph glyph = NULL;
    if (FT_Set_Char_Size(face, 0, key.quarter_pixels * 16L, 72, 72) ||
        FT_Load_Glyph(face, key.index, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP) ||
        FT_Get_Glyph(face->glyph, &glyph))
        return NULL;
    if (key.outline) {
        FT_Stroker_Set(font->stroker, key.outline * 16L, FT_STROKER_LINECAP_ROUND,
                       FT_STROKER_LINEJOIN_ROUND, 0);
        FT_Glyph_StrokeBorder(&glyph, font->stroker, false, true);
    }
    FT_Vector shift = {64 * key.shift / FONT_SHIFTS, 0};
    if (FT_Glyph_To_Bitmap(&glyph, FT_RENDER_MODE_NORMAL, &shift, true)) {
        FT_Done_Glyph(glyph);
        return NULL;
    }
    return (FT_BitmapGlyph)glyph;
}

/* Each glyph gets an empty border, so that filtering never reads its neighbours. */
static bool shelve(Font *font, FT_BitmapGlyph drawn, Glyph *glyph)
{
    const FT_Bitmap *bitmap = &drawn->bitmap;
    int width = (int)bitmap->width + 2, height = (int)bitmap->rows + 2;
    if (font->shelf_x + width > FONT_ATLAS) {
        font->shelf_y += font->shelf_height;
        font->shelf_x = font->shelf_height = 0;
    }
    if (width > FONT_ATLAS || font->shelf_y + height > FONT_ATLAS)
        return false;
    *glyph = (Glyph){(int16_t)font->shelf_x, (int16_t)font->shelf_y,     (int16_t)width,
                     (int16_t)height,        (int16_t)(drawn->left - 1), (int16_t)(drawn->top + 1)};
    for (int row = 0; row < (int)bitmap->rows; row++)
        memcpy(&font->pixels[glyph->y + 1 + row][glyph->x + 1],
               bitmap->buffer + row * bitmap->pitch, bitmap->width);
    font->shelf_x += width;
    font->shelf_height = greater_int(font->shelf_height, height);
    font->has_unsent = true;
    return true;
}

const Glyph *font_glyph(Font *font, GlyphKey key)
{
    size_t at = hash_bytes(&key, sizeof key, 0) % GLYPH_SLOTS;
    for (; font->slots[at].key.quarter_pixels; at = (at + 1) % GLYPH_SLOTS)
        if (memcmp(&font->slots[at].key, &key, sizeof key) == 0)
            return &font->slots[at].glyph;
    if (font->slots_used > GLYPH_SLOTS * 3 / 4)
        return NULL;
    Glyph glyph = {0};
    FT_BitmapGlyph drawn = rasterise(font, key);
    bool fits = !drawn || !drawn->bitmap.width || shelve(font, drawn, &glyph);
    FT_Done_Glyph((FT_Glyph)drawn);
    if (!fits)
        return NULL;
    font->slots[at] = (Slot){key, glyph};
    font->slots_used++;
    return &font->slots[at].glyph;
}

void font_clear(Font *font)
{
    memset(font->slots, 0, sizeof font->slots);
    memset(font->pixels, 0, sizeof font->pixels);
    font->slots_used = font->shelf_x = font->shelf_y = font->shelf_height = 0;
    font->first_unsent_row = 0;
}

void font_bind(Font *font)
{
    glActiveTexture(GL_TEXTURE0);
    glBindSampler(0, 0);
    glBindTexture(GL_TEXTURE_2D, font->texture);
    if (!font->has_unsent)
        return;
    int first = font->first_unsent_row;
    int end = lesser_int(font->shelf_y + font->shelf_height + 1, FONT_ATLAS);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, first, FONT_ATLAS, end - first, GL_RED, GL_UNSIGNED_BYTE,
                    font->pixels[first]);
    font->first_unsent_row = font->shelf_y;
    font->has_unsent = false;
}
