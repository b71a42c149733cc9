/* One game's keys and buttons. The menus' own keys are not among them, so they always work. */
#include "app/page.h"

static const double patience = 5; /* seconds to wait for a key */

enum { GLYPHS_PER_DEVICE = 3 };

typedef struct Rebind {
    const GameView *view;
    Bindings bindings;
    int action;
    double waiting; /* seconds left; 0 when no key is awaited */
} Rebind;

static const char *glyphs_of(App *app, const Binding *binding)
{
    const char *glyphs = "";
    for (int pad = 0; pad <= 1; pad++)
        for (int i = 0, shown = 0; i < binding->count && shown < GLYPHS_PER_DEVICE; i++)
            if ((key_device(binding->keys[i]) == DEVICE_PAD) == pad) {
                glyphs =
                    arena_format(&app->scratch, "%s %s", glyphs, key_glyph(binding->keys[i]).text);
                shown++;
            }
    return glyphs;
}

static void keep(App *app, const Rebind *rebind)
{
    settings_set_bindings(&app->settings, rebind->view, &rebind->bindings);
    app_save_settings(app);
}

static void show_action(App *app, Rebind *rebind, int action, Rect *column)
{
    const Binding *binding = bindings_get(&rebind->bindings, action);
    const char *label = _(action_at(rebind->view->actions, action)->label);
    Rect row = ui_row(app->ui, column);
    ui_push_scope(app->ui, action);
    if (binding->any ? ui_item(app->ui, row, ICON_NONE, label, _("Any key or button"))
                     : ui_binding(app->ui, row, label, glyphs_of(app, binding))) {
        rebind->action = action;
        rebind->waiting = patience;
    }
    ui_pop_scope(app->ui);
}

static void take_key(App *app, Rebind *rebind)
{
    Key key = input_first_pressed(&app->input);
    rebind->waiting = key == KEY_NONE ? greater(rebind->waiting - app->seconds, 0) : 0;
    if (key != KEY_NONE && bindings_assign(&rebind->bindings, rebind->action, key))
        keep(app, rebind);
    /* It has done its work, and must not also move the focus. */
    if (key != KEY_NONE)
        input_set(&app->input, key, 0);
}

static void show_question(App *app, const Rebind *rebind)
{
    double scale = app->settings.text_size;
    Rect box = ui_modal_begin(app->ui, _(action_at(rebind->view->actions, rebind->action)->label),
                              v2(460 * scale, 70 * scale + SPACE_L));
    ui_meter(app->ui, rect_cut_bottom(&box, 6, SPACE_S), rebind->waiting / patience,
             rebind->view->accent);
    page_text(app, &box, TEXT_BODY, ALIGN_LEFT, _("Press a key or a button, or push a stick."));
    ui_modal_end(app->ui);
}

static void show(App *app, void *state)
{
    Rebind *rebind = state;
    const GameView *view = rebind->view;
    if (rebind->waiting > 0)
        take_key(app, rebind);
    ui_set_accent(app->ui, view->accent);
    Rect room =
        page_column(app, page_begin(app, arena_format(&app->scratch, "%s: %s", _(view->title),
                                                      _("Keys and buttons"))));
    Rect column = ui_scroll_begin(app->ui, room, view->game->name);
    for (int action = 0; action < view->action_count; action++)
        show_action(app, rebind, action, &column);
    show_action(app, rebind, ACTION_RESTART, &column);
    show_action(app, rebind, ACTION_PAUSE, &column);
    if (ui_button(app->ui, ui_row(app->ui, &column), ICON_UNDO, _("Back to the usual"))) {
        rebind->bindings = bindings_default(view->actions, view->action_count);
        keep(app, rebind);
    }
    ui_scroll_end(app->ui, column.y);
    page_end(app);
    if (rebind->waiting > 0)
        show_question(app, rebind);
    app->wishes.motion = app->wishes.deaf = rebind->waiting > 0;
}

void open_rebinding(App *app, const GameView *view)
{
    Rebind *rebind = NEW(Rebind, 1);
    *rebind = (Rebind){.view = view, .bindings = settings_bindings(&app->settings, view)};
    app_push(app, (Screen){.name = "rebinding", .state = rebind, .show = show});
}
