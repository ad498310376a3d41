// command: spry-glslang // flags: -V
#version 450
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_null_initializer : require
#pragma STDGL // error: 'STDGL' : expected a setting such as 'invariant(all)' after 'STDGL'
layout(constant_id = 0) const int COUNT = 2;
layout(buffer_reference) buffer Node { int value; };
layout(push_constant) uniform Pushed { Node head; };
layout(binding = 0, rgba8) uniform image2D picture;
layout(binding = 1) uniform sampler2D grid[2][COUNT]; // error: 'grid' : here, only the outermost size of an array
void take(image2D any_format) {}

void main()
{
    take(picture); // error: 'picture' : only a 'writeonly' parameter can take an image that has a format
    const Node first = head; // error: 'first' : a buffer reference cannot be 'const'
    int rows[2][2] = {{}, {1, 2}}; // error: '{' : an array inside a list cannot have an empty initialiser
}
