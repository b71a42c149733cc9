/* The choices that hold for everyone who plays on this account, kept in settings.yaml. */
#pragma once

#include "app/save.h"
#include "stage/bindings.h"
#include "stage/view.h"

/* After the three of Quality. */
enum { QUALITY_AUTOMATIC = QUALITY_HIGH + 1 };

typedef enum Ghost { GHOST_NONE, GHOST_BEST, GHOST_FAST } Ghost;

typedef struct Rebinding {
    const Node *origin;
    const char *game, *action, *keys;
} Rebinding;

typedef struct Settings {
    const Node *origin;
    int format;
    int profile; /* last used */

    int width, height;
    bool fullscreen;
    int quality;       /* a Quality, or QUALITY_AUTOMATIC */
    int found_quality; /* the one that holds the frame rate; QUALITY_AUTOMATIC until it is known */
    double field_of_view;

    double volume, effects_volume, music_volume, menu_volume;
    const char *microphone;

    double sensitivity_x, sensitivity_y;
    bool invert_x, invert_y;
    LIST_OF(Rebinding) bindings;

    double speed, text_size;
    bool captions, shake, flashes, camera_motion;
    bool open_all_levels, show_inputs;
    Ghost ghost;

    Arena arena;
} Settings;

extern const Schema settings_schema;

SaveState settings_load(Settings *settings, const char *folder, Error *error);
/* Writes what differs from `before`, a plain copy made when they were last loaded or saved. So what
 * another running copy or a text editor has changed meanwhile stays. */
bool settings_save(const Settings *settings, const Settings *before, const char *folder,
                   Error *error);
void settings_free(Settings *settings);

Bindings settings_bindings(const Settings *settings, const GameView *view);
void settings_set_bindings(Settings *settings, const GameView *view, const Bindings *bindings);
Looking settings_looking(const Settings *settings);
