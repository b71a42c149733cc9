#include "games/gems/view/jewel.h"

enum { MOST_CORNERS = 12 };

typedef struct Cut {
    unsigned deep, body, bright; /* its colour in shadow, in the open, and catching the light */
    double table;                /* the flat top, as a share of the whole */
    bool stepped;                /* long facets along the edges, in place of triangles */
    int corners;
    Vec2 outline[MOST_CORNERS]; /* clockwise */
} Cut;

// clang-format off
static const Cut cuts[GEM_KINDS] = {
    [GEM_RED] = {0x54041c, 0xf0284a, 0xffb3ae, 0.56, false, 8, {
        {0, -0.43}, {0.19, -0.19}, {0.43, 0}, {0.19, 0.19},
        {0, 0.43}, {-0.19, 0.19}, {-0.43, 0}, {-0.19, -0.19}}},
    [GEM_YELLOW] = {0x8a4300, 0xffbe1f, 0xfff7c2, 0.58, false, 6, {
        {0, -0.39}, {0.245, -0.09}, {0.38, 0.27}, {0, 0.33}, {-0.38, 0.27}, {-0.245, -0.09}}},
    [GEM_BLUE] = {0x08216e, 0x2388ff, 0xb5ecff, 0.58, false, 9, {
        {0, -0.43}, {0.19, -0.19}, {0.3, 0.04}, {0.27, 0.24}, {0.11, 0.37},
        {-0.11, 0.37}, {-0.27, 0.24}, {-0.3, 0.04}, {-0.19, -0.19}}},
    [GEM_PURPLE] = {0x340a6b, 0xb04cf5, 0xf4ccff, 0.5, true, 6, {
        {0, -0.42}, {0.27, -0.2}, {0.27, 0.2}, {0, 0.42}, {-0.27, 0.2}, {-0.27, -0.2}}},
    [GEM_WHITE] = {0x7386ad, 0xdce8f8, 0xffffff, 0.6, false, 12, {
        {0, -0.34}, {0.17, -0.294}, {0.294, -0.17}, {0.34, 0}, {0.294, 0.17}, {0.17, 0.294},
        {0, 0.34}, {-0.17, 0.294}, {-0.294, 0.17}, {-0.34, 0}, {-0.294, -0.17}, {-0.17, -0.294}}},
    [GEM_GREY] = {0x2b3036, 0x858f98, 0xdde4e8, 0.56, true, 8, {
        {-0.2, -0.29}, {0.2, -0.29}, {0.29, -0.2}, {0.29, 0.2},
        {0.2, 0.29}, {-0.2, 0.29}, {-0.29, 0.2}, {-0.29, -0.2}}},
};
// clang-format on

typedef struct Facets {
    const Cut *cut;
    Vec2 light; /* toward it, in the gem's own frame */
    double flash;
    int count;
    CanvasVertex vertices[MOST_CORNERS * 15];
} Facets;

Color jewel_color(GemKind kind)
{
    return rgb(cuts[kind].body);
}

/* `light` runs from -1, deepest, to 1. */
static Color shade(const Facets *facets, double light)
{
    const Cut *cut = facets->cut;
    light = clamp(light + facets->flash * 1.1, -1, 1);
    return color_mix(rgb(cut->body), rgb(light < 0 ? cut->deep : cut->bright), (float)fabs(light));
}

static void add_facet(Facets *facets, Vec2 a, Vec2 b, Vec2 c, double light)
{
    const Vec2 corners[] = {a, b, c};
    for (int i = 0; i < 3; i++) {
        /* Light that enters at the top gathers at the far side. */
        double gathered = -0.55 * v2_dot(corners[i], facets->light);
        facets->vertices[facets->count++] =
            (CanvasVertex){corners[i], shade(facets, light + gathered)};
    }
}

static double facing(const Facets *facets, Vec2 outward)
{
    return v2_dot(v2_unit(outward), facets->light);
}

static Vec2 corner(const Cut *cut, int index)
{
    return cut->outline[index % cut->corners];
}

static Vec2 table_corner(const Cut *cut, int index)
{
    Vec2 between = v2_lerp(corner(cut, index), corner(cut, index + 1), cut->stepped ? 0 : 0.5);
    return v2_scale(between, cut->table);
}

static void add_band(Facets *facets, Vec2 a, Vec2 b, double outer, double inner, double light)
{
    add_facet(facets, v2_scale(a, outer), v2_scale(b, outer), v2_scale(b, inner), light);
    add_facet(facets, v2_scale(a, outer), v2_scale(b, inner), v2_scale(a, inner), light);
}

static void cut_side(Facets *facets, int side)
{
    const Cut *cut = facets->cut;
    Vec2 a = corner(cut, side), b = corner(cut, side + 1);
    Vec2 top = table_corner(cut, side), next_top = table_corner(cut, side + 1);
    double lit = facing(facets, v2(b.y - a.y, a.x - b.x));
    if (cut->stepped) {
        double ledge = (1 + cut->table) / 2;
        add_band(facets, a, b, 1, ledge, 0.75 * lit - 0.15);
        add_band(facets, a, b, ledge, cut->table, 0.55 * lit + 0.15);
    } else {
        add_facet(facets, a, b, top, 0.7 * lit - 0.2);
        add_facet(facets, top, b, next_top, 0.7 * facing(facets, b) + 0.25);
    }
    /* Through the table, the facets underneath show lit from the other side. */
    add_facet(facets, v2(0, 0), top, next_top, 0.1 - 0.22 * lit + (side % 2 ? 0.13 : -0.13));
}

static void draw_cut(Canvas *canvas, const Cut *cut, JewelPose pose)
{
    double angle = -2.2 - pose.turn;
    Facets facets = {.cut = cut, .light = {cos(angle), sin(angle)}, .flash = pose.flash};
    Vec2 table[MOST_CORNERS];
    for (int side = 0; side < cut->corners; side++) {
        cut_side(&facets, side);
        table[side] = table_corner(cut, side);
    }
    canvas_polygon_outline(canvas, cut->outline, cut->corners, 0.04,
                           color_mix(rgb(cut->deep), rgb(0), 0.55F));
    canvas_triangles(canvas, facets.vertices, facets.count);
    if (canvas_pixel(canvas) > 0.04)
        return;
    canvas_polygon_outline(canvas, table, cut->corners, 0.011, color_fade(rgb(cut->bright), 0.65F));
    canvas_polygon_outline(canvas, cut->outline, cut->corners, 0.012, shade(&facets, 0.15));
}

void jewel_draw_shadow(Canvas *canvas, GemKind kind, JewelPose pose)
{
    float present = (float)((1 - pose.faded) * clamp(1 + pose.stretch.x, 0, 1));
    double reach = 0.62 + 0.35 * pose.flash;
    float glow = (kind < GEM_WHITE ? 0.36F : 0.1F) + 0.5F * (float)pose.flash;
    canvas_glow(canvas, pose.at, v2(reach, reach), color_fade(jewel_color(kind), glow * present));
    canvas_glow(canvas, v2_add(pose.at, v2(0.04, 0.11)), v2(0.44, 0.4),
                color_fade(rgb(0x020308), 0.85F * present));
}

void jewel_draw(Canvas *canvas, GemKind kind, JewelPose pose)
{
    if (pose.stretch.x < -0.97 || pose.stretch.y < -0.97)
        return;
    canvas_push(canvas);
    canvas_fade(canvas, 1 - pose.faded);
    canvas_translate(canvas, v2(pose.at.x, pose.at.y - pose.lift));
    canvas_scale(canvas, 1 + pose.stretch.x + pose.lift, 1 + pose.stretch.y + pose.lift);
    canvas_rotate(canvas, pose.turn);
    draw_cut(canvas, &cuts[kind], pose);
    sparkle_draw(canvas, table_corner(&cuts[kind], cuts[kind].corners - 1), 0.07 + 0.2 * pose.glint,
                 color_fade(rgb(0xffffff), 0.9F));
    canvas_pop(canvas);
}

void jewel_draw_outline(Canvas *canvas, GemKind kind, Vec2 at, double scale, Color fill, Color line)
{
    const Cut *cut = &cuts[kind];
    Vec2 points[MOST_CORNERS];
    for (int i = 0; i < cut->corners; i++)
        points[i] = v2_add_scaled(at, cut->outline[i], scale);
    canvas_polygon(canvas, points, cut->corners, fill);
    canvas_polygon_outline(canvas, points, cut->corners, 0.032, line);
}

void sparkle_draw(Canvas *canvas, Vec2 at, double radius, Color color)
{
    static const Vec2 star[] = {{0, -1}, {0.14, -0.14}, {1, 0},  {0.14, 0.14},
                                {0, 1},  {-0.14, 0.14}, {-1, 0}, {-0.14, -0.14}};
    Vec2 points[COUNT_OF(star)];
    for (int i = 0; i < COUNT_OF(star); i++)
        points[i] = v2_add_scaled(at, star[i], radius);
    canvas_glow(canvas, at, v2(radius * 0.8, radius * 0.8), color_fade(color, 0.5F));
    canvas_polygon(canvas, points, COUNT_OF(star), color);
}
