#include "games/garden/view/mesh.h"

#include "base/memory.h"

enum { INDICES_PER_VERTEX = 6 };

Mesh *mesh_open(int most_vertices)
{
    Mesh *mesh = NEW(Mesh, 1);
    mesh->vertices = NEW(MeshVertex, most_vertices);
    mesh->indices = NEW(uint32_t, INDICES_PER_VERTEX * most_vertices);
    mesh->most_vertices = most_vertices;
    return mesh;
}

void mesh_close(Mesh *mesh)
{
    free(mesh->vertices);
    free(mesh->indices);
    free(mesh);
}

void mesh_clear(Mesh *mesh)
{
    mesh->vertex_count = mesh->index_count = mesh->glow_count = 0;
}

bool mesh_has_room(const Mesh *mesh, int vertices)
{
    return mesh->vertex_count + vertices <= mesh->most_vertices;
}

int mesh_vertex(Mesh *mesh, Vec3 at, Vec3 normal, const MeshFinish *finish)
{
    Color color = finish->color;
    mesh->vertices[mesh->vertex_count] = (MeshVertex){
        .at = {(float)at.x, (float)at.y, (float)at.z},
        .normal = {(int8_t)(126 * normal.x), (int8_t)(126 * normal.y), (int8_t)(126 * normal.z)},
        .across = (int8_t)(127 * finish->across),
        .color = {to_byte(color.r), to_byte(color.g), to_byte(color.b)},
        .glow = to_byte(color.a),
        .flutter = to_byte(finish->flutter),
        .thinness = to_byte(finish->thinness),
        .along = to_byte(finish->along),
        .veins = to_byte(finish->veins),
    };
    return mesh->vertex_count++;
}

void mesh_triangle(Mesh *mesh, int a, int b, int c)
{
    uint32_t *corners = &mesh->indices[mesh->index_count];
    corners[0] = (uint32_t)a;
    corners[1] = (uint32_t)b;
    corners[2] = (uint32_t)c;
    mesh->index_count += 3;
}

void mesh_glow(Mesh *mesh, Glow glow)
{
    if (mesh->glow_count < MOST_GLOWS && glow.color.a > 0.004)
        mesh->glows[mesh->glow_count++] = glow;
}

Mark mesh_mark(const Mesh *mesh)
{
    return (Mark){mesh->vertex_count, mesh->index_count, mesh->glow_count};
}

void mesh_copy(Mesh *mesh, Mark from, Mark to)
{
    if (!mesh_has_room(mesh, to.vertices - from.vertices))
        return;
    uint32_t moved = (uint32_t)(mesh->vertex_count - from.vertices);
    for (int i = from.vertices; i < to.vertices; i++)
        mesh->vertices[mesh->vertex_count++] = mesh->vertices[i];
    for (int i = from.indices; i < to.indices; i++)
        mesh->indices[mesh->index_count++] = mesh->indices[i] + moved;
    for (int i = from.glows; i < to.glows; i++)
        mesh_glow(mesh, mesh->glows[i]);
}

void mesh_place(Mesh *mesh, Mark from, Mark to, Vec3 at, double turn, double scale)
{
    double c = cos(turn), s = sin(turn);
    for (MeshVertex *v = mesh->vertices + from.vertices; v < mesh->vertices + to.vertices; v++) {
        double x = v->at[0], z = v->at[2], normal_x = v->normal[0], normal_z = v->normal[2];
        v->at[0] = (float)(at.x + scale * (x * c + z * s));
        v->at[1] = (float)(at.y + scale * v->at[1]);
        v->at[2] = (float)(at.z + scale * (z * c - x * s));
        v->normal[0] = (int8_t)(normal_x * c + normal_z * s);
        v->normal[2] = (int8_t)(normal_z * c - normal_x * s);
    }
    for (Glow *glow = mesh->glows + from.glows; glow < mesh->glows + to.glows; glow++) {
        glow->at = v3_add_scaled(at, turned_about_y(glow->at, turn), scale);
        glow->radius *= scale;
    }
}

static void stitch_sides(Mesh *mesh, Ring behind, Ring ahead, int sides)
{
    for (int i = 0; i < sides; i++) {
        int back = behind.first + i % behind.count,
            next_back = behind.first + (i + 1) % behind.count;
        int front = ahead.first + i % ahead.count, next_front = ahead.first + (i + 1) % ahead.count;
        if (behind.count > 1)
            mesh_triangle(mesh, back, next_back, next_front);
        if (ahead.count > 1)
            mesh_triangle(mesh, back, next_front, front);
    }
}

void mesh_stitch(Mesh *mesh, Ring behind, Ring ahead)
{
    stitch_sides(mesh, behind, ahead, greater_int(behind.count, ahead.count));
}

Vec3 right_angle_to(Vec3 direction, Vec3 hint)
{
    Vec3 across = v3_across(hint, direction);
    if (v3_dot(across, across) < 1e-8)
        across = v3_across(fabs(direction.x) < 0.7 ? v3(1, 0, 0) : v3(0, 0, 1), direction);
    return v3_unit(across);
}

/* A place on a blade's spine. */
typedef struct Spine {
    Vec3 at, direction, face;
    double along;
} Spine;

static void advance(Spine *spine, const Blade *blade, double along)
{
    double step = along - spine->along;
    Vec3 turn = v3_across(blade->arch, spine->direction);
    Vec3 direction = v3_unit(v3_add_scaled(spine->direction, turn, step));
    spine->at =
        v3_add_scaled(spine->at, v3_add(spine->direction, direction), step * blade->length / 2);
    spine->direction = direction;
    spine->face = v3_unit(v3_across(spine->face, direction));
    spine->along = along;
}

static MeshFinish blade_finish(const Blade *blade, double along)
{
    return (MeshFinish){.color = color_mix(blade->base_color, blade->tip_color, (float)along),
                        .flutter = blade->flutter * along,
                        .thinness = blade->thinness,
                        .along = along,
                        .veins = blade->veins};
}

/* A blade too small to show its fold does without the middle vertex. */
static Ring blade_row(Mesh *mesh, const Blade *blade, const Spine *spine, double width, Vec2 fold)
{
    Ring row = {mesh->vertex_count, blade->rows > 2 ? 3 : 2};
    Vec3 side = v3_cross(spine->direction, spine->face);
    MeshFinish finish = blade_finish(blade, spine->along);
    double sweep = -blade->lobes * width * (1 - spine->along) * (1 - spine->along);
    for (int across = -1; across <= 1; across += 4 - row.count) {
        Vec3 out =
            v3_add_scaled(v3_scale(side, across * fold.x), spine->face, abs(across) * fold.y);
        Vec3 at = v3_add_scaled(spine->at, out, width);
        at = v3_add_scaled(at, spine->direction, abs(across) * sweep);
        Vec3 normal = v3_add_scaled(v3_scale(spine->face, fold.x), side, -across * (fold.y + 0.2));
        finish.across = across;
        mesh_vertex(mesh, at, v3_unit(normal), &finish);
    }
    return row;
}

static Ring blade_end(Mesh *mesh, const Blade *blade, const Spine *spine)
{
    MeshFinish finish = blade_finish(blade, spine->along);
    return (Ring){mesh_vertex(mesh, spine->at, spine->face, &finish), 1};
}

void mesh_blade(Mesh *mesh, const Blade *blade)
{
    if (!mesh_has_room(mesh, 3 * blade->rows + 2))
        return;
    Spine spine = {blade->base, blade->direction, blade->face, 0};
    Vec2 fold = {cos(blade->fold), sin(blade->fold)};
    Ring behind = blade_end(mesh, blade, &spine);
    for (int i = 1; i <= blade->rows; i++) {
        /* Rows crowd toward the ends, where an outline curves most. */
        double even = (double)i / (blade->rows + 1);
        advance(&spine, blade, blade->toothed ? even : lerp(even, smoothstep(0, 1, even), 0.7));
        double notch = blade->toothed && i % 2 == 0 ? 0.42 : 1;
        double width = blade->half_width * blade->outline(spine.along) * notch;
        Ring row = blade_row(mesh, blade, &spine, width, fold);
        stitch_sides(mesh, behind, row, row.count - 1);
        behind = row;
    }
    advance(&spine, blade, 1);
    stitch_sides(mesh, behind, blade_end(mesh, blade, &spine), behind.count - 1);
}

void mesh_lathe(Mesh *mesh, const Lathe *lathe)
{
    if (!mesh_has_room(mesh, lathe->rows * lathe->sides + 1))
        return;
    Vec3 side = right_angle_to(lathe->axis, v3(1, 0.1, 0.3)), front = v3_cross(lathe->axis, side);
    MeshFinish finish = {lathe->base_color, .flutter = lathe->flutter, .thinness = lathe->thinness};
    Ring behind = {mesh_vertex(mesh, lathe->base, v3_scale(lathe->axis, -1), &finish), 1};
    double step_cos = cos(TAU / lathe->sides), step_sin = sin(TAU / lathe->sides), last_radius = 0;
    for (int row = 1; row <= lathe->rows; row++) {
        double even = (double)row / lathe->rows, along = lerp(even, smoothstep(0, 1, even), 0.6);
        double radius = lathe->radius * lathe->profile(along);
        double slope = (radius - last_radius) * lathe->rows / lathe->length;
        Color color = color_mix(lathe->base_color, lathe->rim_color, (float)(along * along));
        Ring ring = {mesh->vertex_count, lathe->sides};
        Vec2 way = {1, 0};
        for (int i = 0; i < lathe->sides; i++) {
            double lobe =
                lathe->scallop * along * along * along * cos(TAU * i * lathe->lobes / lathe->sides);
            Vec3 out = v3_add_scaled(v3_scale(side, way.x), front, way.y);
            Vec3 at =
                v3_add_scaled(lathe->base, lathe->axis, lathe->length * along * (1 + lobe / 2));
            finish.color = color_shade(color, 1 + lobe);
            mesh_vertex(mesh, v3_add_scaled(at, out, radius * (1 + lobe)),
                        v3_unit(v3_add_scaled(out, lathe->axis, -slope)), &finish);
            way = v2(way.x * step_cos - way.y * step_sin, way.x * step_sin + way.y * step_cos);
        }
        mesh_stitch(mesh, behind, ring);
        behind = ring;
        last_radius = radius;
    }
}
