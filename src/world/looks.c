#include "world/looks.h"

const char *const material_names[] = {"concrete", "metal",  "wood",  "brick",  "rust", "panel",
                                      "grate",    "ribbed", "paint", "hazard", NULL};
const char *const look_names[] = {"plain",   "bare",   "pipe",   "girder",  "truss",
                                  "crate",   "barrel", "tank",   "chimney", "building",
                                  "machine", "window", "lamp",   "neon",    "fan",
                                  "railing", "arrow",  "hidden", NULL};
const char *const sky_names[] = {"dusk", "furnace", "night", "dawn", "indoors", NULL};

static const Property light_properties[] = {
    {FIELD(Light, at, VECTOR), .help = "where it shines from, m", .flags = REQUIRED, .least = -1e5,
     .most = 1e5},
    {FIELD(Light, color, COLOR), .help = "its colour"},
    {FIELD(Light, reach, NUMBER), .help = "how far it shines, m", .least = 0.1, .most = 200},
    {FIELD(Light, power, NUMBER), .help = "how bright it is; 1 is a work lamp", .most = 20},
};

const Schema light_schema = {
    .name = "light",
    SCHEMA_OF(Light, light_properties),
    .defaults = &(const Light){.color = COLOR_INIT(0xffc890), .reach = 12, .power = 1},
};
