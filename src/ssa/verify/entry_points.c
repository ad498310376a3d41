/* Checks each entry point's modes, and that its stage can do all that it does. */
#include "ssa/interface.h"
#include "ssa/verify/verifier.h"

/* Each entry point's whole call tree is walked. */
enum { MOST_WALKED_INSTRUCTIONS = 1 << 27 };

/* Modes */

/* An entry point has at most one mode of each group. */
typedef enum ModeGroup {
    MODES_ORIGIN = BIT(0),
    MODES_SIZE = BIT(1),
    MODES_INPUT = BIT(2),
    MODES_OUTPUT = BIT(3),
    MODES_VERTICES = BIT(4),
    MODES_PRIMITIVES = BIT(5),
    MODES_SPACING = BIT(6),
    MODES_WINDING = BIT(7),
    MODES_DEPTH = BIT(8),
    MODES_INTERLOCK = BIT(9),
    MODES_DERIVATIVES = BIT(10),
    MODES_INVOCATIONS = BIT(11),
    MODES_DEPTH_REPLACING = BIT(12),
} ModeGroup;

#define MODES(first, last) SpvExecutionMode##first, SpvExecutionMode##last

/* A mode that is not here suits any stage. */
static const struct {
    uint16_t first, last;
    uint16_t models, group;
} mode_rules[] = {
    {MODES(Invocations, Invocations), FOR_GEOMETRY, MODES_INVOCATIONS},
    {MODES(SpacingEqual, SpacingFractionalOdd), FOR_TESSELLATION, MODES_SPACING},
    {MODES(VertexOrderCw, VertexOrderCcw), FOR_TESSELLATION, MODES_WINDING},
    {MODES(PixelCenterInteger, PixelCenterInteger), FOR_FRAGMENT},
    {MODES(OriginUpperLeft, OriginLowerLeft), FOR_FRAGMENT, MODES_ORIGIN},
    {MODES(EarlyFragmentTests, EarlyFragmentTests), FOR_FRAGMENT},
    {MODES(PointMode, PointMode), FOR_TESSELLATION},
    {MODES(DepthReplacing, DepthReplacing), FOR_FRAGMENT, MODES_DEPTH_REPLACING},
    {MODES(DepthGreater, DepthUnchanged), FOR_FRAGMENT, MODES_DEPTH},
    {MODES(LocalSize, LocalSize), FOR_WORKGROUPS, MODES_SIZE},
    {MODES(InputPoints, InputLinesAdjacency), FOR_GEOMETRY, MODES_INPUT},
    {MODES(Triangles, Triangles), FOR_GEOMETRY | FOR_TESSELLATION, MODES_INPUT},
    {MODES(InputTrianglesAdjacency, InputTrianglesAdjacency), FOR_GEOMETRY, MODES_INPUT},
    {MODES(Quads, Isolines), FOR_TESSELLATION, MODES_INPUT},
    {MODES(OutputVertices, OutputVertices), FOR_GEOMETRY | FOR_TESSELLATION | FOR_MESH, MODES_VERTICES},
    {MODES(OutputPoints, OutputPoints), FOR_GEOMETRY | FOR_MESH, MODES_OUTPUT},
    {MODES(OutputLineStrip, OutputTriangleStrip), FOR_GEOMETRY, MODES_OUTPUT},
    {MODES(LocalSizeId, LocalSizeId), FOR_WORKGROUPS, MODES_SIZE},
    {MODES(PostDepthCoverage, PostDepthCoverage), FOR_FRAGMENT},
    {MODES(TileShadingRateQCOM, TileShadingRateQCOM), FOR_COMPUTE, MODES_SIZE},
    {MODES(EarlyAndLateFragmentTestsAMD, StencilRefReplacingEXT), FOR_FRAGMENT},
    {MODES(OutputLinesEXT, OutputLinesEXT), FOR_MESH, MODES_OUTPUT},
    {MODES(OutputPrimitivesEXT, OutputPrimitivesEXT), FOR_MESH, MODES_PRIMITIVES},
    {MODES(DerivativeGroupQuadsKHR, DerivativeGroupLinearKHR), FOR_WORKGROUPS, MODES_DERIVATIVES},
    {MODES(OutputTrianglesEXT, OutputTrianglesEXT), FOR_MESH, MODES_OUTPUT},
    {MODES(PixelInterlockOrderedEXT, ShadingRateInterlockUnorderedEXT), FOR_FRAGMENT, MODES_INTERLOCK},
};

#undef MODES

static void verify_mode_operands(const Verifier *v, const uint32_t *words, const SpvEntry *mode)
{
    bool takes_ids = spirv_category((SpvOperandKind)spirv_rules(mode)->kind) == SPV_CATEGORY_ID;
    bool is_sound = takes_ids == (statement_op(words) == SpvOpExecutionModeId);
    for (uint32_t i = 3; is_sound && i < statement_size(words); i++) {
        if (takes_ids && mode->value != SpvExecutionModeFPFastMathDefault)
            is_sound = verify_is_constant(v, words[i]) && verify_is_in(v, ssa_type(v->module, words[i]), ONE_INTEGER) &&
                       !opt_holds_number(&v->o, words[i], 0);
        else if (takes_ids)
            is_sound = opt_has(&v->o, words[i], FACT_GLOBAL);
        else if (mode->value == SpvExecutionModeLocalSize)
            is_sound = words[i] != 0;
    }
    bool is_for_opengl =
        mode->value == SpvExecutionModeOriginLowerLeft || mode->value == SpvExecutionModePixelCenterInteger;
    if (is_for_opengl && v->options.is_for_vulkan)
        verify_fail(v, "has the mode %s, which is for OpenGL as a target", spirv_name(mode));
    if (!is_sound)
        verify_fail(v, "has the wrong operands for the mode %s", spirv_name(mode));
}

/* Returns the groups that its modes are in. */
static uint32_t verify_modes(const Verifier *v, ModelSet model)
{
    uint32_t groups = 0;
    FOR_EACH_STATEMENT (words, v->module->sections[SECTION_MODES]) {
        if (words[1] != v->id)
            continue;
        const SpvEntry *mode = spirv_enumerant(SPV_OPERAND_EXECUTION_MODE, words[2]);
        verify_mode_operands(v, words, mode);
        for (uint32_t i = 0; i < COUNT_OF(mode_rules); i++) {
            if (words[2] < mode_rules[i].first || words[2] > mode_rules[i].last)
                continue;
            if (!(mode_rules[i].models & model) || (mode_rules[i].group & groups))
                verify_fail(v, "has the mode %s, which does not suit its stage or its other modes", spirv_name(mode));
            groups |= mode_rules[i].group;
        }
    }
    return groups;
}

static uint32_t required_modes(ModelSet model)
{
    switch (model) {
    case FOR_FRAGMENT: return MODES_ORIGIN;
    case FOR_COMPUTE: return MODES_SIZE;
    case FOR_GEOMETRY: return MODES_INPUT | MODES_OUTPUT;
    case FOR_MESH: return MODES_OUTPUT | MODES_VERTICES | MODES_PRIMITIVES;
    default: return 0;
    }
}

static bool has_builtin_workgroup_size(const Module *module)
{
    FOR_EACH_STATEMENT (words, module->sections[SECTION_DECORATIONS])
        if (statement_op(words) == SpvOpDecorate && words[2] == SpvDecorationBuiltIn &&
            words[3] == SpvBuiltInWorkgroupSize)
            return true;
    return false;
}

/* Instructions and variables */

static bool has_workgroup_scope(const Verifier *v, uint32_t position)
{
    return opt_index(&v->o, v->operands[position]) == SpvScopeWorkgroup;
}

static uint32_t models_of_memory_scope(const Verifier *v, uint32_t position)
{
    if (opt_index(&v->o, v->operands[position]) == SpvScopeShaderCallKHR)
        return FOR_RAYS;
    if (!has_workgroup_scope(v, position))
        return FOR_ALL_MODELS;
    return v->module->memory_model == SpvMemoryModelVulkan ? FOR_WORKGROUPS | FOR_CONTROL : FOR_WORKGROUPS;
}

static bool takes_derivatives(SpvOp op)
{
    bool samples = (op >= SpvOpImageSampleImplicitLod && op <= SpvOpImageSampleProjDrefExplicitLod) ||
                   (op >= SpvOpImageSparseSampleImplicitLod && op <= SpvOpImageSparseSampleProjDrefExplicitLod);
    bool is_implicit = op % 2 == SpvOpImageSampleImplicitLod % 2; /* the two kinds alternate */
    return (samples && is_implicit) || op == SpvOpImageQueryLod || (op >= SpvOpDPdx && op <= SpvOpFwidthCoarse);
}

static uint32_t models_of_access(const Verifier *v)
{
    SpvStorageClass storage = ssa_storage(v->module, v->operands[0]);
    if (v->op == SpvOpStore)
        return storage == SpvStorageClassHitAttributeKHR ? FOR_INTERSECTION : FOR_ALL_MODELS;
    bool is_write_only = storage == SpvStorageClassOutput && verify_has_capability(v, SpvCapabilityMeshShadingEXT);
    return is_write_only ? FOR_ALL_MODELS & ~FOR_MESH : FOR_ALL_MODELS;
}

static uint32_t models_of_instruction(const Verifier *v, uint32_t modes)
{
    switch (v->op) {
    case SpvOpLoad:
    case SpvOpStore: return models_of_access(v);
    case SpvOpKill:
    case SpvOpTerminateInvocation:
    case SpvOpDemoteToHelperInvocation:
    case SpvOpIsHelperInvocationEXT: return FOR_FRAGMENT;
    case SpvOpBeginInvocationInterlockEXT:
    case SpvOpEndInvocationInterlockEXT: return modes & MODES_INTERLOCK ? FOR_FRAGMENT : 0;
    case SpvOpEmitVertex:
    case SpvOpEndPrimitive:
    case SpvOpEmitStreamVertex:
    case SpvOpEndStreamPrimitive: return FOR_GEOMETRY;
    case SpvOpEmitMeshTasksEXT: return FOR_TASK;
    case SpvOpSetMeshOutputsEXT: return FOR_MESH;
    case SpvOpTraceRayKHR: return FOR_TRACING;
    case SpvOpExecuteCallableKHR: return FOR_TRACING | FOR_CALLABLE;
    case SpvOpReportIntersectionKHR: return FOR_INTERSECTION;
    case SpvOpIgnoreIntersectionKHR:
    case SpvOpTerminateRayKHR: return FOR_ANY_HIT;
    case SpvOpControlBarrier:
        return models_of_memory_scope(v, 1) &
               (has_workgroup_scope(v, 0) ? FOR_WORKGROUPS | FOR_CONTROL : FOR_ALL_MODELS);
    case SpvOpMemoryBarrier: return models_of_memory_scope(v, 0);
    default:
        if (takes_derivatives(v->op))
            return modes & MODES_DERIVATIVES ? FOR_WORKGROUPS : FOR_FRAGMENT;
        return ssa_is_atomic(v->op) ? models_of_memory_scope(v, 1) : FOR_ALL_MODELS;
    }
}

static uint32_t models_of_storage(SpvStorageClass storage)
{
    switch (storage) {
    case SpvStorageClassWorkgroup: return FOR_WORKGROUPS;
    case SpvStorageClassOutput: return FOR_ALL_MODELS & ~(FOR_COMPUTE | FOR_RAYS);
    case SpvStorageClassTaskPayloadWorkgroupEXT: return FOR_TASK | FOR_MESH;
    case SpvStorageClassRayPayloadKHR: return FOR_TRACING;
    case SpvStorageClassIncomingRayPayloadKHR: return FOR_ANY_HIT | FOR_CLOSEST_HIT | FOR_MISS;
    case SpvStorageClassCallableDataKHR: return FOR_TRACING | FOR_CALLABLE;
    case SpvStorageClassIncomingCallableDataKHR: return FOR_CALLABLE;
    case SpvStorageClassHitAttributeKHR: return FOR_HITS;
    case SpvStorageClassShaderRecordBufferKHR: return FOR_RAYS;
    default: return FOR_ALL_MODELS;
    }
}

/* The slot of a listed variable is set. */
static void verify_listed_variables(Verifier *v, const SsaEntryPoint *entry)
{
    opt_clear_slots(&v->o);
    FOR_EACH (const Id, variable, entry->interface) {
        verify_look_at(v, *variable);
        verify_that(v, ssa_is_global_variable(v->module, v->id) && ssa_belongs_in_interface(v->module, v->id),
                    "cannot be listed by an entry point");
        verify_that(v, !opt_slot(&v->o, v->id), "is listed twice by an entry point");
        opt_set_slot(&v->o, v->id, true);
    }
}

static void verify_uses(Verifier *v, const UseFinder *uses, ModelSet model, uint32_t modes)
{
    uint32_t push_constants = 0;
    FOR_EACH (const Id, variable, uses->variables) {
        verify_look_at(v, *variable);
        verify_that(v, opt_slot(&v->o, v->id) || !ssa_belongs_in_interface(v->module, v->id),
                    "is used by an entry point that does not list it");
        verify_that(v, models_of_storage(v->operands[0]) & model, "is used in a stage that lacks its storage class");
        push_constants += v->operands[0] == SpvStorageClassPushConstant;
        verify_that(v, push_constants <= 1 || verify_has_capability(v, SpvCapabilityPushConstantBanksNV),
                    "is the second block of push constants of an entry point");
        const uint32_t *builtin = ssa_decoration(&v->annotations, v->id, SpvDecorationBuiltIn);
        verify_that(v, !builtin || *builtin != SpvBuiltInFragDepth || (modes & MODES_DEPTH_REPLACING),
                    "is the depth of an entry point that lacks the mode DepthReplacing");
    }
    FOR_EACH (const SsaFunction *, function, uses->reached) {
        FOR_EACH_INST (v->module, id, (*function)->body) {
            verify_look_at(v, id);
            verify_that(v, models_of_instruction(v, modes) & model, "is in a stage that cannot run it");
        }
    }
}

static void verify_entry_point(Verifier *v, const SsaEntryPoint *entry, UseFinder *uses, bool has_builtin_size)
{
    verify_look_at(v, entry->function);
    ModelSet model = (ModelSet)BIT(ssa_stage_of(entry->model));
    verify_that(v, model & FOR_ALL_MODELS, "is an entry point for OpenCL");
    verify_that(v, verify_is_type_op(v, v->result, SpvOpTypeVoid) && opt_count(&v->o, v->operands[1]) == 1,
                "is an entry point, but takes or returns a value");
    for (const SsaEntryPoint *other = v->module->entry_points.items; other != entry; other++)
        verify_that(v, other->model != entry->model || strcmp(other->name, entry->name) != 0,
                    "has the name and the stage of another entry point");

    uint32_t modes = verify_modes(v, model) | (has_builtin_size ? MODES_SIZE : 0);
    verify_that(v, !(required_modes(model) & ~modes), "lacks an execution mode that its stage needs");
    verify_listed_variables(v, entry);
    ssa_find_uses(uses, entry);
    verify_uses(v, uses, model, modes);
    verify_inputs_and_outputs(v, entry, model);
}

void verify_entry_points(Verifier *v)
{
    const Module *module = v->module;
    uint64_t size = (uint64_t)module->insts.count + module->sections[SECTION_MODES].count + module->entry_points.count;
    if (size * module->entry_points.count > MOST_WALKED_INSTRUCTIONS)
        fatal_at(module->cx, NO_LOC, E_LIMIT, "the module has too many entry points for its size");
    FOR_EACH_STATEMENT (words, module->sections[SECTION_MODES]) {
        verify_look_at(v, words[1]);
        verify_that(v, v->op == SpvOpFunction && v->o.routines.items[opt_note(&v->o, v->id)->place]->is_entry_point,
                    "has an execution mode, but is no entry point");
    }
    UseFinder uses = ssa_use_finder(module);
    bool has_builtin_size = has_builtin_workgroup_size(module);
    FOR_EACH (const SsaEntryPoint, entry, module->entry_points)
        verify_entry_point(v, entry, &uses, has_builtin_size);
}
