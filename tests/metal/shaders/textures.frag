#version 460
#extension GL_EXT_samplerless_texture_functions : require
#extension GL_ARB_sparse_texture_clamp : require
// first: msl2.3 msl2.3-ios
layout(binding = 0) uniform sampler2DArray layers;
layout(binding = 1) uniform sampler2DShadow shadow;
layout(binding = 2) uniform samplerCubeArrayShadow cubes;
layout(binding = 3) uniform sampler1D ramp;
layout(binding = 4) uniform isampler2DMSArray samples;
layout(binding = 5) uniform usamplerBuffer texels;
layout(binding = 6) uniform sampler2D several[3];
layout(binding = 9) uniform texture3D volume;
layout(binding = 10) uniform sampler smoothed;
layout(binding = 11, rgba8) uniform imageCubeArray faces;
layout(binding = 12, input_attachment_index = 0) uniform subpassInput behind;
layout(location = 0) in vec4 at;
layout(location = 1) flat in ivec4 cell;
layout(location = 0) out vec4 colour;

// check: float4 blurred\(texture2d<float> source, sampler source_sampler, thread main0_in& in\)
vec4 blurred(sampler2D source) { return textureOffset(source, at.xy, ivec2(1, -1), 0.5); }

void main()
{
    // check: layers.sample\(layers_sampler, in.at.xy, uint\(max\(rint\(in.at.z\), 0.0\)\), level\(2.0\)\)
    colour = textureLod(layers, at.xyz, 2.0);
    // check: shadow.sample_compare\(shadow_sampler, in.at.xy / in.at.w, in.at.z / in.at.w\)
    colour.x += textureProj(shadow, at) + texture(cubes, at, 0.5) + textureGrad(shadow, at.xyz, at.xy, at.zw);
    // check: ramp.sample\(ramp_sampler, in.at.x \+ float\(2\) / float\(ramp.get_width\(\)\)\)
    colour += textureLodOffset(ramp, at.x, 0.0, 2) + texelFetch(ramp, cell.x, 0);
    // check: samples.read\(uint2\(in.cell.xy\), uint\(in.cell.z\), uint\(in.cell.w\)\)
    colour += texelFetch(samples, cell.xyz, cell.w) + texelFetch(texels, cell.x);
    // check: blurred\(several\[in.cell.x\], several_sampler\[in.cell.x\], in\)
    colour += blurred(several[cell.x]) + textureClampARB(several[1], at.xy, 1.0);
    // check: int2\(-1, 0\), component::z\).w
    colour += textureGatherOffsets(several[0], at.xy, ivec2[](ivec2(0), ivec2(1), ivec2(-1, 0), ivec2(2)), 2);
    colour += textureGather(shadow, at.xy, 0.5) + textureGather(cubes, at, 0.5);
    // check: gradient3d\(
    colour += textureGrad(sampler3D(volume, smoothed), at.xyz, at.xxx, at.yyy) + texelFetchOffset(volume, cell.xyz, 1, ivec3(1));
    // check: uint\(in.cell.z\) % 6u, uint\(in.cell.z\) / 6u\);\n *spry_fence\(faces\)
    imageStore(faces, cell.xyz, imageLoad(faces, cell.wzy));
    // check: behind.read\(uint2\(position.xy\)\)
    colour += subpassLoad(behind);
    // check: int3\(layers.get_width\(1u\), layers.get_height\(1u\), layers.get_array_size\(\)\)
    colour.xyz += textureSize(layers, 1) + imageSize(faces) + textureSamples(samples) + textureQueryLevels(volume);
    colour.xy += textureQueryLod(layers, at.xy);
}
// check-not: samples_sampler|texels_sampler
