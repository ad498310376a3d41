// command: spry-glslang // flags: -V
#version 450
#extension GL_KHR_compute_shader_derivatives : require
void main() {}
// error@+1: GL_KHR_compute_shader_derivatives needs 'layout(derivative_group_quadsKHR) in;'
