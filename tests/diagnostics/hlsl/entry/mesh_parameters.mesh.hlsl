// flags: --target-env=vulkan1.2
struct Vertex { float4 position : SV_Position; };
void helper(out vertices Vertex points[3]) { points; } // error: a mesh shader's output array can only be indexed
void real_indices(out indices float3 corners[1]) {} // error: 'indices' must be an array of 'uint2' or 'uint3'
void read(in vertices Vertex points[3]) {} // error: 'vertices', 'indices' and 'primitives' must be 'out' parameters
void single(out vertices Vertex one) {} // error: a mesh shader's output must be an array of one dimension
void twice(out indices uint3 a[1], out indices uint3 b[1]) {} // error: a mesh shader has only one output of each

[numthreads(1, 1, 1)] [outputtopology("triangle")]
void main(out vertices Vertex points[3], out indices uint3 corners[1])
{
    Vertex local[3];
    helper(local); // error: a function with mesh outputs can only be an entry point
}
