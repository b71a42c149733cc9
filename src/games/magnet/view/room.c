#include "games/magnet/view/room.h"

static Vec3 reach_of(const Thing *shape, Pose pose)
{
    Solid solid = solid_of(shape, pose);
    Bounds bounds = solid_bounds(&solid);
    return v3_greater(v3_abs(bounds.least), v3_abs(bounds.most));
}

Vec3 thing_extent(const Thing *thing)
{
    if (thing->shape != SHAPE_COMPOUND)
        return v3_scale(reach_of(thing, (Pose){.turn = QUAT_IDENTITY}), 2);
    Vec3 reach = {0};
    for (int i = 0; i < thing->parts.count; i++)
        reach = v3_greater(reach, reach_of(&thing->parts.items[i], thing->parts.items[i].pose));
    return v3_scale(reach, 2);
}
