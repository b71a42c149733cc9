#include "render/camera.h"

Basis camera_axes(const Camera *camera)
{
    Vec3 ahead = v3_unit(v3_sub(camera->target, camera->eye));
    if (v3_length(ahead) == 0)
        ahead = v3(0, 0, 1);
    Vec3 right = v3_unit(v3_cross(ahead, v3(0, 1, 0)));
    if (v3_length(right) == 0)
        right = v3(-1, 0, 0);
    return (Basis){right, v3_cross(right, ahead), ahead};
}

static double focal_length(const Camera *camera, Vec2 size)
{
    return size.y / 2 / tan(radians(camera->field_of_view) / 2);
}

bool camera_project(const Camera *camera, Vec2 size, Vec3 point, Vec2 *on_screen)
{
    Basis axes = camera_axes(camera);
    Vec3 seen = basis_to_local(&axes, v3_sub(point, camera->eye));
    double scale = focal_length(camera, size) / greater(fabs(seen.z), 1e-6);
    *on_screen = v2(size.x / 2 + seen.x * scale, size.y / 2 - seen.y * scale);
    return seen.z > 0;
}

Vec3 camera_ray(const Camera *camera, Vec2 size, Vec2 on_screen)
{
    Basis axes = camera_axes(camera);
    Vec3 seen = {on_screen.x - size.x / 2, size.y / 2 - on_screen.y, focal_length(camera, size)};
    return v3_unit(basis_to_world(&axes, seen));
}
