struct Settings { float gain; };
[[vk::push_constant]] [[vk::binding(0)]] Settings first; // error: push constants cannot have a binding
[[vk::push_constant]] Settings second; // error: there can be only one block of push constants
[[vk::shader_record_ext]] ConstantBuffer<Settings> records[2]; // error: 'records' must be a structure of plain data

[numthreads(1, 1, 1)]
void main() {}
