#include "games/garden/view/painter.h"

#include "base/memory.h"
#include "base/text.h"
#include "glsl/glow.h"
#include "glsl/placing.h"
#include "glsl/plant.h"
#include "glsl/shrink.h"
#include "render/gl.h"

#include <cglm/cglm.h>

enum {
    FRAME_ROWS = 7,
    WIDEST_LAYER = 4096,
    TILE_HEIGHT = 240 /* so small that smoothing is cheap */
};
enum { PROGRAM_PLAIN, PROGRAM_VEINED, PROGRAM_GLOW, PROGRAM_SHRINK, PROGRAM_COUNT };

struct Painter {
    GLuint programs[PROGRAM_COUNT], in_use, no_vertices;
    Target layer;
    int layer_width, layer_height; /* in use this frame; 0 when drawing straight to the picture */
    GLint picture, whole[4];       /* the framebuffer and the viewport that the host set */
    PixelBox viewport, scissor;

    Quality quality;
    mat4 camera;
    float frame[FRAME_ROWS][4];
};

Painter *painter_open(void)
{
    Painter *painter = NEW(Painter, 1);
    glGenVertexArrays(1, &painter->no_vertices);
    return painter;
}

void painter_close(Painter *painter)
{
    for (int i = 0; i < PROGRAM_COUNT; i++)
        glDeleteProgram(painter->programs[i]);
    glDeleteVertexArrays(1, &painter->no_vertices);
    target_close(&painter->layer);
    free(painter);
}

static GLuint make_program(int program)
{
    if (program == PROGRAM_SHRINK)
        return gl_program("", shrink_glsl);
    TextBuilder prelude = {0};
    text_add(&prelude, "%s%s", program == PROGRAM_VEINED ? "#define VEINED\n" : "", placing_glsl);
    GLuint made = gl_program(prelude.text, program == PROGRAM_GLOW ? glow_glsl : plant_glsl);
    free(prelude.text);
    return made;
}

static void use(Painter *painter, int program)
{
    if (!painter->programs[program])
        painter->programs[program] = make_program(program);
    painter->in_use = painter->programs[program];
    glUseProgram(painter->in_use);
    glUniformMatrix4fv(glGetUniformLocation(painter->in_use, "camera"), 1, GL_FALSE,
                       painter->camera[0]);
}

static void add_sprite(Mesh *mesh, const Glow *glow)
{
    int radius = clamp_int((int)(glow->radius * 2000), 1, 65535), first = mesh->vertex_count;
    MeshFinish finish = {glow->color, .along = (radius >> 8) / 255.0,
                         .veins = (radius & 255) / 255.0};
    for (int corner = 0; corner < 4; corner++)
        mesh_vertex(mesh, glow->at, v3(corner & 1 ? 1 : -1, corner & 2 ? 1 : -1, 0), &finish);
    mesh_triangle(mesh, first, first + 1, first + 2);
    mesh_triangle(mesh, first + 2, first + 1, first + 3);
}

static void open_shape(Shape *shape)
{
    static const Attribute attributes[] = {
        {3, GL_FLOAT, false, offsetof(MeshVertex, at)},
        {4, GL_BYTE, true, offsetof(MeshVertex, normal)},
        {4, GL_UNSIGNED_BYTE, true, offsetof(MeshVertex, color)},
        {4, GL_UNSIGNED_BYTE, true, offsetof(MeshVertex, flutter)},
    };
    glGenVertexArrays(1, &shape->array);
    glGenBuffers(2, shape->buffers);
    glBindVertexArray(shape->array);
    glBindBuffer(GL_ARRAY_BUFFER, shape->buffers[0]);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, shape->buffers[1]);
    gl_attributes(attributes, COUNT_OF(attributes), sizeof(MeshVertex));
}

void shape_fill(Shape *shape, Mesh *mesh)
{
    shape->solid_indices = mesh->index_count;
    for (int i = 0; i < mesh->glow_count && mesh_has_room(mesh, 4); i++)
        add_sprite(mesh, &mesh->glows[i]);
    shape->glow_indices = mesh->index_count - shape->solid_indices;
    if (!shape->array)
        open_shape(shape);
    glBindVertexArray(shape->array);
    glBindBuffer(GL_ARRAY_BUFFER, shape->buffers[0]);
    glBufferData(GL_ARRAY_BUFFER, mesh->vertex_count * (GLsizeiptr)sizeof(MeshVertex),
                 mesh->vertices, GL_DYNAMIC_DRAW);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, mesh->index_count * (GLsizeiptr)sizeof(uint32_t),
                 mesh->indices, GL_DYNAMIC_DRAW);
    glBindVertexArray(0);
    mesh_clear(mesh);
}

void shape_close(Shape *shape)
{
    if (!shape->array)
        return;
    glDeleteVertexArrays(1, &shape->array);
    glDeleteBuffers(2, shape->buffers);
    *shape = (Shape){0};
}

static void set_row(float row[4], Vec3 first, double last)
{
    for (int axis = 0; axis < 3; axis++)
        row[axis] = (float)v3_axis(first, axis);
    row[3] = (float)last;
}

static void set_frame(Painter *painter, const Evening *evening)
{
    const Camera *camera = &evening->camera;
    float target[4];
    Color haze = evening_haze(evening), dusk = evening->horizon;
    /* Every wave in the shaders comes round in this time, and a float still holds it finely. */
    set_row(painter->frame[0], camera->eye, fmod(evening->seconds, 100 * TAU));
    set_row(painter->frame[1], evening->light, evening->span);
    set_row(painter->frame[2], v3(haze.r, haze.g, haze.b), 0);
    set_row(painter->frame[3], v3(dusk.r, dusk.g, dusk.b), 0);
    set_row(target, camera->target, 0);
    mat4 lens, view;
    glm_perspective((float)radians(camera->field_of_view),
                    (float)(evening->size.x / evening->size.y), 0.1F * (float)evening->span,
                    60 + 10 * (float)evening->span, lens);
    glm_lookat(painter->frame[0], target, GLM_YUP, view);
    glm_mat4_mul(lens, view, painter->camera);
    set_row(painter->frame[4], v3(lens[0][0], lens[1][1], 0), 0);
}

static void bind_picture(const Painter *painter)
{
    PixelBox box = painter->viewport, clip = painter->scissor;
    glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)painter->picture);
    glViewport(box.x, box.y, box.width, box.height);
    glScissor(clip.x, clip.y, clip.width, clip.height);
    glEnable(GL_SCISSOR_TEST);
}

/* False if the picture is already fine enough, or the driver has no room for a larger one. */
static bool bind_layer(Painter *painter)
{
    int width = 2 * painter->viewport.width, height = 2 * painter->viewport.height;
    bool wanted = painter->quality == QUALITY_HIGH || painter->viewport.height <= TILE_HEIGHT;
    if (!wanted || width > WIDEST_LAYER || width < 1 || height < 1)
        return false;
    Target *layer = &painter->layer;
    if (layer->width < width || layer->height < height) {
        Error error;
        target_close(layer);
        if (!target_open(layer, width, height, &error))
            return false;
    }
    glBindFramebuffer(GL_FRAMEBUFFER, layer->framebuffer);
    glViewport(0, 0, painter->layer_width = width, painter->layer_height = height);
    glDisable(GL_SCISSOR_TEST);
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    return true;
}

void painter_begin(Painter *painter, Canvas *canvas, const Evening *evening)
{
    canvas_flush(canvas);
    glGetIntegerv(GL_FRAMEBUFFER_BINDING, &painter->picture);
    glGetIntegerv(GL_VIEWPORT, painter->whole);
    painter->viewport = canvas_viewport(canvas);
    painter->scissor = canvas_scissor(canvas);
    painter->quality = evening->quality;
    painter->layer_width = 0;
    set_frame(painter, evening);
    bind_picture(painter);
}

void painter_begin_solids(Painter *painter)
{
    glDisable(GL_BLEND);
    if (!bind_layer(painter))
        bind_picture(painter);
    glDepthMask(GL_TRUE);
    glDepthFunc(GL_LESS);
    glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    use(painter, painter->quality == QUALITY_LOW ? PROGRAM_PLAIN : PROGRAM_VEINED);
}

static void draw(Painter *painter, const Shape *shape, Placing placing, int first, int count)
{
    if (count == 0)
        return;
    set_row(painter->frame[5], placing.at, placing.feed);
    set_row(painter->frame[6], v3(cos(placing.turn), sin(placing.turn), placing.haze), 0);
    glUniform4fv(glGetUniformLocation(painter->in_use, "frame"), FRAME_ROWS, painter->frame[0]);
    glBindVertexArray(shape->array);
    glDrawElements(GL_TRIANGLES, count, GL_UNSIGNED_INT,
                   (const void *)((size_t)first * sizeof(uint32_t)));
}

void painter_solid(Painter *painter, const Shape *shape, Placing placing)
{
    draw(painter, shape, placing, 0, shape->solid_indices);
}

static void shrink_layer(Painter *painter)
{
    bind_picture(painter);
    use(painter, PROGRAM_SHRINK);
    glUniform2f(glGetUniformLocation(painter->in_use, "used"),
                (float)painter->layer_width / (float)painter->layer.width,
                (float)painter->layer_height / (float)painter->layer.height);
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, painter->layer.color);
    glBindVertexArray(painter->no_vertices);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void painter_begin_glows(Painter *painter)
{
    glDisable(GL_DEPTH_TEST);
    glEnable(GL_BLEND);
    if (painter->layer_width)
        shrink_layer(painter);
    use(painter, PROGRAM_GLOW);
    /* Light added in this way nears white, and never burns out. */
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_COLOR);
}

void painter_glows(Painter *painter, const Shape *shape, Placing placing)
{
    draw(painter, shape, placing, shape->solid_indices, shape->glow_indices);
}

void painter_end(Painter *painter)
{
    glBindVertexArray(0);
    glDisable(GL_BLEND);
    glDisable(GL_SCISSOR_TEST);
    glViewport(painter->whole[0], painter->whole[1], painter->whole[2], painter->whole[3]);
}
