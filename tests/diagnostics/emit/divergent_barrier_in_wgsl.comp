#version 450
// flags: --emit=wgsl
// error@none: uniform control flow
void main()
{
    if (gl_LocalInvocationIndex < 64)
        barrier();
}
