// command: spry-glslang
// flags: --target-env vulkan1.3
#version 450
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_long_vector : require
#extension GL_EXT_mesh_shader : enable // error: not available in a compute shader
#pragma STDGL invariant // error: after 'STDGL'
layout(constant_id = 0) const int size = 2;
layout(binding = 0, r32f) uniform image2D heights;
layout(buffer_reference) buffer Node { int value; };

float height(image2D image) { return 0.0; }
void erase(writeonly image2D image) {}

void main() {
    int few[size];
    few[2] = 1; // error: is outside
    erase(heights);
    height(heights); // error: only a 'writeonly' parameter
    Node node;
    const Node fixed_node = node; // error: cannot be 'const'
    vector<float, 5> reals;
    vector<int, 5> wholes;
    max(reals, wholes); // error: no overload matches
}
