#version 310 es
// command: spry-glslang // flags: -V first_source.vert
void helper() {}
// error@none: Linking vertex stage: in OpenGL ES, a stage has only one source, and all are for ES
