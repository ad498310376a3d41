// command: spry-glslang
#version 450
subroutine vec4 Shade(); // error: 'subroutine' : subroutines are not supported
void main() {}
