// Fades from the middle of `spot` to its unit circle. A hardness of 0 is a sharp peak. SHELLS do not
// fade.

PASSED vec2 spot;
PASSED vec4 color;
flat PASSED vec2 steepness_and_peak;

#ifdef VERTEX

layout(location = 0) in vec3 at;
layout(location = 1) in vec3 spot_and_hardness;
layout(location = 2) in vec4 premultiplied;

void main()
{
    gl_Position = to_screen * vec4(at, 1);
    spot = spot_and_hardness.xy;
    steepness_and_peak = vec2(max(spot_and_hardness.z, 1.0), 0.75 * unit(1.0 - spot_and_hardness.z));
    color = premultiplied;
}

#else

void main()
{
#ifdef SHELLS
    pixel = color;
#else
    float cover = unit((1.0 - dot(spot, spot)) * steepness_and_peak.x);
    cover *= cover;
    pixel = color * (cover * mix(1.0, cover * cover * cover, steepness_and_peak.y));
#endif
}

#endif
