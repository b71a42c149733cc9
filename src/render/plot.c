#include "render/plot.h"

#include <stdio.h>

static const TextStyle tick_style = {.size = 14, .color = COLOR_INIT(0x9ca6c2), .tabular = true};
static const TextStyle name_style = {.size = 15, .color = COLOR_INIT(0xd5dbeb)};

Color plot_color(int series)
{
    static const unsigned colors[] = {0x56b4e9, 0xf0a830, 0x2fc79a, 0xe58cc0,
                                      0xf0e442, 0xf0703c, 0x8f9bff, 0xb8c0d4};
    return rgb(colors[greater_int(series, 0) % COUNT_OF(colors)]);
}

Rect plot_page(Canvas *canvas, const char *title, const char *subtitle)
{
    Vec2 size = canvas_size(canvas);
    canvas_rect(canvas, rect(0, 0, size.x, size.y), rgb(0x0d1019));
    Rect page = rect_inset(rect(0, 0, size.x, size.y), 28, 22);
    TextStyle heading = {.size = 28, .color = rgb(0xf2f4fa), .weight = WEIGHT_HEAVY};
    canvas_text_in(canvas, rect_cut_top(&page, 36, 0), heading, title);
    canvas_text_in(canvas, rect_cut_top(&page, 24, 12), name_style, subtitle ? subtitle : "");
    return page;
}

static PlotAxis settled(PlotAxis axis)
{
    if (axis.name_count == 0)
        axis.names = NULL;
    if (axis.names) {
        axis.least = -0.5;
        axis.most = axis.name_count - 0.5;
    }
    if (!(axis.most > axis.least))
        axis.most = axis.least + 1;
    return axis;
}

/* 1, 2 or 5 times a power of ten. */
static double tick_step(PlotAxis axis, double ticks)
{
    if (axis.names)
        return 1;
    double rough = (axis.most - axis.least) / greater(ticks, 2);
    double decade = pow(10, floor(log10(rough))), lead = rough / decade;
    return decade * (lead > 5 ? 10 : lead > 2 ? 5 : lead > 1 ? 2 : 1);
}

static void draw_ticks(const Plot *plot, PlotAxis axis, bool upright)
{
    Rect area = plot->area;
    double step = tick_step(axis, upright ? area.h / 36 : area.w / 64);
    double first = ceil(axis.least / step);
    for (int i = 0; i < 64 && (first + i) * step <= axis.most + step * 1e-6; i++) {
        double value = (first + i) * step + 0.0;
        char number[32];
        snprintf(number, sizeof number, "%g", value);
        const char *text = axis.names ? axis.names[i] : number;
        Vec2 at = plot_point(plot, v2(value, value));
        TextStyle style = tick_style;
        style.align = upright ? ALIGN_RIGHT : ALIGN_CENTRE;
        style.width = upright ? 52 : area.w * step / (axis.most - axis.least);
        canvas_text(plot->canvas, upright ? v2(area.x - 8, at.y) : v2(at.x, area.y + area.h + 15),
                    style, text);
        if (!axis.names)
            canvas_rect(plot->canvas,
                        upright ? rect(area.x, at.y, area.w, 1) : rect(at.x, area.y, 1, area.h),
                        rgb(value == 0 ? 0x4a5578 : 0x262e45));
    }
}

Plot plot_begin(Canvas *canvas, Rect box, const char *title, PlotAxis x, PlotAxis y)
{
    canvas_round_rect(canvas, box, 12, rgb(0x171c2b));
    Rect inside = rect_inset(box, 16, 10);
    TextStyle heading = {.size = 18, .color = rgb(0xf2f4fa), .weight = WEIGHT_BOLD};
    canvas_text_in(canvas, rect_cut_top(&inside, 28, 12), heading, title);
    Rect side = rect_cut_left(&inside, y.label ? 16 : 0, 44);
    Rect foot = rect_cut_bottom(&inside, x.label ? 20 : 0, 26);
    inside.w -= 8;
    Plot plot = {canvas, inside, settled(x), settled(y)};
    draw_ticks(&plot, plot.x, false);
    draw_ticks(&plot, plot.y, true);

    TextStyle label = tick_style;
    label.align = ALIGN_CENTRE;
    canvas_text_in(canvas, foot, label, x.label ? x.label : "");
    canvas_push(canvas);
    canvas_translate(canvas, v2(rect_centre(side).x, rect_centre(inside).y));
    canvas_rotate(canvas, -PI / 2);
    canvas_text(canvas, v2(0, 0), label, y.label ? y.label : "");
    canvas_pop(canvas);
    return plot;
}

Vec2 plot_point(const Plot *plot, Vec2 value)
{
    double across = (value.x - plot->x.least) / (plot->x.most - plot->x.least);
    double up = (value.y - plot->y.least) / (plot->y.most - plot->y.least);
    return v2(plot->area.x + plot->area.w * across, plot->area.y + plot->area.h * (1 - up));
}

void plot_line(const Plot *plot, const Vec2 *values, int count, Color color)
{
    canvas_push(plot->canvas);
    canvas_clip(plot->canvas, rect_inset(plot->area, -2, -2));
    for (int i = 1; i < count; i++)
        canvas_line(plot->canvas, plot_point(plot, values[i - 1]), plot_point(plot, values[i]), 2.2,
                    color);
    canvas_pop(plot->canvas);
}

void plot_dots(const Plot *plot, const Vec2 *values, int count, Color color)
{
    for (int i = 0; i < count; i++)
        if (rect_holds(rect_inset(plot->area, -1, -1), plot_point(plot, values[i])))
            canvas_circle(plot->canvas, plot_point(plot, values[i]), 3.2, color);
}

void plot_bar(const Plot *plot, double x, double width, double value, Color color)
{
    Rect bar = rect_between(plot_point(plot, v2(x - width / 2, 0)),
                            plot_point(plot, v2(x + width / 2, value)));
    canvas_round_rect(plot->canvas, rect_common(bar, plot->area), 2, color);
}

void plot_legend(Canvas *canvas, Rect box, const char *const *names, int count)
{
    Vec2 at = {box.x, rect_centre(box).y};
    for (int i = 0; i < count; i++) {
        canvas_round_rect(canvas, rect(at.x, at.y - 6, 12, 12), 3, plot_color(i));
        at.x += 38 + canvas_text(canvas, v2(at.x + 18, at.y), name_style, names[i]);
    }
}
