/* The cut-away soil. Layers and stones lie at depths in metres, so they grow as the view nears. */
#include "games/garden/view/scenery.h"

enum { LAYER_POINTS = 41 };

static const struct {
    double depth, waves;
    unsigned color;
} layers[] = {{0, 0, 0x12382f},        {0.014, 0.005, 0x2b2028}, {0.13, 0.018, 0x251b27},
              {0.33, 0.035, 0x1d1623}, {0.62, 0.05, 0x16121e},   {1, 0.07, 0x100e19}};

static void draw_layer(Canvas *canvas, const Evening *evening, double top, int layer)
{
    double scale = evening->size.y / evening->span;
    Vec2 points[LAYER_POINTS];
    double bottom = evening->size.y + 1;
    if (layer + 1 < COUNT_OF(layers))
        bottom = lesser(
            bottom, top + 2 + scale * (layers[layer + 1].depth + 1.6 * layers[layer + 1].waves));
    for (int i = 0; i < LAYER_POINTS; i++) {
        double x = evening->size.x * i / (LAYER_POINTS - 1),
               metres = (x - evening->size.x / 2) / scale;
        double rate = 0.07 / (layers[layer].waves + 0.004);
        double wave =
            sin(rate * metres + 2 * layer + evening->turn) + 0.5 * sin(2.3 * rate * metres + layer);
        points[i] =
            v2(x, lesser(top + scale * (layers[layer].depth + layers[layer].waves * wave), bottom));
    }
    if (top + scale * (layers[layer].depth - 1.6 * layers[layer].waves) < bottom)
        canvas_hill(canvas, points, LAYER_POINTS, bottom, rgb(layers[layer].color));
}

/* One stone may lie in each square of a grid. */
static void draw_stones(Canvas *canvas, const Evening *evening, double top, int kind, double cell)
{
    double scale = evening->size.y / evening->span, step = cell * scale;
    int columns = (int)(evening->size.x / 2 / step) + 1,
        rows = (int)((evening->size.y - top) / step);
    float shown = (float)smoothstep(22, 45, step);
    for (int i = 0; i < 2 * columns * (rows + 1) && shown > 0; i++) {
        int column = i % (2 * columns) - columns, row = i / (2 * columns);
        Random random = scenery_random(kind, 1000 * row + column);
        double x = evening->size.x / 2 + step * (column + random_unit(&random));
        double y = top + 0.02 * scale + step * (row + random_between(&random, 0.1, 1));
        double radius = step * (0.025 + 0.13 * pow(random_unit(&random), 3));
        Color color = color_mix(rgb(0x46384a), rgb(0x33405a), (float)random_unit(&random));
        color =
            color_fade(color, shown * (float)lerp(0.75, 0.25, (y - top) / (evening->size.y - top)));
        canvas_ball(canvas, v2(x, y), v2(radius * random_between(&random, 1.1, 1.7), radius),
                    v2(x - 0.2 * radius, y - 0.5 * radius), color, color_shade(color, 0.7));
    }
}

void draw_soil(Canvas *canvas, const Evening *evening, double top)
{
    for (int layer = 0; layer < COUNT_OF(layers); layer++)
        draw_layer(canvas, evening, top, layer);
    draw_stones(canvas, evening, top, KIND_STONE, evening->quality == QUALITY_LOW ? 0.7 : 0.42);
    if (evening->quality > QUALITY_LOW)
        draw_stones(canvas, evening, top, KIND_GRIT, 0.1);
}
