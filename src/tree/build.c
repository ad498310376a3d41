#include "tree/build.h"

#include "base/bounds.h"
#include "tree/fold.h"

static Expr *new_leaf(Tree *tree, ExprKind kind, Loc loc, const Type *type)
{
    Expr *e = arena_allocate(&tree->cx->arena, sizeof(Expr));
    *e = (Expr){.kind = (uint8_t)kind, .loc = loc, .type = type};
    return e;
}

static ALWAYS_INLINE Expr *new_inline_node(Tree *tree, ExprKind kind, uint32_t op, Loc loc, const Type *type,
                                           Expr *const *operands, uint32_t count)
{
    Expr *e = arena_allocate(&tree->cx->arena, sizeof(Expr) + count * sizeof(Expr *));
    bool continues_chain = kind == EXPR_OPERATION && op_has(op, TRAIT_INFIX) && is_chain_link(operands[0]);
    uint32_t flags = 0;
    uint32_t precision = 0;
    uint32_t height = 0;
    for (uint32_t i = 0; i < count; i++) {
        Expr *operand = e->operands[i] = operands[i];
        flags |= operand->flags;
        precision = MAX(precision, operand->precision);
        height = MAX(height, operand->height + (uint32_t)(i || !continues_chain));
    }
    if (UNLIKELY(height > LIMIT_NESTING))
        fatal_at(tree->cx, loc, E_LIMIT, "this expression is nested beyond the limit of %d levels", LIMIT_NESTING);
    *e = (Expr){
        .kind = (uint8_t)kind,
        .flags = flags & EXPR_HAS_EFFECT,
        .precision = (uint8_t)precision,
        .op = (uint16_t)op,
        .height = (uint16_t)height,
        .loc = loc,
        .count = count,
        .type = type,
    };
    return e;
}

/* For the kinds that are too rare to earn a copy of it. */
static Expr *new_node(Tree *tree, ExprKind kind, uint32_t op, Loc loc, const Type *type, Expr *const *operands,
                      uint32_t count)
{
    return new_inline_node(tree, kind, op, loc, type, operands, count);
}

void mark_specialized(Tree *tree, Expr *e, const Constant *assumed)
{
    e->flags = (uint8_t)((e->flags & ~EXPR_HAS_EFFECT) | EXPR_IS_SPECIALIZED);
    map_at(tree->cx, &tree->defaults, (uintptr_t)e)->pointer = (void *)assumed;
}

const Constant *expr_value(const Tree *tree, const Expr *e)
{
    if (e->kind == EXPR_CONSTANT)
        return e->constant;
    if (!(e->flags & EXPR_IS_SPECIALIZED))
        return NULL;
    return e->kind == EXPR_VARIABLE ? e->variable->value : map_get(&tree->defaults, (uintptr_t)e).pointer;
}

/* OpSpecConstantOp moves any value about and changes a float's width, but computes only with integers and bools. */
static bool can_specialize(const Expr *e)
{
    const Type *first = e->operands[0]->type;
    if ((first->holds | e->type->holds) & BIT(TYPE_CUSTOM))
        return is_operation(e, OP_CONSTRUCT) || is_operation(e, OP_SPLAT);
    switch ((ExprKind)e->kind) {
    case EXPR_MEMBER:
    case EXPR_SWIZZLE: return true;
    case EXPR_INDEX: return e->operands[1]->kind == EXPR_CONSTANT;
    case EXPR_CONDITIONAL: return e->type->kind == TYPE_SCALAR || e->type->kind == TYPE_VECTOR;
    default: break;
    }
    switch ((Op)e->op) {
    case OP_CONSTRUCT:
    case OP_SPLAT:
    case OP_DIAGONAL:
    case OP_RESIZE_MATRIX: return true;
    case OP_CONVERT:
        return type_family(first) == FAMILY_BOOL ||
               (type_family(first) == FAMILY_FLOAT) == (type_family(e->type) == FAMILY_FLOAT);
    default: return op_has(e->op, TRAIT_SPECIALIZES) && is_numeric(first) && type_family(first) != FAMILY_FLOAT;
    }
}

static NO_INLINE Expr *fold_if_known(Tree *tree, Expr *e)
{
    /* There are no constants of a custom type, but it can be made of constants before the shader runs. */
    bool is_specialized = e->type->kind == TYPE_CUSTOM;
    for (uint32_t i = 0; i < e->count; i++) {
        if (e->operands[i]->flags & EXPR_IS_SPECIALIZED)
            is_specialized = true;
        else if (e->operands[i]->kind != EXPR_CONSTANT)
            return e;
    }
    if (is_specialized && !can_specialize(e))
        return e;

    const Constant *value = fold_expr(tree, e);
    if (value && is_specialized) {
        mark_specialized(tree, e, value);
    } else if (value) {
        *e = (Expr){.kind = EXPR_CONSTANT, .precision = e->precision, .loc = e->loc, .type = e->type};
        e->constant = value;
    }
    return e;
}

/* Replaces a node whose operands are constants by its value, or notes that it is specialized. */
static inline Expr *folded(Tree *tree, Expr *e)
{
    if (!e->count || (e->operands[0]->kind != EXPR_CONSTANT && !(e->operands[0]->flags & EXPR_IS_SPECIALIZED)))
        return e;
    return fold_if_known(tree, e);
}

Expr *build_poison(Tree *tree, Loc loc)
{
    return new_leaf(tree, EXPR_POISON, loc, POISON_TYPE);
}

Expr *build_constant(Tree *tree, Loc loc, const Constant *constant)
{
    Expr *e = new_leaf(tree, EXPR_CONSTANT, loc, constant->type);
    e->constant = constant;
    return e;
}

Expr *build_integer(Tree *tree, Loc loc, const Type *type, int64_t value)
{
    return build_constant(tree, loc, constant_splat(tree->cx, type, (Value){.i = value}));
}

static void mark_used(Tree *tree, Variable *variable)
{
    variable->is_used = true;
    tree->used_interface_count += variable->storage >= STORAGE_SPEC_CONSTANT;
    if (variable->storage == STORAGE_CONSTANT && variable->value && !variable->is_builtin)
        PUSH(tree->cx, tree->used_constants, variable);
}

Expr *build_variable(Tree *tree, Loc loc, Variable *variable)
{
    Expr *e = new_leaf(tree, EXPR_VARIABLE, loc, variable->type);
    e->variable = variable;
    e->precision = variable->qualifiers.precision;
    if (!variable->is_used)
        mark_used(tree, variable);
    if (variable->storage == STORAGE_CONSTANT) {
        e->kind = EXPR_CONSTANT;
        e->constant = variable->value;
    } else if (variable->storage == STORAGE_SPEC_CONSTANT) {
        e->flags = EXPR_IS_SPECIALIZED;
    }
    return e;
}

Expr *build_member(Tree *tree, Loc loc, Expr *base, uint32_t member)
{
    const Member *declared = &base->type->members[member];
    Expr *e = new_inline_node(tree, EXPR_MEMBER, OP_NONE, loc, declared->type, &base, 1);
    e->member = member;
    e->precision = declared->qualifiers.precision;
    return folded(tree, e);
}

Expr *build_index(Tree *tree, Loc loc, Expr *base, Expr *index)
{
    Expr *e = new_node(tree, EXPR_INDEX, OP_NONE, loc, type_element(base->type), (Expr *[]){base, index}, 2);
    e->precision = base->precision;
    return folded(tree, e);
}

Expr *build_swizzle(Tree *tree, Loc loc, Expr *base, Swizzle swizzle)
{
    Expr *e =
        new_inline_node(tree, EXPR_SWIZZLE, OP_NONE, loc, type_vector(base->type->scalar, swizzle.count), &base, 1);
    e->swizzle = swizzle;
    return folded(tree, e);
}

/* A precision belongs to numbers and to what yields them. */
static inline void settle_precision(Expr *e)
{
    if (op_has(e->op, TRAIT_FIRST_PRECISION))
        e->precision = e->operands[0]->precision;
    if (e->op == OP_COMMA)
        e->precision = e->operands[1]->precision;
    if (e->type->scalar == SCALAR_BOOL || (e->type->holds & (BIT(TYPE_STRUCT) | BIT(TYPE_VOID))))
        e->precision = PRECISION_NONE;
    if (op_has(e->op, TRAIT_EFFECT))
        e->flags |= EXPR_HAS_EFFECT;
}

static ALWAYS_INLINE Expr *new_operation(Tree *tree, Loc loc, Op op, const Type *type, Expr *const *operands,
                                         uint32_t count)
{
    Expr *e = new_inline_node(tree, EXPR_OPERATION, op, loc, type, operands, count);
    settle_precision(e);
    return folded(tree, e);
}

Expr *build_operation(Tree *tree, Loc loc, Op op, const Type *type, Expr *const *operands, uint32_t count)
{
    return new_operation(tree, loc, op, type, operands, count);
}

Expr *build_unary(Tree *tree, Loc loc, Op op, const Type *type, Expr *operand)
{
    return new_operation(tree, loc, op, type, &operand, 1);
}

Expr *build_binary(Tree *tree, Loc loc, Op op, const Type *type, Expr *left, Expr *right)
{
    return new_operation(tree, loc, op, type, (Expr *[]){left, right}, 2);
}

Expr *build_convert(Tree *tree, Loc loc, Expr *operand, Scalar scalar)
{
    if (operand->type->scalar == scalar)
        return operand;
    const Type *type = type_with_scalar(operand->type, scalar);
    if (operand->kind != EXPR_CONSTANT || (operand->flags & EXPR_IS_SPECIALIZED))
        return build_unary(tree, loc, OP_CONVERT, type, operand);

    /* Nearly every literal is converted, so these go straight to their values. */
    Expr *e = build_constant(tree, loc, fold_convert(tree->cx, type, operand->constant));
    e->precision = scalar == SCALAR_BOOL ? PRECISION_NONE : operand->precision;
    return e;
}

Expr *build_instruction(Tree *tree, Loc loc, uint32_t instruction, const Type *type, Expr *const *operands,
                        uint32_t count)
{
    Expr *e = new_node(tree, EXPR_INSTRUCTION, instruction, loc, type, operands, count);
    e->flags |= EXPR_HAS_EFFECT;
    if (!is_made_of(type, NUMBER_SCALARS))
        e->precision = PRECISION_NONE;
    return e;
}

Expr *build_image(Tree *tree, Loc loc, Op op, const Type *type, const ImageCall *call, Expr *const *operands,
                  uint32_t count)
{
    Expr *e = new_node(tree, EXPR_IMAGE, op, loc, type, operands, count);
    e->image = arena_copy(&tree->cx->arena, call, sizeof *call);
    e->flags |= call->is_sparse ? EXPR_HAS_EFFECT : 0;
    settle_precision(e);
    return e;
}

Expr *build_call(Tree *tree, Loc loc, Function *function, Expr *const *arguments)
{
    Expr *e = new_node(tree, EXPR_CALL, OP_NONE, loc, function->result, arguments, function->parameter_count);
    e->function = function;
    e->precision = function->precision;
    e->flags |= EXPR_HAS_EFFECT;
    for (uint32_t i = 0; i < e->count; i++)
        if (function->parameters[i]->direction != DIRECTION_IN)
            mark_assigned(arguments[i]);
    return e;
}

Expr *build_conditional(Tree *tree, Loc loc, Expr *condition, Expr *if_true, Expr *if_false)
{
    Expr *operands[] = {condition, if_true, if_false};
    Expr *e = folded(tree, new_node(tree, EXPR_CONDITIONAL, OP_NONE, loc, if_true->type, operands, 3));
    if (has_further_choice(e))
        e->height = (uint16_t)MAX(MAX(condition->height, if_true->height) + 1, if_false->height);
    return e;
}

Expr *build_let(Tree *tree, Variable *variable, Expr *bound, Expr *body)
{
    Expr *e = new_node(tree, EXPR_LET, OP_NONE, body->loc, body->type, (Expr *[]){bound, body}, 2);
    e->variable = variable;
    e->precision = body->precision;
    if (variable->storage == STORAGE_ALIAS)
        mark_assigned(bound);
    return e;
}

Variable *build_temporary(Tree *tree, const Expr *bound, Storage storage)
{
    Variable *variable = tree_new_variable(tree, NULL, bound->type, storage, bound->loc);
    variable->qualifiers.precision = bound->precision;
    return variable;
}

Expr *build_word(Tree *tree, Loc loc, uint32_t word)
{
    Expr *e = build_integer(tree, loc, UINT_TYPE, word);
    e->flags = EXPR_IS_WORD;
    return e;
}

Expr *build_text(Tree *tree, Loc loc, ExprKind kind, const char *text)
{
    Expr *e = new_leaf(tree, kind, loc, &static_types[STATIC_STRING]);
    e->text = text;
    return e;
}

Expr *build_type_operand(Tree *tree, Loc loc, const Type *type)
{
    return new_leaf(tree, EXPR_TYPE, loc, type);
}

Expr *build_function_operand(Tree *tree, Loc loc, Function *function)
{
    Expr *e = new_leaf(tree, EXPR_FUNCTION, loc, &static_types[STATIC_STRING]);
    e->function = function;
    return e;
}

Expr *build_memory_operands(Tree *tree, Loc loc, bool is_write)
{
    Expr *e = new_leaf(tree, EXPR_MEMORY_OPERANDS, loc, VOID_TYPE);
    e->op = is_write;
    return e;
}

void mark_assigned(const Expr *place)
{
    Variable *root = expr_root_variable(place);
    if (root)
        root->is_assigned = true;
}

Expr *build_address(Tree *tree, Expr *place)
{
    Expr *e = new_node(tree, EXPR_OPERATION, OP_ADDRESS, place->loc, place->type, &place, 1);
    mark_assigned(place);
    return e;
}

static Expr *writing(Expr *e)
{
    e->precision = e->operands[0]->precision;
    e->flags |= EXPR_HAS_EFFECT;
    mark_assigned(e->operands[0]);
    return e;
}

Expr *build_assign(Tree *tree, Loc loc, Op op, Expr *place, Expr *value)
{
    return writing(new_inline_node(tree, EXPR_ASSIGN, op, loc, place->type, (Expr *[]){place, value}, 2));
}

Expr *build_step(Tree *tree, Loc loc, ExprKind kind, Op op, Expr *place)
{
    return writing(new_node(tree, kind, op, loc, place->type, &place, 1));
}
