// Between hull and domain shaders, locations go by semantic, so that the two need not declare things in one order.
// flags: -S
struct Corner { float4 z : ZULU; float4 b : BRAVO; };
struct Patch { float edges[3] : SV_TessFactor; float inside : SV_InsideTessFactor; float4 m : MIKE; };
// check: %in_var_BRAVO Location 0$  // check: %in_var_MIKE Location 1$  // check: %in_var_ZULU Location 2$
struct Vertex { float4 position : SV_Position; float4 z : ZULU; float4 b : BRAVO; };
// check: %out_var_ZULU Location 0$  // check: %out_var_BRAVO Location 1$

[domain("tri")]
Vertex main(Patch patch, const OutputPatch<Corner, 3> corners)
{
    Vertex vertex = {patch.m, corners[0].z, corners[1].b};
    return vertex;
}
