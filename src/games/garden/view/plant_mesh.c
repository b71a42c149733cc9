#include "games/garden/view/plant_mesh.h"

static double husk_profile(double along)
{
    return sqrt(greater(4 * along * (1 - along), 0)) * (1.15 - 0.45 * along);
}

/* It swells, then its two halves part to let the shoot through. */
void seed_mesh(Mesh *mesh, Vec3 at, double size, double growth)
{
    double swell = size * (1 + 0.25 * smoothstep(0, SEED_CRACKS, growth));
    double parted = 0.95 * smoothstep(SEED_CRACKS, 3, growth);
    for (int side = -1; side <= 1; side += 2) {
        Vec3 base = v3_add(at, v3(side * 0.12 * swell * parted, -0.3 * swell, 0));
        Lathe half = {.base = base,
                      .axis = v3_unit(v3(side * (0.07 + 1.2 * parted), 1, 0)),
                      .length = swell,
                      .radius = swell * (0.33 - 0.11 * parted),
                      .profile = husk_profile,
                      .rows = 8,
                      .sides = 12,
                      .base_color = color_fade(rgb(0xb8743c), (float)(0.8 - 0.6 * parted)),
                      .rim_color = color_fade(rgb(0xffdc98), (float)(0.9 - 0.6 * parted))};
        mesh_lathe(mesh, &half);
    }
}

void plant_mesh(Mesh *mesh, const Specimen *specimen)
{
    const Bed *bed = specimen->bed;
    bool lost_in_grass = specimen->species->stem.length * specimen->fineness < 6;
    plant_wood(mesh, specimen);
    for (const Shoot *shoot = bed->shoots; shoot < bed->shoots + bed->shoot_count; shoot++) {
        if (!shoot_is_shown(specimen, shoot) || shoot->root)
            continue;
        shoot_flowers(mesh, specimen, shoot);
        if (!lost_in_grass)
            shoot_leaves(mesh, specimen, shoot);
    }
}

/* A clump is the plant again, turned and smaller, coming up around it once it is half grown. */
static void add_clump(Mesh *mesh, const Specimen *specimen, Mark from, Mark to)
{
    const Plant *plant = specimen->plant;
    double risen = smoothstep(0.4, 1, plant->growth / specimen->species->seconds);
    for (int i = 0; i < lesser(plant->clump, specimen->fineness / 3 - 1) && risen > 0; i++) {
        double angle = 2.4 * i + 40 * plant->at.x;
        Vec3 at = v3_add_scaled(plant->at, v3(cos(angle), 0, sin(angle)), 0.2 + 0.06 * i);
        Mark copy = mesh_mark(mesh);
        mesh_copy(mesh, from, to);
        mesh_place(mesh, copy, mesh_mark(mesh), at, 0.8 * sin(3 * angle), risen * (0.86 - 0.1 * i));
    }
}

void bed_mesh(Mesh *mesh, const GardenLevel *level, const Bed *bed, int first, int end,
              double fineness, bool roots)
{
    for (const Plant *plant = bed->plants + first; plant < bed->plants + end; plant++) {
        Specimen specimen = {bed, plant, species_at(level, plant->species), fineness, roots};
        specimen.fineness *= 4 / (4 + fabs(plant->at.z)); /* it stands farther off */
        Mark from = mesh_mark(mesh);
        plant_mesh(mesh, &specimen);
        if (!level->field)
            continue;
        Mark to = mesh_mark(mesh);
        add_clump(mesh, &specimen, from, to);
        mesh_place(mesh, from, to, plant->at, 0, 1);
    }
}
