// Names that are free in HLSL and taken in the targets.
// input: 2 3
// expect: 2 3 17 5
RWStructuredBuffer<uint> buffer_ : register(u0);
struct vec4 { uint loop, fn, __mix; };

uint mix(vec4 let) { return let.loop + let.fn * let.__mix; }

[numthreads(1, 1, 1)]
void main()
{
    vec4 gl_Position = {buffer_[0], buffer_[1], 5};
    uint t1 = mix(gl_Position), u32 = max(gl_Position.__mix, 1u);
    buffer_[2] = t1;
    buffer_[3] = u32;
}
