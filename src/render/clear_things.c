/* Everything that is seen through is made of quads that fade toward their edges, so that one short
 * program draws it all. */
#include "render/clear_things.h"

#include "base/memory.h"

#include <string.h>

static const Color silhouette_color = {0.4F, 0.8F, 1, 0.9F};

ClearThings clear_things_open(void)
{
    static const Attribute attributes[] = {
        {3, GL_FLOAT, false, offsetof(ClearVertex, at)},
        {3, GL_FLOAT, false, offsetof(ClearVertex, spot)},
        {4, GL_UNSIGNED_BYTE, true, offsetof(ClearVertex, color)},
    };
    enum { INDICES = MOST_CLEAR_VERTICES / 4 * 6 };
    uint32_t *indices = NEW(uint32_t, INDICES);
    for (uint32_t i = 0; i < INDICES; i++)
        indices[i] = i / 6 * 4 + (const uint32_t[]){0, 1, 2, 0, 2, 3}[i % 6];

    ClearThings clear = {.shells.vertices = NEW(ClearVertex, MOST_CLEAR_VERTICES),
                         .others.vertices = NEW(ClearVertex, MOST_CLEAR_VERTICES)};
    glGenVertexArrays(1, &clear.layout);
    glGenBuffers(1, &clear.buffer);
    glGenBuffers(1, &clear.indices);
    glBindVertexArray(clear.layout);
    glBindBuffer(GL_ARRAY_BUFFER, clear.buffer);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, clear.indices);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, INDICES * sizeof *indices, indices, GL_STATIC_DRAW);
    gl_attributes(attributes, COUNT_OF(attributes), sizeof(ClearVertex));
    glBindVertexArray(0);
    free(indices);
    return clear;
}

void clear_things_close(ClearThings *clear)
{
    glDeleteVertexArrays(1, &clear->layout);
    glDeleteBuffers(1, &clear->buffer);
    glDeleteBuffers(1, &clear->indices);
    free(clear->shells.vertices);
    free(clear->others.vertices);
}

static bool is_faint(ClearVertex vertex)
{
    return (vertex.color[0] | vertex.color[1] | vertex.color[2] | vertex.color[3]) < 4;
}

void quads_add(Quads *quads, ClearVertex a, ClearVertex b, ClearVertex c, ClearVertex d)
{
    /* Its two triangles meet from `a` to `c`. One that would not show is left with no area. */
    bool is_split = is_faint(a) && is_faint(c);
    bool lacks_b = is_split && is_faint(b), lacks_d = is_split && is_faint(d);
    if (quads->count + 4 > MOST_CLEAR_VERTICES || (lacks_b && lacks_d))
        return;
    ClearVertex *quad = quads->vertices + quads->count;
    quad[0] = a, quad[1] = lacks_b ? a : b, quad[2] = c, quad[3] = lacks_d ? a : d;
    quads->count += 4;
}

static void clear_quad(Renderer *renderer, ClearVertex a, ClearVertex b, ClearVertex c,
                       ClearVertex d)
{
    quads_add(&renderer->clear.others, a, b, c, d);
}

static Vec3 plane_point(const Plane *plane, double x, double y)
{
    return v3_add_scaled(v3_add_scaled(plane->at, plane->right, x), plane->up, y);
}

/* `round` is 1 to fade toward a circle, and 0 not to fade at all. */
static void add_square(Renderer *renderer, const Plane *plane, double round, float hardness,
                       Ink ink)
{
    clear_quad(renderer, vertex_at(plane_point(plane, -1, -1), -round, -round, hardness, ink),
               vertex_at(plane_point(plane, 1, -1), round, -round, hardness, ink),
               vertex_at(plane_point(plane, 1, 1), round, round, hardness, ink),
               vertex_at(plane_point(plane, -1, 1), -round, round, hardness, ink));
}

/* From one point of a plane to another, and `side` to each side of them. */
static void add_bar(Renderer *renderer, const Plane *plane, Vec2 from, Vec2 to, Vec2 side, Ink ink)
{
    clear_quad(renderer,
               vertex_at(plane_point(plane, from.x - side.x, from.y - side.y), -1, 0, hard, ink),
               vertex_at(plane_point(plane, to.x - side.x, to.y - side.y), -1, 0, hard, ink),
               vertex_at(plane_point(plane, to.x + side.x, to.y + side.y), 1, 0, hard, ink),
               vertex_at(plane_point(plane, from.x + side.x, from.y + side.y), 1, 0, hard, ink));
}

static double pixels_across(const Renderer *renderer, Vec3 at, double size)
{
    return size / greater(v3_distance(at, renderer->frame.camera.eye), 0.01) / renderer->pixel;
}

void clear_band(Renderer *renderer, const Plane *plane, Vec2 radii, Vec2 spots, float hardness,
                Ink ink)
{
    int sides =
        (int)clamp(2.4 * sqrt(pixels_across(renderer, plane->at, v3_length(plane->up))), 10, 48);
    ClearVertex inner = {0}, outer = {0};
    for (int side = 0; side <= sides; side++) {
        float angle = (float)(TAU * (side % sides) / sides), x = cosf(angle), y = sinf(angle);
        ClearVertex next_inner =
            vertex_at(plane_point(plane, x * radii.x, y * radii.x), spots.x, 0, hardness, ink);
        ClearVertex next_outer =
            vertex_at(plane_point(plane, x * radii.y, y * radii.y), spots.y, 0, hardness, ink);
        if (side > 0)
            clear_quad(renderer, inner, outer, next_outer, next_inner);
        inner = next_inner;
        outer = next_outer;
    }
}

Plane plane_across(Vec3 at, Vec3 normal, Vec3 along, double radius)
{
    Vec3 right = v3_unit(v3_cross(along, normal));
    if (v3_length(right) == 0)
        right = camera_axes(&(Camera){.target = v3_scale(normal, -1)}).x;
    return (Plane){at, v3_scale(right, radius), v3_scale(v3_cross(normal, right), radius)};
}

void renderer_sprite(Renderer *renderer, const Sprite *sprite)
{
    if (sprite->color.a < 0.004F || !renderer_sees(renderer, sprite->at, sprite->radius * 1.5))
        return;
    Color color = sprite->color;
    Vec3 normal = sprite->normal;
    if (v3_length(normal) == 0) {
        /* One that the camera flies through would fill the picture. */
        double distance = v3_distance(sprite->at, renderer->frame.camera.eye);
        color.a *= (float)smoothstep(1.5, 3, distance / greater(sprite->radius, 0.4));
        normal = v3_scale(renderer->axes.z, -1);
    }
    if (color.a < 0.004F)
        return;
    Plane plane = plane_across(sprite->at, normal, sprite->along, sprite->radius);
    Ink ink = ink_of(color, sprite->shine);
    switch (sprite->shape) {
    case SPRITE_GLOW:
        add_square(renderer, &plane, 1, peaked, ink);
        break;
    case SPRITE_PUFF:
        add_square(renderer, &plane, 1, soft, ink);
        break;
    case SPRITE_DISC:
        add_square(renderer, &plane, 1, 2 * hard, ink);
        break;
    case SPRITE_SQUARE:
        add_square(renderer, &plane, 0, hard, ink);
        break;
    case SPRITE_RING:
        clear_band(renderer, &plane, v2(0.84, 1), v2(-1, 1), 2, ink);
        break;
    case SPRITE_PLUS:
        add_bar(renderer, &plane, v2(0, 0.25), v2(0, 1), v2(0.28, 0), ink);
        add_bar(renderer, &plane, v2(0, -0.25), v2(0, -1), v2(0.28, 0), ink);
        /* fall through */
    case SPRITE_MINUS:
        add_bar(renderer, &plane, v2(-1, 0), v2(1, 0), v2(0, 0.28), ink);
        break;
    case SPRITE_CHEVRON:
        add_bar(renderer, &plane, v2(-1, -0.4), v2(0, 0.4), v2(0, 0.3), ink);
        add_bar(renderer, &plane, v2(1, -0.4), v2(0, 0.4), v2(0, 0.3), ink);
        break;
    }
}

static void add_strip(Renderer *renderer, const RibbonPoint *points, int count, float hardness,
                      float shine)
{
    ClearVertex left = {0}, right = {0};
    for (int i = 0; i < count; i++) {
        RibbonPoint point = points[i];
        Vec3 along =
            v3_sub(points[lesser_int(i + 1, count - 1)].at, points[greater_int(i - 1, 0)].at);
        Vec3 seen = v3_sub(point.at, renderer->frame.camera.eye);
        double width = greater(point.width, 2 * renderer->pixel * v3_length(seen));
        Vec3 side = v3_scale(v3_unit(v3_cross(along, seen)), width / 2);
        Ink ink = ink_of(point.color, shine);
        ClearVertex next_left = vertex_at(v3_sub(point.at, side), -1, 0, hardness, ink);
        ClearVertex next_right = vertex_at(v3_add(point.at, side), 1, 0, hardness, ink);
        if (i > 0)
            clear_quad(renderer, left, right, next_right, next_left);
        left = next_left;
        right = next_right;
    }
}

void renderer_ribbon(Renderer *renderer, const RibbonPoint *points, int count, float shine)
{
    add_strip(renderer, points, count, soft, shine);
}

void renderer_line(Renderer *renderer, Vec3 from, Vec3 to, double width, Color color, float shine)
{
    if (renderer_sees(renderer, v3_lerp(from, to, 0.5), v3_distance(from, to) / 2 + width))
        add_strip(renderer, (RibbonPoint[]){{from, width, color}, {to, width, color}}, 2, 1.5F,
                  shine);
}

void renderer_sheet(Renderer *renderer, const Vec3 corners[4], const Color colors[4], float shine)
{
    ClearVertex quad[4];
    for (int i = 0; i < 4; i++)
        quad[i] = vertex_at(corners[i], 0, 0, hard, ink_of(colors[i], shine));
    quads_add(&renderer->clear.shells, quad[0], quad[1], quad[2], quad[3]);
}

/* The sides of a prop that face the eye, brought a share of the way toward it. */
static void add_glass(Renderer *renderer, const Prop *prop, Color color, double nearer)
{
    Vertex vertices[MOST_PROP_VERTICES];
    Patch patches[MOST_PROP_PATCHES];
    Geometry geometry = {.vertices = vertices, .patches = patches};
    geometry_add(&geometry, prop, (Fineness){.sides = 12});
    Vec3 eye = renderer->frame.camera.eye;
    for (const Patch *patch = patches; patch < patches + geometry.patch_count; patch++)
        for (int cell = 0; cell < (patch->rows - 1) * (patch->columns - 1); cell++) {
            int low = patch->first_vertex + cell + cell / (patch->columns - 1),
                high = low + patch->columns;
            ClearVertex quad[4];
            double facing = 0;
            for (int i = 0; i < 4; i++) {
                const Vertex *vertex = &vertices[(const int[]){low, low + 1, high + 1, high}[i]];
                Vec3 normal = v3_unit(v3(vertex->normal[0], vertex->normal[1], vertex->normal[2]));
                double full_on = v3_dot(normal, v3_unit(v3_sub(eye, unpack_floats(vertex->at))));
                Ink ink = ink_of(color_fade(color, (float)(1 - 0.5 * fabs(full_on))), 0.3F);
                quad[i] =
                    vertex_at(v3_lerp(unpack_floats(vertex->at), eye, nearer), 0, 0, hard, ink);
                facing += full_on;
            }
            if (facing > 0)
                clear_quad(renderer, quad[0], quad[1], quad[2], quad[3]);
        }
}

void renderer_phantom(Renderer *renderer, const Prop *prop)
{
    if (renderer_sees(renderer, prop->at, v3_length(prop->size) / 2))
        add_glass(renderer, prop, prop->tint, 0);
}

/* Each stands a little before its prop, so that the prop itself does not count as hiding it. */
static void add_silhouettes(Renderer *renderer)
{
    for (const Prop *prop = renderer->props; prop < renderer->props + renderer->prop_count; prop++)
        if (prop->flags & PROP_SILHOUETTE) {
            double distance = greater(v3_distance(prop->at, renderer->frame.camera.eye), 0.01);
            add_glass(renderer, prop, silhouette_color, lesser(0.9 / distance, 0.9));
        }
}

static void draw_quads(Renderer *renderer, GLenum depth_test, int first, int end)
{
    if (first == end)
        return;
    glDepthFunc(depth_test);
    size_t offset = sizeof(uint32_t) * (size_t)(first / 4 * 6);
    glDrawElements(GL_TRIANGLES, (end - first) / 4 * 6, GL_UNSIGNED_INT, (const void *)offset);
    renderer->counts.draw_calls++;
    renderer->counts.triangles += (end - first) / 2;
}

static void drop_hidden(Quads *quads, const Cover *cover)
{
    ClearVertex *kept = quads->vertices;
    for (const ClearVertex *quad = kept; quad < quads->vertices + quads->count; quad += 4)
        if (!cover_hides_quad(cover,
                              (const float *[]){quad[0].at, quad[1].at, quad[2].at, quad[3].at})) {
            memmove(kept, quad, 4 * sizeof *quad);
            kept += 4;
        }
    quads->count = (int)(kept - quads->vertices);
}

/* Those from `first_behind` on show only where they are hidden. */
static void send(Renderer *renderer, const Quads *quads, Program program, int first_behind)
{
    if (quads->count == 0)
        return;
    size_t bytes = sizeof(ClearVertex) * (size_t)quads->count;
    renderer_use_quicker(renderer, program, PROGRAM_CLEAR_THINGS);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)bytes, quads->vertices, GL_STREAM_DRAW);
    renderer->counts.bytes_uploaded += bytes;
    draw_quads(renderer, GL_LEQUAL, 0, first_behind);
    draw_quads(renderer, GL_GREATER, first_behind, quads->count);
}

void clear_things_draw(Renderer *renderer)
{
    ClearThings *clear = &renderer->clear;
    drop_hidden(&clear->shells, &renderer->cover);
    drop_hidden(&clear->others, &renderer->cover);
    int first_silhouette = clear->others.count;
    add_silhouettes(renderer);
    glBindVertexArray(clear->layout);
    glBindBuffer(GL_ARRAY_BUFFER, clear->buffer);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    send(renderer, &clear->shells, PROGRAM_SHELLS, clear->shells.count);
    send(renderer, &clear->others, PROGRAM_CLEAR_THINGS, first_silhouette);
    glDepthFunc(GL_LEQUAL);
    glDisable(GL_BLEND);
}
