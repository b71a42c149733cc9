/* A pulse that builds with the player's pace, wind that rises with speed, and an answer to every
 * action. */
#pragma once

#include "audio/mixer.h"
#include "games/cube/rules/cube.h"

typedef struct CubeSounds {
    Mixer *mixer;
    const Song *song;
    Voice wind, slide, scrape;
    double pace; /* recent speed, as a share of the top */
} CubeSounds;

CubeSounds cube_sounds_open(Mixer *mixer, Sky sky);
void cube_sounds_close(CubeSounds *sounds);
/* Returns a caption for what was heard, or NULL. */
const char *cube_sounds_answer(CubeSounds *sounds, const Event *event, const Player *player);
void cube_sounds_update(CubeSounds *sounds, const Player *player, bool over, double seconds);
const Song *cube_song(Sky sky);
