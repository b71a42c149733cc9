#include "games/garden/view/keep.h"

#include "base/file.h"
#include "games/garden/rules/garden.h"

#include <string.h>

enum { KEPT_FORMAT = 1, KEPT_MOST_BYTES = 8 << 20, KEPT_MOST_VALUES = 100000 };

/* Numbers of one type that follow one another in a record. A table is one flat list of them. */
typedef struct Column {
    enum { WHOLE, SINGLE, DOUBLE } type;
    size_t offset;
    int count;
    double least, most;
} Column;

typedef struct Table {
    const char *key;
    size_t count_offset, offset, size;
    int most;
    Column columns[7];
} Table;

#define TABLE(name, count, Record, limit) \
#name, offsetof(Bed, count), offsetof(Bed, name), sizeof(Record), (limit)

static const Table tables[] = {
    {TABLE(plants, plant_count, Plant, MOST_PLANTS),
     {{DOUBLE, offsetof(Plant, at), 3, -1e3, 1e3},
      {DOUBLE, offsetof(Plant, growth), 6, 0, 1e5},
      {WHOLE, offsetof(Plant, species), 3, 0, 100}}},
    {TABLE(shoots, shoot_count, Shoot, MOST_SHOOTS),
     {{WHOLE, offsetof(Shoot, plant), 7, -1, MOST_JOINTS},
      {DOUBLE, offsetof(Shoot, length), 2, 0, 1e3},
      {DOUBLE, offsetof(Shoot, age), 2, -1e3, 1e3},
      {DOUBLE, offsetof(Shoot, phase), 1, 0, TAU}}},
    {TABLE(joints, joint_count, Joint, MOST_JOINTS),
     {{DOUBLE, offsetof(Joint, at), 3, -1e3, 1e3},
      {DOUBLE, offsetof(Joint, turn), 4, -1.01, 1.01},
      {DOUBLE, offsetof(Joint, load), 1, 0, 1e5},
      {SINGLE, offsetof(Joint, look), 8, 0, 1.01}}},
};

static json_t *number_at(const Column *column, const char *record, int index)
{
    const void *field = record + column->offset;
    return column->type == WHOLE    ? json_integer(((const int *)field)[index])
           : column->type == SINGLE ? json_real(((const float *)field)[index])
                                    : json_real(((const double *)field)[index]);
}

static bool set_number(const Column *column, char *record, int index, const json_t *number)
{
    void *field = record + column->offset;
    double value = json_number_value(number);
    if (!json_is_number(number) || value < column->least || value > column->most)
        return false;
    if (column->type == WHOLE)
        ((int *)field)[index] = (int)value;
    else if (column->type == SINGLE)
        ((float *)field)[index] = (float)value;
    else
        ((double *)field)[index] = value;
    return true;
}

static json_t *write_table(const Table *table, const Bed *bed)
{
    json_t *numbers = json_array();
    const int *count = (const void *)((const char *)bed + table->count_offset);
    for (size_t row = 0; row < (size_t)*count; row++)
        for (const Column *column = table->columns; column->count; column++)
            for (int i = 0; i < column->count; i++)
                json_array_append_new(
                    numbers,
                    number_at(column, (const char *)bed + table->offset + row * table->size, i));
    return numbers;
}

static bool read_table(const Table *table, const json_t *numbers, Bed *bed)
{
    int *count = (void *)((char *)bed + table->count_offset);
    for (size_t next = 0; next < json_array_size(numbers); (*count)++) {
        if (*count == table->most)
            return false;
        char *record = (char *)bed + table->offset + (size_t)*count * table->size;
        for (const Column *column = table->columns; column->count; column++)
            for (int i = 0; i < column->count; i++)
                if (!set_number(column, record, i, json_array_get(numbers, next++)))
                    return false;
    }
    return json_is_array(numbers);
}

bool keep_save(const char *path, const Level *level, const Bed *bed, Error *error)
{
    json_t *kept = json_pack("{si ss}", "format", KEPT_FORMAT, "level", level->header->source);
    for (int i = 0; i < COUNT_OF(tables); i++)
        json_object_set_new(kept, tables[i].key, write_table(&tables[i], bed));
    char *text = json_dumps(kept, JSON_COMPACT);
    bool saved = file_write(path, text, strlen(text), error);
    free(text);
    json_decref(kept);
    return saved;
}

static bool shoot_is_sound(const Bed *bed, const Shoot *shoot)
{
    return shoot->plant >= 0 && shoot->plant < bed->plant_count && shoot->tier >= 0 &&
           shoot->tier < TIER_COUNT && shoot->parent < shoot->first && shoot->count > 0 &&
           shoot->count <= shoot->room && shoot->first + shoot->room <= bed->joint_count &&
           shoot->goal > 1e-6 && shoot->length <= shoot->goal && shoot->duration > 1e-6;
}

static bool bed_is_sound(const Bed *bed, const Level *level)
{
    bool sound = level->game == &garden_game;
    for (int i = 0; sound && i < bed->plant_count; i++)
        sound =
            bed->plants[i].species < species_count(level->definition) && bed->plants[i].size > 0.01;
    for (int i = 0; sound && i < bed->shoot_count; i++)
        sound = shoot_is_sound(bed, &bed->shoots[i]);
    return sound;
}

static Level *read_kept(const json_t *kept, const char *path, Bed *bed, Error *error)
{
    const char *source = json_string_value(json_object_get(kept, "level"));
    bool whole = source && json_integer_value(json_object_get(kept, "format")) == KEPT_FORMAT;
    memset(bed, 0, sizeof *bed);
    for (int i = 0; whole && i < COUNT_OF(tables); i++)
        whole = read_table(&tables[i], json_object_get(kept, tables[i].key), bed);
    Level *level = whole ? ff_level_parse(source, strlen(source), path, error) : NULL;
    if (level && bed_is_sound(bed, level))
        return level;
    ff_level_close(level);
    *error = (Error){0};
    fail(error, "this plant is damaged, or was kept by a newer version");
    fail_in(error, path);
    return NULL;
}

/* Jansson takes up to 80 bytes for each that it reads. A full bed has under half of the limit. */
static bool has_too_many_values(const char *json)
{
    int values = 0;
    bool quoted = false;
    for (; *json; json++)
        if (*json == '\\' && json[1])
            json++;
        else if (*json == '"')
            quoted = !quoted;
        else if (!quoted && strchr(",[{", *json))
            values++;
    return values > KEPT_MOST_VALUES;
}

Level *keep_open(const char *path, Bed *bed, Error *error)
{
    char *text = file_read_text(path, KEPT_MOST_BYTES, error);
    if (!text)
        return NULL;
    json_t *kept = has_too_many_values(text) ? NULL : json_loads(text, 0, NULL);
    Level *level = read_kept(kept, path, bed, error);
    json_decref(kept);
    free(text);
    return level;
}
