#include "games/gems/view/view.h"

#include "base/translate.h"
#include "games/gems/view/chimes.h"
#include "games/gems/view/edit.h"
#include "stage/host.h"

#include <stdio.h>

static const Action actions[GEMS_ACTIONS] = {
    [GEMS_UP] = {"up", N_("Up"), "key:Up key:W pad:dpup pad:-lefty"},
    [GEMS_RIGHT] = {"right", N_("Right"), "key:Right key:D pad:dpright pad:+leftx"},
    [GEMS_DOWN] = {"down", N_("Down"), "key:Down key:S pad:dpdown pad:+lefty"},
    [GEMS_LEFT] = {"left", N_("Left"), "key:Left key:A pad:dpleft pad:-leftx"},
    [GEMS_GRAB] = {"grab", N_("Pick up or put down"), "key:Space key:Return pad:a"},
    [GEMS_DROP] = {"drop", N_("Let go"), "key:X mouse:right pad:b"},
    [GEMS_NEXT] = {"next", N_("Next gem"), "key:Tab key:E pad:x"},
    [GEMS_UNDO] = {"undo", N_("Undo"), "key:Z key:U pad:leftshoulder"},
    [GEMS_REDO] = {"redo", N_("Redo"), "key:Y pad:rightshoulder"},
    [GEMS_HINT] = {"hint", N_("Hint"), "key:H pad:y"},
};

/* Seconds. */
static const struct {
    double celebration, rest, ease;
} timing = {.celebration = 1.3, .rest = 6, .ease = 0.035};

static const GemsState *state_of(const Moment *moment)
{
    return moment->run->state;
}

static void *open_view(const Equipment *equipment, const Level *level)
{
    GemsView *view = NEW(GemsView, 1);
    view->equipment = *equipment;
    view->level = level->definition;
    view->hand = hand_start(&view->level->puzzle.board);
    view->cursor = cell_centre(view->hand.cursor);
    view->refused = view->hovered_button = -1;
    chimes_start(equipment->mixer);
    return view;
}

static void close_view(void *context)
{
    GemsView *view = context;
    hinter_close(&view->hinter);
    free(view);
}

static void show_turn(GemsView *view, const Moment *moment, const Board *before, Move move)
{
    playback_begin(&view->playback, before, move);
    hinter_forget(&view->hinter);
    view->hint = (Hint){0};
    view->wants_hint = false;
    view->pending = view->preview.move = view->hand.aim = 0;
    view->moves = state_of(moment)->moves;
    view->sounded = view->stirred = 0;
    view->won = -1;
}

static void reset(void *context, const Moment *moment)
{
    GemsView *view = context;
    const Goals *goals = &view->level->puzzle.goals;
    show_turn(view, moment, &state_of(moment)->board, 0);
    view->hand.dragging = false;
    for (int i = 0; i < goals->count; i++)
        view->met[i] = goal_is_met(goals->items[i], &state_of(moment)->board);
}

static void command(void *context, const Moment *moment, const Controls *controls, Command *command)
{
    (void)moment, (void)controls;
    GemsView *view = context;
    command->slots[GEMS_SLOT_MOVE] = view->pending;
    view->pending = 0;
}

static void after_tick(void *context, const Moment *moment)
{
    Move move = moment->command.slots[GEMS_SLOT_MOVE];
    if (move)
        show_turn(context, moment, &((const GemsState *)moment->before)->board, move);
}

static void go_back(GemsView *view, int moves)
{
    if (view->moves > 0)
        chimes_cue(view->equipment.mixer, CUE_UNDO);
    host_undo(view->equipment.host, moves);
}

static void follow_hint(GemsView *view, const Moment *moment, bool asked)
{
    if (asked && view->hint.kind == HINT_GO_BACK)
        go_back(view, view->hint.count);
    view->wants_hint |= asked && !view->hint.kind && !view->level->header.endless;
    if (view->wants_hint && hinter_ask(&view->hinter, &view->level->puzzle, &moment->past->script))
        view->wants_hint = false;
    Hint hint = hinter_poll(&view->hinter);
    if (hint.kind != view->hint.kind && hint.kind > HINT_THINKING) {
        chimes_cue(view->equipment.mixer, hint.kind == HINT_MOVE ? CUE_HINT : CUE_REFUSE);
        if (hint.kind == HINT_MOVE || hint.kind == HINT_GO_BACK)
            host_mark_assisted(view->equipment.host);
        view->stirred = 0;
    }
    view->hint = hint;
}

static bool is_asked(const GemsView *view, const Controls *controls, int action, double seconds)
{
    const Button *button = &controls->actions[action];
    return button->pressed || (view->hovered_button == action && controls->pointer_main.pressed) ||
           (button->held && action != GEMS_HINT && key_repeats(view->rewinding, seconds));
}

static void follow_buttons(GemsView *view, const Moment *moment, const Controls *controls,
                           const GemsLayout *layout, double seconds)
{
    view->hovered_button = -1;
    for (int i = 0; i < GEMS_BUTTONS; i++)
        if (rect_holds(layout->buttons[i], controls->pointer))
            view->hovered_button = GEMS_UNDO + i;
    bool held = controls->actions[GEMS_UNDO].held || controls->actions[GEMS_REDO].held;
    view->rewinding = held ? view->rewinding + seconds : 0;
    if (is_asked(view, controls, GEMS_UNDO, seconds))
        go_back(view, 1);
    if (is_asked(view, controls, GEMS_REDO, seconds))
        host_redo(view->equipment.host, 1);
    if (!goals_are_met(&view->level->puzzle.goals, &state_of(moment)->board))
        follow_hint(view, moment, is_asked(view, controls, GEMS_HINT, seconds));
}

static void follow_hand(GemsView *view, const Board *board, const Controls *controls, Vec2 pointer,
                        double seconds)
{
    Mixer *mixer = view->equipment.mixer;
    Gesture gesture = hand_update(&view->hand, board, controls, pointer, seconds);
    if (gesture.move)
        view->pending = gesture.move;
    if (gesture.picked || gesture.stepped)
        chimes_cue(mixer, gesture.picked ? CUE_PICK : CUE_STEP);
    if (gesture.refused >= 0) {
        chimes_cue(mixer, CUE_REFUSE);
        view->refused = gesture.refused;
        view->refusal = 0;
    }
}

/* The hand's own aim comes before a hint's, and a hover waits for the last chain to land. */
static void choose_preview(GemsView *view, const Board *board)
{
    bool landed = view->playback.clock >= playback_end(&view->playback);
    Move move = view->hand.aim ? view->hand.aim : view->hint.move;
    move = landed && !view->pending ? move : 0;
    if (move != view->preview.move) {
        outlook_play(&view->preview, board, move);
        view->previewed = 0;
    }
}

static bool is_stirring(const Controls *controls)
{
    bool stirring =
        controls->pointer_moved || controls->pointer_main.held || controls->pointer_main.pressed;
    for (int action = 0; action < GEMS_ACTIONS; action++)
        stirring |= controls->actions[action].held || controls->actions[action].pressed;
    return stirring;
}

static void take_input(GemsView *view, const Moment *moment, const Controls *controls,
                       double seconds)
{
    const Board *board = &state_of(moment)->board;
    GemsLayout layout = gems_layout(view, moment->size);
    view->device = controls->last_used;
    follow_buttons(view, moment, controls, &layout, seconds);
    if (moment->run->outcome == FF_PLAYING)
        follow_hand(view, board, controls, slate_point(layout.board, controls->pointer), seconds);
    else
        view->hand.gem = -1;
    choose_preview(view, board);
}

static void light_goals(GemsView *view, const Moment *moment, double seconds)
{
    const Goals *goals = &view->level->puzzle.goals;
    bool newly_lit = false;
    for (int i = 0; i < goals->count; i++) {
        bool lit = gems_goal_is_lit(view, goals->items[i]);
        newly_lit |= lit && view->met[i] == 0 && view->playback.last.move;
        view->met[i] = approach(view->met[i], lit, seconds * 7);
    }
    if (newly_lit)
        chimes_cue(view->equipment.mixer, CUE_GOAL);
    if (view->won >= 0) {
        view->won += seconds;
    } else if (moment->run->outcome == FF_WON &&
               view->playback.clock >= playback_end(&view->playback)) {
        view->won = 0;
        chimes_cue(view->equipment.mixer, CUE_WIN);
        host_caption(view->equipment.host, _("Bells ring"));
    }
}

static void animate(GemsView *view, const Moment *moment, double seconds)
{
    const Hand *hand = &view->hand;
    double share = ease_share(timing.ease, seconds);
    playback_advance(&view->playback, seconds);
    if (hand->dragging)
        playback_displace(&view->playback, hand->gem, hand->pull);
    chimes_follow(view->equipment.mixer, &view->playback, view->sounded);
    view->sounded = view->playback.clock;
    for (int gem = 0; gem < view->level->puzzle.board.gems; gem++) {
        double lift = gem != hand->gem ? 0 : hand->dragging || hand->by_keys ? 0.09 : 0.04;
        view->lifts[gem] = lerp(view->lifts[gem], lift, share);
    }
    view->cursor = v2_lerp(view->cursor, cell_centre(hand->cursor), share);
    light_goals(view, moment, seconds);
}

static void update(void *context, const Moment *moment, const Controls *controls, double seconds)
{
    GemsView *view = context;
    view->opened += seconds;
    view->previewed += seconds;
    view->refusal += seconds;
    view->stirred = is_stirring(controls) ? 0 : view->stirred + seconds;
    if (view->equipment.purpose == PURPOSE_PLAY)
        take_input(view, moment, controls, seconds);
    animate(view, moment, seconds);
}

/* A screenshot taken on the very tick of a turn shows how it ends, as the trace does. */
static void settle_for_screenshot(GemsView *view, const Moment *moment)
{
    if (moment->past || view->equipment.purpose != PURPOSE_REPLAY ||
        view->playback.clock > TICK_SECONDS)
        return;
    reset(view, moment);
    playback_advance(&view->playback, 1);
}

/* The rock takes the colour of the gem that is met last in the campaign. */
static Color tint_of(const Board *board)
{
    static const int met_in[GEM_KINDS] = {[GEM_RED] = 1,  [GEM_WHITE] = 2, [GEM_YELLOW] = 3,
                                          [GEM_BLUE] = 4, [GEM_GREY] = 5,  [GEM_PURPLE] = 6};
    static const unsigned tints[] = {0x5878b0, 0xd0405a, 0x8fb8e8, 0xff8c1a,
                                     0x2388ff, 0x3fa89a, 0x9a4cf5};
    int latest = 0;
    for (int gem = 0; gem < board->gems; gem++)
        latest = greater_int(latest, met_in[board->kind_of[gem]]);
    return rgb(tints[latest]);
}

static void draw(void *context, const Moment *moment)
{
    GemsView *view = context;
    settle_for_screenshot(view, moment);
    GemsLayout layout = gems_layout(view, moment->size);
    const Board *board = &view->level->puzzle.board;
    Vec2 middle =
        v2_add_scaled(layout.board.corner, v2(board->width, board->height), layout.board.cell / 2);
    slate_draw_backdrop(view->equipment.canvas, moment->size, middle, tint_of(board));
    gems_draw_table(view, layout.board);
    gems_draw_panels(view, &layout);
}

static bool is_still(const void *context)
{
    const GemsView *view = context;
    return view->stirred > timing.rest && !view->wants_hint && view->hint.kind != HINT_THINKING;
}

static bool is_finishing(const void *context)
{
    const GemsView *view = context;
    const Playback *playback = &view->playback;
    if (goals_are_met(&view->level->puzzle.goals, &playback->last.after))
        return view->won < timing.celebration;
    return playback->clock < playback_end(playback);
}

static Result judge(const Run *run)
{
    int moves = ((const GemsState *)run->state)->moves;
    int par = ((const GemsLevel *)run->level->definition)->par;
    Result result = {.score = moves, .medal = MEDAL_BRONZE};
    snprintf(result.text, sizeof result.text, PLURAL("%d move", "%d moves", moves), moves);
    if (!par)
        return result;
    result.medal = moves <= par                 ? MEDAL_GOLD
                   : moves <= par + 2 + par / 3 ? MEDAL_SILVER
                                                : MEDAL_BRONZE;
    snprintf(result.note, sizeof result.note,
             moves <= par ? _("Par: there is no shorter way") : _("It can be done in %d"), par);
    return result;
}

const GameView gems_view = {
    .game = &gems_game,
    .title = N_("Gems"),
    .tagline = N_("One move, and a chain reaction"),
    .credit = N_("After “Prototype: Gemji” by Felix Brendel, Jonas Helms and Van Minh Pham."),
    .accent = COLOR_INIT(0xc77dff),
    .traits = VIEW_TURN_BASED | VIEW_RESUMES,
    .actions = actions,
    .action_count = GEMS_ACTIONS,
    .modes = gems_modes,
    .mode_count = GEMS_MODES,
    .open = open_view,
    .close = close_view,
    .reset = reset,
    .command = command,
    .after_tick = after_tick,
    .update = update,
    .draw = draw,
    .is_still = is_still,
    .is_finishing = is_finishing,
    .judge = judge,
    .draw_study = gems_draw_study,
    .editor = &gems_editor,
};
