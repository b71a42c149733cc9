#include "games/garden/view/model.h"

#include "base/file.h"
#include "games/garden/view/plant_mesh.h"

#include <string.h>

enum { MODEL_VERTICES = 4 * PLANT_VERTICES };

/* As glTF wants it: unit normals, and linear colour. */
typedef struct WideVertex {
    float at[3], normal[3], color[3];
} WideVertex;

static WideVertex widen(const MeshVertex *vertex)
{
    Vec3 normal = v3_unit(v3(vertex->normal[0], vertex->normal[1], vertex->normal[2]));
    WideVertex wide;
    for (int axis = 0; axis < 3; axis++) {
        wide.at[axis] = vertex->at[axis];
        wide.normal[axis] = (float)v3_axis(v3_length(normal) > 0 ? normal : v3(0, 1, 0), axis);
        wide.color[axis] = powf((float)vertex->color[axis] / 255, 2.2F);
    }
    return wide;
}

static Bounds bounds_of(const Mesh *mesh)
{
    Bounds bounds = {{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}};
    for (int i = 0; i < mesh->vertex_count; i++) {
        const float *at = mesh->vertices[i].at;
        bounds = bounds_join(bounds, bounds_around(v3(at[0], at[1], at[2]), v3(0, 0, 0)));
    }
    return bounds;
}

static TextBuilder gltf_buffer(const Mesh *mesh)
{
    TextBuilder bytes = {0};
    for (int i = 0; i < mesh->vertex_count; i++) {
        WideVertex wide = widen(&mesh->vertices[i]);
        text_append(&bytes, (const char *)&wide, sizeof wide);
    }
    text_append(&bytes, (const char *)mesh->indices, (size_t)mesh->index_count * sizeof(uint32_t));
    return bytes;
}

static json_t *accessor(int view, size_t offset, int count)
{
    enum { UNSIGNED_INT = 5125, FLOAT = 5126 };
    return json_pack("{si si si si ss}", "bufferView", view, "byteOffset", (int)offset, "count",
                     count, "componentType", view ? UNSIGNED_INT : FLOAT, "type",
                     view ? "SCALAR" : "VEC3");
}

/* `uri` is NULL when the buffer follows in the same file. Free the result. */
static char *gltf_text(const Mesh *mesh, const char *uri)
{
    int count = mesh->vertex_count, stride = sizeof(WideVertex);
    int index_bytes = mesh->index_count * (int)sizeof(uint32_t);
    Bounds bounds = bounds_of(mesh);
    json_t *positions = accessor(0, 0, count);
    json_object_set_new(positions, "min", json_vector(bounds.least));
    json_object_set_new(positions, "max", json_vector(bounds.most));
    json_t *gltf = json_pack(
        "{s{ss ss} si s[{s[i]}] s[{ss si}] s[{s[{s{si si si} si si}]}] s[{ss sb s{sf sf}}]"
        " s[o o o o] s[{si si si} {si si si}] s[{si ss*}]}",
        "asset", "version", "2.0", "generator", "Fivefold", "scene", 0, "scenes", "nodes", 0,
        "nodes", "name", "plant", "mesh", 0, "meshes", "primitives", "attributes", "POSITION", 0,
        "NORMAL", 1, "COLOR_0", 2, "indices", 3, "material", 0, "materials", "name", "plant",
        "doubleSided", 1, "pbrMetallicRoughness", "metallicFactor", 0.0, "roughnessFactor", 0.7,
        "accessors", positions, accessor(0, offsetof(WideVertex, normal), count),
        accessor(0, offsetof(WideVertex, color), count), accessor(1, 0, mesh->index_count),
        "bufferViews", "buffer", 0, "byteLength", count * stride, "byteStride", stride, "buffer", 0,
        "byteOffset", count * stride, "byteLength", index_bytes, "buffers", "byteLength",
        count * stride + index_bytes, "uri", uri);
    char *text = json_dumps(gltf, JSON_COMPACT);
    json_decref(gltf);
    return text;
}

static void write_glb(FILE *file, const Mesh *mesh)
{
    TextBuilder bytes = gltf_buffer(mesh);
    char *text = gltf_text(mesh, NULL);
    uint32_t padded = ((uint32_t)strlen(text) + 3) & ~3U, size = (uint32_t)bytes.length;
    uint32_t head[] = {0x46546c67, 2, 28 + padded + size, padded, 0x4e4f534a};
    uint32_t middle[] = {size, 0x004e4942};
    fwrite(head, sizeof head, 1, file);
    fprintf(file, "%-*s", (int)padded, text);
    fwrite(middle, sizeof middle, 1, file);
    fwrite(bytes.text, size, 1, file);
    free(text);
    free(bytes.text);
}

/* Vertices and triangles are both multiples of three bytes, so the base 64 needs no padding. */
static void write_gltf(FILE *file, const Mesh *mesh)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    TextBuilder bytes = gltf_buffer(mesh), uri = {0};
    text_add(&uri, "data:application/octet-stream;base64,");
    for (size_t i = 0; i < bytes.length; i += 3) {
        const uint8_t *three = (const uint8_t *)bytes.text + i;
        int bits = three[0] << 16 | three[1] << 8 | three[2];
        for (int shift = 18; shift >= 0; shift -= 6)
            text_append(&uri, &digits[bits >> shift & 63], 1);
    }
    char *text = gltf_text(mesh, uri.text);
    fputs(text, file);
    free(text);
    free(uri.text);
    free(bytes.text);
}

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
        {".glb", write_glb}, {".gltf", write_gltf}, {".ply", write_ply}, {".obj", write_obj}};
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
