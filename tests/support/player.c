#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for nftw
#include "support/player.h"

#include "base/file.h"
#include "ui/widget.h"

#include <SDL.h>
#include <ftw.h>

const char *const short_run =
    "format: 1\ngame: cube\nname: Short run\nstart: [0, 0.5, 0]\nthings:\n"
    "  - {shape: box, at: [0, -0.5, 0], size: [30, 1, 30]}\n"
    "  - {shape: box, at: [0, 1, 6], size: [30, 2, 1], goal: true}\n";
const char *const one_move = "format: 1\ngame: gems\nname: Ένα βήμα, один шаг, un pas à côté\n"
                             "board: |\n  R..\n  ...\ngoals: |\n  .r.\n  ...\n";

int player_arrive(void **state)
{
    Player *player = *state = NEW(Player, 1);
    const char *scratch = getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp";
    player->home = mkdtemp(arena_format(&player->arena, "%s/fivefold é XXXXXX", scratch));
    player->size = (Size){213, 120};
    setenv("XDG_CONFIG_HOME", player_file(player, "config", NULL), 1);
    setenv("XDG_DATA_HOME", player_file(player, "data", NULL), 1);
    setenv("SDL_AUDIODRIVER", "none", 1);
    setenv("SDL_VIDEODRIVER", "offscreen", 0);
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
    setenv("LP_NUM_THREADS", "0", 0);
    setenv("LC_ALL", "C", 1);
    unsetenv("LANGUAGE");
    return player->home ? 0 : -1;
}

static int remove_entry(const char *path, const struct stat *about, int kind, struct FTW *place)
{
    (void)about, (void)kind, (void)place;
    return remove(path);
}

int player_leave(void **state)
{
    Player *player = *state;
    if (player->app)
        player_quit(player);
    if (player->typist)
        pclose(player->typist);
    nftw(player->home, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    arena_release(&player->arena);
    free(player);
    return 0;
}

const char *player_file(Player *player, const char *name, const char *text)
{
    char *path = arena_format(&player->arena, "%s/%s", player->home, name);
    const char *folder = arena_text(&player->arena, path, (size_t)(strrchr(path, '/') - path));
    Error error;
    if (text && !(folder_make(folder, &error) && file_write(path, text, strlen(text), &error)))
        fail_msg("%s", error_text(&error).text);
    return path;
}

App *player_start(Player *player)
{
    Error error;
    player->app = app_open((AppSetup){.size = player->size, .quality = -1}, &error);
    if (!player->app)
        fail_msg("%s", error_text(&error).text);
    player->present = true;
    return player->app;
}

bool player_close(Player *player)
{
    App *app = player->app;
    player->app = NULL;
    player->pad = NULL;
    return app_close(app);
}

void player_quit(Player *player)
{
    assert_true(player_close(player));
}

static void frame(Player *player)
{
    player->present = player->present && app_advance(player->app, PLAYER_FRAME);
}

void player_wait(Player *player, double seconds)
{
    for (int frames = (int)ceil(seconds / PLAYER_FRAME - 1e-9); frames > 0; frames--)
        frame(player);
}

static void settle_in(Player *player)
{
    player_wait(player, 2 * PLAYER_FRAME);
    if (player->hands == HANDS_ON_PAD)
        player_plug_pad(player);
}

void player_start_at_menu(Player *player)
{
    app_start_menu(player_start(player));
    settle_in(player);
    player_wait(player, (game_count() + 1) * PLAYER_FRAME);
}

void player_start_level(Player *player, const char *level, Outing outing)
{
    Error error;
    outing.level = ff_level_open(
        strchr(level, '\n') ? player_file(player, "level.yaml", level) : level, &error);
    if (!outing.level)
        fail_msg("%s", error_text(&error).text);
    app_start_play(player_start(player), outing);
    settle_in(player);
}

void player_plug_pad(Player *player)
{
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
    player->pad = SDL_JoystickOpen(index);
    assert_non_null(player->pad);
    player_set(player, "pad:+lefttrigger", false);
    player_set(player, "pad:+righttrigger", false);
    frame(player);
}

void player_unplug_pad(Player *player)
{
    assert_int_equal(SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1), 0);
    SDL_JoystickClose(player->pad);
    player->pad = NULL;
    frame(player);
}

/* The server answers in its own time, so this waits until the key has arrived. */
static void type_through_x11(Player *player, Key key, bool down)
{
    if (!player->typist)
        player->typist = popen("xdotool -", "w");
    char name[32];
    snprintf(name, sizeof name, "%s", SDL_GetScancodeName((SDL_Scancode)key));
    if (!name[1] || key == KEY_SPACE)
        name[0] = (char)SDL_tolower(name[0]);
    fprintf(player->typist, "%s --delay 0 %s\n", down ? "keydown" : "keyup", name);
    fflush(player->typist);
    for (int waited = 0; SDL_GetKeyboardState(NULL)[key] != down; waited++) {
        if (waited == 30000)
            fail_msg("the X server did not deliver %s", name);
        SDL_Delay(1);
        SDL_PumpEvents();
    }
}

void player_set(Player *player, const char *name, bool down)
{
    Key key = key_parse(name);
    assert_int_not_equal(key, KEY_NONE);
    SDL_Event event = {0};
    if (key >= KEY_AXIS) {
        int rest = key >= KEY_TRIGGERS ? -32767 : 0, pushed = (key - KEY_AXIS) % 2 ? 32767 : -32767;
        SDL_JoystickSetVirtualAxis(player->pad, (key - KEY_AXIS) / 2,
                                   (Sint16)(down ? pushed : rest));
    } else if (key >= KEY_PAD) {
        SDL_JoystickSetVirtualButton(player->pad, key - KEY_PAD, down);
    } else if (key >= KEY_MOUSE) {
        Size size = window_points(player->app->window);
        event.button =
            (SDL_MouseButtonEvent){.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                   .button = (Uint8)(key - KEY_MOUSE + 1),
                                   .state = down,
                                   .x = (int)(player->app->input.pointer.x * size.width),
                                   .y = (int)(player->app->input.pointer.y * size.height)};
        SDL_PushEvent(&event);
    } else if (player->hands == HANDS_ON_X11) {
        type_through_x11(player, key, down);
    } else {
        event.key = (SDL_KeyboardEvent){.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                        .keysym.scancode = (SDL_Scancode)key};
        SDL_PushEvent(&event);
    }
}

void player_hold(Player *player, const char *key, double seconds)
{
    player_set(player, key, true);
    player_wait(player, seconds);
    player_set(player, key, false);
    frame(player);
}

void player_tap(Player *player, const char *key)
{
    player_hold(player, key, PLAYER_FRAME);
}

void player_press(Player *player, UiKey key)
{
    Device device = player->hands == HANDS_ON_PAD ? DEVICE_PAD : DEVICE_KEYBOARD;
    player_tap(player, key_name(binding_shown(&player->app->menu_keys[key], device)).text);
}

void player_pause(Player *player)
{
    player_tap(player, player->hands == HANDS_ON_PAD ? "pad:start" : "key:Escape");
}

static const Spot *spot_labelled(const Ui *ui, const char *label)
{
    for (const Spot *spot = ui->spots; spot < ui->spots + ui->spot_count; spot++)
        if (strncmp(spot->name, label, lesser_int((int)strlen(label), sizeof spot->name - 1)) == 0)
            return spot;
    return NULL;
}

bool player_sees(const Player *player, const char *label)
{
    return spot_labelled(player->app->ui, label);
}

bool player_find(Player *player, const char *label)
{
    Ui *ui = player->app->ui;
    for (int tries = 0; tries < 100; tries++) {
        const Spot *wanted = spot_labelled(ui, label),
                   *focus = &widget_memory(ui, ui->screen)->focus;
        if (wanted && wanted->id == focus->id)
            return true;
        if (!wanted) {
            frame(player);
            continue;
        }
        Vec2 way = v2_sub(rect_centre(wanted->box), rect_centre(focus->box));
        bool level = fabs(way.y) < greater(wanted->box.h, focus->box.h) / 2;
        bool across = level || (focus->scroll && !wanted->scroll && fabs(way.x) > focus->box.w);
        player_press(player, across      ? (way.x > 0 ? UI_RIGHT : UI_LEFT)
                             : way.y > 0 ? UI_DOWN
                                         : UI_UP);
    }
    return false;
}

void player_choose(Player *player, const char *label)
{
    while (player->app->wishes.deaf && !text_same(app_screen_name(player->app), "rebinding") &&
           player->app->idle_seconds < 5)
        frame(player);
    if (!player_find(player, label))
        fail_msg("\"%s\" cannot be reached on the screen \"%s\"", label,
                 app_screen_name(player->app));
    player_press(player, UI_ACCEPT);
}

void player_point_at(Player *player, const char *label)
{
    const App *app = player->app;
    Size size = window_points(app->window);
    SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .xrel = 5}});
    frame(player);
    const Spot *spot = spot_labelled(app->ui, label);
    assert_non_null(spot);
    Vec2 at = v2_scale(rect_centre(spot->box), size.width / app->size.x);
    at.y += (size.height - app->size.y * size.width / app->size.x) / 2;
    SDL_PushEvent(
        &(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = (int)at.x, .y = (int)at.y}});
    frame(player);
}

void player_drop(Player *player, const char *path)
{
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
    player_wait(player, 2 * PLAYER_FRAME);
}

void player_window_event(Player *player, int event)
{
    SDL_PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = (Uint8)event}});
    frame(player);
}

void player_wait_for_results(Player *player)
{
    for (int frames = 0; frames < 200 && player_session(player)->phase == PHASE_LIVE; frames++)
        app_advance(player->app, 0.1);
    assert_int_equal(player_session(player)->phase, PHASE_RESULTS);
}

void player_win_one_move(Player *player)
{
    player_tap(player, "key:Tab");
    player_tap(player, "key:Right");
    player_wait_for_results(player);
}

Session *player_session(const Player *player)
{
    assert_screen(player, "play");
    return player->app->screens.items[player->app->screens.count - 1].state;
}

bool player_sees_toast(const Player *player, const char *part)
{
    const Ui *ui = player->app->ui;
    for (int i = 0; i < ui->toast_count; i++)
        if (strstr(ui->toasts[i].text, part))
            return true;
    return false;
}
