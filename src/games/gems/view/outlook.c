#include "games/gems/view/outlook.h"

#define INK rgb(0x07090f)

void outlook_play(Outlook *outlook, const Board *board, Move move)
{
    outlook->move = move;
    outlook->before = outlook->after = *board;
    outlook->turn.fired = outlook->turn.step_count = 0;
    if (move)
        turn_play(&outlook->turn, &outlook->after, move);
}

static Vec2 sideways(Vec2 from, Vec2 to)
{
    return v2_unit(v2(from.y - to.y, to.x - from.x));
}

Vec2 swap_bend(Vec2 from, Vec2 to)
{
    return v2_add_scaled(v2_lerp(from, to, 0.5), sideways(from, to),
                         0.45 + 0.08 * v2_distance(from, to));
}

static Vec2 toward(Vec2 from, Vec2 to, double distance)
{
    return v2_add_scaled(from, v2_unit(v2_sub(to, from)), distance);
}

/* Edged with ink, to be read over any gem. */
static void draw_arrow(Canvas *canvas, Vec2 from, Vec2 bend, Vec2 to, Color color)
{
    Vec2 start = toward(from, bend, 0.26), tip = toward(to, bend, 0.2);
    Vec2 neck = toward(to, bend, 0.38), side = v2_scale(sideways(bend, to), 0.115);
    Vec2 head[] = {tip, v2_add(neck, side), v2_sub(neck, side)};
    canvas_curve(canvas, start, bend, neck, 0.115, INK);
    canvas_polygon_outline(canvas, head, 3, 0.05, INK);
    canvas_curve(canvas, start, bend, neck, 0.065, color);
    canvas_polygon(canvas, head, 3, color);
}

static void draw_spark(Canvas *canvas, Vec2 from, Vec2 to, Color color)
{
    Vec2 side = sideways(from, to);
    Vec2 bolt[] = {v2_lerp(from, to, 0.32), v2_add_scaled(v2_lerp(from, to, 0.46), side, 0.06),
                   v2_add_scaled(v2_lerp(from, to, 0.54), side, -0.06), v2_lerp(from, to, 0.68)};
    canvas_polyline(canvas, bolt, COUNT_OF(bolt), 0.085, INK);
    canvas_polyline(canvas, bolt, COUNT_OF(bolt), 0.04, color);
}

static Color color_of_actor(const Board *board, int actor)
{
    return actor < 0 ? rgb(0xffffff)
                     : color_mix(jewel_color(board->kind_of[actor]), rgb(0xffffff), 0.3F);
}

static void draw_step(Canvas *canvas, const Board *board, Step step, int actor_cell)
{
    Vec2 from = cell_centre(step.from), to = cell_centre(step.to);
    Color color = color_of_actor(board, step.actor);
    if (step.kind == STEP_WAKE) {
        draw_spark(canvas, cell_centre(actor_cell), to, color);
    } else if (step.kind == STEP_SWAP || step.kind == STEP_HOME) {
        draw_arrow(canvas, from, swap_bend(from, to), to, color);
        if (step.kind == STEP_SWAP)
            draw_arrow(canvas, to, swap_bend(to, from), from, color);
    } else {
        /* Kept to one side, so that there and back are two arrows. */
        Vec2 side = v2_scale(sideways(from, to), step.kind == STEP_SLIDE ? 0 : 0.13);
        draw_arrow(canvas, v2_add(from, side), v2_add(v2_lerp(from, to, 0.5), side),
                   v2_add(to, side), color);
    }
}

static void draw_steps(Canvas *canvas, const Outlook *outlook)
{
    Board board = outlook->before;
    for (int i = 0; i < outlook->turn.step_count; i++) {
        Step step = outlook->turn.steps[i];
        draw_step(canvas, &board, step, step.actor < 0 ? 0 : board.cell_of[step.actor]);
        if (step.kind == STEP_SWAP)
            board.cell_of[step.actor] = step.from;
        board.cell_of[step.gem] = step.to;
    }
}

static void draw_ghosts(Canvas *canvas, const Outlook *outlook)
{
    for (int gem = 0; gem < outlook->after.gems; gem++) {
        int cell = outlook->after.cell_of[gem];
        GemKind kind = outlook->after.kind_of[gem];
        if (cell == outlook->before.cell_of[gem])
            continue;
        /* Where another gem now stands, the ghost keeps to a corner. */
        JewelPose pose = {.at = cell_centre(cell), .stretch = {-0.22, -0.22}, .faded = 0.2};
        if (outlook->before.holds[cell] >= 0) {
            pose = (JewelPose){.at = v2_add(pose.at, v2(-0.25, 0.25)), .stretch = {-0.53, -0.53}};
            canvas_circle(canvas, pose.at, 0.22, color_fade(INK, 0.85F));
        }
        jewel_draw(canvas, kind, pose);
    }
}

/* A small outline wherever a gem pauses on its way, so that its arrows join up. */
static void draw_pauses(Canvas *canvas, const Outlook *outlook)
{
    for (int i = 0; i < outlook->turn.step_count; i++) {
        Step step = outlook->turn.steps[i];
        GemKind kind = outlook->before.kind_of[step.gem];
        if (outlook->before.holds[step.to] == CELL_EMPTY &&
            outlook->after.holds[step.to] == CELL_EMPTY)
            jewel_draw_outline(canvas, kind, cell_centre(step.to), 0.42,
                               color_fade(jewel_color(kind), 0.3F), jewel_color(kind));
    }
}

static void draw_order(Canvas *canvas, const Outlook *outlook)
{
    TextStyle style = {.size = 0.2, .color = INK, .weight = WEIGHT_HEAVY, .align = ALIGN_CENTRE};
    for (int i = 0; outlook->turn.fired > 1 && i < outlook->turn.fired; i++) {
        Link link = outlook->turn.links[i];
        Vec2 at = v2_add(cell_centre(link.home), v2(-0.31, -0.31));
        canvas_circle(canvas, at, 0.155, INK);
        canvas_circle(canvas, at, 0.135, color_of_actor(&outlook->before, link.gem));
        canvas_textf(canvas, at, style, "%d", i + 1);
    }
}

void outlook_draw(Canvas *canvas, const Outlook *outlook, const Goals *goals)
{
    draw_pauses(canvas, outlook);
    draw_ghosts(canvas, outlook);
    draw_steps(canvas, outlook);
    draw_order(canvas, outlook);
    for (int i = 0; i < goals->count; i++)
        slate_draw_tick(canvas, goals->items[i].cell,
                        goal_is_met(goals->items[i], &outlook->after));
}
