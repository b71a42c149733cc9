/* The other side of host.h: one view following one run, for whoever steps that run. */
#pragma once

#include "platform/sound.h"
#include "stage/bindings.h"
#include "stage/host.h"
#include "stage/kit.h"
#include "stage/words.h"

/* What only a player's own session has. */
typedef struct Keeper {
    void *context;
    double (*recall)(void *context, const Game *game, const char *key);
    void (*remember)(void *context, const Game *game, const char *key, double value);
    void (*remember_most)(void *context, const Game *game, const char *key, double value);
    void (*remember_bits)(void *context, const Game *game, const char *key, unsigned bits);
    const char *(*folder)(void *context, const Game *game);
    void (*notice)(void *context, const char *text);
} Keeper;

typedef struct HostSetup {
    Purpose purpose;
    const Keeper *keeper;     /* may be NULL */
    const Bindings *bindings; /* NULL outside play */
    const Replay *past, *rival;
    bool for_child;
} HostSetup;

/* What the view has asked for, until someone sees to it. */
typedef struct Requests {
    int rewind, undo, redo; /* ticks */
    bool rewinds, reseed;
    ShortText picture;
} Requests;

struct Host {
    Kit *kit;
    HostSetup setup;
    const GameView *table;
    void *view;
    Equipment equipment;
    Moment moment;
    void *before, *latest; /* copies of the last two states */
    Words words;

    Requests requests;
    bool assisted, can_redo;
    bool wants_microphone;
    Microphone microphone;
    SoundDevices *sound; /* set while the microphone is open */
};

Host *host_open(Kit *kit, const Run *run, HostSetup setup);
void host_close(Host *host);
/* After each step of the run. */
void host_follow(Host *host, const Command *command);
/* After the run has jumped to another tick. */
void host_reset(Host *host);
/* `controls` may be NULL. */
void host_update(Host *host, const Controls *controls, double seconds);
/* These two fill the canvas last entered. The words stand `margin` above its foot, and
 * their top is returned. */
void host_draw(Host *host);
double host_draw_words(const Host *host, double margin);
bool host_is_still(const Host *host);
bool host_is_finishing(const Host *host);
