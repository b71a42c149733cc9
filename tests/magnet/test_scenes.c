/* What must arise from the rules alone. Each scene is a level file, played as it is written and
 * with all its masses and lengths a third more or less. */
#include "base/file.h"
#include "magnet/playing.h"

typedef struct Variant {
    double mass, size;
} Variant;

static const Variant variants[] = {
    {1, 1}, {2.0 / 3, 2.0 / 3}, {4.0 / 3, 4.0 / 3}, {2.0 / 3, 4.0 / 3}, {4.0 / 3, 2.0 / 3}};

enum { KEY_MASS, KEY_START };

/* Copies the number or the list of numbers at `text`, scaled, and returns what follows. The robot
 * keeps its size, so it is its feet that are moved. */
static const char *add_scaled(TextBuilder *yaml, const char *text, const Variant *variant, int key)
{
    double factor = key == KEY_MASS ? variant->mass : variant->size;
    int count = *text == '[' ? 3 : 1;
    for (int i = 0; i < count; i++) {
        size_t lead = strspn(text, "[, ");
        char *end;
        double feet = key == KEY_START && i == 1 ? magnet_tuning.robot.half.y : 0;
        double value = (strtod(text + lead, &end) - feet) * factor + feet;
        text_add(yaml, "%.*s%.9f", (int)lead, text,
                 key == KEY_MASS ? clamp(value, 10, 1000) : value);
        text = end;
    }
    return text;
}

static Run *open_scene(const char *name, const Variant *variant)
{
    static const char *const keys[] = {
        " mass: ", "\nstart: ", " at: ", " size: ", " radius: ", " length: ", " step: ", " door: "};
    char path[128];
    Error error;
    snprintf(path, sizeof path, "tests/magnet/scenes/%s.yaml", name);
    char *written = file_read_text(path, 1 << 20, &error);
    assert_non_null(written);
    TextBuilder yaml = {0};
    for (const char *at = written; *at;) {
        int key = 0;
        while (key < COUNT_OF(keys) && strncmp(at, keys[key], strlen(keys[key])) != 0)
            key++;
        size_t length = key < COUNT_OF(keys) ? strlen(keys[key]) : 1;
        text_append(&yaml, at, length);
        at += length;
        if (key < COUNT_OF(keys))
            at = add_scaled(&yaml, at, variant, key);
    }
    Run *run = ff_run_start(level_of("%s", yaml.text), 0);
    free(yaml.text);
    free(written);
    return run;
}

/* Leaning on the wall keeps the box from sleeping. */
static void cling(Run *run, double size)
{
    play_ticks(run, 240, "move=-0.01,0");
    Vec3 settled = place_of(run, "box");
    play_ticks(run, 60 * TICKS_PER_SECOND, "move=-0.01,0");
    assert_false(body_named(run, "box")->asleep);
    assert_near(v3_distance(place_of(run, "box"), settled), 0, 0.001);
    assert_near(settled.y, 3 * size, 0.01);
    assert_int_equal(robot_of(run)->ground, thing_named(run, "box"));
}

static void roll(Run *run, double size)
{
    for (int tick = 0; tick < 240; tick++) {
        play_ticks(run, 1, "");
        assert_near(place_of(run, "ball").x, 0.5 * size, 0.002);
    }
    const Body *ball = body_named(run, "ball");
    assert_near(ball->velocity.y, -2 * 9.81 * 5 / 7, 0.2);
    assert_near(ball->spin.z * 0.5 * size, ball->velocity.y, 0.05);
}

static void hover(Run *run, double size)
{
    wait_for(run, 30);
    double height = place_of(run, "box").y;
    assert_true(height > 0.5 * size + 0.5 && height < 2.5 * size);
    for (int i = 0; i < 20; i++) {
        wait_for(run, 0.25);
        assert_near(place_of(run, "box").y, height, 0.005);
    }
}

static void throw_up(Run *run, double size)
{
    wait_for(run, 1);
    double stood = robot_of(run)->at.y, highest = stood, box_highest = 0;
    shoot(run, place_of(run, "top"), CHARGE_PLUS);
    for (int tick = 0; tick < 240; tick++) {
        play_ticks(run, 1, "");
        highest = greater(highest, robot_of(run)->at.y);
        box_highest = greater(box_highest, place_of(run, "top").y);
    }
    assert_true(highest - stood > 1.5);
    assert_true(box_highest - 1.5 * size > 1.5);
}

static void bridge(Run *run, double size)
{
    wait_for(run, 10);
    while (robot_of(run)->at.x < 3 * size && run->ticks < 3000 && run->outcome == FF_PLAYING)
        play_ticks(run, 1, "move=0.3,0");
    assert_near(robot_of(run)->at.y, 0.5, 0.05);
    assert_true(robot_of(run)->at.x >= 3 * size);
    wait_for(run, 10);
    for (int i = 0; i < loose_count(run); i++)
        assert_near(loose_body(run, i)->pose.at.y, -0.5 * size, 0.15);
}

static void spread(Run *run, double size)
{
    wait_for(run, 30);
    double even = (14 - 0.9) * size / 4;
    for (int i = 1; i < loose_count(run); i++)
        assert_near(loose_body(run, i)->pose.at.x - loose_body(run, i - 1)->pose.at.x, even,
                    0.15 * even);
}

static void giant(Run *run, double size)
{
    Vec3 behind = {-1.5 * size, 0, 0};
    wait_for(run, 1);
    shoot(run, behind, CHARGE_PLUS);
    wait_for(run, 6);
    assert_near(place_of(run, "giant").x, 0, 0.1);
    for (int i = 0; i < 10; i++)
        shoot(run, behind, CHARGE_PLUS);
    wait_for(run, 2);
    assert_true(place_of(run, "giant").x > 1.5 * size);
}

static void giant_hit(Run *run, double size)
{
    (void)size;
    wait_for(run, 4);
    assert_true(body_named(run, "dropped")->gone);
    assert_near(body_named(run, "pelted")->health, 100, 0);
    assert_true(place_of(run, "pellet").x > -3 && place_of(run, "pelted").x < -0.5);
}

static void shoot_and_lose(Run *run, const char *id, Charge charge, double seconds)
{
    wait_for(run, 0.4);
    shoot(run, place_of(run, id), charge);
    wait_for(run, seconds);
    assert_int_equal(state_of(run)->dynamics.enemies_left, 0);
}

static void ceiling(Run *run, double size)
{
    shoot_and_lose(run, "roller", CHARGE_PLUS, 2);
    assert_true(place_of(run, "roller").y > 4 * size);
}

static void pit(Run *run, double size)
{
    shoot_and_lose(run, "roller", CHARGE_PLUS, 6);
    assert_true(place_of(run, "roller").y < -5 * size);
}

static void collide(Run *run, double size)
{
    shoot_and_lose(run, "right", CHARGE_MINUS, 4);
    assert_true(v3_distance(place_of(run, "left"), place_of(run, "right")) < 1.5 * size);
}

static void carry(Run *run, double size)
{
    wait_for(run, 3);
    assert_true(place_of(run, "box").x > 3);
    assert_true(v3_distance(place_of(run, "box"), place_of(run, "flyer")) < 1.1 * size);
}

/* The robot's shuffling on top keeps the stack from sleeping. */
static void stack(Run *run, double size)
{
    wait_for(run, 2);
    Vec3 top = place_of(run, "tenth");
    for (int i = 0; i < 60; i++)
        play_ticks(run, 60, i % 2 ? "move=0.01,0" : "move=-0.01,0");
    assert_false(body_named(run, "tenth")->asleep);
    assert_near(v3_distance(place_of(run, "tenth"), top), 0, 0.005);
    assert_near(top.y, 9.5 * size, 0.02);
    assert_near(v3_distance(place_of(run, "heavy"), v3_scale(v3(5.1, 1.5, 0.05), size)), 0, 0.01);
    assert_true(body_named(run, "heavy")->asleep);
}

static int count_awake(const Run *run)
{
    int awake = 0;
    for (int i = 0; i < loose_count(run); i++)
        awake += !loose_body(run, i)->asleep;
    return awake;
}

static void clump(Run *run, double size)
{
    while (count_awake(run) > 0 && run->ticks < 30 * TICKS_PER_SECOND)
        wait_for(run, 0.25);
    assert_int_equal(loose_count(run), 200);
    assert_int_equal(count_awake(run), 0);
    int clumped = 0;
    for (int i = 0; i < 200; i++) {
        double nearest = INFINITY;
        for (int j = 0; j < 200; j++)
            if (j != i)
                nearest = lesser(
                    nearest, v3_distance(loose_body(run, i)->pose.at, loose_body(run, j)->pose.at));
        assert_true(nearest > 0.95 * size);
        clumped += nearest < 1.3 * size;
    }
    assert_true(clumped > 180);
}

static void closed(Run *run, double size)
{
    Bounds room = {v3_scale(v3(-3, 0, -3), size), v3_scale(v3(3, 6, 3), size)};
    for (int tick = 0; tick < 600; tick++) {
        play_ticks(run, 1, "");
        for (int i = 0; i < loose_count(run); i++) {
            Vec3 at = loose_body(run, i)->pose.at;
            assert_true(bounds_overlap(&room, &(Bounds){at, at}));
        }
    }
}

static void step(Run *run, double size)
{
    shoot(run, v3(0, 2.15 * size, 0), CHARGE_PLUS);
    wait_for(run, 1.5);
    while (robot_of(run)->at.z < -0.2 * size && run->ticks < 540)
        play_ticks(run, 1, "move=0,0.2");
    wait_for(run, 4.9 - run->ticks * TICK_SECONDS);
    assert_int_equal(robot_of(run)->ground, thing_named(run, "box"));
    assert_near(place_of(run, "box").y, 1.6 * size, 0.05);
    wait_for(run, 2);
    assert_true(place_of(run, "box").y < 0.51 * size);
}

static void door(Run *run, double size)
{
    wait_for(run, 0.5);
    shoot(run, place_of(run, "left"), CHARGE_MINUS);
    wait_for(run, 1);
    assert_near(place_of(run, "left").x, -0.75 * size, 0.01);
    shoot(run, place_of(run, "right"), CHARGE_MINUS);
    wait_for(run, 2);
    assert_true(place_of(run, "right").x - place_of(run, "left").x > 3.5 * size);
    play_ticks(run, 360, "move=0,1");
    assert_int_equal(run->outcome, FF_WON);
}

static const struct Scene {
    const char *name;
    void (*play)(Run *run, double size);
} scenes[] = {
    {"cling", cling},         {"roll", roll},       {"hover", hover},   {"throw", throw_up},
    {"bridge", bridge},       {"span", bridge},     {"spread", spread}, {"giant", giant},
    {"giant-hit", giant_hit}, {"ceiling", ceiling}, {"pit", pit},       {"collide", collide},
    {"carry", carry},         {"stack", stack},     {"clump", clump},   {"closed", closed},
    {"step", step},           {"door", door},
};

typedef struct Case {
    const struct Scene *scene;
    const Variant *variant;
    char name[64];
} Case;

static void play_case(void **state)
{
    const Case *played = *state;
    Run *run = open_scene(played->scene->name, played->variant);
    played->scene->play(run, played->variant->size);
    close_with_level(run);
}

int main(void)
{
    Case cases[COUNT_OF(scenes) * COUNT_OF(variants)];
    struct CMUnitTest tests[COUNT_OF(cases)];
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Case *next = &cases[i];
        *next = (Case){&scenes[i / COUNT_OF(variants)], &variants[i % COUNT_OF(variants)], ""};
        snprintf(next->name, sizeof next->name, "%s, masses x %.2f, lengths x %.2f",
                 next->scene->name, next->variant->mass, next->variant->size);
        tests[i] = (struct CMUnitTest){next->name, play_case, .initial_state = next};
    }
    return cmocka_run_group_tests(tests, NULL, NULL);
}
