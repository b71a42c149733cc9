/* A song is a scale, a round of chords, and tracks that each loop a pattern of steps:
 *
 *     {.patch = &bass, .octave = -2, .pattern = "0! . 0 . 4 - - 2? | 0+2+4 - - - . . -1 ."}
 *
 * A number is a degree of the scale, counted from the bar's chord; `+` joins the notes of a chord;
 * `!` accents a note and `?` plays it only sometimes; `-` holds the last step and `.` rests. `x`
 * plays the patch at its own pitch, for drums. `|` is only for the eye. Patterns of different
 * lengths drift against each other, which keeps a short song fresh. */
#pragma once

#include "audio/synth.h"

enum { SONG_TRACKS = 10 };

typedef struct Track {
    const Patch *patch;
    const char *pattern;
    double gain; /* 0 is 1 */
    double pan;
    int octave;
    int stride;          /* song steps to each of its own; 0 is 1 */
    bool ignores_chords; /* degrees count from the song's root */
    double enters;       /* silent below this intensity */
    double leaves;       /* if set, silent above this one */
} Track;

typedef struct Song {
    double beats_per_minute;
    int steps_per_beat; /* 0 is 4 */
    int steps_per_bar;  /* 0 is 16 */
    double swing;       /* share of a step by which every second one is late */
    int root;           /* a MIDI note */
    int scale[12];      /* semitones above the root, rising from 0 */
    int chords[32];     /* the degree that each bar counts from */
    int chord_count;
    Track tracks[SONG_TRACKS];
} Song;

/* The pitch of any degree of the song's scale, so that effects can be in tune with it. */
double song_hertz(const Song *song, int degree);
