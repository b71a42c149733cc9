#include "world/thing.h"

#include "engine/game.h"

#define ANYWHERE .least = -1e5, .most = 1e5
#define A_LENGTH .least = 0.001, .most = 1e5

const char *const charge_names[] = {"none", "plus", "minus", NULL};
static const char *const shape_names[] = {"box", "sphere", "capsule", "compound", "group", NULL};

static const char *const enemy_names[] = {"none", "roller", "flyer", "giant", NULL};

static const Property id_item = {.type = PROPERTY_TEXT};
const Property point_item = {.type = PROPERTY_VECTOR, ANYWHERE};
const Property thing_item = {.type = PROPERTY_RECORD, .schema = &thing_schema};

static const Property path_properties[] = {
    {FIELD(Path, through, LIST), .help = "offsets from where it stands, m", .flags = REQUIRED,
     .item = &point_item, .least = 1, .most = 1000},
    {FIELD(Path, seconds, NUMBER), .help = "for each leg", .least = 0.05, .most = 3600},
    {FIELD(Path, wait, NUMBER), .help = "seconds at each point", .most = 3600},
    {FIELD(Path, phase, NUMBER), .help = "share of a round already done at the start", .most = 1},
    {FIELD(Path, loop, BOOL), .help = "go from the last point straight to the first"},
    {FIELD(Path, steady, BOOL), .help = "keep one speed, without easing at the points"},
};

static const Schema path_schema = {
    .name = "path", SCHEMA_OF(Path, path_properties), .defaults = &(const Path){.seconds = 2}};

static const Property repeat_properties[] = {
    {FIELD(Repeat, count, INT), .help = "of copies, with the first", .flags = REQUIRED, .least = 1,
     .most = 1e5},
    {FIELD(Repeat, step, VECTOR), .help = "from one copy to the next, m", ANYWHERE},
    {FIELD(Repeat, turn, VECTOR), .help = "degrees added to each copy", .least = -360, .most = 360},
    {FIELD(Repeat, phase, NUMBER), .help = "added to each copy's path", .least = -1, .most = 1},
};

static const Schema repeat_schema = {.name = "repeat",
                                     SCHEMA_OF(Repeat, repeat_properties),
                                     .defaults = &(const Repeat){.count = 1}};

static bool is_metal(const void *material)
{
    return *(const Material *)material == MATERIAL_METAL;
}

static const Property thing_properties[] = {
    {FIELD(Thing, id, TEXT), .help = "a name for traces and for other things to use"},
    {FIELD(Thing, shape, KEYWORD), .help = "a box unless given", .keywords = shape_names},
    {FIELD(Thing, at, VECTOR), .help = "its centre, m", ANYWHERE},
    {FIELD(Thing, size, VECTOR), .help = "of a box, m", A_LENGTH},
    {FIELD(Thing, radius, NUMBER), .help = "of a sphere or capsule, m", A_LENGTH},
    {FIELD(Thing, length, NUMBER), .help = "of a capsule along its own y, tip to tip, m", A_LENGTH},
    {FIELD(Thing, turn, VECTOR), .help = "degrees about x, then y, then z", .least = -3600,
     .most = 3600},
    {FIELD(Thing, parts, LIST), .help = "of a compound, about its centre", .item = &thing_item,
     .least = 1, .most = 64},
    {FIELD(Thing, things, LIST), .help = "of a group, about its centre", .item = &thing_item},
    {FIELD(Thing, repeat, RECORD), .help = "makes a row of copies", .schema = &repeat_schema},

    {FIELD(Thing, material, KEYWORD), .help = "only metal takes a charge", .flags = COSMETIC,
     .keywords = material_names, .plays = is_metal},
    {FIELD(Thing, look, KEYWORD), .help = "what it is dressed as", .flags = COSMETIC,
     .keywords = look_names},
    {FIELD(Thing, color, COLOR), .help = "a tint", .flags = COSMETIC},

    {FIELD(Thing, mass, NUMBER), .help = "kg; without one it is fixed", .least = 10, .most = 1000},
    {FIELD(Thing, velocity, VECTOR), .help = "of a loose thing at the start, m/s", .least = -100,
     .most = 100},
    {FIELD(Thing, spin, VECTOR), .help = "degrees a second; a fixed thing keeps it up",
     .least = -1440, .most = 1440},
    {FIELD(Thing, friction, NUMBER), .help = "against loose things", .most = 4},
    {FIELD(Thing, charge, KEYWORD), .help = "like repel, unlike attract", .keywords = charge_names},
    {FIELD(Thing, field, NUMBER), .help = "the reach of its bubble, m", .most = 100},
    {FIELD(Thing, path, RECORD), .help = "moves a fixed thing", .schema = &path_schema},

    {FIELD(Thing, goal, BOOL), .help = "touching it wins; not solid"},
    {FIELD(Thing, deadly, BOOL), .help = "touching it kills"},
    {FIELD(Thing, checkpoint, BOOL), .help = "the player returns here after dying; not solid"},
    {FIELD(Thing, bounce, NUMBER), .help = "its top throws the player along its own y, m/s",
     .most = 150},
    {FIELD(Thing, teleport, TEXT),
     .help = "the id of the thing that it sends the player to; not solid"},

    {FIELD(Thing, belt, VECTOR),
     .help = "its surface runs, as a conveyor's does: m/s in its own axes", .least = -20,
     .most = 20},
    {FIELD(Thing, health, NUMBER), .help = "it breaks; a hit takes 10 for each m/s above 5",
     .least = 1, .most = 1e4},
    {FIELD(Thing, grille, BOOL), .help = "shots pass through it"},
    {FIELD(Thing, plate, NUMBER), .help = "newtons that press it in along its own y", .least = 10,
     .most = 2e4},
    {FIELD(Thing, door, VECTOR), .help = "how far it slides to open, m in its own axes",
     .least = -100, .most = 100},
    {FIELD(Thing, needs, LIST), .help = "ids of the plates that open this door or goal",
     .item = &id_item, .most = 64},
    {FIELD(Thing, needs_clear, BOOL), .help = "this door or goal opens when no enemy is left"},
    {FIELD(Thing, latch, BOOL), .help = "once pressed or open, it stays so"},
    {FIELD(Thing, enemy, KEYWORD), .help = "it chases the robot, and brings its own shape and mass",
     .keywords = enemy_names},
    {FIELD(Thing, sight, NUMBER), .help = "how far an enemy sees, m", .most = 200},
};

const Schema thing_schema = {
    .name = "thing",
    SCHEMA_OF(Thing, thing_properties),
    .defaults = &(const Thing){.friction = 0.8, .field = 3, .sight = 14},
};

static Vec3 path_point(const Path *path, int stop)
{
    int last = path->through.count;
    int index = path->loop ? stop % (last + 1) : stop <= last ? stop : 2 * last - stop;
    return index ? path->through.items[index - 1] : v3(0, 0, 0);
}

static int path_legs(const Path *path)
{
    return path->loop ? path->through.count + 1 : 2 * path->through.count;
}

static double path_period(const Path *path)
{
    return path_legs(path) * (path->wait + path->seconds);
}

static Vec3 path_offset(const Path *path, double seconds)
{
    double rounds = seconds / path_period(path) + path->phase;
    double legs_done = fraction(rounds) * path_legs(path);
    int leg = lesser_int((int)legs_done, path_legs(path) - 1);
    double moving = (legs_done - leg) * (path->wait + path->seconds) - path->wait;
    double share =
        path->steady ? clamp(moving / path->seconds, 0, 1) : smoothstep(0, path->seconds, moving);
    return v3_lerp(path_point(path, leg), path_point(path, leg + 1), share);
}

Pose thing_pose_at(const Thing *thing, double tick)
{
    Pose pose = thing->pose;
    if (thing->path.through.count)
        pose.at = v3_add(pose.at, path_offset(&thing->path, tick * TICK_SECONDS));
    double rate = v3_length(thing->spin);
    if (rate > 1e-9)
        pose.turn = quat_then(pose.turn, quat_about(v3_scale(thing->spin, 1 / rate),
                                                    radians(rate) * tick * TICK_SECONDS));
    return pose;
}
