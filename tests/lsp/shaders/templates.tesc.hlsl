// Templates, namespaces, methods, and a function that an attribute names.
namespace curves {
enum Kind { straight, bent };
template <typename T, int power> T raise(T base)
{
    T product = 1;
    for (int i = 0; i < power; i++)
        product *= base;
    return product;
}
}

struct Base { float3 position : POSITION; };
struct Point : Base {
    float height() { return position.y; }
    float scaled(float factor);
};
float Point::scaled(float factor) { return height() * factor; }

typedef InputPatch<Point, 3> Patch;
cbuffer Detail { float level; };
struct Factors { float edges[3] : SV_TessFactor; float inside : SV_InsideTessFactor; };

Factors chooseFactors(Patch patch)
{
    Point first = patch[0];
    Factors factors = (Factors)curves::raise<float, 2>(first.scaled(level));
    factors.inside = curves::raise<int, 3>(curves::bent);
    return factors;
}

[domain("tri")] [partitioning("integer")] [outputtopology("triangle_cw")] [outputcontrolpoints(3)]
[patchconstantfunc("chooseFactors")]
Point main(Patch patch, uint id : SV_OutputControlPointID) { return patch[id]; }
