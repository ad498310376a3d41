/* Number literals. */
#include "glsl/front.h"

#include "preprocess/number.h"

static const struct {
    char suffix[8];
    bool is_real;
    Scalar scalar;
    Gate gate;
} literal_suffixes[] = {
    {"", true, SCALAR_F32, GATE_ALWAYS},
    {"", false, SCALAR_I32, GATE_ALWAYS},
    {"f", true, SCALAR_F32, GATE_V120_ES300},
    {"u", false, SCALAR_U32, GATE_V130_ES300},
    {"lf", true, SCALAR_F64, GATE_DOUBLES},
    {"hf", true, SCALAR_F16, GATE_FLOAT16},
    {"l", false, SCALAR_I64, GATE_INT64},
    {"ul", false, SCALAR_U64, GATE_INT64},
    {"s", false, SCALAR_I16, GATE_INT16},
    {"us", false, SCALAR_U16, GATE_INT16},
    {"fe2m1", true, SCALAR_E2M1, GATE_FLOAT_E2M1},
    {"fe2m3", true, SCALAR_E2M3, GATE_FLOAT_E2M3},
    {"fe3m2", true, SCALAR_E3M2, GATE_FLOAT_E3M2},
    {"fue8m0", true, SCALAR_UE8M0, GATE_FLOAT_UE8M0},
    {"fmxint8", true, SCALAR_MXINT8, GATE_FLOAT_MXINT8},
};

Expr *glsl_number_literal(Glsl *g, const Token *token)
{
    NumberLiteral literal;
    if (!number_read(g->cx, token, &literal))
        return build_poison(g->tree, token->loc);

    uint32_t row = 0;
    while (row < COUNT_OF(literal_suffixes) &&
           (literal_suffixes[row].is_real != literal.is_real ||
            memcmp(literal_suffixes[row].suffix, literal.suffix, sizeof literal.suffix) != 0))
        row++;
    if (row == COUNT_OF(literal_suffixes))
        return glsl_error(g, token->loc, E_SYNTAX, "%s cannot have the suffix '%s'",
                          literal.is_real ? "a floating-point literal" : "an integer, with no point or exponent,",
                          literal.suffix);

    const Type *type = type_scalar(literal_suffixes[row].scalar);
    need(g, literal_suffixes[row].gate, token->loc, "this suffix");
    /* Any pattern of the type's bits is allowed, even one that reads as negative. */
    if (!literal.is_real && type_bits(type) < 64 && literal.integer >> type_bits(type))
        return glsl_error(g, token->loc, E_RANGE, "this number does not fit in %u bits", type_bits(type));
    /* `double d = 0.1;` keeps every digit, as its author means it to. */
    if (literal.is_real)
        return build_constant(g->tree, token->loc, constant_real_literal(g->cx, type, literal.real));
    return build_constant(g->tree, token->loc, constant_splat(g->cx, type, (Value){.u = literal.integer}));
}
