#include "render/particles.h"

#include "base/memory.h"
#include "base/random.h"

typedef struct Particle {
    Burst kind; /* with its own place, velocity and length of life */
    double age;
} Particle;

struct Particles {
    Particle *items;
    int most, next;
    Random random;
};

Particles *particles_open(int most)
{
    Particles *particles = NEW(Particles, 1);
    *particles = (Particles){.items = NEW(Particle, most), .most = most};
    return particles;
}

void particles_close(Particles *particles)
{
    if (particles)
        free(particles->items);
    free(particles);
}

void particles_clear(Particles *particles)
{
    for (int i = 0; i < particles->most; i++)
        particles->items[i].age = particles->items[i].kind.seconds;
}

static Vec3 any_direction(Random *random, Vec3 across)
{
    double y = random_between(random, -1, 1);
    double angle = random_between(random, 0, TAU), out = sqrt(1 - y * y);
    return v3_unit(v3_across(v3(out * cos(angle), y, out * sin(angle)), across));
}

void particles_burst(Particles *particles, const Burst *burst)
{
    Random *random = &particles->random;
    for (int i = 0; i < burst->count; i++) {
        Burst kind = *burst;
        Vec3 way = any_direction(random, burst->across);
        kind.at = v3_add_scaled(kind.at, way, burst->scatter * random_unit(random));
        kind.velocity =
            v3_add_scaled(kind.velocity, way, burst->speed * random_between(random, 0.35, 1));
        kind.seconds *= random_between(random, 0.55, 1);
        kind.radius *= random_between(random, 0.6, 1);
        particles->items[particles->next] = (Particle){.kind = kind};
        particles->next = (particles->next + 1) % particles->most;
    }
}

void particles_update(Particles *particles, double seconds)
{
    for (Particle *particle = particles->items; particle < particles->items + particles->most;
         particle++) {
        Burst *kind = &particle->kind;
        if (particle->age >= kind->seconds)
            continue;
        particle->age += seconds;
        kind->velocity = v3_scale(kind->velocity, exp(-kind->drag * seconds));
        kind->velocity.y -= kind->gravity * seconds;
        kind->at = v3_add_scaled(kind->at, kind->velocity, seconds);
    }
}

void particles_draw(const Particles *particles, Renderer *renderer)
{
    for (const Particle *particle = particles->items; particle < particles->items + particles->most;
         particle++) {
        const Burst *kind = &particle->kind;
        if (particle->age >= kind->seconds)
            continue;
        double spent = particle->age / kind->seconds;
        double radius = kind->radius + kind->growth * spent * (2 - spent);
        Color color = color_fade(kind->color, (float)smoothstep(1, 0.2, spent));
        if (kind->streaks)
            renderer_line(renderer, kind->at, v3_add_scaled(kind->at, kind->velocity, -0.04),
                          2 * radius, color, kind->shine);
        else
            renderer_sprite(renderer, &(Sprite){.shape = kind->shape,
                                                .at = kind->at,
                                                .radius = radius,
                                                .color = color,
                                                .shine = kind->shine});
    }
}
