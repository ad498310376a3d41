#pragma pack_matrix(diagonal) // warning: 'pack_matrix' takes 'row_major' or 'column_major'
[[vk::image_format(8)]] RWTexture2D<float4> numbered; // error: this attribute takes a string
[[vk::image_format("rgba9")]] RWTexture2D<float4> misnamed; // error: "rgba9" is not a value that this attribute can
[[vk::binding(1, 2, 3)]] Texture2D map; // error: the attribute 'binding' has too many arguments
layout(std999) cbuffer Laid { float a; }; // error: the layout qualifier 'std999' is not supported

[numthreads(1, 1, 1)]
void main() {}
