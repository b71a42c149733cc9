#include "app/page.h"

#include <string.h>

/* Each is a card that takes the focus, so that keys and pads can scroll through them. */
static void show_card(App *app, Rect *column, const char *heading, Color color, const char *text)
{
    TextStyle label = ui_text(app->ui, TEXT_LABEL), body = ui_text(app->ui, TEXT_SMALL);
    label.color = color;
    body.width = column->w - 2 * SPACE_M;
    double height = 1.5 * label.size + canvas_paragraph_height(app->kit.canvas, body, text);
    Rect card = rect_cut_top(column, height + SPACE_L, SPACE_S);
    ui_card(app->ui, card, heading);
    card = rect_inset(card, SPACE_M, SPACE_L / 2.0);
    canvas_text_in(app->kit.canvas, rect_cut_top(&card, 1.5 * label.size, 0), label, heading);
    canvas_paragraph(app->kit.canvas, v2(card.x, card.y), body, text);
}

static void show(App *app, void *state)
{
    (void)state;
    Rect column =
        ui_scroll_begin(app->ui, page_column(app, page_begin(app, _("Credits"))), "credits");
    show_card(app, &column, arena_format(&app->scratch, "Fivefold %s", ff_version()), THEME_TEXT,
              _("Free software under the MIT licence. The ideas come from the five works below; "
                "the code, levels, pictures and sounds are Fivefold's own."));
    for (int i = 0; i < game_count(); i++) {
        const GameView *view = view_of(game_at(i));
        if (view->credit)
            show_card(app, &column, _(view->title), view->accent, _(view->credit));
    }
    show_card(app, &column, _("Built with"), THEME_TEXT,
              "SDL, OpenGL ES, ODE, FreeType, libyaml, Jansson, xxHash, cglm, libpng, libsndfile, "
              "SpeexDSP, KISS FFT, Nettle, popt, gettext");
    /* TRANSLATORS: who made this translation. */
    const char *translators = _("translator-credits");
    if (strcmp(translators, "translator-credits") != 0)
        show_card(app, &column, _("Translation"), THEME_TEXT, translators);
    ui_scroll_end(app->ui, column.y);
    page_end(app);
}

void open_credits(App *app)
{
    app_push(app, (Screen){.name = "credits", .show = show});
}
