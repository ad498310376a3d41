/* Sampling, reading and writing textures. */
#include "hlsl/builtins/builtins.h"
#include "hlsl/declarations.h"

#include "hlsl/tables/textures.gen.h"

enum { AT_LEVEL_ZERO = 1, GATHERED_TEXELS = 4 };

/* The operands of one image operation. */
typedef struct TextureUse {
    Hlsl *h;
    const HlslType *texture;
    Loc loc;
    ImageCall call;
    Expr *operands[ROLE_COUNT];
    uint32_t count;
    const HlslTerm *status; /* the argument that takes the residency code */
} TextureUse;

static void give_operand(TextureUse *use, ImageRole role, Expr *operand)
{
    use->call.roles[use->count] = (uint8_t)role;
    use->operands[use->count++] = operand;
}

static void give_argument(TextureUse *use, ImageRole role, HlslTerm argument, Element element, uint32_t lanes)
{
    give_operand(use, role, hlsl_operand(use->h, argument, hlsl_lanes(use->h, element, lanes)));
}

static TextureUse begin_use(Hlsl *h, HlslTerm texture, const Name *spelling, Loc loc)
{
    TextureUse use = {h, texture.type, loc, {spelling}};
    give_operand(&use, ROLE_IMAGE, texture.expr);
    return use;
}

static uint32_t dimensions_of(const HlslType *texture)
{
    return image_dimensions(texture->core->image);
}

static uint32_t coordinates_of(const HlslType *texture)
{
    return dimensions_of(texture) + texture->core->image.is_arrayed;
}

static bool has_levels(const HlslType *texture)
{
    return !(texture->traits & (IS_WRITABLE | IS_MULTISAMPLED)) && texture->variety != SpvDimBuffer;
}

HlslTerm hlsl_refuse_method(Hlsl *h, const Invocation *call)
{
    return hlsl_error(h, call->loc, E_CALL, "'%s' has no method '%s'", hlsl_type_name(h, call->object.type),
                      call->name->text);
}

static HlslTerm refuse_count(Hlsl *h, const Invocation *call)
{
    return hlsl_error(h, call->loc, E_CALL, "the '%s' of a '%s' does not take %u argument%s", call->name->text,
                      call->object.type->name->text, call->count, call->count == 1 ? "" : "s");
}

/* With a status, this runs in a formula. */
static Expr *finish_use(TextureUse *use, Op op, const Type *type)
{
    Hlsl *h = use->h;
    if (!use->status)
        return build_image(h->tree, use->loc, op, type, &use->call, use->operands, use->count);
    Expr *texel = hlsl_temporary(h, type, NULL, use->loc);
    use->call.is_sparse = true;
    give_operand(use, ROLE_TEXEL, build_address(h->tree, texel));
    Expr *code =
        formula_hold(&h->formula, build_image(h->tree, use->loc, op, UINT_TYPE, &use->call, use->operands, use->count));
    hlsl_output(h, *use->status, term_of(code, hlsl_scalar(h, OF_UINT)));
    return texel;
}

static const Type *full_texel(const HlslType *texture)
{
    return type_vector(texture->core->image.texel, MAX_ROWS);
}

/* An instruction always gives four lanes of 32 bits or more. */
static HlslTerm as_declared_texel(Hlsl *h, const HlslType *texture, Expr *texel)
{
    const HlslType *type = texture->inner;
    if (!is_numeric(type->core) || is_grid(type))
        return hlsl_flat_cast(h, term_of(texel, hlsl_lanes(h, hlsl_element_of(texel->type->scalar), MAX_ROWS)), type);
    if (type->leaves < MAX_ROWS)
        texel = build_unary(h->tree, texel->loc, OP_CONSTRUCT, type_vector(texel->type->scalar, type->leaves), texel);
    return term_of(build_convert(h->tree, texel->loc, texel, type->core->scalar), type);
}

/* Sampling */

/* The set and binding, or the space and register, that a global with [[vk::combinedImageSampler]] names; else 0. */
static uint64_t combined_descriptor(const Hlsl *h, const Expr *e)
{
    const Variable *variable = expr_root_variable(e);
    const Resource *resource = variable ? resource_of(h, variable) : NULL;
    if (!resource || !hlsl_attribute(resource->request->attributes, ATTR_COMBINED_IMAGE_SAMPLER))
        return 0;
    const HlslAttribute *binding = hlsl_attribute(resource->request->attributes, ATTR_BINDING);
    uint64_t set = binding ? hlsl_attribute_number(h, binding, 1) : resource->request->slot.space;
    return (set + 1) << 32 | (binding ? hlsl_attribute_number(h, binding, 0) : resource->request->slot.number);
}

static bool share_descriptor(const Hlsl *h, const Expr *texture, const Expr *sampler)
{
    return combined_descriptor(h, sampler) && combined_descriptor(h, sampler) == combined_descriptor(h, texture);
}

/* Takes the sampler, if the texture has none of its own, and gives the index of the next argument. */
static uint32_t give_sampler(TextureUse *use, const Invocation *call, bool must_compare)
{
    Hlsl *h = use->h;
    if (use->texture->traits & IS_COMBINED)
        return 0;
    HlslTerm sampler = call->arguments[0];
    if (sampler.type->object == OBJECT_DESCRIPTOR) {
        Name *name = name_of(h->cx, "SamplerState");
        sampler =
            hlsl_from_heap(h, sampler, hlsl_object(h, (HlslType){.object = OBJECT_SAMPLER, .name = name}, use->loc));
    } else if (sampler.type->object != OBJECT_SAMPLER || (must_compare && !(sampler.type->traits & IS_COMPARING))) {
        error_at(h->cx, use->loc, E_TYPE, "'%s' takes a '%s', not '%s'", call->name->text,
                 must_compare ? "SamplerComparisonState" : "SamplerState", hlsl_type_name(h, sampler.type));
    }
    const Type *combined = type_image(h->tree, TYPE_SAMPLED_IMAGE, use->texture->core->image);
    if (use->operands[0]->type == combined && share_descriptor(h, use->operands[0], sampler.expr))
        return 1;
    Expr *image = hlsl_value(h, term_of(use->operands[0], use->texture));
    use->operands[0] = build_binary(h->tree, use->loc, OP_COMBINE_SAMPLER, combined, image, sampler.expr);
    return 1;
}

static void give_lettered(TextureUse *use, char letter, const HlslTerm *argument)
{
    uint32_t dimensions = dimensions_of(use->texture);
    switch (letter) {
    case 'r': give_argument(use, ROLE_REFERENCE, *argument, OF_FLOAT, 1); break;
    case 'b': give_argument(use, ROLE_BIAS, *argument, OF_FLOAT, 1); break;
    case 'l': give_argument(use, ROLE_LOD, *argument, OF_FLOAT, 1); break;
    case 'x': give_argument(use, ROLE_GRADIENT_X, *argument, OF_FLOAT, dimensions); break;
    case 'y': give_argument(use, ROLE_GRADIENT_Y, *argument, OF_FLOAT, dimensions); break;
    case 'o': give_argument(use, ROLE_OFFSET, *argument, OF_INT, dimensions); break;
    case 'm': give_argument(use, ROLE_MIN_LOD, *argument, OF_FLOAT, 1); break;
    default: use->status = argument; break;
    }
}

/* Gives the arguments from `next` on their roles. Returns false if there are too few or too many. */
static bool give_patterned(TextureUse *use, const Invocation *call, uint32_t next, const char *pattern)
{
    bool is_optional = false;
    for (; *pattern && (next < call->count || *pattern == '|'); pattern++) {
        is_optional |= *pattern == '|';
        if (*pattern != '|' && !(*pattern == 'o' && use->texture->variety == SpvDimCube))
            give_lettered(use, *pattern, &call->arguments[next++]);
    }
    return is_optional && next == call->count;
}

static void choose_level(TextureUse *use, const Name *name, bool is_zero)
{
    Hlsl *h = use->h;
    bool is_implicit =
        !memchr(use->call.roles, ROLE_LOD, use->count) && !memchr(use->call.roles, ROLE_GRADIENT_X, use->count);
    bool is_plain =
        !memchr(use->call.roles, ROLE_BIAS, use->count) && !memchr(use->call.roles, ROLE_MIN_LOD, use->count);
    if (is_zero ||
        (is_implicit && is_plain && h->rules.samples_level_zero && h->stage && h->stage != SPRY_STAGE_FRAGMENT))
        give_operand(use, ROLE_LOD, build_constant(h->tree, use->loc, constant_zero(h->cx, FLOAT_TYPE)));
    else if (is_implicit)
        hlsl_limit_stages(h, DERIVING_STAGES, use->loc, name->text);
}

/* Offsets that are not constant take a gather each. */
static Expr *gather_at_offsets(TextureUse *use, const HlslTerm *given, const Type *type)
{
    Hlsl *h = use->h;
    const HlslType *pair = hlsl_lanes(h, OF_INT, 2);
    Expr *offsets[GATHERED_TEXELS];
    for (uint32_t i = 0; i < GATHERED_TEXELS; i++)
        offsets[i] = hlsl_operand(h, given[i], pair);
    Expr *all = hlsl_compose(h, hlsl_array(h, pair, GATHERED_TEXELS, OBJECT_NONE, use->loc), offsets, use->loc);
    if (all->kind == EXPR_CONSTANT) {
        give_operand(use, ROLE_OFFSETS, all);
        return finish_use(use, OP_GATHER, type);
    }
    for (uint32_t i = 1; i < use->count; i++)
        use->operands[i] = formula_hold(&h->formula, use->operands[i]);
    for (uint32_t i = 0; i < GATHERED_TEXELS; i++) {
        TextureUse one = *use;
        give_operand(&one, ROLE_OFFSET, offsets[i]);
        offsets[i] = formula_lanes(&h->formula, finish_use(&one, OP_GATHER, type),
                                   h->rules.gathers_own_lanes ? i : GATHERED_TEXELS - 1, 1);
    }
    return build_operation(h->tree, use->loc, OP_CONSTRUCT, type, offsets, GATHERED_TEXELS);
}

static HlslTerm gather_texels(TextureUse *use, const Invocation *call, uint32_t next, bool compares)
{
    Hlsl *h = use->h;
    const HlslType *texture = use->texture;
    if (texture->variety != SpvDim2D && texture->variety != SpvDimCube)
        return hlsl_refuse_method(h, call);
    if (compares && call->row->how)
        hlsl_refuse_if_reached(h, call->loc, E_UNSUPPORTED, "Vulkan can compare only the red component in a gather");
    if (!compares)
        give_operand(use, ROLE_COMPONENT, build_integer(h->tree, call->loc, INT_TYPE, call->row->how));

    const Type *type = full_texel(texture);
    uint32_t offsets_at = next + compares;
    Expr *texels;
    if (texture->variety == SpvDim2D && call->count >= offsets_at + GATHERED_TEXELS) {
        if (compares)
            give_lettered(use, 'r', &call->arguments[next]);
        if (!give_patterned(use, call, offsets_at + GATHERED_TEXELS, "|s"))
            return refuse_count(h, call);
        texels = gather_at_offsets(use, call->arguments + offsets_at, type);
    } else if (give_patterned(use, call, next, call->row->pattern)) {
        texels = finish_use(use, OP_GATHER, type);
    } else {
        return refuse_count(h, call);
    }
    Element element = hlsl_element_of(type->scalar);
    return hlsl_convert(h, term_of(texels, hlsl_lanes(h, element, MAX_ROWS)),
                        hlsl_lanes(h, is_arithmetic(texture->inner) ? texture->inner->element : element, MAX_ROWS));
}

static HlslTerm sample_texture(Hlsl *h, Invocation *call)
{
    TextureUse use = begin_use(h, call->object, call->name, call->loc);
    bool compares = call->row->pattern[0] == 'r';
    if (!has_levels(use.texture))
        return hlsl_refuse_method(h, call);
    uint32_t next = give_sampler(&use, call, compares);
    if (next == call->count)
        return refuse_count(h, call);
    give_argument(&use, ROLE_COORDINATE, call->arguments[next++], OF_FLOAT, coordinates_of(use.texture));
    if (call->row->what == OP_GATHER)
        return gather_texels(&use, call, next, compares);
    if (compares && h->rules.is_pedantic && !is_real_element(use.texture->inner->element))
        return hlsl_refuse_method(h, call);
    if (compares && use.texture->variety == SpvDim3D)
        return hlsl_refuse_method(h, call);
    if (!give_patterned(&use, call, next, call->row->pattern))
        return refuse_count(h, call);

    choose_level(&use, call->name, call->row->how == AT_LEVEL_ZERO);
    if (!compares)
        return as_declared_texel(h, use.texture, finish_use(&use, OP_SAMPLE, full_texel(use.texture)));
    Expr *passed = finish_use(&use, OP_SAMPLE, type_element(full_texel(use.texture)));
    return term_of(build_convert(h->tree, call->loc, passed, SCALAR_F32), hlsl_scalar(h, OF_FLOAT));
}

enum { LAST_LANE_PLAIN, LAST_LANE_BIAS, LAST_LANE_LEVEL, LAST_LANE_DIVISOR };

static HlslTerm sample_legacy(Hlsl *h, Invocation *call)
{
    HlslTerm sampler = call->arguments[0];
    if (!(sampler.type->traits & IS_COMBINED) || sampler.type->variety != call->row->what ||
        sampler.type->traits & IS_ARRAYED)
        return hlsl_error(h, call->loc, E_TYPE, "'%s' takes a Direct3D 9 sampler of its own dimensions, not '%s'",
                          call->name->text, hlsl_type_name(h, sampler.type));
    TextureUse use = begin_use(h, sampler, call->name, call->loc);
    uint32_t dimensions = dimensions_of(sampler.type);
    uint32_t last_lane = call->row->how;
    Expr *coordinate = hlsl_operand(h, call->arguments[1], hlsl_lanes(h, OF_FLOAT, last_lane ? MAX_ROWS : dimensions));
    Expr *last = NULL;
    if (last_lane) {
        coordinate = formula_hold(&h->formula, coordinate);
        last = formula_lanes(&h->formula, coordinate, MAX_ROWS - 1, 1);
        coordinate = formula_lanes(&h->formula, coordinate, 0, dimensions);
    }
    give_operand(&use, ROLE_COORDINATE,
                 last_lane == LAST_LANE_DIVISOR ? formula_binary(&h->formula, OP_DIVIDE, coordinate, last)
                                                : coordinate);
    if (last_lane == LAST_LANE_BIAS || last_lane == LAST_LANE_LEVEL)
        give_operand(&use, last_lane == LAST_LANE_BIAS ? ROLE_BIAS : ROLE_LOD, last);
    if (call->count > 2 && !give_patterned(&use, call, 2, "xy|"))
        return hlsl_error(h, call->loc, E_CALL, "'%s' takes two gradients or none", call->name->text);
    choose_level(&use, call->name, false);
    return as_declared_texel(h, sampler.type, finish_use(&use, OP_SAMPLE, full_texel(sampler.type)));
}

/* Texels */

static HlslTerm read_texel(TextureUse *use)
{
    return as_declared_texel(use->h, use->texture, finish_use(use, OP_READ_TEXEL, full_texel(use->texture)));
}

HlslTerm hlsl_texel(Hlsl *h, HlslTerm texture, HlslTerm coordinate, const HlslTerm *detail, Loc loc)
{
    const HlslType *type = texture.type;
    if (type->variety == SpvDimCube)
        return hlsl_error(h, loc, E_TYPE, "'%s' cannot be indexed", hlsl_type_name(h, type));
    hlsl_check_subscript(h, coordinate, coordinates_of(type));
    TextureUse use = begin_use(h, texture, name_of(h->cx, "operator[]"), loc);
    give_argument(&use, ROLE_COORDINATE, coordinate, coordinate.type->element == OF_INT ? OF_INT : OF_UINT,
                  coordinates_of(type));
    if (has_levels(type) || (type->traits & IS_MULTISAMPLED))
        give_argument(&use, has_levels(type) ? ROLE_LOD : ROLE_SAMPLE,
                      detail ? *detail : term_of(hlsl_uint(h, loc, 0), hlsl_scalar(h, OF_UINT)), OF_INT, 1);
    HlslTerm texel = read_texel(&use);
    texel.is_writable = (type->traits & IS_WRITABLE) && is_numeric(type->inner->core) && !is_grid(type->inner);
    return texel;
}

/* A texel has at least as many lanes as the format, which may be wider than the declared type. */
Expr *hlsl_write_texel(Hlsl *h, const Expr *read, Expr *value)
{
    TextureUse use = {h, NULL, read->loc, *read->image, .count = read->count};
    memcpy(use.operands, read->operands, read->count * sizeof(Expr *));
    if (value->type != read->type && (value->type->rows == 3 || h->has_image_formats))
        value =
            build_binary(h->tree, value->loc, OP_CONSTRUCT, read->type, value, formula_number(&h->formula, read, 0));
    give_operand(&use, ROLE_TEXEL, value);
    return finish_use(&use, OP_WRITE_TEXEL, VOID_TYPE);
}

/* Vulkan wants a constant offset, so any other is added to the coordinate. */
static void fold_offset(TextureUse *use)
{
    Hlsl *h = use->h;
    Expr *offset = use->operands[use->count - 1];
    if (use->call.roles[use->count - 1] != ROLE_OFFSET || offset->kind == EXPR_CONSTANT)
        return;
    Expr **coordinate = &use->operands[1];
    if (offset->type != (*coordinate)->type)
        offset = build_binary(h->tree, use->loc, OP_CONSTRUCT, (*coordinate)->type, offset,
                              build_integer(h->tree, use->loc, INT_TYPE, 0));
    *coordinate = formula_binary(&h->formula, OP_ADD, *coordinate, offset);
    use->count--;
}

static HlslTerm load_texel(Hlsl *h, Invocation *call)
{
    TextureUse use = begin_use(h, call->object, call->name, call->loc);
    const HlslType *type = use.texture;
    uint32_t lanes = coordinates_of(type);
    bool is_multisampled = type->traits & IS_MULTISAMPLED;
    if (type->variety == SpvDimCube)
        return hlsl_refuse_method(h, call);
    if (is_multisampled && call->count < 2)
        return refuse_count(h, call);

    Expr *coordinate = hlsl_operand(h, call->arguments[0], hlsl_lanes(h, OF_INT, lanes + has_levels(type)));
    coordinate = has_levels(type) ? formula_hold(&h->formula, coordinate) : coordinate;
    give_operand(&use, ROLE_COORDINATE, formula_lanes(&h->formula, coordinate, 0, lanes));
    if (has_levels(type))
        give_operand(&use, ROLE_LOD, formula_lanes(&h->formula, coordinate, lanes, 1));
    if (is_multisampled)
        give_argument(&use, ROLE_SAMPLE, call->arguments[1], OF_INT, 1);
    bool takes_offset = !(type->traits & IS_WRITABLE) && type->variety != SpvDimBuffer;
    if (!give_patterned(&use, call, 1U + is_multisampled, takes_offset ? "|os" : "|s"))
        return refuse_count(h, call);
    fold_offset(&use);
    return read_texel(&use);
}

static HlslTerm load_subpass(Hlsl *h, Invocation *call)
{
    TextureUse use = begin_use(h, call->object, call->name, call->loc);
    if (call->count != !!(use.texture->traits & IS_MULTISAMPLED))
        return refuse_count(h, call);
    hlsl_limit_stages(h, FRAGMENT, call->loc, call->name->text);
    give_operand(&use, ROLE_COORDINATE,
                 build_constant(h->tree, call->loc, constant_zero(h->cx, type_vector(SCALAR_I32, 2))));
    if (call->count)
        give_argument(&use, ROLE_SAMPLE, call->arguments[0], OF_INT, 1);
    return read_texel(&use);
}

/* Queries */

static HlslTerm query_number(Hlsl *h, const Invocation *call, Op op)
{
    TextureUse use = begin_use(h, call->object, call->name, call->loc);
    return term_of(finish_use(&use, op, UINT_TYPE), hlsl_scalar(h, OF_UINT));
}

/* The arguments are a level if one is asked about, the sizes, and then the count of levels or of samples. */
static HlslTerm texture_dimensions(Hlsl *h, Invocation *call)
{
    const HlslType *type = call->object.type;
    uint32_t lanes = coordinates_of(type) - (type->variety == SpvDimCube);
    bool is_multisampled = type->traits & IS_MULTISAMPLED;
    bool names_level = has_levels(type) && call->count == lanes + 2;
    if (!names_level && call->count != lanes + is_multisampled)
        return refuse_count(h, call);

    call->object.expr = hlsl_alias(h, call->object.expr);
    TextureUse use = begin_use(h, call->object, call->name, call->loc);
    if (names_level)
        give_argument(&use, ROLE_LOD, call->arguments[0], OF_UINT, 1);
    else if (has_levels(type))
        give_operand(&use, ROLE_LOD, hlsl_uint(h, call->loc, 0));
    Expr *size = formula_hold(&h->formula, finish_use(&use, OP_IMAGE_SIZE, type_vector(SCALAR_U32, lanes)));
    for (uint32_t i = 0; i < lanes; i++)
        hlsl_output(h, call->arguments[names_level + i],
                    term_of(formula_lanes(&h->formula, size, i, 1), hlsl_scalar(h, OF_UINT)));
    if (names_level || is_multisampled)
        hlsl_output(h, call->arguments[call->count - 1],
                    query_number(h, call, names_level ? OP_IMAGE_LEVELS : OP_IMAGE_SAMPLES));
    return hlsl_nothing(h, call->loc);
}

/* The standard positions, in sixteenths of a pixel. Those for n samples start at index n. */
static const int8_t sample_positions[32][2] = {
    {0, 0},   {0, 0},  {4, 4},   {-4, -4}, {-2, -6}, {6, -2}, {-6, 2},  {2, 6},  {1, -3}, {-1, 3},  {5, 1},
    {-3, -5}, {-5, 5}, {-7, -1}, {3, 7},   {7, -7},  {1, 1},  {-1, -3}, {-3, 2}, {4, -1}, {-5, -2}, {2, 5},
    {5, 3},   {3, -5}, {-2, 6},  {0, -7},  {-4, -6}, {-6, 4}, {-8, 0},  {7, -4}, {6, 7},  {-7, -8},
};

static Expr *sample_position_table(Hlsl *h, Loc loc)
{
    const Type *pair = type_vector(SCALAR_F32, 2);
    Constant *table = constant_new(h->cx, type_array(h->tree, pair, COUNT_OF(sample_positions), loc));
    for (uint32_t i = 0; i < COUNT_OF(sample_positions); i++) {
        Constant *position = constant_new(h->cx, pair);
        position->values[0].f = sample_positions[i][0] / 16.0;
        position->values[1].f = sample_positions[i][1] / 16.0;
        table->values[i].part = position;
    }
    return build_constant(h->tree, loc, table);
}

static HlslTerm sample_position(Hlsl *h, Invocation *call)
{
    Loc loc = call->loc;
    if (!(call->object.type->traits & IS_MULTISAMPLED))
        return hlsl_refuse_method(h, call);
    Expr *count = formula_hold(&h->formula, query_number(h, call, OP_IMAGE_SAMPLES).expr);
    Expr *index = formula_hold(&h->formula, hlsl_operand(h, call->arguments[0], hlsl_scalar(h, OF_UINT)));
    Expr *is_power =
        formula_binary(&h->formula, OP_EQUAL, formula_unary(&h->formula, OP_BIT_COUNT, count), hlsl_uint(h, loc, 1));
    Expr *is_listed =
        formula_binary(&h->formula, OP_AND, is_power,
                       formula_binary(&h->formula, OP_LESS, count, hlsl_uint(h, loc, COUNT_OF(sample_positions))));
    Expr *at = build_conditional(
        h->tree, loc,
        formula_binary(&h->formula, OP_AND, is_listed, formula_binary(&h->formula, OP_LESS, index, count)),
        formula_binary(&h->formula, OP_ADD, count, index), hlsl_uint(h, loc, 0));
    return term_of(build_index(h->tree, loc, sample_position_table(h, loc), at), hlsl_lanes(h, OF_FLOAT, 2));
}

static HlslTerm level_of_detail(Hlsl *h, Invocation *call)
{
    TextureUse use = begin_use(h, call->object, call->name, call->loc);
    if (!has_levels(use.texture))
        return hlsl_refuse_method(h, call);
    if (give_sampler(&use, call, false) + 1 != call->count)
        return refuse_count(h, call);
    give_argument(&use, ROLE_COORDINATE, call->arguments[call->count - 1], OF_FLOAT, dimensions_of(use.texture));
    hlsl_limit_stages(h, DERIVING_STAGES, call->loc, call->name->text);
    Expr *levels = finish_use(&use, OP_QUERY_LOD, type_vector(SCALAR_F32, 2));
    return term_of(formula_lanes(&h->formula, levels, call->row->what, 1), hlsl_scalar(h, OF_FLOAT));
}

static HlslTerm is_fully_mapped(Hlsl *h, Invocation *call)
{
    Expr *code = hlsl_operand(h, call->arguments[0], hlsl_scalar(h, OF_UINT));
    return term_of(build_instruction(h->tree, call->loc, SpvOpImageSparseTexelsResident, BOOL_TYPE, &code, 1),
                   hlsl_scalar(h, OF_BOOL));
}

#define SAMPLING(spelling, op, how, pattern) {sample_texture, OBJECT_TEXTURE, 1, 8, 0, OP_##op, how, NULL, pattern},
#define TEXTURE(spelling, receiver, least, most, builder, what) {builder, OBJECT_##receiver, least, most, 0, what},
#define LEGACY(spelling, dim, last, least, most)                                                                       \
    {sample_legacy, OBJECT_NONE, least, most, 0, SpvDim##dim, LAST_LANE_##last},
static const Intrinsic texture_rows[] = {
    {0},
#include "hlsl/tables/textures.def"
};
#undef LEGACY
#undef TEXTURE
#undef SAMPLING

const IntrinsicTable hlsl_textures = {&hlsl_textures_index, texture_rows};
