#include "support/support.h"

#include "base/random.h"
#include "scene/dress.h"

static void empty(Wardrobe *wardrobe)
{
    free(wardrobe->props.items);
    free(wardrobe->lamps.items);
    free(wardrobe->smoke.items);
}

static Bounds bounds_of(const Prop *prop)
{
    Basis axes = prop_axes(prop);
    Vec3 half = v3_add_scaled(
        v3_add_scaled(v3_scale(v3_abs(axes.x), prop->size.x / 2), v3_abs(axes.y), prop->size.y / 2),
        v3_abs(axes.z), prop->size.z / 2);
    return bounds_around(prop->at, half);
}

/* The player collides with the box, so what is seen must end where the box does. */
static void every_solid_look_fills_its_box(void **state)
{
    (void)state;
    District district = district_of(SKY_DUSK, 0, 0);
    Random random = {3};
    for (int trial = 0; trial < soaked(40) * LOOK_HIDDEN; trial++) {
        Thing thing = {.look = (Look)(trial % LOOK_HIDDEN)};
        thing.size.x = random_between(&random, 0.5, 8);
        thing.size.y = random_between(&random, 0.5, 8);
        thing.size.z = random_between(&random, 0.5, 8);
        if (thing.look == LOOK_LAMP || thing.look == LOOK_RAILING || thing.look == LOOK_FAN)
            continue;
        Wardrobe wardrobe = {.district = &district};
        Fitting fitting = fitting_of(&wardrobe, &thing, (Pose){.turn = QUAT_IDENTITY});
        dress_look(&fitting, &thing);
        assert_true(wardrobe.props.count > 0);
        Bounds all = bounds_of(&wardrobe.props.items[0]);
        for (int i = 0; i < wardrobe.props.count; i++)
            all = bounds_join(all, bounds_of(&wardrobe.props.items[i]));
        Vec3 half = v3_scale(thing.size, 0.5);
        Vec3 off = v3_greater(v3_abs(v3_sub(all.most, half)), v3_abs(v3_add(all.least, half)));
        if (greater(off.x, greater(off.y, off.z)) > 0.25)
            fail_msg("a %s of %.1f by %.1f by %.1f is off by %.2f", look_names[thing.look],
                     thing.size.x, thing.size.y, thing.size.z, v3_length(off));
        empty(&wardrobe);
    }
}

static Level *two_platforms(void)
{
    return level_of("format: 1\ngame: cube\nname: T\nstart: [0, 1, 0]\nthings:\n"
                    "  - {at: [0, -0.5, 0], size: [20, 1, 20]}\n"
                    "  - {at: [0, 30, 150], size: [6, 1, 6], material: wood}\n");
}

static void a_platform_over_the_drop_stands_on_something(void **state)
{
    (void)state;
    Level *level = two_platforms();
    District district = district_of(SKY_DUSK, 0, -1);
    Wardrobe wardrobe = {.district = &district};
    add_supports(&wardrobe, level->definition);
    Bounds under = {{0, 20, 150}, {0, 20, 150}};
    for (const Prop *prop = wardrobe.props.items;
         prop < wardrobe.props.items + wardrobe.props.count; prop++)
        under = prop->at.z > 100 ? bounds_join(under, bounds_of(prop)) : under;
    assert_near(under.most.y, 29.5, 0.2);
    assert_near(under.least.y, district.atmosphere.mist_top - district.atmosphere.mist_depth, 0.1);
    empty(&wardrobe);
    ff_level_close(level);
}

static void the_skyline_keeps_away_from_the_course(void **state)
{
    (void)state;
    Level *level = two_platforms();
    World world = *(const World *)level->definition;
    for (int trial = 0; trial < soaked(20); trial++) {
        District district = district_of((Sky)(trial % SKY_INDOORS), 0, -1);
        Wardrobe wardrobe = {.district = &district};
        world.header.order = trial;
        add_skyline(&wardrobe, &world);
        assert_true(wardrobe.props.count > 100);
        for (int i = 0; i < wardrobe.props.count * world.fixed.count; i++) {
            Bounds building = bounds_of(&wardrobe.props.items[i / world.fixed.count]);
            Bounds near =
                bounds_grown(solid_bounds(&world.fixed.items[i % world.fixed.count].solid), 10);
            assert_false(bounds_overlap(&building, &near));
        }
        empty(&wardrobe);
    }
    ff_level_close(level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_solid_look_fills_its_box),
        cmocka_unit_test(a_platform_over_the_drop_stands_on_something),
        cmocka_unit_test(the_skyline_keeps_away_from_the_course),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
