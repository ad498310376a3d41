/* Memory scopes. Vulkan lets a stage name only some; a wider one orders all that the narrower would, and stands in. */
#include "lower/lowering.h"

enum {
    STAGES_WITH_WORKGROUPS = BIT(SPRY_STAGE_COMPUTE) | BIT(SPRY_STAGE_TASK) | BIT(SPRY_STAGE_MESH),
    STAGES_WITH_RAYS = BIT(SPRY_STAGE_RAY_GENERATION) | BIT(SPRY_STAGE_INTERSECTION) | BIT(SPRY_STAGE_ANY_HIT) |
                       BIT(SPRY_STAGE_CLOSEST_HIT) | BIT(SPRY_STAGE_MISS) | BIT(SPRY_STAGE_CALLABLE),
};

/* A module with several entry points has had each one's calls checked by its front end, so one stage will do. */
static bool has_stage(const Lowering *l, uint32_t stages)
{
    FOR_EACH (const EntryPoint, entry, l->tree->entry_points)
        if (BIT(entry->stage) & stages)
            return true;
    return false;
}

static bool can_name_scope(const Lowering *l, SpvScope scope, uint32_t semantics)
{
    switch (scope) {
    case SpvScopeWorkgroup:
        return has_stage(l, STAGES_WITH_WORKGROUPS) ||
               (l->tree->uses_vulkan_memory_model && has_stage(l, BIT(SPRY_STAGE_TESS_CONTROL)));
    case SpvScopeShaderCallKHR: return has_stage(l, STAGES_WITH_RAYS);
    case SpvScopeSubgroup: return l->module->version >= SPRY_SPIRV_1_3;
    case SpvScopeInvocation: return !semantics;
    default: return true;
    }
}

/* What the older memory model calls the device, the Vulkan one calls the queue family. */
static Id lower_widest_scope(Lowering *l)
{
    return lower_number(l, UINT_TYPE, l->tree->uses_vulkan_memory_model ? SpvScopeQueueFamily : SpvScopeDevice);
}

Id lower_memory_scope(Lowering *l, const Expr *given, uint32_t semantics)
{
    if (!given)
        return lower_widest_scope(l);
    if (given->kind != EXPR_CONSTANT)
        return lower_expr(l, given);
    SpvScope scope = (SpvScope)given->constant->values[0].u;
    bool is_default = scope == SpvScopeDevice && (given->flags & EXPR_IS_IMPLIED);
    return !is_default && can_name_scope(l, scope, semantics) ? lower_expr(l, given) : lower_widest_scope(l);
}

static SpvScope coherence_scope(uint32_t flags)
{
    if (flags & QUALIFIER_DEVICE_COHERENT)
        return SpvScopeDevice;
    if (flags & (QUALIFIER_COHERENT | QUALIFIER_VOLATILE))
        return SpvScopeQueueFamily;
    if (flags & QUALIFIER_WORKGROUP_COHERENT)
        return SpvScopeWorkgroup;
    return flags & QUALIFIER_SUBGROUP_COHERENT ? SpvScopeSubgroup : SpvScopeShaderCallKHR;
}

Id lower_coherence_scope(Lowering *l, uint32_t flags)
{
    SpvScope scope = coherence_scope(flags);
    return can_name_scope(l, scope, 0) ? lower_number(l, UINT_TYPE, scope) : lower_widest_scope(l);
}
