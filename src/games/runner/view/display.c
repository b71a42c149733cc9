/* What lies over the picture: warnings, counters, the hat shelf and hints. None needs reading. */
#include "games/runner/view/show.h"

static void draw_drop(Canvas *canvas)
{
    ART_SHAPE(canvas, rgb(0x39a9e8), {0, -0.55}, {0.33, 0.02}, {0.36, 0.24}, {0.22, 0.44}, {0, 0.5},
              {-0.22, 0.44}, {-0.36, 0.24}, {-0.33, 0.02});
}

/* A badge at the edge that points at a hazard out of sight, and grows as it nears. False if the
 * hazard can be seen, or is behind. */
static bool enter_marker(const Page *page, double x, double y, Color color)
{
    const double inset = 0.85;
    Canvas *canvas = page->canvas;
    Vec2 hazard = page_point(page, x, y);
    if (x < page->player.x ||
        (hazard.x < page->width - 0.3 && hazard.y < runner_tuning.view_height))
        return false;
    Vec2 at = {lesser(hazard.x, page->width - inset),
               lesser(hazard.y, runner_tuning.view_height - inset)};
    Vec2 toward = v2_sub(hazard, at);
    double size = 0.62 + 0.25 * smoothstep(10, 0, v2_length(toward));
    art_enter(canvas, at, atan2(toward.y, toward.x), size);
    ART_SHAPE(canvas, color, {0.45, -0.4}, {0.95, 0}, {0.45, 0.4});
    art_dot(canvas, v2(0, 0), 0.62, color);
    canvas_circle(canvas, v2(0, 0), 0.5, PAPER);
    canvas_pop(canvas);
    art_enter(canvas, at, 0, size * 0.58);
    return true;
}

void draw_markers(const Page *page)
{
    const RunnerState *state = page->state;
    if (state->player.stance == STANCE_RIDING)
        return;
    for (const Island *land = state->islands; land < state->islands + state->island_count; land++)
        if (land->warned_at && enter_marker(page, land->right, 1.2, rgb(0x39a9e8))) {
            draw_drop(page->canvas);
            canvas_pop(page->canvas);
        }
    for (const Item *item = state->items; item < state->items + state->item_count; item++) {
        bool spikes = item->kind == ITEM_SPIKES;
        if (!item->warned_at ||
            !enter_marker(page, item->at.x, item->at.y + 0.3, spikes ? CHERRY : GOLD))
            continue;
        if (spikes)
            draw_spikes(page->canvas);
        else
            draw_enemy(page->canvas, item->variety, page->time, false);
        canvas_pop(page->canvas);
    }
}

static void draw_counters(const Show *show, const Page *page)
{
    const double gauge = 2.3;
    Canvas *canvas = page->canvas;
    const RunnerState *state = page->state;
    art_box(canvas, rect(0.8, 0.47, gauge, 0.36), 0.18, PAPER);
    canvas_round_rect(canvas, rect(0.8, 0.47, 0.3 + (gauge - 0.3) * show->hero.belly, 0.36), 0.18,
                      GAS);
    art_gas(canvas, v2(0.72, 0.63), 0.42, -page->time);

    double pop = 1 + 0.35 * smoothstep(0.2, 0, show->time - show->last_munch);
    art_enter(canvas, v2(0.72, 1.45), -0.3, pop);
    draw_food(canvas, 3);
    canvas_pop(canvas);
    art_number(canvas, v2(1.25, 1.45), 0.55, ALIGN_LEFT, state->tally.pickups);

    double right = page->width - 0.55;
    art_enter(canvas, v2(right - 0.3, 0.62), 0, 1);
    ART_SHAPE(canvas, CHERRY, {0, -0.3}, {0.5, -0.1}, {0, 0.1});
    canvas_line(canvas, v2(0, -0.3), v2(0, 0.32), 0.08, INK);
    canvas_pop(canvas);
    art_number(canvas, v2(right - 0.52, 0.65), 0.55, ALIGN_RIGHT, page->player.x);
    if (show->best_before > 0) {
        art_star(canvas, v2(right - 0.12, 1.3), 0.24, 0, GOLD);
        art_number(canvas, v2(right - 0.52, 1.32), 0.38, ALIGN_RIGHT, show->keepsakes.best);
    }
}

static void draw_progress(const Page *page)
{
    Vec2 from = {page->width / 2 - 2, 0.65}, to = {page->width / 2 + 2, 0.65};
    Vec2 at = v2_lerp(from, to, clamp(page->player.x / page->level->length, 0, 1));
    art_stick(page->canvas, from, to, 0.14, PAPER);
    canvas_line(page->canvas, from, at, 0.14, GOLD);
    art_star(page->canvas, to, 0.28, 0, GOLD);
    art_enter(page->canvas, at, 0, 0.42);
    draw_hero(page->canvas, &(Hero){.hat = -1}, page->time);
    canvas_pop(page->canvas);
}

/* It slides up for a few seconds, at the start and whenever a hat is found. */
static void draw_hat_shelf(const Show *show, const Page *page)
{
    const double slot = 0.82;
    double since = show->time - show->hat_found;
    double shown = smoothstep(0, 0.3, since) * smoothstep(3, 2.7, since);
    if (shown <= 0 || !show->keepsakes.hats)
        return;
    Canvas *canvas = page->canvas;
    art_enter(canvas, v2(page->width / 2, runner_tuning.view_height + 0.7 - 1.3 * shown), 0,
              lesser(1, page->width / 11));
    art_box(canvas, rect_around(v2(0, 0), slot * HAT_COUNT + 0.3, 0.86), 0.4, PAPER);
    for (int hat = 0; hat < HAT_COUNT; hat++) {
        double x = (hat - (HAT_COUNT - 1) / 2.0) * slot;
        if (hat == show->keepsakes.worn)
            canvas_circle(canvas, v2(x, 0), 0.4, rgb(0xffeaa0));
        if (show->keepsakes.hats >> hat & 1) {
            art_enter(canvas, v2(x, 0.22), 0, 0.62);
            draw_hat(canvas, hat, page->time);
            canvas_pop(canvas);
        } else {
            canvas_circle(canvas, v2(x, 0), 0.14, rgb(0xddd3e0));
        }
    }
    canvas_pop(canvas);
}

static void draw_finger_on_button(Canvas *canvas, bool pressed)
{
    double down = pressed ? 0.16 : 0;
    art_box(canvas, rect(-0.36, 0.3 + down, 0.72, 0.4 - down), 0.14, CHERRY);
    art_box(canvas, rect(-0.52, 0.6, 1.04, 0.14), 0.06, rgb(0xaab6cc));
    art_enter(canvas, v2(-0.05, pressed ? 0.34 : 0), 0.15, 0.9);
    art_stick(canvas, v2(-0.05, -0.6), v2(-0.28, -0.42), 0.15, PAPER);
    for (int finger = 3; finger >= 0; finger--)
        art_stick(canvas, v2(finger * 0.17, -0.6),
                  v2(finger * 0.17, finger ? -0.34 - 0.03 * finger : 0), 0.14, PAPER);
    art_box(canvas, rect(-0.08, -0.92, 0.66, 0.32), 0.15, PAPER);
    canvas_round_rect(canvas, rect(-0.07, -0.74, 0.65, 0.24), 0.05, PAPER);
    art_box(canvas, rect(0, -1.08, 0.5, 0.14), 0.04, rgb(0x39a9e8));
    canvas_pop(canvas);
}

/* A little film of a finger and a piglet: tap to jump, hold to fly, tap on landing to hop. */
static void draw_lesson(const Show *show, const Page *page)
{
    Lesson lesson = show->keepsakes.lesson;
    Canvas *canvas = page->canvas;
    double since_start = seconds_of(page->state->tick);
    if (lesson == LESSON_NONE || (lesson != LESSON_JUMP && since_start > 40))
        return;
    double phase = fmod(page->time, (double[]){1.5, 2.4, 0.7}[lesson]);
    bool pressed = phase < (lesson == LESSON_FLY ? 1.6 : 0.16), flying = lesson == LESSON_FLY;
    double height = flying ? smoothstep(0, 0.6, phase) * smoothstep(2.1, 1.6, phase)
                           : greater(0, 4 * phase / 0.7 * (1 - phase / 0.7));
    art_enter(canvas, v2(page->width / 2, page->level->length > 0 ? 2.2 : 1.4), 0, 0.85);
    art_box(canvas, rect(-1.9, -1.1, 3.8, 2.1), 0.4, rgb(0xfff3c9));
    art_enter(canvas, v2(-1, 0.1), 0, 1);
    draw_finger_on_button(canvas, pressed);
    canvas_pop(canvas);
    art_stick(canvas, v2(0.2, 0.76), v2(1.5, 0.76), 0.08, page->palette.grass);
    Vec2 at = {0.9, 0.3 - 0.85 * height};
    for (int i = 0; i < 3 && flying && pressed; i++)
        art_gas(canvas, v2(at.x - 0.4 - 0.12 * i, at.y + 0.25 + 0.22 * i),
                height * (0.16 + 0.05 * i), i);
    for (int i = 0; i < 3 && lesson == LESSON_HOP; i++)
        canvas_line(canvas, v2(at.x - 0.95, at.y + 0.16 * (i - 1)),
                    v2(at.x - 0.55, at.y + 0.16 * (i - 1)), 0.06, CHERRY);
    art_enter(canvas, at, 0, 0.58);
    Face face = flying && pressed      ? FACE_STRAINING
                : lesson == LESSON_HOP ? FACE_THRILLED
                                       : FACE_HAPPY;
    draw_hero(canvas, &(Hero){face, .hat = -1}, page->time);
    canvas_pop(canvas);
    canvas_pop(canvas);
}

void draw_display(const Show *show, const Page *page)
{
    draw_counters(show, page);
    if (page->level->length > 0)
        draw_progress(page);
    draw_hat_shelf(show, page);
    if (!show->overlay)
        draw_lesson(show, page);
}
