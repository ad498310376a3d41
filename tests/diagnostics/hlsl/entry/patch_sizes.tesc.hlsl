struct Point { float4 position : POSITION; };
struct Levels { float edges[3] : SV_TessFactor; float inside : SV_InsideTessFactor; };
Levels levels(OutputPatch<Point, 4> patch) { return (Levels)1; } // error: this patch must have the hull shader's 3

[domain("tri")] [partitioning("integer")] [outputtopology("triangle_cw")] [outputcontrolpoints(3)]
[patchconstantfunc("levels")]
Point main(InputPatch<Point, 3> patch) { return patch[0]; }
