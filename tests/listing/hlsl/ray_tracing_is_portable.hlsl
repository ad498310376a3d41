// Reporting a hit changes RayTCurrent(). Nothing here is for one vendor.
// flags: --target-env=vulkan1.2 -S
// check: OpCapability RayTracingKHR
// check: OpDecorate (%\w+) BuiltIn RayTmaxKHR\n[\s\S]*OpDecorate \1 Volatile
// check-not: NV
struct Hit { float distance; };

[shader("intersection")] void main()
{
    Hit hit = {RayTCurrent()};
    ReportHit(hit.distance, 0, hit);
}
