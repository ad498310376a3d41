struct Vertex { float4 position : SV_Position; };

[maxvertexcount(1)]
void main(point Vertex given[70000], inout PointStream<Vertex> stream) {} // error: this has more than the limit of
