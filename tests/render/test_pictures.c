/* Draws small pictures off screen, and looks at their pixels. */
#include "easel.h"

#include "base/random.h"
#include "scene/scene.h"

enum { WIDTH = 160, HEIGHT = 120, FRAMES_TO_SETTLE = 20 };

static const Atmosphere air = {.sun = {0.70710678, 0.70710678, 0},
                               .sunlight = COLOR_INIT(0xffffff),
                               .sun_power = 1,
                               .ambient = COLOR_INIT(0x606060),
                               .bounce = COLOR_INIT(0x606060),
                               .horizon = COLOR_INIT(0x006000),
                               .depths = COLOR_INIT(0x006000)};
static const Camera camera = {{0, 14, -14}, {0, 0, 0}, 50};
static const Prop yard[] = {{.at = {0, -0.5, 0}, .size = {30, 1, 30}},
                            {.at = {2, 2, 0}, .size = {2, 4, 4}}};

static int open_easel(void **state)
{
    if (open_easel_of(state, WIDTH, HEIGHT) != 0)
        return -1;
    ((Easel *)*state)->backdrop = backdrop_bake(&air, yard, COUNT_OF(yard), NULL, 0);
    return 0;
}

static Renderer *begin_in(Easel *easel, Quality quality, PixelBox viewport)
{
    target_bind(&easel->target);
    renderer_set_viewport(easel->renderer, viewport);
    renderer_begin(easel->renderer,
                   &(Frame){.camera = camera, .atmosphere = &air, .quality = quality});
    renderer_backdrop(easel->renderer, easel->backdrop);
    return easel->renderer;
}

static Renderer *begin(Easel *easel, Quality quality)
{
    return begin_in(easel, quality, (PixelBox){0, 0, WIDTH, HEIGHT});
}

static Color pixel(int x, int y)
{
    uint8_t bytes[4];
    glReadPixels(x, y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, bytes);
    assert_int_equal(glGetError(), GL_NO_ERROR);
    return rgb((unsigned)(bytes[0] << 16 | bytes[1] << 8 | bytes[2]));
}

static Color seen_at(double x, double y, double z)
{
    Vec2 at;
    assert_true(camera_project(&camera, v2(WIDTH, HEIGHT), v3(x, y, z), &at));
    return pixel((int)at.x, HEIGHT - 1 - (int)at.y);
}

static void the_three_qualities_agree_on_light_and_shadow(void **state)
{
    for (Quality quality = QUALITY_LOW; quality <= QUALITY_HIGH; quality++) {
        renderer_end(begin(*state, quality));
        /* White, in light that is summed as squares: the sky's 0.15, and the sun's 0.71. */
        assert_near(seen_at(-5, 0, 0).r, 0.96 * sqrt(0.15 + 0.71), 0.06);
        assert_near(seen_at(-2, 0, 0).r, 0.96 * sqrt(0.15), 0.05);
    }
}

static void what_moves_takes_baked_shade_and_casts_its_own_at_high(void **state)
{
    for (Quality quality = QUALITY_LOW; quality <= QUALITY_HIGH; quality++) {
        Renderer *renderer = begin(*state, quality);
        renderer_prop(renderer, &(Prop){.at = {-0.5, 0.5, 0}, .size = {1, 1, 1}});
        renderer_prop(renderer, &(Prop){.at = {2, 3, -6}, .size = {2, 1, 2}});
        renderer_end(renderer);
        assert_true(seen_at(-0.5, 1, 0).r < 0.5 && seen_at(2, 3.5, -6).r > 0.8);
        assert_int_equal(seen_at(-1, 0, -6).r < 0.5, quality == QUALITY_HIGH);
    }
}

static void a_light_and_a_drop_shadow_reach_the_floor(void **state)
{
    for (Quality quality = QUALITY_LOW; quality <= QUALITY_HIGH; quality++) {
        Renderer *renderer = begin(*state, quality);
        renderer_light(renderer, (PointLight){{-2, 1, 0}, COLOR_INIT(0x0000ff), 4, 1});
        renderer_drop_shadow(renderer, v3(-4, 9, -5), 1, -1);
        renderer_end(renderer);
        assert_true(seen_at(-2, 0, 0).b > seen_at(-2, 0, 0).r + 0.3);
        assert_true(seen_at(-4, 0, -5).r < 0.6 * seen_at(-4, 0, -3.5).r);
    }
}

static uint8_t *draw_busy_yard(Renderer *renderer, Backdrop *backdrop, Quality quality)
{
    renderer_set_viewport(renderer, (PixelBox){0, 0, WIDTH, HEIGHT});
    renderer_begin(renderer, &(Frame){.camera = camera, .atmosphere = &air, .quality = quality});
    renderer_backdrop(renderer, backdrop);
    renderer_prop(renderer, &(Prop){FORM_BOX, {6, 1, -4}, .size = {3, 3, 3}});
    renderer_light(renderer, (PointLight){{-7, 1, 4}, COLOR_INIT(0x0000ff), 4, 1});
    renderer_drop_shadow(renderer, v3(0, 9, -5), 2, -1);
    renderer_end(renderer);
    return gl_read_pixels(WIDTH, HEIGHT);
}

/* The first frame is drawn by one program, and later ones by many. */
static void the_quicker_programs_draw_the_same_picture(void **state)
{
    Easel *easel = *state;
    for (Quality quality = QUALITY_LOW; quality <= QUALITY_MEDIUM; quality++) {
        Renderer *renderer = renderer_open();
        target_bind(&easel->target);
        uint8_t *first = draw_busy_yard(renderer, easel->backdrop, quality);
        for (int frame = 0; frame < FRAMES_TO_SETTLE; frame++) {
            uint8_t *later = draw_busy_yard(renderer, easel->backdrop, quality);
            for (int i = 0; i < WIDTH * HEIGHT * 4; i++)
                assert_near(later[i], first[i], 8);
            free(later);
        }
        assert_true(seen_at(0, 0, -5).r < 0.6 * seen_at(0, 0, -8).r);
        free(first);
        renderer_close(renderer);
    }
}

/* At `low` the first frame works out the air for each pixel, and later ones at the corners. */
static void haze_mist_and_lit_windows_look_the_same_in_later_frames(void **state)
{
    Easel *easel = *state;
    Atmosphere thick = air;
    thick.haze_distance = 130;
    thick.mist_depth = 42;
    const Prop props[] = {{.at = {0, -0.5, 700}, .size = {1400, 1, 1400}},
                          {.at = {-6, -30, -6}, .size = {6, 200, 6}},
                          {.at = {8, 4, 2}, .size = {9, 8, 1}, .surface = SURFACE_GLAZING},
                          {.at = {0, 9, 4}, .size = {30, 0.4, 0.4}, .tint = COLOR_INIT(0xc08040)},
                          {.at = {3, 0, -5}, .size = {5, 1, 5}, .surface = SURFACE_MOLTEN}};
    Backdrop *backdrop = backdrop_bake(&thick, props, COUNT_OF(props), NULL, 0);
    Renderer *renderer = renderer_open();
    target_bind(&easel->target);
    renderer_set_viewport(renderer, (PixelBox){0, 0, WIDTH, HEIGHT});
    uint8_t *first = NULL;
    for (int frame = 0; frame < FRAMES_TO_SETTLE; frame++) {
        renderer_begin(renderer, &(Frame){.camera = {{0, 12, -30}, {0, 0, 0}, 70},
                                          .atmosphere = &thick,
                                          .quality = QUALITY_LOW});
        renderer_backdrop(renderer, backdrop);
        renderer_end(renderer);
        first = first ? first : gl_read_pixels(WIDTH, HEIGHT);
    }
    uint8_t *later = gl_read_pixels(WIDTH, HEIGHT);
    for (int i = 0; i < WIDTH * HEIGHT * 4; i++)
        assert_near(later[i], first[i], 12);
    free(first);
    free(later);
    renderer_close(renderer);
    backdrop_close(backdrop);
}

static void surfaces_that_were_painted_ahead_look_the_same(void **state)
{
    Easel *easel = *state;
    target_bind(&easel->target);
    uint8_t *expected = NULL;
    for (int way = 0; way < 4; way++) {
        Renderer *renderer = renderer_open();
        if (way > 0)
            renderer_expect(renderer, way == 1 ? QUALITY_LOW : QUALITY_HIGH);
        if (way == 3)
            renderer_stop_expecting(renderer);
        uint8_t *seen = draw_busy_yard(renderer, easel->backdrop, QUALITY_MEDIUM);
        if (expected)
            assert_memory_equal(seen, expected, (size_t)WIDTH * HEIGHT * 4);
        free(expected);
        expected = seen;
        renderer_close(renderer);
    }
    free(expected);
}

/* Enough of them for the quicker programs to be made. */
static void draw_over_frames(Easel *easel, Backdrop *backdrop, Quality quality)
{
    for (int frame = 0; frame < FRAMES_TO_SETTLE; frame++) {
        Renderer *renderer = begin(easel, quality);
        renderer_backdrop(renderer, backdrop);
        renderer_prop(renderer, &(Prop){.at = {6, 1, -4}, .size = {1, 1, 1}});
        renderer_end(renderer);
    }
}

/* Each lies half in the shadow of the yard's block. */
static void what_is_round_or_glows_is_lit_at_low_as_at_medium(void **state)
{
    const Prop props[] = {yard[1],
                          {FORM_CYLINDER,
                           {-3, 0.5, -1},
                           quat_about(v3(0, 0, 1), PI / 2),
                           {1.8, 7, 1.8},
                           .flags = PROP_NO_BEVEL},
                          {.at = {-3, 0, 1.5}, .size = {7, 0.2, 2}, .glow = 0.4F}};
    Backdrop *backdrop = backdrop_bake(&air, props, COUNT_OF(props), NULL, 0);
    const Vec3 places[] = {
        {-6, 1.4, -1}, {-1, 1.4, -1}, {-6, 0.5, -1.9}, {-6, 0.1, 1.8}, {-1, 0.1, 1.5}};
    Color at_medium[COUNT_OF(places)];
    for (int quality = QUALITY_MEDIUM; quality >= QUALITY_LOW; quality--) {
        draw_over_frames(*state, backdrop, (Quality)quality);
        for (int i = 0; i < COUNT_OF(places); i++) {
            Color seen = seen_at(places[i].x, places[i].y, places[i].z);
            at_medium[i] = quality == QUALITY_MEDIUM ? seen : at_medium[i];
            assert_near(seen.r, at_medium[i].r, 0.05);
        }
    }
    assert_true(at_medium[0].r > at_medium[1].r + 0.3 && at_medium[3].r > at_medium[4].r + 0.1);
    backdrop_close(backdrop);
}

/* Each kind of patch has a turn of its own, and one that had none would be a hole. */
static void a_prop_of_any_kind_is_drawn_in_any_light(void **state)
{
    Easel *easel = *state;
    const Surface surfaces[] = {SURFACE_PLAIN, SURFACE_PANEL, SURFACE_BRICK};
    const Vec3 sizes[] = {{20, 1, 20}, {20, 9, 1}, {3, 3, 3}, {12, 0.4, 0.4}};
    const PointLight lamp = {{0, 2, -2}, COLOR_INIT(0xffffff), 6, 2};
    Random random = {3};
    for (int trial = 0; trial < soaked(300); trial++) {
        Prop prop = {.form = random_below(&random, 5) ? FORM_BOX : FORM_SPHERE};
        prop.size = sizes[random_below(&random, COUNT_OF(sizes))];
        prop.surface = surfaces[random_below(&random, COUNT_OF(surfaces))];
        prop.glow = random_below(&random, 8) ? 0 : 0.5F;
        prop.flags = random_below(&random, 8) ? 0 : PROP_DISTANT;
        Backdrop *backdrop = backdrop_bake(&air, &prop, 1, &lamp, random_below(&random, 2));
        int lights = random_below(&random, 3);
        for (Quality quality = QUALITY_LOW; quality <= QUALITY_HIGH; quality++) {
            Renderer *renderer = begin(easel, quality);
            renderer_backdrop(renderer, backdrop);
            for (int i = 0; i < lights; i++)
                renderer_light(renderer, lamp);
            renderer_end(renderer);
            assert_true(seen_at(0.3, 0, 0).r > 0.03);
        }
        backdrop_close(backdrop);
    }
}

/* How much a row of the picture changes from one pixel to the next. */
static double roughness_of_row(const uint8_t *pixels, int row)
{
    double sum = 0;
    for (int i = 4 * WIDTH * row; i < 4 * (WIDTH * (row + 1) - 1); i += 4)
        sum += abs(pixels[i] - pixels[i + 4]);
    return sum;
}

/* `low` works a pattern's size out from the depth, where `medium` measures it. Wood has too
 * little relief for `medium`'s bumps to count. */
static void a_slanted_pattern_is_as_sharp_at_low_as_at_medium(void **state)
{
    const Prop floor = {.at = {0, -1, 0}, .size = {200, 2, 200}, .surface = SURFACE_WOOD};
    Backdrop *backdrop = backdrop_bake(&air, &floor, 1, NULL, 0);
    double roughness[2] = {0};
    for (Quality quality = QUALITY_LOW; quality <= QUALITY_MEDIUM; quality++) {
        draw_over_frames(*state, backdrop, quality);
        uint8_t *pixels = gl_read_pixels(WIDTH, HEIGHT);
        for (int row = 0; row < HEIGHT; row++)
            roughness[quality] += roughness_of_row(pixels, row);
        free(pixels);
    }
    assert_near(roughness[QUALITY_LOW] / roughness[QUALITY_MEDIUM], 1, 0.1);
    backdrop_close(backdrop);
}

/* The least and the most red of a floor that fills the picture, seen from some height. */
static Vec2 reds_of_floor(Easel *easel, Quality quality, Surface surface, double height)
{
    target_bind(&easel->target);
    renderer_set_viewport(easel->renderer, (PixelBox){0, 0, WIDTH, HEIGHT});
    renderer_begin(easel->renderer, &(Frame){.camera = {{0, height, 0}, {0.01, 0, height / 9}, 50},
                                             .atmosphere = &air,
                                             .quality = quality});
    renderer_prop(
        easel->renderer,
        &(Prop){.at = {0, -1, 0}, .size = {8 * height + 8, 2, 8 * height + 8}, .surface = surface});
    renderer_end(easel->renderer);
    uint8_t *pixels = gl_read_pixels(WIDTH, HEIGHT);
    Vec2 reds = {255, 0};
    for (int i = 0; i < WIDTH * HEIGHT * 4; i += 4)
        reds = v2(lesser(reds.x, pixels[i]), greater(reds.y, pixels[i]));
    free(pixels);
    return reds;
}

static void tiles_meet_unseen_at_every_size_and_blend_away_far_off(void **state)
{
    for (Quality quality = QUALITY_LOW; quality <= QUALITY_HIGH; quality++) {
        for (int doublings = -1; doublings < 9; doublings++) {
            Vec2 reds = reds_of_floor(*state, quality, SURFACE_PLAIN, ldexp(1.1, doublings));
            assert_true(reds.x > (quality == QUALITY_HIGH ? 0.72 : 0.9) * reds.y);
        }
        Vec2 near = reds_of_floor(*state, quality, SURFACE_CHEQUER, 3);
        Vec2 far = reds_of_floor(*state, quality, SURFACE_CHEQUER, 300);
        assert_true(near.x < 0.3 * near.y && far.x > 0.75 * far.y);
    }
}

/* A sheet of metal seen so nearly edge on that it is a third of a pixel high. */
static void a_sliver_is_sent_only_if_it_can_light_a_pixel(void **state)
{
    Easel *easel = *state;
    int least = INT32_MAX, most = 0;
    begin(easel, QUALITY_LOW);
    for (int step = 0; step < 60; step++) {
        Camera low = {{0, 1, -40}, {0, 0.37 * step - 11, 0}, 50};
        Vec2 near, far;
        camera_project(&low, v2(WIDTH, HEIGHT), v3(0, 0, -2), &near);
        camera_project(&low, v2(WIDTH, HEIGHT), v3(0, 0, 2), &far);
        Atmosphere bare = air;
        bare.skyless = true;
        renderer_begin(easel->renderer, &(Frame){.camera = low, .atmosphere = &bare});
        renderer_prop(easel->renderer, &(Prop){.size = {4, 1e-4, 4}});
        renderer_end(easel->renderer);
        double middle = floor(near.y - 0.5) + 0.5;
        if (middle > far.y + 0.01 && middle < near.y - 0.01)
            assert_true(pixel(WIDTH / 2, HEIGHT - 1 - (int)middle).r > 0.5);
        least = lesser_int(least, renderer_counts(easel->renderer).triangles);
        most = greater_int(most, renderer_counts(easel->renderer).triangles);
    }
    assert_true(least == 0 && most == 2);
}

static int triangles_of(Easel *easel, Prop prop)
{
    Atmosphere bare = air;
    bare.skyless = true;
    begin(easel, QUALITY_LOW);
    renderer_begin(easel->renderer,
                   &(Frame){.camera = {{0, 0, -90}, {0, 0, 0}, 50}, .atmosphere = &bare});
    renderer_prop(easel->renderer, &prop);
    renderer_end(easel->renderer);
    return renderer_counts(easel->renderer).triangles;
}

static void far_off_a_small_picture_keeps_its_blocks_and_long_bars(void **state)
{
    Quat aslant = quat_about(v3(0, 0, 1), 0.7);
    assert_true(triangles_of(*state, (Prop){.size = {2, 2, 2}}) > 0);
    assert_true(triangles_of(*state, (Prop){.turn = aslant, .size = {0.07, 10, 0.07}}) > 0);
    assert_true(triangles_of(*state, (Prop){.turn = aslant, .size = {0.07, 2, 0.07}}) == 0);
}

static void a_wash_looks_like_a_phantom_about_the_prop(void **state)
{
    const Color red = {1, 0, 0, 0.4F};
    for (Quality quality = QUALITY_LOW; quality <= QUALITY_HIGH; quality++) {
        Renderer *renderer = begin(*state, quality);
        for (int wash = 0; wash < 3; wash++)
            renderer_prop(renderer,
                          &(Prop){.at = {3 * wash - 3, 0.5, -6}, .size = {2, 1, 2}, .wash = wash});
        renderer_phantom(renderer,
                         &(Prop){.at = {-3, 0.5, -6}, .size = {2.1, 1.1, 2.1}, .tint = red});
        renderer_wash(renderer, 2, red);
        renderer_end(renderer);
        Color glazed = seen_at(-3, 1, -6), bare = seen_at(0, 1, -6), washed = seen_at(3, 1, -6);
        assert_near(washed.r, glazed.r, 0.02);
        assert_near(washed.g, glazed.g, 0.02);
        assert_true(washed.g < bare.g - 0.1);
    }
}

static void a_silhouette_shows_only_where_its_prop_is_hidden(void **state)
{
    for (unsigned flags = 0; flags <= PROP_SILHOUETTE; flags += PROP_SILHOUETTE) {
        Renderer *renderer = begin(*state, QUALITY_LOW);
        renderer_prop(renderer, &(Prop){.at = {2.3, 0.5, 3}, .size = {1, 1, 1}, .flags = flags});
        renderer_prop(renderer, &(Prop){.at = {-5, 0.5, 3}, .size = {1, 1, 1}, .flags = flags});
        renderer_end(renderer);
        Color hidden = seen_at(2.3, 0.5, 3), open = seen_at(-5, 0.5, 3);
        assert_int_equal(hidden.b > hidden.r + 0.1, flags != 0);
        assert_near(open.b, open.r, 0.01);
    }
}

static void a_tile_touches_nothing_outside_it(void **state)
{
    for (Quality quality = QUALITY_LOW; quality <= QUALITY_HIGH; quality++) {
        Renderer *renderer = begin_in(*state, quality, (PixelBox){40, 30, 60, 50});
        glClearColor(1, 0, 1, 1);
        glClear(GL_COLOR_BUFFER_BIT);
        renderer_end(renderer);
        assert_true(pixel(39, 50).g == 0 && pixel(100, 50).g == 0 && pixel(70, 29).g == 0 &&
                    pixel(70, 80).g == 0);
        assert_true(pixel(40, 30).g > 0 && pixel(99, 79).g > 0);
    }
}

static void a_clipped_tile_touches_nothing_outside_the_clip(void **state)
{
    for (Quality quality = QUALITY_LOW; quality <= QUALITY_HIGH; quality++) {
        Renderer *renderer = begin_in(*state, quality, (PixelBox){40, 30, 60, 50});
        renderer_set_clip(renderer, (PixelBox){0, 50, WIDTH, HEIGHT});
        glClearColor(1, 0, 1, 1);
        glClear(GL_COLOR_BUFFER_BIT);
        renderer_end(renderer);
        assert_true(pixel(70, 49).g == 0 && pixel(39, 60).g == 0 && pixel(70, 50).g > 0);
    }
}

static RenderCounts draw_crowd(Easel *easel, int count, double z)
{
    Renderer *renderer = begin(easel, QUALITY_LOW);
    for (int i = 0; i < count; i++) {
        Vec3 at = {i % 97 * 0.1 - 9, 1, z + i % 89 * 0.1};
        renderer_prop(renderer, &(Prop){.at = at, .size = {1, 1, 1}, .surface = (Surface)(i % 5)});
        renderer_sprite(renderer, &(Sprite){.at = at, .radius = 0.1, .color = rgb(0xffffff)});
    }
    renderer_end(renderer);
    return renderer_counts(renderer);
}

static void calls_do_not_grow_with_a_crowd_and_the_unseen_cost_nothing(void **state)
{
    RenderCounts few = draw_crowd(*state, 5, 0), many = draw_crowd(*state, 40000, 0);
    /* One more, for the piece of floor that it hides much of. */
    assert_int_equal(many.draw_calls, few.draw_calls + 1);
    assert_int_equal(many.draw_calls, draw_crowd(*state, 4000, 0).draw_calls);
    assert_true(many.triangles > few.triangles + 10000);
    RenderCounts none = draw_crowd(*state, 0, 0), behind = draw_crowd(*state, 5000, -60);
    assert_int_equal(behind.triangles, none.triangles);
    assert_int_equal(behind.bytes_uploaded, none.bytes_uploaded);
}

static void draw_level(Easel *easel, const Level *level)
{
    Scene *scene = scene_open(easel->renderer, level->definition, NULL);
    renderer_set_viewport(easel->renderer, (PixelBox){0, 0, WIDTH, HEIGHT});
    scene_begin(scene,
                &(SceneMoment){.camera = camera, .quality = QUALITY_LOW, .tick = 10, .seconds = 3});
    renderer_end(easel->renderer);
    scene_close(scene);
}

static void a_goal_shows_its_beacon_from_afar(void **state)
{
    Level *level =
        level_of("format: 1\ngame: cube\nname: T\nsky: night\nstart: [0, 1, 0]\nthings:\n"
                 "  - {at: [0, -230, 200], size: [2, 2, 2], goal: true}\n");
    draw_level(*state, level);
    assert_true(seen_at(0, -200, 200).g > seen_at(20, -200, 200).g + 0.3);
    ff_level_close(level);
}

static void odd_levels_can_be_drawn(void **state)
{
    static const char *const things[] = {
        "[]",
        "[{at: [0, -500, 0], size: [1000, 1000, 1000], material: brick}]",
        "[{at: [90000, 0, 0], size: [1, 1, 1]}, {at: [-90000, 0, 0], size: [1, 1, 1], goal: true}]",
        "[{shape: sphere, radius: 2, at: [0, 0, 5], look: crate, deadly: true, spin: [0, 9, 0]}]",
    };
    for (int i = 0; i < COUNT_OF(things); i++) {
        Level *level =
            level_of("format: 1\ngame: cube\nname: T\nstart: [0, 1, 0]\nthings: %s\n", things[i]);
        draw_level(*state, level);
        assert_true(pixel(80, 110).r > 0.1);
        ff_level_close(level);
    }
    for (Look look = 0; look <= LOOK_HIDDEN; look++) {
        Level *level = level_of(
            "format: 1\ngame: cube\nname: T\nsky: indoors\nstart: [0, 9, 0]\nthings:\n"
            "  - {size: [0.05, 0.05, 900], look: %s}\n  - {size: [0.05, 0.05, 0.05], look: %s}\n",
            look_names[look], look_names[look]);
        draw_level(*state, level);
        assert_int_equal(glGetError(), GL_NO_ERROR);
        ff_level_close(level);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_three_qualities_agree_on_light_and_shadow),
        cmocka_unit_test(what_moves_takes_baked_shade_and_casts_its_own_at_high),
        cmocka_unit_test(a_light_and_a_drop_shadow_reach_the_floor),
        cmocka_unit_test(the_quicker_programs_draw_the_same_picture),
        cmocka_unit_test(haze_mist_and_lit_windows_look_the_same_in_later_frames),
        cmocka_unit_test(surfaces_that_were_painted_ahead_look_the_same),
        cmocka_unit_test(what_is_round_or_glows_is_lit_at_low_as_at_medium),
        cmocka_unit_test(a_prop_of_any_kind_is_drawn_in_any_light),
        cmocka_unit_test(a_slanted_pattern_is_as_sharp_at_low_as_at_medium),
        cmocka_unit_test(tiles_meet_unseen_at_every_size_and_blend_away_far_off),
        cmocka_unit_test(a_sliver_is_sent_only_if_it_can_light_a_pixel),
        cmocka_unit_test(far_off_a_small_picture_keeps_its_blocks_and_long_bars),
        cmocka_unit_test(a_wash_looks_like_a_phantom_about_the_prop),
        cmocka_unit_test(a_silhouette_shows_only_where_its_prop_is_hidden),
        cmocka_unit_test(a_clipped_tile_touches_nothing_outside_the_clip),
        cmocka_unit_test(a_tile_touches_nothing_outside_it),
        cmocka_unit_test(calls_do_not_grow_with_a_crowd_and_the_unseen_cost_nothing),
        cmocka_unit_test(a_goal_shows_its_beacon_from_afar),
        cmocka_unit_test(odd_levels_can_be_drawn),
    };
    return cmocka_run_group_tests(tests, open_easel, close_easel);
}
