// A sprite's corner is in its normal, and its radius is two bytes of half millimetres.

PASSED vec3 shine;
PASSED vec2 corner;

#ifdef VERTEX

void main()
{
    corner = normal_across.xy;
    shine = color_glow.rgb * color_glow.a * (1.0 - FADED) * (1.0 - FADED);
    float radius = (traits.z * 256.0 + traits.w) * 255.0 / 2000.0;
    gl_Position = camera * vec4(blown(turned(at) + PLACE, 0.0), 1.0);
    gl_Position.xy += corner * radius * LENS;
}

#else

void main()
{
    float square = dot(corner, corner), inside = max(1.0 - square, 0.0);
    pixel = vec4(shine * (inside * inside / (1.0 + 7.0 * square)), 0.0);
}

#endif
