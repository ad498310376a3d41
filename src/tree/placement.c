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

static bool is_resource_named(const Variable *variable, const char *name)
{
    const Type *type = type_without_arrays(variable->type);
    return (variable->name && name_is(variable->name, name)) ||
           (is_block(type) && type->name && name_is(type->name, name));
}

const spry_placement *placement_named(const spry_binding_options *options, spry_stage stage, const Variable *variable,
                                      char letter, uint32_t number)
{
    if (!options->placement_count)
        return NULL;
    char register_name[sizeof "t4294967295"];
    (void)snprintf(register_name, sizeof register_name, "%c%u", letter, number);
    for (size_t i = options->placement_count; i-- > 0;) {
        const spry_placement *placement = &options->placements[i];
        if (!placement->name || !*placement->name || !is_for_stage(placement->stage, stage))
            continue;
        if (strcmp(placement->name, register_name) == 0 || is_resource_named(variable, placement->name))
            return placement;
    }
    return NULL;
}

uint32_t placement_default_set(const spry_binding_options *options, spry_stage stage, uint32_t otherwise)
{
    for (size_t i = options->placement_count; i-- > 0;)
        if (!options->placements[i].name && is_for_stage(options->placements[i].stage, stage))
            return options->placements[i].set;
    return otherwise;
}
