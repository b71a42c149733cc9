#include "render/facets.h"

#include <cglm/cglm.h>

/* In steps of a lumel, on white. Where two parts of a side meet, even a small one would be seen. */
static const float unseen_alone = 6.5F, unseen_between_pieces = 2.75F, unseen_between_facets = 2;
/* m by which a facet overlaps its neighbours, whose corners it does not share. */
static const float overlap = 0.001F;
static const float farthest = 2000;   /* m from the origin; beyond, floats would lose the overlap */
static const float least_area = 1.5F; /* m² */

/* Its first and last lumels, along each of the patch's sides. */
typedef struct Cut {
    int from[2], to[2];
    enum Need { NEEDS_NOTHING, NEEDS_CORNERS, NEEDS_MAP } need;
} Cut;

typedef struct Cutter {
    const Patch *patch;
    const Vertex *corners;
    const Lumels *lumels;
    const Holders *holders;
    Cut whole;
    float lumel_area;
    Cut cuts[MOST_PATCH_FACETS];
    int count;
} Cutter;

static void color_at(const Lumels *lumels, int x, int y, vec4 color)
{
    Lumel lumel = lumels->first[y * lumels->stride + x];
    glm_vec4_copy((vec4){lumel.r, lumel.g, lumel.b, 0}, color);
}

static bool is_even(const Lumels *lumels, Cut cut, float unseen)
{
    float tolerance = unseen / glm_max(lumels->paleness, 0.01F);
    float across = 1 / (float)greater_int(cut.to[0] - cut.from[0], 1),
          up = 1 / (float)greater_int(cut.to[1] - cut.from[1], 1);
    vec4 corners[4], first, last, blend, color;
    for (int i = 0; i < 4; i++)
        color_at(lumels, (i % 2 ? cut.to : cut.from)[0], (i / 2 ? cut.to : cut.from)[1],
                 corners[i]);
    for (int y = cut.from[1]; y <= cut.to[1]; y++) {
        glm_vec4_lerp(corners[0], corners[2], (float)(y - cut.from[1]) * up, first);
        glm_vec4_lerp(corners[1], corners[3], (float)(y - cut.from[1]) * up, last);
        for (int x = cut.from[0]; x <= cut.to[0]; x++) {
            glm_vec4_lerp(first, last, (float)(x - cut.from[0]) * across, blend);
            color_at(lumels, x, y, color);
            for (int k = 0; k < 3; k++)
                if (fabsf(blend[k] - color[k]) > tolerance)
                    return false;
        }
    }
    return true;
}

static Cut all_of(const Lumels *lumels)
{
    return (Cut){.to = {lumels->width - 1, lumels->height - 1}};
}

bool is_evenly_lit(const Patch *patch, const Lumels *lumels)
{
    return patch->shines ||
           is_even(lumels, all_of(lumels), patch->has_seams ? unseen_between_pieces : unseen_alone);
}

/* A corner of a cut, grown by some m, as shares of the patch's sides. */
static void share_at(const Cutter *cutter, Cut cut, int corner, float grown, vec2 share)
{
    for (int k = 0; k < 2; k++) {
        bool is_last = corner >> k & 1;
        share[k] = (float)(is_last ? cut.to : cut.from)[k] / (float)cutter->whole.to[k];
        if (grown > 0)
            share[k] +=
                (is_last ? grown : -grown) / (2 * glm_vec3_norm((float *)cutter->patch->sides[k]));
    }
}

/* Of something that changes evenly over the patch, from its values at the first three corners. */
static float blend(float first, float across, float up, const vec2 share)
{
    return first + (across - first) * share[0] + (up - first) * share[1];
}

static void place_at(const Cutter *cutter, const vec2 share, float *place)
{
    const Vertex *of = cutter->corners;
    for (int k = 0; k < 3; k++)
        place[k] = blend(of[0].at[k], of[1].at[k], of[2].at[k], share);
}

static enum Need need_of(const Cutter *cutter, Cut cut)
{
    unsigned about = ~0U;
    for (int corner = 0; corner < 4 && about; corner++) {
        vec2 share;
        vec3 place;
        share_at(cutter, cut, corner, 0, share);
        place_at(cutter, share, place);
        about &= holders_about(cutter->holders, cutter->patch, place);
    }
    if (about)
        return NEEDS_NOTHING;
    /* What is even as a whole must not begin to read the map as the eye comes near. */
    return cutter->patch->is_evenly_lit || is_even(cutter->lumels, cut, unseen_between_facets)
               ? NEEDS_CORNERS
               : NEEDS_MAP;
}

static float area_of(const Cutter *cutter, Cut cut)
{
    return (float)((cut.to[0] - cut.from[0]) * (cut.to[1] - cut.from[1])) * cutter->lumel_area;
}

/* Cuts `lumels` off one of the four sides, and returns them. */
static Cut peel(Cut *cut, int side, int lumels)
{
    Cut strip = *cut;
    int k = side % 2;
    if (side < 2)
        strip.to[k] = cut->from[k] += lumels;
    else
        strip.from[k] = cut->to[k] -= lumels;
    return strip;
}

/* About the most lumels along a side that need less than the whole of the cut does. */
static int widest_strip(const Cutter *cutter, Cut cut, int side)
{
    int length = cut.to[side % 2] - cut.from[side % 2], fits = 0, fails = length;
    for (int width = greater_int(length / 4, 1); fits < width && width < fails;) {
        Cut rest = cut;
        if (need_of(cutter, peel(&rest, side, width)) < cut.need)
            fits = width;
        else
            fails = width;
        width = fits ? (fits + fails) / 2 : 0;
    }
    return fits;
}

/* Peels the largest strip that needs less, or failing that tries each half. `room` is for this
 * many cuts. Returns the m² that now need less. */
static float divide(Cutter *cutter, Cut cut, enum Need before, int room)
{
    cut.need = need_of(cutter, cut);
    int first = cutter->count;
    if (cut.need == before && room > 1 && area_of(cutter, cut) > 2 * least_area) {
        Cut rest = cut, strip = {0};
        for (int side = 0; side < 4; side++) {
            Cut other_rest = cut;
            Cut other = peel(&other_rest, side, widest_strip(cutter, cut, side));
            if (area_of(cutter, other) > area_of(cutter, strip))
                strip = other, rest = other_rest;
        }
        if (area_of(cutter, strip) < least_area) {
            int k = cut.to[1] - cut.from[1] > cut.to[0] - cut.from[0];
            rest = cut;
            strip = peel(&rest, k, (cut.to[k] - cut.from[k]) / 2);
        }
        float eased = 0;
        if (area_of(cutter, strip) > 0) {
            eased = divide(cutter, strip, before, room / 2);
            eased += divide(cutter, rest, before, room - (cutter->count - first));
        }
        if (eased > least_area * (float)(cutter->count - first - 1) && eased > 0)
            return eased;
        cutter->count = first;
    }
    if (cut.need != NEEDS_NOTHING)
        cutter->cuts[cutter->count++] = cut;
    return cut.need < before ? area_of(cutter, cut) : 0;
}

static Vertex vertex_at(const Cutter *cutter, Cut cut, int corner)
{
    const Vertex *of = cutter->corners;
    Vertex vertex = of[0];
    vec2 exact, grown;
    share_at(cutter, cut, corner, 0, exact);
    share_at(cutter, cut, corner, overlap, grown);
    place_at(cutter, grown, vertex.at);
    for (int k = 0; k < 2; k++) {
        vertex.tile[k] = blend(of[0].tile[k], of[1].tile[k], of[2].tile[k], grown);
        vertex.from_middle[k] =
            blend(of[0].from_middle[k], of[1].from_middle[k], of[2].from_middle[k], grown);
        vertex.chart[k] =
            (uint16_t)lrintf(blend(of[0].chart[k], of[1].chart[k], of[2].chart[k], exact));
    }
    return vertex;
}

static Patch add_facet(const Cutter *cutter, Cut cut, Geometry *geometry)
{
    Patch facet = *cutter->patch;
    facet.first_vertex = geometry->vertex_count;
    facet.to_next_side = 0;
    facet.is_evenly_lit = cut.need == NEEDS_CORNERS;
    Vertex *corners = &geometry->vertices[facet.first_vertex];
    for (int corner = 0; corner < 4; corner++)
        geometry->vertices[geometry->vertex_count++] = vertex_at(cutter, cut, corner);
    for (int k = 0; k < 3; k++) {
        facet.centre[k] = (corners[1].at[k] + corners[2].at[k]) / 2;
        facet.sides[0][k] = (corners[1].at[k] - corners[0].at[k]) / 2;
        facet.sides[1][k] = (corners[2].at[k] - corners[0].at[k]) / 2;
        facet.half[k] = fabsf(facet.sides[0][k]) + fabsf(facet.sides[1][k]);
    }
    return facet;
}

static float area_of_patch(const Patch *patch)
{
    return 4 * glm_vec3_norm((float *)patch->sides[0]) * glm_vec3_norm((float *)patch->sides[1]);
}

bool facets_may_help(const Patch *patch)
{
    return patch->is_rectangle && patch->is_summable && area_of_patch(patch) > 2 * least_area &&
           glm_vec3_norm((float *)patch->centre) < farthest;
}

void facets_cut(Geometry *geometry, Patch *patch, const Lumels *lumels, const Holders *holders)
{
    Cutter cutter = {patch, &geometry->vertices[patch->first_vertex], lumels, holders,
                     .whole = all_of(lumels)};
    int cells = cutter.whole.to[0] * cutter.whole.to[1];
    if (cells < 2 || (patch->is_evenly_lit && holders->count == 0) ||
        geometry->facet_count + MOST_PATCH_FACETS > MOST_FACETS)
        return;
    cutter.lumel_area = area_of_patch(patch) / (float)cells;
    float eased = divide(&cutter, cutter.whole, patch->is_evenly_lit ? NEEDS_CORNERS : NEEDS_MAP,
                         MOST_PATCH_FACETS);
    if (eased == 0)
        return;
    int first = geometry->patch_count + geometry->facet_count;
    for (int i = 0; i < cutter.count; i++)
        geometry->patches[first + i] = add_facet(&cutter, cutter.cuts[i], geometry);
    geometry->facet_count += cutter.count;
    patch->facets = (Facets){first, cutter.count, eased / glm_max((float)cutter.count - 1, 0.1F)};
}
