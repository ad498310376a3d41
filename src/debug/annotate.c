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

    /* What holds until the end of the block. */
    const DebugScope *scope;
    DebugPlace place;

    Loc last_own_loc; /* stands for the call that inlined code came from */
} Annotator;

static const void *declaration_of(const Debugger *d, Id id)
{
    return map_get(&d->declarations, id).pointer;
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

/* Says that a variable is in the memory that `id` points to, or else has it as its value. */
static void locate_variable(Annotator *a, Id id)
{
    Debugger *d = a->d;
    const Variable *variable = declaration_of(d, id);
    Id described = debug_local_variable(d, variable, d->scopes.of_variables[variable->index]);
    bool is_memory = ssa_op(d->module, id) == SpvOpVariable || variable->direction > DIRECTION_IN;
    annotate(a, is_memory ? DEBUG_OP(Declare) : DEBUG_OP(Value),
             WORDS(described, id, debug_global(d, DEBUG_OP(Expression), NULL, 0)));
}

/* The scope of the variable that an id holds, or NULL if it holds none that has a name. */
static DebugScope *scope_of_holder(const Debugger *d, Id id)
{
    const Variable *variable = declaration_of(d, id);
    return variable && variable->name ? d->scopes.of_variables[variable->index] : NULL;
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
        if (scope) {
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
        previous = inst.op;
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

void debug_add_full(Module *module, Tree *tree, bool embeds_text, const char *other_text)
{
    Debugger d = {tree->cx, module, debug_open_files(module, tree, embeds_text, other_text), debug_find_scopes(tree)};
    d.types = NEW_ARRAY(d.cx, Id, tree->type_count);
    d.void_type = ssa_intern(module, SpvOpTypeVoid, NO_ID, NULL, 0);
    d.uint_type = ssa_intern(module, SpvOpTypeInt, NO_ID, WORDS(32, false));
    FOR_EACH (const Origin, origin, module->origins)
        if (origin->id)
            map_at(d.cx, &d.declarations, origin->id)->pointer = (void *)origin->declaration;

    describe_unit(&d, tree->language);
    FOR_EACH_INST (module, id, module->globals)
        if (ssa_op(module, id) == SpvOpVariable && declaration_of(&d, id))
            debug_global_variable(&d, declaration_of(&d, id), id);
    FOR_EACH (SsaFunction *, function, module->functions)
        if (declaration_of(&d, (*function)->id))
            annotate_function(&d, *function, declaration_of(&d, (*function)->id));
    describe_entry_points(&d);
}
