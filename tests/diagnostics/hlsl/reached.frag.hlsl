// What Vulkan or the stage lacks is an error only where the entry point reaches it.
Texture2D map;
SamplerComparisonState compare;
float4 unused() { GroupMemoryBarrierWithGroupSync(); return map.GatherCmpGreen(compare, 0, 0); }
float4 used() { return map.GatherCmpBlue(compare, 0, 0); } // error: only the red component
float4 main() : SV_Target { return used(); }
