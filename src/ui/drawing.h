/* Small drawings written as text, on a grid of 24 by 24. Each letter is followed by its numbers:
 *
 *     L x y x y ...  a line        P x y ...  an outline       F x y ...  a filled shape
 *     O x y r        a ring        D x y r    a disc           E x y rx ry  a filled ellipse
 *     A x y r from to  an arc, in degrees                      R x y w h r  a rounded outline
 *     I n            the ink to use from here on               W w          the pen's width */
#pragma once

#include "render/canvas.h"

void drawing_draw(Canvas *canvas, const char *drawing, Vec2 centre, double size, const Color *inks);
