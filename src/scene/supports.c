/* Nothing floats: platforms stand on legs, and movers run on rails. None of it is solid, so it
 * keeps to where the player is unlikely to be. */
#include "scene/dress.h"

typedef struct Site {
    Wardrobe *wardrobe;
    const World *world;
    int *found;
    double bottom; /* where the mist hides everything */
} Site;

/* The top of the highest solid thing under a point, or else the bottom. */
static double ground_under(const Site *site, Vec3 at, double girth)
{
    Bounds shaft = {{at.x - girth, site->bottom, at.z - girth},
                    {at.x + girth, at.y - 0.05, at.z + girth}};
    if (tree_query(&site->world->mover_tree, shaft, site->found) > 0)
        return at.y;
    RayHit hit;
    Vec3 from = {at.x, at.y - girth - 0.1, at.z};
    bool lands = world_ray(site->world, 0, from, v3(0, -1, 0), from.y - site->bottom, girth, &hit);
    return !lands ? site->bottom : hit.distance > 0 ? from.y - hit.distance - girth : at.y;
}

static bool touches_another(const Site *site, const Piece *piece)
{
    return tree_query(&site->world->fixed_tree, bounds_grown(solid_bounds(&piece->solid), 0.05),
                      site->found) > 1;
}

static void add_pier(const Site *site, Vec3 top, double girth, bool lattice)
{
    const District *district = site->wardrobe->district;
    Fitting world = {site->wardrobe, {.turn = QUAT_IDENTITY}, {0, 0, 0}};
    Finish concrete = {SURFACE_CONCRETE, rgb(0xc8c0bc), .flags = PROP_NO_ENDS};
    double tower = lattice ? lesser(5.2 * girth, 12) : 0;
    Fitting upper = {site->wardrobe,
                     {v3(top.x, top.y - tower / 2, top.z), QUAT_IDENTITY},
                     v3(girth, tower, girth)};
    if (lattice)
        dress_truss(&upper, flagged(painted(district->steel), PROP_SKIN));
    double head = top.y - tower;
    fit(&world, FORM_BOX, v3(top.x, head - 0.35, top.z), v3(girth + 0.5, 0.7, girth + 0.5),
        (Finish){SURFACE_CONCRETE, .flags = PROP_SKIN});
    fit(&world, FORM_BOX, v3(top.x, (head + site->bottom) / 2, top.z),
        v3(girth, head - site->bottom, girth), flagged(concrete, PROP_DISTANT));
}

/* Over the drop. Returns whether it found room for any. */
static bool add_piers(const Site *site, const Fitting *slab, const Thing *shape)
{
    Vec3 size = slab->size;
    int across = (int)clamp(size.x / 12 + 0.6, 1, 4), along = (int)clamp(size.z / 12 + 0.6, 1, 10);
    double girth = clamp(0.42 * lesser(size.x, size.z), 0.4, 2.6);
    bool lattice = shape->material != MATERIAL_CONCRETE && shape->material != MATERIAL_BRICK,
         any = false;
    for (int i = 0; i < across * along; i++) {
        Vec2 cell = grid_middle(i, across, along);
        Vec3 top = fitting_point(slab, v3(size.x * cell.x, -size.y / 2, size.z * cell.y));
        bool level = fitting_direction(slab, v3(0, 1, 0)).y > 0.99;
        if (ground_under(site, v3(top.x, top.y - (level ? 0 : girth), top.z), girth / 2) >
            site->bottom)
            continue;
        top.y -= level ? 0 : 0.1;
        add_pier(site, top, level ? girth : girth / 2, lattice || !level);
        any = true;
    }
    return any;
}

/* Over a floor: thin, because the player can pass through them. */
static void add_stilts(const Site *site, const Fitting *slab)
{
    Fitting world = {site->wardrobe, {.turn = QUAT_IDENTITY}, {0, 0, 0}};
    for (int side = 0; side < 4; side++) {
        Fitting face = fitting_facing(slab, side);
        Vec3 top =
            fitting_point(&face, v3(0.44 * face.size.x, -face.size.y / 2, 0.44 * face.size.z));
        double ground = ground_under(site, top, 0.1);
        if (top.y - ground > 0.3)
            fit_bar(&world, v3(top.x, ground - 0.1, top.z), top, 0.16,
                    painted(site->wardrobe->district->steel));
    }
}

/* A tall thing over the drop goes on down into the mist. Returns whether it is such a thing. */
static bool add_foundation(const Site *site, const Thing *thing)
{
    bool round = thing->look == LOOK_TANK || thing->look == LOOK_CHIMNEY;
    if (thing->shape != SHAPE_BOX || (!round && thing->look != LOOK_BUILDING) ||
        site->wardrobe->district->indoors)
        return false;
    Fitting box = fitting_of(site->wardrobe, thing, thing->pose);
    Vec3 foot = fitting_point(&box, v3(0, -box.size.y / 2, 0));
    double depth = foot.y - site->bottom, girth = lesser(box.size.x, box.size.z);
    if (fitting_direction(&box, v3(0, 1, 0)).y < 0.999 || depth <= 0)
        return true;
    RayHit hit;
    if (world_ray(site->world, 0, v3(foot.x, foot.y - girth / 2 - 0.1, foot.z), v3(0, -1, 0), depth,
                  girth / 2, &hit))
        return true;
    Finish finish = {round ? SURFACE_CONCRETE : SURFACE_WORKS, site->wardrobe->district->walls[1],
                     .flags = PROP_DISTANT | PROP_NO_ENDS};
    fit(&box, round ? FORM_CYLINDER : FORM_BOX, v3(0, -(box.size.y + depth) / 2, 0),
        round ? v3(0.94 * girth, depth, 0.94 * girth) : v3(box.size.x, depth, box.size.z), finish);
    return true;
}

void add_supports(Wardrobe *wardrobe, const World *world)
{
    const Atmosphere *air = &wardrobe->district->atmosphere;
    Site site = {wardrobe, world, NEW(int, world->fixed.count + world->movers.count),
                 air->mist_top - air->mist_depth};
    for (const Piece *piece = world->fixed.items; piece < world->fixed.items + world->fixed.count;
         piece++) {
        const Thing *thing = &world->things.items[piece->thing];
        bool plain = thing->look == LOOK_PLAIN || thing->look == LOOK_MACHINE;
        if (add_foundation(&site, thing) || !plain || thing->shape != SHAPE_BOX ||
            !(world->masks[piece->thing] & IS_SOLID) || piece->solid.axes.y.y < 0.7 ||
            thing->deadly)
            continue;
        Fitting slab = fitting_of(wardrobe, thing, thing->pose);
        bool stands = !wardrobe->district->indoors && add_piers(&site, &slab, thing);
        if (!stands && !touches_another(&site, piece))
            add_stilts(&site, &slab);
    }
    for (int i = 0; i < world->scenery.count; i++)
        add_foundation(&site, &world->scenery.items[i]);
    free(site.found);
}

void add_rails(Wardrobe *wardrobe, const World *world)
{
    Fitting everywhere = {wardrobe, {.turn = QUAT_IDENTITY}, {0, 0, 0}};
    Finish rail = flagged(painted(wardrobe->district->steel), PROP_NO_SHADOW);
    for (int i = 0; i < world->moving.count; i++) {
        const Thing *thing = &world->things.items[world->moving.items[i]];
        int stops = thing->path.through.count;
        Vec3 from = thing->pose.at;
        for (int stop = 0; stops && stop <= stops && thing->look != LOOK_BARE; stop++) {
            Vec3 to = stop < stops ? v3_add(thing->pose.at, thing->path.through.items[stop])
                                   : thing->pose.at;
            if (stop < stops || (thing->path.loop && stops > 1))
                fit_bar(&everywhere, from, to, 0.09, rail);
            fit(&everywhere, FORM_SPHERE, to, v3(0.28, 0.28, 0.28),
                shining(wardrobe->district->trim));
            from = to;
        }
    }
}
