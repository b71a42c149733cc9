/* The small things that shine: seeds, the light, pockets and falling petals. */
#include "games/garden/view/garden_view.h"
#include "games/garden/view/plant_mesh.h"

enum { PETALS = 36 };

#define PETAL_SECONDS 11.0
#define RIPPLE_SECONDS 2.4
#define LAMP_COLOR rgb(0xffdf9e)

/* The next seed drifts down from the top of the plant. */
static void add_falling_seed(Mesh *mesh, const Garden *garden, double seconds)
{
    const Bed *bed = &garden->bed;
    Vec3 top = v3(0, 0, 0);
    for (int i = 0; i < bed->shoot_count; i++)
        top = shoot_tip(bed, &bed->shoots[i])->at.y > top.y ? shoot_tip(bed, &bed->shoots[i])->at
                                                            : top;
    double scale = garden_scale(garden), fallen = smoothstep(1, SEED_LANDS, garden->ripe);
    double size = 0.03 * scale * smoothstep(0, 1, garden->ripe);
    Vec3 at = v3_lerp(top, v3(0.3 * scale, 0.9 * size, 0), fallen);
    at.x += 0.1 * scale * sin(2.2 * garden->ripe) * sin(PI * fallen);
    seed_mesh(mesh, at, size, 0);
    Color halo = color_fade(LAMP_COLOR, (float)(0.6 + 0.15 * sin(2 * seconds)));
    mesh_glow(mesh, (Glow){at, 4.5 * size, halo});
}

void add_seeds(GardenView *view, const Garden *garden, const Evening *evening)
{
    const Plant *plant = &garden->bed.plants[0];
    seed_mesh(view->mesh, v3(0, 0, 0), SEED_SIZE, plant->growth);
    double waking = 0.3 + 0.08 * sin(1.5 * view->seconds) + 0.5 * garden->feed;
    Color halo =
        color_fade(LAMP_COLOR, (float)(waking * lerp(1, 0.3, smoothstep(2, 10, plant->growth))));
    mesh_glow(view->mesh, (Glow){v3(0, 0.01, 0), 0.17 * evening->span, halo});
    if (garden->ripe > 0.1)
        add_falling_seed(view->mesh, garden, view->seconds);
}

static void add_lamp(Mesh *mesh, const Evening *evening, double voice)
{
    double size = evening->span * (1 + 0.04 * sin(1.3 * evening->seconds) + 0.35 * voice);
    double halo = evening->quality == QUALITY_LOW ? 0.17 : 0.34;
    mesh_glow(mesh, (Glow){evening->light, halo * size, color_fade(LAMP_COLOR, 0.3F)});
    mesh_glow(mesh, (Glow){evening->light, 0.085 * size, color_fade(LAMP_COLOR, 0.9F)});
    for (int i = 0; i < 3; i++)
        mesh_glow(mesh, (Glow){evening->light, 0.032 * size, rgb(0xfff8e4)});
}

/* Motes circle a pocket, more of them for a higher note. */
static void add_pocket(GardenView *view, const Evening *evening, const Pocket *pocket)
{
    Color color = color_fade(note_color(pocket->note), (float)smoothstep(0, 1.5, pocket->age));
    Vec3 at = in_evening(view, pocket->at);
    double size = evening->span * (1 + 0.1 * sin(2 * view->seconds + pocket->phase));
    mesh_glow(view->mesh, (Glow){at, 0.06 * size, color_fade(color, 0.55F)});
    mesh_glow(view->mesh, (Glow){at, 0.02 * size, color});
    mesh_glow(view->mesh, (Glow){at, 0.011 * size, color_fade(rgb(0xffffff), color.a)});
    int motes = 1 + pocket->note / 2;
    for (int i = 0; i < motes; i++) {
        double angle =
            view->seconds * (pocket->echo ? -0.9 : 0.9) + pocket->phase + TAU * i / motes;
        Vec3 mote = v3_add_scaled(at, v3(cos(angle), sin(angle), 0), 0.023 * evening->span);
        mesh_glow(view->mesh, (Glow){mote, 0.0065 * size, color});
    }
}

/* A pocket that is reached opens into a ring, whose motes then stream down to the seed. */
static void add_ripple(GardenView *view, const Evening *evening, const Ripple *ripple)
{
    enum { MOTES = 22 };
    double share = (view->seconds - ripple->seconds) / RIPPLE_SECONDS;
    if (share >= 1)
        return;
    Vec3 at = in_evening(view, ripple->at), seed = in_evening(view, v3(0, 0, 0));
    double opened = 1 - pow(1 - share, 5);
    if (view->equipment.preferences->flashes)
        mesh_glow(view->mesh, (Glow){at, 0.2 * evening->span * (0.3 + opened),
                                     color_fade(ripple->color, (float)(0.7 * (1 - opened)))});
    for (int i = 0; i < MOTES; i++) {
        double angle = TAU * i / MOTES + share,
               drawn = smoothstep(0.25 + 0.3 * (i * 7 % MOTES) / MOTES, 1, share);
        Vec3 mote =
            v3_add_scaled(at, v3(cos(angle), sin(angle), 0), 0.085 * evening->span * opened);
        mesh_glow(view->mesh, (Glow){v3_lerp(mote, seed, drawn), 0.011 * evening->span,
                                     color_fade(ripple->color, (float)smoothstep(1, 0.85, share))});
    }
}

static double petal_outline(double along)
{
    return sqrt(4 * along * (1 - along));
}

/* Each petal falls again and again, from a tip that it picks anew every time. */
static void add_petal(GardenView *view, const Garden *garden, int number)
{
    const Bed *bed = &garden->bed;
    const Flower *flower = &species_at(view->level, bed->plants[0].species)->flower;
    double falls = garden->ripe / PETAL_SECONDS - 0.618 * number / 8, share = fraction(falls);
    Random random = random_stream((uint64_t)number, (uint64_t)greater(falls, 0));
    const Shoot *shoot = &bed->shoots[random_below(&random, bed->shoot_count)];
    if (falls < 0 || shoot->root ||
        species_tier(species_at(view->level, bed->plants[0].species), shoot->tier)->flowers == 0)
        return;
    const Joint *tip = shoot_tip(bed, shoot);
    double spin = TAU * (random_unit(&random) + 3 * share), scale = garden_scale(garden);
    Vec3 at = in_evening(view, tip->at);
    at = v3(at.x + scale * (0.5 * share + 0.025 * sin(spin)), at.y * (1 - share),
            at.z * (1 - share));
    Blade petal = {.base = at,
                   .direction = v3_unit(v3(cos(spin), 0.6 * sin(spin), 0.4)),
                   .length = 0.016 * scale * smoothstep(0, 0.08, share) * smoothstep(1, 0.9, share),
                   .outline = petal_outline,
                   .rows = 2,
                   .base_color = color_fade(flower_color(flower, &tip->look, 0), 0.85F),
                   .thinness = 1};
    petal.tip_color = petal.base_color;
    petal.half_width = 0.32 * petal.length;
    petal.face = right_angle_to(petal.direction, v3(0, sin(1.7 * spin), 0.7));
    mesh_blade(view->mesh, &petal);
}

void add_lights(GardenView *view, const Garden *garden, const Evening *evening)
{
    add_lamp(view->mesh, evening, view->voice);
    for (int i = 0; i < POCKET_COUNT && view->page < 0; i++)
        add_pocket(view, evening, &garden->pockets.items[i]);
    for (int i = 0; i < lesser_int(view->ripple_count, MOST_RIPPLES); i++)
        add_ripple(view, evening, &view->ripples[i]);
    for (int i = 0; i < PETALS && evening->cutaway && garden->ripe > 0; i++)
        add_petal(view, garden, i);
}
