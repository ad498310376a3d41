/* The functions of tables/textures.def. Rather than list their thousands of overloads, this derives the one that fits
 * the type of the first argument. */
#include "glsl/builtins/texture_form.h"
#include "glsl/check/telling.h"

#include "glsl/tables/textures.gen.h"

const NameIndex *const glsl_texture_names = &glsl_textures_index;

#define TEXTURE(name, op, traits, gate) {OP_##op, traits, GATE_##gate, 0},
#define IMAGE(name, op, traits, gate) {OP_##op, STORAGE | (traits), GATE_##gate, 0},
#define LEGACY(name, dim, traits, gate) {OP_SAMPLE, FIXED_SHAPE | (traits), GATE_##gate, SpvDim##dim},
#define PATTERN_GATHER(name, pattern, traits)                                                                          \
    {OP_GATHER, PATTERNED | (traits), GATE_IMAGE_PROCESSING3, SpvDim2D, pattern},
static const TextureRow texture_rows[] = {
    {0},
#include "glsl/tables/textures.def"
};
#undef PATTERN_GATHER
#undef LEGACY
#undef IMAGE
#undef TEXTURE

static void add_parameter(Form *form, ImageRole role, const Type *type)
{
    form->call.roles[form->count] = (uint8_t)role;
    form->parameters[form->count++] = (Parameter){type, DIRECTION_IN};
}

static bool has_levels(ImageShape shape)
{
    return !shape.is_storage && !shape.is_multisampled && shape.dim != SpvDimRect && shape.dim != SpvDimBuffer;
}

/* Adds what comes after the coordinate and the level of detail, and ends the required parameters. */
static void add_trailers(Glsl *g, Form *form)
{
    const Type *offset = type_vector(SCALAR_I32, image_dimensions(form->shape));
    uint32_t traits = form->row->traits;
    if (traits & OFFSET)
        add_parameter(form, ROLE_OFFSET, offset);
    if (traits & OFFSETS)
        add_parameter(form, ROLE_OFFSETS, type_array(g->tree, offset, 4, NO_LOC));
    if (traits & CLAMP)
        add_parameter(form, ROLE_MIN_LOD, FLOAT_TYPE);
    if (traits & SPARSE) {
        add_parameter(form, ROLE_TEXEL, form->result);
        form->parameters[form->count - 1].direction = DIRECTION_OUT;
        form->call.is_sparse = true;
        form->result = INT_TYPE;
    }
    form->required = form->count;
}

static bool can_sample(ImageShape shape, uint32_t traits)
{
    bool is_cube = shape.dim == SpvDimCube;
    if (shape.is_multisampled || shape.dim == SpvDimBuffer || ((traits & LOD) && !has_levels(shape)))
        return false;
    if (shape.dim == SpvDimRect && (traits & CLAMP))
        return false;
    return !(is_cube && (traits & (PROJ | OFFSET))) && !(shape.is_arrayed && (traits & PROJ));
}

/* `is_wide` asks for the projective form whose coordinate has four components however few it needs. */
static bool sampling_form(Glsl *g, Form *form, bool is_wide)
{
    ImageShape shape = form->shape;
    uint32_t traits = form->row->traits;
    if (!can_sample(shape, traits))
        return false;

    uint32_t dimensions = image_dimensions(shape);
    uint32_t size = dimensions + shape.is_arrayed;
    bool holds_reference = shape.is_depth && size < MAX_ROWS;
    if (holds_reference) {
        form->call.reference_lane = (uint8_t)MAX(size, 2);
        size = form->call.reference_lane + 1U;
    }
    form->call.is_projective = traits & PROJ;
    uint32_t projected_size = is_wide ? MAX_ROWS : size + 1;
    add_parameter(form, ROLE_COORDINATE, type_vector(SCALAR_F32, traits & PROJ ? projected_size : size));
    if (shape.is_depth && !holds_reference)
        add_parameter(form, ROLE_REFERENCE, FLOAT_TYPE);
    if (traits & LOD)
        add_parameter(form, ROLE_LOD, FLOAT_TYPE);
    if (traits & GRAD) {
        add_parameter(form, ROLE_GRADIENT_X, type_vector(SCALAR_F32, dimensions));
        add_parameter(form, ROLE_GRADIENT_Y, type_vector(SCALAR_F32, dimensions));
    }
    if (shape.is_depth && (!(traits & FIXED_SHAPE) || g->dialect.is_es))
        form->result = FLOAT_TYPE;
    add_trailers(g, form);
    if (!(traits & (LOD | GRAD)) && has_levels(shape))
        add_parameter(form, ROLE_BIAS, FLOAT_TYPE);
    return true;
}

static bool gathering_form(Glsl *g, Form *form)
{
    ImageShape shape = form->shape;
    bool is_flat = shape.dim == SpvDim2D || shape.dim == SpvDimRect;
    if (shape.is_multisampled || !(is_flat || (shape.dim == SpvDimCube && !(form->row->traits & (OFFSET | OFFSETS)))))
        return false;
    add_parameter(form, ROLE_COORDINATE, type_vector(SCALAR_F32, image_dimensions(shape) + shape.is_arrayed));
    if (shape.is_depth)
        add_parameter(form, ROLE_REFERENCE, FLOAT_TYPE);
    bool has_lod = form->row->traits & LOD;
    if (has_lod)
        add_parameter(form, ROLE_LOD, FLOAT_TYPE);
    add_trailers(g, form);
    if (!shape.is_depth)
        add_parameter(form, ROLE_COMPONENT, INT_TYPE);
    if (form->row->traits & PATTERNED)
        return shape.dim == SpvDim2D && !shape.is_depth;
    if (!shape.is_depth && !has_lod && has_levels(shape))
        add_parameter(form, ROLE_BIAS, FLOAT_TYPE);
    return !has_lod || (!shape.is_depth && has_levels(shape));
}

/* Fetches, loads, stores and atomics, which all name one texel. A cube's faces are its layers. */
static bool texel_form(Glsl *g, Form *form)
{
    ImageShape shape = form->shape;
    const TextureRow *row = form->row;
    bool can_offset = !shape.is_multisampled && shape.dim != SpvDimBuffer;
    if (shape.is_depth || (shape.dim == SpvDimCube && !shape.is_storage) || ((row->traits & OFFSET) && !can_offset))
        return false;
    if (!(row->traits & SUBPASS))
        add_parameter(form, ROLE_COORDINATE,
                      type_vector(SCALAR_I32, MIN(image_dimensions(shape) + shape.is_arrayed, 3)));
    if (shape.is_multisampled || has_levels(shape) || (row->traits & LOD))
        add_parameter(form, shape.is_multisampled ? ROLE_SAMPLE : ROLE_LOD, INT_TYPE);
    if (row->op == OP_WRITE_TEXEL) {
        add_parameter(form, ROLE_TEXEL, form->result);
        form->result = VOID_TYPE;
    }
    add_trailers(g, form);
    return true;
}

/* `data` is the type of the call's last argument, which tells the forms for vectors of halves. */
static bool atomic_form(Glsl *g, Form *form, const Type *data)
{
    Op op = form->row->op;
    bool compares = op == OP_ATOMIC_COMPARE_EXCHANGE;
    bool is_half_vector = data->kind == TYPE_VECTOR && data->scalar == SCALAR_F16;
    const Type *value = is_half_vector ? data : type_scalar(form->shape.texel);
    texel_form(g, form);
    form->result = op == OP_ATOMIC_STORE ? VOID_TYPE : value;
    for (int i = op == OP_ATOMIC_LOAD; i <= compares; i++)
        add_parameter(form, ROLE_TEXEL, value);
    uint32_t plain_count = form->count;
    for (int i = 0; i < (compares ? 5 : 3); i++)
        add_parameter(form, ROLE_TEXEL, INT_TYPE);
    form->required = op == OP_ATOMIC_LOAD || op == OP_ATOMIC_STORE ? form->count : plain_count;
    return form->shape.texel != SCALAR_F32 || op_infos[op].instructions[FAMILY_FLOAT];
}

static bool query_form(Form *form)
{
    ImageShape shape = form->shape;
    form->required = 2;
    form->result = INT_TYPE;
    switch (form->row->op) {
    case OP_IMAGE_SAMPLES: return shape.is_multisampled;
    case OP_IMAGE_LEVELS: return has_levels(shape);
    case OP_QUERY_LOD:
        add_parameter(form, ROLE_COORDINATE, type_vector(SCALAR_F32, image_dimensions(shape)));
        form->result = type_vector(SCALAR_F32, 2);
        return has_levels(shape);
    default:
        if (has_levels(shape))
            add_parameter(form, ROLE_LOD, INT_TYPE);
        form->result =
            type_vector(SCALAR_I32, (shape.dim == SpvDimCube ? 2 : image_dimensions(shape)) + shape.is_arrayed);
        return true;
    }
}

static bool takes_image(const TextureRow *row, const Type *image)
{
    ImageShape shape = image->image;
    bool needs_sampler = row->op == OP_SAMPLE || row->op == OP_GATHER || row->op == OP_QUERY_LOD;
    if (shape.dim == SpvDimTileImageDataEXT ||
        ((row->traits & SPARSE) && (shape.dim == SpvDim1D || shape.dim == SpvDimBuffer)))
        return false;
    if (shape.variant && (row->op == OP_GATHER || (row->traits & (LOD | GRAD | OFFSET))))
        return false;
    if (row->traits & FIXED_SHAPE)
        return image->kind == TYPE_SAMPLED_IMAGE && shape.dim == row->dim && shape.texel == SCALAR_F32 &&
               shape.is_arrayed == !!(row->traits & LAYERS) && shape.is_depth == !!(row->traits & SHADOW);
    return shape.is_storage == !!(row->traits & STORAGE) &&
           (shape.dim == SpvDimSubpassData) == !!(row->traits & SUBPASS) &&
           (!needs_sampler || image->kind == TYPE_SAMPLED_IMAGE);
}

/* False if the function does not take such an image. */
static bool derive_form(Glsl *g, const TextureRow *row, Expr *const *arguments, uint32_t count, Form *form)
{
    const Type *image = arguments[0]->type;
    if (!takes_image(row, image))
        return false;
    *form = (Form){.row = row, .shape = image->image, .result = type_vector(image->image.texel, 4)};
    add_parameter(form, ROLE_IMAGE, image);
    switch (row->op) {
    case OP_SAMPLE: return sampling_form(g, form, count > 1 && arguments[1]->type->rows == MAX_ROWS);
    case OP_GATHER: return gathering_form(g, form);
    case OP_IMAGE_SIZE:
    case OP_IMAGE_LEVELS:
    case OP_IMAGE_SAMPLES:
    case OP_QUERY_LOD: return query_form(form);
    case OP_READ_TEXEL:
    case OP_WRITE_TEXEL: return texel_form(g, form);
    default: return atomic_form(g, form, arguments[count - 1]->type);
    }
}

/* With as near to `count` parameters as the form allows. An atomic takes all of its semantics or none. */
static Candidate candidate_of_form(const Form *form, uint32_t count)
{
    count = op_has(form->row->op, TRAIT_ATOMIC) && count > form->required ? form->count : MAX(count, form->required);
    return (Candidate){form->row, ORIGIN_TEXTURE, form->result, form->parameters, MIN(count, form->count)};
}

static const TextureRow *find_texture_row(const Name *name)
{
    uint32_t row = name_index_find(&glsl_textures_index, name);
    return row ? &texture_rows[row] : NULL;
}

bool glsl_has_texture_function(const Glsl *g, const Name *name)
{
    const TextureRow *row = find_texture_row(name);
    return row && has(g, row->gate);
}

void glsl_offer_textures(Glsl *g, Overloads *search, const Name *name)
{
    const TextureRow *row = find_texture_row(name);
    Form form;
    bool is_offered = row && (has(g, row->gate) || (!name->symbol && gate_is_waived(&g->dialect, row->gate)));
    if (is_offered && derive_form(g, row, search->arguments, search->count, &form)) {
        Candidate candidate = candidate_of_form(&form, search->count);
        overloads_offer(search, &candidate);
    }
}

bool glsl_explain_texture(Glsl *g, const CallSite *call)
{
    const TextureRow *row = find_texture_row(call->name);
    return row && !call->name->symbol && !need(g, row->gate, call->loc, call->name->text);
}

void glsl_list_textures(Glsl *g, const CallSite *call)
{
    const TextureRow *row = find_texture_row(call->name);
    Form form;
    if (!row || !call->count || !is_image(call->arguments[0]->type) ||
        !derive_form(g, row, call->arguments, call->count, &form))
        return;
    Candidate shortest = candidate_of_form(&form, 0);
    Candidate longest = candidate_of_form(&form, form.count);
    glsl_note_overload(g, NO_LOC, call, &shortest);
    if (longest.count > shortest.count)
        glsl_note_overload(g, NO_LOC, call, &longest);
}

/* The plainest type that the function may take. */
static const Type *example_image(Glsl *g, const TextureRow *row)
{
    ImageShape shape = {
        .dim = row->traits & FIXED_SHAPE ? row->dim : SpvDim2D,
        .texel = op_has(row->op, TRAIT_ATOMIC) ? SCALAR_U32 : SCALAR_F32,
        .is_arrayed = row->traits & LAYERS,
        .is_multisampled = row->op == OP_IMAGE_SAMPLES,
        .is_depth = row->traits & SHADOW,
        .is_storage = row->traits & STORAGE,
    };
    if (row->traits & SUBPASS)
        shape.dim = SpvDimSubpassData;
    return type_image(g->tree, shape.is_storage ? TYPE_IMAGE : TYPE_SAMPLED_IMAGE, shape);
}

void glsl_tell_texture_candidates(Glsl *g, const CallSite *call)
{
    for (uint32_t i = 1; i < COUNT_OF(texture_rows); i++) {
        const TextureRow *row = &texture_rows[i];
        bool has_image =
            call->count && is_image(call->arguments[0]->type) && takes_image(row, call->arguments[0]->type);
        Expr *image = has_image ? call->arguments[0] : build_type_operand(g->tree, NO_LOC, example_image(g, row));
        Form form;
        if (!has(g, row->gate) || !derive_form(g, row, &image, 1, &form))
            continue;
        const char *name = name_index_spelling(&glsl_textures_index, i);
        Candidate shortest = candidate_of_form(&form, 0);
        Candidate longest = candidate_of_form(&form, form.count);
        glsl_tell_overload_candidate(g, name, &shortest);
        if (longest.count > shortest.count)
            glsl_tell_overload_candidate(g, name, &longest);
    }
}

static Expr *build_image_atomic(Glsl *g, const CallSite *call, const Form *form)
{
    uint32_t address_count = 2U + form->shape.is_multisampled;
    Op op = form->row->op;
    uint32_t scope_at = address_count + op_atomic_value_count(op);
    const Type *value = op == OP_ATOMIC_STORE ? type_scalar(form->shape.texel) : form->result;
    if (call->count > scope_at)
        need(g, GATE_MEMORY_SCOPES, call->loc, "an atomic with a scope");
    glsl_check_atomic(g, call, op, value, scope_at);
    Expr **operands = call->arguments + address_count - 1;
    operands[0] = build_image(g->tree, call->loc, OP_TEXEL, value, &form->call, call->arguments, address_count);
    Expr *e =
        build_operation(g->tree, call->loc, form->row->op, form->result, operands, call->count - address_count + 1);
    e->spelling = call->name;
    return e;
}

Expr *glsl_call_texture(Glsl *g, const CallSite *call, const Candidate *chosen)
{
    const TextureRow *row = chosen->origin;
    Form form = {.row = row};
    derive_form(g, row, call->arguments, call->count, &form);
    form.call.spelling = call->name;
    glsl_check_texture_call(g, call, &form);
    if (op_has(row->op, TRAIT_ATOMIC))
        return build_image_atomic(g, call, &form);

    Expr *operands[ROLE_COUNT];
    uint32_t count = call->count;
    for (uint32_t i = 0; i < count; i++)
        operands[i] = form.parameters[i].direction == DIRECTION_OUT ? build_address(g->tree, call->arguments[i])
                                                                    : call->arguments[i];
    /* Only fragments have derivatives, so other stages sample the base level. A subpass input is read in place. */
    bool lacks_level = row->op == OP_SAMPLE && !(row->traits & (LOD | GRAD)) && !glsl_has_derivatives(g);
    if (lacks_level && form.shape.dim == SpvDimRect) { /* which has no level to name */
        for (ImageRole role = ROLE_GRADIENT_X; role <= ROLE_GRADIENT_Y; role++) {
            operands[count] = build_constant(g->tree, call->loc, constant_zero(g->cx, type_vector(SCALAR_F32, 2)));
            operands[count]->flags |= EXPR_IS_IMPLIED;
            form.call.roles[count++] = (uint8_t)role;
        }
    } else if (lacks_level || (row->traits & SUBPASS)) {
        operands[count] = build_constant(g->tree, call->loc,
                                         constant_zero(g->cx, lacks_level ? FLOAT_TYPE : type_vector(SCALAR_I32, 2)));
        operands[count]->flags |= EXPR_IS_IMPLIED;
        form.call.roles[count++] = lacks_level ? ROLE_LOD : ROLE_COORDINATE;
    }
    if (row->traits & PATTERNED) {
        operands[count] = build_integer(g->tree, call->loc, INT_TYPE, row->pattern);
        operands[count]->flags |= EXPR_IS_IMPLIED;
        form.call.roles[count++] = ROLE_PATTERN;
    }
    /* The old shadow functions give a vector, where SPIR-V's comparison gives one number. */
    bool spreads_comparison = g->dialect.is_spirv && (row->traits & SHADOW) && form.result != FLOAT_TYPE;
    Expr *e = build_image(g->tree, call->loc, row->op, spreads_comparison ? FLOAT_TYPE : form.result, &form.call,
                          operands, count);
    if (spreads_comparison)
        return build_unary(g->tree, call->loc, OP_SPLAT, form.result, e);
    if ((!op_has(row->op, TRAIT_FIRST_PRECISION) || form.call.is_sparse) && e->precision)
        e->precision = PRECISION_HIGH;
    return e;
}
