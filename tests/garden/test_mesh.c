#include "garden/growing.h"

#include "base/file.h"
#include "games/garden/view/keep.h"
#include "games/garden/view/plant_mesh.h"

#include <string.h>
#include <unistd.h>

static Vec3 place_of(const Mesh *mesh, uint32_t index)
{
    const float *at = mesh->vertices[index].at;
    return v3(at[0], at[1], at[2]);
}

static Vec3 normal_of(const Mesh *mesh, uint32_t index)
{
    const int8_t *normal = mesh->vertices[index].normal;
    return v3_unit(v3(normal[0], normal[1], normal[2]));
}

static int ascending(const void *a, const void *b)
{
    return (*(const uint64_t *)a > *(const uint64_t *)b) -
           (*(const uint64_t *)a < *(const uint64_t *)b);
}

/* Each edge is walked once in each direction: no gap, and no triangle turned over. */
static void check_closed(const Mesh *mesh)
{
    size_t count = (size_t)mesh->index_count;
    uint64_t *edges = NEW(uint64_t, count), *reversed = NEW(uint64_t, count);
    for (size_t i = 0; i < count; i++) {
        uint64_t from = mesh->indices[i], to = mesh->indices[i % 3 == 2 ? i - 2 : i + 1];
        edges[i] = from << 32 | to;
        reversed[i] = to << 32 | from;
    }
    qsort(edges, count, sizeof *edges, ascending);
    qsort(reversed, count, sizeof *edges, ascending);
    assert_true(memcmp(edges, reversed, count * sizeof *edges) == 0);
    free(edges);
    free(reversed);
}

/* Tubes are made parent first, so every triangle touches a vertex that is already joined. */
static void check_connected(const Mesh *mesh)
{
    bool *joined = NEW(bool, mesh->vertex_count);
    joined[0] = true;
    for (const uint32_t *i = mesh->indices; i < mesh->indices + mesh->index_count; i += 3) {
        assert_true(joined[i[0]] || joined[i[1]] || joined[i[2]]);
        joined[i[0]] = joined[i[1]] = joined[i[2]] = true;
    }
    free(joined);
}

/* Two triangles that share their diagonal join a side of one ring to the next ring. The ends of
 * that side must face the same way, or a ring has twisted or turned over. */
static void check_rings(const Mesh *mesh, const char *what)
{
    int sides = 0;
    for (const uint32_t *i = mesh->indices + 3; i < mesh->indices + mesh->index_count; i += 3) {
        if (i[0] != i[-3] || i[1] != i[-1] || i[2] == i[-2])
            continue;
        Vec3 at = place_of(mesh, i[0]);
        if (v3_dot(normal_of(mesh, i[0]), normal_of(mesh, i[2])) <= 0)
            fail_msg("%s: a ring has turned over at %g, %g, %g", what, at.x, at.y, at.z);
        sides++;
    }
    assert_true(sides > mesh->index_count / 15);
}

static void check_wood(Mesh *mesh, const Run *run, double fineness)
{
    const Bed *bed = bed_of(run);
    mesh_clear(mesh);
    plant_wood(mesh, &(Specimen){bed, bed->plants,
                                 species_at(run->level->definition, bed->plants[0].species),
                                 fineness, true});
    assert_true(mesh->index_count > 0);
    check_closed(mesh);
    check_connected(mesh);
    check_rings(mesh, run->level->path);
}

static void wood_has_no_gap_or_flipped_ring(void **state)
{
    (void)state;
    Mesh *mesh = mesh_open(PLANT_VERTICES);
    for (int trial = 0; trial < soaked(COUNT_OF(every_species)); trial++) {
        Run *run = start_garden(every_species[trial % COUNT_OF(every_species)], (uint64_t)trial);
        for (int stage = 0; stage < 6; stage++) {
            play_seconds(run, 1.5 + 3 * stage,
                         stage % 2 ? TALKING " light=2,0.5,1" : "voice=1 pitch=300 light=-1,3,0");
            check_wood(mesh, run, MODEL_FINENESS);
            check_wood(mesh, run, 7);
        }
        close_with_level(run);
    }
    mesh_close(mesh);
}

static Mesh *mesh_of(const Level *level, const Bed *bed)
{
    Mesh *mesh = mesh_open(PLANT_VERTICES);
    bed_mesh(mesh, level->definition, bed, 0, bed->plant_count, 25, true);
    for (int i = 0; i < mesh->vertex_count; i++)
        assert_true(v3_length(place_of(mesh, (uint32_t)i)) < 1000);
    for (int i = 0; i < mesh->index_count; i++)
        assert_true(mesh->indices[i] < (uint32_t)mesh->vertex_count);
    return mesh;
}

static void pick_any(const Schema *schema, void *record, Random *random)
{
    for (int i = 0; i < schema_count(schema); i++) {
        const Property *property = schema_property(schema, i);
        void *field = (char *)record + property->offset;
        double value =
            lerp(property->least, property->most, clamp(random_between(random, -0.4, 1.4), 0, 1));
        if (property->type == PROPERTY_RECORD)
            pick_any(property->schema, field, random);
        else if (property->type == PROPERTY_NUMBER)
            *(double *)field = value;
        else if (property->type == PROPERTY_INT)
            *(int *)field = (int)value;
        else if (property->type == PROPERTY_KEYWORD)
            *(int *)field = random_below(random, 3);
    }
}

/* Whatever the editor's panel can be set to, out to the ends of every range. */
static void any_species_grows_within_its_limits(void **state)
{
    (void)state;
    Random random = {9};
    for (int trial = 0; trial < soaked(12); trial++) {
        Level *level =
            level_of("format: 1\ngame: garden\nname: x\nfield: %s\nplant: {stem: {count: 1}}\n",
                     trial % 3 ? "false" : "true");
        Species *species = &((GardenLevel *)level->definition)->plant;
        pick_any(schema_find(&garden_level_schema, "plant")->schema, species, &random);
        species->seconds = 4;
        species->stem.count += species->stem.count == 0;
        species->roots += species->roots > 0 ? 0.05 : 0;
        Run *run = ff_run_start(level, 0);
        play_seconds(run, 5, TALKING " light=1,1,1");
        assert_true(garden_length(garden_of(run)) > 0 && bed_of(run)->joint_count <= MOST_JOINTS);
        mesh_close(mesh_of(level, bed_of(run)));
        close_with_level(run);
    }
}

static void check_kept(const char *name, const char *path)
{
    Run *run = start_garden(name, 7);
    play_seconds(run, 52, TALKING " light=1,2,0");
    Error error;
    Bed *bed = NEW(Bed, 1);
    assert_true(keep_save(path, run->level, bed_of(run), &error));
    Level *level = keep_open(path, bed, &error);
    assert_non_null(level);
    Mesh *grown = mesh_of(run->level, bed_of(run)), *kept = mesh_of(level, bed);
    assert_true(grown->vertex_count > 1000 && grown->vertex_count == kept->vertex_count);
    assert_true(memcmp(grown->vertices, kept->vertices,
                       (size_t)kept->vertex_count * sizeof(MeshVertex)) == 0);
    mesh_close(grown);
    mesh_close(kept);
    ff_level_close(level);
    free(bed);
    close_with_level(run);
}

/* A changed digit either is refused or still gives a mesh that can be drawn. */
static void check_damaged(const char *path)
{
    Error error;
    size_t size;
    char *text = file_read(path, 1 << 24, &size, &error), *shoots = strstr(text, "\"shoots\"");
    Bed *bed = NEW(Bed, 1);
    Random random = {3};
    assert_true(file_write(path, text, size / 2, &error));
    assert_null(keep_open(path, bed, &error));
    assert_non_null(strstr(error.what, "damaged"));
    for (int trial = 0; trial < soaked(20); trial++) {
        char *at = shoots + 10 + random_below(&random, 1500), was = *at;
        *at = "0123456789,-"[random_below(&random, 12)];
        assert_true(file_write(path, text, size, &error));
        Level *level = keep_open(path, bed, &error);
        if (level)
            mesh_close(mesh_of(level, bed));
        ff_level_close(level);
        *at = was;
    }
    free(bed);
    free(text);
}

static void a_kept_plant_comes_back_the_same(void **state)
{
    (void)state;
    char path[] = "/tmp/fivefold-plant-XXXXXX";
    close(mkstemp(path));
    check_kept("field", path);
    check_kept("lantern", path);
    check_damaged(path);
    remove(path);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wood_has_no_gap_or_flipped_ring),
        cmocka_unit_test(any_species_grows_within_its_limits),
        cmocka_unit_test(a_kept_plant_comes_back_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
