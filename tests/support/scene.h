/* Draws one triangle on lavapipe. Its shaders get a corner at location 0, a combined sampler at binding 0, and a tint
 * as push constants. */
#ifndef SPRY_TESTS_SCENE_H
#define SPRY_TESTS_SCENE_H

#include "support/gpu.h"

enum { IMAGE_SIZE = 16, TEXTURE_SIZE = 2 };

typedef struct Pixel {
    uint8_t r, g, b, a;
} Pixel;

extern const Pixel scene_texels[TEXTURE_SIZE][TEXTURE_SIZE];

typedef struct Image {
    VkImage handle;
    VkDeviceMemory memory;
    VkImageView view;
    VkBufferImageCopy whole;
} Image;

/* What a drawing is made from. Images stay in the general layout. */
typedef struct Scene {
    Gpu gpu;
    Image texture, target;
    VkSampler sampler;
    GpuBindings bindings;
    GpuBuffer vertices, upload, download;
} Scene;

void scene_open(Scene *scene);
void scene_close(const Scene *scene);

/* Returns the picture, on transparent black. It destroys the shaders. */
const Pixel *scene_draw(const Scene *scene, VkShaderModule vertex, VkShaderModule fragment);

#endif
