#include "games/magnet/view/director.h"
#include "scene/bearing.h"

static const FollowTuning aiming = {.near_leash = 4.2,
                                    .far_leash = 4.2,
                                    .fast = 10,
                                    .pitch = 8,
                                    .least_pitch = -80,
                                    .most_pitch = 80,
                                    .height = 1.05,
                                    .shoulder = 0.8};
static const FollowTuning watching = {.near_leash = 5.6,
                                      .far_leash = 6.6,
                                      .fast = 10,
                                      .pitch = 14,
                                      .least_pitch = -12,
                                      .most_pitch = 50,
                                      .height = 1.35,
                                      .tilt = 1};

/* Of the field of view that the player chose: rooms are small, and aiming wants a longer lens. */
static const double lens = 0.85;
/* Of the way from the middle of the picture to its foot. */
static const double lowest_robot = 0.5;

/* Weights are against the way out, which has 1. */
static const struct {
    double shot, coming_shot, motion, threat;
    double shot_memory;                                /* half life, s */
    int foresight;                                     /* ticks */
    double subject_lag, turn_lag, swerve_lag, dip_lag; /* half lives, s */
    double shake_fade;                                 /* a second */
} interest = {.shot = 14,
              .coming_shot = 30,
              .motion = 3,
              .threat = 2,
              .shot_memory = 0.7,
              .foresight = 100,
              .subject_lag = 0.15,
              .turn_lag = 0.25,
              .swerve_lag = 0.6,
              .dip_lag = 0.05,
              .shake_fade = 2.2};

typedef struct Attention {
    Vec3 robot, sum;
    double weight;
} Attention;

/* Far things count as if they were near, or the way out would outweigh all that happens. */
static void attend(Attention *attention, Vec3 at, double weight)
{
    attention->sum =
        v3_add_scaled(attention->sum, v3_limit(v3_sub(at, attention->robot), 12), weight);
    attention->weight += weight;
}

static Vec3 way_out(const Room *room)
{
    const World *world = &room->level->world;
    for (int i = 0; i < world->things.count; i++)
        if (world->masks[i] & IS_GOAL)
            return world->things.items[i].pose.at;
    return bounds_centre(world->bounds);
}

static void attend_to_bodies(Attention *attention, const Room *room)
{
    const MagnetLevel *level = room->level;
    for (int i = 0; i < level->world.loose.count; i++) {
        const Body *body = room_body(room, level->world.loose.items[i]);
        double distance = v3_distance(body->pose.at, attention->robot);
        attend(attention, body->pose.at,
               interest.motion * smoothstep(0.2, 3, v3_length(body->velocity)) *
                   smoothstep(1.5, 4, distance) * smoothstep(40, 15, distance));
    }
    for (int i = 0; i < level->enemies.count; i++)
        if (room->state->alert[i])
            attend(attention, room_body(room, level->enemies.items[i])->pose.at, interest.threat);
}

static void attend_to_next_shot(Attention *attention, const Room *room, const Script *script)
{
    int now = (int)room->state->dynamics.tick;
    for (int tick = now; script && tick < lesser_int(now + interest.foresight, script->ticks);
         tick++) {
        Command command = script_command(script, tick);
        if (command.slots[MAGNET_PLUS] || command.slots[MAGNET_MINUS] ||
            command.slots[MAGNET_CLEAR]) {
            attend(attention, magnet_command_aim(&command), interest.coming_shot);
            return;
        }
    }
}

static Vec3 subject_of(const Director *director, const Room *room, const Script *script)
{
    Attention attention = {.robot = room_robot_at(room)};
    const Character *robot = &room->state->player.body;
    Vec3 walk = v3_flat(v3_sub(robot->velocity, robot->ground_velocity));
    attend(&attention, director->way_out, 1);
    attend(&attention, v3_add_scaled(attention.robot, walk, 1), 0.1 * v3_length(walk));
    const Body *shot =
        director->shot_thing == NO_THING ? NULL : room_body(room, director->shot_thing);
    attend(&attention, shot && !shot->gone ? shot->pose.at : director->shot_at,
           interest.shot * (1 - ease_share(interest.shot_memory, director->shot_age)));
    attend_to_bodies(&attention, room);
    attend_to_next_shot(&attention, room, script);
    return v3_scale(attention.sum, 1 / attention.weight);
}

/* Radians to turn by, so that the robot hides nothing and the eye keeps off the walls. */
static double elbow_room(const Follow *follow, const Room *room)
{
    const double wanted = 3; /* m */
    Vec3 from = v3_lerp(follow->eye, follow->focus, 0.3), right = follow_heading(follow, v2(1, 0));
    double on_right = room_ray(room, from, right, wanted).distance;
    return 0.15 +
           0.7 * (on_right - room_ray(room, from, v3_scale(right, -1), wanted).distance) / wanted;
}

/* What is overhead or underfoot has no bearing worth turning to. */
static void turn_to_subject(Director *director, double seconds)
{
    Follow *follow = &director->follow;
    Vec3 way = director->subject;
    double across = v3_length(v3_flat(way));
    double pitch = radians(watching.pitch) - 0.9 * atan2(way.y, across + follow->distance);
    follow->yaw += wrap_angle(bearing_of(way) + director->swerve - follow->yaw) *
                   ease_share(interest.turn_lag, seconds * smoothstep(0.5, 5, across));
    follow->pitch = lerp(follow->pitch, pitch, ease_share(interest.turn_lag, seconds));
}

/* Radians below level at which the eye sees the robot. */
static double dip_of(const Follow *follow)
{
    return -elevation_of(v3_sub(follow->focus, follow->eye));
}

Director director_start(const Room *room, bool automatic)
{
    Director director = {.follow =
                             follow_start(&room->level->world, automatic ? &watching : &aiming,
                                          room_robot_at(room), room_tick(room)),
                         .automatic = automatic,
                         .way_out = way_out(room),
                         .shot_thing = NO_THING,
                         .shot_age = 60};
    director.subject = subject_of(&director, room, NULL);
    if (automatic && room->state->dynamics.tick > 0)
        turn_to_subject(&director, 10);
    director_update(&director, room, NULL, v2(0, 0), 0);
    director.robot_dip = dip_of(&director.follow);
    return director;
}

void director_follow(Director *director, const Event *event, const Room *room)
{
    double nearness = smoothstep(14, 2, v3_distance(event->at, room_robot_at(room)));
    if (event->kind == EVENT_SHOT_CHARGED || event->kind == EVENT_SHOT_STUCK) {
        director->shot_thing = event->subject;
        director->shot_at = event->at;
        director->shot_age = 0;
    } else if (event->kind == EVENT_REACHED_GOAL) {
        director->won = true;
    } else if (event->kind == EVENT_HURT || event->kind == EVENT_BROKE) {
        director->shake = greater(director->shake, 0.8 * nearness);
    } else if (event->kind == EVENT_IMPACT) {
        double momentum = room_thing(room, event->subject)->mass * event->amount;
        director->shake = greater(director->shake, nearness * smoothstep(300, 6000, momentum));
    }
}

/* The leash knows only fixed things. A door or a giant also brings the eye in, and so does any
 * loose thing that it would stand in; a crate in passing does not. */
static void clear_loose_things(Follow *follow, const Room *room)
{
    const double large = 2.5, close = 1.2, margin = 0.2; /* m */
    Vec3 back = v3_add_scaled(v3(0, sin(follow->pitch), 0), follow_heading(follow, v2(0, -1)),
                              cos(follow->pitch));
    Vec3 pivot = v3_add_scaled(follow->eye, back, -follow->distance);
    RayHit hit;
    if (!dynamics_ray(&room->level->dynamics, &room->state->dynamics,
                      (Ray){pivot, back, follow->distance, margin, NO_THING, true}, &hit) ||
        !room_body(room, hit.thing) || hit.distance == 0)
        return;
    if (hit.distance > follow->distance - close ||
        v3_length(thing_extent(room_thing(room, hit.thing))) > large) {
        follow->distance = hit.distance;
        follow->eye = v3_add_scaled(pivot, back, hit.distance);
    }
}

void director_update(Director *director, const Room *room, const Script *script, Vec2 look,
                     double seconds)
{
    const Character *robot = &room->state->player.body;
    director->seconds += seconds;
    director->triumph = approach(director->triumph, director->won, seconds);
    director->tick = room_tick(room);
    director->mourning = approach(director->mourning, room_robot_is_dead(room),
                                  (room_robot_is_dead(room) ? 1 : 4) * seconds);
    director->shot_age = lesser(director->shot_age + seconds, 60);
    director->shake = approach(director->shake, 0, interest.shake_fade * seconds);
    if (director->won) {
        director->follow.pitch =
            lerp(director->follow.pitch, radians(-10), ease_share(interest.turn_lag, seconds));
    } else if (director->automatic) {
        director->subject = v3_lerp(director->subject, subject_of(director, room, script),
                                    ease_share(interest.subject_lag, seconds));
        director->swerve = lerp(director->swerve, elbow_room(&director->follow, room),
                                ease_share(interest.swerve_lag, seconds));
        turn_to_subject(director, seconds);
    }
    follow_update(&director->follow, (Followed){room_robot_at(room), robot->velocity}, look,
                  room_tick(room), seconds);
    clear_loose_things(&director->follow, room);
    director->robot_dip =
        lerp(director->robot_dip, dip_of(&director->follow), ease_share(interest.dip_lag, seconds));
}

/* Looks down as far as it takes to keep the robot clear of the captions. */
static Camera keeping_robot(Camera camera, double robot_dip, double lowest)
{
    Basis axes = camera_axes(&camera);
    double below = robot_dip - asin(-axes.z.y);
    double excess = greater(below - lowest * radians(camera.field_of_view / 2), 0);
    camera.target = v3_add(camera.eye, basis_to_world(&axes, v3(0, -sin(excess), cos(excess))));
    return camera;
}

Camera director_camera(const Director *director, const Preferences *preferences)
{
    Follow follow = director->follow;
    if (director->mourning > 0) {
        /* A copy rises over the wreck, so that a rewind finds the aim where it was left. */
        double share = smoothstep(0, 1, director->mourning);
        follow.pitch = lerp(follow.pitch, radians(65), share);
        follow_update(&follow, (Followed){.at = follow.last_at}, v2(0, 0), director->tick, share);
    }
    Camera camera = follow_camera(&follow, lens * preferences->field_of_view);
    if (!director->automatic && !director->won)
        return camera;
    /* A winner is brought to the middle. */
    double lowest =
        lerp(director->automatic ? lowest_robot : 1, 0, smoothstep(0, 1, director->triumph));
    return keeping_robot(camera, director->robot_dip, lowest);
}

Camera director_shaken(const Director *director, const Preferences *preferences)
{
    Camera camera = director_camera(director, preferences);
    double size = preferences->shake ? 0.1 * director->shake * director->shake : 0;
    double time = director->seconds;
    Vec3 jolt = v3_scale(v3(sin(61 * time), sin(47 * time), sin(53 * time)), size);
    camera.eye = v3_add(camera.eye, jolt);
    camera.target = v3_add(camera.target, jolt);
    return camera;
}
