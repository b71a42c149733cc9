/* Magnet: a robot with no weapon but polarity. Ask world/dynamics.h about things, plates, doors and
 * stuck shots, and world/magnets.h about bubbles and the pairs that act. */
#pragma once

#include "world/dynamics.h"

/* A shot is fired in each tick whose PLUS, MINUS or CLEAR is 1, toward the point AIM. */
enum MagnetSlot {
    MAGNET_MOVE_X,
    MAGNET_MOVE_Z,
    MAGNET_JUMP,
    MAGNET_AIM_X,
    MAGNET_AIM_Y,
    MAGNET_AIM_Z,
    MAGNET_PLUS,
    MAGNET_MINUS,
    MAGNET_CLEAR,
};

/* A shot lands in the tick in which it is fired. For the first four, `amount` is its Charge, with
 * CHARGE_NONE for a clearing shot. */
typedef enum MagnetEvent {
    EVENT_FIRED = EVENT_AFTER_DYNAMICS, /* from `at`, along `direction` */
    EVENT_SHOT_CHARGED,                 /* the metal `subject`; `direction` is the normal */
    EVENT_SHOT_STUCK,                   /* to `subject`, likewise */
    EVENT_SHOT_MISSED,                  /* `at` the end of its range */
    EVENT_HURT,                         /* the robot lost `amount` to `subject` */
    EVENT_ENEMY_ALERTED,                /* `subject` has seen the robot */
} MagnetEvent;

typedef struct MagnetTuning {
    CharacterTuning robot;
    double mass;          /* kg */
    double shove;         /* N on what it walks into */
    double muzzle_height; /* m above its centre */
    double shot_range;    /* m */
    double health;
    double healing;                       /* health a second... */
    int healing_wait, shielded_ticks;     /* ...this long after a hit; unhurt for this long */
    double safe_ram, safe_hit, safe_fall; /* m/s that do no harm: enemies, things, the ground */
    double damage;                        /* for each m/s above those */
    double knock_away, knock_up;          /* m/s, when rammed */
} MagnetTuning;

/* A line of the plant's voice. It is due while all that it names holds; with nothing, at once. */
typedef struct Caption {
    const Node *origin;
    const char *say;
    Vec3 at, size;     /* the robot is inside this box */
    const char *after; /* this thing is recharged, switched on or gone */
    bool when_clear;
    int thing; /* worked out from `after`, or NO_THING */
} Caption;

typedef struct MagnetLevel {
    World world;
    LIST_OF(Caption) captions;
    bool sandbox; /* open once the campaign is won; needs no goal */
    bool ending;  /* winning it ends the campaign */
    int par;      /* shots; 0 gives no medals */

    /* Worked out. */
    Dynamics dynamics;
    LIST_OF(int) enemies; /* things */
} MagnetLevel;

enum { MOST_ENEMIES = 256, FURTHEST = 100000 /* m from the origin */ };

PADDING_FORBIDDEN
typedef struct MagnetState {
    Player player;
    double health;
    int32_t ticks_since_hurt;
    int32_t shots_fired;
    uint8_t alert[MOST_ENEMIES]; /* tenths of a second for which each enemy will still give chase */
    DynamicsState dynamics;      /* last, for it goes on past its struct; holds the tick */
} MagnetState;
PADDING_ALLOWED

extern const Game magnet_game;
extern const MagnetTuning magnet_tuning;

typedef struct Landing {
    int thing; /* NO_THING for a miss */
    Vec3 at, normal;
    bool on_metal;
} Landing;

/* Where a shot fired in the next tick would land. */
Landing magnet_landing(const MagnetLevel *level, const MagnetState *state, Vec3 aim);
/* Makes a command fire; CHARGE_NONE is the clearing shot. */
void magnet_command_fire(Command *command, Vec3 aim, Charge charge);
Vec3 magnet_command_aim(const Command *command);
bool magnet_caption_is_due(const MagnetLevel *level, const MagnetState *state, int caption);
