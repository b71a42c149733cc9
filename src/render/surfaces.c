#include "render/surfaces.h"

#include "base/memory.h"
#include "base/thread.h"
#include "render/geometry.h"

#include <string.h>

enum { SIDE = SURFACE_SIDE };

typedef uint8_t Row[SIDE][4];
typedef Row Sheet[SHEET_ROWS];

typedef struct Easel {
    Sheet colors, slopes;
    float heights[SIDE][SIDE];
} Easel;

/* A surface on each of some easels. */
typedef struct Sitting {
    Grain *grain; /* lent */
    Easel *easels[SURFACE_COUNT];
    int subjects[SURFACE_COUNT], count;
    bool slopes;
} Sitting;

static GLuint make_layers(void)
{
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D_ARRAY, texture);
    glTexStorage3D(GL_TEXTURE_2D_ARRAY, 1, GL_RGBA8, SIDE, SHEET_ROWS, SURFACE_COUNT);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

static Row *size_on(Sheet sheet, int doublings)
{
    return &sheet[(1 << doublings) + 2 * doublings];
}

static void paint(Easel *easel, const Grain *grain, Surface surface, bool with_gloss)
{
    const SurfaceKind *kind = surface_kind(surface);
    Row *colors = size_on(easel->colors, SURFACE_DOUBLINGS);
    Row *slopes = size_on(easel->slopes, SURFACE_DOUBLINGS);
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++) {
            Texel texel = kind->paint(grain, x, y);
            uint8_t *color = colors[y][x];
            color[0] = to_byte(texel.color.r);
            color[1] = to_byte(texel.color.g);
            color[2] = to_byte(texel.color.b);
            color[3] = to_byte(texel.glow);
            if (!with_gloss)
                continue;
            slopes[y][x][2] = to_byte(texel.gloss);
            easel->heights[y][x] = texel.height;
        }
}

static void find_slopes(Easel *easel)
{
    enum { WRAP = SIDE - 1 };
    Row *slopes = size_on(easel->slopes, SURFACE_DOUBLINGS);
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++) {
            float across = easel->heights[y][(x - 1) & WRAP] - easel->heights[y][(x + 1) & WRAP];
            float up = easel->heights[(y - 1) & WRAP][x] - easel->heights[(y + 1) & WRAP][x];
            slopes[y][x][0] = to_byte(0.5F + across / 4);
            slopes[y][x][1] = to_byte(0.5F + up / 4);
        }
}

static void halve(Row *from, Row *into, int side)
{
    for (int y = 0; y < side; y += 2)
        for (int x = 0; x < side; x += 2)
            for (int c = 0; c < 4; c++) {
                int sum =
                    from[y][x][c] + from[y][x + 1][c] + from[y + 1][x][c] + from[y + 1][x + 1][c];
                into[y / 2][x / 2][c] = (uint8_t)((sum + 2) / 4);
            }
}

/* A read at a tile's edge also takes the texel beyond it, which must be that of the far edge. */
static void surround(Row *tile, int side)
{
    for (int y = 0; y < side && side < SIDE; y++) {
        memcpy(tile[y][side], tile[y][0], sizeof tile[y][0]);
        memcpy(tile[y][SIDE - 1], tile[y][side - 1], sizeof tile[y][0]);
    }
    memcpy(tile[-1], tile[side - 1], sizeof *tile);
    memcpy(tile[side], tile[0], sizeof *tile);
}

static void add_smaller_sizes(Sheet sheet)
{
    for (int doublings = SURFACE_DOUBLINGS; doublings >= 0; doublings--) {
        surround(size_on(sheet, doublings), 1 << doublings);
        if (doublings > 0)
            halve(size_on(sheet, doublings), size_on(sheet, doublings - 1), 1 << doublings);
    }
}

static size_t upload(GLenum unit, Sheet sheet, int layer)
{
    glActiveTexture(unit);
    glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, layer, SIDE, SHEET_ROWS, 1, GL_RGBA,
                    GL_UNSIGNED_BYTE, sheet);
    return sizeof(Sheet);
}

static void paint_one(void *context, int index)
{
    Sitting *sitting = context;
    Easel *easel = sitting->easels[index];
    paint(easel, sitting->grain, (Surface)sitting->subjects[index], sitting->slopes);
    add_smaller_sizes(easel->colors);
    if (!sitting->slopes)
        return;
    find_slopes(easel);
    add_smaller_sizes(easel->slopes);
}

static void start_sitting(Surfaces *surfaces, unsigned wanted, bool slopes)
{
    if (!surfaces->grain)
        grain_fill(surfaces->grain = NEW(Grain, 1));
    Sitting *sitting = surfaces->sitting = NEW(Sitting, 1);
    sitting->grain = surfaces->grain;
    sitting->slopes = slopes;
    for (int surface = 0; surface < SURFACE_COUNT; surface++)
        if (wanted >> surface & 1) {
            sitting->easels[sitting->count] = NEW(Easel, 1);
            sitting->subjects[sitting->count++] = surface;
        }
}

/* The easels are too large to keep. */
void surfaces_drop_unused(Surfaces *surfaces)
{
    for (int i = 0; surfaces->sitting && i < surfaces->sitting->count; i++)
        free(surfaces->sitting->easels[i]);
    free(surfaces->sitting);
    surfaces->sitting = NULL;
}

static size_t end_sitting(Surfaces *surfaces)
{
    Sitting *sitting = surfaces->sitting;
    size_t bytes = 0;
    for (int i = 0; i < sitting->count; i++) {
        int surface = sitting->subjects[i];
        bytes += upload(GL_TEXTURE0, sitting->easels[i]->colors, surface);
        bytes += sitting->slopes ? upload(GL_TEXTURE2, sitting->easels[i]->slopes, surface) : 0;
        surfaces->colors_painted |= 1U << surface;
        surfaces->slopes_painted |= (unsigned)sitting->slopes << surface;
    }
    surfaces_drop_unused(surfaces);
    return bytes;
}

void surfaces_paint_ahead(Surfaces *surfaces, bool slopes)
{
    start_sitting(surfaces, ~0U, slopes);
    for (int i = 0; i < surfaces->sitting->count; i++)
        paint_one(surfaces->sitting, i);
}

void surfaces_close(Surfaces *surfaces)
{
    surfaces_drop_unused(surfaces);
    free(surfaces->grain);
    if (surfaces->colors) {
        glDeleteTextures(1, &surfaces->colors);
        glDeleteTextures(1, &surfaces->slopes);
        glDeleteSamplers(1, &surfaces->unfiltered);
    }
    *surfaces = (Surfaces){0};
}

static GLuint make_unfiltered(void)
{
    GLuint sampler;
    glGenSamplers(1, &sampler);
    glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glSamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return sampler;
}

static void bind(GLenum unit, GLuint *texture)
{
    glActiveTexture(unit);
    if (!*texture)
        *texture = make_layers();
    glBindTexture(GL_TEXTURE_2D_ARRAY, *texture);
}

size_t surfaces_bind(Surfaces *surfaces, unsigned wanted, bool slopes)
{
    if (!surfaces->unfiltered)
        surfaces->unfiltered = make_unfiltered();
    bind(GL_TEXTURE0, &surfaces->colors);
    if (slopes || (surfaces->sitting && surfaces->sitting->slopes))
        bind(GL_TEXTURE2, &surfaces->slopes);
    size_t bytes = surfaces->sitting ? end_sitting(surfaces) : 0;
    wanted &= ~(slopes ? surfaces->slopes_painted : surfaces->colors_painted);
    if (!wanted)
        return bytes;
    start_sitting(surfaces, wanted, slopes);
    threads_share(surfaces->sitting->count, paint_one, surfaces->sitting);
    return bytes + end_sitting(surfaces);
}
