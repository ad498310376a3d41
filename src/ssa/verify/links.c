/* The quick check that debug builds make after each pass: all that is used is in the module, and blocks are whole. */
#include "base/text.h"
#include "ssa/passes.h"

static void mark_placed(const Module *module, InstList list, bool *is_placed)
{
    FOR_EACH_INST (module, id, list)
        is_placed[id] = true;
}

static const char *operand_fault(const Module *module, Id id, const bool *is_placed)
{
    Id type = ssa_type(module, id);
    if (type && !is_placed[type])
        return "has a type that is not in the module";
    SpvOperands walk = ssa_walk_operands(module, id);
    while (spirv_next_operand(&walk)) {
        Id operand = walk.words[walk.first];
        if (spirv_category(walk.kind) == SPV_CATEGORY_ID && (operand >= module->insts.count || !is_placed[operand]))
            return "uses an id that is not in the module";
    }
    return walk.fault == SPV_FAULT_MISSING ? "lacks an operand" : NULL;
}

static const char *block_fault(const Module *module, Id id)
{
    Id next = ssa_inst(module, id)->next;
    bool ends_block = !next || ssa_op(module, next) == SpvOpLabel;
    if (ends_block == ssa_is_terminator(ssa_op(module, id)))
        return NULL;
    return ends_block ? "ends a block but is no terminator" : "is a terminator inside a block";
}

static const char *describe_fault(const Module *module, Id id, const char *fault)
{
    return format_text(module->cx, "%%%u, with the opcode %u, %s", id, ssa_inst(module, id)->op, fault);
}

const char *ssa_link_fault(const Module *module)
{
    bool *is_placed = NEW_ARRAY(module->cx, bool, module->insts.count);
    mark_placed(module, module->imports, is_placed);
    mark_placed(module, module->strings, is_placed);
    mark_placed(module, module->globals, is_placed);
    FOR_EACH (SsaFunction *, function, module->functions) {
        is_placed[(*function)->id] = true;
        mark_placed(module, (*function)->parameters, is_placed);
        mark_placed(module, (*function)->variables, is_placed);
        mark_placed(module, (*function)->body, is_placed);
    }

    for (Id id = 1; id < module->insts.count; id++) {
        const char *fault = is_placed[id] ? operand_fault(module, id, is_placed) : NULL;
        if (fault)
            return describe_fault(module, id, fault);
    }
    FOR_EACH (SsaFunction *, function, module->functions) {
        FOR_EACH_INST (module, id, (*function)->body) {
            const char *fault = block_fault(module, id);
            if (fault)
                return describe_fault(module, id, fault);
        }
    }
    return NULL;
}

void ssa_check(const Module *module)
{
#ifndef NDEBUG
    const char *fault = ssa_link_fault(module);
    if (fault)
        fatal_at(module->cx, NO_LOC, E_UNSUPPORTED, "internal error: %s", fault);
#endif
    (void)module;
}
