/* Walks a module in an order in which whatever an instruction uses has been checked before it. */
#include "base/text.h"
#include "ssa/verify/verifier.h"

static uint32_t number_of(Words numbers, Id id)
{
    return id < numbers.count ? numbers.items[id] : id;
}

_Noreturn void ssa_reject(const Module *module, Words numbers, Id id, const char *problem)
{
    const SpvEntry *entry = spirv_instruction(ssa_op(module, id));
    const char *relation = entry->has_result || !numbers.count ? "" : " after";
    fatal_at(module->cx, NO_LOC, E_BINARY, "the module is not valid: %s%s %%%u %s", spirv_name(entry), relation,
             number_of(numbers, id), problem);
}

_Noreturn void verify_fail(const Verifier *v, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *problem = format_text_v(v->module->cx, format, arguments);
    va_end(arguments);
    if (!v->id)
        fatal_at(v->module->cx, NO_LOC, E_BINARY, "the module is not valid: it %s", problem);
    ssa_reject(v->module, v->options.numbers, v->id, problem);
}

void verify_look_at(Verifier *v, Id id)
{
    const Inst *inst = ssa_inst(v->module, id);
    v->id = id;
    v->op = (SpvOp)inst->op;
    v->result = inst->type;
    v->operands = ssa_operands(v->module, id);
    v->count = inst->count;
}

bool verify_has_capability(const Verifier *v, SpvCapability capability)
{
    FOR_EACH (const uint32_t, declared, v->module->capabilities)
        if (*declared == capability)
            return true;
    return false;
}

const TypeFacts *verify_type(const Verifier *v, Id type)
{
    if (UNLIKELY(!v->types[type]))
        verify_fail(v, "takes %%%u for a type", number_of(v->options.numbers, type));
    return v->types[type];
}

Id verify_type_of(const Verifier *v, Id value)
{
    Id type = ssa_type(v->module, value);
    if (UNLIKELY(!type || ssa_op(v->module, value) == SpvOpFunction || verify_is_type_op(v, type, SpvOpTypeVoid)))
        verify_fail(v, "takes %%%u for a value", number_of(v->options.numbers, value));
    return type;
}

void verify_operand_fits(const Verifier *v, uint32_t position, bool fits)
{
    if (UNLIKELY(!fits))
        verify_fail(v, "cannot take %%%u, which has the wrong type",
                    number_of(v->options.numbers, v->operands[position]));
}

void verify_operand(const Verifier *v, uint32_t position, uint32_t classes)
{
    verify_operand_fits(v, position, verify_is_in(v, verify_operand_type(v, position), classes));
}

/* Functions. The slot of whatever the current function defines has its block, once the walk has passed it. */

static void verify_signature(Verifier *v, const SsaFunction *function)
{
    enum { KNOWN_CONTROLS = 0xF };
    verify_look_at(v, function->id);
    Id type = v->operands[1];
    verify_that(v, verify_is_type_op(v, type, SpvOpTypeFunction), "does not have the type of a function");
    verify_that(v, !(v->operands[0] & ~(uint32_t)KNOWN_CONTROLS), "has a control that is not for shaders");
    verify_result_fits(v, v->result == ssa_operands(v->module, type)[0]);

    uint32_t count = 1;
    FOR_EACH_INST (v->module, parameter, function->parameters) {
        bool is_expected = count < ssa_inst(v->module, type)->count;
        verify_that(v, is_expected && ssa_type(v->module, parameter) == ssa_operands(v->module, type)[count++],
                    "has a parameter that its type does not");
    }
    verify_that(v, count == ssa_inst(v->module, type)->count, "lacks a parameter");
}

static void verify_available(const Verifier *v, const Flow *flow, Id value, uint32_t block)
{
    const Optimizer *o = &v->o;
    SpvOp op = opt_op(o, value);
    if (opt_has(o, value, FACT_GLOBAL) || op == SpvOpFunction || op == SpvOpExtInstImport || op == SpvOpString)
        return;
    uint32_t home = opt_slot(o, value);
    if (!home || (flow_block(flow, block)->is_reachable &&
                  !(flow_block(flow, home)->is_reachable && flow_dominates(flow, home, block))))
        verify_fail(v, "uses %%%u where its definition does not dominate", number_of(v->options.numbers, value));
}

static void verify_call(const Verifier *v)
{
    Id callee = v->operands[0];
    verify_that(v, ssa_op(v->module, callee) == SpvOpFunction, "calls what is no function");
    Id type = ssa_operands(v->module, callee)[1];
    const uint32_t *signature = ssa_operands(v->module, type);
    verify_result_fits(v, v->result == signature[0]);
    verify_that(v, v->count == ssa_inst(v->module, type)->count, "has the wrong number of arguments");
    for (uint32_t i = 1; i < v->count; i++) {
        verify_operand_fits(v, i, verify_operand_type(v, i) == signature[i]);
        if (v->has_variable_pointers || !(verify_type(v, signature[i])->contents & CONTAINS_POINTER) ||
            !verify_is_type_op(v, signature[i], SpvOpTypePointer))
            continue;
        SpvStorageClass storage = ssa_storage(v->module, v->operands[i]);
        SpvOp origin = ssa_op(v->module, v->operands[i]);
        bool is_whole = origin == SpvOpVariable || origin == SpvOpFunctionParameter;
        bool is_own = storage == SpvStorageClassFunction || storage == SpvStorageClassPrivate ||
                      storage == SpvStorageClassWorkgroup || storage == SpvStorageClassAtomicCounter;
        verify_that(v, storage == SpvStorageClassUniformConstant || (is_whole && is_own),
                    "passes a pointer that only variable pointers allow");
    }
}

static void verify_switch_cases(const Verifier *v)
{
    LabelOperands labels = ssa_label_operands(v->module, v->id);
    verify_that(v, labels.count <= LIMIT_SWITCH_CASES + 1, "has too many cases");
    Map seen = {0};
    for (uint32_t i = 1; labels.stride == 2 && i < labels.count; i++)
        verify_that(v, !map_at(v->module->cx, &seen, (uint64_t)ssa_label_at(labels, i)[-1] + 1)->number++,
                    "has two cases with one value");
}

static void verify_control(const Verifier *v, uint32_t control, uint32_t opposites)
{
    verify_that(v, (control & opposites) != opposites, "has hints that contradict each other");
}

/* Returns false if the instruction has nothing to do with control. */
static bool verify_control_operation(const Verifier *v)
{
    Id result = ssa_type(v->module, v->o.routine->function->id);
    switch (v->op) {
    case SpvOpFunctionCall: verify_call(v); break;
    case SpvOpReturn: verify_that(v, verify_is_type_op(v, result, SpvOpTypeVoid), "lacks a value"); break;
    case SpvOpReturnValue: verify_operand_fits(v, 0, verify_operand_type(v, 0) == result); break;
    case SpvOpSwitch: verify_switch_cases(v); break;
    case SpvOpSelectionMerge:
        verify_control(v, v->operands[1], SpvSelectionControlFlattenMask | SpvSelectionControlDontFlattenMask);
        break;
    case SpvOpLoopMerge:
        verify_control(v, v->operands[2], SpvLoopControlUnrollMask | SpvLoopControlDontUnrollMask);
        verify_control(v, v->operands[2], SpvLoopControlPeelCountMask | SpvLoopControlDontUnrollMask);
        verify_control(v, v->operands[2], SpvLoopControlPartialCountMask | SpvLoopControlDontUnrollMask);
        break;
    case SpvOpBranchConditional:
        verify_operand(v, 0, ONE_BOOL);
        verify_that(v, v->count == 3 || v->count == 5, "has the wrong number of weights");
        verify_that(v, v->operands[1] != v->operands[2] || v->module->version < SPRY_SPIRV_1_6,
                    "has the same target twice");
        break;
    case SpvOpBranch: break;
    default: return false;
    }
    return true;
}

static bool takes_type_operand(SpvOp op)
{
    return op == SpvOpCooperativeMatrixLengthKHR || op == SpvOpCooperativeMatrixLengthNV || op == SpvOpAbortKHR ||
           op == SpvOpUntypedImageTexelPointerEXT ||
           (op >= SpvOpUntypedPtrAccessChainKHR && op <= SpvOpUntypedArrayLengthKHR);
}

/* No pass looks into such an instruction. Some call back a function that they are given. */
static void verify_opaque(const Verifier *v)
{
    FOR_EACH_USE (&v->o, i, v->id) {
        if (i == 0 && takes_type_operand(v->op))
            verify_type(v, v->operands[i]);
        else if (ssa_op(v->module, v->operands[i]) != SpvOpFunction)
            verify_operand_type(v, i);
    }
}

static void verify_in_block(Verifier *v, const Flow *flow, uint32_t block)
{
    Optimizer *o = &v->o;
    if (v->result)
        verify_type(v, v->result);
    if (v->op == SpvOpPhi)
        return;
    bool takes_labels = ssa_label_operands(v->module, v->id).count != 0;
    FOR_EACH_USE (o, i, v->id)
        if (!takes_labels || opt_op(o, v->operands[i]) != SpvOpLabel)
            verify_available(v, flow, v->operands[i], block);

    if (verify_memory_operation(v) || verify_value_operation(v) || verify_image_operation(v) ||
        verify_control_operation(v) || verify_by_signature(v))
        return;
    if (v->op == SpvOpExtInst)
        verify_extended(v);
    else
        verify_opaque(v);
}

/* The place of a terminator is the phi that has still to name its block. */
static void verify_phi(Verifier *v, const Flow *flow, uint32_t block)
{
    Optimizer *o = &v->o;
    uint32_t forbidden = CONTAINS_OPAQUE | (v->has_variable_pointers ? 0 : CONTAINS_POINTER);
    verify_result_fits(v, !(verify_type(v, v->result)->contents & forbidden));
    verify_that(v, v->count == 2 * flow_block(flow, block)->in_count, "does not have one value for each parent");
    FOR_EACH_EDGE_IN (flow, edge, block)
        opt_note(o, flow_block(flow, edge->from)->terminator)->place = v->id;
    for (uint32_t i = 0; i < v->count; i += 2) {
        uint32_t parent = opt_note(o, v->operands[i + 1])->place;
        uint32_t *mark = &opt_note(o, flow_block(flow, parent)->terminator)->place;
        verify_that(v, *mark == v->id, "does not have one value for each parent");
        *mark = 0;
        verify_available(v, flow, v->operands[i], parent);
        verify_operand_fits(v, i, verify_operand_type(v, i) == v->result);
    }
}

static void verify_body(Verifier *v, const SsaFunction *function)
{
    Optimizer *o = &v->o;
    const Flow *flow = verify_control_flow(v);
    opt_clear_slots(o);
    FOR_EACH_INST (v->module, parameter, function->parameters)
        opt_set_slot(o, parameter, ENTRY_BLOCK);
    FOR_EACH_INST (v->module, variable, function->variables) {
        verify_look_at(v, variable);
        verify_variable(v, false);
        opt_set_slot(o, variable, ENTRY_BLOCK);
    }

    uint32_t block = NO_BLOCK;
    FOR_EACH_INST (v->module, id, function->body) {
        if (opt_op(o, id) == SpvOpLabel) {
            block++;
            continue;
        }
        verify_look_at(v, id);
        verify_in_block(v, flow, block);
        opt_set_slot(o, id, block);
    }
    FOR_EACH_BLOCK (flow, index) {
        FOR_EACH_PHI (o, phi, flow_block(flow, index)->label) {
            verify_look_at(v, phi);
            verify_phi(v, flow, index);
        }
    }
}

/* Takes away the functions that nothing calls, over and over. Any that are left call each other. */
static void verify_no_recursion(Verifier *v)
{
    Optimizer *o = &v->o;
    ARRAY(OptRoutine *) uncalled = {0};
    FOR_EACH (OptRoutine *, routine, o->routines) {
        FOR_EACH_INST (v->module, id, (*routine)->function->body) {
            if (opt_op(o, id) == SpvOpFunctionCall) {
                PUSH(o->cx, (*routine)->calls, (Call){.callee = opt_callee(o, id)});
                opt_callee(o, id)->caller_count++;
            }
        }
    }
    FOR_EACH (OptRoutine *, routine, o->routines) {
        verify_look_at(v, (*routine)->function->id);
        verify_that(v, !(*routine)->is_entry_point || !(*routine)->caller_count, "is an entry point, but is called");
        if (!(*routine)->caller_count)
            PUSH(o->cx, uncalled, *routine);
    }
    while (uncalled.count) {
        const OptRoutine *caller = POP(uncalled);
        FOR_EACH (const Call, call, caller->calls)
            if (--call->callee->caller_count == 0)
                PUSH(o->cx, uncalled, call->callee);
    }
    FOR_EACH (OptRoutine *, routine, o->routines) {
        verify_look_at(v, (*routine)->function->id);
        verify_that(v, !(*routine)->caller_count, "is called recursively");
    }
}

/* The whole */

/* Those for OpenCL are refused anyway. */
static bool is_known_to_vulkan(const Module *module, SpvCapability capability)
{
    switch (capability) {
    case SpvCapabilityGroups: return ssa_has_extension(module, spirv_extension_name(SPV_AMD_shader_ballot));
    case SpvCapabilityAtomicStorage:
    case SpvCapabilityAtomicStorageOps:
    case SpvCapabilityGenericPointer:
    case SpvCapabilityImageRect:
    case SpvCapabilitySampledRect: return false;
    default: return true;
    }
}

static void verify_header(Verifier *v)
{
    const Module *module = v->module;
    verify_that(v, module->entry_points.count != 0, "has no entry point");
    FOR_EACH (const SsaEntryPoint, entry, module->entry_points)
        verify_that(v, ssa_op(module, entry->function) == SpvOpFunction, "has an entry point that is no function");
    bool is_logical = module->addressing == SpvAddressingModelLogical ||
                      module->addressing == SpvAddressingModelPhysicalStorageBuffer64;
    verify_that(v, is_logical && module->memory_model != SpvMemoryModelOpenCL, "is for OpenCL, and not a shader");
    verify_that(v, module->capabilities.count <= UINT8_MAX && module->extensions.count <= UINT8_MAX,
                "declares more capabilities or extensions than there is use for");
    verify_that(
        v, verify_has_capability(v, SpvCapabilityVulkanMemoryModel) == (module->memory_model == SpvMemoryModelVulkan),
        "has Vulkan's memory model or the capability for it, but not both");
    FOR_EACH (const uint32_t, capability, module->capabilities)
        if (v->options.is_for_vulkan && !is_known_to_vulkan(module, *capability))
            verify_fail(v, "has the capability %s, which Vulkan does not",
                        spirv_name(spirv_enumerant(SPV_OPERAND_CAPABILITY, *capability)));
    v->has_variable_pointers = verify_has_capability(v, SpvCapabilityVariablePointers) ||
                               verify_has_capability(v, SpvCapabilityVariablePointersStorageBuffer);
}

void ssa_verify(Module *module, VerifyOptions options)
{
    Verifier v = {.module = module, .options = options, .annotations = ssa_index_decorations(module)};
    v.types = NEW_ARRAY(module->cx, TypeFacts *, module->insts.count);
    verify_header(&v);
    verify_that(&v, opt_open(&v.o, module), "has an instruction that does not fit the grammar");

    FOR_EACH_INST (module, id, module->globals) {
        verify_look_at(&v, id);
        if (v.op == SpvOpVariable || v.op == SpvOpUntypedVariableKHR)
            verify_variable(&v, true);
        else if (v.result)
            verify_constant(&v);
        else
            verify_declared_type(&v);
    }
    FOR_EACH (SsaFunction *, function, module->functions)
        verify_signature(&v, *function);
    FOR_EACH (OptRoutine *, routine, v.o.routines) {
        v.o.routine = *routine;
        verify_body(&v, (*routine)->function);
    }
    verify_no_recursion(&v);
    verify_statements(&v);
    verify_entry_points(&v);
}
