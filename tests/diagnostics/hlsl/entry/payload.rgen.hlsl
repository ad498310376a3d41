// flags: --target-env=vulkan1.2
struct Payload { float4 color; };
void main(inout Payload payload) {} // error: a raygeneration shader cannot have this parameter
