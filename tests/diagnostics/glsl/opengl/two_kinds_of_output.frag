// command: spry-glslang // flags: -l
#version 130
void main() { gl_FragColor = gl_FragData[0] = vec4(1); }
// error@none: Linking fragment stage: a shader can use only one of gl_FragColor, gl_FragData and its own outputs
