#include "support/support.h"

#include "games/cube/rules/cube.h"
#include "games/cube/view/body.h"
#include "games/cube/view/view.h"

static Result judged(const char *medals, int ticks)
{
    Level *level =
        level_of("format: 1\ngame: cube\nname: T\nstart: [0, 0, 0]\nthings: []\n%s", medals);
    Result result = cube_view.judge(&(Run){.level = level, .ticks = ticks, .outcome = FF_WON});
    ff_level_close(level);
    return result;
}

static void a_medal_is_won_on_its_time_and_not_a_tick_later(void **state)
{
    (void)state;
    const char *medals = "medals: {gold: 8.1, silver: 12, bronze: 20}\n";
    assert_int_equal(judged(medals, 972).medal, 3);
    assert_string_equal(judged(medals, 972).note, "");
    assert_int_equal(judged(medals, 973).medal, 2);
    assert_string_equal(judged(medals, 973).note, "Gold at 0:08.10");
    assert_int_equal(judged(medals, 2400).medal, 1);
    assert_string_equal(judged(medals, 2400).text, "0:20.00");
    assert_int_equal(judged(medals, 2401).medal, 0);
    assert_string_equal(judged(medals, 2401).note, "Bronze at 0:20.00");
    assert_true(judged(medals, 100).score < judged(medals, 101).score);
    assert_int_equal(judged("", 1).medal, 0);
    assert_string_equal(judged("", 1).note, "");
}

static void the_cube_squashes_on_landing_and_settles_flat_on_a_slope(void **state)
{
    (void)state;
    Player player = {.body = {.ground = 0, .ground_normal = v3_unit(v3(0.3, 1, 0.5))}};
    CubeBody body = {0};
    cube_body_reset(&body, &player);
    cube_body_answer(&body, &(Event){.kind = EVENT_WALL_JUMPED, .direction = v3_unit(v3(1, 0, 2))});
    cube_body_update(&body, &player, player.body.at, 0.15);
    cube_body_answer(&body, &(Event){.kind = EVENT_LANDED, .amount = 15, .direction = {0, 1, 0}});
    cube_body_update(&body, &player, player.body.at, 1.0 / 60);
    assert_true(body.stretch.value < -0.1);

    for (int frame = 0; frame < 60; frame++)
        cube_body_update(&body, &player, player.body.at, 1.0 / 60);
    Basis axes = quat_basis(body.turn);
    Vec3 up = v3_abs(basis_to_local(&axes, player.body.ground_normal));
    assert_near(greater(up.x, greater(up.y, up.z)), 1, 1e-6);
    assert_near(body.stretch.value, 0, 0.001);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_medal_is_won_on_its_time_and_not_a_tick_later),
        cmocka_unit_test(the_cube_squashes_on_landing_and_settles_flat_on_a_slope),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
