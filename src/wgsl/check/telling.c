#include "wgsl/check/telling.h"

/* Descriptions. A declaration that has not been checked has no type. */

static bool has_sound_type(const WgslDecl *decl)
{
    return decl->term.type && !wgsl_is_poison(&decl->term);
}

static void add_typed_name(Wgsl *w, Text *text, const WgslDecl *decl)
{
    text_add(text, decl->name->text);
    if (has_sound_type(decl))
        text_printf(text, "%s %s", decl->kind == DECLARES_ALIAS ? " =" : ":", wgsl_spell(w, decl->term.type));
}

static void add_function_header(Wgsl *w, Text *text, const WgslDecl *decl)
{
    const WgslGlobal *global = decl->global;
    text_printf(text, "%s(", decl->name->text);
    for (const WgslDecl *parameter = global->parts; parameter; parameter = parameter->next) {
        add_typed_name(w, text, parameter);
        text_add(text, parameter->next ? ", " : "");
    }
    text_add_char(text, ')');
    if (global->result && has_sound_type(global->result))
        text_printf(text, " -> %s", wgsl_spell(w, global->result->term.type));
}

static spry_symbol describe_declaration(Wgsl *w, const WgslDecl *decl)
{
    static const struct {
        char keyword[10];
        uint8_t kind;
    } kinds[] = {
        [DECLARES_CONST] = {"const", SPRY_SYMBOL_CONSTANT}, [DECLARES_OVERRIDE] = {"override", SPRY_SYMBOL_CONSTANT},
        [DECLARES_LET] = {"let", SPRY_SYMBOL_LOCAL},        [DECLARES_VAR] = {"var", SPRY_SYMBOL_GLOBAL},
        [DECLARES_PARAMETER] = {"", SPRY_SYMBOL_PARAMETER}, [DECLARES_MEMBER] = {"", SPRY_SYMBOL_MEMBER},
        [DECLARES_ALIAS] = {"alias", SPRY_SYMBOL_TYPE},     [DECLARES_STRUCT] = {"struct", SPRY_SYMBOL_STRUCTURE},
        [DECLARES_FUNCTION] = {"fn", SPRY_SYMBOL_FUNCTION},
    };
    Text text = {.cx = w->cx};
    text_add(&text, kinds[decl->kind].keyword);
    for (const WgslExpr *word = decl->space; word && word->kind == SYNTAX_NAME; word = word->next)
        text_printf(&text, "%s%s%s", word == decl->space ? "<" : ", ", word->name->text, word->next ? "" : ">");
    text_add_spaces(&text, text.bytes.count != 0);
    if (decl->kind == DECLARES_FUNCTION)
        add_function_header(w, &text, decl);
    else if (decl->kind == DECLARES_STRUCT)
        text_add(&text, decl->name->text);
    else
        add_typed_name(w, &text, decl);

    spry_symbol symbol = {kinds[decl->kind].kind, decl->name->text, text_string(&text)};
    if (decl->kind <= DECLARES_VAR && !decl->global)
        symbol.kind = SPRY_SYMBOL_LOCAL;
    if (decl->kind <= DECLARES_OVERRIDE && has_sound_type(decl))
        symbol.value = describe_value(w->cx, expr_value(w->tree, decl->term.expr));
    return symbol;
}

/* Declarations */

static void tell_global(Wgsl *w, const WgslDecl *decl)
{
    spry_symbol symbol = describe_declaration(w, decl);
    tell_definition(w->cx, decl->loc, symbol);
    if (decl->global->end != NO_LOC)
        tell_scope(w->cx, symbol.name, decl->loc, decl->global->end);
    uint32_t index = 0;
    for (const WgslDecl *part = decl->global->parts; part; part = part->next, index++) {
        spry_symbol described = describe_declaration(w, part);
        if (decl->kind == DECLARES_STRUCT && has_sound_type(decl))
            describe_offset(w->tree, decl->term.type->core, index, WGSL_LAYOUT, &described);
        tell_definition(w->cx, part->loc, described);
    }
}

/* Candidates */

static void tell_wgsl_candidates(Wgsl *w, Loc loc)
{
    FOR_EACH (WgslDecl *const, decl, w->module.locals)
        if (is_in_scope_at(*decl, loc))
            tell_candidate(w->cx, describe_declaration(w, *decl));
    FOR_EACH (WgslDecl *const, decl, w->module.globals)
        if ((*decl)->name)
            tell_candidate(w->cx, describe_declaration(w, *decl));
    wgsl_tell_word_candidates(w->cx, WORD_KEYWORD, WORD_FORMAT, w->module.extensions);
    wgsl_tell_function_candidates(w->call_at_cursor ? w->call_at_cursor : &(WgslCall){.w = w});
    wgsl_tell_texture_candidates(w);
}

static void tell_wgsl_member_candidates(Wgsl *w, const WgslType *base)
{
    if (base->kind == WGSL_VECTOR)
        tell_swizzle_candidates(w->cx, base->core->rows, "xyzwrgba");
    for (uint32_t i = 0; base->kind == WGSL_STRUCT && i < base->core->member_count; i++) {
        WgslDecl member = {.kind = DECLARES_MEMBER, .name = base->core->members[i].name, .term.type = base->members[i]};
        tell_candidate(w->cx, describe_declaration(w, &member));
    }
}

/* Uses */

void wgsl_tell_module(Wgsl *w)
{
    FOR_EACH (WgslDecl *const, decl, w->module.globals)
        if ((*decl)->name)
            tell_global(w, *decl);
    FOR_EACH (WgslDecl *const, decl, w->module.locals)
        if ((*decl)->kind <= DECLARES_VAR)
            tell_definition(w->cx, (*decl)->loc, describe_declaration(w, *decl));
    FOR_EACH (WgslExpr *const, each, w->module.names) {
        const WgslExpr *e = *each;
        const WgslDecl *decl = e->decl ? e->decl : innermost_declaration(e->name);
        if (decl)
            tell_use(w->cx, e->name->text, e->loc, decl->loc,
                     decl->kind == DECLARES_FUNCTION ? USED_IN_CALL : USED_PLAINLY);
        if (needs_candidates(w->cx, e->name->text, e->loc))
            tell_wgsl_candidates(w, e->loc);
    }
}

void wgsl_tell_member(Wgsl *w, const WgslExpr *e, const WgslType *base, const WgslType *type)
{
    bool is_declared = base->kind == WGSL_STRUCT && base->declaration;
    if (type != WGSL_POISON_TYPE && is_declared) {
        const Member *member = &base->core->members[type_find_member(base->core, e->name)];
        tell_use(w->cx, e->name->text, e->loc, member->loc, USED_AFTER_DOT);
    } else if (type != WGSL_POISON_TYPE && is_at_cursor(w->cx, e->name->text, e->loc)) {
        spry_symbol meaning =
            describe_declaration(w, &(WgslDecl){.kind = DECLARES_MEMBER, .name = e->name, .term.type = type});
        meaning.is_builtin = true;
        tell_meaning(w->cx, meaning);
    }
    if (needs_candidates(w->cx, e->name->text, e->loc))
        tell_wgsl_member_candidates(w, base);
}

void wgsl_tell_call(const WgslCall *call, const WgslType *result)
{
    Wgsl *w = call->w;
    const WgslExpr *callee = call->syntax->first;
    if (callee->decl || wgsl_names_type(callee) || !is_at_cursor(w->cx, call->name->text, callee->loc))
        return;
    WgslCall kept = *call;
    kept.arguments = arena_copy(&w->cx->arena, call->arguments, call->count * sizeof(WgslTerm));
    w->call_at_cursor = arena_copy(&w->cx->arena, &kept, sizeof kept);
    if (result == WGSL_POISON_TYPE)
        return;

    Text text = {.cx = w->cx};
    text_printf(&text, "fn %s(", call->name->text);
    for (uint32_t i = 0; i < call->count; i++)
        text_printf(&text, "%s%s", i ? ", " : "", wgsl_spell(w, call->arguments[i].type));
    text_add_char(&text, ')');
    if (result->kind != WGSL_VOID)
        text_printf(&text, " -> %s", wgsl_spell(w, result));
    tell_meaning(w->cx, (spry_symbol){SPRY_SYMBOL_FUNCTION, call->name->text, text_string(&text), .is_builtin = true});
}
