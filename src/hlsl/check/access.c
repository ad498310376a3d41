/* Parts of things: members, elements, swizzles, and the blocks behind buffers. */
#include "hlsl/builtins/builtins.h"

/* The operand that a part of a constructed aggregate is, which saves building the rest; or NULL. */
static Expr *peel(Hlsl *h, Expr *whole, uint32_t index)
{
    if (whole->kind == EXPR_LET) {
        Expr *part = peel(h, whole->operands[1], index);
        return part ? build_let(h->tree, whole->variable, whole->operands[0], part) : NULL;
    }
    bool is_plain = is_operation(whole, OP_CONSTRUCT) && is_aggregate(whole->type) && !(whole->flags & EXPR_HAS_EFFECT);
    return is_plain ? whole->operands[index] : NULL;
}

static Expr *core_part(Hlsl *h, Expr *whole, uint32_t index)
{
    Expr *part = peel(h, whole, index);
    if (part)
        return part;
    if (whole->type->kind == TYPE_STRUCT)
        return build_member(h->tree, whole->loc, whole, index);
    return build_index(h->tree, whole->loc, whole, build_integer(h->tree, whole->loc, INT_TYPE, index));
}

static Expr *read_bit_field(Hlsl *h, Expr *word, const Field *field)
{
    word = build_convert(h->tree, word->loc, word, field->declared.type->core->scalar);
    uint32_t spare = type_bits(word->type) - field->declared.width;
    Expr *raised =
        formula_binary(&h->formula, OP_SHIFT_LEFT, word, formula_number(&h->formula, word, spare - field->first_bit));
    return formula_binary(&h->formula, OP_SHIFT_RIGHT, raised, formula_number(&h->formula, word, spare));
}

/* A global array of arrays of resources has one dimension in the tree. A row of it stands as its first element. */
static bool is_linearized(HlslTerm array)
{
    return array.type->form == FORM_ARRAY && array.expr->type != array.type->core &&
           (array.type->inner->form == FORM_ARRAY || array.expr->kind == EXPR_INDEX);
}

static Expr *linearized_element(Hlsl *h, HlslTerm array, Expr *index)
{
    Expr *base = array.expr;
    index = build_convert(h->tree, index->loc, index, SCALAR_U32);
    for (const HlslType *row = array.type->inner; row->form == FORM_ARRAY; row = row->inner)
        index = formula_binary(&h->formula, OP_MULTIPLY, index, hlsl_uint(h, index->loc, row->length));
    if (base->kind != EXPR_INDEX)
        return build_index(h->tree, base->loc, base, index);
    return build_index(h->tree, base->loc, base->operands[0],
                       formula_binary(&h->formula, OP_ADD, base->operands[1], index));
}

HlslTerm hlsl_part(Hlsl *h, HlslTerm whole, uint32_t index)
{
    HlslTerm part = {whole.expr, hlsl_part_type(h, whole.type, index), whole.is_writable};
    if (whole.type->form == FORM_RECORD) {
        const Field *field = &whole.type->record->fields.items[index];
        hlsl_need_attributes(h, field->declared.attributes);
        part.expr = core_part(h, whole.expr, field->member);
        if (field->declared.width)
            part.expr = read_bit_field(h, part.expr, field);
    } else if (is_linearized(whole)) {
        part.expr = linearized_element(h, whole, hlsl_uint(h, whole.expr->loc, index));
    } else if (whole.type->form == FORM_ARRAY || hlsl_part_count(whole.type) > 1) {
        part.expr = core_part(h, whole.expr, index);
    }
    return part;
}

static Expr *pack_bit_field(Hlsl *h, Expr *word, const Field *field, Expr *value, const Type *type)
{
    uint64_t mask = UINT64_MAX >> (64 - field->declared.width);
    value = build_convert(h->tree, value->loc, value, type->scalar);
    value = formula_binary(&h->formula, OP_BIT_AND, value, build_integer(h->tree, value->loc, type, (int64_t)mask));
    if (!field->first_bit)
        return value;
    return formula_binary(
        &h->formula, OP_BIT_OR, word,
        formula_binary(&h->formula, OP_SHIFT_LEFT, value, formula_number(&h->formula, value, field->first_bit)));
}

Expr *hlsl_compose(Hlsl *h, const HlslType *type, Expr *const *parts, Loc loc)
{
    const Type *core = type->core;
    uint32_t count = hlsl_part_count(type);
    if (!count)
        return build_constant(h->tree, loc, constant_zero(h->cx, core));
    if (is_arithmetic(type) && count == 1)
        return parts[0];
    if (type->form != FORM_RECORD)
        return build_operation(h->tree, loc, OP_CONSTRUCT, core, parts, count);

    Expr **members = NEW_ARRAY(h->cx, Expr *, core->member_count);
    for (uint32_t i = 0; i < count; i++) {
        const Field *field = &type->record->fields.items[i];
        Expr **member = &members[field->member];
        *member = field->declared.width ? pack_bit_field(h, *member, field, parts[i], core->members[field->member].type)
                                        : parts[i];
    }
    return build_operation(h->tree, loc, OP_CONSTRUCT, core, members, core->member_count);
}

HlslTerm hlsl_as_base(Hlsl *h, HlslTerm derived, const HlslType *base)
{
    while (derived.type != base)
        derived = hlsl_part(h, derived, 0);
    return derived;
}

/* Buffers */

HlslTerm hlsl_contents(HlslTerm term)
{
    if (term.type->object == OBJECT_CONSTANTS)
        return term_of(term.expr, term.type->inner);
    return term;
}

/* The same element of the counters that go with a global buffer. */
static Expr *counter_beside(Hlsl *h, const Expr *block)
{
    if (block->kind == EXPR_INDEX)
        return build_index(h->tree, block->loc, counter_beside(h, block->operands[0]), block->operands[1]);
    hlsl_need(h, (Need){NEED_COUNTER, block->loc, block->variable->index});
    return build_variable(h->tree, block->loc, resource_of(h, block->variable)->counter);
}

/* Runs in a formula. */
static Expr *with_held_indices(Hlsl *h, Expr *place)
{
    if (place->kind != EXPR_INDEX)
        return place;
    Expr *array = with_held_indices(h, place->operands[0]);
    return build_index(h->tree, place->loc, array, formula_hold(&h->formula, place->operands[1]));
}

static Expr *pointer_to(Hlsl *h, Expr *block)
{
    return build_unary(h->tree, block->loc, OP_POINTER_TO, type_pointer(h->tree, block->type), block);
}

static Expr *gather_value(Hlsl *h, HlslTerm term)
{
    const HlslType *type = term.type;
    Loc loc = term.expr->loc;
    term.expr = with_held_indices(h, term.expr);
    if (type->object == OBJECT_TEXTURE) /* one that [[vk::combinedImageSampler]] gave a sampler */
        return build_instruction(h->tree, loc, SpvOpImage, type->core, &term.expr, 1);
    if (type->object == OBJECT_STRUCTURED || type->object == OBJECT_BYTES) {
        if (!(type->traits & IS_COUNTED))
            return pointer_to(h, term.expr);
        return build_binary(h->tree, loc, OP_CONSTRUCT, type->core, pointer_to(h, term.expr),
                            pointer_to(h, counter_beside(h, term.expr)));
    }
    uint32_t count = type_part_count(type->core);
    if (type->form == FORM_ARRAY && (!type->length || count > LIMIT_LEAVES)) {
        error_at(h->cx, loc, E_ACCESS, "this array of resources can only be indexed");
        return hlsl_temporary(h, type->core, NULL, loc);
    }
    Expr **parts = NEW_ARRAY(h->cx, Expr *, count);
    for (uint32_t i = 0; i < count; i++)
        parts[i] = type->form == FORM_ARRAY ? hlsl_value(h, hlsl_part(h, term, i)) : core_part(h, term.expr, i);
    return count ? build_operation(h->tree, loc, OP_CONSTRUCT, type->core, parts, count)
                 : build_constant(h->tree, loc, constant_zero(h->cx, type->core));
}

Expr *hlsl_gathered_value(Hlsl *h, HlslTerm term)
{
    uint32_t mark = formula_begin(&h->formula);
    term.expr = gather_value(h, term);
    return hlsl_end(h, mark, term).expr;
}

static Expr *pointee_of(Hlsl *h, Expr *pointer)
{
    if (is_operation(pointer, OP_POINTER_TO))
        return pointer->operands[0];
    return build_unary(h->tree, pointer->loc, OP_DEREFERENCE, pointer->type->pointee, pointer);
}

Expr *hlsl_block_of(Hlsl *h, HlslTerm buffer)
{
    if (buffer.expr->type != buffer.type->core)
        return buffer.expr;
    return pointee_of(h, buffer.type->traits & IS_COUNTED ? core_part(h, buffer.expr, 0) : buffer.expr);
}

Expr *hlsl_counter_of(Hlsl *h, HlslTerm buffer)
{
    if (buffer.expr->type != buffer.type->core)
        return counter_beside(h, buffer.expr);
    return pointee_of(h, core_part(h, buffer.expr, 1));
}

HlslTerm hlsl_hold_buffer(Hlsl *h, HlslTerm buffer)
{
    bool is_global = buffer.expr->type != buffer.type->core;
    return term_of(is_global ? with_held_indices(h, buffer.expr) : formula_hold(&h->formula, buffer.expr), buffer.type);
}

/* Swizzles */

/* Each lane is written `_m` with a row and a column from 0, or `_` with them from 1. */
static Swizzle read_matrix_swizzle(const Name *name, const HlslType *matrix)
{
    Swizzle swizzle = {0};
    for (const char *c = name->text; *c; c += 2) {
        if (*c++ != '_' || swizzle.count == MAX_ROWS)
            return (Swizzle){0};
        char first = *c == 'm' ? '0' : '1';
        c += *c == 'm';
        if (c[0] < first || c[1] < first || c[0] - first >= (int)matrix->rows || c[1] - first >= (int)matrix->columns)
            return (Swizzle){0};
        swizzle.lanes[swizzle.count++] = (uint8_t)((c[0] - first) * (int)matrix->columns + c[1] - first);
    }
    return swizzle;
}

static HlslTerm gather_lanes(Hlsl *h, HlslTerm matrix, Swizzle swizzle, HlslTerm result)
{
    uint32_t mark = formula_begin(&h->formula);
    if (swizzle.count > 1)
        matrix.expr = matrix.is_writable ? hlsl_pin(h, matrix.expr) : hlsl_alias(h, matrix.expr);
    Expr *lanes[MAX_ROWS] = {0};
    for (uint32_t i = 0; i < swizzle.count; i++) {
        HlslTerm row = hlsl_part(h, matrix, swizzle.lanes[i] / matrix.type->columns);
        lanes[i] = hlsl_part(h, row, swizzle.lanes[i] % matrix.type->columns).expr;
    }
    result.expr = swizzle.count > 1 ? hlsl_compose(h, result.type, lanes, matrix.expr->loc) : lanes[0];
    return hlsl_end(h, mark, result);
}

static HlslTerm swizzle_term(Hlsl *h, HlslTerm base, const Name *name, Loc loc)
{
    Swizzle swizzle = base.type->form == FORM_MATRIX ? read_matrix_swizzle(name, base.type) : swizzle_named(name);
    bool is_valid = swizzle.count;
    for (uint32_t i = 0; i < swizzle.count; i++)
        is_valid &= swizzle.lanes[i] < base.type->leaves;
    base.is_writable &= !swizzle_repeats_lane(swizzle);
    if (!is_valid)
        return hlsl_error(h, loc, E_ACCESS, "'%s' has no member or swizzle '%s'", hlsl_type_name(h, base.type),
                          name->text);

    HlslTerm result = {base.expr, hlsl_lanes(h, base.type->element, swizzle.count), base.is_writable};
    if (is_grid(base.type))
        return gather_lanes(h, base, swizzle, result);
    if (base.type->leaves > 1)
        result.expr = build_swizzle(h->tree, loc, base.expr, swizzle);
    else if (swizzle.count > 1)
        result.expr = build_unary(h->tree, loc, OP_SPLAT, result.type->core, base.expr);
    return result;
}

HlslTerm hlsl_member(Hlsl *h, HlslTerm base, const Name *name, Loc loc)
{
    if (hlsl_is_poison(base))
        return base;
    if (is_arithmetic(base.type))
        return swizzle_term(h, base, name, loc);
    if (base.type->form == FORM_ARRAY && base.type->length && name_is(name, "Length"))
        return term_of(hlsl_uint(h, loc, base.type->length), hlsl_scalar(h, OF_UINT));
    const Entity *member = base.type->form == FORM_RECORD ? hlsl_find_within(base.type->record->scope, name) : NULL;
    if (!member)
        return hlsl_refuse_member(h, base.type, "member", name, loc);
    if (member->kind != ENTITY_FIELD)
        return hlsl_entity_term(h, member, loc);
    if (!hlsl_derives_from(base.type, member->home->record->type) || !member->home->record->is_complete)
        return hlsl_error(h, loc, E_ACCESS, "the field '%s' cannot be reached here", name->text);
    return hlsl_part(h, hlsl_as_base(h, base, member->home->record->type), member->index);
}

/* Indices */

Expr *hlsl_subscript(Hlsl *h, HlslTerm index)
{
    Element element = index.type->element;
    bool is_exact = is_arithmetic(index.type) && (element == OF_INT || element == OF_LITERAL_INT || element == OF_I16);
    return hlsl_operand(h, index, hlsl_scalar(h, is_exact ? OF_INT : OF_UINT));
}

/* As in C, a member of one element may stand for a longer array. */
static bool allows_outside(const Hlsl *h, HlslTerm array, int64_t index)
{
    bool is_tail = array.type->length == 1 && array.expr->kind == EXPR_MEMBER && index > 0;
    return array.type->form == FORM_ARRAY && (is_tail || h->rules.allows_indices_outside) && hlsl_is_memory(array.expr);
}

static HlslTerm index_composite(Hlsl *h, HlslTerm base, HlslTerm index, Loc loc)
{
    hlsl_check_subscript(h, index, 1);
    Expr *subscript = hlsl_subscript(h, index);
    uint32_t count = hlsl_part_count(base.type);
    if (subscript->kind == EXPR_CONSTANT && count) {
        int64_t known = subscript->constant->values[0].i;
        if (known >= 0 && known < count)
            return hlsl_part(h, base, (uint32_t)known);
        if (!allows_outside(h, base, known))
            return hlsl_error(h, loc, E_RANGE, "the index %lld is outside '%s'", (long long)known,
                              hlsl_type_name(h, base.type));
    }
    base = is_arithmetic(base.type) ? hlsl_settle(h, base) : base;
    HlslTerm part = {base.expr, hlsl_part_type(h, base.type, 0), base.is_writable};
    if (is_linearized(base))
        part.expr = linearized_element(h, base, subscript);
    else if (count != 1 || base.type->form == FORM_ARRAY)
        part.expr = build_index(h->tree, loc, base.expr, subscript);
    else if (subscript->flags & EXPR_HAS_EFFECT)
        part.expr = build_let(h->tree, build_temporary(h->tree, subscript, STORAGE_VALUE), subscript, base.expr);
    return part;
}

HlslTerm hlsl_buffer_element(Hlsl *h, HlslTerm buffer, HlslTerm index, Loc loc)
{
    const HlslType *type = buffer.type;
    Expr *data = build_member(h->tree, loc, hlsl_block_of(h, buffer), 0);
    return (HlslTerm){build_index(h->tree, loc, data, hlsl_subscript(h, index)), type->inner,
                      type->traits & IS_WRITABLE};
}

HlslTerm hlsl_index(Hlsl *h, HlslTerm base, HlslTerm index, Loc loc)
{
    const HlslType *type = base.type;
    if (hlsl_is_poison(base) || hlsl_is_poison(index))
        return hlsl_poison(h, loc);
    if (type->form >= FORM_VECTOR && type->form <= FORM_ARRAY)
        return index_composite(h, base, index, loc);
    if (hlsl_contents(base).type->form == FORM_RECORD)
        return hlsl_call_operator(h, TOK_LEFT_BRACKET, base, &index, 1, loc);
    if (type->object == OBJECT_TEXTURE)
        return hlsl_texel(h, base, index, NULL, loc);
    if (type->object == OBJECT_SPIRV && type->core->custom->component)
        return (HlslTerm){build_index(h->tree, loc, base.expr, hlsl_subscript(h, index)), type->inner,
                          base.is_writable};
    if (type->object == OBJECT_HEAP) {
        HlslType descriptor = {.object = OBJECT_DESCRIPTOR, .traits = type->traits, .name = type->name};
        return term_of(hlsl_operand(h, index, hlsl_scalar(h, OF_UINT)), hlsl_object(h, descriptor, loc));
    }
    if (type->object != OBJECT_STRUCTURED || (h->rules.is_pedantic && (type->traits & IS_QUEUE)))
        return hlsl_error(h, loc, E_TYPE, "'%s' cannot be indexed", hlsl_type_name(h, type));
    hlsl_check_subscript(h, index, 1);
    return hlsl_buffer_element(h, base, index, loc);
}
