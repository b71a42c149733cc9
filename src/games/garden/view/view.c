#include "audio/synth.h"
#include "base/translate.h"
#include "games/garden/view/edit.h"
#include "games/garden/view/extras.h"
#include "games/garden/view/garden_view.h"
#include "games/garden/view/plant_mesh.h"
#include "stage/host.h"

static const struct {
    double stick_speed;      /* canvas units a second */
    double turn_speed;       /* radians a second */
    double drag_turn;        /* radians for each canvas unit */
    double depth_step;       /* share of the span, for a notch of the wheel */
    double deepest;          /* share of the span */
    double kept_after;       /* seconds in full flower */
    double microphone_lapse; /* seconds without sound after which the last voice is dropped */
} tuning = {
    .stick_speed = 520,
    .turn_speed = 1.4,
    .drag_turn = 0.006,
    .depth_step = 0.04,
    .deepest = 0.45,
    .kept_after = 1,
    .microphone_lapse = 0.25,
};

static const Action actions[] = {
    [ACTION_GROW] = {"grow", N_("Grow without a voice"), "key:Space pad:a"},
    [ACTION_LEFT] = {"left", N_("Light left"), "key:A key:Left pad:-leftx"},
    [ACTION_RIGHT] = {"right", N_("Light right"), "key:D key:Right pad:+leftx"},
    [ACTION_DOWN] = {"down", N_("Light down"), "key:S key:Down pad:+lefty"},
    [ACTION_UP] = {"up", N_("Light up"), "key:W key:Up pad:-lefty"},
    [ACTION_NEARER] = {"nearer", N_("Light nearer"), "key:X key:PageDown pad:+righty"},
    [ACTION_FARTHER] = {"farther", N_("Light farther"), "key:Z key:PageUp pad:-righty"},
    [ACTION_TURN_LEFT] = {"turn_left", N_("Turn the view left"), "key:Q pad:-rightx"},
    [ACTION_TURN_RIGHT] = {"turn_right", N_("Turn the view right"), "key:E pad:+rightx"},
    [ACTION_SOW] = {"sow", N_("Plant the next seed"), "key:Return pad:x"},
    [ACTION_MEADOW] = {"meadow", N_("Visit the meadow"), "key:M pad:y"},
    [ACTION_PICTURE] = {"picture", N_("Save a picture"), "key:P pad:rightshoulder"},
    [ACTION_MODEL] = {"model", N_("Save a 3D model"), "key:O pad:leftshoulder"},
};

static void *open_view(const Equipment *equipment, const Level *level)
{
    GardenView *view = NEW(GardenView, 1);
    bool playing = equipment->purpose == PURPOSE_PLAY;
    *view = (GardenView){
        .equipment = *equipment, .level = level->definition, .depth = 0.08, .page = -1};
    view->meadow = meadow_open(playing ? host_folder(equipment->host) : NULL);
    view->ear = playing ? ear_open() : NULL;
    if (equipment->canvas) {
        view->painter = painter_open();
        view->mesh = mesh_open(PLANT_VERTICES);
    }
    music_start(&view->music, equipment);
    host_want_microphone(equipment->host, true);
    return view;
}

static void close_view(void *context)
{
    GardenView *view = context;
    meadow_close(view->meadow);
    if (view->ear)
        ear_close(view->ear);
    if (view->painter) {
        shape_close(&view->growing);
        shape_close(&view->finished);
        shape_close(&view->grass);
        mesh_close(view->mesh);
        painter_close(view->painter);
    }
    free(view);
}

static void change_scene(GardenView *view, const Moment *moment, int page)
{
    view->page = page;
    view->left_light = ((const Garden *)moment->run->state)->light;
    meadow_show(view->meadow, page);
    view->curtain = view->equipment.purpose == PURPOSE_PLAY && view->seconds > 0;
    view->framing.span = 0;
    view->finished_fineness = view->affordable = 0;
    view->ripple_count = 0;
    framing_update(view, moment, 0);
}

static void reset(void *context, const Moment *moment)
{
    change_scene(context, moment, -1);
}

static void keep(GardenView *view, const Run *run)
{
    const Garden *garden = run->state;
    Error error;
    if (view->equipment.purpose != PURPOSE_PLAY)
        return;
    bool kept = meadow_keep(view->meadow, run->level, &garden->bed, &error);
    host_notice(view->equipment.host, kept ? _("Kept in your meadow") : error_text(&error).text);
}

static void listen(GardenView *view)
{
    enum { FRAMES = SAMPLE_RATE / 50 };
    float heard[FRAMES], played[FRAMES];
    view->unheard += TICK_SECONDS;
    for (int count; (count = host_listen(view->equipment.host, heard, played, FRAMES)) > 0;) {
        ear_hear(view->ear, heard, played, count);
        view->unheard = 0;
    }
    if (view->unheard > tuning.microphone_lapse)
        ear_hush(view->ear);
}

/* To the half centimetre, so that a resting hand adds nothing to the replay. */
static void hold_light(Command *command, Vec3 at)
{
    for (int axis = 0; axis < 3; axis++)
        command->slots[SLOT_LIGHT + axis] = 5 * to_thousandths(v3_axis(at, axis) / 5);
}

/* In play each plant is a run of its own, so an evening's recording never grows long. */
static void command(void *context, const Moment *moment, const Controls *controls, Command *command)
{
    GardenView *view = context;
    listen(view);
    if (view->pointed)
        hold_light(command, view->page < 0 ? pointed_light(view, moment) : view->left_light);
    if (view->page >= 0)
        return;
    ear_tell(view->ear, command);
    command->slots[SLOT_GROW] = controls->actions[ACTION_GROW].held;
    command->slots[SLOT_SOW] = controls->actions[ACTION_SOW].pressed;
    if (!garden_turns_over(moment->run->state, command))
        return;
    if (view->level->field)
        keep(view, moment->run);
    host_reseed(view->equipment.host);
}

static void after_tick(void *context, const Moment *moment)
{
    GardenView *view = context;
    const Garden *garden = moment->run->state, *before = moment->before;
    const Events *events = &moment->run->events;
    music_follow(&view->music, moment);
    for (const Event *event = events->items; event < events->items + events->count; event++)
        if (event->kind == EVENT_POCKET)
            view->ripples[view->ripple_count++ % MOST_RIPPLES] =
                (Ripple){event->at, note_color(event->subject), view->seconds};
    if (!view->level->field && before->ripe < tuning.kept_after &&
        garden->ripe >= tuning.kept_after)
        keep(view, moment->run);
    if (garden->generation != before->generation)
        view->finished_fineness = view->affordable = 0;
}

static double axis_of(const Controls *controls, int less, int more)
{
    return controls_stick(controls, less, more, less, less).x;
}

static void move_light(GardenView *view, const Moment *moment, const Controls *controls,
                       double seconds)
{
    Vec2 stick = controls_stick(controls, ACTION_LEFT, ACTION_RIGHT, ACTION_DOWN, ACTION_UP);
    if (!view->pointed) {
        Evening evening = evening_of(view, moment);
        camera_project(&evening.camera, moment->size, evening.light, &view->pointer);
    }
    if (controls->pointer_moved)
        view->pointer = controls->pointer;
    view->pointer.x =
        clamp(view->pointer.x + stick.x * tuning.stick_speed * seconds, 0, moment->size.x);
    view->pointer.y =
        clamp(view->pointer.y - stick.y * tuning.stick_speed * seconds, 0, moment->size.y);
    double notches =
        8 * seconds * axis_of(controls, ACTION_FARTHER, ACTION_NEARER) - controls->wheel;
    if (view->page < 0)
        view->depth =
            clamp(view->depth + notches * tuning.depth_step, -tuning.deepest, tuning.deepest);
    view->pointed |= controls->pointer_moved || v2_length(stick) > 0 || notches != 0;
}

static void turn_view(GardenView *view, const Controls *controls, double seconds)
{
    Framing *framing = &view->framing;
    framing->turn +=
        tuning.turn_speed * seconds * axis_of(controls, ACTION_TURN_LEFT, ACTION_TURN_RIGHT);
    bool begins = controls->pointer_main.pressed || controls->pointer_other.pressed;
    if ((controls->pointer_main.held || controls->pointer_other.held) && !begins) {
        Vec2 drag = v2_scale(v2_sub(controls->pointer, view->dragged_from), tuning.drag_turn);
        framing->turn += drag.x;
        framing->raised = clamp(framing->raised + 0.6 * drag.y, 0, 1);
    }
    view->dragged_from = controls->pointer;
}

static void save_model(GardenView *view, const Run *run)
{
    const Garden *garden = run->state;
    Error error;
    char notice[sizeof(ErrorText)];
    const char *path = meadow_save_model(view->meadow, run->level, &garden->bed, &error);
    if (path)
        snprintf(notice, sizeof notice, _("Model saved as %s"), path);
    host_notice(view->equipment.host, path ? notice : error_text(&error).text);
}

static void take_requests(GardenView *view, const Moment *moment, const Controls *controls)
{
    const Button *buttons = controls->actions;
    int older = (buttons[ACTION_FARTHER].pressed || controls->wheel > 0) -
                (buttons[ACTION_NEARER].pressed || controls->wheel < 0);
    if (buttons[ACTION_MEADOW].pressed)
        change_scene(view, moment, view->page < 0 ? 0 : -1);
    else if (older && view->page >= 0 && view->page + older >= 0 &&
             view->page + older < meadow_pages(view->meadow))
        change_scene(view, moment, view->page + older);
    view->posing = buttons[ACTION_PICTURE].pressed;
    if (view->posing)
        host_save_picture(view->equipment.host, view->page < 0 ? "plant" : "meadow");
    if (buttons[ACTION_MODEL].pressed && view->page < 0)
        save_model(view, moment->run);
}

static void update(void *context, const Moment *moment, const Controls *controls, double seconds)
{
    GardenView *view = context;
    const Garden *garden = moment->run->state;
    view->seconds += seconds;
    view->curtain = approach(view->curtain, 0, seconds / 0.7);
    view->idle = garden->feed > 0 ? 0 : view->idle + seconds;
    view->words = approach(view->words, garden_length(garden) < 0.1, seconds / 1.5);
    double voice = greater(from_thousandths(moment->command.slots[SLOT_VOICE]), 0.3 * garden->feed);
    view->voice = lerp(view->voice, voice, ease_share(voice > view->voice ? 0.04 : 0.25, seconds));
    framing_update(view, moment, seconds);
    if (view->equipment.purpose != PURPOSE_PLAY)
        return;
    move_light(view, moment, controls, seconds);
    turn_view(view, controls, seconds);
    take_requests(view, moment, controls);
}

/* A slow tune, and a light that wanders over the plant. */
static void demonstrate(void *context, const Moment *moment, Command *command)
{
    (void)context;
    const Garden *garden = moment->run->state;
    double time = garden->ticks * TICK_SECONDS, scale = garden_scale(garden);
    hold_light(command,
               v3_scale(v3(0.55 * sin(0.3 * time), 0.92 + 0.1 * sin(0.5 * time), 0.25), scale));
    command->slots[SLOT_VOICE] = to_thousandths(0.5);
    command->slots[SLOT_PITCH] = to_thousandths(200 * exp2(0.8 * sin(0.13 * time)));
    command->slots[SLOT_BRIGHT] = to_thousandths(0.4);
    command->slots[SLOT_STEADY] = to_thousandths(0.7);
    command->slots[SLOT_ONSET] = garden->ticks % 24 == 0;
    command->slots[SLOT_SOW] = garden->ripe > 3 * SEED_LANDS;
}

const GameView garden_view = {
    .game = &garden_game,
    .title = N_("Garden"),
    .tagline = N_("Hum, and a plant grows toward your light"),
    .credit = N_("After “Research and development into an innovative computer game designed to "
                 "relieve stress”."),
    .accent = COLOR_INIT(0x7fe0b0),
    .traits = VIEW_RESUMES,
    .actions = actions,
    .action_count = COUNT_OF(actions),
    .open = open_view,
    .close = close_view,
    .reset = reset,
    .command = command,
    .after_tick = after_tick,
    .update = update,
    .draw = garden_draw,
    .demonstrate = demonstrate,
    .time_lapse = 7,
    .draw_study = garden_draw_study,
    .extras = &garden_extras,
    .editor = &garden_editor,
};
