/* The builtin functions that take a pointer, or that read from another invocation. */
#include "wgsl/builtins/builtins.h"

WgslTerm wgsl_first_pointee(const WgslCall *call, uint32_t count)
{
    if (call->count != count || call->arguments[0].type->kind != WGSL_POINTER)
        return wgsl_poison(call->w, call->f.loc);
    return wgsl_dereference(call->w, call->f.loc, call->arguments[0]);
}

WgslTerm wgsl_check_array_length(WgslCall *call)
{
    Wgsl *w = call->w;
    WgslTerm array = wgsl_first_pointee(call, 1);
    if (array.type->kind != WGSL_ARRAY || !(array.type->hindrances & HAS_RUNTIME_SIZE))
        return wgsl_no_overload(call);
    wgsl_add_traits(call, CALL_TAKES_ADDRESS);
    Expr *length = array.window ? wgsl_view_length(w, call->f.loc, &array)
                                : build_unary(w->tree, call->f.loc, OP_ARRAY_LENGTH, UINT_TYPE, array.expr);
    return value_term(length, plain_type(UINT_TYPE), PHASE_RUNTIME);
}

/* `operands` has the address and the values, and room for the scope. */
static Expr *build_atomic(const WgslCall *call, const WgslTerm *target, Op op, Expr **operands, uint32_t count)
{
    const Formula *f = &call->f;
    operands[count] =
        formula_constant(f, UINT_TYPE, target->space == SPACE_WORKGROUP ? SpvScopeWorkgroup : SpvScopeDevice);
    operands[count]->flags |= EXPR_IS_IMPLIED;
    return build_operation(f->tree, f->loc, op, op == OP_ATOMIC_STORE ? VOID_TYPE : target->type->core, operands,
                           count + 1);
}

static WgslTerm compare_and_exchange(WgslCall *call, const WgslTerm *target, Expr **operands)
{
    Formula *f = &call->f;
    const WgslType *result = wgsl_result_type(call->w, RESULT_EXCHANGE, target->type->core);
    operands[0] = build_address(f->tree, wgsl_share_place(f, target->expr));
    operands[1] = wgsl_share(f, operands[1]);
    Expr *old = wgsl_share(f, build_atomic(call, target, call->op, operands, call->count));
    Expr *parts[] = {old, formula_binary(f, OP_EQUAL, old, operands[1])};
    return value_term(formula_conclude(f, apply_constructor(f, result->core, parts, COUNT_OF(parts))), result,
                      PHASE_RUNTIME);
}

WgslTerm wgsl_check_atomic(WgslCall *call)
{
    Wgsl *w = call->w;
    Op op = call->op;
    WgslTerm target = wgsl_first_pointee(call, 1 + op_atomic_value_count(op));
    if (target.type->kind != WGSL_ATOMIC)
        return wgsl_no_overload(call);
    Expr *operands[4] = {build_address(w->tree, target.expr)};
    for (uint32_t i = 1; i < call->count; i++) {
        WgslTerm value = wgsl_coerce(w, call->arguments[i], plain_type(target.type->core), "this argument");
        if (wgsl_is_poison(&value))
            return value;
        operands[i] = value.expr;
    }

    call->must_use = false;
    AccessMode mode = op == OP_ATOMIC_LOAD ? MODE_READ : MODE_READ_WRITE;
    if (op == OP_ATOMIC_STORE)
        mode = MODE_WRITE;
    wgsl_touch(w, &target, mode);
    if (op == OP_ATOMIC_COMPARE_EXCHANGE)
        return compare_and_exchange(call, &target, operands);
    Expr *e = build_atomic(call, &target, op, operands, call->count);
    return value_term(e, plain_type(e->type), PHASE_RUNTIME);
}

/* A load between two barriers. */
WgslTerm wgsl_check_uniform_load(WgslCall *call)
{
    Wgsl *w = call->w;
    Formula *f = &call->f;
    WgslTerm source = wgsl_first_pointee(call, 1);
    bool is_atomic = source.type->kind == WGSL_ATOMIC;
    if (source.space != SPACE_WORKGROUP || !(is_atomic || is_constructible(source.type)))
        return wgsl_no_overload(call);
    wgsl_add_traits(call, CALL_SYNCHRONIZES | CALL_NEEDS_UNIFORM_ARGUMENT | CALL_TAKES_ADDRESS);
    wgsl_touch(w, &source, MODE_READ);

    wgsl_share_reference(f, &source);
    wgsl_share(f, wgsl_workgroup_barrier(f));
    Expr *operands[2] = {build_address(w->tree, source.expr)};
    Expr *value =
        wgsl_share(f, is_atomic ? build_atomic(call, &source, OP_ATOMIC_LOAD, operands, 1) : wgsl_load(w, source).expr);
    wgsl_share(f, wgsl_workgroup_barrier(f));
    return value_term(formula_conclude(f, value), is_atomic ? plain_type(value->type) : source.type, PHASE_RUNTIME);
}

static Expr *new_private_word(Wgsl *w, const char *name)
{
    return build_variable(w->tree, NO_LOC,
                          tree_new_variable(w->tree, name_of(w->cx, name), UINT_TYPE, STORAGE_PRIVATE, NO_LOC));
}

static const SubgroupPlace *use_subgroup_place(const WgslCall *call)
{
    Wgsl *w = call->w;
    if (!w->subgroup.own_id) {
        w->subgroup.own_id = new_private_word(w, "own_subgroup_invocation");
        w->subgroup.last_id = new_private_word(w, "last_subgroup_invocation");
    }
    wgsl_add_traits(call, CALL_PICKS_INVOCATION);
    return &w->subgroup;
}

/* The operands are the scope, the value, and what picks the invocation. */
Expr *wgsl_compose_exchange(WgslCall *call, Expr **in)
{
    enum { QUAD_SIZE = 4, GREATEST_SUBGROUP_SIZE = 128 };
    Formula *f = &call->f;
    const char *name = call->name->text;
    uint32_t end = call->op == SpvOpGroupNonUniformQuadBroadcast ? QUAD_SIZE : GREATEST_SUBGROUP_SIZE;
    if ((end == QUAD_SIZE || call->op == SpvOpGroupNonUniformBroadcast) && call->arguments[1].phase != PHASE_CONST) {
        error_at(call->w->cx, in[2]->loc, E_CONSTANT, "the last argument of '%s' must be made of constants", name);
        return NULL;
    }
    if (in[2]->kind == EXPR_CONSTANT && in[2]->constant->values[0].u >= end) {
        error_at(call->w->cx, in[2]->loc, E_RANGE, "the last argument of '%s' must be from 0 to %u", name, end - 1);
        return NULL;
    }
    in[2] = apply_conversion(f, in[2], SCALAR_U32);
    if (end == QUAD_SIZE || call->w->options->wgsl.unchecked_bounds)
        return build_instruction(f->tree, f->loc, call->op, call->result->core, in, 3);
    return wgsl_guard_exchange(f, call->op, in, use_subgroup_place(call));
}
