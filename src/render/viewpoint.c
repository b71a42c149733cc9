#include "render/viewpoint.h"

static const float least_screen = 0.25F; /* its area over the square of its distance */

static float dot(const float *a, const float *b)
{
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

/* How far the patch's bounds reach onto a plane's positive side for a `way` of 1; for -1, how far
 * all of them are onto it. */
static float reach(const Patch *patch, const float *plane, float way)
{
    const float spread[] = {fabsf(plane[0]), fabsf(plane[1]), fabsf(plane[2])};
    return dot(plane, patch->centre) + plane[3] + way * dot(spread, patch->half);
}

static bool meets_all(const Patch *patch, const vec4 *planes, int count, float way)
{
    for (int i = 0; i < count; i++)
        if (reach(patch, planes[i], way) < 0)
            return false;
    return true;
}

float viewpoint_distance(const Viewpoint *viewpoint, const Patch *patch)
{
    if (patch->buried)
        return -1;
    if (viewpoint->is_sun) {
        bool lit = patch->casts && dot(patch->normal, viewpoint->eye) >= 0;
        return lit && patch->girth > viewpoint->finest && meets_all(patch, viewpoint->planes, 6, 1)
                   ? 0
                   : -1;
    }
    float toward[3], gap[3];
    for (int k = 0; k < 3; k++) {
        toward[k] = viewpoint->eye[k] - patch->centre[k];
        gap[k] = glm_max(fabsf(toward[k]) - patch->half[k], 0);
    }
    float distance = sqrtf(dot(gap, gap));
    if (dot(patch->normal, toward) < 0 || patch->girth < viewpoint->finest * distance ||
        !meets_all(patch, viewpoint->planes, 6, 1))
        return -1;
    for (int i = 0; i < viewpoint->screen_count; i++)
        if (meets_all(patch, viewpoint->screens[i].planes, 5, -1))
            return -1;
    return distance;
}

static Screen screen_of(const Patch *patch, const float *eye)
{
    int out = fabsf(patch->normal[0]) > 0.5F ? 0 : fabsf(patch->normal[1]) > 0.5F ? 1 : 2;
    float sign = patch->normal[out] > 0 ? 1 : -1, height = sign * (eye[out] - patch->centre[out]);
    Screen screen = {0};
    screen.planes[0][out] = -sign;
    screen.planes[0][3] = sign * patch->centre[out] - 0.05F;
    for (int edge = 0; edge < 4; edge++) {
        /* Through the eye and that edge. */
        int along = (out + 1 + edge / 2) % 3;
        float side = edge % 2 ? 1 : -1, *plane = screen.planes[1 + edge];
        plane[along] = -side * height;
        plane[out] = -sign * (patch->half[along] + side * (patch->centre[along] - eye[along]));
        plane[3] = -dot(plane, eye);
    }
    return screen;
}

void viewpoint_find_screens(Viewpoint *viewpoint, const Geometry *geometry)
{
    const Patch *best[MOST_SCREENS] = {0};
    float sizes[MOST_SCREENS] = {0};
    viewpoint->screen_count = 0;
    for (const Patch *patch = geometry->patches; patch < geometry->patches + geometry->patch_count;
         patch++) {
        float distance =
            patch->fills_bounds && patch->girth > 3 ? viewpoint_distance(viewpoint, patch) : -1;
        const float *half = patch->half;
        float size = 4 * (half[0] * half[1] + half[1] * half[2] + half[2] * half[0]) /
                     (distance * distance + 9);
        /* The camera cuts away what is very near, and then that hides nothing. */
        if (distance < 0.5F || size < least_screen)
            continue;
        int least = 0;
        for (int i = 1; i < MOST_SCREENS; i++)
            least = sizes[i] < sizes[least] ? i : least;
        if (size > sizes[least]) {
            sizes[least] = size;
            best[least] = patch;
        }
    }
    for (int i = 0; i < MOST_SCREENS; i++)
        if (best[i])
            viewpoint->screens[viewpoint->screen_count++] = screen_of(best[i], viewpoint->eye);
}
