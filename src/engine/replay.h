/* A replay is a run's commands, with enough beside them to check it and to race it. */
#pragma once

#include "engine/run.h"
#include "engine/script.h"

enum { REPLAY_FORMAT = 1, TRACK_TICKS = 6, REPLAY_MOST_BYTES = DOCUMENT_MOST_BYTES };

typedef struct Replay {
    const Game *game;
    int rules_version;
    const char *level_id;     /* of a shipped level, or else NULL... */
    const char *level_source; /* ...and this holds the level */
    const char *level_name;
    uint64_t level_hash;
    uint64_t seed;
    bool assisted;
    Script script;

    int ticks;
    Outcome outcome;
    bool cut_short;            /* the file ends early; it plays as far as it goes */
    ARRAY_OF(int) splits;      /* the tick of each EVENT_SPLIT */
    ARRAY_OF(Vec3) track;      /* the player at tick 0 and every TRACK_TICKS */
    ARRAY_OF(uint16_t) marks;  /* twelve bits of a hash of each tick's command and state */
    ARRAY_OF(uint64_t) hashes; /* a whole hash of each second's commands and last state */
    uint64_t last_hash;        /* of the last state */
    Arena arena;
} Replay;

/* Starts recording a run that is at tick 0. */
Replay *replay_begin(const Run *run);
/* Call after each step of the run, with the command that it took. */
void replay_record(Replay *replay, const Run *run, const Command *command);
/* Call after the run has gone back to an earlier tick. */
void replay_cut(Replay *replay, const Run *run);
/* Plays a script until the level ends or `ticks` have passed, and returns the recording. */
Replay *replay_of_script(const Level *level, uint64_t seed, const Script *script, int ticks,
                         Error *error);
/* For another thread, while the recording goes on. */
Replay *replay_copy(const Replay *replay);
void replay_close(Replay *replay);

bool replay_save(const Replay *replay, const char *path, Error *error);
Replay *replay_open(const char *path, Error *error);
/* Whether the file has a later format, or later rules of this game, than this version knows. */
bool replay_file_is_newer(const char *path, const Game *game);
/* From text that has been through text_decode. */
Replay *replay_parse(const char *text, Error *error);
bool text_is_replay(const char *text);
/* Whether it starts as a replay and lacks its last line. */
bool text_is_cut_replay(const char *text);

/* The level that it names or holds; the caller closes it. It may have changed since. */
Level *replay_open_level(const Replay *replay, Error *error);
/* False when it was made under other rules or on another version of the level. Its time and its
 * track still stand, but its commands no longer lead the same way. */
bool replay_is_current(const Replay *replay, const Level *level);
/* Where the player was at any time, from the track. False if the game leaves none. */
bool replay_locate(const Replay *replay, double tick, Vec3 *at);
/* Plays it on `run`, a new run of its level with its seed, and names the first tick that differs.
 */
bool replay_verify(const Replay *replay, Run *run, Error *error);
