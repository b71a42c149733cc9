#include "games/cube/view/ghost.h"

void cube_ghost_draw(Renderer *renderer, const Replay *rival, double tick, Vec3 player)
{
    enum { POINTS = 8, TICKS_APART = 5 };
    const double longest_step = 4; /* m: anything more was a teleporter */
    RibbonPoint trail[POINTS];
    int count = 0;
    for (Vec3 at;
         count < POINTS && replay_locate(rival, greater(tick - count * TICKS_APART, 0), &at);
         count++) {
        if (count > 0 && v3_distance(at, trail[count - 1].at) > longest_step)
            break;
        trail[count] = (RibbonPoint){
            at, 0.35, color_fade(rgb(0xffffff), 0.3F * (1 - (float)count / (POINTS - 1)))};
    }
    if (count == 0)
        return;
    /* It must hide neither the player nor the view. */
    Vec3 at = trail[0].at;
    double opacity = smoothstep(0.2, 2, v3_distance(at, player)) *
                     smoothstep(2, 5, v3_distance(at, renderer_eye(renderer)));
    for (int i = 0; i < count; i++)
        trail[i].color.a *= (float)opacity;
    renderer_ribbon(renderer, trail, count, 0.5F);
    renderer_phantom(renderer, &(Prop){.at = at,
                                       .size = {1, 1, 1},
                                       .tint = color_fade(rgb(0xf0f4ff), 0.75F * (float)opacity)});
}
