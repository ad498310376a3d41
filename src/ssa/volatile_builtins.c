/* Some builtins change while a shader runs: tracing a ray may move an invocation to another subgroup, reporting a hit
 * shortens the ray, and demoting makes a helper. Vulkan wants such a variable to be Volatile, or under its own memory
 * model each load from it. */
#include "base/map.h"
#include "ssa/finish.h"
#include "ssa/passes.h"

static bool can_be_repacked(SpvExecutionModel model)
{
    return model >= SpvExecutionModelRayGenerationKHR && model <= SpvExecutionModelCallableKHR &&
           model != SpvExecutionModelAnyHitKHR;
}

bool ssa_builtin_can_change(SpvBuiltIn builtin)
{
    switch (builtin) {
    case SpvBuiltInHelperInvocation:
    case SpvBuiltInRayTmaxKHR:
    case SpvBuiltInSubgroupSize: /* tracing a ray may move an invocation to another subgroup */
    case SpvBuiltInSubgroupLocalInvocationId:
    case SpvBuiltInSubgroupEqMask:
    case SpvBuiltInSubgroupGeMask:
    case SpvBuiltInSubgroupGtMask:
    case SpvBuiltInSubgroupLeMask:
    case SpvBuiltInSubgroupLtMask:
    case SpvBuiltInWarpIDNV:
    case SpvBuiltInSMIDNV: return true;
    default: return false;
    }
}

static bool changes_in_stage(const Module *module, SpvBuiltIn builtin, SpvExecutionModel model)
{
    switch (builtin) {
    case SpvBuiltInHelperInvocation: return module->version >= SPRY_SPIRV_1_6;
    case SpvBuiltInRayTmaxKHR: return model == SpvExecutionModelIntersectionKHR;
    default: return ssa_builtin_can_change(builtin) && can_be_repacked(model);
    }
}

/* The set of the variables that change, as a map to true. */
static Map changing_builtins(const Module *module)
{
    Map builtins = {0};
    FOR_EACH_STATEMENT (words, module->sections[SECTION_DECORATIONS])
        if (statement_op(words) == SpvOpDecorate && words[2] == SpvDecorationBuiltIn)
            map_at(module->cx, &builtins, words[1])->number = words[3];

    Map changing = {0};
    FOR_EACH (const SsaEntryPoint, entry, module->entry_points)
        FOR_EACH (const Id, variable, entry->interface)
            if (changes_in_stage(module, map_get(&builtins, *variable).number, entry->model))
                map_at(module->cx, &changing, *variable)->number = true;
    return changing;
}

static void decorate_as_volatile(Module *module, Map *changing)
{
    FOR_EACH_STATEMENT (words, module->sections[SECTION_DECORATIONS])
        if (statement_op(words) == SpvOpDecorate && words[2] == SpvDecorationVolatile)
            map_at(module->cx, changing, words[1])->number = false;
    FOR_EACH_INST (module, id, module->globals)
        if (map_get(changing, id).number)
            ssa_add_statement(module, SECTION_DECORATIONS, SpvOpDecorate, WORDS(id, SpvDecorationVolatile));
}

static void make_load_volatile(Module *module, Id load)
{
    if (ssa_inst(module, load)->count == 1)
        ssa_set_operands(module, load, WORDS(ssa_operands(module, load)[0], SpvMemoryAccessMaskNone));
    ssa_operands(module, load)[1] |= SpvMemoryAccessVolatileMask;
}

static bool may_have_changing_builtins(const Module *module)
{
    FOR_EACH (const SsaEntryPoint, entry, module->entry_points)
        if (can_be_repacked(entry->model) ||
            (entry->model == SpvExecutionModelFragment && module->version >= SPRY_SPIRV_1_6))
            return true;
    return false;
}

void ssa_mark_volatile_builtins(Module *module)
{
    Map changing = may_have_changing_builtins(module) ? changing_builtins(module) : (Map){0};
    if (!changing.count)
        return;
    if (module->memory_model != SpvMemoryModelVulkan) {
        decorate_as_volatile(module, &changing);
        return;
    }
    FOR_EACH (SsaFunction *, function, module->functions)
        FOR_EACH_INST (module, id, (*function)->body)
            if (ssa_op(module, id) == SpvOpLoad &&
                map_get(&changing, ssa_root_pointer(module, ssa_operands(module, id)[0])).number)
                make_load_volatile(module, id);
}
