#include "easel.h"

#include "base/random.h"
#include "scene/scene.h"

enum { SIDE = 128 };

static int open_easel(void **state)
{
    return open_easel_of(state, SIDE, SIDE);
}

static int count_red(void)
{
    uint8_t *seen = gl_read_pixels(SIDE, SIDE);
    int red = 0;
    for (size_t i = 0; i < (size_t)SIDE * SIDE; i++)
        red += seen[4 * i] > seen[4 * i + 2];
    free(seen);
    return red;
}

/* The picture holds only the part that they share. */
static void of_two_movers_in_one_plane_the_same_one_always_shows(void **state)
{
    Easel *easel = *state;
    Level *level = level_of(
        "format: 1\ngame: cube\nname: T\nstart: [0, 1, 0]\nthings:\n"
        "  - {at: [-1, 0, 0], size: [9, 1, 9], material: paint, color: \"#ff0000\", look: bare,\n"
        "     path: {through: [[9, 0, 0]], seconds: 3}}\n"
        "  - {at: [1.3, 0, 0.4], size: [9, 1, 9], material: paint, color: \"#0000ff\", look: "
        "bare,\n"
        "     path: {through: [[9, 0, 0]], seconds: 3}}\n");
    Scene *scene = scene_open(easel->renderer, level->definition, NULL);
    Random random = {2};
    for (int view = 0; view < 12; view++) {
        Vec3 eye = {random_between(&random, -6, 6), 9, -7};
        scene_begin(scene, &(SceneMoment){.camera = {eye, {0, 0.5, 0}, 10}});
        renderer_end(easel->renderer);
        assert_int_equal(count_red(), SIDE * SIDE);
    }
    scene_close(scene);
    ff_level_close(level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(of_two_movers_in_one_plane_the_same_one_always_shows),
    };
    return cmocka_run_group_tests(tests, open_easel, close_easel);
}
