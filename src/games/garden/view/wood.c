#include "games/garden/view/plant_mesh.h"

static const struct {
    double finest;               /* metres of radius */
    double collar;               /* how much wider a branch is where it leaves its parent */
    double fork_sweep;           /* how far a branch starts out along its parent */
    double foot;                 /* how much wider a stem is at the ground */
    double green_wood, old_wood; /* radii between which a stem turns to bark */
} tuning = {
    .finest = 0.0016,
    .collar = 0.7,
    .fork_sweep = 0.55,
    .foot = 0.45,
    .green_wood = 0.004,
    .old_wood = 0.014,
};

static double radius_for(const Specimen *specimen, const Shoot *shoot, double load)
{
    const Plant *plant = specimen->plant;
    double radius = specimen->species->girth * sqrt(load);
    if (shoot->root) {
        double share = load / greater(plant->root_length, 1e-6);
        double stem = specimen->species->girth * sqrt(plant->length / greater(plant->stems, 1));
        radius = greater(1.25 * stem, 0.004 * sqrt(plant->root_length)) * pow(share, 0.66);
    }
    /* Far away, a twig is kept wide enough not to break up into dots. */
    return greater(radius + tuning.finest, lesser(0.035 / specimen->fineness, 1.8 * radius));
}

/* Knot 0 is where the shoot starts, and knot N is the end of its Nth segment. */
static Vec3 knot(const Bed *bed, const Shoot *shoot, int index)
{
    return index == 0 ? shoot_start(bed, shoot) : bed->joints[shoot->first + index - 1].at;
}

static Vec3 knot_tangent(const Bed *bed, const Shoot *shoot, int index)
{
    Vec3 way = v3_unit(v3_sub(knot(bed, shoot, lesser_int(index + 1, shoot->count)),
                              knot(bed, shoot, greater_int(index - 1, 0))));
    if (index > 0 || shoot->parent == NO_JOINT)
        return way;
    Vec3 parent = quat_apply(bed->joints[shoot->parent].turn, v3(0, 1, 0));
    return v3_unit(v3_add_scaled(way, parent, tuning.fork_sweep));
}

static double knot_radius(const Specimen *specimen, const Shoot *shoot, int index)
{
    const Joint *joints = &specimen->bed->joints[shoot->first];
    if (index == shoot->count)
        return radius_for(specimen, shoot, 0.15 * joints[index - 1].load);
    double radius = radius_for(specimen, shoot, joints[index].load);
    if (index > 0)
        return lerp(radius, radius_for(specimen, shoot, joints[index - 1].load), 0.5);
    if (shoot->parent == NO_JOINT)
        return radius * (1 + (shoot->root ? 0.18 : tuning.foot));
    double parent = radius_for(specimen, shoot, specimen->bed->joints[shoot->parent].load);
    return lesser(radius * (1 + tuning.collar), 0.85 * parent);
}

/* A Hermite curve through the knots. */
static Station station_in(const Specimen *specimen, const Shoot *shoot, int segment, double t)
{
    const Bed *bed = specimen->bed;
    const Joint *joint = &bed->joints[shoot->first + segment];
    Vec3 from = knot(bed, shoot, segment), chord = v3_sub(joint->at, from);
    Vec3 leaves = v3_scale(knot_tangent(bed, shoot, segment), v3_length(chord));
    Vec3 arrives = v3_scale(knot_tangent(bed, shoot, segment + 1), v3_length(chord));
    Vec3 cubic = v3_add_scaled(v3_add(leaves, arrives), chord, -2);
    Vec3 square = v3_sub(v3_sub(chord, leaves), cubic);
    Station station = {.look = &joint->look};
    station.at = v3_add_scaled(from, v3_add_scaled(leaves, v3_add_scaled(square, cubic, t), t), t);
    station.tangent = v3_unit(v3_add_scaled(leaves, v3_add_scaled(square, cubic, 1.5 * t), 2 * t));
    station.side = right_angle_to(station.tangent, quat_apply(joint->turn, v3(1, 0, 0)));
    station.radius = lerp(knot_radius(specimen, shoot, segment),
                          knot_radius(specimen, shoot, segment + 1), segment ? t : t * (2 - t));
    return station;
}

Station shoot_station(const Specimen *specimen, const Shoot *shoot, double distance)
{
    double segment = shoot_segment(shoot);
    int index = clamp_int((int)(distance / segment), 0, shoot->count - 1);
    double length = index == shoot->count - 1 ? shoot->length - index * segment : segment;
    return station_in(specimen, shoot, index, clamp((distance - index * segment) / length, 0, 1));
}

static Color wood_color(const Specimen *specimen, const Shoot *shoot, const Station *station)
{
    const Species *species = specimen->species;
    double age = smoothstep(tuning.green_wood, tuning.old_wood, station->radius);
    Color color = color_mix(leaf_color(&species->leaf, station->look), species->bark,
                            (float)lerp(0.35, 1, age));
    if (shoot->root)
        color = color_mix(color, rgb(0xe8c89c),
                          (float)(smoothstep(0, -3 * station->radius - 0.02, station->at.y) *
                                  smoothstep(0.06, 0.005, station->radius)));
    color.a = shoot->root ? (float)(0.45 * smoothstep(0.04, 0, station->radius) *
                                    smoothstep(0, -0.04, station->at.y))
                          : 0;
    return color;
}

static Ring add_ring(Mesh *mesh, const Station *station, int sides, Color color)
{
    Ring ring = {mesh->vertex_count, sides};
    double furrows = 0.22 * smoothstep(0.015, 0.05, station->radius);
    for (int i = 0; i < sides; i++) {
        Vec3 out = station_outward(station, TAU * i / sides);
        double grain = furrows > 0 ? furrows * sin(2.4 * i * i + 5 * station->at.y) : 0;
        MeshFinish finish = {.color = color_shade(color, 1 + grain)};
        mesh_vertex(mesh, v3_add_scaled(station->at, out, station->radius * (1 + grain / 3)), out,
                    &finish);
    }
    return ring;
}

/* How many rings a segment needs to look smooth, by how sharply it turns and thins. */
static double rings_in(const Specimen *specimen, const Shoot *shoot, int segment)
{
    double turn = v3_distance(knot_tangent(specimen->bed, shoot, segment),
                              knot_tangent(specimen->bed, shoot, segment + 1));
    double thinning =
        knot_radius(specimen, shoot, segment) - knot_radius(specimen, shoot, segment + 1);
    double rings = sqrt((turn * shoot_segment(shoot) + fabs(thinning)) * specimen->fineness);
    return greater(rings, (specimen->fineness > 20 ? 3 : 1.3) * turn);
}

/* Each tube starts from a vertex of its parent, so they are all one surface. `anchors` has one
 * such vertex for each joint. */
static void add_tube(Mesh *mesh, const Specimen *specimen, const Shoot *shoot, int origin,
                     int *anchors)
{
    Station station = station_in(specimen, shoot, 0, 0);
    int sides = clamp_int((int)(2.6 + 4.5 * station.radius * specimen->fineness), 3, 14);
    Ring behind = add_ring(mesh, &station, sides, wood_color(specimen, shoot, &station));
    mesh_stitch(mesh, (Ring){shoot->parent == NO_JOINT ? origin : anchors[shoot->parent], 1},
                behind);
    double owed = 0;
    for (int segment = 0; segment < shoot->count; segment++) {
        owed += rings_in(specimen, shoot, segment);
        int rings = clamp_int((int)(owed + 0.25), segment == shoot->count - 1, 5);
        owed = rings ? 0 : owed;
        for (int i = 1; i <= rings; i++) {
            Vec3 side = station.side;
            station = station_in(specimen, shoot, segment, (double)i / rings);
            station.side = right_angle_to(station.tangent, side);
            Ring ring = add_ring(mesh, &station, sides, wood_color(specimen, shoot, &station));
            mesh_stitch(mesh, behind, ring);
            behind = ring;
        }
        anchors[shoot->first + segment] = behind.first;
    }
    MeshFinish finish = {.color = wood_color(specimen, shoot, &station)};
    Vec3 tip = v3_add_scaled(station.at, station.tangent, 1.5 * station.radius);
    mesh_stitch(mesh, behind, (Ring){mesh_vertex(mesh, tip, station.tangent, &finish), 1});
}

bool shoot_is_shown(const Specimen *specimen, const Shoot *shoot)
{
    bool too_fine = shoot->tier == TIER_TWIG && specimen->fineness < 9;
    return &specimen->bed->plants[shoot->plant] == specimen->plant && shoot->length > 1e-4 &&
           (!shoot->root || (specimen->roots && !too_fine));
}

void plant_wood(Mesh *mesh, const Specimen *specimen)
{
    const Bed *bed = specimen->bed;
    int anchors[MOST_JOINTS] = {0};
    if (!mesh_has_room(mesh, 1))
        return;
    MeshFinish finish = {.color = color_fade(specimen->species->bark, 0)};
    int origin = mesh_vertex(mesh, v3(0, 0, 0), v3(0, 1, 0), &finish);
    for (const Shoot *shoot = bed->shoots; shoot < bed->shoots + bed->shoot_count; shoot++) {
        if (!mesh_has_room(mesh, 14 * (5 * shoot->count + 2)))
            return;
        bool too_fine = shoot->tier == TIER_TWIG && specimen->fineness < 4;
        if (shoot_is_shown(specimen, shoot) && !too_fine)
            add_tube(mesh, specimen, shoot, origin, anchors);
    }
}
