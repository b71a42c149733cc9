#include "app/profile.h"

#include "base/file.h"
#include "platform/folders.h"

#include <string.h>

#define ANY_SIZE .least = -1e300, .most = 1e300

static const Property record_properties[] = {
    {FIELD(Record, level, TEXT), .help = "its id, or else its game", .flags = REQUIRED},
    {FIELD(Record, hash, TEXT), .help = "of the level", .flags = REQUIRED},
    {FIELD(Record, name, TEXT), .help = "of the level"},
    {FIELD(Record, text, TEXT), .help = "the result, as it is shown"},
    {FIELD(Record, score, NUMBER), .help = "lower is better", ANY_SIZE},
    {FIELD(Record, ticks, INT), .help = "how long it took", .most = INT32_MAX},
    {FIELD(Record, medal, INT), .help = "none, bronze, silver or gold", .most = 3},
    {FIELD(Record, won, BOOL), .help = "an endless level ends without a win"},
    {FIELD(Record, assisted, BOOL), .help = "slowed, rewound or hinted"},
    {FIELD(Record, when, NUMBER), .help = "milliseconds since 1970", .most = 1e14},
};
static const Record record_defaults = {.name = "", .text = ""};
static const Schema record_schema = {"record", SCHEMA_OF(Record, record_properties),
                                     .defaults = &record_defaults};
static const Property record_item = {.type = PROPERTY_RECORD, .schema = &record_schema};

static const Property value_properties[] = {
    {FIELD(Value, key, TEXT), .help = "its group, a slash and its name", .flags = REQUIRED},
    {FIELD(Value, value, NUMBER), .help = "what a game remembers", ANY_SIZE},
};
static const Schema value_schema = {"value", SCHEMA_OF(Value, value_properties)};
static const Property value_item = {.type = PROPERTY_RECORD, .schema = &value_schema};

static const Property properties[] = {
    {FIELD(Profile, name, TEXT), .help = "of the player"},
    {FIELD(Profile, picture, INT), .help = "which animal", .most = 1000},
    {FIELD(Profile, last_level, TEXT), .help = "where Continue leads"},
    {FIELD(Profile, values, LIST), .help = "what the games remember", .item = &value_item},
    {FIELD(Profile, records, LIST), .help = "the best runs", .item = &record_item},
    {FIELD(Profile, format, INT), .help = "the version of this file's layout", .flags = REQUIRED},
};
static const Profile defaults = {.name = "", .format = SAVE_FORMAT};
const Schema profile_schema = {"profile", SCHEMA_OF(Profile, properties), .defaults = &defaults};

/* A list that was read from a file has no room to spare, and its `capacity` is 0. */
static void *with_room(Profile *profile, void *items, int count, int *capacity, size_t size)
{
    if (count < *capacity)
        return items;
    *capacity = 2 * count + 8;
    void *copy = arena_take(&profile->arena, (size_t)*capacity, size);
    return count ? memcpy(copy, items, (size_t)count * size) : copy;
}

static int by_rank(const void *first, const void *second)
{
    const Record *a = first, *b = second;
    int by_hash = strcmp(a->hash, b->hash);
    if (by_hash || a->assisted != b->assisted)
        return by_hash ? by_hash : a->assisted - b->assisted;
    if (a->score != b->score)
        return a->score < b->score ? -1 : 1;
    return (a->when > b->when) - (a->when < b->when);
}

/* Also drops the twins that a merge makes. */
static void sort_records(Profile *profile)
{
    Record *records = profile->records.items;
    if (!profile->records.count)
        return;
    qsort(records, (size_t)profile->records.count, sizeof *records, by_rank);
    int count = 1;
    for (int i = 1; i < profile->records.count; i++)
        if (by_rank(&records[count - 1], &records[i]) != 0)
            records[count++] = records[i];
    profile->records.count = count;
}

static const char *file_of(const char *folder, Arena *arena)
{
    return arena_format(arena, "%s/profile.yaml", folder);
}

int profile_numbers(const char *saves, int numbers[MOST_PROFILES])
{
    Arena arena = {0};
    int count = 0;
    for (int number = 1; number <= MOST_PROFILES; number++)
        if (file_exists(file_of(arena_format(&arena, "%s/profiles/%d", saves, number), &arena)))
            numbers[count++] = number;
    arena_release(&arena);
    return count;
}

bool profile_is_on_disk(const Profile *profile)
{
    Arena arena = {0};
    bool exists = file_exists(file_of(profile->folder, &arena));
    arena_release(&arena);
    return exists;
}

static SaveState read_folder(Profile *profile, const char *folder, int number, Error *error)
{
    Arena arena = {0};
    SaveState state = save_read(file_of(folder, &arena), &profile_schema, profile, &arena, error);
    profile->arena = arena;
    profile->number = number;
    profile->folder = arena_copy(&profile->arena, folder);
    sort_records(profile);
    return state;
}

SaveState profile_load(Profile *profile, const char *saves, int number, Error *error)
{
    Arena arena = {0};
    const char *folder = arena_format(&arena, "%s/profiles/%d", saves, number);
    FolderLock lock = folder_lock(folder);
    SaveState state = read_folder(profile, folder, number, error);
    folder_unlock(lock);
    arena_release(&arena);
    return state;
}

void profile_free(Profile *profile)
{
    arena_release(&profile->arena);
}

void profile_set_looks(Profile *profile, const char *name, int picture)
{
    profile->name = arena_copy(&profile->arena, name);
    profile->picture = picture;
    profile->changed = profile->looks_changed = true;
}

void profile_set_last_level(Profile *profile, const char *level_id)
{
    if (profile->last_level && strcmp(profile->last_level, level_id) == 0)
        return;
    profile->last_level = arena_copy(&profile->arena, level_id);
    profile->changed = true;
}

typedef struct ValueKey {
    char text[256];
} ValueKey;

static ValueKey key_in(const char *group, const char *key)
{
    ValueKey whole;
    snprintf(whole.text, sizeof whole.text, "%s/%s", group, key);
    return whole;
}

static Value *find_value(const Profile *profile, const char *key)
{
    for (int i = 0; i < profile->values.count; i++)
        if (strcmp(profile->values.items[i].key, key) == 0)
            return &profile->values.items[i];
    return NULL;
}

static void set_value(Profile *profile, const char *key, double number)
{
    Value *value = find_value(profile, key);
    if (!isfinite(number) || (value ? value->value : 0) == number)
        return;
    if (!value) {
        profile->values.items = with_room(profile, profile->values.items, profile->values.count,
                                          &profile->value_capacity, sizeof(Value));
        value = &profile->values.items[profile->values.count++];
        *value = (Value){.key = arena_copy(&profile->arena, key)};
    }
    value->value = number;
    profile->changed = value->changed = true;
}

double profile_value(const Profile *profile, const char *group, const char *key)
{
    const Value *value = find_value(profile, key_in(group, key).text);
    return value ? value->value : 0;
}

void profile_set_value(Profile *profile, const char *group, const char *key, double value)
{
    set_value(profile, key_in(group, key).text, value);
}

static uint32_t bits_of(double value)
{
    return (uint32_t)clamp(value, 0, UINT32_MAX);
}

static void merge_value(Profile *profile, const char *key, double number, Merging merging)
{
    Value *value = find_value(profile, key);
    double old = value ? value->value : 0;
    set_value(profile, key,
              merging == MERGE_BITS       ? bits_of(number) | bits_of(old)
              : merging == MERGE_GREATEST ? greater(number, old)
                                          : number);
    value = find_value(profile, key);
    if (value)
        value->merging = merging;
}

void profile_raise_value(Profile *profile, const char *group, const char *key, double value)
{
    merge_value(profile, key_in(group, key).text, value, MERGE_GREATEST);
}

void profile_add_bits(Profile *profile, const char *group, const char *key, unsigned bits)
{
    merge_value(profile, key_in(group, key).text, bits, MERGE_BITS);
}

static Records records_of(const Profile *profile, const char *hash)
{
    Records found = {0};
    for (int i = profile->records.count - 1; i >= 0; i--)
        if (strcmp(profile->records.items[i].hash, hash) == 0)
            found = (Records){&profile->records.items[i], lesser_int(found.count + 1, BEST_RUNS)};
    return found;
}

Records profile_records(const Profile *profile, uint64_t hash)
{
    return records_of(profile, text_of_hash(hash).text);
}

static void insert_record(Profile *profile, Record record)
{
    record.level = arena_copy(&profile->arena, record.level);
    record.hash = arena_copy(&profile->arena, record.hash);
    record.name = arena_copy(&profile->arena, record.name);
    record.text = arena_copy(&profile->arena, record.text);
    profile->records.items = with_room(profile, profile->records.items, profile->records.count,
                                       &profile->record_capacity, sizeof(Record));
    profile->records.items[profile->records.count++] = record;
    profile->changed = true;
}

int profile_add_record(Profile *profile, Record record)
{
    Records rivals = records_of(profile, record.hash);
    int place = 0;
    while (place < rivals.count && by_rank(&rivals.items[place], &record) < 0)
        place++;
    if (place == BEST_RUNS)
        return -1;
    insert_record(profile, record);
    sort_records(profile);
    return place;
}

bool profile_has_won(const Profile *profile, const char *level_id)
{
    for (int i = 0; i < profile->records.count; i++)
        if (profile->records.items[i].won && strcmp(profile->records.items[i].level, level_id) == 0)
            return true;
    return false;
}

const char *profile_replay_path(const Profile *profile, const Record *record, Arena *arena)
{
    return arena_format(arena, "%s/best/%.0f.replay", profile->folder, record->when);
}

static void merge_into(Profile *merged, const Profile *own)
{
    if (own->looks_changed)
        profile_set_looks(merged, own->name, own->picture);
    if (own->last_level)
        profile_set_last_level(merged, own->last_level);
    for (int i = 0; i < own->values.count; i++) {
        const Value *value = &own->values.items[i];
        if (value->changed || !find_value(merged, value->key))
            merge_value(merged, value->key, value->value, value->merging);
    }
    for (int i = 0; i < own->records.count; i++)
        insert_record(merged, own->records.items[i]);
    sort_records(merged);
}

/* Returns the paths of the replays that went with them. */
static Names drop_beaten_records(Profile *profile)
{
    Record *records = profile->records.items;
    Names beaten = {ARENA_NEW(&profile->arena, const char *, profile->records.count + 1), 0};
    int count = 0;
    for (int i = 0; i < profile->records.count; i++)
        if (count >= BEST_RUNS && strcmp(records[count - BEST_RUNS].hash, records[i].hash) == 0)
            beaten.items[beaten.count++] =
                profile_replay_path(profile, &records[i], &profile->arena);
        else
            records[count++] = records[i];
    profile->records.count = count;
    return beaten;
}

static void mark_saved(Profile *profile)
{
    profile->changed = profile->looks_changed = false;
    for (int i = 0; i < profile->values.count; i++)
        profile->values.items[i].changed = false;
}

bool profile_save(Profile *profile, Error *error)
{
    if (!folder_make(profile->folder, error))
        return false;
    FolderLock lock = folder_lock(profile->folder);
    Profile merged;
    bool saved = save_is_writable(read_folder(&merged, profile->folder, profile->number, error));
    merge_into(&merged, profile);
    Names beaten = drop_beaten_records(&merged);
    saved =
        saved && save_write(file_of(merged.folder, &merged.arena), &profile_schema, &merged, error);
    for (int i = 0; saved && i < beaten.count; i++)
        remove(beaten.items[i]);
    folder_unlock(lock);
    profile_free(saved ? profile : &merged);
    if (!saved)
        return false;
    *profile = merged;
    mark_saved(profile);
    return true;
}

/* It shares the profile's texts, which stay as they are until the profile is saved or freed. */
Profile profile_hand_over(Profile *profile)
{
    Profile copy = *profile;
    copy.arena = (Arena){0};
    copy.value_capacity = copy.record_capacity = 0;
    copy.values.items =
        with_room(&copy, copy.values.items, copy.values.count, &copy.value_capacity, sizeof(Value));
    copy.records.items = with_room(&copy, copy.records.items, copy.records.count,
                                   &copy.record_capacity, sizeof(Record));
    mark_saved(profile);
    return copy;
}

void profile_take_back(Profile *profile, Profile *copy)
{
    profile->changed |= copy->changed;
    profile->looks_changed |= copy->looks_changed;
    for (int i = 0; copy->changed && i < copy->values.count; i++)
        profile->values.items[i].changed |= copy->values.items[i].changed;
    profile_free(copy);
}

bool profile_retire(const Profile *profile, Error *error)
{
    Arena arena = {0};
    const char *aside =
        path_unused(arena_format(&arena, "%s.removed", profile->folder), "", &arena);
    bool moved =
        rename(profile->folder, aside) == 0 || fail_on_file(error, profile->folder, "remove");
    arena_release(&arena);
    return moved;
}
