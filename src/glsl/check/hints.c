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

void glsl_hint_at_operator(Glsl *g, TokenKind kind, const Type *left, const Type *right)
{
    static const char comparisons[][17] = {"lessThan", "greaterThan", "lessThanEqual", "greaterThanEqual"};
    bool are_vectors = left->kind == TYPE_VECTOR && right->kind == TYPE_VECTOR;
    if (kind == TOK_PERCENT && (is_made_of(left, FLOAT_SCALARS) || is_made_of(right, FLOAT_SCALARS)))
        note_at(g->cx, NO_LOC, "for floats, write 'mod(a, b)'");
    else if (kind >= TOK_LESS && kind <= TOK_GREATER_EQUAL && are_vectors)
        note_at(g->cx, NO_LOC, "for vectors, write '%s(a, b)'", comparisons[kind - TOK_LESS]);
}

void glsl_hint_at_missing_main(Glsl *g)
{
    ARRAY(const char *) names = {0};
    FOR_EACH (Function *, each, g->tree->functions)
        if ((*each)->body && (*each)->result == VOID_TYPE && !(*each)->parameter_count)
            PUSH(g->cx, names, format_text(g->cx, "'%s'", (*each)->name->text));
    hint_entry_points(g->cx, names.items, names.count);
    if (names.count)
        note_at(g->cx, NO_LOC, "in GLSL, the entry point is always called 'main' in the source");
}

static const char *past_any(const char *text, const char *first, const char *second)
{
    if (starts_with(text, first))
        return text + strlen(first);
    return starts_with(text, second) ? text + strlen(second) : text;
}

/* For a name such as texture2DProjLodEXT, what is left without the shape and the vendor. Otherwise NULL. */
static const char *modern_texture_function(Context *cx, const char *word)
{
    const char *shape = past_any(word, "texture", "shadow");
    const char *rest = past_any(past_any(shape, "1D", "2D"), "3D", "Cube");
    if (shape == word || rest == shape)
        return NULL;
    rest = past_any(rest, "Rect", "Array");
    return format_text(cx, "texture%.*s", (int)strcspn(rest, "AE"), rest);
}

void glsl_hint_successor(Context *cx, const char *word)
{
    const char *successor = strcmp(word, "attribute") == 0 ? "in" : modern_texture_function(cx, word);
    if (successor) {
        note_at(cx, NO_LOC, "'%s' is from early GLSL; write '%s'", word, successor);
        fix_word(cx, word, successor);
    } else if (strcmp(word, "varying") == 0) {
        note_at(cx, NO_LOC, "write 'out' in the stage that sets it, and 'in' in the one that reads it");
    } else if (strcmp(word, "gl_FragColor") == 0 || strcmp(word, "gl_FragData") == 0) {
        note_at(cx, NO_LOC, "declare an output instead, as in 'layout(location = 0) out vec4 color;'");
    }
}
