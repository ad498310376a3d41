// flags: -S --target-env=vulkan1.2
RasterizerOrderedTexture2D<float4> ordered; // check: PixelInterlockOrderedEXT  // check: OpBeginInvocationInterlockEXT
struct Inputs { nointerpolation float3 corner : A; float2 uv : B; };

float3 last(float3 corner) { return GetAttributeAtVertex(corner, 2); } // check: %in_var_A PerVertexKHR
float2 centred(float2 uv) { return EvaluateAttributeCentroid(uv); }    // check: InterpolateAtCentroid %in_var_B

[earlydepthstencil] // check: EarlyFragmentTests
float4 main(Inputs inputs, out float depth : SV_DepthLessEqual) : SV_Target // check: DepthLess
{
    depth = 0;
    ordered[inputs.uv] += 1;
    return float4(last(inputs.corner), centred(inputs.uv).x + EvaluateAttributeSnapped(inputs.uv.y, int2(8, 1)));
}
