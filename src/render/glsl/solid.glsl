// Props, at each QUALITY. The quicker programs of `low` and `medium` each leave something out:
//   PANELS  works its pattern out instead of reading it
//   SLIGHT  has one colour
//   EVEN    takes its light from its corners
//   SUMMED  finds the sun and the sky in its light map as one
//   STILL   knows of no moving light. At `low` it is also FOLDED: the tint, the light and the air
//           come from its corners as one scale and one offset
//   SLIVER  is SLIGHT, and so thin that its worn edges merge: its corners hold all of its colour
//   JOINED  is two SLIVERs of a bar as one quad, whose left corners are the one's and whose right
//           corners are the other's

#if QUALITY == 0 && defined STILL
#define FOLDED
#endif

PASSED vec4 tiles; // in the surface, and in the light map
PASSED vec4 face;  // from its middle, in widths of a worn edge; haze; how clear of the mist it is
PASSED vec4 air_and_fill, to_light_and_sun;
flat PASSED vec4 tint;
flat PASSED vec3 edges_and_layer, sunny, lamp;
flat PASSED float tile_pixels;
#ifdef SLIGHT
flat PASSED vec4 mean;
#if QUALITY > 0
flat PASSED float mean_gloss;
#endif
#endif
#if QUALITY == 0
PASSED float lamp_share; // not flat, since a round thing turns away from the light
#endif
#ifdef EVEN
PASSED vec3 even_shade;
#elif defined SUMMED
flat PASSED float root_of_fill;
#endif
#ifdef FOLDED
PASSED vec3 scale, offset;
#endif
#ifdef JOINED
PASSED vec4 sided; // the offset and 1, negated on the left
#endif
#if QUALITY > 0
PASSED vec3 place, normal;
flat PASSED vec4 tangent_and_lights;
flat PASSED vec3 to_sun;
#endif
#if QUALITY > 1
PASSED vec3 near_shadow, far_shadow;
#endif

// Colours are kept as square roots: near enough to sRGB, and far cheaper. So is a shade, which is
// the root of a light.
const float GLOWING = 1.1; // the light of what shines by itself

// Worn edges catch the light, and fade with distance before they can flicker.
float wear_at(float depth)
{
    return max(0.16 - depth * 0.003, 0.0);
}

#if QUALITY == 0
vec3 baked_light(vec4 baked)
{
    return baked.rgb * baked.rgb * air_and_fill.w +
           sunny * (baked.a * max(to_light_and_sun.w, 0.0)) + tint.a;
}
#endif

#ifdef VERTEX

layout(location = 0) in vec3 at;
layout(location = 1) in vec2 tile;
layout(location = 2) in vec2 chart;
layout(location = 3) in vec4 from_middle_and_half;
layout(location = 4) in vec4 normal_and_surface;
layout(location = 5) in vec4 along_and_wash;
layout(location = 6) in vec4 tint_and_glow;

// Pixels are mixed with the air already, so a wash is only more air, of another colour. It is
// stronger edge on, and a little of it shines, as a phantom does.
void apply_wash(vec4 wash, float full_on)
{
    float opacity = wash.a * (1.0 - 0.5 * full_on), through = 1.0 - 0.7 * opacity;
    float clear = unit(clearness(face.z, face.w));
    air_and_fill.rgb = (air_and_fill.rgb * (1.0 - clear) * through + wash.rgb * opacity) /
                       (1.0 - clear * through);
    face.w = unit(face.w) * through;
}

#ifdef FOLDED
void fold()
{
    float clear = clearness(face.z, face.w);
    offset = air_and_fill.rgb * (1.0 - clear);
#ifdef EVEN
    scale = tint.rgb * even_shade * clear;
#else
    scale = tint.rgb * root_of_fill * clear;
#endif
#ifdef SLIVER
    float worn_share = unit(1.5 / (min(edges_and_layer.x, edges_and_layer.y) + 2.0));
    offset += (mean.rgb + worn_share * wear_at(gl_Position.w)) * scale;
#endif
}
#endif

void main()
{
    gl_Position = to_screen * vec4(at, 1);
    vec3 seen = at - eye.xyz, facing = normal_and_surface.xyz / 127.0;
    float flow = normal_and_surface.w == MOLTEN ? glow.w * 0.02 : 0.0;
    tiles = vec4(tile + flow, chart);
    vec4 in_edges = from_middle_and_half * 24.0;
    face = vec4(in_edges.xy, haze_at(gl_Position.w), seen.y * mist.x + mist.y);
    air_and_fill = vec4(air(normalize(seen)), fill(facing));
    vec4 wash = washes[int(along_and_wash.w)];
    if (wash.a > 0.0)
        apply_wash(wash, abs(dot(facing, normalize(seen))));
    to_light_and_sun = vec4((light_at[0].xyz - seen) * light_at[0].w, dot(facing, sun.xyz));
    tint = tint_and_glow;
    edges_and_layer = vec3(in_edges.zw - 2.0, normal_and_surface.w);
    tile_pixels = tile_pixels_at(seen, facing);
    sunny = sunlight.rgb;
    lamp = light_color[0].rgb;
#ifdef SLIGHT
    mean = read_size(colors, tile, normal_and_surface.w, 0);
#if QUALITY > 0
    mean_gloss = read_size(slopes, tile, normal_and_surface.w, 0).z;
#endif
#endif
#if QUALITY == 0
    // The prop's own glow takes the place of some of its light.
    float lit = 1.0 - tint.a;
    lamp_share = 0.45 * lit * unit(dot(facing, to_light_and_sun.xyz) * 14.0 + 0.1);
    air_and_fill.w *= lit;
    to_light_and_sun.w *= lit;
    tint.a *= GLOWING;
#ifdef EVEN
    even_shade = sqrt(baked_light(textureLod(light_map, chart, 0.0)));
#elif defined SUMMED
    root_of_fill = sqrt(air_and_fill.w);
#endif
#ifdef FOLDED
    fold();
#endif
#ifdef JOINED
    // A side's pattern starts at its left edge.
    sided = vec4(offset, 1) * (tile.x > 0.0 ? 1.0 : -1.0);
    // This moves nothing, but weighs each side by how wide it looks. So they balance at the corner.
    gl_Position /= max(-dot(seen, facing), 0.002 * length(seen));
#endif
#else
    place = seen;
    normal = facing;
    tangent_and_lights = vec4(along_and_wash.xyz / 127.0, sunlight.w);
    to_sun = sun.xyz;
#endif
#if QUALITY > 1
    near_shadow = (to_shadow[0] * vec4(seen + facing * 2.0 * cascades.x, 1)).xyz;
    far_shadow = (to_shadow[1] * vec4(seen + facing * 2.0 * cascades.y, 1)).xyz;
#endif
}

#else

float depth()
{
    return 1.0 / gl_FragCoord.w;
}

float falloff(vec3 offset)
{
    float near = max(1.0 - dot(offset, offset), 0.0);
    return near * near * (near * near);
}

// Its alpha is its glow.
vec4 surface()
{
#ifdef PANELS
    // Panels fill whole rooms, and their pattern is quicker to work out than to read.
    vec2 within = fract(tiles.xy * 2.0), joint = 0.5 - abs(within - 0.5);
    vec2 blur = fwidth(tiles.xy) * 2.0 + 0.008, sharp = blur.yx / (blur.x * blur.y);
    vec2 seam = max(1.0 - joint * sharp, 0.0) * (0.005 * sharp + 0.04), screw = joint - 0.075;
    float dent = unit(2.0 - dot(screw, screw) * 6000.0) * max(0.25 - blur.x * 6.0, 0.0);
    float tone = 0.96 + 0.03 * within.y - max(seam.x, seam.y) - dent;
    return vec4(vec3(0.824, 0.847, 0.871) * tone, 0);
#elif defined SLIGHT
    return mean;
#elif QUALITY > 1
    return read_blending_sizes(colors, tiles.xy, edges_and_layer.z);
#elif QUALITY > 0
    return read_nearest_size(colors, tiles.xy, edges_and_layer.z);
#else
    return read_size_by_depth(colors, tiles.xy, edges_and_layer.z, tile_pixels);
#endif
}

// How near each pair of a face's edges is: 1 or more on them, and 0 or less a hand away.
vec2 nearness_of_edges()
{
    return abs(face.xy) - edges_and_layer.xy;
}

vec4 worn_surface()
{
    vec2 near = nearness_of_edges();
    vec4 color = surface();
    return vec4(color.rgb + unit(max(near.x, near.y)) * wear_at(depth()), color.a);
}

#if QUALITY == 0

vec3 still_light()
{
#ifdef EVEN
    return even_shade * even_shade;
#elif defined SUMMED
    vec3 shade = textureLod(light_map, tiles.zw, 0.0).rgb * root_of_fill;
    return shade * shade;
#else
    return baked_light(textureLod(light_map, tiles.zw, 0.0));
#endif
}

vec3 lit_surface()
{
    vec3 shade = sqrt(still_light() + lamp * (lamp_share * falloff(to_light_and_sun.xyz)));
    vec4 color = worn_surface();
    // Nearly as if the lights were mixed, but the root need not wait for the surface to be read.
    return color.rgb * tint.rgb * mix(shade, vec3(sqrt(GLOWING)), color.a);
}

#else

float reaches(vec3 offset, vec3 bumped)
{
    return falloff(offset) * unit(dot(bumped, normalize(offset)) + 0.1);
}

float sun_share(float baked)
{
#if QUALITY > 1
    vec3 near = abs(near_shadow - 0.5), far = abs(far_shadow - 0.5);
    bool is_near = max(max(near.x, near.y), near.z) < 0.495;
    vec4 tap = is_near ? vec4(near_shadow, 0).xywz : vec4(far_shadow, 1).xywz;
    vec4 turn = vec4(0.9, 0.35, -0.9, 0) * cascades.z;
    float lit = texture(shadows, tap + turn.xyww) + texture(shadows, tap - turn.xyww) +
                texture(shadows, tap + turn.yzww) + texture(shadows, tap - turn.yzww);
    return mix(lit / 4.0, baked, unit(max(max(far.x, far.y), far.z) * 20.0 - 9.0));
#else
    return baked;
#endif
}

vec3 lit_surface()
{
    vec4 baked = textureLod(light_map, tiles.zw, 0.0), color = worn_surface();
    color.rgb *= tint.rgb;
#ifdef SLIGHT
    vec3 slope = vec3(0.5, 0.5, mean_gloss);
#else
    vec3 slope = read_nearest_size(slopes, tiles.xy, edges_and_layer.z).xyz;
#endif
    vec3 way = normalize(place), tangent = tangent_and_lights.xyz;
    vec2 bevel = clamp(nearness_of_edges(), 0.0, 1.0) * sign(face.xy) * unit(1.0 - depth() / 40.0);
    vec2 tilt = slope.xy * 2.0 - 1.0 + 0.6 * bevel;
    vec3 bumped = normalize(normal + tangent * tilt.x + cross(normal, tangent) * tilt.y);

    vec3 sunlit = sunny * (sun_share(baked.a) * unit(to_light_and_sun.w * 8.0));
    vec3 light = baked.rgb * baked.rgb * air_and_fill.w * (1.0 + 0.4 * tilt.y) +
                 sunlit * unit(dot(bumped, to_sun));
#ifndef STILL
    light += lamp * reaches(to_light_and_sun.xyz, bumped);
#endif
#ifdef SHONE_ON
    for (int i = 1; i < int(tangent_and_lights.w); i++)
        light += light_color[i].rgb * reaches((light_at[i].xyz - place) * light_at[i].w, bumped);
#endif

    float gleam = unit(dot(bumped, normalize(to_sun - way)));
    float grazing = 1.0 - unit(-dot(bumped, way));
    gleam /= 60.0 - 59.0 * gleam;
    vec3 shine = slope.z * (sunlit * (gleam * gleam * 0.5) + light * (grazing * grazing * 0.025));
    return sqrt(color.rgb * color.rgb * mix(light, vec3(GLOWING), max(color.a, tint.a)) + shine);
}

#endif

void main()
{
#ifndef FOLDED
    pixel = vec4(mix(air_and_fill.rgb, lit_surface(), clearness(face.z, face.w)), 1);
#elif defined JOINED
    // In the difference the right side's colour cancels, and in the sum the left's.
    vec3 own = sided.w < 0.0 ? offset - sided.rgb : offset + sided.rgb;
    pixel = vec4(own / (1.0 + abs(sided.w)), 1);
#elif defined SLIVER
    pixel = vec4(offset, 1);
#elif defined SUMMED
    pixel = vec4(worn_surface().rgb * scale * textureLod(light_map, tiles.zw, 0.0).rgb + offset, 1);
#else
    pixel = vec4(worn_surface().rgb * scale + offset, 1);
#endif
}

#endif
