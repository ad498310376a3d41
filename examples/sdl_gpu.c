/* Compiles one shader for all the back ends of SDL's GPU API, and prints the counts that SDL asks for.
 *
 *   cc -Iinclude examples/sdl_gpu.c build/libspry.a -lm -o sdl_gpu
 *   ./sdl_gpu examples/sdl_sprite.frag sprite        # writes sprite.spv, sprite.hlsl and sprite.metal
 *
 * The source has the sets and bindings that SDL wants of SPIR-V. They are Direct3D's spaces and registers too, and
 * Metal's indices follow from them. */
#include <stdio.h>
#include <stdlib.h>

#include <spry/emit.h>
#include <spry/reflect.h>

enum { MOST_PLACES = 128, LONGEST_SOURCE = 1 << 20, LONGEST_PATH = 4096 };

/* In the order that they have within a set. */
typedef enum Slot { SAMPLER, READ_TEXTURE, READ_BUFFER, WRITTEN_TEXTURE, WRITTEN_BUFFER, UNIFORM, SLOT_COUNT } Slot;

typedef struct SlotRule {
    uint32_t set;
    const char *count; /* its field in SDL's create info; NULL if the stage has none */
} SlotRule;

static const SlotRule vertex_rules[SLOT_COUNT] = {
    [SAMPLER] = {0, "num_samplers"},
    [READ_TEXTURE] = {0, "num_storage_textures"},
    [READ_BUFFER] = {0, "num_storage_buffers"},
    [UNIFORM] = {1, "num_uniform_buffers"},
};

static const SlotRule fragment_rules[SLOT_COUNT] = {
    [SAMPLER] = {2, "num_samplers"},
    [READ_TEXTURE] = {2, "num_storage_textures"},
    [READ_BUFFER] = {2, "num_storage_buffers"},
    [UNIFORM] = {3, "num_uniform_buffers"},
};

static const SlotRule compute_rules[SLOT_COUNT] = {
    [SAMPLER] = {0, "num_samplers"},
    [READ_TEXTURE] = {0, "num_readonly_storage_textures"},
    [READ_BUFFER] = {0, "num_readonly_storage_buffers"},
    [WRITTEN_TEXTURE] = {1, "num_readwrite_storage_textures"},
    [WRITTEN_BUFFER] = {1, "num_readwrite_storage_buffers"},
    [UNIFORM] = {2, "num_uniform_buffers"},
};

typedef struct Layout {
    const SlotRule *rules;
    uint32_t counts[SLOT_COUNT];
} Layout;

static _Noreturn void fail(const char *name, const char *problem)
{
    fprintf(stderr, "error: %s: %s\n", name, problem);
    exit(EXIT_FAILURE);
}

static const spry_result *checked(const spry_result *result)
{
    for (size_t i = 0; i < result->diagnostic_count; i++) {
        const spry_diagnostic *problem = &result->diagnostics[i];
        fprintf(stderr, "%s:%u: %s\n", problem->file, problem->line, problem->message);
    }
    if (result->status != SPRY_OK)
        exit(EXIT_FAILURE);
    return result;
}

/* In HLSL, a texture is sampled if a sampler has its register. */
static bool has_sampler(const spry_reflection *module, const spry_descriptor *texture)
{
    for (const spry_descriptor *each = module->descriptors; each < module->descriptors + module->descriptor_count;
         each++)
        if (each->kind == SPRY_DESCRIPTOR_SAMPLER && each->set == texture->set && each->binding == texture->binding)
            return true;
    return false;
}

static Slot slot_of(const spry_reflection *module, const spry_descriptor *descriptor)
{
    switch (descriptor->kind) {
    case SPRY_DESCRIPTOR_COMBINED_IMAGE_SAMPLER: return SAMPLER;
    case SPRY_DESCRIPTOR_SAMPLED_IMAGE: return has_sampler(module, descriptor) ? SAMPLER : READ_TEXTURE;
    case SPRY_DESCRIPTOR_STORAGE_IMAGE: return descriptor->is_writable ? WRITTEN_TEXTURE : READ_TEXTURE;
    case SPRY_DESCRIPTOR_STORAGE_BUFFER: return descriptor->is_writable ? WRITTEN_BUFFER : READ_BUFFER;
    case SPRY_DESCRIPTOR_UNIFORM_BUFFER: return UNIFORM;
    default: fail(descriptor->name, "SDL has no such resource");
    }
}

/* How many bindings of its set come before the first of a slot. */
static uint32_t first_binding(const Layout *layout, Slot slot)
{
    uint32_t binding = 0;
    for (Slot earlier = 0; earlier < slot; earlier++)
        binding += layout->rules[earlier].set == layout->rules[slot].set ? layout->counts[earlier] : 0;
    return binding;
}

/* The descriptors come in order of set and binding, and each must be the next of its slot. */
static Layout layout_of(const spry_reflection *module)
{
    Layout layout = {compute_rules, {0}};
    if (module->entry_points->stage != SPRY_STAGE_COMPUTE)
        layout.rules = module->entry_points->stage == SPRY_STAGE_VERTEX ? vertex_rules : fragment_rules;
    if (module->push_constant_count)
        fail(module->push_constants->name, "SDL has no push constants");
    for (const spry_descriptor *each = module->descriptors; each < module->descriptors + module->descriptor_count;
         each++) {
        if (each->kind == SPRY_DESCRIPTOR_SAMPLER)
            continue;
        Slot slot = slot_of(module, each);
        if (!layout.rules[slot].count || each->count != 1)
            fail(each->name, "SDL has no arrays of resources, and only its compute shaders write");
        if (each->set != layout.rules[slot].set ||
            each->binding != first_binding(&layout, slot) + layout.counts[slot]++)
            fail(each->name, "this is not the set and binding that SDL gives it");
    }
    return layout;
}

/* Metal has one list of textures, and one of buffers in which the uniform ones come first. */
static uint32_t metal_index(const Layout *layout, const spry_emitted_resource *resource)
{
    const uint32_t *counts = layout->counts;
    uint32_t binding = resource->origin.binding;
    switch (resource->kind) {
    case SPRY_EMITTED_BUFFER_SIZES: fail(resource->name, "SDL does not tell Metal the lengths of buffers");
    case SPRY_EMITTED_SAMPLER:
        if (resource->origin.set != layout->rules[SAMPLER].set || binding >= counts[SAMPLER])
            fail(resource->name, "SDL gives a sampler the binding of its texture");
        return binding;
    case SPRY_EMITTED_STORAGE_IMAGE:
        return resource->is_writable ? counts[SAMPLER] + counts[READ_TEXTURE] + binding : binding;
    case SPRY_EMITTED_STORAGE_BUFFER:
        if (resource->is_writable)
            return counts[UNIFORM] + counts[READ_BUFFER] + binding - first_binding(layout, WRITTEN_BUFFER);
        return counts[UNIFORM] + binding - first_binding(layout, READ_BUFFER);
    default: return binding;
    }
}

static const spry_result *written_as(const spry_source *module, spry_emit_options emit)
{
    return checked(spry_compile(module, &(spry_options){.emit = &emit}));
}

/* A first translation tells what the resources are called, and the second puts them in their places. */
static const spry_result *written_as_metal(const spry_source *module, const Layout *layout)
{
    spry_emit_place places[MOST_PLACES];
    spry_emit_options emit = {.target = "msl2.3", .places = places};
    const spry_result *draft = written_as(module, emit);
    if (draft->emitted->resource_count > MOST_PLACES)
        fail(module->name, "it has more resources than SDL can bind");
    for (; emit.place_count < draft->emitted->resource_count; emit.place_count++) {
        const spry_emitted_resource *resource = &draft->emitted->resources[emit.place_count];
        places[emit.place_count] = (spry_emit_place){.name = resource->name, .binding = metal_index(layout, resource)};
    }
    const spry_result *result = written_as(module, emit);
    spry_result_free(draft);
    return result;
}

static spry_source read_source(const char *path)
{
    static char text[LONGEST_SOURCE];
    FILE *file = fopen(path, "rb");
    size_t length = file ? fread(text, 1, sizeof text, file) : 0;
    if (!file || !feof(file) || fclose(file))
        fail(path, "it cannot be read, or is too long");
    return (spry_source){.name = path, .text = text, .length = length};
}

static void save(const char *stem, const char *extension, const void *bytes, size_t size)
{
    char path[LONGEST_PATH];
    snprintf(path, sizeof path, "%s%s", stem, extension);
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(bytes, 1, size, file) != size || fclose(file))
        fail(path, "it cannot be written");
}

/* As the fields of SDL_GPUShaderCreateInfo or SDL_GPUComputePipelineCreateInfo. */
static void print_counts(const Layout *layout, const spry_entry_point *entry)
{
    for (Slot slot = 0; slot < SLOT_COUNT; slot++)
        if (layout->rules[slot].count)
            printf(".%s = %u,\n", layout->rules[slot].count, layout->counts[slot]);
    for (int axis = 0; axis < 3 && entry->stage == SPRY_STAGE_COMPUTE; axis++)
        printf(".threadcount_%c = %u,\n", "xyz"[axis], entry -> workgroup_size[axis]);
}

int main(int argc, char **argv)
{
    if (argc != 3)
        fail("usage", "sdl_gpu SOURCE STEM");
    spry_source source = read_source(argv[1]);

    /* SDL counts a resource that is not used too, and cannot specialize. */
    spry_options options = {
        .optimization = SPRY_OPTIMIZE_PERFORMANCE, .preserve_bindings = true, .freeze_spec_constants = true};
    const spry_result *spirv = checked(spry_compile(&source, &options));
    spry_source module = {
        .name = source.name, .text = (const char *)spirv->words, .length = spirv->word_count * sizeof *spirv->words};
    const spry_result *reflected = checked(spry_reflect(module.text, module.length, NULL));
    Layout layout = layout_of(reflected->reflection);

    const spry_result *hlsl =
        written_as(&module, (spry_emit_options){.target = "hlsl5.1", .reads_images_as_textures = true});
    const spry_result *metal = written_as_metal(&module, &layout);
    save(argv[2], ".spv", module.text, module.length);
    save(argv[2], ".hlsl", hlsl->text, hlsl->text_length);
    save(argv[2], ".metal", metal->text, metal->text_length);
    print_counts(&layout, reflected->reflection->entry_points);

    spry_result_free(metal);
    spry_result_free(hlsl);
    spry_result_free(reflected);
    spry_result_free(spirv);
    return EXIT_SUCCESS;
}
