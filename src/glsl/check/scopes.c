/* Scopes. A name points at its innermost declaration, which remembers the one that it hides. */
#include "glsl/front.h"

void glsl_enter_scope(Glsl *g)
{
    g->depth++;
}

void glsl_leave_scope(Glsl *g)
{
    while (g->locals.count && LAST(g->locals)->depth == g->depth) {
        Symbol *symbol = POP(g->locals);
        symbol->name->symbol = symbol->hidden;
    }
    while (g->precisions.count && LAST(g->precisions).depth == g->depth)
        g->precisions.count--;
    g->depth--;
}

static Symbol *new_symbol(Glsl *g, Name *name, SymbolKind kind, Loc loc)
{
    Symbol *symbol = arena_allocate(&g->cx->arena, sizeof *symbol);
    *symbol = (Symbol){.hidden = name->symbol, .name = name, .kind = kind, .loc = loc};
    return name->symbol = symbol;
}

bool glsl_check_name(Glsl *g, const Name *name, Loc loc)
{
    if (name->text[0] == 'g' && starts_with(name->text, "gl_") && !has(g, GATE_INTRINSICS)) {
        error_at(g->cx, loc, E_DECLARATION, "'%s' cannot be declared: names that start with 'gl_' are reserved",
                 name->text);
        return false;
    }
    if (g->dialect.is_es && g->dialect.version < 300 && strstr(name->text, "__"))
        error_at(g->cx, loc, E_DECLARATION, "'%s' cannot be declared: names with two underscores in a row are reserved",
                 name->text);
    return true;
}

Symbol *glsl_declare(Glsl *g, Name *name, SymbolKind kind, Loc loc)
{
    const Symbol *earlier = name->symbol;
    /* In the first version, functions and variables have separate names. */
    bool may_coexist =
        earlier && g->dialect.version == 110 && (earlier->kind == SYMBOL_FUNCTION) != (kind == SYMBOL_FUNCTION);
    bool clashes = earlier && !may_coexist && earlier->depth == g->depth && earlier->kind != SYMBOL_POISON &&
                   kind != SYMBOL_POISON;
    if (kind != SYMBOL_POISON && glsl_check_name(g, name, loc) && clashes) {
        error_at(g->cx, loc, E_DECLARATION, "'%s' is already declared in this scope", name->text);
        note_at(g->cx, earlier->loc, "the earlier declaration is here");
    }
    if (!g->depth && kind != SYMBOL_FUNCTION && has(g, GATE_ES300) && glsl_has_builtin_function(g, name))
        error_at(g->cx, loc, E_DECLARATION, "'%s' is the name of a builtin function, which OpenGL ES reserves globally",
                 name->text);

    Symbol *symbol = new_symbol(g, name, kind, loc);
    symbol->depth = g->depth;
    if (g->depth)
        PUSH(g->cx, g->locals, symbol);
    return symbol;
}

Symbol *glsl_declare_builtin(Glsl *g, Name *name, SymbolKind kind)
{
    return new_symbol(g, name, kind, NO_LOC);
}

void glsl_report_undeclared(Glsl *g, Name *name, Loc loc, const char *what)
{
    if (need(g, glsl_keyword_gate(g, name), loc, name->text)) {
        error_at(g->cx, loc, E_UNDECLARED, "%s '%s' is not declared", what, name->text);
        glsl_hint_at_name(g, name);
    }
    if (!name->symbol && !g->recovery.is_halted)
        glsl_declare_builtin(g, name, SYMBOL_POISON);
}
