#include "games/magnet/view/effects.h"

#include "scene/scene.h"

static const struct {
    double tracer, shard; /* s */
    double gravity;       /* m/s² */
    double bounce;        /* share of its speed that a shard keeps */
} tuning = {.tracer = 0.4, .shard = 3, .gravity = 12, .bounce = 0.4};

static const Color spark_color = COLOR_INIT(0xffd070);

Effects magnet_effects_open(void)
{
    return (Effects){.particles = particles_open(600)};
}

void magnet_effects_close(Effects *effects)
{
    particles_close(effects->particles);
}

void magnet_effects_clear(Effects *effects)
{
    particles_clear(effects->particles);
    *effects = (Effects){.particles = effects->particles};
}

static void sparks(Effects *effects, Vec3 at, int count, double speed, Color color)
{
    particles_burst(effects->particles, &(Burst){.count = count,
                                                 .at = at,
                                                 .velocity = {0, 1, 0},
                                                 .speed = speed,
                                                 .seconds = 0.6,
                                                 .radius = 0.035,
                                                 .gravity = 9,
                                                 .drag = 1.5,
                                                 .streaks = true,
                                                 .color = color,
                                                 .shine = 0.2F});
}

static void dust(Effects *effects, Vec3 at, Vec3 normal, double size)
{
    particles_burst(effects->particles, &(Burst){.count = 7,
                                                 .at = at,
                                                 .scatter = 0.3 * size,
                                                 .speed = 4 * size,
                                                 .across = normal,
                                                 .seconds = 0.6,
                                                 .radius = 0.2 * size,
                                                 .growth = 0.5 * size,
                                                 .drag = 4,
                                                 .shape = SPRITE_PUFF,
                                                 .color = color_fade(rgb(0xe8eef4), 0.55F)});
}

static Vec3 scattered(Effects *effects, Vec3 half)
{
    double x = random_between(&effects->random, -half.x, half.x);
    double y = random_between(&effects->random, -half.y, half.y);
    return v3(x, y, random_between(&effects->random, -half.z, half.z));
}

static void shatter(Effects *effects, const Event *event, const Room *room)
{
    const Thing *thing = room_thing(room, event->subject);
    Vec3 half = v3_scale(thing_extent(thing), 0.5);
    double size = clamp(0.3 * v3_length(half), 0.2, 0.7);
    bool metal = thing->material == MATERIAL_METAL;
    for (int i = 0; i < 14; i++) {
        Shard *shard = &effects->shards[effects->next_shard++ % MOST_SHARDS];
        Vec3 offset = quat_apply(thing->pose.turn, scattered(effects, v3_scale(half, 0.8)));
        Coat coat = {metal ? SURFACE_METAL : SURFACE_CONCRETE, COLOR_WHITE, 0};
        *shard = (Shard){.at = v3_add(event->at, offset),
                         .life = tuning.shard - 0.05 * i,
                         .coat = thing->enemy && i % 3 == 0 ? (Coat){.tint = COLOR_INK} : coat};
        shard->velocity = v3_add_scaled(scattered(effects, v3(4, 3, 4)), event->direction, 0.2);
        shard->spin = scattered(effects, v3(9, 9, 9));
        shard->size =
            v3_scale(v3_add(v3(1, 0.45, 0.8), scattered(effects, v3(0.4, 0.2, 0.3))), size);
        shard->floor = event->at.y - room_ray(room, event->at, v3(0, -1, 0), 60).distance;
    }
    dust(effects, event->at, v3(0, 0, 0), 3 * size);
    if (thing->enemy == ENEMY_NONE)
        return;
    sparks(effects, event->at, 40, 12, spark_color);
    particles_burst(effects->particles, &(Burst){.count = 5,
                                                 .at = event->at,
                                                 .scatter = size,
                                                 .speed = 2,
                                                 .seconds = 0.45,
                                                 .radius = 2 * size,
                                                 .growth = 3 * size,
                                                 .color = COLOR_HIVE,
                                                 .shine = 0.4F});
}

static void trace(Effects *effects, const Event *event, Vec3 muzzle)
{
    Charge charge = (Charge)event->amount;
    effects->tracers[effects->next_tracer++ % MOST_TRACERS] =
        (Tracer){muzzle, event->at, event->direction, charge, 1};
    if (event->kind != EVENT_SHOT_MISSED)
        sparks(effects, v3_add_scaled(event->at, event->direction, 0.1), 14, 5,
               charge_color(charge));
}

static void collide(Effects *effects, const Event *event, const Room *room)
{
    const Thing *thing = room_thing(room, event->subject);
    if (event->amount > 2)
        dust(effects, event->at, event->direction,
             clamp(sqrt(thing->mass * event->amount) / 40, 0.3, 1.5));
    if (event->amount > 4 && thing->material == MATERIAL_METAL)
        sparks(effects, event->at, 8, lesser(event->amount, 9), spark_color);
}

void magnet_effects_follow(Effects *effects, const Event *event, const Room *room, Vec3 muzzle)
{
    switch (event->kind) {
    case EVENT_SHOT_CHARGED:
    case EVENT_SHOT_STUCK:
    case EVENT_SHOT_MISSED:
        trace(effects, event, muzzle);
        break;
    case EVENT_IMPACT:
        collide(effects, event, room);
        break;
    case EVENT_BROKE:
        shatter(effects, event, room);
        break;
    case EVENT_JUMPED:
    case EVENT_LANDED:
        dust(effects, v3_add(room->state->player.body.at, v3(0, -0.45, 0)), v3(0, 1, 0),
             clamp(0.07 * event->amount, 0.3, 0.8));
        break;
    case EVENT_SHOT_FADED:
        sparks(effects, event->at, 8, 2, COLOR_WHITE);
        break;
    case EVENT_DAMAGED:
    case EVENT_HURT:
    case EVENT_DIED:
        sparks(effects, event->at, 24, 7, spark_color);
        break;
    case EVENT_REACHED_GOAL:
    case EVENT_RESPAWNED:
        sparks(effects, room->state->player.body.at, 50, 7, COLOR_GOAL);
        break;
    default:
        break;
    }
}

static void tumble(Shard *shard, double seconds)
{
    shard->life -= seconds;
    shard->velocity.y -= tuning.gravity * seconds;
    shard->at = v3_add_scaled(shard->at, shard->velocity, seconds);
    shard->turn = v3_add_scaled(shard->turn, shard->spin, seconds);
    double rest = shard->floor + shard->size.y / 2;
    if (shard->at.y > rest || shard->velocity.y > 0)
        return;
    shard->at.y = rest;
    shard->velocity.y = -shard->velocity.y;
    shard->velocity = v3_scale(shard->velocity, tuning.bounce);
    shard->spin = v3_scale(shard->spin, tuning.bounce);
}

void magnet_effects_update(Effects *effects, double seconds)
{
    particles_update(effects->particles, seconds);
    for (Tracer *tracer = effects->tracers; tracer < effects->tracers + MOST_TRACERS; tracer++)
        tracer->life = approach(tracer->life, 0, seconds / tuning.tracer);
    for (Shard *shard = effects->shards; shard < effects->shards + MOST_SHARDS; shard++)
        if (shard->life > 0)
            tumble(shard, seconds);
}

/* A plus crackles; a minus is a smooth wave. */
static void draw_tracer(const Tracer *tracer, Renderer *renderer)
{
    enum { POINTS = 33 };
    Vec3 way = v3_limit(v3_sub(tracer->to, tracer->from), 60);
    Basis axes = camera_axes(&(Camera){.target = way});
    double age = 1 - tracer->life;
    Color color = color_fade(charge_color(tracer->charge), (float)tracer->life);
    RibbonPoint coil[POINTS];
    for (int i = 0; i < POINTS; i++) {
        double share = (double)i / (POINTS - 1),
               phase = i * (tracer->charge == CHARGE_PLUS ? 2.6 : 0.8);
        double swell = sin(PI * share) * (0.06 + 0.22 * age);
        Vec3 aside = basis_to_world(&axes, v3(swell * cos(phase), swell * sin(phase), 0));
        coil[i] =
            (RibbonPoint){v3_add(v3_add_scaled(tracer->from, way, share), aside), 0.07, color};
    }
    Vec3 end = v3_add(tracer->from, way);
    renderer_line(renderer, tracer->from, end, 0.2 * tracer->life, color, 0.1F);
    renderer_line(renderer, tracer->from, end, 0.06 * tracer->life,
                  color_fade(COLOR_WHITE, color.a), 0.3F);
    renderer_ribbon(renderer, coil, POINTS, 0.1F);
    renderer_sprite(renderer,
                    &(Sprite){.at = tracer->from, .radius = 0.4, .color = color, .shine = 0.4F});
    renderer_sprite(renderer,
                    &(Sprite){SPRITE_RING, v3_add_scaled(tracer->to, tracer->normal, 0.06),
                              0.2 + 1.1 * sqrt(age), color, 0.1F, .normal = tracer->normal});
}

void magnet_effects_draw(const Effects *effects, Renderer *renderer)
{
    Rig world = {renderer, {.turn = QUAT_IDENTITY}, 0, PROP_NO_BEVEL};
    for (const Shard *shard = effects->shards; shard < effects->shards + MOST_SHARDS; shard++) {
        if (shard->life <= 0.02)
            continue;
        Rig rig = rig_joint(&world, shard->at, shard->turn);
        rig_part(&rig, FORM_BOX, v3(0, 0, 0), v3_scale(shard->size, lesser(2 * shard->life, 1)),
                 shard->coat);
    }
    for (const Tracer *tracer = effects->tracers; tracer < effects->tracers + MOST_TRACERS;
         tracer++)
        if (tracer->life > 0)
            draw_tracer(tracer, renderer);
    particles_draw(effects->particles, renderer);
}
