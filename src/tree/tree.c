#include "tree/tree.h"

Tree *tree_new(Context *cx)
{
    Tree *tree = NEW(cx, Tree);
    tree->cx = cx;
    tree->type_count = STATIC_TYPE_COUNT;
    return tree;
}

Variable *tree_new_variable(Tree *tree, Name *name, const Type *type, Storage storage, Loc loc)
{
    Variable *variable = NEW(tree->cx, Variable);
    variable->name = name;
    variable->type = type;
    variable->storage = (uint8_t)storage;
    variable->loc = loc;
    variable->index = tree->variable_count++;
    return variable;
}

Function *tree_new_function(Tree *tree, const Function *header)
{
    Function *function = arena_copy(&tree->cx->arena, header, sizeof *header);
    function->index = tree->functions.count;
    PUSH(tree->cx, tree->functions, function);
    return function;
}

Stmt *tree_new_stmt(Tree *tree, StmtKind kind, Loc loc, Expr *expr)
{
    Stmt *stmt = NEW(tree->cx, Stmt);
    stmt->kind = (uint8_t)kind;
    stmt->loc = loc;
    stmt->expr = expr;
    return stmt;
}

void stmt_list_append(StmtList *list, Stmt *stmt)
{
    if (!stmt)
        return;
    *(list->last ? &list->last->next : &list->first) = stmt;
    while (stmt->next)
        stmt = stmt->next;
    list->last = stmt;
}

void entry_add_mode(Context *cx, EntryPoint *entry, SpvExecutionMode mode, uint32_t count, uint32_t operand)
{
    PUSH(cx, entry->modes, (ExecutionMode){mode, count, {operand}, NULL});
}

void add_decoration(Context *cx, Qualifiers *qualifiers, SpvDecoration decoration, Expr *const *operands,
                    uint32_t count)
{
    Decoration added = {qualifiers->decorations, decoration, count,
                        arena_copy(&cx->arena, operands, count * sizeof(Expr *))};
    qualifiers->decorations = arena_copy(&cx->arena, &added, sizeof added);
}

bool has_decoration(const Qualifiers *qualifiers, SpvDecoration decoration)
{
    for (const Decoration *each = qualifiers->decorations; each; each = each->next)
        if (each->decoration == (uint32_t)decoration)
            return true;
    return false;
}

bool tree_allows_extension(const Tree *tree, const char *name)
{
    FOR_EACH (const char *, allowed, tree->allowed_extensions)
        if (strcmp(*allowed, name) == 0 || (strcmp(*allowed, "KHR") == 0 && starts_with(name, "SPV_KHR_")))
            return true;
    FOR_EACH (const char *, requested, tree->extensions)
        if (strcmp(*requested, name) == 0)
            return true;
    return !tree->allowed_extensions.count;
}
