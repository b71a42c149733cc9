#include "render/baker_parts.h"

static const double crevice_reach = 2.2;  /* m from a corner at which the sky's light is whole */
static const float crevice_depth = 0.68F; /* the share of it that is lost in the corner */

static double extent_along(const Blocker *box, Vec3 direction)
{
    return fabs(v3_dot(box->axes[0], direction)) * box->half[0] +
           fabs(v3_dot(box->axes[1], direction)) * box->half[1] +
           fabs(v3_dot(box->axes[2], direction)) * box->half[2];
}

static Blocker blocker_of(const Prop *prop, int index, Vec3 sun)
{
    Basis axes = prop_axes(prop);
    double girth = prop->form == FORM_BOX ? 0.5 : prop->form == FORM_CONE ? 0.25 : 0.39;
    double length = prop->form == FORM_SPHERE ? girth : 0.5;
    /* A level's spheres are capsules of no length. */
    bool is_ball = (prop->form == FORM_SPHERE || prop->form == FORM_CAPSULE) &&
                   prop->size.x == prop->size.y && prop->size.x == prop->size.z;
    Blocker box = {.at = prop->at,
                   .axes = {axes.x, axes.y, axes.z},
                   .half = {prop->size.x * girth, prop->size.y * length, prop->size.z * girth},
                   .ball = is_ball ? prop->size.x / 2 : 0,
                   .prop = index,
                   .casts = !(prop->flags & PROP_NO_SHADOW),
                   .is_box = prop->form == FORM_BOX &&
                             !(prop->flags & (PROP_NO_ENDS | PROP_FRONT_ONLY | PROP_WEDGE))};
    for (int k = 0; k < 3; k++) {
        box.outline[k] = v3_unit(v3_cross(sun, box.axes[k]));
        box.width[k] = v3_length(box.outline[k]) > 0 ? extent_along(&box, box.outline[k]) : 1e6;
    }
    return box;
}

Baker *baker_open(const Atmosphere *atmosphere, const Prop *props, int prop_count,
                  const PointLight *lamps, int lamp_count)
{
    Baker *baker = NEW(Baker, 1);
    baker->atmosphere = *atmosphere;
    baker->sunward = camera_axes(&(Camera){.target = atmosphere->sun});
    baker->blockers = ARENA_NEW(&baker->arena, Blocker, prop_count);
    baker->found = ARENA_NEW(&baker->arena, int, prop_count);
    baker->samples = ARENA_NEW(&baker->arena, Sample, LONGEST_CHART * LONGEST_CHART);
    baker->lamps = ARENA_NEW(&baker->arena, Lamp, lamp_count);

    const Basis *sunward = &baker->sunward;
    Bounds *bounds = NEW(Bounds, prop_count);
    int count = 0;
    for (int i = 0; i < prop_count; i++) {
        if (props[i].flags & (PROP_DISTANT | PROP_SKIN))
            continue;
        Blocker box = baker->blockers[count] = blocker_of(&props[i], i, sunward->z);
        Vec3 half = {extent_along(&box, sunward->x), extent_along(&box, sunward->y),
                     extent_along(&box, sunward->z)};
        half = v3_greater(half, v3(box.ball, box.ball, box.ball));
        bounds[count++] = bounds_around(basis_to_local(sunward, box.at), half);
    }
    baker->tree = tree_build(bounds, count, &baker->arena);
    free(bounds);
    for (int i = 0; i < lamp_count; i++)
        baker->lamps[baker->lamp_count++] = lamp_among_walls(baker, lamps[i]);
    return baker;
}

const Atmosphere *baker_atmosphere(const Baker *baker)
{
    return &baker->atmosphere;
}

void baker_close(Baker *baker)
{
    arena_release(&baker->arena);
    free(baker);
}

/* Shades add up, so no light leaks between two boxes that meet. */
static void cast_shadow(Baker *baker, const Grid *grid, const Blocker *box)
{
    Slope sides[3], exits[3];
    double limits[3];
    for (int k = 0; k < 3; k++) {
        sides[k] = slope_of(grid, box->at, box->outline[k]);
        limits[k] = box->width[k] + grid->softness / 2;
    }
    Region shadow = region_of(grid, sides, limits);
    if (shadow.rows.last < shadow.rows.first)
        return;
    for (int k = 0; k < 3; k++) {
        /* Beyond a face that looks at the sun, the box is behind. */
        double facing = v3_dot(box->axes[k], baker->sunward.z);
        exits[k] = slope_of(grid, box->at, v3_scale(box->axes[k], facing > 0 ? 1 : -1));
        exits[k].start -= fabs(facing) > 1e-4 ? (float)box->half[k] : 1e6F;
    }
    float sharpness = (float)(1 / grid->softness);
    float thinnest = (float)lesser(lesser(box->width[0], box->width[1]), box->width[2]);
    for (int y = shadow.rows.first; y <= shadow.rows.last; y++) {
        Span span = span_within(shadow.bands, grid->width, y);
        for (int x = span.first; x <= span.last; x++) {
            float outside = -1e6F, past = -1;
            for (int k = 0; k < 3; k++) {
                outside = glm_max(outside, fabsf(slope_at(sides[k], x, y)) - (float)box->width[k]);
                past = glm_max(past, slope_at(exits[k], x, y));
            }
            float cover = -glm_max(outside * sharpness - 0.5F, -2 * thinnest * sharpness);
            baker->samples[y * grid->width + x].shade += past < 0 ? glm_max(cover, 0) : 0;
        }
    }
}

/* Returns whether the box holds all of the grid. */
static bool darken_crevice(Baker *baker, const Grid *grid, const Blocker *box)
{
    const double *half = box->half;
    double middling = middling_half(box);
    if (middling < 0.1)
        return false;
    double rise =
        v3_dot(v3_sub(box->at, grid->corner), grid->normal) + extent_along(box, grid->normal);
    if (rise < lift)
        return false;
    double reach = lesser(lesser(rise, 2 * middling) + 0.25, crevice_reach);
    float depth = crevice_depth * (float)lesser(1, 0.3 + lesser(rise, 2 * middling));
    Slope local[3];
    bool holds = box->is_box;
    for (int k = 0; k < 3; k++) {
        local[k] = slope_of(grid, box->at, box->axes[k]);
        double facing = v3_dot(grid->normal, box->axes[k]);
        for (int corner = 0; corner < 4 && holds; corner++) {
            double lifted =
                slope_at(local[k], corner % 2 * (grid->width - 1), corner / 2 * (grid->height - 1));
            /* A face shows under a box that hovers above it. */
            holds = fabs(lifted) < half[k] + 0.015 &&
                    fabs(lifted - lift * facing) < half[k] + lerp(0.015, 0.002, fabs(facing));
        }
    }
    Region about =
        region_of(grid, local, (double[]){half[0] + reach, half[1] + reach, half[2] + reach});
    for (int y = about.rows.first; y <= about.rows.last && !holds; y++) {
        Span span = span_within(about.bands, grid->width, y);
        for (int x = span.first; x <= span.last; x++) {
            float squared = 0;
            for (int k = 0; k < 3; k++) {
                float out = glm_max(fabsf(slope_at(local[k], x, y)) - (float)half[k], 0);
                squared += out * out;
            }
            float near = glm_max(1 - sqrtf(squared) / (float)reach, 0);
            Sample *sample = &baker->samples[y * grid->width + x];
            sample->sky = -glm_max(-sample->sky, depth * near * near - 1);
        }
    }
    return holds;
}

static uint8_t encode(float light)
{
    return (uint8_t)(light < 4 ? sqrtf(light) * 127.5F : 255);
}

static Color sky_light(const Atmosphere *atmosphere, Vec3 normal)
{
    Color sky = color_mix(atmosphere->bounce, atmosphere->ambient, (float)(0.55 + 0.45 * normal.y));
    return (Color){sky.r * sky.r, sky.g * sky.g, sky.b * sky.b, 1};
}

static Lumel lumel_of(Sample sample, Color sky)
{
    /* Lamps add less and less, so that a crowd of them does not bleach a wall. */
    float dimming =
        1 / (1 + 0.6F * glm_max(glm_max(sample.lamps[0], sample.lamps[1]), sample.lamps[2]));
    for (int k = 0; k < 3; k++)
        sample.lamps[k] *= dimming;
    return (Lumel){encode(sky.r * sample.sky + sample.lamps[0]),
                   encode(sky.g * sample.sky + sample.lamps[1]),
                   encode(sky.b * sample.sky + sample.lamps[2]),
                   (uint8_t)(glm_max(1 - sample.shade, 0) * 255)};
}

Lumel open_air(const Atmosphere *atmosphere, Vec3 normal)
{
    return lumel_of((Sample){.sky = 1}, sky_light(atmosphere, normal));
}

static Bounds grid_bounds(const Grid *grid, const Basis *axes)
{
    Vec3 across = basis_to_local(axes, v3_scale(grid->across, (grid->width - 1) / 2.0));
    Vec3 up = basis_to_local(axes, v3_scale(grid->up, (grid->height - 1) / 2.0));
    return bounds_around(v3_add(basis_to_local(axes, grid->corner), v3_add(across, up)),
                         v3_add(v3_abs(across), v3_abs(up)));
}

static void leave_in_gloom(const Baker *baker, const Grid *grid, Lumel *lumels, int stride)
{
    Lumel gloom = lumel_of((Sample){.shade = 1, .sky = 1 - crevice_depth},
                           sky_light(&baker->atmosphere, grid->normal));
    for (int y = 0; y < grid->height; y++)
        for (int x = 0; x < grid->width; x++)
            lumels[y * stride + x] = gloom;
}

static bool light_grid(Baker *baker, const Grid *grid, Lumel *lumels, int stride)
{
    for (int i = 0; i < grid->width * grid->height; i++)
        baker->samples[i] = (Sample){.sky = 1};
    Bounds bounds = grid_bounds(grid, &baker->sunward);
    bool flat = v3_dot(grid->normal, grid->normal) > 0;

    int count =
        flat ? tree_query(&baker->tree, bounds_grown(bounds, crevice_reach), baker->found) : 0;
    for (int i = 0; i < count; i++) {
        const Blocker *box = &baker->blockers[baker->found[i]];
        if (box->prop != grid->prop && darken_crevice(baker, grid, box)) {
            leave_in_gloom(baker, grid, lumels, stride);
            return false;
        }
    }
    Bounds column = bounds_grown(bounds, grid->softness / 2);
    column.most.z = 1e9;
    count = v3_dot(grid->normal, baker->sunward.z) >= 0
                ? tree_query(&baker->tree, column, baker->found)
                : 0;
    for (int i = 0; i < count; i++) {
        const Blocker *box = &baker->blockers[baker->found[i]];
        if (box->casts && box->prop != grid->prop)
            cast_shadow(baker, grid, box);
    }
    Bounds place = grid_bounds(grid, &(Basis){{1, 0, 0}, {0, 1, 0}, {0, 0, 1}});
    for (const Lamp *lamp = baker->lamps; lamp < baker->lamps + baker->lamp_count; lamp++) {
        Bounds lit = bounds_grown((Bounds){lamp->light.at, lamp->light.at}, lamp->light.reach);
        if (bounds_overlap(&lit, &place))
            lamp_shine(baker, grid, lamp);
    }
    Color sky = sky_light(&baker->atmosphere, grid->normal);
    for (int y = 0; y < grid->height; y++)
        for (int x = 0; x < grid->width; x++)
            lumels[y * stride + x] = lumel_of(baker->samples[y * grid->width + x], sky);
    return true;
}

bool baker_light(Baker *baker, const Chart *chart, int width, int height, Lumel *lumels, int stride)
{
    if (chart->distant) {
        lumels[0] = open_air(&baker->atmosphere, chart->normal);
        return true;
    }
    Grid grid = {.corner = v3_add_scaled(chart->corner, chart->normal, lift),
                 .across = v3_scale(chart->across, 1.0 / greater_int(width - 1, 1)),
                 .up = v3_scale(chart->up, 1.0 / greater_int(height - 1, 1)),
                 .normal = chart->normal,
                 .width = width,
                 .height = height,
                 .prop = chart->prop};
    grid.corner = v3_add_scaled(grid.corner, baker->sunward.z, 1.2 * chart->radius);
    /* A low sun stretches a shadow's edge along the ground, so less is needed to hide the lumels.
     */
    double step = greater(v3_length(grid.across), v3_length(grid.up));
    grid.softness = 0.05 + step * (0.6 + 0.9 * fabs(v3_dot(chart->normal, baker->sunward.z)));
    return light_grid(baker, &grid, lumels, stride);
}

Lumel baker_probe(Baker *baker, Vec3 at, double radius)
{
    Grid grid = {.corner = at, .width = 1, .height = 1, .prop = -1, .softness = 0.5 + radius};
    Lumel lumel = {0};
    light_grid(baker, &grid, &lumel, 1);
    return lumel;
}
