// command: spry-glslang // flags: -V first_source.vert
#version 450
layout(binding = 1) uniform sampler2D image; // error: 'image' : 'image' differs in its binding from its declaration
float gain = 2.0; // error: 'gain' : 'gain' is initialised in several sources, so its values must be equal constants
