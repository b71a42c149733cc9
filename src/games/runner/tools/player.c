#include "games/runner/tools/player.h"

const char *const temper_names[] = {"steady", "erratic", "slow", "mashing", "idle", NULL};

/* Seconds. Errors of timing are bell-shaped, with this standard deviation. */
typedef struct Habits {
    double pause, error;
    double dawdles, flies; /* shares of its jumps */
} Habits;

static const Habits habits[TEMPER_COUNT] = {
    [TEMPER_STEADY] = {.pause = -0.02, .error = 0.05},
    [TEMPER_ERRATIC] = {.pause = 0, .error = 0.12, .dawdles = 0.12, .flies = 0.12},
    [TEMPER_SLOW] = {.pause = 0.45, .error = 0.08},
};

/* The player's picture of the present. */
typedef struct Belief {
    double x, speed;
    double landed; /* seconds ago; negative while still in the air */
} Belief;

static int ticks_of(double seconds)
{
    return (int)(seconds * TICKS_PER_SECOND);
}

static double bell(Random *random)
{
    double sum = 0;
    for (int i = 0; i < 3; i++)
        sum += random_between(random, -1, 1);
    return sum;
}

Simulated simulated_player(Temper temper, uint64_t seed)
{
    return (Simulated){.temper = temper,
                       .random = random_stream(seed, 1 + (uint64_t)temper),
                       .jumped_at = -TICKS_PER_SECOND,
                       .pause = 0.8};
}

static void notice(Glance *glance, double left, double right, bool bouncy)
{
    if (right > glance->at.x && glance->danger_count < MOST_DANGERS)
        glance->dangers[glance->danger_count++] = (Danger){left, right, bouncy};
}

/* Water whose far side is out of view is taken for a brook: the rest is faith. */
static Glance look(const RunnerState *state)
{
    const Runner *player = &state->player;
    Glance glance = {state->tick, player->stance, player->stance_ticks, player->at,
                     .velocity = player->velocity};
    double edge = runner_sight(state).right;
    for (int i = 0; i < state->island_count; i++) {
        const Island *island = &state->islands[i];
        double far_side = i + 1 < state->island_count ? island[1].left : INFINITY;
        if (far_side > edge)
            far_side = greater(edge, island->right + runner_tuning.brook);
        if (island->right < edge)
            notice(&glance, island->right, far_side, false);
    }
    for (const Item *item = state->items; item < state->items + state->item_count; item++)
        if (item_is_hazard(item) && !item->touched_at && item->at.x < edge)
            notice(&glance, item->at.x - 1.1, item->at.x + 0.9, item->kind == ITEM_ENEMY);
    return glance;
}

/* To land of the usual height. */
static double time_to_land(const RunnerLevel *level, double height, double rising)
{
    double drop = height - runner_tuning.land;
    return (rising + sqrt(greater(0, rising * rising + 2 * level->gravity * drop))) /
           level->gravity;
}

/* Carries what was seen forward over the player's own presses since. Times count from the glance.
 */
static Belief believe(const Simulated *player, const RunnerLevel *level, const Glance *seen,
                      int tick)
{
    double now = seconds_of(tick - seen->tick), speed = seen->velocity.x, x = seen->at.x;
    double landing = seen->stance == STANCE_RUNNING
                         ? -seconds_of(seen->stance_ticks)
                         : time_to_land(level, seen->at.y, seen->velocity.y);
    double jumped = seconds_of(player->jumped_at - seen->tick);
    bool jump_unseen = jumped >= 0 || (landing < 0.35 && jumped > -runner_tuning.hop_early);
    if (jump_unseen && jumped > landing - 2 * runner_tuning.hop_early) {
        double take_off = greater(jumped, landing);
        x += speed * take_off;
        if (take_off - landing < runner_tuning.hop_late)
            speed = lesser(speed + runner_tuning.hop_gain, greater(speed, runner_tuning.top_speed));
        x -= speed * take_off;
        landing = take_off + level->air_time;
    }
    if (player->flew_until > seen->tick)
        landing =
            greater(landing, seconds_of(player->flew_until - seen->tick) + 0.75 * level->air_time);
    return (Belief){x + speed * now, speed, now - landing};
}

static bool danger_within(const Glance *seen, double from, double to, bool on_foot)
{
    for (const Danger *danger = seen->dangers; danger < seen->dangers + seen->danger_count;
         danger++)
        if (danger->left < to && danger->right > from && (on_foot || !danger->bouncy))
            return true;
    return false;
}

static void tap(Simulated *player, int tick)
{
    const Habits *habit = &habits[player->temper];
    player->jumped_at = tick;
    player->release_at = tick + ticks_of(random_between(&player->random, 0.06, 0.16));
    player->pause = habit->pause + habit->error * bell(&player->random);
    player->slip = habit->error * bell(&player->random);
    if (random_unit(&player->random) < habit->dawdles)
        player->pause += random_between(&player->random, 0.2, 1);
    if (random_unit(&player->random) < habit->flies)
        player->flew_until = player->release_at =
            tick + ticks_of(random_between(&player->random, 0.4, 1.2));
}

/* In the air: holds the button when the landing looks bad. */
static void steer(Simulated *player, const Glance *seen, Belief belief, int tick)
{
    const double shortest_burst = 0.15;
    double landing = belief.x - belief.landed * belief.speed;
    if (belief.landed > -0.6 && belief.landed < -0.25 && tick > player->release_at &&
        danger_within(seen, landing - 0.4, landing + 1, false))
        player->flew_until = player->release_at = tick + ticks_of(shortest_burst);
}

static void play_watchfully(Simulated *player, const RunnerLevel *level, const Glance *seen,
                            int tick)
{
    if (!stance_is_on_foot(seen->stance))
        return;
    Belief belief = believe(player, level, seen, tick);
    steer(player, seen, belief, tick);
    if (tick <= player->release_at || belief.landed < lesser(player->pause, -0.05))
        return;
    double landing = belief.x + belief.speed * level->air_time;
    bool must = danger_within(seen, belief.x, belief.x + belief.speed * (0.24 + player->slip),
                              belief.landed > 0);
    bool wise = player->pause < runner_tuning.hop_late ||
                !danger_within(seen, landing - 0.6, landing + 0.2 * belief.speed, false);
    if (must || (wise && belief.landed >= player->pause))
        tap(player, tick);
}

static void mash(Simulated *player, int tick)
{
    if (tick < player->press_at)
        return;
    player->release_at = tick + ticks_of(random_between(&player->random, 0.04, 0.4));
    player->press_at = player->release_at + ticks_of(random_between(&player->random, 0.04, 0.8));
}

bool simulated_button(Simulated *player, const RunnerLevel *level, const RunnerState *state)
{
    const int kept = COUNT_OF(player->glances);
    if (player->temper == TEMPER_MASHING) {
        mash(player, state->tick);
    } else if (player->temper != TEMPER_IDLE && state->tick % GLANCE_TICKS == 0) {
        player->glances[player->glance_count++ % kept] = look(state);
        if (player->glance_count >= kept)
            play_watchfully(player, level, &player->glances[player->glance_count % kept],
                            state->tick);
    }
    return state->tick < player->release_at;
}
