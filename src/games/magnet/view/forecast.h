/* Where things would go for either shot. While the aim rests on something, three copies of the run
 * are played a little in each frame: with a plus, with a minus, and with no shot. Only what a shot
 * would change is shown. */
#pragma once

#include "games/magnet/rules/preview.h"
#include "games/magnet/view/aim.h"
#include "scene/scene.h"

enum { CHARGE_KINDS = 3 };

typedef struct Prospect {
    Charge charge;
    PreviewTrack track;
} Prospect;

typedef struct Forecast {
    Preview *futures[CHARGE_KINDS]; /* by Charge */
    bool playing;
    int thing;     /* that the aim rests on */
    Vec3 at;       /* and where */
    double rested; /* s */
    double shown;  /* s for which there have been prospects */
    Prospect prospects[2 * PREVIEW_TRACKS];
    int prospect_count;
} Forecast;

void forecast_open(Forecast *forecast, const MagnetLevel *level);
void forecast_close(Forecast *forecast);
void forecast_forget(Forecast *forecast);
void forecast_update(Forecast *forecast, const Room *room, const Aim *aim, double seconds);
/* Where a pose of a track is marked. One that its own thing would hide comes toward the eye. */
Vec3 forecast_mark_at(const Room *room, const PreviewTrack *track, int pose, Vec3 eye);
void forecast_draw(const Forecast *forecast, const Room *room, Vec3 eye, Scene *scene,
                   Renderer *renderer);
