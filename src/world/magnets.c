#include "world/magnets.h"

#include "world/physics/plan.h"

enum { MOST_POINTS_OF_SOLID = 6 };

Magnets magnets_open(const Dynamics *dynamics)
{
    int room = dynamics->metals.count + MOST_SHOTS + 1, solids = MOST_SHOTS + 1;
    for (int i = 0; i < dynamics->metals.count; i++)
        solids += dynamics->metals.items[i].piece_count;
    return (Magnets){
        .items = NEW(Magnet, room),
        .points = NEW(Vec3, solids * MOST_POINTS_OF_SOLID),
        .solids = NEW(Solid, solids),
        .room = room,
        .point_room = solids * MOST_POINTS_OF_SOLID,
        .found = NEW(int, greater_int(dynamics->world->fixed.count, dynamics->world->movers.count)),
    };
}

void magnets_close(Magnets *magnets)
{
    free(magnets->items);
    free(magnets->points);
    free(magnets->solids);
    free(magnets->found);
}

static Magnet *begin(Magnets *magnets, Magnet magnet)
{
    magnet.points = &magnets->points[magnets->point_count];
    magnet.solids = &magnets->solids[magnets->solid_count];
    magnets->items[magnets->count] = magnet;
    return &magnets->items[magnets->count++];
}

static void add_point(Magnets *magnets, Magnet *magnet, Vec3 point)
{
    magnets->points[magnets->point_count++] = point;
    magnet->point_count++;
}

static void add_ends(Magnets *magnets, Magnet *magnet, Vec3 centre, Vec3 axis, double half)
{
    add_point(magnets, magnet, v3_add_scaled(centre, axis, half));
    add_point(magnets, magnet, v3_add_scaled(centre, axis, -half));
}

static void add_solid(Magnets *magnets, Magnet *magnet, Solid solid)
{
    Bounds bounds = solid_bounds(&solid);
    magnet->bounds = magnet->solid_count++ > 0 ? bounds_join(magnet->bounds, bounds) : bounds;
    magnets->solids[magnets->solid_count++] = solid;
    if (solid.half.y == 0) {
        add_point(magnets, magnet, solid.at);
        return;
    }
    add_ends(magnets, magnet, solid.at, solid.axes.y, solid.half.y);
    if (solid.radius == 0) {
        add_ends(magnets, magnet, solid.at, solid.axes.x, solid.half.x);
        add_ends(magnets, magnet, solid.at, solid.axes.z, solid.half.z);
    }
}

/* NULL when it has no charge. */
static Magnet *begin_thing(Magnets *magnets, const Dynamics *dynamics, const DynamicsState *state,
                           int thing)
{
    Charge charge = dynamics_charge(dynamics, state, thing);
    if (charge == CHARGE_NONE)
        return NULL;
    return begin(magnets, (Magnet){.thing = thing,
                                   .shot = -1,
                                   .body = NO_BODY,
                                   .charge = charge,
                                   .mass = INFINITY,
                                   .reach = dynamics->world->things.items[thing].field,
                                   .size = dynamics->metals.items[dynamics->metal_of[thing]].size});
}

static void add_body(Magnets *magnets, const Dynamics *dynamics, const DynamicsState *state,
                     int index, double lead)
{
    Magnet *magnet = begin_thing(magnets, dynamics, state, dynamics->world->loose.items[index]);
    if (!magnet)
        return;
    const BodyPlan *plan = &dynamics->plans[index];
    const Body *body = &bodies_in(state)[index];
    if (plan->kind != BODY_ANCHORED) {
        magnet->body = index;
        magnet->mass = plan->mass;
    }
    bool leads = body->touching && !body->asleep;
    magnet->centre = v3_add_scaled(body->pose.at, body->velocity, leads ? lead : 0);
    Basis axes =
        quat_basis(leads ? swung(body->pose.turn, v3_scale(body->spin, lead)) : body->pose.turn);
    for (int i = plan->first_piece; i < plan->first_piece + plan->piece_count; i++)
        add_solid(magnets, magnet,
                  solid_placed(&dynamics->pieces.items[i].solid, magnet->centre, &axes));
}

static void add_shot(Magnets *magnets, const Dynamics *dynamics, const DynamicsState *state,
                     int slot)
{
    const Shot *shot = &shots_in(dynamics, state)[slot];
    if (shot->ticks_left == 0)
        return;
    int body = dynamics->body_of[shot->thing];
    bool carried = body != NO_BODY && dynamics->plans[body].kind != BODY_ANCHORED;
    Magnet *magnet = begin(magnets, (Magnet){.thing = shot->thing,
                                             .shot = slot,
                                             .body = carried ? body : NO_BODY,
                                             .charge = (Charge)shot->charge,
                                             .mass = magnet_law.shot_mass,
                                             .reach = magnet_law.shot_reach,
                                             .size = magnet_law.shot_size,
                                             .centre = dynamics_shot_at(dynamics, state, shot)});
    add_solid(magnets, magnet,
              (Solid){.at = magnet->centre, .axes = basis_diagonal(1), .aligned = true});
}

void magnets_start_with_bodies(Magnets *magnets, const Dynamics *dynamics,
                               const DynamicsState *state, double lead)
{
    magnets->count = magnets->point_count = magnets->solid_count = 0;
    for (int i = 0; i < dynamics->world->loose.count; i++)
        add_body(magnets, dynamics, state, i, lead);
    for (int i = 0; dynamics->rechargeable && i < MOST_SHOTS; i++)
        add_shot(magnets, dynamics, state, i);
}

void magnets_add_visitor(Magnets *magnets, const Dynamics *dynamics, const Visitor *visitor)
{
    Vec3 half = dynamics->player_half;
    Magnet *magnet = begin(magnets, (Magnet){.thing = NO_THING,
                                             .shot = -1,
                                             .body = visitor_of(dynamics),
                                             .charge = visitor->charge,
                                             .mass = visitor->mass,
                                             .reach = visitor->field,
                                             .size = 2 * greater(half.x, greater(half.y, half.z)),
                                             .centre = visitor->body->at});
    add_solid(
        magnets, magnet,
        (Solid){.at = magnet->centre, .axes = basis_diagonal(1), .half = half, .aligned = true});
}

static bool is_listed(const Magnets *magnets, int thing)
{
    for (int i = magnets->count - 1; i >= 0; i--)
        if (magnets->items[i].thing == thing && magnets->items[i].shot < 0)
            return true;
    return false;
}

static void add_built_in(Magnets *magnets, const Dynamics *dynamics, const DynamicsState *state,
                         const Piece *pieces, int thing)
{
    if (dynamics_charge(dynamics, state, thing) == CHARGE_NONE)
        return;
    const World *world = dynamics->world;
    const Metal *metal = &dynamics->metals.items[dynamics->metal_of[thing]];
    if (metal->piece_count > 1 && is_listed(magnets, thing))
        return;
    Magnet *magnet = begin_thing(magnets, dynamics, state, thing);
    for (int i = metal->first_piece; i < metal->first_piece + metal->piece_count; i++)
        add_solid(magnets, magnet,
                  world->masks[thing] & IS_MOVING
                      ? mover_solid(world, &pieces[i], (double)state->tick)
                      : pieces[i].solid);
    magnet->centre = bounds_centre(magnet->bounds);
}

void magnets_add_built_in(Magnets *magnets, const Dynamics *dynamics, const DynamicsState *state,
                          Bounds bounds)
{
    const World *world = dynamics->world;
    int count = tree_query(&world->fixed_tree, bounds, magnets->found);
    for (int i = 0; i < count; i++)
        add_built_in(magnets, dynamics, state, world->fixed.items,
                     world->fixed.items[magnets->found[i]].thing);
    count = tree_query(&world->mover_tree, bounds, magnets->found);
    for (int i = 0; i < count; i++)
        add_built_in(magnets, dynamics, state, world->movers.items,
                     world->movers.items[magnets->found[i]].thing);
}

void magnets_gather(Magnets *magnets, const Dynamics *dynamics, const DynamicsState *state,
                    Bounds bounds)
{
    magnets_start_with_bodies(magnets, dynamics, state, 0);
    magnets_add_built_in(magnets, dynamics, state, bounds);
}

Vec3 magnet_nearest(const Magnet *magnet, Vec3 point)
{
    if (magnet->shot >= 0)
        return magnet->centre;
    Vec3 nearest = solid_nearest(&magnet->solids[0], point);
    for (int i = 1; i < magnet->solid_count; i++) {
        Vec3 other = solid_nearest(&magnet->solids[i], point);
        nearest = v3_distance(other, point) < v3_distance(nearest, point) ? other : nearest;
    }
    return nearest;
}

/* From the smaller's points to the larger's points or surface. */
static void link_points(const Magnet *small, const Magnet *large, Link *link)
{
    bool wall = magnet_is_wall_to(large, small);
    int partners = wall ? 1 : large->point_count;
    double nearest = INFINITY;
    for (int i = 0; i < small->point_count; i++)
        for (int j = 0; j < partners; j++) {
            Vec3 point = wall ? magnet_nearest(large, small->points[i]) : large->points[j];
            double distance = v3_distance(point, small->points[i]);
            link->share +=
                law_share(distance, small->reach + large->reach) / (small->point_count * partners);
            if (distance < nearest) {
                nearest = distance;
                link->from = small->points[i];
                link->to = point;
            }
        }
}

bool magnets_link(const Magnets *magnets, int first, int second, Link *link)
{
    const Magnet *a = &magnets->items[first], *b = &magnets->items[second];
    Bounds reach = bounds_grown(a->bounds, a->reach + b->reach);
    if (a->body == b->body || !bounds_overlap(&reach, &b->bounds))
        return false;
    *link = (Link){.first = first, .second = second};
    if (a->size <= b->size) {
        link_points(a, b, link);
    } else {
        link_points(b, a, link);
        *link = (Link){first, second, link->to, link->from, link->share};
    }
    return link->share > 0;
}
