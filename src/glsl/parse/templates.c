/* Types with parameters in angle brackets: cooperative matrices and vectors, long vectors, and tensors. */
#include "glsl/check/custom_types.h"

enum { MAX_TEMPLATE_ARGUMENTS = 2 + MAX_TENSOR_RANK, MATRIX_USE_COUNT = 3 };

static const struct {
    char name[16];
    uint16_t instruction;
    uint8_t least, most; /* arguments */
    bool has_component;
} templates[] = {
    [TEMPLATE_MATRIX] = {"coopmat", SpvOpTypeCooperativeMatrixKHR, 5, 5, true},
    [TEMPLATE_FLOAT_MATRIX_NV] = {"fcoopmatNV", SpvOpTypeCooperativeMatrixNV, 4, 4, true},
    [TEMPLATE_SIGNED_MATRIX_NV] = {"icoopmatNV", SpvOpTypeCooperativeMatrixNV, 4, 4, true},
    [TEMPLATE_UNSIGNED_MATRIX_NV] = {"ucoopmatNV", SpvOpTypeCooperativeMatrixNV, 4, 4, true},
    [TEMPLATE_COOPERATIVE_VECTOR] = {"coopvecNV", SpvOpTypeVectorIdEXT, 2, 2, true},
    [TEMPLATE_VECTOR] = {"vector", SpvOpTypeVectorIdEXT, 2, 2, true},
    [TEMPLATE_TENSOR_LAYOUT] = {"tensorLayoutNV", SpvOpTypeTensorLayoutNV, 1, 2, false},
    [TEMPLATE_TENSOR_VIEW] = {"tensorViewNV", SpvOpTypeTensorViewNV, 1, MAX_TEMPLATE_ARGUMENTS, false},
    [TEMPLATE_TENSOR] = {"tensorARM", SpvOpTypeTensorARM, 2, 2, true},
};

uint32_t glsl_type_argument(const Glsl *g, const Type *type, uint32_t index)
{
    return (uint32_t)expr_value(g->tree, type->custom->operands[index])->values[0].u;
}

static const char *spell_instance(Glsl *g, const char *name, Expr *const *operands, uint32_t count)
{
    Text text = {.cx = g->cx};
    text_add(&text, name);
    for (uint32_t i = 0; i < count; i++) {
        const Expr *e = operands[i];
        text_add(&text, i ? ", " : "<");
        if (e->kind == EXPR_CONSTANT)
            text_add_unsigned(&text, (uint32_t)e->constant->values[0].u);
        else if (e->kind == EXPR_TYPE)
            text_add(&text, glsl_type_name(g, e->type));
        else
            text_add(&text, e->kind == EXPR_VARIABLE && e->variable->name ? e->variable->name->text : "(specialized)");
    }
    text_add(&text, ">");
    return text_string(&text);
}

static const Type *make_instance(Glsl *g, Template which, Expr *const *operands, uint32_t count)
{
    CustomType custom = {.operands = operands,
                         .count = count,
                         .instruction = templates[which].instruction,
                         .is_resource = which == TEMPLATE_TENSOR};
    if (templates[which].has_component && !custom.is_resource)
        custom.component = operands[0]->type;
    if (custom.instruction == SpvOpTypeVectorIdEXT)
        custom.length = MAX((uint32_t)expr_value(g->tree, operands[1])->values[0].u, 1);
    if (which == TEMPLATE_VECTOR && operands[1]->kind == EXPR_CONSTANT && custom.length >= 2 &&
        custom.length <= MAX_ROWS)
        return type_vector(operands[0]->type->scalar, custom.length);

    if (which <= TEMPLATE_COOPERATIVE_VECTOR)
        g->tree->uses_vulkan_memory_model = g->tree->uses_storage_buffer_class = true;
    if (which == TEMPLATE_COOPERATIVE_VECTOR)
        custom.capability = SpvCapabilityCooperativeVectorNV;
    const Type *type = type_custom(g->tree, &custom);
    if (!type->custom->spelling)
        ((CustomType *)type->custom)->spelling = spell_instance(g, templates[which].name, operands, count);
    return type;
}

const Type *glsl_with_component(Glsl *g, const Type *type, Scalar scalar)
{
    const CustomType *custom = type->custom;
    if (custom->component->scalar == scalar)
        return type;
    Expr **operands = arena_copy(&g->cx->arena, custom->operands, custom->count * sizeof(Expr *));
    operands[0] = build_type_operand(g->tree, NO_LOC, type_scalar(scalar));
    Template which;
    if (custom->length)
        which = (has(g, GATE_LONG_VECTOR) ? TEMPLATE_VECTOR : TEMPLATE_COOPERATIVE_VECTOR);
    else if (is_custom(type, SpvOpTypeCooperativeMatrixKHR))
        which = TEMPLATE_MATRIX;
    else
        which = TEMPLATE_FLOAT_MATRIX_NV + scalar_infos[scalar].family;
    return make_instance(g, which, operands, custom->count);
}

static bool check_range(Glsl *g, const Expr *e, int64_t least, int64_t most, const char *what)
{
    int64_t value = expr_value(g->tree, e)->values[0].i;
    bool fits = (value >= least && value <= most) || (e->kind != EXPR_CONSTANT && most == INT32_MAX);
    if (!fits)
        error_at(g->cx, e->loc, E_RANGE, "%s must be from %lld to %lld", what, (long long)least, (long long)most);
    return fits;
}

/* The scalar that a `spirv_type` of a float spells out, or else the operand itself. */
static Expr *as_own_scalar(Glsl *g, Expr *e)
{
    if (e->kind != EXPR_TYPE || !is_custom(e->type, SpvOpTypeFloat) || e->type->custom->count != 1)
        return e;
    const Expr *bits = e->type->custom->operands[0];
    Scalar scalar =
        bits->kind == EXPR_CONSTANT ? scalar_of(FAMILY_FLOAT, (uint32_t)bits->constant->values[0].u) : SCALAR_NONE;
    return scalar ? build_type_operand(g->tree, e->loc, type_scalar(scalar)) : e;
}

static bool check_component(Glsl *g, Template which, Expr **operand)
{
    const Expr *e = *operand = as_own_scalar(g, *operand);
    if (which >= TEMPLATE_FLOAT_MATRIX_NV && which <= TEMPLATE_UNSIGNED_MATRIX_NV) {
        uint32_t bits = e->kind == EXPR_CONSTANT ? (uint32_t)e->constant->values[0].u : 0;
        Scalar scalar = scalar_of((Family)(which - TEMPLATE_FLOAT_MATRIX_NV), bits);
        if (is_made_of(type_scalar(scalar ? scalar : SCALAR_BOOL), NUMBER_SCALARS)) {
            *operand = build_type_operand(g->tree, e->loc, type_scalar(scalar));
            return true;
        }
        error_at(g->cx, e->loc, E_TYPE, "'%s' starts with the number of bits in a component", templates[which].name);
        return false;
    }
    bool takes_bool = which == TEMPLATE_VECTOR || which == TEMPLATE_TENSOR;
    if (e->kind != EXPR_TYPE || e->type->kind != TYPE_SCALAR || (e->type == BOOL_TYPE && !takes_bool)) {
        error_at(g->cx, e->loc, E_TYPE, "'%s' starts with the type of its components, which must be a scalar%s",
                 templates[which].name, takes_bool ? "" : " number");
        return false;
    }
    if (is_made_of(e->type, MICROSCALING_SCALARS) && which != TEMPLATE_VECTOR) {
        error_at(g->cx, e->loc, E_TYPE, "'%s' cannot be made of '%s'", templates[which].name,
                 glsl_type_name(g, e->type));
        return false;
    }
    Scalar scalar = e->type->scalar;
    Gate gate = GATE_ALWAYS;
    if (scalar == SCALAR_BF16)
        gate = GATE_TENSORS_BFLOAT16;
    else if (scalar == SCALAR_E4M3)
        gate = GATE_TENSORS_FLOAT_E4M3;
    else if (scalar == SCALAR_E5M2)
        gate = GATE_TENSORS_FLOAT_E5M2;
    return which != TEMPLATE_TENSOR || need(g, gate, e->loc, "a tensor of this type");
}

static bool check_matrix_scope(Glsl *g, const Expr *scope)
{
    uint64_t value = expr_value(g->tree, scope)->values[0].u;
    bool has_workgroups = in_stage(g, WORKGROUP_STAGES);
    if (!g->dialect.is_vulkan || value == SpvScopeSubgroup || (value == SpvScopeWorkgroup && has_workgroups))
        return true;
    error_at(g->cx, scope->loc, E_RANGE, "here, a matrix's scope must be gl_ScopeSubgroup%s",
             has_workgroups ? " or gl_ScopeWorkgroup" : "");
    return false;
}

static bool check_parameters(Glsl *g, Template which, Expr **operands, uint32_t count)
{
    for (uint32_t i = templates[which].has_component; i < count; i++) {
        const Expr *e = operands[i];
        bool is_flag = which == TEMPLATE_TENSOR_VIEW && i == 1;
        if (e->kind == EXPR_TYPE || !expr_value(g->tree, e) ||
            (is_flag ? e->type != BOOL_TYPE : e->type != INT_TYPE && e->type != UINT_TYPE)) {
            error_at(g->cx, e->loc, E_CONSTANT, "this parameter of '%s' must be a constant %s", templates[which].name,
                     is_flag ? "'bool'" : "integer");
            return false;
        }
        if (e->kind == EXPR_CONSTANT && !is_flag)
            operands[i] = build_convert(g->tree, e->loc, operands[i], SCALAR_U32);
    }
    switch (which) {
    case TEMPLATE_MATRIX:
        return (operands[MATRIX_SCOPE]->kind != EXPR_CONSTANT || check_matrix_scope(g, operands[MATRIX_SCOPE])) &&
               check_range(g, operands[2], 1, INT32_MAX, "the number of rows") &&
               check_range(g, operands[3], 1, INT32_MAX, "the number of columns") &&
               check_range(g, operands[4], 0, MATRIX_USE_COUNT - 1, "a matrix's use");
    case TEMPLATE_COOPERATIVE_VECTOR:
    case TEMPLATE_VECTOR: return check_range(g, operands[1], 1, INT32_MAX, "the number of components");
    case TEMPLATE_TENSOR: return check_range(g, operands[1], 1, INT32_MAX, "a tensor's rank");
    case TEMPLATE_TENSOR_LAYOUT:
    case TEMPLATE_TENSOR_VIEW: return check_range(g, operands[0], 1, MAX_TENSOR_RANK, "the number of dimensions");
    default: return true;
    }
}

/* A layout clamps nothing unless it says so, and a view has no dimensions of its own and permutes nothing. */
static uint32_t add_defaults(Glsl *g, Template which, Expr **operands, uint32_t count)
{
    if (templates[which].has_component)
        return count;
    Loc loc = operands[0]->loc;
    if (count == 1)
        operands[count++] = build_integer(g->tree, loc, which == TEMPLATE_TENSOR_VIEW ? BOOL_TYPE : UINT_TYPE, 0);
    uint32_t total = which == TEMPLATE_TENSOR_VIEW ? 2 + (uint32_t)expr_value(g->tree, operands[0])->values[0].u : 2;
    for (; count < total; count++)
        operands[count] = build_integer(g->tree, loc, UINT_TYPE, count - 2);
    return total;
}

const Type *glsl_instantiate(Glsl *g, Template which, Expr *const *arguments, uint32_t count, Loc loc)
{
    if (count < templates[which].least || count > templates[which].most) {
        error_at(g->cx, loc, E_TYPE, "'%s' takes %s%u parameters in angle brackets, not %u", templates[which].name,
                 templates[which].least < templates[which].most ? "from 1 to " : "", templates[which].most, count);
        return POISON_TYPE;
    }
    Expr **operands = NEW_ARRAY(g->cx, Expr *, MAX_TEMPLATE_ARGUMENTS);
    for (uint32_t i = 0; i < count; i++) {
        operands[i] = arguments[i];
        if (is_poison(arguments[i]))
            return POISON_TYPE;
    }
    if ((templates[which].has_component && !check_component(g, which, operands)) ||
        !check_parameters(g, which, operands, count))
        return POISON_TYPE;
    return make_instance(g, which, operands, add_defaults(g, which, operands, count));
}

static Expr *parse_template_argument(Glsl *g)
{
    Loc loc = g->token.loc;
    const Type *type = glsl_accept_type(g);
    if (type)
        return build_type_operand(g->tree, loc, type);

    return glsl_parse_template_argument(g);
}

/* template: keyword "<" (type | expression) ("," (type | expression))* ">" */
const Type *glsl_parse_template(Glsl *g)
{
    Template which = g->payload;
    Loc loc = g->token.loc;
    Exprs arguments = {0};
    recovery_nest(&g->recovery);
    glsl_advance(g);
    if (glsl_take(g, TOK_LESS)) {
        do {
            Expr *argument = parse_template_argument(g);
            PUSH(g->cx, arguments, argument);
        } while (glsl_take(g, TOK_COMMA));
        glsl_expect(g, TOK_GREATER);
    }
    recovery_unnest(&g->recovery);
    return glsl_instantiate(g, which, arguments.items, arguments.count, loc);
}
