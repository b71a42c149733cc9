#include "base/random.h"
#include "games/runner/rules/predict.h"
#include "support/support.h"

enum { SAMPLES = 12 };

/* y = 2 + 1.5 u - 0.125 u², which is back at 2 when u is 12. */
static void sample_arc(double start, Vec2 *samples)
{
    for (int i = 0; i < SAMPLES; i++) {
        double u = 0.1 * i + 0.004 * i * i;
        samples[i] = v2(start + u, 2 + 1.5 * u - 0.125 * u * u);
    }
}

static double landing(Parabola curve, double height)
{
    double x = 0;
    assert_true(parabola_descent(curve, height, &x));
    return x;
}

static void every_fit_finds_a_clean_arc_however_far_from_the_start(void **unused)
{
    (void)unused;
    for (int far = 0; far < 2; far++) {
        double start = far ? 1e6 : 0;
        Vec2 samples[SAMPLES];
        Parabola fits[3];
        sample_arc(start, samples);
        assert_true(fit_least_squares(samples, SAMPLES, &fits[0]));
        assert_true(fit_three_points(samples, SAMPLES, &fits[1]));
        assert_true(fit_motion(samples[0], v2(10, 15), 25, &fits[2]));
        for (int i = 0; i < 3; i++)
            assert_near(landing(fits[i], 2), start + 12, 1e-4);
    }
}

static void a_higher_platform_is_met_sooner(void **unused)
{
    (void)unused;
    Parabola curve = {.a = -0.125, .b = 1.5, .c = 2};
    assert_near(landing(curve, 6), 8, 1e-12);
    assert_near(landing(curve, -1.5), 14, 1e-12);
}

static void what_settles_no_landing_is_refused(void **unused)
{
    (void)unused;
    Vec2 flat[] = {{0, 1}, {1, 1}, {2, 1}, {3, 1}}, stuck[] = {{5, 3}, {5, 2}, {5, 0}};
    Parabola fit;
    double x;
    assert_false(fit_least_squares(flat, 2, &fit));
    assert_false(fit_three_points(flat, 2, &fit));
    assert_false(fit_least_squares(stuck, 3, &fit));
    assert_false(fit_three_points(stuck, 3, &fit));
    assert_false(fit_motion(stuck[0], v2(0, -1), 10, &fit));
    assert_true(fit_least_squares(flat, 4, &fit));
    assert_false(parabola_descent(fit, 0, &x));
    assert_false(parabola_descent((Parabola){.a = 1, .c = -1}, 0, &x));
    assert_false(parabola_descent((Parabola){.a = -1, .c = 1}, 2, &x));
}

static void least_squares_shrugs_off_noise_that_throws_three_points(void **unused)
{
    (void)unused;
    Random random = {1};
    double errors[2] = {0};
    for (int trial = 0; trial < 200; trial++) {
        Vec2 samples[SAMPLES];
        Parabola fits[2];
        sample_arc(0, samples);
        for (int i = 0; i < SAMPLES; i++)
            samples[i].y += random_between(&random, -1e-4, 1e-4);
        assert_true(fit_least_squares(samples, SAMPLES, &fits[0]));
        assert_true(fit_three_points(samples, SAMPLES, &fits[1]));
        for (int i = 0; i < 2; i++)
            errors[i] += fabs(landing(fits[i], 2) - 12);
    }
    assert_true(errors[0] * 10 < errors[1]);
}

static void best_three_drops_the_odd_jumps_and_the_means_keep_them(void **unused)
{
    (void)unused;
    Jump past[] = {{.length = 1}, {.length = 3}, {.length = 1.1}, {.length = 1.2}, {.length = 0.2}};
    assert_near(jump_expected(JUMPS_BEST_THREE, past, 5).length, 1.1, 1e-12);
    assert_near(jump_expected(JUMPS_MEAN, past, 5).length, 1.3, 1e-12);
    assert_near(jump_expected(JUMPS_WEIGHTED, past, 5).length, 16.1 / 15, 1e-12);
    assert_near(jump_expected(JUMPS_BEST_THREE, past, 2).length, 2, 1e-12);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_fit_finds_a_clean_arc_however_far_from_the_start),
        cmocka_unit_test(a_higher_platform_is_met_sooner),
        cmocka_unit_test(what_settles_no_landing_is_refused),
        cmocka_unit_test(least_squares_shrugs_off_noise_that_throws_three_points),
        cmocka_unit_test(best_three_drops_the_odd_jumps_and_the_means_keep_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
