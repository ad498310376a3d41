// Each word of the inputs holds its own index, so a member reads as its offset in words. The results are those of a
// constant buffer and then those of a structured buffer, with its stride in words.
struct Inner { float2 pair; float last; };
struct Element { float first; float3 triple; float pad[1]; float2 pair; float list[2]; Inner inner; float after; float2x3 m; };

RWStructuredBuffer<uint> o : register(u0);
ConstantBuffer<Element> constants : register(b1);
StructuredBuffer<Element> elements : register(t2);

void report(Element e, uint at)
{
    uint offsets[] = {e.triple.x, e.pad[0], e.pair.x, e.list[0], e.list[1], e.inner.last, e.after, e.m._11, e.m._12};
    for (uint i = 0; i < 9; i++)
        o[at + i] = offsets[i];
}

[numthreads(1, 1, 1)]
void main()
{
    report(constants, 0);
    report(elements[0], 9);
    uint count, stride;
    elements.GetDimensions(count, stride);
    o[18] = stride / 4;
}
