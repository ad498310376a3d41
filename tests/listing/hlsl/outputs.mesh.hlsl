// flags: -S --target-env=vulkan1.3
// needs: spirv-val=2022.4
struct Vertex { float4 at : SV_Position; float2 uv : UV; };
struct Face { bool culled : SV_CullPrimitive; uint id : ID; }; // check: %out_var_ID PerPrimitiveEXT
struct Work { float size; }; // check: OpVariable .* TaskPayloadWorkgroupEXT

void fill(out Vertex vertex, float size) { vertex = (Vertex)size; }

[outputtopology("triangle")] [numthreads(3, 1, 1)] // check: OutputTrianglesEXT  // check: OutputPrimitivesEXT 1
void main(uint i : SV_GroupIndex, in payload Work work, out vertices Vertex corners[3], out indices uint3 order[1],
          out primitives Face faces[1])
{
    SetMeshOutputCounts(3, 1);
    fill(corners[i], work.size); // check: OpAccessChain \S+ %out_var_UV
    order[0] = uint3(0, 1, 2);
    faces[0].id = i;
}
