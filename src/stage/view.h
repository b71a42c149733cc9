/* How a game is seen, heard and controlled. A view reads the state and never changes it. The same
 * view serves play, replays, the menu's live tiles, screenshots and benchmarks. */
#pragma once

#include "engine/replay.h"
#include "render/quality.h"
#include "stage/controls.h"

typedef struct Renderer Renderer; /* render/renderer.h: 3D */
typedef struct Canvas Canvas;     /* render/canvas.h: 2D shapes and text */
typedef struct Mixer Mixer;       /* audio/mixer.h */
typedef struct Host Host;         /* stage/host.h: captions, prompts, saves, undo, the microphone */

typedef struct Preferences {
    Quality quality;
    double field_of_view; /* vertical, degrees */
    double text_scale;    /* 1 to 1.5, for theme_text */
    bool shake, flashes, camera_motion;
    bool inputs; /* shown in a replay */
} Preferences;

typedef enum Purpose {
    PURPOSE_PLAY,
    PURPOSE_REPLAY,   /* also screenshots and benchmarks: commands come from a script */
    PURPOSE_SHOWCASE, /* a tile in the menu: no display of time or prompts */
} Purpose;

typedef struct Equipment {
    Renderer *renderer; /* NULL, with the canvas, when only sound is made */
    Canvas *canvas;
    Mixer *mixer; /* never NULL; nobody may be listening */
    Host *host;   /* never NULL */
    const Preferences *preferences;
    Purpose purpose;
    void *scene; /* lent: what the view's `open_scene` made; NULL when only sound is made */
} Equipment;

/* A run between two ticks. */
typedef struct Moment {
    const Run *run;
    const void *before;  /* the state one tick earlier */
    double blend;        /* 0 shows `before`, 1 shows the run's state */
    Command command;     /* of the last tick */
    const Replay *past;  /* this run so far, or the whole replay being watched; may be NULL */
    const Replay *rival; /* the ghost to race, or NULL */
    Vec2 size;           /* of the picture, in canvas units */
} Moment;

enum { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD };

/* How a finished run is ranked and shown. */
typedef struct Result {
    double score;   /* lower is better */
    char text[64];  /* "0:12.35", "7 moves" */
    char note[128]; /* "Gold at 0:11.00" */
    int medal;
} Result;

/* A way to play besides the shipped levels, such as a puzzle of the day. */
typedef struct Mode {
    const char *id, *label, *about;
    bool daily; /* the seed is the date; otherwise every play has a new one */
    /* Called on a thread of its own. */
    Level *(*make)(const struct Mode *mode, uint64_t seed, Error *error);
    int variant;
} Mode;

/* A game's own options for `run` and `study`, such as a voice to listen to or a model to save. */
typedef struct RunExtras {
    const Schema *options;
    void *(*open)(const Level *level, const void *options, Error *error);
    /* Whether it supplies commands, and whether it needs the run's sound to do so. */
    bool (*feeds)(const void *extras);
    bool (*listens)(const void *extras);
    /* Fills its part of a tick's command; `sound` is the last tick's stereo output, or NULL.
     * Returns whether it has more for the tick after. */
    bool (*feed)(void *extras, const float *sound, Command *command);
    bool (*finish)(void *extras, const Run *run, Error *error);
    void (*close)(void *extras);
} RunExtras;

enum ViewTrait {
    VIEW_CAPTURES_MOUSE = 1,  /* mouse and right stick turn a camera, through `look` */
    VIEW_WAITS_FOR_INPUT = 2, /* tick 0 is the first command that is not all zeros */
    VIEW_TURN_BASED = 4,      /* no tick passes while the command is all zeros */
    VIEW_RESUMES = 8,         /* quitting in the middle keeps the run for next time */
    VIEW_RACES_GHOST = 16,    /* the best run is the rival */
    VIEW_HAS_CAMPAIGN = 32,   /* all its levels can be played in turn, on one clock */
    VIEW_SHOWS_INPUTS = 64,   /* in a replay, in its own way, if the preferences ask */
};

typedef struct GameView {
    const Game *game;
    const char *title, *tagline; /* N_() */
    const char *credit;          /* N_(); optional: the work that the idea comes from */
    Color accent;
    unsigned traits;
    const Action *actions; /* pause and restart belong to the stage */
    int action_count;
    const Mode *modes;
    int mode_count;

    void *(*open)(const Equipment *equipment, const Level *level);
    void (*close)(void *view);
    /* The state has jumped: a start, a seek, a rewind, an undo. */
    void (*reset)(void *view, const Moment *moment);
    /* Before each tick of live play. */
    void (*command)(void *view, const Moment *moment, const Controls *controls, Command *command);
    /* After each tick: answer the run's events. */
    void (*after_tick)(void *view, const Moment *moment);
    /* Once a frame, after its ticks: camera, effects, sound. Outside play the controls are idle. */
    void (*update)(void *view, const Moment *moment, const Controls *controls, double seconds);
    void (*draw)(void *view, const Moment *moment);

    /* The rest are optional. */
    /* Slow work for a level's picture. It may run on another thread while the window opens, so it
     * must not use GL. */
    void *(*open_scene)(Renderer *renderer, const Level *level);
    void (*close_scene)(void *scene);
    /* True while the picture would not change, so that the host can rest. */
    bool (*is_still)(const void *view);
    /* True while the results should wait for an animation to end. */
    bool (*is_finishing)(const void *view);
    /* For the menu's tile when the game has no replay to show: plays by itself. */
    void (*demonstrate)(void *view, const Moment *moment, Command *command);
    double time_lapse; /* how many times faster than life a demonstration runs; 0 is 1 */
    Result (*judge)(const Run *run);
    void (*draw_study)(Canvas *canvas, const Level *level, const json_t *report);
    const RunExtras *extras;
    /* editor/workshop.h. Without one, a level is edited in the panel, beside a live preview. */
    const struct GameEditor *editor;
} GameView;

const GameView *view_of(const Game *game);
