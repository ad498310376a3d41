#version 460
#extension GL_ARB_shader_viewport_layer_array : require
// first: msl2.1 msl2.1-ios
// check: float4 location0 \[\[attribute\(0\)\]\];
layout(location = 0) in vec2 low;
layout(location = 0, component = 2) in vec2 high;
// check: float2 turn_1 \[\[attribute\(2\)\]\];
layout(location = 1) in mat2 turn;
layout(location = 3) in vec4 never_read;
// check-not: never_read
layout(location = 0) out Block { vec2 uv; float weights[2]; } block;
// check: float late \[\[user\(locn3_1\)\]\];
layout(location = 3, component = 1) out float late;
// check: \[\[position, invariant\]\]
invariant gl_Position;
// check: float clip_distance \[\[clip_distance\]\] \[2\];
out float gl_ClipDistance[2];
// check-not: point_size

void main()
{
    // check: high = in.location0.zw;
    block.uv = turn * low + high;
    block.weights[gl_VertexIndex & 1] = late = gl_InstanceIndex - gl_BaseInstance;
    gl_Layer = gl_BaseVertex;
    gl_ClipDistance[1] = low.x;
    // Each return copies the outputs.
    // check: out.weights_1 = block.weights\[1\];(\n.*)*out.clip1 = out.clip_distance\[1\];\n +return out;(\n.*)*out.weights_1 =
    if (low.y < 0)
        return;
    gl_Position = vec4(low, high);
}
