/* The trick laid bare: the samples and the fitted curve over the picture, and a map that also shows
 * what has been put out of sight. */
#include "base/translate.h"
#include "games/runner/view/art.h"
#include "ui/theme.h"

enum { CURVE_POINTS = 32 };

#define SAMPLE_COLOR rgb(0xff4d6d)
#define FIT_COLOR rgb(0xffd23f)
#define FORECAST_COLOR rgb(0x6fe3ff)

/* World to page. */
typedef struct Lens {
    Canvas *canvas;
    Vec2 world, page;
    double scale, pen;
} Lens;

static Vec2 through(const Lens *lens, double x, double y)
{
    return v2(lens->page.x + (x - lens->world.x) * lens->scale,
              lens->page.y - (y - lens->world.y) * lens->scale);
}

static void draw_forecast(const Page *page, const Lens *lens)
{
    const Forecast *forecast = &page->state->forecast;
    for (int i = 1; i < forecast->leap_count; i++) {
        Leap leap = forecast->leaps[i];
        for (int dot = 0; dot <= 16; dot++) {
            double share = dot / 16.0;
            double y = runner_tuning.land + 4 * leap.height * share * (1 - share);
            Vec2 at = through(lens, lerp(leap.from, leap.to, share), y);
            double radius = lens->pen * (dot % 8 ? 0.7 : 1.5);
            canvas_circle(lens->canvas, at, radius + lens->pen / 2, INK);
            canvas_circle(lens->canvas, at, radius, FORECAST_COLOR);
        }
    }
}

static void draw_fit(const Page *page, const Lens *lens)
{
    const Flight *flight = &page->state->flight;
    if (flight->fitted) {
        Vec2 points[CURVE_POINTS];
        for (int i = 0; i < CURVE_POINTS; i++) {
            double x = lerp(flight->samples[0].x, flight->landing, i / (CURVE_POINTS - 1.0));
            points[i] = through(lens, x, parabola_height(flight->fit, x));
        }
        canvas_polyline(lens->canvas, points, CURVE_POINTS, lens->pen * 1.8, INK);
        canvas_polyline(lens->canvas, points, CURVE_POINTS, lens->pen, FIT_COLOR);
        canvas_ring(lens->canvas, points[CURVE_POINTS - 1], lens->pen * 3, lens->pen, FIT_COLOR);
    }
    for (int i = 0; i < flight->sample_count && flight->under_way; i++)
        canvas_circle(lens->canvas, through(lens, flight->samples[i].x, flight->samples[i].y),
                      lens->pen * 1.1, SAMPLE_COLOR);
}

static void draw_layout(const Page *page, const Lens *lens)
{
    const RunnerState *state = page->state;
    Extent sight = runner_sight(state);
    double left = page->player.x - runner_tuning.view_behind;
    Rect seen = rect_between(through(lens, left, sight.bottom),
                             through(lens, left + runner_tuning.view_width, sight.top));
    canvas_rect(lens->canvas, seen, THEME_RAISED);
    for (const Island *land = state->islands; land < state->islands + state->island_count; land++)
        canvas_rect(lens->canvas,
                    rect_between(through(lens, land->left, runner_tuning.land),
                                 through(lens, land->right, runner_tuning.water)),
                    THEME_GOOD);
    for (const Item *item = state->items; item < state->items + state->item_count; item++)
        if (!item->touched_at)
            canvas_circle(lens->canvas, through(lens, item->at.x, item->at.y), lens->pen * 1.4,
                          item_is_hazard(item) ? CHERRY : PAPER);
    canvas_circle(lens->canvas, through(lens, page->player.x, page->player.y + 0.6),
                  0.7 * lens->scale, rgb(0xffa3bd));
}

static void draw_key(Canvas *canvas, Vec2 at)
{
    const struct {
        const char *name;
        Color color;
    } keys[] = {{_("in view"), THEME_MUTED},
                {_("samples"), SAMPLE_COLOR},
                {_("fitted jump"), FIT_COLOR},
                {_("next three"), FORECAST_COLOR},
                {_("land"), THEME_GOOD}};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        canvas_circle(canvas, at, 0.07, keys[i].color);
        at.x +=
            0.55 + canvas_text(canvas, v2(at.x + 0.15, at.y),
                               (TextStyle){0.21, THEME_TEXT, .weight = WEIGHT_BOLD}, keys[i].name);
    }
}

void draw_overlay(const Page *page)
{
    Canvas *canvas = page->canvas;
    Lens near = {canvas, {page->left, page->bottom}, {0, runner_tuning.view_height}, 1, 0.06};
    draw_forecast(page, &near);
    draw_fit(page, &near);

    Rect panel = rect(page->width / 2 - 4.2, runner_tuning.view_height - 1.55, 8.4, 1.42);
    double span = greater(80, page->state->player.velocity.x * page->level->air_time * 3.5);
    Lens far = {canvas,
                {page->player.x - span / 4, 0},
                {panel.x, panel.y + panel.h - 0.34},
                panel.w / span,
                0.028};
    art_box(canvas, panel, 0.12, THEME_PANEL);
    canvas_push(canvas);
    canvas_clip(canvas, rect_inset(panel, 0.08, 0.05));
    draw_layout(page, &far);
    draw_forecast(page, &far);
    draw_fit(page, &far);
    draw_key(canvas, v2(panel.x + 0.3, panel.y + panel.h - 0.19));
    canvas_pop(canvas);
}
