/* Plates, doors, enemies and things that break: what such a key implies, and what it rules out. */
#pragma once

#include "world/world.h"

static inline bool thing_is_railed(const Thing *thing)
{
    return thing->plate > 0 || v3_length(thing->door) > 0;
}

static inline bool thing_has_needs(const Thing *thing)
{
    return thing->needs.count > 0 || thing->needs_clear;
}

static inline bool thing_is_gated(const Thing *thing)
{
    return thing->goal && thing_has_needs(thing);
}

/* With the shape, mass and so on that its role gives it, where the level gave none. */
Thing role_completed(const Thing *written);
/* Of a completed thing. */
bool role_check(const Thing *thing, Error *error);
/* Works out every thing's `needed`. */
bool roles_link(World *world, Arena *arena, Error *error);
