#version 450
layout(origin_upper_left) in vec4 gl_FragCoord;
in vec4 gl_FragCoord; // error: every redeclaration of 'gl_FragCoord' must have the same layout
out vec2 gl_FragDepth; // error: 'gl_FragDepth' is 'float', and cannot be redeclared as 'vec2'
out float gl_ClipDistance[2]; // error: a redeclaration cannot change the storage of 'gl_ClipDistance'
in float gl_CullDistance[2];
in float gl_CullDistance[3]; // error: the array 'gl_CullDistance' already has a size
layout(location = 0) out vec4 color;
void helper() {}
invariant helper; // error: 'helper' is not a variable

void main()
{
    invariant color; // error: 'invariant' can be added only at global scope
}
