/* The builtin functions that count, move, pack and reinterpret bits. */
#include "wgsl/builtins/builtins.h"

enum { WORD_BITS = 32, BYTE_BITS = 8, BYTES_IN_WORD = WORD_BITS / BYTE_BITS };

/* The position of the highest bit of 0 is -1. */
Expr *wgsl_compose_leading_zeros(WgslCall *call, Expr **in)
{
    const Formula *f = &call->f;
    Expr *highest = formula_unary(f, OP_FIND_MSB, apply_conversion(f, in[0], SCALAR_U32));
    Expr *count = formula_binary(f, OP_SUBTRACT, formula_constant(f, highest->type, WORD_BITS - 1), highest);
    return apply_conversion(f, count, in[0]->type->scalar);
}

Expr *wgsl_compose_trailing_zeros(WgslCall *call, Expr **in)
{
    const Formula *f = &call->f;
    Expr *lowest = formula_unary(f, OP_FIND_LSB, apply_conversion(f, in[0], SCALAR_U32));
    return apply_conversion(f, apply_with_number(f, OP_MIN, lowest, WORD_BITS), in[0]->type->scalar);
}

/* The offset and the count come last, and are cut down to the word. */
Expr *wgsl_compose_bit_field(WgslCall *call, Expr **in)
{
    Formula *f = &call->f;
    Expr **offset = &in[call->count - 2];
    Expr **count = offset + 1;
    if ((*offset)->kind == EXPR_CONSTANT && (*count)->kind == EXPR_CONSTANT &&
        (*offset)->constant->values[0].u + (*count)->constant->values[0].u > WORD_BITS &&
        wgsl_refuses(call->w, f->loc, "the offset and the count of '%s' add up to more than 32", call->name->text))
        return NULL;

    for (Expr **value = in; value != offset; value++)
        *value = wgsl_share(f, *value);
    *offset = wgsl_share(f, apply_with_number(f, OP_MIN, *offset, WORD_BITS));
    *count = formula_binary(f, OP_MIN, *count,
                            formula_binary(f, OP_SUBTRACT, formula_constant(f, UINT_TYPE, WORD_BITS), *offset));
    return build_operation(f->tree, f->loc, call->op, in[0]->type, in, call->count);
}

Expr *wgsl_compose_pack_halves(WgslCall *call, Expr **in)
{
    const Formula *f = &call->f;
    if (in[0]->kind == EXPR_CONSTANT) {
        Expr *halves = apply_conversion(f, in[0], SCALAR_F16);
        WgslTerm checked = wgsl_finite(call->w, value_term(halves, plain_type(halves->type), call->phase));
        if (wgsl_is_poison(&checked))
            return NULL;
    }
    return build_unary(f->tree, f->loc, OP_PACK_HALF, UINT_TYPE, in[0]);
}

/* first, first + step, and so on for each byte of a word. */
static Expr *byte_positions(const Formula *f, int64_t first, int64_t step)
{
    Constant *positions = constant_new(f->tree->cx, type_vector(SCALAR_U32, BYTES_IN_WORD));
    for (uint32_t i = 0; i < BYTES_IN_WORD; i++)
        positions->values[i].i = first + step * i;
    return build_constant(f->tree, f->loc, positions);
}

Expr *wgsl_compose_pack_bytes(WgslCall *call, Expr **in)
{
    Formula *f = &call->f;
    Expr *bytes = in[0];
    if (call->op == OP_CLAMP)
        bytes = bytes->type->scalar == SCALAR_I32 ? wgsl_clamp_between(f, bytes, INT8_MIN, INT8_MAX)
                                                  : apply_with_number(f, OP_MIN, bytes, UINT8_MAX);
    bytes = apply_with_number(f, OP_BIT_AND, apply_conversion(f, bytes, SCALAR_U32), UINT8_MAX);
    bytes = wgsl_share(f, formula_binary(f, OP_SHIFT_LEFT, bytes, byte_positions(f, 0, BYTE_BITS)));
    Expr *word = pick_lane(f, bytes, 0);
    for (uint32_t i = 1; i < BYTES_IN_WORD; i++)
        word = formula_binary(f, OP_BIT_OR, word, pick_lane(f, bytes, i));
    return word;
}

/* Each byte goes to the top of its lane, and a shift of the result's kind brings it down. */
static Expr *unpacked_bytes(const Formula *f, Expr *word, Scalar scalar)
{
    Expr *raised = formula_binary(f, OP_SHIFT_LEFT, wgsl_widen(f, word, BYTES_IN_WORD),
                                  byte_positions(f, WORD_BITS - BYTE_BITS, -BYTE_BITS));
    return formula_binary(f, OP_SHIFT_RIGHT, apply_conversion(f, raised, scalar),
                          byte_positions(f, WORD_BITS - BYTE_BITS, 0));
}

Expr *wgsl_compose_unpack_bytes(WgslCall *call, Expr **in)
{
    return unpacked_bytes(&call->f, in[0], call->result->scalar);
}

Expr *wgsl_compose_packed_dot(WgslCall *call, Expr **in)
{
    const Formula *f = &call->f;
    Expr *a = unpacked_bytes(f, in[0], call->result->scalar);
    Expr *b = unpacked_bytes(f, in[1], call->result->scalar);
    return build_binary(f->tree, f->loc, OP_DOT, call->result->core, a, b);
}

static uint32_t bits_of_numbers(const WgslType *type)
{
    return has_lanes_of(type, NUMBER_SCALARS) ? type_bits(type->core) * type->core->rows : 0;
}

/* An abstract integer is taken for an i32 if it fits one. */
static bool exceeds_i32(const Expr *e)
{
    for (uint32_t i = 0; e->type->scalar == ABSTRACT_INT && i < e->type->rows; i++)
        if (e->constant->values[i].i > INT32_MAX)
            return true;
    return false;
}

WgslTerm wgsl_check_bitcast(WgslCall *call)
{
    Wgsl *w = call->w;
    const WgslType *type = wgsl_check_type(w, call->syntax->first->first);
    if (type == WGSL_POISON_TYPE)
        return wgsl_poison(w, call->f.loc);
    if (call->count != 1)
        return wgsl_no_overload(call);

    WgslTerm from = call->arguments[0];
    from = wgsl_converts(from.type, type) && exceeds_i32(from.expr) && type->scalar == SCALAR_U32
               ? wgsl_convert(w, from, type)
               : wgsl_concretize(w, from);
    if (wgsl_is_poison(&from))
        return from;
    if (!bits_of_numbers(type) || bits_of_numbers(type) != bits_of_numbers(from.type))
        return wgsl_error(w, call->f.loc, E_CALL,
                          "cannot bitcast %s to %s: both must be numbers or vectors of one size",
                          wgsl_spell(w, from.type), wgsl_spell(w, type));

    bool changes_sign_only = has_lanes_of(type, INTEGER_SCALARS) && has_lanes_of(from.type, INTEGER_SCALARS);
    Expr *e = changes_sign_only ? apply_conversion(&call->f, from.expr, type->scalar)
                                : build_unary(w->tree, call->f.loc, OP_BITCAST, type->core, from.expr);
    return wgsl_finite(w, value_term(e, type, from.phase));
}
