// flags: --target-env=vulkan1.3
#include <vk/spirv.h>
groupshared float shared_data[4];
static float private_data[4];

[numthreads(1, 1, 1)]
void main()
{
    vk::GetGroupSharedAddress(shared_data[0]);
    vk::GetGroupSharedAddress(private_data[0]); // error: no 'GetGroupSharedAddress' takes
}
