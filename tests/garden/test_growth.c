#include "garden/growing.h"

#include <string.h>

static void the_root_comes_before_the_shoot(void **state)
{
    (void)state;
    Run *run = start_garden("free", 0);
    play_seconds(run, 0.3, "grow=1");
    assert_true(bed_of(run)->plants[0].growth > 0 && garden_root_length(garden_of(run)) == 0);
    play_seconds(run, 0.6, "grow=1");
    assert_true(garden_root_length(garden_of(run)) > 0 && garden_length(garden_of(run)) == 0);
    play_seconds(run, 0.6, "grow=1");
    assert_true(garden_length(garden_of(run)) > 0);
    close_with_level(run);
}

static void in_silence_it_waits(void **state)
{
    (void)state;
    Run *run = start_garden("blossom", 3);
    play_seconds(run, 20, "light=0.2,0.3,0");
    assert_true(bed_of(run)->plants[0].growth == 0);
    play_seconds(run, 12, TALKING);
    play_seconds(run, 7, "");
    double length = garden_length(garden_of(run));
    play_seconds(run, 40, "");
    assert_true(length > 1 && garden_length(garden_of(run)) == length);
    close_with_level(run);
}

static double length_after(double seconds, const char *settings)
{
    Run *run = start_garden("free", 1);
    play_seconds(run, seconds, settings);
    double length = garden_length(garden_of(run));
    close_with_level(run);
    return length;
}

static void shouting_gains_nothing(void **state)
{
    (void)state;
    assert_true(length_after(10, "voice=0.2 pitch=200") == length_after(10, "voice=1 pitch=200"));
}

static void check_roots(const Bed *bed)
{
    int growing = 0;
    double deepest = 0;
    for (const Shoot *shoot = bed->shoots; shoot < bed->shoots + bed->shoot_count; shoot++) {
        if (!shoot->root)
            continue;
        growing += shoot->length > 0 && shoot->length < shoot->goal;
        deepest = lesser(deepest, shoot_tip(bed, shoot)->at.y);
        for (int i = shoot->first; i < shoot->first + shoot->count; i++)
            assert_true(bed->joints[i].at.y <= 0 && v2_length(bed->joints[i].bend) == 0);
    }
    assert_true(growing <= 1 && deepest < -0.2);
}

static void tips_turn_to_the_light_and_roots_go_down(void **state)
{
    (void)state;
    const Vec3 sides[] = {{1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}};
    for (int trial = 0; trial < soaked(2 * COUNT_OF(every_species)); trial++) {
        Run *run = start_garden(every_species[trial % COUNT_OF(every_species)], (uint64_t)trial);
        Vec3 side = sides[trial % COUNT_OF(sides)];
        char settings[64];
        snprintf(settings, sizeof settings, "grow=1 light=%g,3,%g", 3 * side.x, 3 * side.z);
        play_seconds(run, 35, settings);
        const Bed *bed = bed_of(run);
        int tips = 0, lit = 0;
        for (const Shoot *shoot = bed->shoots; shoot < bed->shoots + bed->shoot_count; shoot++) {
            tips += !shoot->root;
            lit += !shoot->root && v3_dot(shoot_tip(bed, shoot)->at, side) > 0;
        }
        if (lit < 0.7 * tips)
            fail_msg("%s, seed %d: %d of %d tips on the light's side", run->level->path, trial, lit,
                     tips);
        check_roots(bed);
        close_with_level(run);
    }
}

/* The light jumps about: below the ground, far off, onto a tip and directly behind one. */
static Vec3 awkward_light(const Bed *bed, Random *random)
{
    const Joint *tip = shoot_tip(bed, &bed->shoots[random_below(random, bed->shoot_count)]);
    double reach = random_between(random, -1, 0.2);
    int kind = random_below(random, 4);
    if (kind < 2)
        return v3_add_scaled(tip->at, quat_apply(tip->turn, v3(0, 1, 0)), kind * reach);
    return kind == 2 ? v3(reach, -2, 0) : v3(90 * reach, 1, 50);
}

static void no_bend_passes_its_limit_and_nothing_snaps(void **state)
{
    (void)state;
    Random random = {5};
    Bed *before = NEW(Bed, 1);
    for (int trial = 0; trial < soaked(COUNT_OF(every_species)); trial++) {
        Run *run = start_garden(every_species[trial % COUNT_OF(every_species)], (uint64_t)trial);
        const Bed *bed = bed_of(run);
        Command command = {.slots[SLOT_GROW] = 1};
        Error error;
        play_seconds(run, 2, "grow=1");
        while (run->ticks < 25 * TICKS_PER_SECOND) {
            Vec3 light = awkward_light(bed, &random);
            for (int axis = 0; axis < 3 && run->ticks % 150 == 0; axis++)
                command.slots[SLOT_LIGHT + axis] = to_thousandths(v3_axis(light, axis));
            memcpy(before, bed, run_live_size(run) - offsetof(Garden, bed));
            assert_true(ff_run_step(run, &command, &error));
            for (int i = 0; i < before->shoot_count; i++) {
                const Shoot *shoot = &before->shoots[i];
                assert_true(v3_distance(shoot_tip(before, shoot)->at,
                                        shoot_tip(bed, &bed->shoots[i])->at) < 0.04);
                for (int j = shoot->first; j < shoot->first + shoot->count; j++)
                    assert_true(v2_length(bed->joints[j].bend) <= bed->joints[j].limit + 1e-12);
            }
        }
        close_with_level(run);
    }
    free(before);
}

static void onsets_branch_and_pitch_colours(void **state)
{
    (void)state;
    Run *hummed = start_garden("blossom", 2), *spoken = start_garden("blossom", 2);
    for (int syllable = 0; syllable < 45 * 6; syllable++) {
        play_ticks(hummed, 20, "voice=0.5 pitch=100 steady=1");
        play_ticks(spoken, 1, "voice=0.5 pitch=400 steady=0.1 onset=1");
        play_ticks(spoken, 19, "voice=0.5 pitch=400 steady=0.1");
    }
    assert_true(garden_length(garden_of(spoken)) > 1.5 * garden_length(garden_of(hummed)));
    Look low = garden_of(hummed)->look, high = garden_of(spoken)->look;
    assert_true(low.tone < 0.1 && high.tone > 0.9 && low.curl < 0.1 && high.curl > 0.8);
    close_with_level(hummed);
    close_with_level(spoken);
}

static void reach_pocket(Run *run, int index)
{
    const Garden *garden = garden_of(run);
    Vec3 at = garden->pockets.items[index].at;
    char settings[96];
    snprintf(settings, sizeof settings, "light=%.3f,%.3f,%.3f", at.x, at.y, at.z);
    play_seconds(run, 0.4, settings);
}

static void pockets_alone_grow_it_and_combine(void **state)
{
    (void)state;
    Run *run = start_garden("free", 4);
    const Garden *garden = garden_of(run);
    play_seconds(run, 9, "");
    double distance = garden->pockets.distance;
    for (int i = 0; i < 3; i++)
        reach_pocket(run, i);
    assert_true(garden->pockets.chord >= 3 && garden->look.charm.a > 0.8);
    assert_true(garden->pockets.distance > distance);
    distance = garden->pockets.distance;
    play_seconds(run, 15, "");
    assert_true(garden_length(garden) > 0.2 && garden->pockets.distance < distance);
    close_with_level(run);
}

static void a_grown_plant_drops_a_seed_and_the_player_goes_on(void **state)
{
    (void)state;
    Run *run = start_garden("lantern", 0);
    const Garden *garden = garden_of(run);
    play_seconds(run, 20, "grow=1 sow=1");
    assert_int_equal(garden->generation, 0);
    play_seconds(run, 35, "grow=1");
    assert_true(garden->ripe >= SEED_LANDS);
    double length = garden_length(garden);
    play_ticks(run, 1, "sow=1");
    assert_true(garden->generation == 1 && garden->bed.shoot_count == 0);
    play_seconds(run, 110, TALKING);
    assert_int_equal(garden->generation, 2);
    assert_true(garden_length(garden) > 1.5 * length);
    close_with_level(run);
}

static Run *speak_field(const char *voice, double pause, int syllables)
{
    Run *run = start_garden("field", 0);
    char onset[96];
    snprintf(onset, sizeof onset, "%s onset=1", voice);
    for (int phrase = 0; phrase < 10; phrase++) {
        for (int i = 0; i < syllables; i++) {
            play_ticks(run, 1, onset);
            play_ticks(run, 120 / syllables - 1, voice);
        }
        play_seconds(run, pause, "");
    }
    play_seconds(run, 6, "");
    return run;
}

static void a_field_follows_how_one_speaks(void **state)
{
    (void)state;
    Run *slow = speak_field("voice=0.3 pitch=100", 1.5, 1),
        *quick = speak_field("voice=0.8 pitch=380", 0.3, 10);
    assert_int_equal(bed_of(slow)->plant_count, 10);
    assert_int_equal(bed_of(quick)->plant_count, 10);
    for (int i = 1; i < 10; i++) {
        const Plant *soft = &bed_of(slow)->plants[i], *loud = &bed_of(quick)->plants[i];
        assert_true(soft->species < loud->species && soft->size < loud->size);
        assert_true(soft->clump < loud->clump && soft->at.z <= loud->at.z && soft->length > 0);
    }
    assert_true(bed_of(slow)->plants[9].at.z < 1.5 * bed_of(quick)->plants[9].at.z);
    close_with_level(slow);
    close_with_level(quick);
}

static void species_that_cannot_grow_are_refused(void **state)
{
    (void)state;
    const char *const faults[][2] = {{"{stem: {length: 1}}", "at least one stem"},
                                     {"{stem: {count: 1}, twig: {count: 2}}", "twigs bud from"},
                                     {"{stem: {count: 1}, roots: 0.001}", "roots are"}};
    for (int i = 0; i < COUNT_OF(faults); i++) {
        char text[160];
        Error error;
        snprintf(text, sizeof text, "format: 1\ngame: garden\nname: x\nplant: %s\n", faults[i][0]);
        assert_null(ff_level_parse(text, strlen(text), "x.yaml", &error));
        assert_non_null(strstr(error.what, faults[i][1]));
        assert_int_equal(error.line, 4);
    }
}

static uint64_t hash_with(const char *stem_keys)
{
    Level *level =
        level_of("format: 1\ngame: garden\nname: x\nplant: {stem: {count: 1, %s}}\n", stem_keys);
    uint64_t hash = level->hash;
    ff_level_close(level);
    return hash;
}

static void leaves_and_flowers_stay_out_of_the_hash(void **state)
{
    (void)state;
    assert_true(hash_with("length: 1") ==
                hash_with("leaves: 9, leaves_from: 0.1, leaves_to: 0.8, leaf_size: 2, "
                          "flowers: 3, flowers_from: 0.2"));
    assert_true(hash_with("length: 1") != hash_with("length: 2"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_root_comes_before_the_shoot),
        cmocka_unit_test(in_silence_it_waits),
        cmocka_unit_test(shouting_gains_nothing),
        cmocka_unit_test(tips_turn_to_the_light_and_roots_go_down),
        cmocka_unit_test(no_bend_passes_its_limit_and_nothing_snaps),
        cmocka_unit_test(onsets_branch_and_pitch_colours),
        cmocka_unit_test(pockets_alone_grow_it_and_combine),
        cmocka_unit_test(a_grown_plant_drops_a_seed_and_the_player_goes_on),
        cmocka_unit_test(a_field_follows_how_one_speaks),
        cmocka_unit_test(leaves_and_flowers_stay_out_of_the_hash),
        cmocka_unit_test(species_that_cannot_grow_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
