/* The picture of a study: one bar for each predictor and simulated player. */
#include "engine/tools.h"
#include "games/runner/view/show.h"
#include "render/plot.h"

#include <stdio.h>
#include <string.h>

enum { MOST_SERIES = 4 };

/* One panel: a measure, against the predictors of one kind while the other kind is held. */
typedef struct Comparison {
    const char *title, *measure, *varied, *held;
    const char *const *predictors;
    const char *held_at;
} Comparison;

static const char *text_in(const json_t *row, const char *key)
{
    return json_string_value(json_object_get(row, key));
}

static int index_of(const char *name, const char *const *names)
{
    int index = 0;
    while (names[index] && strcmp(names[index], name) != 0)
        index++;
    return index;
}

static bool is_shown(const Comparison *comparison, const json_t *row)
{
    return json_is_number(json_object_get(row, comparison->measure)) &&
           (strcmp(text_in(row, comparison->held), comparison->held_at) == 0 ||
            strcmp(text_in(row, comparison->varied), "none") == 0);
}

static void draw_comparison(Canvas *canvas, Rect box, const Comparison *comparison,
                            const json_t *rows)
{
    const double bar = 0.2;
    const json_t *row;
    double most = 0.01;
    for (size_t i = 0; (row = json_array_get(rows, i)); i++)
        if (is_shown(comparison, row))
            most = greater(most, report_number(row, comparison->measure));

    plot_legend(canvas, rect_cut_bottom(&box, 26, 0), comparison->predictors, MOST_SERIES);
    Plot plot = plot_begin(canvas, box, comparison->title,
                           (PlotAxis){.names = temper_names, .name_count = TEMPER_COUNT},
                           (PlotAxis){.most = most * 1.05});
    for (size_t i = 0; (row = json_array_get(rows, i)); i++) {
        int series = index_of(text_in(row, comparison->varied), comparison->predictors);
        if (is_shown(comparison, row))
            plot_bar(&plot, index_of(text_in(row, "player"), temper_names) + (series - 1.5) * bar,
                     bar * 0.9, report_number(row, comparison->measure), plot_color(series));
    }
}

void draw_study_chart(Canvas *canvas, const Level *level, const json_t *report)
{
    const RunnerLevel *runner = level->definition;
    const char *platforms = landing_predictor_names[runner->platforms];
    const char *pickups = jump_predictor_names[runner->pickups];
    const Comparison panels[] = {
        {"Landing error, metres", "error_m", "platforms", "pickups_by", landing_predictor_names,
         pickups},
        {"Falls in a run", "falls", "platforms", "pickups_by", landing_predictor_names, pickups},
        {"Pickups in a run", "pickups", "pickups_by", "platforms", jump_predictor_names, platforms},
        {"Spikes hit in a kilometre", "spikes_km", "pickups_by", "platforms", jump_predictor_names,
         platforms},
    };
    char subtitle[128];
    snprintf(subtitle, sizeof subtitle,
             "Simulated players: %g seeds of up to %g minutes for each bar",
             report_number(report, "seeds"), report_number(report, "minutes"));
    Rect room = plot_page(canvas, level->header->name, subtitle);
    for (int i = 0; i < COUNT_OF(panels); i++)
        draw_comparison(canvas, rect_cell(room, 2, (room.h - 12) / 2, 12, i), &panels[i],
                        json_object_get(report, "simulated_players"));
}
