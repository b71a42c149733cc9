/* What the baker leaves out of a face, or lights from its corners. */
#include "support/support.h"

#include "base/random.h"
#include "render/facets.h"

enum { SIDE = 33 /* lumels over 8 m */, ROOM = 1024 };

static const Atmosphere air = {
    .sun = {0.6, 0.8, 0}, .ambient = COLOR_INIT(0x808080), .bounce = COLOR_INIT(0x808080)};

typedef struct Made {
    Vertex vertices[ROOM];
    Patch patches[ROOM];
    Chart charts[ROOM];
    bool buried_cells[ROOM];
    Geometry geometry;
    Baker *baker;
} Made;

/* The first prop's geometry, among all of them. */
static Made *make(const Prop *props, int count)
{
    Made *made = NEW(Made, 1);
    made->geometry = (Geometry){.vertices = made->vertices,
                                .patches = made->patches,
                                .charts = made->charts,
                                .buried_cells = made->buried_cells};
    geometry_add(&made->geometry, props, (Fineness){.sides = 16});
    made->baker = baker_open(&air, props, count, NULL, 0);
    return made;
}

static void unmake(Made *made)
{
    baker_close(made->baker);
    free(made);
}

static Prop any_block(Random *random)
{
    Prop block = {.turn = quat_about(v3(0, 1, 0), random_between(random, 0, 1) < 0.5 ? 0 : 0.4)};
    block.at.x = random_between(random, -7, 7);
    block.at.z = random_between(random, -7, 7);
    block.size.x = random_between(random, 1, 9);
    block.size.z = random_between(random, 1, 9);
    block.size.y = 2;
    block.at.y = random_between(random, 0, 1) < 0.7 ? 1 : 1.02;
    return block;
}

static bool is_under(const Prop *block, Vec3 place)
{
    Basis axes = prop_axes(block);
    Vec3 local = v3_abs(basis_to_local(&axes, v3_sub(place, block->at)));
    return block->at.y == 1 && local.x < block->size.x / 2 + 1e-3 &&
           local.z < block->size.z / 2 + 1e-3;
}

static bool lies_on(const Patch *facet, Vec3 place)
{
    return fabs(place.x - facet->centre[0]) <= facet->half[0] &&
           fabs(place.z - facet->centre[2]) <= facet->half[2];
}

static double light_at(const Lumel *lumels, const Vertex *vertex)
{
    return lumels[lround(vertex->chart[1] * (SIDE - 1.0) / UINT16_MAX) * SIDE +
                  lround(vertex->chart[0] * (SIDE - 1.0) / UINT16_MAX)]
        .g;
}

static double blended_light(const Made *made, const Patch *facet, const Lumel *lumels, int x, int y)
{
    const Vertex *corners = &made->vertices[facet->first_vertex];
    double shares[2];
    for (int k = 0; k < 2; k++)
        shares[k] = ((k ? y : x) * (double)UINT16_MAX / (SIDE - 1) - corners[0].chart[k]) /
                    (corners[3].chart[k] - corners[0].chart[k]);
    return lerp(lerp(light_at(lumels, &corners[0]), light_at(lumels, &corners[1]), shares[0]),
                lerp(light_at(lumels, &corners[2]), light_at(lumels, &corners[3]), shares[0]),
                shares[1]);
}

static void facets_show_all_that_can_be_seen_of_a_floor_in_its_own_light(void **state)
{
    (void)state;
    Random random = {11};
    int even = 0, left_out = 0, trials = soaked(150);
    for (int trial = 0; trial < trials; trial++) {
        Prop props[3] = {{.at = {0, -0.5, 0}, .size = {8, 1, 8}}};
        props[1] = any_block(&random);
        props[2] = any_block(&random);
        Made *made = make(props, 3);
        Patch *floor = &made->patches[2];
        const Chart *chart = &made->charts[2];
        assert_near(floor->normal[1], 1, 0);
        Lumel lumels[SIDE * SIDE] = {0};
        const Lumels own = {lumels, SIDE, SIDE, SIDE, 1};
        if (baker_light(made->baker, chart, SIDE, SIDE, lumels, SIDE)) {
            Holders holders = holders_of(made->baker, floor, 0);
            floor->is_evenly_lit = is_evenly_lit(floor, &own);
            facets_cut(&made->geometry, floor, &own, &holders);
        }
        const Patch *facets = &made->patches[floor->facets.first];
        assert_in_range(floor->facets.count, 0, MOST_PATCH_FACETS);
        double area = 0;
        for (int i = 0; i < floor->facets.count; i++)
            area += 4.0 * facets[i].half[0] * facets[i].half[2];
        assert_true(area < 64.3);

        /* At each lumel, and halfway between them. */
        for (int i = 0; floor->facets.worth > 0 && i < (2 * SIDE - 1) * (2 * SIDE - 1); i++) {
            int x = i % (2 * SIDE - 1), y = i / (2 * SIDE - 1), under = 0;
            Vec3 place = v3_add_scaled(v3_add_scaled(chart->corner, chart->across, x / 64.0),
                                       chart->up, y / 64.0);
            for (const Patch *facet = facets; facet < facets + floor->facets.count; facet++) {
                under += lies_on(facet, place);
                if (!lies_on(facet, place) || !facet->is_evenly_lit || floor->is_evenly_lit ||
                    x % 2 || y % 2)
                    continue;
                int column = x / 2, row = y / 2;
                assert_near(blended_light(made, facet, lumels, column, row),
                            lumels[row * SIDE + column].g, 2.05);
                even++;
            }
            assert_true(under || is_under(&props[1], place) || is_under(&props[2], place));
            left_out += !under;
        }
        unmake(made);
    }
    assert_true(even > 100 * trials && left_out > 100 * trials);
}

static void only_the_cells_of_a_ball_within_another_are_buried(void **state)
{
    (void)state;
    Random random = {12};
    int buried[2] = {0}, trials = soaked(100);
    for (int trial = 0; trial < trials; trial++) {
        Form form = trial % 2 ? FORM_SPHERE : FORM_CAPSULE;
        Prop props[2] = {{form, .size = {4, 4, 4}}, {form, .size = {5, 5, 5}}};
        props[1].at.x = random_between(&random, -3, 3);
        props[1].at.y = random_between(&random, -3, 3);
        Made *made = make(props, 2);
        const Patch *ball = made->patches;
        Holders holders = holders_of(made->baker, ball, 0);
        holders_bury_cells(&holders, ball, &made->geometry);
        for (int cell = 0; cell < (ball->rows - 1) * (ball->columns - 1); cell++) {
            int low = cell + cell / (ball->columns - 1);
            buried[trial % 2] += made->buried_cells[low];
            for (int i = 0; made->buried_cells[low] && i < 4; i++) {
                const Vertex *corner = &made->vertices[low + i % 2 + i / 2 * ball->columns];
                /* The middle of a flat cell of the coarsest ball that can hold any. */
                assert_true(v3_distance(unpack_floats(corner->at), props[1].at) <
                            2.5 * cos(PI / 10) * cos(PI / 12));
            }
        }
        unmake(made);
    }
    assert_true(buried[0] > 4 * trials && buried[1] > 4 * trials);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(facets_show_all_that_can_be_seen_of_a_floor_in_its_own_light),
        cmocka_unit_test(only_the_cells_of_a_ball_within_another_are_buried),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
