/* What each function reads and writes, and the rule that a call must not reach memory by two names if it writes it. */
#include "wgsl/front.h"

void wgsl_touch(Wgsl *w, const WgslTerm *view, AccessMode access)
{
    view->root->access |= (uint8_t)access;
    if ((access & MODE_WRITE) && view->space == SPACE_FUNCTION)
        PUSH(w->cx, w->writes, view->root);
}

void wgsl_settle_accesses(WgslDecl *function)
{
    FOR_EACH (Dependency, dependency, function->global->dependencies) {
        dependency->access = dependency->decl->access;
        dependency->decl->access = 0;
    }
}

WgslDecls wgsl_reach(Wgsl *w, WgslDecl *root)
{
    WgslDecls reached = {0};
    root->global->visit = ++w->visit;
    PUSH(w->cx, reached, root);
    for (uint32_t i = 0; i < reached.count; i++) {
        FOR_EACH (const Dependency, dependency, reached.items[i]->global->dependencies) {
            if (dependency->decl->global->visit != w->visit) {
                dependency->decl->global->visit = w->visit;
                PUSH(w->cx, reached, dependency->decl);
            }
        }
    }
    return reached;
}

/* Where an access is remembered, with this bit to tell none from unknown. */
enum { ACCESS_IS_KNOWN = MODE_READ_WRITE + 1 };

static uint32_t *access_slot(Wgsl *w, const WgslDecl *function, const WgslDecl *variable)
{
    return &map_at(w->cx, &w->indirect_accesses, (uint64_t)function->loc << 32 | variable->loc)->number;
}

/* Settles a function's access to a variable if that of each function it calls is known, or else queues those. */
static bool settle_indirect_access(Wgsl *w, const WgslDecl *function, const WgslDecl *variable, WgslDecls *pending)
{
    uint32_t waiting = pending->count;
    uint32_t access = ACCESS_IS_KNOWN;
    FOR_EACH (const Dependency, dependency, function->global->dependencies) {
        if (dependency->decl == variable) {
            access |= dependency->access;
        } else if (dependency->decl->kind == DECLARES_FUNCTION) {
            uint32_t inner = *access_slot(w, dependency->decl, variable);
            access |= inner;
            if (!inner)
                PUSH(w->cx, *pending, dependency->decl);
        }
    }
    if (pending->count == waiting)
        *access_slot(w, function, variable) = access;
    return pending->count == waiting;
}

/* How a function, or any that it calls, touches a module-scope variable by its own name. */
static uint32_t indirect_access(Wgsl *w, WgslDecl *function, const WgslDecl *variable)
{
    WgslDecls pending = {0};
    PUSH(w->cx, pending, function);
    while (pending.count)
        if (*access_slot(w, LAST(pending), variable) || settle_indirect_access(w, LAST(pending), variable, &pending))
            pending.count--;
    return *access_slot(w, function, variable) & MODE_READ_WRITE;
}

static bool accesses_clash(uint32_t a, uint32_t b)
{
    return a && b && ((a | b) & MODE_WRITE);
}

static void check_pointer_argument(const WgslCall *call, WgslDecl *callee, const WgslDecl *parameter,
                                   const WgslTerm *argument)
{
    Wgsl *w = call->w;
    const WgslDecl *root = argument->root;
    const WgslTerm *earlier = call->arguments;
    for (const WgslDecl *other = callee->global->parts; other != parameter; other = other->next, earlier++) {
        if (earlier->root == root && accesses_clash(parameter->access, other->access)) {
            error_at(w->cx, argument->expr->loc, E_ACCESS, "two arguments point into '%s', and '%s' writes through one",
                     root->name->text, call->name->text);
            note_at(w->cx, earlier->expr->loc, "the other is here");
        }
    }
    if (root->global && accesses_clash(parameter->access, indirect_access(w, callee, root)))
        error_at(w->cx, argument->expr->loc, E_ACCESS,
                 "this points into '%s', which '%s' also reaches by name, and one of the two is written to",
                 root->name->text, call->name->text);
}

void wgsl_check_aliasing(const WgslCall *call, WgslDecl *callee)
{
    const WgslTerm *argument = call->arguments;
    for (const WgslDecl *parameter = callee->global->parts; parameter; parameter = parameter->next, argument++)
        if (argument->root && parameter->access && (argument->access & MODE_WRITE))
            check_pointer_argument(call, callee, parameter, argument);
}
