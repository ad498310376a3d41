// flags: --target-env=vulkan1.0
ByteAddressBuffer bytes;

[numthreads(1, 1, 1)]
void main()
{
    uint status;
    bytes.Load(0, status); // error: Vulkan cannot tell whether this part of a buffer is mapped
    abort(); // error: Vulkan has nothing that does what 'abort' does
    WaveActiveSum(1); // error: 'WaveActiveSum' needs a target of Vulkan 1.1 or later
}
