/* Writes RelaxedPrecision as `mediump`.
 *
 * SPIR-V gives each instruction its precision, and GLSL gives an operation the highest of its operands'. So an exact
 * operation on nothing but relaxed values takes one of them through a `highp` local. Members of blocks and structures
 * stay `highp`, because stages that share one do not link unless they agree. */
#include "emit/glsl/writer.h"

static bool has_precisions(const Emitter *e)
{
    return (e->module->flags_in_use & INST_RELAXED) && (e->target->is_es || e->target->is_vulkan);
}

static bool can_be_medium(const Emitter *e, Id type)
{
    Numeric numeric = emit_numeric(e, ssa_without_arrays(e->module, type));
    return numeric.kind > NUMERIC_BOOL && numeric.width == 32;
}

bool gl_is_relaxed(const Emitter *e, Id id)
{
    return id && has_precisions(e) && (ssa_inst(e->module, id)->flags & INST_RELAXED);
}

const char *gl_with_precision(const Emitter *e, Id id, Id type, const char *declarator)
{
    return gl_is_relaxed(e, id) && can_be_medium(e, type) ? emit_format(e, "mediump %s", declarator) : declarator;
}

/* In doubt a value counts as medium, which only costs a local. */
static bool may_be_medium(const Emitter *e, Id value)
{
    SpvOp op = emit_op(e, value);
    if (!emit_type_of(e, value) || !can_be_medium(e, emit_type_of(e, value)))
        return false;
    if (e->entities[value].local || op == SpvOpPhi || op == SpvOpFunctionParameter)
        return gl_is_relaxed(e, value);
    return emit_has(e, value, MARK_MEDIUM);
}

static bool is_surely_high(const Emitter *e, Id value)
{
    bool is_computed = e->entities[value].block || emit_op(e, value) == SpvOpFunctionParameter;
    bool is_spelt_as_constant = emit_op(e, value) == SpvOpUndef || emit_has(e, value, MARK_CONSTANT);
    return is_computed && (e->entities[value].local || !is_spelt_as_constant) && !may_be_medium(e, value) &&
           can_be_medium(e, emit_type_of(e, value));
}

/* Whether the precision of any of its operands raises that of all. It is not so of a count, an index or an exponent. */
static bool mixes_precisions(const Emitter *e, Id id)
{
    SpvOp op = emit_op(e, id);
    if (op == SpvOpExtInst)
        return emit_standard_function(emit_operand(e, id, 1)).pattern;
    return op == SpvOpDot || op == SpvOpSelect || op == SpvOpCompositeConstruct || op == SpvOpFMod ||
           (emit_operator(op).pattern && emit_operator(op).binds != BINDS_SHIFT);
}

/* The first of its operands that may be medium, unless another makes up for it. */
static Id medium_operand(Emitter *e, Id id)
{
    Id medium = NO_ID;
    bool has_high = false;
    for (uint32_t i = 0; i < emit_count(e, id); i++) {
        Id operand = emit_operand(e, id, i);
        if (ssa_is_literal(e->entities[id].literals, i) || !emit_type_of(e, operand))
            continue;
        if (!medium && may_be_medium(e, operand))
            medium = operand;
        has_high |= is_surely_high(e, operand);
    }
    if (!medium && !has_high)
        emit_mark(e, id, MARK_CONSTANT);
    return has_high && mixes_precisions(e, id) ? NO_ID : medium;
}

Id gl_operand_to_raise(Emitter *e, Id id)
{
    if (!has_precisions(e) || !e->region || !emit_type_of(e, id) || !can_be_medium(e, emit_type_of(e, id)))
        return NO_ID;
    SpvOp op = emit_op(e, id);
    if (op == SpvOpLoad || op == SpvOpFunctionCall || emit_accesses_image(op)) {
        if (gl_is_relaxed(e, emit_root(e, emit_operand(e, id, 0))))
            emit_mark(e, id, MARK_MEDIUM);
        return NO_ID;
    }
    Id medium = medium_operand(e, id);
    bool only_picks = op == SpvOpCompositeExtract || op == SpvOpCopyObject ||
                      (op == SpvOpVectorShuffle && emit_operand(e, id, 0) == emit_operand(e, id, 1));
    if (medium && (only_picks || gl_is_relaxed(e, id))) {
        emit_mark(e, id, MARK_MEDIUM);
        return NO_ID;
    }
    return medium;
}
