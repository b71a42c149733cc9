/* Mesa's software driver spends ten times as much on a uniform that is read for a pixel as on a
 * flat varying. So vertex shaders read the uniforms, do all that changes evenly across a face, and
 * hand on the rest. */
#include "render/shaders.h"

#include "base/text.h"
#include "render/prop.h"

static const char shared[] =
    "layout(std140) uniform Uniforms {\n"
    "    mat4 to_screen, to_shadow[2];\n"
    "    vec4 eye, right, up, ahead, sun, sunlight, zenith, horizon, glow, cloud, depths;\n"
    "    vec4 mist, cascades, picture, drop, light_at[8], light_color[8];\n"
    "};\n"
    "uniform highp sampler2DArray colors, slopes;\n"
    "uniform highp sampler2D light_map;\n"
    "uniform highp sampler2DArrayShadow shadows;\n"
    "float unit(float x) { return clamp(x, 0.0, 1.0); }\n"
    /* Faces out of the sun still differ from each other, or a box would lose its shape there. */
    "float fill(vec3 facing) { return 3.6 + dot(facing, vec3(0.45, 0.7, -0.3)); }\n"
    "float clearness(float haze, float mist) { return unit(mist) / (1.0 + haze * (0.4 + 0.6 * "
    "haze)); }\n"
    /* The sky without its details. Haze fades things to this, so that the two meet unseen. */
    "vec3 air(vec3 way) {\n"
    "    float toward = unit(dot(way, sun.xyz)), high = unit(1.0 - way.y * 1.5);\n"
    "    vec3 color = mix(horizon.rgb, glow.rgb, toward * toward * toward);\n"
    "    color = mix(zenith.rgb, color, high * high);\n"
    "    float low = unit(1.0 + way.y / DEPTHS_BELOW);\n"
    "    return mix(depths.rgb, color, low * low);\n"
    "}\n";

#define SOLID_ATTRIBUTES                                 \
    "layout(location = 0) in vec3 at;\n"                 \
    "layout(location = 1) in vec2 tile;\n"               \
    "layout(location = 2) in vec2 chart;\n"              \
    "layout(location = 3) in vec2 from_middle;\n"        \
    "layout(location = 4) in vec4 normal_and_surface;\n" \
    "layout(location = 5) in vec3 along;\n"              \
    "layout(location = 6) in vec4 tint_and_glow;\n"

static const char solid_varyings[] =
    "PASSED vec4 tiles;\n"
    /* From the middle of the face, m; depth, m; how clear of the mist it is. */
    "PASSED vec4 face;\n"
    "PASSED vec4 air_and_fill, drop_and_sun;\n"
    "PASSED vec3 to_light;\n"
    "flat PASSED vec4 tint, half_and_layer, sunny_and_drop, lamp;\n"
    "#ifdef SLIGHT\n"
    "flat PASSED vec4 mean;\n"
    "#endif\n"
    "#ifdef EVEN\n"
    "PASSED vec3 even_light;\n"
    "#endif\n"
    "#if QUALITY > 0\n"
    "PASSED vec3 place, normal;\n"
    "flat PASSED vec4 tangent_and_lights;\n"
    "flat PASSED vec3 to_sun;\n"
    "#endif\n"
    "#if QUALITY > 1\n"
    "PASSED vec3 near_shadow, far_shadow;\n"
    "#endif\n";

static const char solid_vertex[] = SOLID_ATTRIBUTES
    "void main() {\n"
    "    gl_Position = to_screen * vec4(at, 1);\n"
    "    vec3 seen = at - eye.xyz, facing = normal_and_surface.xyz / 127.0;\n"
    "    float flow = normal_and_surface.w == MOLTEN ? glow.w * 0.02 : 0.0;\n"
    "    tiles = vec4(tile + flow, chart);\n"
    "    face = vec4(from_middle, gl_Position.w, seen.y * mist.x + mist.y);\n"
    "    air_and_fill = vec4(air(normalize(seen)), fill(facing));\n"
    "    drop_and_sun = vec4((seen - drop.xyz) * vec3(drop.w, mist.z, drop.w), dot(facing, "
    "sun.xyz));\n"
    "    to_light = (light_at[0].xyz - seen) * light_at[0].w;\n"
    "    tint = tint_and_glow;\n"
    "    vec2 half_size = from_middle == vec2(0) ? vec2(99) : abs(from_middle);\n"
    "    half_and_layer = vec4(half_size, normal_and_surface.w, horizon.w);\n"
    "    sunny_and_drop = vec4(sunlight.rgb, mist.w * unit(facing.y * 4.0));\n"
    "    lamp = light_color[0];\n"
    "#ifdef SLIGHT\n"
    "    mean = textureLod(colors, vec3(tile, normal_and_surface.w), 8.0);\n"
    "#endif\n"
    "#ifdef EVEN\n"
    "    vec4 baked = textureLod(light_map, chart, 0.0);\n"
    "    even_light = baked.rgb * baked.rgb * air_and_fill.w +\n"
    "                 sunlight.rgb * (baked.a * max(drop_and_sun.w, 0.0));\n"
    "#endif\n"
    "#if QUALITY == 0\n"
    "    lamp *= 0.45 * unit(dot(facing, to_light) * 14.0 + 0.1);\n"
    "#else\n"
    "    place = seen;\n"
    "    normal = facing;\n"
    "    tangent_and_lights = vec4(along, sunlight.w);\n"
    "    to_sun = sun.xyz;\n"
    "#endif\n"
    "#if QUALITY > 1\n"
    "    near_shadow = (to_shadow[0] * vec4(seen + facing * 2.0 * cascades.x, 1)).xyz;\n"
    "    far_shadow = (to_shadow[1] * vec4(seen + facing * 2.0 * cascades.y, 1)).xyz;\n"
    "#endif\n"
    "}\n";

static const char solid_fragment[] =
    "out vec4 pixel;\n"
    "float falloff(vec3 offset) {\n"
    "    float near = max(1.0 - dot(offset, offset), 0.0);\n"
    "    return near * near * (near * near);\n"
    "}\n"
    "#if QUALITY > 0\n"
    "float reaches(vec3 offset, vec3 bumped) {\n"
    "    return falloff(offset) * unit(dot(bumped, normalize(offset)) + 0.1);\n"
    "}\n"
    "#endif\n"
    "float sun_share(float baked) {\n"
    "#if QUALITY > 1\n"
    "    vec3 near = abs(near_shadow - 0.5), far = abs(far_shadow - 0.5);\n"
    "    bool is_near = max(max(near.x, near.y), near.z) < 0.495;\n"
    "    vec4 tap = is_near ? vec4(near_shadow, 0).xywz : vec4(far_shadow, 1).xywz;\n"
    "    const vec4 turn = vec4(0.9, 0.35, -0.9, 0) / SHADOW_SIDE;\n"
    "    float lit = texture(shadows, tap + turn.xyww) + texture(shadows, tap - turn.xyww) +\n"
    "                texture(shadows, tap + turn.yzww) + texture(shadows, tap - turn.yzww);\n"
    "    return mix(lit / 4.0, baked, unit(max(max(far.x, far.y), far.z) * 20.0 - 9.0));\n"
    "#else\n"
    "    return baked;\n"
    "#endif\n"
    "}\n"
    /* Panels fill whole rooms, and their pattern is quicker to work out than to read. */
    "vec4 surface() {\n"
    "#ifdef PANELS\n"
    "    vec2 joint = (0.5 - abs(fract(tiles.xy * 2.0) - 0.5)), blur = fwidth(tiles.xy) * 2.0 + "
    "0.008;\n"
    "    vec2 seam = max(1.0 - joint / blur, 0.0) * (0.005 / blur + 0.04), screw = joint - 0.075;\n"
    "    float dent = unit(2.0 - dot(screw, screw) * 6000.0) * max(0.25 - blur.x * 6.0, 0.0);\n"
    "    float tone = 0.96 + 0.03 * fract(tiles.y * 2.0) - max(seam.x, seam.y) - dent;\n"
    "    return vec4(vec3(0.824, 0.847, 0.871) * tone, 0);\n"
    "#elif defined SLIGHT\n"
    "    return mean;\n"
    "#else\n"
    "    return texture(colors, vec3(tiles.xy, half_and_layer.z));\n"
    "#endif\n"
    "}\n"
    "void main() {\n"
    "    vec4 color = surface();\n"
    "    vec4 baked = textureLod(light_map, tiles.zw, 0.0);\n"
    /* Worn edges catch the light, and fade with distance before they can flicker. */
    "    vec2 inside = half_and_layer.xy - abs(face.xy);\n"
    "    float worn = unit(2.0 - 24.0 * min(inside.x, inside.y));\n"
    "    color.rgb = tint.rgb * (color.rgb + worn * max(0.16 - face.z * 0.003, 0.0));\n"
    "    vec3 light = baked.rgb * baked.rgb * air_and_fill.w;\n"
    "#ifdef EVEN\n"
    "    light = even_light;\n"
    "#elif QUALITY == 0\n"
    "    light += sunny_and_drop.rgb * (baked.a * max(drop_and_sun.w, 0.0));\n"
    "    light += lamp.rgb * falloff(to_light);\n"
    "#else\n"
    "    vec3 slope = texture(slopes, vec3(tiles.xy, half_and_layer.z)).xyz;\n"
    "    vec3 way = normalize(place), tangent = tangent_and_lights.xyz;\n"
    "    vec2 bevel = clamp(2.0 - 24.0 * inside, 0.0, 1.0) * sign(face.xy) * unit(1.0 - face.z / "
    "40.0);\n"
    "    vec2 tilt = slope.xy * 2.0 - 1.0 + 0.6 * bevel;\n"
    "    vec3 bumped = normalize(normal + tangent * tilt.x + cross(normal, tangent) * tilt.y);\n"
    "    vec3 sunny = sunny_and_drop.rgb * (sun_share(baked.a) * unit(drop_and_sun.w * 8.0));\n"
    "    light = light * (1.0 + 0.4 * tilt.y) + sunny * unit(dot(bumped, to_sun));\n"
    "    light += lamp.rgb * reaches(to_light, bumped);\n"
    "#ifdef SHONE_ON\n"
    "    for (int i = 1; i < int(tangent_and_lights.w); i++)\n"
    "        light += light_color[i].rgb * reaches((light_at[i].xyz - place) * light_at[i].w, "
    "bumped);\n"
    "#endif\n"
    "    float gleam = unit(dot(bumped, normalize(to_sun - way))), grazing = 1.0 - "
    "unit(-dot(bumped, way));\n"
    "    gleam /= 60.0 - 59.0 * gleam;\n"
    "    vec3 shine = slope.z * (sunny * (gleam * gleam * 0.5) + light * (grazing * grazing * "
    "0.025));\n"
    "#endif\n"
    "    light = mix(light, vec3(1.1), max(color.a, tint.a));\n"
    /* Colours are kept as square roots: near enough to sRGB, and far cheaper. */
    "#if QUALITY == 0\n"
    "    vec3 lit = color.rgb * sqrt(light);\n"
    "#else\n"
    "    vec3 lit = sqrt(color.rgb * color.rgb * light + shine);\n"
    "#endif\n"
    "#ifndef EVEN\n"
    "    float under = unit(3.0 - 3.0 * dot(drop_and_sun.xz, drop_and_sun.xz));\n"
    "    lit *= abs(drop_and_sun.y) < 1.0 ? 1.0 - under * sunny_and_drop.w : 1.0;\n"
    "#endif\n"
    "    float clear = clearness(face.z * half_and_layer.w, face.w);\n"
    "    pixel = vec4(mix(air_and_fill.rgb, lit, clear), 1);\n"
    "}\n";

static const char distant_varyings[] = "PASSED vec4 tile_and_air;\n"
                                       "PASSED vec3 light, air_color;\n"
                                       "flat PASSED float layer;\n";

static const char distant_vertex[] = SOLID_ATTRIBUTES
    "void main() {\n"
    "    gl_Position = to_screen * vec4(at, 1);\n"
    "    vec3 seen = at - eye.xyz, facing = normal_and_surface.xyz / 127.0;\n"
    "    vec3 baked = textureLod(light_map, chart, 0.0).rgb;\n"
    "    tile_and_air = vec4(tile, gl_Position.w * horizon.w * 1.45, seen.y * mist.x + mist.y);\n"
    "    light = baked * baked * fill(facing) + sunlight.rgb * max(dot(facing, sun.xyz), 0.0);\n"
    "    light = tint_and_glow.rgb * sqrt(light * 0.62);\n"
    "    air_color = air(normalize(seen));\n"
    "    layer = normal_and_surface.w;\n"
    "}\n";

static const char distant_fragment[] =
    "out vec4 pixel;\n"
    "void main() {\n"
    "    vec4 color = texture(colors, vec3(tile_and_air.xy, layer));\n"
    "    vec3 lit = color.rgb * (light + color.a * 0.65);\n"
    "    pixel = vec4(mix(air_color, lit, clearness(tile_and_air.z, tile_and_air.w)), 1);\n"
    "}\n";

static const char sky_varyings[] =
    "PASSED vec3 ray, air_color;\n"
    "flat PASSED vec4 sun_and_stars, glow_and_drift, cloud_and_cover;\n";

/* A grid over the picture, with nothing but indices behind it. */
static const char sky_vertex[] =
    "void main() {\n"
    "    ivec2 node = ivec2(gl_VertexID % (SKY_COLUMNS + 1), gl_VertexID / (SKY_COLUMNS + 1));\n"
    "    vec2 spot = vec2(node) / vec2(SKY_COLUMNS, SKY_ROWS) * 2.0 - 1.0;\n"
    "    gl_Position = vec4(spot, 1, 1);\n"
    "    ray = ahead.xyz + right.xyz * spot.x + up.xyz * spot.y;\n"
    "    air_color = air(normalize(ray));\n"
    "    sun_and_stars = vec4(sun.xyz, zenith.w);\n"
    "    glow_and_drift = vec4(glow.rgb, glow.w * 0.002);\n"
    "    cloud_and_cover = vec4(cloud.rgb, cloud.w * 0.5 - 0.75);\n"
    "}\n";

static const char sky_fragment[] =
    "out vec4 pixel;\n"
    "void main() {\n"
    "    vec3 way = normalize(ray), glowing = glow_and_drift.rgb;\n"
    "    float toward = dot(way, sun_and_stars.xyz), halo = 0.012 / (1.012 - toward);\n"
    "    vec2 overhead = way.xz / (abs(way.y) + 0.1);\n"
    "    vec2 drifted = overhead * vec2(0.085, 0.11) + vec2(glow_and_drift.w, 0.3);\n"
    "    vec2 puff = textureLod(colors, vec3(drifted, CLOUDS), 0.0).rg;\n"
    "    vec2 cell = way.xz / (abs(way.y) + 1.0) * 150.0, within = fract(cell) - 0.5;\n"
    "    vec2 seed = fract(floor(cell) * vec2(0.1031, 0.0973));\n"
    "    float star = fract((seed.x + 3.1) * (seed.y + 7.7) * (seed.x * 91.0 + seed.y * 57.0));\n"
    "    star = unit(star * 70.0 - 69.0) * unit(1.0 - 9.0 * dot(within, within)) * unit(way.y * "
    "3.0);\n"
    "    vec3 color = air_color + (star * sun_and_stars.w + unit((toward - 0.9993) * 9000.0));\n"
    "    color += glowing * (halo * 0.55 * unit(way.y * 9.0));\n"
    "    float cover = unit((puff.x + cloud_and_cover.w) * 4.0) * unit(way.y * 7.0);\n"
    "    float lining = unit((puff.x - puff.y) * 3.0 + 0.1 + halo * 2.0);\n"
    "    pixel = vec4(mix(color, mix(cloud_and_cover.rgb, glowing, lining), cover * 0.7), 1);\n"
    "}\n";

static const char air_fragment[] = "out vec4 pixel;\n"
                                   "void main() { pixel = vec4(air_color, 1); }\n";

static const char clear_varyings[] = "PASSED vec2 spot;\n"
                                     "PASSED vec4 color;\n"
                                     "flat PASSED float hardness;\n";

static const char clear_vertex[] = "layout(location = 0) in vec3 at;\n"
                                   "layout(location = 1) in vec3 spot_and_hardness;\n"
                                   "layout(location = 2) in vec4 premultiplied;\n"
                                   "void main() {\n"
                                   "    gl_Position = to_screen * vec4(at, 1);\n"
                                   "    spot = spot_and_hardness.xy;\n"
                                   "    hardness = spot_and_hardness.z;\n"
                                   "    color = premultiplied;\n"
                                   "}\n";

/* Fades from the middle of `spot` to its unit circle. A hardness of 0 is a sharp peak. */
static const char clear_fragment[] =
    "out vec4 pixel;\n"
    "void main() {\n"
    "    float cover = unit((1.0 - dot(spot, spot)) * max(hardness, 1.0));\n"
    "    cover *= cover;\n"
    "    float peak = mix(0.25 + 0.75 * cover * cover * cover, 1.0, min(hardness, 1.0));\n"
    "    pixel = color * (cover * peak);\n"
    "}\n";

static const char depth_vertex[] = "layout(location = 0) in vec3 at;\n"
                                   "void main() { gl_Position = to_screen * vec4(at, 1); }\n";

static const char smooth_varyings[] = "PASSED vec2 spot;\n"
                                      "flat PASSED vec4 sizes;\n";

static const char smooth_vertex[] = "void main() {\n"
                                    "    spot = vec2(gl_VertexID % 2, gl_VertexID / 2) * 2.0;\n"
                                    "    sizes = picture;\n"
                                    "    gl_Position = vec4(spot * 2.0 - 1.0, 1, 1);\n"
                                    "}\n";

/* Blurs along an edge and never across it, and darkens the corners a little. */
static const char smooth_fragment[] =
    "out vec4 pixel;\n"
    "vec3 read(vec2 by) {\n"
    "    vec2 at = min(spot * sizes.xy + by, sizes.xy - 0.5);\n"
    "    return textureLod(light_map, at * sizes.zw, 0.0).rgb;\n"
    "}\n"
    "vec3 fetch(int x, int y) {\n"
    "    vec2 at = clamp(spot * sizes.xy + vec2(x, y), vec2(0), sizes.xy - 0.5);\n"
    "    return texelFetch(light_map, ivec2(at), 0).rgb;\n"
    "}\n"
    "void main() {\n"
    "    vec3 color = fetch(0, 0);\n"
    "    vec4 about = vec4(fetch(-1, -1).g, fetch(1, -1).g, fetch(-1, 1).g, fetch(1, 1).g) * 0.5;\n"
    "    vec2 along = vec2(dot(about, vec4(1, 1, -1, -1)), dot(about, vec4(-1, 1, -1, 1)));\n"
    "    float contrast = length(along);\n"
    "    along /= min(abs(along.x), abs(along.y)) + 0.3 * contrast + 0.001;\n"
    "    along = clamp(along * 0.55, -1.4, 1.4);\n"
    "    vec3 blurred = (color + read(along) + read(-along)) / 3.0;\n"
    "    color = mix(color, blurred, unit(contrast * 14.0 - 0.7));\n"
    "    pixel = vec4(color * (1.0 - 0.36 * dot(spot - 0.5, spot - 0.5)), 1);\n"
    "}\n";

GLuint program_make(Program program)
{
    static const struct {
        const char *variant, *varyings, *vertex, *fragment;
    } sources[PROGRAM_COUNT] = {
        [PROGRAM_SOLID_LOW] = {"#define QUALITY 0\n", solid_varyings, solid_vertex, solid_fragment},
        [PROGRAM_SOLID_MEDIUM] = {"#define QUALITY 1\n", solid_varyings, solid_vertex,
                                  solid_fragment},
        [PROGRAM_SOLID_HIGH] = {"#define QUALITY 2\n", solid_varyings, solid_vertex,
                                solid_fragment},
        [PROGRAM_PANELS] = {"#define QUALITY 0\n#define PANELS\n", solid_varyings, solid_vertex,
                            solid_fragment},
        [PROGRAM_SLIGHT] = {"#define QUALITY 0\n#define SLIGHT\n", solid_varyings, solid_vertex,
                            solid_fragment},
        [PROGRAM_EVEN] = {"#define QUALITY 0\n#define EVEN\n", solid_varyings, solid_vertex,
                          solid_fragment},
        [PROGRAM_SHONE_ON] = {"#define QUALITY 2\n#define SHONE_ON\n", solid_varyings, solid_vertex,
                              solid_fragment},
        [PROGRAM_DISTANT] = {"", distant_varyings, distant_vertex, distant_fragment},
        [PROGRAM_SKY] = {"", sky_varyings, sky_vertex, sky_fragment},
        [PROGRAM_AIR] = {"", sky_varyings, sky_vertex, air_fragment},
        [PROGRAM_CLEAR_THINGS] = {"", clear_varyings, clear_vertex, clear_fragment},
        [PROGRAM_DEPTH] = {"", "", depth_vertex, "void main() {}\n"},
        [PROGRAM_SMOOTH] = {"", smooth_varyings, smooth_vertex, smooth_fragment},
    };
    TextBuilder prelude = {0}, vertex = {0}, fragment = {0};
    text_add(&prelude,
             "%s#define SHADOW_SIDE %d.0\n"
             "#define DEPTHS_BELOW %f\n#define CLOUDS %d\n#define MOLTEN %d.0\n#define SKY_COLUMNS "
             "%d\n#define SKY_ROWS %d\n%s",
             sources[program].variant, SHADOW_SIDE, DEPTHS_BELOW, SURFACE_CLOUDS, SURFACE_MOLTEN,
             SKY_COLUMNS, SKY_ROWS, shared);
    text_add(&vertex, "#define PASSED out\n%s%s", sources[program].varyings,
             sources[program].vertex);
    text_add(&fragment, "#define PASSED in\n%s%s", sources[program].varyings,
             sources[program].fragment);
    GLuint made = gl_program(prelude.text, vertex.text, fragment.text);
    free(prelude.text);
    free(vertex.text);
    free(fragment.text);

    static const char *const units[] = {"colors", "light_map", "slopes", "shadows"};
    glUseProgram(made);
    for (int unit = 0; unit < COUNT_OF(units); unit++)
        glUniform1i(glGetUniformLocation(made, units[unit]), unit);
    return made;
}
