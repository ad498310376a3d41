/* Qualifiers that the specification forbids where they stand, and that glslang passes over. Shipped shaders have them,
 * so when spry follows glslang they are dropped before the declaration is checked. */
#include "glsl/declarations.h"

enum {
    INTERPOLATION =
        QUALIFIER_SMOOTH | QUALIFIER_FLAT | QUALIFIER_NO_PERSPECTIVE | QUALIFIER_CENTROID | QUALIFIER_SAMPLE,
    COHERENCE = QUALIFIER_COHERENT | QUALIFIER_VOLATILE | QUALIFIER_RESTRICT,
    MEMORY = COHERENCE | QUALIFIER_READ_ONLY | QUALIFIER_WRITE_ONLY,
    RARE_SLOTS = BIT(SLOT_SPEC_ID) | BIT(SLOT_INPUT_ATTACHMENT),
    PLACEMENT =
        LAYOUTS_LOCATION | LAYOUTS_DESCRIPTOR | LAYOUTS_MEMORY | RARE_SLOTS | LAYOUT_PUSH_CONSTANT | LAYOUT_FORMAT,
};

static const struct {
    uint32_t flags, layouts;
    bool precision;
} ignored_qualifiers[SITE_COUNT] = {
    [SITE_DEFAULTS] = {.flags = QUALIFIER_PRECISE,
                       .layouts = BIT(SLOT_SET) | BIT(SLOT_INPUT_ATTACHMENT) | LAYOUT_FORMAT},
    [SITE_RESULT] = {.flags = INTERPOLATION, .layouts = PLACEMENT | LAYOUTS_XFB},
    [SITE_PARAMETER] = {.layouts = RARE_SLOTS},
    [SITE_LOCAL] = {.flags = COHERENCE | QUALIFIER_READ_ONLY, .layouts = BIT(SLOT_SET)},
    [SITE_PRIVATE] = {.layouts = BIT(SLOT_SET)},
    [SITE_VARYING] = {.layouts = BIT(SLOT_SET)},
    [SITE_RESOURCE] = {.flags = INTERPOLATION | QUALIFIER_PRECISE},
    [SITE_LOOSE_UNIFORM] = {.flags = INTERPOLATION | QUALIFIER_PRECISE},
    [SITE_BUILTIN] = {.layouts = PLACEMENT},
    [SITE_STRUCT_MEMBER] = {.layouts = RARE_SLOTS},
    [SITE_BLOCK_MEMBER] = {.flags = MEMORY, .layouts = BIT(SLOT_SET)},
    [SITE_BUFFER_MEMBER] = {.layouts = BIT(SLOT_SET)},
    [SITE_UNIFORM_BLOCK] = {.flags = COHERENCE | QUALIFIER_WRITE_ONLY | QUALIFIER_PRECISE, .precision = true},
    [SITE_VARYING_BLOCK] = {.flags = COHERENCE, .precision = true},
    [SITE_BUILTIN_BLOCK] = {.layouts = PLACEMENT & ~(BIT(SLOT_LOCATION) | LAYOUT_PUSH_CONSTANT), .precision = true},
    [SITE_REFERENCE_BLOCK] = {.layouts = LAYOUTS_LOCATION | RARE_SLOTS | BIT(SLOT_OFFSET), .precision = true},
    [SITE_OTHER_BLOCK] = {.precision = true},
};

const Specifiers *glsl_without_ignored(Glsl *g, const Specifiers *specifiers, Site site)
{
    uint32_t flags = ignored_qualifiers[site].flags;
    uint32_t layouts = ignored_qualifiers[site].layouts;
    bool drops_precision = ignored_qualifiers[site].precision && specifiers->qualifiers.precision;
    bool has_any = (specifiers->qualifiers.flags & flags) || (specifiers->layouts & layouts) || drops_precision;
    if (!has_any || !g->dialect.rules->ignores_idle_qualifiers)
        return specifiers;

    Specifiers *kept = arena_copy(&g->cx->arena, specifiers, sizeof *kept);
    kept->layouts &= ~layouts;
    kept->qualifiers.flags &= ~(flags | (layouts & LAYOUT_MATRIX_ORDER ? QUALIFIERS_MATRIX_ORDER : 0));
    for (Slot slot = 0; slot < SLOT_COUNT; slot++)
        if (layouts & BIT(slot))
            clear_slot(&kept->qualifiers, slot);
    if (drops_precision)
        kept->qualifiers.precision = PRECISION_NONE;
    return kept;
}
