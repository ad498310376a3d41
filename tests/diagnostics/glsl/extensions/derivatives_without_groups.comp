#version 450
#extension GL_NV_compute_shader_derivatives : require
void early() { dFdx(1.0); } // error: derivatives need an earlier 'layout(derivative_group_quadsKHR) in;' or its
layout(derivative_group_quadsNV, derivative_group_linearNV) in; // error: derivatives can be grouped in quads or in
void main() {}
