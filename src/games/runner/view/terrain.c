/* The islands, what grows and stands on them, and the water between. */
#include "games/runner/view/art.h"

enum { MOST_EDGE_POINTS = 128 };
static const double edge_step = 0.6; /* metres */

static Vec2 surface(const Page *page, double x, double down)
{
    return page_point(page, x, land_height(page->level, page->state, x) - down);
}

/* Points keep their places in the world, so that the outline does not crawl. */
static int trace_surface(const Page *page, double left, double right, double down, Vec2 *points)
{
    int count = 0;
    points[count++] = surface(page, left, down);
    for (int64_t i = (int64_t)floor(left / edge_step + 1.3);
         (double)i * edge_step < right - 0.1 && count < MOST_EDGE_POINTS - 1; i++)
        points[count++] = surface(page, (double)i * edge_step, down);
    points[count++] = surface(page, right, down);
    return count;
}

/* Flowers faint as the smell passes. */
static void draw_flower(const Page *page, double x, int64_t place)
{
    static const unsigned petals[] = {0xffffff, 0xff7aa8, 0xb48cff, 0xff9f43};
    Canvas *canvas = page->canvas;
    double wilt = smoothstep(0.1, 0.4, page->stink) * smoothstep(2, 0, x - page->player.x);
    double tall = 0.38 + 0.25 * art_chance(place, 3);
    Vec2 head = v2_lerp(v2(0.05 * sin(page->time * 2 + x), -tall), v2(-0.36, -0.16), wilt);
    Color color = rgb(petals[(int)(art_chance(place, 4) * COUNT_OF(petals))]);
    color = color_mix(color, rgb(0x9aa05a), (float)wilt * 0.7F);
    art_enter(canvas, surface(page, x, 0.05), 0, 1);
    canvas_curve(canvas, v2(0, 0), v2(0, -tall * (0.6 + 0.7 * wilt)), head, 0.05, rgb(0x2f7d45));
    for (int i = 0; i < 5; i++)
        canvas_circle(canvas, v2_add_scaled(head, v2(cos(TAU * i / 5), sin(TAU * i / 5)), 0.1),
                      0.075, color);
    canvas_circle(canvas, head, 0.06, GOLD);
    canvas_pop(canvas);
}

static void draw_worm(const Page *page, Vec2 at)
{
    Canvas *canvas = page->canvas;
    canvas_ellipse(canvas, at, v2(0.22, 0.15), color_mix(page->palette.soil, INK, 0.6F));
    Vec2 head = v2_add(at, v2(-0.08 + 0.05 * sin(page->time * 4), -0.2));
    art_stick(canvas, v2_add(at, v2(0, 0.02)), head, 0.16, rgb(0xffa8b8));
    art_eye(canvas, v2_add(head, v2(-0.06, -0.03)), 0.05, v2(-1, -0.5), 0.55);
    art_eye(canvas, v2_add(head, v2(0.08, -0.03)), 0.05, v2(-1, -0.5), 0.55);
}

static void draw_pebble(Canvas *canvas, Vec2 at, Vec2 radii, Color color)
{
    Vec2 corners[7];
    for (int i = 0; i < COUNT_OF(corners); i++)
        corners[i] = v2(at.x + radii.x * sin(TAU * i / 7), at.y + radii.y * cos(TAU * i / 7));
    canvas_polygon(canvas, corners, COUNT_OF(corners), color);
}

static void draw_pebbles(const Page *page, double left, double right)
{
    for (int64_t place = (int64_t)ceil(left + 0.3); (double)place < right - 0.9; place++) {
        double x = (double)place + 0.6 * art_chance(place, 5), size = art_chance(place, 6);
        Vec2 at = surface(page, x, 0.8 + 0.5 * art_chance(place, 7));
        if (size > 0.95)
            draw_worm(page, at);
        else
            draw_pebble(page->canvas, at, v2(0.08 + 0.14 * size, 0.06 + 0.08 * size),
                        color_mix(page->palette.soil, place % 2 ? PAPER : INK, 0.18F));
    }
}

/* A strip that hangs from a line, with no smoothing: its edges are covered later. */
static void draw_band(Canvas *canvas, const Vec2 *points, int count, double depth, Color color)
{
    for (int i = 0; i + 1 < count; i++) {
        Vec2 a = points[i], b = points[i + 1], c = {b.x, b.y + depth}, d = {a.x, a.y + depth};
        CanvasVertex quad[] = {{a, color}, {b, color}, {c, color},
                               {a, color}, {c, color}, {d, color}};
        canvas_triangles(canvas, quad, COUNT_OF(quad));
    }
}

/* A thick round-ended blanket, with a scalloped hem. */
static void draw_turf(const Page *page, double left, double right)
{
    const double thickness = 0.38, scallop = 0.8;
    Canvas *canvas = page->canvas;
    Color grass = page->palette.grass;
    for (int64_t i = (int64_t)ceil((left + 0.4) / scallop); (double)i * scallop < right - 0.4;
         i++) {
        Vec2 hem[9];
        for (int j = 0; j < COUNT_OF(hem); j++)
            hem[j] = surface(page, (double)i * scallop + 0.46 * cos(PI * j / 8),
                             0.3 + 0.29 * sin(PI * j / 8));
        canvas_polygon(canvas, hem, COUNT_OF(hem), grass);
    }
    art_dot(canvas, surface(page, left, thickness / 2), thickness / 2, grass);
    art_dot(canvas, surface(page, right, thickness / 2), thickness / 2, grass);

    Vec2 points[MOST_EDGE_POINTS];
    int count = trace_surface(page, left, right, -INK_WIDTH / 2, points);
    draw_band(canvas, points, count, thickness + INK_WIDTH / 2, grass);
    draw_band(canvas, points, count, 0.14, color_mix(grass, PAPER, 0.35F));
    canvas_polyline(canvas, points, count, INK_WIDTH, INK);
}

static void draw_island(const Page *page, const Island *island)
{
    double left = greater(island->left, page->left - 1.5);
    double right = lesser(island->right, page->left + page->width + 1.5);
    if (right - left < 0.2)
        return;
    for (int64_t place = (int64_t)ceil(left); (double)place < right - 0.8; place++)
        if (art_chance(place, 1) < 0.3)
            draw_flower(page, (double)place + 0.6 * art_chance(place, 2), place);

    Vec2 points[MOST_EDGE_POINTS];
    int count = trace_surface(page, left, right, 0.33, points);
    double foot = page_point(page, 0, runner_tuning.water - 0.15).y;
    art_hill(page->canvas, points, count, foot, page->palette.soil);
    canvas_line(page->canvas, points[0], v2(points[0].x, foot), INK_WIDTH, INK);
    canvas_line(page->canvas, points[count - 1], v2(points[count - 1].x, foot), INK_WIDTH, INK);
    draw_pebbles(page, left, right);
    draw_turf(page, left, right);
}

void draw_land(const Page *page)
{

    for (int i = 0; i < page->state->island_count; i++)
        draw_island(page, &page->state->islands[i]);
}

void draw_water(const Page *page)
{
    const double step = 0.25;
    Canvas *canvas = page->canvas;
    if (page->bottom > runner_tuning.water + 0.2)
        return;
    Vec2 points[MOST_EDGE_POINTS];
    int count = lesser_int((int)(page->width / step) + 3, MOST_EDGE_POINTS);
    for (int i = 0; i < count; i++) {
        double x = (floor(page->left / step) + i) * step;
        points[i] = page_point(page, x, runner_tuning.water + 0.07 * sin(x * 2.6 + page->time * 3));
    }
    art_hill(canvas, points, count, runner_tuning.view_height + 0.3, page->palette.water);
    canvas_polyline(canvas, points, count, 0.08, color_mix(page->palette.water, PAPER, 0.8F));
    for (int64_t i = (int64_t)floor(page->left / 2) - 1; (double)i * 2 < page->left + page->width;
         i++) {
        Vec2 at =
            page_point(page, ((double)i + art_chance(i, 8)) * 2, 0.15 + 0.25 * art_chance(i, 9));
        canvas_line(canvas, at, v2(at.x + 0.5, at.y), 0.06,
                    color_mix(page->palette.water, PAPER, 0.3F));
    }
}

/* On a pole that stands in the water, so that it needs no land. False if it is out of sight. */
static bool enter_flag(const Page *page, double x, double height, Color cloth)
{
    Canvas *canvas = page->canvas;
    if (x < page->left - 3 || x > page->left + page->width + 1)
        return false;
    art_enter(canvas, page_point(page, x, height), 0, 1);
    Vec2 points[14];
    for (int i = 0; i < 7; i++) {
        double wave = 0.02 * i * sin(page->time * 7 - i * 0.9);
        points[i] = v2(i * 0.35, wave);
        points[13 - i] = v2(i * 0.35, 1.1 + wave);
    }
    art_shape(canvas, points, COUNT_OF(points), cloth);
    art_stick(canvas, v2(0, -0.1), v2(0, height), 0.1, PAPER);
    art_dot(canvas, v2(0, -0.18), 0.13, GOLD);
    return true;
}

static void draw_finish(const Page *page)
{
    if (!enter_flag(page, page->level->length, 7, PAPER))
        return;
    for (int i = 0; i < 18; i++) {
        int column = i / 3, row = i % 3;
        double wave = 0.02 * (column + 0.5) * sin(page->time * 7 - (column + 0.5) * 0.9);
        if ((column + row) % 2)
            canvas_rect(page->canvas, rect(column * 0.35, row * 0.366 + wave, 0.35, 0.366), INK);
    }
    canvas_pop(page->canvas);
}

void draw_flags(const Page *page, double best)
{
    double x = round(page->player.x / runner_tuning.flag_spacing) * runner_tuning.flag_spacing;
    if (x > 0 && x != page->level->length && enter_flag(page, x, 6.2, CHERRY)) {
        art_number(page->canvas, v2(1.08, 0.55), x < 1e4 ? 0.62 : 0.44, ALIGN_CENTRE, x);
        canvas_pop(page->canvas);
    }
    if (best > 0 && enter_flag(page, best, 7.5, rgb(0x8e5cf0))) {
        art_star(page->canvas, v2(1.05, 0.57), 0.44, 0, GOLD);
        canvas_pop(page->canvas);
    }
    if (page->level->length > 0)
        draw_finish(page);
}
