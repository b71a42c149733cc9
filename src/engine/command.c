#include "engine/command.h"

#include "base/vector.h"

#include <string.h>

/* Rounding to thousandths can leave a full stick this long. */
static const double longest_stick = 1.001;

static int width_of(const Channel *channel)
{
    return channel->type == CHANNEL_STICK     ? 2
           : channel->type == CHANNEL_NUMBERS ? channel->width
                                              : 1;
}

static double limit_of(const Channel *channel)
{
    return channel->limit > 0 ? channel->limit : 1e6;
}

/* A line of settings, read word by word. */
typedef struct Cursor {
    const char *at;
    Place place;
} Cursor;

static void skip_blanks(Cursor *cursor)
{
    for (;; cursor->place.column++) {
        if (*cursor->at == ' ' || *cursor->at == '\t')
            cursor->at++;
        else if (strncmp(cursor->at, "\xc2\xa0", 2) == 0) /* a no-break space, from a web page */
            cursor->at += 2;
        else
            return;
    }
}

static bool take_sign(Cursor *cursor, char sign)
{
    skip_blanks(cursor);
    if (*cursor->at != sign)
        return false;
    cursor->at++;
    cursor->place.column++;
    skip_blanks(cursor);
    return true;
}

static ShortText take_word(Cursor *cursor)
{
    ShortText word = {0};
    size_t length = 0;
    while (!strchr(" \t\n=,#", cursor->at[length]) &&
           strncmp(cursor->at + length, "\xc2\xa0", 2) != 0)
        length++;
    /* A word too long to keep must not be read as its own beginning. */
    if (length < sizeof word.text)
        memcpy(word.text, cursor->at, length);
    else
        memcpy(word.text, "...", 3);
    cursor->at += length;
    cursor->place.column += (int)length;
    return word;
}

static bool parse_numbers(const Channel *channel, Cursor *cursor, int32_t *slots, Error *error)
{
    Place start = cursor->place;
    double numbers[FF_COMMAND_SLOTS] = {0};
    int count = 0, width = width_of(channel);
    do {
        Place place = cursor->place;
        ShortText word = take_word(cursor);
        double number;
        if (!text_to_number(word.text, &number) || fabs(number) > limit_of(channel))
            return fail_at(error, place, "%s takes numbers within %s of zero, not \"%s\"",
                           channel->name, text_of_number(limit_of(channel)).text,
                           text_excerpt(word.text).text);
        numbers[lesser_int(count++, width - 1)] = number;
    } while (take_sign(cursor, ','));
    if (count != width)
        return fail_at(error, start, "%s takes %d number%s, not %d%s", channel->name, width,
                       width == 1 ? "" : "s", count,
                       count > width ? " (decimals take a point, not a comma)" : "");
    double length = v2_length(v2(numbers[0], numbers[1]));
    double rounded = v2_length(v2(to_thousandths(numbers[0]), to_thousandths(numbers[1]))) / 1000;
    bool cut = channel->type == CHANNEL_STICK && rounded > longest_stick;
    for (int i = 0; i < width; i++)
        slots[i] = to_thousandths(cut ? numbers[i] / length : numbers[i]);
    return true;
}

static bool parse_value(const Channel *channel, Cursor *cursor, int32_t *slots, Error *error)
{
    if (channel->type == CHANNEL_STICK || channel->type == CHANNEL_NUMBERS)
        return parse_numbers(channel, cursor, slots, error);
    Place place = cursor->place;
    ShortText word = take_word(cursor);
    if (channel->type == CHANNEL_WORD)
        return channel->parse(word.text, slots, error) || fail_at(error, place, "%s", error->what);
    *slots = word.text[0] == '1';
    return strcmp(word.text, "0") == 0 || strcmp(word.text, "1") == 0 ||
           fail_at(error, place, "%s takes 0 or 1, not \"%s\"", channel->name,
                   text_excerpt(word.text).text);
}

static const Channel *find_channel(Channels channels, const char *name, Place place, Error *error)
{
    for (int i = 0; i < channels.count; i++)
        if (text_same(channels.items[i].name, name))
            return &channels.items[i];
    Suggestion suggestion = {.typed = name};
    TextBuilder known = {0};
    for (int i = 0; i < channels.count; i++) {
        suggestion_offer(&suggestion, channels.items[i].name);
        text_add(&known, "%s%s", i ? ", " : "", channels.items[i].name);
    }
    fail_at(error, place, "unknown setting \"%s\"%s; this game has %s", text_excerpt(name).text,
            suggestion.hint, known.text);
    free(known.text);
    return NULL;
}

bool command_parse(Channels channels, const char *settings, Place place, Command *command,
                   Error *error)
{
    Cursor cursor = {settings, place};
    for (skip_blanks(&cursor); !strchr("\n#", *cursor.at); skip_blanks(&cursor)) {
        Place start = cursor.place;
        const Channel *channel = find_channel(channels, take_word(&cursor).text, start, error);
        if (!channel)
            return false;
        if (!take_sign(&cursor, '='))
            return fail_at(error, cursor.place, "%s needs = and a value", channel->name);
        int32_t *slots = command->slots + channel->slot, earlier = *slots;
        if (!parse_value(channel, &cursor, slots, error))
            return false;
        if (channel->once && earlier && *slots && place.line > 0)
            return fail_at(error, start, "%s is set twice in one tick", channel->name);
    }
    return true;
}

static bool is_in_range(const Channel *channel, const int32_t *slots)
{
    if (channel->type == CHANNEL_BUTTON)
        return slots[0] == 0 || slots[0] == 1;
    if (channel->type == CHANNEL_STICK)
        return v2_length(v2(slots[0], slots[1])) / 1000 <= longest_stick;
    for (int i = 0; channel->type == CHANNEL_NUMBERS && i < channel->width; i++)
        if (fabs(from_thousandths(slots[i])) > limit_of(channel))
            return false;
    return true;
}

bool command_check(Channels channels, const Command *command, Error *error)
{
    unsigned used = 0;
    for (const Channel *channel = channels.items; channel < channels.items + channels.count;
         channel++) {
        if (!is_in_range(channel, command->slots + channel->slot))
            return fail(error, "the command's %s is out of range", channel->name);
        used |= ((1U << width_of(channel)) - 1) << channel->slot;
    }
    for (int slot = 0; slot < FF_COMMAND_SLOTS; slot++)
        if (command->slots[slot] && !(used >> slot & 1))
            return fail(error, "this game does not use slot %d of a command", slot);
    return true;
}

Command command_held(Channels channels, const Command *command)
{
    Command held = *command;
    for (int i = 0; i < channels.count; i++)
        for (int slot = 0; channels.items[i].once && slot < width_of(&channels.items[i]); slot++)
            held.slots[channels.items[i].slot + slot] = 0;
    return held;
}

bool command_same(const Command *a, const Command *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

void command_write_changes(Channels channels, const Command *held, const Command *command,
                           TextBuilder *text)
{
    for (const Channel *channel = channels.items; channel < channels.items + channels.count;
         channel++) {
        const int32_t *slots = command->slots + channel->slot;
        int width = width_of(channel);
        if (memcmp(slots, held->slots + channel->slot, (size_t)width * sizeof *slots) == 0)
            continue;
        text_add(text, " %s=", channel->name);
        if (channel->type == CHANNEL_BUTTON)
            text_add(text, "%d", slots[0]);
        else if (channel->type == CHANNEL_WORD)
            text_add(text, "%s", channel->spell(slots[0]).text);
        else
            for (int i = 0; i < width; i++)
                text_add(text, "%s%.10g", i ? "," : "", from_thousandths(slots[i]));
    }
}
