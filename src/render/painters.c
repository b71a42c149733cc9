/* One function for each surface, from a texel's place to its look. x runs right and y runs up, and
 * every pattern repeats after SURFACE_SIDE. */
#include "render/surfaces.h"

enum { SIDE = SURFACE_SIDE, WRAP = SIDE - 1 };

/* From -0.5 to 0.5, and unrelated from one place to the next. */
static float speck(int x, int y)
{
    uint32_t bits = (uint32_t)x * 0x9e3779b1U + (uint32_t)y * 0x85ebca77U + 0x1234567U;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
    bits = (bits ^ bits >> 13) * 0x297a2d39U;
    return (float)(bits >> 8) * 0x1p-24F - 0.5F;
}

static float mix(float from, float to, float share)
{
    return from + (to - from) * share;
}

/* 0 at `from`, 1 at `to`, and level beyond both. */
static float ramp(float from, float to, float value)
{
    float share = (value - from) / (to - from);
    return share < 0 ? 0 : share > 1 ? 1 : share;
}

static void add_octave(Grain *grain, int cells, float weight)
{
    int span = SIDE / cells;
    float eased[SIDE];
    for (int i = 0; i < span; i++)
        eased[i] = (float)smoothstep(0, span, i);
    for (int y = 0; y < SIDE; y++) {
        int row = y / span + cells, next_row = (y / span + 1) % cells + cells;
        for (int cell = 0; cell < cells; cell++) {
            int next = (cell + 1) % cells;
            float left = mix(speck(cell, row), speck(cell, next_row), eased[y % span]);
            float right = mix(speck(next, row), speck(next, next_row), eased[y % span]);
            for (int i = 0; i < span; i++)
                grain->clouds[y][cell * span + i] += weight * mix(left, right, eased[i]);
        }
    }
}

void grain_fill(Grain *grain)
{
    float weight = 0.6F;
    for (int cells = 4; cells <= 64; cells *= 2, weight *= 0.62F)
        add_octave(grain, cells, weight);
}

/* Smooth, and mostly within 0.4 of zero. */
static float cloud(const Grain *grain, int x, int y)
{
    return grain->clouds[y & WRAP][x & WRAP];
}

/* Texels to the nearest joint between cells of some width, a power of two. */
static float to_joint(int place, int width)
{
    int within = place & (width - 1);
    return (float)lesser_int(within, width - 1 - within);
}

static float to_joints(int x, int y, int width, int height)
{
    float across = to_joint(x, width), up = to_joint(y, height);
    return across < up ? across : up;
}

/* A dome, 1 at the middle of a rivet that stands this far from its cell's joints. */
static float rivet(float across, float up, float inset)
{
    return ramp(7, 0, (across - inset) * (across - inset) + (up - inset) * (up - inset));
}

static Texel plain(const Grain *grain, int x, int y)
{
    return (Texel){.color = color_shade(rgb(0xffffff), 0.96F + 0.06F * cloud(grain, x, y)),
                   .gloss = 0.45F};
}

static Texel clouds(const Grain *grain, int x, int y)
{
    return (Texel){.color = {0.5F + cloud(grain, x, y), 0.5F + cloud(grain, x + 3, y + 5), 0, 1}};
}

static Texel concrete(const Grain *grain, int x, int y)
{
    float joint = ramp(0, 1.6F, to_joints(x, y, 128, 128));
    float tie = rivet(to_joint(x, 128), to_joint(y, 128), 16);
    float stain = cloud(grain, x + x / 128 * 50, y + y / 128 * 90);
    float pit = ramp(0.485F, 0.5F, speck(x, y));
    float light = 1 + 0.2F * stain + 0.1F * cloud(grain, x * 4, y * 4) + 0.07F * speck(y, x) +
                  0.07F * speck(x / 128, y / 128) - 0.2F * pit - 0.35F * tie;
    light *= mix(0.62F, 1, joint) * mix(0.93F, 1, ramp(0, 14, to_joints(x, y, 128, 128)));
    return (Texel){color_shade(rgb(0x8e8c8a), light),
                   joint - tie - 0.4F * pit + 0.8F * cloud(grain, x * 4, y * 4),
                   0.12F + 0.4F * ramp(-0.1F, -0.3F, stain), 0};
}

static Texel metal(const Grain *grain, int x, int y)
{
    float edge = to_joints(x, y, 128, 128), seam = ramp(0, 2, edge);
    int dx = (x & 15) - 8, dy = ((x ^ y) & 16 ? 1 : -1) * ((y & 15) - 8);
    float tread = ramp(1, 0.4F, (float)((dx + dy) * (dx + dy) + 14 * (dx - dy) * (dx - dy)) / 110);
    tread *= ramp(14, 17, edge);
    float bolt = rivet(to_joint(x, 128), to_joint(y, 128), 7), frame = ramp(14, 12, edge);
    float light = 0.92F + 0.22F * cloud(grain, x, y) + 0.06F * cloud(grain, x, y * 16) +
                  0.26F * tread - 0.24F * frame + 0.6F * bolt;
    return (Texel){color_shade(rgb(0x8b99a8), light * mix(0.45F, 1, seam)),
                   seam + tread + frame + 2 * bolt, 0.9F, 0};
}

static Texel wood(const Grain *grain, int x, int y)
{
    int plank = y / 32, along = x + plank * 83;
    float gap = ramp(0, 2, to_joints(along, y, 256, 32));
    float fibre = cloud(grain, along, y * 12 + plank * 40);
    float nail = rivet(to_joint(along, 256), to_joint(y, 32), 8);
    Color color = color_mix(rgb(0xa47c50), rgb(0x80684e), 0.5F + speck(plank, 3));
    float light = 1 + 0.42F * fibre + 0.16F * speck(plank, 9) + 0.05F * speck(x / 6, y);
    return (Texel){color_shade(color, light * mix(0.35F, 1, gap) * (1 - 0.6F * nail)),
                   1.5F * gap + 0.9F * fibre, 0.2F, 0};
}

static Texel brick(const Grain *grain, int x, int y)
{
    int course = y / 16, along = (x + course % 2 * 16) & WRAP;
    float chips = cloud(grain, x * 8, y * 8);
    float face = ramp(0.2F, 1.4F, to_joints(along, y, 32, 16) + chips);
    Color fired = color_mix(rgb(0x96543e), rgb(0x74423a), 0.5F + speck(along / 32, course));
    fired = color_shade(fired, 1 + 0.24F * speck(course, along / 32 + 40) + 0.2F * chips);
    Color color = color_mix(rgb(0x75675e), fired, face);
    return (Texel){color_shade(color, 1 + 0.3F * cloud(grain, x * 2, y) + 0.08F * speck(x, y)),
                   1.3F * face + 0.8F * chips, 0.1F, 0};
}

static Texel rust(const Grain *grain, int x, int y)
{
    float seam = ramp(0, 1.6F, to_joints(x, y, 128, 128)), fine = cloud(grain, x * 5, y * 5);
    float bolt = rivet(to_joint(x, 128), to_joint(y, 16) - 1, 6) +
                 rivet(to_joint(y, 128), to_joint(x, 16) - 1, 6);
    float eaten = ramp(-0.1F, 0.14F,
                       cloud(grain, x * 2 + 70, y + x / 128 * 77) + 0.4F * fine +
                           0.2F * ramp(20, 0, to_joints(x, y, 128, 128)));
    Color scale = color_mix(rgb(0x6c4432), rgb(0x9a6240), 0.5F + fine + 0.3F * speck(x, y));
    Color color = color_mix(rgb(0x6c6a66), scale, eaten);
    return (Texel){color_shade(color, mix(0.5F, 1, seam) + 0.3F * bolt),
                   seam + 1.6F * bolt + eaten * (fine - 0.2F), mix(0.6F, 0.1F, eaten), 0};
}

static Texel panel(const Grain *grain, int x, int y)
{
    float edge = to_joints(x, y, 128, 128), seam = ramp(0, 1.8F, edge);
    float screw = rivet(to_joint(x, 128), to_joint(y, 128), 9);
    float light = 0.97F + 0.05F * speck(x / 128, y / 128 + 7) + 0.04F * cloud(grain, x, y) +
                  0.03F * (float)(y & 127) / 128 - 0.3F * screw;
    return (Texel){color_shade(rgb(0xd2d8de), light * mix(0.55F, 1, seam)),
                   ramp(0, 3, edge) * 2 - screw, 0.4F, 0};
}

static Texel grate(const Grain *grain, int x, int y)
{
    float bar = ramp(3, 1, to_joints(x, y, 16, 32)), frame = ramp(7, 5, to_joints(x, y, 128, 128));
    float solid = bar > frame ? bar : frame;
    Color steel = color_mix(rgb(0x8a8c8c), rgb(0x8a6446), ramp(0, 0.3F, cloud(grain, x, y)));
    return (Texel){color_mix(rgb(0x26262b), color_shade(steel, 1 + 0.1F * speck(x, y)), solid),
                   1.5F * solid, 0.6F * solid, 0};
}

static Texel ribbed(const Grain *grain, int x, int y)
{
    float rib = ramp(1.5F, 5.5F, to_joint(x, 16)), lap = ramp(0, 2, to_joint(y, 256));
    float streak = ramp(0.05F, 0.4F, cloud(grain, x * 3, y));
    Color color = color_mix(rgb(0xc4c8c8), rgb(0x96664a), 0.4F * streak);
    float light = mix(0.8F, 1, rib) * mix(0.6F, 1, lap) + 0.12F * cloud(grain, x, y);
    return (Texel){color_shade(color, light), 2.5F * rib + lap, 0.45F - 0.35F * streak, 0};
}

static Texel worn(const Grain *grain, int x, int y, Color coat)
{
    float chip =
        ramp(0.38F, 0.47F, cloud(grain, x * 2 + 30, y * 2) + 0.5F * cloud(grain, x * 7, y * 7));
    Color color = color_mix(coat, rgb(0x7a5642), 0.42F * chip);
    return (Texel){color_shade(color, 0.96F + 0.2F * cloud(grain, x, y + 90) + 0.04F * speck(x, y)),
                   -0.4F * chip, mix(0.6F, 0.1F, chip), 0};
}

static Texel paint(const Grain *grain, int x, int y)
{
    return worn(grain, x, y, rgb(0xe0e0e0));
}

static Texel hazard(const Grain *grain, int x, int y)
{
    return worn(grain, x, y,
                color_mix(rgb(0xf2bc2a), rgb(0x2a2828), ramp(15, 17, to_joint(x + y, 64))));
}

static Texel facade(const Grain *grain, int x, int y)
{
    int storey = y & 63;
    float pier = ramp(6, 4, to_joint(x, 64)), band = ramp(4, 2, to_joint(y, 64));
    float light = 0.9F + 0.3F * cloud(grain, x * 3, y) + 0.1F * speck(x / 4, y / 2) + 0.16F * pier -
                  0.2F * band * (1 - pier);
    if (to_joint(x, 64) < 15 || storey < 18 || storey > 51) {
        bool sill = to_joint(x, 64) > 12 && (storey / 2 == 8 || storey / 2 == 26);
        return (Texel){color_shade(rgb(0xc0b8b4), sill ? 1.2F : light), 2 * pier + band, 0.1F, 0};
    }
    if ((x & 63) % 8 == 7 || storey % 11 == 7)
        return (Texel){rgb(0x38343a), -1, 0.2F, 0};
    float pane = speck((x & WRAP) / 8, (y + 4) / 11), lit = speck(x / 64 + 3, y / 64 + 11);
    if (lit > 0.16F)
        return (Texel){color_shade(rgb(0xffc670), 0.62F + 0.7F * lit + 0.2F * pane), -2, 0.5F, 1};
    return (Texel){color_shade(rgb(0x4c5870), 1 + 0.5F * pane), -2, 1, 0};
}

/* Tall bays between piers, with one storey of windows in every tile, for seeing from afar. */
static Texel works(const Grain *grain, int x, int y)
{
    float pier = ramp(5, 3, to_joint(x, 64)), beam = ramp(4, 2, to_joint(y, 128));
    float soot = cloud(grain, x * 5, y) + 0.5F * cloud(grain, x, y);
    float light = (0.84F + 0.36F * soot + (x & 2 ? 0.04F : 0) + 0.14F * pier) * (1 - 0.3F * beam);
    bool tall = y > 160 && y < 232 && to_joint(x, 32) > 7 && to_joint(x, 64) > 6;
    bool slit = y > 76 && y < 92 && to_joint(x, 64) > 9 && x / 64 % 2;
    if (!tall && !slit)
        return (Texel){color_shade(rgb(0xc0b8b4), light * (y > 150 && y < 156 ? 1.2F : 1)), pier,
                       0.1F, 0};
    float bars = x % 8 == 7 || y % 12 == 4 ? 0.55F : 1, lit = speck(x / 64 + 1, y / 128 + 5);
    if (lit > 0.05F)
        return (Texel){
            color_shade(rgb(0xffb860), bars * (0.8F + 0.3F * speck(x / 8, (y + 8) / 12))), -1, 0.5F,
            1};
    return (Texel){color_shade(rgb(0x4c5468), bars), -1, 1, 0};
}

static Texel glazing(const Grain *grain, int x, int y)
{
    float glass = ramp(2, 4, to_joints(x, y, 64, 64));
    float light = 0.86F + 0.3F * speck(x / 64, y / 64) + 0.2F * cloud(grain, x, y);
    return (Texel){color_mix(rgb(0x2c2a2c), color_shade(rgb(0xffffff), light), glass), -2 * glass,
                   0.8F, glass};
}

static Texel molten(const Grain *grain, int x, int y)
{
    float swirl = cloud(grain, x, y) + 0.4F * cloud(grain, y * 2, x * 2),
          vein = fabsf(swirl + 0.15F * cloud(grain, x * 5, y * 5));
    Color heat = color_mix(rgb(0xffe070), rgb(0xff5a10), ramp(0, 0.06F, vein));
    float crust = ramp(0.06F, 0.34F, vein);
    return (Texel){color_mix(heat, rgb(0x7c1408), crust), 2 * crust, 0, 1};
}

static Texel chequer(const Grain *grain, int x, int y)
{
    Color color = (x ^ y) & 64 ? rgb(0xffffff) : rgb(0x182022);
    return (Texel){color_shade(color, 0.96F + 0.1F * cloud(grain, x, y)), 0, 0.5F, 0.6F};
}

/* Dark plates between lit seams, and a lit rim, so that it stands out against any ground. */
static Texel cube(const Grain *grain, int x, int y)
{
    float across = 127.5F - to_joint(x, SIDE), up = 127.5F - to_joint(y, SIDE);
    float square = across > up ? across : up, cross = across < up ? across : up;
    float ring = fabsf(square - 50), seam = square > 50 && cross < ring ? cross : ring;
    seam = 125 - square < seam ? fabsf(125 - square) : seam;
    float core = ramp(23, 20, square), lit = ramp(10, 7, seam) + core,
          spill = 0.35F * ramp(24, 8, seam);
    float bolt = ramp(50, 15, (across - 88) * (across - 88) + (up - 88) * (up - 88));
    Color plate = color_shade(rgb(0x69748a), 1 + 0.14F * cloud(grain, x, y * 8) + 0.5F * bolt);
    Color light = color_mix(rgb(0x28b0ff), rgb(0xe8fcff), ramp(7, 2, seam) + core);
    return (Texel){color_mix(color_mix(plate, rgb(0x1878ff), spill), light, lit),
                   bolt - 3 * ramp(13, 8, seam), 0.6F, lit > spill ? lit : spill};
}

const SurfaceKind *surface_kind(Surface surface)
{
    static const SurfaceKind kinds[SURFACE_COUNT] = {
        [SURFACE_PLAIN] = {plain, 2, 0, false},      [SURFACE_CONCRETE] = {concrete, 5, 2, false},
        [SURFACE_METAL] = {metal, 3, 2, false},      [SURFACE_WOOD] = {wood, 3, 8, false},
        [SURFACE_BRICK] = {brick, 4, 16, false},     [SURFACE_RUST] = {rust, 4, 2, false},
        [SURFACE_PANEL] = {panel, 4, 2, false},      [SURFACE_GRATE] = {grate, 3, 2, false},
        [SURFACE_RIBBED] = {ribbed, 5, 0, false},    [SURFACE_PAINT] = {paint, 4, 0, false},
        [SURFACE_HAZARD] = {hazard, 3, 0, false},    [SURFACE_FACADE] = {facade, 18, 4, true},
        [SURFACE_GLAZING] = {glazing, 3, 4, true},   [SURFACE_MOLTEN] = {molten, 13, 0, true},
        [SURFACE_CHEQUER] = {chequer, 1.6, 4, true}, [SURFACE_CUBE] = {cube, 1, 1, true},
        [SURFACE_WORKS] = {works, 26, 4, true},      [SURFACE_CLOUDS] = {clouds, 1, 0, false},
    };
    return &kinds[surface];
}
