/* What atomics, barriers and subgroup instructions have in common in all targets. */
#include "emit/emitter.h"

const char *emit_atomic_target(Emitter *e, Id pointer, Numeric *stored)
{
    Lvalue place = emit_lvalue(e, pointer);
    SpvStorageClass storage = ssa_storage(e->module, pointer);
    if (storage == SpvStorageClassFunction || storage == SpvStorageClassPrivate ||
        storage == SpvStorageClassAtomicCounter)
        emit_refuse(e, "an atomic operation outside a buffer, an image or shared memory");
    if (place.form != LVALUE_WORDS)
        return place.text;
    if (stored->kind == NUMERIC_FLOAT)
        emit_refuse(e, "an atomic operation on a float in a buffer with this layout");
    stored->kind = NUMERIC_UINT;
    return emit_word_at(e, &place);
}

static Wording atomic_wording(SpvOp op)
{
    switch (op) {
    case SpvOpAtomicLoad: return (Wording){"Load"};
    case SpvOpAtomicStore: return (Wording){"Store"};
    case SpvOpAtomicExchange: return (Wording){"Exchange"};
    case SpvOpAtomicCompareExchange: return (Wording){"CompareExchange"};
    case SpvOpAtomicIIncrement:
    case SpvOpAtomicIAdd:
    case SpvOpAtomicFAddEXT: return (Wording){"Add"};
    case SpvOpAtomicIDecrement:
    case SpvOpAtomicISub: return (Wording){"Sub"};
    case SpvOpAtomicSMin: return (Wording){"Min", SIGN_SIGNED};
    case SpvOpAtomicUMin: return (Wording){"Min", SIGN_UNSIGNED};
    case SpvOpAtomicFMinEXT: return (Wording){"Min"};
    case SpvOpAtomicSMax: return (Wording){"Max", SIGN_SIGNED};
    case SpvOpAtomicUMax: return (Wording){"Max", SIGN_UNSIGNED};
    case SpvOpAtomicFMaxEXT: return (Wording){"Max"};
    case SpvOpAtomicAnd: return (Wording){"And"};
    case SpvOpAtomicOr: return (Wording){"Or"};
    case SpvOpAtomicXor: return (Wording){"Xor"};
    default: return (Wording){0};
    }
}

AtomicCall emit_atomic_call(Emitter *e, Id id, Numeric stored)
{
    SpvOp op = emit_op(e, id);
    Wording wording = atomic_wording(op);
    if (!wording.pattern)
        emit_refuse_instruction(e, id);
    if (wording.takes && (wording.takes == SIGN_SIGNED) != (stored.kind == NUMERIC_INT))
        emit_refuse(e, "an atomic minimum or maximum with the other sign than its memory has");
    AtomicCall call = {wording.pattern};
    NumericKind kind = emit_is_integer(stored) ? stored.kind : NUMERIC_NONE;
    if (op == SpvOpAtomicIIncrement || op == SpvOpAtomicIDecrement) {
        call.value = e->writer->number(e, stored, 1);
    } else if (op == SpvOpAtomicCompareExchange) {
        call.value = emit_value_as(e, emit_operand(e, id, 4), kind);
        call.comparator = emit_value_as(e, emit_operand(e, id, 5), kind);
    } else if (op != SpvOpAtomicLoad) {
        call.value = emit_value_as(e, emit_operand(e, id, 3), kind);
    }
    return call;
}

Wording emit_reduction(SpvOp op)
{
    switch (op) {
    case SpvOpGroupNonUniformIAdd:
    case SpvOpGroupNonUniformFAdd: return (Wording){"Add"};
    case SpvOpGroupNonUniformIMul:
    case SpvOpGroupNonUniformFMul: return (Wording){"Mul"};
    case SpvOpGroupNonUniformSMin: return (Wording){"Min", SIGN_SIGNED, SIGN_SIGNED};
    case SpvOpGroupNonUniformUMin: return (Wording){"Min", SIGN_UNSIGNED, SIGN_UNSIGNED};
    case SpvOpGroupNonUniformFMin: return (Wording){"Min"};
    case SpvOpGroupNonUniformSMax: return (Wording){"Max", SIGN_SIGNED, SIGN_SIGNED};
    case SpvOpGroupNonUniformUMax: return (Wording){"Max", SIGN_UNSIGNED, SIGN_UNSIGNED};
    case SpvOpGroupNonUniformFMax: return (Wording){"Max"};
    case SpvOpGroupNonUniformBitwiseAnd:
    case SpvOpGroupNonUniformLogicalAnd: return (Wording){"And"};
    case SpvOpGroupNonUniformBitwiseOr:
    case SpvOpGroupNonUniformLogicalOr: return (Wording){"Or"};
    default: return (Wording){"Xor"};
    }
}

uint32_t emit_barrier_semantics(Emitter *e, Id id)
{
    return emit_literal_operand(e, id, emit_op(e, id) == SpvOpControlBarrier ? 2 : 1);
}
