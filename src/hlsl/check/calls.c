/* Calls: choosing among overloads and intrinsics, and passing the arguments. */
#include "hlsl/builtins/builtins.h"
#include "hlsl/declarations.h"

const IntrinsicTable *const hlsl_intrinsic_tables[] = {&hlsl_math,   &hlsl_vectors, &hlsl_textures, &hlsl_buffers,
                                                       &hlsl_system, &hlsl_waves,   &hlsl_rays};

/* Intrinsics */

bool hlsl_is_intrinsic(const Name *name)
{
    for (uint32_t i = 0; i < COUNT_OF(hlsl_intrinsic_tables); i++) {
        uint32_t row = name_index_find(hlsl_intrinsic_tables[i]->index, name);
        if (row && !hlsl_intrinsic_tables[i]->rows[row].receiver)
            return true;
    }
    return false;
}

/* The row that takes the call's count of arguments, or failing that any of its name and receiver, or NULL. */
static const Intrinsic *find_intrinsic(const Invocation *call)
{
    ObjectKind receiver = call->object.type ? call->object.type->object : OBJECT_NONE;
    const Intrinsic *found = NULL;
    for (uint32_t i = 0; i < COUNT_OF(hlsl_intrinsic_tables) && !found; i++) {
        const IntrinsicTable *table = hlsl_intrinsic_tables[i];
        for (uint32_t at = name_index_find(table->index, call->name); at; at = table->index->next_row[at]) {
            const Intrinsic *row = &table->rows[at];
            if (row->receiver == receiver && (!found || call->count > found->most))
                found = row;
        }
    }
    return call->object.type && !receiver ? NULL : found;
}

static HlslTerm call_intrinsic(Hlsl *h, Invocation *call)
{
    const Intrinsic *row = call->row = find_intrinsic(call);
    if (!row) /* the parser has looked up the name of any other function */
        return hlsl_refuse_member(h, call->object.type, "method", call->name, call->loc);
    if (call->count < row->least || call->count > row->most)
        return hlsl_error(h, call->loc, E_CALL, "this call of '%s' has too %s arguments", call->name->text,
                          call->count < row->least ? "few" : "many");
    if (row->stages)
        hlsl_limit_stages(h, row->stages, call->loc, call->name->text);
    uint32_t mark = formula_begin(&h->formula);
    HlslTerm result = row->build(h, call);
    if (result.expr && (result.expr->kind == EXPR_OPERATION || result.expr->kind == EXPR_INSTRUCTION) &&
        !result.expr->spelling)
        result.expr->spelling = call->name;
    return hlsl_end(h, mark, result);
}

/* Overloads */

/* A parameter that is the argument's own place takes a texture of any format, and an open array any length. */
static bool is_same_resource(const HlslType *given, const HlslType *wanted)
{
    for (; given->form == FORM_ARRAY && wanted->form == FORM_ARRAY; given = given->inner, wanted = wanted->inner)
        if (wanted->length && wanted->length != given->length)
            return false;
    return given->form == FORM_OBJECT && given->name == wanted->name && given->inner == wanted->inner;
}

static bool is_groupshared(const Expr *e)
{
    const Variable *root = expr_root_variable(e);
    return root && (root->storage == STORAGE_WORKGROUP || root->direction == DIRECTION_REFERENCE);
}

static Cost argument_cost(const Hlsl *h, const Formal *formal, HlslTerm argument)
{
    const HlslType *given = argument.type;
    if (formal->declared.modifiers & MOD_GROUPSHARED)
        return given == formal->declared.type && is_groupshared(argument.expr) ? 0 : NOT_CONVERTIBLE;

    const HlslType *wanted = formal->declared.type;
    Direction direction = formal->variable ? formal->variable->direction : DIRECTION_OUT;
    if (direction == DIRECTION_REFERENCE && is_same_resource(given, wanted))
        return 0;
    Cost in = direction == DIRECTION_OUT ? 0 : hlsl_conversion_cost(h, given, wanted);
    Cost out = direction & DIRECTION_OUT ? hlsl_conversion_cost(h, wanted, given) : 0;
    return in == NOT_CONVERTIBLE || out == NOT_CONVERTIBLE ? NOT_CONVERTIBLE : in + out;
}

static Cost routine_cost(const Hlsl *h, const HlslRoutine *routine, const Invocation *call)
{
    uint32_t count = routine->formals.count;
    if (call->count > count || (call->count < count && !routine->formals.items[call->count].default_at))
        return NOT_CONVERTIBLE;
    Cost total = 0;
    for (uint32_t i = 0; i < call->count; i++) {
        Cost cost = argument_cost(h, &routine->formals.items[i], call->arguments[i]);
        if (cost == NOT_CONVERTIBLE)
            return NOT_CONVERTIBLE;
        total = MIN(total + cost, NOT_CONVERTIBLE / 2);
    }
    return total;
}

static HlslRoutine *exact_overload(const Hlsl *h, const Entity *overloads, const Invocation *call)
{
    uint64_t key = (uintptr_t)overloads;
    for (uint32_t i = 0; i < call->count; i++)
        key = hlsl_signature_key(key, call->arguments[i].type);
    HlslRoutine *routine = call->template_arguments.count ? NULL : map_get(&h->signatures, key).pointer;
    return routine && routine_cost(h, routine, call) == 0 ? routine : NULL;
}

typedef struct Resolution {
    HlslRoutine *best, *rival;
    Cost cost;
    bool is_generic;
} Resolution;

/* The lowest sum of conversion costs wins, and on a tie a function wins over a template. */
static void weigh_overload(Hlsl *h, const Overload *overload, const Invocation *call, Resolution *found)
{
    bool is_generic = overload->generic;
    HlslRoutine *routine = is_generic ? hlsl_instantiate_call(h, overload->generic, call) : overload->routine;
    if (!routine || (!is_generic && call->template_arguments.count))
        return;
    Cost cost = routine_cost(h, routine, call);
    bool ties = found->best && cost == found->cost && !is_generic;
    if (cost < found->cost || (ties && found->is_generic)) {
        *found = (Resolution){routine, NULL, cost, is_generic};
    } else if (ties) {
        found->rival = found->best;
        found->best = routine;
    }
}

/* Leaves out the overloads for unrelated structures, of which generated code has thousands. Each would cost at least a
 * truncation. */
static Resolution resolve_by_subject(Hlsl *h, const Entity *overloads, const Invocation *call)
{
    Resolution found = {.cost = NOT_CONVERTIBLE};
    for (const HlslType *subject = call->arguments[0].type;; subject = subject->record->base) {
        for (const Overload *each = hlsl_overloads_for(h, overloads, subject); each; each = each->next_alike)
            weigh_overload(h, each, call, &found);
        if (!subject)
            return found;
    }
}

static Resolution resolve_overloads(Hlsl *h, const Entity *overloads, const Invocation *call)
{
    HlslRoutine *exact = exact_overload(h, overloads, call);
    if (exact)
        return (Resolution){exact};
    if (call->count && call->arguments[0].type->form == FORM_RECORD) {
        Resolution related = resolve_by_subject(h, overloads, call);
        if (related.cost < COST_OF_TRUNCATION)
            return related;
    }
    Resolution found = {.cost = NOT_CONVERTIBLE};
    for (const Overload *each = overloads->overloads; each; each = each->next)
        weigh_overload(h, each, call, &found);
    return found;
}

static void explain_mismatch(Hlsl *h, const HlslRoutine *routine, const Invocation *call)
{
    for (uint32_t i = 0; i < MIN(call->count, routine->formals.count); i++) {
        const Formal *formal = &routine->formals.items[i];
        if (argument_cost(h, formal, call->arguments[i]) == NOT_CONVERTIBLE) {
            note_at(h->cx, formal->declared.loc, "in this one, argument %u must be '%s'", i + 1,
                    hlsl_type_name(h, formal->declared.type));
            return;
        }
    }
    note_at(h->cx, routine->declared.loc, "this one has %u parameter%s", routine->formals.count,
            routine->formals.count == 1 ? "" : "s");
}

static HlslTerm report_no_overload(Hlsl *h, const Overload *first, const Invocation *call)
{
    enum { MOST_NOTES = 4 };
    Text types = {.cx = h->cx};
    for (uint32_t i = 0; i < call->count; i++)
        text_printf(&types, "%s%s", i ? ", " : "", hlsl_type_name(h, call->arguments[i].type));
    error_at(h->cx, call->loc, E_CALL, "no '%s' takes the arguments (%s)", call->name->text, text_string(&types));
    for (uint32_t notes = 0; first && notes < MOST_NOTES; first = first->next, notes++)
        if (first->routine)
            explain_mismatch(h, first->routine, call);
    return hlsl_poison(h, call->loc);
}

/* Arguments */

Expr *hlsl_build_call(Hlsl *h, HlslRoutine *routine, Expr *const *operands, Loc loc)
{
    Expr *e = build_call(h->tree, loc, routine->function, operands);
    PUSH(h->cx, h->body.routine->function->calls, e);
    hlsl_want_routine(h, routine);
    return e;
}

/* A value that is copied to its target once the call is over. */
typedef struct WriteBack {
    HlslTerm target, copy;
} WriteBack;

typedef ARRAY(WriteBack) WriteBacks;

static Expr *pass_through_copy(Hlsl *h, HlslTerm argument, const HlslType *type, bool is_read, WriteBacks *backs)
{
    argument.expr = hlsl_pin(h, hlsl_value(h, argument));
    Expr *copy = hlsl_temporary(h, type->core, is_read ? hlsl_operand(h, argument, type) : NULL, argument.expr->loc);
    PUSH(h->cx, *backs, (WriteBack){argument, term_of(copy, type)});
    return copy;
}

static Expr *pass_argument(Hlsl *h, const HlslRoutine *routine, const Formal *formal, HlslTerm argument,
                           WriteBacks *backs)
{
    const HlslType *type = formal->declared.type;
    Direction direction = formal->variable->direction;
    Variable *vertices = map_get(&h->per_vertex, hlsl_input_key(0, formal->variable->index)).pointer;
    Expr *given = vertices ? hlsl_vertex_values(h, hlsl_operand(h, argument, type)) : NULL;
    if (given)
        formula_effect(&h->formula, build_assign(h->tree, given->loc, OP_NONE,
                                                 build_variable(h->tree, given->loc, vertices), given));
    if (direction == DIRECTION_IN)
        return hlsl_operand(h, argument, type);
    if (direction == DIRECTION_REFERENCE && (type->core->holds & HOLDS_OPAQUE)) {
        Expr *place = is_same_resource(argument.type, type) ? hlsl_value(h, argument) : hlsl_operand(h, argument, type);
        return hlsl_is_memory(place) ? place : hlsl_temporary(h, place->type, place, place->loc);
    }
    /* DXC lets a global resource be an output argument, and anything `const` be one of a method. */
    bool may_be_constant = (routine->owner && hlsl_is_memory(argument.expr)) || (type->core->holds & HOLDS_RESOURCE);
    if (may_be_constant && !argument.is_writable)
        return hlsl_temporary(h, type->core, hlsl_operand(h, argument, type), argument.expr->loc);

    if (!hlsl_check_writable(h, argument))
        return hlsl_temporary(h, type->core, NULL, argument.expr->loc);
    if (argument.expr->type == type->core && hlsl_is_memory(argument.expr))
        return argument.expr;
    return pass_through_copy(h, argument, type, direction != DIRECTION_OUT, backs);
}

/* A method that may write to an object that cannot be written gets a copy. */
static Expr *pass_object(Hlsl *h, const HlslRoutine *routine, HlslTerm object, WriteBacks *backs)
{
    object = hlsl_as_base(h, hlsl_contents(object), routine->owner);
    Expr *value = hlsl_value(h, object);
    bool only_reads = routine->function->body && !routine->self->is_assigned;
    if (hlsl_is_memory(value) && (object.is_writable || only_reads))
        return value;
    if (object.is_writable && !only_reads)
        return pass_through_copy(h, object, object.type, true, backs);
    return hlsl_temporary(h, value->type, value, value->loc);
}

static HlslTerm implied_object(Hlsl *h, const HlslRoutine *routine, Loc loc)
{
    const HlslRoutine *caller = h->body.routine;
    if (!caller->self || !hlsl_derives_from(caller->owner, routine->owner))
        return hlsl_error(h, loc, E_CALL, "the method '%s' needs an object", routine->declared.name->text);
    return (HlslTerm){build_variable(h->tree, loc, caller->self), caller->owner, true};
}

static HlslTerm call_routine(Hlsl *h, HlslRoutine *routine, const Invocation *call)
{
    HlslTerm object = call->object.type || !routine->self ? call->object : implied_object(h, routine, call->loc);
    if (object.type && hlsl_is_poison(object))
        return object;
    if (routine->function->parameter_count < routine->formals.count + !!routine->self)
        return hlsl_error(h, call->loc, E_UNSUPPORTED, "a function with mesh outputs can only be an entry point");

    uint32_t mark = formula_begin(&h->formula);
    WriteBacks backs = {0};
    Expr **operands = NEW_ARRAY(h->cx, Expr *, routine->function->parameter_count);
    uint32_t count = 0;
    if (routine->self)
        operands[count++] = pass_object(h, routine, object, &backs);
    else if (object.type && (object.expr->flags & EXPR_HAS_EFFECT))
        formula_effect(&h->formula, object.expr);
    for (uint32_t i = 0; i < routine->formals.count; i++) {
        const Formal *formal = &routine->formals.items[i];
        operands[count++] = pass_argument(
            h, routine, formal, i < call->count ? call->arguments[i] : hlsl_default_argument(h, routine, i), &backs);
    }

    HlslTerm result = term_of(hlsl_build_call(h, routine, operands, call->loc), routine->declared.type);
    if (backs.count && result.type->form == FORM_VOID) {
        formula_effect(&h->formula, result.expr);
        result = hlsl_nothing(h, call->loc);
    } else if (backs.count) {
        result.expr = formula_hold(&h->formula, result.expr);
    }
    FOR_EACH (const WriteBack, back, backs)
        hlsl_store(h, back->target.expr, hlsl_cast(h, back->copy, back->target.type, call->loc).expr);
    return hlsl_end(h, mark, result);
}

/* An intrinsic has an overload for whatever element its arguments meet in, and if it works lane by lane, shape. */
static Cost intrinsic_cost(Hlsl *h, const Intrinsic *row, const Invocation *call)
{
    const HlslType *common = NULL;
    for (uint32_t i = 0; i < call->count; i++) {
        const HlslType *type = call->arguments[i].type;
        if (!is_arithmetic(type))
            return NOT_CONVERTIBLE;
        type = row->formula ? type : hlsl_scalar(h, type->element);
        common = hlsl_meeting_type(h, common ? common : type, type);
        if (!common)
            return NOT_CONVERTIBLE;
    }
    Cost total = 0;
    for (uint32_t i = 0; i < call->count; i++) {
        const HlslType *type = call->arguments[i].type;
        Element element = row->formula ? hlsl_element_in_domain(common->element, row->how) : common->element;
        total += hlsl_conversion_cost(h, type, hlsl_with_element(h, row->formula ? common : type, element));
    }
    return total;
}

/* The user's functions do not hide an intrinsic of their name, but compete with it. */
static bool prefers_intrinsic(Hlsl *h, const Resolution *found, const Invocation *call)
{
    if (!found->cost || call->object.type || call->is_qualified)
        return false;
    const Intrinsic *row = find_intrinsic(call);
    if (!row || call->count < row->least || call->count > row->most)
        return false;
    if (!found->best)
        return true;
    Cost cost = intrinsic_cost(h, row, call);
    if (!h->rules.prefers_splats)
        return cost != NOT_CONVERTIBLE && found->cost >= COST_OF_SPLAT;
    return cost < found->cost;
}

HlslTerm hlsl_call(Hlsl *h, const Entity *overloads, Invocation *call)
{
    for (uint32_t i = 0; i < call->count + call->template_arguments.count; i++)
        if (hlsl_is_poison(i < call->count ? call->arguments[i] : call->template_arguments.items[i - call->count]))
            return hlsl_poison(h, call->loc);
    if (h->recovery.is_halted)
        return hlsl_poison(h, call->loc);
    if (!overloads)
        return call_intrinsic(h, call);

    for (const Overload *each = overloads->overloads; each && has_errors(h->cx); each = each->next)
        if (each->routine && !hlsl_has_sound_signature(each->routine))
            return hlsl_poison(h, call->loc);
    Resolution found = resolve_overloads(h, overloads, call);
    if (prefers_intrinsic(h, &found, call))
        return call_intrinsic(h, call);
    if (!found.best && overloads->overloads->generic && has_errors(h->cx)) /* a template's own errors are not shown */
        return hlsl_poison(h, call->loc);
    if (!found.best)
        return report_no_overload(h, overloads->overloads, call);
    call->chosen = found.best;
    if (found.rival && !h->rules.allows_ambiguous_calls) {
        error_at(h->cx, call->loc, E_CALL, "this call of '%s' is ambiguous", call->name->text);
        note_at(h->cx, found.best->declared.loc, "it could mean this one");
        note_at(h->cx, found.rival->declared.loc, "or this one");
    }
    const HlslAttribute *instruction = hlsl_attribute(found.best->declared.attributes, ATTR_EXT_INSTRUCTION);
    return instruction ? hlsl_call_instruction(h, found.best, instruction, call) : call_routine(h, found.best, call);
}
