#include "games/cube/view/body.h"

#include "scene/scene.h"

static const struct {
    SpringTuning squash;
    double turn_lag;   /* half life, s */
    double lean;       /* radians at top speed */
    double tumble;     /* seconds for a quarter turn */
    double trail_step; /* seconds between points */
    double trail_from; /* m/s */
} feel = {.squash = {.stiffness = 380, .damping = 17, .longest_step = 1.0 / 240},
          .turn_lag = 0.04,
          .lean = 0.09,
          .tumble = 0.22,
          .trail_step = 1.0 / 60,
          .trail_from = 8};

static const Vec3 up = {0, 1, 0};
static const Burst dust = {.seconds = 0.55,
                           .radius = 0.22,
                           .growth = 0.3,
                           .drag = 4,
                           .gravity = -1.2,
                           .shape = SPRITE_PUFF,
                           .color = {0.8F, 0.74F, 0.7F, 0.36F}};
static const Burst sparks = {.seconds = 0.5,
                             .radius = 0.035,
                             .gravity = 14,
                             .drag = 1.5,
                             .streaks = true,
                             .color = COLOR_INIT(0xffd080),
                             .shine = 0.6F};

static void emit(CubeBody *body, Burst burst, int count, Vec3 at, Vec3 velocity, double speed)
{
    burst.count = count;
    burst.at = at;
    burst.velocity = velocity;
    burst.speed = speed;
    if (body->particles)
        particles_burst(body->particles, &burst);
}

static void raise_dust(CubeBody *body, Vec3 normal, int count, double speed)
{
    Burst ring = dust;
    ring.across = normal;
    ring.scatter = 0.6;
    emit(body, ring, count, v3_add_scaled(body->at, normal, -0.25), v3_scale(normal, 1.4), speed);
}

static void burst_in(CubeBody *body, Color color, Vec3 at, int count, double speed)
{
    Burst burst = sparks;
    burst.color = color;
    burst.seconds = 1;
    burst.radius = 0.06;
    burst.gravity = 6;
    emit(body, burst, count, at, v3(0, speed / 4, 0), speed);
    Burst wave = {.seconds = 0.45,
                  .radius = 0.6,
                  .growth = 1.6,
                  .shape = SPRITE_RING,
                  .color = color,
                  .shine = 0.6F};
    emit(body, wave, 1, at, v3(0, 0, 0), 0);
    body->flare = 1;
}

void cube_body_reset(CubeBody *body, const Player *player)
{
    *body = (CubeBody){.at = player->body.at,
                       .turn = QUAT_IDENTITY,
                       .scale = !player->dead_ticks,
                       .particles = body->particles};
    if (body->particles)
        particles_clear(body->particles);
}

static void start_tumble(CubeBody *body, Vec3 toward, int quarters)
{
    body->tumble = v3_scale(v3_unit(v3_cross(up, toward)), PI / 2 / feel.tumble);
    body->tumble_left = quarters * feel.tumble;
}

void cube_body_answer(CubeBody *body, const Event *event)
{
    Vec3 touch = v3_add_scaled(body->at, event->direction, -0.5);
    switch (event->kind) {
    case EVENT_JUMPED:
        body->stretch.rate = 7;
        raise_dust(body, up, 6, 3);
        break;
    case EVENT_WALL_JUMPED:
        body->stretch.rate = 4;
        body->flare = 0.6;
        start_tumble(body, event->direction, 1);
        emit(body, sparks, 16, touch, v3_scale(event->direction, 3), 7);
        raise_dust(body, event->direction, 5, 3);
        break;
    case EVENT_LANDED:
        body->stretch.rate = -clamp(0.65 * event->amount, 2, 11);
        body->tumble_left = 0;
        raise_dust(body, event->direction, (int)clamp(event->amount, 3, 16),
                   clamp(0.45 * event->amount, 2, 8));
        break;
    case EVENT_HIT_WALL:
        body->stretch.rate = lesser(0.3 * event->amount, 4);
        emit(body, sparks, (int)lesser(event->amount, 14), touch, event->direction, 6);
        break;
    case EVENT_BOUNCED:
        body->stretch.rate = 11;
        start_tumble(body, quat_apply(body->turn, v3(0, 0, 1)), 4);
        burst_in(body, COLOR_BOUNCE, touch, 18, 8);
        break;
    case EVENT_TELEPORTED:
    case EVENT_RESPAWNED:
        body->trail_count = 0;
        body->scale = 0.2;
        burst_in(body, event->kind == EVENT_TELEPORTED ? COLOR_TELEPORT : CUBE_BLUE, event->at, 20,
                 6);
        break;
    case EVENT_DIED:
        burst_in(body, CUBE_BLUE, event->at, 40, 13);
        emit(body,
             (Burst){.seconds = 0.8,
                     .radius = 0.2,
                     .growth = -0.1,
                     .gravity = 14,
                     .scatter = 0.5,
                     .shape = SPRITE_SQUARE,
                     .color = rgb(0xb4bcc8)},
             14, event->at, v3(0, 5, 0), 7);
        break;
    case EVENT_SPLIT:
        burst_in(body, COLOR_CHECKPOINT, event->at, 30, 9);
        break;
    case EVENT_REACHED_GOAL:
        burst_in(body, COLOR_GOAL, event->at, 70, 14);
        burst_in(body, rgb(0xffffff), event->at, 30, 9);
        body->stretch.rate = 9;
        break;
    default:
        break;
    }
}

void cube_body_tick(CubeBody *body, const CubeState *state)
{
    const Character *cube = &state->player.body;
    if (state->player.dead_ticks)
        return;
    Vec3 along = v3_sub(cube->velocity, cube->ground_velocity);
    if (cube->ground != NO_THING && v3_length(along) > 9 && state->things.tick % 8 == 0)
        emit(body, dust, 1, v3_add_scaled(cube->at, up, -0.2), v3_add_scaled(up, along, 0.25), 1.5);
    if (cube->ground == NO_THING && cube->wall != NO_THING && v3_length(cube->velocity) > 2 &&
        state->things.tick % 3 == 0)
        emit(body, sparks, 1, v3_add_scaled(cube->at, cube->wall_normal, -0.45),
             v3_add_scaled(cube->wall_normal, cube->velocity, 0.4), 3);
}

/* Of the 24 ways in which a cube can lie on a slope, the one nearest to how it is. */
static Quat settled(Quat turn, Vec3 normal)
{
    for (int pass = 0; pass < 2; pass++) {
        Quat slope = quat_between(up, normal);
        Vec3 wanted = pass ? quat_apply(slope, v3(0, 0, 1)) : normal, nearest = up;
        Basis axes = quat_basis(turn);
        const Vec3 choices[] = {axes.x, axes.y, axes.z};
        for (int i = 0, best = 0; i < 3; i++) {
            best =
                fabs(v3_dot(choices[i], wanted)) > fabs(v3_dot(choices[best], wanted)) ? i : best;
            nearest = v3_scale(choices[best], v3_dot(choices[best], wanted) < 0 ? -1 : 1);
        }
        turn = quat_unit(quat_then(turn, quat_between(nearest, wanted)));
    }
    return turn;
}

static void turn_body(CubeBody *body, const Character *cube, double seconds)
{
    if (body->tumble_left > 0) {
        double angle = v3_length(body->tumble) * lesser(seconds, body->tumble_left);
        body->turn = quat_unit(quat_then(body->turn, quat_about(v3_unit(body->tumble), angle)));
        body->tumble_left -= seconds;
        return;
    }
    bool grounded = cube->ground != NO_THING;
    Vec3 haste = v3_limit(
        v3_scale(v3_flat(v3_sub(cube->velocity, cube->ground_velocity)), 1 / cube_tuning.top_speed),
        1);
    double lean = grounded ? feel.lean : feel.lean * clamp(-0.35 * cube->velocity.y, -3, 3);
    Vec3 normal = v3_unit(v3_add_scaled(grounded ? cube->ground_normal : up, haste, lean));
    body->turn =
        quat_blend(body->turn, settled(body->turn, normal), ease_share(feel.turn_lag, seconds));
}

static void lay_trail(CubeBody *body, double speed, double seconds)
{
    body->trail_due -= seconds;
    if (body->trail_due < 1e-9 || body->trail_count == 0) {
        body->trail_due = greater(body->trail_due + feel.trail_step, 0);
        body->trail_count = lesser_int(body->trail_count + 1, TRAIL_POINTS);
        for (int i = body->trail_count - 1; i > 0; i--)
            body->trail[i] = body->trail[i - 1];
    }
    /* Past the top speed it burns gold, to show that the excess is worth keeping. */
    Color color = color_mix(CUBE_BLUE, rgb(0xffd890),
                            (float)smoothstep(0.5, 4, speed - cube_tuning.top_speed));
    body->trail[0] = (RibbonPoint){
        body->at, 0.6, color_fade(color, (float)smoothstep(feel.trail_from, 15, speed))};
}

void cube_body_update(CubeBody *body, const Player *player, Vec3 at, double seconds)
{
    body->at = at;
    spring_advance(&body->stretch, feel.squash, seconds);
    body->scale = player->dead_ticks ? 0 : lerp(body->scale, 1, ease_share(0.04, seconds));
    body->flare *= 1 - ease_share(0.15, seconds);
    turn_body(body, &player->body, seconds);
    lay_trail(body, v3_length(v3_flat(player->body.velocity)), seconds);
    if (body->particles)
        particles_update(body->particles, seconds);
}

static void draw_trail(const CubeBody *body, Renderer *renderer)
{
    RibbonPoint points[TRAIL_POINTS];
    int count = 0;
    for (int i = 0; i < body->trail_count; i++) {
        double left = 1 - (double)i / (TRAIL_POINTS - 1);
        RibbonPoint point = body->trail[i];
        point.width *= 0.2 + 0.8 * left;
        point.color.a *=
            (float)(0.7 * left * smoothstep(2.5, 5, v3_distance(point.at, renderer_eye(renderer))));
        points[i] = point;
        count = point.color.a > 0.01F ? i + 2 : count;
    }
    renderer_ribbon(renderer, points, lesser_int(count, body->trail_count), 0.7F);
}

void cube_body_draw(const CubeBody *body, Renderer *renderer, Charge charge)
{
    Color light = charge == CHARGE_NONE ? CUBE_BLUE : charge_color(charge);
    renderer_light(renderer,
                   (PointLight){v3_add_scaled(body->at, up, 0.1), light, 5.5 + 2 * body->flare,
                                0.95 * body->scale + 0.9 * body->flare});
    draw_trail(body, renderer);
    particles_draw(body->particles, renderer);
    if (body->scale == 0 || v3_distance(body->at, renderer_eye(renderer)) < 1)
        return;
    /* It stretches along whichever of its axes is upright, and keeps its feet where they were. */
    Basis axes = quat_basis(body->turn);
    Vec3 upright = {axes.x.y * axes.x.y, axes.y.y * axes.y.y, axes.z.y * axes.z.y};
    double girth = 1 - body->stretch.value / 2;
    Vec3 size = v3_scale(v3_add_scaled(v3(girth, girth, girth), upright, 1.5 * body->stretch.value),
                         body->scale);
    Vec3 at = v3_add_scaled(body->at, up, body->stretch.value / 2);
    renderer_prop(renderer, &(Prop){.at = at,
                                    .turn = body->turn,
                                    .size = size,
                                    .surface = SURFACE_CUBE,
                                    .glow = (float)(0.22 + 0.5 * body->flare),
                                    .flags = PROP_SILHOUETTE | PROP_NO_BEVEL});
    renderer_sprite(renderer, &(Sprite){SPRITE_PUFF, at, 1.25 * body->scale,
                                        color_fade(light, 0.45F), .shine = 0.9F});
    if (charge != CHARGE_NONE)
        scene_mark_charge(renderer, (Pose){at, body->turn}, size, charge);
}
