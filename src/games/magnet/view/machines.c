/* Plates, doors, wires and cracks. What waits is amber and hollow; what is on is green and full. */
#include "games/magnet/view/things.h"

#include "base/random.h"

static const Coat housing = {.tint = COLOR_INIT(0x2c323c)};

static Color signal_color(bool on)
{
    return on ? COLOR_GOAL : COLOR_WAITING;
}

static void mark(const Rig *rig, SpriteShape shape, Vec3 at, double radius, Color color, Vec3 up)
{
    renderer_sprite(rig->renderer,
                    &(Sprite){shape, rig_point(rig, at), radius, color, 0,
                              rig_direction(rig, v3(0, 0, 1)), rig_direction(rig, up)});
}

/* On the rig's +z. */
static void draw_signal(const Rig *face, Vec3 at, double radius, bool on)
{
    mark(face, SPRITE_DISC, at, 1.3 * radius, COLOR_INK, v3(0, 1, 0));
    mark(face, SPRITE_RING, at, radius, signal_color(on), v3(0, 1, 0));
    mark(face, SPRITE_DISC, at, (on ? 0.9 : 0.25) * radius, signal_color(on), v3(0, 1, 0));
}

void plate_draw(const Room *room, int thing, Renderer *renderer)
{
    const Thing *plate = room_thing(room, thing);
    Vec3 size = thing_extent(plate);
    bool on = room_is_on(room, thing);
    Rig frame = {renderer, plate->pose, 0, PROP_NO_SHADOW};
    rig_part(&frame, FORM_BOX, v3(0, -0.12, 0), v3(size.x + 0.5, size.y, size.z + 0.5), stripes);
    rig_part(&frame, FORM_BOX, v3(0, -0.08, 0), v3(size.x + 0.16, size.y, size.z + 0.16),
             coat_lit(signal_color(on)));
    Rig pad = {renderer, room_pose(room, thing), 0, 0};
    Rig top = rig_joint(&pad, v3(0, size.y / 2 + 0.02, 0), v3(-PI / 2, 0, 0));
    draw_signal(&top, v3(0, 0, 0), 0.27 * lesser(size.x, size.z), on);
}

/* One signal for each plate that it needs, and one for each enemy that it waits for. */
static void draw_needs(const Room *room, const Thing *thing, const Rig *face, double width)
{
    int enemies = thing->needs_clear ? room->level->enemies.count : 0;
    int count = thing->needs.count + enemies, beaten = enemies - room->state->dynamics.enemies_left;
    double gap = lesser(0.7, width / (count + 0.5));
    for (int i = 0; i < count; i++)
        draw_signal(face, v3(gap * (i - (count - 1) / 2.0), 0, 0), 0.36 * gap,
                    i < enemies ? i < beaten : room_is_on(room, thing->needed[i - enemies]));
}

/* Both of its broad sides, as rigs whose +z is out; returns its width, height and thickness. */
static Vec3 broad_sides(const Rig *rig, Vec3 size, Rig sides[2])
{
    bool flat = size.y < lesser(size.x, size.z), sideways = !flat && size.x < size.z;
    Vec3 turn = {flat ? -PI / 2 : 0, sideways ? PI / 2 : 0, 0};
    sides[0] = rig_joint(rig, v3(0, 0, 0), turn);
    sides[1] = rig_joint(&sides[0], v3(0, 0, 0), v3(0, PI, 0));
    return flat ? v3(size.x, size.z, size.y) : sideways ? v3(size.z, size.y, size.x) : size;
}

void door_draw(const Room *room, int thing, Renderer *renderer)
{
    const Thing *door = room_thing(room, thing);
    Rig rig = {renderer, room_pose(room, thing), 0, PROP_NO_SHADOW}, sides[2];
    Vec3 extent = thing_extent(door), way = v3_unit(door->door),
         size = broad_sides(&rig, extent, sides);
    Vec3 along = v3_abs(way);
    double length = v3_dot(along, extent);
    Vec3 edge = v3_add_scaled(v3_add(extent, v3(0.04, 0.04, 0.04)), along, 0.2 - length);
    rig_part(&rig, FORM_BOX, v3_scale(way, 0.13 - length / 2), v3_abs(edge), stripes);
    for (int i = 0; i < 2; i++) {
        Rig face = rig_joint(&sides[i], v3(0, 0, size.z / 2 + 0.03), v3(0, 0, 0));
        Vec3 slide = quat_apply(quat_inverse(face.pose.turn), rig_direction(&rig, way));
        double radius = lesser(0.2 * lesser(size.x, size.y), 0.45);
        for (int row = -1; row <= 1; row += 2)
            mark(&face, SPRITE_CHEVRON, v3(0, row * 0.3 * size.y, 0), radius,
                 signal_color(room_is_on(room, thing)), slide);
        draw_needs(room, door, &face, size.x);
    }
}

void shut_exit_draw(const Room *room, int thing, Renderer *renderer)
{
    const Thing *exit = room_thing(room, thing);
    Rig rig = {renderer, room_pose(room, thing), 0, 0}, sides[2];
    Vec3 extent = thing_extent(exit);
    double height = greater(extent.y, 2.6);
    rig = rig_joint(&rig, v3(0, (height - extent.y) / 2, 0),
                    v3(0, extent.z > extent.x ? PI / 2 : 0, 0));
    double width = greater(greater(extent.x, extent.z), 2);
    broad_sides(&rig, v3(width, height, 0), sides);
    rig_part(&rig, FORM_BOX, v3(0, height / 2 + 0.4, 0), v3(width + 0.8, 0.8, 0.4), housing);
    for (int i = 0; i < 2; i++) {
        rig_part(&sides[i], FORM_BOX, v3(width / 2 + 0.1, 0, 0), v3(0.3, height, 0.3), housing);
        Rig lintel = rig_joint(&sides[i], v3(0, height / 2 + 0.4, 0.23), v3(0, 0, 0));
        draw_needs(room, exit, &lintel, width + 0.6);
        renderer_line(renderer, rig_point(&sides[i], v3(-width / 2, -0.4 * height, 0)),
                      rig_point(&sides[i], v3(width / 2, 0.4 * height, 0)), 0.16, COLOR_WAITING,
                      0.2F);
    }
}

static void lay_wire(Renderer *renderer, Vec3 from, Vec3 to, Vec3 normal, bool on, double drift)
{
    const double gap = 0.5;
    double length = v3_distance(from, to);
    for (int i = 0; i < (int)lesser(length / gap, 160); i++) {
        Vec3 at = v3_lerp(from, to, gap * (i + drift) / length);
        renderer_sprite(renderer, &(Sprite){SPRITE_DISC, at, 0.14, COLOR_INK, .normal = normal});
        renderer_sprite(renderer, &(Sprite){SPRITE_DISC, at, on ? 0.12 : 0.07, signal_color(on),
                                            .normal = normal});
    }
}

/* It runs along the surface that the plate is set in, and then straight to what it works. */
void wires_draw(const Room *room, int thing, double seconds, Renderer *renderer)
{
    const Thing *worked = room_thing(room, thing);
    for (int i = 0; i < worked->needs.count; i++) {
        const Thing *plate = room_thing(room, worked->needed[i]);
        bool on = room_is_on(room, worked->needed[i]);
        Rig rig = {.pose = plate->pose};
        Vec3 end = pose_to_local(rig.pose, worked->pose.at);
        double height = thing_extent(plate).y / 2 - 0.08, drift = on ? fmod(2 * seconds, 1) : 0;
        double aside = 0.35 * (i - (worked->needs.count - 1) / 2.0);
        const Vec3 corners[] = {rig_point(&rig, v3(0, height, 0)),
                                rig_point(&rig, v3(end.x + aside, height, 0)),
                                rig_point(&rig, v3(end.x + aside, height, end.z)),
                                rig_point(&rig, v3(end.x + aside, end.y, end.z))};
        bool arrived = fabs(end.y - height) < thing_extent(worked).y / 2 + 0.5;
        for (int leg = 0; leg < (arrived ? 2 : 3); leg++)
            lay_wire(renderer, corners[leg], corners[leg + 1],
                     leg < 2 ? rig_direction(&rig, v3(0, 1, 0)) : v3(0, 0, 0), on, drift);
    }
}

static void draw_crack(const Rig *face, Vec3 size, double angle, double width, Random *random)
{
    enum { BENDS = 5 };
    Vec3 from = {0, 0, size.z / 2 + 0.02};
    for (int i = 1; i <= BENDS; i++) {
        double turned = angle + random_between(random, -0.3, 0.3), out = 0.48 * i / BENDS;
        Vec3 to = {out * size.x * cos(turned), out * size.y * sin(turned), from.z};
        renderer_line(face->renderer, rig_point(face, from), rig_point(face, to),
                      width * (1.2 - (double)i / BENDS), COLOR_INK, 0);
        from = to;
    }
}

/* Even when whole it has a few, so that it looks as if it would give. */
void cracks_draw(const Room *room, int thing, Renderer *renderer)
{
    const Thing *cracked = room_thing(room, thing);
    double damage = 1 - room_body(room, thing)->health / cracked->health;
    Rig rig = {renderer, room_pose(room, thing), 0, 0}, sides[2];
    Vec3 size = broad_sides(&rig, cracked->size, sides);
    for (int side = 0; side < 2; side++) {
        Random random = random_stream((uint64_t)thing, (uint64_t)side);
        for (int i = 0; i < 6 + (int)(8 * damage); i++)
            draw_crack(&sides[side], size, 2.4 * i, 0.09 + 0.08 * damage, &random);
    }
}
