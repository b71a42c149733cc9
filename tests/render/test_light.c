/* What is worked out without GL: baked light, triangles, culling and the camera's geometry. */
#include "support/support.h"

#include "base/random.h"
#include "render/baker.h"
#include "render/cover.h"
#include "render/viewpoint.h"

enum { SIDE = 81 /* lumels over 20 m */ };

static const Atmosphere air = {.sun = {0.70710678, 0.70710678, 0},
                               .ambient = COLOR_INIT(0x808080),
                               .bounce = COLOR_INIT(0x808080)};
static const Chart ground = {.corner = {-10, 0, -10},
                             .across = {20, 0, 0},
                             .up = {0, 0, 20},
                             .normal = {0, 1, 0},
                             .prop = -1};

typedef struct Map {
    Lumel lumels[SIDE][SIDE];
    bool seen;
} Map;

static Map bake_ground(const Prop *props, int count, const PointLight *lamp)
{
    Map map = {0};
    Baker *baker = baker_open(&air, props, count, lamp, lamp != NULL);
    map.seen = baker_light(baker, &ground, SIDE, SIDE, map.lumels[0], SIDE);
    baker_close(baker);
    return map;
}

static Lumel at(const Map *map, double x, double z)
{
    return map->lumels[(int)((z + 10) * 4)][(int)((x + 10) * 4)];
}

static void a_shadow_falls_away_from_the_sun_and_has_no_seam(void **state)
{
    (void)state;
    const Prop walls[] = {{.at = {0, 2, -2}, .size = {1, 4, 4}},
                          {.at = {0, 2, 2}, .size = {1, 4, 4}}};
    Map map = bake_ground(walls, 2, NULL);
    for (int step = -14; step <= 14; step++) {
        assert_int_equal(at(&map, -3.75, step / 4.0).sun, 0);
        assert_int_equal(at(&map, -5, step / 4.0).sun, 255);
        assert_int_equal(at(&map, 1, step / 4.0).sun, 255);
    }
    assert_int_equal(at(&map, -2, 4.5).sun, 255);
    assert_true(at(&map, 0.75, 1).g < at(&map, 1.5, 1).g && at(&map, 1.5, 1).g < at(&map, 6, 1).g);
}

static void a_floor_is_not_shaded_by_the_next_one(void **state)
{
    (void)state;
    Map map = bake_ground(&(Prop){.at = {15, -1, 0}, .size = {10, 2, 20}}, 1, NULL);
    Lumel open = open_air(&air, ground.normal), edge = at(&map, 10, 0);
    assert_memory_equal(&edge, &open, sizeof open);
}

static void a_lamp_lights_in_its_colour_as_far_as_it_reaches(void **state)
{
    (void)state;
    Map map = bake_ground(NULL, 0, &(PointLight){{0, 3, 0}, COLOR_INIT(0xff0000), 7, 1});
    Lumel open = open_air(&air, ground.normal);
    assert_true(at(&map, 0, 0).r > at(&map, 3, 0).r && at(&map, 3, 0).r > open.r);
    assert_int_equal(at(&map, 0, 0).b, open.b);
    assert_int_equal(at(&map, 6.5, 0).r, open.r);
}

static void a_wall_stops_a_lamp_and_its_own_housing_does_not(void **state)
{
    (void)state;
    const Prop props[] = {{.at = {2, 2.5, 0}, .size = {0.5, 5, 6}},
                          {.at = {0, 3, 0}, .size = {3, 3, 3}}};
    const PointLight lamp = {{0, 3, 0}, COLOR_INIT(0xff0000), 12, 1};
    Map map = bake_ground(props, 2, &lamp);
    assert_true(at(&map, -5, 0).r > at(&map, -5, 0).b + 20);
    assert_int_equal(at(&map, 5, 0).r, at(&map, 5, 0).b);
    assert_true(at(&map, 1, 5).r > at(&map, 1, 5).b + 20);
}

static void only_a_face_wholly_inside_a_box_is_buried(void **state)
{
    (void)state;
    assert_false(bake_ground(&(Prop){.at = {0, 1, 0}, .size = {20, 2, 20}}, 1, NULL).seen);
    assert_true(bake_ground(&(Prop){.at = {0, 1, 0}, .size = {20, 2, 19.8}}, 1, NULL).seen);
    assert_true(bake_ground(&(Prop){.at = {0, 1.01, 0}, .size = {20, 2, 20}}, 1, NULL).seen);
    assert_true(
        bake_ground(&(Prop){FORM_CYLINDER, .at = {0, 1, 0}, .size = {27, 4, 27}}, 1, NULL).seen);
}

/* Also checks that it keeps to the room that it asks for, and that every cell faces outward. */
static double area_of(const Prop *prop, Fineness fineness, int *patch_count)
{
    Geometry geometry = {.vertices = NEW(Vertex, 10000), .patches = NEW(Patch, 1000)};
    geometry_add(&geometry, prop, fineness);
    assert_in_range(geometry.vertex_count, 12, prop_most_vertices(prop, fineness));
    assert_in_range(geometry.patch_count, 1, prop_most_patches(prop, fineness));
    if (fineness.piece == 0)
        assert_true(geometry.vertex_count <= MOST_PROP_VERTICES &&
                    geometry.patch_count <= MOST_PROP_PATCHES);
    double area = 0;
    for (const Patch *patch = geometry.patches; patch < geometry.patches + geometry.patch_count;
         patch++) {
        assert_in_range(patch->rows * patch->columns, 4, MOST_PROP_VERTICES);
        for (int cell = 0; cell < (patch->rows - 1) * (patch->columns - 1); cell++) {
            const Vertex
                *low = &geometry.vertices[patch->first_vertex + cell + cell / (patch->columns - 1)],
                *high = low + patch->columns;
            Vec3 corner = unpack_floats(low->at);
            Vec3 facing = v3_cross(v3_sub(unpack_floats(high[1].at), corner),
                                   v3_sub(unpack_floats(high->at), unpack_floats(low[1].at)));
            assert_true(v3_dot(facing, v3_sub(corner, prop->at)) > -1e-3);
            area += v3_length(facing) / 2;
        }
    }
    *patch_count = geometry.patch_count;
    free(geometry.vertices);
    free(geometry.patches);
    return area;
}

static void every_form_faces_outward_and_is_the_same_in_pieces(void **state)
{
    (void)state;
    Random random = random_stream(7, 0);
    int cut = 0;
    for (int i = 0; i < 500; i++) {
        double across = random_between(&random, 0.5, 30);
        Prop prop = {(Form)(i % (FORM_CONE + 1)),
                     {3, 4, 5},
                     quat_from_degrees(v3(10, 20, 30)),
                     .size = {across, across * random_between(&random, 1, 5), across},
                     .flags = i % 3 ? 0 : PROP_HOOP};
        int sides = 6 + i % 8 * 2, whole_count, piece_count;
        double whole = area_of(&prop, (Fineness){sides, 0}, &whole_count);
        assert_near(area_of(&prop, (Fineness){sides, 8}, &piece_count) / whole, 1, 1e-4);
        cut += piece_count > whole_count;
    }
    assert_true(cut > 250);
}

static Vec3 anywhere(Random *random, double reach)
{
    double x = random_between(random, -reach, reach);
    double y = random_between(random, -reach, reach);
    return v3(x, y, random_between(random, -reach, reach));
}

static bool crosses_box(Vec3 from, Vec3 to, Vec3 half)
{
    double enters = 0, leaves = 1;
    for (int k = 0; k < 3; k++) {
        double a = (-v3_axis(half, k) - v3_axis(from, k)) / v3_axis(v3_sub(to, from), k);
        double b = (v3_axis(half, k) - v3_axis(from, k)) / v3_axis(v3_sub(to, from), k);
        enters = greater(enters, lesser(a, b));
        leaves = lesser(leaves, greater(a, b));
    }
    return enters <= leaves + 1e-6;
}

static Cover *cover_from(Vec3 eye, Vec3 target, const Prop *walls, int count)
{
    vec3 from, to;
    pack_floats(from, eye);
    pack_floats(to, target);
    mat4 view, lens;
    glm_lookat(from, to, GLM_YUP, view);
    glm_perspective(1.2F, 1.5F, 0.15F, 1500, lens);
    glm_mat4_mul(lens, view, lens);
    Cover *cover = NEW(Cover, 1);
    cover_begin(cover, lens, 480, 320, 0.15F);
    for (const Prop *wall = walls; wall < walls + count; wall++) {
        Vertex vertices[24];
        Patch patches[6];
        geometry_add(&(Geometry){.vertices = vertices, .patches = patches}, wall,
                     (Fineness){.sides = 6});
        for (int i = 0; i < 6; i++)
            cover_add(cover, &patches[i], 4, &(Extent){0});
    }
    return cover;
}

static bool hides_cube(Vec3 eye, Vec3 place, const Prop *walls, int count)
{
    Patch cube = {.half = {0.5F, 0.5F, 0.5F}};
    pack_floats(cube.centre, place);
    Cover *cover = cover_from(eye, place, walls, count);
    bool hidden = cover_hides(cover, cover_extent(cover, &cube));
    free(cover);
    return hidden;
}

static void a_cluster_is_in_sight_whenever_one_of_its_patches_is(void **state)
{
    (void)state;
    Random random = {6};
    int in_sight = 0, passed_over = 0, trials = soaked(4000);
    for (int trial = 0; trial < trials; trial++) {
        Vertex vertices[48];
        Patch patches[12];
        Geometry geometry = {.vertices = vertices, .patches = patches};
        Vec3 middle = anywhere(&random, 60);
        for (int i = 0; i < 2; i++) {
            Prop box = {.at = v3_add(middle, anywhere(&random, 8)),
                        .flags = random_below(&random, 4)};
            box.size = v3_abs(anywhere(&random, 3));
            geometry_add(&geometry, &box, (Fineness){.sides = 6});
        }
        Viewpoint view = {.is_sun = trial % 2, .eye = {0, trial % 2, 0}, .finest = 0.03F};
        mat4 lens;
        glm_perspective(1.2F, 1.5F, 0.15F, 1500, lens);
        glm_frustum_planes(lens, view.planes);
        Patch cluster = patch_about(patches, COUNT_OF(patches));
        bool is_seen = viewpoint_distance(&view, &cluster) >= 0;
        passed_over += !is_seen;
        for (int i = 0; i < COUNT_OF(patches); i++)
            if (viewpoint_distance(&view, &patches[i]) >= 0) {
                assert_true(is_seen);
                in_sight++;
            }
    }
    assert_true(in_sight > trials / 4 && passed_over > trials / 2);
}

static void only_what_is_wholly_behind_a_wall_is_left_out(void **state)
{
    (void)state;
    Random random = {5};
    int hidden = 0, trials = soaked(4000);
    for (int trial = 0; trial < trials; trial++) {
        Prop wall = {.size = v3_add(v3_abs(anywhere(&random, 20)), v3(1, 1, 1))};
        wall.turn = quat_from_degrees(v3_scale(anywhere(&random, 180), trial % 2));
        Vec3 eye = anywhere(&random, 15), place = anywhere(&random, 30);
        if (!hides_cube(eye, place, &wall, 1))
            continue;
        hidden++;
        Basis axes = prop_axes(&wall);
        for (int i = 0; i < 8; i++) {
            /* Less a hair, since only the middles of pixels count. */
            Vec3 corner =
                v3_add_scaled(place, v3((i & 1) - 0.5, (i >> 1 & 1) - 0.5, (i >> 2) - 0.5), 0.85);
            assert_true(crosses_box(basis_to_local(&axes, eye), basis_to_local(&axes, corner),
                                    v3_scale(wall.size, 0.5)));
        }
    }
    assert_true(hidden > trials / 20);
}

static void two_walls_hide_what_is_behind_their_joint_but_not_behind_a_slit(void **state)
{
    (void)state;
    Vec3 eye = {0, 0, -10}, place = {0, 0, 5};
    const Prop joined[] = {{.at = {-4, 0, 0}, .size = {8, 8, 1}},
                           {.at = {4, 0, 0}, .size = {8, 8, 1}}};
    const Prop parted[] = {joined[0], {.at = {4.06, 0, 0}, .size = {8, 8, 1}}};
    assert_false(hides_cube(eye, place, joined, 1));
    assert_true(hides_cube(eye, place, joined, 2));
    assert_false(hides_cube(eye, place, parted, 2));
}

static void a_wall_that_the_camera_cuts_away_hides_nothing(void **state)
{
    (void)state;
    const Prop wall = {.at = {0, 0, 0.5}, .size = {8, 8, 1}};
    assert_true(hides_cube(v3(0, 0, -0.2), v3(0, 0, 5), &wall, 1));
    assert_false(hides_cube(v3(0, 0, -0.1), v3(0, 0, 5), &wall, 1));
}

static void a_ray_leads_back_to_its_place_on_screen(void **state)
{
    (void)state;
    const Camera camera = {{1, 2, 3}, {4, 0, 9}, 70};
    Vec2 size = {1600, 720}, back;
    Vec3 ray = camera_ray(&camera, size, v2(100, 650));
    assert_true(camera_project(&camera, size, v3_add_scaled(camera.eye, ray, 17), &back));
    assert_near(v2_distance(back, v2(100, 650)), 0, 1e-6);
    assert_false(camera_project(&camera, size, v3_sub(camera.eye, ray), &back));
    assert_near(
        v3_dot(camera_ray(&camera, size, v2(800, 0)), camera_ray(&camera, size, v2(800, 720))),
        cos(radians(70)), 1e-9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shadow_falls_away_from_the_sun_and_has_no_seam),
        cmocka_unit_test(a_floor_is_not_shaded_by_the_next_one),
        cmocka_unit_test(a_lamp_lights_in_its_colour_as_far_as_it_reaches),
        cmocka_unit_test(a_wall_stops_a_lamp_and_its_own_housing_does_not),
        cmocka_unit_test(only_a_face_wholly_inside_a_box_is_buried),
        cmocka_unit_test(every_form_faces_outward_and_is_the_same_in_pieces),
        cmocka_unit_test(a_cluster_is_in_sight_whenever_one_of_its_patches_is),
        cmocka_unit_test(only_what_is_wholly_behind_a_wall_is_left_out),
        cmocka_unit_test(two_walls_hide_what_is_behind_their_joint_but_not_behind_a_slit),
        cmocka_unit_test(a_wall_that_the_camera_cuts_away_hides_nothing),
        cmocka_unit_test(a_ray_leads_back_to_its_place_on_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
