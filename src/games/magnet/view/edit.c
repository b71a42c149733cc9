#include "games/magnet/view/edit.h"

#include "editor/space/space.h"
#include "games/magnet/rules/magnet.h"
#include "games/magnet/view/things.h"

static const Stock stock[] = {
    {N_("Block"), .keys = "size: [4, 2, 4], material: panel, look: bare"},
    {N_("Goal"), .keys = "size: [2, 2.5, 1], goal: true"},
    {N_("Wall"), .keys = "size: [8, 5, 0.5], material: panel, look: bare"},
    {N_("Ramp"), .keys = "size: [3, 0.3, 6], turn: [-20, 0, 0], material: panel, look: bare"},
    {N_("Metal box"), .keys = "size: [1, 1, 1], material: metal, mass: 100"},
    {N_("Metal ball"), .keys = "shape: sphere, radius: 0.5, material: metal, mass: 50"},
    {N_("Plus pole"), .keys = "size: [1, 2, 1], material: metal, charge: plus, field: 4"},
    {N_("Minus pole"), .keys = "size: [1, 2, 1], material: metal, charge: minus, field: 4"},
    {N_("Plate"), .keys = "size: [2, 0.2, 2], material: hazard, plate: 300"},
    {N_("Door"), .keys = "size: [3, 3, 0.3], material: ribbed, door: [0, 3, 0]"},
    {N_("Grille"), .keys = "size: [4, 3, 0.2], material: grate, look: bare, grille: true"},
    {N_("Weak wall"), .keys = "size: [3, 3, 0.3], material: wood, look: bare, health: 20"},
    {N_("Lift"),
     .keys =
         "size: [3, 0.3, 3], material: grate, path: {through: [[0, 4, 0]], seconds: 4, wait: 1}"},
    {N_("Hazard"), .keys = "size: [4, 0.1, 4], deadly: true"},
    {N_("Roller"), .keys = "enemy: roller"},
    {N_("Flyer"), .keys = "enemy: flyer"},
    {N_("Crate"), .keys = "size: [1, 1, 1], material: wood, look: crate, mass: 30"},
    {N_("Light"), "lights", "color: \"#e4f0f4\", reach: 14, power: 0.7"},
};

/* From a maker's height its steel is lost on a metal floor, so it stands on a violet disc. */
static void draw_enemy(Renderer *renderer, const Thing *thing, Pose pose, Charge charge)
{
    Vec3 extent = thing_extent(thing);
    enemy_draw(
        &(Rig){.renderer = renderer, .pose = pose},
        &(EnemyLook){
            .thing = thing, .charge = charge, .alert = true, .to_robot = quat_basis(pose.turn).z});
    renderer_sprite(renderer, &(Sprite){SPRITE_DISC, v3_add(pose.at, v3(0, 0.05 - extent.y / 2, 0)),
                                        v3_length(v3_flat(extent)) / 2 + 0.25,
                                        color_fade(COLOR_HIVE, 0.75F), .normal = {0, 1, 0}});
}

static const SpaceRules rules = {.stock = stock,
                                 .stock_count = COUNT_OF(stock),
                                 .drawn_keys = "material: panel, look: bare",
                                 .player = &magnet_tuning.robot,
                                 .draw_enemy = draw_enemy,
                                 .dynamics_offset = offsetof(MagnetLevel, dynamics),
                                 .state_offset = offsetof(MagnetState, dynamics)};

const GameEditor magnet_editor = {
    SPACE_EDITOR(&rules),
    .blank = "start: [0, 0.5, -7]\n"
             "things:\n"
             "  # The floor, the walls and the ceiling.\n"
             "  - {at: [0, -0.5, 0], size: [18, 1, 22], look: bare}\n"
             "  - {at: [-9.5, 3.5, 0], size: [1, 9, 22], material: panel, look: bare}\n"
             "  - {at: [9.5, 3.5, 0], size: [1, 9, 22], material: panel, look: bare}\n"
             "  - {at: [0, 3.5, -11.5], size: [20, 9, 1], material: panel, look: bare}\n"
             "  - {at: [0, 3.5, 11.5], size: [20, 9, 1], material: panel, look: bare}\n"
             "  - {at: [0, 8.5, 0], size: [20, 1, 24], material: panel, look: bare}\n",
};
