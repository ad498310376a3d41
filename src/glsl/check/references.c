/* Buffer references: device addresses that are typed by a block. */
#include "glsl/check/custom_types.h"
#include "glsl/interface/link.h"

#include "tree/layout.h"

Type *glsl_declare_reference(Glsl *g, Name *name, Loc loc)
{
    const Symbol *earlier = name->symbol;
    if (earlier && earlier->kind == SYMBOL_TYPE && earlier->type->kind == TYPE_REFERENCE)
        return (Type *)earlier->type;
    Type *type = glsl_share_reference(g, type_reference(g->tree, name));
    glsl_declare(g, name, SYMBOL_TYPE, loc)->type = type;
    PUSH(g->cx, g->references, type);
    return type;
}

static bool is_defined(Glsl *g, const Type *reference, Loc loc)
{
    if (!reference->pointee)
        error_at(g->cx, loc, E_TYPE, "the members of '%s' have not been declared yet", reference->pointee_name->text);
    return reference->pointee;
}

Expr *glsl_dereference(Glsl *g, Loc loc, Expr *reference)
{
    if (!is_defined(g, reference->type, loc))
        return build_poison(g->tree, loc);
    return build_unary(g->tree, loc, OP_DEREFERENCE, reference->type->pointee, glsl_read(g, reference));
}

static Expr *reinterpreted(Glsl *g, Loc loc, Expr *value, const Type *type)
{
    /* Looking through a reference keeps a constant address constant. */
    if (is_operation(value, OP_BITCAST) && value->type->kind == TYPE_REFERENCE)
        value = value->operands[0];
    return value->type == type ? value : build_unary(g->tree, loc, OP_BITCAST, type, value);
}

Expr *glsl_convert_reference(Glsl *g, const Type *type, const CallSite *call)
{
    Expr *value = call->arguments[0];
    const Type *other = is_numeric(type) ? type : value->type;
    bool is_pair = other == type_vector(SCALAR_U32, 2);
    bool is_address = is_pair || other == type_scalar(SCALAR_U64);
    if (call->count != 1 || !(is_address || (other->kind == TYPE_REFERENCE && type->kind == TYPE_REFERENCE)))
        return glsl_error(g, call->loc, E_TYPE, "'%s' cannot be constructed from '%s'", glsl_type_name(g, type),
                          glsl_type_name(g, value->type));
    if (type->kind == TYPE_HANDLE)
        return build_instruction(g->tree, call->loc, SpvOpConvertUToAccelerationStructureKHR, type, &value, 1);
    if (is_pair)
        need(g, GATE_REFERENCE_UVEC2, call->loc, "converting between a reference and 'uvec2'");
    return reinterpreted(g, call->loc, value, type);
}

static Expr *reference_stride(Glsl *g, const Type *reference, Loc loc)
{
    if (!is_defined(g, reference, loc))
        return NULL;
    const Type *block = reference->pointee;
    if (block->holds & (HOLDS_OPEN_LENGTH | BIT(TYPE_POISON))) {
        error_at(g->cx, loc, E_TYPE, "'%s' has no fixed size, so there is no arithmetic on its references",
                 block->name->text);
        return NULL;
    }
    uint32_t last = block->member_count - 1;
    uint64_t end = layout_struct(g->tree, block, NO_LAYOUT)->offsets[last] +
                   layout_extent(g->tree, block->members[last].type, layout_of_member(block, last, NO_LAYOUT)).size;
    return build_integer(g->tree, loc, type_scalar(SCALAR_I64), (int64_t)align_up(end, reference->alignment));
}

static bool is_integer(const Type *type)
{
    return type->kind == TYPE_SCALAR && is_made_of(type, INTEGER_SCALARS);
}

Expr *glsl_reference_arithmetic(Glsl *g, const Token *token, TokenKind operator_kind, Expr *left, Expr *right)
{
    Tree *tree = g->tree;
    Loc loc = token->loc;
    const Type *reference = left->type->kind == TYPE_REFERENCE ? left->type : right->type;
    bool is_difference = operator_kind == TOK_MINUS && left->type == right->type;
    bool is_step = operator_kind == TOK_PLUS ? is_integer(left->type) || is_integer(right->type)
                                             : operator_kind == TOK_MINUS && is_integer(right->type);
    if (!is_difference && !is_step)
        return glsl_error(g, loc, E_TYPE, "'%s' cannot be applied to '%s' and '%s'", punctuator_spelling(token->kind),
                          glsl_type_name(g, left->type), glsl_type_name(g, right->type));
    Expr *stride = need(g, GATE_REFERENCE_ARITHMETIC, loc, "arithmetic on a reference")
                       ? reference_stride(g, reference, loc)
                       : NULL;
    if (!stride)
        return build_poison(tree, loc);

    const Type *address = type_scalar(SCALAR_U64);
    Expr *operands[] = {left, right};
    for (uint32_t i = 0; i < 2; i++) {
        if (operands[i]->type == reference) {
            operands[i] = reinterpreted(g, loc, operands[i], address);
        } else {
            Expr *bytes = build_binary(tree, loc, OP_MULTIPLY, stride->type,
                                       build_convert(tree, loc, operands[i], SCALAR_I64), stride);
            operands[i] = build_convert(tree, loc, bytes, SCALAR_U64);
        }
    }
    Expr *sum = build_operation(tree, loc, operator_kind == TOK_PLUS ? OP_ADD : OP_SUBTRACT, address, operands, 2);
    if (is_difference)
        return build_binary(tree, loc, OP_DIVIDE, stride->type, build_convert(tree, loc, sum, SCALAR_I64), stride);
    return reinterpreted(g, loc, sum, reference);
}

/* SPIR-V wants a block behind every pointer, even one that is only passed around. */
void glsl_complete_references(Glsl *g)
{
    FOR_EACH (Type *, reference, g->references) {
        if (!(*reference)->pointee) {
            Type *empty = type_struct(g->tree, (Name *)(*reference)->pointee_name, NULL, 0, NO_LOC);
            empty->block = BLOCK_STORAGE;
            (*reference)->pointee = empty;
        }
    }
}
