/* The parts of the magnet game's view, and what they share. */
#pragma once

#include "games/magnet/view/director.h"
#include "games/magnet/view/effects.h"
#include "games/magnet/view/forecast.h"
#include "games/magnet/view/narrator.h"
#include "games/magnet/view/robot.h"
#include "games/magnet/view/sounds.h"
#include "games/magnet/view/things.h"

typedef enum MagnetAction {
    DO_FORWARD,
    DO_BACK,
    DO_LEFT,
    DO_RIGHT,
    DO_JUMP,
    DO_PLUS,
    DO_MINUS,
    DO_CLEAR,
    DO_REWIND,
    DO_PREVIEW,
    DO_LOOK_UP,
    DO_LOOK_DOWN,
    DO_LOOK_LEFT,
    DO_LOOK_RIGHT,
    DO_COUNT
} MagnetAction;

/* The whole campaign, mistakes included, until the first escape. */
typedef struct Tally {
    double seconds, shots, deaths;
} Tally;

typedef struct MagnetView {
    Equipment equipment;
    const Level *level;
    Scene *scene; /* NULL when only sound is made */
    Director director;
    Robot robot;
    Things things;
    Fields fields;
    Forecast forecast; /* only in play */
    Effects effects;
    Sounds sounds;
    Narrator narrator;
    Aim aim;
    Device device;

    unsigned learned; /* a bit for each action that needs no more prompting */
    bool previews;
    bool rewinding;
    double rewound;    /* s for which the key has been held */
    double owed_ticks; /* the part of a tick that a frame has left over */
    Tally tally;
    bool tallies;
    double seconds;
    double naming; /* s left for the room's name */
    double hidden; /* 0 to 1: something is between the eye and the robot */
    double ended;  /* s since the room was won or lost */
    Outcome outcome;
    bool dismissed; /* the ending */
} MagnetView;

extern const GameView magnet_view;

static inline bool view_is_live(const MagnetView *view)
{
    return view->equipment.purpose == PURPOSE_PLAY;
}

void magnet_hud_draw(const MagnetView *view, const Moment *moment, const Camera *camera);
void magnet_prompts_draw(const MagnetView *view, const Room *room);

/* Seconds after which the ending has shown all that it has. */
enum { ENDING_SECONDS = 7 };

void tally_open(MagnetView *view);
void tally_follow(MagnetView *view, const Run *run);
void ending_draw(const MagnetView *view, const Moment *moment);
Result magnet_judge(const Run *run);
