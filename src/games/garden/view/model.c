#include "games/garden/view/model.h"

#include "base/file.h"
#include "games/garden/view/gltf.h"
#include "games/garden/view/plant_mesh.h"

#include <string.h>

enum { MODEL_VERTICES = 4 * PLANT_VERTICES };

static void write_ply(FILE *file, const Mesh *mesh)
{
    fprintf(file,
            "ply\nformat ascii 1.0\nelement vertex %d\n"
            "property float x\nproperty float y\nproperty float z\n"
            "property uchar red\nproperty uchar green\nproperty uchar blue\n"
            "element face %d\nproperty list uchar uint vertex_indices\nend_header\n",
            mesh->vertex_count, mesh->index_count / 3);
    for (int i = 0; i < mesh->vertex_count; i++) {
        const MeshVertex *v = &mesh->vertices[i];
        fprintf(file, "%g %g %g %d %d %d\n", v->at[0], v->at[1], v->at[2], v->color[0], v->color[1],
                v->color[2]);
    }
    for (const uint32_t *i = mesh->indices; i < mesh->indices + mesh->index_count; i += 3)
        fprintf(file, "3 %u %u %u\n", i[0], i[1], i[2]);
}

static void write_obj(FILE *file, const Mesh *mesh)
{
    fputs("o plant\ns 1\n", file);
    for (int i = 0; i < mesh->vertex_count; i++) {
        const MeshVertex *v = &mesh->vertices[i];
        fprintf(file, "v %g %g %g %.3f %.3f %.3f\n", v->at[0], v->at[1], v->at[2],
                v->color[0] / 255.0, v->color[1] / 255.0, v->color[2] / 255.0);
    }
    for (const uint32_t *i = mesh->indices; i < mesh->indices + mesh->index_count; i += 3)
        fprintf(file, "f %u %u %u\n", i[0] + 1, i[1] + 1, i[2] + 1);
}

typedef struct Format {
    const char *ending;
    void (*write)(FILE *file, const Mesh *mesh);
} Format;

static const Format *format_of(const char *path, Error *error)
{
    static const Format formats[] = {
        {".glb", glb_write}, {".gltf", gltf_write}, {".ply", write_ply}, {".obj", write_obj}};
    const char *ending = strrchr(path, '.');
    for (int i = 0; ending && i < COUNT_OF(formats); i++)
        if (text_same(ending, formats[i].ending))
            return &formats[i];
    fail(error, "a model's name must end in .glb, .gltf, .ply or .obj");
    fail_in(error, path);
    return NULL;
}

bool model_path_check(const char *path, Error *error)
{
    return format_of(path, error);
}

bool model_save(const char *path, const GardenLevel *level, const Bed *bed, Error *error)
{
    const Format *format = format_of(path, error);
    FileDraft draft;
    if (!format || !draft_open(&draft, path, error))
        return false;
    Mesh *mesh = mesh_open(MODEL_VERTICES);
    bed_mesh(mesh, level, bed, 0, bed->plant_count, MODEL_FINENESS, true);
    /* A field shows no seed, but a model must hold something. */
    if (!level->field || mesh->index_count == 0)
        seed_mesh(mesh, v3(0, 0, 0), SEED_SIZE, bed->plants[0].growth);
    format->write(draft.stream, mesh);
    mesh_close(mesh);
    return draft_keep(&draft, error);
}
