/* Walks through a song, and says which notes fall due. */
#pragma once

#include "audio/music.h"
#include "base/random.h"

enum { MOST_NOTES_AT_ONCE = 32 };

typedef struct Note {
    const Track *track;
    double hertz; /* 0 for the patch's own */
    double gain, length;
} Note;

/* Starts as {.song = song}. */
typedef struct Sequencer {
    const Song *song;
    const char *cursors[SONG_TRACKS];
    int64_t step;
    double until_step; /* seconds */
    Random random;
} Sequencer;

/* Returns how many of `notes` it filled. */
int sequencer_advance(Sequencer *sequencer, double seconds, double intensity,
                      Note notes[MOST_NOTES_AT_ONCE]);
