/* Reads layout(...). Whether each name fits its declaration is for that declaration to say. */
#include "glsl/declarations.h"

#include "glsl/tables/layouts.gen.h"

typedef enum LayoutKind {
    KIND_SLOT,
    KIND_FLAG,
    KIND_PACKING,
    KIND_FORMAT,
    KIND_MARK,
    KIND_NUMBER,
    KIND_DECORATION,
    KIND_HEAP,
    KIND_MODE,
    KIND_SETTING
} LayoutKind;

typedef struct LayoutRow {
    uint8_t kind;
    uint8_t storage; /* the StorageWord that a mode goes with */
    uint16_t gate, stages;
    uint32_t first, second; /* as the table gives them */
} LayoutRow;

#define SLOT(name, slot, end, gate, stages) {KIND_SLOT, 0, GATE_##gate, stages, SLOT_##slot, end},
#define FLAG(name, flag, gate) {KIND_FLAG, 0, GATE_##gate, ALL_STAGES, QUALIFIER_##flag, 0},
#define PACKING(name, packing, gate) {KIND_PACKING, 0, GATE_##gate, ALL_STAGES, PACKING_##packing, 0},
#define MARK(name, mark, gate, stages) {KIND_MARK, 0, GATE_##gate, stages, LAYOUT_##mark, 0},
#define NUMBER(name, mark, gate, stages) {KIND_NUMBER, 0, GATE_##gate, stages, LAYOUT_##mark, 0},
#define DECORATION(name, decoration, has_value, gate, stages)                                                          \
    {KIND_DECORATION, 0, GATE_##gate, stages, SpvDecoration##decoration, has_value},
#define HEAP(name, role, gate) {KIND_HEAP, 0, GATE_##gate, ALL_STAGES, HEAP_##role, 0},
#define FORMAT(name, format, texel, gate)                                                                              \
    {KIND_FORMAT, 0, GATE_##gate, ALL_STAGES, SpvImageFormat##format, SCALAR_##texel},
#define MODE(name, group, mode, storage, gate, stages)                                                                 \
    {KIND_MODE, WORD_##storage, GATE_##gate, stages, MODE_##group, SpvExecutionMode##mode},
#define SETTING(name, group, mode, storage, gate, stages)                                                              \
    {KIND_SETTING, WORD_##storage, GATE_##gate, stages, MODE_##group, SpvExecutionMode##mode},
static const LayoutRow layout_rows[] = {
    {0},
#include "glsl/tables/layouts.def"
};
#undef SETTING
#undef MODE
#undef FORMAT
#undef HEAP
#undef DECORATION
#undef NUMBER
#undef MARK
#undef PACKING
#undef FLAG
#undef SLOT

bool glsl_mode_of(const LayoutWord *word, spry_stage stage, StorageWord storage, Mode *mode)
{
    for (uint32_t i = name_index_find(&glsl_layouts_index, word->name); i; i = glsl_layouts_index.next_row[i]) {
        const LayoutRow *row = &layout_rows[i];
        if (row->kind >= KIND_MODE && row->storage == storage && (row->stages & BIT(stage))) {
            *mode = (Mode){
                .name = word->name,
                .loc = word->loc,
                .group = row->first,
                .mode = row->second,
                .has_value = row->kind == KIND_SETTING,
                .value = word->value,
            };
            return true;
        }
    }
    return false;
}

uint32_t glsl_layout_value(const Specifiers *specifiers, uint32_t layout, uint32_t fallback)
{
    FOR_EACH (const LayoutWord, word, specifiers->words)
        fallback = word->layout == layout ? word->value : fallback;
    return fallback;
}

static bool takes_value(const LayoutRow *row)
{
    return row->kind == KIND_SLOT || row->kind == KIND_NUMBER || row->kind == KIND_SETTING ||
           (row->kind == KIND_DECORATION && row->second) || (row->kind == KIND_HEAP && row->first == HEAP_OFFSET);
}

static const Name *in_lower_case(Glsl *g, const Name *name)
{
    char *text = arena_copy_text(&g->cx->arena, name->text, name->length);
    for (char *c = text; *c; c++)
        *c = lower_case(*c);
    return name_of(g->cx, text);
}

/* Reports a name that is not available here, and returns NULL. */
static const LayoutRow *find_layout(Glsl *g, LayoutWord *word)
{
    const char *spelling = word->name->text;
    uint32_t first = name_index_find(&glsl_layouts_index, word->name);
    if (!first) {
        word->name = in_lower_case(g, word->name);
        first = name_index_find(&glsl_layouts_index, word->name);
    }
    for (uint32_t i = first; i; i = glsl_layouts_index.next_row[i])
        if (in_stage(g, layout_rows[i].stages))
            return need(g, layout_rows[i].gate, word->loc, spelling) ? &layout_rows[i] : NULL;
    if (first) {
        glsl_need_stage(g, 0, word->loc, spelling);
    } else {
        error_at(g->cx, word->loc, E_LAYOUT, "there is no layout qualifier called '%s'", spelling);
        glsl_hint_from_index(g, &glsl_layouts_index, word->name, word->loc);
    }
    return NULL;
}

static bool parse_layout_value(Glsl *g, LayoutWord *word)
{
    Token first = g->token;
    const Expr *e = glsl_parse_conditional(g);
    if (is_poison(e))
        return false;
    if (e->kind != EXPR_CONSTANT || e->type->kind != TYPE_SCALAR || !is_made_of(e->type, INTEGER_SCALARS)) {
        error_at(g->cx, e->loc, E_CONSTANT, "the value of '%s' must be a constant integer", word->name->text);
        return false;
    }
    if (e->constant->values[0].i < 0 || e->constant->values[0].i > INT32_MAX) {
        error_at(g->cx, e->loc, E_RANGE, "the value of '%s' must be from 0 to %d", word->name->text, INT32_MAX);
        return false;
    }
    word->value = (uint32_t)e->constant->values[0].u;
    bool is_literal = first.kind == TOK_NUMBER && g->previous.text == first.text;
    return is_literal || need(g, GATE_LAYOUT_EXPRESSIONS, e->loc, "a layout value that is not a literal");
}

static void check_slot_value(Glsl *g, const LayoutRow *row, const LayoutWord *word)
{
    if (word->value >= row->second)
        error_at(g->cx, word->loc, E_RANGE, "'%s' must be less than %u", word->name->text, row->second);
    if (row->first == SLOT_ALIGN && (!word->value || (word->value & (word->value - 1))))
        error_at(g->cx, word->loc, E_RANGE, "'%s' must be a power of 2", word->name->text);
    if (row->first == SLOT_SET && word->value)
        need(g, GATE_VULKAN, word->loc, "a descriptor set");
}

/* Returns the word's bit in a set of layout qualifiers. */
static uint32_t apply_layout(Glsl *g, Specifiers *specifiers, const LayoutRow *row, const LayoutWord *word)
{
    Qualifiers *qualifiers = &specifiers->qualifiers;
    switch ((LayoutKind)row->kind) {
    case KIND_SLOT:
        check_slot_value(g, row, word);
        set_slot(qualifiers, row->first, MIN(word->value, row->second - 1));
        return BIT(row->first);
    case KIND_FLAG:
        qualifiers->flags = (qualifiers->flags & ~(uint32_t)QUALIFIERS_MATRIX_ORDER) | row->first;
        return LAYOUT_MATRIX_ORDER;
    case KIND_PACKING: specifiers->packing = (uint8_t)row->first; return LAYOUT_PACKING;
    case KIND_FORMAT:
        specifiers->format = (uint8_t)row->first;
        specifiers->format_texel = (uint8_t)row->second;
        return LAYOUT_FORMAT;
    case KIND_HEAP: specifiers->heap_role = (uint8_t)row->first; return LAYOUT_HEAP;
    case KIND_MARK:
    case KIND_NUMBER: return row->first;
    case KIND_DECORATION:
        add_decoration(g->cx, qualifiers, row->first, (Expr *[]){build_word(g->tree, word->loc, word->value)},
                       row->second);
        return LAYOUT_DECORATION;
    default: return LAYOUT_MODES;
    }
}

/* layout_word: name ("=" conditional)? */
static void parse_layout_word(Glsl *g, Specifiers *specifiers)
{
    if (!glsl_at(g, TOK_NAME)) {
        glsl_expected(g, "a layout qualifier");
        return;
    }
    LayoutWord word = {.name = g->token.name, .loc = g->token.loc};
    const LayoutRow *row = find_layout(g, &word);
    glsl_advance(g);
    bool has_value = glsl_take(g, TOK_EQUAL);
    if (has_value && row && row->kind == KIND_HEAP) { /* it need not be constant */
        specifiers->heap_offset = glsl_convert(g, glsl_parse_conditional(g), UINT_TYPE, word.loc, "as an offset");
    } else if ((has_value && !parse_layout_value(g, &word)) || !row) {
        specifiers->is_incomplete = true;
        return;
    }
    if (has_value != takes_value(row)) {
        error_at(g->cx, word.loc, E_LAYOUT, has_value ? "'%s' takes no value" : "'%s' needs a value", word.name->text);
        specifiers->is_incomplete = true;
        return;
    }
    word.layout = apply_layout(g, specifiers, row, &word);
    specifiers->layouts |= word.layout;
    PUSH(g->cx, specifiers->words, word);
}

/* layout: "layout" "(" layout_word ("," layout_word)* ")" */
void glsl_parse_layout(Glsl *g, Specifiers *specifiers)
{
    if (specifiers->layouts)
        need(g, GATE_FREE_QUALIFIER_ORDER, g->token.loc, "a second 'layout'");
    glsl_advance(g);
    glsl_expect(g, TOK_LEFT_PAREN);
    do
        parse_layout_word(g, specifiers);
    while (glsl_take(g, TOK_COMMA));
    glsl_expect(g, TOK_RIGHT_PAREN);
    if ((specifiers->layouts & LAYOUTS_XFB) && !g->xfb_buffers)
        g->xfb_buffers = NEW_ARRAY(g->cx, XfbBuffer, MAX_XFB_BUFFERS);
}
