/* One player's progress: a folder with profile.yaml, the replays of its best runs, and whatever the
 * games keep. Saving merges with what is on disk, so two running copies lose nothing. */
#pragma once

#include "app/save.h"
#include "engine/replay.h"

enum { BEST_RUNS = 5, MOST_PROFILES = 12 };

/* A finished run. Runs compete only with those of the same hash: an edited level starts afresh. */
typedef struct Record {
    const Node *origin;
    const char *level; /* a shipped level's id; otherwise the game's name */
    const char *hash;
    const char *name, *text; /* of the level, and the result as it is shown */
    double score;            /* lower is better */
    int ticks, medal;
    bool won, assisted;
    double when; /* milliseconds since 1970; it also names the replay */
} Record;

/* What stays of two running copies' values. */
typedef enum Merging { MERGE_LATEST, MERGE_GREATEST, MERGE_BITS } Merging;

typedef struct Value {
    const Node *origin;
    const char *key;
    double value;
    bool changed; /* and not yet saved */
    Merging merging;
} Value;

typedef struct Profile {
    const Node *origin;
    const char *name;
    int picture;
    const char *last_level;
    LIST_OF(Value) values;
    LIST_OF(Record) records; /* by hash, then best first */
    int format;              /* written last, so that a file cut short shows */

    int value_capacity, record_capacity;
    int number;
    const char *folder;
    bool changed, looks_changed;
    Arena arena;
} Profile;

extern const Schema profile_schema;

/* Which numbers have a profile in this folder of saves, in rising order. */
int profile_numbers(const char *saves, int numbers[MOST_PROFILES]);
bool profile_is_on_disk(const Profile *profile);
SaveState profile_load(Profile *profile, const char *saves, int number, Error *error);
/* After a failure the changes are still held, for the next try. Any text taken from the profile is
 * gone after this. */
bool profile_save(Profile *profile, Error *error);
/* For saving on another thread: a copy that takes the unsaved changes over. Until it is taken
 * back, the profile may change, but must not be saved or freed. */
Profile profile_hand_over(Profile *profile);
/* If the copy could not be saved, its changes are the profile's again. Frees the copy. */
void profile_take_back(Profile *profile, Profile *copy);
/* Moves its folder out of sight; nothing is deleted. */
bool profile_retire(const Profile *profile, Error *error);
void profile_free(Profile *profile);

void profile_set_looks(Profile *profile, const char *name, int picture);
void profile_set_last_level(Profile *profile, const char *level_id);
/* A value is 0 until it is set. */
double profile_value(const Profile *profile, const char *group, const char *key);
void profile_set_value(Profile *profile, const char *group, const char *key, double value);
/* For a record, which neither this nor another running copy's save may lower. */
void profile_raise_value(Profile *profile, const char *group, const char *key, double value);
/* The same for a set, which only gains bits. */
void profile_add_bits(Profile *profile, const char *group, const char *key, unsigned bits);

typedef struct Records {
    const Record *items;
    int count;
} Records;

/* Best first; runs without assists rank above those with. */
Records profile_records(const Profile *profile, uint64_t hash);
/* Returns its place from 0, or -1 if it is not among the best and so was not kept. */
int profile_add_record(Profile *profile, Record record);
/* On any version of the level. */
bool profile_has_won(const Profile *profile, const char *level_id);

const char *profile_replay_path(const Profile *profile, const Record *record, Arena *arena);
