#include "games/cube/view/hud.h"

#include "base/translate.h"
#include "games/cube/rules/cube.h"
#include "ui/icons.h"
#include "ui/theme.h"

#include <stdio.h>

enum { SPLIT_SHOWN = 3 * TICKS_PER_SECOND, NAME_SHOWN = 2 * TICKS_PER_SECOND };

static const Color plate = {0.04F, 0.05F, 0.09F, 0.6F};

static double medal_time(const Run *run, int medal)
{
    const Medals *medals = &((const CubeLevel *)run->level->definition)->medals;
    return (const double[]){0, medals->bronze, medals->silver, medals->gold}[medal];
}

/* The best that the time so far would earn. */
static int medal_in_reach(const Run *run)
{
    int medal = MEDAL_GOLD;
    while (medal > MEDAL_NONE && (medal_time(run, medal) == 0 ||
                                  run->ticks > medal_time(run, medal) * TICKS_PER_SECOND + 1e-6))
        medal--;
    return medal;
}

Result cube_judge(const Run *run)
{
    static const char *const next_medal[] = {N_("Bronze at %s"), N_("Silver at %s"),
                                             N_("Gold at %s")};
    Result result = {.score = run->ticks * TICK_SECONDS,
                     .medal = run->outcome == FF_WON ? medal_in_reach(run) : MEDAL_NONE};
    snprintf(result.text, sizeof result.text, "%.60s", text_of_time(result.score).text);
    int next = result.medal + 1;
    while (next <= MEDAL_GOLD && medal_time(run, next) == 0)
        next++;
    if (next <= MEDAL_GOLD)
        snprintf(result.note, sizeof result.note, _(next_medal[next - MEDAL_BRONZE]),
                 text_of_time(medal_time(run, next)).text);
    return result;
}

static TextStyle figures(double size, Color color, Align align)
{
    return (TextStyle){
        .size = size, .color = color, .weight = WEIGHT_HEAVY, .align = align, .tabular = true};
}

static void draw_clock(Canvas *canvas, const Moment *moment)
{
    const Run *run = moment->run;
    Vec2 middle = {moment->size.x / 2, SPACE_M + 25};
    canvas_round_rect(canvas, rect_around(middle, 178, 50), 25, plate);
    canvas_text(canvas, middle,
                figures(32, run->outcome == FF_WON ? THEME_GOOD : THEME_TEXT, ALIGN_CENTRE),
                text_of_time(run->ticks * TICK_SECONDS).text);
    int medal = medal_in_reach(run);
    if (medal == MEDAL_NONE)
        return;
    Rect box = rect(moment->size.x - SPACE_M - 134, middle.y - 19, 134, 38);
    canvas_round_rect(canvas, box, 19, plate);
    medal_draw(canvas, medal, v2(box.x + 23, middle.y), 28);
    canvas_text(canvas, v2(box.x + 44, middle.y), figures(18, THEME_TEXT, ALIGN_LEFT),
                text_of_time(medal_time(run, medal)).text);
}

/* At the last checkpoint, or the goal: against the rival if it came that way, or else the time. */
static void draw_split(Canvas *canvas, const Moment *moment)
{
    const Replay *past = moment->past, *rival = moment->rival;
    const Run *run = moment->run;
    int passed = 0;
    while (past && passed < past->splits.count && past->splits.items[passed] <= run->ticks)
        passed++;
    int ours = passed ? past->splits.items[passed - 1] : -SPLIT_SHOWN;
    int theirs =
        passed && rival && passed <= rival->splits.count ? rival->splits.items[passed - 1] : 0;
    if (run->outcome == FF_WON) {
        ours = run->ticks;
        theirs = rival && rival->outcome == FF_WON ? rival->ticks : 0;
    }
    if (run->ticks - ours >= SPLIT_SHOWN || (run->outcome == FF_WON && !theirs))
        return;
    Vec2 middle = {moment->size.x / 2, SPACE_M + 76};
    canvas_push(canvas);
    canvas_fade(canvas, smoothstep(SPLIT_SHOWN, 0.85 * SPLIT_SHOWN, run->ticks - ours));
    canvas_round_rect(canvas, rect_around(middle, 136, 36), 18, plate);
    icon_draw(canvas, ICON_FLAG, v2(middle.x - 46, middle.y), 18, THEME_WARNING);
    middle.x += 12;
    if (theirs)
        canvas_textf(canvas, middle,
                     figures(22, ours <= theirs ? THEME_GOOD : THEME_BAD, ALIGN_CENTRE), "%s%.2f",
                     ours <= theirs ? "\u2212" : "+", abs(ours - theirs) * TICK_SECONDS);
    else
        canvas_text(canvas, middle, figures(20, THEME_TEXT, ALIGN_CENTRE),
                    text_of_time(ours * TICK_SECONDS).text);
    canvas_pop(canvas);
}

/* The notch is the top running speed; past it the dial turns gold. */
static void draw_speed(Canvas *canvas, const Moment *moment, double speed)
{
    const double from = 0.75 * PI, sweep = 1.5 * PI, radius = 36, notch = 0.6;
    Vec2 middle = {moment->size.x - SPACE_M - 46, moment->size.y - SPACE_XXL - 62};
    double share = lesser(notch * speed / cube_tuning.top_speed, 1);
    canvas_circle(canvas, middle, radius + 10, plate);
    canvas_arc(canvas, middle, radius, from, from + sweep, 5, color_fade(THEME_TEXT, 0.18F));
    if (share > 0.01)
        canvas_arc(canvas, middle, radius, from, from + sweep * share, 5,
                   share > notch + 0.01 ? THEME_WARNING : THEME_ACCENT);
    Vec2 way = {cos(from + sweep * notch), sin(from + sweep * notch)};
    canvas_line(canvas, v2_add_scaled(middle, way, radius - 8),
                v2_add_scaled(middle, way, radius + 4), 2, THEME_TEXT);
    canvas_textf(canvas, middle, figures(26, THEME_TEXT, ALIGN_CENTRE), "%.0f", speed);
    canvas_text(canvas, v2(middle.x, middle.y + 26),
                (TextStyle){.size = 13, .color = THEME_MUTED, .align = ALIGN_CENTRE}, _("m/s"));
}

static void draw_name(Canvas *canvas, const Moment *moment)
{
    TextStyle style = theme_text(TEXT_HEADING, 0.85);
    style.color.a = (float)smoothstep(NAME_SHOWN, 0.7 * NAME_SHOWN, moment->run->ticks);
    style.shadow = true;
    style.width = moment->size.x / 2 - 130;
    if (style.color.a > 0)
        canvas_text(canvas, v2(SPACE_L, SPACE_M + 25), style, _(moment->run->level->header->name));
}

void cube_hud_draw(Canvas *canvas, const Moment *moment, double speed)
{
    draw_name(canvas, moment);
    draw_clock(canvas, moment);
    draw_split(canvas, moment);
    draw_speed(canvas, moment, speed);
}

void cube_hud_draw_inputs(Canvas *canvas, const Moment *moment, const Camera *camera)
{
    const int32_t *slots = moment->command.slots;
    Vec3 move = {from_thousandths(slots[CUBE_MOVE_X]), 0, from_thousandths(slots[CUBE_MOVE_Z])};
    Vec3 right = camera_axes(camera).x;
    Vec2 stick = {v3_dot(move, right), v3_dot(move, v3_cross(right, v3(0, 1, 0)))};
    Vec2 middle = {SPACE_M + 36, moment->size.y - SPACE_XXL - 52},
         button = {middle.x + 66, middle.y};
    canvas_round_rect(canvas, rect(SPACE_M, middle.y - 36, 136, 72), 36, plate);
    canvas_ring(canvas, middle, 26, 2, color_fade(THEME_TEXT, 0.35F));
    canvas_circle(canvas, v2_add_scaled(middle, stick, 19), 10, THEME_TEXT);
    canvas_circle(canvas, button, 20,
                  slots[CUBE_JUMP] ? THEME_ACCENT : color_fade(THEME_TEXT, 0.15F));
    icon_draw(canvas, ICON_UP, button, 22, slots[CUBE_JUMP] ? THEME_BACKGROUND : THEME_MUTED);
}
