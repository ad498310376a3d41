#include "tree/placement.h"

#include <stdio.h>

spry_resource_class placement_class(const Variable *variable, bool by_register_class)
{
    const Type *type = type_without_arrays(variable->type);
    bool is_storage_buffer = variable->storage == STORAGE_BUFFER;
    bool is_storage_image = type->kind == TYPE_IMAGE && type->image.is_storage && type->image.dim != SpvDimSubpassData;
    if (by_register_class && (is_storage_buffer || is_storage_image))
        return variable->qualifiers.flags & QUALIFIER_READ_ONLY ? SPRY_RESOURCE_TEXTURE : SPRY_RESOURCE_UAV;
    switch (type->kind) {
    case TYPE_IMAGE: return is_storage_image ? SPRY_RESOURCE_IMAGE : SPRY_RESOURCE_TEXTURE;
    case TYPE_SAMPLER: return SPRY_RESOURCE_SAMPLER;
    case TYPE_SAMPLED_IMAGE: return SPRY_RESOURCE_COMBINED_SAMPLER;
    case TYPE_HANDLE: return SPRY_RESOURCE_ACCELERATION_STRUCTURE;
    default: return is_storage_buffer ? SPRY_RESOURCE_STORAGE_BUFFER : SPRY_RESOURCE_UNIFORM_BUFFER;
    }
}

static bool is_for_stage(spry_stage given, spry_stage stage)
{
    return given == SPRY_STAGE_INFER || given == stage;
}

const spry_binding_shift *placement_shift(const spry_binding_options *options, spry_stage stage,
                                          spry_resource_class resource_class, uint32_t set)
{
    const spry_binding_shift *chosen = NULL;
    for (size_t i = 0; i < options->shift_count; i++) {
        const spry_binding_shift *shift = &options->shifts[i];
        if (shift->resource_class != resource_class || !is_for_stage(shift->stage, stage))
            continue;
        if (shift->has_set ? shift->set == set : !(chosen && chosen->has_set))
            chosen = shift;
    }
    return chosen;
}

const spry_placement *placement_among(const spry_binding_options *options, spry_stage stage, ResourceNames names)
{
    char register_name[sizeof "t4294967295"];
    (void)snprintf(register_name, sizeof register_name, "%c%u", names.letter, names.number);
    for (size_t i = options->placement_count; i-- > 0;) {
        const char *name = options->placements[i].name;
        if (!name || !*name || !is_for_stage(options->placements[i].stage, stage))
            continue;
        if (strcmp(name, register_name) == 0 || strcmp(name, names.variable) == 0 || strcmp(name, names.block) == 0)
            return &options->placements[i];
    }
    return NULL;
}

const spry_placement *placement_named(const spry_binding_options *options, spry_stage stage, const Variable *variable,
                                      char letter, uint32_t number)
{
    if (!options->placement_count)
        return NULL;
    const Type *type = type_without_arrays(variable->type);
    ResourceNames names = {
        .variable = variable->name ? variable->name->text : "",
        .block = is_block(type) && type->name ? type->name->text : "",
        .letter = letter,
        .number = number,
    };
    return placement_among(options, stage, names);
}

char placement_letter(spry_resource_class by_register)
{
    static const char letters[] = {
        [SPRY_RESOURCE_SAMPLER] = 's',          [SPRY_RESOURCE_TEXTURE] = 't',
        [SPRY_RESOURCE_UNIFORM_BUFFER] = 'b',   [SPRY_RESOURCE_UAV] = 'u',
        [SPRY_RESOURCE_COMBINED_SAMPLER] = 's', [SPRY_RESOURCE_ACCELERATION_STRUCTURE] = 't',
    };
    return letters[by_register];
}

uint32_t placement_default_set(const spry_binding_options *options, spry_stage stage, uint32_t otherwise)
{
    for (size_t i = options->placement_count; i-- > 0;)
        if (!options->placements[i].name && is_for_stage(options->placements[i].stage, stage))
            return options->placements[i].set;
    return otherwise;
}
