/* Colours are sRGB from 0 to 1, as people write them; the renderer makes them linear to light them.
 */
#pragma once

#include <stdint.h>

typedef struct Color {
    float r, g, b, a;
} Color;

/* COLOR_INIT is for static tables. */
#define COLOR_INIT(hex)                                                                    \
    {                                                                                      \
        ((hex) >> 16 & 255) / 255.0F, ((hex) >> 8 & 255) / 255.0F, ((hex)&255) / 255.0F, 1 \
    }

static inline Color rgb(unsigned hex)
{
    return (Color){(float)(hex >> 16 & 255) / 255, (float)(hex >> 8 & 255) / 255,
                   (float)(hex & 255) / 255, 1};
}

/* A channel, or any other share from 0 to 1, as the nearest of 256 steps. */
static inline uint8_t to_byte(double share)
{
    return (uint8_t)(share >= 1 ? 255 : share > 0 ? share * 255 + 0.5 : 0);
}

static inline Color color_fade(Color color, float opacity)
{
    return (Color){color.r, color.g, color.b, color.a * opacity};
}

/* Lighter or darker, with the same alpha. */
static inline Color color_shade(Color color, double factor)
{
    float by = (float)factor;
    return (Color){color.r * by, color.g * by, color.b * by, color.a};
}

static inline Color color_mix(Color from, Color to, float share)
{
    return (Color){from.r + (to.r - from.r) * share, from.g + (to.g - from.g) * share,
                   from.b + (to.b - from.b) * share, from.a + (to.a - from.a) * share};
}
