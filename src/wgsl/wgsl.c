#include "wgsl/wgsl.h"
#include "wgsl/check/telling.h"

#include "wgsl/front.h"

static void check_module(Wgsl *w)
{
    w->is_override_taken = NEW_ARRAY(w->cx, bool, w->options->wgsl.override_count);
    FOR_EACH (WgslDecl *, decl, w->module.sorted) {
        w->cx->diagnostics.is_muted = (*decl)->global->is_broken;
        wgsl_check_global(w, *decl);
    }
    w->cx->diagnostics.is_muted = false;
    if (w->module.has_syntax_error)
        return;
    wgsl_build_variants(w);
    wgsl_finish_overrides(w);
    wgsl_link(w);
}

void wgsl_compile(Tree *tree, const spry_options *options, Source *source, spry_stage *stage)
{
    Context *cx = tree->cx;
    Wgsl w = {.cx = cx, .tree = tree, .options = options};
    tree->language = SpvSourceLanguageUnknown; /* tools from before 2023 refuse a module that names WGSL */
    wgsl_parse(cx, source, &w.module);
    if (w.module.extensions & ENABLE_F16)
        PUSH(cx, tree->capabilities, SpvCapabilityFloat16);
    if (wgsl_sort_globals(cx, &w.module))
        check_module(&w);
    if (hears_names(cx))
        wgsl_tell_module(&w);
    if (has_errors(cx))
        return;
    wgsl_check_uniformity(&w);
    *stage = tree->entry_points.items[0].stage;
}
