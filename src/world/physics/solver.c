#include "world/physics/solver.h"

#include "base/memory.h"
#include "world/physics/batch.h"

#include <string.h>

/* The spring between things that overlap. At twice this frequency, a tall stack sways. */
static const double cycles_per_substep = 1.0 / 8, damping_ratio = 10;
static const float fastest_push = 2; /* m/s */

/* Something straight and something turning: a velocity and a spin, say. Both are packed. */
typedef struct Screw {
    Lanes linear, angular;
} Screw;

/* The same for the first and the second body of each lane. */
typedef struct Pair {
    Lanes3 first, first_turn, second, second_turn;
} Pair;

/* Slot 0 of each array over motions stands for all that cannot be moved. */
struct Solver {
    Screw *speeds, *gains, *moves;
    int *free_from; /* the batch after the last that holds each motion */
    int *used, used_count;
    int motion_count;
    Batch *batches;
    int batch_count;
};

typedef struct Softness {
    float rate;               /* substeps a second */
    float bias, stiff, slack; /* per second; shares of the mass and of the impulse so far */
} Softness;

Solver *solver_open(int motion_count, int most_contacts)
{
    Solver *solver = NEW(Solver, 1);
    *solver = (Solver){
        .speeds = NEW(Screw, motion_count + 1),
        .gains = NEW(Screw, motion_count + 1),
        .moves = NEW(Screw, motion_count + 1),
        .free_from = NEW(int, motion_count + 1),
        .used = NEW(int, motion_count),
        .motion_count = motion_count,
        .batches = NEW(Batch, most_contacts),
    };
    return solver;
}

void solver_close(Solver *solver)
{
    if (!solver)
        return;
    free(solver->speeds);
    free(solver->gains);
    free(solver->moves);
    free(solver->free_from);
    free(solver->used);
    free(solver->batches);
    free(solver);
}

static int open_batch_from(Solver *solver, int from)
{
    int at = from;
    while (at < solver->batch_count && solver->batches[at].next_open != at)
        at = solver->batches[at].next_open;
    if (at == solver->batch_count) {
        solver->batches[solver->batch_count++].filled = 0;
        solver->batches[at].next_open = at;
    }
    solver->batches[from].next_open = at;
    return at;
}

/* Each contact goes after all the earlier ones of its bodies, so the result is that of solving them
 * one by one, in order. */
static void deal_into_batches(Solver *solver, const Contact *contacts, int count)
{
    int *free_from = solver->free_from;
    memset(free_from, 0, sizeof(int) * (size_t)(solver->motion_count + 1));
    solver->batch_count = 0;
    for (int i = 0; i < count; i++) {
        int first = contacts[i].first + 1, second = contacts[i].second + 1;
        int at = open_batch_from(solver, greater_int(free_from[first], free_from[second]));
        Batch *batch = &solver->batches[at];
        batch->contacts[batch->filled++] = i;
        if (batch->filled == LANES)
            batch->next_open = at + 1;
        free_from[first] = free_from[second] = at + 1;
        free_from[0] = 0;
    }
}

INLINED Pair load_pair(const Screw *all, const Batch *batch)
{
    const int *a = batch->first, *b = batch->second;
    return (Pair){
        lanes3_gather(all[a[0]].linear, all[a[1]].linear, all[a[2]].linear, all[a[3]].linear),
        lanes3_gather(all[a[0]].angular, all[a[1]].angular, all[a[2]].angular, all[a[3]].angular),
        lanes3_gather(all[b[0]].linear, all[b[1]].linear, all[b[2]].linear, all[b[3]].linear),
        lanes3_gather(all[b[0]].angular, all[b[1]].angular, all[b[2]].angular, all[b[3]].angular),
    };
}

INLINED void store_side(Screw *all, const int *at, Lanes3 linear, Lanes3 angular)
{
    lanes3_scatter(linear, &all[at[0]].linear, &all[at[1]].linear, &all[at[2]].linear,
                   &all[at[3]].linear);
    lanes3_scatter(angular, &all[at[0]].angular, &all[at[1]].angular, &all[at[2]].angular,
                   &all[at[3]].angular);
}

INLINED void store_pair(Screw *all, const Batch *batch, const Pair *pair)
{
    store_side(all, batch->first, pair->first, pair->first_turn);
    store_side(all, batch->second, pair->second, pair->second_turn);
}

INLINED Lanes along_line(const Pair *pair, const Line *line)
{
    return lanes3_dot(lanes3_sub(pair->first, pair->second), line->direction);
}

INLINED Lanes along_row(const Pair *pair, const Row *row)
{
    return lanes3_dot(pair->first_turn, row->arm_first) -
           lanes3_dot(pair->second_turn, row->arm_second);
}

INLINED void push_line(Pair *pair, const Line *line, Lanes impulse)
{
    pair->first = lanes3_add_scaled(pair->first, line->move_first, impulse);
    pair->second = lanes3_add_scaled(pair->second, line->move_second, -impulse);
}

INLINED void push_row(Pair *pair, const Row *row, Lanes impulse)
{
    pair->first_turn = lanes3_add_scaled(pair->first_turn, row->turn_first, impulse);
    pair->second_turn = lanes3_add_scaled(pair->second_turn, row->turn_second, -impulse);
}

/* Makes `impulse` the row's total, and returns the change. */
INLINED Lanes settle_row(Pair *pair, Row *row, Lanes impulse)
{
    Lanes change = impulse - row->impulse;
    row->impulse = impulse;
    push_row(pair, row, change);
    return change;
}

INLINED void warm_start(Screw *speeds, const Batch *batch)
{
    Pair pair = load_pair(speeds, batch);
    Lanes total = {0};
    for (int i = 0; i < batch->point_count; i++) {
        push_row(&pair, &batch->points[i], batch->points[i].impulse);
        total += batch->points[i].impulse;
    }
    push_line(&pair, &batch->normal, total);
    for (int i = 0; i < 2; i++) {
        push_row(&pair, &batch->slides[i], batch->slides[i].impulse);
        push_line(&pair, &batch->tangents[i], batch->slides[i].impulse);
    }
    push_row(&pair, &batch->twist, batch->twist.impulse);
    store_pair(speeds, batch, &pair);
}

/* Across a gap the contact is rigid, and only stops what would close more than that gap. */
INLINED void solve_point(Pair *pair, const Line *normal, Row *row, Lanes gap, const Softness *soft)
{
    Lanes speed = along_line(pair, normal) + along_row(pair, row) - row->target;
    Lanes push = lanes_greater(gap * soft->bias, lanes_of(-fastest_push));
    Lanes apart = row->mass * (speed + gap * soft->rate);
    Lanes overlapping = row->mass * soft->stiff * (speed + push) + soft->slack * row->impulse;
    Lanes impulse = row->impulse - lanes_choose(gap > lanes_of(0), apart, overlapping);
    push_line(pair, normal, settle_row(pair, row, lanes_greater(impulse, lanes_of(0))));
}

INLINED void solve_sliding(Pair *pair, Batch *batch, Lanes most)
{
    Lanes wanted[2];
    for (int i = 0; i < 2; i++) {
        const Row *row = &batch->slides[i];
        Lanes slip = along_line(pair, &batch->tangents[i]) + along_row(pair, row) - row->target;
        wanted[i] = row->impulse - row->mass * slip;
    }
    Lanes length = lanes_sqrt(wanted[0] * wanted[0] + wanted[1] * wanted[1]);
    Lanes share = most / lanes_greater(lanes_greater(length, most), lanes_of(1e-12F));
    for (int i = 0; i < 2; i++)
        push_line(pair, &batch->tangents[i],
                  settle_row(pair, &batch->slides[i], wanted[i] * share));
}

INLINED void solve_twisting(Pair *pair, Row *row, Lanes most)
{
    Lanes wanted = row->impulse - row->mass * (along_row(pair, row) - row->target);
    settle_row(pair, row, lanes_lesser(lanes_greater(wanted, -most), most));
}

INLINED void solve(Screw *speeds, Batch *batch, const Softness *soft)
{
    Pair pair = load_pair(speeds, batch);
    Lanes pressure = {0}, leverage = {0};
    for (int i = 0; i < batch->point_count; i++) {
        solve_point(&pair, &batch->normal, &batch->points[i], batch->gaps[i], soft);
        pressure += batch->points[i].impulse;
        leverage += batch->points[i].impulse * batch->levers[i];
    }
    batch->peak = lanes_greater(batch->peak, pressure);
    solve_twisting(&pair, &batch->twist, batch->friction * leverage);
    solve_sliding(&pair, batch, batch->friction * pressure);
    store_pair(speeds, batch, &pair);
}

INLINED void update_gaps(const Screw *moves, Batch *batch, float elapsed)
{
    Pair moved = load_pair(moves, batch);
    Lanes parted = along_line(&moved, &batch->normal);
    for (int i = 0; i < batch->point_count; i++) {
        const Row *row = &batch->points[i];
        batch->gaps[i] =
            batch->first_gaps[i] + parted + along_row(&moved, row) - row->target * elapsed;
    }
}

static void add_screws(const Solver *solver, Screw *sums, const Screw *rates, float seconds)
{
    for (int i = 0; i < solver->used_count; i++) {
        int slot = solver->used[i];
        sums[slot].linear += rates[slot].linear * seconds;
        sums[slot].angular += rates[slot].angular * seconds;
    }
}

static Softness spring_for(double substep)
{
    double angle = TAU * cycles_per_substep, damped = 2 * damping_ratio + angle;
    double stiffness = angle * damped;
    return (Softness){(float)(1 / substep), (float)(angle / substep / damped),
                      (float)(stiffness / (1 + stiffness)), (float)(1 / (1 + stiffness))};
}

INLINED void run_substeps(Solver *solver, double seconds)
{
    float substep = (float)(seconds / SUBSTEPS);
    Softness spring = spring_for(seconds / SUBSTEPS), rigid = {.rate = spring.rate, .stiff = 1};
    Batch *end = solver->batches + solver->batch_count;
    for (int step = 1; step <= SUBSTEPS; step++) {
        add_screws(solver, solver->speeds, solver->gains, substep);
        for (Batch *batch = solver->batches; batch < end; batch++)
            warm_start(solver->speeds, batch);
        for (Batch *batch = solver->batches; batch < end; batch++)
            solve(solver->speeds, batch, &spring);
        add_screws(solver, solver->moves, solver->speeds, substep);
        for (Batch *batch = solver->batches; batch < end; batch++) {
            update_gaps(solver->moves, batch, substep * (float)step);
            solve(solver->speeds, batch, &rigid);
        }
    }
}

WIDEST(run_widest, run_substeps, (Solver * solver, double seconds), (solver, seconds))

static void load_motions(Solver *solver, const Motion *motions)
{
    solver->used_count = 0;
    solver->speeds[0] = (Screw){0};
    for (int slot = 1; slot <= solver->motion_count; slot++) {
        if (solver->free_from[slot] == 0)
            continue;
        const Motion *motion = &motions[slot - 1];
        solver->used[solver->used_count++] = slot;
        solver->speeds[slot] = (Screw){lanes_pack(motion->velocity), lanes_pack(motion->spin)};
        solver->gains[slot] =
            (Screw){lanes_pack(motion->acceleration), lanes_pack(motion->spin_acceleration)};
        solver->moves[slot] = (Screw){0};
    }
}

static void store_motions(const Solver *solver, Motion *motions)
{
    for (int i = 0; i < solver->used_count; i++) {
        int slot = solver->used[i];
        Motion *motion = &motions[slot - 1];
        motion->velocity = lanes_unpack(solver->speeds[slot].linear);
        motion->spin = lanes_unpack(solver->speeds[slot].angular);
        motion->shift = lanes_unpack(solver->moves[slot].linear);
        motion->swing = lanes_unpack(solver->moves[slot].angular);
    }
}

void solver_run(Solver *solver, Motion *motions, Contact *contacts, int contact_count,
                double seconds)
{
    deal_into_batches(solver, contacts, contact_count);
    for (int i = 0; i < solver->batch_count; i++)
        batch_prepare(&solver->batches[i], motions, contacts);
    load_motions(solver, motions);
    run_widest(solver, seconds);
    store_motions(solver, motions);
    for (int i = 0; i < solver->batch_count; i++)
        batch_report(&solver->batches[i], contacts);
}
