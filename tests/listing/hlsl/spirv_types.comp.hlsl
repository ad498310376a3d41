// flags: -S
using Byte = vk::SpirvType</* OpTypeInt */ 21, 1, 1, vk::Literal<vk::integral_constant<uint, 8> >, vk::Literal<vk::integral_constant<bool, false> > >;
[[vk::ext_capability(/* Int8 */ 39)]] [[vk::ext_instruction(/* OpUConvert */ 113)]] Byte narrow(uint x);
[[vk::ext_instruction(113)]] uint widen(Byte x);
RWStructuredBuffer<uint> data;

[numthreads(1, 1, 1)]
void main()
{
    data[0] = widen(narrow(data[0])); // check: OpTypeInt 8 0  // check: OpUConvert %uchar
}
