/* The editing tool for levels that are a World. A game gives it a palette and a few facts. */
#pragma once

#include "editor/workshop.h"
#include "world/character.h"
#include "world/thing.h"

/* Something ready to be placed. */
typedef struct Stock {
    const char *label; /* N_() */
    const char *list;  /* NULL for "things" */
    const char *keys;  /* all but `at`, as they go between braces */
} Stock;

typedef struct SpaceRules {
    const Stock *stock;
    int stock_count;
    const char *drawn_keys; /* added to a box that is drawn by hand */
    const CharacterTuning *player;
    /* Optional: draws an enemy as the game does. */
    void (*draw_enemy)(Renderer *renderer, const Thing *thing, Pose pose, Charge charge);
    size_t dynamics_offset; /* of the Dynamics in the game's definition */
    size_t state_offset;    /* of the DynamicsState in the game's state */
} SpaceRules;

void *space_open(Workshop *shop);
void space_close(void *tool);
void space_work(void *tool, Vec2 pointer, bool hovered);
void space_palette(void *tool, Rect *column);
bool space_hides(const Schema *schema, const void *record, const Property *property);
void space_mend(void *tool, int passage, const char *path);
bool space_start_here(void *tool);

#define SPACE_EDITOR(its_rules)                                                         \
    .rules = (its_rules), .open = space_open, .close = space_close, .work = space_work, \
    .palette = space_palette, .hides = space_hides, .mend = space_mend,                 \
    .start_here = space_start_here
