struct Vertex { float4 position : SV_Position; };

[maxvertexcount(3)]
void main(triangle Vertex corners[3],
          line float ends[2] : END, // error: an earlier parameter has another kind of primitive
          inout TriangleStream<Vertex> stream)
{
}
