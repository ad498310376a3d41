/* Spells instructions: from a target's table, or in the way that all targets share. */
#include "emit/emitter.h"

#include "base/real.h"

#define ARITHMETIC(symbol, sign, tightness)                                                                            \
    {                                                                                                                  \
        symbol, sign, sign, .binds = (tightness)                                                                       \
    }
#define RELATION(symbol, sign)                                                                                         \
    {                                                                                                                  \
        symbol, sign, .binds = BINDS_COMPARISON                                                                        \
    }

/* An unordered comparison is the negation of the opposite one, which is what is listed. */
static const Wording infix_operators[] = {
    [SpvOpIAdd] = ARITHMETIC("+", SIGN_OF_RESULT, BINDS_SUM),
    [SpvOpISub] = ARITHMETIC("-", SIGN_OF_RESULT, BINDS_SUM),
    [SpvOpIMul] = ARITHMETIC("*", SIGN_OF_RESULT, BINDS_PRODUCT),
    [SpvOpUDiv] = ARITHMETIC("/", SIGN_UNSIGNED, BINDS_PRODUCT),
    [SpvOpSDiv] = ARITHMETIC("/", SIGN_SIGNED, BINDS_PRODUCT),
    [SpvOpUMod] = ARITHMETIC("%", SIGN_UNSIGNED, BINDS_PRODUCT),
    [SpvOpFAdd] = ARITHMETIC("+", SIGN_AS_IS, BINDS_SUM),
    [SpvOpFSub] = ARITHMETIC("-", SIGN_AS_IS, BINDS_SUM),
    [SpvOpFMul] = ARITHMETIC("*", SIGN_AS_IS, BINDS_PRODUCT),
    [SpvOpFDiv] = ARITHMETIC("/", SIGN_AS_IS, BINDS_PRODUCT),
    [SpvOpVectorTimesScalar] = ARITHMETIC("*", SIGN_AS_IS, BINDS_PRODUCT),
    [SpvOpMatrixTimesScalar] = ARITHMETIC("*", SIGN_AS_IS, BINDS_PRODUCT),
    [SpvOpVectorTimesMatrix] = ARITHMETIC("*", SIGN_AS_IS, BINDS_PRODUCT),
    [SpvOpMatrixTimesVector] = ARITHMETIC("*", SIGN_AS_IS, BINDS_PRODUCT),
    [SpvOpMatrixTimesMatrix] = ARITHMETIC("*", SIGN_AS_IS, BINDS_PRODUCT),
    [SpvOpShiftRightLogical] = ARITHMETIC(">>", SIGN_UNSIGNED, BINDS_SHIFT),
    [SpvOpShiftRightArithmetic] = ARITHMETIC(">>", SIGN_SIGNED, BINDS_SHIFT),
    [SpvOpShiftLeftLogical] = ARITHMETIC("<<", SIGN_OF_RESULT, BINDS_SHIFT),
    [SpvOpBitwiseOr] = ARITHMETIC("|", SIGN_OF_RESULT, BINDS_BITWISE),
    [SpvOpBitwiseXor] = ARITHMETIC("^", SIGN_OF_RESULT, BINDS_BITWISE),
    [SpvOpBitwiseAnd] = ARITHMETIC("&", SIGN_OF_RESULT, BINDS_BITWISE),
    [SpvOpLogicalOr] = {"||", .binds = BINDS_OR},
    [SpvOpLogicalAnd] = {"&&", .binds = BINDS_AND},
    [SpvOpLogicalEqual] = RELATION("==", SIGN_AS_IS),
    [SpvOpLogicalNotEqual] = RELATION("!=", SIGN_AS_IS),
    [SpvOpIEqual] = RELATION("==", SIGN_OF_FIRST),
    [SpvOpINotEqual] = RELATION("!=", SIGN_OF_FIRST),
    [SpvOpUGreaterThan] = RELATION(">", SIGN_UNSIGNED),
    [SpvOpSGreaterThan] = RELATION(">", SIGN_SIGNED),
    [SpvOpUGreaterThanEqual] = RELATION(">=", SIGN_UNSIGNED),
    [SpvOpSGreaterThanEqual] = RELATION(">=", SIGN_SIGNED),
    [SpvOpULessThan] = RELATION("<", SIGN_UNSIGNED),
    [SpvOpSLessThan] = RELATION("<", SIGN_SIGNED),
    [SpvOpULessThanEqual] = RELATION("<=", SIGN_UNSIGNED),
    [SpvOpSLessThanEqual] = RELATION("<=", SIGN_SIGNED),
    [SpvOpFOrdEqual] = RELATION("==", SIGN_AS_IS),
    [SpvOpFUnordEqual] = RELATION("==", SIGN_AS_IS),
    [SpvOpFOrdNotEqual] = RELATION("!=", SIGN_AS_IS),
    [SpvOpFUnordNotEqual] = RELATION("!=", SIGN_AS_IS),
    [SpvOpFOrdLessThan] = RELATION("<", SIGN_AS_IS),
    [SpvOpFOrdGreaterThan] = RELATION(">", SIGN_AS_IS),
    [SpvOpFOrdLessThanEqual] = RELATION("<=", SIGN_AS_IS),
    [SpvOpFOrdGreaterThanEqual] = RELATION(">=", SIGN_AS_IS),
    [SpvOpFUnordLessThan] = RELATION(">=", SIGN_AS_IS),
    [SpvOpFUnordGreaterThan] = RELATION("<=", SIGN_AS_IS),
    [SpvOpFUnordLessThanEqual] = RELATION(">", SIGN_AS_IS),
    [SpvOpFUnordGreaterThanEqual] = RELATION("<", SIGN_AS_IS),
};

static const Wording standard_functions[] = {
    [GLSLstd450Round] = {"round($*)"},
    [GLSLstd450Trunc] = {"trunc($*)"},
    [GLSLstd450FAbs] = {"abs($*)"},
    [GLSLstd450FSign] = {"sign($*)"},
    [GLSLstd450Floor] = {"floor($*)"},
    [GLSLstd450Ceil] = {"ceil($*)"},
    [GLSLstd450Fract] = {"fract($*)"},
    [GLSLstd450Radians] = {"radians($*)"},
    [GLSLstd450Degrees] = {"degrees($*)"},
    [GLSLstd450Sin] = {"sin($*)"},
    [GLSLstd450Cos] = {"cos($*)"},
    [GLSLstd450Tan] = {"tan($*)"},
    [GLSLstd450Asin] = {"asin($*)"},
    [GLSLstd450Acos] = {"acos($*)"},
    [GLSLstd450Atan] = {"atan($*)"},
    [GLSLstd450Sinh] = {"sinh($*)"},
    [GLSLstd450Cosh] = {"cosh($*)"},
    [GLSLstd450Tanh] = {"tanh($*)"},
    [GLSLstd450Asinh] = {"asinh($*)"},
    [GLSLstd450Acosh] = {"acosh($*)"},
    [GLSLstd450Atanh] = {"atanh($*)"},
    [GLSLstd450Pow] = {"pow($*)"},
    [GLSLstd450Exp] = {"exp($*)"},
    [GLSLstd450Log] = {"log($*)"},
    [GLSLstd450Exp2] = {"exp2($*)"},
    [GLSLstd450Log2] = {"log2($*)"},
    [GLSLstd450Sqrt] = {"sqrt($*)"},
    [GLSLstd450Determinant] = {"determinant($*)"},
    [GLSLstd450FMin] = {"min($*)"},
    [GLSLstd450FMax] = {"max($*)"},
    [GLSLstd450FClamp] = {"clamp($*)"},
    [GLSLstd450NMin] = {"min($*)"},
    [GLSLstd450NMax] = {"max($*)"},
    [GLSLstd450NClamp] = {"clamp($*)"},
    [GLSLstd450FMix] = {"mix($*)"},
    [GLSLstd450Step] = {"step($*)"},
    [GLSLstd450SmoothStep] = {"smoothstep($*)"},
    [GLSLstd450Fma] = {"fma($*)"},
    [GLSLstd450Length] = {"length($*)"},
    [GLSLstd450Distance] = {"distance($*)"},
    [GLSLstd450Cross] = {"cross($*)"},
    [GLSLstd450Normalize] = {"normalize($*)"},
    [GLSLstd450Reflect] = {"reflect($*)"},
    [GLSLstd450Refract] = {"refract($*)"},
    [GLSLstd450SAbs] = {"abs($*)", SIGN_SIGNED, SIGN_SIGNED},
    [GLSLstd450SSign] = {"sign($*)", SIGN_SIGNED, SIGN_SIGNED},
    [GLSLstd450SMin] = {"min($*)", SIGN_SIGNED, SIGN_SIGNED},
    [GLSLstd450SMax] = {"max($*)", SIGN_SIGNED, SIGN_SIGNED},
    [GLSLstd450SClamp] = {"clamp($*)", SIGN_SIGNED, SIGN_SIGNED},
    [GLSLstd450UMin] = {"min($*)", SIGN_UNSIGNED, SIGN_UNSIGNED},
    [GLSLstd450UMax] = {"max($*)", SIGN_UNSIGNED, SIGN_UNSIGNED},
    [GLSLstd450UClamp] = {"clamp($*)", SIGN_UNSIGNED, SIGN_UNSIGNED},
};

Wording emit_standard_function(GLSLstd450Instruction number)
{
    return number < COUNT_OF(standard_functions) ? standard_functions[number] : (Wording){0};
}

static bool is_all(const Emitter *e, Id id, double number)
{
    if (emit_op(e, id) == SpvOpConstantComposite && emit_distinct_parts(e, id) == 1)
        id = emit_operand(e, id, 0);
    Numeric numeric = emit_numeric_of(e, id);
    uint64_t bits = numeric.kind == NUMERIC_FLOAT ? real_to_bits(number, numeric.width) : (uint64_t)number;
    return emit_op(e, id) == SpvOpConstant && emit_constant_bits(e, id) == bits;
}

bool emit_is_conversion_of_bool(const Emitter *e, Id select)
{
    return is_all(e, emit_operand(e, select, 1), 1) && is_all(e, emit_operand(e, select, 2), 0) &&
           emit_numeric_of(e, select).rows == emit_numeric_of(e, emit_operand(e, select, 0)).rows;
}

Wording emit_operator(SpvOp op)
{
    return op < COUNT_OF(infix_operators) ? infix_operators[op] : (Wording){0};
}

bool emit_is_unordered_comparison(SpvOp op)
{
    return op == SpvOpFUnordLessThan || op == SpvOpFUnordGreaterThan || op == SpvOpFUnordLessThanEqual ||
           op == SpvOpFUnordGreaterThanEqual;
}

static NumericKind kind_for_sign(const Emitter *e, Id id, uint32_t first, Sign sign)
{
    Numeric model = {0};
    switch (sign) {
    case SIGN_SIGNED: return NUMERIC_INT;
    case SIGN_UNSIGNED: return NUMERIC_UINT;
    case SIGN_OF_RESULT: model = emit_numeric_of(e, id); break;
    case SIGN_OF_FIRST: model = emit_numeric_of(e, emit_operand(e, id, first)); break;
    case SIGN_AS_IS: break;
    }
    return emit_is_integer(model) ? model.kind : NUMERIC_NONE;
}

Phrase emit_operator_phrase(Emitter *e, Id id, Wording wording)
{
    NumericKind kind = kind_for_sign(e, id, 0, wording.takes), right_kind = kind;
    if (wording.binds == BINDS_SHIFT && e->writer->shift_count != SIGN_OF_FIRST)
        right_kind = kind_for_sign(e, id, 0, e->writer->shift_count);
    Phrase left = emit_value_as(e, emit_operand(e, id, 0), kind);
    Phrase right = emit_value_as(e, emit_operand(e, id, 1), right_kind);
    Phrase phrase = emit_infix(e, left, wording.pattern, right, wording.binds);
    if (emit_is_unordered_comparison(emit_op(e, id)))
        return emit_negation(e, phrase);
    return emit_result_from(e, id, phrase, kind);
}

static void name_repeated_operands(Emitter *e, Id id, uint32_t first, const char *pattern)
{
    uint32_t seen = 0;
    for (const char *at = strpbrk(pattern, "$@"); at; at = strpbrk(at + 1, "$@")) {
        char digit = at[at[1] == 'i' || at[1] == 'u' ? 2 : 1];
        if (!is_digit(digit))
            continue;
        uint32_t index = (uint32_t)(digit - '0');
        if (first + index >= emit_count(e, id))
            emit_refuse_instruction(e, id);
        if (seen & BIT(index))
            emit_repeatable(e, emit_operand(e, id, first + index));
        seen |= BIT(index);
    }
}

/* `at` is what follows a `$` or an `@`. Returns its last character. */
static const char *fill_placeholder(Emitter *e, Id id, uint32_t first, NumericKind kind, const char *at, Text *out)
{
    Text list = {.cx = e->cx};
    bool starts_postfix = at[-1] == '@';
    if (*at == 'i' || *at == 'u')
        kind = *at++ == 'i' ? NUMERIC_INT : NUMERIC_UINT;
    if (*at == '*') {
        for (uint32_t i = first; i < emit_count(e, id); i++)
            emit_add_argument(e, &list, emit_value_as(e, emit_operand(e, id, i), kind));
    } else {
        Phrase operand = emit_value_as(e, emit_operand(e, id, first + (uint32_t)(*at - '0')), kind);
        emit_add_argument(e, &list, starts_postfix ? (Phrase){emit_enclosed(e, operand, BINDS_ATOM)} : operand);
    }
    text_add(out, text_string(&list));
    return at;
}

Phrase emit_worded(Emitter *e, Id id, uint32_t first, Wording wording)
{
    NumericKind takes = kind_for_sign(e, id, first, wording.takes), gives = kind_for_sign(e, id, first, wording.gives);
    name_repeated_operands(e, id, first, wording.pattern);
    Text out = {.cx = e->cx};
    RESERVE(e->cx, out.bytes, 64);
    for (const char *at = wording.pattern; *at; at++) {
        if (at[0] == '$' && at[1] == 'T') {
            Numeric numeric = emit_numeric_of(e, id);
            numeric.kind = (uint8_t)(gives && emit_is_integer(numeric) ? gives : numeric.kind);
            text_add(&out, numeric.kind ? e->writer->numeric_name(e, numeric) : emit_type(e, emit_type_of(e, id)));
            at++;
        } else if (*at == '$' || *at == '@') {
            at = fill_placeholder(e, id, first, takes, at + 1, &out);
        } else {
            text_add_char(&out, *at);
        }
    }
    return emit_result_from(e, id, (Phrase){text_string(&out), wording.binds}, gives);
}

static Phrase load_phrase(Emitter *e, Id pointer)
{
    Lvalue place = emit_lvalue(e, pointer);
    return emit_load(e, &place);
}

static Phrase component_of(Emitter *e, Id value, Phrase whole, uint32_t row)
{
    if (emit_op(e, value) == SpvOpConstantComposite)
        return emit_value(e, emit_operand(e, value, row));
    return emit_components(e, whole, emit_numeric_of(e, value).rows, row, 1);
}

Phrase emit_componentwise(Emitter *e, Id id, Phrase (*combine)(Emitter *e, Id id, const Phrase *operands))
{
    Phrase wholes[3], operands[3];
    uint32_t count = MIN(emit_count(e, id), COUNT_OF(wholes));
    for (uint32_t i = 0; i < count; i++)
        wholes[i] = emit_repeatable(e, emit_operand(e, id, i));
    Text parts = {.cx = e->cx};
    for (uint32_t row = 0; row < emit_numeric_of(e, id).rows; row++) {
        for (uint32_t i = 0; i < count; i++)
            operands[i] = component_of(e, emit_operand(e, id, i), wholes[i], row);
        emit_add_argument(e, &parts, combine(e, id, operands));
    }
    return ATOM(e, "%s(%s)", emit_type(e, emit_type_of(e, id)), text_string(&parts));
}

Phrase emit_pair(Emitter *e, Id id, Phrase first, Phrase second)
{
    Phrases parts = {0};
    PUSH(e->cx, parts, first);
    PUSH(e->cx, parts, second);
    return emit_construct(e, emit_type_of(e, id), parts);
}

Phrase emit_any_return(Emitter *e)
{
    Id type = emit_type_of(e, e->function);
    return emit_op(e, type) == SpvOpTypeVoid ? (Phrase){"return"} : ATOM(e, "return %s", emit_zero(e, type).text);
}

Phrase emit_call(Emitter *e, Id id, Phrase (*argument)(Emitter *e, Id value, Id parameter))
{
    Id callee = emit_operand(e, id, 0), parameter = e->entities[callee].position;
    Text list = {.cx = e->cx};
    for (uint32_t i = 1; i < emit_count(e, id); i++, parameter = emit_next(e, parameter)) {
        Id value = emit_operand(e, id, i), type = emit_type_of(e, value);
        bool is_pointer = emit_op(e, type) == SpvOpTypePointer && !emit_is_address_type(e, type);
        Phrase spelt;
        if (is_pointer && emit_has(e, parameter, MARK_BY_VALUE))
            spelt = emit_as_expression(e, emit_operand(e, type, 1), load_phrase(e, value));
        else if (is_pointer || emit_is_resource_type(e, type))
            spelt = argument(e, value, parameter);
        else
            spelt = emit_value(e, value);
        if (*spelt.text)
            emit_add_argument(e, &list, spelt);
    }
    return ATOM(e, "%s(%s)", e->entities[callee].phrase.text, text_string(&list));
}

/* A component of a vector, or a byte of a packed one, extended to the type of the result. */
static Phrase dot_factor(Emitter *e, Id id, uint32_t operand, bool is_signed, uint32_t row)
{
    Id value = emit_operand(e, id, operand);
    emit_repeatable(e, value);
    Phrase factor = emit_value_as(e, value, is_signed ? NUMERIC_INT : NUMERIC_UINT);
    if (emit_numeric_of(e, value).rows > 1) {
        factor = emit_components(e, factor, 4, row, 1);
    } else {
        factor = emit_infix(e, factor, "<<", ATOM(e, "%uu", 24 - 8 * row), BINDS_SHIFT);
        factor = emit_infix(e, factor, ">>", (Phrase){"24u"}, BINDS_SHIFT);
    }
    return ATOM(e, "%s(%s)", emit_type(e, emit_type_of(e, id)), factor.text);
}

static Phrase integer_dot_phrase(Emitter *e, Id id)
{
    uint32_t rows = emit_numeric_of(e, emit_operand(e, id, 0)).rows;
    Phrase sum = {0};
    for (uint32_t row = 0; row < (rows > 1 ? rows : 4); row++) {
        Phrase left = dot_factor(e, id, 0, emit_op(e, id) != SpvOpUDot, row);
        Phrase product =
            emit_infix(e, left, "*", dot_factor(e, id, 1, emit_op(e, id) == SpvOpSDot, row), BINDS_PRODUCT);
        sum = row ? emit_infix(e, sum, "+", product, BINDS_SUM) : product;
    }
    return sum;
}

static Phrase construction_phrase(Emitter *e, Id id)
{
    Phrases parts = {0};
    for (uint32_t i = 0, count = emit_distinct_parts(e, id); i < count; i++)
        PUSH(e->cx, parts, emit_value(e, emit_operand(e, id, i)));
    return emit_construct(e, emit_type_of(e, id), parts);
}

static Phrase outer_product_phrase(Emitter *e, Id id)
{
    Text pattern = {.cx = e->cx};
    for (uint32_t column = 0; column < emit_numeric_of(e, id).columns; column++)
        emit_add_argument(e, &pattern, ATOM(e, "@0 * @1[%u]", column));
    return emit_worded(e, id, 0, (Wording){emit_format(e, "$T(%s)", text_string(&pattern))});
}

/* Follows the literal indices of an instruction, from `first` on. */
static Phrase indexed_part(Emitter *e, Id id, uint32_t first, Phrase whole, Id type)
{
    for (uint32_t i = first; i < emit_count(e, id); i++) {
        whole = emit_part(e, whole, type, emit_operand(e, id, i));
        type = emit_part_type(e, type, emit_operand(e, id, i));
    }
    return whole;
}

static Phrase insertion_phrase(Emitter *e, Id id)
{
    Id type = emit_type_of(e, id);
    bool is_dynamic = emit_op(e, id) == SpvOpVectorInsertDynamic;
    if (!e->region)
        emit_refuse(e, "a specialization constant that replaces a part of another");
    Phrase copy = emit_temporary(e, DECLARED_VARIABLE, type, emit_value(e, emit_operand(e, id, is_dynamic ? 0 : 1)));
    Phrase part = is_dynamic ? ATOM(e, "%s[%s]", copy.text, emit_value(e, emit_operand(e, id, 2)).text)
                             : indexed_part(e, id, 2, copy, type);
    emit_assign(e, part.text, emit_value(e, emit_operand(e, id, is_dynamic ? 1 : 0)));
    return copy;
}

/* The components that a shuffle takes from one vector in a row, from `*at` on. */
static Phrase shuffle_run(Emitter *e, Id id, uint32_t *at)
{
    uint32_t rows = emit_numeric_of(e, emit_operand(e, id, 0)).rows, length = 0, first = *at;
    char letters[5] = {0};
    Id source = NO_ID;
    for (; *at < emit_count(e, id) && length < 4; ++*at) {
        uint32_t index = emit_operand(e, id, *at) == UINT32_MAX ? 0 : emit_operand(e, id, *at);
        Id vector = emit_operand(e, id, index >= rows);
        if (source && vector != source)
            break;
        source = vector;
        letters[length++] = "xyzw"[(index >= rows ? index - rows : index) & 3];
    }
    Phrase whole = first == 2 && *at == emit_count(e, id) ? emit_value(e, source) : emit_repeatable(e, source);
    if (length == emit_numeric_of(e, source).rows && starts_with("xyzw", letters))
        return whole;
    return ATOM(e, "%s.%s", emit_enclosed(e, whole, BINDS_ATOM), letters);
}

static Phrase shuffle_phrase(Emitter *e, Id id)
{
    uint32_t at = 2;
    Phrase run = shuffle_run(e, id, &at);
    if (at == emit_count(e, id))
        return run;
    Text parts = {.cx = e->cx};
    emit_add_argument(e, &parts, run);
    while (at < emit_count(e, id))
        emit_add_argument(e, &parts, shuffle_run(e, id, &at));
    return ATOM(e, "%s(%s)", emit_type(e, emit_type_of(e, id)), text_string(&parts));
}

/* Between types that differ only in their layout. */
static Phrase logical_copy(Emitter *e, Phrase value, Id from, Id to)
{
    if (strcmp(emit_type(e, from), emit_type(e, to)) == 0)
        return value;
    Phrases parts = {0};
    for (uint32_t i = 0, count = emit_spend_parts(e, to); i < count; i++) {
        Phrase part = emit_part(e, value, from, i);
        PUSH(e->cx, parts, logical_copy(e, part, emit_part_type(e, from, i), emit_part_type(e, to, i)));
    }
    return emit_construct(e, to, parts);
}

Phrase emit_common_operation(Emitter *e, Id id)
{
    Id first = emit_count(e, id) ? emit_operand(e, id, 0) : NO_ID, type = emit_type_of(e, id);
    switch (emit_op(e, id)) {
    case SpvOpUndef: return emit_zero(e, type);
    case SpvOpLoad: return load_phrase(e, first);
    case SpvOpCopyObject: return emit_value(e, first);
    case SpvOpCopyLogical: return logical_copy(e, emit_repeatable(e, first), emit_type_of(e, first), type);
    case SpvOpCompositeConstruct: return construction_phrase(e, id);
    case SpvOpCompositeExtract:
        /* In HLSL, a component of a vector cannot be the length of an array. */
        if (emit_op(e, first) == SpvOpSpecConstantComposite && emit_count(e, id) == 2)
            return emit_value(e, emit_operand(e, first, emit_operand(e, id, 1)));
        return indexed_part(e, id, 1, emit_value(e, first), emit_type_of(e, first));
    case SpvOpCompositeInsert:
    case SpvOpVectorInsertDynamic: return insertion_phrase(e, id);
    case SpvOpVectorExtractDynamic: return emit_worded(e, id, 0, (Wording){"@0[$1]"});
    case SpvOpVectorShuffle: return shuffle_phrase(e, id);
    case SpvOpOuterProduct: return outer_product_phrase(e, id);
    case SpvOpSDot:
    case SpvOpUDot:
    case SpvOpSUDot: return integer_dot_phrase(e, id);
    case SpvOpLogicalNot: return emit_negation(e, emit_value(e, first));
    case SpvOpFNegate: return emit_prefix(e, "-", emit_value(e, first));
    case SpvOpSNegate:
        return emit_result_from(e, id, emit_prefix(e, "-", emit_value_as(e, first, NUMERIC_INT)), NUMERIC_INT);
    case SpvOpNot: return emit_prefix(e, "~", emit_value_as(e, first, emit_numeric(e, type).kind));
    case SpvOpConvertFToU: return emit_worded(e, id, 0, (Wording){"$T($0)", .gives = SIGN_UNSIGNED});
    case SpvOpConvertFToS:
    case SpvOpConvertSToF:
    case SpvOpSConvert: {
        Sign gives = emit_op(e, id) == SpvOpConvertSToF ? SIGN_AS_IS : SIGN_SIGNED;
        return emit_worded(e, id, 0, (Wording){"$T($i0)", .gives = (uint8_t)gives});
    }
    case SpvOpConvertUToF:
    case SpvOpUConvert:
    case SpvOpFConvert: return emit_worded(e, id, 0, (Wording){"$T($u0)"});
    case SpvOpBitcast:
        if (emit_is_integer(emit_numeric(e, type)) && emit_is_integer(emit_numeric_of(e, first)) &&
            emit_numeric(e, type).width == emit_numeric_of(e, first).width)
            return emit_value_as(e, first, emit_numeric(e, type).kind);
        return e->writer->reinterpret(e, emit_value(e, first), emit_numeric_of(e, first), emit_numeric(e, type));
    default: emit_refuse_instruction(e, id);
    }
}

Phrase emit_split_result(Emitter *e, Id id, Phrase fraction, Phrase rest)
{
    bool has_pointer = emit_count(e, id) > 3;
    Id type = has_pointer ? ssa_pointee(e->module, emit_operand(e, id, 3)) : emit_operand(e, emit_type_of(e, id), 1);
    Numeric wanted = emit_numeric(e, type);
    if (emit_is_integer(wanted))
        rest = emit_with_kind(e, rest, emit_vector(NUMERIC_INT, wanted.rows), wanted.kind);
    if (!has_pointer)
        return emit_pair(e, id, fraction, rest);
    Lvalue place = emit_lvalue(e, emit_operand(e, id, 3));
    emit_store(e, &place, rest);
    return e->entities[id].uses ? fraction : (Phrase){0};
}
