#include "base/text.h"

#include "base/maths.h"

#include <errno.h>
#include <inttypes.h>
#include <locale.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_EXCERPT = 60, LONGEST_SUGGESTION = 48 };

static int lowered(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool text_same(const char *a, const char *b)
{
    while (*a && lowered(*a) == lowered(*b)) {
        a++;
        b++;
    }
    return *a == *b;
}

bool text_ends_with(const char *text, const char *ending)
{
    size_t length = strlen(text), tail = strlen(ending);
    return length >= tail && text_same(text + length - tail, ending);
}

/* Gives this thread the C locale, and returns the one to go back to. */
static locale_t enter_plain_locale(void)
{
    return uselocale(newlocale(LC_ALL_MASK, "C", (locale_t)0));
}

static void leave_plain_locale(locale_t before)
{
    freelocale(uselocale(before));
}

bool text_to_number(const char *text, double *number)
{
    if (text[strspn(text, "0123456789+-.eE")])
        return false;
    char *end;
    locale_t before = enter_plain_locale();
    /* Adding zero turns -0 into 0, so that the two spellings hash alike. */
    *number = strtod(text, &end) + 0.0;
    leave_plain_locale(before);
    return end != text && !*end && isfinite(*number);
}

bool text_to_integer(const char *text, int64_t *integer)
{
    char *end;
    errno = 0;
    *integer = strtoll(text, &end, 10);
    return end != text && !*end && errno == 0;
}

ShortText text_of_number(double number)
{
    ShortText shortest;
    locale_t before = enter_plain_locale();
    for (int digits = 15; digits <= 17; digits++) {
        snprintf(shortest.text, sizeof shortest.text, "%.*g", digits, number + 0.0);
        if (strtod(shortest.text, NULL) == number)
            break;
    }
    leave_plain_locale(before);
    return shortest;
}

ShortText text_of_time(double seconds)
{
    long long hundredths = (long long)(clamp(seconds, 0, 1e12) * 100 + 1e-6);
    ShortText time;
    snprintf(time.text, sizeof time.text, "%lld:%02lld.%02lld", hundredths / 6000,
             hundredths / 100 % 60, hundredths % 100);
    return time;
}

ShortText text_of_hash(uint64_t hash)
{
    ShortText text;
    snprintf(text.text, sizeof text.text, "%016" PRIx64, hash);
    return text;
}

ShortText text_excerpt(const char *text)
{
    ShortText excerpt = {0};
    size_t length = strnlen(text, LONGEST_EXCERPT);
    while (length > 0 && continues_character(text[length]))
        length--;
    for (size_t i = 0; i < length; i++)
        excerpt.text[i] = (unsigned char)text[i] < ' ' || text[i] == 0x7f ? ' ' : text[i];
    if (text[length])
        memcpy(excerpt.text + length, "...", 4);
    return excerpt;
}

/* Letters added, dropped, changed or swapped with a neighbour. */
static int edit_distance(const char *a, int a_length, const char *b, int b_length)
{
    int cost[LONGEST_SUGGESTION + 1][LONGEST_SUGGESTION + 1];
    for (int i = 0; i <= a_length; i++)
        for (int j = 0; j <= b_length; j++) {
            int best = i + j;
            if (i && j)
                best = lesser_int(cost[i - 1][j - 1] + (lowered(a[i - 1]) != lowered(b[j - 1])),
                                  lesser_int(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && lowered(a[i - 1]) == lowered(b[j - 2]) &&
                lowered(a[i - 2]) == lowered(b[j - 1]))
                best = lesser_int(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    return cost[a_length][b_length];
}

void suggestion_offer(Suggestion *suggestion, const char *known)
{
    int typed_length = (int)strnlen(suggestion->typed, LONGEST_SUGGESTION);
    int known_length = (int)strnlen(known, LONGEST_SUGGESTION);
    int distance = edit_distance(suggestion->typed, typed_length, known, known_length);
    bool alike = distance <= (greater_int(typed_length, known_length) + 2) / 3;
    if (!alike || (suggestion->hint[0] && distance >= suggestion->distance))
        return;
    suggestion->distance = distance;
    snprintf(suggestion->hint, sizeof suggestion->hint, " (did you mean \"%.70s\"?)", known);
}

static char *room_for(TextBuilder *builder, size_t length)
{
    if (builder->length + length + 1 > builder->capacity) {
        builder->capacity = 2 * (builder->length + length) + 64;
        builder->text = reallocate(builder->text, builder->capacity, 1);
    }
    builder->length += length;
    builder->text[builder->length] = '\0';
    return builder->text + builder->length - length;
}

void text_append(TextBuilder *builder, const char *text, size_t length)
{
    memcpy(room_for(builder, length), text, length);
}

void text_add(TextBuilder *builder, const char *format, ...)
{
    va_list first, again;
    va_start(first, format);
    va_copy(again, first);
    locale_t before = enter_plain_locale();
    char usual[256];
    size_t length = (size_t)vsnprintf(usual, sizeof usual, format, first);
    if (length < sizeof usual)
        text_append(builder, usual, length);
    else
        vsnprintf(room_for(builder, length), length + 1, format, again);
    leave_plain_locale(before);
    va_end(again);
    va_end(first);
}

/* The code of a character that YAML forbids or takes for a line end, and its length; else 0. */
static int unprintable(const unsigned char *text, unsigned *code)
{
    if (text[0] < ' ' || text[0] == 0x7f) {
        *code = text[0];
        return 1;
    }
    if (text[0] == 0xc2 && text[1] >= 0x80 && text[1] < 0xa0) {
        *code = text[1];
        return 2;
    }
    if ((text[0] & 0xf0) != 0xe0 || !text[1] || !text[2])
        return 0;
    *code = (text[0] & 0xfU) << 12 | (text[1] & 0x3fU) << 6 | (text[2] & 0x3fU);
    return *code == 0x2028 || *code == 0x2029 || *code == 0xfeff || *code >= 0xfffe ? 3 : 0;
}

void text_add_quoted(TextBuilder *builder, const char *text)
{
    text_append(builder, "\"", 1);
    while (*text) {
        unsigned code;
        int length = unprintable((const unsigned char *)text, &code);
        if (*text == '\n')
            text_append(builder, "\\n", 2);
        else if (length)
            text_add(builder, "\\u%04x", code);
        else if (*text == '"' || *text == '\\')
            text_add(builder, "\\%c", *text);
        else
            text_append(builder, text, 1);
        text += length ? length : 1;
    }
    text_append(builder, "\"", 1);
}
