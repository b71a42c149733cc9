#include "world/physics/step.h"

#include <string.h>

enum { LOW_STOP = INT32_MAX - 1, HIGH_STOP = INT32_MAX };

/* One piece's search for what it touches. */
typedef struct Search {
    const Step *step;
    int piece, body;
    const Memory *old, *old_end; /* its contacts of the last tick */
    int room;                    /* no more memories than this */
} Search;

static bool is_movable(const Step *step, int body)
{
    return body != NO_BODY && step->dynamics->plans[body].kind != BODY_ANCHORED;
}

static Vec3 velocity_at(const Motion *motion, Vec3 point)
{
    return v3_add(motion->velocity, v3_cross(motion->spin, v3_sub(point, motion->centre)));
}

static Vec3 neighbour_velocity_at(const Step *step, const Neighbour *other, Vec3 point)
{
    if (is_movable(step, other->body))
        return velocity_at(&step->work->motions[other->body], point);
    return v3_add(other->velocity, v3_cross(other->spin, v3_sub(point, other->solid->at)));
}

/* How fast turning alone can bring a piece's surface nearer to anything. */
static double rim_speed(const Solid *solid, Vec3 spin)
{
    return sqrt(v3_dot(spin, spin) * v3_dot(solid->half, solid->half));
}

/* Each old point hands its impulse on to the nearest new one. Returns whether there was any. */
static bool inherit(const Search *search, const Memory *new, Impulses *impulses)
{
    const Memory *old = search->old;
    while (old < search->old_end && old->other != new->other)
        old++;
    *impulses = (Impulses){0};
    if (old == search->old_end)
        return false;

    *impulses = old->impulses;
    memset(impulses->normal, 0, sizeof impulses->normal);
    float distances[MOST_POINTS], total = 0;
    for (int i = 0; i < old->count; i++) {
        int nearest = 0;
        for (int j = 0; j < new->count; j++) {
            float x = new->points[j][0] - old->points[i][0];
            float y = new->points[j][1] - old->points[i][1];
            float z = new->points[j][2] - old->points[i][2];
            distances[j] = x * x + y * y + z * z;
            nearest = distances[j] < distances[nearest] ? j : nearest;
        }
        impulses->normal[nearest] += old->impulses.normal[i];
        total += old->impulses.normal[i];
    }
    return total > 0;
}

/* Files the contact that has been written at the end of the list. */
static Meeting *keep_contact(const Search *search, int key)
{
    DynamicsScratch *work = search->step->work;
    Contact *contact = &work->contacts[work->contact_count];
    Memory *memory = &work->memories[work->memory_count];
    *memory = (Memory){.piece = search->piece, .other = key, .count = contact->touch.count};
    for (int i = 0; i < memory->count; i++) {
        Vec3 local =
            basis_to_local(&work->notes[search->body].axes,
                           v3_sub(contact->touch.points[i], work->motions[search->body].centre));
        memory->points[i][0] = (float)local.x;
        memory->points[i][1] = (float)local.y;
        memory->points[i][2] = (float)local.z;
    }
    Meeting *meeting = &work->meetings[work->contact_count++];
    *meeting = (Meeting){.memory = work->memory_count++, .thing = NO_THING, .body = NO_BODY};
    meeting->fresh = !inherit(search, memory, &contact->impulses);
    return meeting;
}

/* Sliding from one floor tile to the next, a thing meets the second one's side. It is let past if
 * it all but clears another face of that tile, and goes on doing so. */
static bool only_grazes(const Solid *solid, const Solid *wall, Vec3 normal, Vec3 velocity)
{
    if (wall->radius > 0)
        return false;
    const Vec3 axes[] = {wall->axes.x, wall->axes.y, wall->axes.z};
    Vec3 offset = v3_sub(solid->at, wall->at);
    for (int i = 0; i < 3; i++) {
        Vec3 face = v3_dot(offset, axes[i]) < 0 ? v3_scale(axes[i], -1) : axes[i];
        double gap = v3_dot(offset, face) - v3_axis(wall->half, i) - solid_extent(solid, face);
        double parting = v3_dot(velocity, face);
        if (lesser(gap, gap + parting * TICK_SECONDS) < -physics.graze)
            continue;
        if (v3_dot(face, normal) < 0.5 ||
            (solid->radius > 0 && v3_dot(velocity, normal) < parting - 0.1))
            return true;
    }
    return false;
}

/* A belt runs under what lies on it, and a tread under its own body. */
static void add_running_surface(const Step *step, Contact *contact, int thing, int body,
                                const Basis *axes, double side)
{
    if (thing == NO_THING ||
        (body != NO_BODY && !step->drives && !step->dynamics->plans[body].belted))
        return;
    Vec3 normal = contact->touch.normal;
    Vec3 running = basis_to_world(axes, step->world->things.items[thing].belt);
    if (step->drives && body != NO_BODY && -side * v3_dot(axes->y, normal) > 0.7) {
        running = v3_sub(running, step->drives[body].tread);
        contact->surface_spin =
            v3_add_scaled(contact->surface_spin, normal, step->drives[body].steering);
    }
    contact->surface = v3_add_scaled(contact->surface, v3_across(running, normal), side);
}

static void describe_surfaces(const Search *search, const Neighbour *other, Contact *contact)
{
    const Step *step = search->step;
    const BodyPlan *plans = step->dynamics->plans;
    double friction = other->body == NO_BODY ? step->world->things.items[other->thing].friction
                                             : plans[other->body].friction;
    contact->friction = sqrt(plans[search->body].friction * friction);
    contact->surface = contact->surface_spin = v3(0, 0, 0);
    if (contact->second < 0) {
        contact->surface = neighbour_velocity_at(step, other, contact->touch.points[0]);
        contact->surface_spin = other->spin;
    }
    add_running_surface(step, contact, other->thing, other->body, &other->solid->axes, 1);
    add_running_surface(step, contact, step->dynamics->pieces.items[search->piece].thing,
                        search->body, &step->work->solids[search->piece].axes, -1);
}

static void note_meeting(const Search *search, const Neighbour *other, const Touch *touch,
                         Meeting *meeting)
{
    const Step *step = search->step;
    int nearest = 0;
    for (int i = 1; i < touch->count; i++)
        nearest = touch->gaps[i] < touch->gaps[nearest] ? i : nearest;
    meeting->thing = other->thing;
    meeting->body = other->body;
    meeting->at = touch->points[nearest];
    meeting->gap = touch->gaps[nearest];
    if (!meeting->fresh)
        return;
    meeting->speed =
        -v3_dot(velocity_at(&step->work->motions[search->body], meeting->at), touch->normal);
    meeting->other_speed = v3_dot(neighbour_velocity_at(step, other, meeting->at), touch->normal);
}

/* The margin covers all that the two could close in this tick, so that nothing is ever hit unseen.
 */
static void meet(void *context, const Neighbour *other)
{
    const Search *search = context;
    const Step *step = search->step;
    DynamicsScratch *work = step->work;
    if (work->memory_count >= search->room)
        return;
    const Solid *solid = &work->solids[search->piece];
    const Motion *motion = &work->motions[search->body];
    bool movable = is_movable(step, other->body);
    bool visited = search->body == visitor_of(step->dynamics) || other->thing == NO_THING;
    Vec3 velocity = v3_sub(velocity_at(motion, solid->at),
                           neighbour_velocity_at(step, other, other->solid->at));
    double speed = v3_length(velocity) + rim_speed(solid, motion->spin) +
                   rim_speed(other->solid, movable ? work->motions[other->body].spin : other->spin);
    double margin = physics.margin + speed * TICK_SECONDS + (visited ? physics.visitor_margin : 0);

    Contact *contact = &work->contacts[work->contact_count];
    Touch *touch = &contact->touch;
    if (!touch_find(solid, other->solid, margin, touch) ||
        (!movable && only_grazes(solid, other->solid, touch->normal, velocity)))
        return;
    for (int i = 0; visited && i < touch->count; i++)
        touch->gaps[i] = greater(touch->gaps[i] - physics.visitor_margin, 0);
    contact->first = search->body;
    contact->second = movable ? other->body : -1;
    describe_surfaces(search, other, contact);
    note_meeting(search, other, touch, keep_contact(search, other->key));
}

/* Each pair is taken once, by its earlier piece. Plates and doors slide through all that is built
 * in, and through each other. */
static void meet_loose(void *context, const Neighbour *other)
{
    const Search *search = context;
    const Step *step = search->step;
    BodyKind own = step->dynamics->plans[search->body].kind;
    BodyKind kind = step->dynamics->plans[other->body].kind;
    if (own == BODY_RAILED && (kind == BODY_RAILED || kind == BODY_ANCHORED))
        return;
    if (kind == BODY_ANCHORED ||
        (other->body > search->body && body_is_active(&step->bodies[other->body])))
        meet(context, other);
}

static void meet_stop(const Search *search, int key, Vec3 normal, double gap)
{
    DynamicsScratch *work = search->step->work;
    const Motion *motion = &work->motions[search->body];
    if (work->memory_count >= search->step->dynamics->most_contacts)
        return;
    work->contacts[work->contact_count] = (Contact){
        .first = search->body,
        .second = -1,
        .touch = {.normal = normal, .points = {motion->centre}, .gaps = {gap}, .count = 1},
    };
    keep_contact(search, key)->gap = gap;
}

/* A heap too dense for the memory loses contacts among its things, and keeps those with walls. */
static void search_piece(Search *search)
{
    const Step *step = search->step;
    const Dynamics *dynamics = step->dynamics;
    const BodyPlan *plan = &dynamics->plans[search->body];
    Bounds sweep = step->work->sweeps[search->piece].bounds;
    search->room =
        dynamics->most_contacts - WALL_CONTACTS * (dynamics->pieces.count - search->piece);
    neighbours_loose(step, sweep, meet_loose, search);
    search->room = dynamics->most_contacts;
    if (plan->kind != BODY_RAILED) {
        neighbours_of_world(step, sweep, meet, search);
    } else if (search->piece == plan->first_piece) {
        double slid = v3_dot(v3_sub(step->bodies[search->body].pose.at, plan->home), plan->rail);
        meet_stop(search, LOW_STOP, plan->rail, slid);
        meet_stop(search, HIGH_STOP, v3_scale(plan->rail, -1), plan->travel - slid);
    }
}

void contacts_find(const Step *step)
{
    const Dynamics *dynamics = step->dynamics;
    DynamicsScratch *work = step->work;
    const Memory *old = memories_in(dynamics, step->state), *end = old + step->state->contact_count;
    work->contact_count = work->memory_count = 0;
    for (int piece = 0; piece < dynamics->pieces.count; piece++) {
        Search search = {step, piece, body_of_piece(dynamics, piece), old, old, 0};
        while (search.old_end < end && search.old_end->piece == piece)
            search.old_end++;
        const Body *body = &step->bodies[search.body];
        if (body_is_active(body))
            search_piece(&search);
        for (; old < search.old_end; old++)
            if (body->asleep && work->memory_count < dynamics->most_contacts)
                work->memories[work->memory_count++] = *old;
    }
}

void contacts_remember(const Step *step)
{
    DynamicsScratch *work = step->work;
    for (int i = 0; i < work->contact_count; i++)
        work->memories[work->meetings[i].memory].impulses = work->contacts[i].impulses;
    memcpy(memories_in(step->dynamics, step->state), work->memories,
           sizeof(Memory) * (size_t)work->memory_count);
    step->state->contact_count = work->memory_count;
}
