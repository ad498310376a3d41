// flags: -fshader-model=6.0
static unorm int level; // error: only floats can be 'unorm' or 'snorm'
globallycoherent Texture2D map; // error: only a resource that can be written can be 'globallycoherent'
struct Fixed { const float a; }; // error: a field can be 'const' only if it is 'static'
static uniform float both; // error: these modifiers rule each other out
void emit(PointStream<float4> stream) {} // error: a stream must be an 'inout' parameter
void twice(in in float a) {} // error: 'in' clashes with an earlier modifier
float uniform late; // error: 'uniform' must come before the type
cbuffer Misplaced : register(t0) { float a; }; // error: a cbuffer belongs in a 'b' register, and a tbuffer in a 't'

[numthreads(1, 1, 1)]
void main()
{
    bool flag = true;
    flag += true; // error: this operator cannot update a 'bool'
    int own = own; // warning: 'own' has no value yet in its own initialiser
    double wide = 1;
    asuint(wide); // error: 'asuint' takes a number of 32 bits
    ResourceDescriptorHeap[0]; // error: 'ResourceDescriptorHeap' needs shader model 6.6 or later
}
