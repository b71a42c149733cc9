#include "base/random.h"
#include "base/rotation.h"
#include "support/support.h"

static void steady_functions_agree_with_libm(void **unused)
{
    Random random = {1};
    for (int i = 0; i < soaked(20000); i++) {
        double x = random_between(&random, -50, 50), y = random_between(&random, -50, 50);
        assert_near(steady_sin(x), sin(x), 1e-13);
        assert_near(steady_cos(x), cos(x), 1e-13);
        assert_near(steady_atan2(y, x), atan2(y, x), 1e-13);
        assert_near(steady_exp(x) / exp(x), 1, 1e-13);
        assert_near(steady_log(exp(x)), x, 1e-13);
    }
}

static void turns_go_about_x_then_y_then_z(void **unused)
{
    Quat turn = quat_from_degrees(v3(90, 90, 0));
    assert_near(v3_distance(quat_apply(turn, v3(0, 1, 0)), v3(1, 0, 0)), 0, 1e-12);
    assert_near(v3_distance(quat_basis(turn).x, v3(0, 0, -1)), 0, 1e-12);
    turn = quat_from_degrees(v3(0, 90, 90));
    assert_near(v3_distance(quat_apply(turn, v3(0, 0, 1)), v3(0, 1, 0)), 0, 1e-12);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steady_functions_agree_with_libm),
        cmocka_unit_test(turns_go_about_x_then_y_then_z),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
