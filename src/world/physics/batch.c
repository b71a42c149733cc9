#include "world/physics/batch.h"

/* What the lanes share of one of their two bodies. */
typedef struct Side {
    Lanes3 inverse_mass[3], inverse_inertia[3];
    Vec3 centres[LANES];
} Side;

INLINED Lanes3 gather(const Vec3 vectors[LANES])
{
    return lanes3_gather(lanes_pack(vectors[0]), lanes_pack(vectors[1]), lanes_pack(vectors[2]),
                         lanes_pack(vectors[3]));
}

static void gather_matrix(Lanes3 rows[3], const Basis *a, const Basis *b, const Basis *c,
                          const Basis *d)
{
    rows[0] = gather((Vec3[]){a->x, b->x, c->x, d->x});
    rows[1] = gather((Vec3[]){a->y, b->y, c->y, d->y});
    rows[2] = gather((Vec3[]){a->z, b->z, c->z, d->z});
}

static void gather_side(Side *side, const Motion *motions, const int slots[LANES])
{
    static const Motion immovable;
    const Motion *of[LANES];
    for (int lane = 0; lane < LANES; lane++) {
        of[lane] = slots[lane] > 0 ? &motions[slots[lane] - 1] : &immovable;
        side->centres[lane] = of[lane]->centre;
    }
    gather_matrix(side->inverse_mass, &of[0]->inverse_mass, &of[1]->inverse_mass,
                  &of[2]->inverse_mass, &of[3]->inverse_mass);
    gather_matrix(side->inverse_inertia, &of[0]->inverse_inertia, &of[1]->inverse_inertia,
                  &of[2]->inverse_inertia, &of[3]->inverse_inertia);
}

INLINED Lanes3 transform(const Lanes3 rows[3], Lanes3 vector)
{
    return (Lanes3){lanes3_dot(rows[0], vector), lanes3_dot(rows[1], vector),
                    lanes3_dot(rows[2], vector)};
}

static void set_line(Line *line, const Side sides[2], Lanes3 direction)
{
    line->direction = direction;
    line->move_first = transform(sides[0].inverse_mass, direction);
    line->move_second = transform(sides[1].inverse_mass, direction);
}

/* The change of speed along one row that a unit of impulse along another makes by turning. */
INLINED Lanes turning_give(const Row *a, const Row *b)
{
    return lanes3_dot(a->arm_first, b->turn_first) + lanes3_dot(a->arm_second, b->turn_second);
}

INLINED Lanes moving_give(const Line *a, const Line *b)
{
    return lanes3_dot(a->direction, b->move_first) + lanes3_dot(a->direction, b->move_second);
}

INLINED Lanes mass_of(Lanes give)
{
    Lanes least = lanes_of(1e-12F);
    return lanes_choose(give > least, 1 / lanes_greater(give, least), lanes_of(0));
}

static void set_arms(Row *row, const Side sides[2], Lanes3 first, Lanes3 second)
{
    row->arm_first = first;
    row->arm_second = second;
    row->turn_first = transform(sides[0].inverse_inertia, first);
    row->turn_second = transform(sides[1].inverse_inertia, second);
}

/* Points are measured from each contact's first one, so that floats hold them well anywhere. */
typedef struct Frame {
    Side sides[2];
    Lanes3 centres[2];
    Lanes3 surface, surface_spin;
    Lanes3 points[MOST_POINTS];
} Frame;

static void set_row(Row *row, const Frame *frame, const Line *line, Lanes3 point)
{
    set_arms(row, frame->sides, lanes3_cross(lanes3_sub(point, frame->centres[0]), line->direction),
             lanes3_cross(lanes3_sub(point, frame->centres[1]), line->direction));
    row->mass = mass_of(moving_give(line, line) + turning_give(row, row));
    row->target = lanes3_dot(line->direction, frame->surface) +
                  lanes3_dot(line->direction, lanes3_cross(frame->surface_spin, point));
}

static void gather_frame(Frame *frame, const Contact *const of[LANES])
{
    Vec3 vectors[LANES];
    for (int side = 0; side < 2; side++) {
        for (int lane = 0; lane < LANES; lane++)
            vectors[lane] = v3_sub(frame->sides[side].centres[lane], of[lane]->touch.points[0]);
        frame->centres[side] = gather(vectors);
    }
    frame->surface =
        gather((Vec3[]){of[0]->surface, of[1]->surface, of[2]->surface, of[3]->surface});
    frame->surface_spin = gather((Vec3[]){of[0]->surface_spin, of[1]->surface_spin,
                                          of[2]->surface_spin, of[3]->surface_spin});
}

static void set_point(Batch *batch, Frame *frame, const Contact *const of[LANES], int point)
{
    const float unreachable = 1e6F; /* the gap of a point that a lane does not have */
    Vec3 offsets[LANES];
    float gaps[LANES], impulses[LANES];
    for (int lane = 0; lane < LANES; lane++) {
        const Touch *touch = &of[lane]->touch;
        bool has = point < touch->count;
        offsets[lane] = v3_sub(touch->points[has ? point : 0], touch->points[0]);
        gaps[lane] = has ? (float)touch->gaps[point] : unreachable;
        impulses[lane] = has ? of[lane]->impulses.normal[point] : 0;
    }
    frame->points[point] = gather(offsets);
    set_row(&batch->points[point], frame, &batch->normal, frame->points[point]);
    batch->points[point].impulse = (Lanes){impulses[0], impulses[1], impulses[2], impulses[3]};
    batch->gaps[point] = batch->first_gaps[point] = (Lanes){gaps[0], gaps[1], gaps[2], gaps[3]};
}

/* The mean of the points, without those that stand clear while others touch. */
static Lanes3 middle_of(const Batch *batch, const Frame *frame)
{
    const float clear = 0.005F;
    Lanes least = batch->gaps[0], total = {0};
    for (int point = 1; point < batch->point_count; point++)
        least = lanes_lesser(least, batch->gaps[point]);
    Lanes3 sum = {0};
    for (int point = 0; point < batch->point_count; point++) {
        Lanes weight = 2 - (batch->gaps[point] - least) * (2 / clear);
        weight = lanes_lesser(lanes_greater(weight, lanes_of(0)), lanes_of(1));
        sum = lanes3_add_scaled(sum, frame->points[point], weight);
        total += weight;
    }
    return lanes3_scale(sum, 1 / total);
}

static Lanes3 perpendicular_to(Lanes3 normal)
{
    Lanes zero = {0};
    LaneMask near_x = normal.x * normal.x > lanes_of(0.5F);
    Lanes3 across = {lanes_choose(near_x, normal.y, zero),
                     lanes_choose(near_x, -normal.x, normal.z),
                     lanes_choose(near_x, zero, -normal.y)};
    return lanes3_scale(across, 1 / lanes_sqrt(lanes3_dot(across, across)));
}

/* Both rows get one mass, or else sliding friction would lean toward the heavier one. */
static void set_slides(Batch *batch, const Frame *frame, Lanes3 middle, Lanes3 impulse)
{
    Line *lines = batch->tangents;
    Row *rows = batch->slides;
    set_line(&lines[0], frame->sides, perpendicular_to(batch->normal.direction));
    set_line(&lines[1], frame->sides, lanes3_cross(batch->normal.direction, lines[0].direction));
    Lanes give = {0};
    for (int i = 0; i < 2; i++) {
        set_row(&rows[i], frame, &lines[i], middle);
        rows[i].impulse = lanes3_dot(impulse, lines[i].direction);
        give = lanes_greater(give,
                             moving_give(&lines[i], &lines[i]) + turning_give(&rows[i], &rows[i]));
    }
    Lanes coupling = moving_give(&lines[0], &lines[1]) + turning_give(&rows[0], &rows[1]);
    rows[0].mass = rows[1].mass = mass_of(give + lanes_abs(coupling));
}

static void set_friction(Batch *batch, const Frame *frame, const Contact *const of[LANES])
{
    Vec3 impulses[LANES];
    for (int lane = 0; lane < LANES; lane++) {
        const float *friction = of[lane]->impulses.friction;
        impulses[lane] = v3(friction[0], friction[1], friction[2]);
        batch->twist.impulse[lane] = of[lane]->impulses.twist;
        batch->friction[lane] = (float)of[lane]->friction;
    }
    Lanes3 middle = middle_of(batch, frame), normal = batch->normal.direction;
    set_slides(batch, frame, middle, gather(impulses));
    set_arms(&batch->twist, frame->sides, normal, normal);
    batch->twist.mass = mass_of(turning_give(&batch->twist, &batch->twist));
    batch->twist.target = lanes3_dot(normal, frame->surface_spin);
    for (int point = 0; point < batch->point_count; point++) {
        Lanes3 lever = lanes3_sub(frame->points[point], middle);
        batch->levers[point] = lanes_sqrt(lanes3_dot(lever, lever));
    }
}

void batch_prepare(Batch *batch, const Motion *motions, const Contact *contacts)
{
    static const Contact vacant = {.first = -1, .second = -1, .touch.normal = {0, 1, 0}};
    const Contact *of[LANES];
    Vec3 normals[LANES];
    batch->point_count = 0;
    for (int lane = 0; lane < LANES; lane++) {
        of[lane] = lane < batch->filled ? &contacts[batch->contacts[lane]] : &vacant;
        batch->first[lane] = of[lane]->first + 1;
        batch->second[lane] = of[lane]->second + 1;
        batch->point_count = greater_int(batch->point_count, of[lane]->touch.count);
        normals[lane] = of[lane]->touch.normal;
    }
    Frame frame;
    gather_side(&frame.sides[0], motions, batch->first);
    gather_side(&frame.sides[1], motions, batch->second);
    gather_frame(&frame, of);
    set_line(&batch->normal, frame.sides, gather(normals));
    for (int point = 0; point < batch->point_count; point++)
        set_point(batch, &frame, of, point);
    set_friction(batch, &frame, of);
    batch->peak = lanes_of(0);
}

void batch_report(const Batch *batch, Contact *contacts)
{
    Lanes3 friction = lanes3_scale(batch->tangents[0].direction, batch->slides[0].impulse);
    friction = lanes3_add_scaled(friction, batch->tangents[1].direction, batch->slides[1].impulse);
    for (int lane = 0; lane < batch->filled; lane++) {
        Contact *contact = &contacts[batch->contacts[lane]];
        contact->impulses = (Impulses){
            .friction = {friction.x[lane], friction.y[lane], friction.z[lane]},
            .twist = batch->twist.impulse[lane],
        };
        for (int point = 0; point < contact->touch.count; point++)
            contact->impulses.normal[point] = batch->points[point].impulse[lane];
        contact->pushed = batch->peak[lane] > 0;
    }
}
