/* What a name that means nothing was probably meant to be. */
#include "glsl/front.h"

#include "base/listener.h"
#include "tree/hints.h"

static bool has_meaning(const Name *name)
{
    return name->macro || (name->symbol && name->symbol->kind != SYMBOL_POISON);
}

void glsl_hint_at_name(Glsl *g, const Name *name)
{
    if (!g->cx->diagnostics.takes_notes || hint_translation(g->cx, name, SPRY_LANGUAGE_GLSL))
        return;
    Nearest nearest = {.misspelt = name->text};
    const NameTable *names = &g->cx->names;
    for (uint32_t i = 0; i <= names->mask; i++)
        for (const Name *other = names->buckets[i]; other; other = other->next_in_bucket)
            if (has_meaning(other))
                nearest_offer(&nearest, other->text);
    const NameIndex *builtins[] = {glsl_keyword_names, glsl_function_names, glsl_texture_names, glsl_variable_names,
                                   glsl_constant_names};
    for (uint32_t i = 0; i < COUNT_OF(builtins); i++)
        nearest_offer_index(&nearest, builtins[i]);
    nearest_note(g->cx, &nearest);
}

void glsl_hint_from_index(Glsl *g, const NameIndex *index, const Name *name, Loc loc)
{
    Nearest nearest = {.misspelt = name->text};
    tell_choices(g->cx, name, loc, index);
    nearest_offer_index(&nearest, index);
    nearest_note(g->cx, &nearest);
}
