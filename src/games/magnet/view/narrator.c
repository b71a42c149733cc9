#include "games/magnet/view/narrator.h"

#include "base/translate.h"

#include <string.h>

static const char *const condolences[] = {
    N_("Unit retired. We had a backup. We always have a backup."),
    N_("That would not have hurt in here, with us."),
    N_("Noted, under bodies: drawbacks of."),
    N_("We have all watched that again. Twice."),
    N_("Take it back, if you like. We will remember it for you."),
};

static const double least_seconds = 1.8, seconds_a_letter = 0.045;

static uint64_t lines_due(const Room *room)
{
    uint64_t due = 0;
    for (int i = 0; i < room->level->captions.count; i++)
        due |= (uint64_t)magnet_caption_is_due(room->level, room->state, i) << i;
    return due;
}

Narrator narrator_join(const Room *room)
{
    return (Narrator){.said = room->state->dynamics.tick > 0 ? lines_due(room) : 0};
}

void narrator_follow(Narrator *narrator, const Room *room, const Events *events)
{
    narrator->due |= lines_due(room);
    for (int i = 0; i < events->count; i++)
        if (events->items[i].kind == EVENT_DIED) {
            narrator->remark = condolences[narrator->deaths++ % COUNT_OF(condolences)];
            narrator->busy = 0;
        }
}

/* A line whose moment has passed is dropped if a later one is waiting. */
static const char *next_line(Narrator *narrator, const Room *room)
{
    const MagnetLevel *level = room->level;
    const char *remark = narrator->remark;
    narrator->remark = NULL;
    for (int i = 0; !remark && i < level->captions.count; i++) {
        uint64_t waiting = (narrator->due & ~narrator->said) >> i;
        if (!(waiting & 1))
            continue;
        narrator->said |= UINT64_C(1) << i;
        if (waiting == 1 || magnet_caption_is_due(level, room->state, i))
            return level->captions.items[i].say;
    }
    return remark;
}

const char *narrator_update(Narrator *narrator, const Room *room, double seconds)
{
    narrator->busy -= seconds;
    const char *line = narrator->busy > 0 ? NULL : next_line(narrator, room);
    if (!line || !*line)
        return NULL;
    line = _(line);
    narrator->busy = least_seconds + seconds_a_letter * (double)strlen(line);
    return line;
}
