/* What is particular to the image functions that are instructions of their own. */
#include "glsl/builtins/special_call.h"

enum { FOOTPRINT_MEMBERS = 5 };

static const Type *texel_type(const Expr *image)
{
    return type_vector(image->type->image.texel, MAX_ROWS);
}

void glsl_finish_attachment_read(Glsl *g, SpecialCall *call)
{
    glsl_expect_argument(g, call, 0, call->arguments[0]->type->image.dim == SpvDimTileImageDataEXT, "an attachment");
    call->result = texel_type(call->arguments[0]);
}

void glsl_finish_fragment_fetch(Glsl *g, SpecialCall *call)
{
    Expr *image = call->arguments[0];
    Loc loc = call->site->loc;
    if (!glsl_expect_argument(g, call, 0, is_image(image->type) && image->type->image.is_multisampled, "multisampled"))
        return;
    ImageShape shape = image->type->image;
    bool has_coordinate = shape.dim != SpvDimSubpassData;
    bool has_index = call->instruction == SpvOpFragmentFetchAMD;
    if (call->count != 1U + has_coordinate + has_index) {
        error_at(g->cx, loc, E_CALL, "'%s' takes %u arguments with this image", call->site->name->text,
                 1U + has_coordinate + has_index);
        return;
    }
    call->result = has_index ? texel_type(image) : UINT_TYPE;
    add_operand(g, call,
                image->type->kind == TYPE_IMAGE
                    ? image
                    : build_instruction(g->tree, loc, SpvOpImage, type_image(g->tree, TYPE_IMAGE, shape), &image, 1));
    const Type *coordinate = type_vector(SCALAR_I32, 2U + shape.is_arrayed);
    add_operand(g, call,
                has_coordinate ? glsl_convert(g, call->arguments[1], coordinate, loc, "as a coordinate")
                               : build_constant(g->tree, loc, constant_new(g->cx, coordinate)));
    if (has_index)
        add_operand(g, call,
                    glsl_convert(g, call->arguments[call->count - 1], UINT_TYPE, loc, "as a fragment's index"));
}

/* The operands between the coordinate and the granularity say which of the five functions it is. */
static void add_footprint_operands(Glsl *g, SpecialCall *call, uint32_t extra_count)
{
    const char *name = call->site->name->text;
    bool has_bias = call->arguments[call->count - 1] != call->output;
    uint32_t mask = (has_bias ? SpvImageOperandsBiasMask : 0) | (strstr(name, "Lod") ? SpvImageOperandsLodMask : 0) |
                    (strstr(name, "Grad") ? SpvImageOperandsGradMask : 0) |
                    (strstr(name, "Clamp") ? SpvImageOperandsMinLodMask : 0);
    if (mask)
        add_word(g, call, mask);
    if (has_bias)
        add_operand(g, call, call->arguments[call->count - 1]);
    for (uint32_t i = 0; i < extra_count; i++)
        add_operand(g, call, call->arguments[2 + i]);
}

/* The instruction gives one structure: the function's result, then the members of its output. */
void glsl_finish_footprint(Glsl *g, SpecialCall *call)
{
    Tree *tree = g->tree;
    Loc loc = call->site->loc;
    const Type *footprint = call->output->type;
    uint32_t output_at = call->count - 1 - (call->arguments[call->count - 1] != call->output);
    uint32_t dimensions = image_dimensions(call->arguments[0]->type->image);
    const char *type_name = dimensions == 3 ? "gl_TextureFootprint3DNV" : "gl_TextureFootprint2DNV";
    if (!glsl_expect_argument(g, call, 1, call->arguments[1]->type->rows == dimensions,
                              "a coordinate for this sampler") ||
        !glsl_expect_argument(g, call, output_at,
                              footprint->kind == TYPE_STRUCT && footprint->name && name_is(footprint->name, type_name),
                              type_name))
        return;
    add_footprint_operands(g, call, output_at - 4);

    Member *members = NEW_ARRAY(g->cx, Member, 1 + FOOTPRINT_MEMBERS);
    members[0] = (Member){.name = name_of(g->cx, "is_single_level"), .type = BOOL_TYPE};
    memcpy(members + 1, footprint->members, FOOTPRINT_MEMBERS * sizeof(Member));
    call->result = type_struct(tree, NULL, members, 1 + FOOTPRINT_MEMBERS, loc);
    Expr *whole = glsl_special_instruction(g, call);
    Variable *held = build_temporary(tree, whole, STORAGE_VALUE);
    Expr *parts[1 + FOOTPRINT_MEMBERS];
    for (uint32_t i = 0; i < COUNT_OF(parts); i++)
        parts[i] = build_member(tree, loc, build_variable(tree, loc, held), i);
    Expr *store = build_assign(tree, loc, OP_NONE, call->output,
                               build_operation(tree, loc, OP_CONSTRUCT, footprint, parts + 1, FOOTPRINT_MEMBERS));
    call->built = build_let(tree, held, whole, build_binary(tree, loc, OP_COMMA, BOOL_TYPE, store, parts[0]));
}

static void mark_resource(Glsl *g, const SpecialCall *call, const Expr *resource, SpvDecoration decoration)
{
    Variable *variable = expr_root_variable(resource);
    if (!variable || variable->storage != STORAGE_UNIFORM)
        error_at(g->cx, resource->loc, E_CALL, "'%s' must be given the uniform itself, which it marks for this use",
                 call->site->name->text);
    else if (!has_decoration(&variable->qualifiers, decoration))
        add_decoration(g->cx, &variable->qualifiers, decoration, NULL, 0);
}

void glsl_finish_image_processing(Glsl *g, SpecialCall *call)
{
    SpvOp op = call->instruction;
    glsl_need_spirv(g, SPRY_SPIRV_1_4, call->site->loc, call->site->name->text);
    call->result = type_vector(SCALAR_F32, MAX_ROWS);
    glsl_expect_argument(g, call, 0,
                         call->arguments[0]->type == type_image(g->tree, TYPE_SAMPLED_IMAGE,
                                                                (ImageShape){.dim = SpvDim2D, .texel = SCALAR_F32}),
                         "'sampler2D'");
    for (uint32_t i = op == SpvOpImageSampleWeightedQCOM ? 2 : 0; i <= 2 && op != SpvOpImageBoxFilterQCOM; i += 2) {
        const Expr *sampler = call->arguments[i];
        bool is_combined = is_operation(sampler, OP_COMBINE_SAMPLER);
        mark_resource(g, call, is_combined ? sampler->operands[0] : sampler,
                      op == SpvOpImageSampleWeightedQCOM ? SpvDecorationWeightTextureQCOM
                                                         : SpvDecorationBlockMatchTextureQCOM);
        if (op == SpvOpImageBlockMatchWindowSADQCOM || op == SpvOpImageBlockMatchWindowSSDQCOM)
            mark_resource(g, call, is_combined ? sampler->operands[1] : sampler, SpvDecorationBlockMatchSamplerQCOM);
    }
}
