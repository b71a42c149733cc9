/* Text as people type it. Files always write numbers with a point: the program never sets
 * LC_NUMERIC, and these functions ignore the locale of a program that embeds the library. */
#pragma once

#include "base/error.h"
#include "base/memory.h"

/* Equal but for ASCII letter case. */
bool text_same(const char *a, const char *b);
bool text_ends_with(const char *text, const char *ending);

/* Whether a byte of UTF-8 is one that no character starts with. */
static inline bool continues_character(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

/* All of the text must be one finite decimal number. */
bool text_to_number(const char *text, double *number);
bool text_to_integer(const char *text, int64_t *integer);

typedef struct ShortText {
    char text[96];
} ShortText;

/* The fewest digits that read back as the same number. */
ShortText text_of_number(double number);
/* "1:02.50" */
ShortText text_of_time(double seconds);
/* Sixteen hexadecimal digits. */
ShortText text_of_hash(uint64_t hash);
/* Users' text, cut and cleaned of control characters to be quoted in a message. */
ShortText text_excerpt(const char *text);

/* Offer it each known word; its `hint` is then ` (did you mean "color"?)`, or empty. */
typedef struct Suggestion {
    const char *typed;
    int distance;
    char hint[96];
} Suggestion;

void suggestion_offer(Suggestion *suggestion, const char *known);

/* The line and column, in characters, of the byte at `end`. */
Place text_place_after(const char *text, const char *end);
/* UTF-8 with LF line ends and no byte order mark, from UTF-8 or marked UTF-16. Free the result. */
char *text_decode(const char *bytes, size_t size, Error *error);

/* Starts as {0}; free its `text`. */
typedef struct TextBuilder {
    char *text;
    size_t length, capacity;
} TextBuilder;

void text_append(TextBuilder *builder, const char *text, size_t length);
void text_add(TextBuilder *builder, const char *format, ...) PRINTF_LIKE(2, 3);
/* In double quotes, escaped so that YAML reads it back as the same text. */
void text_add_quoted(TextBuilder *builder, const char *text);
