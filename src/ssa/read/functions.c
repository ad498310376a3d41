/* Reads functions, and spells each instruction in the one way that lowering would. */
#include "ssa/read/reader.h"
#include "ssa/verify/verify.h"

static bool belongs_outside_functions(SpvOp op)
{
    switch (op) {
    case SpvOpCapability:
    case SpvOpExtension:
    case SpvOpExtInstImport:
    case SpvOpMemoryModel:
    case SpvOpString:
    case SpvOpDecorationGroup:
    case SpvOpTypeForwardPointer:
    case SpvOpFunction: return true;
    default: return reader_is_statement(op) || ssa_declares_type(op) || ssa_declares_constant(op);
    }
}

static Id add_untranslated(Reader *r, const SpvInstruction *inst)
{
    Id type = inst->type ? reader_id(r, inst, inst->type) : NO_ID;
    if (type == LEFT_OUT)
        reader_reject(r, inst, "has a result type that is no type");
    Id id = reader_new(r, inst->opcode, type, inst->words, inst->word_count);
    if (inst->result)
        dense_map_at(r->cx, &r->ids, inst->result)->number = id;
    return id;
}

static InstList *list_for(Reader *r, const SpvInstruction *inst)
{
    SsaFunction *function = r->function;
    if (inst->opcode == SpvOpFunctionParameter && !function->body.first)
        return &function->parameters;
    if (inst->opcode == SpvOpFunctionParameter || belongs_outside_functions(inst->opcode))
        reader_reject(r, inst, "is inside the body of a function");

    bool is_between_blocks = !function->body.last || ssa_is_terminator(ssa_op(r->module, function->body.last));
    if (is_between_blocks != (inst->opcode == SpvOpLabel))
        reader_reject(r, inst, is_between_blocks ? "is in no block" : "follows a block that has no terminator");
    if (inst->opcode != SpvOpVariable && inst->opcode != SpvOpUntypedVariableKHR)
        return &function->body;
    if (function->body.last != function->body.first)
        reader_reject(r, inst, "is not at the start of its function");
    return &function->variables;
}

static void end_read_function(Reader *r, const SpvInstruction *end)
{
    if (!r->function->body.last)
        fatal_at(r->cx, NO_LOC, E_UNSUPPORTED, "the function %%%u has no body: link the module first",
                 r->numbers.items[r->function->id]);
    if (!ssa_is_terminator(ssa_op(r->module, r->function->body.last)))
        reader_reject(r, end, "follows a block that has no terminator");
    r->function = NULL;
}

void reader_add_to_function(Reader *r, const SpvInstruction *inst)
{
    if (!r->function) {
        r->function = NEW(r->cx, SsaFunction);
        r->function->id = add_untranslated(r, inst);
        PUSH(r->cx, r->module->functions, r->function);
    } else if (inst->opcode == SpvOpFunctionEnd) {
        end_read_function(r, inst);
    } else if (inst->opcode != SpvOpNop) {
        InstList *list = list_for(r, inst);
        ssa_append(r->module, list, add_untranslated(r, inst));
    }
    if (ssa_is_terminator(inst->opcode))
        r->module->loc = NO_LOC;
}

/* From numbers to ids */

static void translate_operand(Reader *r, Id id, uint32_t position)
{
    uint32_t *operand = &ssa_operands(r->module, id)[position];
    Id translated = dense_map_get(&r->ids, *operand).number;
    if (!translated || translated == LEFT_OUT)
        ssa_reject(r->module, r->numbers, id, format_text(r->cx, "uses %%%u, which is not defined", *operand));
    *operand = translated;
}

static void translate_list(Reader *r, InstList list)
{
    const Module *module = r->module;
    FOR_EACH_INST (module, id, list) {
        /* The selector's type says how wide the cases are. */
        uint32_t first = ssa_op(module, id) == SpvOpSwitch;
        if (first) {
            translate_operand(r, id, 0);
            Id type = ssa_type(module, ssa_operands(module, id)[0]);
            if (!type || ssa_op(module, type) != SpvOpTypeInt)
                ssa_reject(module, r->numbers, id, "has a selector that is no integer");
        }
        uint32_t literals = ssa_literal_operands(module, id);
        if (literals == UNKNOWN_OPERANDS)
            ssa_reject(module, r->numbers, id, "has the wrong number of operands");
        for (uint32_t i = first; i < ssa_inst(module, id)->count; i++)
            if (!ssa_is_literal(literals, i))
                translate_operand(r, id, i);
    }
}

/* Plainer spellings */

/* How many words a memory access takes, with its mask. */
static uint32_t access_size(const uint32_t *mask)
{
    SpvPattern pattern = {0};
    spirv_pattern_follow(&pattern, SPV_OPERAND_MEMORY_ACCESS, *mask);
    uint32_t size = 1;
    while (spirv_pattern_next(&pattern).kind != SPV_OPERAND_NONE)
        size++;
    return size;
}

/* An access that serves both ends of a copy has one scope for each. `unwanted` is the other end's. */
static void push_access(Reader *r, const uint32_t *access, uint32_t unwanted)
{
    uint32_t unwanted_at = 1 + ((*access & SpvMemoryAccessAlignedMask) != 0);
    unwanted_at +=
        unwanted == SpvMemoryAccessMakePointerVisibleMask && (*access & SpvMemoryAccessMakePointerAvailableMask);
    PUSH(r->cx, r->scratch, *access & ~unwanted);
    for (uint32_t i = 1; i < access_size(access); i++)
        if (i != unwanted_at || !(*access & unwanted))
            PUSH(r->cx, r->scratch, access[i]);
}

/* The copy becomes a store, and this returns the load that has to go before it. */
static Id split_copy(Reader *r, Id copy)
{
    Module *module = r->module;
    const uint32_t *operands = ssa_operands(module, copy);
    uint32_t count = ssa_inst(module, copy)->count;
    Id type = ssa_type(module, operands[1]);
    if (!type || ssa_op(module, type) != SpvOpTypePointer)
        ssa_reject(module, r->numbers, copy, "does not copy from a typed pointer");
    const uint32_t *write = count > 2 ? operands + 2 : NULL;
    const uint32_t *read = write && 2 + access_size(write) < count ? write + access_size(write) : write;

    r->scratch.count = 0;
    PUSH(r->cx, r->scratch, operands[1]);
    if (read)
        push_access(r, read, SpvMemoryAccessMakePointerAvailableMask);
    module->loc = ssa_inst(module, copy)->loc;
    r->latest_number = r->numbers.items[copy];
    Id load = reader_new(r, SpvOpLoad, ssa_pointee(module, operands[1]), r->scratch.items, r->scratch.count);

    r->scratch.items[0] = operands[0];
    r->scratch.count = 1;
    PUSH(r->cx, r->scratch, load);
    if (write)
        push_access(r, write, SpvMemoryAccessMakePointerVisibleMask);
    ssa_inst(module, copy)->op = SpvOpStore;
    ssa_set_operands(module, copy, r->scratch.items, r->scratch.count);
    return load;
}

static void respell(const Module *module, Id id, SpvOp previous)
{
    Inst *inst = ssa_inst(module, id);
    const uint32_t *operands = ssa_operands(module, id);
    switch (inst->op) {
    case SpvOpInBoundsAccessChain: inst->op = SpvOpAccessChain; break;
    case SpvOpCopyLogical: /* between two declarations of one type, which now have one id */
        if (inst->type == ssa_type(module, operands[0]))
            inst->op = SpvOpCopyObject;
        break;
    case SpvOpBranchConditional:
        if (operands[1] == operands[2] && previous != SpvOpSelectionMerge) {
            inst->op = SpvOpBranch;
            inst->first++;
            inst->count = 1;
        }
        break;
    default: break;
    }
}

static void respell_body(Reader *r, SsaFunction *function)
{
    Module *module = r->module;
    Id previous = function->body.first;
    for (Id id = ssa_inst(module, previous)->next; id; previous = id, id = ssa_inst(module, id)->next) {
        respell(module, id, ssa_op(module, previous));
        if (ssa_op(module, id) == SpvOpCopyMemory) {
            Id load = split_copy(r, id);
            ssa_inst(module, previous)->next = load;
            ssa_inst(module, load)->next = id;
        }
    }
}

void reader_finish_function(Reader *r, SsaFunction *function)
{
    translate_list(r, (InstList){function->id, function->id});
    translate_list(r, function->variables);
    translate_list(r, function->body);
    respell_body(r, function);
    reader_arrange_blocks(r, function);
}
