#include "games/garden/view/edit.h"

#include "editor/preview.h"

/* By then there is a plant to look at. */
static const PreviewRules rules = {.first_moment = 45};

const GameEditor garden_editor = {
    PREVIEW_EDITOR,
    .rules = &rules,
    .blank = "plant:\n"
             "  seconds: 40\n"
             "  stem: {count: 1, length: 1.8, joints: 14, leaves: 10, flowers: 1}\n"
             "  branch: {count: 5, length: 0.9, joints: 8, angle: 55, leaves: 6, flowers: 1}\n"
             "  leaf: {shape: oval, length: 0.26}\n"
             "  flower: {shape: star, size: 0.14, petals: 6}\n",
};
