#include "wgsl/front.h"

/* clang-format off */
#define NUMERIC(type_kind, of, c, r)                                                                                   \
    [STATIC_TYPE_INDEX(of, c, r)] = {.kind = (type_kind), .scalar = (of), .index = STATIC_TYPE_INDEX(of, c, r),        \
                                     .core = &static_types[STATIC_TYPE_INDEX(of, c, r)]}
#define SIZES(type_kind, of, c) NUMERIC(type_kind, of, c, 2), NUMERIC(type_kind, of, c, 3), NUMERIC(type_kind, of, c, 4)
#define VECTORS_OF(of) NUMERIC(WGSL_SCALAR, of, 1, 1), SIZES(WGSL_VECTOR, of, 1)
#define MATRICES_OF(of) VECTORS_OF(of), SIZES(WGSL_MATRIX, of, 2), SIZES(WGSL_MATRIX, of, 3), SIZES(WGSL_MATRIX, of, 4)
const WgslType wgsl_static_types[] = {
    [STATIC_POISON] = {.kind = WGSL_POISON, .index = STATIC_POISON, .core = POISON_TYPE},
    [STATIC_VOID] = {.kind = WGSL_VOID, .hindrances = IS_NOT_PLAIN, .index = STATIC_VOID, .core = VOID_TYPE},
    VECTORS_OF(SCALAR_BOOL), VECTORS_OF(SCALAR_I32), VECTORS_OF(SCALAR_U32), VECTORS_OF(ABSTRACT_INT),
    MATRICES_OF(SCALAR_F16), MATRICES_OF(SCALAR_F32), MATRICES_OF(ABSTRACT_FLOAT),
};
#undef MATRICES_OF
#undef VECTORS_OF
#undef SIZES
#undef NUMERIC
/* clang-format on */

/* What tells types apart besides their kind. */
enum { BY_OVERRIDE = WGSL_SAMPLER + 1, BY_OVERRIDE_IN_BYTES };

/* Where the type with these parameters is remembered. */
static const WgslType **type_slot(Wgsl *w, uint32_t tag, uint32_t index, uint32_t parameter)
{
    return (const WgslType **)&map_at(w->cx, &w->types, (uint64_t)tag << 60 | (uint64_t)index << 32 | parameter)
        ->pointer;
}

static const WgslType *keep_type(Wgsl *w, WgslType type)
{
    type.index = STATIC_TYPE_COUNT + w->type_count++;
    return arena_copy(&w->cx->arena, &type, sizeof type);
}

const WgslType *wgsl_atomic_type(Wgsl *w, Scalar scalar)
{
    const WgslType **known = type_slot(w, WGSL_ATOMIC, 0, scalar);
    if (!*known)
        *known = keep_type(w, (WgslType){.kind = WGSL_ATOMIC, .hindrances = HAS_ATOMIC, .core = type_scalar(scalar)});
    return *known;
}

const WgslType *wgsl_pointer_type(Wgsl *w, AddressSpace space, const WgslType *element, AccessMode access)
{
    const WgslType **known = type_slot(w, WGSL_POINTER, element->index, (uint32_t)space << 8 | access);
    if (!*known)
        *known = keep_type(w, (WgslType){.kind = WGSL_POINTER,
                                         .hindrances = IS_NOT_PLAIN,
                                         .space = (uint8_t)space,
                                         .access = (uint8_t)access,
                                         .core = element->core,
                                         .element = element});
    return *known;
}

static const WgslType *keep_array(Wgsl *w, const WgslType *element, const Type *core, uint32_t hindrance)
{
    uint8_t hindrances = (uint8_t)(element->hindrances | hindrance);
    return keep_type(w, (WgslType){.kind = WGSL_ARRAY, .hindrances = hindrances, .core = core, .element = element});
}

const WgslType *wgsl_array_type(Wgsl *w, const WgslType *element, uint32_t length, Loc loc)
{
    const WgslType **known = type_slot(w, WGSL_ARRAY, element->index, length);
    if (!*known && length) {
        *known = keep_array(w, element, type_array(w->tree, element->core, length, loc), 0);
    } else if (!*known) {
        Type *core = type_pending_array(w->tree, element->core, loc);
        core->length_kind = LENGTH_RUNTIME;
        *known = keep_array(w, element, core, HAS_RUNTIME_SIZE);
    }
    return *known;
}

const WgslType *wgsl_override_array_type(Wgsl *w, const WgslType *element, const Expr *length, const WgslDecl *name)
{
    const WgslType *unshared = NULL;
    const WgslType **known = name ? type_slot(w, BY_OVERRIDE, element->index, name->loc) : &unshared;
    if (!*known) {
        uint32_t count = (uint32_t)expr_value(w->tree, length)->values[0].u;
        const Type *core = length->kind == EXPR_CONSTANT
                               ? type_array(w->tree, element->core, count, length->loc)
                               : type_specialized_array(w->tree, element->core, length, count, length->loc);
        *known = keep_array(w, element, core, HAS_OVERRIDE_SIZE);
    }
    return *known;
}

const WgslType *wgsl_buffer_type(Wgsl *w, const Expr *size, bool is_overridable, const WgslDecl *name)
{
    const WgslType *unshared = NULL;
    const WgslType **known = &unshared;
    if (!is_overridable)
        known = type_slot(w, WGSL_BUFFER, 0, size ? (uint32_t)size->constant->values[0].u : 0);
    else if (name)
        known = type_slot(w, BY_OVERRIDE_IN_BYTES, 0, name->loc);
    uint8_t hindrances = IS_NOT_PLAIN;
    if (is_overridable)
        hindrances |= HAS_OVERRIDE_SIZE;
    else if (!size)
        hindrances |= HAS_RUNTIME_SIZE;
    if (!*known)
        *known =
            keep_type(w, (WgslType){.kind = WGSL_BUFFER, .hindrances = hindrances, .core = UINT_TYPE, .size = size});
    return *known;
}

static ImageShape shape_of_texture(const WgslWord *word, Scalar texel, const Name *format)
{
    uint32_t shape = word->value;
    SpvDim dim = SpvDim2D;
    if (shape == TEXTURE_1D)
        dim = SpvDim1D;
    else if (shape == TEXTURE_3D)
        dim = SpvDim3D;
    else if (shape & (TEXTURE_CUBE | TEXTURE_CUBE_ARRAY))
        dim = SpvDimCube;
    return (ImageShape){
        .dim = (uint16_t)dim,
        .texel = format ? first_meaning(format)->variant : (uint8_t)texel,
        .format = format ? (uint8_t)first_meaning(format)->value : SpvImageFormatUnknown,
        .is_arrayed = shape & (TEXTURE_2D_ARRAY | TEXTURE_CUBE_ARRAY),
        .is_multisampled = word->variant & (TEXTURE_MULTISAMPLED | TEXTURE_DEPTH_MULTISAMPLED),
        .is_depth = word->variant & (TEXTURE_DEPTH | TEXTURE_DEPTH_MULTISAMPLED),
        .is_storage = word->variant == TEXTURE_STORAGE,
    };
}

const WgslType *wgsl_handle_type(Wgsl *w, const Name *name, Scalar texel, const Name *format, AccessMode access)
{
    uint32_t details = (format ? (uint32_t)format->keyword << 16 : 0) | (uint32_t)texel << 8 | access;
    const WgslType **known = type_slot(w, WGSL_TEXTURE, name->keyword, details);
    if (*known)
        return *known;
    const WgslWord *word = first_meaning(name);
    bool is_sampler = word->role == WORD_SAMPLER;
    const Type *core = is_sampler ? type_image(w->tree, TYPE_SAMPLER, (ImageShape){.is_depth = word->value})
                                  : type_image(w->tree, TYPE_IMAGE, shape_of_texture(word, texel, format));
    return *known = keep_type(w, (WgslType){.kind = is_sampler ? WGSL_SAMPLER : WGSL_TEXTURE,
                                            .hindrances = IS_NOT_PLAIN,
                                            .access = (uint8_t)access,
                                            .core = core,
                                            .name = name,
                                            .format = format});
}

const WgslType *wgsl_struct_type(Wgsl *w, const Type *core, const WgslType **members, const WgslDecl *declaration)
{
    WgslType type = {.kind = WGSL_STRUCT, .core = core, .members = members, .declaration = declaration};
    for (uint32_t i = 0; i < core->member_count; i++)
        type.hindrances |= members[i]->hindrances;
    return keep_type(w, type);
}

static const struct {
    char name[26], first[10], second[10];
} result_structs[] = {
    [RESULT_FREXP] = {"frexp", "fract", "exp"},
    [RESULT_MODF] = {"modf", "fract", "whole"},
    [RESULT_EXCHANGE] = {"atomic_compare_exchange", "old_value", "exchanged"},
};

const WgslType *wgsl_result_type(Wgsl *w, ResultStruct kind, const Type *of)
{
    const WgslType **known = type_slot(w, WGSL_STRUCT, of->index, kind);
    if (*known)
        return *known;
    Context *cx = w->cx;
    const Type *exponent = type_with_scalar(of, of->scalar == ABSTRACT_FLOAT ? ABSTRACT_INT : SCALAR_I32);
    const Type *second = BOOL_TYPE;
    if (kind == RESULT_FREXP)
        second = exponent;
    else if (kind == RESULT_MODF)
        second = of;
    const Member members[] = {{.name = name_of(cx, result_structs[kind].first), .type = of},
                              {.name = name_of(cx, result_structs[kind].second), .type = second}};
    const WgslType *types[] = {plain_type(of), plain_type(second)};
    const char *name = format_text(cx, "__%s_result_%s%s", result_structs[kind].name,
                                   of->rows > 1 ? format_text(cx, "vec%d_", of->rows) : "",
                                   is_abstract_scalar(of->scalar) ? "abstract" : wgsl_spell_scalar(of->scalar));
    const Type *core =
        type_struct(w->tree, name_of(cx, name), arena_copy(&cx->arena, members, sizeof members), 2, NO_LOC);
    return *known = keep_type(w, (WgslType){.kind = WGSL_STRUCT,
                                            .result = (uint8_t)kind,
                                            .core = core,
                                            .members = arena_copy(&cx->arena, types, sizeof types)});
}

const WgslType *wgsl_with_scalar(Wgsl *w, const WgslType *type, Scalar scalar)
{
    if (type->kind == WGSL_ARRAY)
        return wgsl_array_type(w, wgsl_with_scalar(w, type->element, scalar), type->core->length, NO_LOC);
    if (type->kind == WGSL_STRUCT)
        return wgsl_result_type(w, type->result, type_with_scalar(type->members[0]->core, scalar));
    return plain_type(type_with_scalar(type->core, scalar));
}

/* Spelling */

const char *wgsl_spell_scalar(Scalar scalar)
{
    if (is_abstract_scalar(scalar))
        return scalar == ABSTRACT_INT ? "abstract-int" : "abstract-float";
    return wgsl_spell_word(WORD_NUMERIC, type_scalar(scalar)->index);
}

static const char *spell_array(Wgsl *w, const WgslType *type)
{
    const char *element = wgsl_spell(w, type->element);
    if (type->hindrances & HAS_OVERRIDE_SIZE)
        return format_text(w->cx, "array<%s, override>", element);
    return type->core->length ? format_text(w->cx, "array<%s, %u>", element, type->core->length)
                              : format_text(w->cx, "array<%s>", element);
}

static const char *spell_buffer(Wgsl *w, const WgslType *type)
{
    if (type->hindrances & HAS_OVERRIDE_SIZE)
        return "buffer<override>";
    return type->size ? format_text(w->cx, "buffer<%u>", (uint32_t)type->size->constant->values[0].u) : "buffer";
}

static const char *spell_handle(Wgsl *w, const WgslType *type)
{
    if (type->format)
        return format_text(w->cx, "%s<%s, %s>", type->name->text, type->format->text,
                           wgsl_spell_word(WORD_ACCESS, type->access));
    if (first_meaning(type->name)->variant & (TEXTURE_SAMPLED | TEXTURE_MULTISAMPLED))
        return format_text(w->cx, "%s<%s>", type->name->text, wgsl_spell_scalar(type->core->image.texel));
    return type->name->text;
}

const char *wgsl_spell(Wgsl *w, const WgslType *type)
{
    const Type *core = type->core;
    switch ((WgslTypeKind)type->kind) {
    case WGSL_POISON:
    case WGSL_VOID: break;
    case WGSL_SCALAR: return wgsl_spell_scalar(core->scalar);
    case WGSL_VECTOR: return format_text(w->cx, "vec%d<%s>", core->rows, wgsl_spell_scalar(core->scalar));
    case WGSL_MATRIX:
        return format_text(w->cx, "mat%dx%d<%s>", core->columns, core->rows, wgsl_spell_scalar(core->scalar));
    case WGSL_ATOMIC: return format_text(w->cx, "atomic<%s>", wgsl_spell_scalar(core->scalar));
    case WGSL_ARRAY: return spell_array(w, type);
    case WGSL_STRUCT: return core->name->text;
    case WGSL_BUFFER: return spell_buffer(w, type);
    case WGSL_POINTER:
        return format_text(w->cx, "ptr<%s, %s, %s>", wgsl_spell_word(WORD_SPACE, type->space),
                           wgsl_spell(w, type->element), wgsl_spell_word(WORD_ACCESS, type->access));
    case WGSL_TEXTURE:
    case WGSL_SAMPLER: return spell_handle(w, type);
    }
    return "nothing";
}
