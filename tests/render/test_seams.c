/* Pictures of full size, searched for single wrong pixels. */
#include "easel.h"

#include "base/random.h"
#include "render/surfaces.h"

enum { WIDTH = 1280, HEIGHT = 720, FRAMES_TO_SETTLE = 20 };

/* No lit prop is without red, so the green of the depths marks a hole. */
static const Atmosphere air = {.sun = {0.70710678, 0.70710678, 0},
                               .sunlight = COLOR_INIT(0xffffff),
                               .sun_power = 1,
                               .ambient = COLOR_INIT(0x606060),
                               .bounce = COLOR_INIT(0x606060),
                               .depths = COLOR_INIT(0x006000),
                               .skyless = true};

static int open_easel(void **state)
{
    return open_easel_of(state, WIDTH, HEIGHT);
}

static Renderer *begin(Easel *easel, Backdrop *backdrop, Camera camera, Quality quality)
{
    renderer_begin(easel->renderer,
                   &(Frame){.camera = camera, .atmosphere = &air, .quality = quality});
    renderer_backdrop(easel->renderer, backdrop);
    return easel->renderer;
}

static int count_holes(void)
{
    uint8_t *seen = gl_read_pixels(WIDTH, HEIGHT);
    int holes = 0;
    for (size_t i = 0; i < (size_t)WIDTH * HEIGHT; i++)
        holes += seen[4 * i] == 0;
    free(seen);
    return holes;
}

static int count_wrong(const uint8_t *seen, const uint8_t *expected)
{
    int wrong = 0;
    for (size_t i = 0; i < (size_t)WIDTH * HEIGHT; i++)
        wrong += abs(seen[4 * i] - expected[4 * i]) > 4;
    return wrong;
}

static Backdrop *bake_yard(Vec3 at)
{
    const Prop yard[] = {{.at = v3_add(at, v3(0, -0.5, 0)), .size = {30, 1, 30}},
                         {.at = v3_add(at, v3(2, 2, 0)), .size = {2, 4, 4}}};
    return backdrop_bake(&air, yard, COUNT_OF(yard), NULL, 0);
}

static Camera from_above(Random *random, Vec3 at)
{
    double x = random_between(random, -4, 4);
    return (Camera){v3_add(at, v3(x, 9, random_between(random, -4, 4))), at, 50};
}

static void facets_leave_no_cracks_near_the_origin_or_far_from_it(void **state)
{
    Random random = {3};
    const double distances[] = {0, 1400, 40000};
    for (int i = 0; i < COUNT_OF(distances); i++) {
        Vec3 at = {distances[i], 0, distances[i]};
        Backdrop *backdrop = bake_yard(at);
        for (int view = 0; view < 10; view++) {
            renderer_end(begin(*state, backdrop, from_above(&random, at), QUALITY_LOW));
            assert_int_equal(count_holes(), 0);
        }
        backdrop_close(backdrop);
    }
}

static void a_drop_shadow_is_no_darker_where_faces_overlap(void **state)
{
    const Prop floors[] = {{.at = {-2, -0.5, 0}, .size = {8, 1, 8}},
                           {.at = {-2, -0.5, 0}, .size = {8, 1, 8}}};
    uint8_t reds[2][4];
    for (int count = 1; count <= 2; count++) {
        Backdrop *backdrop = backdrop_bake(&air, floors, count, NULL, 0);
        Renderer *renderer =
            begin(*state, backdrop, (Camera){{0, 9, -3}, {0, 0, 0}, 50}, QUALITY_LOW);
        renderer_drop_shadow(renderer, v3(0, 3, 0), 1, -1);
        renderer_end(renderer);
        glReadPixels(WIDTH / 2, HEIGHT / 2, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, reds[count - 1]);
        backdrop_close(backdrop);
    }
    assert_in_range(reds[0][0], 80, 130);
    assert_int_equal(reds[1][0], reds[0][0]);
}

/* The eye is so near that they fill the picture. */
static void balls_that_overlap_have_no_holes(void **state)
{
    Random random = {4};
    for (int trial = 0; trial < 10; trial++) {
        double angle = random_between(&random, 0, TAU);
        Vec3 apart = {5.5 * cos(angle), 5.5 * sin(angle), 0};
        const Prop balls[] = {{FORM_SPHERE, apart, .size = {16, 16, 16}},
                              {FORM_SPHERE, v3_scale(apart, -1), .size = {16, 16, 16}}};
        Backdrop *backdrop = backdrop_bake(&air, balls, COUNT_OF(balls), NULL, 0);
        renderer_end(begin(*state, backdrop, (Camera){{0, 0, -12}, {0, 0, 0}, 22}, QUALITY_LOW));
        assert_int_equal(count_holes(), 0);
        backdrop_close(backdrop);
    }
}

static void what_is_buried_shows_from_inside_its_holder(void **state)
{
    const Prop floor = {.at = {0, -0.5, 0}, .size = {24, 1, 24}};
    const Prop ball = {FORM_SPHERE, {0, -3, 0}, .size = {10, 10, 10}};
    const Prop pairs[][2] = {{floor, {.at = {0, 3, 0}, .size = {6, 6, 9}}},
                             {floor, {.at = {0, 3, 0}, .size = {16, 6, 20}}},
                             {ball, {.at = {0, 3, 0}, .size = {12, 12, 12}}},
                             {ball, {FORM_SPHERE, {0, 1, 0}, .size = {12, 12, 12}}}};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        Backdrop *backdrop = backdrop_bake(&air, pairs[i], 2, NULL, 0);
        for (Quality quality = QUALITY_LOW; quality <= QUALITY_MEDIUM; quality++) {
            renderer_end(begin(*state, backdrop, (Camera){{0, 4, -1}, {0, 0, 0}, 40}, quality));
            assert_int_equal(count_holes(), 0);
        }
        /* Just outside, where the picture already starts within. */
        Vec3 above = {0, pairs[i][1].at.y + pairs[i][1].size.y / 2 + 0.05, -0.01};
        renderer_end(begin(*state, backdrop, (Camera){above, {0, 0, 0}, 20}, QUALITY_LOW));
        assert_int_equal(count_holes(), 0);
        backdrop_close(backdrop);
    }
}

static void what_is_buried_shows_where_an_edge_or_a_corner_cuts_into_the_picture(void **state)
{
    const Prop props[] = {{.at = {0, -0.5, 0}, .size = {200, 1, 200}},
                          {.at = {0, 3, 0}, .size = {24, 6, 24}}};
    Backdrop *backdrop = backdrop_bake(&air, props, COUNT_OF(props), NULL, 0);
    const Vec3 brinks[] = {{0, 6, -12}, {12, 6, -12}}, outward[] = {{0, 2, -1}, {1, 3, -1}};
    for (int i = 0; i < COUNT_OF(brinks); i++)
        for (int centimetres = 2; centimetres <= 30; centimetres += 4) {
            Vec3 eye = v3_add_scaled(brinks[i], v3_unit(outward[i]), centimetres / 100.0);
            renderer_end(begin(*state, backdrop, (Camera){eye, brinks[i], 70}, QUALITY_LOW));
            assert_int_equal(count_holes(), 0);
        }
    backdrop_close(backdrop);
}

/* Far apart, at all angles, and from 1 to 4 pixels wide. Returns how many triangles they took. */
static int draw_bars(Easel *easel, unsigned flags, int frames)
{
    Random random = {5};
    Prop bars[60];
    for (int i = 0; i < COUNT_OF(bars); i++) {
        int row = i / 10;
        double width = random_between(&random, 0.05, 0.18), yaw = random_between(&random, 0, 360);
        bars[i] = (Prop){.at = {6 * (i % 10) - 27, 6 * row - 15, 40},
                         .turn = quat_from_degrees(v3(random_between(&random, 0, 360), yaw, 7 * i)),
                         .size = {width, 5, width},
                         .flags = flags | PROP_NO_ENDS | PROP_NO_BEVEL | PROP_SKIN};
    }
    Backdrop *backdrop = backdrop_bake(&air, bars, COUNT_OF(bars), NULL, 0);
    for (int frame = 0; frame < frames; frame++)
        renderer_end(begin(easel, backdrop, (Camera){{0, 0, 0}, {0, 0, 1}, 50}, QUALITY_LOW));
    backdrop_close(backdrop);
    return renderer_counts(easel->renderer).triangles;
}

static void a_thin_bar_looks_the_same_in_half_the_triangles(void **state)
{
    int apart = draw_bars(*state, 0, FRAMES_TO_SETTLE);
    uint8_t *expected = gl_read_pixels(WIDTH, HEIGHT);
    assert_in_range(draw_bars(*state, PROP_BAR, 1), apart / 2, apart * 6 / 10);
    uint8_t *seen = gl_read_pixels(WIDTH, HEIGHT);
    int drawn = WIDTH * HEIGHT - count_holes();
    /* A pixel or so at each end, and a few at the corner. */
    assert_in_range(drawn, 8000, 20000);
    assert_in_range(count_wrong(seen, expected), 0, drawn / 50);
    free(expected);
    free(seen);
}

/* The first prop is what the others are sunk in. Returns the pixels that PROP_BAR changes. */
static int changed_by_joining(Easel *easel, Prop *props, int count, Camera camera)
{
    uint8_t *pictures[2];
    for (int joined = 0; joined < 2; joined++) {
        for (int i = 1; i < count; i++) {
            props[i].tint = rgb(0x400000);
            props[i].flags = PROP_SKIN | PROP_NO_BEVEL | PROP_NO_ENDS | (joined ? PROP_BAR : 0);
        }
        Backdrop *backdrop = backdrop_bake(&air, props, count, NULL, 0);
        renderer_end(begin(easel, backdrop, camera, QUALITY_LOW));
        backdrop_close(backdrop);
        pictures[joined] = gl_read_pixels(WIDTH, HEIGHT);
    }
    int wrong = count_wrong(pictures[0], pictures[1]);
    free(pictures[0]);
    free(pictures[1]);
    return wrong;
}

static void sunk_bars_keep_their_width_and_are_not_joined_to_each_other(void **state)
{
    draw_bars(*state, 0, FRAMES_TO_SETTLE);
    Prop rail[] = {
        {.at = {0, -1, 30}, .size = {40, 2, 40}},
        {.at = {0, 0, 30}, .turn = quat_about(v3(0, 0, 1), PI / 2), .size = {0.09, 16, 0.09}}};
    const Camera above = {{0, 18, 0}, {0, 0, 30}, 50};
    assert_int_equal(changed_by_joining(*state, rail, 2, above), 0);
    rail[0].size.x = 15.6;
    assert_int_equal(changed_by_joining(*state, rail, 2, above), 0);
    rail[0] = (Prop){.at = {0, -0.02, 30}, .size = {40, 0.04, 40}};
    assert_int_equal(changed_by_joining(*state, rail, 2, above), 0);

    /* So long that their pieces are cut into facets where they enter the ground. */
    Random random = {1};
    for (int trial = 0; trial < 12; trial++) {
        Prop masts[25] = {{.at = {0, -100, 80}, .size = {200, 200, 60}, .flags = PROP_NO_SHADOW}};
        for (int i = 1; i < COUNT_OF(masts); i++) {
            masts[i].at = v3(5 * i - 65, random_between(&random, -8, 13), 104);
            masts[i].turn = quat_about(v3(0, 1, 0), random_between(&random, 0, PI / 2));
            masts[i].size = v3(0.5, random_between(&random, 200, 300), 0.5);
        }
        Camera level = {{0, 6, 0}, {0, 6, 1}, 50};
        assert_in_range(changed_by_joining(*state, masts, COUNT_OF(masts), level), 0, 1000);
    }
}

static void a_moving_light_shows_no_cells_on_a_ball(void **state)
{
    Backdrop *backdrop = backdrop_bake(
        &air, &(Prop){FORM_SPHERE, .size = {14, 14, 14}, .tint = rgb(0x808080)}, 1, NULL, 0);
    const Camera camera = {{0, 0, -14}, {0, 0, 0}, 20};
    renderer_end(begin(*state, backdrop, camera, QUALITY_LOW));
    uint8_t *unlit = gl_read_pixels(WIDTH, HEIGHT);
    Renderer *renderer = begin(*state, backdrop, camera, QUALITY_LOW);
    renderer_light(renderer, (PointLight){{0.5, 0.5, -7.3}, rgb(0xffffff), 7, 1});
    renderer_end(renderer);
    uint8_t *seen = gl_read_pixels(WIDTH, HEIGHT);
    assert_true(count_wrong(seen, unlit) > WIDTH * HEIGHT / 4);
    free(unlit);
    for (size_t y = 1; y < HEIGHT; y++)
        for (size_t i = y * WIDTH + 1; i < (y + 1) * WIDTH; i++) {
            assert_near(seen[4 * i], seen[4 * (i - 1)], 5);
            assert_near(seen[4 * i], seen[4 * (i - WIDTH)], 5);
        }
    free(seen);
    backdrop_close(backdrop);
}

/* Only the maps of `high` hold the shadow of a prop that moves. */
static void a_far_moving_prop_casts_a_shadow_across_the_usual_view(void **state)
{
    Easel *easel = *state;
    Backdrop *backdrop =
        backdrop_bake(&air, &(Prop){.at = {0, -0.5, 0}, .size = {300, 1, 300}}, 1, NULL, 0);
    Random random = {6};
    for (int trial = 0; trial < 8; trial++) {
        int shrinking = trial % 2 ? 3 : 1, width = WIDTH / shrinking, height = HEIGHT / shrinking;
        renderer_set_viewport(easel->renderer, (PixelBox){0, 0, width, height});
        double facing = random_between(&random, 0, TAU), bearing = facing + (trial % 3 - 1) * 0.8;
        Camera camera = {{0, 12, 0}, {30 * sin(facing), 0, 30 * cos(facing)}, 70};
        Vec3 shaded = {62 * sin(bearing), 0, 62 * cos(bearing)};
        Vec2 at;
        assert_true(camera_project(&camera, v2(width, height), shaded, &at));
        uint8_t seen[2][4];
        for (int props = 0; props < 2; props++) {
            Renderer *renderer = begin(easel, backdrop, camera, QUALITY_HIGH);
            if (props)
                renderer_prop(renderer,
                              &(Prop){.at = v3_add(shaded, v3(9, 9, 0)), .size = {5, 5, 5}});
            renderer_end(renderer);
            glReadPixels((int)at.x, height - 1 - (int)at.y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                         seen[props]);
        }
        assert_in_range(seen[1][0], 1, seen[0][0] * 2 / 3);
    }
    renderer_set_viewport(easel->renderer, (PixelBox){0, 0, WIDTH, HEIGHT});
    backdrop_close(backdrop);
}

static void a_rest_frees_the_surfaces_and_changes_no_picture(void **state)
{
    Easel *easel = *state;
    Backdrop *backdrop = backdrop_bake(
        &air, &(Prop){.at = {0, -0.5, 0}, .size = {30, 1, 30}, .surface = SURFACE_BRICK}, 1, NULL,
        0);
    uint8_t *pictures[2];
    for (int i = 0; i < 2; i++) {
        Renderer *renderer =
            begin(easel, backdrop, (Camera){{0, 9, -3}, {0, 0, 0}, 50}, QUALITY_HIGH);
        renderer_prop(renderer,
                      &(Prop){.at = {0, 1, 0}, .size = {2, 2, 2}, .surface = SURFACE_WOOD});
        renderer_end(renderer);
        pictures[i] = gl_read_pixels(WIDTH, HEIGHT);
        size_t sheet = (size_t)4 * SURFACE_SIDE * SHEET_ROWS;
        assert_true(i == 0 || renderer_counts(renderer).bytes_uploaded > 2 * sheet);
        renderer_rest(renderer);
        glClear(GL_COLOR_BUFFER_BIT);
    }
    assert_memory_equal(pictures[0], pictures[1], (size_t)4 * WIDTH * HEIGHT);
    free(pictures[0]);
    free(pictures[1]);
    backdrop_close(backdrop);
}

static void the_horizon_keeps_its_colour_as_the_camera_tilts(void **state)
{
    Easel *easel = *state;
    const Atmosphere banded = {.sun = {0, 0, -1}, .horizon = COLOR_INIT(0xffffff)};
    for (int step = -8; step <= 8; step++) {
        Camera tilted = {{0, 0, 0}, {0, 0.013 * step, 1}, 70};
        renderer_begin(easel->renderer, &(Frame){.camera = tilted, .atmosphere = &banded});
        renderer_end(easel->renderer);
        Vec2 at;
        uint8_t seen[4];
        assert_true(camera_project(&tilted, v2(WIDTH, HEIGHT), v3(0, 0, 100), &at));
        glReadPixels(WIDTH / 2, HEIGHT - 1 - (int)at.y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, seen);
        assert_in_range(seen[0], 245, 255);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(facets_leave_no_cracks_near_the_origin_or_far_from_it),
        cmocka_unit_test(a_drop_shadow_is_no_darker_where_faces_overlap),
        cmocka_unit_test(balls_that_overlap_have_no_holes),
        cmocka_unit_test(what_is_buried_shows_from_inside_its_holder),
        cmocka_unit_test(what_is_buried_shows_where_an_edge_or_a_corner_cuts_into_the_picture),
        cmocka_unit_test(a_thin_bar_looks_the_same_in_half_the_triangles),
        cmocka_unit_test(sunk_bars_keep_their_width_and_are_not_joined_to_each_other),
        cmocka_unit_test(a_moving_light_shows_no_cells_on_a_ball),
        cmocka_unit_test(a_far_moving_prop_casts_a_shadow_across_the_usual_view),
        cmocka_unit_test(a_rest_frees_the_surfaces_and_changes_no_picture),
        cmocka_unit_test(the_horizon_keeps_its_colour_as_the_camera_tilts),
    };
    return cmocka_run_group_tests(tests, open_easel, close_easel);
}
