#version 450
layout(binding = 0) uniform Scene { mat4 view; vec4 lights[8]; float time; } scene;
layout(binding = 1) uniform sampler2D albedo;
layout(location = 0) in vec3 normal;
layout(location = 1) in vec2 uv;
layout(location = 0) out vec4 colour;
#define SATURATE(x) clamp((x), 0.0, 1.0)

// repeated
#define WEIGHT_NN (0.25 + scene.time / 16.0)
const vec3 tint_NN = vec3(0.2126, 0.7152, 0.0722);

/* Lights one surface, and fades it with distance. */
vec3 shade_NN(vec3 n, vec2 at, float roughness)
{
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 8; i++) {
        vec3 direction = normalize(mat3(scene.view) * scene.lights[i].xyz);
        float facing = SATURATE(dot(n, direction));
#ifdef NEVER
        facing = facing * 0.5 + 0.5;
#endif
        if (facing > 0.0)
            sum += tint_NN * pow(facing, 1.0 / max(roughness, 1e-3)) * scene.lights[i].w;
    }
    return mix(sum, texture(albedo, at * 2.0 - 1.0).rgb, SATURATE(WEIGHT_NN));
}
// end

void main()
{
    colour = vec4(shade_1(normal, uv, 0.5) + shade_20(normal, uv, 0.1) + shade_40(-normal, uv.yx, 0.9), 1.0);
}
