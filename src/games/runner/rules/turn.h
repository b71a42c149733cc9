/* The parts of a tick, which only the rules call. */
#pragma once

#include "games/runner/rules/runner.h"

typedef struct Turn {
    const RunnerLevel *level;
    RunnerState *state;
    Runner *player;
    Events *events;
} Turn;

static inline void announce(const Turn *turn, int kind, int subject, int other, double amount)
{
    Vec2 at = turn->player->at;
    events_add(turn->events, (Event){kind, subject, other, amount, .at = {at.x, at.y, 0}});
}

static inline double height_at(const Turn *turn, double x)
{
    return land_height(turn->level, turn->state, x);
}

static inline double draw_between(const Turn *turn, double least, double most)
{
    return random_between(&turn->state->random, least, most);
}

/* body.c */
void move_player(const Turn *turn, bool button);
void launch_player(const Turn *turn, Launch launch);
void mount_rocket(const Turn *turn);
/* The speed after one more hop. */
double speed_after_hop(const RunnerLevel *level, double speed);

/* touch.c */
void touch_items(const Turn *turn, double from_x);
void warn_of_hazards(const Turn *turn, bool land_goes_on);
/* The nearest x at which something harmful may still be put, and be marked in time. */
double warning_horizon(const Turn *turn);

/* foresee.c */
void flight_begin(const Turn *turn, double gain);
void flight_end(const Turn *turn);
/* The path has changed: its sampling starts again. */
void flight_refit(const Turn *turn);
void flight_follow(const Turn *turn);
/* Where a curve comes down to the land's height; false if it does not, or not soon. */
bool landing_of(const Turn *turn, Parabola curve, double *x);

/* lay.c; true while the last island is still being lengthened */
bool lay_land(const Turn *turn);
/* The nearest x that is safely out of sight. */
double frontier(const Turn *turn);
void report_spawn(const Turn *turn, ItemKind kind, Extent box);

/* furnish.c */
void plan_hazard(const Turn *turn, double after);
void place_hazard(const Turn *turn, const Island *island);
void serve_starters(const Turn *turn);
void place_treats(const Turn *turn);
/* A random distance to the next of something that comes so many times in a kilometre. */
double draw_spacing(const Turn *turn, double per_kilometre);
