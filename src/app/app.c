#include "app/shell.h"
#include "base/thread.h"
#include "platform/calendar.h"
#include "platform/folders.h"
#include "platform/language.h"
#include "render/gl.h"

static const struct {
    double narrowest; /* canvas units; a narrower window gets bars above and below */
    double rest;      /* seconds between looks at a still screen */
    double attention; /* seconds without input until the menus come to rest */
} tuning = {.attention = 30, .narrowest = 900, .rest = 0.25};

static void render_sound(void *mixer, float *stereo, int frames)
{
    mixer_render(mixer, stereo, frames);
}

static bool open_window(App *app, Error *error)
{
    const Settings *saved = &app->settings;
    bool sized = app->setup.size.width > 0;
    app->window = window_open(
        (WindowSetup){.size = sized ? app->setup.size : (Size){saved->width, saved->height},
                      .fit = !sized,
                      .fullscreen = saved->fullscreen && !sized,
                      .uncapped = app->setup.uncapped},
        error);
    return app->window && kit_add_canvas(&app->kit, error);
}

App *app_open(AppSetup setup, Error *error)
{
    memory_keep_large_blocks_apart();
    language_start();
    App *app = NEW(App, 1);
    app->setup = setup;
    app->random = random_stream((uint64_t)calendar_now(), 0);
    app->settings_folder = folder_of_settings(&app->arena);
    app->saves = folder_of_saves(&app->arena);
    Error fault;
    SaveState state = settings_load(&app->settings, app->settings_folder, &fault);
    if (state != SAVE_GOOD)
        error_print(&fault);
    app->kit = kit_open(true, true);
    int quality = devices_known_quality(app);
    kit_expect(&app->kit, quality == QUALITY_AUTOMATIC ? QUALITY_LOW : (Quality)quality,
               setup.first_level);
    if (!open_window(app, error)) {
        kit_close(&app->kit);
        window_close(app->window);
        settings_free(&app->settings);
        arena_release(&app->arena);
        free(app);
        return NULL;
    }
    app->ui = ui_open(app->kit.canvas, app->kit.mixer);
    app->sound = sound_open(SAMPLE_RATE, render_sound, app->kit.mixer);
    app_show_save_state(app, state, &fault);
    household_open(app);
    devices_open(app);
    return app;
}

static void close_screens(App *app)
{
    for (int i = 0; i < app->closing.count; i++) {
        Screen screen = app->closing.items[i];
        if (screen.close)
            screen.close(app, screen.state);
        free(screen.state);
    }
    app->closing.count = 0;
}

bool app_close(App *app)
{
    while (app->screens.count)
        app_pop(app);
    close_screens(app);
    menu_tune_follow(app);
    household_close(app);
    bool failed = app->record_failed || app->failure_unread > 0;
    sound_close(app->sound);
    ui_close(app->ui);
    kit_close(&app->kit);
    window_close(app->window);
    orders_clear(app, true);
    free(app->orders.items);
    free(app->screens.items);
    free(app->closing.items);
    arena_release(&app->scratch);
    arena_release(&app->arena);
    free(app);
    return !failed;
}

static Screen *top_screen(const App *app)
{
    return &app->screens.items[app->screens.count - 1];
}

void app_push(App *app, Screen screen)
{
    if (app->screens.count && top_screen(app)->cover)
        top_screen(app)->cover(app, top_screen(app)->state);
    ARRAY_PUSH(&app->screens, screen);
    app->turned = true;
}

void app_pop(App *app)
{
    ARRAY_PUSH(&app->closing, *top_screen(app));
    app->screens.count--;
    app->turned = true;
}

const char *app_screen_name(const App *app)
{
    return app->screens.count ? top_screen(app)->name : "";
}

bool app_is_watched(const App *app)
{
    return app->idle_seconds < tuning.attention && !app->input.unfocused && !app->input.hidden;
}

static void begin_picture(App *app)
{
    Canvas *canvas = app->kit.canvas;
    Size pixels = window_pixels(app->window);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, pixels.width, pixels.height);
    canvas_begin(canvas, pixels.width, pixels.height);
    Vec2 whole = canvas_size(canvas);
    Rect box =
        rect_around(v2_scale(whole, 0.5), whole.x, whole.y * lesser(whole.x / tuning.narrowest, 1));
    if (box.h < whole.y)
        canvas_rect(canvas, rect(0, 0, whole.x, whole.y), rgb(0));
    canvas_clip(canvas, box);
    app->size = canvas_enter(canvas, box);
    app->pointer = v2(app->input.pointer.x * app->size.x,
                      (app->input.pointer.y * whole.y - box.y) / box.h * app->size.y);
}

static void draw(App *app)
{
    begin_picture(app);
    UiInput input = devices_for_widgets(app);
    ui_begin(app->ui, &input, app->seconds);
    ui_set_accent(app->ui, THEME_ACCENT);
    app->wishes = (Wishes){0};
    top_screen(app)->show(app, top_screen(app)->state);
    if (app->input.now.pressed[KEY_F12])
        app_save_picture(app, "fivefold");
    devices_draw_signs(app);
    ui_end(app->ui);
    canvas_flush(app->kit.canvas);
    if (!app->input.hidden)
        window_present(app->window);
    kit_stop_expecting(&app->kit);
}

void app_follow_title(App *app)
{
    const char *title = top_screen(app)->title;
    window_set_title(app->window,
                     title ? arena_format(&app->scratch, "%s - Fivefold", text_excerpt(title).text)
                           : "Fivefold");
}

/* A screen has made most of its shaders by the end of its first frame. */
static void tidy_memory(void)
{
    glReleaseShaderCompiler();
    memory_give_back();
}

static bool step(App *app, double seconds)
{
    const struct Happened *now = &app->input.now;
    app->seconds = stage_frame_seconds(seconds);
    app->idle_seconds = now->anything ? 0 : app->idle_seconds + seconds;
    app->failure_unread -= app->input.hidden ? 0 : lesser(seconds, tuning.rest);
    app->pressed_any |= input_first_pressed(&app->input) != KEY_NONE || now->pointer_moved;
    if (*now->dropped)
        open_dropped(app, now->dropped);
    if (now->quit || !app->screens.count)
        return false;
    if (top_screen(app)->look_out)
        top_screen(app)->look_out(app, top_screen(app)->state);
    if (!app->still || now->anything || app->turned ||
        (!app->input.hidden && !ui_is_still(app->ui))) {
        close_screens(app);
        bool is_new = app->turned;
        if (is_new)
            app_follow_title(app);
        app->turned = false;
        draw(app);
        if (is_new)
            tidy_memory();
        close_screens(app);
        app->frames++;
    }
    if (app->turned)
        app->wishes = (Wishes){.motion = true, .mouse = app->wishes.mouse};
    devices_tend(app);
    menu_tune_follow(app);
    household_tend(app);
    app->still =
        !app->wishes.motion && ui_is_still(app->ui) && !now->anything && !app->setup.uncapped;
    app->still |= app->input.hidden;
    arena_release(&app->scratch);
    return app->screens.count && !app->leaving;
}

bool app_advance(App *app, double seconds)
{
    input_poll(&app->input, app->window, 0);
    return step(app, seconds);
}

static void tune_quality(App *app, double seconds, double display_seconds)
{
    Settings *settings = &app->settings;
    bool automatic = settings->quality == QUALITY_AUTOMATIC && app->setup.quality < 0;
    if (automatic && app->wishes.tuning && settings->found_quality > QUALITY_LOW &&
        pace_is_too_slow(&app->pace, seconds, display_seconds))
        settings->found_quality--;
}

bool app_frame(App *app)
{
    /* Where presenting does not wait for the display, this does. */
    if (!app->setup.uncapped)
        input_sleep(app->clock + app->display_seconds - clock_seconds());
    bool rested = app->still;
    input_poll(&app->input, app->window, rested ? tuning.rest : 0);
    double now = clock_seconds(), seconds = app->clock > 0 ? now - app->clock : 0;
    app->clock = now;
    if (!rested)
        tune_quality(app, seconds, app->display_seconds);
    /* What wakes the screen starts its animation from the beginning. */
    return step(app, rested && app->input.now.anything ? lesser(seconds, app->display_seconds)
                                                       : seconds);
}
