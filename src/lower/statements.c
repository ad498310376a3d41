/* Turns statements into structured control flow. Statements that control cannot reach are dropped. */
#include "lower/lowering.h"

static bool is_target(const Lowering *l, Id label)
{
    return ssa_inst(l->module, label)->flags & INST_IS_TARGET;
}

/* An else-if chain nests in SPIR-V, but is walked in a loop. */
static void lower_if(Lowering *l, const Stmt *stmt)
{
    uint32_t base = l->stack.count;
    do {
        Id condition = lower_expr(l, stmt->expr);
        Id if_true = new_label(l);
        Id if_false = new_label(l);
        Id merge = stmt->other ? new_label(l) : if_false;
        l->module->loc = stmt->loc;
        declare_merge(l, SpvOpSelectionMerge, WORDS(merge, stmt->hints));
        branch_if(l, condition, if_true, if_false);
        push_word(l, merge);

        begin_block(l, if_true);
        lower_statements(l, stmt->body);
        branch_to(l, merge);
        stmt = stmt->other;
        if (stmt)
            begin_block(l, if_false);
    } while (stmt && stmt->kind == STMT_IF && !stmt->next);

    lower_statements(l, stmt);
    while (l->stack.count > base) {
        Id merge = POP(l->stack);
        branch_to(l, merge);
        begin_merge(l, merge);
    }
}

static void lower_loop(Lowering *l, const Stmt *stmt)
{
    Id header = new_label(l);
    Id first = new_label(l);
    Id outer_break = l->break_target;
    Id outer_continue = l->continue_target;
    Id next = l->continue_target = new_label(l);
    Id merge = l->break_target = new_label(l);

    branch_to(l, header);
    begin_block(l, header);
    uint32_t operands[3 + MAX_LOOP_HINTS] = {merge, next, stmt->hints};
    for (uint32_t i = 0; i < stmt->hint_count; i++)
        operands[3 + i] = stmt->hint_operands[i];
    declare_merge(l, SpvOpLoopMerge, operands, 3 + stmt->hint_count);
    branch_to(l, first);
    begin_block(l, first);
    if (stmt->expr && !stmt->tests_last) {
        Id condition = lower_expr(l, stmt->expr);
        Id body = new_label(l);
        branch_if(l, condition, body, merge);
        begin_block(l, body);
    }
    lower_statements(l, stmt->body);
    branch_to(l, next);

    begin_block(l, next);
    l->continuing_depth++;
    if (is_target(l, next))
        lower_statements(l, stmt->other);
    if (is_target(l, next) && stmt->expr && stmt->tests_last)
        branch_if(l, lower_expr(l, stmt->expr), header, merge);
    branch_to(l, header);
    l->continuing_depth--;
    begin_merge(l, merge);
    l->break_target = outer_break;
    l->continue_target = outer_continue;
}

/* Emits the OpSwitch. Returns the label of each case in turn; an empty case shares that of the next. */
static const Id *branch_to_cases(Lowering *l, const Stmt *stmt, Id selector, Id merge)
{
    Words labels = {0};
    uint32_t base = l->stack.count;
    push_word(l, selector);
    push_word(l, merge);
    Id label = NO_ID;
    for (const Stmt *arm = stmt->body; arm; arm = arm->next) {
        if (labels.count == LIMIT_SWITCH_CASES)
            fatal_at(l->cx, arm->loc, E_LIMIT, "this switch has more than SPIR-V's limit of %d cases",
                     LIMIT_SWITCH_CASES);
        label = label ? label : new_label(l);
        PUSH(l->cx, labels, label);
        if (arm->expr) {
            uint64_t value = arm->expr->constant->values[0].u;
            push_word(l, (uint32_t)value);
            if (type_bits(stmt->expr->type) > 32)
                push_word(l, (uint32_t)(value >> 32));
            push_word(l, label);
        } else {
            l->stack.items[base + 1] = label;
        }
        label = arm->body ? NO_ID : label;
    }
    ssa_flag(l->module, l->stack.items[base + 1], INST_IS_TARGET);
    end_block(l, SpvOpSwitch, l->stack.items + base, l->stack.count - base);
    l->stack.count = base;
    return labels.items;
}

static void lower_switch(Lowering *l, const Stmt *stmt)
{
    Id selector = lower_expr(l, stmt->expr);
    Id outer_break = l->break_target;
    Id merge = l->break_target = new_label(l);
    declare_merge(l, SpvOpSelectionMerge, WORDS(merge, stmt->hints));

    const Id *label = branch_to_cases(l, stmt, selector, merge);
    for (const Stmt *arm = stmt->body; arm; arm = arm->next, label++) {
        if (l->block != *label) {
            branch_to(l, *label);
            begin_block(l, *label);
        }
        lower_statements(l, arm->body);
    }
    branch_to(l, merge);
    begin_merge(l, merge);
    l->break_target = outer_break;
}

static void lower_declaration(Lowering *l, const Stmt *stmt)
{
    if (stmt->variable->storage == STORAGE_VALUE || stmt->variable->storage == STORAGE_ALIAS) {
        bind_variable(l, stmt->variable, stmt->expr);
        return;
    }
    Place place = variable_place(l, stmt->variable);
    if (place.is_value)
        return;
    Id value = lower_expr(l, stmt->expr);
    l->module->loc = stmt->loc;
    store_place(l, &place, value);
}

static void lower_return(Lowering *l, const Stmt *stmt)
{
    Id value = stmt->expr ? lower_expr(l, stmt->expr) : NO_ID;
    if (stmt->expr && stmt->expr->type != VOID_TYPE)
        end_block(l, SpvOpReturnValue, &value, 1);
    else
        end_block(l, SpvOpReturn, NULL, 0);
}

/* A bare place is not read: it may be one that has no value, such as a runtime array. */
static void lower_for_effects(Lowering *l, const Expr *e)
{
    if (e->kind != EXPR_VARIABLE && !is_access(e))
        lower_expr(l, e);
    else if (e->flags & EXPR_HAS_EFFECT)
        lower_place(l, e);
}

void lower_statement(Lowering *l, const Stmt *stmt)
{
    l->module->loc = stmt->loc;
    switch ((StmtKind)stmt->kind) {
    case STMT_BLOCK: lower_statements(l, stmt->body); break;
    case STMT_EXPR: lower_for_effects(l, stmt->expr); break;
    case STMT_DECLARE: lower_declaration(l, stmt); break;
    case STMT_IF: lower_if(l, stmt); break;
    case STMT_LOOP: lower_loop(l, stmt); break;
    case STMT_SWITCH: lower_switch(l, stmt); break;
    case STMT_BREAK: branch_to(l, l->break_target); break;
    case STMT_CONTINUE: branch_to(l, l->continue_target); break;
    case STMT_RETURN: lower_return(l, stmt); break;
    case STMT_TERMINATE: end_block(l, stmt->terminator, NULL, 0); break;
    case STMT_FUNCTION:
    case STMT_CASE: assert(false && "these appear only at the top level and in a switch"); break;
    }
}

void lower_statements(Lowering *l, const Stmt *first)
{
    for (const Stmt *stmt = first; stmt && l->block; stmt = stmt->next)
        lower_statement(l, stmt);
}
