/* A command is a few integers, so that it is stored and compared exactly. Each game names its slots
 * in a table of channels; scripts and replays spell them `move=0,1 jump=1`. */
#pragma once

#include "base/text.h"

#include <math.h>

typedef FfCommand Command;

typedef enum ChannelType {
    CHANNEL_BUTTON,  /* 0 or 1 */
    CHANNEL_STICK,   /* two thousandths; a longer vector is cut to length 1 */
    CHANNEL_NUMBERS, /* `width` thousandths, each within `limit` of zero */
    CHANNEL_WORD,    /* one slot, spelled by the game */
} ChannelType;

typedef struct Channel {
    const char *name;
    ChannelType type;
    int slot;
    int width;
    double limit;
    bool once; /* a script's setting lasts for its own tick only */
    bool (*parse)(const char *word, int32_t *slot, Error *error);
    ShortText (*spell)(int32_t slot);
} Channel;

typedef struct Channels {
    const Channel *items;
    int count;
} Channels;

static inline int32_t to_thousandths(double value)
{
    return (int32_t)floor(value * 1000 + 0.5);
}

static inline double from_thousandths(int32_t slot)
{
    return slot / 1000.0;
}

/* Applies the settings up to the end of the line. `place` is where they start. */
bool command_parse(Channels channels, const char *settings, Place place, Command *command,
                   Error *error);
/* Refuses slots that no settings could have given. */
bool command_check(Channels channels, const Command *command, Error *error);
/* The command as it carries over to the next tick: without what lasts only once. */
Command command_held(Channels channels, const Command *command);
bool command_same(const Command *a, const Command *b);
/* Adds the settings that turn `held` into `command`, each after a space. */
void command_write_changes(Channels channels, const Command *held, const Command *command,
                           TextBuilder *text);
