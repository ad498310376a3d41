/* What is particular to each of the functions for cooperative matrices, cooperative vectors and tensors. */
#include "glsl/builtins/special_call.h"
#include "glsl/check/custom_types.h"

#include "spirv/grammar.h"

static bool has_signed_lanes(const Expr *e)
{
    return type_family(type_of_lanes(e->type)) == FAMILY_SIGNED;
}

/* A size that is computed from specialization constants may come to agree with another. */
static bool may_agree(Glsl *g, const Expr *a, uint32_t a_index, const Expr *b, uint32_t b_index)
{
    const Expr *x = a->type->custom->operands[a_index];
    const Expr *y = b->type->custom->operands[b_index];
    if (x->kind == EXPR_VARIABLE && y->kind == EXPR_VARIABLE && !x->variable->initializer && !y->variable->initializer)
        return x->variable == y->variable;
    return x->kind != EXPR_CONSTANT || y->kind != EXPR_CONSTANT ||
           glsl_type_argument(g, a->type, a_index) == glsl_type_argument(g, b->type, b_index);
}

void glsl_finish_product(Glsl *g, SpecialCall *call)
{
    Expr *const *m = call->arguments;
    glsl_expect_argument(g, call, 1,
                         may_agree(g, m[0], MATRIX_COLUMNS, m[1], MATRIX_ROWS) &&
                             may_agree(g, m[0], MATRIX_SCOPE, m[1], MATRIX_SCOPE),
                         "a matrix with the first one's scope, and a row for each of its columns");
    glsl_expect_argument(g, call, 2,
                         may_agree(g, m[0], MATRIX_ROWS, m[2], MATRIX_ROWS) &&
                             may_agree(g, m[1], MATRIX_COLUMNS, m[2], MATRIX_COLUMNS) &&
                             may_agree(g, m[0], MATRIX_SCOPE, m[2], MATRIX_SCOPE),
                         "a matrix of the product's size and scope");
    if (call->instruction == SpvOpCooperativeMatrixMulAddNV)
        return;

    static const char uses[][40] = {"a matrix with gl_MatrixUseA", "a matrix with gl_MatrixUseB",
                                    "a matrix with gl_MatrixUseAccumulator"};
    uint32_t mask = call->count > COUNT_OF(uses) ? glsl_literal_argument(g, call, COUNT_OF(uses)) : 0;
    for (uint32_t i = 0; i < COUNT_OF(uses); i++) {
        glsl_expect_argument(g, call, i, glsl_type_argument(g, m[i]->type, MATRIX_USE) == i, uses[i]);
        mask |= has_signed_lanes(m[i]) ? (uint32_t)SpvCooperativeMatrixOperandsMatrixASignedComponentsKHRMask << i : 0;
    }
    mask |= has_signed_lanes(m[2]) ? SpvCooperativeMatrixOperandsMatrixResultSignedComponentsKHRMask : 0;
    if (mask)
        add_word(g, call, mask);
}

void glsl_check_outer_product(Glsl *g, SpecialCall *call)
{
    glsl_expect_argument(g, call, 1, call->arguments[0]->type->scalars == call->arguments[1]->type->scalars,
                         "a vector with the first one's components");
}

/* Whether a vector has as many components as the call says, as far as constants show. */
static bool has_stated_length(const Expr *vector, const Expr *length)
{
    bool is_specialized = vector->type->kind == TYPE_CUSTOM && vector->type->custom->operands[1]->kind != EXPR_CONSTANT;
    return is_specialized || length->kind != EXPR_CONSTANT ||
           length->constant->values[0].u == vector_length(vector->type);
}

static void check_product_sizes(Glsl *g, const SpecialCall *call)
{
    enum { RESULT, INPUT, INTERPRETATION, ROWS_FROM_END = 5, COLUMNS_FROM_END = 4 };
    Expr *const *arguments = call->arguments;
    uint64_t interpretation = expr_value(g->tree, arguments[INTERPRETATION])->values[0].u;
    bool is_packed =
        interpretation == SpvComponentTypeSignedInt8PackedNV || interpretation == SpvComponentTypeUnsignedInt8PackedNV;
    glsl_expect_argument(g, call, RESULT, has_stated_length(arguments[RESULT], arguments[call->count - ROWS_FROM_END]),
                         "a vector of M components");
    if (!is_packed)
        glsl_expect_argument(g, call, INPUT,
                             has_stated_length(arguments[INPUT], arguments[call->count - COLUMNS_FROM_END]),
                             "a vector of K components");
}

void glsl_finish_vector_product(Glsl *g, SpecialCall *call)
{
    check_product_sizes(g, call);
    enum { RESULTS = BIT(SCALAR_I32) | BIT(SCALAR_U32) | BIT(SCALAR_F16) | BIT(SCALAR_F32) };
    glsl_expect_argument(g, call, 0, call->result->scalars & RESULTS,
                         "a vector of 32-bit integers, 'float16_t' or 'float'");
    glsl_check_constant_argument(g, call->site, call->arguments[call->count - 2], "'transpose'");
    add_word(
        g, call,
        (has_signed_lanes(call->arguments[1]) ? SpvCooperativeMatrixOperandsMatrixBSignedComponentsKHRMask : 0) |
            (has_signed_lanes(call->output) ? SpvCooperativeMatrixOperandsMatrixResultSignedComponentsKHRMask : 0));
}

/* Checks a function that the instruction calls back. A NULL parameter can be of any type. */
static void check_callback(Glsl *g, const SpecialCall *call, uint32_t index, const Type *result,
                           const Type *const *parameters, uint32_t count)
{
    const Function *function = call->arguments[index]->function;
    bool fits = function->result == result && function->parameter_count == count;
    Text wanted = {.cx = g->cx};
    for (uint32_t i = 0; i < count; i++) {
        fits = fits && function->parameters[i]->direction == DIRECTION_IN &&
               (function->parameters[i]->is_immutable || !g->dialect.rules->needs_const_callbacks) &&
               (!parameters[i] ? function->parameters[i]->type->kind == TYPE_REFERENCE
                               : function->parameters[i]->type == parameters[i]);
        text_printf(&wanted, "%sconst in %s", i ? ", " : "",
                    parameters[i] ? glsl_type_name(g, parameters[i]) : "REFERENCE");
    }
    if (!fits)
        error_at(g->cx, call->arguments[index]->loc, E_CALL, "'%s' needs a function like '%s f(%s)'",
                 call->site->name->text, glsl_type_name(g, result), text_string(&wanted));
}

/* The result that a function must have to decode several elements at once: its own, if that will do. */
static const Type *decoded_vector(const Function *function, const Type *component)
{
    const Type *own = function->result;
    uint32_t lanes = own->scalars == component->scalars ? vector_length(own) : 0;
    return lanes == 2 || lanes == 4 || lanes == 8 ? own : type_vector(component->scalar, MAX_ROWS);
}

/* After the layout come a view, a function that decodes an element, and one that decodes a vector: each optional. */
void glsl_finish_addressing(Glsl *g, SpecialCall *call)
{
    enum { LAYOUT = 3 };
    uint32_t next = LAYOUT + 1;
    bool has_view = next < call->count && is_custom(call->arguments[next]->type, SpvOpTypeTensorViewNV);
    uint32_t first_decoder = next + has_view;
    uint32_t decoder_count = call->count - first_decoder;
    add_word(g, call,
             (has_view ? SpvTensorAddressingOperandsTensorViewMask : 0) |
                 (decoder_count ? SpvTensorAddressingOperandsDecodeFuncMask : 0) |
                 (decoder_count > 1 ? SpvTensorAddressingOperandsDecodeVectorFuncMask : 0));
    if (has_view)
        add_operand(g, call, call->arguments[next]);
    if (decoder_count > 1)
        need(g, GATE_DECODE_VECTOR, call->site->loc, "a second function to decode with");

    const Type *component = call->arguments[0]->type->custom->component;
    const Type *coordinates =
        type_array(g->tree, UINT_TYPE, glsl_type_argument(g, call->arguments[LAYOUT]->type, 0), call->site->loc);
    for (uint32_t i = first_decoder; i < call->count; i++) {
        Expr *decoder = call->arguments[i];
        if (!glsl_expect_argument(g, call, i, decoder->kind == EXPR_FUNCTION && decoder_count <= 2,
                                  "a view, or one of at most two functions that come last"))
            return;
        check_callback(g, call, i, i == first_decoder ? component : decoded_vector(decoder->function, component),
                       (const Type *[]){NULL, coordinates, coordinates}, 3);
        add_operand(g, call, decoder);
    }
}

/* Two extensions share these instructions' capabilities. */
static void request_extension(Glsl *g, const SpecialCall *call)
{
    bool is_nvidia = call->gate == GATE_COOPERATIVE_MATRIX2;
    PUSH(g->cx, g->tree->extensions,
         spirv_extension_name(is_nvidia ? SPV_NV_cooperative_matrix2 : SPV_EXT_cooperative_matrix_maintenance1));
}

static bool expect_accumulator(Glsl *g, const SpecialCall *call, uint32_t index)
{
    uint32_t use = glsl_type_argument(g, call->arguments[index]->type, MATRIX_USE);
    return glsl_expect_argument(g, call, index, use == SpvCooperativeMatrixUseMatrixAccumulatorKHR,
                                "a matrix with gl_MatrixUseAccumulator");
}

void glsl_finish_transposition(Glsl *g, SpecialCall *call)
{
    Expr *const *m = call->arguments;
    Scalar from = m[1]->type->custom->component->scalar;
    Scalar to = call->result->custom->component->scalar;
    uint32_t use = glsl_type_argument(g, call->result, MATRIX_USE);
    bool is_nvidia = call->gate == GATE_COOPERATIVE_MATRIX2;
    expect_accumulator(g, call, 1);
    glsl_expect_argument(g, call, 0,
                         use == SpvCooperativeMatrixUseMatrixBKHR ||
                             (use == SpvCooperativeMatrixUseMatrixAKHR && !is_nvidia),
                         is_nvidia ? "a matrix with gl_MatrixUseB" : "a matrix with gl_MatrixUseA or gl_MatrixUseB");
    glsl_expect_argument(g, call, 0,
                         may_agree(g, m[0], MATRIX_ROWS, m[1], MATRIX_COLUMNS) &&
                             may_agree(g, m[0], MATRIX_COLUMNS, m[1], MATRIX_ROWS) &&
                             may_agree(g, m[0], MATRIX_SCOPE, m[1], MATRIX_SCOPE),
                         "a matrix of the transpose's size and scope");
    if (is_nvidia) {
        glsl_expect_argument(g, call, 0, from == to, "a matrix with the other's components");
        return;
    }
    call->flags = EXPR_IS_TRANSPOSED;
    call->operands.items[0] = glsl_convert_custom(g, m[1], glsl_with_component(g, m[1]->type, to));
}

static uint64_t array_bits(const Type *array)
{
    return (uint64_t)array->length * array->element->rows * type_bits(array->element);
}

void glsl_check_array_cast(Glsl *g, SpecialCall *call)
{
    const Type *from = call->arguments[0]->type;
    const Type *to = call->result;
    if (from->length_kind == LENGTH_LITERAL && to->length_kind == LENGTH_LITERAL)
        glsl_expect_argument(g, call, 1, array_bits(from) == array_bits(to), "an array with as many bits as the first");
}

void glsl_check_sub_array(Glsl *g, SpecialCall *call)
{
    glsl_expect_argument(g, call, 2, call->result->element == call->arguments[0]->type->element,
                         "an array with the first one's elements");
}

void glsl_finish_coordinate(Glsl *g, SpecialCall *call)
{
    (void)g;
    call->result = type_vector(SCALAR_U32, 2);
}

static bool has_reduced_size(Glsl *g, const SpecialCall *call, uint32_t mask)
{
    const Expr *result = call->arguments[0];
    const Expr *matrix = call->arguments[1];
    bool fits = may_agree(g, result, MATRIX_SCOPE, matrix, MATRIX_SCOPE);
    for (uint32_t size = MATRIX_ROWS; size <= MATRIX_COLUMNS; size++) {
        bool is_literal = result->type->custom->operands[size]->kind == EXPR_CONSTANT &&
                          matrix->type->custom->operands[size]->kind == EXPR_CONSTANT;
        if (mask == SpvCooperativeMatrixReduce2x2Mask && is_literal)
            fits &= 2 * glsl_type_argument(g, result->type, size) == glsl_type_argument(g, matrix->type, size);
        if (mask == (size == MATRIX_ROWS ? SpvCooperativeMatrixReduceRowMask : SpvCooperativeMatrixReduceColumnMask))
            fits &= !is_literal || may_agree(g, result, size, matrix, size);
    }
    return fits;
}

void glsl_finish_reduction(Glsl *g, SpecialCall *call)
{
    enum { MASK = 2, FUNCTION };
    const Type *component = call->result->custom->component;
    uint32_t mask = (uint32_t)expr_value(g->tree, call->arguments[MASK])->values[0].u;
    glsl_expect_argument(g, call, 1, call->arguments[1]->type->custom->component == component,
                         "a matrix with the result's components");
    if (expect_accumulator(g, call, 0) && expect_accumulator(g, call, 1) &&
        glsl_expect_argument(g, call, MASK, mask && mask <= SpvCooperativeMatrixReduce2x2Mask,
                             "one of the gl_CooperativeMatrixReduce constants"))
        glsl_expect_argument(g, call, 0, has_reduced_size(g, call, mask),
                             "a matrix of the size and scope that this reduction gives");
    check_callback(g, call, FUNCTION, component, (const Type *[]){component, component}, 2);
    request_extension(g, call);
}

void glsl_finish_per_element(Glsl *g, SpecialCall *call)
{
    enum { FUNCTION = 2 };
    glsl_expect_argument(g, call, 1, call->arguments[1]->type == call->result, "of the result's type");
    const Type **parameters = NEW_ARRAY(g->cx, const Type *, call->count);
    parameters[0] = parameters[1] = UINT_TYPE;
    parameters[2] = call->result->custom->component;
    for (uint32_t i = FUNCTION + 1; i < call->count; i++)
        parameters[i] = has_components(call->arguments[i]->type) ? call->arguments[i]->type->custom->component
                                                                 : call->arguments[i]->type;
    check_callback(g, call, FUNCTION, parameters[2], parameters, call->count);
    request_extension(g, call);
}

void glsl_finish_creation(Glsl *g, SpecialCall *call)
{
    Template which = call->instruction == SpvOpCreateTensorViewNV ? TEMPLATE_TENSOR_VIEW : TEMPLATE_TENSOR_LAYOUT;
    /* The type has its specialization constants as they were written, before they were converted for the call. */
    Expr **parameters = NEW_ARRAY(g->cx, Expr *, call->count);
    for (uint32_t i = 0; i < call->count; i++)
        parameters[i] =
            is_operation(call->arguments[i], OP_CONVERT) && call->arguments[i]->operands[0]->type == INT_TYPE
                ? call->arguments[i]->operands[0]
                : call->arguments[i];
    call->result = glsl_instantiate(g, which, parameters, call->count, call->site->loc);
}

void glsl_check_dimensions(Glsl *g, SpecialCall *call)
{
    uint32_t wanted = glsl_type_argument(g, call->result, 0) * (call->instruction == SpvOpTensorLayoutSliceNV ? 2 : 1);
    if (call->count != 1 + wanted)
        error_at(g->cx, call->site->loc, E_CALL, "'%s' takes %u values after a '%s'", call->site->name->text, wanted,
                 glsl_type_name(g, call->result));
}

void glsl_finish_tensor_access(Glsl *g, SpecialCall *call)
{
    enum { COORDINATES = 1, DATA, MASK, FALLBACK };
    const Type *tensor = call->arguments[0]->type;
    const Type *element = tensor->custom->operands[0]->type;
    const Type *data = call->arguments[DATA]->type;
    uint32_t rank = glsl_type_argument(g, tensor, 1);
    uint32_t forbidden =
        glsl_place_flags(call->arguments[0]) & (call->output ? QUALIFIER_WRITE_ONLY : QUALIFIER_READ_ONLY);
    if (forbidden)
        error_at(g->cx, call->site->loc, E_ACCESS, "'%s' cannot take a tensor that is '%s'", call->site->name->text,
                 glsl_flag_name(forbidden));
    glsl_expect_argument(g, call, COORDINATES,
                         call->arguments[COORDINATES]->type == type_array(g->tree, UINT_TYPE, rank, call->site->loc),
                         format_text(g->cx, "'uint[%u]'", rank));
    glsl_expect_argument(g, call, DATA, data == element || (data->kind == TYPE_ARRAY && data->element == element),
                         "the tensor's element type, or an array of it");
    if (call->count <= MASK)
        return;

    uint32_t mask = glsl_literal_argument(g, call, MASK);
    add_word(g, call, mask);
    if (((mask & SpvTensorOperandsOutOfBoundsValueARMMask) != 0) != (call->count > FALLBACK))
        error_at(g->cx, call->site->loc, E_CALL,
                 "gl_TensorOperandsOutOfBoundsValueARM is for a read that has that value as its last argument");
    else if (call->count > FALLBACK && glsl_expect_argument(g, call, FALLBACK,
                                                            call->arguments[FALLBACK]->type == element &&
                                                                expr_value(g->tree, call->arguments[FALLBACK]),
                                                            "a constant of the tensor's element type"))
        add_operand(g, call, call->arguments[FALLBACK]);
}

void glsl_check_tensor_dimension(Glsl *g, SpecialCall *call)
{
    glsl_expect_argument(g, call, 1,
                         expr_value(g->tree, call->arguments[1])->values[0].u <
                             glsl_type_argument(g, call->arguments[0]->type, 1),
                         "less than the tensor's rank");
}
