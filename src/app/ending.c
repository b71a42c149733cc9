/* After a game's last level: the time that it all took. */
#include "app/page.h"

enum { CONFETTI = 90 };
static const double confetti_seconds = 9;

typedef struct Ending {
    const GameView *view;
    int campaign_ticks; /* 0 when the levels were played one by one */
    int place;
    double seconds;
} Ending;

static void draw_confetti(App *app, double seconds)
{
    Canvas *canvas = app->kit.canvas;
    Random random = random_stream(0, 0);
    for (int i = 0; i < CONFETTI; i++) {
        double x = random_unit(&random) * app->size.x;
        double start = random_between(&random, -900, -20);
        double speed = random_between(&random, 190, 320);
        canvas_push(canvas);
        canvas_translate(canvas, v2(x + 30 * sin(seconds * 2 + i), start + speed * seconds));
        canvas_rotate(canvas, seconds * speed / 90 + i);
        canvas_rect(canvas, rect(-7, -4, 14, 8), view_of(game_at(i % game_count()))->accent);
        canvas_pop(canvas);
    }
}

/* One for each level, arriving in turn. */
static void draw_medals(App *app, const Pack *pack, Rect room, double seconds)
{
    int count = progress_of(&app->profile, pack).total, place = 0;
    int columns = count > 24 ? 15 : count > 10 ? (count + 1) / 2 : greater_int(count, 1);
    double size = lesser(room.w / columns, 64);
    Rect grid = rect(rect_centre(room).x - size * columns / 2, room.y + SPACE_L, size * columns, 0);
    for (int i = pack_next_winnable(pack, -1); i >= 0; i = pack_next_winnable(pack, i), place++) {
        Records best = profile_records(&app->profile, pack->entries.items[i].hash);
        Rect cell = rect_cell(grid, columns, size, 0, place);
        double grown = 0.8 * size * smoothstep(0, 0.3, seconds - 1.5 * place / count);
        if (grown < 1 || cell.y + cell.h > room.y + room.h)
            continue;
        if (best.count && !best.items->medal)
            icon_draw(app->kit.canvas, ICON_CHECK, rect_centre(cell), 0.7 * grown, THEME_GOOD);
        else
            medal_draw(app->kit.canvas, best.count ? best.items->medal : 0, rect_centre(cell),
                       grown);
    }
}

static void draw_totals(App *app, const Ending *ending, Rect *column)
{
    const Pack *pack = app_pack(app, ending->view->game);
    Progress progress = progress_of(&app->profile, pack);
    bool timed = ending->view->traits & VIEW_HAS_CAMPAIGN;
    int ticks = ending->campaign_ticks ? ending->campaign_ticks : progress.ticks;
    page_text(app, column, TEXT_TITLE, ALIGN_CENTRE,
              timed ? text_of_time(ticks * TICK_SECONDS).text
                    : arena_format(&app->scratch, "%d / %d", progress.done, progress.total));
    if (timed)
        page_text(app, column, TEXT_BODY, ALIGN_CENTRE,
                  ending->campaign_ticks ? _("Every level, in one run.")
                                         : _("Your best runs, added up."));
    if (!ending->campaign_ticks) {
        page_text(app, column, TEXT_SMALL, ALIGN_CENTRE,
                  arena_format(&app->scratch, _("Levels done: %d of %d. Gold medals: %d."),
                               progress.done, progress.total, progress.gold));
        draw_medals(app, pack, *column, ending->seconds);
        return;
    }
    Records best = profile_records(&app->profile, pack_hash(pack));
    for (int i = 0; i < best.count; i++)
        page_record(app, rect_inset(rect_cut_top(column, 40, 0), column->w / 6, 0), &best.items[i],
                    i, i == ending->place);
}

static void show(App *app, void *state)
{
    Ending *ending = state;
    ui_set_accent(app->ui, ending->view->accent);
    Rect column = page_column(app, page_begin(app, _(ending->view->title)));
    ending->seconds += app->seconds;
    app->wishes.motion = ending->seconds < confetti_seconds;
    app->wishes.deaf = ending->seconds < 0.5;
    if (app->wishes.motion)
        draw_confetti(app, ending->seconds);
    Rect button = rect_cut_bottom(&column, ui_row_height(app->ui), SPACE_M);
    rect_cut_top(&column, ending->campaign_ticks ? 0 : SPACE_XL, 0);
    page_text(app, &column, TEXT_HEADING, ALIGN_CENTRE, _("You have reached the end"));
    draw_totals(app, ending, &column);
    if (ui_main_button(app->ui, rect_inset(button, button.w / 4, 0), ICON_CHECK, _("Thank you")))
        app_pop(app);
    page_end(app);
}

void open_ending(App *app, const Game *game, int campaign_ticks, int place)
{
    Ending *ending = NEW(Ending, 1);
    *ending = (Ending){.view = view_of(game), .campaign_ticks = campaign_ticks, .place = place};
    app_push(app, (Screen){.name = "ending", .state = ending, .show = show});
}
