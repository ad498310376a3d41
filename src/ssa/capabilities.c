/* Works out a module's capabilities and extensions from what it contains: by the grammar, plus rules for what the
 * grammar leaves out or leaves open. */
#include "ssa/capabilities.h"

#include "spirv/literal.h"

bool survey_has(const Survey *survey, uint32_t capability)
{
    FOR_EACH (const uint32_t, present, survey->present)
        if (*present == capability)
            return true;
    return false;
}

static void add_extension(Module *module, const char *name)
{
    if (!ssa_has_extension(module, name))
        PUSH(module->cx, module->extensions, name);
}

static int extension_rank(const char *name)
{
    return starts_with(name, "SPV_KHR_") ? 2 : starts_with(name, "SPV_EXT_");
}

static void require_version(Survey *survey, const SpvEntry *entry, SpvNeeds needs)
{
    Module *module = survey->module;
    if (needs.version <= module->version)
        return;
    const char *best = NULL;
    for (uint32_t i = 0; i < needs.extension_count; i++) {
        const char *name = spirv_extension_name(needs.extensions[i]);
        if (ssa_has_extension(module, name))
            return;
        if (!best || extension_rank(name) > extension_rank(best))
            best = name;
    }
    if (best)
        add_extension(module, best);
    else if (needs.version != SPV_NEVER_CORE && !needs.capability_count)
        error_at(module->cx, survey->loc, E_UNAVAILABLE, "%s needs SPIR-V 1.%u: choose a later target",
                 spirv_name(entry), needs.version >> 8 & 0xFF);
}

static void note_present(Survey *survey, uint32_t capability)
{
    if (survey_has(survey, capability))
        return;
    PUSH(survey->module->cx, survey->present, capability);
    const SpvEntry *entry = spirv_enumerant(SPV_OPERAND_CAPABILITY, capability);
    SpvNeeds needs = entry ? spirv_needs(entry) : (SpvNeeds){0};
    for (uint32_t i = 0; i < needs.capability_count; i++)
        note_present(survey, needs.capabilities[i]);
    needs.capability_count = 0;
    require_version(survey, entry, needs);
}

void survey_require(Survey *survey, uint32_t capability)
{
    if (survey_has(survey, capability))
        return;
    PUSH(survey->module->cx, survey->module->capabilities, capability);
    note_present(survey, capability);
}

typedef enum Preference { FOR_OPENCL, FOR_ONE_VENDOR, PORTABLE, LIGHTEST, ALREADY_ENABLED } Preference;

static Preference preference_for(const Module *module, uint32_t capability)
{
    if (capability == SpvCapabilityKernel)
        return FOR_OPENCL;
    SpvNeeds needs = spirv_needs(spirv_enumerant(SPV_OPERAND_CAPABILITY, capability));
    Preference preference = needs.extension_count ? FOR_ONE_VENDOR : PORTABLE;
    for (uint32_t i = 0; i < needs.extension_count; i++) {
        const char *name = spirv_extension_name(needs.extensions[i]);
        if (ssa_has_extension(module, name))
            return ALREADY_ENABLED;
        if (extension_rank(name))
            preference = PORTABLE;
    }
    /* A shader that only names an acceleration structure needs no ray-tracing pipeline. */
    return capability == SpvCapabilityRayQueryKHR ? LIGHTEST : preference;
}

static bool is_satisfied(const Survey *survey, SpvNeeds needs)
{
    for (uint32_t i = 0; i < needs.capability_count; i++)
        if (survey_has(survey, needs.capabilities[i]))
            return true;
    return needs.capability_count == 0;
}

static void satisfy_now(Survey *survey, const SpvEntry *entry)
{
    SpvNeeds needs = spirv_needs(entry);
    if (!is_satisfied(survey, needs)) {
        if (survey->is_checking)
            fatal_at(survey->module->cx, NO_LOC, E_BINARY, "the module is not valid: %s needs the capability %s",
                     spirv_name(entry), spirv_name(spirv_enumerant(SPV_OPERAND_CAPABILITY, needs.capabilities[0])));
        uint32_t chosen = needs.capabilities[0];
        for (uint32_t i = 1; i < needs.capability_count; i++)
            if (preference_for(survey->module, needs.capabilities[i]) > preference_for(survey->module, chosen))
                chosen = needs.capabilities[i];
        survey_require(survey, chosen);
    }
    require_version(survey, entry, needs);
}

/* A choice among capabilities waits until the end, since the rest of the module may need one of them anyway. */
static void satisfy(Survey *survey, const SpvEntry *entry)
{
    if (!entry || !entry->needs)
        return;
    SpvNeeds needs = spirv_needs(entry);
    if (needs.capability_count > 1 && !is_satisfied(survey, needs))
        PUSH(survey->module->cx, survey->choices, entry);
    else
        satisfy_now(survey, entry);
}

void survey_enumerant(Survey *survey, SpvOperandKind kind, uint32_t value)
{
    satisfy(survey, spirv_enumerant(kind, value));
}

static bool has_enumerant_operands(const SpvEntry *entry)
{
    for (const SpvRule *rule = spirv_rules(entry); rule->kind != SPV_OPERAND_NONE; rule++)
        if (spirv_category((SpvOperandKind)rule->kind) != SPV_CATEGORY_ID && rule->kind != SPV_OPERAND_GROUP_OPERATION)
            return true;
    return false;
}

static void satisfy_operands(Survey *survey, SpvOperands walk)
{
    while (spirv_next_operand(&walk)) {
        uint32_t value = walk.words[walk.first];
        if (spirv_category(walk.kind) == SPV_CATEGORY_VALUE_ENUM && walk.kind != SPV_OPERAND_GROUP_OPERATION)
            survey_enumerant(survey, walk.kind, value);
        for (; spirv_category(walk.kind) == SPV_CATEGORY_BIT_ENUM && value; value &= value - 1)
            survey_enumerant(survey, walk.kind, value & (0 - value));
    }
}

Id survey_pointee(const Module *module, Id pointer_type)
{
    return ssa_without_arrays(module, ssa_operands(module, pointer_type)[1]);
}

static void survey_decorations(Survey *survey)
{
    FOR_EACH_STATEMENT (inst, survey->module->sections[SECTION_DECORATIONS]) {
        SpvOp op = statement_op(inst);
        const uint32_t *decoration = statement_decoration(inst);
        if (op != SpvOpDecorate && op != SpvOpMemberDecorate)
            satisfy(survey, spirv_instruction(op));
        switch (decoration[0]) {
        case SpvDecorationOffset: /* the commonest, and Shader covers them */
        case SpvDecorationLocation:
        case SpvDecorationBinding:
        case SpvDecorationDescriptorSet:
        case SpvDecorationColMajor:
        case SpvDecorationMatrixStride: break;
        case SpvDecorationBlock:
        case SpvDecorationBufferBlock:
            map_at(survey->module->cx, &survey->block_kinds, inst[1])->number = decoration[0];
            break;
        case SpvDecorationBuiltIn:
            if (statement_is_for_member(inst))
                survey_builtin_member(survey, inst[1], inst[2], decoration[1]);
            else
                survey_builtin(survey, decoration[1]);
            break;
        default: survey_enumerant(survey, SPV_OPERAND_DECORATION, decoration[0]); break;
        }
    }
}

static void survey_variable(Survey *survey, Id id)
{
    const Module *module = survey->module;
    const uint32_t *pointer = ssa_operands(module, ssa_type(module, id));
    if (ssa_op(module, pointer[1]) == SpvOpTypeRuntimeArray)
        survey_require(survey, SpvCapabilityRuntimeDescriptorArray);
    if (pointer[0] == SpvStorageClassWorkgroup &&
        map_get(&survey->block_kinds, survey_pointee(module, ssa_type(module, id))).number)
        survey_require(survey, SpvCapabilityWorkgroupMemoryExplicitLayoutKHR);
}

static void survey_import(Survey *survey, Id id)
{
    Module *module = survey->module;
    const char *name = spirv_decode_string(module->cx, ssa_operands(module, id), ssa_inst(module, id)->count);
    if (starts_with(name, "SPV_AMD_"))
        add_extension(module, name);
    if (starts_with(name, "NonSemantic.") && module->version < SPRY_SPIRV_1_6)
        add_extension(module, spirv_extension_name(SPV_KHR_non_semantic_info));
}

/* The Vulkan memory model asks whether anything has the device as its scope. */
static void survey_scopes(Survey *survey, Id id)
{
    const Module *module = survey->module;
    SpvOperands walk = ssa_walk_operands(module, id);
    for (Id operand = ssa_next_id(&walk); operand && ssa_op(module, id) != SpvOpReadClockKHR;
         operand = ssa_next_id(&walk))
        if (walk.kind == SPV_OPERAND_ID_SCOPE && ssa_op(module, operand) == SpvOpConstant &&
            ssa_operands(module, operand)[0] == SpvScopeDevice)
            survey_require(survey, SpvCapabilityVulkanMemoryModelDeviceScope);
}

static bool changes_matrix_use(const Module *module, Id conversion)
{
    enum { USE = 4 };
    Id to = ssa_type(module, conversion);
    Id from = ssa_type(module, ssa_operands(module, conversion)[0]);
    return ssa_op(module, to) == SpvOpTypeCooperativeMatrixKHR &&
           ssa_operands(module, to)[USE] != ssa_operands(module, from)[USE];
}

static uint32_t reduction_capability(SpvGroupOperation operation)
{
    if (operation < SpvGroupOperationClusteredReduce)
        return SpvCapabilityGroupNonUniformArithmetic;
    if (operation == SpvGroupOperationClusteredReduce)
        return SpvCapabilityGroupNonUniformClustered;
    return SpvCapabilityGroupNonUniformPartitionedEXT;
}

/* Flags may become a constant only when the module is optimised. */
static void survey_ray_flags(Survey *survey, Id flags)
{
    const Module *module = survey->module;
    if (ssa_op(module, flags) == SpvOpConstant &&
        (ssa_operands(module, flags)[0] & SpvRayFlagsForceOpacityMicromap2StateEXTMask))
        survey_require(survey, SpvCapabilityRayTracingOpacityMicromapEXT);
}

/* The rules that the grammar lacks. Returns whether the instruction may have operands that need something. */
static bool survey_by_rule(Survey *survey, Id id)
{
    const Module *module = survey->module;
    const uint32_t *operands = ssa_operands(module, id);
    SpvOp op = ssa_op(module, id);
    switch (op) {
    case SpvOpAccessChain:
        if (module->was_read)
            return false;
        if (survey->builtin_on_access.count)
            survey_builtin_access(survey, id);
        survey_descriptor_indexing(survey, id);
        return false;
    case SpvOpTypeInt:
    case SpvOpTypeFloat: survey_number_type(survey, id); return false;
    case SpvOpImageTexelPointer: survey_texel_pointer(survey, id); return false;
    case SpvOpTypeImage: survey_image_type(survey, operands); return false;
    case SpvOpTypePointer:
        if (operands[0] == SpvStorageClassPhysicalStorageBuffer)
            survey->module->addressing = SpvAddressingModelPhysicalStorageBuffer64;
        return operands[0] >= SpvStorageClassAtomicCounter;
    case SpvOpTypeVectorIdEXT:
        if (!survey_has(survey, SpvCapabilityCooperativeVectorNV))
            survey_require(survey, SpvCapabilityLongVectorEXT);
        return false;
    case SpvOpVariable: survey_variable(survey, id); return false;
    case SpvOpExtInstImport:
        if (id != module->sets[SPV_SET_GLSL])
            survey_import(survey, id);
        return false;
    case SpvOpExtInst:
        if (operands[0] == module->sets[SPV_SET_GLSL] && operands[1] >= GLSLstd450InterpolateAtCentroid)
            satisfy(survey, spirv_extended_instruction(SPV_SET_GLSL, operands[1]));
        return false;
    case SpvOpImageGather:
    case SpvOpImageSparseGather:
    case SpvOpImageRead:
    case SpvOpImageSparseRead:
    case SpvOpImageWrite: survey_image_access(survey, id); return true;
    case SpvOpImageGatherQCOM:
        survey_require(survey, ssa_operands(module, operands[3])[0] ? SpvCapabilityImageGatherExtendedModesQCOM
                                                                    : SpvCapabilityImageGatherLinearQCOM);
        return true;
    case SpvOpImageSampleExplicitLod:
    case SpvOpImageFetch: return true;
    case SpvOpCooperativeMatrixLoadKHR:
    case SpvOpCooperativeMatrixStoreKHR: {
        Id layout = operands[op == SpvOpCooperativeMatrixLoadKHR ? 1 : 2];
        if (ssa_op(module, layout) == SpvOpConstant &&
            ssa_operands(module, layout)[0] >= SpvCooperativeMatrixLayoutRowBlockedInterleavedARM)
            survey_require(survey, SpvCapabilityCooperativeMatrixLayoutsARM);
        return true;
    }
    case SpvOpTraceRayKHR: survey_ray_flags(survey, operands[1]); return false;
    case SpvOpRayQueryInitializeKHR: survey_ray_flags(survey, operands[2]); return false;
    case SpvOpLoopMerge: return operands[2] != 0;
    case SpvOpDot:
    case SpvOpSDot:
    case SpvOpUDot:
    case SpvOpSUDot:
    case SpvOpSDotAccSat:
    case SpvOpUDotAccSat:
    case SpvOpSUDotAccSat: survey_dot_product(survey, id); return false;
    default:
        if (ssa_is_atomic(op))
            survey_atomic(survey, id);
        if (op >= SpvOpConvertFToU && op <= SpvOpFConvert && changes_matrix_use(module, id) &&
            !survey_has(survey, SpvCapabilityCooperativeMatrixConversionsEXT))
            survey_require(survey, SpvCapabilityCooperativeMatrixConversionsNV);
        if (op >= SpvOpGroupNonUniformIAdd && op <= SpvOpGroupNonUniformLogicalXor)
            survey_require(survey, reduction_capability(operands[1]));
        return false;
    }
}

/* Half of a typical module. */
static bool is_plain_move(const Module *module, Id id)
{
    return ssa_op(module, id) == SpvOpLoad || ssa_op(module, id) == SpvOpStore;
}

/* Most of the rest: these need nothing but their types, and have no rule above. */
static bool is_plain_instruction(SpvOp op)
{
    return (op >= SpvOpSNegate && op <= SpvOpFMod) || (op >= SpvOpLogicalEqual && op <= SpvOpNot) ||
           (op >= SpvOpVectorShuffle && op <= SpvOpCompositeInsert) || op == SpvOpConstant || op == SpvOpLabel ||
           op == SpvOpBranch;
}

/* Whether it has masks with bits that lowering would never set unless the module could have them. */
static bool has_masks(SpvOp op)
{
    return op == SpvOpLoad || op == SpvOpStore || op == SpvOpSelectionMerge;
}

static void survey_insts(Survey *survey, InstList list)
{
    const Module *module = survey->module;
    const SpvEntry *latest = NULL; /* that was satisfied: the costly ones tend to come in runs */
    FOR_EACH_INST (module, id, list) {
        if (is_plain_instruction(ssa_op(module, id)))
            continue;
        if (is_plain_move(module, id) && module->memory_model != SpvMemoryModelVulkan &&
            (!survey->is_checking || spirv_shape(ssa_op(module, id), ssa_inst(module, id)->count)))
            continue;
        const SpvEntry *entry = spirv_instruction(ssa_op(module, id));
        survey->loc = ssa_inst(module, id)->loc;
        if (!entry)
            continue;

        if (survey_by_rule(survey, id) || entry->needs || (survey->is_checking && has_masks(ssa_op(module, id)))) {
            if (entry != latest)
                satisfy(survey, entry);
            latest = entry;
            if (has_enumerant_operands(entry))
                satisfy_operands(survey, ssa_walk_operands(module, id));
        }
        if (module->memory_model == SpvMemoryModelVulkan)
            survey_scopes(survey, id);
    }
}

/* The extensions that build on a later SPIR-V than 1.0, which the grammar does not record. */
static void check_extension_versions(const Module *module)
{
    static const struct {
        uint16_t extension, minor;
    } floors[] = {
        {SPV_KHR_vulkan_memory_model, 3},
        {SPV_QCOM_cooperative_matrix_conversion, 3},
        {SPV_EXT_mesh_shader, 4},
        {SPV_EXT_shader_invocation_reorder, 4},
        {SPV_KHR_opacity_micromap, 4},
        {SPV_KHR_workgroup_memory_explicit_layout, 4},
        {SPV_NV_cluster_acceleration_structure, 4},
        {SPV_NV_linear_swept_spheres, 4},
        {SPV_NV_shader_invocation_reorder, 4},
        {SPV_QCOM_image_processing, 4},
        {SPV_QCOM_image_processing2, 4},
    };
    for (uint32_t i = 0; module->extensions.count && i < COUNT_OF(floors); i++) {
        const char *name = spirv_extension_name(floors[i].extension);
        if ((module->version >> 8 & 0xFF) < floors[i].minor && ssa_has_extension(module, name))
            error_at(module->cx, NO_LOC, E_UNAVAILABLE,
                     "this shader uses %s, which needs SPIR-V 1.%u: choose a later target", name, floors[i].minor);
    }
}

static Survey survey_module(Module *module, bool is_checking)
{
    Survey survey = {.module = module, .is_checking = is_checking};
    Words requested = module->capabilities;
    ARRAY(const char *) extensions = {module->extensions.items, module->extensions.count, 0};
    module->capabilities = (Words){0};
    module->extensions.count = 0;
    if (!is_checking)
        survey_require(&survey, SpvCapabilityShader);
    FOR_EACH (const char *, extension, extensions)
        add_extension(module, *extension);
    FOR_EACH (const uint32_t, capability, requested)
        survey_require(&survey, *capability);
    survey_enumerant(&survey, SPV_OPERAND_ADDRESSING_MODEL, module->addressing);
    survey_enumerant(&survey, SPV_OPERAND_MEMORY_MODEL, module->memory_model);
    FOR_EACH (const SsaEntryPoint, entry, module->entry_points)
        satisfy_now(&survey, spirv_enumerant(SPV_OPERAND_EXECUTION_MODEL, entry->model));

    const Words *modes = &module->sections[SECTION_MODES];
    for (uint32_t at = 0; at < modes->count; at += modes->items[at] >> SpvWordCountShift)
        survey_enumerant(&survey, SPV_OPERAND_EXECUTION_MODE, modes->items[at + 2]);
    survey_decorations(&survey);
    survey_insts(&survey, module->imports);
    survey_insts(&survey, module->globals);
    FOR_EACH (SsaFunction *, function, module->functions)
        survey_insts(&survey, (*function)->body);
    if (survey.has_narrow_types)
        survey_narrow_types(&survey);
    if (module->flags_in_use & INST_NON_UNIFORM)
        survey_require(&survey, SpvCapabilityShaderNonUniform);
    FOR_EACH (const SpvEntry *, choice, survey.choices)
        satisfy_now(&survey, *choice);
    check_extension_versions(module);
    return survey;
}

void ssa_declare_capabilities(Module *module)
{
    survey_module(module, false);
}

void ssa_check_capabilities(Module *module)
{
    Survey survey = survey_module(module, true);
    if (!survey_has(&survey, SpvCapabilityShader) || survey_has(&survey, SpvCapabilityKernel) ||
        survey_has(&survey, SpvCapabilityAddresses) || survey_has(&survey, SpvCapabilityLinkage))
        fatal_at(module->cx, NO_LOC, E_UNSUPPORTED, "the module is a kernel or a library, and not a finished shader");
}

Words ssa_needed_capabilities(const Module *module)
{
    Module bare = *module;
    bare.was_read = false;
    bare.capabilities = (Words){0};
    bare.extensions.items = arena_copy(&module->cx->arena, module->extensions.items,
                                       module->extensions.count * sizeof *module->extensions.items);
    bare.extensions.capacity = bare.extensions.count;
    return survey_module(&bare, false).present;
}
