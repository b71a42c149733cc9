// A grid over the picture, with nothing but indices behind it. AIR is the part below the horizon,
// which has no details, and STARS are left out by day.

PASSED vec3 way, air_color;
flat PASSED vec4 sun_and_stars, glow_and_drift, cloud_and_cover;

#ifdef VERTEX

void main()
{
    ivec2 node = ivec2(gl_VertexID % (SKY_COLUMNS + 1), gl_VertexID / (SKY_COLUMNS + 1));
    vec2 spot = vec2(node) * vec2(2.0 / float(SKY_COLUMNS), sky_rows.y) + vec2(-1, sky_rows.x);
    spot.y = clamp(spot.y, -1.0, 1.0);
    vec3 ray = ahead.xyz + right.xyz * spot.x + up.xyz * spot.y;
    // With this for its depth, `way` keeps its direction across a cell and nearly its length.
    gl_Position = vec4(spot, 1, 1) / length(ray);
    way = normalize(ray);
    air_color = air(way);
    sun_and_stars = vec4(sun.xyz, zenith.w);
    glow_and_drift = vec4(glow.rgb, glow.w * 0.002);
    cloud_and_cover = vec4(cloud.rgb, cloud.w * 0.5 - 0.75);
}

#elif defined AIR

void main()
{
    pixel = vec4(air_color, 1);
}

#else

float star()
{
    vec2 cell = way.xz / (abs(way.y) + length(way)) * 150.0, within = fract(cell) - 0.5;
    vec2 seed = fract(floor(cell) * vec2(0.1031, 0.0973));
    float lot = fract((seed.x + 3.1) * (seed.y + 7.7) * (seed.x * 91.0 + seed.y * 57.0));
    return unit(lot * 70.0 - 69.0) * unit(1.0 - 9.0 * dot(within, within)) * unit(way.y * 3.0);
}

void main()
{
    vec3 from_sun = way - sun_and_stars.xyz, glowing = glow_and_drift.rgb;
    float away = dot(from_sun, from_sun), halo = 0.024 / (0.024 + away);
    vec3 color = air_color + unit(6.3 - away * 4500.0) + glowing * (halo * 0.55 * unit(way.y * 9.0));
#ifdef STARS
    color += star() * sun_and_stars.w;
#endif
    vec2 overhead = way.xz / (abs(way.y) + 0.1);
    vec2 drifted = overhead * vec2(0.085, 0.11) + vec2(glow_and_drift.w, 0.3);
    vec2 puff = read_size(colors, drifted, float(CLOUDS), DOUBLINGS).rg;
    float cover = unit((puff.x + cloud_and_cover.w) * 4.0) * unit(way.y * 7.0);
    float lining = unit((puff.x - puff.y) * 3.0 + 0.1 + halo * 2.0);
    pixel = vec4(mix(color, mix(cloud_and_cover.rgb, glowing, lining), cover * 0.7), 1);
}

#endif
