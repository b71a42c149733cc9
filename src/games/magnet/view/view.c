#include "games/magnet/view/view.h"

#include "base/translate.h"
#include "games/magnet/view/edit.h"

static const Action actions[DO_COUNT] = {
    [DO_FORWARD] = {"forward", N_("Forward"), "key:W pad:-lefty"},
    [DO_BACK] = {"back", N_("Back"), "key:S pad:+lefty"},
    [DO_LEFT] = {"left", N_("Left"), "key:A pad:-leftx"},
    [DO_RIGHT] = {"right", N_("Right"), "key:D pad:+leftx"},
    [DO_JUMP] = {"jump", N_("Jump"), "key:Space pad:a pad:rightshoulder"},
    [DO_PLUS] = {"plus", N_("Shoot plus"), "mouse:left key:Z pad:+lefttrigger"},
    [DO_MINUS] = {"minus", N_("Shoot minus"), "mouse:right key:X pad:+righttrigger"},
    [DO_CLEAR] = {"clear", N_("Clear a charge"), "key:E mouse:middle pad:x"},
    [DO_REWIND] = {"rewind", N_("Rewind"), "key:Q pad:leftshoulder"},
    [DO_PREVIEW] = {"preview", N_("Preview on or off"), "key:F pad:y"},
    [DO_LOOK_UP] = {"look-up", N_("Aim up"), "key:Up"},
    [DO_LOOK_DOWN] = {"look-down", N_("Aim down"), "key:Down"},
    [DO_LOOK_LEFT] = {"look-left", N_("Aim left"), "key:Left"},
    [DO_LOOK_RIGHT] = {"look-right", N_("Aim right"), "key:Right"},
};

static const struct {
    double key_turn;                 /* radians a second */
    double slow_rewind, fast_rewind; /* times real time: at first, and after `winding_up` */
    double winding_up, celebration;  /* s */
    double naming;                   /* s for which the room's name shows */
    double too_close;                /* m from the eye at which the robot would fill the picture */
} tuning = {.key_turn = 1.6,
            .slow_rewind = 1.5,
            .fast_rewind = 5,
            .winding_up = 3,
            .celebration = 1.4,
            .naming = 3.5,
            .too_close = 0.8};

static void *open_scene(Renderer *renderer, const Level *level)
{
    return scene_open(renderer, &((const MagnetLevel *)level->definition)->world, things_claim);
}

static void *open_view(const Equipment *equipment, const Level *level)
{
    const MagnetLevel *definition = level->definition;
    MagnetView *view = NEW(MagnetView, 1);
    view->equipment = *equipment;
    view->level = level;
    view->naming = tuning.naming;
    view->scene = equipment->scene;
    if (view_is_live(view))
        forecast_open(&view->forecast, definition);
    view->things = things_open(definition);
    view->fields = fields_open(definition);
    view->effects = magnet_effects_open();
    view->sounds = magnet_sounds_start(equipment);
    view->previews = host_recall(equipment->host, "preview-off") == 0;
    /* The first room teaches whoever is playing now. */
    if (level->header->order != 1)
        view->learned = (unsigned)clamp(host_recall(equipment->host, "learned"), 0, 1 << DO_COUNT);
    tally_open(view);
    return view;
}

static void close_view(void *context)
{
    MagnetView *view = context;
    forecast_close(&view->forecast);
    things_close(&view->things);
    fields_close(&view->fields);
    magnet_effects_close(&view->effects);
    free(view);
}

static Camera steady_camera(const MagnetView *view)
{
    return director_camera(&view->director, view->equipment.preferences);
}

/* A rewind leaves the camera in the player's hands. */
static void reset(void *context, const Moment *moment)
{
    MagnetView *view = context;
    Room room = room_during(moment);
    if (!view->rewinding) {
        view->director = director_start(&room, !view_is_live(view));
        view->robot = robot_start(&room);
        view->aim = (Aim){.landing.thing = NO_THING};
    }
    view->robot.won = moment->run->outcome == FF_WON;
    view->narrator.due = 0;
    /* A seek or a resumed run. A player who rewinds or restarts has heard what was said. */
    bool midway = moment->run->ticks > 0;
    if (!view_is_live(view) || (midway && !view->rewinding)) {
        view->narrator = narrator_join(&room);
        view->naming = midway ? 0 : tuning.naming;
    }
    view->outcome = moment->run->outcome;
    view->ended = 0;
    view->dismissed = false;
    magnet_effects_clear(&view->effects);
    fields_survey(&view->fields, &room);
    forecast_forget(&view->forecast);
}

static void command(void *context, const Moment *moment, const Controls *controls, Command *command)
{
    static const MagnetAction triggers[] = {
        [CHARGE_NONE] = DO_CLEAR, [CHARGE_PLUS] = DO_PLUS, [CHARGE_MINUS] = DO_MINUS};
    MagnetView *view = context;
    Vec3 move = follow_heading(&view->director.follow,
                               controls_stick(controls, DO_LEFT, DO_RIGHT, DO_BACK, DO_FORWARD));
    command->slots[MAGNET_MOVE_X] = to_thousandths(move.x);
    command->slots[MAGNET_MOVE_Z] = to_thousandths(move.z);
    command->slots[MAGNET_JUMP] = controls->actions[DO_JUMP].held;
    for (Charge charge = CHARGE_NONE; charge <= CHARGE_MINUS; charge++)
        if (controls->actions[triggers[charge]].pressed) {
            Room room = room_during(moment);
            Camera camera = steady_camera(view);
            magnet_command_fire(command, aim_find(&room, &camera, view->device).at, charge);
        }
}

static void after_tick(void *context, const Moment *moment)
{
    MagnetView *view = context;
    Room room = room_during(moment);
    const Events *events = &moment->run->events;
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        robot_follow(&view->robot, event);
        director_follow(&view->director, event, &room);
        things_follow(&view->things, event);
        magnet_effects_follow(&view->effects, event, &room,
                              robot_muzzle(&view->robot, room_robot_at(&room)));
        magnet_sounds_follow(&view->sounds, event, &room);
        if (event->kind == EVENT_FIRED)
            forecast_forget(&view->forecast);
    }
    narrator_follow(&view->narrator, &room, events);
    tally_follow(view, moment->run);
    view->outcome = moment->run->outcome;
}

static void rewind_while_held(MagnetView *view, bool held, double seconds)
{
    view->rewinding = held && view->outcome != FF_WON;
    view->rewound = view->rewinding ? view->rewound + seconds : 0;
    if (!view->rewinding)
        return;
    double speed = lerp(tuning.slow_rewind, tuning.fast_rewind,
                        smoothstep(0, tuning.winding_up, view->rewound));
    view->owed_ticks += speed * seconds * TICKS_PER_SECOND;
    host_rewind(view->equipment.host, (int)view->owed_ticks);
    view->owed_ticks -= floor(view->owed_ticks);
}

static void heed(MagnetView *view, const Controls *controls, double seconds)
{
    Host *host = view->equipment.host;
    unsigned known = view->learned;
    for (int action = 0; action < DO_COUNT; action++)
        view->learned |= (unsigned)controls->actions[action].pressed << action;
    if (view->learned != known)
        host_remember_bits(host, "learned", view->learned);
    if (controls->actions[DO_PREVIEW].pressed) {
        view->previews = !view->previews;
        host_remember(host, "preview-off", !view->previews);
        host_notice(host, view->previews ? _("Preview on") : _("Preview off"));
    }
    view->dismissed |= controls->actions[DO_JUMP].pressed && view->ended > ENDING_SECONDS / 2.0;
    view->device = controls->last_used;
    rewind_while_held(view, controls->actions[DO_REWIND].held, seconds);
}

static void take_aim(MagnetView *view, const Room *room, const Camera *camera, double seconds)
{
    view->aim = aim_find(room, camera, view->device);
    if (view->previews && !view->rewinding && view->outcome == FF_PLAYING)
        forecast_update(&view->forecast, room, &view->aim, seconds);
    else
        forecast_forget(&view->forecast);
}

static void look_for_robot(MagnetView *view, const Room *room, Vec3 eye, double seconds)
{
    Vec3 way = v3_sub(eye, room_robot_at(room));
    bool hidden =
        room_ray(room, room_robot_at(room), v3_unit(way), v3_length(way)).thing != NO_THING;
    view->hidden = approach(view->hidden, hidden, 3 * seconds);
}

static void listen(MagnetView *view, const Room *room, const Camera *camera, double seconds)
{
    view->sounds.listener.at = room_robot_at(room);
    view->sounds.listener.right = camera_axes(camera).x;
    magnet_sounds_update(&view->sounds, room, &view->fields, view->rewinding, seconds);
    const char *line = narrator_update(&view->narrator, room, seconds);
    if (line && view->equipment.purpose != PURPOSE_SHOWCASE) {
        host_say(view->equipment.host, line);
        magnet_sounds_speak(&view->sounds);
    }
}

static void update(void *context, const Moment *moment, const Controls *controls, double seconds)
{
    MagnetView *view = context;
    Room room = room_during(moment);
    bool live = view_is_live(view);
    view->seconds += seconds;
    view->naming = approach(view->naming, 0, seconds);
    view->ended += view->outcome == FF_PLAYING ? 0 : seconds;
    if (live)
        heed(view, controls, seconds);
    Vec2 keys = controls_stick(controls, DO_LOOK_LEFT, DO_LOOK_RIGHT, DO_LOOK_DOWN, DO_LOOK_UP);
    Vec2 look = v2_add_scaled(controls->look, keys, tuning.key_turn * seconds);
    director_update(&view->director, &room, moment->past ? &moment->past->script : NULL,
                    aim_steady(&room, &view->aim, look, view->device), seconds);
    Camera camera = steady_camera(view);
    if (live)
        take_aim(view, &room, &camera, seconds);
    if (robot_update(&view->robot, &room, camera.eye, live ? &view->aim.at : NULL, seconds))
        magnet_sounds_step(&view->sounds, &room);
    look_for_robot(view, &room, camera.eye, seconds);
    things_update(&view->things, &room, seconds);
    magnet_effects_update(&view->effects, seconds);
    fields_survey(&view->fields, &room);
    listen(view, &room, &camera, seconds);
}

static void draw_robot(MagnetView *view, const Room *room, Vec3 eye)
{
    Renderer *renderer = view->equipment.renderer;
    Vec3 at = room_robot_at(room);
    double radius = magnet_tuning.robot.half.x + 0.1;
    double floor = at.y - room_ray(room, at, v3(0, -1, 0), 60).distance;
    renderer_drop_shadow(renderer, v3(at.x, at.y - 0.4, at.z), radius, floor - radius);
    if (v3_distance(at, eye) > tuning.too_close)
        robot_draw(&view->robot, room, renderer);
}

static bool shows_ending(const MagnetView *view)
{
    return view->outcome == FF_WON && view->equipment.purpose != PURPOSE_SHOWCASE &&
           ((const MagnetLevel *)view->level->definition)->ending;
}

static void draw(void *context, const Moment *moment)
{
    MagnetView *view = context;
    Renderer *renderer = view->equipment.renderer;
    Room room = room_during(moment);
    Camera camera = director_shaken(&view->director, view->equipment.preferences);
    scene_begin(view->scene,
                &(SceneMoment){camera, view->equipment.preferences->quality, room_tick(&room),
                               view->seconds, room.state->player.checkpoints_passed});
    draw_robot(view, &room, camera.eye);
    things_draw(&view->things, &room, view->scene, renderer);
    int singled_out = view_is_live(view) ? view->aim.landing.thing : view->director.shot_thing;
    fields_draw(&view->fields, &room,
                &(FieldScene){&room.level->world, view->scene, renderer, camera, singled_out,
                              view->seconds});
    forecast_draw(&view->forecast, &room, camera.eye, view->scene, renderer);
    magnet_effects_draw(&view->effects, renderer);
    renderer_end(renderer);

    if (shows_ending(view) && !view->dismissed)
        ending_draw(view, moment);
    else if (view->equipment.purpose != PURPOSE_SHOWCASE)
        magnet_hud_draw(view, moment, &camera);
    if (view_is_live(view))
        magnet_prompts_draw(view, &room);
}

/* A death in play waits for as long as the player likes, since they may rewind. */
static bool is_finishing(const void *context)
{
    const MagnetView *view = context;
    if (shows_ending(view))
        return view_is_live(view) ? !view->dismissed : view->ended < ENDING_SECONDS;
    if (view->outcome == FF_LOST && view_is_live(view))
        return true;
    return view->outcome != FF_PLAYING && view->ended < tuning.celebration;
}

const GameView magnet_view = {
    .game = &magnet_game,
    .title = N_("Magnet"),
    .tagline = N_("Escape the plant, with no weapon but polarity"),
    .credit =
        N_("After “Developing the Mechanics of Plusminus: Designing for Emergence and Control "
           "in a Physics-Based Game” by Juuso Toikka."),
    .accent = COLOR_INIT(0xffc02e),
    .traits = VIEW_CAPTURES_MOUSE | VIEW_RESUMES | VIEW_HAS_CAMPAIGN,
    .actions = actions,
    .action_count = DO_COUNT,
    .open_scene = open_scene,
    .close_scene = scene_close,
    .open = open_view,
    .close = close_view,
    .reset = reset,
    .command = command,
    .after_tick = after_tick,
    .update = update,
    .draw = draw,
    .is_finishing = is_finishing,
    .judge = magnet_judge,
    .editor = &magnet_editor,
};
