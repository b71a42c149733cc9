#include "games/gems/tools/scatter.h"

#include "base/maths.h"

#include <string.h>

/* Many gems get more stones, which keep them together and the search small. */
static void scatter_stones(Letters *letters, int gems, Random *random)
{
    int cells = letters->width * letters->height,
        most = cells / 4 + clamp_int(gems - 6, 0, 4) * cells / 12;
    int stones = lesser_int(cells - gems - 1, cells / 12 + random_below(random, most + 1));
    for (int i = 0; i < stones; i++) {
        int cell = random_below(random, cells);
        letters->rows[cell / letters->width][cell % letters->width] = '#';
    }
}

/* Lists the open cells that are joined to the first, nearest first, and turns the rest to stone. */
static int keep_region(Letters *letters, int *cells)
{
    Board open;
    board_from_letters(&open, letters);
    for (int row = 0; row < letters->height; row++)
        memset(letters->rows[row], '#', (size_t)letters->width);
    open.holds[cells[0]] = CELL_STONE;
    int count = 1;
    for (int i = 0; i < count; i++) {
        letters->rows[cell_row(cells[i])][cell_column(cells[i])] = '.';
        for (Heading heading = 0; heading < HEADINGS; heading++) {
            int next = cells[i] + heading_step(heading);
            if (open.holds[next] == CELL_EMPTY) {
                open.holds[next] = CELL_STONE;
                cells[count++] = next;
            }
        }
    }
    return count;
}

static char draw_letter(const char *colors, bool movable, Random *random)
{
    for (;;) {
        GemKind kind = gem_kind_of_letter(colors[random_below(random, (int)strlen(colors))]);
        if (!movable || kind < GEM_WHITE)
            return GEM_LETTERS[kind];
    }
}

void scatter_board(const GemsOrder *order, Random *random, Board *board)
{
    int gems = order->gems ? order->gems : greater_int(order->chain, 2) + random_below(random, 4);
    Letters letters;
    letters_clear(&letters, order->width, order->height);
    scatter_stones(&letters, gems, random);

    int centre = random_below(random, order->width * order->height);
    int cells[MOST_GEMS] = {cell_at(centre % order->width, centre / order->width)};
    int open = keep_region(&letters, cells);
    int near = lesser_int(open, gems * (2 + random_below(random, 4)));
    for (int gem = 0; gem < gems && gem < open - 1; gem++) {
        int pick = gem + random_below(random, near - gem), cell = cells[pick];
        cells[pick] = cells[gem];
        letters.rows[cell_row(cell)][cell_column(cell)] =
            draw_letter(order->colors, gem == 0, random);
    }
    board_from_letters(board, &letters);
}
