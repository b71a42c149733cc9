/* A course is a chain of stretches, each with a landing after it. A stretch is written in its own
 * frame: it starts at the origin, on the edge of the last landing, and runs along +z. */
#include "games/cube/tools/course.h"

#include <stdio.h>

static const double landing_side = 14;

typedef struct Builder {
    Random *random;
    TextBuilder *yaml;
} Builder;

static double between(const Builder *builder, double least, double most)
{
    return floor(random_between(builder->random, least, most) * 2 + 0.5) / 2;
}

static void box(const Builder *builder, Vec3 at, Vec3 size, const char *rest)
{
    text_add(builder->yaml, "      - {at: [%g, %g, %g], size: [%g, %g, %g], %s}\n", at.x, at.y,
             at.z, size.x, size.y, size.z, rest);
}

static void platform(const Builder *builder, Vec3 top, double width, double length,
                     const char *rest)
{
    box(builder, v3(top.x, top.y - 0.5, top.z), v3(width, 1, length), rest);
}

/* Each returns where the next landing's near edge is. */
static Vec3 stones(const Builder *builder)
{
    Vec3 at = {0, 0, -3};
    for (int i = 2 + random_below(builder->random, 3); i > 0; i--) {
        at.x = between(builder, -6, 6);
        at.y += between(builder, -1.5, 1.5);
        at.z += between(builder, 13, 17);
        double side = between(builder, 6, 9);
        platform(builder, at, side, side, "material: wood");
    }
    return v3(0, at.y, at.z + 10);
}

static Vec3 ledges(const Builder *builder)
{
    double rise = between(builder, 3.5, 5.5);
    box(builder, v3(0, rise - 8, 12), v3(12, 16, 14), "material: brick, look: building");
    return v3(0, rise + between(builder, 2, 4.5), 25);
}

static Vec3 shaft(const Builder *builder)
{
    double height = between(builder, 9, 13);
    platform(builder, v3(0, 0, 8), 10, 16, "material: grate");
    for (int side = -1; side <= 1; side += 2)
        box(builder, v3(3.5 * side, height / 2, 11), v3(3, height, 10), "material: brick");
    box(builder, v3(0, height / 2 - 1, 17), v3(10, height + 2, 2), "material: brick");
    return v3(0, height, 18);
}

static Vec3 pads(const Builder *builder)
{
    Vec3 at = {0, -2, -8};
    for (int i = 1 + random_below(builder->random, 2); i > 0; i--) {
        at.x = between(builder, -5, 5);
        at.z += between(builder, 19, 23);
        platform(builder, at, 9, 9, "material: rust");
        box(builder, v3(at.x, at.y + 0.1, at.z), v3(8, 0.2, 8), "bounce: 22");
    }
    return v3(0, between(builder, 3, 7), at.z + 15);
}

static Vec3 ferry(const Builder *builder)
{
    double travel = between(builder, 20, 28);
    char path[128];
    snprintf(path, sizeof path,
             "material: paint, path: {through: [[0, 0, %d]], seconds: 2.5, wait: 0.8}",
             (int)travel);
    platform(builder, v3(0, 0, 5), 9, 9, path);
    return v3(0, 0, floor(travel) + 10);
}

static Vec3 rope(const Builder *builder)
{
    char bar[64];
    snprintf(bar, sizeof bar, "deadly: true, spin: [0, %d, 0]",
             (int)between(builder, 55, 85) * (random_below(builder->random, 2) ? 1 : -1));
    platform(builder, v3(0, 0, 15), 22, 22, "material: ribbed");
    box(builder, v3(0, 0.6, 15), v3(21, 0.5, 0.5), bar);
    return v3(0, 0, 30);
}

static Vec3 beams(const Builder *builder)
{
    double first = between(builder, 12, 18), gap = between(builder, 4, 8),
           aside = between(builder, -3, 3);
    platform(builder, v3(0, 0, first / 2), 3, first, "material: paint, look: girder");
    platform(builder, v3(aside, 0, first + gap + 8), 3, 16, "material: paint, look: girder");
    return v3(0, 0, first + gap + 16);
}

static Vec3 ducts(const Builder *builder)
{
    platform(builder, v3(0, 0, 13), 10, 14, "material: wood");
    box(builder, v3(0, 6.1, 3), v3(14, 2, 10), "deadly: true");
    box(builder, v3(0, 6.1, 23.5), v3(14, 2, 10), "deadly: true");
    return v3(0, 0, 20 + between(builder, 6, 8));
}

static Vec3 express(const Builder *builder)
{
    platform(builder, v3(0, 0, 13), 7, 26, "material: grate, belt: [0, 0, 12]");
    return v3(0, between(builder, -6, -3), 26 + between(builder, 24, 30));
}

static void write_head(Random *random, TextBuilder *yaml)
{
    static const char *const firsts[] = {"Rusty",  "Crooked", "Windy",    "Sooty",
                                         "Hasty",  "Copper",  "Midnight", "Rattling",
                                         "Hollow", "Iron",    "Lofty",    "Smoky"};
    static const char *const seconds[] = {"Gantry",  "Gasworks", "Sidings", "Catwalk",
                                          "Boilers", "Kilns",    "Wharf",   "Rafters",
                                          "Foundry", "Viaduct",  "Cranes",  "Depot"};
    static const char *const skies[] = {"dusk", "furnace", "night", "dawn"};
    const char *first = firsts[random_below(random, COUNT_OF(firsts))];
    const char *second = seconds[random_below(random, COUNT_OF(seconds))];
    text_add(yaml, "format: 1\ngame: cube\nname: %s %s\nsky: %s\nstart: [0, 0.5, -3]\nthings:\n",
             first, second, skies[random_below(random, COUNT_OF(skies))]);
}

static void write_landing(const Builder *builder, Vec3 centre, const char *trigger)
{
    text_add(builder->yaml, "  - {at: [%g, %g, %g], size: [%g, 2, %g]}\n", centre.x, centre.y - 1,
             centre.z, landing_side, landing_side);
    if (trigger)
        text_add(builder->yaml, "  - {at: [%g, %g, %g], size: [6, 5, 6], %s: true}\n", centre.x,
                 centre.y + 2.5, centre.z, trigger);
}

void course_lay_out(Random *random, int stretches, TextBuilder *yaml)
{
    Vec3 (*kinds[])(const Builder *) = {stones, ledges, shaft, pads,   ferry,
                                        rope,   beams,  ducts, express};
    Builder builder = {random, yaml};
    TextBuilder guide = {0};
    Vec3 centre = {0};
    int side =
        0; /* -1, 0 or 1: toward -x, +z or +x. It never turns back, so it never meets itself. */
    write_head(random, yaml);
    write_landing(&builder, centre, NULL);
    text_add(&guide, "guide: [[0, 0, 0]");
    for (int i = 0; i < stretches; i++) {
        /* Dealt like cards, so that no kind comes again until all have. */
        int dealt = i % COUNT_OF(kinds),
            pick = dealt + random_below(random, COUNT_OF(kinds) - dealt);
        Vec3 (*kind)(const Builder *) = kinds[pick];
        kinds[pick] = kinds[dealt];
        kinds[dealt] = kind;

        side = side || i == 0 ? 0 : random_below(random, 3) - 1;
        Vec3 ahead = {side, 0, !side}, edge = v3_add_scaled(centre, ahead, landing_side / 2);
        text_add(yaml,
                 "  - shape: group\n    at: [%g, %g, %g]\n    turn: [0, %d, 0]\n    things:\n",
                 edge.x, edge.y, edge.z, 90 * side);
        Vec3 end = kind(&builder);
        centre = v3_add_scaled(v3(edge.x, edge.y + end.y, edge.z), ahead, end.z + landing_side / 2);
        write_landing(&builder, centre, i + 1 < stretches ? "checkpoint" : "goal");
        text_add(&guide, ", [%g, %g, %g]", centre.x, centre.y, centre.z);
    }
    text_add(yaml, "%s]\n", guide.text);
    free(guide.text);
}
