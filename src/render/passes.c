/* Draws what a frame has listed: shadows, solids, sky, what is seen through, and smoothing. */
#include "render/parts.h"

void renderer_use(Renderer *renderer, Program program)
{
    if (!renderer->programs[program])
        renderer->programs[program] = program_make(program);
    glUseProgram(renderer->programs[program]);
}

/* A program that is only quicker than another is worth no wait: none is made for the first frame,
 * and then one a frame. */
static void use_quicker(Renderer *renderer, Program quicker, Program usual)
{
    bool affordable = renderer->programs[quicker] || renderer->may_make_quicker;
    if (!renderer->programs[quicker])
        renderer->may_make_quicker = false;
    renderer_use(renderer, affordable ? quicker : usual);
}

void renderer_send_uniforms(Renderer *renderer)
{
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, renderer->uniform_buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof(Uniforms), &renderer->uniforms, GL_STREAM_DRAW);
    renderer->counts.bytes_uploaded += sizeof(Uniforms);
}

static void add_moving(Renderer *renderer, int index)
{
    const Prop *prop = &renderer->props[index];
    Geometry *geometry = &renderer->moving.geometry;
    double distance = greater(v3_distance(prop->at, renderer->frame.camera.eye), 0.1);
    int sides = 2 * (int)clamp(sqrt(prop->size.x / distance / renderer->pixel) * 0.9, 3, 10);
    int first = geometry->vertex_count;
    if (first + prop_most_vertices(prop, sides) > MOST_VERTICES)
        return;
    geometry_add(geometry, prop, sides);
    for (Vertex *vertex = geometry->vertices + first;
         vertex < geometry->vertices + geometry->vertex_count; vertex++) {
        vertex->chart[0] = (uint16_t)((index % PROBE_ROW * 2 + 1) * 32768 / PROBE_ROW);
        vertex->chart[1] = (uint16_t)((index / PROBE_ROW * 2 + 1) * 32768 / PROBE_ROW);
    }
    renderer->probes[index] =
        renderer->backdrop && prop->glow < 1
            ? baker_probe(renderer->backdrop->baker, prop->at, v3_length(prop->size) / 2)
            : open_air(renderer->frame.atmosphere, v3(0, 0, 0));
}

/* Made anew in each frame, so that they share the backdrop's program and need one call in all. */
static void build_moving(Renderer *renderer)
{
    Geometry *geometry = &renderer->moving.geometry;
    geometry->vertex_count = geometry->patch_count = 0;
    geometry->surfaces = 0;
    for (int i = 0; i < renderer->prop_count; i++)
        add_moving(renderer, i);
    int rows = renderer->prop_count / PROBE_ROW + (renderer->prop_count < MOST_PROPS);
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, renderer->moving.light_map);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, PROBE_ROW, rows, GL_RGBA, GL_UNSIGNED_BYTE,
                    renderer->probes);
    renderer->counts.bytes_uploaded +=
        batch_upload(&renderer->moving, GL_STREAM_DRAW) + sizeof(Lumel) * PROBE_ROW * (size_t)rows;
}

static void draw_sky_rows(Renderer *renderer, Program program, int first, int end)
{
    uint16_t indices[6 * SKY_COLUMNS * SKY_ROWS];
    int count = 0;
    for (int row = first; row < end; row++)
        for (int column = 0; column < SKY_COLUMNS; column++) {
            Vec2 from = {(double)column / SKY_COLUMNS, (double)row / SKY_ROWS};
            Vec2 to = {(column + 1.0) / SKY_COLUMNS, (row + 1.0) / SKY_ROWS};
            if (cover_hides_area(&renderer->cover, from, to, MOST_DEPTH))
                continue;
            int low = row * (SKY_COLUMNS + 1) + column, high = low + SKY_COLUMNS + 1;
            const int quad[] = {low, low + 1, high, high, low + 1, high + 1};
            for (int i = 0; i < COUNT_OF(quad); i++)
                indices[count++] = (uint16_t)quad[i];
        }
    if (count == 0)
        return;
    size_t bytes = (size_t)count * sizeof *indices;
    if (program == PROGRAM_AIR)
        use_quicker(renderer, PROGRAM_AIR, PROGRAM_SKY);
    else
        renderer_use(renderer, program);
    glBindVertexArray(renderer->empty_layout);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, renderer->sky_indices);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)bytes, indices, GL_STREAM_DRAW);
    glDrawElements(GL_TRIANGLES, count, GL_UNSIGNED_SHORT, NULL);
    renderer->counts.draw_calls++;
    renderer->counts.triangles += count / 3;
    renderer->counts.bytes_uploaded += bytes;
}

/* How many rows of the sky's grid, from the bottom, lie wholly under the sine of some elevation. */
static int rows_under(const Renderer *renderer, double elevation)
{
    Vec2 size = {renderer->viewport.width, renderer->viewport.height};
    for (int row = 0; row < SKY_ROWS; row++)
        for (int half = 0; half < 2; half++) {
            Vec2 top = {half * size.x / 2, size.y * (1 - (row + 1.0) / SKY_ROWS)};
            if (camera_ray(&renderer->frame.camera, size, top).y > elevation)
                return row;
        }
    return SKY_ROWS;
}

/* Even to find that a pixel is hidden takes time, so the colour of the depths is left to a clear.
 */
static void draw_sky(Renderer *renderer)
{
    if (renderer->frame.atmosphere->skyless)
        return;
    int depths = rows_under(renderer, -0.92 * DEPTHS_BELOW), horizon = rows_under(renderer, 0.01);
    draw_sky_rows(renderer, PROGRAM_AIR, depths, horizon);
    draw_sky_rows(renderer, PROGRAM_SKY, horizon, SKY_ROWS);
}

static void keep_to(Viewport viewport, Viewport clip)
{
    glViewport(viewport.x, viewport.y, viewport.width, viewport.height);
    glScissor(clip.x, clip.y, clip.width, clip.height);
    glEnable(GL_SCISSOR_TEST);
}

static void find_what_shows(Renderer *renderer)
{
    Cover *cover = &renderer->cover;
    Batch *batches[] = {&renderer->moving, renderer->backdrop ? &renderer->backdrop->batch : NULL};
    int count = renderer->backdrop ? 2 : 1;
    cover_begin(cover, renderer->uniforms.to_screen, renderer->viewport.width,
                renderer->viewport.height, LEAST_DEPTH);
    for (int i = 0; i < count; i++) {
        batch_look(batches[i], &renderer->viewpoint);
        batch_add_cover(batches[i], cover);
    }
    for (int i = 0; i < count; i++)
        batch_drop_hidden(batches[i], cover);
}

static void draw_kind(Renderer *renderer, Batch *batch, PatchKind kind)
{
    Quality quality = renderer->frame.quality;
    const Program programs[PATCH_KINDS] = {[PATCH_SLIGHT] = PROGRAM_SLIGHT,
                                           [PATCH_PANEL] = PROGRAM_PANELS,
                                           [PATCH_EVEN] = PROGRAM_EVEN,
                                           [PATCH_SHONE_ON] = PROGRAM_SHONE_ON,
                                           [PATCH_USUAL] = (Program)(PROGRAM_SOLID_LOW + quality),
                                           [PATCH_DISTANT] = PROGRAM_DISTANT};
    int count = batch_pick(batch, kind);
    if (count == 0)
        return;
    bool unfiltered = kind == PATCH_DISTANT && quality == QUALITY_LOW;
    if (kind == PATCH_SLIGHT || kind == PATCH_EVEN || kind == PATCH_PANEL)
        use_quicker(renderer, programs[kind], PROGRAM_SOLID_LOW);
    else
        renderer_use(renderer, programs[kind]);
    if (unfiltered)
        glBindSampler(0, renderer->surfaces.unfiltered);
    batch_draw(batch, count, &renderer->counts);
    if (unfiltered)
        glBindSampler(0, 0);
}

/* What moves stands before what does not, more often than behind it. */
static void draw_solids(Renderer *renderer)
{
    for (PatchKind kind = 0; kind < PATCH_KINDS; kind++)
        draw_kind(renderer, &renderer->moving, kind);
    for (PatchKind kind = 0; renderer->backdrop && kind < PATCH_KINDS; kind++)
        draw_kind(renderer, &renderer->backdrop->batch, kind);
}

static void bind_surfaces(Renderer *renderer, const Batch *batch)
{
    Quality quality = renderer->frame.quality;
    renderer->counts.bytes_uploaded +=
        surfaces_bind(&renderer->surfaces, batch->geometry.surfaces | 1U << SURFACE_CLOUDS,
                      quality > QUALITY_LOW, quality == QUALITY_HIGH);
}

/* The sky comes after what is solid, so that it is shaded only where it shows. */
static void draw_picture(Renderer *renderer, Viewport into, Viewport clip)
{
    bind_surfaces(renderer, &renderer->moving);
    renderer_send_uniforms(renderer);

    Color depths = renderer->frame.atmosphere->depths;
    keep_to(into, clip);
    glClearColor(depths.r, depths.g, depths.b, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    find_what_shows(renderer);
    draw_solids(renderer);
    glDepthMask(GL_FALSE);
    glDisable(GL_CULL_FACE);
    draw_sky(renderer);
    clear_things_draw(renderer);
    glDepthMask(GL_TRUE);
    glDisable(GL_DEPTH_TEST);
    renderer->may_make_quicker = true;
}

/* It only ever grows, so that views of different sizes can take turns. */
static bool make_room_to_smooth(Renderer *renderer)
{
    Target *target = &renderer->unsmoothed;
    int width = greater_int(renderer->viewport.width, target->width);
    int height = greater_int(renderer->viewport.height, target->height);
    if (width == target->width && height == target->height)
        return true;
    Error ignored;
    target_close(target);
    return target_open(target, width, height, &ignored);
}

static void draw_finely(Renderer *renderer)
{
    GLint outer = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &outer);
    Viewport viewport = renderer->viewport;
    const Target *target = &renderer->unsmoothed;
    if (!make_room_to_smooth(renderer)) {
        glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)outer);
        renderer->frame.quality = QUALITY_MEDIUM;
        draw_picture(renderer, viewport, renderer->clip);
        return;
    }
    glDisable(GL_SCISSOR_TEST);
    shadows_draw(renderer);
    glm_vec4_copy((vec4){(float)viewport.width, (float)viewport.height, 1 / (float)target->width,
                         1 / (float)target->height},
                  renderer->uniforms.picture);
    target_bind(target);
    Viewport whole = {0, 0, viewport.width, viewport.height};
    draw_picture(renderer, whole, whole);

    glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)outer);
    keep_to(viewport, renderer->clip);
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, target->color);
    renderer_use(renderer, PROGRAM_SMOOTH);
    glBindVertexArray(renderer->empty_layout);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    renderer->counts.draw_calls++;
    glBindTexture(GL_TEXTURE_2D, 0);
}

void renderer_end(Renderer *renderer)
{
    if (renderer->backdrop) {
        bind_surfaces(renderer, &renderer->backdrop->batch);
        backdrop_finish(renderer->backdrop);
    }
    build_moving(renderer);
    glDisable(GL_BLEND);

    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_TRUE);
    if (renderer->frame.quality == QUALITY_HIGH)
        draw_finely(renderer);
    else
        draw_picture(renderer, renderer->viewport, renderer->clip);
    glDisable(GL_SCISSOR_TEST);
    glBindVertexArray(0);
    glActiveTexture(GL_TEXTURE0);
}
