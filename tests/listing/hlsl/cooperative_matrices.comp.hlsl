// flags: -S --target-env=vulkan1.3
// needs: spirv-val=2023.4
#include <vk/khr/cooperative_matrix.h>
RWStructuredBuffer<float> data;

// check: OpCapability CooperativeMatrixKHR  // check: OpTypeCooperativeMatrixKHR %float
using A = vk::khr::CooperativeMatrixA<float, vk::ScopeSubgroup, 16, 8>;
using B = vk::khr::CooperativeMatrixB<float, vk::ScopeSubgroup, 8, 16>;
using C = vk::khr::CooperativeMatrixAccumulator<float, vk::ScopeSubgroup, 16, 16>;

[numthreads(64, 1, 1)]
void main()
{
    A a = A::Load<vk::CooperativeMatrixLayoutRowMajorKHR>(data, 0, 8); // check: OpCooperativeMatrixLoadKHR
    C c = vk::khr::cooperativeMatrixMultiplyAdd(a, B::Splat(2), C::Splat(0)); // check: OpCooperativeMatrixMulAddKHR
    c.Store<vk::CooperativeMatrixLayoutRowMajorKHR>(data, 0, 16); // check: OpCooperativeMatrixStoreKHR
}
