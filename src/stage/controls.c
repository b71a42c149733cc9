#include "stage/bindings.h"

static const struct {
    double dead_zone, full_at; /* shares of a stick's travel */
    double mouse_turn;         /* radians for each point that the mouse moves */
    double stick_turn;         /* radians a second */
} tuning = {.dead_zone = 0.22, .full_at = 0.95, .mouse_turn = 0.0028, .stick_turn = 3};

static Vec2 past_dead_zone(Vec2 stick)
{
    double share = (v2_length(stick) - tuning.dead_zone) / (tuning.full_at - tuning.dead_zone);
    return v2_scale(v2_unit(stick), clamp(share, 0, 1));
}

Vec2 controls_stick(const Controls *controls, int left, int right, int down, int up)
{
    const Button *actions = controls->actions;
    return past_dead_zone(v2(actions[right].amount - actions[left].amount,
                             actions[up].amount - actions[down].amount));
}

static void button_add_key(Button *button, const Input *input, Key key)
{
    button->held |= input->held[key];
    button->pressed |= input->now.pressed[key];
    button->released |= input->now.released[key];
    button->amount = greater(button->amount, input->amount[key]);
}

static Button button_of_key(const Input *input, Key key)
{
    Button button = {0};
    button_add_key(&button, input, key);
    return button;
}

static bool counts_as_any(const Bindings *bindings, Key key)
{
    bool is_stick = key >= KEY_AXIS && key < KEY_TRIGGERS;
    if (is_stick || key_is_reserved(key))
        return false;
    for (int action = -STAGE_ACTIONS; action < bindings->count; action++)
        if (binding_has(bindings_get(bindings, action), key))
            return false;
    return true;
}

static Button button_of(const Bindings *bindings, const Binding *binding, const Input *input)
{
    Button button = {0};
    for (int i = 0; i < binding->count; i++)
        button_add_key(&button, input, binding->keys[i]);
    for (Key key = 1; binding->any && key < KEY_COUNT; key++) {
        bool stirs = input->held[key] || input->now.released[key];
        if (stirs && counts_as_any(bindings, key))
            button_add_key(&button, input, key);
    }
    button.released &= !button.held || button.pressed;
    return button;
}

static Vec2 look_of(const Input *input, Looking looking, double seconds)
{
    const float *stick = &input->amount[KEY_RIGHT_STICK];
    Vec2 pushed = past_dead_zone(v2(stick[1] - stick[0], stick[2] - stick[3]));
    /* Squared, for fine aim near the centre. */
    Vec2 look = v2_scale(pushed, v2_length(pushed) * tuning.stick_turn * seconds);
    look = v2_add_scaled(look, v2(input->now.motion.x, -input->now.motion.y), tuning.mouse_turn);
    return v2(look.x * looking.sensitivity.x * (looking.invert_x ? -1 : 1),
              look.y * looking.sensitivity.y * (looking.invert_y ? -1 : 1));
}

Controls controls_read(const Bindings *bindings, const Input *input, Looking looking,
                       double seconds)
{
    Controls controls = {.pointer_moved = input->now.pointer_moved,
                         .pointer_main = button_of_key(input, KEY_MOUSE_LEFT),
                         .pointer_other = button_of_key(input, KEY_MOUSE_RIGHT),
                         .look = look_of(input, looking, seconds),
                         .wheel = input->now.wheel,
                         .last_used = input->last_used};
    for (int i = 0; i < bindings->count; i++)
        controls.actions[i] = button_of(bindings, &bindings->of_game[i], input);
    return controls;
}

static void keep_changes(Button *button, Button earlier)
{
    button->pressed |= earlier.pressed;
    button->released |= earlier.released;
}

void controls_gather(Controls *waiting, const Controls *frame)
{
    Controls earlier = *waiting;
    *waiting = *frame;
    for (int i = 0; i < MOST_ACTIONS; i++)
        keep_changes(&waiting->actions[i], earlier.actions[i]);
    keep_changes(&waiting->pointer_main, earlier.pointer_main);
    keep_changes(&waiting->pointer_other, earlier.pointer_other);
    waiting->pointer_moved |= earlier.pointer_moved;
    waiting->look = v2_add(waiting->look, earlier.look);
    waiting->wheel += earlier.wheel;
}

static Button take_button(Button *waiting)
{
    Button taken = *waiting;
    if (taken.pressed && !taken.held)
        taken = (Button){.held = true, .pressed = true, .released = true, .amount = 1};
    waiting->pressed = waiting->released = false;
    return taken;
}

Controls controls_take(Controls *waiting)
{
    Controls taken = *waiting;
    for (int i = 0; i < MOST_ACTIONS; i++)
        taken.actions[i] = take_button(&waiting->actions[i]);
    taken.pointer_main = take_button(&waiting->pointer_main);
    taken.pointer_other = take_button(&waiting->pointer_other);
    waiting->pointer_moved = false;
    waiting->look = v2(0, 0);
    waiting->wheel = 0;
    return taken;
}
