#include "games/cube/view/view.h"

#include "base/translate.h"
#include "games/cube/view/body.h"
#include "games/cube/view/edit.h"
#include "games/cube/view/extras.h"
#include "games/cube/view/ghost.h"
#include "games/cube/view/hud.h"
#include "games/cube/view/sounds.h"
#include "scene/scene.h"
#include "stage/host.h"

enum { FORWARD, BACK, LEFT, RIGHT, JUMP, MOST_PARTICLES = 320 };

static const Action actions[] = {
    [FORWARD] = {"forward", N_("Forward"), "key:W key:Up pad:-lefty pad:dpup"},
    [BACK] = {"back", N_("Back"), "key:S key:Down pad:+lefty pad:dpdown"},
    [LEFT] = {"left", N_("Left"), "key:A key:Left pad:-leftx pad:dpleft"},
    [RIGHT] = {"right", N_("Right"), "key:D key:Right pad:+leftx pad:dpright"},
    [JUMP] = {"jump", N_("Jump"), "key:Space pad:a mouse:left"},
};

const FollowTuning cube_leash = {.near_leash = 6,
                                 .far_leash = 7,
                                 .fast = 20,
                                 .pitch = 24,
                                 .least_pitch = -35,
                                 .most_pitch = 80,
                                 .height = 0.6,
                                 .tilt = 7,
                                 .steers = true};

static const double finish_seconds = 0.9, jump_cut = 3; /* m in a tick: that was no movement */

typedef struct CubeView {
    Equipment equipment;
    const CubeLevel *level;
    Scene *scene;
    Follow follow;
    CubeBody body;
    CubeSounds sounds;
    double seconds, since_won;
    double speed, rush; /* smoothed for the dial, and more so for the lens; m/s */
    double shake;       /* m */
    int high_jumps;     /* made so far; the first levels prompt until there have been some */
} CubeView;

static const CubeState *state_of(const Moment *moment)
{
    return moment->run->state;
}

static double tick_of(const Moment *moment)
{
    return greater(moment->run->ticks - 1 + moment->blend, 0);
}

static Vec3 place_of(const Moment *moment)
{
    Vec3 before = ((const CubeState *)moment->before)->player.body.at,
         now = state_of(moment)->player.body.at;
    return v3_distance(before, now) > jump_cut ? now : v3_lerp(before, now, moment->blend);
}

static void *open_scene(Renderer *renderer, const Level *level)
{
    return scene_open(renderer, &((const CubeLevel *)level->definition)->world, NULL);
}

static void *open_view(const Equipment *equipment, const Level *level)
{
    CubeView *view = NEW(CubeView, 1);
    view->equipment = *equipment;
    view->level = level->definition;
    view->sounds = cube_sounds_open(equipment->mixer, view->level->world.sky);
    view->scene = equipment->scene;
    if (equipment->renderer)
        view->body.particles = particles_open(MOST_PARTICLES);
    return view;
}

static void close_view(void *opened)
{
    CubeView *view = opened;
    cube_sounds_close(&view->sounds);
    particles_close(view->body.particles);
    free(view);
}

static void reset(void *opened, const Moment *moment)
{
    CubeView *view = opened;
    const Player *player = &state_of(moment)->player;
    view->follow = follow_start(&view->level->world, &cube_leash, player->body.at, tick_of(moment));
    view->since_won = view->shake = 0;
    view->speed = view->rush = v3_length(v3_flat(player->body.velocity));
    cube_body_reset(&view->body, player);
}

static void command(void *opened, const Moment *moment, const Controls *controls, Command *made)
{
    const CubeView *view = opened;
    Vec3 move = follow_heading(&view->follow, controls_stick(controls, LEFT, RIGHT, BACK, FORWARD));
    Button jump = controls->actions[JUMP];
    /* Cut toward zero, so that rounding never makes it longer than 1. */
    made->slots[CUBE_MOVE_X] = (int32_t)(move.x * 1000);
    made->slots[CUBE_MOVE_Z] = (int32_t)(move.z * 1000);
    made->slots[CUBE_JUMP] = jump.held || jump.pressed;
    (void)moment;
}

/* With a guide to look along, or back at the start, the camera knows which way to face. */
static void cut_to(CubeView *view, const Player *player, double tick, bool returned)
{
    Follow was = view->follow;
    view->follow = follow_start(was.world, &cube_leash, player->body.at, tick);
    if (was.world->guide.count < 2 && !(returned && player->checkpoint == NO_THING))
        view->follow.yaw = was.yaw;
}

static void after_tick(void *opened, const Moment *moment)
{
    CubeView *view = opened;
    const Player *player = &state_of(moment)->player;
    const Events *events = &moment->run->events;
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        const char *caption = cube_sounds_answer(&view->sounds, event, player);
        if (caption)
            host_caption(view->equipment.host, caption);
        cube_body_answer(&view->body, event);
        if (event->kind == EVENT_RESPAWNED || event->kind == EVENT_TELEPORTED)
            cut_to(view, player, tick_of(moment), event->kind == EVENT_RESPAWNED);
        if (event->kind == EVENT_DIED || event->kind == EVENT_LANDED)
            view->shake =
                event->kind == EVENT_DIED ? 0.16 : 0.1 * smoothstep(16, 32, event->amount);
    }
    if (!view->equipment.preferences->flashes)
        view->body.flare = 0;
    view->high_jumps += player->body.jump_ticks == cube_tuning.boost_until - 6;
    cube_body_tick(&view->body, state_of(moment));
}

static void update(void *opened, const Moment *moment, const Controls *controls, double seconds)
{
    CubeView *view = opened;
    Player player = state_of(moment)->player;
    bool won = moment->run->outcome == FF_WON;
    Vec2 look = controls->look;
    view->seconds += seconds;
    if (won) {
        view->since_won += seconds;
        player.body.velocity = v3(0, 0, 0);
        look.x += view->equipment.preferences->camera_motion ? 0.12 * seconds : 0;
    }
    Vec3 at = place_of(moment);
    follow_update(&view->follow, (Followed){at, player.body.velocity}, look, tick_of(moment),
                  seconds);
    cube_body_update(&view->body, &player, at, seconds);
    cube_sounds_update(&view->sounds, &player, won, seconds);
    view->speed =
        lerp(view->speed, v3_length(v3_flat(player.body.velocity)), ease_share(0.04, seconds));
    view->rush = lerp(view->rush, view->speed, ease_share(0.25, seconds));
    view->shake *= 1 - ease_share(0.07, seconds);
}

static Camera camera_of(const CubeView *view)
{
    const Preferences *preferences = view->equipment.preferences;
    Camera camera = follow_camera(&view->follow, preferences->field_of_view);
    if (preferences->camera_motion)
        camera.field_of_view += 9 * smoothstep(12, 28, view->rush);
    if (preferences->shake)
        camera.target = v3_add_scaled(
            camera.target, v3(sin(71 * view->seconds), sin(89 * view->seconds), 0), view->shake);
    return camera;
}

/* Only until the player has shown that they know. */
static void prompt(const CubeView *view, const Moment *moment)
{
    Host *host = view->equipment.host;
    const Player *player = &state_of(moment)->player;
    bool learning = host_recall(host, "has-finished") == 0;
    if (learning && moment->run->ticks < 2 * TICKS_PER_SECOND)
        host_prompt_stick(host, LEFT, RIGHT, BACK, FORWARD, _("Move"));
    if (learning && view->high_jumps < 2)
        host_prompt(host, JUMP, _("Jump (hold to go higher)"));
    if (player->deaths == 1 && player->dead_ticks)
        host_prompt(host, ACTION_RESTART, _("Restart"));
    if (learning && moment->run->outcome == FF_WON)
        host_remember(host, "has-finished", 1);
}

static Pose pose_of(const CubeView *view, const Moment *moment, int thing)
{
    const CubeLevel *level = view->level;
    if (!(level->world.masks[thing] & IS_LOOSE))
        return thing_pose_at(&level->world.things.items[thing], tick_of(moment));
    const CubeState *before = moment->before;
    return pose_blend(dynamics_pose(&level->dynamics, &before->things, thing),
                      dynamics_pose(&level->dynamics, &state_of(moment)->things, thing),
                      moment->blend);
}

static void draw_things(const CubeView *view, const Moment *moment)
{
    const World *world = &view->level->world;
    for (int i = 0; i < world->things.count; i++) {
        const Thing *thing = &world->things.items[i];
        if (!(world->masks[i] & (IS_LOOSE | IS_METAL)) ||
            dynamics_is_gone(&view->level->dynamics, &state_of(moment)->things, i))
            continue;
        if (world->masks[i] & IS_LOOSE)
            scene_draw_thing(view->scene, i, pose_of(view, moment, i), 0);
        if (thing->charge == CHARGE_NONE)
            continue;
        Pose pose = pose_of(view, moment, i);
        scene_draw_charge(view->scene, i, pose, thing->charge);
        scene_mark_bubble(view->equipment.renderer, thing, pose,
                          color_fade(charge_color(thing->charge), 0.6F));
    }
}

static void draw(void *opened, const Moment *moment)
{
    CubeView *view = opened;
    const Equipment *equipment = &view->equipment;
    const Player *player = &state_of(moment)->player;
    Camera camera = camera_of(view);
    scene_begin(view->scene,
                &(SceneMoment){camera, equipment->preferences->quality, tick_of(moment),
                               view->seconds, player->checkpoints_passed});
    draw_things(view, moment);
    if (moment->rival)
        cube_ghost_draw(equipment->renderer, moment->rival, tick_of(moment), view->body.at);
    cube_body_draw(&view->body, equipment->renderer, view->level->player.charge);
    if (!player->dead_ticks)
        scene_draw_landing(view->scene, view->body.at, 0.72);
    renderer_end(equipment->renderer);

    if (equipment->purpose != PURPOSE_SHOWCASE)
        cube_hud_draw(equipment->canvas, moment, view->speed);
    if (equipment->purpose == PURPOSE_REPLAY && view->equipment.preferences->inputs)
        cube_hud_draw_inputs(equipment->canvas, moment, &camera);
    if (equipment->purpose == PURPOSE_PLAY)
        prompt(view, moment);
}

static bool is_finishing(const void *opened)
{
    const CubeView *view = opened;
    return view->since_won > 0 && view->since_won < finish_seconds;
}

const GameView cube_view = {
    .game = &cube_game,
    .title = N_("Cube"),
    .tagline = N_("Race the clock across a rusting factory"),
    .credit =
        N_("After “Legend of Cube: Evaluation of the development of a 3D platform game designed "
           "for optimal player control” by William Dahlberg, Niklas Helmertz, Peter "
           "Hillerström, Viktor Karlsson, Christoffer Matsson and Lucas Persson."),
    .accent = COLOR_INIT(0x48b8ff),
    .traits = VIEW_CAPTURES_MOUSE | VIEW_WAITS_FOR_INPUT | VIEW_RACES_GHOST | VIEW_HAS_CAMPAIGN |
              VIEW_SHOWS_INPUTS,
    .actions = actions,
    .action_count = COUNT_OF(actions),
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
    .judge = cube_judge,
    .modes = cube_modes,
    .mode_count = CUBE_MODE_COUNT,
    .draw_study = cube_draw_study,
    .editor = &cube_editor,
};
