/* From a World to the plans of its bodies, and the layout of their state. */
#include "world/physics/step.h"

/* In the thing's own frame. */
static Piece own_piece(const World *world, int index, int part)
{
    const Thing *thing = &world->things.items[index], *shape = thing_shape(thing, part);
    Pose pose = shape == thing ? (Pose){.turn = QUAT_IDENTITY} : shape->pose;
    return (Piece){solid_of(shape, pose), shape, index};
}

static void lay_rail(BodyPlan *plan)
{
    const Thing *thing = plan->thing;
    Vec3 slide = thing->plate > 0 ? v3(0, -physics.plate_travel, 0) : thing->door;
    plan->travel = v3_length(slide);
    plan->rail = quat_apply(thing->pose.turn, v3_unit(slide));
}

static void plan_body(Dynamics *dynamics, int body)
{
    int index = dynamics->world->loose.items[body];
    const Thing *thing = &dynamics->world->things.items[index];
    BodyPlan *plan = &dynamics->plans[body];
    *plan = (BodyPlan){
        .kind = thing_is_railed(thing) ? BODY_RAILED
                : thing->mass > 0      ? BODY_FREE
                                       : BODY_ANCHORED,
        .thing = thing,
        .first_piece = dynamics->pieces.count,
        .piece_count = thing_shape_count(thing),
        .friction = thing->friction,
        .belted = v3_length(thing->belt) > 0,
        .mass = thing->mass > 0 ? thing->mass : physics.wall_mass,
    };
    for (int part = 0; part < plan->piece_count; part++)
        dynamics->pieces.items[dynamics->pieces.count++] = own_piece(dynamics->world, index, part);
    plan_weigh(plan, &dynamics->pieces.items[plan->first_piece]);
    plan->home = pose_to_world(thing->pose, plan->centre);
    dynamics->body_of[index] = body;
    if (plan->kind == BODY_RAILED) {
        lay_rail(plan);
        dynamics->railed.items[dynamics->railed.count++] = body;
    }
}

static void plan_visitor(Dynamics *dynamics)
{
    dynamics->plans[visitor_of(dynamics)] = (BodyPlan){.kind = BODY_VISITOR,
                                                       .first_piece = dynamics->pieces.count,
                                                       .piece_count = 1,
                                                       .radius = v3_length(dynamics->player_half)};
    dynamics->pieces.items[dynamics->pieces.count++] = (Piece){
        .solid = {.axes = basis_diagonal(1), .half = dynamics->player_half, .aligned = true},
        .thing = NO_THING,
    };
}

static bool plan_bodies(Dynamics *dynamics, Arena *arena, Error *error)
{
    const World *world = dynamics->world;
    int pieces = 0;
    for (int i = 0; i < world->loose.count; i++) {
        const Thing *thing = &world->things.items[world->loose.items[i]];
        pieces += thing_shape_count(thing);
        if (pieces > MOST_LOOSE_PIECES)
            return fail_at(error, node_place(thing->origin, "mass"),
                           "a level can have at most %d loose things and parts of them",
                           MOST_LOOSE_PIECES);
    }
    dynamics->plans = ARENA_NEW(arena, BodyPlan, world->loose.count + 1);
    dynamics->pieces.items = ARENA_NEW(arena, Piece, pieces + 1);
    dynamics->railed.items = ARENA_NEW(arena, int, world->loose.count);
    dynamics->body_of = ARENA_NEW(arena, int, world->things.count);
    for (int i = 0; i < world->things.count; i++)
        dynamics->body_of[i] = NO_BODY;
    for (int i = 0; i < world->loose.count; i++)
        plan_body(dynamics, i);
    if (world->loose.count > 0) {
        plan_visitor(dynamics);
        dynamics->body_count = world->loose.count + 1;
        dynamics->most_contacts = (LOOSE_CONTACTS + WALL_CONTACTS) * (pieces + 1) + SPARE_CONTACTS;
    }
    return true;
}

static double longest_side(const World *world, int thing)
{
    Bounds all = {0};
    for (int part = 0; part < thing_shape_count(&world->things.items[thing]); part++) {
        Piece piece = own_piece(world, thing, part);
        all = part == 0 ? solid_bounds(&piece.solid) : bounds_join(all, solid_bounds(&piece.solid));
    }
    Vec3 sides = bounds_size(all);
    return greater(sides.x, greater(sides.y, sides.z));
}

static bool can_be_charged(const Dynamics *dynamics, int thing)
{
    return dynamics->rechargeable ? dynamics->world->masks[thing] & IS_METAL
                                  : dynamics->world->things.items[thing].charge != CHARGE_NONE;
}

static void assign_pieces(Dynamics *dynamics, const Piece *pieces, int count)
{
    for (int i = 0; i < count; i++) {
        if (pieces[i].thing == NO_THING || dynamics->metal_of[pieces[i].thing] < 0)
            continue;
        Metal *metal = &dynamics->metals.items[dynamics->metal_of[pieces[i].thing]];
        if (metal->piece_count++ == 0)
            metal->first_piece = i;
    }
}

static void list_metals(Dynamics *dynamics, Arena *arena)
{
    const World *world = dynamics->world;
    dynamics->metal_of = ARENA_NEW(arena, int, world->things.count);
    for (int i = 0; i < world->things.count; i++)
        dynamics->metal_of[i] = can_be_charged(dynamics, i) ? dynamics->metals.count++ : -1;
    dynamics->metals.items = ARENA_NEW(arena, Metal, dynamics->metals.count);
    for (int i = 0; i < world->things.count; i++) {
        if (dynamics->metal_of[i] < 0)
            continue;
        dynamics->metals.items[dynamics->metal_of[i]] =
            (Metal){.thing = i, .size = longest_side(world, i)};
        dynamics->widest_field = greater(dynamics->widest_field, world->things.items[i].field);
    }
    assign_pieces(dynamics, dynamics->pieces.items, dynamics->pieces.count);
    assign_pieces(dynamics, world->fixed.items, world->fixed.count);
    assign_pieces(dynamics, world->movers.items, world->movers.count);
}

static void list_gated(Dynamics *dynamics, Arena *arena)
{
    const ThingList *things = &dynamics->world->things;
    int count = 0;
    for (int i = 0; i < things->count; i++)
        count += thing_is_gated(&things->items[i]);
    dynamics->gated.items = ARENA_NEW(arena, int, count);
    for (int i = 0; i < things->count; i++)
        if (thing_is_gated(&things->items[i]))
            dynamics->gated.items[dynamics->gated.count++] = i;
}

bool dynamics_prepare(Dynamics *dynamics, Arena *arena, Error *error)
{
    if (!plan_bodies(dynamics, arena, error))
        return false;
    list_metals(dynamics, arena);
    list_gated(dynamics, arena);

    size_t changing = dynamics->rechargeable;
    dynamics->shots_at = sizeof(DynamicsState) + sizeof(Body) * (size_t)dynamics->body_count;
    dynamics->charges_at = dynamics->shots_at + changing * sizeof(Shot) * MOST_SHOTS;
    dynamics->goals_at = dynamics->charges_at + changing * (size_t)dynamics->metals.count;
    dynamics->contacts_at = (dynamics->goals_at + (size_t)dynamics->gated.count + 7) / 8 * 8;
    return true;
}

size_t dynamics_state_size(const Dynamics *dynamics)
{
    return dynamics->contacts_at + sizeof(Memory) * (size_t)dynamics->most_contacts;
}

size_t dynamics_live_size(const Dynamics *dynamics, const DynamicsState *state)
{
    return dynamics->contacts_at + sizeof(Memory) * (size_t)state->contact_count;
}

static Body body_at_start(const BodyPlan *plan)
{
    const Thing *thing = plan->thing;
    Body body = {.pose = {plan->home, thing->pose.turn},
                 .health = thing->health,
                 .asleep = plan->kind == BODY_ANCHORED};
    body.calm_pose = body.pose;
    if (plan->kind == BODY_FREE) {
        body.velocity = thing->velocity;
        body.spin = v3_scale(thing->spin, radians(1));
    }
    return body;
}

void dynamics_start(const Dynamics *dynamics, DynamicsState *state)
{
    const World *world = dynamics->world;
    Body *bodies = bodies_in(state);
    for (int i = 0; i < world->loose.count; i++) {
        bodies[i] = body_at_start(&dynamics->plans[i]);
        if (dynamics->plans[i].thing->enemy != ENEMY_NONE)
            state->enemies_left++;
    }
    if (dynamics->body_count > 0) {
        Pose start = {world->start, QUAT_IDENTITY};
        bodies[visitor_of(dynamics)] = (Body){.pose = start, .calm_pose = start};
    }
    for (int i = 0; dynamics->rechargeable && i < dynamics->metals.count; i++)
        charges_in(dynamics, state)[i] =
            (uint8_t)world->things.items[dynamics->metals.items[i].thing].charge;
    for (int i = 0; i < dynamics->gated.count; i++)
        goals_in(dynamics, state)[i] =
            needs_are_met(dynamics, state, &world->things.items[dynamics->gated.items[i]]);
}
