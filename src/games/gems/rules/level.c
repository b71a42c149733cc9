#include "games/gems/rules/gems.h"

#include "base/maths.h"

#include <string.h>

static const Property properties[] = {
    {FIELD(GemsLevel, board, TEXT), .flags = REQUIRED,
     .help = "rows of . (empty), # (stone) and the gems R, Y, B, P, W and G"},
    {FIELD(GemsLevel, goals, TEXT),
     .help = "rows of the board's shape, with a gem's letter where one must end"},
    {FIELD(GemsLevel, par, INT), .flags = COSMETIC, .least = 0, .most = 100000,
     .help = "moves in a shortest solution"},
    {FIELD(GemsLevel, tip, TEXT), .flags = COSMETIC, .help = "a line shown under the board"},
    {FIELD(GemsLevel, difficulty, NUMBER), .flags = COSMETIC, .least = 0, .most = 10,
     .help = "an estimate, from 1 to 10"},
};

const Schema gems_level_schema = {
    .name = "level", SCHEMA_OF(GemsLevel, properties), .base = &level_header_schema};

/* The text of a key, read as a grid, with the line and indent of each row for messages. */
typedef struct Grid {
    const LevelHeader *header;
    const char *key;
    Letters letters;
    int lines[BOARD_MOST_SIDE + 1], indents[BOARD_MOST_SIDE + 1];
} Grid;

static Place grid_place(const Grid *grid, int column, int row)
{
    const Node *node = node_get(grid->header->origin, grid->key);
    if (!node->block)
        return node->place;
    return node_place_within(node, grid->header->source, grid->lines[row],
                             grid->indents[row] + column);
}

static bool refuse_letter(const Grid *grid, const char *text, int column, Error *error)
{
    char letter[5] = {text[0]};
    for (int i = 1; i < 4 && continues_character(text[i]); i++)
        letter[i] = text[i];
    bool folded = text[0] == ' ' && !node_get(grid->header->origin, grid->key)->block;
    return fail_at(error, grid_place(grid, column, grid->letters.height),
                   "unknown letter \"%s\" in the %s: %s", text_excerpt(letter).text, grid->key,
                   folded ? "put | after the key, and each row on a line of its own"
                          : "use . for empty, # for a stone, or R, Y, B, P, W or G");
}

static bool add_row(Grid *grid, const char *text, size_t length, Error *error)
{
    Letters *letters = &grid->letters;
    int row = letters->height, column = 0;
    for (; (size_t)column < length; column++) {
        GemKind kind = gem_kind_of_letter(text[column]);
        if (row == BOARD_MOST_SIDE || column == BOARD_MOST_SIDE)
            return fail_at(error, grid_place(grid, column, row), "too many %s: the most is %d",
                           row == BOARD_MOST_SIDE ? "rows" : "columns", BOARD_MOST_SIDE);
        if (kind == GEM_KINDS && text[column] != '.' && text[column] != '#')
            return refuse_letter(grid, text + column, column, error);
        letters->rows[row][column] = kind == GEM_KINDS ? text[column] : GEM_LETTERS[kind];
    }
    if (row > 0 && column != letters->width)
        return fail_at(error, grid_place(grid, lesser_int(column, letters->width), row),
                       "row %d of the %s is %d wide, but the first is %d wide", row + 1, grid->key,
                       column, letters->width);
    letters->width = column;
    letters->height++;
    return true;
}

/* Blank lines, and spaces at either end of a row, are passed over. */
static bool read_grid(Grid *grid, const char *text, Error *error)
{
    for (int line = 0; *text; line++) {
        size_t length = strcspn(text, "\n"), indent = strspn(text, " \t"), end = length;
        while (end > indent && (text[end - 1] == ' ' || text[end - 1] == '\t'))
            end--;
        grid->lines[grid->letters.height] = line;
        grid->indents[grid->letters.height] = (int)indent;
        if (end > indent && !add_row(grid, text + indent, end - indent, error))
            return false;
        text += length + (text[length] == '\n');
    }
    return grid->letters.height > 0 ||
           fail_at(error, node_place(grid->header->origin, grid->key),
                   "\"%s\" has no rows: put | after the key, and each row on a line of its own",
                   grid->key);
}

static bool check_shape(const Grid *grid, const Board *board, Error *error)
{
    int width = grid->letters.width, height = grid->letters.height;
    if (width == board->width && height == board->height)
        return true;
    Place place = width != board->width
                      ? grid_place(grid, lesser_int(width, board->width), 0)
                      : grid_place(grid, 0, lesser_int(height - 1, board->height));
    return fail_at(error, place, "the goals are %d by %d, but the board is %d by %d", width, height,
                   board->width, board->height);
}

static bool check_goals(const Grid *grid, const Puzzle *puzzle, Error *error)
{
    int gems[GEM_KINDS] = {0}, wanted[GEM_KINDS] = {0};
    for (int gem = 0; gem < puzzle->board.gems; gem++)
        gems[puzzle->board.kind_of[gem]]++;
    for (int i = 0; i < puzzle->goals.count; i++) {
        Goal goal = puzzle->goals.items[i];
        const char *name = gem_kind_name((GemKind)goal.kind);
        Place place = grid_place(grid, cell_column(goal.cell), cell_row(goal.cell));
        if (puzzle->board.holds[goal.cell] == CELL_STONE)
            return fail_at(error, place, "the %s goal at %s is on a stone", name,
                           cell_spell(goal.cell).text);
        if (++wanted[goal.kind] > gems[goal.kind])
            return fail_at(error, place, "more %s goals than %s gems: the board has %d", name, name,
                           gems[goal.kind]);
    }
    return true;
}

static void write_rows(const Letters *letters, const char *indent, bool small, TextBuilder *text)
{
    for (int row = 0; row < letters->height; row++) {
        text_add(text, "%s", indent);
        for (const char *letter = letters->rows[row]; *letter; letter++)
            text_add(text, "%c", small && *letter >= 'A' ? *letter - 'A' + 'a' : *letter);
        text_add(text, "\n");
    }
}

static const char *tidy_text(const Letters *letters, bool small, Arena *arena)
{
    TextBuilder text = {0};
    write_rows(letters, "", small, &text);
    const char *kept = arena_text(arena, text.text, text.length);
    free(text.text);
    return kept;
}

static bool prepare_goals(GemsLevel *level, Arena *arena, Error *error)
{
    Puzzle *puzzle = &level->puzzle;
    Grid grid = {.header = &level->header, .key = "goals"};
    if (!read_grid(&grid, level->goals, error) || !check_shape(&grid, &puzzle->board, error))
        return false;
    goals_from_letters(&puzzle->goals, &grid.letters);
    goals_to_letters(&puzzle->goals, &puzzle->board, &grid.letters);
    level->goals = tidy_text(&grid.letters, true, arena);
    return check_goals(&grid, puzzle, error);
}

bool gems_level_prepare(void *definition, Arena *arena, Error *error)
{
    GemsLevel *level = definition;
    Grid grid = {.header = &level->header, .key = "board"};
    if (!read_grid(&grid, level->board, error))
        return false;
    board_from_letters(&level->puzzle.board, &grid.letters);
    level->board = tidy_text(&grid.letters, false, arena);
    if (level->goals && !prepare_goals(level, arena, error))
        return false;
    level->header.endless = level->puzzle.goals.count == 0;
    return true;
}

void puzzle_write(const Puzzle *puzzle, TextBuilder *yaml)
{
    Letters letters;
    board_to_letters(&puzzle->board, &letters);
    text_add(yaml, "board: |\n");
    write_rows(&letters, "  ", false, yaml);
    goals_to_letters(&puzzle->goals, &puzzle->board, &letters);
    text_add(yaml, "goals: |\n");
    write_rows(&letters, "  ", true, yaml);
}
