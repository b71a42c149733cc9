#include "games/gems/view/hand.h"
#include "games/gems/view/playback.h"
#include "gems/puzzles.h"

typedef struct Desk {
    Board board;
    Hand hand;
    Controls controls;
} Desk;

static Desk desk_of(const char *rows)
{
    Desk desk = {.board = puzzle_of(rows, ".").board};
    desk.hand = hand_start(&desk.board);
    return desk;
}

static void set(Button *button, bool down)
{
    *button = (Button){down, down && !button->held, !down && button->held, down};
}

static Gesture frame(Desk *desk, double seconds)
{
    Controls *controls = &desk->controls;
    Gesture gesture = hand_update(&desk->hand, &desk->board, controls, controls->pointer, seconds);
    set(&controls->pointer_main, controls->pointer_main.held);
    for (int action = 0; action < GEMS_ACTIONS; action++)
        set(&controls->actions[action], controls->actions[action].held);
    controls->pointer_moved = false;
    return gesture;
}

static Gesture point(Desk *desk, double x, double y, bool down)
{
    desk->controls.pointer = v2(x, y);
    desk->controls.pointer_moved = true;
    set(&desk->controls.pointer_main, down);
    return frame(desk, 0.016);
}

static Gesture press(Desk *desk, GemsAction action, bool down)
{
    set(&desk->controls.actions[action], down);
    return frame(desk, 0.016);
}

static Move tap(Desk *desk, GemsAction action)
{
    Move move = press(desk, action, true).move;
    return move | press(desk, action, false).move;
}

static void dragging_moves_a_gem_one_cell(void **state)
{
    (void)state;
    Desk desk = desk_of("R../#.W");
    point(&desk, 0.5, 0.5, true);
    assert_int_equal(point(&desk, 2.7, 0.9, true).move, 0);
    assert_string_equal(move_spell(desk.hand.aim).text, "a1E");
    assert_string_equal(move_spell(point(&desk, 2.7, 0.9, false).move).text, "a1E");
}

static void a_drag_that_comes_back_or_is_blocked_moves_nothing(void **state)
{
    (void)state;
    Desk desk = desk_of("R../#.W");
    point(&desk, 0.5, 0.5, true);
    point(&desk, 1.5, 0.5, true);
    assert_int_equal(point(&desk, 0.6, 0.5, false).move, 0);
    point(&desk, 0.5, 0.5, true);
    Gesture blocked = point(&desk, 0.5, 1.5, false);
    assert_true(!blocked.move && blocked.refused == 0);
    assert_int_equal(point(&desk, 2.5, 1.5, true).refused, 1);
    assert_int_equal(point(&desk, 1.5, 1.5, false).move, 0);
}

static void hovering_previews_and_a_click_plays(void **state)
{
    (void)state;
    Desk desk = desk_of("R../#.W");
    point(&desk, 0.5, 0.5, false);
    point(&desk, 1.1, 0.5, false);
    assert_string_equal(move_spell(desk.hand.aim).text, "a1E");
    point(&desk, 1.1, 0.5, true);
    assert_string_equal(move_spell(point(&desk, 1.1, 0.5, false).move).text, "a1E");
    point(&desk, -40, 900, false);
    assert_true(!desk.hand.aim && desk.hand.gem < 0);
}

static void a_tap_moves_and_a_long_press_only_looks(void **state)
{
    (void)state;
    Desk desk = desk_of("R.Y/...");
    assert_int_equal(tap(&desk, GEMS_RIGHT) | tap(&desk, GEMS_RIGHT) | tap(&desk, GEMS_RIGHT), 0);
    tap(&desk, GEMS_GRAB);
    press(&desk, GEMS_DOWN, true);
    frame(&desk, 0.5);
    assert_string_equal(move_spell(desk.hand.aim).text, "c1S");
    assert_int_equal(press(&desk, GEMS_DOWN, false).move, 0);
    assert_string_equal(move_spell(tap(&desk, GEMS_LEFT)).text, "c1W");
    tap(&desk, GEMS_NEXT);
    assert_string_equal(move_spell(tap(&desk, GEMS_DOWN)).text, "a1S");
}

static void every_gem_comes_to_rest_on_its_cell(void **state)
{
    (void)state;
    static Move moves[HEADINGS * MOST_GEMS];
    Random random = {5};
    for (int trial = 0; trial < soaked(100); trial++) {
        Playback *playback = NEW(Playback, 1);
        Board board = random_puzzle(&random, 7, 7, 25).board;
        for (int turn = 0, count; turn < 3 && (count = board_moves(&board, moves)); turn++) {
            playback_begin(playback, &board, moves[random_below(&random, count)]);
            playback_advance(playback, 0.2);
            board = playback->last.after;
        }
        playback_advance(playback, playback_end(playback) + 0.5);
        for (int gem = 0; gem < board.gems; gem++)
            assert_near(v2_distance(playback->poses[gem].at, cell_centre(board.cell_of[gem])), 0,
                        1e-3);
        free(playback);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dragging_moves_a_gem_one_cell),
        cmocka_unit_test(a_drag_that_comes_back_or_is_blocked_moves_nothing),
        cmocka_unit_test(hovering_previews_and_a_click_plays),
        cmocka_unit_test(a_tap_moves_and_a_long_press_only_looks),
        cmocka_unit_test(every_gem_comes_to_rest_on_its_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
