#include "games/garden/view/gltf.h"

#include "base/text.h"
#include "engine/game.h"

#include <nettle/base64.h>
#include <string.h>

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

enum { VERTEX_VIEW, INDEX_VIEW };
enum { POSITIONS, NORMALS, COLORS, INDICES };

static json_t *accessor(int view, size_t offset, int count)
{
    enum { UNSIGNED_INT = 5125, FLOAT = 5126 };
    bool indices = view == INDEX_VIEW;
    return json_pack("{si si si si ss}", "bufferView", view, "byteOffset", (int)offset, "count",
                     count, "componentType", indices ? UNSIGNED_INT : FLOAT, "type",
                     indices ? "SCALAR" : "VEC3");
}

static json_t *accessors(const Mesh *mesh)
{
    int count = mesh->vertex_count;
    Bounds bounds = bounds_of(mesh);
    json_t *positions = accessor(VERTEX_VIEW, offsetof(WideVertex, at), count);
    json_object_set_new(positions, "min", json_vector(bounds.least));
    json_object_set_new(positions, "max", json_vector(bounds.most));
    return json_pack("[oooo]", positions,
                     accessor(VERTEX_VIEW, offsetof(WideVertex, normal), count),
                     accessor(VERTEX_VIEW, offsetof(WideVertex, color), count),
                     accessor(INDEX_VIEW, 0, mesh->index_count));
}

/* `uri` is NULL when the buffer follows in the same file. Free the result. */
static char *gltf_text(const Mesh *mesh, const char *uri)
{
    int stride = sizeof(WideVertex), vertex_bytes = mesh->vertex_count * stride;
    int index_bytes = mesh->index_count * (int)sizeof(uint32_t);
    json_t *attributes =
        json_pack("{si si si}", "POSITION", POSITIONS, "NORMAL", NORMALS, "COLOR_0", COLORS);
    json_t *primitive =
        json_pack("{so si si}", "attributes", attributes, "indices", INDICES, "material", 0);
    json_t *surface = json_pack("{sf sf}", "metallicFactor", 0.0, "roughnessFactor", 0.7);
    json_t *material = json_pack("{ss sb so}", "name", "plant", "doubleSided", true,
                                 "pbrMetallicRoughness", surface);
    json_t *vertex_view =
        json_pack("{si si si}", "buffer", 0, "byteLength", vertex_bytes, "byteStride", stride);
    json_t *index_view =
        json_pack("{si si si}", "buffer", 0, "byteOffset", vertex_bytes, "byteLength", index_bytes);
    json_t *buffer = json_pack("{si ss*}", "byteLength", vertex_bytes + index_bytes, "uri", uri);

    json_t *gltf =
        json_pack("{s{ss ss} si}", "asset", "version", "2.0", "generator", "Fivefold", "scene", 0);
    json_object_set_new(gltf, "scenes", json_pack("[{s[i]}]", "nodes", 0));
    json_object_set_new(gltf, "nodes", json_pack("[{ss si}]", "name", "plant", "mesh", 0));
    json_object_set_new(gltf, "meshes", json_pack("[{s[o]}]", "primitives", primitive));
    json_object_set_new(gltf, "materials", json_pack("[o]", material));
    json_object_set_new(gltf, "accessors", accessors(mesh));
    json_object_set_new(gltf, "bufferViews", json_pack("[oo]", vertex_view, index_view));
    json_object_set_new(gltf, "buffers", json_pack("[o]", buffer));
    char *text = json_dumps(gltf, JSON_COMPACT);
    json_decref(gltf);
    return text;
}

/* A header, then two chunks that each start with their length and kind. */
void glb_write(FILE *file, const Mesh *mesh)
{
    enum { MAGIC = 0x46546c67, VERSION = 2, JSON_CHUNK = 0x4e4f534a, BINARY_CHUNK = 0x004e4942 };
    TextBuilder bytes = gltf_buffer(mesh);
    char *text = gltf_text(mesh, NULL);
    uint32_t padded = ((uint32_t)strlen(text) + 3) & ~3U, size = (uint32_t)bytes.length;
    uint32_t head[] = {MAGIC, VERSION, 28 + padded + size, padded, JSON_CHUNK};
    uint32_t middle[] = {size, BINARY_CHUNK};
    fwrite(head, sizeof head, 1, file);
    fprintf(file, "%-*s", (int)padded, text);
    fwrite(middle, sizeof middle, 1, file);
    fwrite(bytes.text, size, 1, file);
    free(text);
    free(bytes.text);
}

void gltf_write(FILE *file, const Mesh *mesh)
{
    TextBuilder bytes = gltf_buffer(mesh), uri = {0};
    char *digits = allocate(BASE64_ENCODE_RAW_LENGTH(bytes.length) + 1, 1);
    base64_encode_raw(digits, bytes.length, (const uint8_t *)bytes.text);
    text_add(&uri, "data:application/octet-stream;base64,%s", digits);
    char *text = gltf_text(mesh, uri.text);
    fputs(text, file);
    free(text);
    free(uri.text);
    free(digits);
    free(bytes.text);
}
