#include "render/parts.h"

#include "base/memory.h"

Renderer *renderer_open(void)
{
    return NEW(Renderer, 1);
}

void renderer_expect(Renderer *renderer, Quality quality)
{
    surfaces_paint_ahead(&renderer->surfaces, quality > QUALITY_LOW);
}

void renderer_stop_expecting(Renderer *renderer)
{
    surfaces_drop_unused(&renderer->surfaces);
}

static void equip(Renderer *renderer)
{
    renderer->props = NEW(Prop, MOST_PROPS);
    renderer->probes = NEW(Lumel, MOST_PROPS);
    renderer->moving = batch_open(MOST_VERTICES, MOST_PROPS * MOST_PROP_PATCHES);
    batch_equip(&renderer->moving);
    renderer->moving.light_map = gl_texture(PROBE_ROW, PROBE_ROW, GL_REPEAT);
    renderer->clear = clear_things_open();
    glGenBuffers(1, &renderer->uniform_buffer);
    glGenBuffers(1, &renderer->sky_indices);
    glGenVertexArrays(1, &renderer->empty_layout);
}

static void strip(Renderer *renderer)
{
    for (int i = 0; i < PROGRAM_COUNT; i++)
        glDeleteProgram(renderer->programs[i]);
    glDeleteBuffers(1, &renderer->uniform_buffer);
    glDeleteBuffers(1, &renderer->sky_indices);
    glDeleteVertexArrays(1, &renderer->empty_layout);
    glDeleteTextures(1, &renderer->moving.light_map);
    batch_close(&renderer->moving);
    clear_things_close(&renderer->clear);
    free(renderer->props);
    free(renderer->probes);
}

void renderer_rest(Renderer *renderer)
{
    surfaces_close(&renderer->surfaces);
    if (!renderer->props)
        return;
    shadows_close(&renderer->shadows);
    target_close(&renderer->unsmoothed);
}

void renderer_forget_quality(Renderer *renderer)
{
    renderer_rest(renderer);
    for (int i = PROGRAM_SOLIDS; i < PROGRAM_COUNT; i++) {
        glDeleteProgram(renderer->programs[i]);
        renderer->programs[i] = 0;
    }
}

void renderer_close(Renderer *renderer)
{
    if (!renderer)
        return;
    renderer_rest(renderer);
    if (renderer->props)
        strip(renderer);
    free(renderer);
}

void renderer_set_viewport(Renderer *renderer, PixelBox viewport)
{
    renderer->viewport = viewport;
    renderer->viewport.width = greater_int(viewport.width, 1);
    renderer->viewport.height = greater_int(viewport.height, 1);
    renderer->clip = renderer->viewport;
}

void renderer_set_clip(Renderer *renderer, PixelBox clip)
{
    renderer->clip = pixels_in_both(renderer->viewport, clip);
}

static void pack_color(vec4 packed, Color color, double w)
{
    glm_vec4_copy((vec4){color.r, color.g, color.b, (float)w}, packed);
}

static void pack_light(vec4 packed, Color color, double power)
{
    pack_color(packed, color, 0);
    glm_vec4_mul(packed, packed, packed);
    glm_vec4_scale(packed, (float)power, packed);
}

static void place_camera(Renderer *renderer)
{
    const Camera *camera = &renderer->frame.camera;
    Uniforms *uniforms = &renderer->uniforms;
    double aspect = (double)renderer->viewport.width / renderer->viewport.height;
    double spread = tan(radians(camera->field_of_view) / 2);
    renderer->axes = camera_axes(camera);
    renderer->pixel = 2 * spread / renderer->viewport.height;
    pack_floats(uniforms->eye, camera->eye);
    uniforms->eye[3] = (float)renderer->pixel;
    pack_floats(uniforms->right, v3_scale(renderer->axes.x, spread * aspect));
    pack_floats(uniforms->up, v3_scale(renderer->axes.y, spread));
    pack_floats(uniforms->ahead, renderer->axes.z);

    mat4 view, lens;
    vec3 ahead, up;
    pack_floats(ahead, renderer->axes.z);
    pack_floats(up, renderer->axes.y);
    glm_look(GLM_VEC3_ZERO, ahead, up, view);
    glm_translate(view, (vec3){-uniforms->eye[0], -uniforms->eye[1], -uniforms->eye[2]});
    glm_perspective((float)radians(camera->field_of_view), (float)aspect, LEAST_DEPTH, MOST_DEPTH,
                    lens);
    glm_mat4_mul(lens, view, uniforms->to_screen);

    glm_frustum_planes(uniforms->to_screen, renderer->viewpoint.planes);
    pack_floats(renderer->viewpoint.eye, camera->eye);
    renderer->viewpoint.pixel = (float)renderer->pixel;
    renderer->viewpoint.quality = renderer->frame.quality;
    /* A small picture is quick to draw, and would lose whole shapes. */
    renderer->viewpoint.finest = (float)lesser(renderer->pixel, 2 * spread / 720) *
                                 (renderer->frame.quality == QUALITY_LOW ? 5 : 3);
}

static void describe_air(Uniforms *uniforms, const Frame *frame)
{
    const Atmosphere *air = frame->atmosphere;
    pack_floats(uniforms->sun, v3_unit(air->sun));

    pack_light(uniforms->sunlight, air->sunlight, air->sun_power);
    pack_color(uniforms->zenith, air->skyless ? air->depths : air->zenith, air->stars);
    pack_color(uniforms->horizon, air->skyless ? air->depths : air->horizon,
               air->haze_distance > 0 ? 1 / air->haze_distance : 0);
    pack_color(uniforms->glow, air->skyless ? air->depths : air->glow, fmod(frame->seconds, 500));
    pack_color(uniforms->cloud, air->cloud, air->cloud.a);
    pack_color(uniforms->depths, air->depths, 0);
    uniforms->mist[0] = air->mist_depth > 0 ? 1 / air->mist_depth : 0;
    uniforms->mist[1] = 1 + (uniforms->eye[1] - air->mist_top) * uniforms->mist[0];
}

void renderer_begin(Renderer *renderer, const Frame *frame)
{
    if (!renderer->props)
        equip(renderer);
    renderer->frame = *frame;
    renderer->uniforms = (Uniforms){0};
    renderer->counts = (RenderCounts){0};
    renderer->backdrop = NULL;
    renderer->viewpoint = (Viewpoint){0};
    renderer->prop_count = renderer->clear.shells.count = renderer->clear.others.count = 0;
    place_camera(renderer);
    describe_air(&renderer->uniforms, frame);
    renderer->viewpoint.mist_top =
        frame->atmosphere->mist_depth > 0 ? frame->atmosphere->mist_top : -FLT_MAX;
}

Vec3 renderer_eye(const Renderer *renderer)
{
    return renderer->frame.camera.eye;
}

bool renderer_sees(const Renderer *renderer, Vec3 centre, double radius)
{
    for (int i = 0; i < 6; i++) {
        const float *plane = renderer->viewpoint.planes[i];
        if (v3_dot(v3(plane[0], plane[1], plane[2]), centre) + plane[3] < -radius)
            return false;
    }
    return true;
}

void renderer_prop(Renderer *renderer, const Prop *prop)
{
    /* What is just out of sight can still throw a shadow into it. */
    double margin = renderer->frame.quality == QUALITY_HIGH ? 12 : 0;
    if (renderer->prop_count < MOST_PROPS &&
        renderer_sees(renderer, prop->at, v3_length(prop->size) / 2 + margin))
        renderer->props[renderer->prop_count++] = *prop;
}

static Reach reach_of(Vec3 centre, Vec3 half)
{
    Reach reach;
    pack_floats(reach.centre, centre);
    pack_floats(reach.half, half);
    return reach;
}

void renderer_light(Renderer *renderer, PointLight light)
{
    int index = renderer->viewpoint.light_count;
    if (index == MOST_LIGHTS || !renderer_sees(renderer, light.at, light.reach))
        return;
    /* In the last of its reach a light adds less than a hundredth. */
    renderer->viewpoint.lights[renderer->viewpoint.light_count++] =
        reach_of(light.at, v3_scale(v3(1, 1, 1), 0.85 * light.reach));
    pack_floats(renderer->uniforms.light_at[index], v3_sub(light.at, renderer->frame.camera.eye));
    renderer->uniforms.light_at[index][3] = (float)(1 / light.reach);
    renderer->uniforms.sunlight[3] = (float)renderer->viewpoint.light_count;
    pack_light(renderer->uniforms.light_color[index], light.color, 2 * light.power);
}

void renderer_drop_shadow(Renderer *renderer, Vec3 from, double radius, double floor)
{
    Vec3 seen = v3_sub(from, renderer->frame.camera.eye);
    double half = greater(from.y - floor, 0.01) / 2;
    Uniforms *uniforms = &renderer->uniforms;
    pack_floats(uniforms->drop, v3(seen.x, seen.y - half, seen.z));
    uniforms->drop[3] = (float)(1 / radius);
    uniforms->mist[2] = (float)(1 / half);
    uniforms->mist[3] = 0.55F;
    renderer->viewpoint.drop =
        reach_of(v3(from.x, from.y - half, from.z), v3(radius, half, radius));
}

void renderer_wash(Renderer *renderer, int wash, Color color)
{
    pack_color(renderer->uniforms.washes[wash], color, color.a);
}

void renderer_backdrop(Renderer *renderer, Backdrop *backdrop)
{
    renderer->backdrop = backdrop;
}

RenderCounts renderer_counts(const Renderer *renderer)
{
    return renderer->counts;
}
