/* The painter's shaders. Colours stay as they are written, not linear: it is a painted light. */
#pragma once

#define SHADER(...) #__VA_ARGS__

// clang-format off
#define PLACING_SHADER SHADER(                                                                    \
    layout(location = 0) in vec3 at;                                                              \
    layout(location = 1) in vec4 normal_across;                                                   \
    layout(location = 2) in vec4 color_glow;                                                      \
    layout(location = 3) in vec4 traits; /* flutter, thinness, along, veins */                    \
    uniform mat4 camera;                                                                          \
    uniform vec4 frame[7];                                                                        \
    vec3 turned(vec3 v) {                                                                         \
        return vec3(v.x * TURN.x + v.z * TURN.y, v.y, v.z * TURN.x - v.x * TURN.y);               \
    }                                                                                             \
    /* Gusts cross the garden as waves. What is underground stays still. */                       \
    vec3 blown(vec3 p, float flutter) {                                                           \
        float gust = sin(SECONDS * 0.7 - p.x * 0.45 - p.y * 0.5)                                  \
                   + 0.45 * sin(SECONDS * 1.6 - p.x * 1.1 + p.z);                                 \
        float shiver = sin(SECONDS * 2.6 + dot(at, vec3(7.0, 5.0, 6.0))) * (1.4 + 0.6 * gust);    \
        float height = max(p.y, 0.0);                                                             \
        return p + vec3(1.0, -0.1, 0.3) * gust * (0.022 * height * height / (height + 1.0)        \
                                                  + 0.014 * flutter)                              \
                 + vec3(0.3, 1.0, 0.3) * shiver * 0.007 * flutter;                                \
    })

/* The rows of `frame`, as the painter fills them. */
static const char shader_names[] =
    "#define EYE frame[0].xyz\n#define SECONDS frame[0].w\n"
    "#define LIGHT frame[1].xyz\n#define SPAN frame[1].w\n"
    "#define HAZE frame[2].rgb\n#define DUSK frame[3].rgb\n#define LENS frame[4].xy\n"
    "#define PLACE frame[5].xyz\n#define FEED frame[5].w\n"
    "#define TURN frame[6].xy\n#define FADED frame[6].z\n";

static const char solid_vertex_shader[] = PLACING_SHADER SHADER(
    out vec3 lit;
    out vec3 vein;
    void main() {
        vec3 own = turned(at), p = blown(own + PLACE, traits.x);
        vec3 n = turned(normal_across.xyz), albedo = color_glow.rgb;
        vec3 to_eye = normalize(EYE - p), to_light = LIGHT - p;
        float facing = dot(n, to_eye), thin = traits.y;
        n = thin > 0.0 && facing < 0.0 ? -n : n;
        float reach = length(to_light) / SPAN;
        to_light = normalize(to_light);
        float power = 1.15 / (1.0 + 9.0 * reach * reach) * smoothstep(-0.25, 0.0, own.y / SPAN);
        float toward = dot(n, to_light), rim = 1.0 - abs(facing);
        vec3 lamp = vec3(1.0, 0.88, 0.62) * power;

        vec3 light = mix(vec3(0.30, 0.40, 0.50), vec3(0.56, 0.70, 0.82), 0.5 + 0.5 * n.y);
        light += vec3(0.16, 0.2, 0.26) * max(dot(n, vec3(-0.7, 0.4, 0.55)), 0.0);
        light *= 1.0 + 0.3 * clamp(own.z / (0.25 * SPAN), -1.0, 0.6);
        light += lamp * max(0.75 * toward + 0.25, 0.0);
        lit = albedo * light;
        lit += thin * lamp * (0.25 + max(-toward, 0.0)) * albedo * (albedo + vec3(0.3, 0.15, 0.0));
        lit += DUSK * (0.3 + albedo) * rim * rim * mix(0.3 + 0.3 * n.x, 0.12, thin);
        lit = mix(lit, albedo * (0.92 + 0.12 * n.y + 0.2 * power), color_glow.a);

        float wave = max(sin(length(at) * 16.0 / SPAN - SECONDS * 3.2), 0.0);
        wave *= wave * wave;
        wave *= wave * wave;
        lit += FEED * wave * (0.55 - 0.35 * thin) * (albedo * 0.5 + vec3(0.2, 0.55, 0.3));
        /* Roots are pressed toward the face of the soil, and the far ones sink into it. */
        if (at.y < 0.0) {
            float under = smoothstep(0.0, -0.02, at.y);
            lit = mix(lit, vec3(0.12, 0.09, 0.13), under * clamp(0.12 - own.z * 4.0 / SPAN, 0.0, 0.7));
            p.z = mix(p.z, PLACE.z + 0.1 * own.z, under);
        }
        lit = mix(lit, HAZE, FADED);
        vein = vec3(normal_across.w, traits.z, traits.w * (1.0 - FADED));
        gl_Position = camera * vec4(p, 1.0);
    });

static const char plain_fragment_shader[] = SHADER(
    in vec3 lit;
    out vec4 color;
    void main() { color = vec4(lit, 1.0); });

static const char veined_fragment_shader[] = SHADER(
    in vec3 lit;
    in vec3 vein;
    out vec4 color;
    void main() {
        float across = abs(vein.x);
        float midrib = max(1.0 - across * 9.0, 0.0);
        float ribs = max(abs(fract(vein.y * 6.0 - across * 1.3) - 0.5) * 8.0 - 3.0, 0.0);
        float pale = max(midrib, 0.5 * ribs * (1.0 - 0.7 * across)) + 0.1 * sign(vein.x);
        color = vec4(lit * (1.0 + vein.z * pale * vec3(0.55, 0.36, 0.25)), 1.0);
    });

/* A sprite's corner is in its normal, and its radius is two bytes of half millimetres. */
static const char glow_vertex_shader[] = PLACING_SHADER SHADER(
    out vec3 shine;
    out vec2 corner;
    void main() {
        corner = normal_across.xy;
        shine = color_glow.rgb * color_glow.a * (1.0 - FADED) * (1.0 - FADED);
        float radius = (traits.z * 256.0 + traits.w) * 255.0 / 2000.0;
        gl_Position = camera * vec4(blown(turned(at) + PLACE, 0.0), 1.0);
        gl_Position.xy += corner * radius * LENS;
    });

static const char glow_fragment_shader[] = SHADER(
    in vec3 shine;
    in vec2 corner;
    out vec4 color;
    void main() {
        float square = dot(corner, corner), inside = max(1.0 - square, 0.0);
        color = vec4(shine * (inside * inside / (1.0 + 7.0 * square)), 0.0);
    });

static const char shrink_vertex_shader[] = SHADER(
    uniform vec2 used;
    out vec2 place;
    void main() {
        vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
        place = corner * used;
        gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
    });

static const char shrink_fragment_shader[] = SHADER(
    uniform highp sampler2D layer;
    in vec2 place;
    out vec4 color;
    void main() { color = texture(layer, place); });
// clang-format on
