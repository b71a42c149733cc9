#include "render/canvas_batch.h"

#include <assert.h>

void canvas_begin(Canvas *canvas, int width, int height)
{
    Rect whole = {0, 0, width, height};
    double scale = (double)greater_int(height, 1) / CANVAS_HEIGHT;
    canvas->width = width;
    canvas->height = height;
    canvas->depth = canvas->vertex_count = canvas->index_count = canvas->draw_count = 0;
    canvas->state = (CanvasState){.x_axis = {scale, 0},
                                  .y_axis = {0, scale},
                                  .scale = scale,
                                  .clip = whole,
                                  .viewport = whole,
                                  .opacity = 1};
}

void canvas_push(Canvas *canvas)
{
    assert(canvas->depth < CANVAS_DEPTH);
    canvas->saved[canvas->depth++] = canvas->state;
}

void canvas_pop(Canvas *canvas)
{
    assert(canvas->depth > 0);
    canvas->state = canvas->saved[--canvas->depth];
}

void canvas_translate(Canvas *canvas, Vec2 by)
{
    canvas->state.origin = to_pixels(canvas, by);
}

void canvas_rotate(Canvas *canvas, double angle)
{
    CanvasState *state = &canvas->state;
    Vec2 x = state->x_axis, y = state->y_axis;
    double c = cos(angle), s = sin(angle);
    state->x_axis = v2_add_scaled(v2_scale(x, c), y, s);
    state->y_axis = v2_add_scaled(v2_scale(y, c), x, -s);
}

void canvas_scale(Canvas *canvas, double x, double y)
{
    CanvasState *state = &canvas->state;
    state->x_axis = v2_scale(state->x_axis, x);
    state->y_axis = v2_scale(state->y_axis, y);
    state->scale *= sqrt(fabs(x * y));
}

static Rect whole_pixels(const Canvas *canvas, Rect box)
{
    Vec2 a = to_pixels(canvas, v2(box.x, box.y));
    Vec2 b = to_pixels(canvas, v2(box.x + greater(box.w, 0), box.y + greater(box.h, 0)));
    return rect_between(v2(round(a.x), round(a.y)), v2(round(b.x), round(b.y)));
}

void canvas_clip(Canvas *canvas, Rect box)
{
    canvas->state.clip = rect_common(whole_pixels(canvas, box), canvas->state.clip);
}

void canvas_fade(Canvas *canvas, double opacity)
{
    canvas->state.opacity *= clamp(opacity, 0, 1);
}

void canvas_additive(Canvas *canvas, bool on)
{
    canvas->state.additive = on;
}

void canvas_gradient(Canvas *canvas, Vec2 from, Vec2 to, Color far)
{
    CanvasState *state = &canvas->state;
    state->gradient_from = to_pixels(canvas, from);
    Vec2 span = v2_sub(to_pixels(canvas, to), state->gradient_from);
    state->gradient_slope = v2_scale(span, 1 / greater(v2_dot(span, span), 1e-9));
    state->gradient_far = far;
    state->has_gradient = true;
}

Vec2 canvas_enter(Canvas *canvas, Rect box)
{
    CanvasState *state = &canvas->state;
    state->viewport = whole_pixels(canvas, box);
    state->clip = rect_common(state->viewport, state->clip);
    state->scale = greater(state->viewport.h, 1) / CANVAS_HEIGHT;
    state->origin = v2(state->viewport.x, state->viewport.y);
    state->x_axis = v2(state->scale, 0);
    state->y_axis = v2(0, state->scale);
    return canvas_size(canvas);
}

Vec2 canvas_size(const Canvas *canvas)
{
    Rect viewport = canvas->state.viewport;
    return v2(CANVAS_HEIGHT * viewport.w / greater(viewport.h, 1), CANVAS_HEIGHT);
}

double canvas_pixel(const Canvas *canvas)
{
    return 1 / greater(canvas->state.scale, 1e-9);
}

PixelBox batch_pixels(const Canvas *canvas, Rect box)
{
    return (PixelBox){(int)box.x, canvas->height - (int)(box.y + box.h), (int)box.w, (int)box.h};
}

PixelBox canvas_viewport(const Canvas *canvas)
{
    return batch_pixels(canvas, canvas->state.viewport);
}

PixelBox canvas_scissor(const Canvas *canvas)
{
    return batch_pixels(canvas, canvas->state.clip);
}
