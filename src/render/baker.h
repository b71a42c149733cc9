/* Works out the light that falls on a rectangle from the sky, the sun and the lamps, among props
 * that never move. Every prop blocks light as a box does, which makes a shadow a few straight
 * edges: no rays are cast, and a level is lit in milliseconds. It needs no GL. */
#pragma once

#include "render/geometry.h"
#include "render/renderer.h"

enum { LONGEST_CHART = 256 };

/* The square root of a quarter of the light from sky and lamps, and the share of sun that arrives.
 */
typedef struct Lumel {
    uint8_t r, g, b, sun;
} Lumel;

typedef struct Baker Baker;

Baker *baker_open(const Atmosphere *atmosphere, const Prop *props, int prop_count,
                  const PointLight *lamps, int lamp_count);
void baker_close(Baker *baker);
const Atmosphere *baker_atmosphere(const Baker *baker);
/* The outermost lumels lie on the chart's edges. Returns false if the chart is inside another prop,
 * which leaves it dim. */
bool baker_light(Baker *baker, const Chart *chart, int width, int height, Lumel *lumels,
                 int stride);
/* The light about something that moves. */
Lumel baker_probe(Baker *baker, Vec3 at, double radius);
/* The light where nothing is in the way. */
Lumel open_air(const Atmosphere *atmosphere, Vec3 normal);
