#include "scene/follow.h"
#include "scene/bearing.h"

static const struct {
    double step;                  /* s: a frame is cut into steps no longer than this */
    double skin;                  /* m kept between the eye and any wall */
    double level_lag, height_lag; /* half lives, s */
    double most_height_lag;       /* m */
    double leash_lag, return_lag, turn_lag, pitch_lag;
    double dodge_lag, closing_lag;
    double dodge_cost; /* share of the leash that a radian of dodging must win */
    double highest,
        air_pitch;   /* m over the ground at which it looks down by so many more degrees */
    double patience; /* s after the player's hand before it steers again */
    double look_ahead, foresight; /* along the guide: m, and s at the present speed */
    double off_route;             /* m from the guide at which it no longer counts */
} feel = {.step = 1.0 / 240,
          .skin = 0.3,
          .level_lag = 0.035,
          .height_lag = 0.11,
          .most_height_lag = 2.2,
          .leash_lag = 0.5,
          .return_lag = 0.25,
          .turn_lag = 0.3,
          .pitch_lag = 0.3,
          .dodge_lag = 0.1,
          .closing_lag = 0.3,
          .dodge_cost = 0.45,
          .highest = 7,
          .air_pitch = 16,
          .patience = 1.5,
          .look_ahead = 7,
          .foresight = 0.45,
          .off_route = 25};

static Vec3 right_of(double yaw)
{
    return v3(-cos(yaw), 0, sin(yaw));
}

static Vec3 guide_at(const PointList *guide, double along)
{
    for (int i = 1; i < guide->count; i++) {
        double length = v3_distance(guide->items[i - 1], guide->items[i]);
        if (along < length || i == guide->count - 1)
            return v3_add_scaled(guide->items[i - 1],
                                 v3_unit(v3_sub(guide->items[i], guide->items[i - 1])), along);
        along -= length;
    }
    return guide->items[0];
}

/* Finds the player's place on the guide, and returns how far off it they are. `loyalty` favours the
 * stretch that they were on, where the route passes close to itself. */
static double find_on_guide(Follow *follow, Vec3 at, double loyalty)
{
    const PointList *guide = &follow->world->guide;
    double walked = 0, best = INFINITY, off = INFINITY, was = follow->progress;
    for (int i = 1; i < guide->count; i++) {
        Vec3 from = guide->items[i - 1], way = v3_unit(v3_sub(guide->items[i], from));
        double length = v3_distance(from, guide->items[i]),
               along = clamp(v3_dot(v3_sub(at, from), way), 0, length);
        double distance = v3_distance(at, v3_add_scaled(from, way, along));
        double cost = distance + loyalty * lesser(fabs(walked + along - was), 60);
        if (cost < best) {
            best = cost;
            off = distance;
            follow->progress = walked + along;
        }
        walked += length;
    }
    return off;
}

/* The way that the route goes next; `weight` is less where it goes mostly up or down. */
static double guide_yaw(const Follow *follow, double speed, double *weight, double *climb)
{
    const PointList *guide = &follow->world->guide;
    double reach = feel.look_ahead + feel.foresight * speed;
    Vec3 way = v3_sub(guide_at(guide, follow->progress + reach), guide_at(guide, follow->progress));
    *weight = smoothstep(0.15, 0.6, v3_length(v3_flat(way)) / reach);
    *climb = way.y / reach;
    return bearing_of(way);
}

static double room_along(const Follow *follow, double tick, Vec3 from, Vec3 way, double reach,
                         double skin)
{
    RayHit hit;
    return world_ray(follow->world, tick, from, way, reach, skin, &hit) ? hit.distance : reach;
}

/* High in the air it looks farther down, to keep the landing in the picture. */
static double wanted_pitch(const Follow *follow, Followed player, double climb, double tick)
{
    double height = room_along(follow, tick, player.at, v3(0, -1, 0), feel.highest, 0);
    double airborne = smoothstep(2, feel.highest, height) * smoothstep(0.6, 0.2, climb);
    return radians(follow->tuning->pitch - 20 * climb + feel.air_pitch * airborne +
                   16 * smoothstep(14, 30, -player.velocity.y));
}

static void steer(Follow *follow, Followed player, double tick, double seconds)
{
    const FollowTuning *tuning = follow->tuning;
    double speed = v3_length(v3_flat(player.velocity)), weight, climb = 0, wanted;
    if (find_on_guide(follow, player.at, 0.15) < feel.off_route) {
        wanted = guide_yaw(follow, speed, &weight, &climb);
    } else {
        /* As on a leash: it swings after a player who runs across the picture, not toward it. */
        wanted = bearing_of(player.velocity);
        weight = 0.25 * smoothstep(0, tuning->fast, speed) *
                 smoothstep(2.4, 1.2, fabs(wrap_angle(wanted - follow->yaw)));
    }
    /* A player who has turned it and stands still is looking at something. */
    follow->hands_off += seconds * smoothstep(0, 2, speed);
    double share = smoothstep(feel.patience, 2 * feel.patience, follow->hands_off);
    follow->yaw +=
        wrap_angle(wanted - follow->yaw) * ease_share(feel.turn_lag, seconds * weight * share);
    double pitch = wanted_pitch(follow, player, climb, tick);
    follow->pitch = lerp(follow->pitch, pitch, ease_share(feel.pitch_lag, seconds * share));
}

static Vec3 as_far_toward(const Follow *follow, Vec3 from, Vec3 wanted, double tick)
{
    Vec3 way = v3_unit(v3_sub(wanted, from));
    double room = room_along(follow, tick, from, way, v3_distance(wanted, from) + 0.02, feel.skin);
    return v3_add_scaled(from, way, greater(room - 0.02, 0));
}

/* The point that the camera looks from behind: over the player, as far as there is room. It goes up
 * before it goes aside, or a step beside the player would hold it down. */
static Vec3 pivot_of(const Follow *follow, Vec3 player, double tick)
{
    const FollowTuning *tuning = follow->tuning;
    Vec3 over =
        as_far_toward(follow, player, v3_add(follow->focus, v3(0, tuning->height, 0)), tick);
    if (tuning->shoulder == 0)
        return over;
    return as_far_toward(follow, over, v3_add_scaled(over, right_of(follow->yaw), tuning->shoulder),
                         tick);
}

static Vec3 backward(const Follow *follow, double dodge)
{
    return v3_scale(gaze_along(follow->yaw, clamp(follow->pitch + dodge, -1.4, 1.4)), -1);
}

/* Before coming in close, it tries ducking under a ceiling, and looking over a wall. */
static double best_dodge(const Follow *follow, Vec3 pivot, double tick)
{
    static const double degrees[] = {0, -12, -24, -36, -50, 18, 36, 52};
    double best = 0, best_worth = -1;
    for (int i = 0; i < COUNT_OF(degrees) && best_worth < 1; i++) {
        double dodge = radians(degrees[i]);
        double room = room_along(follow, tick, pivot, backward(follow, dodge), follow->leash,
                                 0.8 * feel.skin);
        double worth = room / follow->leash - feel.dodge_cost * fabs(dodge);
        best = worth > best_worth ? dodge : best;
        best_worth = greater(worth, best_worth);
    }
    return best;
}

static bool is_clear(const Follow *follow, Vec3 at, double tick)
{
    return room_along(follow, tick, at, v3(0, 1, 0), 0.01, 0.8 * feel.skin) > 0;
}

/* Where a wall meets the eye, it dodges at once if that is less of a jolt than coming in close. */
static double dodge_clear_of_wall(const Follow *follow, Vec3 pivot, double wanted, double tick)
{
    const int steps = 12;
    double room = room_along(follow, tick, pivot, backward(follow, follow->dodge), follow->distance,
                             0.8 * feel.skin);
    for (int i = 0; i <= steps; i++) {
        double dodge = lerp(follow->dodge, wanted, (double)i / steps);
        if (fabs(dodge - follow->dodge) * follow->distance >= follow->distance - room)
            break;
        if (is_clear(follow, v3_add_scaled(pivot, backward(follow, dodge), follow->distance), tick))
            return dodge;
    }
    return follow->dodge;
}

/* The eye is never in a wall. A camera that steers may be behind one for a moment: it comes in
 * gently while it is clear itself, so that a passing post does not jolt it. */
static void place_eye(Follow *follow, Vec3 player, double tick, double seconds)
{
    bool steers = follow->tuning->steers;
    Vec3 pivot = pivot_of(follow, player, tick);
    if (steers) {
        double wanted = best_dodge(follow, pivot, tick);
        follow->dodge = lerp(follow->dodge, wanted, ease_share(feel.dodge_lag, seconds));
        follow->dodge = dodge_clear_of_wall(follow, pivot, wanted, tick);
    }
    Vec3 back = backward(follow, follow->dodge);
    double room = room_along(follow, tick, pivot, back, follow->leash, 0.8 * feel.skin);
    double lag = room < follow->distance ? feel.closing_lag : feel.return_lag;
    follow->distance = lerp(follow->distance, room, ease_share(lag, seconds));
    if (!steers || !is_clear(follow, v3_add_scaled(pivot, back, follow->distance), tick))
        follow->distance = lesser(follow->distance, room);
    follow->eye = v3_add_scaled(pivot, back, follow->distance);
}

Follow follow_start(const World *world, const FollowTuning *tuning, Vec3 at, double tick)
{
    Follow follow = {.world = world,
                     .tuning = tuning,
                     .yaw = radians(world->facing),
                     .pitch = radians(tuning->pitch),
                     .leash = tuning->near_leash,
                     .distance = tuning->near_leash,
                     .hands_off = 2 * feel.patience,
                     .last_at = at,
                     .focus = at};
    if (find_on_guide(&follow, at, 0) < feel.off_route) {
        double weight, climb, yaw = guide_yaw(&follow, 0, &weight, &climb);
        follow.yaw = weight > 0 ? yaw : follow.yaw;
    }
    place_eye(&follow, at, tick, 10);
    return follow;
}

static void step(Follow *follow, Followed player, double tick, double seconds)
{
    const FollowTuning *tuning = follow->tuning;
    double height = lerp(follow->focus.y, player.at.y, ease_share(feel.height_lag, seconds));
    follow->focus = v3_lerp(follow->focus, player.at, ease_share(feel.level_lag, seconds));
    follow->focus.y =
        clamp(height, player.at.y - feel.most_height_lag, player.at.y + feel.most_height_lag);
    double haste = smoothstep(0, tuning->fast, v3_length(player.velocity));
    follow->leash = lerp(follow->leash, lerp(tuning->near_leash, tuning->far_leash, haste),
                         ease_share(feel.leash_lag, seconds));
    if (tuning->steers)
        steer(follow, player, tick, seconds);
}

void follow_update(Follow *follow, Followed player, Vec2 look, double tick, double seconds)
{
    const FollowTuning *tuning = follow->tuning;
    if (look.x != 0 || look.y != 0)
        follow->hands_off = 0;
    follow->yaw = wrap_angle(follow->yaw - look.x);
    follow->pitch =
        clamp(follow->pitch - look.y, radians(tuning->least_pitch), radians(tuning->most_pitch));

    int steps = (int)clamp(ceil(seconds / feel.step - 1e-6), 1, 64);
    for (int i = 1; i <= steps; i++) {
        Followed then = {v3_lerp(follow->last_at, player.at, (double)i / steps), player.velocity};
        double when = greater(tick - seconds * (steps - i) / steps * TICKS_PER_SECOND, 0);
        step(follow, then, when, seconds / steps);
        place_eye(follow, then.at, when, seconds / steps);
    }
    follow->last_at = player.at;
}

Camera follow_camera(const Follow *follow, double field_of_view)
{
    double pitch =
        follow->pitch + follow->dodge - radians(follow->tuning->tilt) * field_of_view / 70;
    /* However it has been pushed about, the player stays well inside the picture. */
    Vec3 toward = v3_sub(follow->last_at, follow->eye);
    double player = atan2(-toward.y, v3_dot(toward, way_along(follow->yaw))),
           slack = radians(field_of_view) * 0.3;
    pitch = follow->tuning->steers ? clamp(pitch, player - slack, player + slack) : pitch;
    Vec3 way = gaze_along(follow->yaw, clamp(pitch, -1.5, 1.5));
    return (Camera){follow->eye, v3_add_scaled(follow->eye, way, greater(follow->distance, 1)),
                    field_of_view};
}

Vec3 follow_heading(const Follow *follow, Vec2 stick)
{
    return v3_add_scaled(v3_scale(right_of(follow->yaw), stick.x), way_along(follow->yaw), stick.y);
}
