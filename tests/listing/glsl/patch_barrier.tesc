// The Vulkan memory model orders outputs only where a barrier says so.
// flags: -S --target-env=vulkan1.2
// check: OpControlBarrier %uint_2 %uint_2 %uint_4104
#version 450
#pragma use_vulkan_memory_model
layout(vertices = 4) out;
void main() {
    gl_out[gl_InvocationID].gl_Position = vec4(1);
    barrier();
    gl_TessLevelInner[0] = gl_out[3].gl_Position.x;
}
