#include "tree/lint.h"

#include "tree/interface.h"
#include "tree/usage.h"

/* A read is reported only if no write can have come before it on any path, so there are no false alarms. */
typedef struct Reads {
    Context *cx;
    bool *may_have_value; /* by variable index */
    uint32_t loop_depth;
} Reads;

static void check_reads(Reads *reads, const Expr *e);

static void check_write(Reads *reads, const Expr *place)
{
    for (; is_access(place) || is_operation(place, OP_ADDRESS); place = place->operands[0])
        if (place->kind == EXPR_INDEX)
            check_reads(reads, place->operands[1]);
    const Variable *root = expr_root_variable(place);
    if (root)
        reads->may_have_value[root->index] = true;
    if (place->kind != EXPR_VARIABLE)
        check_reads(reads, place);
}

static void check_variable_read(Reads *reads, const Expr *e)
{
    const Variable *variable = e->variable;
    bool may_be_written_later = reads->loop_depth && variable->is_assigned;
    if (variable->storage != STORAGE_LOCAL || !variable->name || reads->may_have_value[variable->index] ||
        may_be_written_later || (variable->type->holds & HOLDS_OPAQUE) || !variable->type->scalars)
        return;
    warning_at(reads->cx, e->loc, E_ACCESS, "'%s' is read before it is given a value", variable->name->text);
    note_at(reads->cx, variable->loc, "it is declared here");
    reads->may_have_value[variable->index] = true;
}

static bool is_only_written(const Expr *e, uint32_t operand)
{
    if (e->kind == EXPR_CALL)
        return e->function->parameters[operand]->direction != DIRECTION_IN;
    return operand == 0 && ((e->kind == EXPR_ASSIGN && !e->op) || is_operation(e, OP_ADDRESS) ||
                            (e->kind == EXPR_LET && e->variable->storage == STORAGE_ALIAS));
}

static void check_reads(Reads *reads, const Expr *e)
{
    ARRAY(const Expr *) links = {0};
    for (; has_further_choice(e); e = e->operands[2]) {
        check_reads(reads, e->operands[0]);
        check_reads(reads, e->operands[1]);
    }
    for (; is_chain_link(e); e = e->operands[0])
        PUSH(reads->cx, links, e);
    if (e->kind == EXPR_VARIABLE)
        check_variable_read(reads, e);
    if (e->kind == EXPR_ASSIGN)
        check_reads(reads, e->operands[1]);
    for (uint32_t i = 0; i < (e->kind == EXPR_ASSIGN ? 1 : e->count); i++)
        (is_only_written(e, i) ? check_write : check_reads)(reads, e->operands[i]);
    while (links.count)
        check_reads(reads, POP(links)->operands[1]);
}

static void check_statements(Reads *reads, const Stmt *first)
{
    for (const Stmt *each = first; each; each = each->next) {
        uint32_t outer_depth = reads->loop_depth;
        reads->loop_depth += each->kind == STMT_LOOP;
        const Stmt *stmt = each;
        for (;; stmt = stmt->other) { /* down a chain of else-ifs */
            if (stmt->expr)
                check_reads(reads, stmt->expr);
            check_statements(reads, stmt->body);
            if (!stmt->other || stmt->other->kind != STMT_IF || stmt->other->next)
                break;
        }
        check_statements(reads, stmt->other);
        if (each->kind == STMT_DECLARE)
            reads->may_have_value[each->variable->index] = true;
        reads->loop_depth = outer_depth;
    }
}

/* Buffers of different types at one binding are an idiom, and so are a texture and its sampler. */
static bool may_share_binding(const Variable *a, const Variable *b)
{
    uint32_t kinds = BIT(type_without_arrays(a->type)->kind) | BIT(type_without_arrays(b->type)->kind);
    return (a->storage == STORAGE_BUFFER && b->storage == STORAGE_BUFFER) ||
           kinds == (BIT(TYPE_IMAGE) | BIT(TYPE_SAMPLER)) || kinds == BIT(TYPE_ATOMIC_COUNTER);
}

static const char *global_name(const Variable *variable)
{
    const Type *element = type_without_arrays(variable->type);
    if (variable->name)
        return variable->name->text;
    if (is_block(element) && element->name)
        return element->name->text;
    return "this block";
}

static void check_globals(Tree *tree)
{
    const bool *is_live = usage_live_variables(tree);
    Map owners = {0};
    FOR_EACH (Variable *, global, tree->globals) {
        const Variable *variable = *global;
        const Qualifiers *q = &variable->qualifiers;
        if (variable->storage == STORAGE_OUTPUT && !variable->is_builtin && !variable->is_assigned)
            warning_at(tree->cx, variable->loc, E_INTERFACE, "the output '%s' is never written", global_name(variable));
        if (!interface_is_resource(variable) || !has_slot(q, SLOT_BINDING) || !is_live[variable->index])
            continue;
        MapValue *owner =
            map_at(tree->cx, &owners, ((uint64_t)q->values[SLOT_SET] + 1) << 32 | q->values[SLOT_BINDING]);
        const Variable *other = owner->pointer;
        if (other && !may_share_binding(variable, other)) {
            warning_at(tree->cx, variable->loc, E_INTERFACE, "'%s' and '%s' both have binding %u of set %u",
                       global_name(other), global_name(variable), q->values[SLOT_BINDING], q->values[SLOT_SET]);
            note_at(tree->cx, other->loc, "the other is declared here");
        }
        owner->pointer = *global;
    }
}

void lint_tree(Tree *tree)
{
    check_globals(tree);
    Reads reads = {tree->cx, NEW_ARRAY(tree->cx, bool, tree->variable_count)};
    FOR_EACH (Function *, function, tree->functions)
        check_statements(&reads, (*function)->body);
}
