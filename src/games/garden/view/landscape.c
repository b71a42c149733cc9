#include "games/garden/view/scenery.h"

enum { HILL_POINTS = 81 };

static Color sky_color(const Evening *evening, double x, double height)
{
    Color blue = color_mix(evening->sky, rgb(0x2f7fa6), 0.55F);
    Color pale = color_mix(rgb(0x6fb4b8), evening->horizon, 0.35F);
    /* The sun went down a little to the right. */
    double away = x / evening->size.y - 0.68 * evening->size.x / evening->size.y;
    double afterglow = exp(-1.3 * away * away);
    Color color = color_mix(evening->sky, blue, (float)exp(-3.2 * height * height));
    color = color_shade(color, lerp(1, 0.8, smoothstep(0.4, 1, height)));
    color = color_mix(color, pale, (float)(exp(-5.5 * height) * (0.45 + 0.4 * afterglow)));
    return color_mix(color, evening->horizon,
                     (float)(exp(-22 * height * height) * (0.15 + 0.8 * afterglow)));
}

static void draw_sky(Canvas *canvas, const Evening *evening, double horizon)
{
    enum { COLUMNS = 8, ROWS = 12 };
    CanvasVertex grid[ROWS + 1][COLUMNS + 1];
    for (int row = 0; row <= ROWS; row++)
        for (int column = 0; column <= COLUMNS; column++) {
            double up = pow((double)row / ROWS, 1.4), x = evening->size.x * column / COLUMNS;
            grid[row][column] = (CanvasVertex){v2(x, horizon * (1 - up)),
                                               sky_color(evening, x, up * horizon / 520)};
        }
    CanvasVertex corners[6 * ROWS * COLUMNS];
    for (int i = 0; i < COUNT_OF(corners); i++) {
        static const int up[] = {0, 0, 1, 1, 0, 1}, right[] = {0, 1, 0, 0, 1, 1};
        corners[i] = grid[ROWS - i / 6 / COLUMNS - up[i % 6]][i / 6 % COLUMNS + right[i % 6]];
    }
    canvas_triangles(canvas, corners, COUNT_OF(corners));
}

/* Where something on the sky stands now; it comes round once in a full turn. */
static double panned(const Evening *evening, double share)
{
    double place = share + evening->turn / TAU;
    return evening->size.x / 2 + 2600 * (fraction(place) - 0.5);
}

/* A fan that fades from its middle: far fewer triangles than the canvas's own glow. */
static void draw_smudge(Canvas *canvas, Vec2 at, Vec2 radii, int sides, Color color)
{
    CanvasVertex corners[3] = {{at, color},
                               {.color = color_fade(color, 0)},
                               {v2(at.x + radii.x, at.y), color_fade(color, 0)}};
    for (int i = 1; i <= sides; i++) {
        corners[1].at = corners[2].at;
        corners[2].at =
            v2(at.x + radii.x * cos(TAU * i / sides), at.y + radii.y * sin(TAU * i / sides));
        canvas_triangles(canvas, corners, 3);
    }
}

static void draw_stars(Canvas *canvas, const Evening *evening, double horizon)
{
    int count = evening->quality == QUALITY_LOW ? 220 : 520;
    for (int i = 0; i < count; i++) {
        Random random = scenery_random(KIND_STAR, i);
        double x = panned(evening, random_unit(&random)), up = sqrt(random_unit(&random));
        double size = pow(random_unit(&random), 5);
        double twinkle = 0.8 + 0.2 * sin(evening->seconds * (0.6 + size) + i);
        double shine = smoothstep(0.25, 0.9, up) * (0.45 + 0.55 * size) * twinkle;
        if (x > 0 && x < evening->size.x)
            draw_smudge(canvas, v2(x, horizon * (1 - up)), v2(1.6 + 1.9 * size, 1.6 + 1.9 * size),
                        4, color_fade(rgb(0xdcecff), (float)shine));
    }
}

static void draw_moon(Canvas *canvas, const Evening *evening)
{
    enum { HALF = 14 };
    Vec2 at = v2(panned(evening, 0.357), 118), outline[2 * HALF];
    for (int i = 0; i < 2 * HALF; i++) {
        double angle = PI * i / HALF;
        Vec2 upright = v2(sin(angle) * (i <= HALF ? 1 : -0.45), -cos(angle));
        outline[i] = v2_add_scaled(
            at, v2(0.83 * upright.x - 0.56 * upright.y, 0.56 * upright.x + 0.83 * upright.y), 24);
    }
    draw_smudge(canvas, at, v2(70, 70), 20, color_fade(rgb(0xa8ccff), 0.13F));
    canvas_circle(canvas, at, 23.5, color_fade(rgb(0xa8ccff), 0.07F));
    canvas_polygon(canvas, outline, 2 * HALF, rgb(0xfdf4dc));
}

static void draw_clouds(Canvas *canvas, const Evening *evening, double horizon)
{
    for (int i = 0; i < (evening->quality == QUALITY_LOW ? 14 : 22); i++) {
        Random random = scenery_random(KIND_CLOUD, i);
        double x = panned(evening, random_unit(&random) + 0.0006 * evening->seconds);
        double up = random_unit(&random), length = random_between(&random, 120, 300);
        Color color = color_mix(evening->horizon, rgb(0xb8a8e0), (float)up);
        draw_smudge(canvas, v2(x, horizon - 85 - 150 * up), v2(0.85 * length, 5 + 7 * up), 12,
                    color_fade(color, (float)lerp(0.4, 0.12, up)));
    }
}

static double ridge(const Evening *evening, int range, double x)
{
    double angle = (x - evening->size.x / 2) * TAU / 2600 - evening->turn + 1.9 * range;
    double rolling = sin(3 * angle + range) + 0.55 * sin((5 + range) * angle + 2) +
                     (range ? 0.14 : 0.3) * sin(13 * angle) + (range ? 0 : 0.12) * sin(29 * angle);
    return (64 - 17 * range) + (22 - 5 * range) * rolling;
}

/* Copses of poplars and round trees. */
static void draw_trees(Canvas *canvas, const Evening *evening, int range, double horizon,
                       Color color)
{
    for (int i = 0; i < 44; i++) {
        Random copse = scenery_random(KIND_TREE + range, -1 - i / 4);
        Random random = scenery_random(KIND_TREE + range, i);
        double middle = random_unit(&copse);
        double x = panned(evening, middle + random_between(&random, -0.004, 0.004) * range);
        double size = random_between(&random, 2.2, 4.2) * range;
        Vec2 radii = i % 3 == 0 ? v2(0.42 * size, 1.7 * size) : v2(size, 0.85 * size);
        canvas_ellipse(canvas, v2(x, horizon - ridge(evening, range, x) - 0.6 * radii.y), radii,
                       color);
    }
}

static void draw_hills(Canvas *canvas, const Evening *evening, double horizon)
{
    Color haze = evening_haze(evening);
    for (int range = 0; range < 4; range++) {
        Vec2 points[HILL_POINTS];
        for (int i = 0; i < HILL_POINTS; i++) {
            double x = evening->size.x * i / (HILL_POINTS - 1);
            points[i] = v2(x, lesser(horizon - ridge(evening, range, x), horizon));
        }
        Color far = color_mix(color_mix(haze, rgb(0x4a68b0), 0.55F), evening->horizon, 0.2F);
        Color crest = color_mix(far, color_mix(evening->sky, rgb(0x164858), 0.7F),
                                (float)pow(range / 3.0, 0.7));
        canvas_push(canvas);
        canvas_gradient(
            canvas, v2(0, horizon - 85 + 20 * range), v2(0, horizon + 1),
            color_mix(crest, color_mix(far, rgb(0x78b4c4), 0.4F), range == 3 ? 0.2F : 0.6F));
        if (range >= (evening->quality == QUALITY_LOW ? 3 : 2))
            draw_trees(canvas, evening, range, horizon, crest);
        canvas_hill(canvas, points, HILL_POINTS, horizon + 1, crest);
        canvas_pop(canvas);
    }
}

static void draw_ground(Canvas *canvas, const Evening *evening, double horizon, double foot)
{
    Color far = color_shade(evening_haze(evening), 0.72), near = rgb(0x0c2c30);
    Color middle = color_mix(far, rgb(0x164a46), 0.7F);
    double width = evening->size.x, bend = lerp(horizon, foot, 0.35);
    canvas_rect_shaded(canvas, rect(-1, horizon, width + 2, bend - horizon + 1), far, middle);
    canvas_rect_shaded(canvas, rect(-1, bend, width + 2, foot - bend + 1), middle, near);
}

void draw_landscape(Canvas *canvas, const Evening *evening)
{
    double horizon = evening_project(evening, v3(0, 0, -1e4)).y;
    double foot = evening->cutaway ? evening_project(evening, v3(0, 0, 0)).y : evening->size.y;
    draw_sky(canvas, evening, horizon);
    draw_stars(canvas, evening, horizon);
    draw_moon(canvas, evening);
    draw_clouds(canvas, evening, horizon);
    draw_hills(canvas, evening, horizon);
    draw_ground(canvas, evening, horizon, foot);
    if (evening->cutaway)
        draw_soil(canvas, evening, foot);
}
