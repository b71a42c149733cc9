#include "base/translate.h"
#include "games/garden/view/garden_view.h"
#include "stage/host.h"
#include "ui/theme.h"

static void draw_heading(const GardenView *view, Vec2 size, const char *title, const char *line,
                         double shown)
{
    Canvas *canvas = view->equipment.canvas;
    double scale = view->equipment.preferences->text_scale;
    /* Clear of where the light first hovers, and of the horizon. */
    double top = view->level->field || view->page >= 0 ? SPACE_XL : 2.6 * SPACE_XXL;
    TextStyle heading = theme_text(TEXT_HEADING, scale), body = theme_text(TEXT_BODY, scale);
    heading.align = body.align = ALIGN_CENTRE;
    heading.weight = WEIGHT_REGULAR;
    heading.tracking = 0.08;
    heading.width = body.width = lesser(size.x - 2 * SPACE_XXL, 700 * scale);
    heading.shadow = body.shadow = true;
    body.color = rgb(0xc4d8ec);
    canvas_push(canvas);
    canvas_fade(canvas, shown);
    canvas_text(canvas, v2(size.x / 2, top), heading, title);
    canvas_paragraph(canvas, v2(size.x / 2, top + heading.size), body, line);
    canvas_pop(canvas);
}

static void draw_meadow_words(const GardenView *view, Vec2 size)
{
    Host *host = view->equipment.host;
    int count = meadow_count(view->meadow), pages = meadow_pages(view->meadow);
    char line[160];
    snprintf(line, sizeof line, PLURAL("%d plant kept", "%d plants kept", count), count);
    draw_heading(view, size, _("Your meadow"),
                 count ? line : _("Every plant that flowers is kept, and will stand here."), 1);
    if (view->page + 1 < pages)
        host_prompt(host, ACTION_FARTHER, _("Older"));
    if (view->page > 0)
        host_prompt(host, ACTION_NEARER, _("Newer"));
    host_prompt(host, ACTION_PICTURE, _("Picture"));
    host_prompt(host, ACTION_MEADOW, _("Back to the garden"));
}

/* Words keep out of the way while the plant grows, and come back when the player rests. */
static void draw_garden_words(const GardenView *view, const Garden *garden, Vec2 size)
{
    Host *host = view->equipment.host;
    const char *about = view->level->about ? _(view->level->about) : _("Hum, sing or talk.");
    if (host_lacks_microphone(host))
        about = _("Hold the button shown below to grow it, and lead it with the light.");
    bool seeded = garden->ripe >= SEED_LANDS;
    if (view->words > 0.01)
        draw_heading(view, size, _(view->level->header.name), about, view->words);
    if (!seeded && view->words < 0.5 && view->idle < 4)
        return;
    if (seeded)
        host_prompt(host, ACTION_SOW,
                    view->level->field ? _("Keep it, and begin again") : _("Plant the seed"));
    if (!seeded || view->level->field)
        host_prompt(host, ACTION_GROW, _("Hold to grow"));
    if (garden_length(garden) == 0)
        host_prompt_stick(host, ACTION_LEFT, ACTION_RIGHT, ACTION_DOWN, ACTION_UP,
                          _("Move the light, or point"));
    host_prompt(host, ACTION_MEADOW, _("Meadow"));
    if (garden_length(garden) > 0) {
        host_prompt(host, ACTION_PICTURE, _("Picture"));
        host_prompt(host, ACTION_MODEL, _("3D model"));
    }
}

void draw_words(const GardenView *view, const Garden *garden, Vec2 size)
{
    if (view->page >= 0)
        draw_meadow_words(view, size);
    else
        draw_garden_words(view, garden, size);
}
