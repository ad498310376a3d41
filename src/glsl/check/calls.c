/* Calls by name: finds the overload, among the shader's functions and the builtins, and passes the arguments. */
#include "glsl/check/custom_types.h"
#include "glsl/check/telling.h"
#include "glsl/declarations.h"

enum { MAX_OVERLOAD_NOTES = 8, FEW_ARGUMENTS = 16 };

static Function *first_overload(const Glsl *g, const Name *name)
{
    return name->symbol ? map_get(&g->overloads, (uintptr_t)name).pointer : NULL;
}

/* `parameters` has room for all of them. */
static Candidate candidate_of(const Function *function, Parameter *parameters)
{
    for (uint32_t i = 0; i < function->parameter_count; i++)
        parameters[i] = (Parameter){function->parameters[i]->type, function->parameters[i]->direction};
    return (Candidate){function, ORIGIN_FUNCTION, function->result, parameters, function->parameter_count};
}

static void offer_functions(Glsl *g, Overloads *search, const CallSite *call)
{
    const Type **types = NEW_ARRAY(g->cx, const Type *, call->count);
    Parameter *parameters = NEW_ARRAY(g->cx, Parameter, call->count);
    for (uint32_t i = 0; i < call->count; i++)
        types[i] = call->arguments[i]->type;

    /* Two lookups keep many overloads from costing quadratic time. */
    const Function *exact = *glsl_function_slot(g, call->name, types, call->count);
    if (exact) {
        Candidate candidate = candidate_of(exact, parameters);
        overloads_settle(search, &candidate);
        return;
    }
    const Functions *lookalikes = *glsl_lookalikes_slot(g, call->name, types, call->count);
    for (uint32_t i = 0; lookalikes && i < lookalikes->count; i++) {
        const Function *function = lookalikes->items[i];
        if (function->name == call->name && function->parameter_count == call->count) {
            Candidate candidate = candidate_of(function, parameters);
            overloads_offer(search, &candidate);
        }
    }
}

static bool pass_arguments(Glsl *g, const CallSite *call, const Candidate *chosen)
{
    for (uint32_t i = 0; i < call->count; i++) {
        Parameter parameter = chosen->parameters[i];
        Expr *argument = call->arguments[i];
        if ((parameter.direction & DIRECTION_OUT) && !glsl_check_writable(g, argument, argument->loc))
            return false;
        /* glslang lets a call read a 'writeonly' buffer, and real shaders rely on that. */
        if ((parameter.direction & DIRECTION_IN) &&
            !(g->dialect.rules->passes_write_only_buffers && glsl_is_shared_memory(argument)))
            glsl_read(g, argument);
        if (parameter.direction == DIRECTION_IN && type_of_lanes(parameter.type))
            call->arguments[i] = glsl_try_convert(g, argument, parameter.type);
        else if (has_components(parameter.type) && parameter.type != argument->type)
            error_at(g->cx, argument->loc, E_TYPE, "this output must be '%s' exactly",
                     glsl_type_name(g, parameter.type));
    }
    return true;
}

static void check_opaque_argument(Glsl *g, const Variable *parameter, const Expr *argument)
{
    uint32_t dropped = glsl_place_flags(argument) & ~parameter->qualifiers.flags &
                       (QUALIFIER_COHERENT | QUALIFIER_VOLATILE | QUALIFIER_READ_ONLY | QUALIFIER_WRITE_ONLY);
    if (!expr_root_variable(argument))
        error_at(g->cx, argument->loc, E_CALL, "a constructed sampler can be passed only to a builtin function");
    else if (dropped)
        error_at(g->cx, argument->loc, E_QUALIFIER, "the parameter must be '%s' to take this image",
                 glsl_flag_name(dropped));
    else if (g->dialect.rules->needs_write_only_for_formats && argument->type != parameter->type &&
             !(parameter->qualifiers.flags & QUALIFIER_WRITE_ONLY))
        error_at(g->cx, argument->loc, E_QUALIFIER, "only a 'writeonly' parameter can take an image that has a format");
}

static Expr *call_function(Glsl *g, const CallSite *call, Function *function)
{
    const Intrinsic *intrinsic = map_get(&g->intrinsics, (uintptr_t)function).pointer;
    if (intrinsic)
        return glsl_call_intrinsic(g, call, function, intrinsic);
    for (uint32_t i = 0; i < call->count; i++)
        if (opaque_parts(g, call->arguments[i]->type) & ~BIT(TYPE_HANDLE))
            check_opaque_argument(g, function->parameters[i], call->arguments[i]);
        else if (function->parameters[i]->direction == DIRECTION_REFERENCE &&
                 !(call->arguments[i]->type->holds & HOLDS_OPAQUE) &&
                 glsl_check_writable(g, call->arguments[i], call->loc))
            mark_assigned(call->arguments[i]);
    if (!g->body.function)
        need(g, GATE_GLOBAL_INITIALIZERS, call->loc, "a call outside any function");

    Expr *e = build_call(g->tree, call->loc, function, call->arguments);
    if (g->body.function)
        PUSH(g->cx, g->body.function->calls, e);
    else
        PUSH(g->cx, g->global_calls, e);
    return e;
}

void glsl_check_constant_argument(Glsl *g, const CallSite *call, const Expr *argument, const char *what)
{
    if (!expr_value(g->tree, argument))
        error_at(g->cx, argument->loc, E_CONSTANT, "%s of '%s' must be a constant", what, call->name->text);
}

/* Failures */

/* What to say after a candidate; nothing if the call fits it. */
static const char *misfit_of(Glsl *g, const CallSite *call, const Candidate *candidate)
{
    if (candidate->count != call->count)
        return format_text(g->cx, ", which takes %u argument%s", candidate->count, candidate->count == 1 ? "" : "s");
    Overloads search = {.language = g, .arguments = call->arguments};
    for (uint32_t i = 0; i < call->count; i++)
        if (glsl_argument_cost(&search, candidate, i) == NO_CONVERSION)
            return format_text(g->cx, ", but argument %u is '%s'", i + 1, glsl_type_name(g, call->arguments[i]->type));
    return "";
}

void glsl_note_overload(Glsl *g, Loc loc, const CallSite *call, const Candidate *candidate)
{
    if (!g->cx->diagnostics.takes_notes || LAST(g->cx->diagnostics.all).note_count >= MAX_OVERLOAD_NOTES)
        return;
    Text text = {.cx = g->cx};
    for (uint32_t i = 0; i < candidate->count; i++) {
        Direction direction = candidate->parameters[i].direction;
        text_add(&text, i ? ", " : "");
        if (direction == DIRECTION_OUT || direction == DIRECTION_INOUT)
            text_add(&text, direction == DIRECTION_OUT ? "out " : "inout ");
        text_add(&text, glsl_type_name(g, candidate->parameters[i].type));
    }
    note_at(g->cx, loc, "candidate: %s %s(%s)%s", glsl_type_name(g, candidate->result), call->name->text,
            text_string(&text), misfit_of(g, call, candidate));
}

static const char *describe_call(const Glsl *g, const CallSite *call)
{
    Text text = {.cx = g->cx};
    text_printf(&text, "%s(", call->name->text);
    for (uint32_t i = 0; i < MIN(call->count, FEW_ARGUMENTS); i++)
        text_printf(&text, "%s%s", i ? ", " : "", glsl_type_name(g, call->arguments[i]->type));
    text_add(&text, call->count > FEW_ARGUMENTS ? ", ...)" : ")");
    return text_string(&text);
}

static bool has_broken_overload(const Glsl *g, const Name *name)
{
    for (const Function *f = first_overload(g, name); f; f = f->next_overload)
        for (uint32_t i = 0; i < f->parameter_count; i++)
            if (f->parameters[i]->type == POISON_TYPE)
                return true;
    return false;
}

static void report_no_overload(Glsl *g, const Overloads *search, const CallSite *call)
{
    Name *name = call->name;
    if (has_broken_overload(g, name) || glsl_explain_builtin(g, search, call) || glsl_explain_texture(g, call))
        return;
    if (!name->symbol && !glsl_has_builtin_function(g, name) && !glsl_has_texture_function(g, name)) {
        glsl_report_undeclared(g, name, call->loc, "the function");
        return;
    }
    error_at(g->cx, call->loc, E_CALL, "no overload matches the call '%s'", describe_call(g, call));
    for (const Function *f = first_overload(g, name); f; f = f->next_overload) {
        Candidate candidate = candidate_of(f, NEW_ARRAY(g->cx, Parameter, f->parameter_count));
        glsl_note_overload(g, f->loc, call, &candidate);
    }
    glsl_list_builtins(g, call);
    glsl_list_textures(g, call);
}

static void report_ambiguity(Glsl *g, const Overloads *search, const CallSite *call)
{
    error_at(g->cx, call->loc, E_CALL, "the call '%s' fits more than one overload equally well",
             describe_call(g, call));
    FOR_EACH (const Candidate, candidate, search->viable)
        glsl_note_overload(
            g, candidate->origin_kind == ORIGIN_FUNCTION ? ((const Function *)candidate->origin)->loc : NO_LOC, call,
            candidate);
}

static const Candidate *choose_overload(Glsl *g, Overloads *search, const CallSite *call)
{
    if (call->name->symbol)
        offer_functions(g, search, call);
    /* Early versions do not rank conversions. */
    bool is_ambiguous = search->viable.count > 1 && !has(g, GATE_RANKED_OVERLOADS);
    uint32_t own_count = search->viable.count;
    if (!search->is_settled && call->count && is_image(call->arguments[0]->type))
        glsl_offer_textures(g, search, call->name);
    else if (!search->is_settled)
        glsl_offer_builtins(g, search, call->name);

    /* Short of an exact match, the shader's own overloads hide the builtins. */
    if (own_count && !search->is_settled)
        search->viable.count = own_count;
    const Candidate *best = is_ambiguous && !search->is_settled ? NULL : overloads_best(search);
    if (!best && search->viable.count)
        report_ambiguity(g, search, call);
    return best;
}

/* For a call that fits no signature. */
static Expr *call_irregular(Glsl *g, const Overloads *search, const CallSite *call)
{
    Expr *e = glsl_call_special(g, call);
    e = e ? e : glsl_call_with_long_vectors(g, call);
    if (!e)
        report_no_overload(g, search, call);
    return e ? e : build_poison(g->tree, call->loc);
}

Expr *glsl_call(Glsl *g, const CallSite *call)
{
    const Symbol *symbol = call->name->symbol;
    if (symbol && symbol->kind != SYMBOL_FUNCTION && (g->dialect.version != 110 || symbol->kind == SYMBOL_POISON)) {
        if (symbol->kind != SYMBOL_POISON) {
            error_at(g->cx, call->loc, E_CALL, "'%s' is not a function here", call->name->text);
            note_at(g->cx, symbol->loc, "it is declared here");
        }
        if (hears_names(g->cx))
            glsl_tell_name(g, call->name, call->loc, NULL);
        return build_poison(g->tree, call->loc);
    }

    Overloads search = {
        .cx = g->cx, .cost = glsl_argument_cost, .language = g, .arguments = call->arguments, .count = call->count};
    const Candidate *chosen = choose_overload(g, &search, call);
    if (hears_names(g->cx))
        glsl_tell_call(g, call, chosen);
    if (!search.viable.count)
        return call_irregular(g, &search, call);
    if (!chosen || !pass_arguments(g, call, chosen))
        return build_poison(g->tree, call->loc);
    switch ((OriginKind)chosen->origin_kind) {
    case ORIGIN_FUNCTION: return call_function(g, call, (Function *)chosen->origin);
    case ORIGIN_BUILTIN: return glsl_call_builtin(g, call, chosen);
    default: return glsl_call_texture(g, call, chosen);
    }
}
