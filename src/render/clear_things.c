/* Everything that is seen through is made of quads that fade toward their edges, so that one short
 * program and one call draw it all. */
#include "render/parts.h"

#include "base/memory.h"

#include <string.h>

static const float peaked = 0, soft = 1, hard = 5;
static const Color silhouette_color = {0.4F, 0.8F, 1, 0.9F};

/* Where a flat shape lies: its middle, and its two half axes. */
typedef struct Plane {
    Vec3 at, right, up;
} Plane;

typedef struct Ink {
    uint8_t color[4];
} Ink;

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

    ClearThings clear = {.vertices = NEW(ClearVertex, MOST_CLEAR_VERTICES)};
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
    free(clear->vertices);
}

static Ink ink_of(Color color, float shine)
{
    return (Ink){{to_byte(color.r * color.a), to_byte(color.g * color.a),
                  to_byte(color.b * color.a), to_byte(color.a * (1 - shine))}};
}

static ClearVertex vertex_at(Vec3 at, double x, double y, float hardness, Ink ink)
{
    return (ClearVertex){{(float)at.x, (float)at.y, (float)at.z},
                         {(float)x, (float)y},
                         hardness,
                         {ink.color[0], ink.color[1], ink.color[2], ink.color[3]}};
}

static bool is_faint(ClearVertex vertex)
{
    return (vertex.color[0] | vertex.color[1] | vertex.color[2] | vertex.color[3]) < 4;
}

static void add_quad(Renderer *renderer, ClearVertex a, ClearVertex b, ClearVertex c, ClearVertex d)
{
    ClearThings *clear = &renderer->clear;
    if (clear->count + 4 > MOST_CLEAR_VERTICES ||
        (is_faint(a) && is_faint(b) && is_faint(c) && is_faint(d)))
        return;
    ClearVertex *quad = clear->vertices + clear->count;
    quad[0] = a, quad[1] = b, quad[2] = c, quad[3] = d;
    clear->count += 4;
}

static Vec3 plane_point(const Plane *plane, double x, double y)
{
    return v3_add_scaled(v3_add_scaled(plane->at, plane->right, x), plane->up, y);
}

/* `round` is 1 to fade toward a circle, and 0 not to fade at all. */
static void add_square(Renderer *renderer, const Plane *plane, double round, float hardness,
                       Ink ink)
{
    add_quad(renderer, vertex_at(plane_point(plane, -1, -1), -round, -round, hardness, ink),
             vertex_at(plane_point(plane, 1, -1), round, -round, hardness, ink),
             vertex_at(plane_point(plane, 1, 1), round, round, hardness, ink),
             vertex_at(plane_point(plane, -1, 1), -round, round, hardness, ink));
}

/* From one point of a plane to another, and `side` to each side of them. */
static void add_bar(Renderer *renderer, const Plane *plane, Vec2 from, Vec2 to, Vec2 side, Ink ink)
{
    add_quad(renderer,
             vertex_at(plane_point(plane, from.x - side.x, from.y - side.y), -1, 0, hard, ink),
             vertex_at(plane_point(plane, to.x - side.x, to.y - side.y), -1, 0, hard, ink),
             vertex_at(plane_point(plane, to.x + side.x, to.y + side.y), 1, 0, hard, ink),
             vertex_at(plane_point(plane, from.x + side.x, from.y + side.y), 1, 0, hard, ink));
}

static double pixels_across(const Renderer *renderer, Vec3 at, double size)
{
    return size / greater(v3_distance(at, renderer->frame.camera.eye), 0.01) / renderer->pixel;
}

/* Between a share of the plane's size and all of it. `spots` are how faded those two edges are. */
static void add_band(Renderer *renderer, const Plane *plane, Vec2 radii, Vec2 spots, float hardness,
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
            add_quad(renderer, inner, outer, next_outer, next_inner);
        inner = next_inner;
        outer = next_outer;
    }
}

static Plane plane_across(Vec3 at, Vec3 normal, Vec3 along, double radius)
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
        add_band(renderer, &plane, v2(0.84, 1), v2(-1, 1), 2, ink);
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
            add_quad(renderer, left, right, next_right, next_left);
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
    add_quad(renderer, quad[0], quad[1], quad[2], quad[3]);
}

/* Only the rim is drawn: a crowd of them then costs little, and hides nothing. */
static void add_round_bubble(Renderer *renderer, Vec3 at, double radius, Color color)
{
    Vec3 toward = v3_sub(renderer->frame.camera.eye, at);
    double share = radius / greater(v3_length(toward), 1e-6);
    float outside = (float)smoothstep(0.95, 0.7, share);
    if (outside < 1) {
        Plane equator = plane_across(at, v3(0, 1, 0), v3(0, 0, 1), radius);
        add_band(renderer, &equator, v2(0.97, 1), v2(-1, 1), soft,
                 ink_of(color_fade(color, 1 - outside), 0.3F));
    }
    if (outside == 0)
        return;
    Plane rim = plane_across(v3_add_scaled(at, toward, share * share), v3_unit(toward), v3(0, 1, 0),
                             radius * sqrt(1 - share * share));
    Ink ink = ink_of(color_fade(color, outside), 0.3F);
    add_band(renderer, &rim, v2(0.82, 0.988), v2(0.95, 0.12), peaked, ink);
    add_band(renderer, &rim, v2(0.988, 1), v2(0.2, 1), soft, ink);
}

enum { SHELL_COLUMNS = 20, SHELL_ROWS = 10 };

/* A sphere whose eighths are pulled apart to the corners of a box. */
static ClearVertex shell_vertex(const Renderer *renderer, Pose pose, Vec3 half, double radius,
                                Color color, int column, int row)
{
    column %= SHELL_COLUMNS;
    int quarter = column / 5, upper = row / 5;
    double around = (column - quarter) * TAU / 16, up = (row - upper - 4) * PI / 8;
    Vec3 normal = {cos(around) * cos(up), sin(up), sin(around) * cos(up)};
    Vec3 corner = {quarter % 3 ? -half.x : half.x, upper ? half.y : -half.y,
                   quarter < 2 ? half.z : -half.z};
    Vec3 at = v3_add(pose.at, quat_apply(pose.turn, v3_add_scaled(corner, normal, radius)));
    Vec3 seen = v3_unit(v3_sub(at, renderer->frame.camera.eye));
    float edge_on = (float)(1 - fabs(v3_dot(quat_apply(pose.turn, normal), seen)));
    return vertex_at(at, 0, 0, hard,
                     ink_of(color_fade(color, 0.5F * (float)smoothstep(0.55, 1.1, edge_on)), 0.3F));
}

static Vec3 unpack(const float floats[3])
{
    return v3(floats[0], floats[1], floats[2]);
}

static bool is_far_side(const Renderer *renderer, const ClearVertex *low, const ClearVertex *high)
{
    Vec3 inward = v3_cross(v3_sub(unpack(high[1].at), unpack(low[0].at)),
                           v3_sub(unpack(high[0].at), unpack(low[1].at)));
    return v3_dot(inward, v3_sub(renderer->frame.camera.eye, unpack(low[0].at))) > 0;
}

/* Of a box's shell only the far side is drawn, which is all that shows from within it. From
 * outside, the near side would lie over the same pixels, so the far side is stronger there. */
void renderer_bubble(Renderer *renderer, Pose pose, Vec3 half, double radius, Color color)
{
    if (color.a < 0.01F || !renderer_sees(renderer, pose.at, v3_length(half) + radius))
        return;
    if (v3_length(half) == 0) {
        add_round_bubble(renderer, pose.at, radius, color);
        return;
    }
    Vec3 eye = quat_apply(quat_inverse(pose.turn), v3_sub(renderer->frame.camera.eye, pose.at));
    double gap = v3_length(v3_greater(v3_sub(v3_abs(eye), half), v3(0, 0, 0)));
    color.a *= 1 + 0.8F * (float)smoothstep(radius, 1.5 * radius, gap);
    ClearVertex grid[SHELL_ROWS][SHELL_COLUMNS + 1];
    for (int row = 0; row < SHELL_ROWS; row++)
        for (int column = 0; column <= SHELL_COLUMNS; column++) {
            grid[row][column] = shell_vertex(renderer, pose, half, radius, color, column, row);
            if (row > 0 && column > 0 &&
                is_far_side(renderer, &grid[row - 1][column - 1], &grid[row][column - 1]))
                add_quad(renderer, grid[row - 1][column - 1], grid[row - 1][column],
                         grid[row][column], grid[row][column - 1]);
        }
}

/* The sides of a prop that face the eye, brought a share of the way toward it. */
static void add_glass(Renderer *renderer, const Prop *prop, Color color, double nearer)
{
    Vertex vertices[MOST_PROP_VERTICES];
    Patch patches[MOST_PROP_PATCHES];
    Geometry geometry = {.vertices = vertices, .patches = patches};
    geometry_add(&geometry, prop, 12);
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
                double full_on = v3_dot(normal, v3_unit(v3_sub(eye, unpack(vertex->at))));
                Ink ink = ink_of(color_fade(color, (float)(1 - 0.5 * fabs(full_on))), 0.3F);
                quad[i] = vertex_at(v3_lerp(unpack(vertex->at), eye, nearer), 0, 0, hard, ink);
                facing += full_on;
            }
            if (facing > 0)
                add_quad(renderer, quad[0], quad[1], quad[2], quad[3]);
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

static void drop_hidden(ClearThings *clear, const Cover *cover)
{
    ClearVertex *kept = clear->vertices;
    for (const ClearVertex *quad = kept; quad < clear->vertices + clear->count; quad += 4)
        if (!cover_hides_quad(cover,
                              (const float *[]){quad[0].at, quad[1].at, quad[2].at, quad[3].at})) {
            memmove(kept, quad, 4 * sizeof *quad);
            kept += 4;
        }
    clear->count = (int)(kept - clear->vertices);
}

void clear_things_draw(Renderer *renderer)
{
    ClearThings *clear = &renderer->clear;
    drop_hidden(clear, &renderer->cover);
    int first_silhouette = clear->count;
    add_silhouettes(renderer);
    if (clear->count == 0)
        return;
    size_t bytes = sizeof(ClearVertex) * (size_t)clear->count;
    renderer_use(renderer, PROGRAM_CLEAR_THINGS);
    glBindVertexArray(clear->layout);
    glBindBuffer(GL_ARRAY_BUFFER, clear->buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)bytes, clear->vertices, GL_STREAM_DRAW);
    renderer->counts.bytes_uploaded += bytes;
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    draw_quads(renderer, GL_LEQUAL, 0, first_silhouette);
    draw_quads(renderer, GL_GREATER, first_silhouette, clear->count);
    glDepthFunc(GL_LEQUAL);
    glDisable(GL_BLEND);
}
