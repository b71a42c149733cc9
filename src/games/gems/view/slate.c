#include "games/gems/view/slate.h"

#include "base/random.h"
#include "ui/theme.h"

static const struct {
    double rim, depth, gap; /* cells */
    double largest_cell;    /* canvas units */
} slab = {.rim = 0.13, .depth = 0.14, .gap = 0.022, .largest_cell = 132};

SlateFit slate_fit(const Board *board, Rect room)
{
    Vec2 cells = {board->width, board->height};
    double cell = lesser(room.w / (cells.x + 2 * slab.rim),
                         room.h / (cells.y + 2 * slab.rim + 2 * slab.depth));
    cell = clamp(cell, 1, slab.largest_cell);
    return (SlateFit){v2_add_scaled(rect_centre(room), cells, -cell / 2), cell};
}

void slate_enter(Canvas *canvas, SlateFit fit)
{
    canvas_push(canvas);
    canvas_translate(canvas, fit.corner);
    canvas_scale(canvas, fit.cell, fit.cell);
}

int cell_under(const Board *board, Vec2 point)
{
    bool inside = rect_holds(rect(0, 0, board->width, board->height), point);
    return inside ? cell_at((int)point.x, (int)point.y) : 0;
}

/* The same numbers for the same place, so that the rock keeps its grain from frame to frame. */
static Random grain_at(int x, int y)
{
    return random_stream((uint64_t)x, (uint64_t)y);
}

static Vec2 rock_corner(int column, int row)
{
    Random grain = grain_at(column, row);
    double x = (column + random_between(&grain, -0.36, 0.36)) * 190;
    return v2(x - 190, (row - 1 + random_between(&grain, -0.3, 0.3)) * 74 - x * 0.16);
}

static void shade_rock(CanvasVertex *facet, const Vec2 *corners, Vec2 light, Color lit, double tilt)
{
    for (int i = 0; i < 3; i++) {
        double near = 1 - smoothstep(60, 820, v2_distance(corners[i], light));
        float share = (float)(near * (0.72 + 0.28 * tilt) + 0.07 * tilt);
        facet[i] = (CanvasVertex){corners[i], color_mix(rgb(0x06080d), lit, share)};
    }
}

/* A column at a time: the canvas fills a large opaque batch fastest. */
void slate_draw_backdrop(Canvas *canvas, Vec2 size, Vec2 light, Color tint)
{
    enum { ROWS = 15 };
    Color lit = color_mix(rgb(0x171f2e), tint, 0.16F);
    for (int column = 0; (column - 2) * 190 < size.x; column++) {
        CanvasVertex vertices[6 * ROWS];
        for (int i = 0; i < ROWS; i++) {
            int row = i + column * 41 / 100 - 2;
            Vec2 a = rock_corner(column, row), b = rock_corner(column + 1, row);
            Vec2 c = rock_corner(column + 1, row + 1), d = rock_corner(column, row + 1);
            Random grain = grain_at(row + 99, column);
            shade_rock(&vertices[6 * i], (Vec2[]){a, b, d}, light, lit, random_unit(&grain));
            shade_rock(&vertices[6 * i + 3], (Vec2[]){b, c, d}, light, lit, random_unit(&grain));
        }
        canvas_triangles(canvas, vertices, COUNT_OF(vertices));
    }
}

static bool sees_floor(const Board *board, int cell, Heading heading)
{
    for (; board_has_cell(board, cell_column(cell), cell_row(cell)); cell += heading_step(heading))
        if (board->holds[cell] != CELL_STONE)
            return true;
    return false;
}

/* Stones that stand between no two open cells only shape the edge, and the slab is cut away there.
 */
static int list_slab(const Board *board, int *cells)
{
    int count = 0;
    for (int row = 0; row < board->height; row++)
        for (int column = 0; column < board->width; column++) {
            int cell = cell_at(column, row);
            if ((sees_floor(board, cell, NORTH) && sees_floor(board, cell, SOUTH)) ||
                (sees_floor(board, cell, EAST) && sees_floor(board, cell, WEST)))
                cells[count++] = cell;
        }
    return count;
}

/* One layer of the slab, from the bottom up. Most lie hidden under the next, so each is drawn only
 * as a band of its cells' height. */
typedef struct Stratum {
    double spread, top, height;
    unsigned color;
} Stratum;

static const Stratum strata[] = {
    {0.13, 1.0, 0.14, 0x232b3a},
    {0.13, -0.014, 0.02, 0x6f7f9c},
    {0.13, 0, 1, 0x3a4559},
    {0.028, 0, 1, 0x0e121a},
};

/* A rounded bar for each run of cells along a row. */
static void draw_stratum(Canvas *canvas, const int *cells, int count, Stratum stratum)
{
    for (int first = 0, end = 1; first < count; first = end++) {
        while (end < count && cells[end] == cells[end - 1] + 1)
            end++;
        Rect run = rect(cell_column(cells[first]), cell_row(cells[first]) + stratum.top,
                        end - first, stratum.height);
        canvas_round_rect(canvas, rect_inset(run, -stratum.spread, -stratum.spread), stratum.spread,
                          rgb(stratum.color));
    }
}

static Rect tile_of(int cell)
{
    return rect_around(cell_centre(cell), 1 - 2 * slab.gap, 1 - 2 * slab.gap);
}

/* Bare triangles, all together: they are most of the picture, and need no blending. */
static void draw_tiles(Canvas *canvas, const Board *board, const int *cells, int count)
{
    static const Vec2 corners[] = {{0, 0}, {1, 0}, {0, 1}, {1, 0}, {1, 1}, {0, 1}};
    CanvasVertex vertices[COUNT_OF(corners) * MOST_GEMS], *next = vertices;
    for (const int *cell = cells; cell < cells + count; cell++) {
        Random grain = grain_at(*cell, 0);
        double tone = random_between(&grain, 0, 0.45) + 0.4 * ((*cell + cell_row(*cell)) % 2);
        Color face = color_mix(rgb(0x273041), rgb(0x323d51), (float)tone);
        Rect tile = tile_of(*cell);
        for (int i = 0; i < COUNT_OF(corners) && board->holds[*cell] != CELL_STONE; i++)
            *next++ = (CanvasVertex){
                {tile.x + tile.w * corners[i].x, tile.y + tile.h * corners[i].y},
                color_mix(face, rgb(0x0d1118), 0.16F * (float)(corners[i].x + corners[i].y))};
    }
    canvas_triangles(canvas, vertices, (int)(next - vertices));
}

static void draw_veins(Canvas *canvas, int cell)
{
    Random grain = grain_at(cell, 1);
    Rect tile = tile_of(cell);
    canvas_rect(canvas, rect(tile.x, tile.y, tile.w, 0.016), color_fade(rgb(0xaec4ea), 0.14F));
    for (int vein = 0; vein < 2; vein++) {
        double x = tile.x + random_between(&grain, 0.05, 0.4);
        double y = tile.y + random_between(&grain, 0.2, 0.88);
        double length = random_between(&grain, 0.25, 0.5);
        canvas_line(canvas, v2(x, y), v2(x + length, y - length * 0.2), 0.012,
                    vein ? color_fade(rgb(0), 0.14F) : color_fade(rgb(0xaec4ea), 0.05F));
    }
}

/* A rough dark block that fills its cell, so that it is never taken for a gem. */
static void draw_stone(Canvas *canvas, int cell)
{
    static const Vec2 block[] = {{-0.33, -0.48}, {0.33, -0.48}, {0.48, -0.33}, {0.48, 0.35},
                                 {0.35, 0.48},   {-0.35, 0.48}, {-0.48, 0.35}, {-0.48, -0.33}};
    static const float lights[] = {0.95F, 0.6F, 0.25F, 0.05F, 0.12F, 0.3F, 0.62F, 1};
    enum { SIDES = COUNT_OF(block) };
    Random grain = grain_at(cell, 2);
    Vec2 foot[SIDES], top[SIDES], centre = cell_centre(cell);
    for (int i = 0; i < SIDES; i++) {
        foot[i] = v2_add_scaled(centre, block[i], random_between(&grain, 0.94, 1));
        top[i] = v2_add_scaled(v2(centre.x, centre.y - 0.08), block[i],
                               random_between(&grain, 0.55, 0.8));
    }
    Color dark = rgb(0x0b0c10), light = rgb(0x6b6460);
    canvas_polygon(canvas, foot, SIDES, dark);
    for (int i = 0; i < SIDES; i++)
        canvas_polygon(canvas,
                       (Vec2[]){foot[i], foot[(i + 1) % SIDES], top[(i + 1) % SIDES], top[i]}, 4,
                       color_mix(dark, light, lights[i]));
    int split = random_below(&grain, 3);
    canvas_polygon(canvas, top, SIDES, color_mix(dark, light, 0.44F));
    canvas_polygon(canvas, top + split, 5, color_mix(dark, light, 0.37F));
    Vec2 kink = v2_lerp(top[split + 1], top[split + 5], random_between(&grain, 0.3, 0.6));
    Vec2 crack[] = {top[split], v2_lerp(top[split], top[split + 4], 0.3), kink,
                    v2_lerp(kink, top[split + 3], 0.6)};
    canvas_polyline(canvas, crack, COUNT_OF(crack), 0.02, color_mix(dark, light, 0.12F));
}

void slate_draw_floor(Canvas *canvas, const Board *board)
{
    int cells[MOST_GEMS] = {0}, count = list_slab(board, cells);
    for (int i = 0; i < COUNT_OF(strata); i++)
        draw_stratum(canvas, cells, count, strata[i]);
    draw_tiles(canvas, board, cells, count);
    for (int i = 0; i < count; i++)
        if (board->holds[cells[i]] == CELL_STONE)
            draw_stone(canvas, cells[i]);
        else if (canvas_pixel(canvas) < 0.03)
            draw_veins(canvas, cells[i]);
}

void slate_draw_goal(Canvas *canvas, Goal goal, double met)
{
    Vec2 at = cell_centre(goal.cell);
    Color color = color_mix(jewel_color((GemKind)goal.kind), rgb(0xffffff), 0.15F);
    Rect tile = rect_around(at, 0.91, 0.91);
    canvas_round_rect(canvas, tile, 0.05, color_fade(color, (float)(0.1 + 0.17 * met)));
    canvas_round_rect_outline(canvas, tile, 0.05, 0.025 + 0.015 * met,
                              color_fade(color, (float)(0.5 + 0.5 * met)));
    jewel_draw_outline(canvas, (GemKind)goal.kind, at, 0.86, color_fade(rgb(0x07090f), 0.75F),
                       color_fade(color, 0.9F));
}

void slate_draw_covered_goals(Canvas *canvas, const Board *board, const Goals *goals)
{
    for (const Goal *goal = goals->items; goal < goals->items + goals->count; goal++) {
        if (board->holds[goal->cell] < 0 || goal_is_met(*goal, board))
            continue;
        Vec2 at = v2_add(cell_centre(goal->cell), v2(0.32, -0.32));
        canvas_circle(canvas, at, 0.145, rgb(0x07090f));
        jewel_draw_outline(canvas, (GemKind)goal->kind, at, 0.26, rgb(0x07090f),
                           jewel_color((GemKind)goal->kind));
    }
}

void slate_draw_tick(Canvas *canvas, int cell, double size)
{
    if (size < 0.05)
        return;
    Vec2 at = v2_add(cell_centre(cell), v2(0.33, 0.33));
    Vec2 tick[] = {v2_add_scaled(at, v2(-0.052, 0), size),
                   v2_add_scaled(at, v2(-0.014, 0.04), size),
                   v2_add_scaled(at, v2(0.054, -0.04), size)};
    canvas_circle(canvas, at, 0.125 * size, rgb(0x07090f));
    canvas_circle(canvas, at, 0.105 * size, THEME_GOOD);
    canvas_polyline(canvas, tick, COUNT_OF(tick), 0.032 * size, rgb(0x07090f));
}

void slate_draw(Canvas *canvas, const Board *board, const Goals *goals)
{
    slate_draw_floor(canvas, board);
    for (int i = 0; i < goals->count; i++)
        slate_draw_goal(canvas, goals->items[i], goal_is_met(goals->items[i], board));
    for (int gem = 0; gem < board->gems; gem++)
        jewel_draw_shadow(canvas, board->kind_of[gem],
                          (JewelPose){.at = cell_centre(board->cell_of[gem])});
    for (int gem = 0; gem < board->gems; gem++)
        jewel_draw(canvas, board->kind_of[gem],
                   (JewelPose){.at = cell_centre(board->cell_of[gem])});
    slate_draw_covered_goals(canvas, board, goals);
    for (int i = 0; i < goals->count; i++)
        slate_draw_tick(canvas, goals->items[i].cell, goal_is_met(goals->items[i], board));
}
