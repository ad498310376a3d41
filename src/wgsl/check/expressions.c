/* Checks expressions: literals, names and chains of operators here, and the rest in files of their own. */
#include "wgsl/builtins/builtins.h"

WgslTerm wgsl_poison(Wgsl *w, Loc loc)
{
    return value_term(build_poison(w->tree, loc), WGSL_POISON_TYPE, PHASE_CONST);
}

WgslTerm wgsl_error(Wgsl *w, Loc loc, DiagnosticCode code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    error_at_v(w->cx, loc, code, format, arguments);
    va_end(arguments);
    return wgsl_poison(w, loc);
}

bool wgsl_need_extension(Wgsl *w, WgslExtension extension, Loc loc, const char *what)
{
    if ((w->module.extensions & extension) == extension)
        return true;
    error_at(w->cx, loc, E_UNAVAILABLE, "'%s' needs the directive 'enable %s;'", what,
             wgsl_spell_word(WORD_EXTENSION, extension));
    fix_between(w->cx, w->module.start, w->module.start,
                format_text(w->cx, "enable %s;\n", wgsl_spell_word(WORD_EXTENSION, extension)));
    if (!w->cx->diagnostics.is_muted)
        w->module.extensions |= extension; /* saying so once is enough */
    return false;
}

void wgsl_limit_stages(Wgsl *w, uint32_t stages, Loc loc, const char *what)
{
    for (uint32_t stage = 0; w->routine && stage < WGSL_STAGE_COUNT; stage++)
        if (!(stages & BIT(stage)) && !w->routine->offences[stage].what)
            w->routine->offences[stage] = (Offence){what, loc};
}

static WgslTerm check_literal(Wgsl *w, const WgslExpr *e)
{
    if (e->detail == SCALAR_F16)
        wgsl_need_extension(w, ENABLE_F16, e->loc, "h");
    Constant *constant = constant_new(w->cx, type_scalar(e->detail));
    constant->values[0] = e->value;
    return value_term(build_constant(w->tree, e->loc, constant), plain_type(constant->type), PHASE_CONST);
}

WgslTerm wgsl_mistaken_template(Wgsl *w, const WgslExpr *name)
{
    return wgsl_error(w, name->loc, E_SYNTAX, "'%s' takes no template arguments; a comparison here needs parentheses",
                      name->name->text);
}

static NO_INLINE WgslTerm explain_not_a_value(Wgsl *w, const WgslExpr *e)
{
    const char *name = e->name->text;
    WordRole role = first_meaning(e->name)->role;
    if (wgsl_names_type(e))
        return wgsl_error(w, e->loc, E_TYPE, "'%s' is a type, not a value", name);
    if (e->decl ? e->decl->kind == DECLARES_FUNCTION : wgsl_is_builtin_function(e->name))
        return wgsl_error(w, e->loc, E_TYPE, "'%s' is a function, not a value", name);
    if (e->decl)
        return wgsl_mistaken_template(w, e);
    if (role == WORD_SPACE || role == WORD_ACCESS || role == WORD_FORMAT)
        return wgsl_error(w, e->loc, E_TYPE, "'%s' is an enumerant, not a value", name);
    return wgsl_undeclared(w, e);
}

static NO_INLINE void check_not_skipped(Wgsl *w, const WgslExpr *e)
{
    for (const Enclosure *loop = w->enclosure; loop; loop = loop->outer) {
        if (loop->is_continuing && loop->first_continue && e->decl->loc > loop->first_continue &&
            e->decl->loc < loop->stmt->tail->loc) {
            error_at(w->cx, loop->first_continue, E_CONTROL_FLOW,
                     "this skips the declaration of '%s', which the continuing block uses", e->name->text);
            note_at(w->cx, e->decl->loc, "it is declared here");
            note_at(w->cx, e->loc, "and used here");
        }
    }
}

static WgslTerm check_name(Wgsl *w, const WgslExpr *e)
{
    if (!e->decl || e->decl->kind > DECLARES_PARAMETER || e->first)
        return explain_not_a_value(w, e);
    if (w->skipping_loops)
        check_not_skipped(w, e);

    WgslTerm term = e->decl->term;
    if (term.space == SPACE_WORKGROUP && e->decl->global)
        wgsl_limit_stages(w, FOR_COMPUTE, e->loc, e->name->text);
    else if (e->decl->global && term.space >= SPACE_STORAGE && ((term.access | term.type->access) & MODE_WRITE))
        wgsl_limit_stages(w, FOR_FRAGMENT | FOR_COMPUTE, e->loc, e->name->text);
    term.expr = arena_copy(&w->cx->arena, term.expr, sizeof(Expr) + term.expr->count * sizeof(Expr *));
    term.expr->loc = e->loc;
    return term;
}

static WgslTerm check_prefixed(Wgsl *w, const WgslExpr *e)
{
    if (e->detail == LEX_AMPERSAND)
        return wgsl_address_of(w, e->loc, wgsl_check(w, e->first));
    WgslTerm operand = wgsl_check_value(w, e->first);
    return e->detail == LEX_STAR ? wgsl_dereference(w, e->loc, operand) : wgsl_unary(w, e->loc, e->detail, operand);
}

static bool short_circuits(const WgslTerm *left, LexemeKind op)
{
    return (op == LEX_AND || op == LEX_OR) && left->expr->kind == EXPR_CONSTANT && left->expr->type == BOOL_TYPE &&
           left->expr->constant->values[0].u == (op == LEX_OR);
}

static WgslTerm check_chain(Wgsl *w, const WgslExpr *e)
{
    WgslTerm left = wgsl_check_value(w, e->first);
    for (const WgslExpr *link = e->second; link; link = link->next) {
        bool is_skipped = short_circuits(&left, link->detail);
        w->unevaluated += is_skipped;
        WgslTerm right = wgsl_check_value(w, link->first);
        w->unevaluated -= is_skipped;
        left = wgsl_binary(w, link->loc, link->detail, left, right);
    }
    return left;
}

static WgslTerm check_by_kind(Wgsl *w, WgslExpr *e)
{
    switch (e->kind) {
    case SYNTAX_LITERAL: return check_literal(w, e);
    case SYNTAX_NAME: return check_name(w, e);
    case SYNTAX_CALL: return wgsl_check_call(w, e, false);
    case SYNTAX_UNARY: return check_prefixed(w, e);
    case SYNTAX_INDEX: return wgsl_check_index(w, e);
    case SYNTAX_MEMBER: return wgsl_check_member(w, e);
    case SYNTAX_MISSING: return wgsl_poison(w, e->loc);
    default: return check_chain(w, e);
    }
}

WgslTerm wgsl_check(Wgsl *w, WgslExpr *e)
{
    WgslTerm term = check_by_kind(w, e);
    e->is_view = term.root != NULL;
    return term;
}

WgslTerm wgsl_check_value(Wgsl *w, WgslExpr *e)
{
    WgslTerm term = wgsl_check(w, e);
    return term.is_reference ? wgsl_load(w, term) : term;
}

WgslTerm wgsl_check_early(Wgsl *w, WgslExpr *e, Phase phase, const char *what)
{
    WgslTerm term = wgsl_check_value(w, e);
    if (term.phase <= phase || wgsl_is_poison(&term))
        return term;
    if (phase == PHASE_OVERRIDE)
        return wgsl_error(w, e->loc, E_CONSTANT, "%s must be made of constants and overrides", what);
    return wgsl_error(w, e->loc, E_CONSTANT, "%s must be made of constants%s", what,
                      term.phase == PHASE_OVERRIDE ? ", and an override is not one" : "");
}

WgslTerm wgsl_check_count(Wgsl *w, WgslExpr *e, Phase phase, int64_t least, const char *what)
{
    WgslTerm term = wgsl_check_early(w, e, phase, what);
    if (wgsl_is_poison(&term))
        return term;
    if (!is_scalar_of(term.type, INTEGER_SCALARS))
        return wgsl_error(w, e->loc, E_TYPE, "%s must be an i32 or a u32, not %s", what, wgsl_spell(w, term.type));
    const Constant *value = expr_value(w->tree, term.expr);
    int64_t count = value ? value->values[0].i : least;
    if (count < least && term.expr->kind == EXPR_CONSTANT)
        return wgsl_error(w, e->loc, E_RANGE, "%s must be at least %d, not %lld", what, (int)least, (long long)count);
    if (count < least) { /* the pipeline has to do better, but the module must be valid as it stands */
        Formula f = formula_at(w, e->loc);
        Expr *bound = formula_constant(&f, term.expr->type, (double)least);
        term.expr = wgsl_choose(&f, term.expr, bound, formula_binary(&f, OP_LESS, term.expr, bound));
    }
    return count > INT32_MAX ? wgsl_concretize(w, term) : term;
}

int64_t wgsl_attribute_number(Wgsl *w, const WgslAttribute *attribute, int64_t least)
{
    WgslTerm term = wgsl_check_count(w, attribute->arguments, PHASE_CONST, least, "the argument of this attribute");
    return wgsl_is_poison(&term) ? -1 : term.expr->constant->values[0].i;
}
