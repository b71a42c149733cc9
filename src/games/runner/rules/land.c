/* The shape of things: functions of the seed and of place or time, with no memory. */
#include "games/runner/rules/runner.h"

enum { STREAM_HILLS = 1, STREAM_KNOLLS, STREAM_GUSTS, STREAM_EDDIES, STREAM_FLUTTER };

static double lattice(uint64_t seed, uint64_t stream, int64_t point)
{
    Random random = {seed + (stream << 48) + (uint64_t)point * 0xd1342543de82ef95U};
    return random_between(&random, -1, 1);
}

/* Smooth, from -1 to 1, with a new value at each whole number. */
static double noise(uint64_t seed, uint64_t stream, double at)
{
    double whole = floor(at);
    return lerp(lattice(seed, stream, (int64_t)whole), lattice(seed, stream, (int64_t)whole + 1),
                smoothstep(0, 1, at - whole));
}

double land_height(const RunnerLevel *level, const RunnerState *state, double x)
{
    return runner_tuning.land + level->hills * (0.6 * noise(state->seed, STREAM_HILLS, x / 13) +
                                                0.4 * noise(state->seed, STREAM_KNOLLS, x / 4.5));
}

double breeze_lift(const RunnerLevel *level, const RunnerState *state)
{
    double time = seconds_of(state->tick);
    return level->breeze * (0.7 * noise(state->seed, STREAM_GUSTS, time / 3) +
                            0.15 * noise(state->seed, STREAM_EDDIES, time / 0.3) +
                            0.15 * noise(state->seed, STREAM_FLUTTER, time / 0.03));
}

const Island *island_at(const RunnerState *state, double x, double margin)
{
    for (int i = 0; i < state->island_count; i++)
        if (x >= state->islands[i].left - margin && x <= state->islands[i].right + margin)
            return &state->islands[i];
    return NULL;
}

Extent item_extent(const Item *item)
{
    static const Vec2 halves[] = {
        [ITEM_FOOD] = {0.35, 0.35},  [ITEM_HAT] = {0.8, 0.8},    [ITEM_ROCKET] = {1.1, 0.6},
        [ITEM_SPIKES] = {0.6, 0.45}, [ITEM_ENEMY] = {0.65, 0.5},
    };
    Vec2 half = halves[item->kind];
    return (Extent){item->at.x - half.x, item->at.y - half.y, item->at.x + half.x,
                    item->at.y + half.y};
}

Extent runner_sight(const RunnerState *state)
{
    double left = state->player.at.x - runner_tuning.view_behind;
    return (Extent){left, state->view_bottom, left + runner_tuning.view_width,
                    state->view_bottom + runner_tuning.view_height};
}

Extent runner_screen(const RunnerState *state)
{
    Extent sight = runner_sight(state);
    double cut = (runner_tuning.view_width - runner_tuning.screen_width) / 2;
    return (Extent){sight.left + cut, sight.bottom, sight.right - cut, sight.top};
}
