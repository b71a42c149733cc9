/* The cube as it is seen: it tilts to the ground, tumbles in the air, squashes, trails light and
 * throws up dust and sparks. None of this reaches the rules. */
#pragma once

#include "base/spring.h"
#include "games/cube/rules/cube.h"
#include "render/particles.h"

enum { TRAIL_POINTS = 22 };

#define CUBE_BLUE rgb(0x48b8ff)

typedef struct CubeBody {
    Vec3 at;
    Quat turn;
    Vec3 tumble;                     /* radians a second, after a wall jump or a bounce */
    double tumble_left;              /* seconds */
    Spring stretch;                  /* share of its height */
    double scale;                    /* 0 while it is dead, growing back to 1 */
    double flare;                    /* of its light, fading from 1 */
    RibbonPoint trail[TRAIL_POINTS]; /* newest first */
    int trail_count;
    double trail_due;     /* seconds */
    Particles *particles; /* NULL when nothing is drawn */
} CubeBody;

void cube_body_reset(CubeBody *body, const Player *player);
void cube_body_answer(CubeBody *body, const Event *event);
/* Dust and sparks that come of going on, not of any event. */
void cube_body_tick(CubeBody *body, const CubeState *state);
void cube_body_update(CubeBody *body, const Player *player, Vec3 at, double seconds);
void cube_body_draw(const CubeBody *body, Renderer *renderer, Charge charge);
