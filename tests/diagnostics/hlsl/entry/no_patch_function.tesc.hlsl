struct Point { float4 position : POSITION; };

[domain("tri")] [partitioning("integer")] [outputtopology("triangle_cw")] [outputcontrolpoints(3)]
[patchconstantfunc("levels")] // error: the function 'levels' is not defined
Point main(InputPatch<Point, 3> patch) { return patch[0]; }
