#include "games/magnet/view/robot.h"

#include "games/magnet/view/rig.h"
#include "scene/bearing.h"
#include "scene/scene.h"

static const Coat shell = {.tint = COLOR_INIT(0xffc02e)};
static const Coat ivory = {.tint = COLOR_INIT(0xfaf4e6)};
static const Coat rubber = {.tint = COLOR_INIT(0x2a303a)};
static const Coat glass = {.tint = COLOR_INIT(0x0c1218)};
static const Coat lamp = {.tint = COLOR_INIT(0xb8fff0), .glow = 1};

static const struct {
    double stride;             /* radians for each metre */
    double turn_lag, pose_lag; /* half lives, s */
    double lean, brace;        /* radians for each m/s; for each m/s still to be gained */
    SpringTuning squash;
    double aim_hold, patience; /* s after a shot; s before it looks round */
} gait = {.stride = 3.4,
          .turn_lag = 0.045,
          .pose_lag = 0.05,
          .lean = 0.03,
          .brace = 0.07,
          .squash = {.stiffness = 260, .damping = 15, .longest_step = TICK_SECONDS},
          .aim_hold = 0.9,
          .patience = 5};

static const Vec3 shoulder = {-0.29, 0.08, 0};
static const double arm_length = 0.42; /* m, to the magnet's poles */

Robot robot_start(const Room *room)
{
    return (Robot){.yaw = radians(room->level->world.facing), .since_shot = gait.aim_hold};
}

void robot_follow(Robot *robot, const Event *event)
{
    switch (event->kind) {
    case EVENT_FIRED:
        robot->target = v3_add_scaled(event->at, event->direction, 20);
        robot->yaw = bearing_of(event->direction);
        robot->charge = (Charge)event->amount;
        robot->recoil = robot->aiming = 1;
        robot->since_shot = robot->idle = 0;
        break;
    case EVENT_JUMPED:
    case EVENT_BOUNCED:
        robot->squash.rate = -3;
        break;
    case EVENT_LANDED:
        robot->squash.rate = lesser(0.8 * event->amount, 7);
        break;
    case EVENT_HURT:
        robot->pain = 1;
        break;
    case EVENT_REACHED_GOAL:
        robot->won = true;
        break;
    default:
        break;
    }
}

static void face(Robot *robot, Vec3 at, Vec3 eye, const Vec3 *sighted, double seconds)
{
    bool shooting = robot->since_shot < gait.aim_hold;
    bool walking = v3_length(robot->walk) > 0.5;
    bool bored = robot->idle > gait.patience && fmod(robot->idle, gait.patience) < 1.6;
    double wanted = robot->won ? bearing_of(v3_sub(eye, at))
                    : shooting ? bearing_of(v3_sub(robot->target, at))
                    : walking  ? bearing_of(robot->walk)
                    : sighted  ? bearing_of(v3_sub(*sighted, at))
                               : robot->yaw;
    robot->yaw += wrap_angle(wanted - robot->yaw) * ease_share(gait.turn_lag, seconds);
    double glance = bored ? wrap_angle(bearing_of(v3_sub(eye, at)) - robot->yaw) : 0;
    robot->glance = lerp(robot->glance, glance, ease_share(0.1, seconds));
    if (sighted && !shooting)
        robot->target = *sighted;
    bool raised = !robot->won && (shooting || (sighted && !walking));
    robot->aiming = lerp(robot->aiming, raised, ease_share(2 * gait.pose_lag, seconds));
}

bool robot_update(Robot *robot, const Room *room, Vec3 eye, const Vec3 *sighted, double seconds)
{
    const Character *body = &room->state->player.body;
    bool flying = !robot->won && body->ground == NO_THING;
    Vec3 walk = robot->won ? v3(0, 0, 0) : v3_flat(v3_sub(body->velocity, body->ground_velocity));
    double share = ease_share(gait.pose_lag, seconds), speed = v3_length(walk);
    robot->walk = v3_lerp(robot->walk, walk, share);
    Vec3 lean = v3_add_scaled(v3_scale(walk, gait.lean), v3_sub(walk, robot->walk), gait.brace);
    robot->lean = v3_lerp(robot->lean, v3_limit(lean, 0.4), share);
    robot->pace = lerp(robot->pace, flying ? 0 : smoothstep(0, 3, speed), share);
    robot->airborne = lerp(robot->airborne, flying, share);
    robot->cheer = lerp(robot->cheer, robot->won, share);
    robot->recoil = approach(robot->recoil, 0, 6 * seconds);
    robot->pain = approach(robot->pain, 0, 1.8 * seconds);
    robot->idle = speed > 0.1 || flying ? 0 : robot->idle + seconds;
    robot->since_shot += seconds;
    robot->seconds += seconds;
    spring_advance(&robot->squash, gait.squash, seconds);
    face(robot, room_robot_at(room), eye, sighted, seconds);

    double steps = floor(robot->stride / PI);
    robot->stride += flying ? 0 : gait.stride * speed * seconds;
    return floor(robot->stride / PI) > steps && !room_robot_is_dead(room);
}

Vec3 robot_muzzle(const Robot *robot, Vec3 at)
{
    Vec3 from = v3_add(at, quat_apply(quat_about(v3(0, 1, 0), robot->yaw), shoulder));
    return v3_add_scaled(from, v3_unit(v3_sub(robot->target, at)), arm_length);
}

/* Feet go the way that it walks, so it can back off or sidestep while it aims. */
static void draw_leg(const Robot *robot, const Rig *ground, int side, double hip_height)
{
    double phase = robot->stride + (side > 0 ? PI : 0);
    Vec3 way = quat_apply(quat_inverse(ground->pose.turn), v3_unit(robot->walk));
    Vec3 hip = {side * 0.11, hip_height, 0};
    Vec3 foot = v3_add_scaled(v3(side * 0.13, 0.045, 0), way, -0.22 * robot->pace * cos(phase));
    foot.y += 0.13 * robot->pace * greater(sin(phase), 0) + robot->airborne * (0.07 + 0.04 * side);
    foot.z += 0.1 * side * robot->airborne;
    double span = v3_distance(hip, foot), bend = sqrt(greater(0.025 - span * span / 4, 0));
    Vec3 knee = v3_add(v3_lerp(hip, foot, 0.5), v3(0, 0, bend));
    rig_rod(ground, hip, knee, 0.075, rubber);
    rig_rod(ground, knee, foot, 0.065, rubber);
    rig_part(ground, FORM_SPHERE, knee, v3(0.1, 0.1, 0.1), ivory);
    rig_part(ground, FORM_BOX, v3_add(foot, v3(0, 0, 0.03)), v3(0.15, 0.09, 0.23), shell);
}

/* Only the trunk and the head show through what hides them. A limb may be so far behind the rest
 * of the robot that it would show through that too. */
static void draw_bulk(const Rig *rig, Vec3 at, Vec3 size, Coat coat)
{
    Rig seen = *rig;
    seen.flags |= PROP_SILHOUETTE;
    rig_part(&seen, FORM_BOX, at, size, coat);
}

/* The lamps on its pack are its health. */
static void draw_trunk(const Rig *trunk, double health)
{
    rig_part(trunk, FORM_SPHERE, v3(0, -0.14, 0), v3(0.3, 0.2, 0.26), rubber);
    draw_bulk(trunk, v3(0, 0.01, 0), v3(0.42, 0.28, 0.3), shell);
    rig_part(trunk, FORM_BOX, v3(0, 0.01, 0.14), v3(0.26, 0.17, 0.05), ivory);
    rig_part(trunk, FORM_SPHERE, v3(0, 0.02, 0.16), v3(0.07, 0.07, 0.04), lamp);
    rig_part(trunk, FORM_BOX, v3(0, 0.01, -0.19), v3(0.3, 0.24, 0.11), rubber);
    for (int i = 0; i < 3; i++)
        rig_part(trunk, FORM_BOX, v3(0, 0.06 * i - 0.05, -0.245), v3(0.2, 0.035, 0.015),
                 health > (i + 0.5) / 3 ? lamp : glass);
}

static void draw_eye(const Robot *robot, const Rig *head, int side, bool dead)
{
    Vec3 at = {side * 0.09, 0.16, 0.2};
    bool blinking = fmod(robot->seconds, 3.7) > 3.58;
    if (!dead && robot->pain < 0.3 && !robot->won) {
        double height =
            blinking ? 0.015 : lerp(0.11, 0.075, robot->aiming) + 0.03 * robot->airborne;
        rig_part(head, FORM_SPHERE, at, v3(0.075, height, 0.03), lamp);
        return;
    }
    /* Two strokes: a cross, a wince or a smile. */
    for (int stroke = -1; stroke <= 1; stroke += 2) {
        Vec3 aside = dead ? v3(0, 0, 0) : robot->won ? v3(0.024, 0, 0) : v3(0, -0.02 * side, 0);
        Rig line = rig_joint(head, v3_add_scaled(at, aside, stroke), v3(0, 0, -0.7 * stroke));
        rig_part(&line, FORM_BOX, v3(0, 0, 0), v3(dead ? 0.11 : 0.075, 0.024, 0.02), lamp);
    }
}

static void draw_head(const Robot *robot, const Rig *head, bool dead)
{
    rig_part(head, FORM_CYLINDER, v3(0, 0, 0), v3(0.12, 0.08, 0.12), rubber);
    draw_bulk(head, v3(0, 0.16, 0), v3(0.48, 0.29, 0.36), ivory);
    rig_part(head, FORM_BOX, v3(0, 0.2, -0.03), v3(0.17, 0.24, 0.33), shell);
    rig_part(head, FORM_BOX, v3(0, 0.155, 0.17), v3(0.39, 0.21, 0.05), glass);
    rig_rod(head, v3(-0.275, 0.16, 0), v3(0.275, 0.16, 0), 0.16, rubber);
    draw_eye(robot, head, -1, dead);
    draw_eye(robot, head, 1, dead);
    Vec3 tip = {0.27 + 0.02 * sin(robot->stride) * robot->pace, 0.47 - 0.3 * robot->squash.value,
                -0.1 * robot->pace};
    rig_rod(head, v3(0.255, 0.2, 0), tip, 0.018, rubber);
    rig_part(head, FORM_SPHERE, tip, v3(0.06, 0.06, 0.06), dead ? glass : lamp);
}

/* An arm hangs down its joint's -y. */
static void draw_arm(const Rig *arm)
{
    rig_part(arm, FORM_SPHERE, v3(0.0, 0, 0), v3(0.15, 0.15, 0.15), ivory);
    rig_rod(arm, v3(0, 0, 0), v3(0, -0.2, 0), 0.06, rubber);
    rig_part(arm, FORM_SPHERE, v3(0, -0.22, 0), v3(0.12, 0.12, 0.12), shell);
}

static void draw_magnet(const Robot *robot, const Rig *arm)
{
    rig_part(arm, FORM_BOX, v3(0, -0.27, 0), v3(0.22, 0.07, 0.08), rubber);
    for (int side = -1; side <= 1; side += 2) {
        Charge pole = side > 0 ? CHARGE_PLUS : CHARGE_MINUS;
        float glow = robot->charge == pole ? 0.4F + 0.6F * (float)robot->recoil : 0.25F;
        rig_part(arm, FORM_BOX, v3(side * 0.095, -0.35, 0), v3(0.07, 0.17, 0.085),
                 (Coat){.tint = charge_color(pole), .glow = glow});
        rig_part(arm, FORM_BOX, v3(side * 0.095, -0.45, 0), v3(0.07, 0.05, 0.085), ivory);
    }
}

static void draw_arms(const Robot *robot, const Rig *trunk, double aim)
{
    double swing = 0.9 * robot->pace * cos(robot->stride), spread = 0.15 + robot->airborne;
    double wave = robot->cheer * (2.3 + 0.3 * sin(11 * robot->seconds));
    double raised = lerp(swing - 0.35, -PI / 2 - aim - 0.5 * robot->recoil, robot->aiming);
    Rig right = rig_joint(trunk, shoulder, v3(raised, 0, -spread * (1 - robot->aiming) - wave));
    Rig left = rig_joint(trunk, v3(-shoulder.x, shoulder.y, 0), v3(-swing, 0, spread + wave));
    draw_arm(&left);
    draw_arm(&right);
    draw_magnet(robot, &right);
}

void robot_draw(const Robot *robot, const Room *room, Renderer *renderer)
{
    bool dead = room_robot_is_dead(room);
    Vec3 at = room_robot_at(room);
    double hop = 0.2 * robot->cheer * fabs(sin(5.5 * robot->seconds));
    Rig ground = {renderer,
                  {v3_add(at, v3(0, hop - magnet_tuning.robot.half.y, 0)),
                   quat_about(v3(0, 1, 0), robot->yaw)},
                  (float)smoothstep(0.6, 1, robot->pain),
                  0};
    if (dead)
        ground = rig_joint(&ground, v3(0, 0.24, 0.4), v3(-1.45, 0, 0.2));

    double bob = 0.03 * robot->pace * fabs(sin(robot->stride)) + 0.006 * sin(2.4 * robot->seconds);
    double height = 0.49 + bob - 0.5 * robot->squash.value;
    Vec3 lean = quat_apply(quat_inverse(ground.pose.turn), robot->lean);
    double twist = 0.18 * robot->pace * (1 - robot->aiming) * cos(robot->stride);
    Rig trunk = rig_joint(&ground, v3(0.2 * lean.x, height, 0.2 * lean.z),
                          v3(lean.z - 0.15 * robot->recoil - 0.4 * robot->pain, twist, -lean.x));
    double aim = elevation_of(v3_sub(robot->target, at)) * robot->aiming;
    Rig head = rig_joint(&trunk, v3(0, 0.18 - 0.15 * robot->squash.value, 0),
                         v3(-0.5 * aim - 0.6 * lean.z, robot->glance - twist, 0));
    draw_leg(robot, &ground, -1, height - 0.17);
    draw_leg(robot, &ground, 1, height - 0.17);
    draw_trunk(&trunk, room->state->health / magnet_tuning.health);
    draw_arms(robot, &trunk, aim + lean.z);
    draw_head(robot, &head, dead);
}
