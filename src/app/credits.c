#include "app/page.h"

#include <string.h>

static const struct {
    const char *game, *text;
} sources[] = {
    {"cube",
     N_("After “Legend of Cube: Evaluation of the development of a 3D platform game designed "
        "for optimal player control” by William Dahlberg, Niklas Helmertz, Peter "
        "Hillerström, Viktor Karlsson, Christoffer Matsson and Lucas Persson.")},
    {"magnet",
     N_("After “Developing the Mechanics of Plusminus: Designing for Emergence and Control "
        "in a Physics-Based Game” by Juuso Toikka.")},
    {"gems", N_("After “Prototype: Gemji” by Felix Brendel, Jonas Helms and Van Minh Pham.")},
    {"runner", N_("After a Gamasutra community article on the game Super Farter.")},
    {"garden", N_("After “Research and development into an innovative computer game designed to "
                  "relieve stress”.")},
};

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
    for (int i = 0; i < COUNT_OF(sources); i++) {
        const Game *game = game_named(sources[i].game);
        if (game)
            show_card(app, &column, _(view_of(game)->title), view_of(game)->accent,
                      _(sources[i].text));
    }
    show_card(app, &column, _("Built with"), THEME_TEXT,
              "SDL, OpenGL ES, ODE, FreeType, libyaml, Jansson, xxHash, cglm, libpng, libsndfile, "
              "SpeexDSP, KISS FFT, popt, gettext");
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
