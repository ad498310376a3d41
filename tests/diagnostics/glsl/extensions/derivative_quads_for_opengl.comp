// flags: --target-env=opengl
#version 450
#extension GL_NV_compute_shader_derivatives : require
layout(derivative_group_quadsNV) in; // error: need an even 'local_size_x'
void main() {}
