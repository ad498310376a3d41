// flags: --target-env=vulkan1.2
struct Vertex { float4 position : SV_Position; };
struct Face { uint id : SV_PrimitiveID; };
struct Work { uint first; };

[numthreads(1, 1, 1)] [outputtopology("triangle")]
void main(out vertices Vertex points[3], // error: 'primitives' and 'indices' must have the same length
          out indices uint2 ends[1], // error: each primitive of this topology has 3 indices
          out primitives Face faces[2],
          out payload Work work) // error: a payload must be an 'in' parameter
{
}
