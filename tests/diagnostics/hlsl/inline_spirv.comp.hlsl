typedef vk::integral_constant<float2, 1> Wide; // error: 'integral_constant' takes a scalar type
typedef vk::Literal<uint> Bare; // error: 'Literal' takes a 'vk::integral_constant'
[[vk::ext_instruction(61)]] uint load([[vk::ext_reference]] uint from);
[[vk::ext_instruction(81)]] uint lane(uint2 from, [[vk::ext_literal]] uint index);
[[vk::ext_instruction(70000)]] uint unknown(); // error: there is no instruction 70000

[numthreads(1, 1, 1)]
void main(uint id : SV_GroupIndex)
{
    load(id + 1); // error: this argument must be a variable
    lane(uint2(1, 2), id); // error: this argument must be a constant scalar
    unknown();
    vk::ext_execution_mode(4446, id); // error: an operand of an execution mode must be a constant
}
