#include "glsl/check/restrictions.h"

const char glsl_freedom_names[FREEDOM_COUNT][40] = {
    [FREE_FOR] = "nonInductiveForLoops",
    [FREE_WHILE] = "whileLoops",
    [FREE_DO] = "doWhileLoops",
    [FREE_UNIFORM_INDEX] = "generalUniformIndexing",
    [FREE_ATTRIBUTE_INDEX] = "generalAttributeMatrixVectorIndexing",
    [FREE_VARYING_INDEX] = "generalVaryingIndexing",
    [FREE_SAMPLER_INDEX] = "generalSamplerIndexing",
    [FREE_VARIABLE_INDEX] = "generalVariableIndexing",
    [FREE_CONSTANT_INDEX] = "generalConstantMatrixVectorIndexing",
};

void glsl_need_freedom(Glsl *g, Freedom freedom, Loc loc, const char *what)
{
    if (g->restrictions & BIT(freedom))
        error_at(g->cx, loc, E_UNAVAILABLE, "the limit '%s 0' forbids %s", glsl_freedom_names[freedom], what);
}

static bool starts_with_variable(const Expr *e, const Variable *variable)
{
    return e->count && e->operands[0]->kind == EXPR_VARIABLE && e->operands[0]->variable == variable;
}

static bool compares_with_constant(const Expr *e, const Variable *index)
{
    return e && e->kind == EXPR_OPERATION && e->count == 2 && starts_with_variable(e, index) &&
           e->operands[1]->kind == EXPR_CONSTANT;
}

static bool steps_by_constant(const Expr *e, const Variable *index)
{
    bool is_sum =
        e->kind == EXPR_ASSIGN && (e->op == OP_ADD || e->op == OP_SUBTRACT) && e->operands[1]->kind == EXPR_CONSTANT;
    return (is_sum || e->kind == EXPR_PRE_STEP || e->kind == EXPR_POST_STEP) && starts_with_variable(e, index);
}

/* The end of a sentence, or NULL if the number of iterations is plain from the header. */
static const char *header_fault(const Stmt *start, const Stmt *loop)
{
    if (!start || start->next || start->kind != STMT_DECLARE || start->expr->kind != EXPR_CONSTANT ||
        (start->variable->type != INT_TYPE && start->variable->type != FLOAT_TYPE))
        return "a 'for' that does not start by declaring one 'int' or 'float' with a constant value";
    if (!compares_with_constant(loop->expr, start->variable))
        return "a 'for' that does not compare its index with a constant";
    if (!loop->other || !steps_by_constant(loop->other->expr, start->variable))
        return "a 'for' that does not step its index by a constant";
    return NULL;
}

void glsl_check_for_header(Glsl *g, const Stmt *start, const Stmt *loop)
{
    const char *fault = header_fault(start, loop);
    if (fault)
        glsl_need_freedom(g, FREE_FOR, loop->loc, fault);
    else
        PUSH(g->cx, g->loop_indices, start->variable);
}

bool glsl_is_loop_index(const Glsl *g, const Variable *variable)
{
    FOR_EACH (const Variable *, index, g->loop_indices)
        if (*index == variable)
            return true;
    return false;
}

static bool follows_from_loops(const Glsl *g, const Expr *e)
{
    for (; e->count && e->kind != EXPR_CALL; e = e->operands[0])
        for (uint32_t i = 1; i < e->count; i++)
            if (!follows_from_loops(g, e->operands[i]))
                return false;
    return e->kind == EXPR_CONSTANT || (e->kind == EXPR_VARIABLE && glsl_is_loop_index(g, e->variable));
}

/* FREEDOM_COUNT where every device takes any index. */
static Freedom indexing_freedom(const Glsl *g, const Expr *base)
{
    const Variable *root = expr_root_variable(base);
    bool is_vertex = g->stage == SPRY_STAGE_VERTEX;
    if (base->type->holds & HOLDS_RESOURCE)
        return FREE_SAMPLER_INDEX;
    switch (root ? root->storage : STORAGE_LOCAL) {
    case STORAGE_UNIFORM: return is_vertex ? FREEDOM_COUNT : FREE_UNIFORM_INDEX;
    case STORAGE_INPUT: return is_vertex ? FREE_ATTRIBUTE_INDEX : FREE_VARYING_INDEX;
    case STORAGE_OUTPUT: return FREE_VARYING_INDEX;
    default: return base->kind == EXPR_CONSTANT ? FREE_CONSTANT_INDEX : FREE_VARIABLE_INDEX;
    }
}

void glsl_check_index_form(Glsl *g, const Expr *base, const Expr *index)
{
    if (!follows_from_loops(g, index))
        glsl_need_freedom(g, indexing_freedom(g, base), index->loc,
                          "an index here that is not made of constants and loop indices");
}
