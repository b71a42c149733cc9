#include "world/physics/step.h"

/* All the room that a piece could take in this tick if nothing stopped it. */
static Bounds sweep_of(const Step *step, int piece, int body)
{
    const Motion *motion = &step->work->motions[body];
    const BodyPlan *plan = &step->dynamics->plans[body];
    Bounds bounds = solid_bounds(&step->work->solids[piece]);
    if (!body_is_active(&step->bodies[body]))
        return bounds;
    Vec3 shift = v3_scale(motion->velocity, TICK_SECONDS);
    double margin = physics.margin + (plan->kind == BODY_VISITOR ? physics.visitor_margin : 0) +
                    v3_length(motion->spin) * plan->swing_radius * TICK_SECONDS;
    return bounds_grown(bounds_join(bounds, bounds_moved(bounds, shift)), margin);
}

void neighbours_index(const Step *step)
{
    const Dynamics *dynamics = step->dynamics;
    DynamicsScratch *work = step->work;
    for (int body = 0; body < dynamics->body_count; body++) {
        const BodyPlan *plan = &dynamics->plans[body];
        for (int i = plan->first_piece; i < plan->first_piece + plan->piece_count; i++) {
            work->solids[i] = solid_placed(&dynamics->pieces.items[i].solid,
                                           step->bodies[body].pose.at, &work->notes[body].axes);
            work->centres[i] = work->solids[i].at;
            work->sweeps[i] = (Extent){sweep_of(step, i, body), 0};
        }
    }
    z_order_sort(&work->sorter, work->centres, dynamics->pieces.count);
    for (int i = 0; i < dynamics->pieces.count; i++)
        work->sorted_sweeps[i] = work->sweeps[work->sorter.order[i]];
    crowd_build(&work->crowd, work->sorted_sweeps, dynamics->pieces.count);
}

void neighbours_loose(const Step *step, Bounds bounds, void (*meet)(void *, const Neighbour *),
                      void *context)
{
    DynamicsScratch *work = step->work;
    int count = crowd_query(&work->crowd, (Extent){bounds, 0}, 0, work->found);
    for (int i = 0; i < count; i++) {
        int piece = work->sorter.order[work->found[i]];
        int body = body_of_piece(step->dynamics, piece);
        if (!step->bodies[body].gone)
            meet(context, &(Neighbour){.solid = &work->solids[piece],
                                       .key = piece,
                                       .thing = step->dynamics->pieces.items[piece].thing,
                                       .body = body});
    }
}

/* Small turns add up like vectors. */
static Vec3 turn_between(const Basis *from, const Basis *to)
{
    Vec3 sum = v3_add(v3_cross(from->x, to->x), v3_cross(from->y, to->y));
    return v3_scale(v3_add(sum, v3_cross(from->z, to->z)), 0.5);
}

static void meet_mover(const Step *step, int index, Bounds bounds,
                       void (*meet)(void *, const Neighbour *), void *context)
{
    const Piece *piece = &step->world->movers.items[index];
    Solid now = mover_solid(step->world, piece, (double)step->state->tick);
    Solid next = mover_solid(step->world, piece, (double)step->state->tick + 1);
    Bounds swept = bounds_join(solid_bounds(&now), solid_bounds(&next));
    if (!bounds_overlap(&swept, &bounds))
        return;
    meet(context, &(Neighbour){
                      .solid = &now,
                      .velocity = v3_scale(v3_sub(next.at, now.at), TICKS_PER_SECOND),
                      .spin = v3_scale(turn_between(&now.axes, &next.axes), TICKS_PER_SECOND),
                      .key = step->dynamics->pieces.count + step->world->fixed.count + index,
                      .thing = piece->thing,
                      .body = NO_BODY,
                  });
}

void neighbours_of_world(const Step *step, Bounds bounds, void (*meet)(void *, const Neighbour *),
                         void *context)
{
    const World *world = step->world;
    int *found = step->work->found;
    int count = tree_query(&world->fixed_tree, bounds, found);
    for (int i = 0; i < count; i++) {
        const Piece *piece = &world->fixed.items[found[i]];
        if (world->masks[piece->thing] & IS_SOLID)
            meet(context, &(Neighbour){.solid = &piece->solid,
                                       .key = step->dynamics->pieces.count + found[i],
                                       .thing = piece->thing,
                                       .body = NO_BODY});
    }
    count = tree_query(&world->mover_tree, bounds, found);
    for (int i = 0; i < count; i++)
        if (world->masks[world->movers.items[found[i]].thing] & IS_SOLID)
            meet_mover(step, found[i], bounds, meet, context);
}
