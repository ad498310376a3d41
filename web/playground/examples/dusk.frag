#version 450

// The page fills members called resolution, time and mouse.
layout(binding = 0) uniform Frame {
    vec2 resolution;
    float time;
};

layout(location = 0) out vec4 colour;

float ridge(float x)
{
    return 0.5 * sin(x) + 0.3 * sin(2.3 * x + 1.0) + 0.1 * sin(5.1 * x);
}

void main()
{
    vec2 p = (gl_FragCoord.xy - 0.5 * resolution) / resolution.y;
    vec3 haze = vec3(1.0, 0.55, 0.4);
    vec3 shade = mix(vec3(0.2, 0.16, 0.45), haze, smoothstep(-0.7, 0.1, p.y));

    float sun = distance(p, vec2(0.35, -0.12));
    shade += vec3(1.0, 0.8, 0.5) * (1.0 - smoothstep(0.12, 0.125, sun));
    shade += 0.4 * haze * exp(-5.0 * sun);

    for (int i = 0; i < 5; i++) {
        float near = float(i + 1) / 5.0;
        float x = p.x * (7.0 - 4.0 * near) + (40.0 + 0.4 * time) * near;
        float top = 0.42 * near - 0.08 + 0.09 * ridge(x);
        vec3 hill = mix(vec3(0.9, 0.4, 0.5), vec3(0.05, 0.05, 0.16), near);
        shade = mix(shade, hill, smoothstep(0.0, 0.005, p.y - top));
    }
    colour = vec4(shade, 1.0);
}
