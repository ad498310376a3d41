/* The module as a whole: its globals, functions and entry points. */
#include "lower/lowering.h"

#include "tree/build.h"

/* Real shaders make about one instruction for this many bytes of source. */
enum { SOURCE_BYTES_AN_INSTRUCTION = 8, LEAST_SIZE_HINT = 128, GREATEST_SIZE_HINT = 8192 };

static const SpvExecutionModel execution_models[] = {
    [SPRY_STAGE_VERTEX] = SpvExecutionModelVertex,
    [SPRY_STAGE_TESS_CONTROL] = SpvExecutionModelTessellationControl,
    [SPRY_STAGE_TESS_EVALUATION] = SpvExecutionModelTessellationEvaluation,
    [SPRY_STAGE_GEOMETRY] = SpvExecutionModelGeometry,
    [SPRY_STAGE_FRAGMENT] = SpvExecutionModelFragment,
    [SPRY_STAGE_COMPUTE] = SpvExecutionModelGLCompute,
    [SPRY_STAGE_TASK] = SpvExecutionModelTaskEXT,
    [SPRY_STAGE_MESH] = SpvExecutionModelMeshEXT,
    [SPRY_STAGE_RAY_GENERATION] = SpvExecutionModelRayGenerationKHR,
    [SPRY_STAGE_INTERSECTION] = SpvExecutionModelIntersectionKHR,
    [SPRY_STAGE_ANY_HIT] = SpvExecutionModelAnyHitKHR,
    [SPRY_STAGE_CLOSEST_HIT] = SpvExecutionModelClosestHitKHR,
    [SPRY_STAGE_MISS] = SpvExecutionModelMissKHR,
    [SPRY_STAGE_CALLABLE] = SpvExecutionModelCallableKHR,
};

/* Workgroup memory can start only as zero, and only when that is spelt as a null. */
static Id lower_initializer(Lowering *l, const Stmt *declaration)
{
    if (declaration->variable->storage != STORAGE_WORKGROUP)
        return lower_expr(l, declaration->expr);
    return ssa_intern(l->module, SpvOpConstantNull, lower_type(l, declaration->variable->type), NULL, 0);
}

/* Merely declaring a builtin or a heap can ask for a capability. */
static bool is_declared_on_demand(const Variable *variable)
{
    return (has_slot(&variable->qualifiers, SLOT_BUILTIN) && variable->is_builtin &&
            !has_slot(&variable->qualifiers, SLOT_XFB_OFFSET)) ||
           (variable->qualifiers.flags & QUALIFIERS_HEAP);
}

/* A mention of one of these makes the shader run for each sample, whether or not its value is used. */
static bool asks_for_sample_shading(const Variable *variable)
{
    uint32_t builtin = variable->qualifiers.values[SLOT_BUILTIN];
    return variable->is_used && (builtin == SpvBuiltInSampleId || builtin == SpvBuiltInSamplePosition);
}

static bool has_specialized_size(const EntryPoint *entry)
{
    for (uint32_t axis = 0; axis < 3; axis++)
        if (entry->workgroup_size[axis] && entry->workgroup_size[axis]->kind != EXPR_CONSTANT)
            return true;
    return false;
}

static void lower_globals(Lowering *l)
{
    /* In order, so that a long run of constants that build on each other needs no recursion. */
    FOR_EACH (Variable *, global, l->tree->globals)
        if ((*global)->storage == STORAGE_SPEC_CONSTANT && (*global)->is_used)
            lower_variable(l, *global);
    /* A specialized workgroup size must come before any cooperative matrix that a workgroup shares. */
    FOR_EACH (const EntryPoint, entry, l->tree->entry_points)
        for (uint32_t axis = 0; has_specialized_size(entry) && axis < 3; axis++)
            lower_expr(l, entry->workgroup_size[axis]);
    for (const Stmt *stmt = l->tree->top_level.first; stmt; stmt = stmt->next) {
        if (stmt->kind == STMT_DECLARE && expr_value(l->tree, stmt->expr))
            define_variable(l, stmt->variable, lower_initializer(l, stmt));
        else if (stmt->kind == STMT_DECLARE)
            PUSH(l->cx, l->initializers, stmt);
    }
    FOR_EACH (Variable *, global, l->tree->globals)
        if ((*global)->storage != STORAGE_CONSTANT &&
            (!is_declared_on_demand(*global) || asks_for_sample_shading(*global)))
            lower_variable(l, *global);
}

static bool has_mode(const EntryPoint *entry, SpvExecutionMode wanted)
{
    FOR_EACH (const ExecutionMode, mode, entry->modes)
        if (mode->mode == wanted)
            return true;
    return false;
}

static void declare_size_builtin(Lowering *l, const Id *sizes, bool is_specialized)
{
    Id type = lower_type(l, type_vector(SCALAR_U32, 3));
    Id size =
        ssa_add_global(l->module, is_specialized ? SpvOpSpecConstantComposite : SpvOpConstantComposite, type, sizes, 3);
    decorate(l, size, WHOLE_OBJECT, WORDS(SpvDecorationBuiltIn, SpvBuiltInWorkgroupSize));
}

/* Their uses have been replaced by their values, so only a debugger needs them. */
static void record_named_constants(Lowering *l)
{
    FOR_EACH (Variable *, constant, l->tree->used_constants)
        record_origin(l, lower_constant(l, (*constant)->value), *constant);
}

static void lower_workgroup_size(Lowering *l, const EntryPoint *entry, Id function)
{
    bool is_specialized = has_specialized_size(entry);
    bool allows_mode = !has_mode(entry, SpvExecutionModeTileShadingRateQCOM);
    bool allows_builtin = l->module->version < SPRY_SPIRV_1_6; /* which deprecates it */
    Id sizes[3] = {0};
    uint32_t mode[5] = {function, SpvExecutionModeLocalSize};
    for (uint32_t i = 0; i < 3; i++) {
        mode[2 + i] = (uint32_t)expr_value(l->tree, entry->workgroup_size[i])->values[0].u;
        if (is_specialized || !allows_mode)
            sizes[i] = lower_expr(l, entry->workgroup_size[i]);
    }
    if (allows_mode && is_specialized && !allows_builtin)
        ssa_add_statement(l->module, SECTION_MODES, SpvOpExecutionModeId,
                          WORDS(function, SpvExecutionModeLocalSizeId, sizes[0], sizes[1], sizes[2]));
    else if (allows_mode)
        ssa_add_statement(l->module, SECTION_MODES, SpvOpExecutionMode, mode, COUNT_OF(mode));
    if (allows_builtin && sizes[0])
        declare_size_builtin(l, sizes, is_specialized);
}

/* Before SPIR-V 1.4 only inputs and outputs are listed. */
static Words list_interface(Lowering *l, Variable *const *variables, uint32_t count)
{
    Words interface = {0};
    for (uint32_t i = 0; i < count; i++) {
        const Variable *variable = variables[i];
        if (variable->storage == STORAGE_CONSTANT || variable->storage == STORAGE_SPEC_CONSTANT ||
            (is_declared_on_demand(variable) && !l->variables[variable->index]) ||
            (variable->qualifiers.flags & QUALIFIERS_HEAP))
            continue;
        SpvStorageClass storage = storage_class_of(l, variable);
        if (storage == SpvStorageClassInput || storage == SpvStorageClassOutput || l->module->version >= SPRY_SPIRV_1_4)
            PUSH(l->cx, interface, lower_variable(l, variable));
    }
    for (uint32_t i = 0; i < COUNT_OF(l->heaps); i++)
        if (l->heaps[i])
            PUSH(l->cx, interface, l->heaps[i]);
    return interface;
}

static void lower_mode(Lowering *l, const ExecutionMode *mode, Id function)
{
    push_word(l, function);
    push_word(l, mode->mode);
    for (uint32_t i = 0; !mode->exprs && i < mode->count; i++)
        push_word(l, mode->operands[i]);
    SpvOp op = mode->exprs && push_operands(l, mode->exprs, mode->count) ? SpvOpExecutionModeId : SpvOpExecutionMode;
    ssa_add_statement(l->module, SECTION_MODES, op, l->stack.items, l->stack.count);
    l->stack.count = 0;
}

static void lower_entry_point(Lowering *l, const EntryPoint *entry)
{
    Id function = request_function(l, entry->function, true);
    Words interface = entry->lists_all_globals ? list_interface(l, l->tree->globals.items, l->tree->globals.count)
                                               : list_interface(l, entry->listed.items, entry->listed.count);
    SsaEntryPoint lowered = {entry->model ? entry->model : execution_models[entry->stage], function, entry->name,
                             interface, entry->lists_all_globals};
    PUSH(l->cx, l->module->entry_points, lowered);
    FOR_EACH (const ExecutionMode, mode, entry->modes)
        lower_mode(l, mode, function);
    if (entry->workgroup_size[0])
        lower_workgroup_size(l, entry, function);
}

static bool has_only_mesh_shaders(const Tree *tree)
{
    FOR_EACH (const EntryPoint, entry, tree->entry_points)
        if (entry->stage != SPRY_STAGE_MESH || entry->model == SpvExecutionModelMeshNV)
            return false;
    return true;
}

static void lower_preamble(Lowering *l)
{
    const Tree *tree = l->tree;
    Module *module = l->module;
    if (tree->uses_vulkan_memory_model)
        module->memory_model = SpvMemoryModelVulkan;
    FOR_EACH (const uint32_t, capability, tree->capabilities) {
        PUSH(l->cx, module->capabilities, *capability);
        if (*capability == SpvCapabilityPhysicalStorageBufferAddresses)
            module->addressing = SpvAddressingModelPhysicalStorageBuffer64;
    }
    FOR_EACH (const char *, extension, tree->extensions)
        PUSH(l->cx, module->extensions, *extension);
    ssa_add_statement(module, SECTION_SOURCE, SpvOpSource, WORDS(tree->language, tree->language_version));
    FOR_EACH (const char *, extension, tree->language_extensions)
        ssa_add_text_statement(module, SECTION_SOURCE, SpvOpSourceExtension, NULL, 0, *extension);
}

Module *lower_tree(Tree *tree, LowerOptions options)
{
    Context *cx = tree->cx;
    uint32_t size_hint = MIN(LEAST_SIZE_HINT + cx->sources.end / SOURCE_BYTES_AN_INSTRUCTION, GREATEST_SIZE_HINT);
    Lowering l = {.cx = cx, .tree = tree, .module = ssa_new_module(cx, options.version, size_hint)};
    l.records_origins = options.records_origins;
    l.unrolls_loads = options.unrolls_loads;
    l.has_write_only_outputs = has_only_mesh_shaders(tree);
    l.plain_types = NEW_ARRAY(cx, Id, tree->type_count);
    l.variables = NEW_ARRAY(cx, Id, tree->variable_count);

    RESERVE(cx, l.stack, 32);

    lower_preamble(&l);
    lower_globals(&l);
    if (tree->entry_points.count > 1 && l.initializers.count)
        l.initializer_plan = initializers_plan(tree, l.initializers);
    if (options.records_origins)
        record_named_constants(&l);
    FOR_EACH (const EntryPoint, entry, tree->entry_points)
        request_function(&l, entry->function, true);
    FOR_EACH (Function *, function, tree->functions)
        if ((*function)->is_kept)
            request_function(&l, *function, false);
    lower_requested_functions(&l);
    FOR_EACH (const EntryPoint, entry, tree->entry_points)
        lower_entry_point(&l, entry);
    return l.module;
}
