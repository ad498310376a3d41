/* draw_scene VERTEX.spv FRAGMENT.spv writes the pixels that lavapipe draws, for picture.py. */
#include <stdio.h>
#include <stdlib.h>

#include "support/scene.h"

enum { MOST_WORDS = 1 << 14 };

static VkShaderModule load_shader(const Gpu *gpu, const char *path)
{
    static uint32_t words[MOST_WORDS];
    FILE *file = fopen(path, "rb");
    if (!file) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    size_t count = fread(words, sizeof *words, MOST_WORDS, file);
    fclose(file);
    return gpu_create_shader(gpu, words, count);
}

int main(int argc, char **argv)
{
    if (argc != 3)
        return EXIT_FAILURE;
    Scene scene;
    scene_open(&scene);
    const Pixel *pixels = scene_draw(&scene, load_shader(&scene.gpu, argv[1]), load_shader(&scene.gpu, argv[2]));
    fwrite(pixels, sizeof(Pixel[IMAGE_SIZE]), IMAGE_SIZE, stdout);
    scene_close(&scene);
    return EXIT_SUCCESS;
}
