// flags: --target-env=opengl
#version 150 // error: SPIR-V for OpenGL needs a '#version' of at least 330, or 310 es
