struct Material { Texture2D map; float gain; };
Material materials[70000]; // error: 'materials' holds too many resources to declare each
RWStructuredBuffer<float> buffers[];
void take(RWStructuredBuffer<float> all[70000]);
RWStructuredBuffer<float> many[70000];

[numthreads(1, 1, 1)]
void main()
{
    take(many); // error: this array of resources can only be indexed
}
