Texture2D map;
SamplerState nearest;

[numthreads(3, 1, 1)]
[WaveSize(32)] // warning: a module cannot ask for a wave size; the pipeline's requiredSubgroupSize does that
void main() // error: derivatives need a workgroup that divides into quads
{
    map.Sample(nearest, 0);
}
