/* The clock and what stands about it. All of it follows from the moment, so it is right after any
 * seek. */
#pragma once

#include "render/camera.h"
#include "stage/view.h"

void cube_hud_draw(Canvas *canvas, const Moment *moment, double speed);
/* The stick, as the camera sees it, and the jump button. */
void cube_hud_draw_inputs(Canvas *canvas, const Moment *moment, const Camera *camera);
Result cube_judge(const Run *run);
