#include "base/random.h"
#include "platform/window.h"
#include "render/canvas.h"
#include "render/gl.h"
#include "support/support.h"

/* Half a pixel to the unit. */
enum { WIDTH = 480, HEIGHT = 360 };
static const Color white = {1, 1, 1, 1};

typedef struct Easel {
    Window *window;
    Target target;
    Canvas *canvas;
} Easel;

static int open_easel(void **state)
{
    Easel *easel = *state = NEW(Easel, 1);
    Error error;
    easel->window = window_open_offscreen(&error);
    if (easel->window && target_open(&easel->target, WIDTH, HEIGHT, &error))
        easel->canvas = canvas_open(&error);
    if (!easel->canvas) {
        error_print(&error);
        return -1;
    }
    target_bind(&easel->target);
    return 0;
}

static int close_easel(void **state)
{
    Easel *easel = *state;
    canvas_close(easel->canvas);
    target_close(&easel->target);
    window_close(easel->window);
    free(easel);
    return 0;
}

static Canvas *blank(void **state)
{
    Canvas *canvas = ((Easel *)*state)->canvas;
    canvas_begin(canvas, WIDTH, HEIGHT);
    canvas_rect(canvas, rect(0, 0, 960, 720), rgb(0));
    return canvas;
}

/* In square units, and the box around it. */
typedef struct Inked {
    double area;
    Rect box;
    int greys;
} Inked;

static Inked ink_on(Canvas *canvas)
{
    canvas_flush(canvas);
    uint8_t *pixels = gl_read_pixels(WIDTH, HEIGHT);
    Inked ink = {0};
    Vec2 least = {1e9, 1e9}, most = {0};
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++) {
            int red = pixels[4 * (y * WIDTH + x)];
            ink.area += 4 * red / 255.0;
            ink.greys += red > 20 && red < 235;
            if (red > 60) {
                least = v2(lesser(least.x, 2 * x), lesser(least.y, 2 * y));
                most = v2(greater(most.x, 2 * x + 2), greater(most.y, 2 * y + 2));
            }
        }
    free(pixels);
    ink.box = rect_between(least, most);
    return ink;
}

static void shapes_cover_their_area_with_smooth_edges(void **state)
{
    Canvas *canvas = blank(state);
    canvas_circle(canvas, v2(300, 300), 200, white);
    Inked ink = ink_on(canvas);
    assert_near(ink.area / (PI * 200 * 200), 1, 0.005);
    assert_in_range(ink.greys, 300, 900);

    canvas_line(blank(state), v2(100, 100), v2(400, 500), 20, white);
    assert_near(ink_on(canvas).area / (500 * 20 + PI * 100), 1, 0.01);
    canvas_line(blank(state), v2(100, 100), v2(400, 500), 0.5, white);
    assert_near(ink_on(canvas).area / 250, 1, 0.05);
    canvas_ring(blank(state), v2(300, 300), 100, 10, color_fade(white, 0.5F));
    assert_near(ink_on(canvas).area / (TAU * 100 * 10 / 2), 1, 0.02);
}

/* Half opaque, so that any triangle outside the outline or over another would show. */
static void any_simple_polygon_is_filled_once(void **state)
{
    Random random = {5};
    for (int trial = 0; trial < soaked(30); trial++) {
        Vec2 points[40];
        int count = 4 + random_below(&random, 36);
        double area = 0, way = trial % 2 ? TAU : -TAU;
        for (int i = 0; i < count; i++)
            points[i] = v2_add_scaled(v2(400, 360), v2(cos(way * i / count), sin(way * i / count)),
                                      random_between(&random, 100, 330));
        for (int i = 0; i < count; i++)
            area +=
                points[i].x * points[(i + 1) % count].y - points[i].y * points[(i + 1) % count].x;
        Canvas *canvas = blank(state);
        canvas_polygon(canvas, points, count, color_fade(white, 0.5F));
        assert_near(ink_on(canvas).area / (fabs(area) / 4), 1, 0.01);
    }
}

static void a_tile_is_a_canvas_of_its_own(void **state)
{
    Canvas *canvas = blank(state);
    canvas_push(canvas);
    assert_near(canvas_enter(canvas, rect(100, 200, 400, 100)).x, 2880, 1e-9);
    PixelBox box = canvas_viewport(canvas);
    assert_true(box.x == 50 && box.y == 210 && box.width == 200 && box.height == 50);
    canvas_rect(canvas, rect(1440, -999, 9999, 9999), white);
    canvas_pop(canvas);
    Rect inked = ink_on(canvas).box;
    assert_true(inked.x == 300 && inked.y == 200 && inked.w == 200 && inked.h == 100);
}

static void more_than_a_batch_and_shapes_that_are_not_numbers_are_safe(void **state)
{
    Canvas *canvas = blank(state);
    for (int i = 0; i < 3000; i++) {
        Vec2 at = rect_centre(rect_cell(rect(0, 0, 960, 0), 60, 14, 0, i));
        canvas_ring(canvas, at, 4, 4, white);
    }
    canvas_circle(canvas, v2(NAN, 1), INFINITY, white);
    canvas_line(canvas, v2(NAN, 1), v2(2, NAN), 3, white);
    canvas_polygon(canvas, NULL, 0, white);
    canvas_text(canvas, v2(NAN, 0), (TextStyle){.size = 20, .color = white}, "a\xff\xe2\x82");
    assert_near(ink_on(canvas).area / (3000 * TAU * 16), 1, 0.06);
}

static void text_stands_where_it_is_measured(void **state)
{
    Canvas *canvas = blank(state);
    TextStyle style = {.size = 100, .color = white, .align = ALIGN_RIGHT};
    double width = canvas_text(canvas, v2(800, 300), style, "HΠЖ");
    Rect box = ink_on(canvas).box;
    assert_near(box.x, 800 - width, 10);
    assert_near(box.x + box.w, 800, 10);
    assert_near(rect_centre(box).y, 300, 2);

    style.tabular = true;
    assert_near(canvas_text_width(canvas, style, "1:11"), canvas_text_width(canvas, style, "0:48"),
                1e-9);
    style.width = 400;
    assert_near(canvas_text_width(canvas, style, "Far too long to fit"), 360, 40);
    double height = canvas_paragraph(blank(state), v2(800, 0), style, "One twenty\nUnbreakable");
    assert_near(height, 4 * 100 * TEXT_LINE_HEIGHT, 1e-6);
    assert_true(ink_on(canvas).box.w <= 400);
}

static void text_is_the_same_after_the_atlas_has_filled(void **state)
{
    Canvas *canvas = blank(state);
    TextStyle style = {.size = 60, .color = white};
    canvas_text(canvas, v2(20, 300), style, "Fivefold");
    double first = ink_on(canvas).area;
    canvas_text(blank(state), v2(20, 300), style, "Five");
    for (int size = 200; size < 400; size += 2)
        canvas_text(canvas, v2(0, 300), (TextStyle){.size = size, .color = {0, 0, 0, 1e-4F}},
                    "WM@");
    canvas_text(canvas, v2(20 + canvas_text_width(canvas, style, "Five"), 300), style, "fold");
    assert_true(first > 1000);
    assert_near(ink_on(canvas).area, first, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_cover_their_area_with_smooth_edges),
        cmocka_unit_test(any_simple_polygon_is_filled_once),
        cmocka_unit_test(a_tile_is_a_canvas_of_its_own),
        cmocka_unit_test(more_than_a_batch_and_shapes_that_are_not_numbers_are_safe),
        cmocka_unit_test(text_stands_where_it_is_measured),
        cmocka_unit_test(text_is_the_same_after_the_atlas_has_filled),
    };
    return cmocka_run_group_tests(tests, open_easel, close_easel);
}
