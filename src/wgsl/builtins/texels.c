/* Builds the queries, loads, stores and samples of textures. A load or a store is kept within its texture. */
#include "wgsl/builtins/textures.h"

static ImageShape shape_of_call(const TextureCall *call)
{
    return call->operands[ROLE_IMAGE]->type->image;
}

static bool has_levels(ImageShape shape)
{
    return !shape.is_storage && !shape.is_multisampled;
}

/* `by_role` has NULL for each operand that is left out. */
static Expr *image_operation(const TextureCall *call, Op op, const Type *type, Expr *const *by_role)
{
    ImageCall image = {.spelling = call->name};
    Expr *operands[ROLE_COUNT];
    uint32_t count = 0;
    for (uint32_t role = 0; role < ROLE_COUNT; role++) {
        if (by_role[role]) {
            image.roles[count] = (uint8_t)role;
            operands[count++] = by_role[role];
        }
    }
    return build_image(call->f->tree, call->f->loc, op, type, &image, operands, count);
}

/* Queries */

static Expr *query_count(const TextureCall *call, Op op)
{
    Expr *const by_role[ROLE_COUNT] = {[ROLE_IMAGE] = call->operands[ROLE_IMAGE]};
    return image_operation(call, op, UINT_TYPE, by_role);
}

static uint32_t axes_of_size(ImageShape shape)
{
    return shape.dim == SpvDimCube ? 2 : image_dimensions(shape);
}

/* At the call's level, with the number of layers last. */
static Expr *query_extent(const TextureCall *call)
{
    ImageShape shape = shape_of_call(call);
    Expr *by_role[ROLE_COUNT] = {[ROLE_IMAGE] = call->operands[ROLE_IMAGE], [ROLE_LOD] = call->operands[ROLE_LOD]};
    return image_operation(call, OP_IMAGE_SIZE, type_vector(SCALAR_U32, axes_of_size(shape) + shape.is_arrayed),
                           by_role);
}

static Expr *query_dimensions(const TextureCall *call)
{
    Expr *extent = query_extent(call);
    if (!shape_of_call(call).is_arrayed)
        return extent;
    return build_swizzle(call->f->tree, call->f->loc, extent, (Swizzle){2, {0, 1}});
}

/* Keeps an integer operand below what a query gives. Every texture has a level 0 and a sample 0. */
static void clamp_operand(TextureCall *call, ImageRole role, Op query)
{
    Expr *index = call->operands[role];
    if (!index || !call->is_clamped || (index->kind == EXPR_CONSTANT && !index->constant->values[0].u))
        return;
    index = wgsl_guard_below(call->f, apply_conversion(call->f, index, SCALAR_U32), query_count(call, query));
    call->operands[role] = wgsl_share(call->f, index);
}

/* Texels */

/* SPIR-V has the layer as one more coordinate. */
static void join_layer(TextureCall *call, Scalar scalar)
{
    const Formula *f = call->f;
    Expr **coordinate = &call->operands[ROLE_COORDINATE];
    *coordinate = apply_conversion(f, *coordinate, scalar);
    if (!call->operands[ROLE_OF_LAYER])
        return;
    Expr *parts[] = {*coordinate, apply_conversion(f, call->operands[ROLE_OF_LAYER], scalar)};
    *coordinate = apply_constructor(f, type_vector(scalar, parts[0]->type->rows + 1U), parts, COUNT_OF(parts));
}

/* A depth is one number, though SPIR-V gives four unless it compares. */
static Expr *read_texels(const TextureCall *call, Op op, ImageShape shape)
{
    bool is_single = shape.is_depth && op != OP_GATHER;
    if (is_single && call->operands[ROLE_REFERENCE])
        return image_operation(call, op, FLOAT_TYPE, call->operands);
    Expr *texel = image_operation(call, op, type_vector(shape.texel, 4), call->operands);
    return is_single ? pick_lane(call->f, texel, 0) : texel;
}

static Expr *load_texel(TextureCall *call)
{
    join_layer(call, call->is_clamped ? SCALAR_U32 : call->operands[ROLE_COORDINATE]->type->scalar);
    clamp_operand(call, ROLE_SAMPLE, OP_IMAGE_SAMPLES);
    if (call->is_clamped)
        call->operands[ROLE_COORDINATE] =
            wgsl_guard_below(call->f, call->operands[ROLE_COORDINATE], query_extent(call));
    return read_texels(call, OP_READ_TEXEL, shape_of_call(call));
}

/* Without robustImageAccess, Vulkan leaves a store that is out of bounds undefined; WGSL lets it be dropped. */
static Expr *store_texel(TextureCall *call)
{
    Formula *f = call->f;
    Expr **coordinate = &call->operands[ROLE_COORDINATE];
    join_layer(call, call->is_clamped ? SCALAR_U32 : (*coordinate)->type->scalar);
    if (!call->is_clamped)
        return image_operation(call, OP_WRITE_TEXEL, VOID_TYPE, call->operands);

    *coordinate = wgsl_share(f, *coordinate);
    Expr *is_inside = formula_binary(f, OP_LESS, *coordinate, query_extent(call));
    if (is_inside->type != BOOL_TYPE)
        is_inside = build_unary(f->tree, f->loc, OP_ALL, BOOL_TYPE, is_inside);
    Expr *nothing = formula_constant(f, UINT_TYPE, 0);
    return build_conditional(f->tree, f->loc, is_inside,
                             image_operation(call, OP_WRITE_TEXEL, VOID_TYPE, call->operands), nothing);
}

/* Half a texel in from each edge, a filter reads nothing from the opposite one. */
static void keep_within_edges(TextureCall *call)
{
    Formula *f = call->f;
    Expr *size = apply_conversion(f, query_extent(call), SCALAR_F32);
    Expr *margin = wgsl_share(f, formula_binary(f, OP_DIVIDE, formula_constant(f, size->type, 0.5), size));
    Expr *operands[] = {call->operands[ROLE_COORDINATE], margin,
                        formula_binary(f, OP_SUBTRACT, formula_constant(f, size->type, 1), margin)};
    call->operands[ROLE_COORDINATE] = build_operation(f->tree, f->loc, OP_CLAMP_NUMBER, size->type, operands, 3);
}

static Expr *sample_texture(TextureCall *call)
{
    const double least_bias = -16;
    const double greatest_bias = 15.99;
    const Formula *f = call->f;
    Expr **operands = call->operands;
    ImageShape shape = shape_of_call(call);
    if (call->action == ACTION_SAMPLE_WITHIN_EDGES)
        keep_within_edges(call);
    join_layer(call, SCALAR_F32);
    if (operands[ROLE_LOD])
        operands[ROLE_LOD] = apply_conversion(f, operands[ROLE_LOD], SCALAR_F32);
    if (operands[ROLE_BIAS])
        operands[ROLE_BIAS] = wgsl_clamp_between(f, operands[ROLE_BIAS], least_bias, greatest_bias);
    operands[ROLE_IMAGE] =
        build_binary(f->tree, f->loc, OP_COMBINE_SAMPLER, type_image(f->tree, TYPE_SAMPLED_IMAGE, shape),
                     operands[ROLE_IMAGE], operands[ROLE_OF_SAMPLER]);
    return read_texels(call, call->action == ACTION_GATHER ? OP_GATHER : OP_SAMPLE, shape);
}

Expr *wgsl_build_texture_call(TextureCall *call)
{
    ImageShape shape = shape_of_call(call);
    bool picks_level = call->action == ACTION_GATHER || call->action == ACTION_SAMPLE_IMPLICITLY ||
                       call->operands[ROLE_GRADIENT_X] || call->operands[ROLE_LOD];
    if (has_levels(shape) && !picks_level)
        call->operands[ROLE_LOD] = formula_constant(call->f, UINT_TYPE, 0);

    switch (call->action) {
    case ACTION_LEVELS: return query_count(call, OP_IMAGE_LEVELS);
    case ACTION_SAMPLES: return query_count(call, OP_IMAGE_SAMPLES);
    case ACTION_LAYERS: return pick_lane(call->f, query_extent(call), axes_of_size(shape));
    case ACTION_DIMENSIONS: clamp_operand(call, ROLE_LOD, OP_IMAGE_LEVELS); return query_dimensions(call);
    case ACTION_LOAD: clamp_operand(call, ROLE_LOD, OP_IMAGE_LEVELS); return load_texel(call);
    case ACTION_STORE: return store_texel(call);
    default: return sample_texture(call);
    }
}
