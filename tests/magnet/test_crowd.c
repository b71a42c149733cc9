/* Twenty charged things, drawn off screen and read back without their colours. */
#include "magnet/seat.h"
#include "platform/window.h"
#include "render/canvas.h"
#include "render/gl.h"

enum { WIDTH = 1280, HEIGHT = 720 };

typedef struct Picture {
    Window *context;
    Target target;
    Seat seat;
    Camera camera;
    uint8_t pixels[HEIGHT][WIDTH][4];
} Picture;

static int take_picture(void **state)
{
    Picture *picture = *state = NEW(Picture, 1);
    Seat *seat = &picture->seat;
    Error error;
    seat->kit = kit_open(true, false);
    picture->context = window_open_offscreen(&error);
    seat->level = ff_level_open("tests/magnet/rooms/crowd.yaml", &error);
    if (!picture->context || !seat->level ||
        !target_open(&picture->target, WIDTH, HEIGHT, &error) ||
        !kit_add_canvas(&seat->kit, &error))
        return -1;
    seat->kit.preferences.quality = QUALITY_LOW;
    target_bind(&picture->target);
    canvas_begin(seat->kit.canvas, WIDTH, HEIGHT);
    seat->stage = stage_open(&seat->kit, (StageSetup){.level = seat->level});
    seat->run = seat->stage->run;
    seat->view = seat->stage->host->view;
    seat_look_at(seat, v3(0, 0, 5));
    host_draw(seat->stage->host);
    canvas_flush(seat->kit.canvas);
    glReadPixels(0, 0, WIDTH, HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, picture->pixels);
    picture->camera = seat_camera(seat);
    return 0;
}

static int drop_picture(void **state)
{
    Picture *picture = *state;
    stage_close(picture->seat.stage);
    kit_close(&picture->seat.kit);
    ff_level_close(picture->seat.level);
    target_close(&picture->target);
    window_close(picture->context);
    free(picture);
    return 0;
}

/* From 0 to 1. */
static double grey_at(const Picture *picture, Vec3 point)
{
    Vec2 at;
    assert_true(camera_project(&picture->camera, v2(WIDTH, HEIGHT), point, &at));
    assert_true(rect_holds(rect(0, 0, WIDTH, HEIGHT), at));
    const uint8_t *pixel = picture->pixels[HEIGHT - 1 - (int)at.y][(int)at.x];
    return (0.2126 * pixel[0] + 0.7152 * pixel[1] + 0.0722 * pixel[2]) / 255;
}

static void every_sign_can_be_read_in_grey(void **state)
{
    const Picture *picture = *state;
    const Magnets *magnets = &picture->seat.view->fields.magnets;
    assert_int_equal(magnets->count, 20);
    for (const Magnet *magnet = magnets->items; magnet < magnets->items + magnets->count;
         magnet++) {
        bool round = magnet->point_count == 1;
        Basis axes = round ? camera_axes(&(Camera){picture->camera.eye, magnet->centre, 0})
                           : (Basis){{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
        Vec3 middle = v3_add_scaled(magnet->centre, axes.z, -0.55);
        double arm = round ? 0.125 : 0.17, bar = grey_at(picture, middle);
        double over = grey_at(picture, v3_add_scaled(middle, axes.y, arm));
        double corner = grey_at(picture, v3_add_scaled(middle, v3_add(axes.x, axes.y), arm));
        if (bar - corner < 0.4 || (over > (bar + corner) / 2) != (magnet->charge == CHARGE_PLUS))
            fail_msg("thing %d: bar %.2f, over it %.2f, corner %.2f", magnet->thing, bar, over,
                     corner);
    }
}

static double nearest_points(const Magnet *a, const Magnet *b)
{
    double nearest = INFINITY;
    for (int i = 0; i < a->point_count; i++)
        for (int j = 0; j < b->point_count; j++)
            nearest = lesser(nearest, v3_distance(a->points[i], b->points[j]));
    return nearest;
}

static void the_links_are_exactly_the_bubbles_that_overlap(void **state)
{
    const Fields *fields = &((const Picture *)*state)->seat.view->fields;
    const Magnet *magnets = fields->magnets.items;
    int overlapping = 0;
    for (int i = 0; i < fields->magnets.count; i++)
        for (int j = 0; j < i; j++)
            overlapping +=
                nearest_points(&magnets[i], &magnets[j]) < magnets[i].reach + magnets[j].reach;
    assert_true(overlapping >= 20);
    assert_int_equal(fields->link_count, overlapping);
    for (const Link *link = fields->links; link < fields->links + fields->link_count; link++)
        assert_true(nearest_points(&magnets[link->first], &magnets[link->second]) < 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sign_can_be_read_in_grey),
        cmocka_unit_test(the_links_are_exactly_the_bubbles_that_overlap),
    };
    return cmocka_run_group_tests(tests, take_picture, drop_picture);
}
