#include "engine/tools.h"
#include "games/gems/view/view.h"
#include "render/plot.h"
#include "ui/theme.h"

#include <stdio.h>

enum { MOST_PANELS = 60, CAPTION_HEIGHT = 26 };

static void summarise(const json_t *report, char *text, size_t size)
{
    const json_t *solved = json_object_get(report, "solved");
    if (!json_is_true(solved)) {
        snprintf(text, size, "%s", json_is_false(solved) ? "No solution" : "Not solved");
        return;
    }
    snprintf(
        text, size,
        "Length %.0f  ·  shortest solutions %.0f  ·  longest chain %.0f  ·  dead ends %s%.0f of "
        "%.0f boards  ·  difficulty about %.1f",
        report_number(report, "length"), report_number(report, "shortest_solutions"),
        report_number(report, "least_chain"),
        json_is_true(json_object_get(report, "dead_ends_exact")) ? "" : "at least ",
        report_number(report, "dead_ends"), report_number(report, "boards"),
        report_number(report, "difficulty_estimate"));
}

static Rect panel_at(Rect page, int columns, int panels, int index)
{
    int rows = (panels + columns - 1) / columns;
    return rect_cell(page, columns, (page.h + SPACE_M) / rows - SPACE_M, SPACE_M, index);
}

static SlateFit fit_panel(const Board *board, Rect panel)
{
    rect_cut_bottom(&panel, CAPTION_HEIGHT, 0);
    return slate_fit(board, panel);
}

static int best_columns(const Board *board, Rect page, int panels)
{
    int best = 1;
    for (int columns = 2; columns <= panels; columns++)
        if (fit_panel(board, panel_at(page, columns, panels, 0)).cell >
            fit_panel(board, panel_at(page, best, panels, 0)).cell)
            best = columns;
    return best;
}

static void draw_panel(Canvas *canvas, Rect panel, const Outlook *outlook, const Goals *goals,
                       int turn)
{
    SlateFit fit = fit_panel(&outlook->before, panel);
    slate_enter(canvas, fit);
    slate_draw(canvas, &outlook->before, goals);
    if (outlook->move)
        outlook_draw(canvas, outlook, goals);
    canvas_pop(canvas);
    TextStyle style = theme_text(TEXT_SMALL, 1);
    style.align = ALIGN_CENTRE;
    Vec2 at = {rect_centre(panel).x, fit.corner.y + (outlook->before.height + 0.3) * fit.cell + 14};
    if (outlook->move)
        canvas_textf(canvas, at, style, "%d. %s  ×%d", turn + 1, move_spell(outlook->move).text,
                     outlook->turn.fired);
    else if (turn)
        canvas_textf(canvas, at, style, "after %d", turn);
}

void gems_draw_study(Canvas *canvas, const Level *level, const json_t *report)
{
    const Puzzle *puzzle = &((const GemsLevel *)level->definition)->puzzle;
    char summary[256];
    summarise(report, summary, sizeof summary);
    Rect page = plot_page(canvas, level->header->name, summary);
    const json_t *moves = json_object_get(report, "moves");
    int panels = lesser_int((int)json_array_size(moves) + 1, MOST_PANELS);
    int columns = best_columns(&puzzle->board, page, panels);
    Outlook *outlook = NEW(Outlook, 1);
    outlook->after = puzzle->board;
    for (int turn = 0; turn < panels; turn++) {
        const char *word = json_string_value(json_array_get(moves, (size_t)turn));
        Move move = 0;
        if (word && turn < panels - 1)
            move_parse(word, &move, &(Error){0});
        outlook_play(outlook, &outlook->after, move);
        draw_panel(canvas, panel_at(page, columns, panels, turn), outlook, &puzzle->goals, turn);
    }
    free(outlook);
}
