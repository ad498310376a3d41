// command: spry-glslang
#version 460
#extension GL_ARB_bindless_texture : require

layout(bindless_sampler) uniform;
layout(bound_image, rgba8) uniform image2D bound;
struct Material { sampler2D albedo; float gloss; };
layout(std430) buffer Scene { layout(r32f) coherent image2D depth; uvec2 handle; Material materials[]; };

flat in sampler2D chosen;
in sampler2D blended;
out vec4 color;

sampler2D pick(int index, out sampler2D other)
{
    other = sampler2D(handle);
    return materials[index].albedo;
}

void main()
{
    sampler2D second;
    sampler2D first = pick(1, second);
    layout(r32f) image2D local = depth;
    first = color.x > 0.0 ? first : chosen;
    handle = uvec2(first);
    color = texture(first, vec2(0)) + texture(sampler2D(handle), vec2(0)) + imageLoad(local, ivec2(0));
    first = sampler2D(1.0); // error: converts only to and from
    first + second;         // error: '+'
}
