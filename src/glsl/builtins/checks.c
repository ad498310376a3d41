/* The rules for calling builtin functions that their signatures cannot express. */
#include "glsl/builtins/row.h"
#include "glsl/check/custom_types.h"
#include "spirv/grammar.h"

enum {
    ACQUIRE = SpvMemorySemanticsAcquireMask,
    RELEASE = SpvMemorySemanticsReleaseMask,
    ACQUIRE_RELEASE = SpvMemorySemanticsAcquireReleaseMask,
    ORDERINGS = ACQUIRE | RELEASE | ACQUIRE_RELEASE,
    MAKE_AVAILABLE = SpvMemorySemanticsMakeAvailableMask,
    MAKE_VISIBLE = SpvMemorySemanticsMakeVisibleMask,
    IS_VOLATILE = SpvMemorySemanticsVolatileMask,
    STORAGES = SpvMemorySemanticsUniformMemoryMask | SpvMemorySemanticsWorkgroupMemoryMask |
               SpvMemorySemanticsImageMemoryMask | SpvMemorySemanticsOutputMemoryMask,
};

/* `forbidden` is the orderings that make no sense for the operation. Returns what is wrong, or NULL. */
static const char *semantics_fault(Op op, uint64_t storage, uint64_t semantics, uint64_t forbidden)
{
    uint64_t ordering = semantics & ORDERINGS;
    if ((semantics & ~(uint64_t)(ORDERINGS | MAKE_AVAILABLE | MAKE_VISIBLE | IS_VOLATILE)) ||
        (storage & ~(uint64_t)STORAGES))
        return "these are not gl_StorageSemantics and gl_Semantics values";
    if ((ordering & (ordering - 1)) || (ordering & forbidden))
        return "this operation cannot have this ordering";
    if ((ordering || op == OP_MEMORY_BARRIER) && (!ordering || !storage))
        return "this needs both a storage class and an ordering";
    if (storage && !ordering)
        return "a storage class needs an ordering too";
    if (((semantics & MAKE_AVAILABLE) && !(ordering & ~(uint64_t)ACQUIRE)) ||
        ((semantics & MAKE_VISIBLE) && !(ordering & ~(uint64_t)RELEASE)))
        return "making writes available needs a release, and making them visible an acquire";
    return (semantics & IS_VOLATILE) && !op_has(op, TRAIT_ATOMIC) ? "a barrier cannot be volatile" : NULL;
}

/* A comparison that fails may ask for no more than one that succeeds. `pairs` has the storage and semantics of each. */
static void check_unequal_semantics(Glsl *g, const CallSite *call, Expr *const *pairs)
{
    uint64_t equal = pairs[0]->constant->values[0].u | pairs[1]->constant->values[0].u;
    uint64_t unequal = pairs[2]->constant->values[0].u | pairs[3]->constant->values[0].u;
    uint64_t allowed = equal | (equal & ACQUIRE_RELEASE ? ACQUIRE : 0);
    if ((equal ^ unequal) & IS_VOLATILE)
        error_at(g->cx, call->loc, E_CALL, "both semantics of '%s' must be volatile, or neither", call->name->text);
    else if (unequal & ~allowed)
        error_at(g->cx, call->loc, E_CALL, "the second semantics of '%s' cannot ask for more than the first",
                 call->name->text);
}

/* The arguments from `scope_at` on are a scope, then pairs of a storage class and semantics. */
static void check_semantics(Glsl *g, const CallSite *call, Op op, uint32_t scope_at)
{
    for (uint32_t i = scope_at + 1; i < call->count; i++) {
        if (call->arguments[i]->kind != EXPR_CONSTANT) {
            error_at(g->cx, call->arguments[i]->loc, E_CONSTANT, "the semantics of '%s' must be ordinary constants",
                     call->name->text);
            return;
        }
    }
    const Constant *scope = scope_at < call->count ? expr_value(g->tree, call->arguments[scope_at]) : NULL;
    if (scope && (!scope->values[0].u || scope->values[0].u > SpvScopeShaderCallKHR))
        error_at(g->cx, call->arguments[scope_at]->loc, E_RANGE, "the scope of '%s' must be one of the gl_Scope values",
                 call->name->text);
    g->tree->uses_vulkan_memory_model |= scope && scope->values[0].u == SpvScopeQueueFamily;
    uint32_t errors_before = g->cx->diagnostics.error_count;
    for (uint32_t i = scope_at + 1; i + 1 < call->count; i += 2) {
        uint64_t storage = call->arguments[i]->constant->values[0].u;
        uint64_t semantics = call->arguments[i + 1]->constant->values[0].u;
        bool only_reads = op == OP_ATOMIC_LOAD || op == OP_BARRIER_WAIT || i > scope_at + 1;
        uint32_t forbidden = 0;
        if (only_reads)
            forbidden = RELEASE | ACQUIRE_RELEASE;
        else if (op == OP_ATOMIC_STORE || op == OP_BARRIER_ARRIVE)
            forbidden = ACQUIRE | ACQUIRE_RELEASE;
        const char *fault = semantics_fault(op, storage, semantics, forbidden);
        if (fault)
            error_at(g->cx, call->loc, E_CALL, "%s, in '%s'", fault, call->name->text);
        g->tree->uses_vulkan_memory_model |=
            (semantics & ~(uint64_t)ORDERINGS) || (storage & SpvMemorySemanticsOutputMemoryMask);
    }
    if (op == OP_ATOMIC_COMPARE_EXCHANGE && scope_at < call->count && g->cx->diagnostics.error_count == errors_before)
        check_unequal_semantics(g, call, call->arguments + scope_at + 1);
}

static void check_barrier(Glsl *g, const CallSite *call, Op op)
{
    const Constant *scope = op != OP_MEMORY_BARRIER && call->count ? expr_value(g->tree, call->arguments[0]) : NULL;
    bool has_workgroups = in_stage(g, WORKGROUP_STAGES | TESS_CONTROL);
    if (scope && g->dialect.is_vulkan && scope->values[0].u != SpvScopeSubgroup &&
        !(has_workgroups && scope->values[0].u == SpvScopeWorkgroup))
        error_at(g->cx, call->arguments[0]->loc, E_RANGE, "here, '%s' can wait only for gl_ScopeSubgroup%s",
                 call->name->text, has_workgroups ? " or gl_ScopeWorkgroup" : "");
    if (scope && g->dialect.is_vulkan && scope->values[0].u == SpvScopeSubgroup && call->count > 1)
        glsl_need_spirv(g, SPRY_SPIRV_1_3, call->arguments[0]->loc, "waiting for a subgroup");
    check_semantics(g, call, op, op != OP_MEMORY_BARRIER);
}

void glsl_check_atomic(Glsl *g, const CallSite *call, Op op, const Type *type, uint32_t scope_at)
{
    bool is_basic = type->scalar != SCALAR_F16 && op != OP_ATOMIC_MIN && op != OP_ATOMIC_MAX;
    bool is_image_exchange = op == OP_ATOMIC_EXCHANGE && is_image(call->arguments[0]->type);
    const char *what = format_text(g->cx, "'%s' of '%s'", call->name->text, glsl_type_name(g, type));
    if (type->kind == TYPE_VECTOR)
        need(g, GATE_ATOMIC_HALF_VECTOR, call->loc, what);
    else if (is_made_of(type, FLOAT_SCALARS) && !is_image_exchange)
        need(g, is_basic ? GATE_ATOMIC_FLOAT : GATE_ATOMIC_FLOAT2, call->loc, what);
    else if (is_made_of(type, SCALARS_OF_64_BITS) && !is_image(call->arguments[0]->type) && !has(g, GATE_MEMORY_SCOPES))
        need(g, GATE_ATOMIC_INT64, call->loc, what);
    check_semantics(g, call, op, scope_at);
}

static void check_memory_atomic(Glsl *g, const CallSite *call, Op op)
{
    const Expr *target = call->arguments[0];
    if (target->type->kind == TYPE_ATOMIC_COUNTER)
        return;
    if (!glsl_is_shared_memory(target) || (target->kind == EXPR_SWIZZLE && target->swizzle.count > 1))
        error_at(g->cx, call->loc, E_ACCESS, "'%s' works only on a member of a buffer or on a 'shared' variable",
                 call->name->text);
    else if (op != OP_ATOMIC_LOAD)
        glsl_check_writable(g, target, call->loc);
    glsl_check_atomic(g, call, op, target->type, 1 + op_atomic_value_count(op));
}

static void check_interpolant(Glsl *g, const CallSite *call)
{
    const Variable *root = expr_root_variable(call->arguments[0]);
    bool is_whole = true;
    for (const Expr *e = call->arguments[0]; is_access(e); e = e->operands[0]) {
        const Type *outer = e->operands[0]->type;
        if (outer->kind == TYPE_VECTOR)
            is_whole &= has(g, GATE_V440);
        else if (outer->kind == TYPE_STRUCT && !is_block(outer))
            is_whole &= !g->dialect.is_es;
    }
    if (!root || root->storage != STORAGE_INPUT || !is_whole)
        error_at(g->cx, call->loc, E_ACCESS,
                 "the first argument of '%s' must be an input, or an element of an input array", call->name->text);
}

/* For what every invocation must reach exactly once. */
static void check_unconditional(Glsl *g, const CallSite *call)
{
    const Body *body = &g->body;
    if (!body->function || body->function != g->main || body->branch_depth || body->has_returned)
        error_at(g->cx, call->loc, E_CONTROL_FLOW,
                 "here, '%s' must be in main, outside any control flow and before any return", call->name->text);
}

static void check_interlock(Glsl *g, const CallSite *call, SpvOp op)
{
    uint32_t errors_before = g->cx->diagnostics.error_count;
    uint32_t calls_before = op == SpvOpEndInvocationInterlockEXT;
    check_unconditional(g, call);
    if (g->cx->diagnostics.error_count != errors_before)
        return;
    if (g->interlock_calls != calls_before)
        error_at(g->cx, call->loc, E_CONTROL_FLOW, "a shader can begin its interlock once, and then end it once");
    g->interlock_calls = calls_before + 1;
}

/* What a call asks of the module that its instruction does not show. */
static void request_support(Glsl *g, const CallSite *call, const BuiltinRow *row)
{
    if (row->kind == ROW_OPERATION && op_has(row->op, TRAIT_INTERPOLATES) &&
        call->arguments[0]->type->scalar == SCALAR_F16 && g->dialect.behaviours[GL_AMD_gpu_shader_half_float])
        PUSH(g->cx, g->tree->extensions, spirv_extension_name(SPV_AMD_gpu_shader_half_float));
    if (row->gate == GATE_BALLOT_AMD)
        PUSH(g->cx, g->tree->extensions, spirv_extension_name(SPV_AMD_shader_ballot));
    if (row->kind == ROW_INSTRUCTION && (row->op == SpvOpRayQueryInitializeKHR || row->op == SpvOpTraceRayKHR)) {
        const Constant *flags = expr_value(g->tree, call->arguments[row->op == SpvOpTraceRayKHR ? 1 : 2]);
        if (flags && (flags->values[0].u & SpvRayFlagsForceOpacityMicromap2StateEXTMask))
            PUSH(g->cx, g->tree->capabilities, SpvCapabilityRayTracingOpacityMicromapEXT);
    }
}

static void check_operation(Glsl *g, const CallSite *call, const BuiltinRow *row)
{
    if (op_has(row->op, TRAIT_ATOMIC))
        check_memory_atomic(g, call, row->op);
    else if (op_has(row->op, TRAIT_INTERPOLATES))
        check_interpolant(g, call);
    else if (row->op == OP_CONTROL_BARRIER && row->stages == TESS_CONTROL)
        check_unconditional(g, call);
    else if (row->op >= OP_CONTROL_BARRIER && row->op <= OP_BARRIER_WAIT)
        check_barrier(g, call, row->op);
    else if (row->stages == DERIVING_STAGES)
        glsl_need_derivatives(g, call->loc, call->name->text);
}

static void check_subgroup_operation(Glsl *g, const CallSite *call)
{
    uint32_t scalars = call->count ? call->arguments[0]->type->scalars : 0;
    Gate gate = GATE_ALWAYS;
    if (scalars & BIT(SCALAR_F16))
        gate = GATE_SUBGROUP_FLOAT16;
    else if (scalars & SCALARS_OF_16_BITS)
        gate = GATE_SUBGROUP_INT16;
    else if (scalars & SCALARS_OF_8_BITS)
        gate = GATE_SUBGROUP_INT8;
    else if (scalars & SCALARS_OF_64_BITS & INTEGER_SCALARS)
        gate = GATE_SUBGROUP_INT64;
    if (glsl_need_spirv(g, SPRY_SPIRV_1_3, call->loc, call->name->text))
        need(g, gate, call->loc, "a subgroup operation on this type");
}

static void check_argument(Glsl *g, const CallSite *call, Pattern pattern, const Expr *argument)
{
    bool is_early = g->options->spirv_version < SPRY_SPIRV_1_5;
    if ((pattern & PATTERN_CONSTANT) || (pattern_tag(pattern) == CONSTANT_BEFORE_1_5 && is_early))
        glsl_check_constant_argument(g, call, argument, "this argument");
    if (pattern_tag(pattern) == POWER_OF_TWO && argument->kind == EXPR_CONSTANT) {
        uint64_t size = argument->constant->values[0].u;
        if (!size || (size & (size - 1)))
            error_at(g->cx, argument->loc, E_RANGE, "the size of a cluster must be a power of 2");
    }
}

void glsl_check_builtin_call(Glsl *g, const CallSite *call, const BuiltinRow *row)
{
    need(g, row->gate, call->loc, call->name->text);
    Expr *const *argument = call->arguments;
    for (const Pattern *pattern = row->signature.patterns + 1; argument < call->arguments + call->count; pattern++)
        if (!(*pattern & PATTERN_IMPLIED))
            check_argument(g, call, *pattern, *argument++);

    if (row->gate >= GATE_SUBGROUP && row->gate <= GATE_SUBGROUP_PARTITIONED)
        check_subgroup_operation(g, call);
    request_support(g, call, row);
    if (row->kind == ROW_OPERATION) {
        check_operation(g, call, row);
    } else if (row->gate == GATE_INTERLOCK) {
        check_interlock(g, call, row->op);
    } else if (row->op == SpvOpEmitMeshTasksEXT && g->recovery.is_in_loop_header) {
        error_at(g->cx, call->loc, E_CONTROL_FLOW, "'%s' ends the shader, so it cannot be in a loop's header",
                 call->name->text);
    } else if (row->gate == GATE_EXPLICIT_VERTEX &&
               !(glsl_place_flags(call->arguments[0]) & QUALIFIER_EXPLICIT_INTERPOLATION)) {
        error_at(g->cx, call->loc, E_ACCESS, "the first argument of '%s' must be an '__explicitInterpAMD' input",
                 call->name->text);
    } else if (row->gate == GATE_EXPLICIT_VERTEX) {
        check_interpolant(g, call);
    }
}
