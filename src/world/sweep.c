#include "world/sweep.h"

static const double contact = SKIN / 2;
static const double inside = 0.005;      /* m: any deeper is an overlap, not a graze */
static const double longest_push = 1;    /* m in a tick */
static const double furthest_room = 0.6; /* m that it is squeezed aside rather than crushed */

Vec3 obstacle_velocity_at(const Obstacle *obstacle, Vec3 point)
{
    /* The second term bends the step along its arc; without it a rider drifts off a turntable. */
    Vec3 centre_before = v3_add_scaled(obstacle->solid.at, obstacle->velocity, -TICK_SECONDS);
    Vec3 around = v3_cross(obstacle->spin, v3_sub(point, centre_before));
    return v3_add_scaled(v3_add(obstacle->velocity, around), v3_cross(obstacle->spin, around),
                         TICK_SECONDS / 2);
}

/* Each step goes to the plane that parts the two, so no speed can carry it through. */
static void sweep_one(const Obstacle *obstacle, Vec3 from, Vec3 half, Vec3 delta, Hit *nearest)
{
    double share = 0;
    for (int step = 0; share <= 1; step++) {
        Gap gap = solid_gap(&obstacle->solid, v3_add_scaled(from, delta, share), half);
        double closing = -v3_dot(delta, gap.normal);
        if (closing < 1e-10 || gap.distance < -inside)
            return;
        if (gap.distance < contact * 1.001 || step == 16) {
            share = greater(share - (SKIN - gap.distance) / closing, 0);
            if (share < nearest->share)
                *nearest = (Hit){obstacle, lesser(share, 1), gap.normal};
            return;
        }
        share += (gap.distance - contact) / closing;
    }
}

Hit sweep_test(const Mover *mover, Vec3 delta)
{
    Hit nearest = {.share = 1};
    for (int i = 0; i < mover->obstacles.count; i++)
        sweep_one(&mover->obstacles.items[i], mover->at, mover->half, delta, &nearest);
    return nearest;
}

Hit sweep_move(Mover *mover, Vec3 delta)
{
    Hit hit = sweep_test(mover, delta);
    mover->at = v3_add_scaled(mover->at, delta, hit.share);
    return hit;
}

Vec3 sweep_deflect(Vec3 motion, Vec3 normal, Vec3 earlier_normal)
{
    Vec3 along = v3_dot(motion, normal) < 0 ? v3_across(motion, normal) : motion;
    if (v3_dot(along, earlier_normal) > -1e-12)
        return along;
    Vec3 crease = v3_unit(v3_cross(normal, earlier_normal));
    return v3_scale(crease, v3_dot(motion, crease));
}

void sweep_slide(Mover *mover, Vec3 delta)
{
    Vec3 earlier = {0};
    for (int turn = 0; turn < 4; turn++) {
        Hit hit = sweep_move(mover, delta);
        if (!hit.obstacle)
            return;
        delta = sweep_deflect(v3_scale(delta, 1 - hit.share), hit.normal, earlier);
        earlier = hit.normal;
    }
}

Hit sweep_round(Mover *mover, Hit blocked, Vec3 delta, Vec3 aside)
{
    Vec3 beyond = v3_add(v3_add(mover->at, aside), delta);
    if (solid_gap(&blocked.obstacle->solid, beyond, mover->half).distance < contact)
        return (Hit){0};
    Mover trial = *mover;
    double out = sweep_move(&trial, aside).share;
    if (sweep_move(&trial, delta).share * v3_length(delta) < 2 * SKIN)
        return (Hit){0};
    Hit back = sweep_move(&trial, v3_scale(aside, -out));
    if (back.obstacle)
        *mover = trial;
    return back;
}

/* Judged from the obstacle's side, so that a fast one pushes the way it came, however deep it is.
 */
static void be_pushed(Mover *mover, const Obstacle *obstacle)
{
    Vec3 travel = v3_scale(obstacle_velocity_at(obstacle, mover->at), TICK_SECONDS);
    Hit hit = {.share = 1};
    sweep_one(obstacle, v3_add(mover->at, travel), mover->half, v3_scale(travel, -1), &hit);
    if (!hit.obstacle)
        return;
    double depth = v3_dot(travel, hit.normal) * (1 - hit.share);
    sweep_slide(mover, v3_scale(hit.normal, lesser(depth, longest_push)));
}

static const Obstacle *deepest(const Mover *mover, double nearer_than, Gap *gap)
{
    const Obstacle *found = NULL;
    *gap = (Gap){.distance = nearer_than};
    for (int i = 0; i < mover->obstacles.count; i++) {
        Gap other = solid_gap(&mover->obstacles.items[i].solid, mover->at, mover->half);
        if (other.distance < gap->distance) {
            *gap = other;
            found = &mover->obstacles.items[i];
        }
    }
    return found;
}

static bool find_room(Mover *mover)
{
    static const Vec3 ways[] = {{0, 1, 0}, {1, 0, 0},  {-1, 0, 0}, {0, 0, 1},   {0, 0, -1},
                                {1, 0, 1}, {1, 0, -1}, {-1, 0, 1}, {-1, 0, -1}, {0, -1, 0}};
    for (int step = 1; step <= 12; step++)
        for (int i = 0; i < COUNT_OF(ways); i++) {
            Mover trial = *mover;
            Gap gap;
            sweep_slide(&trial, v3_scale(v3_unit(ways[i]), furthest_room * step / 12));
            if (!deepest(&trial, 0, &gap)) {
                *mover = trial;
                return true;
            }
        }
    return false;
}

bool sweep_give_way(Mover *mover, int carrier)
{
    for (int i = 0; i < mover->obstacles.count; i++)
        if (mover->obstacles.items[i].moves && mover->obstacles.items[i].thing != carrier)
            be_pushed(mover, &mover->obstacles.items[i]);
    Gap gap;
    Vec3 start = mover->at;
    for (int pass = 0; pass < 4; pass++) {
        if (!deepest(mover, SKIN * 0.75, &gap))
            return true;
        double left = greater(longest_push - v3_distance(start, mover->at), 0);
        sweep_slide(mover, v3_scale(gap.normal, lesser(SKIN - gap.distance, left)));
    }
    const Obstacle *stuck_in = deepest(mover, -inside, &gap);
    if (!stuck_in || stuck_in->yields || find_room(mover))
        return true;
    /* Only a start or a teleporter can put it in something that stands still: it rises out. */
    if (!stuck_in->moves)
        mover->at.y += 0.25;
    return !stuck_in->moves;
}
