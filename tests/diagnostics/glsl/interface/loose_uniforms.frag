// command: spry-glslang // flags: -V -R
#version 450
uniform float gain = 2.0; // warning: 'gain' : Vulkan ignores the initial // error: 'gain' : the block of loose uniforms
void main() {}
