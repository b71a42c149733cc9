/* The hive mind. A line waits until the one before it has been read, and is said once. */
#pragma once

#include "games/magnet/view/room.h"

typedef struct Narrator {
    uint64_t due, said; /* a bit for each of the level's captions */
    const char *remark; /* of its own, on a death */
    int deaths;
    double busy; /* s */
} Narrator;

/* In the middle of a run, whatever is due counts as said. */
Narrator narrator_join(const Room *room);
void narrator_follow(Narrator *narrator, const Room *room, const Events *events);
/* The line to say now, translated, or NULL. */
const char *narrator_update(Narrator *narrator, const Room *room, double seconds);
