// flags: -S
struct Inner { float2 uv : TEXCOORD0; bool flag : FLAG; };
struct Output {
    float4 position : SV_Position;  // check: %_entryPointOutput_position BuiltIn Position
    nointerpolation float2x2 m : M; // check: %out_var_M Location 0  // check: _M Flat
    Inner inner;                    // check: OpName \S+ "out.var.TEXCOORD0"  // check: out_var_TEXCOORD0 Location 2
    float2 far : SV_ClipDistance1;  // check: BuiltIn ClipDistance  // check: Output %_arr_float_uint_3
    float near : SV_ClipDistance0;
};

// check: %id BuiltIn VertexIndex
// check: %in_var_FLAG Location 1
// check: %in_var_P Location 7
Output main(uint id : SV_VertexID, Inner given, [[vk::location(7)]] float placed : P)
{
    Output output = (Output)placed;
    output.inner = given;
    return output;
}
