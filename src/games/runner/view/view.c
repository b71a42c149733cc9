#include "base/translate.h"
#include "games/runner/view/show.h"
#include "games/runner/view/sounds.h"

#include <stdio.h>

enum { ACTION_JUMP, ACTION_OVERLAY };

static const Action actions[] = {
    [ACTION_JUMP] = {"jump", N_("Jump and fly"), "any"},
    [ACTION_OVERLAY] = {"overlay", N_("Show the trick"), "key:F3"},
};

static const double long_ago = -1000, curtain = 1.5; /* seconds */

static void *open_view(const Equipment *equipment, const Level *level)
{
    Show *show = NEW(Show, 1);
    show->equipment = *equipment;
    show->level = level->definition;
    show->overlay = show->level->overlay;
    snprintf(show->best_key, sizeof show->best_key, "best-%.16s", text_of_hash(level->hash).text);
    sound_music(equipment->mixer);
    return show;
}

static void reset(void *view, const Moment *moment)
{
    Show *show = view;
    uint64_t seed = moment->run->seed;
    keepsakes_recall(show, moment->run->state);
    show->best_before = show->keepsakes.best;
    show->demonstrator = simulated_player(TEMPER_ERRATIC, seed);
    show->effects = (Effects){.random = random_stream(seed, (uint64_t)(show->time * 1000) + 100)};
    show->new_hats_from = show->stink = show->rainbow = show->spin = show->shake = 0;
    show->reaction_ends = show->last_munch = show->ended = long_ago;
    show->hat_found = show->time;
    show_animate(show, moment->run->state, 0);
    show->hero.belly = 1;
}

static void command(void *view, const Moment *moment, const Controls *controls, Command *command)
{
    (void)view;
    (void)moment;
    const Button *jump = &controls->actions[ACTION_JUMP];
    const Button *overlay = &controls->actions[ACTION_OVERLAY];
    command->slots[RUNNER_BUTTON] =
        (jump->held || jump->pressed) && !(overlay->held || overlay->pressed);
}

static void demonstrate(void *view, const Moment *moment, Command *command)
{
    Show *show = view;
    command->slots[RUNNER_BUTTON] =
        simulated_button(&show->demonstrator, show->level, moment->run->state);
}

static void after_tick(void *view, const Moment *moment)
{
    show_answer_tick(view, moment->run);
}

static void update(void *view, const Moment *moment, const Controls *controls, double seconds)
{
    Show *show = view;
    if (controls->actions[ACTION_OVERLAY].pressed && !host_is_for_child(show->equipment.host))
        show->overlay = !show->overlay;
    show_animate(show, moment->run->state, seconds);
}

static void draw_item(const Show *show, const Page *page, const Item *item)
{
    Canvas *canvas = page->canvas;
    Vec2 at = page_point(page, item->at.x, item->at.y);
    if (at.x < -2 || at.x > page->width + 2 || (item->touched_at && !item_is_hazard(item)))
        return;
    double sway = item_is_hazard(item) ? 0 : sin(page->time * 4 + item->at.x);
    art_enter(canvas, v2(at.x, at.y + 0.06 * sway), 0.15 * sway, 1);
    if (item->kind == ITEM_FOOD) {
        draw_food(canvas, item->variety);
    } else if (item->kind == ITEM_HAT) {
        art_star(canvas, v2(0, 0), 1, page->time, rgb(0xfff0a8));
        canvas_translate(canvas, v2(0, 0.26));
        draw_hat(canvas, show_hat_of(show, item->at.x, item->variety), page->time);
    } else if (item->kind == ITEM_ROCKET) {
        draw_rocket(canvas, page->time, false);
    } else if (item->kind == ITEM_SPIKES) {
        draw_spikes(canvas);
    } else {
        draw_enemy(canvas, item->variety, page->time, item->touched_at != 0);
    }
    canvas_pop(canvas);
}

static void draw_shadow(const Page *page)
{
    double ground = land_height(page->level, page->state, page->player.x);
    double size = 0.55 / (1 + 0.2 * (page->player.y - ground));
    if (page->player.y > ground - 0.1 && island_at(page->state, page->player.x, -0.3))
        canvas_ellipse(page->canvas, page_point(page, page->player.x, ground - 0.14),
                       v2(size, size / 5), color_mix(page->palette.grass, INK, 0.3F));
}

/* The rescue is a toot under water: its bubble lifts the piglet out, with a fish on its head. */
static void draw_player(const Show *show, const Page *page)
{
    Canvas *canvas = page->canvas;
    Stance stance = page->state->player.stance;
    Hero hero = show->hero;
    Vec2 at = page_point(page, page->player.x, page->player.y + runner_tuning.size / 2);
    hero.tilt += show->spin;
    if (stance == STANCE_SUNK) {
        double off_cliff = island_at(page->state, page->player.x + 0.8, 0) ? 0.35 : 0;
        at = page_point(page, page->player.x - off_cliff,
                        runner_tuning.water + 0.12 + 0.06 * sin(page->time * 9));
        hero = (Hero){FACE_SCARED, -1, .tilt = PI, .stride = page->time * 26, .running = true};
    }
    art_enter(canvas, at, 0, 1);
    if (stance == STANCE_CARRIED) {
        double wobble = 0.06 * sin(page->time * 11);
        art_oval(canvas, v2(0, -0.2), 1.15 + wobble, 1.15 - wobble, rgb(0xdcf5a3));
        canvas_arc(canvas, v2(0, -0.2), 0.92, PI * 1.1, PI * 1.35, 0.1, PAPER);
        hero.hat = -1;
    }
    draw_hero(canvas, &hero, page->time);
    if (stance == STANCE_CARRIED) {
        canvas_translate(canvas, v2(0, -0.85));
        draw_fish(canvas, page->time);
    } else if (stance == STANCE_RIDING) {
        art_enter(canvas, v2(0.1, 0.98), hero.tilt / 2, 1.25);
        draw_rocket(canvas, page->time, true);
        canvas_pop(canvas);
    }
    canvas_pop(canvas);
}

/* The window shows the middle of the rules' view; one narrower than 4:3 still keeps the player. */
static Page page_of(const Show *show, const Moment *moment, double width)
{
    const RunnerTuning *tuning = &runner_tuning;
    const RunnerState *state = moment->run->state, *before = moment->before;
    Vec2 player = v2_lerp(before->player.at, state->player.at, moment->blend);
    double behind = greater(tuning->view_behind - (tuning->view_width - width) / 2,
                            lesser(width, tuning->screen_width) * 0.1875);
    double shake = show->equipment.preferences->shake ? show->shake : 0;
    double bottom = lerp(before->view_bottom, state->view_bottom, moment->blend);
    return (Page){show->equipment.canvas,
                  show->level,
                  state,
                  player,
                  .left = player.x - behind + 0.1 * shake * sin(show->time * 53),
                  .bottom = bottom + 0.06 * shake * (1 + sin(show->time * 71)),
                  .width = width,
                  .time = show->time,
                  .stink = show->stink,
                  .palette = palette_at(show->level, player.x)};
}

static void draw(void *view, const Moment *moment)
{
    const Show *show = view;
    Canvas *canvas = show->equipment.canvas;
    double metre = moment->size.y / runner_tuning.view_height;
    Page page = page_of(show, moment, lesser(moment->size.x / metre, runner_tuning.view_width));
    double bar = (moment->size.x - page.width * metre) / 2;
    if (bar > 0.01) {
        canvas_rect(canvas, rect(0, 0, bar + 1, moment->size.y), INK);
        canvas_rect(canvas, rect(moment->size.x - bar - 1, 0, bar + 1, moment->size.y), INK);
    }
    art_enter(canvas, v2(bar, 0), 0, metre);
    canvas_clip(canvas, rect(0, 0, page.width, runner_tuning.view_height));

    draw_backdrop(&page);
    draw_flags(&page, show->best_before);
    draw_land(&page);
    draw_shadow(&page);
    for (int i = 0; i < page.state->item_count; i++)
        draw_item(show, &page, &page.state->items[i]);
    effects_draw_trail(&show->effects, &page, show->rainbow);
    effects_draw(&show->effects, &page, false);
    draw_player(show, &page);
    draw_water(&page);
    effects_draw(&show->effects, &page, true);
    if (show->equipment.purpose != PURPOSE_SHOWCASE) {
        draw_markers(&page);
        draw_display(show, &page);
        if (show->overlay)
            draw_overlay(&page);
    }
    canvas_pop(canvas);
}

static bool is_finishing(const void *view)
{
    const Show *show = view;
    return show->time < show->ended + curtain;
}

/* An outing is judged by its time, and its medal by how little went wrong. */
static Result judge(const Run *run)
{
    const RunnerState *state = run->state;
    const Tally *tally = &state->tally;
    Result result = {.score = -floor(state->player.at.x)};
    snprintf(result.text, sizeof result.text, _("%.0f m"), -result.score);
    snprintf(result.note, sizeof result.note, PLURAL("%d snack", "%d snacks", tally->pickups),
             tally->pickups);
    if (run->outcome == FF_WON) {
        result.score = seconds_of(run->ticks);
        result.medal = MEDAL_BRONZE + (tally->falls == 0) + (tally->falls + tally->spikes == 0);
        snprintf(result.text, sizeof result.text, "%.60s", text_of_time(result.score).text);
    }
    return result;
}

const GameView runner_view = {
    .game = &runner_game,
    .title = N_("Runner"),
    .tagline = N_("One button, one piglet, a great deal of wind"),
    .credit = N_("After a Gamasutra community article on the game Super Farter."),
    .accent = COLOR_INIT(0xff8fb1),
    .actions = actions,
    .action_count = COUNT_OF(actions),
    .open = open_view,
    .close = free,
    .reset = reset,
    .command = command,
    .after_tick = after_tick,
    .update = update,
    .draw = draw,
    .is_finishing = is_finishing,
    .demonstrate = demonstrate,
    .judge = judge,
    .draw_study = draw_study_chart,
};
