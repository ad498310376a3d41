#version 450
#extension GL_NV_compute_shader_derivatives : require
layout(local_size_x = 3, derivative_group_linearNV) in; // error: derivatives need a multiple of 4 invocations in a
void main() {}
