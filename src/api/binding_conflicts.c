#include "api/binding_conflicts.h"

#include "ssa/descriptors.h"
#include "ssa/interface.h"

/* The shifts are named by their flags: with bindings by type, as in GLSL, and by register, as in HLSL. Of two resources
 * that conflict, the advice is to move the one whose kind comes first. */
static const struct {
    char noun[28], shift_by_type[24], shift_by_register[24];
} descriptor_words[] = {
    [DESCRIPTOR_UNIFORM_BUFFER] = {"uniform buffer", "-fubo-binding-base", "-fcbuffer-binding-base"},
    [DESCRIPTOR_SAMPLER] = {"sampler", "-fsampler-binding-base", "-fsampler-binding-base"},
    [DESCRIPTOR_SAMPLED_IMAGE] = {"texture", "-ftexture-binding-base", "-ftexture-binding-base"},
    [DESCRIPTOR_UNIFORM_TEXEL_BUFFER] = {"texel buffer", "-ftexture-binding-base", "-ftexture-binding-base"},
    [DESCRIPTOR_STORAGE_IMAGE] = {"storage image", "-fimage-binding-base", "-fuav-binding-base"},
    [DESCRIPTOR_STORAGE_TEXEL_BUFFER] = {"storage texel buffer", "-fimage-binding-base", "-fuav-binding-base"},
    [DESCRIPTOR_STORAGE_BUFFER] = {"storage buffer", "-fssbo-binding-base", "-fuav-binding-base"},
    [DESCRIPTOR_COMBINED_SAMPLER] = {"combined image sampler", "-fresource-set-binding", "-fresource-set-binding"},
    [DESCRIPTOR_INPUT_ATTACHMENT] = {"input attachment", "-ftexture-binding-base", "-ftexture-binding-base"},
    [DESCRIPTOR_ACCELERATION_STRUCTURE] = {"acceleration structure", "-fresource-set-binding",
                                           "-ftexture-binding-base"},
};

/* A quick test that spares most modules the rest. */
static bool may_repeat_a_binding(const Module *module)
{
    uint64_t seen = 0;
    FOR_EACH_STATEMENT (words, module->sections[SECTION_DECORATIONS]) {
        if (statement_op(words) != SpvOpDecorate || words[2] != SpvDecorationBinding)
            continue;
        uint64_t bit = (uint64_t)1 << words[3] % 64;
        if (seen & bit)
            return true;
        seen |= bit;
    }
    return false;
}

/* A combined image sampler also serves as a texture and as a sampler. */
static DescriptorKind serving_kind(DescriptorKind kind)
{
    return kind == DESCRIPTOR_SAMPLER || kind == DESCRIPTOR_SAMPLED_IMAGE ? DESCRIPTOR_COMBINED_SAMPLER : kind;
}

/* Unbounded arrays on one binding are views of a heap of mutable descriptors. */
static bool is_heap_view(const Module *module, const SsaDescriptor *descriptor)
{
    return ssa_op(module, ssa_pointee(module, descriptor->variable)) == SpvOpTypeRuntimeArray;
}

static bool are_in_conflict(const Module *module, const SsaDescriptor *a, const SsaDescriptor *b)
{
    return serving_kind(a->kind) != serving_kind(b->kind) && !(is_heap_view(module, a) && is_heap_view(module, b));
}

static void report_conflict(const Module *module, const spry_options *options, const SsaEntryPoint *entry,
                            const SsaDescriptor *earlier, const SsaDescriptor *later)
{
    bool is_by_register = options->bindings.by_register_class ||
                          (options->language == SPRY_LANGUAGE_HLSL && !options->hlsl.follows_glslang);
    DescriptorKind moved = MIN(earlier->kind, later->kind);
    error_at(module->cx, ssa_inst(module, later->variable)->loc, E_INTERFACE,
             "'%s' uses both this %s and the %s at set %u, binding %u, so no pipeline layout fits it; "
             "move the %s, as %s does",
             entry->name, descriptor_words[later->kind].noun, descriptor_words[earlier->kind].noun, *later->set,
             *later->binding, descriptor_words[moved].noun,
             is_by_register ? descriptor_words[moved].shift_by_register : descriptor_words[moved].shift_by_type);
    note_at(module->cx, ssa_inst(module, earlier->variable)->loc, "the %s is declared here",
            descriptor_words[earlier->kind].noun);
}

/* A key is never 0, and no device has a set as high as to wrap around. */
static uint64_t place_key(const SsaDescriptor *descriptor)
{
    return ((uint64_t)*descriptor->set << 32 | *descriptor->binding) << 1 | 1;
}

/* With no finder, it looks at all descriptors, used or not, and only says whether any conflict. */
static bool find_conflicts(const Module *module, const spry_options *options, SsaDescriptors descriptors,
                           const UseFinder *uses, const SsaEntryPoint *entry)
{
    Map first_at = {0};
    bool has_any = false;
    FOR_EACH (SsaDescriptor, descriptor, descriptors) {
        if (!descriptor->set || descriptor->kind == DESCRIPTOR_OTHER ||
            (uses && !ssa_was_found(uses, descriptor->variable)))
            continue;
        MapValue *first = map_at(module->cx, &first_at, place_key(descriptor));
        if (!first->pointer)
            first->pointer = descriptor;
        if (!are_in_conflict(module, first->pointer, descriptor))
            continue;
        has_any = true;
        if (uses)
            report_conflict(module, options, entry, first->pointer, descriptor);
    }
    return has_any;
}

void report_binding_conflicts(const Module *module, const spry_options *options)
{
    if (options->allow_binding_conflicts || options->target == SPRY_TARGET_OPENGL || !may_repeat_a_binding(module))
        return;
    Annotations annotations = ssa_index_decorations(module);
    SsaDescriptors descriptors = ssa_descriptors(&annotations);
    if (!find_conflicts(module, options, descriptors, NULL, NULL))
        return;
    UseFinder uses = ssa_use_finder(module);
    FOR_EACH (const SsaEntryPoint, entry, module->entry_points) {
        ssa_find_uses(&uses, entry);
        if (find_conflicts(module, options, descriptors, &uses, entry))
            return;
    }
}
