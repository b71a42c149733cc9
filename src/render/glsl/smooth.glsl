// Blurs along an edge and never across it, and darkens the corners a little. The picture is bound
// in place of the light map.

PASSED vec2 spot;
flat PASSED vec4 sizes;

#ifdef VERTEX

void main()
{
    spot = vec2(gl_VertexID % 2, gl_VertexID / 2) * 2.0;
    sizes = picture;
    gl_Position = vec4(spot * 2.0 - 1.0, 1, 1);
}

#else

vec3 read(vec2 by)
{
    vec2 at = min(spot * sizes.xy + by, sizes.xy - 0.5);
    return textureLod(light_map, at * sizes.zw, 0.0).rgb;
}

vec3 fetch(int x, int y)
{
    vec2 at = clamp(spot * sizes.xy + vec2(x, y), vec2(0), sizes.xy - 0.5);
    return texelFetch(light_map, ivec2(at), 0).rgb;
}

void main()
{
    vec3 color = fetch(0, 0);
    vec4 about = vec4(fetch(-1, -1).g, fetch(1, -1).g, fetch(-1, 1).g, fetch(1, 1).g) * 0.5;
    vec2 along = vec2(dot(about, vec4(1, 1, -1, -1)), dot(about, vec4(-1, 1, -1, 1)));
    float contrast = length(along);
    along /= min(abs(along.x), abs(along.y)) + 0.3 * contrast + 0.001;
    along = clamp(along * 0.55, -1.4, 1.4);
    vec3 blurred = (color + read(along) + read(-along)) / 3.0;
    color = mix(color, blurred, unit(contrast * 14.0 - 0.7));
    pixel = vec4(color * (1.0 - 0.36 * dot(spot - 0.5, spot - 0.5)), 1);
}

#endif
