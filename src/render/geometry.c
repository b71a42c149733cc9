#include "render/geometry.h"

#include "render/surfaces.h"

enum {
    NO_EDGE = 99 /* m from the middle of a face that has none */,
    MOST_PIECES = 8,
    MOST_OUTLINE = 12
};

static const double shortest_seam = 0.5, shortest_wall = 8, least_vast = 48; /* m */
static const double least_pixels = 5; /* across a face, for its details to show */
/* About the mean, over the last cell before the outline. */
static const float least_facing_of_round = 0.35F;

/* A prop on its way into a geometry. */
typedef struct Maker {
    Geometry *geometry;
    const Prop *prop;
    Fineness fineness;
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

/* What the pieces of one side share, so that they come and go together. */
typedef struct Side {
    Vec2 size;
    double girth;
    bool has_seams; /* between pieces, long enough to show a step in their light */
} Side;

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
static double patterned_from(const Maker *maker, Vec2 size)
{
    const double grain = 0.1 /* m */;
    const unsigned quiet = 1U << SURFACE_CONCRETE | 1U << SURFACE_METAL | 1U << SURFACE_RUST |
                           1U << SURFACE_PAINT | 1U << SURFACE_PANEL;
    if (maker->model.surface == SURFACE_PLAIN)
        return 0;
    bool is_quiet = quiet >> maker->model.surface & 1;
    /* On the skyline, the haze leaves nothing of a grain or a rib that is finer than a pixel. */
    if (maker->prop->flags & PROP_DISTANT && (is_quiet || maker->model.surface == SURFACE_RIBBED))
        return grain;
    return (is_quiet ? lesser(size.x, size.y) : greater(size.x, size.y)) / least_pixels;
}

static void end_patch(Maker *maker, int columns, Side side, Chart chart)
{
    Geometry *geometry = maker->geometry;
    Patch *patch = &geometry->patches[geometry->patch_count];
    const uint8_t *tint = maker->model.tint;
    chart.distant = maker->prop->flags & PROP_DISTANT;
    chart.paleness = (float)greater_int(greater_int(tint[0], tint[1]), tint[2]) / 255;
    bool has_edges = geometry->vertices[maker->first_vertex].half[0] != NO_EDGE;
    bool is_long =
        lesser(side.size.x, side.size.y) > 1 && greater(side.size.x, side.size.y) > shortest_wall;
    *patch = (Patch){
        .girth = (float)side.girth,
        .patterned_from = (float)patterned_from(maker, side.size),
        .edged_from = has_edges ? (float)(lesser(side.size.x, side.size.y) / least_pixels) : 0,
        .first_vertex = maker->first_vertex,
        .columns = (uint8_t)columns,
        .rows = (uint8_t)((geometry->vertex_count - maker->first_vertex) / columns),
        .surface = (uint8_t)maker->model.surface,
        .casts = !(maker->prop->flags & (PROP_NO_SHADOW | PROP_DISTANT | PROP_SKIN)),
        .shines = prop_shines(maker->prop),
        .has_lit_spots =
            surface_kind((Surface)maker->model.surface)->glows && !prop_shines(maker->prop),
        .is_rectangle = maker->prop->form == FORM_BOX,
        .is_distant = chart.distant,
        .has_seams = side.has_seams,
        .is_vast = greater(v3_length(v3_add(chart.across, chart.up)), chart.radius) > least_vast,
        .is_wall = is_long && chart.radius == 0 && chart.normal.y < 0.5 &&
                   maker->model.surface == SURFACE_PANEL,
        .is_summable = chart.radius == 0 && maker->model.glow == 0,
        .is_evenly_lit = true /* until a light map says otherwise */};
    pack_floats(patch->centre, bounds_centre(maker->bounds));
    pack_floats(patch->half, v3_scale(v3_sub(maker->bounds.most, maker->bounds.least), 0.5));
    pack_floats(patch->normal, chart.normal);
    pack_floats(patch->sides[0], v3_scale(chart.across, 0.5));
    pack_floats(patch->sides[1], v3_scale(chart.up, 0.5));
    if (geometry->charts)
        geometry->charts[geometry->patch_count] = chart;
    geometry->patch_count++;
    maker->first_vertex = geometry->vertex_count;
}

static int pieces_along(double length, Fineness fineness)
{
    return fineness.piece > 0 ? (int)clamp(ceil(length / fineness.piece), 1, MOST_PIECES) : 1;
}

static void use_surface(Maker *maker, Surface surface)
{
    maker->model.surface = (int8_t)surface;
    maker->model.tiles_a_metre = (float)(1 / surface_kind(surface)->metres);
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

/* The part of a face between two shares of its size. */
static void add_piece(Maker *maker, const Chart *face, Side side, Vec2 from, Vec2 to)
{
    Vec2 tiles = {tiles_over(maker, side.size.x), tiles_over(maker, side.size.y)};
    float tiles_a_metre =
        (float)greater(tiles.x / greater(side.size.x, 1e-5), tiles.y / greater(side.size.y, 1e-5));
    Vec3 tangent = v3_unit(face->across), corners[4];
    for (int i = 0; i < 4; i++) {
        double x = i % 2 ? to.x : from.x, y = i / 2 ? to.y : from.y;
        corners[i] = v3_add_scaled(v3_add_scaled(face->corner, face->across, x), face->up, y);
        Vertex *vertex = add_vertex(maker, corners[i], face->normal, tangent,
                                    v2(tiles.x * x, tiles.y * (y - 1)), v2(i % 2, i > 1));
        vertex->tiles_a_metre = tiles_a_metre;
        if (maker->prop->flags & PROP_NO_BEVEL)
            continue;
        vertex->from_middle[0] = (float)(side.size.x * (x - 0.5));
        vertex->from_middle[1] = (float)(side.size.y * (y - 0.5));
        vertex->half[0] = (float)(side.size.x / 2);
        vertex->half[1] = (float)(side.size.y / 2);
    }
    end_patch(maker, 2, side,
              (Chart){.corner = corners[0],
                      .across = v3_sub(corners[1], corners[0]),
                      .up = v3_sub(corners[2], corners[0]),
                      .normal = face->normal});
}

/* `across` and `up` are unit vectors, and the face looks along their cross product. */
static void add_face(Maker *maker, Vec3 across, Vec3 up, Vec2 size, double out)
{
    Vec3 normal = v3_cross(across, up);
    use_surface(maker, fabs(normal.y) > 0.6 ? surface_on_top(maker->prop->surface, size)
                                            : maker->prop->surface);
    Chart face = {.across = v3_scale(across, size.x), .up = v3_scale(up, size.y), .normal = normal};
    face.corner = v3_add_scaled(v3_add_scaled(maker->prop->at, normal, out),
                                v3_add(face.across, face.up), -0.5);
    int columns = pieces_along(size.x, maker->fineness),
        rows = pieces_along(size.y, maker->fineness);
    /* The eye notices a long bar at a width at which it would overlook a short one. */
    double length = greater(size.x, size.y), widths = clamp(2 * length, 6, 11);
    Side side = {size, lesser(length, widths * lesser(size.x, size.y)),
                 columns * rows > 1 && lesser(size.x, size.y) > shortest_seam};
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            add_piece(maker, &face, side, v2((double)column / columns, (double)row / rows),
                      v2((column + 1.0) / columns, (row + 1.0) / rows));
}

/* `firsts` are the first patches of its four sides, from left to right. */
static void link_sides(const Maker *maker, const int firsts[4])
{
    if (pieces_along(maker->prop->size.x, maker->fineness) > 1)
        return;
    for (int side = 0; side < 4; side++)
        for (int piece = 0; piece < firsts[1] - firsts[0]; piece++)
            maker->geometry->patches[firsts[side] + piece].to_next_side =
                (int8_t)(firsts[(side + 1) % 4] - firsts[side]);
}

static void add_box(Maker *maker)
{
    int firsts[4], sides = 0;
    Basis axes = maker->axes;
    Vec3 size = maker->prop->size, half = maker->half;
    for (int sign = 1; sign >= -1; sign -= 2) {
        firsts[sides++] = maker->geometry->patch_count;
        add_face(maker, v3_scale(axes.x, sign), axes.y, v2(size.x, size.y), half.z);
        if (maker->prop->flags & PROP_FRONT_ONLY)
            return;
        firsts[sides++] = maker->geometry->patch_count;
        add_face(maker, v3_scale(axes.z, -sign), axes.y, v2(size.z, size.y), half.x);
        if (maker->prop->flags & PROP_NO_ENDS)
            continue;
        /* Planks lie across the longer way, as on a bridge. */
        if (size.x <= size.z)
            add_face(maker, axes.x, v3_scale(axes.z, -sign), v2(size.x, size.z), half.y);
        else
            add_face(maker, axes.z, v3_scale(axes.x, sign), v2(size.z, size.x), half.y);
    }
    if (maker->prop->flags & PROP_BAR)
        link_sides(maker, firsts);
}

static void add_wedge(Maker *maker)
{
    Basis axes = maker->axes;
    Vec3 size = maker->prop->size, half = maker->half;
    add_face(maker, v3_scale(axes.z, -1), axes.y, v2(size.z, size.y), half.x);
    add_face(maker, axes.x, v3_scale(axes.z, -1), v2(size.x, size.z), half.y);
    Geometry *geometry = maker->geometry;
    maker->fineness.piece = 0;
    for (int end = 0; end < 2; end++) {
        add_face(maker, v3_scale(axes.x, end ? -1 : 1), axes.y, v2(size.x, size.y), half.z);
        Patch *gable = &geometry->patches[geometry->patch_count - 1];
        geometry->vertices[gable->first_vertex + end] =
            geometry->vertices[gable->first_vertex + !end];
        gable->is_rectangle = false;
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

static double radius_of(const Maker *maker)
{
    return greater(maker->half.x, maker->half.z);
}

/* One patch of a lathe. `walked` is how far along the whole outline it starts; returns where it
 * ends. */
static double add_slice(Maker *maker, const Outline *outline, int count, double walked, bool is_cut)
{
    int sides = maker->fineness.sides;
    double radius = radius_of(maker), low = INFINITY, high = -INFINITY;
    double metres = surface_kind(maker->prop->surface)->metres;
    double tiles = tiles_over(maker, TAU * radius);
    tiles = tiles > 0.6 ? floor(tiles + 0.5) : tiles;
    for (int row = 0; row < count; row++)
        low = lesser(low, outline[row].y), high = greater(high, outline[row].y);
    for (int row = 0; row < count; row++) {
        Outline here = outline[row], before = outline[greater_int(row - 1, 0)];
        walked += v2_length(v2((here.out - before.out) * radius, here.y - before.y));
        for (int side = 0; side <= sides; side++) {
            Vec3 way = about_y(side, sides);
            Vec3 normal = {way.x * here.facing_out, here.facing_y, way.z * here.facing_out};
            Vertex *vertex = add_vertex(maker, lathe_point(maker, way, here.out, here.y),
                                        basis_to_world(&maker->axes, normal),
                                        basis_to_world(&maker->axes, v3(way.z, 0, -way.x)),
                                        v2(tiles * side / sides, walked / metres),
                                        v2(0, (here.y - low) / (high - low)));
            vertex->least_facing = least_facing_of_round;
        }
    }
    Side whole = {v2(2 * radius, 2 * maker->half.y),
                  lesser(2 * greater(radius, maker->half.y), 12 * radius),
                  is_cut && 2 * radius > shortest_seam};
    end_patch(maker, sides + 1, whole,
              (Chart){.corner = v3_add_scaled(maker->prop->at, maker->axes.y, low),
                      .up = v3_scale(maker->axes.y, high - low),
                      .radius = radius});
    return walked;
}

static void add_lathe(Maker *maker, const Outline *outline, int count)
{
    int slices = lesser_int(pieces_along(4 * radius_of(maker), maker->fineness), (count - 1) / 2);
    if (maker->prop->form == FORM_WAISTED || slices < 1)
        slices = 1;
    double walked = 0;
    for (int i = 0; i < slices; i++) {
        int first = (count - 1) * i / slices, last = (count - 1) * (i + 1) / slices;
        walked = add_slice(maker, outline + first, last - first + 1, walked, slices > 1);
    }
}

static void add_tube(Maker *maker)
{
    double half = maker->half.y;
    int slices = pieces_along(half, maker->fineness);
    for (int i = 0; i < slices; i++) {
        double low = 2 * half * i / slices, high = 2 * half * (i + 1) / slices;
        add_slice(maker, (Outline[]){{1, low - half, 1, 0}, {1, high - half, 1, 0}}, 2, low,
                  slices > 1);
    }
}

static void add_cap_vertex(Maker *maker, int sign, int side, double out)
{
    Vec3 half = maker->half, way = v3_scale(about_y(side, maker->fineness.sides), out);
    double metres = surface_kind(maker->prop->surface)->metres;
    add_vertex(maker, lathe_point(maker, way, 1, sign * half.y), v3_scale(maker->axes.y, sign),
               maker->axes.x, v2(way.x * half.x / metres, -sign * way.z * half.z / metres),
               v2(0.5 + way.x / 2, 0.5 + way.z / 2));
}

/* The top of a cylinder for a sign of 1, and its bottom for -1: a strip from one side of the rim to
 * the other, or one round it. */
static void add_cap(Maker *maker, int sign)
{
    Vec3 half = maker->half;
    int sides = maker->fineness.sides;
    bool is_ring = maker->prop->flags & PROP_HOOP && lesser(half.x, half.z) > 1;
    for (int row = 0; row <= (is_ring ? sides : sides / 2); row++) {
        add_cap_vertex(maker, sign, sides + (is_ring ? sign : -sign) * row, is_ring ? 0.92 : 1);
        add_cap_vertex(maker, sign, sides + sign * row, 1);
    }
    Side side = {v2((is_ring ? 0.08 : 2) * half.x, 2 * half.z), 2 * half.x, false};
    end_patch(maker, 2, side,
              (Chart){.corner = lathe_point(maker, v3(-1, 0, -1), 1, sign * half.y),
                      .across = v3_scale(maker->axes.x, 2 * half.x),
                      .up = v3_scale(maker->axes.z, 2 * half.z),
                      .normal = v3_scale(maker->axes.y, sign)});
}

/* Two domes of some height, as far apart as the prop's length leaves them. */
static void add_round(Maker *maker, double dome)
{
    Outline outline[MOST_OUTLINE];
    int steps = (maker->fineness.sides + 2) / 5 + 1, count = 0;
    double apart = maker->half.y - dome;
    steps = lesser_int(steps, 5);
    for (int end = -1; end <= 1; end += 2)
        for (int step = end > 0 && apart <= 0; step <= steps; step++) {
            double angle = PI / 2 * ((double)step / steps - (end < 0));
            outline[count++] =
                (Outline){cos(angle), sin(angle) * dome + end * apart, cos(angle), sin(angle)};
        }
    add_lathe(maker, outline, count);
}

void geometry_add(Geometry *geometry, const Prop *prop, Fineness fineness)
{
    Color tint = prop->tint.a > 0 ? prop->tint : rgb(0xffffff);
    Vec3 half = v3_greater(v3_scale(prop->size, 0.5), v3(1e-5, 1e-5, 1e-5));
    Maker maker = {.geometry = geometry,
                   .prop = prop,
                   .fineness = fineness,
                   .axes = prop_axes(prop),
                   .half = half,
                   .model = {.wash = (int8_t)prop->wash,
                             .half = {NO_EDGE, NO_EDGE},
                             .tint = {to_byte(tint.r), to_byte(tint.g), to_byte(tint.b)},
                             .glow = prop_shines(prop) ? UINT8_MAX : to_byte(prop->glow)},
                   .first_vertex = geometry->vertex_count};
    use_surface(&maker, prop->surface);
    Vec2 slant = v2_unit(v2(2 * half.y, half.x));
    switch (prop->form) {
    case FORM_BOX:
        if (prop->flags & PROP_WEDGE)
            add_wedge(&maker);
        else
            add_box(&maker);
        break;
    case FORM_SPHERE:
        add_round(&maker, half.y);
        break;
    case FORM_CAPSULE:
        add_round(&maker, lesser(half.x, half.y));
        break;
    case FORM_CYLINDER:
        add_tube(&maker);
        for (int sign = 1; sign >= -1 && !(prop->flags & PROP_NO_ENDS); sign -= 2)
            add_cap(&maker, sign);
        break;
    case FORM_WAISTED:
        add_lathe(&maker,
                  (Outline[]){{1, -half.y, 0.97, 0.24},
                              {0.7, 0.1 * half.y, 0.98, 0.17},
                              {0.6, 0.65 * half.y, 1, 0},
                              {0.64, half.y, 0.99, -0.1},
                              {0.58, half.y, 0, 1},
                              {0, 0.7 * half.y, 0, -1}},
                  6);
        break;
    case FORM_CONE:
        add_lathe(&maker,
                  (Outline[]){{1, -half.y, slant.x, slant.y}, {0, half.y, slant.x, slant.y}}, 2);
        add_cap(&maker, -1);
        break;
    }
}

int prop_most_patches(const Prop *prop, Fineness fineness)
{
    int x = pieces_along(prop->size.x, fineness), y = pieces_along(prop->size.y, fineness),
        z = pieces_along(prop->size.z, fineness);
    if (prop->form == FORM_BOX)
        return 2 * (x * y + y * z + z * x);
    return prop->form == FORM_CYLINDER ? y + 2 : MOST_OUTLINE / 2;
}

int prop_most_vertices(const Prop *prop, Fineness fineness)
{
    int patches = prop_most_patches(prop, fineness);
    if (prop->form == FORM_BOX)
        return 4 * patches;
    int rows = prop->form == FORM_CYLINDER ? 2 * patches
               : prop->form == FORM_CONE   ? 4
                                           : MOST_OUTLINE + (fineness.piece > 0 ? patches : 0);
    return rows * (fineness.sides + 1);
}
