/* The menus' own tune: quiet, and in five-four time. */
#include "app/shell.h"

static const Patch pad = {
    .reverb = 0.5,
    .layers = {{.wave = WAVE_TRIANGLE, .gain = 0.022, .attack = 0.9, .decay = 2.5, .pan = -0.3},
               {.wave = WAVE_SAW,
                .gain = 0.01,
                .ratio = 1.004,
                .attack = 1.4,
                .decay = 2.5,
                .pan = 0.3,
                .filter = FILTER_LOW,
                .cutoff = 700}}};
static const Patch bell = {.reverb = 0.45,
                           .layers = {{.gain = 0.075,
                                       .attack = 0.004,
                                       .decay = 1.8,
                                       .fm_ratio = 4,
                                       .fm_depth = 0.7,
                                       .fm_time = 0.12}}};
static const Patch bass = {.layers = {{.gain = 0.05, .attack = 0.03, .decay = 1.5}}};

static const Song tune = {
    .beats_per_minute = 84,
    .steps_per_beat = 2,
    .steps_per_bar = 10,
    .root = 62,
    .scale = {0, 2, 4, 5, 7, 9, 11},
    .chords = {0, -2, -4, -3, 0, -5, -4, -3},
    .chord_count = 8,
    .tracks = {{.patch = &pad, .pattern = "0+2+4 - - - - - - - - ."},
               {.patch = &bass, .octave = -1, .pattern = "0 - - - . . -3 - . ."},
               {.patch = &bell,
                .octave = 1,
                .pan = 0.2,
                .pattern = "0 . 4 . 2 7? 4 . 1? . | 4 . 2 0? . 4 7 . . 2? | 2 . . 4 . 7? 8 . 4 ."}},
};

void menu_tune_follow(App *app)
{
    bool in_menus = app->screens.count > 0;
    for (int i = 0; i < app->screens.count; i++)
        in_menus &= !app->screens.items[i].has_sound;
    bool wanted = in_menus && app_is_watched(app) && !app->wishes.microphone;
    if (wanted == (app->music != NULL))
        return;
    if (!wanted) {
        mixer_close(app->music);
        app->music = NULL;
        return;
    }
    app->music = mixer_branch(app->kit.mixer, true);
    mixer_set_room(app->music, 2.4, 0.5);
    mixer_play_song(app->music, &tune);
}
