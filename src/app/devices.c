#include "app/shell.h"
#include "render/gl.h"
#include "render/renderer.h"

#include <string.h>

/* Never rebound, so the menus always answer. */
static const char *const menu_keys[UI_KEY_COUNT] = {
    [UI_UP] = "key:Up pad:dpup pad:-lefty key:W",
    [UI_DOWN] = "key:Down pad:dpdown pad:+lefty key:S",
    [UI_LEFT] = "key:Left pad:dpleft pad:-leftx key:A",
    [UI_RIGHT] = "key:Right pad:dpright pad:+leftx key:D",
    [UI_ACCEPT] = "key:Return key:Keypad_Enter pad:a key:Space",
    [UI_BACK] = "key:Escape pad:b mouse:back",
    [UI_NEXT] = "key:Tab",
    [UI_PREVIOUS] = "key:Tab",
    [UI_TAB_LEFT] = "key:PageUp pad:leftshoulder key:Q",
    [UI_TAB_RIGHT] = "key:PageDown pad:rightshoulder key:E",
    [UI_HOME] = "key:Home",
    [UI_END] = "key:End",
    [UI_BACKSPACE] = "key:Backspace",
    [UI_DELETE] = "key:Delete",
};

static const struct {
    double dead_microphone, reconnect; /* seconds */
} tuning = {.dead_microphone = 3, .reconnect = 0.5};

void devices_open(App *app)
{
    for (int i = 0; i < UI_KEY_COUNT; i++)
        app->menu_keys[i] = binding_parse(menu_keys[i], NULL);
    devices_tend(app);
}

static Binding without_letters(Binding binding)
{
    for (int i = binding.count - 1; i >= 0; i--)
        if (binding.keys[i] < KEY_RETURN || binding.keys[i] == KEY_SPACE)
            binding_remove(&binding, binding.keys[i]);
    return binding;
}

UiInput devices_for_widgets(const App *app)
{
    const Input *input = &app->input;
    if (app->wishes.deaf)
        return (UiInput){.pointer = app->pointer};
    UiInput widgets = {.from_pad = input->last_used == DEVICE_PAD,
                       .pointer = app->pointer,
                       .pointer_moved = input->now.pointer_moved,
                       .pointer_held = input->held[KEY_MOUSE_LEFT],
                       .pointer_pressed = input->now.pressed[KEY_MOUSE_LEFT],
                       .pointer_released = input->now.released[KEY_MOUSE_LEFT],
                       .wheel = input->now.wheel};
    memcpy(widgets.typed, input->now.typed, sizeof widgets.typed);
    bool shifted = input->held[KEY_LEFT_SHIFT] || input->held[KEY_RIGHT_SHIFT];
    for (int i = 0; i < UI_KEY_COUNT && !app->wishes.keys; i++) {
        Binding keys =
            ui_is_typing(app->ui) ? without_letters(app->menu_keys[i]) : app->menu_keys[i];
        if (i == (shifted ? UI_NEXT : UI_PREVIOUS))
            continue;
        widgets.pressed[i] = binding_pressed(&keys, input);
        widgets.held[i] = binding_held(&keys, input);
    }
    return widgets;
}

bool devices_menu_key_pressed(const App *app)
{
    for (int i = 0; i < UI_KEY_COUNT; i++)
        if (binding_pressed(&app->menu_keys[i], &app->input))
            return true;
    return app->input.now.pressed[KEY_MOUSE_LEFT];
}

void devices_forget_menu_keys(App *app)
{
    const Binding *used[] = {&app->menu_keys[UI_ACCEPT], &app->menu_keys[UI_BACK]};
    for (int i = 0; i < COUNT_OF(used); i++)
        for (int k = 0; k < used[i]->count; k++)
            input_set(&app->input, used[i]->keys[k], 0);
    input_set(&app->input, KEY_MOUSE_LEFT, 0);
}

int devices_known_quality(const App *app)
{
    const Settings *settings = &app->settings;
    if (app->setup.quality >= 0)
        return app->setup.quality;
    return settings->quality != QUALITY_AUTOMATIC ? settings->quality : settings->found_quality;
}

static Quality chosen_quality(App *app)
{
    if (devices_known_quality(app) == QUALITY_AUTOMATIC)
        app->settings.found_quality = (int)pace_first_guess((const char *)glGetString(GL_RENDERER));
    return (Quality)devices_known_quality(app);
}

static void follow_settings(App *app)
{
    const Settings *settings = &app->settings;
    Quality quality = chosen_quality(app);
    if (quality != app->kit.preferences.quality && app->frames > 0) {
        renderer_forget_quality(app->kit.renderer);
        memory_give_back();
    }
    app->kit.preferences = (Preferences){.quality = quality,
                                         .field_of_view = settings->field_of_view,
                                         .text_scale = settings->text_size,
                                         .inputs = settings->show_inputs,
                                         .shake = settings->shake,
                                         .flashes = settings->flashes,
                                         .camera_motion = settings->camera_motion};
    app->kit.captions = settings->captions;
    app->kit.device = app->input.last_used;
    ui_set_text_scale(app->ui, settings->text_size);
    const double volumes[BUS_COUNT] = {[BUS_EFFECTS] = settings->effects_volume,
                                       [BUS_MUSIC] = settings->music_volume,
                                       [BUS_MENU] = settings->menu_volume};
    for (int bus = 0; bus < BUS_COUNT; bus++)
        if (app->volumes[bus] != volumes[bus] * settings->volume || app->frames == 0)
            mixer_set_volume(app->kit.mixer, (Bus)bus,
                             app->volumes[bus] = volumes[bus] * settings->volume);
}

void devices_set_fullscreen(App *app, bool fullscreen)
{
    app->settings.fullscreen = fullscreen;
    window_set_fullscreen(app->window, fullscreen);
}

static void follow_window(App *app)
{
    const struct Happened *now = &app->input.now;
    if (now->pressed[KEY_F11])
        devices_set_fullscreen(app, !window_is_fullscreen(app->window));
    if (now->resized && !window_is_fullscreen(app->window) && !app->setup.size.width) {
        Size size = window_points(app->window);
        app->settings.width = size.width;
        app->settings.height = size.height;
    }
    if (now->moved || app->frames == 0)
        app->display_seconds = window_frame_seconds(app->window);
    window_capture_mouse(app->window, app->wishes.mouse);
    input_accept_text(ui_is_typing(app->ui));
}

/* A device that fails each time it is opened is not tried again at once. */
static void follow_speaker(App *app, bool changed)
{
    app->sound_changed |= changed;
    app->sound_wait -= app->seconds;
    if (app->sound_changed && app->sound_wait <= 0) {
        sound_connect(app->sound);
        app->sound_changed = false;
        app->sound_wait = tuning.reconnect;
    }
    sound_pass_time(app->sound, app->seconds);
}

static void follow_microphone(App *app)
{
    if (!app->wishes.microphone || app->input.hidden) {
        sound_stop_listening(app->sound);
        return;
    }
    sound_start_listening(app->sound, app->settings.microphone ? app->settings.microphone : "");
    bool missing = !sound_has_microphone(app->sound);
    bool dead = sound_level(app->sound).silent_seconds > tuning.dead_microphone;
    if ((missing || dead) && !app->microphone_fault_shown)
        ui_toast(app->ui, TOAST_NOTE,
                 missing ? _("No microphone was found. You can play without one.")
                         : _("The microphone hears nothing. It may be muted."));
    if (missing || dead || sound_level(app->sound).peak > 0)
        app->microphone_fault_shown = missing || dead;
}

void devices_tend(App *app)
{
    const struct Happened *now = &app->input.now;
    follow_settings(app);
    follow_window(app);
    /* These are slow to start, so the first frame does not wait for them. */
    bool starts = app->frames > 0 && !app->devices_started;
    app->devices_started |= starts;
    if (starts)
        input_start_pads();
    follow_speaker(app, starts || now->sound_changed);
    follow_microphone(app);
    if (now->pad_unknown)
        ui_toast(
            app->ui, TOAST_BAD,
            _("This pad's buttons are unknown. It needs a mapping in SDL_GAMECONTROLLERCONFIG."));
    if (now->pad_lost)
        ui_toast(app->ui, TOAST_NOTE, _("The pad was unplugged."));
}

void devices_draw_signs(App *app)
{
    if (!sound_has_microphone(app->sound))
        return;
    Canvas *canvas = app->kit.canvas;
    Vec2 centre = {app->size.x - SPACE_XL, SPACE_XL};
    double level = devices_microphone_level(app);
    canvas_circle(canvas, centre, 22 + 10 * level, color_fade(THEME_GOOD, 0.35F));
    canvas_circle(canvas, centre, 20, THEME_BACKGROUND);
    icon_draw(canvas, ICON_MICROPHONE, centre, 22, THEME_GOOD);
}

double devices_microphone_level(App *app)
{
    const double range = 60; /* decibels */
    return clamp(1 + decibels_of(greater(sound_level(app->sound).peak, 1e-6)) / range, 0, 1);
}
