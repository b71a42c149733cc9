/* A species is data: how each tier of stems grows, and what its leaves and flowers look like. A
 * garden level is a few species and the evening that they stand in. */
#pragma once

#include "engine/game.h"

enum { TIER_STEM, TIER_BRANCH, TIER_TWIG, TIER_COUNT, MOST_OTHER_SPECIES = 7 };

typedef enum Arrangement { ARRANGED_SPIRAL, ARRANGED_ALTERNATE, ARRANGED_PAIRS } Arrangement;

/* Angles are degrees, and curvatures are degrees over a shoot of full length. */
typedef struct Tier {
    const Node *origin;
    int count;
    double length;
    int joints;
    double from, crown;
    double angle, droop, wander, coil, furl, bend;
    int leaves;
    double leaves_from, leaves_to, leaf_size;
    int flowers;
    double flowers_from;
} Tier;

typedef enum LeafShape { LEAF_OVAL, LEAF_HEART, LEAF_LANCE, LEAF_BLADE, LEAF_TOOTHED } LeafShape;

typedef struct Leaf {
    const Node *origin;
    LeafShape shape;
    Arrangement arrangement;
    double length, width, angle, droop, taper;
    Color low, high;
} Leaf;

typedef enum FlowerShape { FLOWER_STAR, FLOWER_TRUMPET, FLOWER_BELL, FLOWER_PLUME } FlowerShape;

typedef struct Flower {
    const Node *origin;
    FlowerShape shape;
    double size, cup, glow;
    int petals, layers;
    Color low, middle, high, heart;
} Flower;

typedef struct Species {
    const Node *origin;
    double seconds, girth, roots;
    Color bark;
    Tier stem, branch, twig;
    Leaf leaf;
    Flower flower;
} Species;

typedef struct GardenLevel {
    LevelHeader header;
    const char *about;
    bool field;
    Color sky, horizon;
    Species plant;
    LIST_OF(Species) others;
} GardenLevel;

extern const Schema garden_level_schema;

static inline int species_count(const GardenLevel *level)
{
    return 1 + level->others.count;
}

static inline const Species *species_at(const GardenLevel *level, int index)
{
    return index == 0 ? &level->plant : &level->others.items[index - 1];
}

static inline const Tier *species_tier(const Species *species, int tier)
{
    return tier == TIER_STEM     ? &species->stem
           : tier == TIER_BRANCH ? &species->branch
                                 : &species->twig;
}
