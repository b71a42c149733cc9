// Opens each of the 3D renderer's programs.
//
// Mesa's software driver spends ten times as much on a uniform that is read for a pixel as on a
// flat varying. So vertex shaders read the uniforms, do all that changes evenly across a face, and
// hand on the rest.

layout(std140) uniform Uniforms {
    mat4 to_screen, to_shadow[2];
    vec4 eye, right, up, ahead, sun, sunlight, zenith, horizon, glow, cloud, depths;
    vec4 mist, cascades, picture, drop, sky_rows, light_at[8], light_color[8], washes[WASHES];
};
uniform highp sampler2DArray colors, slopes;
uniform highp sampler2D light_map;
uniform highp sampler2DArrayShadow shadows;

#ifdef VERTEX
// The drop shadow lies at just the depth of the face that it is drawn over.
invariant gl_Position;
#endif

float unit(float x)
{
    return clamp(x, 0.0, 1.0);
}

float fill(vec3 facing)
{
    return dot(vec4(facing, 1), FILL);
}

// What is left of a thing at h haze distances is 1 / (1 + 0.4 h + 0.6 h^2). The square is completed,
// so that most of that is worked out at the corners.
float haze_at(float depth)
{
    return depth * horizon.w * 0.7746 + 0.2582;
}

float clearness(float haze, float mist)
{
    return unit(mist) / (haze * haze + 0.9333);
}

// The sky without its details. Haze fades things to this, so that the two meet unseen.
vec3 air(vec3 way)
{
    float toward = unit(dot(way, sun.xyz)), high = unit(1.0 - way.y * 1.5);
    vec3 color = mix(horizon.rgb, glow.rgb, toward * toward * toward);
    color = mix(zenith.rgb, color, high * high);
    float low = unit(1.0 + way.y / DEPTHS_BELOW);
    return mix(depths.rgb, color, low * low);
}
