#version 450
#extension GL_EXT_scalar_block_layout : require
// Layouts that OpenGL and WGSL cannot declare.
// validate: --scalar-block-layout
// input: 1 1.0 2.0 3.0 4.0 5.0 6.0
// uniform: 10.0 _ _ _ 20.0 _ _ _ 1.0 2.0 3.0 _ 4.0 5.0 6.0 _
// push: 0.5 0.25 7
// expect: 3 1.0 2.0 3.0 24.0 25.0 26.0 3.0 6.0 7.25 4.0
layout(binding = 0, scalar) buffer Data { uint index; vec3 points[2]; vec2 column; float rest[]; };
layout(binding = 1) uniform Uniforms { float offsets[2]; layout(row_major) mat3x2 wide; };
layout(push_constant) uniform Constants { float weights[2]; int whole; };

void main()
{
    points[index] += offsets[index];
    column = wide[index + 1];
    rest[0] = weights[index] + whole;
    rest[1] = rest.length() * 2;
    atomicAdd(index, 2);
}
