// flags: --target-env=vulkan1.2
struct Work { uint first; };

[numthreads(1, 1, 1)]
void main()
{
    Work work = {0};
    DispatchMesh(1, 1, 1, work); // error: the payload of 'DispatchMesh' must be a whole 'groupshared' variable
}
