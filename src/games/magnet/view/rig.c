#include "games/magnet/view/rig.h"

Rig rig_joint(const Rig *rig, Vec3 at, Vec3 turn)
{
    Quat turned =
        quat_then(quat_then(quat_about(v3(0, 0, 1), turn.z), quat_about(v3(1, 0, 0), turn.x)),
                  quat_about(v3(0, 1, 0), turn.y));
    Rig joint = *rig;
    joint.pose = pose_within(rig->pose, (Pose){at, turned});
    return joint;
}

void rig_part(const Rig *rig, Form form, Vec3 at, Vec3 size, Coat coat)
{
    unsigned lit = coat.glow > 0 ? PROP_NO_SHADOW | PROP_NO_BEVEL : 0;
    renderer_prop(rig->renderer,
                  &(Prop){form, rig_point(rig, at), rig->pose.turn, size, coat.surface,
                          color_mix(coat.tint, COLOR_WHITE, rig->flash),
                          (float)greater(coat.glow, rig->flash), .flags = rig->flags | lit});
}

void rig_rod(const Rig *rig, Vec3 from, Vec3 to, double thickness, Coat coat)
{
    double length = v3_distance(from, to);
    if (length < 1e-3)
        return;
    Rig rod = *rig;
    rod.pose = pose_within(rig->pose, (Pose){v3_lerp(from, to, 0.5),
                                             quat_between(v3(0, 1, 0), v3_unit(v3_sub(to, from)))});
    rig_part(&rod, FORM_CYLINDER, v3(0, 0, 0), v3(thickness, length, thickness), coat);
}
