/* The settings screen. A change takes effect at once, and is saved on the way out. */
#include "app/session.h"

#include <stdio.h>
#include <string.h>

enum { MOST_MICROPHONES = 16 };

typedef struct Options {
    int tab;
    bool testing; /* the microphone */
    const char *microphones[MOST_MICROPHONES];
    int microphone_count; /* 0 until they have been listed */
    Arena arena;
} Options;

static const Size sizes[] = {{800, 600},   {960, 540},   {1280, 720}, {1600, 900},
                             {1920, 1080}, {2560, 1440}, {3840, 2160}};

static void toggle(App *app, Rect *column, const char *label, bool *value)
{
    ui_toggle(app->ui, ui_row(app->ui, column), label, value);
}

static void section(App *app, Rect *column, const char *label)
{
    ui_section(app->ui, rect_cut_top(column, 0.8 * ui_row_height(app->ui), SPACE_XS), label);
}

/* Its range is that of the setting's key. */
static void slider(App *app, Rect *column, const char *label, const char *key, double step)
{
    const Property *property = schema_find(&settings_schema, key);
    double *value = (void *)((char *)&app->settings + property->offset);
    char shown[32];
    snprintf(shown, sizeof shown, step < 1 ? "%.0f%%" : "%.0f°", *value * (step < 1 ? 100 : 1));
    if (ui_slider(app->ui, ui_row(app->ui, column), label, value,
                  (UiRange){property->least, property->most, step}, shown))
        *value = clamp(round(*value * 100) / 100, property->least, property->most);
}

static void show_window_size(App *app, Rect *column)
{
    Size now = window_points(app->window), room = window_room(app->window);
    Size offered[COUNT_OF(sizes) + 1];
    int count = 0;
    for (int i = 0; i < COUNT_OF(sizes) && sizes[i].width < now.width; i++)
        offered[count++] = sizes[i];
    int chosen = count;
    offered[count++] = now;
    for (int i = 0; i < COUNT_OF(sizes); i++)
        if (sizes[i].width > now.width && sizes[i].width <= room.width &&
            sizes[i].height <= room.height)
            offered[count++] = sizes[i];
    const char *labels[COUNT_OF(offered)];
    for (int i = 0; i < count; i++)
        labels[i] = arena_format(&app->scratch, "%d × %d", offered[i].width, offered[i].height);
    ui_set_enabled(app->ui, !window_is_fullscreen(app->window));
    if (ui_choice(app->ui, ui_row(app->ui, column), _("Window size"), &chosen, labels, count))
        window_resize(app->window, offered[chosen]);
    ui_set_enabled(app->ui, true);
}

static void show_picture(App *app, Options *options, Rect *column)
{
    (void)options;
    Settings *settings = &app->settings;
    const char *qualities[] = {_("Low"), _("Medium"), _("High"), _("Automatic")};
    if (settings->found_quality != QUALITY_AUTOMATIC)
        qualities[QUALITY_AUTOMATIC] =
            arena_format(&app->scratch, "%s (%s)", qualities[QUALITY_AUTOMATIC],
                         qualities[settings->found_quality]);
    int quality = app->setup.quality >= 0 ? app->setup.quality : settings->quality;
    if (ui_choice(app->ui, ui_row(app->ui, column), _("Quality"), &quality, qualities,
                  COUNT_OF(qualities))) {
        settings->quality = quality;
        settings->found_quality = QUALITY_AUTOMATIC;
        app->setup.quality = -1;
    }
    bool fullscreen = window_is_fullscreen(app->window);
    if (ui_toggle(app->ui, ui_row(app->ui, column), _("Fullscreen"), &fullscreen))
        devices_set_fullscreen(app, fullscreen);
    show_window_size(app, column);
    slider(app, column, _("Field of view"), "field_of_view", 5);
}

static void list_microphones(Options *options)
{
    options->microphone_count = lesser_int(sound_microphone_count() + 1, MOST_MICROPHONES);
    options->microphones[0] = _("System's choice");
    for (int i = 1; i < options->microphone_count; i++)
        options->microphones[i] = arena_copy(&options->arena, sound_microphone_name(i - 1));
}

static void show_microphone(App *app, Options *options, Rect *column)
{
    Settings *settings = &app->settings;
    if (!options->microphone_count || app->input.now.anything)
        list_microphones(options);
    bool agreed = microphone_consent(app) > 0;
    if (ui_toggle(app->ui, ui_row(app->ui, column), _("Play with your voice"), &agreed))
        microphone_set_consent(app, agreed);
    int chosen = options->microphone_count - 1;
    while (chosen > 0 && !(settings->microphone &&
                           strcmp(options->microphones[chosen], settings->microphone) == 0))
        chosen--;
    if (ui_choice(app->ui, ui_row(app->ui, column), _("Device"), &chosen, options->microphones,
                  options->microphone_count))
        settings->microphone =
            chosen ? arena_copy(&settings->arena, options->microphones[chosen]) : NULL;
    if (ui_toggle(app->ui, ui_row(app->ui, column), _("Test it now"), &options->testing))
        app->microphone_fault_shown = false;
    ui_meter(app->ui, rect_inset(rect_cut_top(column, SPACE_S, SPACE_S), SPACE_M, 0),
             devices_microphone_level(app), THEME_GOOD);
    app->wishes.microphone = options->testing;
    app->wishes.motion |= options->testing;
}

static void show_sound(App *app, Options *options, Rect *column)
{
    slider(app, column, _("Volume"), "volume", 0.05);
    slider(app, column, _("Effects"), "effects_volume", 0.05);
    slider(app, column, _("Music"), "music_volume", 0.05);
    slider(app, column, _("Menus"), "menu_volume", 0.05);
    section(app, column, _("Microphone"));
    show_microphone(app, options, column);
}

static void show_controls(App *app, Options *options, Rect *column)
{
    (void)options;
    for (int i = 0; i < game_count(); i++) {
        const GameView *view = view_of(game_at(i));
        if (ui_item(app->ui, ui_row(app->ui, column), ICON_KEYBOARD, _(view->title),
                    _("Keys and buttons")))
            open_rebinding(app, view);
    }
    section(app, column, _("Looking around"));
    slider(app, column, _("Speed sideways"), "sensitivity_x", 0.1);
    slider(app, column, _("Speed up and down"), "sensitivity_y", 0.1);
    toggle(app, column, _("Invert left and right"), &app->settings.invert_x);
    toggle(app, column, _("Invert up and down"), &app->settings.invert_y);
}

static void show_access(App *app, Options *options, Rect *column)
{
    (void)options;
    Settings *settings = &app->settings;
    const char *const text_sizes[] = {_("Usual"), _("Large"), _("Largest")};
    int text_size = (int)((settings->text_size - 1) * 4 + 0.5);
    if (ui_choice(app->ui, ui_row(app->ui, column), _("Text size"), &text_size, text_sizes,
                  COUNT_OF(text_sizes)))
        settings->text_size = 1 + text_size / 4.0;
    toggle(app, column, _("Captions for sounds"), &settings->captions);
    toggle(app, column, _("Screen shake"), &settings->shake);
    toggle(app, column, _("Flashes"), &settings->flashes);
    toggle(app, column, _("Camera motion"), &settings->camera_motion);
    section(app, column, _("Assists"));
    slider(app, column, _("Game speed"), "speed", 0.1);
    toggle(app, column, _("Open all levels"), &settings->open_all_levels);
    page_text(app, column, TEXT_SMALL, ALIGN_LEFT,
              _("A slowed run still counts, and is marked as assisted."));
}

static const struct {
    const char *label;
    void (*show)(App *app, Options *options, Rect *column);
} tabs[] = {{N_("Picture"), show_picture},
            {N_("Sound"), show_sound},
            {N_("Controls"), show_controls},
            {N_("Access"), show_access}};

static void show(App *app, void *state)
{
    Options *options = state;
    Rect room = page_column(app, page_begin(app, _("Settings")));
    const char *labels[COUNT_OF(tabs)];
    for (int i = 0; i < COUNT_OF(tabs); i++)
        labels[i] = _(tabs[i].label);
    if (ui_tabs(app->ui, rect_cut_top(&room, ui_row_height(app->ui), SPACE_M), &options->tab,
                labels, COUNT_OF(tabs)))
        options->testing = false;
    Rect column = ui_scroll_begin(app->ui, room, tabs[options->tab].label);
    tabs[options->tab].show(app, options, &column);
    ui_scroll_end(app->ui, column.y);
    page_end(app);
}

static void close_options(App *app, void *state)
{
    arena_release(&((Options *)state)->arena);
    app_save_settings(app);
}

void open_settings(App *app)
{
    app_push(app, (Screen){.name = "settings",
                           .state = NEW(Options, 1),
                           .show = show,
                           .close = close_options});
}
