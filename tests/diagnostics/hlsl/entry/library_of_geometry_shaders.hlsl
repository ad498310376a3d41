struct Vertex { float4 position : SV_Position; };

[shader("geometry")] [maxvertexcount(1)]
void first(point Vertex given[1], inout PointStream<Vertex> stream) { stream.Append(given[0]); }

[shader("geometry")] [maxvertexcount(1)]
void second(point Vertex given[1], inout PointStream<Vertex> stream) { stream.Append(given[0]); } // error: two geometry shaders of one library
