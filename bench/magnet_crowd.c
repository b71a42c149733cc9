/* Times a tick of many loose charged boxes against the plain way of doing it: all pairs, and ODE's
 * own stepper at its defaults. The two take turns, and are timed by the processor time they use.
 *
 *     bench_magnet_crowd              the comparison
 *     bench_magnet_crowd BOXES LAYERS one of its levels, for `fivefold bench` */
#include "base/random.h"
#include "engine/run.h"
#include "games/magnet/rules/magnet.h"

#include <ode/ode.h>
#include <time.h>

enum { TURN_TICKS = 20, TURNS = 18, MOST_BOXES = 1000, MOST_CONTACTS = 4 };

static const double mass = 100, reach = 3, strength = 40, damping = 0.5;

/* Boxes of random charge, 1.6 m apart in a block of so many layers, about to fall and clump. */
static char *crowd_text(int boxes, int layers)
{
    Random random = {1};
    int side = (int)ceil(sqrt((double)boxes / layers));
    TextBuilder yaml = {0};
    text_add(&yaml, "format: 1\ngame: magnet\nname: Crowd\nstart: [-40, 1, -40]\nthings:\n"
                    "  - {shape: box, at: [0, -0.5, 0], size: [400, 1, 400]}\n");
    for (int i = 0; i < boxes; i++) {
        int column = i % side, row = i / side % side, layer = i / (side * side);
        double x = 1.6 * column + random_between(&random, -0.2, 0.2);
        double z = 1.6 * row + random_between(&random, -0.2, 0.2);
        text_add(&yaml,
                 "  - {shape: box, at: [%.2f, %.2f, %.2f], size: [1, 1, 1], material: metal, "
                 "mass: %g, charge: %s}\n",
                 x, 1 + 1.6 * layer, z, mass, random_below(&random, 2) ? "plus" : "minus");
    }
    return yaml.text;
}

typedef struct Plain {
    dWorldID world;
    dSpaceID space;
    dJointGroupID joints;
    int count;
    dBodyID bodies[MOST_BOXES];
    double signs[MOST_BOXES];
    Vec3 centres[MOST_BOXES], points[MOST_BOXES][6], forces[MOST_BOXES][6];
} Plain;

static Plain *plain_open(const World *world)
{
    Plain *plain = NEW(Plain, 1);
    plain->world = dWorldCreate();
    plain->space = dHashSpaceCreate(NULL);
    plain->joints = dJointGroupCreate(0);
    dWorldSetGravity(plain->world, 0, -world->gravity, 0);
    dCreatePlane(plain->space, 0, 1, 0, 0);
    for (; plain->count < world->loose.count; plain->count++) {
        const Thing *thing = &world->things.items[world->loose.items[plain->count]];
        dBodyID body = plain->bodies[plain->count] = dBodyCreate(plain->world);
        dMass box;
        dMassSetBoxTotal(&box, mass, 1, 1, 1);
        dBodySetMass(body, &box);
        dBodySetPosition(body, thing->pose.at.x, thing->pose.at.y, thing->pose.at.z);
        dGeomSetBody(dCreateBox(plain->space, 1, 1, 1), body);
        plain->signs[plain->count] = thing->charge == CHARGE_PLUS ? 1 : -1;
    }
    return plain;
}

static void plain_close(Plain *plain)
{
    dJointGroupDestroy(plain->joints);
    dSpaceDestroy(plain->space);
    dWorldDestroy(plain->world);
    free(plain);
}

static Vec3 vector_of(const dReal *numbers)
{
    return v3(numbers[0], numbers[1], numbers[2]);
}

static void plain_pair(Plain *plain, int a, int b)
{
    double scale = plain->signs[a] * plain->signs[b] * strength * mass / 36;
    for (int i = 0; i < 6; i++)
        for (int j = 0; j < 6; j++) {
            Vec3 away = v3_sub(plain->points[a][i], plain->points[b][j]);
            double squared = v3_dot(away, away);
            if (squared >= 4 * reach * reach)
                continue;
            double r = sqrt(squared);
            double push = scale * (2 * reach - r) / ((2 * reach + r) * greater(r, 0.05));
            plain->forces[a][i] = v3_add_scaled(plain->forces[a][i], away, push);
            plain->forces[b][j] = v3_add_scaled(plain->forces[b][j], away, -push);
        }
}

static void plain_apply(const Plain *plain, int box)
{
    dBodyID body = plain->bodies[box];
    for (int i = 0; i < 6; i++) {
        Vec3 force = plain->forces[box][i], at = plain->points[box][i];
        dBodyAddForceAtPos(body, force.x, force.y, force.z, at.x, at.y, at.z);
    }
    Vec3 along = v3_unit(vector_of(dBodyGetForce(body)));
    Vec3 drag =
        v3_scale(along, -damping * mass * v3_dot(vector_of(dBodyGetLinearVel(body)), along));
    dBodyAddForce(body, drag.x, drag.y, drag.z);
}

static void plain_collide(void *context, dGeomID a, dGeomID b)
{
    const Plain *plain = context;
    dContact contacts[MOST_CONTACTS];
    int count = dCollide(a, b, MOST_CONTACTS, &contacts[0].geom, sizeof contacts[0]);
    for (int i = 0; i < count; i++) {
        contacts[i].surface = (dSurfaceParameters){.mode = dContactApprox1, .mu = 0.8};
        dJointAttach(dJointCreateContact(plain->world, plain->joints, &contacts[i]),
                     dGeomGetBody(a), dGeomGetBody(b));
    }
}

static void plain_tick(Plain *plain)
{
    for (int box = 0; box < plain->count; box++) {
        const dReal *turn = dBodyGetRotation(plain->bodies[box]);
        plain->centres[box] = vector_of(dBodyGetPosition(plain->bodies[box]));
        for (int i = 0; i < 6; i++) {
            Vec3 axis = {turn[i / 2], turn[4 + i / 2], turn[8 + i / 2]};
            plain->points[box][i] = v3_add_scaled(plain->centres[box], axis, i % 2 ? 0.5 : -0.5);
            plain->forces[box][i] = v3(0, 0, 0);
        }
    }
    for (int a = 0; a < plain->count; a++) {
        for (int b = a + 1; b < plain->count; b++) {
            Vec3 away = v3_sub(plain->centres[a], plain->centres[b]);
            if (v3_dot(away, away) < (2 * reach + 1) * (2 * reach + 1))
                plain_pair(plain, a, b);
        }
        plain_apply(plain, a);
    }
    dSpaceCollide(plain->space, plain, plain_collide);
    dWorldQuickStep(plain->world, TICK_SECONDS);
    dJointGroupEmpty(plain->joints);
}

static double processor_ms(void)
{
    return (double)clock() * 1000 / CLOCKS_PER_SEC;
}

static double time_ours(Run *run, int ticks)
{
    Error error;
    double start = processor_ms();
    for (int tick = 0; tick < ticks; tick++)
        ff_run_step(run, &(Command){0}, &error);
    return processor_ms() - start;
}

static int count_awake(const Run *run)
{
    const MagnetLevel *level = run->level->definition;
    const MagnetState *state = run->state;
    int awake = 0;
    for (int i = 0; i < level->world.loose.count; i++)
        awake +=
            !dynamics_body(&level->dynamics, &state->dynamics, level->world.loose.items[i])->asleep;
    return awake;
}

static double time_at_rest(Run *run)
{
    while (count_awake(run) > 0 && run->ticks < 40 * TICKS_PER_SECOND)
        time_ours(run, TURN_TICKS);
    return time_ours(run, 200) / 200;
}

static void compare(int boxes, int layers)
{
    Error error;
    char *text = crowd_text(boxes, layers);
    Level *level = ff_level_parse(text, strlen(text), "crowd", &error);
    Run *run = ff_run_start(level, 0);
    Plain *plain = plain_open(level->definition);
    double ours = 0, theirs = 0;
    for (int turn = 0; turn < TURNS; turn++) {
        ours += time_ours(run, TURN_TICKS) / (TURNS * TURN_TICKS);
        double start = processor_ms();
        for (int tick = 0; tick < TURN_TICKS; tick++)
            plain_tick(plain);
        theirs += (processor_ms() - start) / (TURNS * TURN_TICKS);
    }
    printf("%5d %6d %7.3f %8.3f %10.4f\n", boxes, layers, ours, theirs, time_at_rest(run));
    plain_close(plain);
    ff_run_close(run);
    ff_level_close(level);
    free(text);
}

int main(int argc, char **argv)
{
    int64_t boxes, layers;
    if (argc == 3 && text_to_integer(argv[1], &boxes) && text_to_integer(argv[2], &layers) &&
        boxes > 0 && boxes <= MOST_LOOSE_PIECES && layers > 0 && layers <= boxes) {
        char *text = crowd_text((int)boxes, (int)layers);
        fputs(text, stdout);
        free(text);
        return 0;
    }
    if (argc != 1) {
        fputs("usage: bench_magnet_crowd [BOXES LAYERS]\n", stderr);
        return 2;
    }
    dInitODE2(0);
    dAllocateODEDataForThread(dAllocateMaskAll);
    puts("boxes layers ours_ms plain_ms resting_ms");
    compare(200, 2);
    compare(1000, 1);
    compare(1000, 4);
    compare(1000, 10);
    return 0;
}
