// flags: -O -S
// check: OpLoopMerge .* Unroll
#version 450
#extension GL_EXT_control_flow_attributes : require
layout(local_size_x = 64) in;
shared uint sums[128];

void main()
{
    [[unroll]] for (uint step = 32; step > 0; step /= 2) {
        sums[gl_LocalInvocationIndex] += sums[gl_LocalInvocationIndex + step];
        barrier();
    }
}
