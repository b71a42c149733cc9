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

#ifndef VERTEX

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
