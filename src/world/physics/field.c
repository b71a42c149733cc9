#include "world/physics/field.h"

#include "world/physics/crowd.h"
#include "world/physics/pole_block.h"

struct Field {
    Wrench *wrenches;
    Vec3 *centres;
    ZOrder sorter;

    /* The points of all magnets but the walls, in Z-order. */
    PoleBlock *blocks;
    Extent *extents;
    int *first_poles; /* for each magnet; negative if it has none */
    int pole_count;
    Crowd crowd;
    int *found;
};

Field *field_open(int most_magnets, int most_points)
{
    int most_blocks = most_points / BLOCK_POLES + 1;
    Field *field = NEW(Field, 1);
    *field = (Field){
        .wrenches = NEW(Wrench, most_magnets),
        .centres = NEW(Vec3, most_magnets),
        .sorter = z_order_open(most_magnets),
        .blocks = NEW(PoleBlock, most_blocks),
        .extents = NEW(Extent, most_blocks),
        .first_poles = NEW(int, most_magnets),
        .crowd = crowd_open(most_blocks),
        .found = NEW(int, most_blocks),
    };
    return field;
}

void field_close(Field *field)
{
    free(field->wrenches);
    free(field->centres);
    z_order_close(&field->sorter);
    free(field->blocks);
    free(field->extents);
    free(field->first_poles);
    crowd_close(&field->crowd);
    free(field->found);
    free(field);
}

static double sign_of(const Magnet *magnet)
{
    return magnet->charge == CHARGE_PLUS ? 1 : -1;
}

static Pole pole_of(const Magnet *magnet)
{
    const double heaviest = 1e9, shortest = 1e-9; /* so that the inner loop never meets 0 / 0 */
    return (Pole){.share = (float)(sign_of(magnet) / magnet->point_count),
                  .mass = (float)lesser(magnet->mass, heaviest),
                  .reach = (float)greater(magnet->reach, shortest),
                  .size = (float)magnet->size,
                  .body = magnet->body};
}

static void add_poles(Field *field, const Magnets *magnets, int index)
{
    const Magnet *magnet = &magnets->items[index];
    Pole pole = pole_of(magnet);
    field->first_poles[index] = field->pole_count;
    for (int i = 0; i < magnet->point_count; i++, field->pole_count++) {
        Vec3 point = magnet->points[i];
        Extent *extent = &field->extents[field->pole_count / BLOCK_POLES];
        PoleBlock *block = &field->blocks[field->pole_count / BLOCK_POLES];
        if (field->pole_count % BLOCK_POLES == 0) {
            *block = (PoleBlock){.origin = point};
            *extent = (Extent){{point, point}, 0};
        }
        pole_block_add(block, pole, point, index);
        extent->bounds = bounds_join(extent->bounds, (Bounds){point, point});
        extent->reach = greater(extent->reach, magnet->reach);
    }
}

/* A fixed thing that is a wall to all that can move has no use for points. Returns the least size
 * among the rest. */
static double index_poles(Field *field, const Magnets *magnets)
{
    double largest_moving = 0, smallest = INFINITY;
    for (int i = 0; i < magnets->count; i++) {
        field->centres[i] = magnets->items[i].centre;
        field->wrenches[i] = (Wrench){0};
        field->first_poles[i] = -1;
        smallest = lesser(smallest, magnets->items[i].size);
        if (magnets->items[i].body != NO_BODY)
            largest_moving = greater(largest_moving, magnets->items[i].size);
    }
    z_order_sort(&field->sorter, field->centres, magnets->count);
    field->pole_count = 0;
    for (int i = 0; i < magnets->count; i++) {
        int index = field->sorter.order[i];
        if (!size_is_wall_to(magnets->items[index].size, largest_moving))
            add_poles(field, magnets, index);
    }
    crowd_build(&field->crowd, field->extents, (field->pole_count + BLOCK_POLES - 1) / BLOCK_POLES);
    return smallest;
}

static void apply(Field *field, const Magnets *magnets, int index, Vec3 at, Vec3 force)
{
    Wrench *wrench = &field->wrenches[index];
    Vec3 arm = v3_sub(at, magnets->items[index].centre);
    wrench->force = v3_add(wrench->force, force);
    wrench->torque = v3_add(wrench->torque, v3_cross(arm, force));
}

/* Between the points of one magnet and those that come after them. */
static void act_on_peers(Field *field, const Magnets *magnets, int index)
{
    const Magnet *magnet = &magnets->items[index];
    int later = field->first_poles[index] + magnet->point_count;
    double spread = 0;
    for (int i = 0; i < magnet->point_count; i++)
        spread = greater(spread, v3_distance(magnet->points[i], magnet->centre));
    Extent bubble = {{magnet->centre, magnet->centre}, spread + magnet->reach};
    int count = crowd_query(&field->crowd, bubble, later / BLOCK_POLES, field->found);
    for (int first = 0; count > 0 && first < magnet->point_count; first += CLUSTER_POINTS) {
        Cluster cluster = {.pole = pole_of(magnet),
                           .points = &magnet->points[first],
                           .count = lesser_int(magnet->point_count - first, CLUSTER_POINTS),
                           .first_partner = later};
        pole_blocks_act(field->blocks, field->found, count, &cluster);
        for (int i = 0; i < cluster.count; i++)
            apply(field, magnets, index, cluster.points[i], cluster.forces[i]);
    }
}

static void act_as_wall_on(Field *field, const Magnets *magnets, int index, int other, Vec3 point)
{
    const Magnet *wall = &magnets->items[index], *small = &magnets->items[other];
    Vec3 surface = magnet_nearest(wall, point), away = v3_sub(point, surface);
    double distance = v3_length(away);
    double force = sign_of(wall) * sign_of(small) * lesser(wall->mass, small->mass) *
                   law_share(distance, wall->reach + small->reach) / small->point_count;
    Vec3 push = v3_scale(away, force / greater(distance, magnet_law.fade));
    apply(field, magnets, other, point, push);
    apply(field, magnets, index, surface, v3_scale(push, -1));
}

static void act_as_wall(Field *field, const Magnets *magnets, int index)
{
    const Magnet *wall = &magnets->items[index];
    int count = crowd_query(&field->crowd, (Extent){wall->bounds, wall->reach}, 0, field->found);
    for (int i = 0; i < count; i++) {
        const PoleBlock *block = &field->blocks[field->found[i]];
        for (int lane = 0; lane < block->count; lane++) {
            int other = block->magnet[lane];
            const Magnet *small = &magnets->items[other];
            int point = field->found[i] * BLOCK_POLES + lane - field->first_poles[other];
            if (small->body != wall->body && magnet_is_wall_to(wall, small))
                act_as_wall_on(field, magnets, index, other, small->points[point]);
        }
    }
}

static void collect_reactions(Field *field, const Magnets *magnets, int index)
{
    const Magnet *magnet = &magnets->items[index];
    for (int i = 0; i < magnet->point_count; i++) {
        const PoleBlock *block = &field->blocks[(field->first_poles[index] + i) / BLOCK_POLES];
        int lane = (field->first_poles[index] + i) % BLOCK_POLES;
        apply(field, magnets, index, magnet->points[i],
              v3(block->force[0][lane], block->force[1][lane], block->force[2][lane]));
    }
}

const Wrench *field_solve(Field *field, const Magnets *magnets, double strength)
{
    double smallest = index_poles(field, magnets);
    for (int i = 0; i < magnets->count; i++) {
        int index = field->sorter.order[i];
        if (field->first_poles[index] >= 0) {
            act_on_peers(field, magnets, index);
            collect_reactions(field, magnets, index);
        }
        if (size_is_wall_to(magnets->items[index].size, smallest))
            act_as_wall(field, magnets, index);
    }
    for (int i = 0; i < magnets->count; i++)
        field->wrenches[i] = (Wrench){v3_scale(field->wrenches[i].force, strength),
                                      v3_scale(field->wrenches[i].torque, strength)};
    return field->wrenches;
}
