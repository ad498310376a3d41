#version 310 es
// command: spry-glslang
#extension GL_OES_EGL_image_external : require
#extension GL_EXT_mesh_shader : require // error: 'GL_EXT_mesh_shader' : GL_EXT_mesh_shader is available only when
layout(binding = 0) uniform mediump atomic_uint count; // error: 'count' : an atomic counter can only be 'highp'
uniform samplerExternalOES camera; // error: 'camera' : from version 300, this needs '#extension
void main() {}
