/* Which words are keywords depends on the version and the extensions, so a name only remembers its row, and each use
 * of it is judged afresh. */
#include "glsl/check/telling.h"
#include "glsl/front.h"

#include "glsl/tables/keywords.gen.h"

const NameIndex *const glsl_keyword_names = &glsl_keywords_index;

typedef struct KeywordRow {
    uint8_t kind; /* Keyword */
    uint16_t gate, reserved;
    uint32_t payload;
} KeywordRow;

enum { IMAGE_TYPE_ROW = UINT16_MAX };

#define KEYWORD(name, kind, payload, gate, reserved) {KEYWORD_##kind, GATE_##gate, GATE_##reserved, payload},
#define TYPE(name, scalar, columns, rows, gate, reserved)                                                              \
    KEYWORD(name, TYPE, STATIC_TYPE_INDEX(SCALAR_##scalar, columns, rows), gate, reserved)
#define RESERVED(name, where) KEYWORD(name, NONE, 0, NOWHERE, where)
static const KeywordRow keyword_rows[] = {
    {0},
#include "glsl/tables/keywords.def"
};
#undef RESERVED
#undef TYPE
#undef KEYWORD

void glsl_introduce_keyword(Name *name)
{
    ImageName image;
    name->keyword = (uint16_t)name_index_find(&glsl_keywords_index, name);
    if (!name->keyword && name->length >= strlen("image1D") && glsl_read_image_name(name->text, &image))
        name->keyword = IMAGE_TYPE_ROW;
}

static KeywordRow row_of_keyword(const Glsl *g, const Name *name)
{
    if (name->keyword != IMAGE_TYPE_ROW)
        return keyword_rows[name->keyword];
    ImageName image;
    glsl_read_image_name(name->text, &image);
    Gate gate = image.gates[has(g, image.gates[0])];
    return (KeywordRow){KEYWORD_IMAGE_TYPE, (uint16_t)gate, (uint16_t)image.reserved, 0};
}

Gate glsl_keyword_gate(const Glsl *g, const Name *name)
{
    KeywordRow row = row_of_keyword(g, name);
    return row.kind && !has(g, row.gate) ? row.gate : GATE_ALWAYS;
}

void glsl_classify_keyword(Glsl *g)
{
    const Name *name = g->token.name;
    KeywordRow row = row_of_keyword(g, name);
    /* Inside layout(...), `shared` is a name like any other. */
    bool is_layout_word =
        row.kind == KEYWORD_STORAGE && (g->previous.kind == TOK_LEFT_PAREN || g->previous.kind == TOK_COMMA);
    if (!has(g, row.gate) && (!has(g, row.reserved) || is_layout_word || g->is_in_attributes))
        return;
    if (row.kind)
        need(g, row.gate, g->token.loc, name->text);
    else
        error_at(g->cx, g->token.loc, E_SYNTAX, "'%s' is a reserved word", name->text);
    g->keyword = row.kind;
    g->payload = row.payload;
}

const char *glsl_flag_name(uint32_t flags)
{
    for (uint32_t row = 1; row < COUNT_OF(keyword_rows); row++)
        if (keyword_rows[row].kind == KEYWORD_FLAG && (keyword_rows[row].payload & flags))
            return name_index_spelling(&glsl_keywords_index, row);
    return "this qualifier";
}

static void tell_image_type_candidates(Glsl *g)
{
    static const char stems[][9] = {"sampler", "isampler", "usampler", "texture", "image", "iimage", "uimage"};
    static const char shapes[][16] = {"1D",   "2D",     "3D",     "Cube",     "2DArray",    "CubeArray",
                                      "2DMS", "Buffer", "Shadow", "2DShadow", "CubeShadow", "2DArrayShadow",
                                      ""};
    for (uint32_t i = 0; i < COUNT_OF(stems) * COUNT_OF(shapes); i++) {
        const char *name = format_text(g->cx, "%s%s", stems[i / COUNT_OF(shapes)], shapes[i % COUNT_OF(shapes)]);
        ImageName image;
        if (glsl_read_image_name(name, &image) && has(g, image.gates[0]) && has(g, image.gates[1]))
            tell_builtin_candidate(g->cx, SPRY_SYMBOL_TYPE, name, NULL);
    }
}

void glsl_tell_keyword_candidates(Glsl *g)
{
    for (uint32_t i = 1; i < COUNT_OF(keyword_rows); i++) {
        const KeywordRow *row = &keyword_rows[i];
        if (row->kind && has(g, row->gate))
            tell_builtin_candidate(g->cx, row->kind == KEYWORD_TYPE ? SPRY_SYMBOL_TYPE : SPRY_SYMBOL_KEYWORD,
                                   name_index_spelling(&glsl_keywords_index, i), NULL);
    }
    tell_image_type_candidates(g);
}
