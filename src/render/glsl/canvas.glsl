// Flat shapes, and with TEXT, letters from the font's atlas.

PASSED vec4 tint;
PASSED vec2 place;

#ifdef VERTEX

layout(location = 0) in vec2 at;
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 color;
uniform vec3 scale;

void main()
{
    tint = color;
    place = texel * scale.z;
    gl_Position = vec4(at * scale.xy + vec2(-1.0, 1.0), 0.0, 1.0);
}

#else

uniform sampler2D atlas;

void main()
{
    pixel = tint;
#ifdef TEXT
    pixel *= texture(atlas, place).r;
#endif
}

#endif
