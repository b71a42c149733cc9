/* What is seen for a moment: shots, sparks, dust and the pieces of what breaks. */
#pragma once

#include "base/random.h"
#include "games/magnet/view/rig.h"
#include "games/magnet/view/room.h"
#include "render/particles.h"

enum { MOST_TRACERS = 6, MOST_SHARDS = 48 };

typedef struct Tracer {
    Vec3 from, to, normal;
    Charge charge;
    double life; /* 1 down to 0 */
} Tracer;

typedef struct Shard {
    Vec3 at, velocity, turn, spin, size;
    Coat coat;
    double floor;
    double life; /* s */
} Shard;

typedef struct Effects {
    Particles *particles;
    Tracer tracers[MOST_TRACERS];
    Shard shards[MOST_SHARDS];
    int next_tracer, next_shard;
    Random random;
} Effects;

Effects magnet_effects_open(void);
void magnet_effects_close(Effects *effects);
void magnet_effects_clear(Effects *effects);
void magnet_effects_follow(Effects *effects, const Event *event, const Room *room, Vec3 muzzle);
void magnet_effects_update(Effects *effects, double seconds);
void magnet_effects_draw(const Effects *effects, Renderer *renderer);
