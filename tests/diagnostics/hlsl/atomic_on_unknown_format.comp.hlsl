[[vk::image_format("unknown")]] RWBuffer<uint> counts;

[numthreads(1, 1, 1)] void main()
{
    InterlockedAdd(counts[0], 1); // error: an atomic needs an image of a known format
}
