#include "render/baker_parts.h"

/* Only broad boxes count: the light map is too coarse for the shadows of others. */
Lamp lamp_among_walls(Baker *baker, PointLight light)
{
    const double least_breadth = 2.5; /* m */
    Lamp lamp = {.light = light};
    Vec3 place = basis_to_local(&baker->sunward, light.at);
    int count =
        tree_query(&baker->tree, bounds_grown((Bounds){place, place}, light.reach), baker->found);
    for (int i = 0; i < count && lamp.wall_count < MOST_WALLS; i++) {
        Wall wall = {.box = &baker->blockers[baker->found[i]]};
        double gap = 0;
        for (int k = 0; k < 3; k++) {
            wall.lamp[k] = (float)v3_dot(v3_sub(light.at, wall.box->at), wall.box->axes[k]);
            gap = greater(gap, fabsf(wall.lamp[k]) - wall.box->half[k]);
        }
        if (wall.box->is_box && wall.box->casts && 2 * middling_half(wall.box) > least_breadth &&
            gap > lift && gap < 0.75 * light.reach)
            lamp.walls[lamp.wall_count++] = wall;
    }
    return lamp;
}

/* How much of the way from the lamp to a lumel is inside the wall, from 0 to 1. */
static float share_within(const Wall *wall, const Slope *local, int x, int y)
{
    float enters = 0, leaves = 1;
    for (int k = 0; k < 3; k++) {
        float per_metre = 1 / (slope_at(local[k], x, y) - wall->lamp[k] + 1e-6F);
        float middle = -wall->lamp[k] * per_metre,
              half = (float)wall->box->half[k] * fabsf(per_metre);
        enters = glm_max(enters, middle - half);
        leaves = -glm_max(-leaves, -middle - half);
    }
    return glm_max(leaves - enters, 0);
}

/* The walls that may come between a lamp and a grid, with the grid along their own axes. */
typedef struct Shutters {
    const Wall *walls[MOST_WALLS];
    Slope local[MOST_WALLS][3];
    int count;
} Shutters;

static void find_shutters(Shutters *shutters, const Lamp *lamp, const Grid *grid)
{
    shutters->count = 0;
    for (const Wall *wall = lamp->walls; wall < lamp->walls + lamp->wall_count; wall++) {
        Slope *local = shutters->local[shutters->count];
        bool apart = wall->box->prop == grid->prop;
        for (int k = 0; k < 3 && !apart; k++) {
            local[k] = slope_of(grid, wall->box->at, wall->box->axes[k]);
            float side = wall->lamp[k] > 0 ? 1 : -1, half = (float)wall->box->half[k];
            apart = side * wall->lamp[k] > half;
            for (int corner = 0; corner < 4 && apart; corner++)
                apart = side * slope_at(local[k], corner % 2 * (grid->width - 1),
                                        corner / 2 * (grid->height - 1)) >
                        half - 0.01F;
        }
        if (!apart)
            shutters->walls[shutters->count++] = wall;
    }
}

/* Light fades as it cuts deeper through a corner, which softens the shadow's edge. */
static float let_through(const Shutters *shutters, int x, int y, float distance)
{
    float through = 1;
    for (int i = 0; i < shutters->count && through > 0; i++) {
        const double *half = shutters->walls[i]->box->half;
        float opaque = (float)lesser(2 * lesser(lesser(half[0], half[1]), half[2]), 1.5) + 1e-3F;
        through -= share_within(shutters->walls[i], shutters->local[i], x, y) * distance / opaque;
    }
    return glm_max(through, 0);
}

void lamp_shine(Baker *baker, const Grid *grid, const Lamp *source)
{
    const PointLight *lamp = &source->light;
    bool flat = v3_dot(grid->normal, grid->normal) > 0;
    float above = (float)v3_dot(v3_sub(lamp->at, grid->corner), grid->normal);
    if (above < 0 || above > lamp->reach)
        return;
    const Slope offset[] = {slope_of(grid, lamp->at, v3(1, 0, 0)),
                            slope_of(grid, lamp->at, v3(0, 1, 0)),
                            slope_of(grid, lamp->at, v3(0, 0, 1))};
    float power = 2.2F * (float)lamp->power, falloff = (float)(1 / lamp->reach);
    Color color = lamp->color;
    Shutters shutters;
    find_shutters(&shutters, source, grid);
    Region lit = region_of(grid, offset, (double[]){lamp->reach, lamp->reach, lamp->reach});
    for (int y = lit.rows.first; y <= lit.rows.last; y++) {
        Span span = span_within(lit.bands, grid->width, y);
        for (int x = span.first; x <= span.last; x++) {
            float dx = slope_at(offset[0], x, y), dy = slope_at(offset[1], x, y),
                  dz = slope_at(offset[2], x, y);
            float distance = sqrtf(dx * dx + dy * dy + dz * dz) + 0.01F;
            float near = glm_max(1 - distance * falloff, 0);
            float light = power * near * near * (flat ? 0.25F + 0.75F * above / distance : 0.6F);
            light *= near > 0 ? let_through(&shutters, x, y, distance) : 0;
            float *sum = baker->samples[y * grid->width + x].lamps;
            sum[0] += light * color.r * color.r;
            sum[1] += light * color.g * color.g;
            sum[2] += light * color.b * color.b;
        }
    }
}
