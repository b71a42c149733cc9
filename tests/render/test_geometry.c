#include "render/geometry.h"
#include "render/surfaces.h"
#include "support/support.h"

enum { ROOM = 4096 };

static bool are_finite(const float *floats, int count)
{
    for (int i = 0; i < count; i++)
        if (!isfinite(floats[i]))
            return false;
    return true;
}

static void check_prop(const Prop *prop, Fineness fineness)
{
    static Vertex vertices[ROOM];
    static Patch patches[ROOM];
    Geometry geometry = {.vertices = vertices, .patches = patches};
    geometry_add(&geometry, prop, fineness);
    assert_in_range(geometry.vertex_count, 1, prop_most_vertices(prop, fineness));
    assert_in_range(geometry.patch_count, 1, prop_most_patches(prop, fineness));
    if (fineness.piece == 0)
        assert_in_range(geometry.patch_count, 1, MOST_PROP_PATCHES);
    for (const Patch *patch = patches; patch < patches + geometry.patch_count; patch++) {
        assert_in_range(patch->columns * patch->rows, 4, MOST_PROP_VERTICES);
        assert_true(are_finite(patch->centre, 3) && are_finite(patch->half, 3) &&
                    isfinite(patch->girth));
    }
    for (const Vertex *vertex = vertices; vertex < vertices + geometry.vertex_count; vertex++)
        assert_true(are_finite(vertex->at, 3) && are_finite(vertex->tile, 2) &&
                    isfinite(vertex->tiles_a_metre));
}

static void flat_huge_and_lopsided_props_fit_the_room_that_is_made_for_them(void **state)
{
    (void)state;
    const Form forms[] = {FORM_BOX,      FORM_SPHERE,  FORM_CAPSULE,
                          FORM_CYLINDER, FORM_WAISTED, FORM_CONE};
    const double lengths[] = {0, 1e-3, 3, 17, 1e6};
    const int count = COUNT_OF(lengths);
    for (int form = 0; form < COUNT_OF(forms); form++)
        for (int i = 0; i < count * count * count; i++)
            for (int sides = 6; sides <= 20; sides += 2) {
                Prop prop = {.form = forms[form],
                             .size = {lengths[i % count], lengths[i / count % count],
                                      lengths[i / count / count]}};
                check_prop(&prop, (Fineness){sides, 0});
                check_prop(&prop, (Fineness){sides, 8});
                prop.flags = PROP_WEDGE;
                check_prop(&prop, (Fineness){sides, 0});
                prop.flags = PROP_HOOP;
                check_prop(&prop, (Fineness){sides, 8});
            }
}

static void a_wedge_is_the_upper_half_of_its_box(void **state)
{
    (void)state;
    Vertex vertices[MOST_PROP_VERTICES];
    Patch patches[MOST_PROP_PATCHES];
    Geometry geometry = {.vertices = vertices, .patches = patches};
    geometry_add(&geometry, &(Prop){.size = {4, 2, 6}, .flags = PROP_WEDGE}, (Fineness){6, 0});
    double area = 0;
    for (int i = 0; i < geometry.patch_count; i++) {
        Vec3 at[4];
        for (int k = 0; k < 4; k++) {
            at[k] = unpack_floats(vertices[patches[i].first_vertex + k].at);
            assert_true(at[k].x > 0 || at[k].y > 0);
        }
        area += v3_dot(v3_cross(v3_sub(at[3], at[0]), v3_sub(at[2], at[1])),
                       unpack_floats(patches[i].normal)) /
                2;
    }
    assert_near(area, 4 * 6 + 2 * 6 + 4 * 2, 1e-4);
}

static void a_surface_says_whether_it_glows(void **state)
{
    (void)state;
    Grain *grain = NEW(Grain, 1);
    grain_fill(grain);
    for (Surface surface = 0; surface < SURFACE_COUNT; surface++) {
        bool glows = false;
        for (int i = 0; i < SURFACE_SIDE * SURFACE_SIDE; i++)
            glows |=
                surface_kind(surface)->paint(grain, i % SURFACE_SIDE, i / SURFACE_SIDE).glow > 0;
        assert_int_equal(surface_kind(surface)->glows, glows);
    }
    free(grain);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flat_huge_and_lopsided_props_fit_the_room_that_is_made_for_them),
        cmocka_unit_test(a_wedge_is_the_upper_half_of_its_box),
        cmocka_unit_test(a_surface_says_whether_it_glows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
