// Colours stay as they are written, not linear: it is a painted light. Leaves are VEINED.

PASSED vec3 lit, vein;

#ifdef VERTEX

void main()
{
    vec3 own = turned(at), p = blown(own + PLACE, traits.x);
    vec3 n = turned(normal_across.xyz), albedo = color_glow.rgb;
    vec3 to_eye = normalize(EYE - p), to_light = LIGHT - p;
    float facing = dot(n, to_eye), thin = traits.y;
    n = thin > 0.0 && facing < 0.0 ? -n : n;
    float reach = length(to_light) / SPAN;
    to_light = normalize(to_light);
    float power = 1.15 / (1.0 + 9.0 * reach * reach) * smoothstep(-0.25, 0.0, own.y / SPAN);
    float toward = dot(n, to_light), rim = 1.0 - abs(facing);
    vec3 lamp = vec3(1.0, 0.88, 0.62) * power;

    vec3 light = mix(vec3(0.30, 0.40, 0.50), vec3(0.56, 0.70, 0.82), 0.5 + 0.5 * n.y);
    light += vec3(0.16, 0.2, 0.26) * max(dot(n, vec3(-0.7, 0.4, 0.55)), 0.0);
    light *= 1.0 + 0.3 * clamp(own.z / (0.25 * SPAN), -1.0, 0.6);
    light += lamp * max(0.75 * toward + 0.25, 0.0);
    lit = albedo * light;
    lit += thin * lamp * (0.25 + max(-toward, 0.0)) * albedo * (albedo + vec3(0.3, 0.15, 0.0));
    lit += DUSK * (0.3 + albedo) * rim * rim * mix(0.3 + 0.3 * n.x, 0.12, thin);
    lit = mix(lit, albedo * (0.92 + 0.12 * n.y + 0.2 * power), color_glow.a);

    float wave = max(sin(length(at) * 16.0 / SPAN - SECONDS * 3.2), 0.0);
    wave *= wave * wave;
    wave *= wave * wave;
    lit += FEED * wave * (0.55 - 0.35 * thin) * (albedo * 0.5 + vec3(0.2, 0.55, 0.3));
    // Roots are pressed toward the face of the soil, and the far ones sink into it.
    if (at.y < 0.0) {
        float under = 1.0 - smoothstep(-0.02, 0.0, at.y);
        lit = mix(lit, vec3(0.12, 0.09, 0.13), under * clamp(0.12 - own.z * 4.0 / SPAN, 0.0, 0.7));
        p.z = mix(p.z, PLACE.z + 0.1 * own.z, under);
    }
    lit = mix(lit, HAZE, FADED);
    vein = vec3(normal_across.w, traits.z, traits.w * (1.0 - FADED));
    gl_Position = camera * vec4(p, 1.0);
}

#elif defined VEINED

void main()
{
    float across = abs(vein.x);
    float midrib = max(1.0 - across * 9.0, 0.0);
    float ribs = max(abs(fract(vein.y * 6.0 - across * 1.3) - 0.5) * 8.0 - 3.0, 0.0);
    float pale = max(midrib, 0.5 * ribs * (1.0 - 0.7 * across)) + 0.1 * sign(vein.x);
    pixel = vec4(lit * (1.0 + vein.z * pale * vec3(0.55, 0.36, 0.25)), 1.0);
}

#else

void main()
{
    pixel = vec4(lit, 1.0);
}

#endif
