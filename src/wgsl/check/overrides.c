/* Overrides. One that the options give a value is a constant. Any other is a specialization constant, unless its
 * default depends on other overrides: SPIR-V cannot have both, so it then follows those. */
#include <math.h>

#include "wgsl/front.h"

enum { GREATEST_OVERRIDE_ID = 65535, NO_OVERRIDE_ID = -1 };

static int32_t check_override_id(Wgsl *w, WgslDecl *decl)
{
    const WgslAttribute *attribute = first_attribute_of(decl->attributes, BIT(ATTRIBUTE_ID));
    int64_t id = attribute ? wgsl_attribute_number(w, attribute, 0) : NO_OVERRIDE_ID;
    if (id > GREATEST_OVERRIDE_ID)
        error_at(w->cx, attribute->loc, E_RANGE, "@id must be at most %d", GREATEST_OVERRIDE_ID);
    if (id < 0 || id > GREATEST_OVERRIDE_ID)
        return NO_OVERRIDE_ID;

    MapValue *owner = map_at(w->cx, &w->overrides_by_id, (uint64_t)id + 1);
    if (owner->pointer) {
        error_at(w->cx, attribute->loc, E_DECLARATION, "another override has @id(%d)", (int)id);
        note_at(w->cx, ((const WgslDecl *)owner->pointer)->loc, "it is declared here");
    }
    owner->pointer = decl;
    return (int32_t)id;
}

/* The last value that the options have for the override, by name or by id; or NULL. */
static const spry_override *take_given_value(Wgsl *w, const WgslDecl *decl, int32_t id)
{
    const spry_wgsl_options *options = &w->options->wgsl;
    const char *number = id == NO_OVERRIDE_ID || !options->override_count ? NULL : format_text(w->cx, "%d", (int)id);
    const spry_override *found = NULL;
    for (size_t i = 0; i < options->override_count; i++) {
        const char *key = options->overrides[i].key;
        if (key && (name_is(decl->name, key) || (number && strcmp(number, key) == 0))) {
            found = &options->overrides[i];
            w->is_override_taken[i] = true;
        }
    }
    return found;
}

static Expr *given_constant(Wgsl *w, const WgslDecl *decl, const Type *type, double given)
{
    Value value = value_convert((Value){.f = given}, SCALAR_F64, type->scalar);
    bool fits = type_family(type) == FAMILY_FLOAT ? isfinite(value.f) : type == BOOL_TYPE || (double)value.i == given;
    if (!fits)
        error_at(w->cx, decl->loc, E_OPTIONS, "the value given for '%s' cannot be represented as %s", decl->name->text,
                 wgsl_spell_scalar(type->scalar));
    return build_constant(w->tree, decl->loc, constant_splat(w->cx, type, value));
}

/* Without a default the pipeline has to give a value; 1 is valid meanwhile, even as a size. */
static Variable *new_specializable(Wgsl *w, const WgslDecl *decl, const WgslTerm *fallback, int32_t id)
{
    const Type *type = fallback->type->core;
    Formula f = formula_at(w, decl->loc);
    Variable *variable = tree_new_variable(w->tree, decl->name, type, STORAGE_SPEC_CONSTANT, decl->loc);
    variable->value = (fallback->expr ? fallback->expr : formula_constant(&f, type, 1))->constant;
    if (id != NO_OVERRIDE_ID)
        set_slot(&variable->qualifiers, SLOT_SPEC_ID, (uint32_t)id);
    return variable;
}

/* What SPIR-V cannot specialize is worked out as the entry point starts. */
static Variable *new_derived(Wgsl *w, const WgslDecl *decl, Expr *value, int32_t id)
{
    if (id != NO_OVERRIDE_ID)
        warning_at(w->cx, decl->loc, E_UNSUPPORTED,
                   "'%s' follows other overrides, so a pipeline cannot set it by its id; an option can",
                   decl->name->text);
    bool is_specialized = value->flags & EXPR_IS_SPECIALIZED;
    Variable *variable = tree_new_variable(w->tree, decl->name, value->type,
                                           is_specialized ? STORAGE_SPEC_CONSTANT : STORAGE_PRIVATE, decl->loc);
    if (is_specialized) {
        variable->initializer = value;
        variable->value = expr_value(w->tree, value);
    } else {
        decl->global->definition = wgsl_new_declaration(w, variable, value);
    }
    return variable;
}

void wgsl_check_override(Wgsl *w, WgslDecl *decl)
{
    int32_t id = check_override_id(w, decl);
    const spry_override *given = take_given_value(w, decl, id);
    w->unevaluated += given != NULL;
    WgslTerm term = wgsl_check_initializer(w, decl, PHASE_OVERRIDE);
    w->unevaluated -= given != NULL;

    if (wgsl_is_poison(&term))
        decl->term = term;
    else if (term.type->kind != WGSL_SCALAR)
        decl->term = wgsl_error(w, decl->loc, E_TYPE, "an override must be a scalar, not %s", wgsl_spell(w, term.type));
    else if (given)
        decl->term = value_term(given_constant(w, decl, term.type->core, given->value), term.type, PHASE_OVERRIDE);
    else {
        Variable *variable = !term.expr || term.expr->kind == EXPR_CONSTANT ? new_specializable(w, decl, &term, id)
                                                                            : new_derived(w, decl, term.expr, id);
        decl->term = value_term(build_variable(w->tree, decl->loc, variable), term.type, PHASE_OVERRIDE);
    }
}

/* The override's variable, if it is a specialization constant that has no @id. */
static Variable *unnumbered_constant(const WgslDecl *decl)
{
    Variable *variable = decl->kind == DECLARES_OVERRIDE ? expr_root_variable(decl->term.expr) : NULL;
    bool is_settable = variable && variable->storage == STORAGE_SPEC_CONSTANT && !variable->initializer;
    return is_settable && !decl->attributes ? variable : NULL;
}

void wgsl_finish_overrides(Wgsl *w)
{
    uint32_t id = 0;
    FOR_EACH (WgslDecl *, decl, w->module.globals) {
        Variable *variable = unnumbered_constant(*decl);
        if (!variable)
            continue;
        while (map_get(&w->overrides_by_id, (uint64_t)id + 1).pointer)
            id++;
        set_slot(&variable->qualifiers, SLOT_SPEC_ID, id++);
    }

    const spry_wgsl_options *options = &w->options->wgsl;
    for (size_t i = 0; i < options->override_count; i++)
        if (!w->is_override_taken[i])
            error_at(w->cx, NO_LOC, E_OPTIONS, "there is no override '%s' to give a value",
                     options->overrides[i].key ? options->overrides[i].key : "");
}

void wgsl_need_override_value(Wgsl *w, const WgslDecl *decl)
{
    if (!decl->initializer && unnumbered_constant(decl))
        error_at(w->cx, decl->loc, E_OPTIONS, "'%s' has no value: give it a default, an @id, or a value in the options",
                 decl->name->text);
}

bool wgsl_need_specialized(Wgsl *w, const Expr *e, const char *what)
{
    if (expr_value(w->tree, e))
        return true;
    error_at(w->cx, e->loc, E_UNSUPPORTED,
             "SPIR-V can specialize %s only by integer arithmetic; give its overrides their values in the options",
             what);
    return false;
}
