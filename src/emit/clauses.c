/* Builds the tree of statements, and finds the narrowest scope in which each local can be declared. */
#include "emit/clauses.h"

Clause *emit_add_clause(Emitter *e, ClauseKind kind)
{
    Region *region = e->region;
    if (!region)
        emit_refuse(e, "this operation on specialization constants");
    Clause *clause = NEW(e->cx, Clause);
    clause->kind = kind;
    clause->previous = region->last;
    *(region->last ? &region->last->next : &region->first) = clause;
    return region->last = clause;
}

void emit_remove_clause(Region *region, Clause *clause)
{
    *(clause->previous ? &clause->previous->next : &region->first) = clause->next;
    *(clause->next ? &clause->next->previous : &region->last) = clause->previous;
}

Region *emit_open_region(Emitter *e, Clause *owner)
{
    Region *region = NEW(e->cx, Region), *parent = e->region;
    *region = (Region){.parent = parent, .owner = owner, .is_open = true};
    if (owner) {
        /* Whether an `else` holds nothing but an `if` is not known yet, so the printer checks the depth again. */
        bool may_chain = owner->kind == CLAUSE_IF && parent->owner && parent->owner->kind == CLAUSE_IF &&
                         parent->owner->other == parent && parent->first == owner;
        region->depth = parent->depth + !may_chain;
        region->is_in_loop = parent->is_in_loop || owner->kind == CLAUSE_LOOP;
    }
    if (region->depth > LIMIT_NESTING)
        fatal_at(e->cx, e->loc, E_LIMIT, "the written statements would nest more than %d deep", LIMIT_NESTING);
    return e->region = region;
}

void emit_close_region(Emitter *e)
{
    e->region->is_open = false;
    e->region = e->region->parent;
}

void emit_line(Emitter *e, const char *text)
{
    emit_add_clause(e, CLAUSE_LINE)->text = text;
}

const char *emit_scratch(Emitter *e, const char *type)
{
    const char *name = emit_local_name(e, "");
    emit_add_clause(e, CLAUSE_DECLARATION)->text = emit_format(e, "%s %s", type, name);
    return name;
}

void emit_assign(Emitter *e, const char *target, Phrase value)
{
    Clause *clause = emit_add_clause(e, CLAUSE_ASSIGN);
    clause->text = target;
    clause->value = value;
}

static Local *new_local(Emitter *e, Declared what, Id id, Id type)
{
    Local *local = NEW(e->cx, Local);
    *local = (Local){
        .name = emit_local_name(e, id ? ssa_name(&e->annotations, id) : ""),
        .id = id,
        .type = type,
        .what = what,
        .region = e->region,
        .last_mention = ++e->clock,
    };
    PUSH(e->cx, e->locals, local);
    if (id)
        e->entities[id].local = local;
    return local;
}

static Local *new_variable_local(Emitter *e, Id id)
{
    Id type = emit_op(e, id) == SpvOpPhi ? emit_type_of(e, id) : ssa_pointee(e->module, id);
    return new_local(e, DECLARED_VARIABLE, id, type);
}

static void hoist_local(Local *local)
{
    local->first = local->region->owner;
    local->region = local->region->parent;
    local->is_hoisted = true;
}

/* A variable that is not assigned where it is declared may carry a value from one turn of a loop to the next. Nothing
 * can be declared among the cases of a switch. */
static void widen_scope(const Emitter *e, Local *local)
{
    bool may_carry = local->id && emit_op(e, local->id) == SpvOpVariable;
    while (!local->region->is_open || (local->first && local->first->kind == CLAUSE_CASE) ||
           (may_carry && local->is_hoisted && local->region->is_in_loop))
        hoist_local(local);
}

static void declare_without_value(Emitter *e, Local *local)
{
    local->is_hoisted = true;
    widen_scope(e, local);
    if (!local->first)
        local->first = emit_add_clause(e, CLAUSE_LINE);
}

static Phrase assign_to(Emitter *e, Local *local, Phrase value)
{
    emit_assign(e, local->name, value);
    e->region->last->local = local;
    if (!local->first)
        local->first = e->region->last;
    return (Phrase){local->name};
}

Phrase emit_mention(Emitter *e, Id id)
{
    if (!e->entities[id].local)
        declare_without_value(e, new_variable_local(e, id));
    Local *local = e->entities[id].local;
    widen_scope(e, local);
    local->last_mention = ++e->clock;
    return (Phrase){local->name};
}

void emit_assign_local(Emitter *e, Id id, Phrase value)
{
    if (e->entities[id].local)
        emit_mention(e, id);
    else
        new_variable_local(e, id);
    assign_to(e, e->entities[id].local, value);
}

Phrase emit_temporary(Emitter *e, Declared what, Id type, Phrase value)
{
    if (!e->region)
        emit_refuse(e, "this operation on specialization constants");
    Local *local = new_local(e, what, NO_ID, type);
    if (value.text)
        return assign_to(e, local, value);
    declare_without_value(e, local);
    return (Phrase){local->name};
}

Phrase emit_name_value(Emitter *e, Id id, Phrase value)
{
    Local *latest = e->locals.count ? LAST(e->locals) : NULL;
    bool is_own_temporary = latest && !latest->id && latest->name == value.text && latest->type == emit_type_of(e, id);
    if (is_own_temporary) {
        e->entities[id].local = latest;
        return value;
    }
    return assign_to(e, new_local(e, DECLARED_VALUE, id, emit_type_of(e, id)), value);
}

void emit_begin_function(Emitter *e, const SsaFunction *function)
{
    e->name_scope++;
    e->temporary_count = e->locals.count = 0;
    e->function = function ? function->id : NO_ID;
    emit_open_region(e, NULL);
    if (!function)
        return;
    e->loc = ssa_inst(e->module, function->id)->loc;
    FOR_EACH_INST (e->module, parameter, function->parameters) {
        const char *name = ssa_name(&e->annotations, parameter);
        e->entities[parameter].phrase.text = emit_local_name(e, *name ? name : "argument");
    }
}

static bool copies_parameter(const Emitter *e, Id id)
{
    if (emit_op(e, id) != SpvOpStore)
        return false;
    Id variable = emit_operand(e, id, 0), value = emit_operand(e, id, 1);
    return emit_op(e, value) == SpvOpFunctionParameter && e->entities[value].uses == 1 &&
           emit_op(e, variable) == SpvOpVariable && !ssa_is_global_variable(e->module, variable) &&
           emit_count(e, variable) == 1 && !e->entities[variable].local &&
           !((ssa_inst(e->module, variable)->flags ^ ssa_inst(e->module, value)->flags) & INST_RELAXED);
}

void emit_adopt_parameters(Emitter *e, const SsaFunction *function)
{
    for (Id id = emit_next(e, function->body.first); copies_parameter(e, id) || emit_op(e, id) == SpvOpLine;
         id = emit_next(e, id)) {
        if (emit_op(e, id) == SpvOpLine)
            continue;
        Local *local = new_variable_local(e, emit_operand(e, id, 0));
        local->first = NEW(e->cx, Clause);
        e->entities[emit_operand(e, id, 1)].phrase.text = local->name;
        ssa_inst(e->module, id)->op = SpvOpNop;
    }
}

void emit_end_function(Emitter *e, const SsaFunction *function, Text *out)
{
    Region *body = e->region;
    if (function)
        emit_structure(e, function);
    while (e->locals.count) {
        Local *local = POP(e->locals);
        if (local->is_hoisted) {
            local->next = local->first->declared;
            local->first->declared = local;
        }
    }
    emit_print_body(e, body, out);
    emit_close_region(e);
    e->loc = NO_LOC;
}

void emit_while(Emitter *e, Phrase condition, const char *line)
{
    Clause *loop = emit_add_clause(e, CLAUSE_LOOP);
    loop->body = emit_open_region(e, loop);
    emit_break_unless(e, condition);
    emit_line(e, line);
    emit_close_region(e);
    loop->other = emit_open_region(e, loop);
    emit_close_region(e);
}

void emit_open_if(Emitter *e, Phrase condition)
{
    Clause *test = emit_add_clause(e, CLAUSE_IF);
    test->value = condition;
    test->body = emit_open_region(e, test);
}

void emit_open_block(Emitter *e, const char *head)
{
    Clause *block = emit_add_clause(e, CLAUSE_BLOCK);
    block->text = head;
    block->body = emit_open_region(e, block);
}

bool emit_is_in_loop(const Emitter *e)
{
    return e->region->is_in_loop;
}

void emit_break_unless(Emitter *e, Phrase condition)
{
    emit_open_if(e, emit_negation(e, condition));
    emit_add_clause(e, CLAUSE_BREAK);
    emit_close_region(e);
}
