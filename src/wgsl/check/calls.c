/* Calls: what they name, their arguments, and the user's own functions. */
#include "wgsl/builtins/builtins.h"
#include "wgsl/check/telling.h"

enum { USUAL_ARGUMENT_COUNT = 4 };

WgslTerm wgsl_no_overload(const WgslCall *call)
{
    enum { MOST_TYPES_SHOWN = 16 };
    Wgsl *w = call->w;
    Text types = {.cx = w->cx};
    for (uint32_t i = 0; i < MIN(call->count, MOST_TYPES_SHOWN); i++)
        text_printf(&types, "%s%s", i ? ", " : "", wgsl_spell(w, call->arguments[i].type));
    return wgsl_error(w, call->f.loc, E_CALL, "'%s' cannot be called with (%s%s)",
                      call->result ? wgsl_spell(w, call->result) : call->name->text, text_string(&types),
                      call->count > MOST_TYPES_SHOWN ? ", ..." : "");
}

/* A pointer to a buffer may be passed for one to a smaller buffer, or to one of any size. */
static bool is_within_buffer(const WgslType *parameter, const WgslType *argument)
{
    if (parameter->kind != WGSL_POINTER || argument->kind != WGSL_POINTER || parameter->space != argument->space ||
        parameter->access != argument->access)
        return false;
    const WgslType *part = parameter->element;
    const WgslType *whole = argument->element;
    if (part->kind != WGSL_BUFFER || whole->kind != WGSL_BUFFER)
        return false;
    return !part->size || (part->hindrances == IS_NOT_PLAIN && whole->hindrances == IS_NOT_PLAIN &&
                           part->size->constant->values[0].u <= whole->size->constant->values[0].u);
}

/* Returns whether they all fit. */
static bool convert_arguments(const WgslCall *call, const WgslDecl *callee)
{
    Wgsl *w = call->w;
    const WgslDecl *parameter = callee->global->parts;
    for (uint32_t i = 0; i < call->count; i++, parameter = parameter->next) {
        WgslTerm *argument = &call->arguments[i];
        const WgslType *type = parameter->term.type;
        if (!is_within_buffer(type, argument->type))
            *argument = wgsl_coerce(w, *argument, type, "this argument");
        else if (type->element->size)
            argument->window = wgsl_whole_window(w, type->element, argument->expr);
        if (wgsl_is_poison(argument))
            return false;
        if (parameter->access)
            wgsl_touch(w, argument, parameter->access);
    }
    return true;
}

/* A window is passed after its memory. */
static Expr *build_user_call(const WgslCall *call, Function *function)
{
    Expr **operands = NEW_ARRAY(call->w->cx, Expr *, function->parameter_count);
    Expr **operand = operands;
    for (uint32_t i = 0; i < call->count; i++) {
        *operand++ = call->arguments[i].expr;
        if (call->arguments[i].window)
            *operand++ = call->arguments[i].window;
    }
    return build_call(call->w->tree, call->f.loc, function, operands);
}

static WgslTerm call_function(WgslCall *call, WgslDecl *callee)
{
    Wgsl *w = call->w;
    const WgslRoutine *routine = callee->global->routine;
    Loc loc = call->f.loc;
    if (callee->global->is_broken)
        return wgsl_poison(w, loc);
    if (!w->routine)
        return wgsl_error(w, loc, E_CONSTANT, "'%s' can only be called in a function", call->name->text);
    if (routine->is_entry_point)
        return wgsl_error(w, loc, E_CALL, "'%s' is an entry point, which cannot be called", call->name->text);
    if (call->count != routine->parameter_count) {
        error_at(w->cx, loc, E_CALL, "'%s' takes %u argument%s, but is given %u", call->name->text,
                 routine->parameter_count, routine->parameter_count == 1 ? "" : "s", call->count);
        note_at(w->cx, callee->loc, "it is declared here");
        return wgsl_poison(w, loc);
    }

    if (!convert_arguments(call, callee))
        return wgsl_poison(w, loc);
    wgsl_check_aliasing(call, callee);

    Expr *e = build_user_call(call, wgsl_function_for(w, callee, call->arguments));
    PUSH(w->cx, w->routine->function->calls, e);
    w->routine->traits |= routine->traits;
    call->must_use = first_attribute_of(callee->attributes, BIT(ATTRIBUTE_MUST_USE));
    return value_term(e, routine->result, PHASE_RUNTIME);
}

/* Returns whether they are all sound. */
static bool check_arguments(WgslCall *call)
{
    bool is_sound = true;
    WgslExpr *e = call->syntax->second;
    for (uint32_t i = 0; i < call->count; i++, e = e->next) {
        WgslTerm *argument = &call->arguments[i];
        *argument = wgsl_check_value(call->w, e);
        call->phase = MAX(call->phase, argument->phase);
        is_sound &= !wgsl_is_poison(argument);
    }
    return is_sound;
}

static NO_INLINE WgslTerm dispatch_call(WgslCall *call)
{
    Wgsl *w = call->w;
    const WgslExpr *callee = call->syntax->first;
    if (wgsl_names_type(callee))
        return wgsl_construct(call);
    if (!callee->decl)
        return wgsl_call_builtin(call);
    if (callee->first)
        return wgsl_mistaken_template(w, callee);
    if (callee->decl->kind != DECLARES_FUNCTION) {
        error_at(w->cx, callee->loc, E_CALL, "'%s' is not a function or a type", call->name->text);
        note_at(w->cx, callee->decl->loc, "it is declared here");
        return wgsl_poison(w, callee->loc);
    }
    return call_function(call, callee->decl);
}

WgslTerm wgsl_check_call(Wgsl *w, WgslExpr *e, bool is_statement)
{
    WgslTerm usual[USUAL_ARGUMENT_COUNT];
    WgslCall call = {.w = w, .syntax = e, .name = e->first->name, .f = formula_at(w, e->loc), .must_use = true};
    call.count = list_length(e->second);
    call.arguments = call.count <= USUAL_ARGUMENT_COUNT ? usual : NEW_ARRAY(w->cx, WgslTerm, call.count);
    WgslTerm result = check_arguments(&call) ? dispatch_call(&call) : wgsl_poison(w, e->loc);
    if (hears_names(w->cx))
        wgsl_tell_call(&call, result.type);
    if (wgsl_is_poison(&result))
        return result;

    bool has_value = result.type->kind != WGSL_VOID;
    if (is_statement && has_value && call.must_use)
        return wgsl_error(w, e->loc, E_CALL, "the result of '%s' must be used", call.name->text);
    if (!is_statement && !has_value)
        return wgsl_error(w, e->loc, E_CALL, "'%s' returns no value", call.name->text);
    return result;
}
