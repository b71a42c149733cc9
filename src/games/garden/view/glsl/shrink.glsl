// Lays a layer that was drawn large over the picture, which smooths its edges.

PASSED vec2 place;

#ifdef VERTEX

uniform vec2 used;

void main()
{
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    place = corner * used;
    gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
}

#else

uniform sampler2D layer;

void main()
{
    pixel = texture(layer, place);
}

#endif
