#include "tree/initializers.h"

#include <stdlib.h>

typedef ARRAY(uint32_t) Positions;

struct InitializerPlan {
    Context *cx;
    Initializers all;
    uint32_t *positions; /* by variable index: 1 more than that of its initialiser among all */
    Positions with_effects;

    /* A walk has been wherever it has left its number. */
    uint32_t walk;
    uint32_t *function_walks, *initializer_walks;
    Positions reached;
    bool has_met_effect;
    ARRAY(const Stmt *) stmts; /* each stands for itself and those after it */
    ARRAY(const Expr *) exprs;
};

static bool outlives_call(const Expr *place)
{
    const Variable *root = expr_root_variable(place);
    return !root || root->storage >= STORAGE_ALIAS;
}

/* Apart from what its operands do, and from what the function does that it calls. */
static bool has_lasting_effect(const Expr *e)
{
    switch (e->kind) {
    case EXPR_ASSIGN:
    case EXPR_PRE_STEP:
    case EXPR_POST_STEP: return outlives_call(e->operands[0]);
    case EXPR_OPERATION: return op_has(e->op, TRAIT_EFFECT);
    case EXPR_IMAGE: return e->flags & EXPR_HAS_EFFECT;
    case EXPR_INSTRUCTION: return true;
    case EXPR_CALL:
        for (uint32_t i = 0; i < e->count; i++)
            if (e->function->parameters[i]->direction != DIRECTION_IN &&
                !(e->operands[i]->type->holds & HOLDS_OPAQUE) && outlives_call(e->operands[i]))
                return true;
        return false;
    default: return false;
    }
}

static void plan_function(InitializerPlan *plan, const Function *function)
{
    if (plan->function_walks[function->index] != plan->walk)
        PUSH(plan->cx, plan->stmts, function->body);
    plan->function_walks[function->index] = plan->walk;
}

static void plan_initializer(InitializerPlan *plan, uint32_t position)
{
    if (plan->initializer_walks[position] == plan->walk)
        return;
    plan->initializer_walks[position] = plan->walk;
    PUSH(plan->cx, plan->reached, position);
    PUSH(plan->cx, plan->exprs, plan->all.items[position]->expr);
}

static void plan_expr(InitializerPlan *plan, const Expr *e)
{
    plan->has_met_effect |= has_lasting_effect(e);
    if (e->kind == EXPR_VARIABLE && plan->positions[e->variable->index])
        plan_initializer(plan, plan->positions[e->variable->index] - 1);
    if (e->kind == EXPR_CALL)
        plan_function(plan, e->function);
    for (uint32_t i = 0; i < e->count; i++)
        PUSH(plan->cx, plan->exprs, e->operands[i]);
}

static void finish_walk(InitializerPlan *plan)
{
    while (plan->exprs.count || plan->stmts.count) {
        if (plan->exprs.count) {
            plan_expr(plan, POP(plan->exprs));
            continue;
        }
        for (const Stmt *stmt = POP(plan->stmts); stmt; stmt = stmt->next) {
            plan->has_met_effect |= stmt->kind == STMT_TERMINATE;
            if (stmt->expr)
                PUSH(plan->cx, plan->exprs, stmt->expr);
            PUSH(plan->cx, plan->stmts, stmt->body);
            PUSH(plan->cx, plan->stmts, stmt->other);
        }
    }
}

InitializerPlan *initializers_plan(Tree *tree, Initializers all)
{
    InitializerPlan *plan = NEW(tree->cx, InitializerPlan);
    *plan = (InitializerPlan){tree->cx, all, NEW_ARRAY(tree->cx, uint32_t, tree->variable_count), .walk = 1};
    plan->function_walks = NEW_ARRAY(tree->cx, uint32_t, tree->functions.count);
    plan->initializer_walks = NEW_ARRAY(tree->cx, uint32_t, all.count);

    /* A walk goes on for as long as it meets no effect, so what has none is visited once. */
    for (uint32_t i = 0; i < all.count; i++) {
        plan->has_met_effect = false;
        plan_initializer(plan, i);
        finish_walk(plan);
        if (plan->has_met_effect) {
            PUSH(tree->cx, plan->with_effects, i);
            plan->walk++;
        }
    }
    for (uint32_t i = 0; i < all.count; i++)
        plan->positions[all.items[i]->variable->index] = i + 1;
    return plan;
}

static int compare_positions(const void *a, const void *b)
{
    return (int)*(const uint32_t *)a - (int)*(const uint32_t *)b;
}

Initializers initializers_needed(InitializerPlan *plan, const Function *function)
{
    plan->walk++;
    plan->reached.count = 0;
    plan_function(plan, function);
    FOR_EACH (const uint32_t, position, plan->with_effects)
        plan_initializer(plan, *position);
    finish_walk(plan);

    Initializers needed = {0};
    if (plan->reached.count)
        qsort(plan->reached.items, plan->reached.count, sizeof(uint32_t), compare_positions);
    FOR_EACH (const uint32_t, position, plan->reached)
        PUSH(plan->cx, needed, plan->all.items[*position]);
    return needed;
}
