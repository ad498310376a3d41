/* Reads the qualifiers that start a declaration, and checks how they combine. */
#include "glsl/declarations.h"

/* Early versions want qualifiers in this order. Layout and memory qualifiers may go anywhere. */
typedef enum QualifierRank {
    RANK_ANYWHERE,
    RANK_PRECISE,
    RANK_INVARIANT,
    RANK_INTERPOLATION,
    RANK_AUXILIARY,
    RANK_CONST,
    RANK_STORAGE,
    RANK_PRECISION
} QualifierRank;

static QualifierRank qualifier_rank(Keyword keyword, uint32_t flag)
{
    switch (keyword) {
    case KEYWORD_CONST: return RANK_CONST;
    case KEYWORD_STORAGE: return RANK_STORAGE;
    case KEYWORD_PRECISION: return RANK_PRECISION;
    case KEYWORD_FLAG:
        if (flag & (QUALIFIER_PRECISE | QUALIFIER_INVARIANT))
            return flag == QUALIFIER_PRECISE ? RANK_PRECISE : RANK_INVARIANT;
        if (flag & (QUALIFIERS_INTERPOLATION | QUALIFIERS_AUXILIARY))
            return flag & QUALIFIERS_INTERPOLATION ? RANK_INTERPOLATION : RANK_AUXILIARY;
        return RANK_ANYWHERE;
    default: return RANK_ANYWHERE;
    }
}

static void add_flag(Glsl *g, Specifiers *specifiers, uint32_t flag)
{
    uint32_t *flags = &specifiers->qualifiers.flags;
    uint32_t scopes = QUALIFIERS_COHERENCE & ~QUALIFIER_VOLATILE;
    uint32_t rivals = 0;
    if (flag & QUALIFIERS_INTERPOLATION)
        rivals = QUALIFIERS_INTERPOLATION;
    else if (flag & QUALIFIERS_AUXILIARY)
        rivals = QUALIFIERS_AUXILIARY;
    else if (flag & scopes)
        rivals = scopes;
    if (*flags & flag & ~(uint32_t)QUALIFIER_NON_UNIFORM)
        error_at(g->cx, g->token.loc, E_QUALIFIER, "'%s' is repeated", g->token.name->text);
    else if (*flags & rivals)
        error_at(g->cx, g->token.loc, E_QUALIFIER, "'%s' cannot be combined with '%s'", g->token.name->text,
                 glsl_flag_name(*flags & rivals));
    *flags |= flag;
    g->has_write_only |= flag == QUALIFIER_WRITE_ONLY;
}

static void add_storage(Glsl *g, Specifiers *specifiers)
{
    StorageWord word = g->keyword == KEYWORD_CONST ? WORD_NONE : g->payload;
    StorageWord earlier = specifiers->word;
    bool is_in_and_out = (earlier == WORD_IN && word == WORD_OUT) || (earlier == WORD_OUT && word == WORD_IN);
    bool is_const_in = word ? word == WORD_IN && !earlier : earlier == WORD_IN && !specifiers->is_const;
    if (earlier && (specifiers->layouts & LAYOUT_MODES)) {
        error_at(g->cx, specifiers->word_loc, E_SYNTAX, "expected ';' to end this declaration of the stage's layout");
        recovery_halt(&g->recovery);
    } else if ((earlier || specifiers->is_const) && !is_in_and_out && !is_const_in) {
        error_at(g->cx, g->token.loc, E_QUALIFIER, "'%s' cannot be combined with another storage qualifier",
                 g->token.name->text);
    } else if (word) {
        specifiers->word = is_in_and_out ? WORD_INOUT : word;
        specifiers->word_loc = g->token.loc;
    } else {
        specifiers->is_const = true;
    }
}

static void parse_qualifier(Glsl *g, Specifiers *specifiers)
{
    switch (g->keyword) {
    case KEYWORD_LAYOUT: glsl_parse_layout(g, specifiers); return;
    case KEYWORD_INTRINSIC: glsl_parse_intrinsic(g, specifiers); return;
    case KEYWORD_FLAG: add_flag(g, specifiers, g->payload); break;
    case KEYWORD_PRECISION:
        if (specifiers->qualifiers.precision)
            error_at(g->cx, g->token.loc, E_QUALIFIER, "a declaration can have only one precision");
        specifiers->qualifiers.precision = (uint8_t)g->payload;
        break;
    case KEYWORD_SUBROUTINE:
        error_at(g->cx, g->token.loc, E_UNSUPPORTED, "subroutines are not supported");
        recovery_halt(&g->recovery);
        return;
    default: add_storage(g, specifiers); break;
    }
    glsl_advance(g);
}

/* specifiers: qualifier* */
void glsl_parse_specifiers(Glsl *g, Specifiers *specifiers)
{
    *specifiers = (Specifiers){.loc = g->token.loc};
    for (QualifierRank highest = RANK_ANYWHERE; at_qualifier(g); parse_qualifier(g, specifiers)) {
        /* In desktop OpenGL a precision means nothing, and glslang reads past it. */
        if (g->keyword == KEYWORD_PRECISION && g->dialect.rules->ignores_desktop_precision && !g->dialect.is_es &&
            !g->dialect.is_vulkan) {
            specifiers->qualifiers.precision = PRECISION_NONE;
            continue;
        }
        QualifierRank rank = qualifier_rank(g->keyword, g->payload);
        if (rank && rank < highest)
            need(g, GATE_FREE_QUALIFIER_ORDER, g->token.loc,
                 format_text(g->cx, "writing '%s' this late among the qualifiers", g->token.name->text));
        highest = MAX(highest, rank);
    }
}

static const struct {
    uint8_t storage;
    uint16_t stages;
} word_meanings[WORD_COUNT] = {
    [WORD_NONE] = {STORAGE_PRIVATE, ALL_STAGES},
    [WORD_IN] = {STORAGE_INPUT, VERTEX_PROCESSING | FRAGMENT | MESH | MISS},
    [WORD_OUT] = {STORAGE_OUTPUT, VERTEX_PROCESSING | FRAGMENT | MESH | TASK},
    [WORD_UNIFORM] = {STORAGE_UNIFORM, ALL_STAGES},
    [WORD_BUFFER] = {STORAGE_BUFFER, ALL_STAGES},
    [WORD_SHARED] = {STORAGE_WORKGROUP, WORKGROUP_STAGES},
    [WORD_ATTRIBUTE] = {STORAGE_INPUT, VERTEX},
    [WORD_VARYING] = {STORAGE_INPUT, ALL_STAGES},
    [WORD_TASK_PAYLOAD] = {STORAGE_TASK_PAYLOAD, TASK | MESH},
    [WORD_TILE_IMAGE] = {STORAGE_UNIFORM, FRAGMENT},
    [WORD_RESOURCE_HEAP] = {STORAGE_UNIFORM, ALL_STAGES},
    [WORD_SAMPLER_HEAP] = {STORAGE_UNIFORM, ALL_STAGES},
    [WORD_RAY_PAYLOAD] = {STORAGE_RAY_PAYLOAD, TRACING_STAGES | ANY_HIT},
    [WORD_INCOMING_RAY_PAYLOAD] = {STORAGE_INCOMING_RAY_PAYLOAD, HIT_STAGES | MISS},
    [WORD_CALLABLE_DATA] = {STORAGE_CALLABLE_DATA, TRACING_STAGES | CALLABLE},
    [WORD_INCOMING_CALLABLE_DATA] = {STORAGE_INCOMING_CALLABLE_DATA, CALLABLE},
    [WORD_HIT_ATTRIBUTE] = {STORAGE_HIT_ATTRIBUTE, INTERSECTION | HIT_STAGES},
    [WORD_HIT_OBJECT_ATTRIBUTE_EXT] = {STORAGE_HIT_OBJECT_ATTRIBUTE, TRACING_STAGES},
    [WORD_HIT_OBJECT_ATTRIBUTE_NV] = {STORAGE_HIT_OBJECT_ATTRIBUTE, TRACING_STAGES},
};

static Storage global_storage(Glsl *g, const Specifiers *specifiers)
{
    StorageWord word = specifiers->word;
    Loc loc = specifiers->word_loc;
    if (!word_meanings[word].stages) {
        error_at(g->cx, loc, E_QUALIFIER, "only a parameter can have this qualifier");
        return STORAGE_PRIVATE;
    }
    glsl_need_stage(g, word_meanings[word].stages, loc, "this kind of global");
    if (word == WORD_IN || word == WORD_OUT)
        need(g, GATE_V130_ES300, loc, "a global 'in' or 'out'");
    if (word == WORD_VARYING && g->stage == SPRY_STAGE_VERTEX)
        return STORAGE_OUTPUT;
    if (word == WORD_UNIFORM && (specifiers->layouts & LAYOUT_PUSH_CONSTANT))
        return STORAGE_PUSH_CONSTANT;
    if (word == WORD_BUFFER && (specifiers->layouts & LAYOUT_SHADER_RECORD))
        return STORAGE_SHADER_RECORD;
    return word_meanings[word].storage;
}

Storage glsl_storage(Glsl *g, const Specifiers *specifiers)
{
    if (specifiers->word && g->depth)
        error_at(g->cx, specifiers->word_loc, E_QUALIFIER,
                 "inside a function, a variable can have no storage qualifier but 'const'");
    else if (specifiers->word && specifiers->is_const)
        error_at(g->cx, specifiers->word_loc, E_QUALIFIER, "only a parameter can be 'const in'");
    return g->depth ? STORAGE_LOCAL : global_storage(g, specifiers);
}

/* For the few storage words that the tree has no Storage of their own for. */
void glsl_choose_storage_class(const Specifiers *specifiers, Variable *variable)
{
    if (specifiers->word == WORD_HIT_OBJECT_ATTRIBUTE_NV)
        set_slot(&variable->qualifiers, SLOT_STORAGE_CLASS, SpvStorageClassHitObjectAttributeNV);
    else if (specifiers->word == WORD_TILE_IMAGE)
        set_slot(&variable->qualifiers, SLOT_STORAGE_CLASS, SpvStorageClassTileImageEXT);
    else if (specifiers->layouts & LAYOUT_TILE_ATTACHMENT)
        set_slot(&variable->qualifiers, SLOT_STORAGE_CLASS, SpvStorageClassTileAttachmentQCOM);
}

void glsl_forbid_flags(Glsl *g, const Specifiers *specifiers, uint32_t flags, const char *what)
{
    flags &= specifiers->qualifiers.flags & ~(uint32_t)QUALIFIERS_MATRIX_ORDER;
    if (flags)
        error_at(g->cx, specifiers->loc, E_QUALIFIER, "'%s' does not apply to %s", glsl_flag_name(flags), what);
}

void glsl_forbid_layouts(Glsl *g, const Specifiers *specifiers, uint32_t layouts, const char *what)
{
    if (!(specifiers->layouts & layouts))
        return;
    const LayoutWord *word = specifiers->words.items;
    while (!(word->layout & layouts))
        word++;
    error_at(g->cx, word->loc, E_LAYOUT, "'%s' does not apply to %s", word->name->text, what);
}
