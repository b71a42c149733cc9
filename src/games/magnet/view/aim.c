#include "games/magnet/view/aim.h"

static const struct {
    double mouse_cone, pad_cone; /* degrees by which a shot may miss */
    double displaced;            /* degrees */
    double pad_drag;             /* share of its turn that a pad keeps over loose metal */
} assist = {.mouse_cone = 1.2, .pad_cone = 4, .displaced = 0.6, .pad_drag = 0.55};

static double angle_from(const Camera *camera, Vec3 point)
{
    Vec3 gaze = camera_axes(camera).z, way = v3_sub(point, camera->eye);
    return atan2(v3_length(v3_cross(gaze, way)), v3_dot(gaze, way));
}

static bool is_loose_metal(const Room *room, int thing)
{
    const unsigned both = IS_LOOSE | IS_METAL;
    return thing != NO_THING && (room->level->world.masks[thing] & both) == both;
}

static double depth_of(const Camera *camera, Vec3 point)
{
    return v3_dot(v3_sub(point, camera->eye), camera_axes(camera).z);
}

static Aim aim_at(const Room *room, Vec3 at)
{
    return (Aim){.at = at, .landing = magnet_landing(room->level, room->state, at)};
}

/* The point of a thing that the line of sight passes closest to, a little way inside it. */
static Vec3 closest_point(const Room *room, const Camera *camera, int thing)
{
    const Thing *whole = room_thing(room, thing);
    Pose pose = dynamics_pose(&room->level->dynamics, &room->state->dynamics, thing);
    Solid solid = thing_solid(whole, thing_shape(whole, 0), pose);
    Vec3 gaze = camera_axes(camera).z, point = solid.at;
    for (int round = 0; round < 3; round++)
        point = solid_nearest(&solid, v3_add_scaled(camera->eye, gaze, depth_of(camera, point)));
    return v3_add(point, v3_limit(v3_scale(v3_sub(solid.at, point), 0.5), 0.05));
}

/* Where the nearest point is hidden from the robot, the centre may not be. */
static bool can_hit(const Room *room, int thing, Vec3 point, Aim *aim)
{
    const Vec3 tries[] = {point, room_body(room, thing)->pose.at};
    for (int i = 0; i < COUNT_OF(tries); i++) {
        Aim tried = aim_at(room, tries[i]);
        if (tried.landing.thing == thing) {
            *aim = tried;
            return true;
        }
    }
    return false;
}

static void forgive(const Room *room, const Camera *camera, double cone, Aim *aim)
{
    const World *world = &room->level->world;
    for (int i = 0; i < world->loose.count; i++) {
        int thing = world->loose.items[i];
        const Body *body = room_body(room, thing);
        double size = v3_length(thing_extent(room_thing(room, thing)));
        double spread = atan2(size, v3_distance(body->pose.at, camera->eye));
        if (!is_loose_metal(room, thing) || body->gone ||
            angle_from(camera, body->pose.at) > cone + spread)
            continue;
        Vec3 point = closest_point(room, camera, thing);
        double miss = angle_from(camera, point);
        bool ahead = depth_of(camera, point) > depth_of(camera, room->state->player.body.at);
        if (ahead && miss < cone && can_hit(room, thing, point, aim))
            cone = miss;
    }
}

Aim aim_find(const Room *room, const Camera *camera, Device device)
{
    /* Nothing between the camera and the robot can be meant. */
    Vec3 gaze = camera_axes(camera).z;
    double depth = greater(depth_of(camera, room->state->player.body.at), 0);
    Vec3 from = v3_add_scaled(camera->eye, gaze, depth);
    RayHit seen = room_ray(room, from, gaze, magnet_tuning.shot_range);
    Aim aim = aim_at(room, v3_add_scaled(from, gaze, seen.distance + 0.01));
    if (is_loose_metal(room, seen.thing))
        can_hit(room, seen.thing, aim.at, &aim);
    else
        forgive(room, camera, radians(device == DEVICE_PAD ? assist.pad_cone : assist.mouse_cone),
                &aim);
    aim.displaced = aim.landing.thing != NO_THING &&
                    angle_from(camera, aim.landing.at) > radians(assist.displaced);
    return aim;
}

Vec2 aim_steady(const Room *room, const Aim *aim, Vec2 look, Device device)
{
    bool drags = device == DEVICE_PAD && is_loose_metal(room, aim->landing.thing);
    return v2_scale(look, drags ? assist.pad_drag : 1);
}
