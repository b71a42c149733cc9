/* The plant's sound: two hums that follow the forces, impacts by mass and speed, and a slow pulse
 * that quickens when an enemy gives chase. */
#pragma once

#include "audio/mixer.h"
#include "games/magnet/view/fields.h"
#include "stage/host.h"

typedef enum Drone {
    DRONE_PULL,
    DRONE_PUSH,
    DRONE_WHEELS,
    DRONE_JET,
    DRONE_RUMBLE,
    DRONE_REWIND,
    DRONE_COUNT
} Drone;

typedef struct Sounds {
    Mixer *mixer;
    Host *host;
    Listener listener;
    Voice drones[DRONE_COUNT];
    double clatter; /* recent impacts: in a heap each is softer */
} Sounds;

Sounds magnet_sounds_start(const Equipment *equipment);
void magnet_sounds_follow(Sounds *sounds, const Event *event, const Room *room);
void magnet_sounds_step(Sounds *sounds, const Room *room);
void magnet_sounds_update(Sounds *sounds, const Room *room, const Fields *fields, bool rewinding,
                          double seconds);
/* The hive mind clears its throat. */
void magnet_sounds_speak(Sounds *sounds);
