/* A route is a list of legs: "head for that point, and jump when this far from it". A leg steers by
 * what it sees, so it still works when the legs before it change a little. */
#pragma once

#include "base/random.h"
#include "engine/run.h"
#include "engine/script.h"
#include "games/cube/rules/cube.h"

typedef enum Style { STYLE_FAST, STYLE_CASUAL } Style;
extern const char *const style_names[];

typedef struct Leg {
    Vec3 aim;         /* in the frame of `carrier`, if it has one */
    int carrier;      /* a moving thing, or NO_THING */
    double takeoff;   /* m from the aim at which it jumps, or without a jump ends */
    double throttle;  /* of the stick, on the ground */
    int wait;         /* ticks of doing nothing first */
    int hold;         /* ticks that the jump is held; 0 for none */
    int limit;        /* ticks after which it ends wherever it is */
    bool meets_walls; /* it ends on touching one */
    bool rush;        /* in the air: full stick, rather than just enough to come down on the aim */
} Leg;

enum Contact { TOUCHED = 1, LANDED_ON = 2 };

/* Who plays the legs, and on what. */
typedef struct Pilot {
    Run *run;
    Style style;
    const bool *banned; /* for each thing, whether landing on it is a failure; may be NULL */
    uint8_t *contacts;  /* for each thing, takes Contact bits; may be NULL */
    Script *script;     /* takes the commands; may be NULL */
    uint64_t legs_played;
    void *spare; /* room for a snapshot */
} Pilot;

Pilot pilot_open(const Level *level, Style style);
void pilot_close(Pilot *pilot);

typedef struct LegEnd {
    bool alive;
    bool flew;
    int thrower;   /* a pad that threw it, or where a teleporter led; else NO_THING */
    int jump_tick; /* counted from the leg's start; negative if it made none */
    int touching;  /* the ground or wall that it ended on, or NO_THING */
} LegEnd;

static inline const Character *body_of(const Run *run)
{
    return &((const CubeState *)run->state)->player.body;
}

LegEnd leg_play(Pilot *pilot, const Leg *leg);
/* Whether a leg that was played from `snapshot` to `end` suits the pilot's style. It may use the
 * run for trials, but leaves it as it was. */
bool leg_suits_style(Pilot *pilot, const Leg *leg, LegEnd end, const void *snapshot);
/* For how many ticks around its own the jump could be made instead, up to about a second. */
int leg_window(Pilot *pilot, const Leg *leg, LegEnd end, const void *snapshot);

/* The things around a place that are worth aiming at. */
typedef struct Sights {
    int *fixed, *movers;
    int fixed_count, mover_count;
    const int *earliest; /* the tick at which each thing has been reached; may be NULL */
} Sights;

Sights sights_open(const World *world);
void sights_look(Sights *sights, const Run *run);
void sights_close(Sights *sights);
/* A leg that might lead somewhere from where the run stands. */
Leg leg_invent(const Run *run, const Sights *sights, Random *random);
Leg leg_toward(const Run *run, const Sights *sights, Vec3 aim, Random *random);
void leg_vary(Leg *leg, Random *random);
