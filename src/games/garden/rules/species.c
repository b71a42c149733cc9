#include "games/garden/rules/species.h"

#define TIER_DEFAULTS(how_many, metres)                                                            \
    {                                                                                              \
        .count = (how_many), .length = (metres), .joints = 8, .from = 0.25, .crown = 0.6,          \
        .angle = 45, .wander = 40, .bend = 40, .leaves_from = 0.2, .leaves_to = 1, .leaf_size = 1, \
        .flowers_from = 0.5                                                                        \
    }
#define LEAF_DEFAULTS                                                         \
    {                                                                         \
        .length = 0.2, .width = 0.45, .angle = 55, .droop = 40, .taper = 0.6, \
        .low = COLOR_INIT(0x1f7a78), .high = COLOR_INIT(0x9bd45a)             \
    }
#define FLOWER_DEFAULTS                                                                            \
    {                                                                                              \
        .size = 0.12, .cup = 20, .glow = 0.5, .petals = 5, .layers = 1,                            \
        .low = COLOR_INIT(0x7a86ff), .middle = COLOR_INIT(0xff9ec8), .high = COLOR_INIT(0xffd866), \
        .heart = COLOR_INIT(0xfff0b0)                                                              \
    }
#define SPECIES_DEFAULTS                                                                         \
    {                                                                                            \
        .seconds = 50, .girth = 0.006, .roots = 0.5, .bark = COLOR_INIT(0x4d7d52),               \
        .stem = TIER_DEFAULTS(0, 1), .branch = TIER_DEFAULTS(0, 1), .twig = TIER_DEFAULTS(0, 1), \
        .leaf = LEAF_DEFAULTS, .flower = FLOWER_DEFAULTS                                         \
    }

static const Property tier_properties[] = {
    {FIELD(Tier, count, INT), .most = 40,
     .help = "stems from the seed, or shoots along one of the tier before"},
    {FIELD(Tier, length, NUMBER), .least = 0.02, .most = 8, .help = "metres"},
    {FIELD(Tier, joints, INT), .least = 2, .most = 64, .help = "segments in a full length"},
    {FIELD(Tier, from, NUMBER), .most = 0.9, .help = "share of the parent left bare of these"},
    {FIELD(Tier, crown, NUMBER), .least = 0.1, .most = 2,
     .help = "length of the last of these, against the first"},
    {FIELD(Tier, angle, NUMBER), .most = 110, .help = "degrees away from the parent"},
    {FIELD(Tier, droop, NUMBER), .least = -720, .most = 720,
     .help = "degrees of pull toward the ground along its length; negative rises"},
    {FIELD(Tier, wander, NUMBER), .most = 360, .help = "degrees of random turning"},
    {FIELD(Tier, coil, NUMBER), .most = 8, .help = "turns of a helix along its length"},
    {FIELD(Tier, furl, NUMBER), .most = 1, .help = "how tightly the growing tip is rolled up"},
    {FIELD(Tier, bend, NUMBER), .most = 180, .help = "most degrees that it bends to the light"},
    {FIELD(Tier, leaves, INT), .flags = COSMETIC, .most = 80, .help = "along a full length"},
    {FIELD(Tier, leaves_from, NUMBER), .flags = COSMETIC, .most = 0.95,
     .help = "share of it where leaves begin"},
    {FIELD(Tier, leaves_to, NUMBER), .flags = COSMETIC, .most = 1,
     .help = "share of it where they end"},
    {FIELD(Tier, leaf_size, NUMBER), .flags = COSMETIC, .least = 0.1, .most = 4,
     .help = "scales this tier's leaves"},
    {FIELD(Tier, flowers, INT), .flags = COSMETIC, .most = 24,
     .help = "one at the tip, and the rest below it"},
    {FIELD(Tier, flowers_from, NUMBER), .flags = COSMETIC, .most = 0.95,
     .help = "share left bare of flowers"},
};
static const Tier tier_defaults = TIER_DEFAULTS(0, 1);
static const Schema tier_schema = {"tier", SCHEMA_OF(Tier, tier_properties),
                                   .defaults = &tier_defaults};

static const char *const leaf_shapes[] = {"oval", "heart", "lance", "blade", "toothed", NULL};
static const char *const arrangements[] = {"spiral", "alternate", "pairs", NULL};
static const Property leaf_properties[] = {
    {FIELD(Leaf, shape, KEYWORD), .keywords = leaf_shapes, .help = "outline"},
    {FIELD(Leaf, arrangement, KEYWORD), .keywords = arrangements, .help = "around the stem"},
    {FIELD(Leaf, length, NUMBER), .least = 0.02, .most = 2, .help = "metres"},
    {FIELD(Leaf, width, NUMBER), .least = 0.02, .most = 1.5, .help = "as a share of the length"},
    {FIELD(Leaf, angle, NUMBER), .least = 5, .most = 110, .help = "degrees away from the stem"},
    {FIELD(Leaf, droop, NUMBER), .most = 180, .help = "degrees that it arches over"},
    {FIELD(Leaf, taper, NUMBER), .least = 0.05, .most = 2,
     .help = "size of a shoot's last leaf, against its first"},
    {FIELD(Leaf, low, COLOR), .help = "grown by a low voice"},
    {FIELD(Leaf, high, COLOR), .help = "grown by a high voice"},
};
static const Leaf leaf_defaults = LEAF_DEFAULTS;
static const Schema leaf_schema = {"leaf", SCHEMA_OF(Leaf, leaf_properties),
                                   .defaults = &leaf_defaults};

static const char *const flower_shapes[] = {"star", "trumpet", "bell", "plume", NULL};
static const Property flower_properties[] = {
    {FIELD(Flower, shape, KEYWORD), .keywords = flower_shapes, .help = "form"},
    {FIELD(Flower, size, NUMBER), .least = 0.01, .most = 1, .help = "length of a petal, metres"},
    {FIELD(Flower, cup, NUMBER), .least = -40, .most = 80,
     .help = "degrees that a star's petals stay raised"},
    {FIELD(Flower, glow, NUMBER), .most = 1, .help = "how much it shines"},
    {FIELD(Flower, petals, INT), .least = 3, .most = 16, .help = "in each layer"},
    {FIELD(Flower, layers, INT), .least = 1, .most = 3, .help = "of petals"},
    {FIELD(Flower, low, COLOR), .help = "grown by a low voice"},
    {FIELD(Flower, middle, COLOR), .help = "grown by a middle voice"},
    {FIELD(Flower, high, COLOR), .help = "grown by a high voice"},
    {FIELD(Flower, heart, COLOR), .help = "of its centre"},
};
static const Flower flower_defaults = FLOWER_DEFAULTS;
static const Schema flower_schema = {"flower", SCHEMA_OF(Flower, flower_properties),
                                     .defaults = &flower_defaults};

static const Property species_properties[] = {
    {FIELD(Species, seconds, NUMBER), .least = 4, .most = 600,
     .help = "of voice, from seed to full flower"},
    {FIELD(Species, girth, NUMBER), .least = 0.001, .most = 0.04,
     .help = "radius of wood that carries one metre of stem, metres"},
    {FIELD(Species, roots, NUMBER), .most = 3, .help = "depth, metres; 0 for none"},
    {FIELD(Species, bark, COLOR), .flags = COSMETIC, .help = "of old wood"},
    {FIELD(Species, stem, RECORD), .schema = &tier_schema, .flags = REQUIRED,
     .help = "what rises from the seed"},
    {FIELD(Species, branch, RECORD), .schema = &tier_schema, .help = "what buds from a stem"},
    {FIELD(Species, twig, RECORD), .schema = &tier_schema, .help = "what buds from a branch"},
    {FIELD(Species, leaf, RECORD), .schema = &leaf_schema, .flags = COSMETIC, .help = "its leaves"},
    {FIELD(Species, flower, RECORD), .schema = &flower_schema, .flags = COSMETIC,
     .help = "its flowers"},
};
static const Species species_defaults = SPECIES_DEFAULTS;
static const Schema species_schema = {"species", SCHEMA_OF(Species, species_properties),
                                      .defaults = &species_defaults};
static const Property one_species = {.type = PROPERTY_RECORD, .schema = &species_schema};

static const Property level_properties[] = {
    {FIELD(GardenLevel, about, TEXT), .flags = COSMETIC, .help = "a line shown at the start"},
    {FIELD(GardenLevel, field, BOOL), .help = "each spoken phrase sows a plant of its own"},
    {FIELD(GardenLevel, sky, COLOR), .flags = COSMETIC, .help = "overhead"},
    {FIELD(GardenLevel, horizon, COLOR), .flags = COSMETIC, .help = "where the sun went down"},
    {FIELD(GardenLevel, plant, RECORD), .schema = &species_schema, .flags = REQUIRED,
     .help = "the species that grows here"},
    {FIELD(GardenLevel, others, LIST), .item = &one_species, .most = MOST_OTHER_SPECIES,
     .help = "more species: chosen by chance, or in a field by the pitch of the voice"},
};
static const GardenLevel level_defaults = {
    .sky = COLOR_INIT(0x0b1638), .horizon = COLOR_INIT(0xf0a884), .plant = SPECIES_DEFAULTS};
const Schema garden_level_schema = {"garden level", SCHEMA_OF(GardenLevel, level_properties),
                                    .defaults = &level_defaults, .base = &level_header_schema};
