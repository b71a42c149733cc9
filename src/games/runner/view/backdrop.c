/* Sky, sun and three ranges of hills. Each is painted only down to where the next one hides it,
 * because the software driver pays for every pixel. */
#include "games/runner/view/art.h"

enum { RIDGE_POINTS = 40 };

typedef struct Range {
    double depth; /* how fast it passes, as a share of the land */
    double height, swell, wavelength;
    double trees_apart, tree_size, haziness;
} Range;

static const Range far = {0.04, 4.7, 1.0, 7, 0, 0, 0};
static const Range middle = {0.12, 3.8, 0.6, 8.5, 2.3, 0.42, 0.55};
static const Range near = {0.3, 2.8, 0.45, 11, 3.4, 0.8, 0.35};
static const double shore = 2.15; /* the height at which the near range meets the lake */

/* A thing at `u` in a layer, on the page. Far layers also sink less as the view climbs. */
static Vec2 layer_point(const Page *page, double depth, double u, double y)
{
    return v2(u - page->left * depth,
              runner_tuning.view_height - y + page->bottom * (0.35 + depth * 1.5));
}

static double ridge(const Range *range, double u)
{
    double phase = TAU * u / range->wavelength;
    return range->height + range->swell * (0.6 * sin(phase) + 0.4 * sin(phase * 0.413 + 1.7));
}

static double lowest_on_page(const Page *page, const Range *range)
{
    return lesser(layer_point(page, range->depth, 0, range->height - range->swell).y + 0.05,
                  runner_tuning.view_height);
}

static void draw_trees(const Page *page, const Range *range, Color haze)
{
    double first = page->left * range->depth - 1.5, last = first + page->width + 3;
    for (int64_t i = (int64_t)floor(first / range->trees_apart);
         (double)i * range->trees_apart < last; i++) {
        int salt = (int)range->wavelength;
        if (art_chance(i, salt) < 0.3)
            continue;
        double u = ((double)i + 0.7 * art_chance(i, salt + 1)) * range->trees_apart;
        /* By where the player is as it comes into view, so that it never changes in view. */
        Scenery scenery = scenery_at(page->level, (u - page->width * 0.75) / range->depth);
        art_enter(page->canvas, layer_point(page, range->depth, u, ridge(range, u)), 0,
                  range->tree_size * (0.8 + 0.4 * art_chance(i, salt + 2)));
        draw_tree(page->canvas, scenery, art_chance(i, salt + 3), haze, range->haziness);
        canvas_pop(page->canvas);
    }
}

static void draw_range(const Page *page, const Range *range, Color color, double bottom)
{
    Vec2 points[RIDGE_POINTS];
    double step = page->width / (RIDGE_POINTS - 2);
    double first = floor(page->left * range->depth / step) * step;
    for (int i = 0; i < RIDGE_POINTS; i++) {
        double u = first + i * step;
        points[i] = layer_point(page, range->depth, u, ridge(range, u));
    }
    if (range->trees_apart > 0)
        draw_trees(page, range, color);
    art_hill(page->canvas, points, RIDGE_POINTS, bottom, color);
}

static void draw_peg(Canvas *canvas)
{
    Color wood = rgb(0xe9a35b);
    art_stick(canvas, v2(-0.04, 0.12), v2(-0.15, -0.5), 0.09, wood);
    art_stick(canvas, v2(0.04, 0.12), v2(0.15, -0.5), 0.09, wood);
    canvas_circle(canvas, v2(0, -0.16), 0.06, INK);
}

/* The sun smiles until the smell gets to it. Then it turns green and pegs its nose. */
static void draw_sun(const Page *page, bool night)
{
    Canvas *canvas = page->canvas;
    double ill = smoothstep(0.25, 0.6, page->stink);
    Color color = color_mix(night ? rgb(0xfff6cf) : rgb(0xffdc45), rgb(0xb4dc55), (float)ill);
    art_enter(canvas, v2(page->width * 0.72, 1.75 + page->bottom * 0.1),
              0.1 * sin(page->time * (ill > 0.5 ? 9 : 0.8)), 1);
    for (int i = 0; i < 12 && !night; i++) {
        Vec2 ray = {cos(TAU * i / 12 + page->time / 6), sin(TAU * i / 12 + page->time / 6)};
        Vec2 root = v2_scale(ray, 0.92), side = {-0.17 * ray.y, 0.17 * ray.x};
        canvas_triangle(canvas, v2_add(root, side), v2_sub(root, side),
                        v2_scale(ray, 1.34 - 0.2 * ill), color);
    }
    canvas_circle(canvas, v2(0, 0), 0.86, color_mix(color, rgb(0xe08a1e), 0.55F));
    canvas_circle(canvas, v2(0, 0), 0.81, color);
    for (int side = -1; side <= 1; side += 2) {
        canvas_circle(canvas, v2(side * 0.5, 0.2), 0.13 + 0.1 * ill,
                      color_mix(color, ill > 0.5 ? rgb(0x4f9c34) : CHERRY, 0.35F));
        if (ill > 0.5)
            art_eye(canvas, v2(side * 0.33, -0.2), 0.17, v2(-side * 0.9, 0.2), 0.4);
        else
            canvas_arc(canvas, v2(side * 0.3, -0.08), 0.13, PI + 0.3, TAU - 0.3, 0.06, INK);
    }
    if (ill > 0.5) {
        art_stick(canvas, v2(0.05, 0.47), v2(0.08, 0.62), 0.15, rgb(0xff7f96));
        canvas_curve(canvas, v2(-0.24, 0.48), v2(0, 0.3), v2(0.24, 0.48), 0.07, INK);
        draw_peg(canvas);
    } else {
        canvas_arc(canvas, v2(0, 0.12), 0.28, 0.45, PI - 0.45, 0.06, INK);
    }
    canvas_pop(canvas);
}

static void draw_stars(const Page *page, double strength)
{
    for (int i = 0; i < 36; i++) {
        Vec2 at = {art_chance(i, 20) * page->width, art_chance(i, 21) * (4 + page->bottom * 0.4)};
        double size = (0.07 + 0.07 * art_chance(i, 22)) * (1 + 0.3 * sin(page->time * 2 + i));
        Vec2 points[] = {{at.x - size * 0.6, at.y},
                         {at.x, at.y - size},
                         {at.x + size * 0.6, at.y},
                         {at.x, at.y + size}};
        canvas_polygon(page->canvas, points, 4, color_fade(rgb(0xfff6b8), (float)strength));
    }
}

static void draw_clouds(const Page *page)
{
    const double depth = 0.08, apart = 4.2;
    double drift = page->time * 0.12, first = page->left * depth + drift - 2;
    for (int64_t i = (int64_t)floor(first / apart); (double)i * apart < first + page->width + 4;
         i++) {
        Vec2 at = layer_point(page, depth, ((double)i + 0.6 * art_chance(i, 30)) * apart - drift,
                              i % 2 ? 5.7 + art_chance(i, 31) : 7.3 + 2.8 * art_chance(i, 31));
        art_enter(page->canvas, at, 0, 0.6 + 0.5 * art_chance(i, 32));
        canvas_round_rect(page->canvas, rect(-1.3, -0.25, 2.6, 0.6), 0.3, page->palette.cloud);
        canvas_circle(page->canvas, v2(-0.42, -0.25), 0.48, page->palette.cloud);
        canvas_circle(page->canvas, v2(0.3, -0.32), 0.62, page->palette.cloud);
        canvas_pop(page->canvas);
    }
}

static void draw_bird(Canvas *canvas, Color feathers, double flap, bool fainted)
{
    ART_SHAPE(canvas, feathers, {-0.2, 0}, {-0.55, -0.18}, {-0.5, 0.12});
    ART_SHAPE(canvas, GOLD, {0.25, -0.08}, {0.5, 0.02}, {0.25, 0.1});
    art_oval(canvas, v2(0, 0), 0.3, 0.24, fainted ? GAS : feathers);
    art_oval(canvas, v2(-0.08, -0.16 * flap), 0.13, 0.04 + 0.14 * fabs(flap), PAPER);
    art_eye(canvas, v2(0.15, -0.08), fainted ? 0.13 : 0.07, v2(0.5, fainted ? -1 : 0),
            fainted ? 0.3 : 0.6);
}

/* Birds fly along with the player, and keel over when they come downwind. */
static void draw_birds(const Page *page)
{
    const double depth = 0.4, apart = 9;
    double first = page->left * depth - 2;
    for (int64_t i = (int64_t)floor(first / apart); (double)i * apart < first + page->width + 3;
         i++) {
        Vec2 at = layer_point(page, depth, ((double)i + 0.6 * art_chance(i, 50)) * apart,
                              (i % 2 ? 6.2 : 9.5) + 2 * art_chance(i, 51));
        double downwind = greater(0, page->player.x - page->left + 1.5 - at.x);
        double faint = downwind * smoothstep(0.15, 0.4, page->stink);
        at.y += 0.18 * faint * faint + 0.1 * sin(page->time * 3 + (double)(i % 7));
        art_enter(page->canvas, at, PI * smoothstep(0, 1, faint), 0.62);
        draw_bird(page->canvas, rgb(i % 3 ? 0x7fc8ff : 0xd9b8ff),
                  faint > 0.3 ? 0 : sin(page->time * 13), faint > 0.3);
        canvas_pop(page->canvas);
    }
}

/* It lies behind the islands, so that a gap between them shows water and never more land. */
static void draw_lake(const Page *page)
{
    const double depth = 0.6;
    const Palette *palette = &page->palette;
    double top = layer_point(page, near.depth, 0, shore).y;
    double bottom = page_point(page, 0, runner_tuning.water - 0.15).y;
    Color foam = color_mix(palette->water, PAPER, 0.75F);
    canvas_rect_shaded(page->canvas, rect(0, top, page->width, bottom - top),
                       color_mix(palette->water, PAPER, 0.45F),
                       color_mix(palette->water, PAPER, 0.15F));
    canvas_rect(page->canvas, rect(0, top, page->width, 0.05), foam);
    for (int64_t i = (int64_t)floor(page->left * depth) - 1;
         (double)i < page->left * depth + page->width; i++) {
        Vec2 at = {(double)i - page->left * depth, top + 0.25 + 0.85 * art_chance(i, 40)};
        canvas_rect(page->canvas, rect(at.x, at.y, 0.3 + 0.4 * art_chance(i, 41), 0.04), foam);
    }
}

void draw_backdrop(const Page *page)
{
    const Palette *palette = &page->palette;
    double darkness = 1 - smoothstep(0.35, 0.7, palette->sky.b);
    bool night = palette->sky.r + palette->sky.g + palette->sky.b < 1.2;
    canvas_rect_shaded(page->canvas, rect(0, 0, page->width, lowest_on_page(page, &far)),
                       palette->sky, palette->horizon);
    if (night)
        draw_stars(page, darkness);
    draw_clouds(page);
    draw_sun(page, night);
    draw_range(page, &far, palette->far, lowest_on_page(page, &middle));
    draw_range(page, &middle, palette->middle, lowest_on_page(page, &near));
    draw_birds(page);
    draw_range(page, &near, palette->near, layer_point(page, near.depth, 0, shore).y + 0.05);
    draw_lake(page);
}
