#include "support/scene.h"

static const VkFormat format = VK_FORMAT_R8G8B8A8_UNORM;
static const VkImageSubresourceRange whole_image = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1};

static const float corners[3][2] = {{0, 0}, {1, 0}, {0, 1}};
static const float tint[4] = {1, 0.5F, 0.25F, 1};
const Pixel scene_texels[TEXTURE_SIZE][TEXTURE_SIZE] = {{{200, 0, 40, 255}, {0, 200, 80, 255}},
                                                        {{20, 40, 200, 255}, {255, 255, 255, 255}}};

static Image create_image(const Gpu *gpu, uint32_t size, VkImageUsageFlags usage)
{
    Image image = {.whole = {.imageSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1}, .imageExtent = {size, size, 1}}};
    VkImageCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
        .imageType = VK_IMAGE_TYPE_2D,
        .format = format,
        .extent = image.whole.imageExtent,
        .mipLevels = 1,
        .arrayLayers = 1,
        .samples = VK_SAMPLE_COUNT_1_BIT,
        .usage = usage,
    };
    VK_CHECK(vkCreateImage(gpu->device, &info, NULL, &image.handle));
    VkMemoryRequirements requirements;
    vkGetImageMemoryRequirements(gpu->device, image.handle, &requirements);
    image.memory = gpu_allocate(gpu, requirements, 0);
    VK_CHECK(vkBindImageMemory(gpu->device, image.handle, image.memory, 0));
    VkImageViewCreateInfo view = {VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO, .image = image.handle,
                                  .viewType = VK_IMAGE_VIEW_TYPE_2D, .format = format, .subresourceRange = whole_image};
    VK_CHECK(vkCreateImageView(gpu->device, &view, NULL, &image.view));
    return image;
}

static void destroy_image(const Gpu *gpu, const Image *image)
{
    vkDestroyImageView(gpu->device, image->view, NULL);
    vkDestroyImage(gpu->device, image->handle, NULL);
    vkFreeMemory(gpu->device, image->memory, NULL);
}

/* Orders everything before against everything after. From the undefined layout, it discards the contents. */
static void image_barrier(const Gpu *gpu, const Image *image, VkImageLayout from)
{
    VkImageMemoryBarrier barrier = {
        .sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
        .srcAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
        .dstAccessMask = VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT,
        .oldLayout = from,
        .newLayout = VK_IMAGE_LAYOUT_GENERAL,
        .image = image->handle,
        .subresourceRange = whole_image,
    };
    VkPipelineStageFlags all = VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
    vkCmdPipelineBarrier(gpu->commands, all, all, 0, 0, NULL, 0, NULL, 1, &barrier);
}

static void load_texture(Scene *scene)
{
    const Gpu *gpu = &scene->gpu;
    gpu_begin(gpu);
    image_barrier(gpu, &scene->texture, VK_IMAGE_LAYOUT_UNDEFINED);
    vkCmdCopyBufferToImage(gpu->commands, scene->upload.handle, scene->texture.handle, VK_IMAGE_LAYOUT_GENERAL, 1,
                           &scene->texture.whole);
    image_barrier(gpu, &scene->texture, VK_IMAGE_LAYOUT_GENERAL);
    gpu_run(gpu);

    VkSamplerCreateInfo nearest = {VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO};
    VK_CHECK(vkCreateSampler(gpu->device, &nearest, NULL, &scene->sampler));
    VkWriteDescriptorSet write = {
        .sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
        .dstSet = scene->bindings.set,
        .descriptorCount = 1,
        .descriptorType = VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER,
        .pImageInfo = &(VkDescriptorImageInfo){scene->sampler, scene->texture.view, VK_IMAGE_LAYOUT_GENERAL},
    };
    vkUpdateDescriptorSets(gpu->device, 1, &write, 0, NULL);
}

void scene_open(Scene *scene)
{
    const Gpu *gpu = &scene->gpu;
    scene->gpu = gpu_open();
    scene->texture = create_image(gpu, TEXTURE_SIZE, VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT);
    scene->target =
        create_image(gpu, IMAGE_SIZE, VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT);
    scene->bindings = gpu_create_bindings(gpu, &(VkDescriptorType){VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER}, 1);
    scene->vertices = gpu_create_buffer(gpu, VK_BUFFER_USAGE_VERTEX_BUFFER_BIT, corners, sizeof corners);
    scene->upload = gpu_create_buffer(gpu, VK_BUFFER_USAGE_TRANSFER_SRC_BIT, scene_texels, sizeof scene_texels);
    scene->download =
        gpu_create_buffer(gpu, VK_BUFFER_USAGE_TRANSFER_DST_BIT, NULL, sizeof(Pixel[IMAGE_SIZE][IMAGE_SIZE]));
    load_texture(scene);
}

void scene_close(const Scene *scene)
{
    const Gpu *gpu = &scene->gpu;
    gpu_destroy_buffer(gpu, &scene->download);
    gpu_destroy_buffer(gpu, &scene->upload);
    gpu_destroy_buffer(gpu, &scene->vertices);
    gpu_destroy_bindings(gpu, &scene->bindings);
    vkDestroySampler(gpu->device, scene->sampler, NULL);
    destroy_image(gpu, &scene->target);
    destroy_image(gpu, &scene->texture);
    gpu_close(gpu);
}

static VkPipeline create_pipeline(const Scene *scene, VkShaderModule vertex, VkShaderModule fragment)
{
    VkStructureType stage = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO;
    VkPipelineShaderStageCreateInfo stages[] = {
        {stage, .stage = VK_SHADER_STAGE_VERTEX_BIT, .module = vertex, .pName = "main"},
        {stage, .stage = VK_SHADER_STAGE_FRAGMENT_BIT, .module = fragment, .pName = "main"},
    };
    VkPipelineVertexInputStateCreateInfo vertex_input = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
        .vertexBindingDescriptionCount = 1,
        .pVertexBindingDescriptions = &(VkVertexInputBindingDescription){.stride = sizeof corners[0]},
        .vertexAttributeDescriptionCount = 1,
        .pVertexAttributeDescriptions = &(VkVertexInputAttributeDescription){.format = VK_FORMAT_R32G32_SFLOAT},
    };
    VkPipelineInputAssemblyStateCreateInfo assembly = {VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
                                                       .topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST};
    VkPipelineViewportStateCreateInfo viewport = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO,
        .viewportCount = 1,
        .pViewports = &(VkViewport){.width = IMAGE_SIZE, .height = IMAGE_SIZE, .maxDepth = 1},
        .scissorCount = 1,
        .pScissors = &(VkRect2D){.extent = {IMAGE_SIZE, IMAGE_SIZE}},
    };
    VkPipelineRasterizationStateCreateInfo rasterization = {VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO,
                                                            .lineWidth = 1};
    VkPipelineMultisampleStateCreateInfo multisample = {VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
                                                        .rasterizationSamples = VK_SAMPLE_COUNT_1_BIT};
    VkPipelineColorBlendAttachmentState overwrite = {.colorWriteMask =
                                                         VK_COLOR_COMPONENT_R_BIT | VK_COLOR_COMPONENT_G_BIT |
                                                         VK_COLOR_COMPONENT_B_BIT | VK_COLOR_COMPONENT_A_BIT};
    VkPipelineColorBlendStateCreateInfo blend = {VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
                                                 .attachmentCount = 1, .pAttachments = &overwrite};
    VkPipelineRenderingCreateInfo rendering = {VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO,
                                               .colorAttachmentCount = 1, .pColorAttachmentFormats = &format};
    VkGraphicsPipelineCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
        .pNext = &rendering,
        .stageCount = 2,
        .pStages = stages,
        .pVertexInputState = &vertex_input,
        .pInputAssemblyState = &assembly,
        .pViewportState = &viewport,
        .pRasterizationState = &rasterization,
        .pMultisampleState = &multisample,
        .pColorBlendState = &blend,
        .layout = scene->bindings.pipeline_layout,
    };
    VkPipeline pipeline;
    VK_CHECK(vkCreateGraphicsPipelines(scene->gpu.device, VK_NULL_HANDLE, 1, &info, NULL, &pipeline));
    return pipeline;
}

static void draw(const Scene *scene, VkPipeline pipeline)
{
    const Gpu *gpu = &scene->gpu;
    VkPipelineLayout layout = scene->bindings.pipeline_layout;
    VkRenderingAttachmentInfo attachment = {
        .sType = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO,
        .imageView = scene->target.view,
        .imageLayout = VK_IMAGE_LAYOUT_GENERAL,
        .loadOp = VK_ATTACHMENT_LOAD_OP_CLEAR,
        .storeOp = VK_ATTACHMENT_STORE_OP_STORE,
    };
    VkRenderingInfo rendering = {VK_STRUCTURE_TYPE_RENDERING_INFO, .renderArea = {.extent = {IMAGE_SIZE, IMAGE_SIZE}},
                                 .layerCount = 1, .colorAttachmentCount = 1, .pColorAttachments = &attachment};
    gpu_begin(gpu);
    image_barrier(gpu, &scene->target, VK_IMAGE_LAYOUT_UNDEFINED);
    vkCmdBeginRendering(gpu->commands, &rendering);
    vkCmdBindPipeline(gpu->commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline);
    vkCmdBindDescriptorSets(gpu->commands, VK_PIPELINE_BIND_POINT_GRAPHICS, layout, 0, 1, &scene->bindings.set, 0,
                            NULL);
    vkCmdPushConstants(gpu->commands, layout, VK_SHADER_STAGE_ALL, 0, sizeof tint, tint);
    vkCmdBindVertexBuffers(gpu->commands, 0, 1, &scene->vertices.handle, &(VkDeviceSize){0});
    vkCmdDraw(gpu->commands, 3, 1, 0, 0);
    vkCmdEndRendering(gpu->commands);
    image_barrier(gpu, &scene->target, VK_IMAGE_LAYOUT_GENERAL);
    vkCmdCopyImageToBuffer(gpu->commands, scene->target.handle, VK_IMAGE_LAYOUT_GENERAL, scene->download.handle, 1,
                           &scene->target.whole);
    gpu_run(gpu);
}

const Pixel *scene_draw(const Scene *scene, VkShaderModule vertex, VkShaderModule fragment)
{
    VkDevice device = scene->gpu.device;
    VkPipeline pipeline = create_pipeline(scene, vertex, fragment);
    draw(scene, pipeline);
    vkDestroyPipeline(device, pipeline, NULL);
    vkDestroyShaderModule(device, fragment, NULL);
    vkDestroyShaderModule(device, vertex, NULL);
    return scene->download.contents;
}
