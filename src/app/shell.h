/* What the screens share: the app's parts, the stack, and the ways from one screen to another. */
#pragma once

#include "app/app.h"
#include "app/pace.h"
#include "app/progress.h"
#include "app/settings.h"
#include "audio/mixer.h"
#include "base/random.h"
#include "base/task.h"
#include "base/translate.h"
#include "stage/stage.h"
#include "ui/ui.h"

typedef struct Screen {
    const char *name;
    const char *title; /* for the window; optional */
    bool has_sound;    /* of its own, so the menus' tune stops */
    void *state;
    /* One frame: takes the input, and draws. */
    void (*show)(App *app, void *state);
    /* Optional: another screen has come over it. */
    void (*cover)(App *app, void *state);
    /* Optional. The state is freed afterwards. */
    void (*close)(App *app, void *state);
    /* Optional: a look at the world outside before each frame, and now and then while resting. */
    void (*look_out)(App *app, void *state);
} Screen;

/* What the top screen wants until the next frame. Each frame starts with none. */
typedef struct Wishes {
    bool motion; /* more frames, even without input */
    bool keys;   /* for itself, so the widgets get only the pointer */
    bool deaf;   /* the widgets get nothing */
    bool mouse;  /* captured */
    bool tuning; /* this frame is real play, by which the quality can be judged */
    bool microphone;
} Wishes;

typedef struct Order Order; /* for a level, being made on a thread of its own */

/* A save of the profile on the side, since flushing a disk can take several frames. */
typedef struct Autosave {
    Task task;
    Profile copy;
    bool saved;
    Error error;
    double waited; /* seconds for which the profile has had unsaved changes */
} Autosave;

struct App {
    AppSetup setup;
    Window *window;
    SoundDevices *sound;
    Input input;
    Kit kit;
    Ui *ui;
    Mixer *music; /* NULL while the menus' tune is silent */
    Keeper keeper;

    const char *settings_folder, *saves;
    Settings settings;
    Settings saved_settings; /* shares their memory */
    Profile profile;
    Autosave autosave;
    bool save_failed;
    Pack *packs; /* one for each game, read when first needed */

    ARRAY_OF(Screen) screens, closing;
    ARRAY_OF(Order *) orders;
    Wishes wishes;
    Vec2 size, pointer;           /* canvas units */
    double seconds, idle_seconds; /* of this frame, and since the last input */
    int64_t frames;
    double clock, display_seconds;
    bool turned; /* to another screen, in this frame */
    bool still, leaving;
    bool for_child;
    double child_seconds;

    Binding menu_keys[UI_KEY_COUNT];
    double volumes[BUS_COUNT];
    double sound_wait; /* seconds until devices may be opened again */
    bool sound_changed;
    bool devices_started, pressed_any, microphone_fault_shown;
    Pace pace;
    Random random;

    bool record_failed;    /* the recording that the command line asked for */
    double failure_unread; /* seconds until the player has had time to see a failed write */
    Arena arena;
    Arena scratch; /* lasts for one frame */
};

/* The stack. A screen that is taken off is closed once the frame is over. */

void app_push(App *app, Screen screen);
void app_pop(App *app);
/* For a screen whose title has changed. */
void app_follow_title(App *app);
const char *app_screen_name(const App *app);
/* False once the player has been away for a while. */
bool app_is_watched(const App *app);

/* The player's files (household.c). These show any failure, and return whether all went well. */

void household_open(App *app);
void household_close(App *app);
void household_choose(App *app, int profile_number);
bool app_save_profile(App *app);
/* On the side, from the end of this frame. */
void app_save_profile_soon(App *app);
/* Once a frame. It never waits. */
void household_tend(App *app);
bool app_save_settings(App *app);
bool app_save_replay(App *app, const Replay *replay, const char *path);
/* On the shelf. */
void app_keep_replay(App *app, const Replay *replay);
/* Of what has been drawn so far in this frame. */
void app_save_picture(App *app, const char *stem);
void app_show_error(App *app, const Error *error);
void app_show_save_state(App *app, SaveState state, const Error *error);
bool app_report_write(App *app, bool written, const Error *error);
/* "levels", "replays" or "pictures". */
const char *app_folder(App *app, const char *name);
const Pack *app_pack(App *app, const Game *game);
ShortText profile_title(const Profile *profile);

/* Input and devices (devices.c). */

/* A Quality, or QUALITY_AUTOMATIC until a graphics driver has been seen. */
int devices_known_quality(const App *app);
void devices_open(App *app);
UiInput devices_for_widgets(const App *app);
bool devices_menu_key_pressed(const App *app);
/* So that the key which closed a menu does not also jump. */
void devices_forget_menu_keys(App *app);
void devices_set_fullscreen(App *app, bool fullscreen);
/* From 0 to 1. */
double devices_microphone_level(App *app);
/* Follows the settings, the screen's wishes, and devices that come and go. */
void devices_tend(App *app);
void devices_draw_signs(App *app);
void menu_tune_follow(App *app);

/* Screens. */

void open_front(App *app);
void open_levels(App *app, const Game *game);
void open_folder_of_levels(App *app, const char *folder);
void open_mode(App *app, const Game *game, const Mode *mode);
/* Frees the orders that nobody awaits; those still being made only if `waiting`. */
void orders_clear(App *app, bool waiting);
void open_play(App *app, Outing outing);
/* Opens the outing's level from a path or an id; false if it cannot be read. */
bool open_play_at(App *app, const char *path_or_id, Outing outing);
/* `campaign_ticks` is 0 when the levels were played one by one. */
void open_ending(App *app, const Game *game, int campaign_ticks, int place);
/* Takes over both. */
void open_viewer(App *app, Replay *replay, Level *level);
/* Takes over both: plays the level afresh, with the replay's seed. */
void open_play_of_replay(App *app, Replay *replay, Level *level);
/* Takes over both: asks whether to play or to watch, so that no solution is given away. */
void open_offer(App *app, Replay *replay, Level *level);
bool open_viewer_at(App *app, const char *path);
void open_shelf(App *app);
void open_editor(App *app, Sheet *sheet);
void open_settings(App *app);
void open_rebinding(App *app, const GameView *view);
void open_profiles(App *app);
void open_credits(App *app);
/* A level, a replay or a folder of levels. */
void open_dropped(App *app, const char *path);
