/* Takes the instructions on images apart. */
#include "emit/emitter.h"

/* Each sparse sampling instruction mirrors a plain one, in the same order. */
static SpvOp without_sparseness(SpvOp op)
{
    if (op >= SpvOpImageSparseSampleImplicitLod && op <= SpvOpImageSparseDrefGather)
        return op - SpvOpImageSparseSampleImplicitLod + SpvOpImageSampleImplicitLod;
    return op == SpvOpImageSparseRead ? SpvOpImageRead : op;
}

bool emit_compares_depth(SpvOp op)
{
    switch (without_sparseness(op)) {
    case SpvOpImageSampleDrefImplicitLod:
    case SpvOpImageSampleDrefExplicitLod:
    case SpvOpImageSampleProjDrefImplicitLod:
    case SpvOpImageSampleProjDrefExplicitLod:
    case SpvOpImageDrefGather: return true;
    default: return false;
    }
}

bool emit_has_implicit_lod(SpvOp op)
{
    switch (without_sparseness(op)) {
    case SpvOpImageSampleImplicitLod:
    case SpvOpImageSampleDrefImplicitLod:
    case SpvOpImageSampleProjImplicitLod:
    case SpvOpImageSampleProjDrefImplicitLod: return true;
    default: return false;
    }
}

bool emit_accesses_image(SpvOp op)
{
    op = without_sparseness(op);
    return (op >= SpvOpImageSampleImplicitLod && op <= SpvOpImageWrite) ||
           (op >= SpvOpImageQuerySizeLod && op <= SpvOpImageQuerySamples);
}

const uint32_t *emit_image_type(const Emitter *e, Id type)
{
    type = ssa_without_arrays(e->module, type);
    return ssa_operands(e->module, emit_op(e, type) == SpvOpTypeSampledImage ? emit_operand(e, type, 0) : type);
}

static void read_image_operands(const Emitter *e, Id id, uint32_t at, ImageAccess *access)
{
    uint32_t mask = emit_operand(e, id, at++);
    const struct {
        uint32_t bit;
        Id *operand;
    } order[] = {
        {SpvImageOperandsBiasMask, &access->bias},
        {SpvImageOperandsLodMask, &access->lod},
        {SpvImageOperandsGradMask, &access->dx},
        {SpvImageOperandsGradMask, &access->dy},
        {SpvImageOperandsConstOffsetMask, &access->offset},
        {SpvImageOperandsOffsetMask, &access->offset},
        {SpvImageOperandsConstOffsetsMask, &access->offsets},
        {SpvImageOperandsSampleMask, &access->sample},
        {SpvImageOperandsMinLodMask, &access->least_lod},
    };
    for (uint32_t i = 0; i < COUNT_OF(order); i++)
        if (mask & order[i].bit)
            *order[i].operand = emit_operand(e, id, at++);
    if (mask & SpvImageOperandsOffsetsMask)
        emit_refuse(e, "gathering at four computed offsets");
}

static uint32_t coordinate_dimensions(SpvDim dim)
{
    switch (dim) {
    case SpvDim1D:
    case SpvDimBuffer: return 1;
    case SpvDim3D:
    case SpvDimCube: return 3;
    default: return 2;
    }
}

ImageAccess emit_image_access(Emitter *e, Id id)
{
    SpvOp op = without_sparseness(emit_op(e, id));
    ImageAccess access = {
        .handles = emit_handles(e, emit_operand(e, id, 0)),
        .image = emit_image_type(e, emit_type_of(e, emit_operand(e, id, 0))),
        .is_projective = op >= SpvOpImageSampleProjImplicitLod && op <= SpvOpImageSampleProjDrefExplicitLod,
        .is_gather = op == SpvOpImageGather || op == SpvOpImageDrefGather,
        .is_sparse = op != emit_op(e, id),
    };
    access.dimensions = coordinate_dimensions(access.image[IMAGE_DIM]);
    uint32_t at = 1;
    if (at < emit_count(e, id))
        *(op == SpvOpImageQuerySizeLod ? &access.lod : &access.coordinate) = emit_operand(e, id, at++);
    if (emit_compares_depth(op))
        access.reference = emit_operand(e, id, at++);
    else if (op == SpvOpImageGather)
        access.component = emit_operand(e, id, at++);
    else if (op == SpvOpImageWrite)
        access.texel = emit_operand(e, id, at++);
    if (at < emit_count(e, id))
        read_image_operands(e, id, at, &access);
    return access;
}

ImageAccess emit_texel_pointer(Emitter *e, Id pointer)
{
    ImageAccess access = {.handles.image = emit_lvalue(e, emit_operand(e, pointer, 0))};
    access.image = emit_image_type(e, access.handles.image.type);
    access.dimensions = coordinate_dimensions(access.image[IMAGE_DIM]);
    access.coordinate = emit_operand(e, pointer, 1);
    access.sample = access.image[IMAGE_MULTISAMPLED] ? emit_operand(e, pointer, 2) : NO_ID;
    return access;
}

Phrase emit_whole_texel(Emitter *e, const ImageAccess *access)
{
    static const char *const fillings[] = {"", "", ", 0, 0", ", 0", ""};
    Numeric given = emit_numeric_of(e, access->texel);
    NumericKind kind = emit_numeric(e, access->image[IMAGE_COMPONENT]).kind;
    Phrase texel = emit_value_as(e, access->texel, kind == NUMERIC_FLOAT ? NUMERIC_NONE : kind);
    if (given.rows == 4 && given.width == 32)
        return texel;
    return ATOM(e, "%s(%s%s)", e->writer->numeric_name(e, emit_vector(kind, 4)), texel.text, fillings[given.rows]);
}
