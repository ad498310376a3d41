Texture2D image;
float4x4 model;

float4 main(float4 p : SV_Position) : SV_Target
{
    p = model * p;                 // error: cannot take // note@none: write 'mul(a, b)'
    return texture2D(image, p.xy); // error: is not declared // note@none: write 'Texture2D.Sample'
}
