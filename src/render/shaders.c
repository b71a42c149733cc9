#include "render/shaders.h"

#include "render/geometry.h"

#include <stdio.h>

static const char shared[] =
    "layout(std140) uniform Uniforms {\n"
    "    mat4 to_screen, to_shadow[2];\n"
    "    vec4 eye, right, up, ahead, sun, sunlight, zenith, horizon, glow, cloud, depths;\n"
    "    vec4 mist, cascades, picture, drop, drop_size, light_at[8], light_color[8];\n"
    "};\n"
    "uniform mediump sampler2DArray colors, slopes;\n"
    "uniform mediump sampler2D light_map;\n"
    "uniform highp sampler2DArrayShadow shadows;\n"
    "float unit(float x) { return clamp(x, 0.0, 1.0); }\n"
    /* The sky without its details. Haze fades things to this, so that the two meet unseen. */
    "vec3 air(vec3 way) {\n"
    "    float toward = unit(dot(way, sun.xyz)), high = unit(1.0 - way.y * 1.5);\n"
    "    vec3 color = mix(horizon.rgb, glow.rgb, toward * toward * toward);\n"
    "    color = mix(zenith.rgb, color, high * high);\n"
    "    float low = unit(1.0 + way.y * 2.0);\n"
    "    return mix(depths.rgb, color, low * low);\n"
    "}\n";

#define SOLID_VARYINGS(way)                                                            \
    way " vec3 place; " way " vec4 tiles, edges;\n"                                    \
        "flat " way " vec4 tint; flat " way " float layer;\n" way " vec3 normal; " way \
        " vec2 facing;\n"                                                              \
        "#if QUALITY > 0\nflat " way " vec3 tangent;\n#endif\n"

static const char solid_vertex[] = SOLID_VARYINGS(
    "out") "layout(location = 0) in vec3 at;\n"
           "layout(location = 1) in vec2 tile;\n"
           "layout(location = 2) in vec2 chart;\n"
           "layout(location = 3) in vec4 edge_steps;\n"
           "layout(location = 4) in vec4 normal_and_surface;\n"
           "layout(location = 5) in vec3 along;\n"
           "layout(location = 6) in vec4 tint_and_glow;\n"
           "void main() {\n"
           "    gl_Position = to_screen * vec4(at, 1);\n"
           "    place = at - eye.xyz;\n"
           "    tiles = vec4(tile, chart);\n"
           "    edges = edge_steps / EDGE_UNITS;\n"
           "    tint = tint_and_glow;\n"
           "    layer = normal_and_surface.w;\n"
           "    normal = normal_and_surface.xyz / 127.0;\n"
           /* Faces out of the sun still differ from each other, or a box would lose its shape
              there. */
           "    facing = vec2(dot(normal, sun.xyz), 3.6 + dot(normal, vec3(0.45, 0.7, -0.3)));\n"
           "#if QUALITY > 0\n"
           "    tangent = along;\n"
           "#endif\n"
           "}\n";

static const char solid_fragment[] = SOLID_VARYINGS(
    "in") "out vec4 pixel;\n"
          "float sun_share(float baked, float distance) {\n"
          "#if QUALITY > 1\n"
          "    bool far = distance > cascades.x;\n"
          "    vec4 lifted = vec4(place + normal * 2.0 * (far ? cascades.w : cascades.z), 1);\n"
          "    vec3 at = (far ? to_shadow[1] * lifted : to_shadow[0] * lifted).xyz;\n"
          "    vec4 tap = vec4(at.xy, float(far), at.z);\n"
          "    const vec4 turn = vec4(0.9, 0.35, -0.9, 0) / SHADOW_SIDE;\n"
          "    float lit = texture(shadows, tap + turn.xyww) + texture(shadows, tap - turn.xyww) "
          "+\n"
          "                texture(shadows, tap + turn.yzww) + texture(shadows, tap - turn.yzww);\n"
          "    return mix(lit / 4.0, baked, unit(distance / cascades.y * 5.0 - 4.0));\n"
          "#else\n"
          "    return baked;\n"
          "#endif\n"
          "}\n"
          "void main() {\n"
          "    vec4 color = texture(colors, vec3(tiles.xy, layer));\n"
          "    vec4 baked = textureLod(light_map, tiles.zw, 0.0);\n"
          "    float nearness = inversesqrt(dot(place, place)), distance = dot(place, place) * "
          "nearness;\n"
          "    vec3 way = place * nearness;\n"
          /* Worn edges catch the light, and are never thinner than a pixel. */
          "    vec2 inside = min(edges.xz, edges.yw);\n"
          "    vec2 bevel = clamp(2.0 - inside * min(26.0, 520.0 * nearness), 0.0, 1.0);\n"
          "    color.rgb = tint.rgb * (color.rgb + max(bevel.x, bevel.y) * unit(nearness * 14.0) * "
          "0.17);\n"
          "    vec3 light = baked.rgb * baked.rgb * facing.y;\n"
          "    vec3 sunny = sunlight.rgb * sun_share(baked.a, distance);\n"
          "#if QUALITY > 0\n"
          "    vec3 slope = texture(slopes, vec3(tiles.xy, layer)).xyz;\n"
          "    vec2 tilt = slope.xy * 2.0 - 1.0 + 0.6 * bevel * sign(edges.xz - edges.yw);\n"
          "    vec3 bumped = normalize(normal + tangent * tilt.x + cross(normal, tangent) * "
          "tilt.y);\n"
          "    float gleam = unit(dot(bumped, normalize(sun.xyz - way)));\n"
          "    gleam /= 60.0 - 59.0 * gleam;\n"
          "    sunny *= unit(facing.x * 8.0);\n"
          "    light = light * (1.0 + 0.4 * tilt.y) + sunny * unit(dot(bumped, sun.xyz));\n"
          "    float grazing = 1.0 - unit(-dot(bumped, way));\n"
          "    vec3 shine = slope.z * (sunny * gleam * gleam * 0.6 + light * grazing * grazing * "
          "0.04);\n"
          "#else\n"
          "    vec3 bumped = normal, shine = vec3(0);\n"
          "    light += sunny * max(facing.x, 0.0);\n"
          "#endif\n"
          "    for (int i = 0; i < LIGHTS; i++) {\n"
          "        vec3 to_light = light_at[i].xyz - place;\n"
          "        float squared = dot(to_light, to_light), near = unit(1.0 - squared * "
          "light_at[i].w);\n"
          "        near *= near;\n"
          "        near *= near * unit(dot(bumped, to_light) * inversesqrt(squared + 0.01) + "
          "0.1);\n"
          "        light += light_color[i].rgb * near;\n"
          "    }\n"
          "    vec2 aside = place.xz - drop.xy;\n"
          "    float under = unit(3.0 - 3.0 * dot(aside, aside) * drop_size.x) * unit(normal.y * "
          "4.0);\n"
          "    under *= step(abs(place.y - drop.z) * drop.w, 1.0);\n"
          /* Colours are kept as square roots: near enough to sRGB, and far cheaper. */
          "    light = mix(light, vec3(1.1), max(color.a, tint.a));\n"
          "#if QUALITY > 0\n"
          "    vec3 lit = sqrt(color.rgb * color.rgb * light + shine);\n"
          "#else\n"
          "    vec3 lit = color.rgb * sqrt(light);\n"
          "#endif\n"
          "    float haze = distance * horizon.w;\n"
          "    float clear = unit(place.y * mist.x + mist.y) / (1.0 + haze * (0.4 + 0.6 * haze));\n"
          "    pixel = vec4(mix(air(way), lit * (1.0 - under * drop_size.y), clear), 1);\n"
          "}\n";

static const char screen_vertex[] =
    "out vec3 ray; out vec2 spot;\n"
    "void main() {\n"
    "    vec2 corner = vec2(gl_VertexID % 2, gl_VertexID / 2) * 2.0 - 1.0;\n"
    "    ray = ahead.xyz + right.xyz * corner.x + up.xyz * corner.y;\n"
    "    spot = corner * 0.5 + 0.5;\n"
    "    gl_Position = vec4(corner, 1, 1);\n"
    "}\n";

static const char sky_fragment[] =
    "in vec3 ray; out vec4 pixel;\n"
    "void main() {\n"
    "    vec3 way = normalize(ray), color = air(way);\n"
    "    float toward = unit(dot(way, sun.xyz)), halo = 0.012 / (1.012 - toward);\n"
    "    vec2 overhead = way.xz / (abs(way.y) + 0.1);\n"
    "    vec2 drifted = overhead * vec2(0.07, 0.16) + vec2(glow.w * 0.002, 0.3);\n"
    "    vec2 puff = textureLod(colors, vec3(drifted, CLOUDS), 0.0).rg;\n"
    "    vec2 cell = way.xz / (abs(way.y) + 1.0) * 150.0, within = fract(cell) - 0.5;\n"
    "    vec2 seed = fract(floor(cell) * vec2(0.1031, 0.0973));\n"
    "    float star = fract((seed.x + 3.1) * (seed.y + 7.7) * (seed.x * 91.0 + seed.y * 57.0));\n"
    "    color += unit(star * 70.0 - 69.0) * unit(1.0 - 9.0 * dot(within, within)) *\n"
    "             unit(way.y * 3.0) * zenith.w;\n"
    "    color += sun.w * (glow.rgb * halo * 0.55 + unit((toward - 0.9993) * 9000.0));\n"
    "    float cover = unit((puff.x - 0.75 + cloud.w * 0.5) * 4.0) * unit(way.y * 7.0);\n"
    "    vec3 lit = mix(cloud.rgb, glow.rgb, unit((puff.x - puff.y) * 3.0 + 0.1 + halo * 2.0));\n"
    "    pixel = vec4(mix(color, lit, cover * 0.7), 1);\n"
    "}\n";

static const char clear_vertex[] = "layout(location = 0) in vec3 at;\n"
                                   "layout(location = 1) in vec3 spot_and_hardness;\n"
                                   "layout(location = 2) in vec4 premultiplied;\n"
                                   "out vec2 spot; out vec4 color; flat out float hardness;\n"
                                   "void main() {\n"
                                   "    gl_Position = to_screen * vec4(at, 1);\n"
                                   "    spot = spot_and_hardness.xy;\n"
                                   "    hardness = spot_and_hardness.z;\n"
                                   "    color = premultiplied;\n"
                                   "}\n";

/* Fades from the middle of `spot` to its unit circle. A hardness of 0 is a sharp peak. */
static const char clear_fragment[] =
    "in vec2 spot; in vec4 color; flat in float hardness; out vec4 pixel;\n"
    "void main() {\n"
    "    float cover = unit((1.0 - dot(spot, spot)) * max(hardness, 1.0));\n"
    "    cover *= cover;\n"
    "    pixel = color * cover * mix(0.25 + 0.75 * cover * cover * cover, 1.0, min(hardness, "
    "1.0));\n"
    "}\n";

static const char depth_vertex[] = "layout(location = 0) in vec3 at;\n"
                                   "void main() { gl_Position = to_screen * vec4(at, 1); }\n";

/* Blurs along an edge and never across it, and darkens the corners a little. */
static const char smooth_fragment[] =
    "in vec2 spot; out vec4 pixel;\n"
    "vec3 read(vec2 by) {\n"
    "    vec2 at = clamp(spot * picture.xy + by, vec2(0.5), picture.xy - 0.5);\n"
    "    return textureLod(light_map, at * picture.zw, 0.0).rgb;\n"
    "}\n"
    "void main() {\n"
    "    const vec3 luma = vec3(0.3, 0.59, 0.11);\n"
    "    vec3 color = read(vec2(0));\n"
    "    vec4 about = vec4(dot(read(vec2(-0.5, -0.5)), luma), dot(read(vec2(0.5, -0.5)), luma),\n"
    "                      dot(read(vec2(-0.5, 0.5)), luma), dot(read(vec2(0.5, 0.5)), luma));\n"
    "    vec2 along = vec2(dot(about, vec4(1, 1, -1, -1)), dot(about, vec4(-1, 1, -1, 1)));\n"
    "    float contrast = length(along);\n"
    "    along = clamp(along / (min(abs(along.x), abs(along.y)) + 0.3 * contrast + 0.001), -2.5, "
    "2.5);\n"
    "    vec3 blurred = (color + read(along * 0.55) + read(along * -0.55)) / 3.0;\n"
    "    color = mix(color, blurred, unit(contrast * 14.0 - 0.7));\n"
    "    pixel = vec4(color * (1.0 - 0.36 * dot(spot - 0.5, spot - 0.5)), 1);\n"
    "}\n";

GLuint program_make(Program program)
{
    static const struct {
        const char *vertex, *fragment;
        int lights;
    } sources[PROGRAM_COUNT] = {
        [PROGRAM_SOLID_LOW] = {solid_vertex, solid_fragment, 1},
        [PROGRAM_SOLID_MEDIUM] = {solid_vertex, solid_fragment, 2},
        [PROGRAM_SOLID_HIGH] = {solid_vertex, solid_fragment, MOST_LIGHTS},
        [PROGRAM_SKY] = {screen_vertex, sky_fragment, 0},
        [PROGRAM_CLEAR_THINGS] = {clear_vertex, clear_fragment, 0},
        [PROGRAM_DEPTH] = {depth_vertex, "void main() {}\n", 0},
        [PROGRAM_SMOOTH] = {screen_vertex, smooth_fragment, 0},
    };
    char prelude[sizeof shared + 256];
    snprintf(prelude, sizeof prelude,
             "#define QUALITY %d\n#define LIGHTS %d\n#define EDGE_UNITS %d.0\n"
             "#define SHADOW_SIDE %d.0\n#define CLOUDS %d\n%s",
             (int)program, sources[program].lights, EDGE_UNITS, SHADOW_SIDE, SURFACE_CLOUDS,
             shared);
    GLuint made = gl_program(prelude, sources[program].vertex, sources[program].fragment);

    static const char *const units[] = {"colors", "light_map", "slopes", "shadows"};
    glUseProgram(made);
    for (int unit = 0; unit < COUNT_OF(units); unit++)
        glUniform1i(glGetUniformLocation(made, units[unit]), unit);
    return made;
}
