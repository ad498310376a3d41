/* Sampling, texel access and image queries. */
#include "lower/lowering.h"

/* An image operation's operands, by role. */
typedef struct ImageAccess {
    const Expr *call;
    const Type *image;
    const Expr *exprs[ROLE_COUNT];
    Id ids[ROLE_COUNT];
    uint32_t flags; /* the image's QualifierFlag bits */
    Place sparse_texel;
} ImageAccess;

/* The optional operands, in the order that an instruction lists them. */
static const struct {
    ImageRole role;
    uint32_t mask;
} optional_operands[] = {
    {ROLE_BIAS, SpvImageOperandsBiasMask},       {ROLE_LOD, SpvImageOperandsLodMask},
    {ROLE_GRADIENT_X, SpvImageOperandsGradMask}, {ROLE_GRADIENT_Y, SpvImageOperandsGradMask},
    {ROLE_OFFSET, SpvImageOperandsOffsetMask},   {ROLE_OFFSETS, SpvImageOperandsConstOffsetsMask},
    {ROLE_SAMPLE, SpvImageOperandsSampleMask},   {ROLE_MIN_LOD, SpvImageOperandsMinLodMask},
};

/* OpImageTexelPointer wants a pointer to the image. */
static Id texel_image(Lowering *l, Place *image)
{
    if (image->is_value) {
        Id value = image->base;
        *image = local_place(new_local(l, image->type, NO_ID), image->type);
        store_place(l, image, value);
    }
    return place_pointer(l, image);
}

static void evaluate_image_operands(Lowering *l, ImageAccess *access)
{
    const Expr *e = access->call;
    const Expr *image = is_operation(e->operands[0], OP_NON_UNIFORM) ? e->operands[0]->operands[0] : e->operands[0];
    Operand halves[2] = {{0}};
    for (uint32_t i = 0; i < e->count; i++) {
        ImageRole role = e->image->roles[i];
        access->exprs[role] = e->operands[i];
        if (role == ROLE_TEXEL && e->image->is_sparse) {
            access->sparse_texel = lower_place(l, e->operands[i]);
        } else if (role == ROLE_IMAGE && is_operation(image, OP_COMBINE_SAMPLER)) {
            halves[0] = lower_operand(l, image->operands[0]);
            halves[1] = lower_operand(l, image->operands[1]);
        } else if (role == ROLE_IMAGE) {
            Place place = lower_place(l, e->operands[i]);
            access->flags = place.flags;
            access->ids[role] = e->op == OP_TEXEL ? texel_image(l, &place) : load_place(l, &place);
        } else {
            access->ids[role] = lower_expr(l, e->operands[i]);
        }
    }

    /* A sampled image must be made in the block that uses it, and the other operands may have branched. */
    if (halves[0].id) {
        emit_for(l, image);
        l->flags |= image != e->operands[0] ? INST_NON_UNIFORM : 0;
        access->ids[ROLE_IMAGE] = apply_operation(l, OP_COMBINE_SAMPLER, image->type, halves, 2);
    }
}

/* Takes the depth reference out of the coordinate, and moves a divisor up to follow the lanes that it divides. */
static void split_coordinate(Lowering *l, ImageAccess *access)
{
    const ImageCall *call = access->call->image;
    assert(access->exprs[ROLE_COORDINATE]);
    Operand coordinate = {access->ids[ROLE_COORDINATE], access->exprs[ROLE_COORDINATE]->type};
    if (call->reference_lane)
        access->ids[ROLE_REFERENCE] = extract_part(l, coordinate, call->reference_lane);
    if (call->is_projective) {
        uint32_t dimensions = image_dimensions(access->image->image);
        Swizzle packed = {(uint8_t)(dimensions + 1), {0, 1, 2, 3}};
        packed.lanes[dimensions] = (uint8_t)(coordinate.type->rows - 1);
        access->ids[ROLE_COORDINATE] = apply_swizzle(l, coordinate, packed);
    }
}

static Id image_alone(Lowering *l, const ImageAccess *access)
{
    Id value = access->ids[ROLE_IMAGE];
    if (ssa_op(l->module, ssa_type(l->module, value)) == SpvOpTypeImage)
        return value;
    return emit(l, SpvOpImage, ssa_operands(l->module, ssa_type(l->module, value))[0], &value, 1);
}

/* Returns their bits in the mask. */
static uint32_t push_memory_operands(Lowering *l, const ImageAccess *access)
{
    uint32_t flags = access->flags;
    uint32_t mask =
        (flags & QUALIFIER_NON_TEMPORAL) && l->module->version >= SPRY_SPIRV_1_6 ? SpvImageOperandsNontemporalMask : 0;
    if (!l->tree->uses_vulkan_memory_model || !access->image->image.is_storage)
        return mask;
    mask |= flags & (QUALIFIERS_COHERENCE | QUALIFIER_NON_PRIVATE) ? SpvImageOperandsNonPrivateTexelMask : 0;
    mask |= flags & QUALIFIER_VOLATILE ? SpvImageOperandsVolatileTexelMask : 0;
    if (!(flags & QUALIFIERS_COHERENCE))
        return mask;
    push_word(l, lower_coherence_scope(l, flags));
    return mask | (access->call->op == OP_WRITE_TEXEL ? SpvImageOperandsMakeTexelAvailableMask
                                                      : SpvImageOperandsMakeTexelVisibleMask);
}

static void push_optional_operands(Lowering *l, const ImageAccess *access)
{
    uint32_t mask_at = l->stack.count;
    uint32_t mask = 0;
    push_word(l, 0);
    for (uint32_t i = 0; i < COUNT_OF(optional_operands); i++) {
        ImageRole role = optional_operands[i].role;
        const Expr *given = access->exprs[role];
        if (!given)
            continue;
        bool is_constant = given->kind == EXPR_CONSTANT || (given->flags & EXPR_IS_SPECIALIZED);
        if (role == ROLE_OFFSET && is_constant)
            mask |= SpvImageOperandsConstOffsetMask;
        else if (role == ROLE_OFFSETS && !is_constant)
            mask |= SpvImageOperandsOffsetsMask;
        else
            mask |= optional_operands[i].mask;
        push_word(l, access->ids[role]);
    }
    if ((mask & SpvImageOperandsOffsetMask) && access->call->op != OP_GATHER)
        l->module->needs_legalizing |= l->tree->needs_constant_offsets;

    mask |= push_memory_operands(l, access);
    Family texel = scalar_infos[access->image->image.texel].family;
    if (l->module->version >= SPRY_SPIRV_1_4 && texel != FAMILY_FLOAT)
        mask |= texel == FAMILY_SIGNED ? SpvImageOperandsSignExtendMask : SpvImageOperandsZeroExtendMask;
    l->stack.items[mask_at] = mask;
    l->stack.count -= !mask;
}

static SpvOp texel_instruction(const ImageAccess *access)
{
    const Expr *e = access->call;
    bool is_sparse = e->image->is_sparse;
    bool compares = access->ids[ROLE_REFERENCE];
    if (e->op == OP_WRITE_TEXEL)
        return SpvOpImageWrite;
    if (e->op == OP_READ_TEXEL && access->image->image.is_storage)
        return is_sparse ? SpvOpImageSparseRead : SpvOpImageRead;
    if (e->op == OP_READ_TEXEL)
        return is_sparse ? SpvOpImageSparseFetch : SpvOpImageFetch;
    if (access->ids[ROLE_PATTERN])
        return SpvOpImageGatherQCOM;
    if (e->op == OP_GATHER)
        return (SpvOp)((is_sparse ? SpvOpImageSparseGather : SpvOpImageGather) + compares);

    /* The sampling opcodes count through these three choices in binary. */
    bool is_explicit = access->ids[ROLE_LOD] || access->ids[ROLE_GRADIENT_X];
    int first = is_sparse ? SpvOpImageSparseSampleImplicitLod : SpvOpImageSampleImplicitLod;
    return (SpvOp)(first + 4 * e->image->is_projective + 2 * compares + is_explicit);
}

/* A sparse instruction returns its residency code and its texel in a structure. */
static Id finish_sparse(Lowering *l, ImageAccess *access, SpvOp op, uint32_t base)
{
    const Type *texel = access->exprs[ROLE_TEXEL]->type;
    if (type_bits(texel) >= 32)
        texel = type_with_scalar(texel, access->image->image.texel);
    Id members[2];
    members[0] = lower_type(l, access->call->type);
    members[1] = lower_type(l, texel);
    l->flags = 0;
    Id pair = emit_pushed(l, op, ssa_intern(l->module, SpvOpTypeStruct, NO_ID, members, 2), base);
    Id code = emit(l, SpvOpCompositeExtract, members[0], WORDS(pair, 0));
    store_converted(l, &access->sparse_texel,
                    (Operand){emit(l, SpvOpCompositeExtract, members[1], WORDS(pair, 1)), texel});
    return code;
}

static Id access_texels(Lowering *l, ImageAccess *access)
{
    const Expr *e = access->call;
    split_coordinate(l, access);
    uint32_t base = l->stack.count;
    push_word(l, e->op == OP_READ_TEXEL ? image_alone(l, access) : access->ids[ROLE_IMAGE]);
    push_word(l, access->ids[ROLE_COORDINATE]);
    if (access->ids[ROLE_REFERENCE])
        push_word(l, access->ids[ROLE_REFERENCE]);
    else if (e->op == OP_GATHER)
        push_word(l, access->ids[ROLE_COMPONENT] ? access->ids[ROLE_COMPONENT] : lower_index(l, 0));
    else if (e->op == OP_WRITE_TEXEL)
        push_word(l, access->ids[ROLE_TEXEL]);
    if (access->ids[ROLE_PATTERN])
        push_word(l, access->ids[ROLE_PATTERN]);
    push_optional_operands(l, access);

    emit_for(l, e);
    SpvOp op = texel_instruction(access);
    if (e->image->is_sparse)
        return finish_sparse(l, access, op, base);
    return emit_pushed(l, op, e->type == VOID_TYPE ? NO_ID : lower_type(l, e->type), base);
}

Place lower_texel_place(Lowering *l, const Expr *e)
{
    ImageAccess access = {.call = e, .image = e->operands[0]->type};
    evaluate_image_operands(l, &access);
    Id type = ssa_pointer_type(l->module, SpvStorageClassImage, lower_type(l, e->type));
    Id sample = access.ids[ROLE_SAMPLE] ? access.ids[ROLE_SAMPLE] : lower_index(l, 0);
    l->module->loc = e->loc;
    l->flags = 0;
    const uint32_t operands[] = {lower_type(l, access.image), access.ids[ROLE_IMAGE], access.ids[ROLE_COORDINATE],
                                 sample};
    Id pointer = ssa_op(l->module, ssa_type(l->module, access.ids[ROLE_IMAGE])) == SpvOpTypeUntypedPointerKHR
                     ? emit(l, SpvOpUntypedImageTexelPointerEXT, untyped_pointer_type(l, SpvStorageClassImage),
                            operands, COUNT_OF(operands))
                     : emit(l, SpvOpImageTexelPointer, type, operands + 1, COUNT_OF(operands) - 1);
    return (Place){.type = e->type, .base = pointer, .storage = SpvStorageClassImage, .flags = access.flags};
}

static Id query_image(Lowering *l, const ImageAccess *access)
{
    const Expr *e = access->call;
    Id type = lower_type(l, e->type);
    if (e->op == OP_QUERY_LOD)
        return emit(l, SpvOpImageQueryLod, type, WORDS(access->ids[ROLE_IMAGE], access->ids[ROLE_COORDINATE]));
    Id image = image_alone(l, access);
    if (access->ids[ROLE_LOD])
        return emit(l, SpvOpImageQuerySizeLod, type, WORDS(image, access->ids[ROLE_LOD]));
    SpvOp op = SpvOpImageQuerySamples;
    if (e->op == OP_IMAGE_SIZE)
        op = SpvOpImageQuerySize;
    else if (e->op == OP_IMAGE_LEVELS)
        op = SpvOpImageQueryLevels;
    return emit(l, op, type, &image, 1);
}

Id lower_image(Lowering *l, const Expr *e)
{
    ImageAccess access = {.call = e, .image = e->operands[0]->type};
    evaluate_image_operands(l, &access);
    l->module->loc = e->loc;
    l->flags = 0;
    switch (e->op) {
    case OP_SAMPLE:
    case OP_GATHER:
    case OP_READ_TEXEL:
    case OP_WRITE_TEXEL: return access_texels(l, &access);

    default: return query_image(l, &access);
    }
}
