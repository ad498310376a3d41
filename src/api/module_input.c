#include "api/module_input.h"

#include "ssa/descriptors.h"
#include "ssa/read/read.h"
#include "ssa/rewrite/rewrite.h"
#include "tree/placement.h"

static spry_resource_class class_of_descriptor(const Annotations *annotations, const SsaDescriptor *descriptor,
                                               bool by_register_class)
{
    static const spry_resource_class classes[] = {
        [DESCRIPTOR_UNIFORM_BUFFER] = SPRY_RESOURCE_UNIFORM_BUFFER,
        [DESCRIPTOR_SAMPLER] = SPRY_RESOURCE_SAMPLER,
        [DESCRIPTOR_SAMPLED_IMAGE] = SPRY_RESOURCE_TEXTURE,
        [DESCRIPTOR_UNIFORM_TEXEL_BUFFER] = SPRY_RESOURCE_TEXTURE,
        [DESCRIPTOR_STORAGE_IMAGE] = SPRY_RESOURCE_IMAGE,
        [DESCRIPTOR_STORAGE_TEXEL_BUFFER] = SPRY_RESOURCE_IMAGE,
        [DESCRIPTOR_STORAGE_BUFFER] = SPRY_RESOURCE_STORAGE_BUFFER,
        [DESCRIPTOR_COMBINED_SAMPLER] = SPRY_RESOURCE_COMBINED_SAMPLER,
        [DESCRIPTOR_INPUT_ATTACHMENT] = SPRY_RESOURCE_TEXTURE,
        [DESCRIPTOR_ACCELERATION_STRUCTURE] = SPRY_RESOURCE_ACCELERATION_STRUCTURE,
        [DESCRIPTOR_OTHER] = SPRY_RESOURCE_UNIFORM_BUFFER,
    };
    spry_resource_class by_type = classes[descriptor->kind];
    if (!by_register_class || (by_type != SPRY_RESOURCE_IMAGE && by_type != SPRY_RESOURCE_STORAGE_BUFFER))
        return by_type;
    bool is_read_only = ssa_variable_has(annotations, descriptor->variable, SpvDecorationNonWritable);
    return is_read_only ? SPRY_RESOURCE_TEXTURE : SPRY_RESOURCE_UAV;
}

static void move_descriptor(const Annotations *annotations, const SsaDescriptor *descriptor,
                            const spry_binding_options *options, spry_stage stage)
{
    const Module *module = annotations->module;
    ResourceNames names = {
        .variable = ssa_name(annotations, descriptor->variable),
        .block = ssa_name(annotations, ssa_without_arrays(module, ssa_pointee(module, descriptor->variable))),
        .letter = placement_letter(class_of_descriptor(annotations, descriptor, true)),
        .number = *descriptor->binding,
    };
    const spry_placement *placement = placement_among(options, stage, names);
    if (placement && descriptor->set)
        *descriptor->set = placement->set;
    uint64_t binding = placement ? placement->binding : *descriptor->binding;

    spry_resource_class resource_class = class_of_descriptor(annotations, descriptor, options->by_register_class);
    const spry_binding_shift *shift =
        placement_shift(options, stage, resource_class, descriptor->set ? *descriptor->set : 0);
    binding += shift ? shift->amount : 0;
    if (binding > UINT32_MAX)
        error_at(module->cx, NO_LOC, E_RANGE, "the shifted binding of '%s' does not fit in 32 bits", names.variable);
    *descriptor->binding = (uint32_t)binding;
}

static bool has_options_for_one_stage(const spry_binding_options *options)
{
    bool has_any = false;
    for (size_t i = 0; i < options->shift_count; i++)
        has_any |= options->shifts[i].stage != SPRY_STAGE_INFER;
    for (size_t i = 0; i < options->placement_count; i++)
        has_any |= options->placements[i].stage != SPRY_STAGE_INFER;
    return has_any;
}

static void move_bindings(const Module *module, const spry_binding_options *options, spry_stage stage)
{
    if (!stage && has_options_for_one_stage(options))
        fatal_at(module->cx, NO_LOC, E_OPTIONS, "the module has several stages: choose one to move its bindings");
    Annotations annotations = ssa_index_decorations(module);
    ssa_index_names(&annotations);
    SsaDescriptors descriptors = ssa_descriptors(&annotations);
    FOR_EACH (const SsaDescriptor, descriptor, descriptors)
        move_descriptor(&annotations, descriptor, options, stage);
}

static spry_stage common_stage(const Module *module)
{
    spry_stage stage = ssa_stage_of(module->entry_points.items[0].model);
    FOR_EACH (const SsaEntryPoint, entry, module->entry_points)
        if (ssa_stage_of(entry->model) != stage)
            return SPRY_STAGE_INFER;
    return stage;
}

Module *module_from_input(Context *cx, const spry_source *input, const spry_options *options, spry_stage *stage)
{
    ReadOptions how = {
        .is_for_vulkan = options->target != SPRY_TARGET_OPENGL,
        .strips_debug_info = options->debug_info == SPRY_DEBUG_STRIPPED,
    };
    Module *module = ssa_read(cx, input->text, input->text ? input->length : 0, how);
    if (module->version > (uint32_t)options->spirv_version && options->target != SPRY_TARGET_NONE)
        fatal_at(cx, NO_LOC, E_UNAVAILABLE, "the module is SPIR-V 1.%u, which is later than the target's 1.%u",
                 module->version >> 8 & 0xFF, options->spirv_version >> 8 & 0xFFU);
    if (options->debug_info == SPRY_DEBUG_FULL || options->debug_info == SPRY_DEBUG_FULL_SOURCE)
        warning_at(cx, NO_LOC, E_OPTIONS, "full debug information can be made only from source");

    ssa_choose_entry_point(module, options->entry_point, options->stage);
    *stage = common_stage(module);
    if (options->bindings.shift_count || options->bindings.placement_count)
        move_bindings(module, &options->bindings, *stage);
    return module;
}
