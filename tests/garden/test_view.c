#include "garden/growing.h"

#include "games/garden/view/garden_view.h"
#include "stage/stage.h"

static void sweep_the_pointer(Stage *stage, int seconds)
{
    Vec2 size = stage->host->moment.size;
    for (int frame = 0; frame < 60 * seconds; frame++) {
        Controls controls = {.pointer = {size.x * (0.5 + 0.2 * sin(0.05 * frame)),
                                         size.y * (0.55 + 0.3 * sin(0.013 * frame))},
                             .pointer_moved = true};
        stage_advance(stage, &controls, 1.0 / 60);
    }
}

static void press(Stage *stage, int action)
{
    Controls controls = {0};
    controls.actions[action].pressed = true;
    stage_advance(stage, &controls, 1.0 / 60);
}

static void the_garden_waits_while_the_meadow_is_visited(void **state)
{
    (void)state;
    Kit kit = kit_open(false, false);
    Level *level = level_of("format: 1\ngame: garden\nname: Test\nplant: {stem: {count: 1}}\n");
    Stage *stage = stage_open(&kit, (StageSetup){.level = level});
    const Garden *garden = stage->run->state;
    stage->host->moment.size = v2(1280, 720);

    press(stage, ACTION_MEADOW);
    Vec3 light = garden->light;
    sweep_the_pointer(stage, 20);
    assert_int_equal(garden->pockets.reached, 0);
    assert_near(garden->bed.plants[0].growth, 0, 0);
    assert_near(v3_distance(garden->light, light), 0, 0.01);

    press(stage, ACTION_MEADOW);
    sweep_the_pointer(stage, 20);
    assert_true(garden->pockets.reached > 0 && garden->bed.plants[0].growth > 0);
    stage_close(stage);
    kit_close(&kit);
    ff_level_close(level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_garden_waits_while_the_meadow_is_visited),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
