/* A character in a world: what is near it, and what goals, checkpoints, pads, teleporters and
 * deadly things do to it. */
#pragma once

#include "world/character.h"
#include "world/world.h"

enum { RESPAWN_TICKS = 48, MOST_FELT = 256 };

PADDING_FORBIDDEN
typedef struct Player {
    Character body;
    uint64_t checkpoints_passed; /* a bit for each, in the level's order */
    int32_t checkpoint;          /* the last one touched, or NO_THING */
    int32_t dead_ticks;          /* 0 while alive */
    int32_t arrived_in;          /* a teleporter that must be left before it works again */
    int32_t deaths;
    Vec3 return_to;
} Player;
PADDING_ALLOWED

/* Working space for what is near the player in one tick. */
typedef struct Surroundings {
    Obstacles solids, triggers;
    int *found;
    int64_t tick;
} Surroundings;

Surroundings surroundings_open(const World *world);
void surroundings_close(Surroundings *near);
/* Starts afresh with the fixed things and movers within bounds, for the step from `tick` to the
 * next. The caller then adds what it moves itself, such as loose things. */
void surroundings_gather(Surroundings *near, const World *world, int64_t tick, Bounds bounds);
void surroundings_add(Surroundings *near, const World *world, Obstacle obstacle);
/* Keeps only the MOST_FELT solids nearest to a box, in their order. Moving tries each of them
 * hundreds of times, so a pile of things on one spot would stall the game. */
void surroundings_thin(Surroundings *near, Vec3 at, Vec3 half);

Player player_at_start(const World *world);
/* Moves a living player and applies what it touches; returns whether that was a goal. */
bool player_move(Player *player, const World *world, const CharacterTuning *tuning, Intent intent,
                 Surroundings *near, Events *events);
void player_kill(Player *player, Events *events);
/* A dead player's tick: after RESPAWN_TICKS it is back at its checkpoint. */
void player_await_return(Player *player, const World *world, int64_t tick, Vec3 half,
                         Events *events);
