// Opens the programs that draw what stands in the garden.

// The rows of `frame`, as the painter fills them.
#define EYE frame[0].xyz
#define SECONDS frame[0].w
#define LIGHT frame[1].xyz
#define SPAN frame[1].w
#define HAZE frame[2].rgb
#define DUSK frame[3].rgb
#define LENS frame[4].xy
#define PLACE frame[5].xyz
#define FEED frame[5].w
#define TURN frame[6].xy
#define FADED frame[6].z

#ifdef VERTEX

layout(location = 0) in vec3 at;
layout(location = 1) in vec4 normal_across;
layout(location = 2) in vec4 color_glow;
layout(location = 3) in vec4 traits; // flutter, thinness, along, veins
uniform mat4 camera;
uniform vec4 frame[7];

vec3 turned(vec3 v)
{
    return vec3(v.x * TURN.x + v.z * TURN.y, v.y, v.z * TURN.x - v.x * TURN.y);
}

// Gusts cross the garden as waves. What is underground stays still.
vec3 blown(vec3 p, float flutter)
{
    float gust = sin(SECONDS * 0.7 - p.x * 0.45 - p.y * 0.5) +
                 0.45 * sin(SECONDS * 1.6 - p.x * 1.1 + p.z);
    float shiver = sin(SECONDS * 2.6 + dot(at, vec3(7.0, 5.0, 6.0))) * (1.4 + 0.6 * gust);
    float height = max(p.y, 0.0), sway = 0.022 * height * height / (height + 1.0);
    return p + vec3(1.0, -0.1, 0.3) * gust * (sway + 0.014 * flutter) +
           vec3(0.3, 1.0, 0.3) * shiver * 0.007 * flutter;
}

#endif
