/* Parses declarations, and the module that they make up. */
#include "wgsl/parse/parser.h"

static WgslDecl *new_declaration(WgslParser *p, WgslDeclKind kind, Loc loc)
{
    WgslDecl *decl = NEW(p->cx, WgslDecl);
    decl->kind = (uint8_t)kind;
    decl->loc = loc;
    return decl;
}

static WgslDecl *parse_declared_name(WgslParser *p, WgslDeclKind kind)
{
    p->module->lost_names += !wgsl_at(p, LEX_IDENTIFIER) && !p->recovery.is_halted;
    Lexeme word = wgsl_expect_name(p);
    WgslDecl *decl = new_declaration(p, kind, word.loc);
    decl->name = word.name;
    return decl;
}

/* value: "const_assert" expression
 *      | ("var" template_list? | "let" | "const" | "override") identifier (":" type)? ("=" expression)? */
WgslDecl *wgsl_parse_value_declaration(WgslParser *p)
{
    Lexeme keyword = wgsl_advance(p);
    if (keyword.kind == LEX_CONST_ASSERT) {
        WgslDecl *assertion = new_declaration(p, DECLARES_ASSERTION, keyword.loc);
        assertion->initializer = wgsl_parse_expression(p);
        return assertion;
    }
    WgslDeclKind kind = DECLARES_OVERRIDE;
    if (keyword.kind == LEX_VAR)
        kind = DECLARES_VAR;
    else if (keyword.kind == LEX_LET)
        kind = DECLARES_LET;
    else if (keyword.kind == LEX_CONST)
        kind = DECLARES_CONST;
    WgslExpr *space = kind == DECLARES_VAR ? wgsl_parse_template_list(p) : NULL;
    WgslDecl *decl = parse_declared_name(p, kind);
    decl->space = space;
    decl->type = wgsl_take(p, LEX_COLON) ? wgsl_parse_type(p) : NULL;
    if (wgsl_take(p, LEX_ASSIGN))
        decl->initializer = wgsl_parse_expression(p);
    else if (kind == DECLARES_LET || kind == DECLARES_CONST)
        wgsl_expected(p, "'=' and an initializer");
    else if (!decl->type)
        wgsl_expected(p, "a type or an initializer");
    if (p->recovery.is_halted && !decl->initializer && (kind != DECLARES_VAR || !decl->type))
        decl->initializer = wgsl_missing_expr(p);
    return decl;
}

/* parts: (attributes identifier ":" type ","?)*, with commas between them, up to `closer` */
static WgslDecl *parse_parts(WgslParser *p, WgslDeclKind kind, LexemeKind closer)
{
    uint32_t member_attributes = BIT(ATTRIBUTE_ALIGN) | BIT(ATTRIBUTE_SIZE) | BIT(ATTRIBUTE_BLEND_SRC);
    WgslDecl *first = NULL;
    for (WgslDecl **link = &first; !wgsl_at(p, closer); link = &(*link)->next) {
        WgslAttribute *attributes = wgsl_parse_attributes(p);
        if (kind == DECLARES_MEMBER)
            wgsl_allow_attributes(p, attributes, VARYING_ATTRIBUTES | member_attributes, "a member");
        else
            wgsl_allow_attributes(p, attributes, VARYING_ATTRIBUTES, "a parameter");
        *link = parse_declared_name(p, kind);
        (*link)->attributes = attributes;
        wgsl_expect(p, LEX_COLON);
        (*link)->type = wgsl_parse_type(p);
        if (!wgsl_take(p, LEX_COMMA))
            break;
    }
    if (!wgsl_at(p, closer))
        wgsl_expected(p, closer == LEX_CLOSE_BRACE ? "',' or '}'" : "',' or ')'");
    return first;
}

/* The parts come into scope only after all of their types. */
static void open_scope_of_parts(WgslParser *p, WgslDecl *first)
{
    wgsl_open_scope(p);
    for (WgslDecl *part = first; part; part = part->next)
        wgsl_declare(p, part);
}

/* struct: "struct" identifier "{" parts "}" */
static WgslDecl *parse_struct_declaration(WgslParser *p, WgslGlobal *global)
{
    WgslDecl *decl = parse_declared_name(p, DECLARES_STRUCT);
    wgsl_expect(p, LEX_OPEN_BRACE);
    if (wgsl_at(p, LEX_CLOSE_BRACE))
        wgsl_expected(p, "at least one member");
    global->parts = parse_parts(p, DECLARES_MEMBER, LEX_CLOSE_BRACE);
    open_scope_of_parts(p, global->parts);
    wgsl_close_scope(p);
    global->is_broken = p->recovery.is_halted;
    recovery_resume_at(&p->recovery, LANDMARK_RIGHT_BRACE);
    global->end = p->next->loc;
    wgsl_advance(p);
    return decl;
}

/* function: "fn" identifier "(" parts ")" ("->" attributes type)? block */
static WgslDecl *parse_function_declaration(WgslParser *p, WgslGlobal *global)
{
    WgslDecl *decl = parse_declared_name(p, DECLARES_FUNCTION);
    wgsl_expect(p, LEX_OPEN_PAREN);
    global->parts = parse_parts(p, DECLARES_PARAMETER, LEX_CLOSE_PAREN);
    wgsl_advance(p);
    if (wgsl_take(p, LEX_ARROW)) {
        WgslAttribute *attributes = wgsl_parse_attributes(p);
        wgsl_allow_attributes(p, attributes, VARYING_ATTRIBUTES, "a result");
        global->result = new_declaration(p, DECLARES_PARAMETER, p->next->loc);
        global->result->attributes = attributes;
        global->result->type = wgsl_parse_type(p);
    }
    global->is_broken = p->recovery.is_halted || !(wgsl_at(p, LEX_OPEN_BRACE) || wgsl_at(p, LEX_AT));
    open_scope_of_parts(p, global->parts);
    global->body = wgsl_parse_body(p, &global->end);
    wgsl_close_scope(p);
    return decl;
}

/* alias: "alias" identifier "=" type ";" */
static WgslDecl *parse_alias_declaration(WgslParser *p)
{
    WgslDecl *decl = parse_declared_name(p, DECLARES_ALIAS);
    wgsl_expect(p, LEX_ASSIGN);
    decl->type = wgsl_parse_type(p);
    wgsl_expect(p, LEX_SEMICOLON);
    return decl;
}

/* NULL after a syntax error. */
static WgslDecl *parse_after_attributes(WgslParser *p, WgslGlobal *global)
{
    if (wgsl_take(p, LEX_FN))
        return parse_function_declaration(p, global);
    if (wgsl_take(p, LEX_STRUCT))
        return parse_struct_declaration(p, global);
    if (wgsl_take(p, LEX_ALIAS))
        return parse_alias_declaration(p);
    if (wgsl_at(p, LEX_VAR) || wgsl_at(p, LEX_CONST) || wgsl_at(p, LEX_OVERRIDE) || wgsl_at(p, LEX_CONST_ASSERT)) {
        WgslDecl *decl = wgsl_parse_value_declaration(p);
        wgsl_expect(p, LEX_SEMICOLON);
        return decl;
    }
    if (wgsl_at(p, LEX_ENABLE) || wgsl_at(p, LEX_REQUIRES) || wgsl_at(p, LEX_DIAGNOSTIC))
        wgsl_reject(p, "directives must come before all declarations");
    else if (wgsl_at(p, LEX_LET))
        wgsl_reject(p, "'let' can only be used in a function; use 'const' at module scope");
    else
        wgsl_expected(p, "a declaration");
    return NULL;
}

static const struct {
    uint32_t attributes;
    char phrase[16];
} global_kinds[] = {
    [DECLARES_CONST] = {0, "a constant"},
    [DECLARES_OVERRIDE] = {BIT(ATTRIBUTE_ID), "an override"},
    [DECLARES_VAR] = {BIT(ATTRIBUTE_GROUP) | BIT(ATTRIBUTE_BINDING), "a variable"},
    [DECLARES_ALIAS] = {0, "an alias"},
    [DECLARES_STRUCT] = {0, "a structure"},
    [DECLARES_FUNCTION] = {STAGE_ATTRIBUTES | BIT(ATTRIBUTE_WORKGROUP_SIZE) | BIT(ATTRIBUTE_MUST_USE) |
                               BIT(ATTRIBUTE_DIAGNOSTIC),
                           "a function"},
    [DECLARES_ASSERTION] = {0, "an assertion"},
};

/* global: attributes (function | struct | alias | value ";") */
static void parse_global_declaration(WgslParser *p)
{
    WgslGlobal *global = NEW(p->cx, WgslGlobal);
    global->first_mention = p->module->mentions.count;
    WgslAttribute *attributes = wgsl_parse_attributes(p);
    Filters outer = wgsl_apply_filters(p, attributes);
    WgslDecl *decl = parse_after_attributes(p, global);
    p->filters = outer;
    global->end_mention = p->module->mentions.count;
    if (!decl)
        return;
    wgsl_allow_attributes(p, attributes, global_kinds[decl->kind].attributes, global_kinds[decl->kind].phrase);
    global->is_broken |= p->recovery.is_halted && decl->kind != DECLARES_FUNCTION;
    decl->attributes = attributes;
    decl->global = global;
    wgsl_declare(p, decl);
    PUSH(p->cx, p->module->globals, decl);
}

/* module: directives (global | ";")* */
void wgsl_parse(Context *cx, const Source *source, WgslModule *module)
{
    WgslParser p = {.cx = cx, .module = module, .lexer = {.cx = cx, .source = source, .at = source->text}};
    p.recovery = (Recovery){.cx = cx, .parser = &p, .hooks = &wgsl_parser_hooks};
    module->start = source->start;
    wgsl_scan_run(&p.lexer);
    p.next = p.lexer.run.items;

    wgsl_parse_directives(&p);
    while (!wgsl_at(&p, LEX_END)) {
        if (!wgsl_take(&p, LEX_SEMICOLON))
            parse_global_declaration(&p);
        bool has_failed = p.recovery.is_halted;
        wgsl_resume(&p);
        if (has_failed)
            wgsl_take(&p, LEX_CLOSE_BRACE);
    }
    cx->diagnostics.is_muted = false;
    module->has_syntax_error = p.recovery.has_syntax_error;
}
