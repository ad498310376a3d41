#version 450
// For sdl_gpu.c. SDL gives a fragment shader its textures and buffers in set 2, and its uniforms in set 3.
layout(set = 2, binding = 0) uniform sampler2D atlas;
layout(set = 2, binding = 1) readonly buffer Palette { vec4 colours[]; };
layout(set = 3, binding = 0) uniform Fade { float opacity; };

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;

void main()
{
    colour = colours[int(texture(atlas, uv).r * 255.0)] * opacity;
}
