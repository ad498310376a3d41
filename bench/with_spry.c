#include <stdlib.h>

#include "compilers.h"
#include "spry/emit.h"

typedef struct Usage {
    size_t held, peak;
} Usage;

/* A program that compiles many shaders would have one. The first call comes before any thread starts. */
static spry_cache *shared_cache(void)
{
    static spry_cache *cache;
    if (!cache)
        cache = spry_cache_new(NULL);
    return cache;
}

static size_t compile(const Shader *shader, bool optimizes, spry_allocator allocator)
{
    spry_options options = {
        .language = shader->language,
        .stage = shader->stage,
        .target = shader->language == SPRY_LANGUAGE_SPIRV ? SPRY_TARGET_VULKAN_1_3 : SPRY_TARGET_VULKAN_1_2,
        .optimization = optimizes ? SPRY_OPTIMIZE_PERFORMANCE : SPRY_OPTIMIZE_NONE,
        .hlsl = {.version = 2018, .follows_glslang = true},
        .allocator = allocator,
        .cache = shared_cache(),
    };
    const spry_result *result = spry_compile(&(spry_source){shader->path, shader->text, shader->length}, &options);
    size_t word_count = result->status == SPRY_OK ? result->word_count : 0;
    spry_result_free(result);
    return word_count;
}

size_t compile_with_spry(const Shader *shader, bool optimizes)
{
    return compile(shader, optimizes, (spry_allocator){0});
}

static void *allocate(void *user, size_t size)
{
    Usage *usage = user;
    usage->held += size;
    if (usage->held > usage->peak)
        usage->peak = usage->held;
    return malloc(size);
}

static void release(void *user, void *memory, size_t size)
{
    Usage *usage = user;
    usage->held -= size;
    free(memory);
}

size_t peak_allocation_of_spry(const Shader *shader, bool optimizes)
{
    Usage usage = {0};
    compile(shader, optimizes, (spry_allocator){allocate, release, &usage});
    return usage.peak;
}

size_t write_glsl_with_spry(const Shader *shader, bool optimizes)
{
    spry_options options = {
        .language = shader->language,
        .optimization = optimizes ? SPRY_OPTIMIZE_PERFORMANCE : SPRY_OPTIMIZE_NONE,
        .emit = &(spry_emit_options){.target = "vulkan-glsl"},
        .cache = shared_cache(),
    };
    const spry_result *result = spry_compile(&(spry_source){shader->path, shader->text, shader->length}, &options);
    size_t length = result->text_length;
    spry_result_free(result);
    return length;
}
