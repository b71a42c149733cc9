/* Contacts foresee all but what happens within a tick: a thing kicked from rest to great speed, or
 * squeezed by a hundred times its weight. So the core of each piece is also swept against the
 * walls, and never crosses one. */
#include "world/physics/step.h"

typedef struct Sweep {
    const Step *step;
    Motion *motion;
    Vec3 from, swerve; /* the piece's centre, and how the body's turning moves it */
    double core;
    bool may_slide, blocked;
} Sweep;

static void meet_wall(void *context, const Neighbour *wall)
{
    Sweep *sweep = context;
    Motion *motion = sweep->motion;
    if (wall->body != NO_BODY) {
        BodyKind kind = sweep->step->dynamics->plans[wall->body].kind;
        if (kind != BODY_RAILED && kind != BODY_ANCHORED)
            return;
    }
    Gap gap = solid_point_gap(wall->solid, sweep->from);
    Vec3 normal = gap.normal;
    Vec3 path = v3_add_scaled(v3_add(motion->shift, sweep->swerve), wall->velocity, -TICK_SECONDS);
    double clearance = gap.distance, room = greater(clearance - sweep->core, 0);
    double excess = -v3_dot(path, normal) - room;
    Gap hit;
    if (clearance <= 0 || excess <= 1e-9 ||
        !solid_ray(wall->solid, sweep->from, v3_unit(path), v3_length(path),
                   lesser(sweep->core, clearance), &hit))
        return;

    sweep->blocked = true;
    motion->shift = sweep->may_slide ? v3_add_scaled(motion->shift, normal, excess)
                                     : v3_scale(sweep->swerve, -1);
    double closing = v3_dot(v3_sub(wall->velocity, motion->velocity), normal);
    motion->velocity = v3_add_scaled(motion->velocity, normal, greater(closing, 0));
}

static double thinnest_half(const Solid *solid)
{
    return solid->radius > 0 ? solid->radius
                             : lesser(solid->half.x, lesser(solid->half.y, solid->half.z));
}

static bool sweep_pieces(const Step *step, int body, Quat turn, bool may_slide)
{
    const BodyPlan *plan = &step->dynamics->plans[body];
    Motion *motion = &step->work->motions[body];
    Sweep sweep = {.step = step, .motion = motion, .may_slide = may_slide};
    for (int i = plan->first_piece; i < plan->first_piece + plan->piece_count; i++) {
        const Solid *solid = &step->work->solids[i];
        sweep.from = solid->at;
        sweep.core = thinnest_half(solid) / 2;
        if (plan->piece_count > 1)
            sweep.swerve = v3_sub(quat_apply(turn, step->dynamics->pieces.items[i].solid.at),
                                  v3_sub(solid->at, motion->centre));
        double length = v3_length(v3_add(motion->shift, sweep.swerve));
        if (length + step->work->notes[body].sunk < sweep.core)
            continue;
        Bounds bounds = bounds_grown((Bounds){sweep.from, sweep.from}, length + sweep.core);
        neighbours_of_world(step, bounds, meet_wall, &sweep);
        neighbours_loose(step, bounds, meet_wall, &sweep);
    }
    return sweep.blocked;
}

/* Sliding off one wall can lead into another; then it stays where it is. */
void walls_confine(const Step *step, int body, Quat turn)
{
    if (sweep_pieces(step, body, turn, true))
        sweep_pieces(step, body, turn, false);
}
