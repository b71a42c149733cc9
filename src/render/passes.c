/* Draws what a frame has listed: shadows, solids, sky, what is seen through, and smoothing. */
#include "render/holders.h"
#include "render/parts.h"

void renderer_use(Renderer *renderer, Program program)
{
    if (!renderer->programs[program])
        renderer->programs[program] = program_make(program);
    glUseProgram(renderer->programs[program]);
}

void renderer_use_quicker(Renderer *renderer, Program quicker, Program usual)
{
    renderer_use(renderer, renderer->programs[quicker] ? quicker : usual);
}

/* One that is not made yet, if there is any. */
static Program next_quicker_program(const Renderer *renderer)
{
    Program solid;
    if (solids_lack_program(renderer, &solid))
        return solid;
    return renderer->programs[PROGRAM_AIR] ? PROGRAM_SHELLS : PROGRAM_AIR;
}

/* A program that is only quicker than another is worth no wait at the start, and no stumble in
 * mid-jump. So they are made in the frames after the first, one in each. At `high` they would not
 * be worth their memory. */
static void make_a_quicker_program(Renderer *renderer)
{
    Program program = next_quicker_program(renderer);
    if (renderer->programs[program])
        return;
    renderer_use(renderer, program);
    batch_draw_nothing(&renderer->moving);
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
    Fineness fineness = {
        .sides = 2 * (int)clamp(sqrt(prop->size.x / distance / renderer->pixel) * 0.9, 3, 10)};
    int first = geometry->vertex_count;
    if (first + prop_most_vertices(prop, fineness) > MOST_VERTICES)
        return;
    geometry_add(geometry, prop, fineness);
    for (Vertex *vertex = geometry->vertices + first;
         vertex < geometry->vertices + geometry->vertex_count; vertex++) {
        vertex->chart[0] = (uint16_t)((index % PROBE_ROW * 2 + 1) * 32768 / PROBE_ROW);
        vertex->chart[1] = (uint16_t)((index / PROBE_ROW * 2 + 1) * 32768 / PROBE_ROW);
    }
    renderer->probes[index] =
        renderer->backdrop && !prop_shines(prop)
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

static void keep_to(PixelBox viewport, PixelBox clip)
{
    glViewport(viewport.x, viewport.y, viewport.width, viewport.height);
    glScissor(clip.x, clip.y, clip.width, clip.height);
    glEnable(GL_SCISSOR_TEST);
}

static void bind_surfaces(Renderer *renderer, const Batch *batch)
{
    renderer->counts.bytes_uploaded +=
        surfaces_bind(&renderer->surfaces, batch->geometry.surfaces | 1U << SURFACE_CLOUDS,
                      renderer->frame.quality > QUALITY_LOW);
}

/* The sky comes after what is solid, so that it is shaded only where it shows. */
static void draw_picture(Renderer *renderer, PixelBox into, PixelBox clip)
{
    bind_surfaces(renderer, &renderer->moving);
    sky_lay_rows(renderer);
    renderer_send_uniforms(renderer);

    Color depths = renderer->frame.atmosphere->depths;
    keep_to(into, clip);
    glClearColor(depths.r, depths.g, depths.b, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    if (renderer->has_drawn && renderer->frame.quality < QUALITY_HIGH)
        make_a_quicker_program(renderer);
    solids_draw(renderer, into, clip);
    glDepthMask(GL_FALSE);
    glDisable(GL_CULL_FACE);
    sky_draw(renderer);
    clear_things_draw(renderer);
    glDepthMask(GL_TRUE);
    glDisable(GL_DEPTH_TEST);
    renderer->has_drawn = true;
}

/* It shrinks only by much, so that views of about the same size can take turns. */
static bool make_room_to_smooth(Renderer *renderer)
{
    Target *target = &renderer->unsmoothed;
    PixelBox viewport = renderer->viewport;
    if (2 * viewport.width * viewport.height < target->width * target->height)
        target_close(target);
    int width = greater_int(viewport.width, target->width);
    int height = greater_int(viewport.height, target->height);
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
    PixelBox viewport = renderer->viewport;
    const Target *target = &renderer->unsmoothed;
    if (!make_room_to_smooth(renderer)) {
        glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)outer);
        renderer->frame.quality = renderer->viewpoint.quality = QUALITY_MEDIUM;
        draw_picture(renderer, viewport, renderer->clip);
        return;
    }
    glDisable(GL_SCISSOR_TEST);
    shadows_draw(renderer);
    glm_vec4_copy((vec4){(float)viewport.width, (float)viewport.height, 1 / (float)target->width,
                         1 / (float)target->height},
                  renderer->uniforms.picture);
    target_bind(target);
    PixelBox whole = {0, 0, viewport.width, viewport.height};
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

/* The picture starts a little before the eye, and so cuts a prop open before the eye is in it. */
static bool looks_from_within(const Renderer *renderer)
{
    const Uniforms *lens = &renderer->uniforms;
    Vec3 to_corner =
        v3_add(renderer->axes.z, v3_add(unpack_floats(lens->right), unpack_floats(lens->up)));
    return holders_are_near(renderer->backdrop->baker, renderer->frame.camera.eye,
                            LEAST_DEPTH * v3_length(to_corner), -1);
}

void renderer_end(Renderer *renderer)
{
    glDisable(GL_BLEND);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_TRUE);
    if (renderer->backdrop) {
        bind_surfaces(renderer, &renderer->backdrop->batch);
        if (!renderer->has_drawn && renderer->frame.quality < QUALITY_HIGH) {
            renderer_send_uniforms(renderer);
            solids_rehearse(renderer);
            sky_rehearse(renderer);
        }
        renderer->counts.bytes_uploaded +=
            backdrop_ready(renderer->backdrop, renderer->frame.quality);
        renderer->viewpoint.is_enclosed = looks_from_within(renderer);
    }
    build_moving(renderer);
    if (renderer->frame.quality == QUALITY_HIGH)
        draw_finely(renderer);
    else
        draw_picture(renderer, renderer->viewport, renderer->clip);
    glDisable(GL_SCISSOR_TEST);
    glBindVertexArray(0);
    glActiveTexture(GL_TEXTURE0);
}
