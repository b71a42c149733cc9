#include "render/surfaces.h"

#include "base/memory.h"
#include "base/thread.h"
#include "render/geometry.h"

#include <string.h>

enum { SIDE = SURFACE_SIDE, PAINTERS = 4 };

typedef uint8_t Sheet[SHEET_ROWS][SIDE][4];

typedef struct Easel {
    uint8_t colors[SIDE * SIDE][4], slopes[SIDE * SIDE][4];
    Sheet sheets[2];
    float heights[SIDE][SIDE];
} Easel;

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

Surfaces surfaces_open(void)
{
    Surfaces surfaces = {.easels = NEW(Easel, PAINTERS)};
    glGenSamplers(1, &surfaces.unfiltered);
    glSamplerParameteri(surfaces.unfiltered, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glSamplerParameteri(surfaces.unfiltered, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glSamplerParameteri(surfaces.unfiltered, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return surfaces;
}

void surfaces_close(Surfaces *surfaces)
{
    glDeleteTextures(1, &surfaces->colors);
    glDeleteTextures(1, &surfaces->slopes);
    glDeleteSamplers(1, &surfaces->unfiltered);
    free(surfaces->grain);
    free(surfaces->easels);
}

static void paint(Easel *easel, const Grain *grain, Surface surface)
{
    const SurfaceKind *kind = surface_kind(surface);
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++) {
            Texel texel = kind->paint(grain, x, y);
            uint8_t *color = easel->colors[y * SIDE + x];
            color[0] = to_byte(texel.color.r);
            color[1] = to_byte(texel.color.g);
            color[2] = to_byte(texel.color.b);
            color[3] = to_byte(texel.glow);
            easel->slopes[y * SIDE + x][2] = to_byte(texel.gloss);
            easel->heights[y][x] = texel.height;
        }
}

static void find_slopes(Easel *easel)
{
    enum { WRAP = SIDE - 1 };
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++) {
            float across = easel->heights[y][(x - 1) & WRAP] - easel->heights[y][(x + 1) & WRAP];
            float up = easel->heights[(y - 1) & WRAP][x] - easel->heights[(y + 1) & WRAP][x];
            easel->slopes[y * SIDE + x][0] = to_byte(0.5F + across / 4);
            easel->slopes[y * SIDE + x][1] = to_byte(0.5F + up / 4);
        }
}

/* In place. */
static void halve(uint8_t (*texels)[4], int side)
{
    for (int y = 0; y < side / 2; y++)
        for (int x = 0; x < side / 2; x++) {
            int from = 2 * (y * side + x);
            for (int c = 0; c < 4; c++) {
                int sum = texels[from][c] + texels[from + 1][c] + texels[from + side][c] +
                          texels[from + side + 1][c];
                texels[y * side / 2 + x][c] = (uint8_t)((sum + 2) / 4);
            }
        }
}

/* Each size is repeated across the sheet, and for one row above and below its own. */
static void lay_out(uint8_t (*texels)[4], Sheet sheet)
{
    for (int doublings = SURFACE_DOUBLINGS; doublings >= 0; doublings--) {
        int side = 1 << doublings;
        for (int y = -1; y <= side; y++)
            for (int x = 0; x < SIDE; x += side)
                memcpy(sheet[side + 2 * doublings + y][x], texels[(y + side) % side * side],
                       (size_t)side * sizeof *texels);
        halve(texels, side);
    }
}

static size_t upload(GLenum unit, Sheet sheet, int layer)
{
    glActiveTexture(unit);
    glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, layer, SIDE, SHEET_ROWS, 1, GL_RGBA,
                    GL_UNSIGNED_BYTE, sheet);
    return sizeof(Sheet);
}

/* A surface for each painter. */
typedef struct Sitting {
    const Surfaces *surfaces;
    int subjects[PAINTERS];
    bool slopes;
} Sitting;

static void paint_one(void *context, int painter)
{
    const Sitting *sitting = context;
    Easel *easel = &sitting->surfaces->easels[painter];
    paint(easel, sitting->surfaces->grain, (Surface)sitting->subjects[painter]);
    lay_out(easel->colors, easel->sheets[0]);
    if (!sitting->slopes)
        return;
    find_slopes(easel);
    lay_out(easel->slopes, easel->sheets[1]);
}

static size_t paint_and_upload(Surfaces *surfaces, unsigned missing, bool slopes)
{
    if (!surfaces->grain)
        surfaces->grain = grain_make();
    Sitting sitting = {.surfaces = surfaces, .slopes = slopes};
    size_t bytes = 0;
    for (int surface = 0; missing >> surface;) {
        int count = 0;
        for (; missing >> surface && count < PAINTERS; surface++)
            if (missing >> surface & 1)
                sitting.subjects[count++] = surface;
        threads_run(count, paint_one, &sitting);
        for (int i = 0; i < count; i++) {
            Sheet *sheets = surfaces->easels[i].sheets;
            bytes += upload(GL_TEXTURE0, sheets[0], sitting.subjects[i]);
            bytes += slopes ? upload(GL_TEXTURE2, sheets[1], sitting.subjects[i]) : 0;
        }
    }
    return bytes;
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
    bind(GL_TEXTURE0, &surfaces->colors);
    if (slopes)
        bind(GL_TEXTURE2, &surfaces->slopes);

    unsigned missing = wanted & ~(slopes ? surfaces->slopes_painted : surfaces->colors_painted);
    size_t bytes = missing ? paint_and_upload(surfaces, missing, slopes) : 0;
    surfaces->colors_painted |= missing;
    surfaces->slopes_painted |= slopes ? missing : 0;
    return bytes;
}
