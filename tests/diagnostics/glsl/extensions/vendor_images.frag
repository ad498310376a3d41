// flags: --target-env=vulkan1.2
#version 460
#extension GL_AMD_shader_explicit_vertex_parameter : require
#extension GL_AMD_shader_fragment_mask : require
#extension GL_QCOM_image_processing : require
layout(binding = 0) uniform sampler2DMS samples;
layout(binding = 1) uniform sampler2D image;
layout(location = 0) in vec2 uv;

vec4 weigh(sampler2DArray weights) { return textureWeightedQCOM(image, uv, weights); } // error: 'textureWeightedQCOM' must be given

void main()
{
    interpolateAtVertexAMD(uv, 0); // error: the first argument of 'interpolateAtVertexAMD' must be an
    fragmentMaskFetchAMD(samples); // error: 'fragmentMaskFetchAMD' takes 2 arguments with this image
    fragmentMaskFetchAMD(); // error: too few arguments for 'fragmentMaskFetchAMD'
}
