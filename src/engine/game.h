/* A game is a pure function from a state and a command to the next state.
 *
 * It has three kinds of memory. The *definition* is the level, read by the schema and never changed
 * afterwards. The *state* is flat bytes with no pointers and no padding: a snapshot is a copy of
 * them, and their hash is the run's. The *scratch* is working space that each run owns; what it
 * held before a tick must never change the result. */
#pragma once

#include "engine/command.h"
#include "engine/schema.h"

#include <jansson.h>

enum { TICKS_PER_SECOND = FF_TICKS_PER_SECOND, MOST_EVENTS = 256 };
#define TICK_SECONDS (1.0 / TICKS_PER_SECOND)

typedef FfOutcome Outcome;

/* The kinds that the engine knows; a game numbers its own from EVENT_OF_GAME. */
enum { EVENT_SPLIT, EVENT_OF_GAME };

/* Something that happened in a tick, for picture and sound to answer. */
typedef struct Event {
    int kind;
    int subject, other;
    double amount;
    Vec3 at, direction;
} Event;

typedef struct Events {
    int count;
    Event items[MOST_EVENTS];
} Events;

/* `events` is NULL when nobody is watching. */
static inline void events_add(Events *events, Event event)
{
    if (events && events->count < MOST_EVENTS)
        events->items[events->count++] = event;
}

/* The first member of every game's definition; its schema's base is level_header_schema. */
typedef struct LevelHeader {
    const Node *origin;
    int format;
    const char *game, *name, *author;
    const char *chapter; /* levels that share one stand together in the menu */
    int order;           /* place in its pack */
    const char *source;  /* the whole text */
    bool endless;        /* set by `prepare`: it cannot be won, so it needs no proof */
} LevelHeader;

extern const Schema level_header_schema;

typedef struct Game {
    const char *name;
    int rules_version; /* goes up when a released replay would play differently */
    const Schema *schema;
    Channels channels;
    bool has_slow_ticks; /* in a crowded level, so more snapshots are kept for going back */

    /* Checks what the schema cannot, and works out whatever follows from the file. */
    bool (*prepare)(void *definition, Arena *arena, Error *error);
    size_t (*state_size)(const void *definition);
    /* Optional: how many of the state's first bytes are in use now. Only those are copied and
     * hashed, so the rest must never be read before they are written. */
    size_t (*live_size)(const void *definition, const void *state);
    /* Optional. */
    void *(*scratch_open)(const void *definition);
    void (*scratch_close)(void *scratch);

    /* The state starts as zeros. */
    void (*start)(const void *definition, void *state, void *scratch, uint64_t seed);
    /* Optional: refuses an illegal command before it is played. */
    bool (*accepts)(const void *definition, const void *state, const Command *command,
                    Error *error);
    Outcome (*tick)(const void *definition, void *state, void *scratch, const Command *command,
                    Events *events);

    /* Adds the game's keys to a line of the trace. */
    void (*observe)(const void *definition, const void *state, json_t *line);
    /* Optional: where the player is, for the track that ghosts follow. */
    Vec3 (*locate)(const void *definition, const void *state);

    const struct Tools *tools; /* optional */
} Game;

int game_count(void);
const Game *game_at(int index);
/* In any letter case; NULL if there is none. */
const Game *game_named(const char *name);

static inline json_t *json_vector(Vec3 vector)
{
    return json_pack("[fff]", vector.x, vector.y, vector.z);
}
