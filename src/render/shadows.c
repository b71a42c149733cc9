/* The sun's shadows at `high`: a fine map before the camera and a coarse one beyond it. Past both,
 * the baked shadows take over. */
#include "render/parts.h"

static const float reaches[CASCADES] = {15.3F, 53.55F}; /* m from a map's middle to its edges */
static const float lead = 0.7F; /* the share of that by which the middle is ahead of the eye */
static const float depth_range = 200; /* m toward the sun */

/* In a small picture, such as a menu's tile, a quarter of the texels look as fine. */
static int side_for(PixelBox viewport)
{
    return viewport.height > 360 ? 1536 : 768;
}

static void make_maps(Shadows *shadows, int side)
{
    shadows_close(shadows);
    shadows->side = side;
    glGenTextures(1, &shadows->texture);
    glBindTexture(GL_TEXTURE_2D_ARRAY, shadows->texture);
    glTexStorage3D(GL_TEXTURE_2D_ARRAY, 1, GL_DEPTH_COMPONENT16, side, side, CASCADES);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glGenFramebuffers(CASCADES, shadows->framebuffers);
    for (int i = 0; i < CASCADES; i++) {
        glBindFramebuffer(GL_FRAMEBUFFER, shadows->framebuffers[i]);
        glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, shadows->texture, 0, i);
        glDrawBuffers(1, (const GLenum[]){GL_NONE});
    }
}

void shadows_close(Shadows *shadows)
{
    glDeleteFramebuffers(CASCADES, shadows->framebuffers);
    glDeleteTextures(1, &shadows->texture);
    *shadows = (Shadows){0};
}

/* The map covers a sphere ahead of the eye, and moves by whole texels, so that neither
 * turning nor running makes the shadows' edges crawl. */
static void fit_cascade(const Renderer *renderer, float reach, float texel, mat4 to_map)
{
    Basis sunward = camera_axes(&(Camera){.target = renderer->frame.atmosphere->sun});
    Vec3 middle = basis_to_local(
        &sunward, v3_add_scaled(renderer->frame.camera.eye, renderer->axes.z, lead * reach));
    float x = texel * floorf((float)middle.x / texel), y = texel * floorf((float)middle.y / texel);
    vec3 away, up;
    pack_floats(away, v3_scale(sunward.z, -1));
    pack_floats(up, sunward.y);
    mat4 view, lens;
    glm_look(GLM_VEC3_ZERO, away, up, view);
    glm_ortho(-x - reach, -x + reach, y - reach, y + reach, -(float)middle.z - depth_range,
              -(float)middle.z + reach, lens);
    glm_mat4_mul(lens, view, to_map);
}

static void draw_casters(Renderer *renderer, Batch *batch, const Viewpoint *sun)
{
    batch_look(batch, sun);
    batch_draw(batch, batch_pick(batch, PATCH_FULL), &renderer->counts);
}

static void draw_cascade(Renderer *renderer, int cascade)
{
    Uniforms *uniforms = &renderer->uniforms;
    float reach = reaches[cascade], texel = 2 * reach / (float)renderer->shadows.side;
    fit_cascade(renderer, reach, texel, uniforms->to_screen);
    Viewpoint sun = {.is_sun = true, .finest = 4 * texel};
    glm_vec3_copy(uniforms->sun, sun.eye);
    glm_frustum_planes(uniforms->to_screen, sun.planes);

    glBindFramebuffer(GL_FRAMEBUFFER, renderer->shadows.framebuffers[cascade]);
    glClear(GL_DEPTH_BUFFER_BIT);
    renderer_send_uniforms(renderer);
    draw_casters(renderer, &renderer->moving, &sun);
    if (renderer->backdrop)
        draw_casters(renderer, &renderer->backdrop->batch, &sun);

    mat4 to_texture;
    glm_translate_make(to_texture, (vec3){0.5F, 0.5F, 0.5F - 0.02F / depth_range});
    glm_scale_uni(to_texture, 0.5F);
    glm_mat4_mul(to_texture, uniforms->to_screen, uniforms->to_shadow[cascade]);
    glm_translate(uniforms->to_shadow[cascade], uniforms->eye);
    uniforms->cascades[cascade] = texel;
}

void shadows_draw(Renderer *renderer)
{
    glActiveTexture(GL_TEXTURE3);
    int side = side_for(renderer->viewport);
    if (renderer->shadows.side != side)
        make_maps(&renderer->shadows, side);
    renderer->uniforms.cascades[CASCADES] = 1 / (float)side;
    glBindTexture(GL_TEXTURE_2D_ARRAY, renderer->shadows.texture);

    mat4 to_screen;
    glm_mat4_copy(renderer->uniforms.to_screen, to_screen);
    renderer_use(renderer, PROGRAM_DEPTH);
    glViewport(0, 0, side, side);
    for (int cascade = 0; cascade < CASCADES; cascade++)
        draw_cascade(renderer, cascade);
    glm_mat4_copy(to_screen, renderer->uniforms.to_screen);
}
