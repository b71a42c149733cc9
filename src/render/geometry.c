#include "render/geometry.h"

#include "render/surfaces.h"

/* A prop on its way into a geometry. */
typedef struct Maker {
    Geometry *geometry;
    const Prop *prop;
    Basis axes;
    Vec3 half;
    Vertex model;  /* what all of its vertices share */
    Bounds bounds; /* of the patch in hand */
    int first_vertex;
} Maker;

/* A point of the outline that is turned about y, with the way that it faces. */
typedef struct Outline {
    double out, y, facing_out, facing_y;
} Outline;

static void pack_direction(int8_t packed[3], Vec3 direction)
{
    packed[0] = (int8_t)(direction.x * 127);
    packed[1] = (int8_t)(direction.y * 127);
    packed[2] = (int8_t)(direction.z * 127);
}

static Vertex *add_vertex(Maker *maker, Vec3 at, Vec3 normal, Vec3 tangent, Vec2 tile, Vec2 chart)
{
    Geometry *geometry = maker->geometry;
    Bounds point = {at, at};
    bool first = geometry->vertex_count == maker->first_vertex;
    maker->bounds = first ? point : bounds_join(maker->bounds, point);

    Vertex *vertex = &geometry->vertices[geometry->vertex_count++];
    *vertex = maker->model;
    pack_floats(vertex->at, at);
    pack_direction(vertex->normal, normal);
    pack_direction(vertex->tangent, tangent);
    vertex->tile[0] = (float)tile.x;
    vertex->tile[1] = (float)tile.y;
    vertex->chart[0] = (uint16_t)(clamp(chart.x, 0, 1) * UINT16_MAX);
    vertex->chart[1] = (uint16_t)(clamp(chart.y, 0, 1) * UINT16_MAX);
    return vertex;
}

/* Stripes, bricks and windows show along the thinnest edge; stains and chips do not. */
static double patterned_from(const Patch *patch, const Chart *chart)
{
    const double least_pixels = 5;
    const unsigned quiet = 1U << SURFACE_CONCRETE | 1U << SURFACE_METAL | 1U << SURFACE_RUST |
                           1U << SURFACE_PAINT | 1U << SURFACE_PANEL;
    double across = chart->radius > 0 ? 2 * chart->radius : v3_length(chart->across);
    double up = v3_length(chart->up);
    if (patch->surface == SURFACE_PLAIN)
        return 0;
    return (quiet >> patch->surface & 1 ? lesser(across, up) : greater(across, up)) / least_pixels;
}

static void end_patch(Maker *maker, int columns, double girth, Chart chart)
{
    Geometry *geometry = maker->geometry;
    Patch *patch = &geometry->patches[geometry->patch_count];
    *patch = (Patch){.girth = (float)girth,
                     .first_vertex = maker->first_vertex,
                     .columns = (uint8_t)columns,
                     .rows = (uint8_t)((geometry->vertex_count - maker->first_vertex) / columns),
                     .casts = !(maker->prop->flags & (PROP_NO_SHADOW | PROP_DISTANT | PROP_SKIN))};
    pack_floats(patch->centre, bounds_centre(maker->bounds));
    pack_floats(patch->half, v3_scale(v3_sub(maker->bounds.most, maker->bounds.least), 0.5));
    pack_floats(patch->normal, chart.normal);
    chart.distant = maker->prop->flags & PROP_DISTANT;
    patch->is_distant = chart.distant;
    patch->is_evenly_lit = true; /* until a light map says otherwise */
    patch->surface = (uint8_t)maker->model.surface;
    patch->patterned_from = (float)patterned_from(patch, &chart);
    patch->is_rectangle = maker->prop->form == FORM_BOX;
    pack_floats(patch->sides[0], v3_scale(chart.across, 0.5));
    pack_floats(patch->sides[1], v3_scale(chart.up, 0.5));
    if (geometry->charts)
        geometry->charts[geometry->patch_count] = chart;
    geometry->patch_count++;
    maker->first_vertex = geometry->vertex_count;
}

static void use_surface(Maker *maker, Surface surface)
{
    maker->model.surface = (int8_t)surface;
    maker->geometry->surfaces |= 1U << surface;
}

/* How many tiles of the surface in hand cover a length. */
static double tiles_over(const Maker *maker, double metres)
{
    const SurfaceKind *kind = surface_kind((Surface)maker->model.surface);
    double cells = metres / kind->metres * kind->cells;
    return cells > 0.6 ? floor(cells + 0.5) / kind->cells : metres / kind->metres;
}

/* A roof has no windows, and a whole floor of stripes would dazzle. */
static Surface surface_on_top(Surface surface, Vec2 size)
{
    if (surface == SURFACE_FACADE || surface == SURFACE_WORKS)
        return SURFACE_CONCRETE;
    return surface == SURFACE_HAZARD && lesser(size.x, size.y) > 5 ? SURFACE_RUST : surface;
}

/* `across` and `up` are unit vectors, and the face looks along their cross product. */
static void add_face(Maker *maker, Vec3 across, Vec3 up, Vec2 size, double out)
{
    Vec3 normal = v3_cross(across, up);
    use_surface(maker, fabs(normal.y) > 0.6 ? surface_on_top(maker->prop->surface, size)
                                            : maker->prop->surface);
    Chart chart = {
        .across = v3_scale(across, size.x), .up = v3_scale(up, size.y), .normal = normal};
    chart.corner = v3_add_scaled(v3_add_scaled(maker->prop->at, normal, out),
                                 v3_add(chart.across, chart.up), -0.5);
    Vec2 tiles = {tiles_over(maker, size.x), tiles_over(maker, size.y)};
    for (int corner = 0; corner < 4; corner++) {
        int x = corner % 2, y = corner / 2;
        Vec3 at = v3_add_scaled(v3_add_scaled(chart.corner, chart.across, x), chart.up, y);
        Vertex *vertex =
            add_vertex(maker, at, normal, across, v2(tiles.x * x, tiles.y * (y - 1)), v2(x, y));
        if (maker->prop->flags & PROP_NO_BEVEL)
            continue;
        vertex->from_middle[0] = (float)(size.x * (x - 0.5));
        vertex->from_middle[1] = (float)(size.y * (y - 0.5));
    }
    end_patch(maker, 2, lesser(greater(size.x, size.y), 6 * lesser(size.x, size.y)), chart);
}

static void add_box(Maker *maker)
{
    Basis axes = maker->axes;
    Vec3 size = maker->prop->size, half = maker->half;
    for (int sign = 1; sign >= -1; sign -= 2) {
        add_face(maker, v3_scale(axes.x, sign), axes.y, v2(size.x, size.y), half.z);
        if (maker->prop->flags & PROP_FRONT_ONLY)
            return;
        add_face(maker, v3_scale(axes.z, -sign), axes.y, v2(size.z, size.y), half.x);
        if (maker->prop->flags & PROP_NO_ENDS)
            continue;
        /* Planks lie across the longer way, as on a bridge. */
        if (size.x <= size.z)
            add_face(maker, axes.x, v3_scale(axes.z, -sign), v2(size.x, size.z), half.y);
        else
            add_face(maker, axes.z, v3_scale(axes.x, sign), v2(size.z, size.x), half.y);
    }
}

static Vec3 about_y(int side, int sides)
{
    float angle = (float)(TAU * (side % sides) / sides);
    return v3(sinf(angle), 0, cosf(angle));
}

static Vec3 lathe_point(const Maker *maker, Vec3 way, double out, double y)
{
    Vec3 local = {way.x * out * maker->half.x, y, way.z * out * maker->half.z};
    return v3_add(maker->prop->at, basis_to_world(&maker->axes, local));
}

static void add_lathe(Maker *maker, const Outline *outline, int count, int sides)
{
    Vec3 half = maker->half, spine = v3_scale(maker->axes.y, 2 * half.y);
    double radius = greater(half.x, half.z), walked = 0;
    double metres = surface_kind(maker->prop->surface)->metres;
    double tiles = tiles_over(maker, TAU * radius);
    tiles = tiles > 0.6 ? floor(tiles + 0.5) : tiles;
    for (int row = 0; row < count; row++) {
        Outline here = outline[row], before = outline[greater_int(row - 1, 0)];
        walked += v2_length(v2((here.out - before.out) * radius, here.y - before.y));
        for (int side = 0; side <= sides; side++) {
            Vec3 way = about_y(side, sides);
            Vec3 normal = {way.x * here.facing_out, here.facing_y, way.z * here.facing_out};
            add_vertex(maker, lathe_point(maker, way, here.out, here.y),
                       basis_to_world(&maker->axes, normal),
                       basis_to_world(&maker->axes, v3(way.z, 0, -way.x)),
                       v2(tiles * side / sides, walked / metres),
                       v2(0, 0.5 + here.y / (2 * half.y)));
        }
    }
    Chart chart = {
        .corner = v3_add_scaled(maker->prop->at, spine, -0.5), .up = spine, .radius = radius};
    end_patch(maker, sides + 1, lesser(2 * greater(radius, half.y), 12 * radius), chart);
}

/* The top of a cylinder for a sign of 1, and its bottom for -1. */
static void add_cap(Maker *maker, int sign, int sides)
{
    Vec3 half = maker->half, normal = v3_scale(maker->axes.y, sign);
    double metres = surface_kind(maker->prop->surface)->metres;
    /* A strip from one side of the rim to the other. */
    for (int row = 0; row <= sides / 2; row++)
        for (int column = 0; column < 2; column++) {
            Vec3 way = about_y((column ? sign : -sign) * row + sides, sides);
            add_vertex(maker, lathe_point(maker, way, 1, sign * half.y), normal, maker->axes.x,
                       v2(way.x * half.x / metres, -sign * way.z * half.z / metres),
                       v2(0.5 + way.x / 2, 0.5 + way.z / 2));
        }
    end_patch(maker, 2, 2 * half.x,
              (Chart){.corner = lathe_point(maker, v3(-1, 0, -1), 1, sign * half.y),
                      .across = v3_scale(maker->axes.x, 2 * half.x),
                      .up = v3_scale(maker->axes.z, 2 * half.z),
                      .normal = normal});
}

/* Two domes of some height, as far apart as the prop's length leaves them. */
static void add_round(Maker *maker, double dome, int sides)
{
    Outline outline[12];
    int steps = (sides + 2) / 5 + 1, count = 0;
    double apart = maker->half.y - dome;
    steps = lesser_int(steps, 5);
    for (int end = -1; end <= 1; end += 2)
        for (int step = end > 0 && apart <= 0; step <= steps; step++) {
            double angle = PI / 2 * ((double)step / steps - (end < 0));
            outline[count++] =
                (Outline){cos(angle), sin(angle) * dome + end * apart, cos(angle), sin(angle)};
        }
    add_lathe(maker, outline, count, sides);
}

void geometry_add(Geometry *geometry, const Prop *prop, int sides)
{
    Color tint = prop->tint.a > 0 ? prop->tint : rgb(0xffffff);
    Vec3 half = v3_greater(v3_scale(prop->size, 0.5), v3(1e-5, 1e-5, 1e-5));
    Maker maker = {.geometry = geometry,
                   .prop = prop,
                   .axes = prop_axes(prop),
                   .half = half,
                   .model = {.tint = {to_byte(tint.r), to_byte(tint.g), to_byte(tint.b)},
                             .glow = to_byte(prop->glow)},
                   .first_vertex = geometry->vertex_count};
    use_surface(&maker, prop->surface);
    Vec2 slant = v2_unit(v2(2 * half.y, half.x));
    switch (prop->form) {
    case FORM_BOX:
        add_box(&maker);
        break;
    case FORM_SPHERE:
        add_round(&maker, half.y, sides);
        break;
    case FORM_CAPSULE:
        add_round(&maker, lesser(half.x, half.y), sides);
        break;
    case FORM_CYLINDER:
        add_lathe(&maker, (Outline[]){{1, -half.y, 1, 0}, {1, half.y, 1, 0}}, 2, sides);
        for (int sign = 1; sign >= -1 && !(prop->flags & PROP_NO_ENDS); sign -= 2)
            add_cap(&maker, sign, sides);
        break;
    case FORM_WAISTED:
        add_lathe(&maker,
                  (Outline[]){{1, -half.y, 0.97, 0.24},
                              {0.7, 0.1 * half.y, 0.98, 0.17},
                              {0.6, 0.65 * half.y, 1, 0},
                              {0.64, half.y, 0.99, -0.1},
                              {0.58, half.y, 0, 1},
                              {0, 0.7 * half.y, 0, -1}},
                  6, sides);
        break;
    case FORM_CONE:
        add_lathe(&maker,
                  (Outline[]){{1, -half.y, slant.x, slant.y}, {0, half.y, slant.x, slant.y}}, 2,
                  sides);
        add_cap(&maker, -1, sides);
        break;
    }
}

int prop_most_vertices(const Prop *prop, int sides)
{
    bool domed = prop->form != FORM_CYLINDER && prop->form != FORM_CONE;
    return prop->form == FORM_BOX ? 24 : domed ? 12 * (sides + 1) : 4 * sides + 6;
}
