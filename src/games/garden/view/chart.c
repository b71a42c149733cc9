/* The picture of `study`: what was heard, above what grew. */
#include "engine/tools.h"
#include "games/garden/view/garden_view.h"
#include "render/plot.h"
#include "ui/theme.h"

enum { MOST_POINTS = CANVAS_MOST_POINTS };

static double most_of(const json_t *samples, const char *key, double least)
{
    for (size_t i = 0; i < json_array_size(samples); i++)
        least = greater(least, report_number(json_array_get(samples, i), key));
    return least;
}

/* Dots leave out the moments that have no value. */
static void draw_series(const Plot *plot, const json_t *samples, const char *key, int color,
                        bool dots)
{
    Vec2 points[MOST_POINTS];
    int count = 0;
    for (size_t i = 0; i < json_array_size(samples) && count < MOST_POINTS; i++) {
        const json_t *sample = json_array_get(samples, i);
        points[count] = v2(report_number(sample, "seconds"), report_number(sample, key));
        count += !dots || points[count].y > 0;
    }
    (dots ? plot_dots : plot_line)(plot, points, count, plot_color(color));
}

static Plot begin_panel(Canvas *canvas, Rect box, const char *title, PlotAxis x, PlotAxis y,
                        const char *first, const char *second)
{
    Plot plot = plot_begin(canvas, box, title, x, y);
    if (first)
        plot_legend(canvas, rect(box.x + box.w - 300, box.y + SPACE_S, 290, SPACE_L),
                    (const char *[]){first, second}, 2);
    return plot;
}

void garden_draw_study(Canvas *canvas, const Level *level, const json_t *report)
{
    const json_t *samples = json_object_get(report, "plot");
    char summary[160];
    snprintf(summary, sizeof summary,
             "%.1f s of voice in %.1f s, with %.0f onsets, grew %.1f m of stem",
             report_number(report, "voiced_seconds"), report_number(report, "seconds"),
             report_number(report, "onsets"), report_number(report, "length"));
    Rect page = plot_page(canvas, level->header->name, summary);
    double height = (page.h - 2 * SPACE_S) / 3;
    PlotAxis time = {"seconds", .most = most_of(samples, "seconds", 1)};

    Plot plot = begin_panel(canvas, rect_cut_top(&page, height, SPACE_S), "Heard", time,
                            (PlotAxis){"0 to 1", .most = 1}, "loudness", "growth rate");
    draw_series(&plot, samples, "feed", 1, false);
    draw_series(&plot, samples, "loudness", 0, false);
    plot =
        begin_panel(canvas, rect_cut_top(&page, height, SPACE_S), "Pitch", time,
                    (PlotAxis){"hertz", .most = 1.1 * most_of(samples, "pitch", 200)}, NULL, NULL);
    draw_series(&plot, samples, "pitch", 2, true);
    double longest = most_of(samples, "length", most_of(samples, "root_length", 1));
    plot = begin_panel(canvas, page, "Grown", time, (PlotAxis){"metres", .most = 1.05 * longest},
                       "stems", "roots");
    draw_series(&plot, samples, "root_length", 1, false);
    draw_series(&plot, samples, "length", 0, false);
}
