struct Huge { float4 a : A; };
struct Packed { uint low : 4; }; // error: 'packed.low' cannot be an input or an output of a stage

void main(float id : SV_VertexID, // error: 'SV_VERTEXID' cannot be of type 'float'
          [[vk::builtin("DrawIndex")]] [[vk::location(0)]] int draw : DRAW, // error: a builtin cannot also have a
          InputPatch<Huge, 3> patch, // error: a vertex shader has no patch
          Huge many[70000], // error: 'many' is too large to be an input or an output
          Packed packed : PACKED,
          float4 wide[2000] : WIDE, // error: 'wide' is too large to be an input or an output
          [[vk::location(1)]] [[vk::index(1)]] out float4 color : COLOR) // error: only a pixel shader's output can
{
}
