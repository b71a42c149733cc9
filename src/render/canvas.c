#include "glsl/canvas.h"
#include "base/memory.h"
#include "render/canvas_batch.h"
#include "render/gl.h"

#include <string.h>

/* Pixels. A smaller fill gains less from going unblended than another draw call costs. */
enum { WORTH_OPAQUE = 12000 };

static const Attribute attributes[] = {
    {2, GL_FLOAT, false, offsetof(BatchVertex, x)},
    {2, GL_UNSIGNED_SHORT, false, offsetof(BatchVertex, u)},
    {4, GL_UNSIGNED_BYTE, true, offsetof(BatchVertex, color)},
};

Canvas *canvas_open(Error *error)
{
    Font *font = font_open(error);
    if (!font)
        return NULL;
    Canvas *canvas = NEW(Canvas, 1);
    canvas->font = font;
    canvas->shape_program = gl_program("", canvas_glsl);
    canvas->text_program = gl_program("#define TEXT", canvas_glsl);
    glGenVertexArrays(1, &canvas->vertex_array);
    glGenBuffers(2, canvas->buffers);
    glBindVertexArray(canvas->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, canvas->buffers[0]);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, canvas->buffers[1]);
    gl_attributes(attributes, COUNT_OF(attributes), sizeof(BatchVertex));
    glBindVertexArray(0);
    canvas_begin(canvas, 1280, CANVAS_HEIGHT);
    return canvas;
}

void canvas_close(Canvas *canvas)
{
    if (!canvas)
        return;
    font_close(canvas->font);
    glDeleteProgram(canvas->shape_program);
    glDeleteProgram(canvas->text_program);
    glDeleteVertexArrays(1, &canvas->vertex_array);
    glDeleteBuffers(2, canvas->buffers);
    free(canvas);
}

static void prepare_gl(Canvas *canvas)
{
    glViewport(0, 0, canvas->width, canvas->height);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_STENCIL_TEST);
    glDisable(GL_CULL_FACE);
    glEnable(GL_SCISSOR_TEST);
    glColorMask(true, true, true, true);
    glBlendEquation(GL_FUNC_ADD);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    font_bind(canvas->font);
    GLuint programs[] = {canvas->shape_program, canvas->text_program};
    for (int i = 0; i < COUNT_OF(programs); i++) {
        glUseProgram(programs[i]);
        glUniform3f(glGetUniformLocation(programs[i], "scale"), 2.0F / (float)canvas->width,
                    -2.0F / (float)canvas->height, 1.0F / FONT_ATLAS);
    }
    glBindVertexArray(canvas->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, canvas->buffers[0]);
    glBufferData(GL_ARRAY_BUFFER, canvas->vertex_count * (GLsizeiptr)sizeof(BatchVertex),
                 canvas->vertices, GL_STREAM_DRAW);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, canvas->index_count * (GLsizeiptr)sizeof(uint16_t),
                 canvas->indices, GL_STREAM_DRAW);
}

static void submit(const Canvas *canvas, const BatchDraw *draw, int end)
{
    glUseProgram(draw->ink == INK_TEXT ? canvas->text_program : canvas->shape_program);
    if (draw->ink == INK_OPAQUE)
        glDisable(GL_BLEND);
    else
        glEnable(GL_BLEND);
    glScissor(draw->scissor.x, draw->scissor.y, draw->scissor.width, draw->scissor.height);
    glDrawElements(GL_TRIANGLES, end - draw->first_index, GL_UNSIGNED_SHORT,
                   (const void *)((size_t)draw->first_index * sizeof(uint16_t)));
}

void canvas_flush(Canvas *canvas)
{
    if (canvas->index_count > 0) {
        prepare_gl(canvas);
        for (int i = 0; i < canvas->draw_count; i++)
            submit(canvas, &canvas->draws[i],
                   i + 1 < canvas->draw_count ? canvas->draws[i + 1].first_index
                                              : canvas->index_count);
        glBindVertexArray(0);
        glDisable(GL_BLEND);
        glDisable(GL_SCISSOR_TEST);
    }
    canvas->vertex_count = canvas->index_count = canvas->draw_count = 0;
}

int batch_reserve(Canvas *canvas, int vertices, int indices)
{
    enum { DRAWS_OF_A_SHAPE = 2 };
    if (canvas->vertex_count + vertices > BATCH_VERTICES ||
        canvas->index_count + indices > BATCH_INDICES ||
        canvas->draw_count + DRAWS_OF_A_SHAPE > BATCH_DRAWS)
        canvas_flush(canvas);
    return canvas->vertex_count;
}

void batch_use(Canvas *canvas, Ink ink)
{
    BatchDraw draw = {ink, canvas_scissor(canvas), canvas->index_count};
    const BatchDraw *last = canvas->draw_count ? &canvas->draws[canvas->draw_count - 1] : NULL;
    if (!last || last->ink != ink ||
        memcmp(&last->scissor, &draw.scissor, sizeof draw.scissor) != 0)
        canvas->draws[canvas->draw_count++] = draw;
}

Ink batch_ink(const Canvas *canvas, Color color, double area)
{
    const CanvasState *state = &canvas->state;
    bool covers = color.a >= 1 && state->opacity >= 1 && !state->additive &&
                  (!state->has_gradient || state->gradient_far.a >= 1);
    bool already = canvas->draw_count && canvas->draws[canvas->draw_count - 1].ink == INK_OPAQUE;
    return covers && (already || area > WORTH_OPAQUE) ? INK_OPAQUE : INK_BLENDED;
}

BatchVertex *batch_vertex(Canvas *canvas, Vec2 pixel, Color color, double cover)
{
    const CanvasState *state = &canvas->state;
    if (state->has_gradient) {
        double share = v2_dot(v2_sub(pixel, state->gradient_from), state->gradient_slope);
        color = color_mix(color, state->gradient_far, (float)clamp(share, 0, 1));
    }
    double alpha = lesser(color.a, 1) * cover * state->opacity;
    BatchVertex *vertex = &canvas->vertices[canvas->vertex_count++];
    *vertex =
        (BatchVertex){.x = (float)clamp(pixel.x, -1e6, 1e6),
                      .y = (float)clamp(pixel.y, -1e6, 1e6),
                      .color = {to_byte(color.r * alpha), to_byte(color.g * alpha),
                                to_byte(color.b * alpha), state->additive ? 0 : to_byte(alpha)}};
    return vertex;
}
