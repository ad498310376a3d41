/* Names, and the ways to reach a part of a value: indices, members, swizzles and length(). */
#include "glsl/builtins/builtins.h"
#include "glsl/check/custom_types.h"
#include "glsl/check/restrictions.h"

#include "tree/hints.h"
#include "tree/interface.h"

static Expr *member_value(Glsl *g, Loc loc, Expr *base, uint32_t index)
{
    const Member *member = &base->type->members[index];
    if (has_slot(&member->qualifiers, SLOT_BUILTIN))
        glsl_check_builtin_member(g, member, loc);
    return member->type == POISON_TYPE ? build_poison(g->tree, loc) : build_member(g->tree, loc, base, index);
}

Expr *glsl_identifier(Glsl *g, Name *name, Loc loc)
{
    Symbol *symbol = name->symbol;
    if (!symbol && starts_with(name->text, "gl_")) {
        symbol = glsl_find_builtin_variable(g, name, loc);
        symbol = symbol ? symbol : glsl_find_builtin_constant(g, name, loc);
        symbol = symbol ? symbol : glsl_find_legacy_state(g, name, loc);
    }
    if (!symbol) {
        glsl_report_undeclared(g, name, loc, "the name");
        return build_poison(g->tree, loc);
    }

    symbol->is_used = true;
    switch (symbol->kind) {
    case SYMBOL_VARIABLE:
        return UNLIKELY(symbol->view_traits) ? glsl_builtin_value(g, symbol, loc)
                                             : build_variable(g->tree, loc, symbol->variable);
    case SYMBOL_MEMBER: return member_value(g, loc, build_variable(g->tree, loc, symbol->variable), symbol->member);
    case SYMBOL_POISON: return build_poison(g->tree, loc);
    case SYMBOL_BLOCK:
        return glsl_error(g, loc, E_TYPE, "'%s' names a block's type: use its instance name or its members",
                          name->text);
    default:
        if (has(g, GATE_FUNCTION_ARGUMENTS) && g->arguments.count &&
            (glsl_at(g, TOK_COMMA) || glsl_at(g, TOK_RIGHT_PAREN)))
            return glsl_function_operand(g, name, loc);
        return glsl_error(g, loc, E_TYPE, "'%s' is a function, so it needs arguments in parentheses", name->text);
    }
}

/* The qualifiers of the variable or member that an expression names directly, or NULL. */
static const Qualifiers *own_qualifiers(const Expr *e)
{
    if (e->kind == EXPR_MEMBER)
        return &e->operands[0]->type->members[e->member].qualifiers;
    return e->kind == EXPR_VARIABLE ? &e->variable->qualifiers : NULL;
}

static bool check_constant_index(Glsl *g, const Expr *base, const Expr *index)
{
    const Type *type = base->type;
    int64_t value = index->constant->values[0].i;
    bool is_bounded = is_numeric(type) || (type->kind == TYPE_ARRAY && type->length_kind == LENGTH_LITERAL);
    /* glslang holds an index to the default of a specialization constant. */
    is_bounded |= type->kind == TYPE_ARRAY && type->length_kind == LENGTH_SPECIALIZED &&
                  type->length_expr->kind == EXPR_VARIABLE && !type->length_expr->variable->initializer &&
                  g->dialect.rules->bounds_by_default_size;
    if (is_custom(type, SpvOpTypeVectorIdEXT) && type->custom->operands[1]->kind == EXPR_CONSTANT &&
        value >= type->custom->length)
        value = -1;
    int64_t end = type->kind == TYPE_ARRAY && type->length_kind == LENGTH_RUNTIME ? INT64_MAX : INT32_MAX;
    if (is_bounded)
        end = type_part_count(type);
    if (value < 0 || value >= end) {
        error_at(g->cx, index->loc, E_RANGE, "the index %lld is outside '%s'", (long long)index->constant->values[0].i,
                 glsl_type_name(g, type));
        return false;
    }
    if (type->kind == TYPE_ARRAY && type->length_kind == LENGTH_PENDING && value >= type->length) {
        type_pending(type)->length = (uint32_t)value + 1;
        if (own_qualifiers(base))
            glsl_check_builtin_length(g, own_qualifiers(base), type->length, index->loc);
    }
    return true;
}

static void check_variable_index(Glsl *g, const Expr *base, Loc loc)
{
    const Type *element = type_without_arrays(base->type);
    const Variable *root = expr_root_variable(base);
    const Qualifiers *own = own_qualifiers(base);
    bool is_sample_mask = own && own->values[SLOT_BUILTIN] == SpvBuiltInSampleMask;

    bool is_descriptor_array = base->kind == EXPR_VARIABLE && interface_is_resource(root);
    if (base->type->length_kind == LENGTH_PENDING && is_descriptor_array &&
        (g->dialect.is_vulkan || has(g, GATE_NON_UNIFORM))) {
        if (need(g, GATE_NON_UNIFORM, loc, "a variable index into an array of resources with no size"))
            type_pending(base->type)->length_kind = LENGTH_RUNTIME;
    } else if (base->type->length_kind == LENGTH_PENDING && !is_sample_mask &&
               !(glsl_place_flags(base) & QUALIFIER_PER_VIEW))
        error_at(g->cx, loc, E_ACCESS, "an array needs a size before it can be indexed by anything but a constant");
    else if (!root)
        return;
    else if (is_block(element) && interface_is_resource(root))
        need(g, root->storage == STORAGE_BUFFER && !g->dialect.is_vulkan ? GATE_DESKTOP : GATE_BLOCK_INDEXING, loc,
             "a variable index into an array of blocks");
    else if ((element->kind == TYPE_SAMPLED_IMAGE && g->dialect.version >= 130) ||
             (element->kind == TYPE_IMAGE && g->dialect.is_es && !g->dialect.is_vulkan))
        need(g, GATE_GPU_SHADER5, loc, "a variable index into an array of samplers");
    else if (g->stage == SPRY_STAGE_FRAGMENT && root->storage == STORAGE_OUTPUT && !root->is_builtin)
        need(g, GATE_DESKTOP, loc, "a variable index into a fragment output");
}

Expr *glsl_index(Glsl *g, Loc loc, Expr *base, Expr *index)
{
    const Type *type = base->type;
    if (is_poison(base) || is_poison(index))
        return build_poison(g->tree, loc);
    if (type->kind == TYPE_REFERENCE)
        return glsl_reference_arithmetic(g, &(Token){.kind = TOK_LEFT_BRACKET, .loc = loc}, TOK_PLUS, base, index);
    if (type->kind != TYPE_ARRAY && type->kind != TYPE_VECTOR && type->kind != TYPE_MATRIX && !has_components(type))
        return glsl_error(g, loc, E_TYPE, "'%s' cannot be indexed", glsl_type_name(g, type));
    if (index->type->kind != TYPE_SCALAR ||
        !is_made_of(index->type, has(g, GATE_INDEXING_64) ? INTEGER_SCALARS : INTEGER_SCALARS & ~SCALARS_OF_64_BITS))
        return glsl_error(g, index->loc, E_TYPE, "an index must be 'int' or 'uint', not '%s'",
                          glsl_type_name(g, index->type));

    if (index->kind == EXPR_CONSTANT && !check_constant_index(g, base, index))
        return build_poison(g->tree, loc);
    if (type->kind == TYPE_VECTOR && g->dialect.rules->needs_arithmetic_to_index && !has_arithmetic(g, type, loc))
        return build_poison(g->tree, loc);
    if (index->kind != EXPR_CONSTANT && type->kind == TYPE_ARRAY)
        check_variable_index(g, base, loc);
    if (UNLIKELY(g->restrictions))
        glsl_check_index_form(g, base, index);
    return build_index(g->tree, loc, base, index);
}

/* The set of a swizzle's letter in the high bits and its lane in the low two; 0 for any other character. */
static const uint8_t swizzle_letters[128] = {
    ['x'] = 4,  ['y'] = 5,  ['z'] = 6,  ['w'] = 7,  ['r'] = 8,  ['g'] = 9,
    ['b'] = 10, ['a'] = 11, ['s'] = 12, ['t'] = 13, ['p'] = 14, ['q'] = 15,
};

static Expr *swizzle_value(Glsl *g, Loc loc, Expr *base, const Name *field)
{
    Swizzle swizzle = {0};
    uint32_t set = swizzle_letters[field->text[0] & 0x7F] >> 2;
    for (const char *letter = field->text; *letter; letter++) {
        uint32_t code = swizzle_letters[*letter & 0x7F];
        if (!code || (code & 3) >= (has_components(base->type) ? base->type->custom->length : base->type->rows))
            return glsl_error(g, loc, E_ACCESS, "'%s' has no component '%c'", glsl_type_name(g, base->type), *letter);
        if (code >> 2 != set)
            return glsl_error(g, loc, E_ACCESS, "the swizzle '%s' mixes letters from xyzw, rgba and stpq", field->text);
        if (swizzle.count == MAX_ROWS)
            return glsl_error(g, loc, E_ACCESS, "the swizzle '%s' has more than four components", field->text);
        swizzle.lanes[swizzle.count++] = code & 3;
    }
    if (has_components(base->type))
        return glsl_custom_swizzle(g, loc, base, swizzle);
    if (base->type->kind == TYPE_SCALAR)
        need(g, GATE_PACK_420, loc, "swizzling a scalar");
    if (swizzle.count > 1)
        has_arithmetic(g, base->type, loc);
    return build_swizzle(g->tree, loc, base, swizzle);
}

Expr *glsl_field(Glsl *g, Loc loc, Expr *base, const Name *field)
{
    if (base->type->kind == TYPE_REFERENCE || base->type->kind == TYPE_POINTER)
        base = glsl_dereference(g, loc, base);
    const Type *type = base->type;
    if (type->kind == TYPE_VECTOR || type->kind == TYPE_SCALAR ||
        (is_custom(type, SpvOpTypeVectorIdEXT) && has(g, GATE_LONG_VECTOR)))
        return swizzle_value(g, loc, base, field);
    if (is_poison(base))
        return base;
    uint32_t index = type->kind == TYPE_STRUCT ? type_find_member(type, field) : 0;
    if (type->kind == TYPE_STRUCT && index < type->member_count)
        return member_value(g, loc, base, index);
    if (type->holds & BIT(TYPE_POISON))
        return build_poison(g->tree, loc);
    if (type->kind != TYPE_STRUCT && name_is(field, "length"))
        return glsl_error(g, loc, E_ACCESS, "'length' is a method: write 'length()'");
    error_at(g->cx, loc, E_ACCESS, "'%s' has no member called '%s'", glsl_type_name(g, type), field->text);
    hint_nearest_member(g->cx, type, field);
    return build_poison(g->tree, loc);
}

Expr *glsl_length(Glsl *g, Loc loc, Expr *base)
{
    const Type *type = base->type;
    if (is_poison(base))
        return base;
    if (has_components(type))
        return glsl_custom_length(g, loc, type);
    if (type->kind != TYPE_ARRAY && type->kind != TYPE_VECTOR && type->kind != TYPE_MATRIX)
        return glsl_error(g, loc, E_TYPE, "'%s' has no length()", glsl_type_name(g, type));
    need(g, type->kind == TYPE_ARRAY ? GATE_ARRAY_OBJECTS : GATE_VECTOR_LENGTH, loc, "length() of this type");

    LengthKind kind = type->kind == TYPE_ARRAY ? type->length_kind : LENGTH_LITERAL;
    if (kind == LENGTH_LITERAL)
        return build_integer(g->tree, loc, INT_TYPE, type_part_count(type));
    if (kind == LENGTH_SPECIALIZED)
        return build_convert(g->tree, loc, (Expr *)type->length_expr, SCALAR_I32);
    if (own_qualifiers(base) && own_qualifiers(base)->values[SLOT_BUILTIN] == SpvBuiltInSampleMask)
        return build_integer(g->tree, loc, INT_TYPE, (glsl_limit(g, "gl_MaxSamples", 0) + 31) / 32);
    if (kind == LENGTH_PENDING || base->kind != EXPR_MEMBER)
        return glsl_error(g, loc, E_ACCESS, "this array has no size yet, so it has no length()");
    const Expr *block = base->operands[0];
    if (is_operation(block, OP_DEREFERENCE) ? block->operands[0]->type->kind == TYPE_REFERENCE
                                            : !expr_root_variable(block) || (glsl_place_flags(block) & QUALIFIERS_HEAP))
        return glsl_error(g, loc, E_ACCESS, "nothing records where this array ends, so it has no length()");
    Expr *length = build_unary(g->tree, loc, OP_ARRAY_LENGTH, INT_TYPE, base);
    length->precision = PRECISION_HIGH;
    return length;
}
