// command: spry-glslang
// flags: -V
sampler2D map;
float4 main() : SV_Position { return tex2Dlod(map, 0); } // error: takes a Direct3D 9 sampler
