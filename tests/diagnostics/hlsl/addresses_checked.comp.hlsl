// flags: --target-env=vulkan1.3
struct Overlapping {
    [[vk::offset(0)]] float4 first;
    [[vk::offset(0)]] float4 second; // error: overlaps
};
uint64_t address;

[numthreads(1, 1, 1)]
void main()
{
    vk::BufferPointer<Overlapping>(address).Get().first = 1;
}
