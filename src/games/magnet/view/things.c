#include "games/magnet/view/things.h"

#include "world/roles.h"

Things things_open(const MagnetLevel *level)
{
    return (Things){.level = level,
                    .flashes = NEW(float, level->dynamics.body_count),
                    .rolled = NEW(double, level->enemies.count + 1)};
}

void things_close(Things *things)
{
    free(things->flashes);
    free(things->rolled);
}

bool things_claim(const World *world, int thing)
{
    return thing_is_gated(&world->things.items[thing]);
}

void things_follow(Things *things, const Event *event)
{
    if (event->kind != EVENT_DAMAGED && event->kind != EVENT_SHOT_CHARGED)
        return;
    int body = things->level->dynamics.body_of[event->subject];
    if (body != NO_BODY)
        things->flashes[body] = event->kind == EVENT_DAMAGED ? 1 : 0.6F;
}

void things_update(Things *things, const Room *room, double seconds)
{
    const MagnetLevel *level = things->level;
    things->seconds += seconds;
    for (int i = 0; i < level->dynamics.body_count; i++)
        things->flashes[i] = (float)approach(things->flashes[i], 0, 4 * seconds);
    for (int i = 0; i < level->enemies.count; i++) {
        const Body *body = room_body(room, level->enemies.items[i]);
        things->rolled[i] += seconds * v3_dot(body->velocity, quat_basis(body->pose.turn).z);
    }
}

static void draw_enemy(const Things *things, const Room *room, int enemy, Renderer *renderer)
{
    int index = room->level->enemies.items[enemy];
    const Thing *thing = room_thing(room, index);
    const Body *body = room_body(room, index);
    Rig rig = {renderer, room_pose(room, index),
               things->flashes[room->level->dynamics.body_of[index]], 0};
    if (body->gone || !renderer_sees(renderer, rig.pose.at, v3_length(thing_extent(thing)) + 1))
        return;
    enemy_draw(&rig,
               &(EnemyLook){.thing = thing,
                            .charge = room_charge(room, index),
                            .alert = room->state->alert[enemy] > 0,
                            .rolled = things->rolled[enemy],
                            .seconds = things->seconds + enemy * 0.37,
                            .damage = thing->health > 0 ? 1 - body->health / thing->health : 0,
                            .to_robot = v3_sub(room_robot_at(room), rig.pose.at)});
}

static void draw_loose(const Things *things, const Room *room, int body, Scene *scene,
                       Renderer *renderer)
{
    int index = room->level->world.loose.items[body];
    const Thing *thing = room_thing(room, index);
    if (thing->enemy != ENEMY_NONE || room_body(room, index)->gone)
        return;
    wires_draw(room, index, things->seconds, renderer);
    Pose pose = room_pose(room, index);
    if (!renderer_sees(renderer, pose.at, v3_length(thing_extent(thing)) + 2))
        return;
    scene_draw_thing(scene, index, pose, things->flashes[body]);
    if (thing->plate > 0)
        plate_draw(room, index, renderer);
    else if (v3_length(thing->door) > 0)
        door_draw(room, index, renderer);
    if (thing->health > 0 && thing->shape == SHAPE_BOX)
        cracks_draw(room, index, renderer);
}

void things_draw(const Things *things, const Room *room, Scene *scene, Renderer *renderer)
{
    const MagnetLevel *level = room->level;
    for (int i = 0; i < level->world.loose.count; i++)
        draw_loose(things, room, i, scene, renderer);
    for (int i = 0; i < level->enemies.count; i++)
        draw_enemy(things, room, i, renderer);
    for (int i = 0; i < level->dynamics.gated.count; i++) {
        int exit = level->dynamics.gated.items[i];
        wires_draw(room, exit, things->seconds, renderer);
        if (room_is_on(room, exit))
            scene_draw_thing(scene, exit, room_pose(room, exit), 0);
        else
            shut_exit_draw(room, exit, renderer);
    }
}
