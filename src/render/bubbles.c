/* Clear shells that show only where they are seen edge on. */
#include "render/clear_things.h"

/* Only the rim is drawn: a crowd of them then costs little, and hides nothing. */
static void add_round_bubble(Renderer *renderer, Vec3 at, double radius, Color color)
{
    Vec3 toward = v3_sub(renderer->frame.camera.eye, at);
    double share = radius / greater(v3_length(toward), 1e-6);
    float outside = (float)smoothstep(0.95, 0.7, share);
    if (outside < 1) {
        Plane equator = plane_across(at, v3(0, 1, 0), v3(0, 0, 1), radius);
        clear_band(renderer, &equator, v2(0.97, 1), v2(-1, 1), soft,
                   ink_of(color_fade(color, 1 - outside), 0.3F));
    }
    if (outside == 0)
        return;
    Plane rim = plane_across(v3_add_scaled(at, toward, share * share), v3_unit(toward), v3(0, 1, 0),
                             radius * sqrt(1 - share * share));
    Ink ink = ink_of(color_fade(color, outside), 0.3F);
    clear_band(renderer, &rim, v2(0.844, 0.988), v2(0.83, 0.12), peaked, ink);
    clear_band(renderer, &rim, v2(0.988, 1), v2(0.2, 1), soft, ink);
}

/* A box's shell is a sphere whose eighths are pulled apart to the box's corners. It is drawn on a
 * grid, each line of which has a way that it faces and a place on the box. */
typedef struct ShellLine {
    Vec3 way, on_box;
} ShellLine;

enum { CURVE_STEPS = 4, STATIONS = 4, QUARTER_LINES = CURVE_STEPS + 1 + STATIONS };

/* Adds lines along the straight run after the last one. Only where that run passes the eye does it
 * turn from edge on to full on, so that is where they go. Returns the new count. */
static int add_stations(ShellLine *lines, int count, Vec3 end, Vec3 eye, double radius)
{
    static const double from_eye[STATIONS] = {-3, -1, 1, 3};
    ShellLine start = lines[count - 1];
    Vec3 along = v3_unit(v3_sub(end, start.on_box));
    for (int i = 0; i < STATIONS; i++) {
        double way = v3_dot(v3_sub(eye, start.on_box), along) + from_eye[i] * radius;
        if (way > 0 && way < v3_distance(start.on_box, end))
            lines[count++] = (ShellLine){start.way, v3_add_scaled(start.on_box, along, way)};
    }
    return count;
}

static int lines_around(ShellLine *lines, Vec3 half, Vec3 eye, double radius)
{
    const Vec3 corners[] = {
        {half.x, 0, half.z}, {-half.x, 0, half.z}, {-half.x, 0, -half.z}, {half.x, 0, -half.z}};
    int count = 0;
    for (int quarter = 0; quarter < 4; quarter++) {
        for (int step = 0; step <= CURVE_STEPS; step++) {
            double angle = (quarter + (double)step / CURVE_STEPS) * PI / 2;
            lines[count++] = (ShellLine){{cos(angle), 0, sin(angle)}, corners[quarter]};
        }
        count = add_stations(lines, count, corners[(quarter + 1) % 4], eye, radius);
    }
    lines[count] = lines[0];
    return count + 1;
}

/* The x of their ways is how far outward they face. */
static int lines_upward(ShellLine *lines, Vec3 half, Vec3 eye, double radius)
{
    int count = 0;
    for (int end = -1; end <= 1; end += 2) {
        for (int step = 0; step <= CURVE_STEPS; step++) {
            double angle = ((double)step / CURVE_STEPS - (end < 0)) * PI / 2;
            lines[count++] = (ShellLine){{cos(angle), sin(angle), 0}, {0, end * half.y, 0}};
        }
        count = add_stations(lines, count, v3(0, half.y, 0), eye, radius);
    }
    return count;
}

static bool is_far_side(const Renderer *renderer, const ClearVertex *low, const ClearVertex *high)
{
    Vec3 inward = v3_cross(v3_sub(unpack_floats(high[1].at), unpack_floats(low[0].at)),
                           v3_sub(unpack_floats(high[0].at), unpack_floats(low[1].at)));
    return v3_dot(inward, v3_sub(renderer->frame.camera.eye, unpack_floats(low[0].at))) > 0;
}

/* Only the far side is drawn, which is all that shows from within it. From outside, the near side
 * would lie over the same pixels, so the far side is stronger there. */
static void add_shell(Renderer *renderer, Pose pose, Vec3 half, double radius, Color color)
{
    Vec3 eye = quat_apply(quat_inverse(pose.turn), v3_sub(renderer->frame.camera.eye, pose.at));
    double gap = v3_length(v3_greater(v3_sub(v3_abs(eye), half), v3(0, 0, 0)));
    color.a *= 1 + 0.8F * (float)smoothstep(radius, 1.5 * radius, gap);
    ShellLine around[4 * QUARTER_LINES + 1], upward[2 * QUARTER_LINES];
    int columns = lines_around(around, half, eye, radius),
        rows = lines_upward(upward, half, eye, radius);
    Basis axes = quat_basis(pose.turn);
    ClearVertex grid[COUNT_OF(upward)][COUNT_OF(around)];
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++) {
            Vec3 normal =
                v3_add_scaled(v3(0, upward[row].way.y, 0), around[column].way, upward[row].way.x);
            Vec3 at =
                v3_add_scaled(v3_add(around[column].on_box, upward[row].on_box), normal, radius);
            double edge_on = 1 - fabs(v3_dot(normal, v3_unit(v3_sub(at, eye))));
            Ink ink = ink_of(color_fade(color, 0.5F * (float)smoothstep(0.55, 1.1, edge_on)), 0.3F);
            grid[row][column] =
                vertex_at(v3_add(pose.at, basis_to_world(&axes, at)), 0, 0, hard, ink);
            if (row > 0 && column > 0 &&
                is_far_side(renderer, &grid[row - 1][column - 1], &grid[row][column - 1]))
                quads_add(&renderer->clear.shells, grid[row - 1][column - 1], grid[row - 1][column],
                          grid[row][column], grid[row][column - 1]);
        }
}

void renderer_bubble(Renderer *renderer, Pose pose, Vec3 half, double radius, Color color)
{
    if (color.a < 0.01F || !renderer_sees(renderer, pose.at, v3_length(half) + radius))
        return;
    if (v3_length(half) == 0)
        add_round_bubble(renderer, pose.at, radius, color);
    else
        add_shell(renderer, pose, half, radius, color);
}
