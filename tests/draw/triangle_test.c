/* Compiles a vertex and a fragment shader, draws a textured triangle on lavapipe, and checks its pixels. */
#include "support/modules.h"
#include "support/scene.h"

/* The triangle covers the image's upper left half, across which the texture coordinates run from 0 to 1. */
static const char vertex_text[] = "#version 450\n"
                                  "layout(location = 0) in vec2 corner;\n"
                                  "layout(location = 0) out vec2 uv;\n"
                                  "const mat3x2 to_clip = mat3x2(2, 0, 0, 2, -1, -1);\n"
                                  "void main() {\n"
                                  "    uv = corner;\n"
                                  "    gl_Position = vec4(to_clip * vec3(corner, 1), 0, 1);\n"
                                  "}\n";

static const char fragment_text[] = "#version 450\n"
                                    "layout(set = 0, binding = 0) uniform sampler2D picture;\n"
                                    "layout(push_constant) uniform Tint { vec4 tint; };\n"
                                    "layout(location = 0) in vec2 uv;\n"
                                    "layout(location = 0) out vec4 colour;\n"
                                    "void main() { colour = texture(picture, uv) * tint; }\n";

static const char wgsl_vertex_text[] = "@vertex fn main(@location(0) corner: vec2f) -> @builtin(position) vec4f {\n"
                                       "    return vec4(2 * corner - 1, 0, 1);\n"
                                       "}\n";

/* Most loads are out of bounds. Odd columns are discarded, yet serve the derivative that makes alpha 1. */
static const char wgsl_fragment_text[] = "@group(0) @binding(0) var picture: texture_2d<f32>;\n"
                                         "@fragment fn main(@builtin(position) at: vec4f) -> @location(0) vec4f {\n"
                                         "    let pixel = vec2i(at.xy);\n"
                                         "    if pixel.x % 2 == 1 { discard; }\n"
                                         "    let texel = textureLoad(picture, pixel / 2 - vec2(0, 1), pixel.y);\n"
                                         "    return vec4(texel.rgb, dpdxFine(f32(pixel.x)));\n"
                                         "}\n";

static int open_scene(void **state)
{
    *state = test_malloc(sizeof(Scene));
    scene_open(*state);
    return 0;
}

static int close_scene(void **state)
{
    scene_close(*state);
    test_free(*state);
    return 0;
}

static VkShaderModule compile(const Gpu *gpu, spry_source source, spry_target target, const char *target_name)
{
    const spry_result *result = spry_compile(&source, &(spry_options){.target = target});
    assert_valid_module(result, target_name);
    VkShaderModule shader = gpu_create_shader(gpu, result->words, result->word_count);
    spry_result_free(result);
    return shader;
}

static Pixel tinted_pixel(int x, int y)
{
    if (x + y >= IMAGE_SIZE)
        return (Pixel){0};
    Pixel texel = scene_texels[y * TEXTURE_SIZE / IMAGE_SIZE][x * TEXTURE_SIZE / IMAGE_SIZE];
    return (Pixel){texel.r, texel.g / 2, texel.b / 4, texel.a};
}

static Pixel clamped_pixel(int x, int y)
{
    return x + y >= IMAGE_SIZE || x % 2 ? (Pixel){0} : scene_texels[y / 2 != 1][x > 0];
}

typedef struct Program {
    spry_source vertex, fragment;
    Pixel (*expected_pixel)(int x, int y);
} Program;

static const Program glsl_program = {{"triangle.vert", vertex_text}, {"triangle.frag", fragment_text}, tinted_pixel};
static const Program wgsl_program = {
    {"vertex.wgsl", wgsl_vertex_text}, {"fragment.wgsl", wgsl_fragment_text}, clamped_pixel};

static void check_pixels(const Program *program, const Pixel *pixels)
{
    for (int y = 0; y < IMAGE_SIZE; y++) {
        for (int x = 0; x < IMAGE_SIZE; x++) {
            Pixel got = pixels[y * IMAGE_SIZE + x], wanted = program->expected_pixel(x, y);
            bool is_on_edge = x + y == IMAGE_SIZE - 1;
            if (!is_on_edge && (got.r != wanted.r || got.g != wanted.g || got.b != wanted.b || got.a != wanted.a))
                fail_msg("pixel (%d, %d) is %d %d %d %d, not %d %d %d %d", x, y, got.r, got.g, got.b, got.a, wanted.r,
                         wanted.g, wanted.b, wanted.a);
        }
    }
}

static void check_triangle(const Scene *scene, const Program *program, spry_target target, const char *target_name)
{
    const Gpu *gpu = &scene->gpu;
    VkShaderModule vertex = compile(gpu, program->vertex, target, target_name);
    VkShaderModule fragment = compile(gpu, program->fragment, target, target_name);
    check_pixels(program, scene_draw(scene, vertex, fragment));
}

static void draws_for_vulkan_1_0(void **state)
{
    check_triangle(*state, &glsl_program, SPRY_TARGET_VULKAN_1_0, "vulkan1.0");
}

static void draws_for_vulkan_1_3(void **state)
{
    check_triangle(*state, &glsl_program, SPRY_TARGET_VULKAN_1_3, "vulkan1.3");
}

static void wgsl_clamps_texel_loads_and_demotes(void **state)
{
    check_triangle(*state, &wgsl_program, SPRY_TARGET_VULKAN_1_3, "vulkan1.3");
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(draws_for_vulkan_1_0), cmocka_unit_test(draws_for_vulkan_1_3),
                                       cmocka_unit_test(wgsl_clamps_texel_loads_and_demotes)};
    return cmocka_run_group_tests(tests, open_scene, close_scene);
}
