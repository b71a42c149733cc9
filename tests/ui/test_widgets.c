#include "base/memory.h"
#include "platform/window.h"
#include "support/support.h"
#include "ui/ui.h"

#include <stdio.h>

enum { ITEMS = 40, NOTHING = -1 };

/* One screen with every kind of widget: a column of controls, and a long list beside it. */
typedef struct Form {
    Window *window;
    Canvas *canvas;
    Ui *ui;
    bool on, asking;
    double volume, mass;
    int more_items, choice, tab, answer, pressed_item, focused_item;
    Rect focused_box;
    char name[8];
} Form;

static void draw_list(Form *form)
{
    Ui *ui = form->ui;
    Rect list = ui_scroll_begin(ui, rect(600, 0, 300, 400), "list");
    form->focused_item = NOTHING;
    for (int i = 0; i < ITEMS + form->more_items; i++) {
        Rect row = ui_row(ui, &list);
        ui_push_scope(ui, i < ITEMS ? 0 : i);
        if (ui_item(ui, row, ICON_NONE, "Same", NULL))
            form->pressed_item = i;
        ui_pop_scope(ui);
        if (ui_last_focused(ui)) {
            form->focused_item = i;
            form->focused_box = row;
        }
    }
    ui_scroll_end(ui, list.y);
}

static void frame(Form *form, UiInput input)
{
    static const char *const words[] = {"One", "Two", "Three"};
    Ui *ui = form->ui;
    canvas_begin(form->canvas, 128, 72);
    ui_begin(ui, &input, 1.0 / 60);
    ui_screen(ui, "form");
    Rect column = rect(0, 0, 500, 720);
    ui_toggle(ui, ui_row(ui, &column), "Toggle", &form->on);
    ui_slider(ui, ui_row(ui, &column), "Volume", &form->volume, (UiRange){0, 1, 0.1}, "");
    ui_choice(ui, ui_row(ui, &column), "Choice", &form->choice, words, 3);
    ui_text_field(ui, ui_row(ui, &column), "Name", form->name, sizeof form->name);
    ui_number_field(ui, ui_row(ui, &column), "Mass", &form->mass, (UiRange){0, 100, 1});
    form->asking |= ui_button(ui, ui_row(ui, &column), ICON_NONE, "Ask");
    ui_tabs(ui, ui_row(ui, &column), &form->tab, words, 3);
    draw_list(form);
    if (form->asking) {
        form->answer = ui_dialog(ui, "Sure?", "Say which.", words, 3);
        form->asking = form->answer < 0;
    }
    ui_end(ui);
}

static void come_to_rest(Form *form)
{
    for (int frames = 0; frames == 0 || !ui_is_still(form->ui); frames++) {
        assert_true(frames < 60);
        frame(form, (UiInput){0});
    }
}

static void press_on(Form *form, UiKey key, int times, bool pad)
{
    UiInput input = {.from_pad = pad};
    input.pressed[key] = true;
    while (times-- > 0)
        frame(form, input);
    come_to_rest(form);
}

static void press(Form *form, UiKey key, int times)
{
    press_on(form, key, times, false);
}

static void type(Form *form, const char *text)
{
    UiInput input = {0};
    snprintf(input.typed, sizeof input.typed, "%s", text);
    frame(form, input);
}

/* Shorter than a frame. */
static void click(Form *form, double x, double y)
{
    frame(form, (UiInput){.pointer = {x, y}, .pointer_pressed = true, .pointer_released = true});
    frame(form, (UiInput){.pointer = {x, y}});
    come_to_rest(form);
}

static int open_form(void **state)
{
    Form *form = *state = NEW(Form, 1);
    Error error;
    form->window = window_open_offscreen(&error);
    form->canvas = form->window ? canvas_open(&error) : NULL;
    if (!form->canvas) {
        error_print(&error);
        return -1;
    }
    form->ui = ui_open(form->canvas, NULL);
    form->pressed_item = NOTHING;
    come_to_rest(form);
    return 0;
}

static int close_form(void **state)
{
    Form *form = *state;
    ui_close(form->ui);
    canvas_close(form->canvas);
    window_close(form->window);
    free(form);
    return 0;
}

static void keys_work_every_control(void **state)
{
    Form *form = *state;
    press(form, UI_ACCEPT, 1);
    assert_true(form->on);
    press(form, UI_DOWN, 1);
    press(form, UI_RIGHT, 3);
    assert_true(form->volume == 0.3);
    press(form, UI_DOWN, 1);
    press(form, UI_LEFT, 1);
    assert_int_equal(form->choice, 2);
    press(form, UI_TAB_RIGHT, 1);
    assert_int_equal(form->tab, 1);
    press(form, UI_DOWN, 2);
    press(form, UI_RIGHT, 2);
    assert_near(form->mass, 2, 0);
    press(form, UI_ACCEPT, 1);
    type(form, "12,5");
    press(form, UI_ACCEPT, 1);
    assert_near(form->mass, 12.5, 0);
}

static void the_pointer_works_them_too(void **state)
{
    Form *form = *state;
    click(form, 100, 20);
    assert_true(form->on);
    click(form, 495, 80);
    assert_near(form->volume, 1, 0);
    click(form, 480, 370);
    assert_int_equal(form->tab, 2);
    frame(form, (UiInput){.pointer = {700, 100}, .wheel = -2});
    come_to_rest(form);
    click(form, 700, 20);
    assert_int_equal(form->pressed_item, 3);
    form->pressed_item = NOTHING;
    click(form, 700, 500);
    assert_int_equal(form->pressed_item, NOTHING);
}

static void a_list_keeps_the_focus_in_sight(void **state)
{
    Form *form = *state;
    press(form, UI_NEXT, 7);
    for (int i = 0; i < ITEMS; i++) {
        assert_int_equal(form->focused_item, i);
        assert_true(form->focused_box.y >= 0 && form->focused_box.y + form->focused_box.h <= 400);
        press(form, UI_DOWN, 1);
    }
}

static void keys_reach_the_end_of_a_very_long_list(void **state)
{
    Form *form = *state;
    form->more_items = 1200;
    for (int tries = 0; form->focused_item != 0; tries++) {
        assert_true(tries < 20);
        press(form, UI_NEXT, 1);
    }
    press(form, UI_DOWN, ITEMS + form->more_items - 1);
    press(form, UI_ACCEPT, 1);
    assert_int_equal(form->pressed_item, ITEMS + form->more_items - 1);
}

static void a_held_key_repeats(void **state)
{
    Form *form = *state;
    press(form, UI_DOWN, 1);
    for (int i = 0; i < 60; i++)
        frame(form, (UiInput){.held[UI_RIGHT] = true, .pressed[UI_RIGHT] = i == 0});
    assert_true(form->volume > 0.7);
}

static void typing_keeps_whole_letters_and_can_be_abandoned(void **state)
{
    Form *form = *state;
    click(form, 400, 200);
    assert_true(ui_is_typing(form->ui));
    type(form, "Zoëë");
    type(form, "Ж");
    press(form, UI_BACKSPACE, 1);
    click(form, 1000, 600);
    assert_string_equal(form->name, "Zoë");
    click(form, 400, 200);
    type(form, "Other");
    press(form, UI_BACK, 1);
    assert_string_equal(form->name, "Zoë");
    assert_false(ui_is_typing(form->ui));
}

static void a_tap_on_an_earlier_field_keeps_what_was_typed(void **state)
{
    Form *form = *state;
    click(form, 400, 255);
    type(form, "42");
    click(form, 400, 200);
    assert_near(form->mass, 42, 0);
    type(form, "Next");
    press(form, UI_ACCEPT, 1);
    assert_string_equal(form->name, "Next");
}

static void a_pad_can_spell(void **state)
{
    Form *form = *state;
    press_on(form, UI_DOWN, 3, true);
    press_on(form, UI_ACCEPT, 1, true);
    press_on(form, UI_DOWN, 2, true);
    press_on(form, UI_RIGHT, 1, true);
    press_on(form, UI_DOWN, 4, true);
    press_on(form, UI_ACCEPT, 1, true);
    assert_string_equal(form->name, "Be");
}

static void a_dialog_takes_all_input_and_gives_the_focus_back(void **state)
{
    Form *form = *state;
    press(form, UI_DOWN, 5);
    press(form, UI_ACCEPT, 1);
    assert_true(form->asking);
    click(form, 100, 20);
    assert_false(form->on);
    press(form, UI_RIGHT, 1);
    press(form, UI_ACCEPT, 1);
    assert_int_equal(form->answer, 1);
    press(form, UI_ACCEPT, 1);
    press(form, UI_BACK, 1);
    assert_int_equal(form->answer, 2);
}

#define FORM_TEST(test) cmocka_unit_test_setup_teardown(test, open_form, close_form)

int main(void)
{
    const struct CMUnitTest tests[] = {
        FORM_TEST(keys_work_every_control),
        FORM_TEST(the_pointer_works_them_too),
        FORM_TEST(a_list_keeps_the_focus_in_sight),
        FORM_TEST(keys_reach_the_end_of_a_very_long_list),
        FORM_TEST(a_held_key_repeats),
        FORM_TEST(typing_keeps_whole_letters_and_can_be_abandoned),
        FORM_TEST(a_tap_on_an_earlier_field_keeps_what_was_typed),
        FORM_TEST(a_pad_can_spell),
        FORM_TEST(a_dialog_takes_all_input_and_gives_the_focus_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
