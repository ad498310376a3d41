#define SIZE 1 // note: the earlier definition is here
#define SIZE 2 // warning: already defined differently
#warning unfinished // warning: #warning unfinished

float4 main(float4 colour : COLOR) : SV_Target
{
    float a = colour; // warning: is truncated
#pragma dxc diagnostic push
#pragma dxc diagnostic ignored "-Wconversion"
    float b = colour;
#pragma dxc diagnostic error "-Wconversion"
    float c = colour; // error: is truncated
#pragma dxc diagnostic pop
    float d = colour; // warning: is truncated
    return float4(a, b, c, d);
}
