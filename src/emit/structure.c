/* Turns a function's blocks back into if, loop and switch, by their merge instructions. A phi becomes a variable that
 * each edge assigns. */
#include "emit/clauses.h"

enum { LONGEST_UNNAMED_VALUE = 200, MOST_PHIS_COMPARED = 16 };

/* Where the branches out of the current construct lead. */
typedef struct Exits {
    Id end; /* reached by running off the end of the region */
    Id loop_header, loop_merge, loop_continue;
    Id switch_merge; /* of a switch within that loop */
    Clause *loop;
    Clause *switch_case;
    struct SwitchBuild *cases;
} Exits;

typedef struct SwitchBuild {
    Clause *clause;
    Map by_label;             /* the clause of each case */
    const char *leaves_loop;  /* a flag, since `break` leaves only the switch */
    const char *repeats_loop; /* the same, where a switch cannot hold `continue` */
} SwitchBuild;

static void add_blocks(Emitter *e, Id label, const Exits *exits);

/* Instructions */

static void add_store(Emitter *e, Id pointer, Phrase value)
{
    if (emit_op(e, pointer) == SpvOpVariable && !ssa_is_global_variable(e->module, pointer)) {
        emit_assign_local(e, pointer, value);
        return;
    }
    emit_store_through(e, pointer, value);
}

static bool needs_name(const Emitter *e, Id id, Phrase phrase)
{
    if (emit_has(e, id, MARK_NAMED))
        return true;
    if (phrase.binds == BINDS_LIST)
        return !emit_is_used_at_once(e, id) || emit_op(e, emit_next(e, id)) != SpvOpStore;
    return strlen(phrase.text) > LONGEST_UNNAMED_VALUE && !emit_is_used_at_once(e, id);
}

static void add_computation(Emitter *e, Id id)
{
    Entity *entity = &e->entities[id];
    Phrase phrase = e->writer->operation(e, id);
    e->convergent_count += emit_is_convergent(e, id);
    if (!phrase.text)
        return;
    if (!entity->uses)
        emit_line(e, phrase.text);
    else if (needs_name(e, id, phrase))
        emit_name_value(e, id, phrase);
    else
        entity->phrase = phrase;
}

static bool is_debug_instruction(const Emitter *e, Id id)
{
    SpvOp op = emit_op(e, id);
    return op == SpvOpNop || op == SpvOpLine || op == SpvOpNoLine ||
           (op == SpvOpExtInst && emit_operand(e, id, 0) == e->module->sets[SPV_SET_DEBUG_INFO]);
}

/* Returns the block's merge instruction, or else its terminator. */
static NO_INLINE Id add_instructions(Emitter *e, Id label)
{
    if (emit_has(e, label, MARK_VISITED))
        emit_refuse(e, "control flow that is not structured");
    emit_mark(e, label, MARK_VISITED);
    for (Id id = emit_next(e, label);; id = emit_next(e, id)) {
        SpvOp op = emit_op(e, id);
        if (ssa_inst(e->module, id)->loc)
            e->loc = ssa_inst(e->module, id)->loc;
        if (id == e->entities[label].position)
            return id;
        bool is_live = e->entities[id].uses || emit_has(e, id, MARK_EFFECT);
        if (op == SpvOpStore)
            add_store(e, emit_operand(e, id, 0), emit_value(e, emit_operand(e, id, 1)));
        else if (is_live && op != SpvOpPhi && !emit_is_path(e, id) && !is_debug_instruction(e, id))
            add_computation(e, id);
    }
}

/* Edges */

static bool has_phis(const Emitter *e, Id label)
{
    return emit_op(e, emit_next(e, label)) == SpvOpPhi;
}

/* A loop's phis all change at once, so a value that mentions an earlier one is computed before any is assigned. */
static NO_INLINE void assign_phis(Emitter *e, Id from, Id to)
{
    ARRAY(Phrase) values = {0};
    for (Id phi = emit_next(e, to); emit_op(e, phi) == SpvOpPhi; phi = emit_next(e, phi)) {
        Id source = emit_phi_source(e, phi, from);
        bool is_idle = !source || source == phi || !e->entities[phi].uses;
        Phrase value = is_idle ? (Phrase){0} : emit_value(e, source);
        bool may_see_change = value.text && emit_has(e, to, MARK_VISITED) && e->entities[source].block;
        bool sees_change = may_see_change && values.count > MOST_PHIS_COMPARED;
        for (Id earlier = emit_next(e, to); may_see_change && !sees_change && earlier != phi;
             earlier = emit_next(e, earlier))
            sees_change = e->entities[earlier].local && strstr(value.text, e->entities[earlier].local->name);
        if (sees_change)
            value = emit_temporary(e, DECLARED_VALUE, emit_type_of(e, phi), value);
        PUSH(e->cx, values, value);
    }
    Id phi = emit_next(e, to);
    FOR_EACH (const Phrase, value, values) {
        if (value->text)
            emit_assign_local(e, phi, *value);
        phi = emit_next(e, phi);
    }
}

static void break_with_flag(Emitter *e, const char **flag, const char *name)
{
    if (!*flag)
        *flag = emit_local_name(e, name);
    emit_assign(e, *flag, (Phrase){"true"});
    emit_add_clause(e, CLAUSE_BREAK);
}

static NO_INLINE void break_loop(Emitter *e, const Exits *exits)
{
    if (exits->switch_merge)
        break_with_flag(e, &exits->cases->leaves_loop, "leavesLoop");
    else
        emit_add_clause(e, CLAUSE_BREAK);
}

static NO_INLINE void continue_loop(Emitter *e, const Exits *exits)
{
    exits->loop->has_continue = true;
    if (exits->switch_merge && emit_lacks(e, LACKS_CONTINUE_IN_SWITCH))
        break_with_flag(e, &exits->cases->repeats_loop, "repeatsLoop");
    else
        emit_add_clause(e, CLAUSE_CONTINUE);
}

static bool is_jump_target(const Exits *exits, Id label)
{
    return label != exits->end &&
           (label == exits->loop_merge || label == exits->loop_continue || label == exits->switch_merge);
}

/* Returns the block that the current region goes on with, or NO_ID if it is over. */
static Id take_edge(Emitter *e, Id from, Id to, const Exits *exits)
{
    assign_phis(e, from, to);
    emit_mark(e, to, MARK_REACHED);
    if (to == exits->end || to == exits->loop_header)
        return NO_ID;
    if (to == exits->switch_merge) {
        emit_add_clause(e, CLAUSE_BREAK);
    } else if (to == exits->loop_merge) {
        break_loop(e, exits);
    } else if (to == exits->loop_continue) {
        continue_loop(e, exits);
    } else if (exits->cases && map_get(&exits->cases->by_label, to).pointer) {
        exits->switch_case->falls_into = map_get(&exits->cases->by_label, to).pointer;
        exits->switch_case->falls_into->is_fallen_into = true;
    } else {
        return to;
    }
    return NO_ID;
}

static Region *add_branch(Emitter *e, Clause *owner, Id from, Id to, const Exits *exits)
{
    Region *region = emit_open_region(e, owner);
    add_blocks(e, take_edge(e, from, to, exits), exits);
    emit_close_region(e);
    return region;
}

static Clause *add_if(Emitter *e, Phrase condition)
{
    Clause *clause = emit_add_clause(e, CLAUSE_IF);
    clause->value = condition;
    return clause;
}

/* Selections */

static const Clause *only_assignment(const Region *region)
{
    return region->first && region->first == region->last && region->first->local ? region->first : NULL;
}

static Phrase as_operator(const Emitter *e, Phrase condition, Id type, Phrase if_true, Phrase if_false)
{
    if (strcmp(if_false.text, "false") == 0)
        return emit_infix(e, condition, "&&", if_true, BINDS_AND);
    if (strcmp(if_false.text, "true") == 0)
        return emit_infix(e, emit_negation(e, condition), "||", if_true, BINDS_OR);
    if (strcmp(if_true.text, "true") == 0)
        return emit_infix(e, condition, "||", if_false, BINDS_OR);
    bool can_choose = e->writer->has_choice && emit_numeric(e, type).kind && emit_numeric(e, type).columns == 1;
    return can_choose ? emit_choice(e, condition, if_true, if_false) : (Phrase){0};
}

/* An `if` that only chooses the value of a new, nameless local was &&, || or ?: in the source. */
static NO_INLINE void fold_into_operator(Emitter *e, Clause *clause)
{
    const Clause *if_true = only_assignment(clause->body), *if_false = only_assignment(clause->other);
    Local *local = if_true && if_false && if_true->local == if_false->local ? if_true->local : NULL;
    if (!local || local->first != clause || *ssa_name(&e->annotations, local->id) ||
        emit_lacks(e, LACKS_SHORT_CIRCUITS))
        return;
    Phrase value = as_operator(e, clause->value, local->type, if_true->value, if_false->value);
    if (!value.text || strlen(value.text) > LONGEST_UNNAMED_VALUE)
        return;
    clause->kind = CLAUSE_ASSIGN;
    clause->text = local->name;
    clause->value = value;
    clause->local = local;
    local->is_hoisted = false;
    if (emit_op(e, local->id) == SpvOpPhi && emit_is_used_at_once(e, local->id)) {
        emit_remove_clause(e->region, clause);
        e->entities[local->id].local = NULL;
        e->entities[local->id].phrase = value;
    }
}

/* A branch with no merge instruction, of which one side is usually `break` or `continue`. */
static Id add_conditional_exit(Emitter *e, Id block, Id branch, const Exits *exits)
{
    Id if_true = emit_operand(e, branch, 1), if_false = emit_operand(e, branch, 2);
    Clause *clause = add_if(e, emit_value(e, emit_operand(e, branch, 0)));
    if (is_jump_target(exits, if_true)) {
        clause->body = add_branch(e, clause, block, if_true, exits);
        return take_edge(e, block, if_false, exits);
    }
    if (is_jump_target(exits, if_false)) {
        clause->value = emit_negation(e, clause->value);
        clause->body = add_branch(e, clause, block, if_false, exits);
        return take_edge(e, block, if_true, exits);
    }
    clause->body = add_branch(e, clause, block, if_true, exits);
    clause->other = add_branch(e, clause, block, if_false, exits);
    return NO_ID;
}

/* The test at the end of a loop comes last, after both edges' assignments, as `break if` and `do` need it. */
static NO_INLINE void add_back_edge(Emitter *e, Id block, Id branch, const Exits *exits)
{
    Id condition = emit_operand(e, branch, 0);
    Phrase repeats = emit_value(e, condition);
    if (emit_operand(e, branch, 1) != exits->loop_header)
        repeats = emit_negation(e, repeats);
    if (has_phis(e, exits->loop_header) || has_phis(e, exits->loop_merge)) {
        repeats = emit_temporary(e, DECLARED_VALUE, emit_type_of(e, condition), repeats);
        Clause *copies = add_if(e, repeats);
        copies->body = add_branch(e, copies, block, exits->loop_header, exits);
        copies->other = add_branch(e, copies, block, exits->loop_merge, &(Exits){.end = exits->loop_merge});
    }
    emit_break_unless(e, repeats);
    emit_mark(e, exits->loop_merge, MARK_REACHED);
}

/* Or else the block's terminator. */
static Id merge_instruction(const Emitter *e, Id label)
{
    return e->entities[label].position;
}

static bool starts_selection(const Emitter *e, Id label)
{
    Id merge = merge_instruction(e, label);
    return emit_op(e, merge) == SpvOpSelectionMerge && emit_op(e, emit_next(e, merge)) == SpvOpBranchConditional;
}

/* An `if` whose `else` is still being added to. */
typedef struct OpenIf {
    Clause *clause;
    Exits exits;
    struct OpenIf *outer;
} OpenIf;

/* A chain of `else if` is walked in a loop, as it may be longer than anything can nest. */
static void add_selection(Emitter *e, Id block, const Exits *outer)
{
    OpenIf *open = NULL;
    do {
        Id merge = add_instructions(e, block), branch = emit_next(e, merge);
        OpenIf *inner = NEW(e->cx, OpenIf);
        inner->outer = open;
        inner->exits = *outer;
        inner->exits.end = emit_operand(e, merge, 0);
        open = inner;
        Clause *clause = open->clause = add_if(e, emit_value(e, emit_operand(e, branch, 0)));
        clause->body = add_branch(e, clause, block, emit_operand(e, branch, 1), &open->exits);
        clause->other = emit_open_region(e, clause);
        block = take_edge(e, block, emit_operand(e, branch, 2), &open->exits);
    } while (block && starts_selection(e, block));
    for (; open; open = open->outer) {
        add_blocks(e, block, &open->exits);
        emit_close_region(e);
        fold_into_operator(e, open->clause);
        block = emit_has(e, open->exits.end, MARK_REACHED) ? open->exits.end : NO_ID;
    }
}

/* Switches */

/* Returns the blocks that start cases, with the default last. */
static NO_INLINE Words gather_cases(Emitter *e, Id branch, SwitchBuild *cases)
{
    LabelOperands labels = ssa_label_operands(e->module, branch);
    Words starts = {0};
    for (uint32_t i = 1; i <= labels.count; i++) {
        uint32_t index = i % labels.count;
        Id label = *ssa_label_at(labels, index);
        MapValue *slot = map_at(e->cx, &cases->by_label, label);
        if (!slot->pointer) {
            slot->pointer = emit_add_clause(e, CLAUSE_CASE);
            PUSH(e->cx, starts, label);
        }
        PUSH(e->cx, ((Clause *)slot->pointer)->labels, index * labels.stride);
    }
    return starts;
}

/* Declares a flag before its switch, and makes after it the jump that it stands for. */
static NO_INLINE void jump_after_switch(Emitter *e, Clause *owner, const char *flag,
                                        void (*jump)(Emitter *e, const Exits *exits), const Exits *outer)
{
    if (!flag)
        return;
    if (owner->text)
        owner->text = emit_format(e, "%s, %s = false", owner->text, flag);
    else
        owner->text = emit_format(e, "%s %s = false", e->writer->has_wgsl_syntax ? "var" : "bool", flag);
    emit_open_if(e, (Phrase){flag});
    jump(e, outer);
    emit_close_region(e);
}

static void add_switch(Emitter *e, Id block, Id merge, Id branch, const Exits *outer)
{
    Phrase selector = e->writer->operation(e, branch);
    SwitchBuild cases = {.clause = emit_add_clause(e, CLAUSE_SWITCH)};
    Exits exits = *outer;
    exits.end = NO_ID;
    exits.switch_merge = merge;
    exits.cases = &cases;
    cases.clause->value = selector;
    cases.clause->instruction = branch;
    cases.clause->body = emit_open_region(e, cases.clause);
    Words starts = gather_cases(e, branch, &cases);
    FOR_EACH (const Id, label, starts) {
        Clause *clause = exits.switch_case = map_get(&cases.by_label, *label).pointer;
        clause->body = emit_open_region(e, clause);
        add_blocks(e, is_jump_target(&exits, *label) ? take_edge(e, block, *label, &exits) : *label, &exits);
        const Clause *last = e->region->last;
        bool ends_in_jump = last && last->kind >= CLAUSE_BREAK && last->kind <= CLAUSE_RETURN;
        if (!ends_in_jump && !clause->falls_into) /* its end is never reached, but a compiler may not see that */
            emit_add_clause(e, CLAUSE_BREAK);
        emit_close_region(e);
    }
    emit_close_region(e);
    jump_after_switch(e, cases.clause, cases.leaves_loop, break_loop, outer);
    jump_after_switch(e, cases.clause, cases.repeats_loop, continue_loop, outer);
}

/* The phis of a case are assigned before the switch, because a case that falls through gives them other values. */
static NO_INLINE void assign_case_phis(Emitter *e, Id block, Id merge, Id branch, const Exits *outer)
{
    LabelOperands labels = ssa_label_operands(e->module, branch);
    for (uint32_t i = 0; i < labels.count; i++) {
        Id label = *ssa_label_at(labels, i);
        if (label != merge && label != outer->loop_merge && label != outer->loop_continue &&
            !emit_has(e, label, MARK_REACHED)) {
            emit_mark(e, label, MARK_REACHED);
            assign_phis(e, block, label);
        }
    }
}

/* Blocks */

static NO_INLINE void add_departure(Emitter *e, Id id)
{
    const char *text = "return";
    if (emit_op(e, id) == SpvOpUnreachable)
        return;
    if (emit_op(e, id) == SpvOpReturnValue)
        text = emit_format(e, "return %s", emit_value(e, emit_operand(e, id, 0)).text);
    else if (emit_op(e, id) != SpvOpReturn)
        text = e->writer->operation(e, id).text;
    else if (e->writer->bare_return)
        text = e->writer->bare_return(e);
    if (text)
        emit_add_clause(e, CLAUSE_RETURN)->text = text;
}

/* Returns the block that the region goes on with. */
static Id add_terminator(Emitter *e, Id block, Id id, const Exits *exits)
{
    if (emit_op(e, id) == SpvOpBranch)
        return take_edge(e, block, emit_operand(e, id, 0), exits);
    if (emit_op(e, id) != SpvOpBranchConditional) {
        add_departure(e, id);
        return NO_ID;
    }
    if (emit_operand(e, id, 1) == emit_operand(e, id, 2)) {
        if (emit_has(e, emit_operand(e, id, 0), MARK_EFFECT) || emit_op(e, emit_operand(e, id, 0)) == SpvOpPhi)
            emit_repeatable(e, emit_operand(e, id, 0));
        return take_edge(e, block, emit_operand(e, id, 1), exits);
    }
    if (emit_operand(e, id, 1) != exits->loop_header && emit_operand(e, id, 2) != exits->loop_header)
        return add_conditional_exit(e, block, id, exits);
    add_back_edge(e, block, id, exits);
    return NO_ID;
}

static void add_loop(Emitter *e, Id header, Id merge)
{
    Exits exits = {
        .end = emit_operand(e, merge, 1),
        .loop_merge = emit_operand(e, merge, 0),
        .loop_continue = emit_operand(e, merge, 1),
        .loop = emit_add_clause(e, CLAUSE_LOOP),
    };
    uint32_t convergent_before = e->convergent_count;
    exits.loop->body = emit_open_region(e, exits.loop);
    add_instructions(e, header);
    add_blocks(e, add_terminator(e, header, emit_next(e, merge), &exits), &exits);
    emit_close_region(e);

    Id continuing = emit_has(e, exits.loop_continue, MARK_REACHED) ? exits.loop_continue : NO_ID;
    exits.end = exits.loop_header = header;
    exits.loop_continue = NO_ID;
    exits.loop->other = emit_open_region(e, exits.loop);
    add_blocks(e, continuing, &exits);
    emit_close_region(e);
    exits.loop->end = e->clock;
    if (e->convergent_count != convergent_before && emit_lacks(e, LACKS_DERIVATIVES_IN_LOOPS))
        exits.loop->text = "[loop]";
}

static void add_blocks(Emitter *e, Id label, const Exits *exits)
{
    while (label) {
        Id id = merge_instruction(e, label);
        if (ssa_is_terminator(emit_op(e, id))) {
            label = add_terminator(e, label, add_instructions(e, label), exits);
            continue;
        }
        Id merge = emit_operand(e, id, 0), branch = emit_next(e, id);
        if (emit_op(e, id) == SpvOpLoopMerge) {
            add_loop(e, label, id);
        } else if (emit_op(e, branch) == SpvOpSwitch) {
            add_instructions(e, label);
            assign_case_phis(e, label, merge, branch, exits);
            add_switch(e, label, merge, branch, exits);
        } else {
            add_selection(e, label, exits);
        }
        label = emit_has(e, merge, MARK_REACHED) ? merge : NO_ID;
    }
}

static bool always_returns(const Region *region)
{
    const Clause *last = region->last;
    for (; last && last->kind == CLAUSE_IF; last = last->other->last)
        if (!last->other || !always_returns(last->body))
            return false;
    return last && last->kind == CLAUSE_RETURN && starts_with(last->text, "return");
}

void emit_structure(Emitter *e, const SsaFunction *function)
{
    FOR_EACH_INST (e->module, variable, function->variables)
        if (emit_count(e, variable) > 1 && e->entities[variable].uses)
            emit_assign_local(e, variable, emit_value(e, emit_operand(e, variable, 1)));
    add_blocks(e, function->body.first, &(Exits){0});

    bool is_void = emit_op(e, emit_type_of(e, function->id)) == SpvOpTypeVoid;
    if (is_void && e->writer->returns_outputs && !always_returns(e->region)) {
        const char *text = e->writer->bare_return(e);
        emit_add_clause(e, CLAUSE_RETURN)->text = text;
    }
    Clause *last = e->region->last;
    if (!is_void) {
        if (!always_returns(e->region)) /* a compiler cannot always see that the end is never reached */
            emit_line(e, emit_any_return(e).text);
    } else if (last && last->kind == CLAUSE_RETURN && strcmp(last->text, "return") == 0) {
        emit_remove_clause(e->region, last);
    }
}
