struct Record { float gain; };
[[vk::shader_record_ext]] ConstantBuffer<Record> record; // error: only a ray tracing shader has a shader record

[numthreads(1, 1, 1)]
void main() {}
