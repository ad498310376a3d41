/* Walks the module, and marks where in the source each instruction is and which variables it holds. */
#include "debug/debugger.h"

enum { DEBUG_INFO_VERSION = 100, DWARF_VERSION = 4 };

/* A variable or parameter of the function, which is declared when its scope is first entered. */
typedef struct Undeclared {
    struct Undeclared *next;
    Id id;
} Undeclared;

typedef struct Annotator {
    Debugger *d;
    InstList body;
    DebugScope *own_scope; /* of the function */
    Map undeclared;        /* by DebugScope */
    Map inlined;           /* by id: true for a variable of another function that has still to be declared */

    /* What holds until the end of the block. */
    const DebugScope *scope;
    DebugPlace place;

    Loc last_own_loc; /* stands for the call that inlined code came from */
} Annotator;

static const void *declaration_of(const Debugger *d, Id id)
{
    const Origin *origin = map_get(&d->origins, id).pointer;
    return origin ? origin->declaration : NULL;
}

static void annotate(Annotator *a, uint32_t instruction, const uint32_t *operands, uint32_t count)
{
    ssa_append(a->d->module, &a->body, debug_instruction(a->d, instruction, operands, count));
}

static void switch_scope(Annotator *a, const DebugScope *scope)
{
    if (scope == a->scope)
        return;
    Debugger *d = a->d;
    a->scope = scope;
    Id operands[2] = {debug_scope(d, scope)};
    bool is_inlined = scope->function != a->own_scope->function;
    if (is_inlined) {
        Id line = debug_number(d, debug_place(&d->files, a->last_own_loc).line);
        operands[1] = debug_global(d, DEBUG_OP(InlinedAt), WORDS(line, debug_scope(d, a->own_scope)));
    }
    annotate(a, DEBUG_OP(Scope), operands, is_inlined ? 2 : 1);
}

/* NULL if the variable has no name. */
static DebugScope *scope_of_variable(const Debugger *d, const Variable *variable)
{
    return variable && variable->name ? d->scopes.of_variables[variable->index] : NULL;
}

static DebugScope *scope_of_holder(const Debugger *d, Id id)
{
    return scope_of_variable(d, declaration_of(d, id));
}

static void add_part_indices(Debugger *d, const Origin *origin, Words *operands)
{
    if (!origin->whole)
        return;
    add_part_indices(d, &d->module->origins.items[origin->whole - 1], operands);
    PUSH(d->cx, *operands, debug_number(d, origin->part));
}

/* `instruction` says whether the variable, or its part, is in the memory that `id` points to or has it as its value. */
static void describe_holder(Annotator *a, uint32_t instruction, const Origin *origin, Id id)
{
    Debugger *d = a->d;
    Words operands = {0};
    PUSH(d->cx, operands, debug_local_variable(d, origin->declaration, scope_of_variable(d, origin->declaration)));
    PUSH(d->cx, operands, id);
    PUSH(d->cx, operands, debug_global(d, DEBUG_OP(Expression), NULL, 0));
    add_part_indices(d, origin, &operands);
    annotate(a, instruction, operands.items, operands.count);
}

static void locate_variable(Annotator *a, Id id)
{
    const Origin *origin = map_get(&a->d->origins, id).pointer;
    const Variable *variable = origin->declaration;
    bool is_memory = ssa_op(a->d->module, id) == SpvOpVariable || variable->direction > DIRECTION_IN;
    describe_holder(a, is_memory ? DEBUG_OP(Declare) : DEBUG_OP(Value), origin, id);
}

static void describe_assignment(Annotator *a, Id assignment)
{
    const uint32_t *operands = ssa_operands(a->d->module, assignment);
    const Origin *origin = &a->d->module->origins.items[operands[1]];
    if (scope_of_variable(a->d, origin->declaration))
        describe_holder(a, DEBUG_OP(Value), origin, operands[0]);
}

/* Each inlined copy of a function has variables of its own, so one is declared only when it comes into use. */
static void declare_inlined_variable(Annotator *a, Id id)
{
    const Module *module = a->d->module;
    SpvOp op = ssa_op(module, id);
    Id pointer = op == SpvOpLoad || op == SpvOpStore || op == SpvOpAccessChain ? ssa_operands(module, id)[0] : NO_ID;
    if (pointer && map_get(&a->inlined, pointer).number) {
        map_at(a->d->cx, &a->inlined, pointer)->number = false;
        locate_variable(a, pointer);
    }
}

static void declare_scope_variables(Annotator *a, DebugScope *scope)
{
    if (scope->parent)
        declare_scope_variables(a, debug_visible_scope(scope->parent));
    const Undeclared *waiting = map_get(&a->undeclared, (uintptr_t)scope).pointer;
    if (!waiting)
        return;
    map_at(a->d->cx, &a->undeclared, (uintptr_t)scope)->pointer = NULL;
    switch_scope(a, scope);
    for (; waiting; waiting = waiting->next)
        locate_variable(a, waiting->id);
}

static void mark_position(Annotator *a, Loc loc)
{
    Debugger *d = a->d;
    DebugScope *scope = debug_scope_at(&d->scopes, loc);
    const Function *own = a->own_scope->function;
    bool is_other_instance = scope && scope->function != own && scope->function->loc == own->loc;
    if (!scope || is_other_instance)
        scope = a->own_scope;
    if (loc && scope->function == own)
        a->last_own_loc = loc;
    if (scope != a->scope) {
        declare_scope_variables(a, scope);
        switch_scope(a, scope);
    }

    DebugPlace place = debug_place(&d->files, loc);
    if (loc && (place.file != a->place.file || place.line != a->place.line)) {
        DebugSite at = debug_site(d, loc);
        annotate(a, DEBUG_OP(Line), WORDS(at.source, at.line, at.line, at.column, at.column));
        a->place = place;
    }
}

/* Goes backwards, so that each scope's list is in order. */
static void await_declarations(Annotator *a, const SsaFunction *function)
{
    Context *cx = a->d->cx;
    Words holders = {0};
    FOR_EACH_INST (a->d->module, id, function->parameters)
        PUSH(cx, holders, id);
    FOR_EACH_INST (a->d->module, id, function->variables)
        PUSH(cx, holders, id);
    while (holders.count) {
        Id id = POP(holders);
        const DebugScope *scope = scope_of_holder(a->d, id);
        if (scope && scope->function != a->own_scope->function) {
            map_at(cx, &a->inlined, id)->number = true;
        } else if (scope) {
            MapValue *list = map_at(cx, &a->undeclared, (uintptr_t)scope);
            list->pointer = arena_copy(&cx->arena, &(Undeclared){list->pointer, id}, sizeof(Undeclared));
        }
    }
}

static void annotate_function(Debugger *d, SsaFunction *function, const Function *declared)
{
    Module *module = d->module;
    Annotator a = {.d = d, .own_scope = d->scopes.of_functions[declared->index], .last_own_loc = declared->loc};
    await_declarations(&a, function);

    SpvOp previous = SpvOpNop;
    for (Id id = function->body.first, next; id; id = next) {
        Inst inst = *ssa_inst(module, id);
        next = inst.next;
        if (debug_can_precede(inst.op, previous))
            mark_position(&a, inst.loc);
        previous = inst.op;
        if (inst.op == SSA_OP_ASSIGNMENT) {
            describe_assignment(&a, id);
            continue;
        }
        declare_inlined_variable(&a, id);
        ssa_append(module, &a.body, id);
        if (inst.op == SpvOpLabel) {
            a.scope = NULL;
            a.place.file = NULL;
        }
        if (id == function->body.first) {
            mark_position(&a, declared->loc);
            annotate(&a, DEBUG_OP(FunctionDefinition), WORDS(debug_scope(d, a.own_scope), function->id));
        } else if (inst.op != SpvOpPhi && scope_of_holder(d, id)) {
            locate_variable(&a, id);
        }
    }
    function->body = a.body;
}

static void describe_unit(Debugger *d, SpvSourceLanguage language)
{
    for (uint32_t i = 0; i < d->files.all.count; i++)
        debug_source(d, d->files.all.items[i]);
    Id version = debug_number(d, DEBUG_INFO_VERSION);
    Id dwarf_version = debug_number(d, DWARF_VERSION);
    Id language_id = debug_number(d, language);
    d->unit = debug_global(d, DEBUG_OP(CompilationUnit),
                           WORDS(version, dwarf_version, d->files.all.items[0]->id, language_id));
}

static void describe_entry_points(Debugger *d)
{
    Id compiler = debug_string(&d->files, "spry");
    Id arguments = debug_string(&d->files, "");
    FOR_EACH (const SsaEntryPoint, entry, d->module->entry_points) {
        const Function *function = declaration_of(d, entry->function);
        Id described = debug_scope(d, d->scopes.of_functions[function->index]);
        debug_global(d, DEBUG_OP(EntryPoint), WORDS(described, d->unit, compiler, arguments));
    }
}

/* A name for a value, such as WGSL's `let`, may turn out to be a constant too. */
static bool is_constant_origin(const Module *module, const Origin *origin)
{
    if (!ssa_declares_constant(ssa_op(module, origin->id)))
        return false;
    const Variable *variable = origin->declaration;
    return variable->name && (variable->storage == STORAGE_CONSTANT || variable->storage == STORAGE_SPEC_CONSTANT);
}

void debug_add_full(Module *module, Tree *tree, bool embeds_text, const char *other_text)
{
    Debugger d = {tree->cx, module, debug_open_files(module, tree, embeds_text, other_text), debug_find_scopes(tree)};
    d.types = NEW_ARRAY(d.cx, Id, tree->type_count);
    d.void_type = ssa_intern(module, SpvOpTypeVoid, NO_ID, NULL, 0);
    d.uint_type = ssa_intern(module, SpvOpTypeInt, NO_ID, WORDS(32, false));
    FOR_EACH (Origin, origin, module->origins)
        if (origin->id)
            map_at(d.cx, &d.origins, origin->id)->pointer = origin;

    describe_unit(&d, tree->language);
    FOR_EACH (const Origin, origin, module->origins)
        if (origin->id && (ssa_is_global_variable(module, origin->id) || is_constant_origin(module, origin)))
            debug_global_variable(&d, origin->declaration, origin->id);
    FOR_EACH (SsaFunction *, function, module->functions)
        if (declaration_of(&d, (*function)->id))
            annotate_function(&d, *function, declaration_of(&d, (*function)->id));
    describe_entry_points(&d);
}
