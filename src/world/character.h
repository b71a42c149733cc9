/* The controller that moves the cube and the robot: an upright box, swept through the obstacles
 * near it. It takes a state, an intent and those obstacles, and knows nothing else of the world. */
#pragma once

#include "world/world.h"

/* `at` is where it happened, `direction` the surface's normal, `amount` a speed, `subject` a thing.
 */
typedef enum WorldEvent {
    EVENT_JUMPED = EVENT_OF_GAME,
    EVENT_WALL_JUMPED,
    EVENT_LANDED,
    EVENT_HIT_WALL,
    EVENT_BOUNCED,
    EVENT_TELEPORTED,
    EVENT_DIED,
    EVENT_RESPAWNED,
    EVENT_REACHED_GOAL,
    EVENT_IMPACT, /* of `subject` and `other`, two things */
    EVENT_AFTER_WORLD,
} WorldEvent;

typedef struct CharacterTuning {
    Vec3 half;                   /* m */
    double top_speed;            /* m/s */
    double ground_acceleration;  /* m/s² */
    double air_acceleration;     /* m/s² */
    double ground_fade;          /* m/s² off any speed above the top */
    double air_fade;             /* m/s² */
    double jump_speed;           /* m/s */
    double boost;                /* m/s² upward, against gravity, while a jump is held... */
    int boost_from, boost_until; /* ...between these ticks of it */
    int grace_ticks;             /* a press counts this long before landing and after an edge */
    double step_height;          /* m */
    double corner_nudge;         /* m */
    double ground_cosine;        /* of the steepest ground */
    double slide_falling, slide_rising;         /* shares of gravity against a wall */
    double wall_jump_up;                        /* m/s; 0 for a body that cannot */
    double wall_jump_away, wall_jump_away_held; /* m/s */
    double wall_jump_gain;                      /* m/s along the wall, when jumps are chained */
} CharacterTuning;

/* A solid where it stands at the end of this tick, and how it moved to get there. */
typedef struct Obstacle {
    Solid solid;
    Vec3 velocity, spin; /* of the solid's centre; radians a second */
    int thing;
    bool moves;
    bool yields; /* loose: it pushes the character, but never crushes it */
} Obstacle;

typedef struct Obstacles {
    Obstacle *items;
    int count;
} Obstacles;

typedef struct Intent {
    Vec3 move; /* level, and at most 1 long */
    bool jump;
    double gravity; /* m/s², down */
    Vec3 pull;      /* any other acceleration */
} Intent;

PADDING_FORBIDDEN
typedef struct Character {
    Vec3 at;
    Vec3 velocity; /* in the world, with the ground's own included */
    Vec3 ground_normal, ground_velocity;
    Vec3 wall_normal;
    int32_t ground, wall; /* the things touched, or NO_THING */
    int32_t ticks_off_ground, ticks_off_wall;
    int32_t press_age;  /* ticks since a press that has not yet made a jump */
    int32_t jump_ticks; /* ticks that this jump has been held; 0 once it is let go */
    int32_t wall_jumps; /* since it last stood */
    uint8_t jump_held, jumped_from_wall, crushed, unused;
} Character;
PADDING_ALLOWED

Character character_at(Vec3 at);
/* Obstacles outside these bounds cannot matter to the next tick. */
Bounds character_reach(const Character *character, const CharacterTuning *tuning);
void character_tick(Character *character, const CharacterTuning *tuning, Intent intent,
                    Obstacles obstacles, Events *events);
/* Throws it clear of the ground, as a pad does. */
void character_launch(Character *character, Vec3 velocity);
