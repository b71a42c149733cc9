// Reads the sheets of surfaces.h. A tile's size is given in doublings of one texel.

float doubled(float x, int doublings)
{
    return intBitsToFloat(floatBitsToInt(x) + (doublings << 23));
}

vec4 read_size(highp sampler2DArray sheets, vec2 tile, float layer, int doublings)
{
    const vec2 texel = 1.0 / vec2(1 << DOUBLINGS, SHEET_ROWS);
    vec2 size = vec2(doubled(texel.x, doublings), doubled(texel.y, doublings));
    vec2 at = (fract(tile) + vec2(0, 1)) * size + vec2(0, float(doublings) * (2.0 * texel.y));
    return textureLod(sheets, vec3(at, layer), 0.0);
}

#ifdef VERTEX

layout(location = 7) in vec2 tiles_a_metre_and_least_facing;

// Up a face's slope, a pixel spans its own angle times depth^2 / the eye's height over the face.
// This is the pixels to a tile at a depth of 1, times the root of 2 since sizes are rounded down.
float tile_pixels_at(vec3 seen, vec3 facing)
{
    float height = max(abs(dot(seen, facing)), tiles_a_metre_and_least_facing.y * length(seen));
    return 1.41 * height / (tiles_a_metre_and_least_facing.x * eye.w);
}

#else

// Nearly always the size that `read_nearest_size` finds or the next, for fewer sums.
vec4 read_size_by_depth(highp sampler2DArray sheets, vec2 tile, float layer, float tile_pixels)
{
    int doublings = (floatBitsToInt(gl_FragCoord.w * gl_FragCoord.w * tile_pixels) >> 23) - 127;
    return read_size(sheets, tile, layer, clamp(doublings, 0, DOUBLINGS));
}

// The square of the share of a tile that a pixel spans, as the bits of a float. They are nearly
// its logarithm: 127 << 23 for a whole tile, and 1 << 24 less for each doubling that then shows.
int span_bits(vec2 tile)
{
    vec2 across = dFdx(tile), upward = dFdy(tile);
    return max(floatBitsToInt(dot(across, across)), floatBitsToInt(dot(upward, upward)));
}

vec4 read_nearest_size(highp sampler2DArray sheets, vec2 tile, float layer)
{
    return read_size(sheets, tile, layer, clamp(63 - (span_bits(tile) >> 24), 0, DOUBLINGS));
}

vec4 read_blending_sizes(highp sampler2DArray sheets, vec2 tile, float layer)
{
    float doublings = clamp(63.5 - float(span_bits(tile)) * exp2(-24.0), 0.0, float(DOUBLINGS));
    int smaller = min(int(doublings), DOUBLINGS - 1);
    return mix(read_size(sheets, tile, layer, smaller), read_size(sheets, tile, layer, smaller + 1),
               doublings - float(smaller));
}

#endif
