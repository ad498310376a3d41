// flags: --target-env=vulkan1.2 -O -S
// check-not: NonUniform
#version 450
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) uniform sampler2D textures[4];
layout(location = 0) flat in int material;
layout(location = 0) out vec4 color;

void main()
{
    vec4 unused = texture(textures[nonuniformEXT(material)], vec2(0));
    color = vec4(1);
}
