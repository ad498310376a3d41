/* What the user may have meant by a name that has no meaning. */
#include "wgsl/builtins/builtins.h"

#include "tree/hints.h"

static void offer_declarations(Nearest *nearest, const WgslDecls *decls, Loc at)
{
    FOR_EACH (WgslDecl *const, decl, *decls)
        if (is_in_scope_at(*decl, at))
            nearest_offer(nearest, (*decl)->name->text);
}

/* Whether the name's declaration may have been lost to a syntax error. */
static bool excuse_undeclared(Wgsl *w, const Name *name)
{
    WgslModule *module = &w->module;
    if (!module->has_syntax_error || w->cx->diagnostics.is_muted)
        return w->cx->diagnostics.is_muted;
    uint32_t *is_excused = &map_at(w->cx, &module->excused, (uintptr_t)name)->number;
    if (!*is_excused && module->lost_names) {
        module->lost_names--;
        *is_excused = true;
    }
    return *is_excused;
}

WgslTerm wgsl_undeclared(Wgsl *w, const WgslExpr *e)
{
    if (excuse_undeclared(w, e->name))
        return wgsl_poison(w, e->loc);
    WgslTerm failure = wgsl_error(w, e->loc, E_UNDECLARED, "'%s' is not declared", e->name->text);
    if (hint_translation(w->cx, e->name, SPRY_LANGUAGE_WGSL))
        return failure;
    Nearest nearest = {.misspelt = e->name->text};
    offer_declarations(&nearest, &w->module.locals, e->loc);
    offer_declarations(&nearest, &w->module.globals, e->loc);
    wgsl_offer_words(&nearest, WORD_NUMERIC, WORD_TEXTURE);
    wgsl_offer_function_names(&nearest);
    wgsl_offer_texture_function_names(&nearest);
    nearest_note(w->cx, &nearest);
    return failure;
}

WgslTerm wgsl_no_member(Wgsl *w, const WgslExpr *e, const WgslType *type)
{
    WgslTerm failure = wgsl_error(w, e->loc, E_ACCESS, "%s has no member '%s'", wgsl_spell(w, type), e->name->text);
    if (type->kind == WGSL_STRUCT)
        hint_nearest_member(w->cx, type->core, e->name);
    return failure;
}
