// Darkens what has been drawn, where it faces up within a column under the player.

PASSED vec4 in_column_and_dark;

#ifdef VERTEX

layout(location = 0) in vec3 at;
layout(location = 4) in vec4 normal_and_surface;

void main()
{
    gl_Position = to_screen * vec4(at, 1);
    in_column_and_dark = vec4((at - eye.xyz - drop.xyz) * vec3(drop.w, mist.z, drop.w),
                              mist.w * unit(normal_and_surface.y / 32.0));
}

#else

void main()
{
    vec3 within = in_column_and_dark.xyz;
    float under = abs(within.y) < 1.0 ? unit(3.0 - 3.0 * dot(within.xz, within.xz)) : 0.0;
    pixel = vec4(0, 0, 0, under * in_column_and_dark.w);
}

#endif
