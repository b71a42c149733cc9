// For the maps of the sun's shadows.

#ifdef VERTEX

layout(location = 0) in vec3 at;

void main()
{
    gl_Position = to_screen * vec4(at, 1);
}

#else

void main()
{
}

#endif
