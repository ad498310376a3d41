#include "tree/signature.h"

#include "tree/build.h"

static Scalar pattern_scalar(Pattern pattern, const Type *t)
{
    switch (pattern_element(pattern)) {
    case ELEMENT_OF_T: return t->scalar;
    case ELEMENT_SIGNED_OF_T: return scalar_of(FAMILY_SIGNED, type_bits(t));
    case ELEMENT_UNSIGNED_OF_T: return scalar_of(FAMILY_UNSIGNED, type_bits(t));
    case ELEMENT_FLOAT_OF_T: return scalar_of(FAMILY_FLOAT, type_bits(t));
    default: return (Scalar)pattern_element(pattern);
    }
}

static const Type *pattern_type(Pattern pattern, const Type *t)
{
    uint32_t element = pattern_element(pattern);
    switch (pattern_shape(pattern)) {
    case SHAPE_OF_T: return type_with_scalar(t, pattern_scalar(pattern, t));
    case SHAPE_TRANSPOSED: return type_numeric(pattern_scalar(pattern, t), t->rows, t->columns);
    case SHAPE_COLUMN: return type_vector(pattern_scalar(pattern, t), t->rows);
    case SHAPE_ROW: return type_vector(pattern_scalar(pattern, t), t->columns);
    case SHAPE_STATIC_TYPE: return &static_types[element];
    default: return type_vector(pattern_scalar(pattern, t), pattern_shape(pattern));
    }
}

static Direction pattern_direction(Pattern pattern)
{
    if (pattern & PATTERN_REFERENCE)
        return DIRECTION_REFERENCE;
    return pattern & PATTERN_OUT ? DIRECTION_OUT : DIRECTION_IN;
}

Candidate signature_instance(const Signature *signature, const Type *t, Parameter *parameters)
{
    Candidate candidate = {.result = pattern_type(signature->patterns[0], t), .parameters = parameters};
    for (uint32_t i = 1; i < MAX_PATTERNS && signature->patterns[i]; i++) {
        Pattern pattern = signature->patterns[i];
        if (!(pattern & PATTERN_IMPLIED))
            parameters[candidate.count++] = (Parameter){pattern_type(pattern, t), pattern_direction(pattern)};
    }
    return candidate;
}

/* T as the arguments suggest it, or NULL if they cannot fit. Its scalar is only the one to try first. */
static const Type *suggested_type(const Overloads *search, const Signature *signature)
{
    uint32_t columns = 1;
    uint32_t rows = 1;
    Scalar scalar = SCALAR_NONE;
    uint32_t count = 0;
    for (uint32_t i = 1; i < MAX_PATTERNS && signature->patterns[i]; i++) {
        Pattern pattern = signature->patterns[i];
        if (pattern & PATTERN_IMPLIED)
            continue;
        if (count == search->count)
            return NULL;
        const Type *given = search->arguments[count++]->type;
        uint32_t shape = pattern_shape(pattern);
        if (!scalar && shape != SHAPE_STATIC_TYPE && pattern_element(pattern) == ELEMENT_OF_T)
            scalar = given->scalar;
        if (shape == SHAPE_OF_T || shape == SHAPE_COLUMN)
            rows = MAX(rows, given->rows);
        if (shape == SHAPE_OF_T || shape == SHAPE_ROW)
            columns = MAX(columns, shape == SHAPE_ROW ? given->rows : given->columns);
    }
    if (count != search->count || (columns > 1 && rows == 1))
        return NULL;
    return type_numeric(scalar ? scalar : SCALAR_F32, columns, rows);
}

static Shapes shape_class(const Type *type)
{
    if (type->kind == TYPE_MATRIX)
        return type->rows == type->columns ? SHAPES_SQUARE : SHAPES_OBLONG;
    return type->kind == TYPE_VECTOR ? SHAPES_VECTOR : SHAPES_SCALAR;
}

static Candidate instance_from(Candidate origin, const Signature *signature, const Type *t, Parameter *parameters)
{
    Candidate candidate = signature_instance(signature, t, parameters);
    candidate.origin = origin.origin;
    candidate.origin_kind = origin.origin_kind;
    return candidate;
}

static void offer_instance(Overloads *search, const Signature *signature, const Type *t, Candidate origin)
{
    Parameter parameters[MAX_PATTERNS];
    Candidate candidate = instance_from(origin, signature, t, parameters);
    overloads_offer(search, &candidate);
}

bool signature_offer_exact(Overloads *search, const Signature *signature, uint32_t available, Candidate origin)
{
    const Type *t = suggested_type(search, signature);
    if (!t || (signature->scalars &&
               !(is_made_of(t, signature->scalars & available) && (signature->shapes & shape_class(t)))))
        return false;
    Parameter parameters[MAX_PATTERNS];
    Candidate candidate = instance_from(origin, signature, t, parameters);
    for (uint32_t i = 0; i < candidate.count; i++)
        if (parameters[i].type != search->arguments[i]->type)
            return false;
    overloads_settle(search, &candidate);
    return true;
}

/* If so, any other instance needs the same conversions and more. */
static bool fits_generic_parameters(const Overloads *search, const Signature *signature, const Type *t)
{
    Expr *const *argument = search->arguments;
    bool has_any = false;
    for (uint32_t i = 1; i < MAX_PATTERNS && signature->patterns[i]; i++) {
        Pattern pattern = signature->patterns[i];
        if (pattern & PATTERN_IMPLIED)
            continue;
        bool is_generic = pattern_shape(pattern) != SHAPE_STATIC_TYPE && pattern_element(pattern) >= ELEMENT_OF_T;
        if (is_generic && pattern_type(pattern, t) != (*argument)->type)
            return false;
        has_any |= is_generic;
        argument++;
    }
    return has_any;
}

void signature_offer(Overloads *search, const Signature *signature, uint32_t available, Candidate origin)
{
    const Type *t = suggested_type(search, signature);
    if (!t || (signature->scalars && !(signature->shapes & shape_class(t))))
        return;
    uint32_t scalars = signature->scalars & available;
    if (!signature->scalars || is_made_of(t, scalars)) {
        offer_instance(search, signature, t, origin);
        if (search->is_settled || fits_generic_parameters(search, signature, t))
            return;
    }
    for (Scalar scalar = SCALAR_BOOL; scalars >> scalar && !search->is_settled; scalar++)
        if (scalar != t->scalar && (scalars & BIT(scalar)))
            offer_instance(search, signature, type_with_scalar(t, scalar), origin);
}

uint32_t signature_operands(Tree *tree, const Signature *signature, Loc loc, Expr *const *arguments, Expr **operands)
{
    uint32_t count = 0;
    for (; count + 1 < MAX_PATTERNS && signature->patterns[count + 1]; count++) {
        Pattern pattern = signature->patterns[count + 1];
        Expr *operand = pattern & PATTERN_IMPLIED ? build_integer(tree, loc, UINT_TYPE, pattern >> PATTERN_VALUE_SHIFT)
                                                  : *arguments++;
        if (pattern & (PATTERN_OUT | PATTERN_REFERENCE))
            operand = build_address(tree, operand);
        operand->flags |=
            (pattern & PATTERN_IMPLIED ? EXPR_IS_IMPLIED : 0) | (pattern & PATTERN_WORD ? EXPR_IS_WORD : 0);
        operands[count] = operand;
    }
    return count;
}
