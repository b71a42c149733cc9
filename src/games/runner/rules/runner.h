/* Runner: one button, and a world that is laid just out of sight, where the jump is going to end.
 *
 * x runs to the right and never goes back; y is up from the bottom of the picture. Metres and
 * seconds. The state has one fixed size however long the run. */
#pragma once

#include "base/random.h"
#include "engine/game.h"
#include "games/runner/rules/predict.h"

enum RunnerSlot { RUNNER_BUTTON };

enum {
    MOST_ISLANDS = 12,
    MOST_ITEMS = 48,
    MOST_SPAWNS = 12,
    FIT_SAMPLES = 12,
    JUMPS_FORESEEN = 3,
};

typedef enum LandingPredictor {
    LANDING_LEAST_SQUARES,
    LANDING_THREE_POINTS,
    LANDING_MOTION,
    LANDING_BLIND,
} LandingPredictor;

typedef enum RunnerMode { RUNNER_GENTLE, RUNNER_WILD } RunnerMode;

typedef enum Scenery {
    SCENERY_MEADOW,
    SCENERY_BEACH,
    SCENERY_AUTUMN,
    SCENERY_CANDY,
    SCENERY_SNOW,
    SCENERY_NIGHT,
    SCENERY_COUNT,
} Scenery;

typedef struct RunnerLevel {
    LevelHeader header;
    RunnerMode mode;
    double length; /* 0 is endless */
    LandingPredictor platforms;
    JumpPredictor pickups;
    double air_time, breeze, hills, tank, scatter;
    double food, spikes, enemies, rockets, hats; /* for each kilometre */
    Scenery scenery;
    bool overlay;

    double gravity, jump_speed; /* follow from air_time */
} RunnerLevel;

typedef enum Stance {
    STANCE_RUNNING,
    STANCE_AIRBORNE,
    STANCE_RIDING, /* a rocket */
    STANCE_SUNK,
    STANCE_CARRIED, /* back to land, after a fall */
} Stance;

/* What put the player in the air. */
typedef enum Launch {
    LAUNCH_DROP,
    LAUNCH_JUMP,
    LAUNCH_HOP,
    LAUNCH_BOUNCE,
    LAUNCH_OUCH,
    LAUNCH_ROCKET,
} Launch;

typedef enum ItemKind {
    ITEM_FOOD,
    ITEM_HAT,
    ITEM_ROCKET,
    ITEM_SPIKES,
    ITEM_ENEMY,
    /* The rest are only ever spawned; they become part of an island. */
    ITEM_PLATFORM,
    ITEM_GROUND,
} ItemKind;

enum RunnerEvent {
    RUNNER_LAUNCHED = EVENT_OF_GAME, /* subject: Launch; other: hops in a row */
    RUNNER_LANDED,                   /* amount: metres past the prediction, if `other` */
    RUNNER_TOUCHED,                  /* subject: ItemKind; other: its variety */
    RUNNER_WARNED,                   /* subject: ItemKind; ITEM_GROUND is a brink */
    RUNNER_PUFFED,                   /* flight begins, or with `other`, the tank is empty */
    RUNNER_FELL,
    RUNNER_RESCUED,
    RUNNER_PASSED_FLAG, /* subject: how many so far */
};

PADDING_FORBIDDEN
typedef struct Extent {
    double left, bottom, right, top;
} Extent;

typedef struct Runner {
    Vec2 at; /* of the feet */
    Vec2 velocity;
    double gas;           /* seconds of flight */
    double landing_speed; /* the speed is cut to this at the next landing, unless it is 0 */
    Stance stance;
    Launch launch;
    int32_t stance_ticks;
    int32_t hops; /* in a row */
    int32_t held_ticks, ticks_since_press, flown_ticks;
    bool wants_jump, pressed_cleanly, wants_flight, flying;
} Runner;

typedef struct Island {
    double left, right;
    int32_t variety;
    int32_t warned_at; /* the tick from which its brink is marked, or 0 */
} Island;

typedef struct Item {
    Vec2 at; /* the centre */
    ItemKind kind;
    int32_t variety;
    int32_t warned_at, touched_at; /* ticks, or 0 */
} Item;

typedef struct Spawn {
    Extent box;
    int64_t kind;
} Spawn;

/* The present jump, as far as it is known. */
typedef struct Flight {
    Vec2 samples[FIT_SAMPLES];
    Parabola fit;
    double landing; /* x, once fitted */
    Vec2 take_off;
    double top;
    Jump so_far;
    int32_t sample_count;
    bool fitted, catered_for, under_way, intended;
} Flight;

/* A jump to come. */
typedef struct Leap {
    double from, to, height;
} Leap;

typedef struct Forecast {
    Jump past[JUMPS_REMEMBERED];
    Leap leaps[1 + JUMPS_FORESEEN]; /* the present jump, then the next three */
    double last_landing;
    int32_t past_count, leap_count;
} Forecast;

/* The x at which each kind of thing is next due. */
typedef struct Agenda {
    double brook, hazard, food, rocket, hat;
    double last_hazard, last_treat;
    int64_t enemy_is_next;
} Agenda;

typedef struct Tally {
    int32_t jumps, falls, pickups, spikes, bounces, hats, flags;
    int32_t islands, food_on_path, food_scattered;
} Tally;

typedef struct RunnerState {
    uint64_t seed;
    Random random;
    Runner player;
    double view_bottom;
    Flight flight;
    Forecast forecast;
    Agenda agenda;
    Tally tally;
    Island islands[MOST_ISLANDS];
    Item items[MOST_ITEMS];
    Spawn spawns[MOST_SPAWNS]; /* of this tick */
    int32_t island_count, item_count, spawn_count;
    int32_t tick;
} RunnerState;
PADDING_ALLOWED

typedef struct RunnerTuning {
    double view_width, view_height; /* m: 21:9 */
    double screen_width;            /* m: the 4:3 crop in the middle of the view */
    double view_behind;             /* m from the view's left edge to the player */
    double size;                    /* m: the player's width and height */
    double water, land, ceiling;    /* m: heights */

    double run_speed, top_speed; /* m/s; hops stop at the top speed in the gentle mode */
    double hop_gain, miss_loss;  /* m/s for a hop, and for a jump that is not one */
    double ground_drag;          /* m/s lost in one air time of running */
    double jump_height;          /* m */
    double hop_early, hop_late;  /* s before and after landing in which a tap is a hop */
    double clean_tap;            /* s since the press before, or it is mashing */
    double spoils_hop;           /* s of flight after which the next jump is no hop */
    double coyote;               /* s after a brink in which a jump still works */
    double toehold, scramble;    /* m beside and below a brink that still count as on it */

    double hold_to_fly;        /* s */
    double climb, thrust;      /* m/s, m/s² */
    double gas_per_food;       /* s */
    double reserve;            /* s of gas that every landing brings it back up to */
    double rocket_speed, ride; /* m/s, s */
    double rocket_top;         /* m that a rocket climbs to */
    double sunk_time;          /* s */
    double carry_speed;        /* m/s */

    double reaction;                   /* s that a child needs */
    double lead;                       /* s of platform before the predicted landing */
    double run_out, hopper_run_out;    /* s of platform after it */
    double brook;                      /* m: the gap that a slow player is asked to jump */
    double flag_spacing, scene_length; /* m */
} RunnerTuning;

extern const RunnerTuning runner_tuning;
extern const Game runner_game;
/* Both end with NULL. */
extern const char *const landing_predictor_names[];
extern const char *const jump_predictor_names[];

void runner_start(const RunnerLevel *level, RunnerState *state, uint64_t seed);
Outcome runner_tick(const RunnerLevel *level, RunnerState *state, bool button, Events *events);

/* What the rules count as in sight, and the part of it that every window shows. */
Extent runner_sight(const RunnerState *state);
Extent runner_screen(const RunnerState *state);

/* The height that land has at x, wherever there is some. */
double land_height(const RunnerLevel *level, const RunnerState *state, double x);
/* The island that reaches to within `margin` of x, or NULL. */
const Island *island_at(const RunnerState *state, double x, double margin);
/* The air's lift in m/s², which changes with time. */
double breeze_lift(const RunnerLevel *level, const RunnerState *state);
Extent item_extent(const Item *item);

/* Not on a rocket, nor being rescued: the button steers, and hazards hurt. */
static inline bool stance_is_on_foot(Stance stance)
{
    return stance == STANCE_RUNNING || stance == STANCE_AIRBORNE;
}

static inline bool item_is_hazard(const Item *item)
{
    return item->kind == ITEM_SPIKES || item->kind == ITEM_ENEMY;
}

static inline double seconds_of(int ticks)
{
    return ticks * TICK_SECONDS;
}
