/* Matches a call against the rows of tables/textures.def. */
#include "wgsl/builtins/textures.h"
#include "wgsl/check/telling.h"

#include "wgsl/tables/textures.gen.h"

enum { MOST_TEXTURE_ARGUMENTS = 7 };

typedef struct WgslTextureRow {
    uint8_t action;  /* TextureAction */
    uint8_t classes; /* TextureClass */
    uint8_t shapes;  /* TextureShape */
    char letters[MOST_TEXTURE_ARGUMENTS + 1];
} WgslTextureRow;

#define SAMPLED TEXTURE_SAMPLED
#define DEPTH TEXTURE_DEPTH
#define MULTISAMPLED (TEXTURE_MULTISAMPLED | TEXTURE_DEPTH_MULTISAMPLED)
#define STORAGE TEXTURE_STORAGE
#define EXTERNAL TEXTURE_EXTERNAL
#define ANY_CLASS UINT8_MAX
#define ANY_SHAPE UINT8_MAX
#define LAYERED (TEXTURE_2D_ARRAY | TEXTURE_CUBE_ARRAY)
#define NOT_1D (ANY_SHAPE ^ TEXTURE_1D)
#define NOT_CUBES (ANY_SHAPE ^ TEXTURE_CUBE ^ TEXTURE_CUBE_ARRAY)
#define FLAT_OR_CUBES (NOT_1D ^ TEXTURE_3D)
#define TEXTURE(name, action, classes, shapes, letters) {ACTION_##action, classes, shapes, letters},
static const WgslTextureRow wgsl_texture_rows[] = {
    {0},
#include "wgsl/tables/textures.def"
};
#undef TEXTURE
#undef FLAT_OR_CUBES
#undef NOT_CUBES
#undef NOT_1D
#undef LAYERED
#undef ANY_SHAPE
#undef ANY_CLASS
#undef EXTERNAL
#undef STORAGE
#undef MULTISAMPLED
#undef DEPTH
#undef SAMPLED

static const uint8_t roles_of_letters['z'] = {
    ['t'] = ROLE_IMAGE,      ['k'] = ROLE_COMPONENT,  ['s'] = ROLE_OF_SAMPLER, ['S'] = ROLE_OF_SAMPLER,
    ['c'] = ROLE_COORDINATE, ['C'] = ROLE_COORDINATE, ['a'] = ROLE_OF_LAYER,   ['m'] = ROLE_SAMPLE,
    ['l'] = ROLE_LOD,        ['L'] = ROLE_LOD,        ['b'] = ROLE_BIAS,       ['r'] = ROLE_REFERENCE,
    ['x'] = ROLE_GRADIENT_X, ['y'] = ROLE_GRADIENT_Y, ['o'] = ROLE_OFFSET,     ['v'] = ROLE_TEXEL,
};

/* What each argument of a call is to a row. */
typedef struct TextureMatch {
    const WgslType *texture;
    char letters[MOST_TEXTURE_ARGUMENTS];
    const WgslType *types[MOST_TEXTURE_ARGUMENTS];
} TextureMatch;

bool wgsl_is_texture_function(const Name *name)
{
    return name_index_find(&wgsl_textures_index, name);
}

void wgsl_offer_texture_function_names(Nearest *nearest)
{
    nearest_offer_index(nearest, &wgsl_textures_index);
}

void wgsl_tell_texture_candidates(Wgsl *w)
{
    static const char letters[] = "tksScCamlLbrxyov";
    static const char words[][14] = {"texture",       "component",    "sampler",  "sampler", "coords", "coords",
                                     "[array_index]", "sample_index", "level",    "level",   "bias",   "depth_ref",
                                     "ddx",           "ddy",          "[offset]", "value"};
    for (uint32_t i = 1; i < COUNT_OF(wgsl_texture_rows); i++) {
        const char *name = name_index_spelling(&wgsl_textures_index, i);
        Text text = {.cx = w->cx};
        text_printf(&text, "fn %s(", name);
        for (const char *letter = wgsl_texture_rows[i].letters; *letter; letter++)
            text_printf(&text, "%s%s", words[strchr(letters, *letter) - letters], letter[1] ? ", " : ")");
        tell_builtin_candidate(w->cx, SPRY_SYMBOL_FUNCTION, name, text_string(&text));
    }
}

static bool takes_texture(const WgslTextureRow *row, const WgslType *texture)
{
    if (texture->kind != WGSL_TEXTURE)
        return false;
    const WgslWord *word = first_meaning(texture->name);
    AccessMode needed = 0;
    if (row->action == ACTION_LOAD)
        needed = MODE_READ;
    else if (row->action == ACTION_STORE)
        needed = MODE_WRITE;
    return (row->classes & word->variant) && (row->shapes & word->value) &&
           (!texture->access || (texture->access & needed) == needed) &&
           (row->action < ACTION_SAMPLE_IMPLICITLY || texture->core->image.texel == SCALAR_F32);
}

/* The type that an argument has to convert to; an integer may be of either sign. NULL if it cannot fit. */
static const WgslType *type_for_letter(char letter, const WgslType *texture, const WgslType *given)
{
    ImageShape image = texture->core->image;
    Scalar integer = given->scalar == SCALAR_U32 ? SCALAR_U32 : SCALAR_I32;
    switch (letter) {
    case 't': return texture;
    case 's':
    case 'S': return given->kind == WGSL_SAMPLER && given->core->image.is_depth == (letter == 'S') ? given : NULL;
    case 'c':
    case 'x':
    case 'y': return plain_type(type_vector(SCALAR_F32, image_dimensions(image)));
    case 'C': return plain_type(type_vector(integer, image_dimensions(image)));
    case 'o': return plain_type(type_vector(SCALAR_I32, image_dimensions(image)));
    case 'v': return plain_type(type_vector(image.texel, 4));
    case 'L':
    case 'b':
    case 'r': return plain_type(FLOAT_TYPE);
    default: return plain_type(type_scalar(integer));
    }
}

static bool has_offsets(ImageShape image)
{
    return image.dim == SpvDim2D || image.dim == SpvDim3D;
}

static bool match_texture_row(const WgslCall *call, const WgslTextureRow *row, TextureMatch *match)
{
    uint32_t texture_at = row->letters[0] != 't';
    if (texture_at >= call->count || !takes_texture(row, call->arguments[texture_at].type))
        return false;
    match->texture = call->arguments[texture_at].type;
    ImageShape image = match->texture->core->image;

    uint32_t count = 0;
    for (const char *letter = row->letters; *letter; letter++) {
        if ((*letter == 'a' && !image.is_arrayed) || (*letter == 'o' && (!has_offsets(image) || count == call->count)))
            continue;
        if (count == call->count)
            return false;
        const WgslType *given = call->arguments[count].type;
        const WgslType *wanted = type_for_letter(*letter, match->texture, given);
        if (!wanted || !wgsl_converts(given, wanted))
            return false;
        match->letters[count] = *letter;
        match->types[count++] = wanted;
    }
    return count == call->count;
}

static WgslTerm check_constant_lanes(Wgsl *w, WgslTerm term, const char *what, int low, int high)
{
    if (term.phase != PHASE_CONST)
        return wgsl_error(w, term.expr->loc, E_CONSTANT, "%s must be made of constants", what);
    for (uint32_t i = 0; i < term.expr->type->rows; i++)
        if (term.expr->constant->values[i].i < low || term.expr->constant->values[i].i > high)
            return wgsl_error(w, term.expr->loc, E_RANGE, "%s must be from %d to %d", what, low, high);
    return term;
}

/* The arguments are evaluated first, in order; so a sampled image is made in the block that uses it, as it must be. */
static WgslTerm call_texture_row(WgslCall *call, const WgslTextureRow *row, const TextureMatch *match)
{
    Wgsl *w = call->w;
    TextureCall built = {&call->f, call->name, row->action, !w->options->wgsl.unchecked_bounds, {0}};
    for (uint32_t i = 0; i < call->count; i++) {
        char letter = match->letters[i];
        WgslTerm argument = wgsl_convert(w, call->arguments[i], match->types[i]);
        if (letter == 'o')
            argument = check_constant_lanes(w, argument, "a texel offset", -8, 7);
        else if (letter == 'k')
            argument = check_constant_lanes(w, argument, "the component to gather", 0, 3);
        if (wgsl_is_poison(&argument))
            return argument;
        built.operands[roles_of_letters[(unsigned char)letter]] =
            is_handle(argument.type) ? argument.expr : wgsl_share(&call->f, argument.expr);
    }

    if (row->action == ACTION_SAMPLE_IMPLICITLY)
        wgsl_add_traits(call, CALL_DIFFERENTIATES | CALL_VARIES);
    else if (row->action == ACTION_LOAD && match->texture->access == MODE_READ_WRITE)
        wgsl_add_traits(call, CALL_VARIES);
    Expr *e = wgsl_build_texture_call(&built);
    return value_term(formula_conclude(&call->f, e), plain_type(e->type), PHASE_RUNTIME);
}

/* Shows what a row takes, if it takes the call's texture. Returns whether it does. */
static bool note_texture_row(const WgslCall *call, const WgslTextureRow *row, const WgslType *texture)
{
    if (!takes_texture(row, texture))
        return false;
    ImageShape image = texture->core->image;
    Text text = {.cx = call->w->cx};
    for (const char *letter = row->letters; *letter; letter++) {
        if ((*letter == 'a' && !image.is_arrayed) || (*letter == 'o' && !has_offsets(image)))
            continue;
        const WgslType *type = type_for_letter(*letter, texture, texture);
        text_printf(&text, "%s%s%s", text.bytes.count ? ", " : "", *letter == 'o' ? "optionally " : "",
                    type ? wgsl_spell(call->w, type) : wgsl_spell_word(WORD_SAMPLER, *letter == 'S'));
    }
    note_at(call->w->cx, NO_LOC, "it takes (%s)", text_string(&text));
    return true;
}

static WgslTerm explain_texture_rows(const WgslCall *call, uint32_t first_row)
{
    WgslTerm failure = wgsl_no_overload(call);
    for (uint32_t at = 0; at < MIN(call->count, 2); at++) {
        const WgslType *texture = call->arguments[at].type;
        bool is_taken = false;
        for (uint32_t i = first_row; i; i = wgsl_textures_index.next_row[i])
            is_taken |= note_texture_row(call, &wgsl_texture_rows[i], texture);
        if (texture->kind == WGSL_TEXTURE && !is_taken)
            note_at(call->w->cx, NO_LOC, "no form of it takes this type of texture");
    }
    return failure;
}

WgslTerm wgsl_check_texture_call(WgslCall *call)
{
    TextureMatch match = {0};
    uint32_t first_row = name_index_find(&wgsl_textures_index, call->name);
    for (uint32_t i = first_row; i; i = wgsl_textures_index.next_row[i])
        if (match_texture_row(call, &wgsl_texture_rows[i], &match))
            return call_texture_row(call, &wgsl_texture_rows[i], &match);
    return explain_texture_rows(call, first_row);
}
