#include "render/batch.h"

#include "base/memory.h"

#include <string.h>

enum { RANKS = 1024, CLUSTER = 12 /* patches */, CROWD = 3000 /* patches in sight */ };

static void describe_vertex(void)
{
    static const Attribute attributes[] = {
        {3, GL_FLOAT, false, offsetof(Vertex, at)},
        {2, GL_FLOAT, false, offsetof(Vertex, tile)},
        {2, GL_UNSIGNED_SHORT, true, offsetof(Vertex, chart)},
        {4, GL_FLOAT, false, offsetof(Vertex, from_middle)},
        {4, GL_BYTE, false, offsetof(Vertex, normal)},
        {4, GL_BYTE, false, offsetof(Vertex, tangent)},
        {4, GL_UNSIGNED_BYTE, true, offsetof(Vertex, tint)},
        {2, GL_FLOAT, false, offsetof(Vertex, tiles_a_metre)},
    };
    gl_attributes(attributes, COUNT_OF(attributes), sizeof(Vertex));
}

Batch batch_open(int most_vertices, int most_patches)
{
    return (Batch){
        .geometry = {.vertices = NEW(Vertex, most_vertices), .patches = NEW(Patch, most_patches)},
        .places = NEW(vec3, most_vertices),
        .picked = NEW(uint32_t, 6 * (size_t)most_vertices),
        .next_in_rank = NEW(int, most_patches),
        .kinds = NEW(uint16_t, most_patches),
        .extents = NEW(Extent, most_patches),
        .unjoined = NEW(bool, most_patches),
        .seen = NEW(int, most_patches)};
}

void batch_equip(Batch *batch)
{
    glGenVertexArrays(1, &batch->layout);
    glGenBuffers(1, &batch->vertices);
    glGenBuffers(1, &batch->indices);
    glBindVertexArray(batch->layout);
    glBindBuffer(GL_ARRAY_BUFFER, batch->vertices);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, batch->indices);
    /* For `batch_draw_nothing`. */
    glBufferData(GL_ARRAY_BUFFER, sizeof(Vertex), &(Vertex){0}, GL_STATIC_DRAW);
    describe_vertex();
    glBindVertexArray(0);
}

void batch_close(Batch *batch)
{
    if (batch->layout) {
        glDeleteVertexArrays(1, &batch->layout);
        glDeleteBuffers(1, &batch->vertices);
        glDeleteBuffers(1, &batch->indices);
    }
    free(batch->geometry.vertices);
    free(batch->geometry.patches);
    free(batch->places);
    free(batch->picked);
    free(batch->seen);
    free(batch->unjoined);
    free(batch->clusters);
    free(batch->extents);
    free(batch->kinds);
    free(batch->next_in_rank);
}

size_t batch_upload(Batch *batch, GLenum usage)
{
    size_t bytes = sizeof(Vertex) * (size_t)batch->geometry.vertex_count;
    for (int i = 0; i < batch->geometry.vertex_count; i++)
        glm_vec3_copy(batch->geometry.vertices[i].at, batch->places[i]);
    glBindBuffer(GL_ARRAY_BUFFER, batch->vertices);
    /* It is never left empty, for the sake of `batch_draw_nothing`. */
    if (bytes > 0)
        glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)bytes, batch->geometry.vertices, usage);
    return bytes;
}

static int end_of_cluster(const Batch *batch, int first)
{
    return lesser_int(first + CLUSTER, batch->geometry.patch_count);
}

void batch_cluster(Batch *batch)
{
    const Geometry *geometry = &batch->geometry;
    batch->clusters = NEW(Patch, geometry->patch_count / CLUSTER + 1);
    for (int first = 0; first < geometry->patch_count; first += CLUSTER)
        batch->clusters[first / CLUSTER] =
            patch_about(geometry->patches + first, end_of_cluster(batch, first) - first);
}

/* Low for what should be drawn early. A wide floor is near, and yet behind all that stands on it.
 */
static int rank_of(const Patch *patch, float distance)
{
    return (int)glm_min(36 * sqrtf(distance + 0.2F * patch->girth), RANKS - 1);
}

/* The right edge may be another patch's. */
static uint32_t *add_cell(uint32_t *indices, uint32_t low_left, uint32_t low_right,
                          uint32_t columns)
{
    /* Both triangles take their flat values from the same, last, vertex. */
    const uint32_t quad[] = {low_left + columns,  low_left,           low_right,
                             low_right + columns, low_left + columns, low_right};
    memcpy(indices, quad, sizeof quad);
    return indices + COUNT_OF(quad);
}

static uint32_t *pick_joined(const Patch *left, uint32_t *indices)
{
    const Patch *right = left + left->to_next_side;
    return add_cell(indices, (uint32_t)left->first_vertex, (uint32_t)right->first_vertex + 1, 2);
}

/* Half of a round side faces away, and its bounds are too loose to tell what hides the rest. */
static uint32_t *pick(const Batch *batch, const Patch *patch, uint32_t *indices)
{
    bool shows[MOST_PROP_VERTICES], sifted = batch->cover && patch->columns > 2;
    if (sifted)
        cover_sift_cells(batch->cover, patch, (const vec3 *)batch->places, shows);
    uint32_t columns = patch->columns;
    for (uint32_t row = 0, cell = 0; row + 1 < patch->rows; row++)
        for (uint32_t column = 0; column + 1 < columns; column++) {
            uint32_t low = (uint32_t)patch->first_vertex + row * columns + column;
            if ((sifted && !shows[cell++]) || (batch->buried_cells && batch->buried_cells[low]))
                continue;
            indices = add_cell(indices, low, low + 1, columns);
        }
    return indices;
}

/* Into its rank's list, if it is in sight. */
static void enlist(Batch *batch, const Viewpoint *viewpoint, int index, int *first_in_rank)
{
    const Patch *patch = &batch->geometry.patches[index];
    float distance = viewpoint_distance(viewpoint, patch);
    if (distance < 0)
        return;
    if (viewpoint_wants_facets(viewpoint, patch)) {
        for (int i = 0; i < patch->facets.count; i++)
            enlist(batch, viewpoint, patch->facets.first + i, first_in_rank);
        return;
    }
    int rank = rank_of(patch, distance);
    batch->kinds[index] = (uint16_t)viewpoint_kind(viewpoint, patch, distance);
    batch->has_kind[batch->kinds[index]] = true;
    batch->next_in_rank[index] = first_in_rank[rank];
    first_in_rank[rank] = index;
}

void batch_look(Batch *batch, const Viewpoint *viewpoint)
{
    int first_in_rank[RANKS];
    memset(first_in_rank, -1, sizeof first_in_rank);
    memset(batch->has_kind, 0, sizeof batch->has_kind);
    for (int first = 0; first < batch->geometry.patch_count; first += CLUSTER) {
        if (batch->clusters && viewpoint_distance(viewpoint, &batch->clusters[first / CLUSTER]) < 0)
            continue;
        for (int i = first; i < end_of_cluster(batch, first); i++)
            enlist(batch, viewpoint, i, first_in_rank);
    }
    batch->cover = NULL;
    batch->buried_cells = viewpoint->is_enclosed ? NULL : batch->geometry.buried_cells;
    batch->seen_count = 0;
    for (int rank = 0; rank < RANKS; rank++)
        for (int i = first_in_rank[rank]; i >= 0; i = batch->next_in_rank[i])
            batch->seen[batch->seen_count++] = i;
}

static const Patch *seen_patch(const Batch *batch, int index)
{
    return &batch->geometry.patches[batch->seen[index]];
}

void batch_add_cover(Batch *batch, Cover *cover)
{
    /* A small face hides too little to pay its way, unless there is a crowd behind it. */
    float least_side = batch->seen_count > CROWD ? 4 : 24;
    int kept = 0;
    for (int i = 0; i < batch->seen_count; i++)
        if (cover_add(cover, seen_patch(batch, i), least_side, &batch->extents[kept]))
            batch->seen[kept++] = batch->seen[i];
    batch->seen_count = kept;
}

/* A pixel of one colour is too cheap to be worth another call. */
static void put_off_if_much_hidden(Batch *batch, const Cover *cover, int index)
{
    uint16_t *kind = &batch->kinds[batch->seen[index]];
    if (*kind >= PATCH_BEHIND || *kind & PATCH_SLIGHT ||
        !cover_hides_much(cover, seen_patch(batch, index), batch->extents[index]))
        return;
    *kind |= PATCH_BEHIND;
    batch->has_kind[*kind] = true;
}

void batch_drop_hidden(Batch *batch, const Cover *cover)
{
    int kept = 0;
    for (int i = 0; i < batch->seen_count; i++)
        if (!cover_hides(cover, batch->extents[i])) {
            put_off_if_much_hidden(batch, cover, i);
            batch->seen[kept++] = batch->seen[i];
        }
    batch->seen_count = kept;
    batch->cover = cover;
}

int batch_pick(Batch *batch, PatchKind kind)
{
    uint32_t *end = batch->picked;
    for (int i = 0; batch->has_kind[kind] && i < batch->seen_count; i++)
        if (batch->kinds[batch->seen[i]] == kind)
            end = kind & PATCH_JOINED ? pick_joined(seen_patch(batch, i), end)
                                      : pick(batch, seen_patch(batch, i), end);
    return (int)(end - batch->picked);
}

int batch_pick_floors(Batch *batch, const Reach *reach)
{
    uint32_t *end = batch->picked;
    for (int i = 0; i < batch->seen_count; i++) {
        const Patch *patch = seen_patch(batch, i);
        if (is_within_reach(patch, reach) && !patch->is_distant &&
            (patch->normal[1] > 0 || !patch->is_rectangle))
            end = pick(batch, patch, end);
    }
    return (int)(end - batch->picked);
}

void batch_draw(Batch *batch, int count, RenderCounts *counts)
{
    size_t bytes = sizeof *batch->picked * (size_t)count;
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, batch->light_map);
    glBindVertexArray(batch->layout);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)bytes, batch->picked, GL_STREAM_DRAW);
    glDrawElements(GL_TRIANGLES, count, GL_UNSIGNED_INT, NULL);
    counts->draw_calls++;
    counts->triangles += count / 3;
    counts->bytes_uploaded += bytes;
}

void batch_draw_nothing(Batch *batch)
{
    memset(batch->picked, 0, 3 * sizeof *batch->picked);
    batch_draw(batch, 3, &(RenderCounts){0});
}
