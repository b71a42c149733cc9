/* The garden: a voice feeds the plant, the light leads it, and pockets of sound charm it. The voice
 * arrives as a few numbers in the command, never as sound. */
#pragma once

#include "games/garden/rules/bed.h"

/* All but the buttons are thousandths. A light of 0,0,0 is left to hover over the plant. */
enum GardenSlot {
    SLOT_LIGHT,
    SLOT_GROW = 3,
    SLOT_VOICE, /* loudness, 0 to 1; 0 while no voice is heard */
    SLOT_PITCH, /* hertz */
    SLOT_BRIGHT,
    SLOT_STEADY,
    SLOT_ONSET,
    SLOT_SOW,
};

enum { POCKET_COUNT = 5, POCKET_NOTES = 10, LIGHT_REACH = 100 };

PADDING_FORBIDDEN
typedef struct Pocket {
    Vec3 home, at;
    double age; /* seconds; it shows from 0, and can be reached once it has faded in */
    double phase;
    int note; /* steps up a pentatonic scale */
    int echo; /* 1: it answers with the player's own tune */
} Pocket;

typedef struct Pockets {
    Pocket items[POCKET_COUNT];
    double distance; /* how far out new ones appear, 0 to 1 */
    double since;    /* seconds since one was reached */
    int chord, reached;
    Random random;
} Pockets;

/* The phrase being spoken over a field. */
typedef struct Phrase {
    double seconds, pause;
    double loudness, tone; /* sums over its seconds */
    double walked;         /* how much ground the phrases so far have covered */
    int onsets;
    int plant; /* that it has sown, or -1 */
} Phrase;

typedef struct Garden {
    int ticks, generation;
    Vec3 light;
    double light_still; /* seconds since the player moved it */
    double feed;        /* 0 to 1: how fast things grow now */
    double sap;         /* seconds of growth in store, from pockets */
    double onset_rate;  /* a second */
    double voiced;      /* seconds of voice so far */
    double ripe;        /* seconds since the plant was full grown */
    double ripe_voiced;
    double least_scale; /* metres */
    double earlier_length, earlier_root_length;
    Look look;
    Phrase phrase;
    Pockets pockets;
    Random random;
    Bed bed;
} Garden;
PADDING_ALLOWED

/* Seconds from full flower until the seed lies on the ground. */
#define SEED_LANDS 6.0

extern const Game garden_game;

/* The size of what has grown, in metres: pockets and the camera keep to it. */
double garden_scale(const Garden *garden);
double garden_length(const Garden *garden);
double garden_root_length(const Garden *garden);
/* Whether this command ends the present plant or field, and sows the next. */
bool garden_turns_over(const Garden *garden, const Command *command);

void pockets_start(Pockets *pockets, uint64_t seed);
void pockets_tick(Garden *garden, bool tended, Events *events);
Color note_color(int note);

/* Sows and grows a field; `loudness` is 0 in a pause. */
void field_tick(const GardenLevel *level, Garden *garden, double loudness, double tone, bool onset,
                Events *events);
