/* The predefined object types, and how the tree represents each. */
#include "hlsl/declarations.h"

/* The one scalar that a texel is made of, or SCALAR_NONE if the type cannot be a texel. */
static Scalar texel_scalar(const HlslType *texel, bool takes_structures)
{
    uint32_t scalars = texel->core->scalars;
    bool has_shape = is_arithmetic(texel) || (texel->form == FORM_RECORD && takes_structures);
    if (!has_shape || texel->leaves > MAX_ROWS || (texel->core->holds & HOLDS_OPAQUE))
        return SCALAR_NONE;
    for (Scalar scalar = SCALAR_BOOL; scalar < SCALAR_F64; scalar++)
        if (scalars == BIT(scalar))
            return scalar == SCALAR_BOOL ? SCALAR_U32 : scalar;
    return SCALAR_NONE;
}

static const Type *image_core(Hlsl *h, const HlslType *type, Loc loc)
{
    bool is_subpass = type->object == OBJECT_SUBPASS;
    bool is_writable = type->traits & IS_WRITABLE;
    Scalar scalar = texel_scalar(type->inner, h->rules.has_structured_storage_texels || !(is_subpass || is_writable));
    if (!scalar) {
        error_at(h->cx, loc, E_TYPE, "a '%s' cannot hold '%s': a texel is up to four numbers of one type",
                 type->name->text, hlsl_type_name(h, type->inner));
        return NULL;
    }
    SpvImageFormat format = SpvImageFormatUnknown;
    if (type->format)
        format = type->format - 1;
    else if (is_writable || type->variety == SpvDimBuffer)
        format = hlsl_implied_format(h, type->inner, scalar);

    /* Vulkan reads even 16-bit texels as 32 bits. */
    ScalarInfo info = scalar_infos[scalar];
    ImageShape shape = {.dim = (uint16_t)type->variety,
                        .texel = (uint8_t)scalar_of(info.family, MAX(info.bits, 32U)),
                        .format = (uint8_t)format,
                        .is_arrayed = type->traits & IS_ARRAYED,
                        .is_multisampled = type->traits & IS_MULTISAMPLED,
                        .is_storage = is_writable || is_subpass};
    return type_image(h->tree, type->traits & IS_COMBINED ? TYPE_SAMPLED_IMAGE : TYPE_IMAGE, shape);
}

static Type *storage_block(Hlsl *h, const char *member_name, const HlslType *content, uint32_t traits)
{
    Member *member = NEW(h->cx, Member);
    *member = (Member){name_of(h->cx, member_name), content->core, NO_LOC,
                       hlsl_qualifiers(&(Declared){.type = content, traits & IS_ROW_MAJOR ? MOD_ROW_MAJOR : 0})};
    member->qualifiers.flags |= traits & IS_WRITABLE ? 0 : QUALIFIER_READ_ONLY;
    Type *block = type_struct(h->tree, member->name, member, 1, NO_LOC);
    block->block = BLOCK_STORAGE;
    block->packing = (uint8_t)h->rules.packings.storage;
    return block;
}

Type *hlsl_buffer_block(Hlsl *h, const HlslType *buffer)
{
    bool is_labelled = h->rules.names_blocks_by_type;
    uint32_t traits = buffer->traits & (IS_WRITABLE | IS_ROW_MAJOR);
    uint64_t key = hash_mix(hash_mix((uintptr_t)buffer->inner, traits), is_labelled ? (uintptr_t)buffer->name : 0) | 1;
    Type *block = map_get(&h->blocks, key).pointer;
    if (block)
        return block;

    const HlslType *element = buffer->inner ? buffer->inner : hlsl_scalar(h, OF_UINT);
    block = storage_block(h, is_labelled ? "" : "@data", hlsl_array(h, element, 0, OBJECT_NONE, NO_LOC), traits);
    if (is_labelled)
        block->name = hlsl_block_label(h, buffer->name->text, buffer->inner);
    return map_at(h->cx, &h->blocks, key)->pointer = block;
}

const Type *hlsl_counter_block(Hlsl *h)
{
    if (h->counter_block)
        return h->counter_block;
    bool is_labelled = h->rules.names_blocks_by_type;
    h->counter_block = storage_block(h, is_labelled ? "counter" : "@count", hlsl_scalar(h, OF_UINT), IS_WRITABLE);
    if (is_labelled)
        h->counter_block->name = hlsl_block_label(h, "ACSBuffer.counter", NULL);
    return h->counter_block;
}

static const Type *buffer_core(Hlsl *h, const HlslType *type, Loc loc)
{
    const Type *block = hlsl_buffer_block(h, type);
    if (!(type->traits & IS_COUNTED))
        return type_pointer(h->tree, block);
    Member *pair = NEW_ARRAY(h->cx, Member, 2);
    pair[0] = (Member){name_of(h->cx, "buffer"), type_pointer(h->tree, block)};
    pair[1] = (Member){name_of(h->cx, "counter"), type_pointer(h->tree, hlsl_counter_block(h))};
    return type_struct(h->tree, NULL, pair, 2, loc);
}

static bool check_contents(Hlsl *h, const HlslType *type, Loc loc)
{
    const HlslType *inner = type->inner;
    bool is_data = inner->form != FORM_VOID && !(inner->core->holds & (HOLDS_OPAQUE | HOLDS_OPEN_LENGTH));
    bool is_defined = inner->form != FORM_RECORD || inner->record->is_complete;
    if (is_data && is_defined && (type->object != OBJECT_CONSTANTS || inner->form == FORM_RECORD))
        return true;
    error_at(h->cx, loc, E_TYPE, "a '%s' cannot hold '%s'", type->name->text, hlsl_type_name(h, inner));
    return false;
}

static const Type *object_core(Hlsl *h, const HlslType *type, Loc loc)
{
    switch (type->object) {
    case OBJECT_TEXTURE:
    case OBJECT_SUBPASS: return image_core(h, type, loc);
    case OBJECT_SAMPLER: return type_image(h->tree, TYPE_SAMPLER, (ImageShape){0});
    case OBJECT_ACCELERATION: return &static_types[STATIC_ACCELERATION_STRUCTURE];
    case OBJECT_RAY_QUERY: return &static_types[STATIC_RAY_QUERY];
    case OBJECT_BYTES: return buffer_core(h, type, loc);
    case OBJECT_STRUCTURED: return check_contents(h, type, loc) ? buffer_core(h, type, loc) : NULL;
    case OBJECT_CONSTANTS: return check_contents(h, type, loc) ? type->inner->core : NULL;
    case OBJECT_STREAM: return check_contents(h, type, loc) ? UINT_TYPE : NULL;
    case OBJECT_POINTER: PUSH(h->cx, h->pointers, type); return type_reference(h->tree, type->name);
    default: return UINT_TYPE;
    }
}

const HlslType *hlsl_object(Hlsl *h, HlslType wanted, Loc loc)
{
    if (wanted.inner && wanted.inner->form == FORM_POISON)
        return wanted.inner;
    wanted.form = FORM_OBJECT;
    wanted.core = NULL;
    wanted.leaves = 1;
    wanted.size = wanted.alignment = wanted.object == OBJECT_POINTER ? sizeof(uint64_t) : sizeof(uint32_t);
    HlslType *type = hlsl_intern(h, &wanted);
    if (!type->core)
        type->core = object_core(h, type, loc);
    return type->core ? type : &hlsl_poison_type;
}

const HlslType *hlsl_with_format(Hlsl *h, const HlslType *type, SpvImageFormat format, Loc loc)
{
    if (type->form == FORM_ARRAY)
        return hlsl_array(h, hlsl_with_format(h, type->inner, format, loc), type->length, type->object, loc);
    if (type->object != OBJECT_TEXTURE)
        return hlsl_error(h, loc, E_QUALIFIER, "only a texture or a typed buffer can have an image format").type;
    HlslType wanted = *type;
    wanted.format = format + 1U;
    h->has_image_formats = true;
    return hlsl_object(h, wanted, loc);
}

bool hlsl_complete_pointer(Hlsl *h, const HlslType *pointer, Loc loc)
{
    Type *reference = (Type *)pointer->core;
    if (!reference->pointee && check_contents(h, pointer, loc)) {
        reference->pointee = storage_block(h, "value", pointer->inner, IS_WRITABLE);
        hlsl_check_offsets(h, reference->pointee, NO_LAYOUT);
        reference->alignment = pointer->length ? pointer->length : pointer->inner->alignment;
    }
    return reference->pointee;
}

const HlslType *hlsl_ray_record(Hlsl *h, uint32_t which)
{
    static const struct {
        const char *name;
        Choice fields[5]; /* each a number of floats */
    } records[] = {
        {"RayDesc", {{"Origin", 3}, {"TMin", 1}, {"Direction", 3}, {"TMax", 1}}},
        {"BuiltInTriangleIntersectionAttributes", {{"barycentrics", 2}}},
    };
    if (h->ray_records[which])
        return h->ray_records[which];
    Record *record = hlsl_new_record(h, name_of(h->cx, records[which].name), NO_LOC);
    for (const Choice *field = records[which].fields; field->spelling; field++)
        hlsl_add_field(h, record,
                       &(Declared){name_of(h->cx, field->spelling), NO_LOC, hlsl_lanes(h, OF_FLOAT, field->value)});
    hlsl_complete_record(h, record, NO_LOC);
    return h->ray_records[which] = record->type;
}
