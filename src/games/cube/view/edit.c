#include "games/cube/view/edit.h"

#include "editor/space/space.h"
#include "games/cube/rules/cube.h"

static const Stock stock[] = {
    {N_("Platform"), .keys = "size: [6, 1, 6]"},
    {N_("Goal"), .keys = "size: [4, 4, 4], goal: true"},
    {N_("Wall"), .keys = "size: [1, 8, 10], material: brick"},
    {N_("Checkpoint"), .keys = "size: [8, 4, 1], checkpoint: true"},
    {N_("Ramp"), .keys = "size: [6, 0.5, 10], turn: [-20, 0, 0], material: wood"},
    {N_("Slag"), .keys = "size: [6, 0.2, 4], deadly: true"},
    {N_("Mover"),
     .keys = "size: [5, 0.5, 5], material: grate, path: {through: [[0, 0, 12]], seconds: 3}"},
    {N_("Spinner"), .keys = "size: [12, 1, 1], material: hazard, spin: [0, 60, 0]"},
    {N_("Bounce pad"), .keys = "size: [4, 0.2, 4], bounce: 22"},
    {N_("Conveyor"), .keys = "size: [6, 0.5, 16], material: grate, belt: [0, 0, 8]"},
    {N_("Teleporter"), .keys = "size: [3, 3, 1], id: gate, teleport: gate"},
    {N_("Magnet"), .keys = "size: [2, 2, 2], material: metal, charge: plus, field: 6"},
    {N_("Crate"), .keys = "size: [1.5, 1.5, 1.5], material: wood, look: crate, mass: 20"},
    {N_("Ball"), .keys = "shape: sphere, radius: 1, material: rust, mass: 20"},
    {N_("Lamp"), "scenery", "size: [0.4, 5, 0.4], look: lamp"},
    {N_("Arrow"), "scenery", "size: [2.5, 0.06, 4], look: arrow"},
    {N_("Chimney"), "scenery", "size: [4, 30, 4], material: brick, look: chimney"},
    {N_("Light"), "lights", "color: \"#ffc98a\", reach: 14, power: 1"},
};

static const SpaceRules rules = {.stock = stock,
                                 .stock_count = COUNT_OF(stock),
                                 .player = &cube_tuning,
                                 .dynamics_offset = offsetof(CubeLevel, dynamics),
                                 .state_offset = offsetof(CubeState, things)};

const GameEditor cube_editor = {
    SPACE_EDITOR(&rules),
    .blank = "start: [0, 0.5, 0]\n"
             "things:\n"
             "  - {at: [0, -0.5, 0], size: [8, 1, 8]}\n",
};
