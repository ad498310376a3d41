struct S { float a; };
cbuffer C { float fixed; };
Texture2D t;
void f(float2 x);
void g(uint x);
void g(bool2 x, int y = 1);
void h(half x, int y) {}
void h(int x, half y) {}

float4 main(float4 v : V) : SV_Target
{
    S s;
    float3 cut = v;          // warning: 'float4' is truncated to 'float3'
    float4 wide = cut;       // error: 'float3' cannot be converted to 'float4'
    fixed = 1;               // error: cannot be written
    v.xx = 1;                // error: cannot be written
    v.q;                     // error: no member or swizzle 'q'
    s.b;                     // error: 'S' has no member 'b'
    v[4];                    // error: the index 4 is outside 'float4'
    s + s;                   // error: 'S' has no 'operator+'
    v & 1;                   // error: '&' takes integers
    v > 0 && v < 1;          // error: and() takes vectors
    v > 0 ? 1 : 0;           // error: select() takes a vector
    if (v > 0) {}            // error: a condition must be a scalar
    f(s);                    // error: no 'f' takes the arguments (S)
    h(1u, 1u);               // error: ambiguous
    sin(1, 2);               // error: too many arguments
    t[v.xy] = v;             // error: cannot be written
    t.Append(v);             // error: has no method 'Append'
    t.Sample(t, v.xy);       // error: takes a 'SamplerState'
    float3(1, 2);            // error: needs 3 scalars, but is given 2
    v.x + missing;     // error: 'missing' is not declared
    return missing * 2;
}
