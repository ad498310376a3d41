// flags: -S --target-env=vulkan1.2
// check: OpCapability RayTracingOpacityMicromap
RaytracingAccelerationStructure scene;

[numthreads(1, 1, 1)]
void main()
{
    RayQuery<RAY_FLAG_FORCE_OMM_2_STATE> query;
    query.TraceRayInline(scene, 0, 0xFF, (RayDesc)0);
}
