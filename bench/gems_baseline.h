/* The textbook breadth-first solver for gems, with its own plain copy of the rules. It shares no
 * code with the game: the tests use it as an oracle, and the benchmark as the speed to beat. Boards
 * and goals are their rows joined, at most 64 cells, with goals in small letters. */
#pragma once

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { PLAIN_UNSOLVABLE = -1, PLAIN_GAVE_UP = -2 };

static int width, height, cells;
static const int DX[4] = {0, 1, 0, -1}, DY[4] = {-1, 0, 1, 0};

typedef struct {
    int cell, home, cause, primed;
    char kind;
} PlainGem;
typedef struct {
    char *board;
    int at[64], queue[64], tail, count;
    PlainGem gem[64];
} PlainTurn;

static int next(int cell, int dir)
{
    int x = cell % width + DX[dir], y = cell / width + DY[dir];
    return x < 0 || y < 0 || x >= width || y >= height ? -1 : y * width + x;
}
static int empty(PlainTurn *t, int cell)
{
    return cell >= 0 && t->board[cell] == '.';
}
static int gem_at(PlainTurn *t, int cell)
{
    return cell < 0 ? -1 : t->at[cell];
}
static void put(PlainTurn *t, int g, int cell)
{
    t->gem[g].cell = cell;
    t->at[cell] = g;
    t->board[cell] = t->gem[g].kind;
}
static void move(PlainTurn *t, int g, int to)
{
    t->at[t->gem[g].cell] = -1;
    t->board[t->gem[g].cell] = '.';
    put(t, g, to);
}
static void swap(PlainTurn *t, int a, int b)
{
    int ca = t->gem[a].cell, cb = t->gem[b].cell;
    put(t, a, cb);
    put(t, b, ca);
}
static void prime(PlainTurn *t, int g, int cause, int moved)
{
    PlainGem *p = &t->gem[g];
    if (p->primed || p->kind == 'W' || (p->kind == 'P' && !moved))
        return;
    p->primed = 1;
    p->cause = cause;
    t->queue[t->tail++] = g;
}
static void fire(PlainTurn *t, int g)
{
    int c = t->gem[g].cell;
    char kind = t->gem[g].kind;
    if (kind == 'P') {
        if (t->gem[g].cause >= 0) {
            swap(t, g, t->gem[g].cause);
            return;
        }
        int best = -1, nearest = 99;
        for (int d = 0; d < 4; d++) {
            int n = next(c, d), far = 1;
            while (empty(t, n))
                n = next(n, d), far++;
            if (gem_at(t, n) >= 0 && far < nearest)
                best = t->at[n], nearest = far;
        }
        if (best >= 0)
            swap(t, g, best), prime(t, best, g, 1);
        return;
    }
    for (int d = 0; d < 4; d++) {
        int n = next(c, d), other = gem_at(t, n);
        if (other < 0)
            continue;
        int pushed = kind == 'R' && empty(t, next(n, d));
        if (pushed)
            move(t, other, next(n, d));
        prime(t, other, g, pushed);
    }
    if (kind == 'Y')
        for (int d = 0; d < 4; d++) {
            int n = next(c, d), other = empty(t, n) ? gem_at(t, next(n, d)) : -1;
            if (other >= 0)
                move(t, other, n), prime(t, other, g, 1);
        }
}
static void play(char *board, int from, int to)
{
    PlainTurn t;
    t.board = board;
    t.tail = t.count = 0;
    for (int c = 0; c < cells; c++) {
        t.at[c] = -1;
        if (board[c] != '.' && board[c] != '#')
            t.gem[t.at[c] = t.count++] = (PlainGem){c, c, -1, 0, board[c]};
    }
    int g = t.at[from];
    move(&t, g, to);
    prime(&t, g, -1, 1);
    for (int head = 0; head < t.tail; head++)
        fire(&t, t.queue[head]);
    for (int i = 0; i < t.tail; i++) {
        PlainGem *p = &t.gem[t.queue[i]];
        if (p->kind == 'B' && empty(&t, p->home))
            move(&t, t.queue[i], p->home);
    }
}
static int won(const char *board, const char *goals)
{
    for (int c = 0; c < cells; c++)
        if (goals[c] >= 'a' && board[c] != goals[c] - 32)
            return 0;
    return 1;
}

static long plain_search(char *states, uint32_t *table, size_t slots, const char *goals,
                         size_t limit)
{
    size_t count = 1, layer_end = 1;
    if (won(states, goals))
        return 0;
    for (size_t head = 0, depth = 1; head < count; head++) {
        if (head == layer_end)
            depth++, layer_end = count;
        for (int c = 0; c < cells; c++) {
            const char *s = states + head * cells;
            if (!strchr("RYBP", s[c]))
                continue;
            for (int d = 0; d < 4; d++) {
                int to = next(c, d);
                if (to < 0 || s[to] != '.')
                    continue;
                char *n = memcpy(states + count * cells, s, cells);
                play(n, c, to);
                if (won(n, goals))
                    return (long)depth;
                uint64_t h = 14695981039346656037U;
                for (int i = 0; i < cells; i++)
                    h = (h ^ (uint8_t)n[i]) * 1099511628211U;
                size_t i = (h ^ h >> 32) & (slots - 1);
                while (table[i] && memcmp(states + (table[i] - 1) * (size_t)cells, n, cells) != 0)
                    i = (i + 1) & (slots - 1);
                if (table[i])
                    continue;
                table[i] = (uint32_t)++count;
                if (count >= limit)
                    return PLAIN_GAVE_UP;
            }
        }
    }
    return PLAIN_UNSOLVABLE;
}

/* The length of a shortest solution, if it is found among `limit` boards. */
static long plain_solve(int columns, const char *board, const char *goals, size_t limit)
{
    width = columns;
    cells = (int)strlen(board);
    height = cells / width;
    size_t slots = 1024;
    while (slots < 2 * limit)
        slots *= 2;
    char *states = malloc((limit + 1) * cells);
    uint32_t *table = calloc(slots, sizeof *table);
    memcpy(states, board, cells); // NOLINT(bugprone-not-null-terminated-result)
    long moves = plain_search(states, table, slots, goals, limit);
    free(states);
    free(table);
    return moves;
}
