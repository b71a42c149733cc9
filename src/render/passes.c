/* Draws what a frame has listed: shadows, solids, sky, what is seen through, and smoothing. */
#include "render/parts.h"

void renderer_use(Renderer *renderer, Program program)
{
    if (!renderer->programs[program])
        renderer->programs[program] = program_make(program);
    glUseProgram(renderer->programs[program]);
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

static void cover_screen(Renderer *renderer, Program program, int first, int triangles)
{
    if (triangles == 0)
        return;
    renderer_use(renderer, program);
    glBindVertexArray(renderer->empty_layout);
    glDrawArrays(GL_TRIANGLES, 3 * first, 3 * triangles);
    renderer->counts.draw_calls++;
    renderer->counts.triangles += triangles;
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
    enum { ROW = 2 * SKY_COLUMNS };
    if (renderer->frame.atmosphere->skyless)
        return;
    int depths = rows_under(renderer, -0.92 * DEPTHS_BELOW), horizon = rows_under(renderer, 0.01);
    cover_screen(renderer, PROGRAM_AIR, depths * ROW, (horizon - depths) * ROW);
    cover_screen(renderer, PROGRAM_SKY, horizon * ROW, (SKY_ROWS - horizon) * ROW);
}

static void clear_to(Color color, Viewport area)
{
    GLint outer[4] = {area.x, area.y, area.width, area.height};
    bool clipped = glIsEnabled(GL_SCISSOR_TEST);
    if (clipped)
        glGetIntegerv(GL_SCISSOR_BOX, outer);
    int left = greater_int(area.x, outer[0]),
        right = lesser_int(area.x + area.width, outer[0] + outer[2]);
    int low = greater_int(area.y, outer[1]),
        high = lesser_int(area.y + area.height, outer[1] + outer[3]);
    glEnable(GL_SCISSOR_TEST);
    glScissor(left, low, greater_int(right - left, 0), greater_int(high - low, 0));
    glClearColor(color.r, color.g, color.b, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    glScissor(outer[0], outer[1], outer[2], outer[3]);
    if (!clipped)
        glDisable(GL_SCISSOR_TEST);
}

static void draw_solids(Renderer *renderer)
{
    Viewpoint *viewpoint = &renderer->viewpoint;
    RenderCounts *counts = &renderer->counts;
    Batch *fixed = renderer->backdrop ? &renderer->backdrop->batch : NULL;
    bool low = renderer->frame.quality == QUALITY_LOW;
    if (fixed)
        viewpoint_find_screens(viewpoint, &fixed->geometry);
    renderer_use(renderer, (Program)(PROGRAM_SOLID_LOW + renderer->frame.quality));
    batch_draw(&renderer->moving, viewpoint, PATCH_USUAL | PATCH_PANEL | PATCH_DISTANT, counts);
    if (!fixed)
        return;
    batch_draw(fixed, viewpoint, low ? PATCH_USUAL : PATCH_USUAL | PATCH_PANEL, counts);
    if (low && fixed->geometry.kinds & PATCH_PANEL) {
        renderer_use(renderer, PROGRAM_PANELS);
        batch_draw(fixed, viewpoint, PATCH_PANEL, counts);
    }
    if (fixed->geometry.kinds & PATCH_DISTANT) {
        viewpoint->finest *= 1.6F;
        renderer_use(renderer, PROGRAM_DISTANT);
        glBindSampler(0, low ? renderer->surfaces.unfiltered : 0);
        batch_draw(fixed, viewpoint, PATCH_DISTANT, counts);
        glBindSampler(0, 0);
    }
}

/* The sky comes after what is solid, so that it is shaded only where it shows. */
static void draw_picture(Renderer *renderer, Viewport into)
{
    Quality quality = renderer->frame.quality;
    unsigned wanted = renderer->moving.geometry.surfaces | 1U << SURFACE_CLOUDS |
                      (renderer->backdrop ? renderer->backdrop->batch.geometry.surfaces : 0);
    renderer->counts.bytes_uploaded +=
        surfaces_bind(&renderer->surfaces, wanted, quality > QUALITY_LOW, quality == QUALITY_HIGH);
    renderer_send_uniforms(renderer);

    glViewport(into.x, into.y, into.width, into.height);
    clear_to(renderer->frame.atmosphere->depths, into);
    draw_solids(renderer);
    glDepthMask(GL_FALSE);
    glDisable(GL_CULL_FACE);
    draw_sky(renderer);
    clear_things_draw(renderer);
    glDepthMask(GL_TRUE);
    glDisable(GL_DEPTH_TEST);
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
        draw_picture(renderer, viewport);
        return;
    }
    bool clipped = glIsEnabled(GL_SCISSOR_TEST);
    glDisable(GL_SCISSOR_TEST);
    shadows_draw(renderer);
    glm_vec4_copy((vec4){(float)viewport.width, (float)viewport.height, 1 / (float)target->width,
                         1 / (float)target->height},
                  renderer->uniforms.picture);
    target_bind(target);
    draw_picture(renderer, (Viewport){0, 0, viewport.width, viewport.height});

    glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)outer);
    glViewport(viewport.x, viewport.y, viewport.width, viewport.height);
    if (clipped)
        glEnable(GL_SCISSOR_TEST);
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, target->color);
    cover_screen(renderer, PROGRAM_SMOOTH, 0, 1);
    glBindTexture(GL_TEXTURE_2D, 0);
}

void renderer_end(Renderer *renderer)
{
    build_moving(renderer);
    glDisable(GL_BLEND);

    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_TRUE);
    if (renderer->frame.quality == QUALITY_HIGH)
        draw_finely(renderer);
    else
        draw_picture(renderer, renderer->viewport);
    glBindVertexArray(0);
    glActiveTexture(GL_TEXTURE0);
}
