#include "games/gems/view/hand.h"

static const struct {
    double drag_to_aim, farthest_pull; /* cells */
    double longest_tap, repeat;        /* seconds */
} feel = {.drag_to_aim = 0.35, .farthest_pull = 0.16, .longest_tap = 0.3, .repeat = 0.1};

Hand hand_start(const Board *board)
{
    return (Hand){
        .gem = -1, .heading = -1, .cursor = board->gems ? board->cell_of[0] : cell_at(0, 0)};
}

bool key_repeats(double held, double seconds)
{
    return held > feel.longest_tap + feel.repeat &&
           floor(held / feel.repeat) > floor((held - seconds) / feel.repeat);
}

static bool is_movable(const Board *board, int gem)
{
    return gem >= 0 && gem < board->movable;
}

static Move legal_move(const Board *board, int gem, Heading heading)
{
    Move move = move_of(board->cell_of[gem], heading);
    return board->holds[move_to(move)] == CELL_EMPTY ? move : 0;
}

static Heading heading_of(Vec2 way)
{
    if (fabs(way.x) > fabs(way.y))
        return way.x > 0 ? EAST : WEST;
    return way.y > 0 ? SOUTH : NORTH;
}

static void hover(Hand *hand, const Board *board, Vec2 pointer)
{
    int cell = cell_under(board, pointer);
    if (hand->gem >= 0) {
        Vec2 way = v2_sub(pointer, cell_centre(board->cell_of[hand->gem]));
        hand->aim = legal_move(board, hand->gem, heading_of(way));
        if (hand->aim && move_to(hand->aim) == cell)
            return;
    }
    hand->aim = 0;
    hand->gem = is_movable(board, board->holds[cell]) ? board->holds[cell] : -1;
    hand->cursor = board->holds[cell] >= 0 ? cell : hand->cursor;
}

/* The gem only leans toward the pointer, so that the preview stays in sight. */
static void drag(Hand *hand, const Board *board, Vec2 pointer, bool held, Gesture *gesture)
{
    Vec2 way = v2_sub(pointer, hand->grip);
    bool far = greater(fabs(way.x), fabs(way.y)) > feel.drag_to_aim;
    hand->aim = far ? legal_move(board, hand->gem, heading_of(way)) : 0;
    hand->pull = v2_scale(way, feel.farthest_pull / (v2_length(way) + 0.3));
    if (held)
        return;
    hand->dragging = false;
    gesture->move = hand->aim;
    gesture->refused = far && !hand->aim ? hand->gem : -1;
}

static void follow_pointer(Hand *hand, const Board *board, const Controls *controls, Vec2 pointer,
                           Gesture *gesture)
{
    if (!hand->dragging)
        hover(hand, board, pointer);
    if (!hand->dragging && controls->pointer_main.pressed) {
        gesture->picked = hand->dragging = hand->gem >= 0;
        hand->grip = hand->aim ? cell_centre(move_from(hand->aim)) : pointer;
        if (!hand->dragging)
            gesture->refused = greater_int(board->holds[cell_under(board, pointer)], -1);
    }
    if (hand->dragging)
        drag(hand, board, pointer, controls->pointer_main.held, gesture);
}

/* The heading newly pressed, or -1. A stick that is a little off its axis presses nothing new. */
static int pressed_heading(const Hand *hand, const Button *actions)
{
    int best = -1;
    double strongest = hand->heading < 0 ? 0 : actions[hand->heading].amount;
    for (int heading = 0; heading < HEADINGS; heading++)
        if (actions[heading].pressed &&
            (actions[heading].amount >= strongest || !actions[heading].held)) {
            best = heading;
            strongest = actions[heading].amount;
        }
    return best;
}

static void steer_cursor(Hand *hand, const Board *board, Gesture *gesture)
{
    int next = hand->cursor + heading_step((Heading)hand->heading);
    gesture->stepped = board_has_cell(board, cell_column(next), cell_row(next));
    hand->cursor = gesture->stepped ? next : hand->cursor;
}

static void end_press(Hand *hand, const Board *board, Gesture *gesture)
{
    if (hand->gem >= 0 && hand->held < feel.longest_tap) {
        gesture->move = legal_move(board, hand->gem, (Heading)hand->heading);
        gesture->refused = gesture->move ? -1 : hand->gem;
    }
    hand->heading = -1;
}

static void follow_headings(Hand *hand, const Board *board, const Button *actions, double seconds,
                            Gesture *gesture)
{
    int pressed = pressed_heading(hand, actions);
    if (pressed >= 0) {
        if (hand->heading >= 0)
            end_press(hand, board, gesture);
        hand->heading = pressed;
    }
    hand->held = pressed >= 0 ? 0 : hand->held + seconds;
    if (hand->heading >= 0 && hand->gem < 0 && (pressed >= 0 || key_repeats(hand->held, seconds)))
        steer_cursor(hand, board, gesture);
    if (hand->heading >= 0 && !actions[hand->heading].held && !gesture->move)
        end_press(hand, board, gesture);
    bool aims = hand->heading >= 0 && hand->gem >= 0;
    hand->aim = aims ? legal_move(board, hand->gem, (Heading)hand->heading) : 0;
}

static void follow_keys(Hand *hand, const Board *board, const Button *actions, double seconds,
                        Gesture *gesture)
{
    int under = board->holds[hand->cursor], before = hand->gem;
    if (actions[GEMS_NEXT].pressed && board->movable) {
        hand->gem = (hand->gem + 1) % board->movable;
    } else if (actions[GEMS_GRAB].pressed && hand->aim) {
        gesture->move = hand->aim;
        hand->heading = -1;
    } else if (actions[GEMS_GRAB].pressed) {
        hand->gem = hand->gem < 0 && is_movable(board, under) ? under : -1;
        gesture->refused = under >= board->movable ? under : -1;
    }
    if (hand->gem != before) {
        gesture->picked = true;
        hand->heading = -1;
    }
    follow_headings(hand, board, actions, seconds, gesture);
}

Gesture hand_update(Hand *hand, const Board *board, const Controls *controls, Vec2 pointer,
                    double seconds)
{
    Gesture gesture = {.refused = -1};
    bool was_by_keys = hand->by_keys;
    for (int action = 0; action <= GEMS_NEXT; action++)
        hand->by_keys |= controls->actions[action].pressed && action != GEMS_DROP;
    hand->by_keys &= !controls->pointer_moved && !controls->pointer_main.pressed;
    if (hand->by_keys != was_by_keys || controls->actions[GEMS_DROP].pressed)
        *hand = (Hand){.gem = -1, .heading = -1, .cursor = hand->cursor, .by_keys = hand->by_keys};
    if (hand->by_keys && hand->gem >= 0)
        hand->cursor = board->cell_of[hand->gem];

    if (hand->by_keys)
        follow_keys(hand, board, controls->actions, seconds, &gesture);
    else
        follow_pointer(hand, board, controls, pointer, &gesture);
    if (gesture.move)
        hand->aim = 0;
    return gesture;
}
