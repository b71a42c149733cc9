/* The works that a level stands in: roofs far below the course, and halls, tanks and chimneys about
 * it, too far off to be mistaken for somewhere to land. */
#include "scene/dress.h"

#include "base/random.h"

static const struct {
    double plot;      /* m between buildings */
    double outskirts; /* m from the course to the last of them */
    double berth;     /* m about the course in which nothing rises to its height */
    int most_plots;   /* along each side */
} town = {.plot = 36, .outskirts = 160, .berth = 25, .most_plots = 36};

typedef struct Plot {
    Fitting ground; /* at the height of the roof */
    Random random;
    double depth; /* from the roof down into the mist */
    bool is_under_course;
} Plot;

typedef struct Course {
    double distance, height; /* of its nearest part */
} Course;

static void consider(Course *course, Bounds part, Vec3 at)
{
    double distance = v3_length(v3_flat(v3_sub(bounds_nearest(part, at), at)));
    if (distance < course->distance)
        *course = (Course){distance, part.most.y};
}

static Bounds *course_parts(const World *world, int *count)
{
    enum { MOST_PIECES = 1500 };
    int stride = world->fixed.count / MOST_PIECES + 1,
        movers = lesser_int(world->movers.count, MOST_PIECES);
    Bounds *parts = NEW(Bounds, 2 * MOST_PIECES + 2 + world->guide.count);
    *count = 0;
    parts[(*count)++] = (Bounds){world->start, world->start};
    for (int i = 0; i < world->fixed.count; i += stride)
        parts[(*count)++] = solid_bounds(&world->fixed.items[i].solid);
    for (int i = 0; i < world->guide.count; i++)
        parts[(*count)++] = (Bounds){world->guide.items[i], world->guide.items[i]};
    for (int i = 0; i < movers; i++) {
        const Thing *thing = &world->things.items[world->movers.items[i].thing];
        Bounds start = solid_bounds(&world->movers.items[i].solid), room = start;
        for (int stop = 0; stop < thing->path.through.count; stop++) {
            Vec3 by = thing->path.through.items[stop];
            room = bounds_join(room, bounds_moved(start, by));
        }
        parts[(*count)++] = room;
    }
    return parts;
}

static double between(Plot *plot, double least, double most)
{
    return random_between(&plot->random, least, most);
}

static Finish distant(Surface surface, Color tint)
{
    return (Finish){surface, tint, .flags = PROP_DISTANT | PROP_NO_BEVEL};
}

static void add_chimney(Plot *plot, double width)
{
    double height = between(plot, 16, 42), girth = 1.8 + height / 22;
    double x = between(plot, -0.3, 0.3) * width;
    Finish brick = distant(SURFACE_BRICK, rgb(0xd0c0c0));
    fit(&plot->ground, FORM_CYLINDER, v3(x, height / 2, 0), v3(girth, height, girth),
        flagged(brick, PROP_NO_ENDS));
    fit(&plot->ground, FORM_CYLINDER, v3(x, height - 0.6, 0), v3(girth + 0.5, 1.4, girth + 0.5),
        distant(SURFACE_PAINT, rgb(0x504848)));
    if (between(plot, 0, 1) < 0.5)
        fit_smoke(&plot->ground, v3(x, height, 0));
}

/* A saw-toothed roof. */
static void add_ridges(Plot *plot, Vec2 size, Color tint)
{
    double pitch = size.x / 3;
    for (int i = -1; i <= 1; i++)
        fit_turned(&plot->ground, FORM_BOX,
                   (Pose){v3(i * pitch, 0, 0), quat_about(v3(0, 0, 1), 0.5)},
                   v3(pitch * cos(0.5), pitch * sin(0.5), size.y),
                   flagged(distant(SURFACE_RIBBED, tint), PROP_WEDGE));
}

static void add_crane(Plot *plot, Finish steel)
{
    double height = between(plot, 12, 20);
    Vec3 head = {0, height + 5, 0}, tip = {22, height, 4}, tail = {-8, height, -1.45};
    fit_bar(&plot->ground, v3(0, 0, 0), head, 1, steel);
    fit_bar(&plot->ground, tail, tip, 0.8, steel);
    fit_bar(&plot->ground, head, tip, 0.25, steel);
    fit_bar(&plot->ground, head, tail, 0.25, steel);
    fit(&plot->ground, FORM_BOX, v3_add(tail, v3(1, -1, 0)), v3(3, 2, 2), steel);
}

static void add_ducts(Plot *plot, const District *district)
{
    double y = -between(plot, 3, 12);
    Finish finish = distant(SURFACE_PAINT, district->pipes[between(plot, 0, 1) < 0.5]);
    Quat level = quat_about(v3(0, 0, 1), PI / 2);
    fit_turned(&plot->ground, FORM_CYLINDER, (Pose){v3(9, y, 2), level}, v3(2.2, 18, 2.2), finish);
    fit(&plot->ground, FORM_CAPSULE, v3(18, (y - plot->depth) / 2 + 1.5, 2),
        v3(2.6, fabs(plot->depth + y), 2.6), finish);
}

static void add_hall(Plot *plot, const District *district)
{
    double width = between(plot, 18, 32);
    Vec2 size = {width, between(plot, 14, 24)};
    Color walls = color_mix(district->walls[0], district->walls[1], (float)between(plot, 0, 1));
    Finish steel = distant(SURFACE_PAINT, district->steel);
    double roof = between(plot, 0, 1);
    bool is_ridged = roof < 0.5;
    fit(&plot->ground, FORM_BOX, v3(0, -plot->depth / 2, 0), v3(size.x, plot->depth, size.y),
        flagged(distant(SURFACE_WORKS, walls), is_ridged ? PROP_NO_ENDS : 0));
    if (is_ridged) {
        add_ridges(plot, size, color_mix(district->steel, walls, 0.5F));
    } else if (roof < 0.64) {
        fit(&plot->ground, FORM_BOX, v3(size.x / 8, 2.25, 0), v3(size.x / 2, 4.5, size.y / 2),
            distant(SURFACE_FACADE, walls));
    } else if (roof < 0.86 || plot->is_under_course) {
        for (int i = 0; i < 2; i++)
            fit_turned(&plot->ground, FORM_CAPSULE,
                       (Pose){v3(6 * i - 4, 1.8, 0), quat_about(v3(1, 0, 0), PI / 2)},
                       v3(4.4, 0.8 * size.y, 4.4), distant(SURFACE_PAINT, district->pipes[1]));
    } else {
        add_crane(plot, steel);
        return;
    }
    if (between(plot, 0, 1) < 0.35)
        add_ducts(plot, district);
    if (!plot->is_under_course && between(plot, 0, 1) < district->chimneys)
        add_chimney(plot, size.x);
}

static void add_cooling_tower(Plot *plot)
{
    const double height = 46, girth = 34;
    Finish concrete = distant(SURFACE_PAINT, rgb(0xb8b0ac));
    fit(&plot->ground, FORM_WAISTED, v3(0, 14 - height / 2, 0), v3(girth, height, girth), concrete);
    double below = plot->depth + 14 - height;
    if (below > 0)
        fit(&plot->ground, FORM_CYLINDER, v3(0, below / 2 - plot->depth, 0),
            v3(girth, below, girth), flagged(concrete, PROP_NO_ENDS));
    fit_smoke(&plot->ground, v3(0, 14, 0));
}

static void add_silo(Plot *plot, const District *district)
{
    double girth = between(plot, 11, 18);
    Finish sheet = distant(SURFACE_RIBBED, district->pipes[between(plot, 0, 1) < 0.6]);
    fit(&plot->ground, FORM_CYLINDER, v3(0, -plot->depth / 2, 0), v3(girth, plot->depth, girth),
        flagged(sheet, PROP_NO_ENDS));
    fit(&plot->ground, FORM_CONE, v3(0, girth / 10, 0), v3(girth + 0.8, girth / 5, girth + 0.8),
        distant(SURFACE_PAINT, district->steel));
}

static void build(Wardrobe *wardrobe, const World *world, Vec3 at, Course course, Random random)
{
    const District *district = wardrobe->district;
    Plot plot = {.random = random, .is_under_course = course.distance < town.berth + town.plot / 2};
    double bottom = district->atmosphere.mist_top - district->atmosphere.mist_depth;
    double far = smoothstep(town.berth, town.outskirts, course.distance),
           luck = between(&plot, 0, 1);
    /* Whoever falls is gone before they reach the roofs below. */
    at.y = plot.is_under_course ? lesser(world->abyss, world->bounds.least.y - 12) - 4 - 26 * luck
                                : lerp(course.height, world->bounds.least.y, 0.3) - 20 +
                                      district->towers * (luck * luck * (26 + 10 * far) + 10 * far);
    plot.depth = at.y - bottom;
    /* Farther out, most would be hidden by the nearer ones. */
    if (plot.depth < 0.3 * district->atmosphere.mist_depth || course.distance > town.outskirts ||
        between(&plot, 0, 1) < 0.08 + 0.35 * far)
        return;
    plot.ground = (Fitting){
        wardrobe, {at, quat_about(v3(0, 1, 0), PI / 2 * floor(between(&plot, 0, 4)))}, {0, 0, 0}};
    double kind = between(&plot, 0, 1);
    if (kind < 0.12 && far > 0.08)
        add_cooling_tower(&plot);
    else if (kind < 0.28)
        add_silo(&plot, district);
    else
        add_hall(&plot, district);
}

void add_skyline(Wardrobe *wardrobe, const World *world)
{
    int count;
    Bounds *parts = course_parts(world, &count);
    Bounds land = bounds_grown(world->bounds, town.outskirts);
    Vec3 extent = bounds_size(land);
    int columns = (int)lesser(extent.x / town.plot, town.most_plots),
        rows = (int)lesser(extent.z / town.plot, town.most_plots);
    for (int i = 0; i < columns * rows; i++) {
        Random random = random_stream((uint64_t)world->header.order, (uint64_t)i);
        double x = i % columns + random_between(&random, 0.35, 0.65);
        int row = i / columns;
        double z = row + random_between(&random, 0.35, 0.65);
        Vec3 at = v3_add(land.least, v3(extent.x * x / columns, 0, extent.z * z / rows));
        Course course = {.distance = INFINITY};
        for (int part = 0; part < count; part++)
            consider(&course, parts[part], at);
        build(wardrobe, world, at, course, random);
    }
    free(parts);
}
