#include "render/viewpoint.h"

static float dot(const float *a, const float *b)
{
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

/* From a point to a patch's bounds. Also gives the way from the patch's centre to the point. */
static inline float gap_squared(const Patch *patch, const float *point, float toward[3])
{
    float gap[3];
    for (int k = 0; k < 3; k++) {
        toward[k] = point[k] - patch->centre[k];
        float beyond = fabsf(toward[k]) - patch->half[k];
        gap[k] = (beyond + fabsf(beyond)) / 2; /* no less than 0, with no branch to guess */
    }
    return dot(gap, gap);
}

static bool is_in_frustum(const Patch *patch, const vec4 planes[6])
{
    for (const vec4 *plane = planes; plane < planes + 6; plane++) {
        const float spread[] = {fabsf((*plane)[0]), fabsf((*plane)[1]), fabsf((*plane)[2])};
        if (dot(*plane, patch->centre) + (*plane)[3] + dot(spread, patch->half) < 0)
            return false;
    }
    return true;
}

float viewpoint_distance(const Viewpoint *viewpoint, const Patch *patch)
{
    if (patch->buried && !viewpoint->is_enclosed)
        return -1;
    if (viewpoint->is_sun) {
        bool lit = patch->casts && dot(patch->normal, viewpoint->eye) >= 0;
        return lit && patch->girth > viewpoint->finest && is_in_frustum(patch, viewpoint->planes)
                   ? 0
                   : -1;
    }
    float toward[3], distance = sqrtf(gap_squared(patch, viewpoint->eye, toward));
    float finest = viewpoint->finest * (patch->is_distant ? 1.6F : 1);
    if (dot(patch->normal, toward) < 0 || patch->girth < finest * distance ||
        !is_in_frustum(patch, viewpoint->planes))
        return -1;
    return distance;
}

Patch patch_about(const Patch *patches, int count)
{
    const double rounding = 0.01;       /* m */
    Patch whole = {.is_distant = true}; /* with no normal, it is never turned away */
    Bounds bounds = {0};
    for (const Patch *patch = patches; patch < patches + count; patch++) {
        Bounds own = bounds_around(unpack_floats(patch->centre), unpack_floats(patch->half));
        bounds = patch == patches ? own : bounds_join(bounds, own);
        whole.girth = glm_max(whole.girth, patch->girth);
        whole.casts |= patch->casts;
        whole.is_distant &= patch->is_distant;
    }
    pack_floats(whole.centre, bounds_centre(bounds));
    pack_floats(whole.half, v3_scale(bounds_size(bounds_grown(bounds, rounding)), 0.5));
    return whole;
}

bool viewpoint_wants_facets(const Viewpoint *viewpoint, const Patch *patch)
{
    const float pixels_for_a_patch = 3000; /* made quicker, which repay drawing one more */
    if (patch->facets.worth == 0 || viewpoint->is_sun || viewpoint->is_enclosed ||
        viewpoint->quality != QUALITY_LOW)
        return false;
    float toward[3];
    gap_squared(patch, viewpoint->eye, toward);
    float squared = dot(toward, toward), pixel = viewpoint->pixel;
    return patch->facets.worth * dot(patch->normal, toward) >
           pixels_for_a_patch * pixel * pixel * squared * sqrtf(squared);
}

bool is_within_reach(const Patch *patch, const Reach *reach)
{
    for (int k = 0; k < 3; k++)
        if (fabsf(patch->centre[k] - reach->centre[k]) >= patch->half[k] + reach->half[k])
            return false;
    return true;
}

/* A light's reach is a ball, and it does not shine on a face from behind. */
static bool is_lit_by(const Patch *patch, const Reach *light)
{
    float toward[3], squared = gap_squared(patch, light->centre, toward);
    float before = dot(patch->normal, toward), radius = light->half[0];
    return !patch->shines && squared < radius * radius && before < radius &&
           before > -0.1F * radius;
}

/* Whether tint, light and air can be blended from its corners as one. The haze curves too much
 * over a vast patch, and so does the mist where it begins. */
static bool can_fold(const Viewpoint *viewpoint, const Patch *patch)
{
    const float tallest_in_mist = 9; /* m */
    return !patch->has_lit_spots && !patch->is_vast &&
           (2 * patch->half[1] < tallest_in_mist * (float)(patch->rows - 1) ||
            patch->centre[1] - patch->half[1] >= viewpoint->mist_top);
}

static PatchKind form_of(const Viewpoint *viewpoint, const Patch *patch, float distance)
{
    Quality quality = viewpoint->quality;
    PatchKind slight = patch->patterned_from <= viewpoint->pixel * distance ? PATCH_SLIGHT : 0;
    if (patch->is_distant)
        return PATCH_DISTANT | (quality == QUALITY_LOW ? slight : 0);
    for (int i = 1; quality == QUALITY_HIGH && i < viewpoint->light_count; i++)
        if (is_lit_by(patch, &viewpoint->lights[i]))
            return PATCH_SHONE_ON;
    if (quality == QUALITY_HIGH)
        return PATCH_FULL;
    PatchKind still = is_lit_by(patch, &viewpoint->lights[0]) ? 0 : PATCH_STILL;
    if (quality == QUALITY_MEDIUM)
        return slight | still;
    if (!can_fold(viewpoint, patch))
        still = 0;
    /* Slivers in uneven and moving light are too rare to be worth a program. */
    if (!patch->is_evenly_lit && (!patch->is_summable || (slight && !still)))
        return PATCH_FULL;
    if (slight && still && patch->is_evenly_lit && patch->edged_from <= viewpoint->pixel * distance)
        slight |= PATCH_SLIVER;
    PatchKind pattern = !slight && patch->surface == SURFACE_PANEL ? PATCH_PANELS : slight;
    return pattern | (patch->is_evenly_lit ? PATCH_EVEN : PATCH_SUMMED) | still;
}

PatchKind viewpoint_kind(const Viewpoint *viewpoint, const Patch *patch, float distance)
{
    if (viewpoint->is_sun)
        return PATCH_FULL;
    PatchKind form = form_of(viewpoint, patch, distance);
    /* The few walls that need another form are not worth a call of their own. */
    bool is_wall = patch->is_wall && form & PATCH_STILL && !(form & PATCH_SLIGHT);
    return is_wall || patch->is_distant ? form | PATCH_HINDMOST : form;
}
