/* Painting a board and its goals, with the shortest solution always in view. */
#include "games/gems/view/edit.h"

#include "games/gems/view/slate.h"

#include <string.h>

static const char brushes[] = GEM_LETTERS "#.";
enum { BRUSHES = sizeof brushes - 1, MOST_STEPS_SHOWN = 60 };

typedef struct Easel {
    Workshop *shop;
    /* As they are written, so that saving keeps the letter case of every cell that is not touched.
     */
    Letters board, goals;
    int brush;
    int paints_goals;
    bool stroking;
    int step_shown; /* of the solution; -1 for the board as it starts */
    Puzzle puzzle;
    Turn turn;
} Easel;

static void *open_easel(Workshop *shop)
{
    Easel *easel = NEW(Easel, 1);
    easel->shop = shop;
    easel->step_shown = -1;
    return easel;
}

static void resize(Letters *letters, int width, int height)
{
    for (int row = 0; row < height; row++) {
        char *cells = letters->rows[row];
        size_t kept = row < letters->height ? (size_t)lesser_int((int)strlen(cells), width) : 0;
        memset(cells + kept, '.', (size_t)width - kept);
        cells[width] = '\0';
    }
    letters->width = width;
    letters->height = height;
}

/* Unlike the rules, this makes the best of any text: a broken board can be painted whole again. */
static Letters letters_of(const Manuscript *manuscript, const char *key)
{
    const char *text = *(const char *const *)manuscript_value(manuscript, key);
    Letters letters = {0};
    while (text && *(text += strspn(text, " \t\n")) && letters.height < BOARD_MOST_SIDE) {
        char *row = letters.rows[letters.height++];
        int width = lesser_int((int)strcspn(text, " \t\n"), BOARD_MOST_SIDE);
        for (int i = 0; i < width; i++)
            row[i] = gem_kind_of_letter(text[i]) < GEM_KINDS || text[i] == '#' ? text[i] : '.';
        letters.width = greater_int(letters.width, width);
        text += strcspn(text, "\n");
    }
    resize(&letters, greater_int(letters.width, 1), greater_int(letters.height, 1));
    return letters;
}

static Letters in_capitals(Letters letters)
{
    for (int row = 0; row < letters.height; row++)
        for (char *cell = letters.rows[row]; *cell; cell++)
            *cell = gem_kind_of_letter(*cell) < GEM_KINDS ? GEM_LETTERS[gem_kind_of_letter(*cell)]
                                                          : *cell;
    return letters;
}

static void read_puzzle(Easel *easel)
{
    const Manuscript *manuscript = easel->shop->sheet->manuscript;
    easel->board = letters_of(manuscript, "board");
    easel->goals = letters_of(manuscript, "goals");
    resize(&easel->goals, easel->board.width, easel->board.height);
    Letters board = in_capitals(easel->board), goals = in_capitals(easel->goals);
    board_from_letters(&easel->puzzle.board, &board);
    goals_from_letters(&easel->puzzle.goals, &goals);
}

static void write_letters(Manuscript *manuscript, const char *key, const Letters *letters)
{
    TextBuilder rows = {0};
    for (int row = 0; row < letters->height; row++)
        text_add(&rows, "%s\n", letters->rows[row]);
    manuscript_set(manuscript, AT_LEVEL, key, rows.text);
    free(rows.text);
}

static void write_puzzle(Easel *easel)
{
    write_letters(easel->shop->sheet->manuscript, "board", &easel->board);
    write_letters(easel->shop->sheet->manuscript, "goals", &easel->goals);
    workshop_commit(easel->shop);
    read_puzzle(easel);
}

static void paint(Easel *easel, int cell, char brush)
{
    char *held = &easel->board.rows[cell_row(cell)][cell_column(cell)];
    char *goal = &easel->goals.rows[cell_row(cell)][cell_column(cell)];
    char was_held = *held, was_goal = *goal;
    GemKind kind = gem_kind_of_letter(brush);
    if (brush == '#' || !easel->paints_goals)
        *held = kind < GEM_KINDS && kind == gem_kind_of_letter(*held) ? *held : brush;
    else
        *goal = kind < GEM_KINDS ? "rybpwg"[kind] : '.';
    /* No goal lies on a stone, so whichever came last takes the other's place. */
    if (*held == '#' && gem_kind_of_letter(*goal) < GEM_KINDS)
        *(brush == '#' ? goal : held) = '.';
    if (*held != was_held || *goal != was_goal)
        write_puzzle(easel);
}

static void draw_brush(Canvas *canvas, int brush, bool as_goal, Vec2 at, double faded)
{
    Color grey = color_fade(rgb(0x8b90a3), (float)(1 - faded));
    if (brushes[brush] == '#')
        canvas_round_rect(canvas, rect_around(at, 0.7, 0.7), 0.12, grey);
    else if (brushes[brush] == '.')
        icon_draw(canvas, ICON_CROSS, at, 0.7, grey);
    else if (as_goal)
        jewel_draw_outline(canvas, (GemKind)brush, at, 1, (Color){0}, jewel_color((GemKind)brush));
    else
        jewel_draw(canvas, (GemKind)brush, (JewelPose){.at = at, .faded = faded});
}

static Move move_at(const Replay *solution, int step)
{
    return solution && step < solution->ticks
               ? script_command(&solution->script, step).slots[GEMS_SLOT_MOVE]
               : 0;
}

static void draw_move(Canvas *canvas, Move move, int step)
{
    Vec2 from = cell_centre(move_from(move)), to = cell_centre(move_to(move));
    /* Each keeps to its own right, so that a move and its reverse do not hide each other. */
    Vec2 aside = v2_scale(v2(from.y - to.y, to.x - from.x), 0.13);
    Vec2 badge = v2_add(v2_lerp(from, to, 0.4), aside);
    canvas_arrow(canvas, badge, v2_add(v2_lerp(from, to, 0.86), aside), 0.055, THEME_GOOD);
    canvas_circle(canvas, badge, 0.135, THEME_GOOD);
    canvas_textf(
        canvas, badge,
        (TextStyle){
            .size = 0.18, .color = THEME_BACKGROUND, .weight = WEIGHT_HEAVY, .align = ALIGN_CENTRE},
        "%d", step + 1);
}

static void draw_board(Easel *easel, Canvas *canvas)
{
    const Replay *solution = workshop_solution(easel->shop);
    Board board = easel->puzzle.board;
    /* The check of a change that was made in this frame has yet to come. */
    if (easel->shop->sheet->level_version != easel->shop->sheet->manuscript->version)
        solution = NULL;
    for (int step = 0; step < easel->step_shown && move_at(solution, step); step++)
        turn_play(&easel->turn, &board, move_at(solution, step));
    slate_draw(canvas, &board, &easel->puzzle.goals);
    for (int step = 0; move_at(solution, step) && step < MOST_STEPS_SHOWN; step++)
        if (easel->step_shown < 0 || step == easel->step_shown)
            draw_move(canvas, move_at(solution, step), step);
}

static void take_keys(Easel *easel)
{
    Workshop *shop = easel->shop;
    for (int i = 0; i < BRUSHES; i++)
        if (workshop_chord(shop, text_of_number(i + 1).text))
            easel->brush = i;
    easel->paints_goals ^= workshop_chord(shop, "G");
    workshop_hint(shop, "mouse:left", _("Paint"));
    workshop_hint(shop, "mouse:right", _("Rub out"));
    workshop_hint(shop, "key:1–8", _("Brush"));
    workshop_hint(shop, "key:G", _("Gems or goals"));
}

static void work(void *tool, Vec2 pointer, bool hovered)
{
    Easel *easel = tool;
    const Input *input = easel->shop->input;
    Canvas *canvas = easel->shop->kit->canvas;
    Vec2 size = canvas_size(canvas);
    take_keys(easel);
    read_puzzle(easel);
    SlateFit fit = slate_fit(&easel->puzzle.board,
                             rect(SPACE_L, SPACE_XXL, size.x - 2 * SPACE_L, size.y - 96));
    int cell = hovered ? cell_under(&easel->puzzle.board, slate_point(fit, pointer)) : 0;
    bool rubs = input->held[KEY_MOUSE_RIGHT] || input->now.pressed[KEY_MOUSE_RIGHT];
    bool starts = input->now.pressed[KEY_MOUSE_LEFT] || input->now.pressed[KEY_MOUSE_RIGHT];
    easel->stroking = starts ? hovered : easel->stroking && (rubs || input->held[KEY_MOUSE_LEFT]);
    if (cell && easel->stroking)
        paint(easel, cell, rubs ? '.' : brushes[easel->brush]);

    slate_draw_backdrop(canvas, size, v2_scale(size, 0.5), ui_accent(easel->shop->ui));
    slate_enter(canvas, fit);
    draw_board(easel, canvas);
    if (cell) {
        canvas_round_rect_outline(canvas, rect_around(cell_centre(cell), 0.96, 0.96), 0.12, 0.03,
                                  THEME_TEXT);
        if (!easel->stroking && easel->puzzle.board.holds[cell] == CELL_EMPTY)
            draw_brush(canvas, easel->brush, easel->paints_goals, cell_centre(cell), 0.55);
    }
    canvas_pop(canvas);
}

static void show_brushes(Easel *easel, Ui *ui, Rect *column)
{
    enum { ACROSS = 4 };
    Canvas *canvas = ui_canvas(ui);
    double side = (column->w + SPACE_XS) / ACROSS - SPACE_XS;
    Rect grid = rect_cut_top(column, 2 * side + SPACE_XS, SPACE_S);
    for (int i = 0; i < BRUSHES; i++) {
        Rect cell = rect_cell(grid, ACROSS, side, SPACE_XS, i);
        if (ui_card(ui, cell, "brush").pressed)
            easel->brush = i;
        if (i == easel->brush)
            canvas_round_rect_outline(canvas, rect_inset(cell, 1, 1), RADIUS_SMALL, 2, THEME_TEXT);
        slate_enter(canvas, (SlateFit){rect_centre(cell), side * 0.85});
        draw_brush(canvas, i, easel->paints_goals, v2(0, 0), 0);
        canvas_pop(canvas);
    }
}

static void show_size(Easel *easel, Ui *ui, Rect *column)
{
    double width = easel->board.width, height = easel->board.height;
    UiRange sides = {1, BOARD_MOST_SIDE, 1};
    ui_section(ui, ui_row(ui, column), _("Size"));
    bool changed =
        ui_slider(ui, ui_row(ui, column), _("Width"), &width, sides, text_of_number(width).text);
    changed |=
        ui_slider(ui, ui_row(ui, column), _("Height"), &height, sides, text_of_number(height).text);
    if (!changed)
        return;
    /* What a drag has cut off comes back if the same drag goes back. */
    manuscript_retract(easel->shop->sheet->manuscript, easel->shop->gesture);
    int old_width = easel->board.width, old_height = easel->board.height;
    read_puzzle(easel);
    int new_width = width == old_width ? easel->board.width : (int)width;
    int new_height = height == old_height ? easel->board.height : (int)height;
    resize(&easel->board, new_width, new_height);
    resize(&easel->goals, new_width, new_height);
    write_puzzle(easel);
}

static void show_solution(Easel *easel, Ui *ui, Rect *column)
{
    enum { ACROSS = 2 };
    Workshop *shop = easel->shop;
    const Replay *solution = workshop_solution(shop);
    easel->step_shown = -1;
    if (!move_at(solution, 0))
        return;
    ui_section(ui, ui_row(ui, column), _("Shortest solution"));
    Rect row = {0};
    for (int step = 0; step < lesser_int(solution->ticks, MOST_STEPS_SHOWN); step++) {
        row = step % ACROSS ? row : ui_row(ui, column);
        ui_item(ui, rect_cell(row, ACROSS, row.h, SPACE_XS, step % ACROSS), ICON_NONE,
                move_spell(move_at(solution, step)).text, text_of_number(step + 1).text);
        easel->step_shown = ui_last_focused(ui) ? step : easel->step_shown;
    }
    if (*(const int *)manuscript_value(shop->sheet->manuscript, "par") != solution->ticks &&
        ui_button(ui, ui_row(ui, column), ICON_FLAG, _("Make this the par"))) {
        manuscript_set_number(shop->sheet->manuscript, AT_LEVEL, "par", solution->ticks);
        workshop_commit(shop);
    }
}

static void palette(void *tool, Rect *column)
{
    Easel *easel = tool;
    Ui *ui = easel->shop->ui;
    int shown = easel->step_shown;
    ui_tabs(ui, rect_cut_top(column, ui_row_height(ui), SPACE_S), &easel->paints_goals,
            (const char *[]){_("Gems"), _("Goals")}, 2);
    show_brushes(easel, ui, column);
    show_size(easel, ui, column);
    show_solution(easel, ui, column);
    easel->shop->moving |= shown != easel->step_shown;
}

static bool hides(const Schema *schema, const void *record, const Property *property)
{
    (void)schema, (void)record;
    return strcmp(property->key, "board") == 0 || strcmp(property->key, "goals") == 0;
}

#define EMPTY_ROWS "  ......\n  ......\n  ......\n  ......\n  ......\n"

const GameEditor gems_editor = {
    .blank = "board: |\n" EMPTY_ROWS "goals: |\n" EMPTY_ROWS,
    .solves_at_once = true,
    .solver_options = "memory: 256",
    .open = open_easel,
    .close = free,
    .work = work,
    .palette = palette,
    .hides = hides,
};
