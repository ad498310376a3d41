// flags: -S --target-env=vulkan1.3
// needs: spirv-val=2026.4
#version 460
#extension GL_QCOM_image_processing3 : require
#extension GL_QCOM_multiple_wait_queues : require

layout(binding = 0) uniform sampler2D picture;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

void main()
{
    // check: ImageGatherLinearQCOM // check: OpImageGatherQCOM .* %int_0 %int_0$
    color = textureGather4x1QCOM(picture, uv);
    // check: ImageGatherExtendedModesQCOM // check: OpImageGatherQCOM .* %int_1 %int_3 ConstOffset
    [[multiple_wait_queuesQCOM(2)]] for (int i = 0; i < 8; i++) // check: OpLoopMerge .* MultipleWaitQueuesQCOM 2$
        color += textureGatherV2OffsetQCOM(picture, uv, ivec2(1, 2), 1);
}
