/* Puts the module's declarations in an order in which each can be checked after all that it mentions. */
#include "wgsl/syntax.h"

/* The values of `visit` while sorting. It is 0 again afterwards. */
enum { SORT_UNSEEN, SORT_ON_PATH, SORT_PLACED };

typedef struct SortFrame {
    WgslDecl *decl;
    uint32_t next_dependency;
} SortFrame;

typedef ARRAY(SortFrame) SortPath;

static void bind_mentions(Context *cx, const WgslModule *module, WgslGlobal *global)
{
    for (uint32_t i = global->first_mention; i < global->end_mention; i++) {
        WgslExpr *mention = module->mentions.items[i];
        WgslDecl *decl = mention->decl = innermost_declaration(mention->name);
        if (decl && !decl->global->visit) {
            decl->global->visit = 1;
            PUSH(cx, global->dependencies, (Dependency){decl, mention->loc, 0});
        }
    }
    FOR_EACH (const Dependency, dependency, global->dependencies)
        dependency->decl->global->visit = 0;
}

static void report_cycle(Context *cx, const SortPath *path, const WgslDecl *start)
{
    enum { MOST_STEPS_SHOWN = 8 };
    uint32_t first = 0;
    while (path->items[first].decl != start)
        first++;
    if (start->kind == DECLARES_FUNCTION)
        error_at(cx, start->loc, E_CALL, "'%s' is recursive, which a shader cannot be", start->name->text);
    else
        error_at(cx, start->loc, E_DECLARATION, "'%s' is defined in terms of itself", start->name->text);
    for (uint32_t i = first; i < MIN(path->count, first + MOST_STEPS_SHOWN); i++) {
        const SortFrame *frame = &path->items[i];
        const Dependency *step = &frame->decl->global->dependencies.items[frame->next_dependency - 1];
        note_at(cx, step->loc, "'%s' uses '%s' here", frame->decl->name->text, step->decl->name->text);
    }
}

static bool place_after_dependencies(Context *cx, WgslDecl *root, SortPath *path, WgslDecls *sorted)
{
    root->global->visit = SORT_ON_PATH;
    PUSH(cx, *path, (SortFrame){root, 0});
    while (path->count) {
        SortFrame *frame = &LAST(*path);
        WgslGlobal *global = frame->decl->global;
        if (frame->next_dependency == global->dependencies.count) {
            global->visit = SORT_PLACED;
            PUSH(cx, *sorted, POP(*path).decl);
            continue;
        }
        WgslDecl *next = global->dependencies.items[frame->next_dependency++].decl;
        if (next->global->visit == SORT_ON_PATH) {
            report_cycle(cx, path, next);
            return false;
        }
        if (next->global->visit == SORT_UNSEEN) {
            next->global->visit = SORT_ON_PATH;
            PUSH(cx, *path, (SortFrame){next, 0});
        }
    }
    return true;
}

bool wgsl_sort_globals(Context *cx, WgslModule *module)
{
    FOR_EACH (WgslDecl *, decl, module->globals)
        bind_mentions(cx, module, (*decl)->global);

    SortPath path = {0};
    RESERVE(cx, module->sorted, module->globals.count);
    FOR_EACH (WgslDecl *, decl, module->globals)
        if ((*decl)->global->visit == SORT_UNSEEN && !place_after_dependencies(cx, *decl, &path, &module->sorted))
            return false;
    FOR_EACH (WgslDecl *, decl, module->globals)
        (*decl)->global->visit = 0;
    return true;
}
