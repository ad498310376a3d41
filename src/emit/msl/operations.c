/* How Metal spells each instruction. */
#include "emit/msl/writer.h"

static const char metal_floored_remainder[] = "$T $N($T a, $T b) {\n"
                                              "    $T rest = a % b;\n"
                                              "    return rest + select($T(0), b, rest != $T(0) && (a ^ b) < $T(0));\n"
                                              "}\n\n";

static const char metal_float_remainder[] = "$T $N($T a, $T b) {\n"
                                            "    return a - b * floor(a / b);\n"
                                            "}\n\n";

/* A result that has passed through it cannot be fused or regrouped with what follows, even by fast math. */
static const char metal_precise_helper[] = "[[clang::optnone]] $T $N($T value) {\n"
                                           "    return value;\n"
                                           "}\n\n";

static Wording metal_core_wording(SpvOp op)
{
    switch (op) {
    case SpvOpTranspose: return (Wording){"transpose($0)"};
    case SpvOpDot: return (Wording){"dot($*)"};
    case SpvOpAny: return (Wording){"any($0)"};
    case SpvOpAll: return (Wording){"all($0)"};
    case SpvOpIsNan: return (Wording){"isnan($0)"};
    case SpvOpIsInf: return (Wording){"isinf($0)"};
    case SpvOpFRem: return (Wording){"fmod($*)"};
    case SpvOpBitFieldInsert: return (Wording){"insert_bits($0, $1, $u2, $u3)"};
    case SpvOpBitFieldSExtract: return (Wording){"extract_bits($0, $u1, $u2)", SIGN_SIGNED, SIGN_SIGNED};
    case SpvOpBitFieldUExtract: return (Wording){"extract_bits($0, $u1, $u2)", SIGN_UNSIGNED, SIGN_UNSIGNED};
    case SpvOpBitReverse: return (Wording){"reverse_bits($0)"};
    case SpvOpConvertUToPtr: return (Wording){"ulong($u0)"};
    case SpvOpConvertPtrToU: return (Wording){"$T($0)"};
    case SpvOpIsHelperInvocationEXT: return (Wording){"simd_is_helper_thread()", .feature = METAL_NEEDS_HELPERS};
    case SpvOpDemoteToHelperInvocation: return (Wording){"discard_fragment()", .feature = METAL_NEEDS_HELPERS};
    default: return (Wording){0};
    }
}

/* Arithmetic */

/* The matrix that a value is the transpose of, as rows in a buffer are; or no text. */
static Phrase stored_rows(Emitter *e, Id value)
{
    const char *text = emit_value(e, value).text;
    if (emit_op(e, value) != SpvOpLoad || !starts_with(text, "transpose("))
        return (Phrase){0};
    text += strlen("transpose(");
    return (Phrase){arena_copy_text(&e->cx->arena, text, strlen(text) - 1)};
}

static Phrase metal_matrix_product(Emitter *e, Id id, Wording wording)
{
    SpvOp op = emit_op(e, id);
    bool has_vector = op == SpvOpVectorTimesMatrix || op == SpvOpMatrixTimesVector;
    uint32_t matrix = op == SpvOpVectorTimesMatrix;
    Phrase rows = has_vector ? stored_rows(e, emit_operand(e, id, matrix)) : (Phrase){0}, product;
    if (rows.text) {
        Phrase vector = emit_value(e, emit_operand(e, id, !matrix));
        product = emit_infix(e, matrix ? rows : vector, "*", matrix ? vector : rows, BINDS_PRODUCT);
    } else {
        product = emit_operator_phrase(e, id, wording);
    }
    product.left_length = 0; /* not every address space has its *= */
    return product;
}

/* A signed overflow is undefined in C++, and wraps in SPIR-V. */
static Phrase metal_operator(Emitter *e, Id id, Wording wording)
{
    SpvOp op = emit_op(e, id);
    Numeric numeric = emit_numeric_of(e, id);
    if (op >= SpvOpMatrixTimesScalar && op <= SpvOpMatrixTimesMatrix)
        return metal_matrix_product(e, id, wording);
    if (op == SpvOpIMul && numeric.width < 32 && numeric.rows == 1)
        return emit_worded(e, id, 0, (Wording){"$T(uint($0) * uint($1))"});
    if ((op == SpvOpIAdd || op == SpvOpISub || op == SpvOpIMul) && !emit_has(e, id, MARK_BOUNDED))
        wording.takes = wording.gives = SIGN_UNSIGNED;
    if (wording.binds == BINDS_SHIFT && numeric.rows > 1 &&
        emit_numeric_of(e, emit_operand(e, id, 1)).width != numeric.width) {
        wording.pattern = emit_format(e, "@0 %s $T($1)", wording.pattern);
        return emit_worded(e, id, 0, wording);
    }
    return emit_operator_phrase(e, id, wording);
}

static Phrase metal_negate(Emitter *e, Id id)
{
    Phrase negated = emit_prefix(e, "-", emit_value_as(e, emit_operand(e, id, 0), NUMERIC_UINT));
    return emit_result_from(e, id, negated, NUMERIC_UINT);
}

static Phrase metal_signed_modulo(Emitter *e, Id id)
{
    if (e->region || emit_numeric_of(e, id).rows > 1)
        return emit_helper_call(e, id, 0, "mod", metal_floored_remainder, SIGN_SIGNED);
    /* A constant cannot call a helper. */
    const char *pattern = "@0 % @1 + (@0 % @1 != 0 && (@0 ^ @1) < 0 ? @1 : 0)";
    return emit_worded(e, id, 0, (Wording){pattern, SIGN_SIGNED, SIGN_SIGNED, .binds = BINDS_SUM});
}

static Phrase metal_extended_product(Emitter *e, Id id)
{
    Id a = emit_operand(e, id, 0), b = emit_operand(e, id, 1);
    emit_repeatable(e, a);
    emit_repeatable(e, b);
    Numeric wanted = emit_numeric_of(e, a), given = wanted;
    given.kind = emit_op(e, id) == SpvOpSMulExtended ? NUMERIC_INT : NUMERIC_UINT;
    const char *left = emit_value_as(e, a, given.kind).text, *right = emit_value_as(e, b, given.kind).text;
    Phrase high = emit_with_kind(e, ATOM(e, "mulhi(%s, %s)", left, right), given, wanted.kind);
    Phrase factor = emit_value_as(e, a, NUMERIC_UINT);
    Phrase low = emit_infix(e, factor, "*", emit_value_as(e, b, NUMERIC_UINT), BINDS_PRODUCT);
    return emit_pair(e, id, ATOM(e, "%s(%s)", metal_numeric_name(e, wanted), low.text), high);
}

/* The pattern of an operand as a vector. */
static const char *dot_factors(const Emitter *e, Id id, uint32_t operand, bool is_signed)
{
    if (emit_numeric_of(e, emit_operand(e, id, operand)).rows == 1)
        return emit_format(e, "as_type<%s>($%u)", is_signed ? "char4" : "uchar4", operand);
    return emit_format(e, "@%s%u", is_signed ? "i" : "u", operand);
}

/* The sum is unsigned, so that it wraps. */
static Phrase metal_integer_dot(Emitter *e, Id id)
{
    SpvOp op = emit_op(e, id);
    bool is_signed = op != SpvOpUDot && op != SpvOpUDotAccSat;
    const char *left = dot_factors(e, id, 0, is_signed);
    const char *right = dot_factors(e, id, 1, op == SpvOpSDot || op == SpvOpSDotAccSat);
    const char *type = emit_numeric_of(e, id).width == 64 ? "ulong" : "uint";
    uint32_t rows = emit_numeric_of(e, emit_operand(e, id, 0)).rows;
    Text sum = {.cx = e->cx};
    for (uint32_t row = 0; row < (rows > 1 ? rows : 4); row++)
        ADD_TEXT(e, &sum, "%s%s(%s[%u]) * %s(%s[%u])", row ? " + " : "", type, left, row, type, right, row);
    const char *pattern = emit_format(e, op >= SpvOpSDotAccSat ? "addsat($T(%s), $2)" : "$T(%s)", text_string(&sum));
    uint8_t sign = is_signed ? SIGN_SIGNED : SIGN_UNSIGNED;
    return emit_worded(e, id, 0, (Wording){pattern, sign, sign});
}

static Phrase metal_quantize(Emitter *e, Id id)
{
    Numeric half = emit_numeric_of(e, id);
    half.width = 16;
    const char *definition = emit_format(e,
                                         "$T $N($T a) {\n"
                                         "    return select($T(%s(a)), copysign($T(0.0), a), abs(a) < 1.0 / 16384.0);\n"
                                         "}\n\n",
                                         metal_numeric_name(e, half));
    if (!e->region)
        return emit_worded(e, id, 0, (Wording){emit_format(e, "$T(%s($0))", metal_numeric_name(e, half))});
    return emit_helper_call(e, id, 0, "quantize", definition, SIGN_AS_IS);
}

/* Two structures or matrices in different address spaces have no common type until they are copied. */
static Phrase metal_select(Emitter *e, Id id)
{
    Numeric numeric = emit_numeric_of(e, id);
    if (emit_is_conversion_of_bool(e, id))
        return emit_worded(e, id, 0, (Wording){"$T($0)"});
    if (emit_numeric_of(e, emit_operand(e, id, 0)).rows > 1)
        return emit_worded(e, id, 0, (Wording){"select($2, $1, $0)"});
    if (!numeric.kind || numeric.columns > 1)
        return emit_worded(e, id, 0, (Wording){"@0 ? $T($1) : $T($2)", .binds = BINDS_CHOICE});
    Phrase condition = emit_value(e, emit_operand(e, id, 0)), if_true = emit_value(e, emit_operand(e, id, 1));
    return emit_choice(e, condition, if_true, emit_value(e, emit_operand(e, id, 2)));
}

static Phrase metal_derivative(Emitter *e, Id id)
{
    static const char patterns[][11] = {"dfdx($0)", "dfdy($0)", "fwidth($0)"};
    if (e->stage != SPRY_STAGE_FRAGMENT)
        emit_refuse(e, "a derivative outside a fragment shader");
    return emit_worded(e, id, 0, (Wording){patterns[(emit_op(e, id) - SpvOpDPdx) % COUNT_OF(patterns)]});
}

/* Pointers and calls */

static Phrase metal_address_of_element(Emitter *e, Id id)
{
    const uint32_t *stride = emit_decoration(e, emit_type_of(e, emit_operand(e, id, 0)), SpvDecorationArrayStride);
    if (!emit_is_address_type(e, emit_type_of(e, id)) || !stride || emit_count(e, id) > 2)
        emit_refuse_instruction(e, id);
    return emit_worded(e, id, 0, (Wording){emit_format(e, "@0 + ulong($i1) * %uul", *stride), .binds = BINDS_SUM});
}

static Phrase metal_bitcast(Emitter *e, Id id)
{
    if (emit_numeric_of(e, id).kind && emit_numeric_of(e, emit_operand(e, id, 0)).kind)
        return emit_common_operation(e, id);
    return emit_worded(e, id, 0, (Wording){"as_type<$T>($0)"});
}

static Phrase metal_argument(Emitter *e, Id value, Id parameter)
{
    Handles handles = emit_handles(e, value);
    if (metal_has_own_sampler(e, parameter))
        return ATOM(e, "%s, %s", handles.image.text, metal_sampler(e, &handles));
    return (Phrase){handles.image.text};
}

/* The globals that the callee needs follow its own arguments. */
static Phrase metal_call(Emitter *e, Id id)
{
    const char *call = emit_call(e, id, metal_argument).text;
    const MetalGlobals *needs = map_get(&metal_state(e)->needs, emit_operand(e, id, 0)).pointer;
    Text text = {.cx = e->cx};
    text_add_bytes(&text, call, strlen(call) - 1);
    FOR_EACH (MetalGlobal *, global, *needs) {
        metal_mention(e, *global);
        text_add(&text, LAST(text.bytes) == '(' ? "" : ", ");
        text_add(&text, (*global)->name);
    }
    text_add_char(&text, ')');
    return (Phrase){text_string(&text)};
}

/* From MSL 2.3 a discarded fragment goes on as a helper. */
static Phrase metal_terminate(Emitter *e)
{
    const MetalGlobal *outputs = metal_state(e)->outputs;
    emit_line(e, "discard_fragment()");
    return outputs && e->function == e->entry->function ? ATOM(e, "return %s", outputs->name) : emit_any_return(e);
}

/* A part of a specialized composite is the constant that was put there, which can give an array its length. */
static Phrase metal_extract(Emitter *e, Id id)
{
    Id part = metal_constant_part(e, id, 0);
    return part ? emit_value(e, part) : emit_common_operation(e, id);
}

/* The rest */

static Phrase metal_irregular_operation(Emitter *e, Id id)
{
    switch (emit_op(e, id)) {
    case SpvOpFunctionCall: return metal_call(e, id);
    case SpvOpExtInst: return metal_standard_function(e, id);
    case SpvOpCompositeExtract: return metal_extract(e, id);
    case SpvOpSelect: return metal_select(e, id);
    case SpvOpSNegate: return metal_negate(e, id);
    case SpvOpSRem: return emit_operator_phrase(e, id, (Wording){"%", SIGN_SIGNED, .binds = BINDS_PRODUCT});
    case SpvOpSMod: return metal_signed_modulo(e, id);
    case SpvOpFMod: return emit_helper_call(e, id, 0, "mod", metal_float_remainder, SIGN_AS_IS);
    case SpvOpQuantizeToF16: return metal_quantize(e, id);
    case SpvOpBitCount: {
        bool is_alike = emit_type_of(e, id) == emit_type_of(e, emit_operand(e, id, 0));
        return emit_worded(e, id, 0, (Wording){is_alike ? "popcount($0)" : "$T(popcount($0))"});
    }
    case SpvOpIAddCarry:
    case SpvOpISubBorrow: return emit_extended_arithmetic(e, id, NULL);
    case SpvOpUMulExtended:
    case SpvOpSMulExtended: return metal_extended_product(e, id);
    case SpvOpBitcast: return metal_bitcast(e, id);
    case SpvOpPtrAccessChain: return metal_address_of_element(e, id);
    case SpvOpArrayLength: return emit_result_from(e, id, metal_array_length(e, id), NUMERIC_UINT);
    case SpvOpSwitch: return emit_value(e, emit_operand(e, id, 0));
    case SpvOpControlBarrier:
    case SpvOpMemoryBarrier: metal_barrier(e, id); return (Phrase){0};
    case SpvOpBeginInvocationInterlockEXT: /* the resources are in a raster order group */
    case SpvOpEndInvocationInterlockEXT: return (Phrase){0};
    case SpvOpKill:
    case SpvOpTerminateInvocation: return metal_terminate(e);
    default: break;
    }
    Phrase phrase = metal_subgroup_operation(e, id);
    if (!phrase.text)
        phrase = metal_ray_query(e, id);
    return phrase.text ? phrase : emit_common_operation(e, id);
}

static Phrase metal_spelling(Emitter *e, Id id)
{
    SpvOp op = emit_op(e, id);
    Wording wording = emit_operator(op);
    if (wording.pattern)
        return metal_operator(e, id, wording);
    wording = metal_core_wording(op);
    if (wording.pattern) {
        metal_need(e, wording.feature);
        return emit_worded(e, id, 0, wording);
    }
    if (op >= SpvOpDPdx && op <= SpvOpFwidthCoarse)
        return metal_derivative(e, id);
    if (op >= SpvOpSDot && op <= SpvOpSUDotAccSat)
        return metal_integer_dot(e, id);
    if (emit_accesses_image(op))
        return metal_image_operation(e, id);
    return ssa_is_atomic(op) ? metal_atomic(e, id) : metal_irregular_operation(e, id);
}

Phrase metal_operation(Emitter *e, Id id)
{
    Numeric numeric = emit_numeric_of(e, id);
    const char *type = numeric.kind ? emit_type(e, emit_type_of(e, id)) : NULL; /* which Metal may lack */
    Phrase phrase = metal_spelling(e, id);
    if (emit_is_integer(numeric) && numeric.width < 32 && numeric.rows == 1 && phrase.binds != BINDS_ATOM)
        return ATOM(e, "%s(%s)", type, phrase.text); /* C++ has made it an int */
    if (numeric.kind == NUMERIC_FLOAT && phrase.text && (ssa_inst(e->module, id)->flags & INST_NO_CONTRACTION) &&
        e->region)
        return ATOM(e, "%s(%s)", emit_helper(e, "precise", metal_precise_helper, numeric), phrase.text);
    return phrase;
}
