// flags: -S
struct Point { float3 at : AT; };
struct Patch {
    float edges[3] : SV_TessFactor;     // check: BuiltIn TessLevelOuter
    float inside : SV_InsideTessFactor; // check: BuiltIn TessLevelInner
    float3 centre : CENTRE;             // check: _CENTRE Patch  // check: _CENTRE Location 1
};

Patch measure(OutputPatch<Point, 3> points)
{
    Patch patch = (Patch)1;
    patch.centre = points[1].at;
    return patch;
}

// check: OutputVertices 3  // check: SpacingFractionalOdd  // check: VertexOrderCw  // check: OpControlBarrier
[domain("tri")] [partitioning("fractional_odd")] [outputtopology("triangle_cw")]
[outputcontrolpoints(3)] [patchconstantfunc("measure")]
Point main(InputPatch<Point, 4> points, uint id : SV_OutputControlPointID) { return points[id]; }
