// flags: --emit=glsl450
// warning@none: write both stages with '--tessellation=triangles,fractional_odd_spacing,ccw,vertices=3'
struct Factors { float edges[3] : SV_TessFactor; float inside : SV_InsideTessFactor; };
struct Corner { float3 position : POSITION; };

Factors factors() { return (Factors)2; }

[domain("tri")] [partitioning("fractional_odd")] [outputtopology("triangle_ccw")]
[outputcontrolpoints(3)] [patchconstantfunc("factors")]
Corner main(InputPatch<Corner, 3> corners, uint index : SV_OutputControlPointID) { return corners[index]; }
