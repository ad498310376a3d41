/* Assignments, increments and decrements. */
#include "wgsl/front.h"

static void explain_not_assignable(Wgsl *w, const WgslExpr *target, const WgslTerm *term)
{
    static const char phrases[][16] = {[DECLARES_CONST] = "a constant",
                                       [DECLARES_OVERRIDE] = "an override",
                                       [DECLARES_LET] = "a 'let'",
                                       [DECLARES_VAR] = "a resource",
                                       [DECLARES_PARAMETER] = "a parameter"};
    const WgslExpr *base = target;
    while ((base->kind == SYNTAX_MEMBER || base->kind == SYNTAX_INDEX) && !base->first->is_view)
        base = base->first;
    if (term->type->kind == WGSL_POINTER) {
        error_at(w->cx, target->loc, E_ACCESS, "cannot assign to a pointer; use '*' to assign through it");
    } else if (base->kind == SYNTAX_MEMBER) {
        error_at(w->cx, base->loc, E_ACCESS, "cannot assign to a swizzle that repeats a component");
    } else if (base->kind == SYNTAX_NAME) {
        error_at(w->cx, base->loc, E_ACCESS, "cannot assign to '%s', which is %s", base->name->text,
                 phrases[base->decl->kind]);
        note_at(w->cx, base->decl->loc, "it is declared here");
    } else {
        error_at(w->cx, target->loc, E_ACCESS, "cannot assign to a value");
    }
}

static WgslTerm check_target(Wgsl *w, WgslExpr *e)
{
    for (WgslExpr *part = e; part->kind == SYNTAX_MEMBER || part->kind == SYNTAX_INDEX; part = part->first)
        part->is_target = true;
    WgslTerm target = wgsl_check(w, e);
    if (wgsl_is_poison(&target))
        return target;
    if (!target.is_reference) {
        explain_not_assignable(w, e, &target);
    } else if (!(target.access & MODE_WRITE)) {
        error_at(w->cx, e->loc, E_ACCESS, "cannot assign to '%s', which is read-only", target.root->name->text);
        note_at(w->cx, target.root->loc, "it is declared here");
    } else if (!is_constructible(target.type)) {
        error_at(w->cx, e->loc, E_ACCESS, "cannot assign to %s%s", wgsl_spell(w, target.type),
                 target.type->kind == WGSL_ATOMIC ? "; use atomicStore" : "");
    } else {
        wgsl_touch(w, &target, MODE_WRITE);
        return target;
    }
    return wgsl_poison(w, e->loc);
}

static Expr *store_term(Wgsl *w, Loc loc, const WgslTerm *target, WgslTerm value)
{
    value = wgsl_coerce(w, value, target->type, "the assigned value");
    if (wgsl_is_poison(&value))
        return value.expr;
    return target->window ? wgsl_store_view(w, loc, target, value.expr)
                          : build_assign(w->tree, loc, OP_NONE, target->expr, value.expr);
}

/* The tree's own compound assignment is one operation, and loads only after it has its operand. */
static bool is_plain_update(const Expr *updated, const Expr *place, const Expr *operand)
{
    return updated->kind == EXPR_OPERATION && updated->type == place->type && updated->operands[0] == place &&
           !(operand->flags & EXPR_HAS_EFFECT);
}

static Expr *update_term(Wgsl *w, const WgslStmt *stmt, const WgslTerm *target, WgslTerm operand)
{
    Formula f = formula_at(w, stmt->loc);
    WgslTerm shared = *target;
    wgsl_share_reference(&f, &shared);

    WgslTerm updated = wgsl_binary(w, stmt->loc, stmt->op, wgsl_load(w, shared), operand);
    if (is_plain_update(updated.expr, shared.expr, operand.expr))
        return build_assign(w->tree, stmt->loc, updated.expr->op, target->expr, updated.expr->operands[1]);
    return formula_conclude(&f, store_term(w, stmt->loc, &shared, updated));
}

static WgslTerm step_operand(Wgsl *w, const WgslStmt *stmt, const WgslTerm *target)
{
    if (is_scalar_of(target->type, CONCRETE_INTEGERS))
        return value_term(build_integer(w->tree, stmt->loc, target->type->core, 1), target->type, PHASE_CONST);
    if (wgsl_is_poison(target))
        return *target;
    return wgsl_error(w, stmt->loc, E_TYPE, "'%s' needs an i32 or a u32, not %s", stmt->op == LEX_PLUS ? "++" : "--",
                      wgsl_spell(w, target->type));
}

/* NULL if there is nothing to do. */
static Expr *check_phony_assignment(Wgsl *w, WgslExpr *e)
{
    WgslTerm value = wgsl_check_value(w, e);
    Expr *evaluated = value.window ? value.window : value.expr;
    return evaluated->kind == EXPR_CONSTANT || (value.root && !(evaluated->flags & EXPR_HAS_EFFECT)) ? NULL : evaluated;
}

Expr *wgsl_check_assignment(Wgsl *w, WgslStmt *stmt)
{
    if (!stmt->target)
        return check_phony_assignment(w, stmt->expr);
    WgslTerm target = check_target(w, stmt->target);
    WgslTerm value = stmt->expr ? wgsl_check_value(w, stmt->expr) : step_operand(w, stmt, &target);
    if (wgsl_is_poison(&target) || wgsl_is_poison(&value))
        return NULL;
    return stmt->op ? update_term(w, stmt, &target, value) : store_term(w, stmt->loc, &target, value);
}
