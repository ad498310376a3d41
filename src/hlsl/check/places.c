/* Writing to things. Much of what HLSL can assign to is not memory: a texel, a bit-field, a matrix swizzle, a structure
 * whose members are separate outputs, the result of an assignment. Each is represented by the expression that reads it,
 * and a store runs that expression backwards. */
#include "hlsl/builtins/builtins.h"

static const Expr *root_of(const Expr *e)
{
    while (is_access(e) || e->kind == EXPR_LET)
        e = e->operands[e->kind == EXPR_LET];
    return e;
}

bool hlsl_is_memory(const Expr *e)
{
    e = root_of(e);
    if (e->kind == EXPR_VARIABLE)
        return e->variable->storage != STORAGE_VALUE && e->variable->storage != STORAGE_SPEC_CONSTANT;
    return is_operation(e, OP_DEREFERENCE);
}

bool hlsl_check_writable(Hlsl *h, HlslTerm target)
{
    Variable *root = expr_root_variable(target.expr);
    if (hlsl_is_poison(target))
        return false;
    if (!target.is_writable || (target.type->core->holds & (BIT(TYPE_OBJECT) | HOLDS_OPEN_LENGTH))) {
        if (root && root->name && root->storage != STORAGE_VALUE)
            error_at(h->cx, target.expr->loc, E_ACCESS, "'%s' cannot be written here", root->name->text);
        else
            error_at(h->cx, target.expr->loc, E_ACCESS, "this cannot be written: it is a value, or it is read-only");
        return false;
    }
    if (root && root->direction == DIRECTION_REFERENCE && type_without_arrays(root->type)->kind != TYPE_STRUCT &&
        (root->type->holds & HOLDS_RESOURCE))
        root->direction = DIRECTION_IN;
    return true;
}

Expr *hlsl_pin(Hlsl *h, Expr *target)
{
    if (hlsl_is_memory(target))
        return hlsl_alias(h, target);
    if (target->kind == EXPR_LET) {
        PUSH(h->cx, h->formula.steps, (FormulaStep){target->variable, target->operands[0]});
        return hlsl_pin(h, target->operands[1]);
    }
    if (is_operation(target, OP_COMMA)) {
        formula_effect(&h->formula, target->operands[0]);
        return hlsl_pin(h, target->operands[1]);
    }
    if (target->kind == EXPR_ASSIGN || target->kind == EXPR_PRE_STEP) {
        Expr *update = hlsl_clone(h, target);
        update->operands[0] = hlsl_pin(h, target->operands[0]);
        formula_effect(&h->formula, update);
        return update->operands[0];
    }
    if (!target->count)
        return target;
    Expr *pinned = hlsl_clone(h, target);
    pinned->flags &= (uint8_t)~EXPR_HAS_EFFECT;
    for (uint32_t i = 0; i < target->count; i++) {
        bool is_written = target->kind == EXPR_IMAGE ? i == 0 : i == 0 || is_operation(target, OP_CONSTRUCT);
        bool is_image_value = target->kind == EXPR_IMAGE && !hlsl_is_memory(target->operands[i]);
        if (is_written && !is_image_value)
            pinned->operands[i] = hlsl_pin(h, target->operands[i]);
        else
            pinned->operands[i] = formula_hold(&h->formula, target->operands[i]);
    }
    return pinned;
}

/* A bit-field is read as (word << a) >> b. */
static void store_bit_field(Hlsl *h, const Expr *read, Expr *value)
{
    Expr *word = read->operands[0]->operands[0];
    uint64_t up = read->operands[0]->operands[1]->constant->values[0].u;
    uint64_t down = read->operands[1]->constant->values[0].u;
    uint64_t mask = UINT64_MAX >> (64 - type_bits(word->type) + down) << (down - up);
    Expr *kept =
        formula_binary(&h->formula, OP_BIT_AND, word, build_integer(h->tree, read->loc, word->type, (int64_t)~mask));
    Expr *moved = formula_binary(&h->formula, OP_SHIFT_LEFT, formula_hold(&h->formula, value),
                                 formula_number(&h->formula, word, (double)(down - up)));
    Expr *field =
        formula_binary(&h->formula, OP_BIT_AND, moved, build_integer(h->tree, read->loc, word->type, (int64_t)mask));
    hlsl_store(h, word, formula_binary(&h->formula, OP_BIT_OR, kept, field));
}

Expr *hlsl_as_stored(Hlsl *h, const Expr *pinned, Expr *value)
{
    if (!is_operation(pinned, OP_SHIFT_RIGHT))
        return value;
    Expr *spare = pinned->operands[1];
    return formula_binary(&h->formula, OP_SHIFT_RIGHT, formula_binary(&h->formula, OP_SHIFT_LEFT, value, spare), spare);
}

static void store_scattered(Hlsl *h, const Expr *whole, Expr *value)
{
    for (uint32_t i = 0; i < whole->count; i++) {
        Expr *part = whole->type->kind == TYPE_STRUCT
                         ? build_member(h->tree, value->loc, value, i)
                         : build_index(h->tree, value->loc, value, hlsl_uint(h, value->loc, i));
        hlsl_store(h, whole->operands[i], part);
    }
}

/* Stores to the one part of a scattered whole that the index turns out to pick. */
static void store_picked(Hlsl *h, const Expr *whole, Expr *index, Expr *value)
{
    for (uint32_t i = 0; i < whole->count; i++) {
        Expr *is_picked = formula_binary(&h->formula, OP_EQUAL, index, formula_number(&h->formula, index, i));
        if (is_picked->kind == EXPR_CONSTANT && !is_picked->constant->values[0].u)
            continue;
        uint32_t mark = formula_begin(&h->formula);
        hlsl_store(h, whole->operands[i], value);
        Expr *store = hlsl_end(h, mark, hlsl_nothing(h, value->loc)).expr;
        formula_effect(&h->formula,
                       build_conditional(h->tree, value->loc, is_picked, store, hlsl_nothing(h, value->loc).expr));
    }
}

/* A mesh shader may not read its outputs, so a part is stored alone where the whole allows. Returns whether it was. */
static bool store_part_alone(Hlsl *h, const Expr *access, Expr *value)
{
    Expr *whole = access->operands[0];
    if (is_operation(whole, OP_CONVERT) && whole->type->kind == TYPE_VECTOR && hlsl_is_memory(whole->operands[0])) {
        Expr *part = hlsl_clone(h, access);
        part->operands[0] = whole->operands[0];
        part->type = type_with_scalar(access->type, part->operands[0]->type->scalar);
        hlsl_store(h, part, build_convert(h->tree, value->loc, value, part->type->scalar));
        return true;
    }
    if (!is_operation(whole, OP_CONSTRUCT) || whole->count != type_part_count(whole->type))
        return false;
    if (access->kind == EXPR_INDEX)
        store_picked(h, whole, access->operands[1], value);
    else if (access->kind == EXPR_MEMBER)
        hlsl_store(h, whole->operands[access->member], value);
    for (uint32_t i = 0; access->kind == EXPR_SWIZZLE && i < access->swizzle.count; i++)
        hlsl_store(h, whole->operands[access->swizzle.lanes[i]], formula_lanes(&h->formula, value, i, 1));
    return true;
}

/* Otherwise this reads the whole, changes the part in a copy, and writes the whole back. */
static void store_part(Hlsl *h, const Expr *access, Expr *value)
{
    Expr *whole = access->operands[0];
    value = formula_hold(&h->formula, value);
    if (store_part_alone(h, access, value))
        return;
    Expr *part = hlsl_clone(h, access);
    part->operands[0] = hlsl_temporary(h, whole->type, whole, access->loc);
    hlsl_store(h, part, value);
    hlsl_store(h, whole, part->operands[0]);
}

void hlsl_store(Hlsl *h, Expr *pinned, Expr *value)
{
    if (pinned->kind == EXPR_CONSTANT) /* a lane that the source declares and its builtin lacks */
        return;
    if (hlsl_is_memory(pinned))
        formula_effect(&h->formula, build_assign(h->tree, pinned->loc, OP_NONE, pinned, value));
    else if (is_access(pinned))
        store_part(h, pinned, value);
    else if (pinned->kind == EXPR_IMAGE)
        formula_effect(&h->formula, hlsl_write_texel(h, pinned, value));
    else if (pinned->op == OP_CONVERT)
        hlsl_store(h, pinned->operands[0],
                   build_convert(h->tree, value->loc, value, pinned->operands[0]->type->scalar));
    else if (pinned->op == OP_SHIFT_RIGHT)
        store_bit_field(h, pinned, value);
    else if (pinned->count == 1 && pinned->operands[0]->kind == EXPR_IMAGE) /* the leading lanes of a texel */
        hlsl_store(h, pinned->operands[0], value);
    else if (pinned->count)
        store_scattered(h, pinned, formula_hold(&h->formula, value));
}

void hlsl_output(Hlsl *h, HlslTerm target, HlslTerm value)
{
    if (hlsl_check_writable(h, target)) {
        Expr *pinned = hlsl_pin(h, hlsl_value(h, target));
        hlsl_store(h, pinned, hlsl_operand(h, value, target.type));
    }
}
