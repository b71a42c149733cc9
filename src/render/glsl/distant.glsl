// The skyline: lit at its corners, and deeper in the haze than its distance would make it.
// SLIGHT has one colour, which its corners read.

PASSED vec4 tile_and_air;
PASSED vec3 light, air_color;
flat PASSED float layer, tile_pixels;

vec3 lit_by(vec3 shade, vec4 color)
{
    return color.rgb * (shade + color.a * 0.65);
}

#ifdef VERTEX

layout(location = 0) in vec3 at;
layout(location = 1) in vec2 tile;
layout(location = 2) in vec2 chart;
layout(location = 4) in vec4 normal_and_surface;
layout(location = 6) in vec4 tint_and_glow;

void main()
{
    gl_Position = to_screen * vec4(at, 1);
    vec3 seen = at - eye.xyz, facing = normal_and_surface.xyz / 127.0;
    vec4 baked = textureLod(light_map, chart, 0.0);
    tile_and_air = vec4(tile, haze_at(gl_Position.w * 1.45), seen.y * mist.x + mist.y);
    light = baked.rgb * baked.rgb * fill(facing) +
            sunlight.rgb * (baked.a * max(dot(facing, sun.xyz), 0.0));
    light = tint_and_glow.rgb * sqrt(light * 0.62);
#ifdef SLIGHT
    light = lit_by(light, read_size(colors, tile, normal_and_surface.w, 0));
#endif
    air_color = air(normalize(seen));
    tile_pixels = tile_pixels_at(seen, facing);
    layer = normal_and_surface.w;
}

#else

void main()
{
#ifdef SLIGHT
    vec3 lit = light;
#elif QUALITY > 0
    vec3 lit = lit_by(light, read_nearest_size(colors, tile_and_air.xy, layer));
#else
    vec3 lit = lit_by(light, read_size_by_depth(colors, tile_and_air.xy, layer, tile_pixels));
#endif
    pixel = vec4(mix(air_color, lit, clearness(tile_and_air.z, tile_and_air.w)), 1);
}

#endif
