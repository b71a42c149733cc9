/* Values that several commands read or print. */
#include "cli/cli.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

enum { SMALLEST_SIDE = 16, LARGEST_SIDE = 8192 };

const char *const quality_names[] = {"low", "medium", "high", NULL};

static const Property picture_properties[] = {
    {FIELD(PictureOptions, size, TEXT), .form = "WxH",
     .help = "of the picture in pixels, such as 1280x720"},
    {FIELD(PictureOptions, quality, KEYWORD),
     .help = "of the picture; by default high, or in a window your setting",
     .keywords = quality_names},
};

const Schema picture_options_schema = {
    .name = "options",
    SCHEMA_OF(PictureOptions, picture_properties),
    .defaults = &(const PictureOptions)PICTURE_DEFAULTS,
};

bool parse_size(const char *size, int *width, int *height, Error *error)
{
    if (!size)
        return true;
    char *end;
    long across = strtol(size, &end, 10);
    long down = *end == 'x' || *end == 'X' ? strtol(end + 1, &end, 10) : 0;
    if (*end || across < SMALLEST_SIDE || down < SMALLEST_SIDE || across > LARGEST_SIDE ||
        down > LARGEST_SIDE)
        return fail(error, "--size must be like 1280x720, each from %d to %d, not \"%s\"",
                    SMALLEST_SIDE, LARGEST_SIDE, text_excerpt(size).text);
    *width = (int)across;
    *height = (int)down;
    return true;
}

bool parse_seed(const char *text, uint64_t *seed, Error *error)
{
    if (!text)
        return true;
    errno = 0;
    *seed = strtoull(text, NULL, 10);
    return (*text && !text[strspn(text, "0123456789")] && errno == 0) ||
           fail(error, "--seed must be a whole number from 0 to 2^64 - 1, not \"%s\"",
                text_excerpt(text).text);
}

const Game *parse_game(const char *name, Error *error)
{
    const Game *game = game_named(name);
    if (game)
        return game;
    TextBuilder names = {0};
    for (int i = 0; i < game_count(); i++)
        text_add(&names, "%s%s", i ? ", " : "", game_at(i)->name);
    fail(error, "unknown game \"%s\"; the games are %s", text_excerpt(name).text, names.text);
    free(names.text);
    return NULL;
}

ExitStatus refuse(const Error *error)
{
    error_print(error);
    return EXIT_BAD_INPUT;
}

void print_json(json_t *value)
{
    json_dumpf(value, stdout, JSON_REAL_PRECISION(12));
    putchar('\n');
    json_decref(value);
}

void print_json_if(bool wanted, json_t *value)
{
    if (wanted)
        print_json(value);
    else
        json_decref(value);
}

json_t *json_text(const char *text)
{
    json_t *string = text ? json_string(text) : json_null();
    if (string)
        return string;
    char *plain = strdup(text);
    for (char *byte = plain; *byte; byte++)
        if (*byte & 0x80)
            *byte = '?';
    string = json_string(plain);
    free(plain);
    return string;
}
