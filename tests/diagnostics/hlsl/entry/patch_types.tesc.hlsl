struct Point { float4 position : POSITION; };
struct Other { float2 uv : TEXCOORD; };
struct Levels { float edges[3] : SV_TessFactor; float inside : SV_InsideTessFactor; };
Levels levels(InputPatch<Other, 3> patch) { return (Levels)1; } // error: this patch must be of the same type as the

[domain("tri")] [partitioning("integer")] [outputtopology("triangle_cw")] [outputcontrolpoints(3)]
[patchconstantfunc("levels")]
Point main(InputPatch<Point, 3> patch) { return patch[0]; }
