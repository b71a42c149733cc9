/* A deed is one thing that a player might decide to do: go there, charge that, lure this. It aims
 * and steers by what it sees, so it still works when the deeds before it change a little. */
#pragma once

#include "base/random.h"
#include "engine/run.h"
#include "engine/script.h"
#include "games/magnet/rules/magnet.h"

enum { SHOT_TICKS = 18 }; /* from one shot to whatever comes next */

typedef enum DeedKind {
    DEED_WAIT,
    DEED_GO,     /* to the point */
    DEED_CHARGE, /* the thing, aiming at the point */
    DEED_STICK,  /* shots to whatever is at the point */
} DeedKind;

typedef struct Deed {
    DeedKind kind;
    int thing; /* the point is measured from it, unless this is NO_THING */
    Vec3 point;
    Charge charge;
    int shots;
    double
        takeoff; /* m from the point at which it jumps; it also jumps at edges, unless this is 0 */
    int wait;    /* ticks, afterwards */
} Deed;

typedef ARRAY_OF(Deed) Deeds;

/* What a play did with a thing. */
enum Use { USE_CHARGED = 1, USE_STUCK_TO = 2, USE_STOOD_ON = 4 };

/* Who does the deeds, and in what run. */
typedef struct Actor {
    Run *run;
    const MagnetLevel *level;
    const uint8_t *banned; /* Use bits for each thing; may be NULL */
    uint8_t *uses;         /* takes Use bits for each thing; may be NULL */
    Script *script;        /* takes the commands; may be NULL */
} Actor;

/* Long work asks this often, and stops once it says no. */
typedef struct Permit {
    bool (*lasts)(void *context);
    void *context;
} Permit;

static inline const MagnetState *actor_state(const Actor *actor)
{
    return actor->run->state;
}

/* False if it could not be done, or ended in death. */
bool deed_do(Actor *actor, const Deed *deed);
/* Where a shot of the deed would land now. */
Landing deed_landing(const Actor *actor, const Deed *deed);

/* The things that are worth doing something about. */
typedef struct Interests {
    ARRAY_OF(int) metals, loose, goals, plates;
    int *found;
} Interests;

Interests interests_open(const MagnetLevel *level);
void interests_close(Interests *interests);
/* A deed that might lead somewhere from where the run stands. */
Deed deed_invent(const Actor *actor, const Interests *interests, Random *random);
