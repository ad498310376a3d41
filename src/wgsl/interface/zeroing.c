/* Workgroup memory starts as zero. The elements of an array are dealt out among the invocations, and the first
 * invocation takes whatever is in no array. */
#include "wgsl/check/guards.h"

typedef struct Zeroing {
    Formula f;
    Expr *invocation, *invocation_count;
    StmtList by_all, by_first;
} Zeroing;

static Stmt *new_assignment(const Formula *f, Op op, Expr *place, Expr *value)
{
    return tree_new_stmt(f->tree, STMT_EXPR, f->loc, build_assign(f->tree, f->loc, op, place, value));
}

static Stmt *store_zero(const Formula *f, Expr *place)
{
    return new_assignment(f, OP_NONE, place, build_constant(f->tree, f->loc, constant_zero(f->tree->cx, place->type)));
}

static Expr *length_of_array(const Formula *f, const Type *array)
{
    return array->length_kind == LENGTH_SPECIALIZED ? apply_conversion(f, (Expr *)array->length_expr, SCALAR_U32)
                                                    : formula_constant(f, UINT_TYPE, array->length);
}

/* Element `position` of nested arrays, as if they were one. */
static Expr *flattened_element(const Formula *f, Expr *place, Expr *position)
{
    for (bool is_outermost = true; place->type->kind == TYPE_ARRAY; is_outermost = false) {
        uint32_t span = type_element_total(place->type->element);
        Expr *index = span > 1 ? apply_with_number(f, OP_DIVIDE, position, span) : position;
        if (!is_outermost)
            index = apply_with_number(f, OP_MOD_TRUNCATED, index, place->type->length);
        place = build_index(f->tree, f->loc, place, index);
    }
    return place;
}

static void zero_array(Zeroing *z, Expr *place)
{
    const Formula *f = &z->f;
    Stmt *start = tree_new_stmt(f->tree, STMT_DECLARE, f->loc, z->invocation);
    start->variable = tree_new_variable(f->tree, name_of(f->tree->cx, "element"), UINT_TYPE, STORAGE_LOCAL, f->loc);
    Expr *position = build_variable(f->tree, f->loc, start->variable);
    Expr *total =
        apply_with_number(f, OP_MULTIPLY, length_of_array(f, place->type), type_element_total(place->type->element));

    Stmt *loop = start->next = tree_new_stmt(f->tree, STMT_LOOP, f->loc, formula_binary(f, OP_LESS, position, total));
    loop->body = store_zero(f, flattened_element(f, place, position));
    loop->other = new_assignment(f, OP_ADD, position, z->invocation_count);
    stmt_list_append(&z->by_all, start);
}

/* Following structures only so deep keeps the code linear in the source. */
static void zero_place(Zeroing *z, Expr *place, uint32_t levels)
{
    const Type *type = place->type;
    if (type->kind == TYPE_ARRAY) {
        zero_array(z, place);
    } else if (levels && (type->holds & BIT(TYPE_ARRAY))) {
        for (uint32_t i = 0; i < type->member_count; i++)
            zero_place(z, build_member(z->f.tree, z->f.loc, place, i), levels - 1);
    } else {
        stmt_list_append(&z->by_first, store_zero(&z->f, place));
    }
}

Expr *wgsl_workgroup_barrier(const Formula *f)
{
    Expr *scope = formula_constant(f, UINT_TYPE, SpvScopeWorkgroup);
    Expr *semantics =
        formula_constant(f, UINT_TYPE, SpvMemorySemanticsAcquireReleaseMask | SpvMemorySemanticsWorkgroupMemoryMask);
    return build_operation(f->tree, f->loc, OP_CONTROL_BARRIER, VOID_TYPE, (Expr *[]){scope, scope, semantics}, 3);
}

Stmt *wgsl_zero_workgroup_memory(Tree *tree, const WgslDecls *variables, Expr *invocation, Expr *invocation_count)
{
    Zeroing z = {
        .f = {.tree = tree, .loc = invocation->loc}, .invocation = invocation, .invocation_count = invocation_count};
    FOR_EACH (WgslDecl *const, variable, *variables)
        zero_place(&z, (*variable)->term.expr, 1);
    if (z.by_first.first) {
        Expr *is_first = formula_binary(&z.f, OP_EQUAL, invocation, formula_constant(&z.f, UINT_TYPE, 0));
        Stmt *branch = tree_new_stmt(tree, STMT_IF, z.f.loc, is_first);
        branch->body = z.by_first.first;
        stmt_list_append(&z.by_all, branch);
    }
    stmt_list_append(&z.by_all, tree_new_stmt(tree, STMT_EXPR, z.f.loc, wgsl_workgroup_barrier(&z.f)));
    return z.by_all.first;
}
