#include "base/random.h"
#include "games/gems/view/view.h"
#include "ui/theme.h"

bool gems_goal_is_lit(const GemsView *view, Goal goal)
{
    const Board *board = &view->playback.last.after;
    return goal_is_met(goal, board) && v2_distance(view->playback.poses[board->holds[goal.cell]].at,
                                                   cell_centre(goal.cell)) < 0.3;
}

/* A quick tap of a key should not flash its preview. */
static double preview_opacity(const GemsView *view)
{
    return view->preview.move ? smoothstep(0.04, 0.16, view->previewed) : 0;
}

/* Gems twinkle in turn, and stop when left alone so that the picture can rest. */
static double twinkle(const GemsView *view, int gem)
{
    double phase = fmod(view->opened * 0.23 + gem * 0.618, 1);
    return sin(PI * lesser(phase * 7, 1)) * (1 - smoothstep(5, 6, view->stirred));
}

static JewelPose pose_of(const GemsView *view, int gem)
{
    JewelPose pose = view->playback.poses[gem];
    const Preferences *preferences = view->equipment.preferences;
    pose.lift += view->lifts[gem];
    pose.glint = greater(pose.glint, 0.8 * twinkle(view, gem));
    if (gem == view->refused && view->refusal < 0.3)
        pose.at.x += 0.2 * (0.3 - view->refusal) * sin(view->refusal * 55);
    if (view->preview.after.cell_of[gem] != view->preview.before.cell_of[gem])
        pose.faded = 0.4 * preview_opacity(view);
    if (view->won >= 0) {
        double hop = sin(PI * clamp(view->won * 2.4 - 0.07 * (pose.at.x + pose.at.y), 0, 1));
        pose.lift += 0.16 * hop;
        pose.flash += 0.35 * hop;
        pose.glint = greater(pose.glint, hop);
    }
    pose.flash *= preferences->flashes ? 1 : 0.3;
    return pose;
}

static void draw_ways(const GemsView *view, Canvas *canvas)
{
    const Board *board = &view->playback.last.after;
    int gem = view->hand.gem;
    for (Heading heading = 0; gem >= 0 && heading < HEADINGS; heading++) {
        Move move = move_of(board->cell_of[gem], heading);
        if (board->holds[move_to(move)] != CELL_EMPTY)
            continue;
        Vec2 to = cell_centre(move_to(move)), way = v2_sub(to, cell_centre(move_from(move)));
        Vec2 base = v2_add_scaled(to, way, -0.4), side = v2(way.y * 0.11, way.x * 0.11);
        canvas_rect(canvas, rect_around(to, 0.95, 0.95),
                    color_fade(rgb(0xffffff), move == view->hand.aim ? 0.1F : 0.04F));
        if (!view->preview.move)
            canvas_polyline(
                canvas,
                (Vec2[]){v2_add(base, side), v2_add_scaled(base, way, 0.1), v2_sub(base, side)}, 3,
                0.04, color_fade(rgb(0xffffff), 0.6F));
    }
}

static void draw_brackets(Canvas *canvas, Vec2 at, double reach, Color color)
{
    for (int corner = 0; corner < 4; corner++) {
        double x = corner & 1 ? reach : -reach, y = corner & 2 ? reach : -reach;
        Vec2 points[] = {v2_add(at, v2(x, y * 0.55)), v2_add(at, v2(x, y)),
                         v2_add(at, v2(x * 0.55, y))};
        canvas_polyline(canvas, points, COUNT_OF(points), 0.05, color);
    }
}

static void draw_celebration(const GemsView *view, Canvas *canvas)
{
    const Goals *goals = &view->level->puzzle.goals;
    double share = view->won / 1.2, left = 1 - share, out = 1 - left * left * left;
    Random random = {1};
    canvas_push(canvas);
    canvas_additive(canvas, true);
    for (int i = 0; i < goals->count && i < 24; i++) {
        Vec2 at = cell_centre(goals->items[i].cell);
        Color color = color_mix(jewel_color((GemKind)goals->items[i].kind), rgb(0xffffff), 0.3F);
        canvas_ring(canvas, at, 0.4 + 1.8 * out, 0.08 * left,
                    color_fade(color, (float)(0.6 * left)));
        for (int spark = 0; spark < 18; spark++) {
            double angle = random_between(&random, 0, TAU);
            double reach = random_between(&random, 0.6, 2.3) * out;
            double size = random_between(&random, 0.08, 0.22) * left;
            sparkle_draw(
                canvas,
                v2(at.x + reach * cos(angle), at.y + reach * sin(angle) + 0.4 * share * share),
                size, color);
        }
    }
    canvas_pop(canvas);
}

void gems_draw_table(const GemsView *view, SlateFit fit)
{
    Canvas *canvas = view->equipment.canvas;
    const Board *board = &view->playback.last.after;
    const Goals *goals = &view->level->puzzle.goals;
    slate_enter(canvas, fit);
    slate_draw_floor(canvas, board);
    for (int i = 0; i < goals->count; i++)
        slate_draw_goal(canvas, goals->items[i], view->met[i]);
    draw_ways(view, canvas);
    for (int gem = 0; gem < board->gems; gem++)
        jewel_draw_shadow(canvas, board->kind_of[gem], pose_of(view, gem));
    playback_draw_effects(&view->playback, canvas);
    for (int gem = 0; gem < board->gems; gem++)
        jewel_draw(canvas, board->kind_of[gem], pose_of(view, gem));
    if (view->playback.clock >= playback_end(&view->playback))
        slate_draw_covered_goals(canvas, board, goals);
    for (int i = 0; i < goals->count; i++)
        slate_draw_tick(canvas, goals->items[i].cell, view->met[i] * (1 - preview_opacity(view)));

    if (view->hint.kind == HINT_MOVE)
        draw_brackets(canvas, cell_centre(move_from(view->hint.move)), 0.5, THEME_GOOD);
    if (view->hand.by_keys && view->won < 0)
        draw_brackets(canvas, view->cursor, view->hand.gem < 0 ? 0.47 : 0.41,
                      view->hand.gem < 0 ? THEME_TEXT : THEME_WARNING);
    if (view->won >= 0 && view->won < 1.2)
        draw_celebration(view, canvas);
    canvas_fade(canvas, preview_opacity(view));
    if (view->preview.move)
        outlook_draw(canvas, &view->preview, goals);
    canvas_pop(canvas);
}
