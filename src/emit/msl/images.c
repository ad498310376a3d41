/* Textures in Metal, whose layer and face are arguments of their own, and whose texels have unsigned coordinates. */
#include "emit/msl/writer.h"

/* Types */

bool metal_is_storage_image(const uint32_t *image)
{
    return image[IMAGE_SAMPLED] == IMAGE_IS_STORAGE && image[IMAGE_DIM] != SpvDimSubpassData;
}

static const uint32_t *image_of_root(const Emitter *e, Id root)
{
    Id type = emit_type_of(e, root);
    return emit_image_type(e, emit_op(e, type) == SpvOpTypePointer ? emit_operand(e, type, 1) : type);
}

static bool is_metal_depth(const Emitter *e, Id root)
{
    const uint32_t *image = image_of_root(e, root);
    bool can_be = image[IMAGE_DIM] == SpvDim2D || image[IMAGE_DIM] == SpvDimCube;
    if (emit_has(e, root, MARK_COMPARES) && !can_be)
        emit_refuse(e, "a depth texture of these dimensions");
    bool is_float = emit_numeric(e, image[IMAGE_COMPONENT]).kind == NUMERIC_FLOAT;
    return emit_has(e, root, MARK_COMPARES) ||
           (image[IMAGE_DEPTH] == 1 && can_be && is_float && !metal_is_storage_image(image));
}

static const char *metal_dimension_name(const Emitter *e, const uint32_t *image)
{
    if (image[IMAGE_MULTISAMPLED] && image[IMAGE_ARRAYED])
        metal_need(e, METAL_NEEDS_MULTISAMPLED_ARRAYS);
    switch (image[IMAGE_DIM]) {
    case SpvDim1D: return "1d";
    case SpvDimSubpassData:
    case SpvDim2D: return image[IMAGE_MULTISAMPLED] ? "2d_ms" : "2d";
    case SpvDim3D: return "3d";
    case SpvDimCube: return "cube";
    case SpvDimBuffer: metal_need(e, METAL_NEEDS_TEXEL_BUFFERS); return "_buffer";
    default: emit_refuse(e, "this kind of image");
    }
}

static const char *storage_access(Emitter *e, Id variable, const uint32_t *image)
{
    if (image[IMAGE_MULTISAMPLED] && emit_has(e, variable, MARK_WRITTEN))
        emit_refuse(e, "writing to a multisampled image");
    const char *access = ", access::read";
    if (emit_has(e, variable, MARK_WRITTEN))
        access = emit_has(e, variable, MARK_READ) ? ", access::read_write" : ", access::write";
    bool is_coherent = metal_root(e, variable, NO_MEMBER)->is_coherent && metal_has(e, METAL_NEEDS_FENCES);
    return is_coherent ? emit_format(e, "%s, memory_coherence_device", access) : access;
}

const char *metal_texture_type(Emitter *e, Id root)
{
    const uint32_t *image = image_of_root(e, root);
    if (emit_numeric(e, image[IMAGE_COMPONENT]).width != 32)
        emit_refuse(e, "an image whose texels do not have 32 bits in the shader");
    return emit_format(e, "%s%s%s<%s%s>", is_metal_depth(e, root) ? "depth" : "texture", metal_dimension_name(e, image),
                       image[IMAGE_ARRAYED] ? "_array" : "", emit_type(e, image[IMAGE_COMPONENT]),
                       metal_is_storage_image(image) ? storage_access(e, root, image) : "");
}

/* Components of a coordinate, which may be a swizzle already. */
static Phrase coordinate_part(Emitter *e, Id coordinate, Phrase whole, uint32_t first, uint32_t count)
{
    uint32_t rows = emit_numeric_of(e, coordinate).rows;
    const char *dot = strrchr(whole.text, '.');
    bool is_swizzle = emit_op(e, coordinate) == SpvOpVectorShuffle && !e->entities[coordinate].local && dot &&
                      emit_operand(e, coordinate, 0) == emit_operand(e, coordinate, 1) &&
                      emit_numeric_of(e, emit_operand(e, coordinate, 0)).rows > rows && strlen(dot + 1) == rows &&
                      strspn(dot + 1, "xyzw") == rows;
    if (!is_swizzle || first + count > rows)
        return emit_components(e, whole, rows, first, count);
    return ATOM(e, "%s.%s", arena_copy_text(&e->cx->arena, whole.text, (size_t)(dot - whole.text)),
                arena_copy_text(&e->cx->arena, dot + 1 + first, count));
}

/* Sampling */

static Phrase as_floats(Emitter *e, Id id)
{
    Numeric numeric = emit_numeric_of(e, id);
    if (numeric.kind == NUMERIC_FLOAT && numeric.width == 32)
        return emit_value(e, id);
    return ATOM(e, "%s(%s)", metal_numeric_name(e, emit_vector(NUMERIC_FLOAT, numeric.rows)), emit_value(e, id).text);
}

/* The sampler, the coordinate, the layer and the depth to compare with. */
static Text sampling_arguments(Emitter *e, const ImageAccess *access)
{
    Text arguments = {.cx = e->cx};
    text_add(&arguments, metal_sampler(e, &access->handles));
    uint32_t rows = emit_numeric_of(e, access->coordinate).rows;
    bool has_layer = access->image[IMAGE_ARRAYED] && rows > access->dimensions;
    bool has_more = has_layer || access->is_projective;
    if (has_more)
        emit_repeatable(e, access->coordinate);
    Phrase whole = as_floats(e, access->coordinate);
    Phrase coordinate = coordinate_part(e, access->coordinate, whole, 0, access->dimensions);
    Phrase last = has_more ? coordinate_part(e, access->coordinate, whole, access->dimensions, 1) : (Phrase){0};
    if (access->is_projective)
        coordinate = emit_infix(e, coordinate, "/", last, BINDS_PRODUCT);
    if (access->offset && access->dimensions == 1) {
        Phrase step = ATOM(e, "float(%s.get_width())", access->handles.image.text);
        step = emit_infix(e, as_floats(e, access->offset), "/", step, BINDS_PRODUCT);
        coordinate = emit_infix(e, coordinate, "+", step, BINDS_SUM);
    }
    emit_add_argument(e, &arguments, coordinate);
    if (has_layer)
        emit_add_argument(e, &arguments, ATOM(e, "uint(max(rint(%s), 0.0))", last.text));
    if (access->reference) {
        Phrase reference = emit_value(e, access->reference);
        emit_add_argument(e, &arguments,
                          access->is_projective ? emit_infix(e, reference, "/", last, BINDS_PRODUCT) : reference);
    }
    return arguments;
}

static void add_level_options(Emitter *e, const ImageAccess *access, Text *arguments)
{
    bool is_first_level = access->lod && emit_is_literal(e, access->lod) && !emit_constant_bits(e, access->lod);
    if (access->reference && (access->bias || access->dx || (access->lod && !is_first_level)))
        metal_need(e, METAL_NEEDS_COMPARISON_LOD);
    if (access->bias)
        emit_add_argument(e, arguments, ATOM(e, "bias(%s)", emit_value(e, access->bias).text));
    if (access->lod)
        emit_add_argument(e, arguments, ATOM(e, "level(%s)", emit_value(e, access->lod).text));
    if (access->dx) {
        const char *dx = as_floats(e, access->dx).text, *dy = as_floats(e, access->dy).text;
        emit_add_argument(e, arguments, ATOM(e, "gradient%s(%s, %s)", metal_dimension_name(e, access->image), dx, dy));
    }
    if (access->least_lod) {
        metal_need(e, METAL_NEEDS_LEAST_LOD);
        emit_add_argument(e, arguments, ATOM(e, "min_lod_clamp(%s)", emit_value(e, access->least_lod).text));
    }
}

/* A depth texture gives one number where SPIR-V has four. */
static Phrase metal_texel(Emitter *e, Id id, const ImageAccess *access, Phrase call)
{
    Numeric wanted = emit_numeric_of(e, id);
    if (access->reference)
        return call;
    if (is_metal_depth(e, access->handles.image.root) && !access->is_gather && wanted.rows > 1)
        call = ATOM(e, "float4(%s, 0.0, 0.0, 1.0)", call.text);
    if (!is_metal_depth(e, access->handles.image.root) || wanted.rows > 1)
        call = emit_components(e, call, 4, 0, wanted.rows);
    bool is_as_wanted = wanted.kind == emit_numeric(e, access->image[IMAGE_COMPONENT]).kind && wanted.width == 32;
    return is_as_wanted ? call : ATOM(e, "%s(%s)", emit_type(e, emit_type_of(e, id)), call.text);
}

/* One of one dimension has only one level. */
static Phrase metal_sample(Emitter *e, const ImageAccess *access)
{
    Text arguments = sampling_arguments(e, access);
    if (access->dimensions > 1)
        add_level_options(e, access, &arguments);
    if (access->dimensions > 1 && access->offset)
        emit_add_argument(e, &arguments, emit_value_as(e, access->offset, NUMERIC_INT));
    return ATOM(e, "%s.sample%s(%s)", access->handles.image.text, access->reference ? "_compare" : "",
                text_string(&arguments));
}

static Phrase metal_gather(Emitter *e, Id id, const ImageAccess *access, const char *offset)
{
    static const char components[][2] = {"x", "y", "z", "w"};
    Text arguments = sampling_arguments(e, access);
    bool has_component = !is_metal_depth(e, access->handles.image.root);
    if (offset || (has_component && access->image[IMAGE_DIM] != SpvDimCube))
        emit_add_argument(e, &arguments, (Phrase){offset ? offset : "int2(0)"});
    if (has_component)
        emit_add_argument(e, &arguments, ATOM(e, "component::%s", components[emit_literal_operand(e, id, 2) % 4]));
    return ATOM(e, "%s.gather%s(%s)", access->handles.image.text, access->reference ? "_compare" : "",
                text_string(&arguments));
}

/* With four offsets, each gives the texel that a gather has last. */
static Phrase metal_gathers(Emitter *e, Id id, const ImageAccess *access)
{
    if (access->bias || access->lod)
        emit_refuse(e, "a gather on another level than the first");
    if (!access->offsets)
        return metal_gather(e, id, access, access->offset ? emit_value_as(e, access->offset, NUMERIC_INT).text : NULL);
    emit_repeatable(e, access->coordinate);
    if (access->reference)
        emit_repeatable(e, access->reference);
    Text texels = {.cx = e->cx};
    for (uint32_t i = 0; i < 4; i++) {
        bool is_listed = emit_op(e, access->offsets) != SpvOpConstantNull;
        const char *offset = is_listed ? emit_value_as(e, emit_operand(e, access->offsets, i), NUMERIC_INT).text : NULL;
        emit_add_argument(e, &texels, ATOM(e, "%s.w", metal_gather(e, id, access, offset).text));
    }
    Numeric component = emit_numeric(e, access->image[IMAGE_COMPONENT]);
    return ATOM(e, "%s(%s)", metal_numeric_name(e, emit_vector(component.kind, 4)), text_string(&texels));
}

/* Texels */

static Phrase as_uints(Emitter *e, Phrase value, Numeric numeric, uint32_t rows)
{
    if (numeric.kind == NUMERIC_UINT && numeric.width == 32)
        return value;
    return ATOM(e, "%s(%s)", metal_numeric_name(e, emit_vector(NUMERIC_UINT, rows)), value.text);
}

static Phrase unsigned_operand(Emitter *e, Id id)
{
    Numeric numeric = emit_numeric_of(e, id);
    if (numeric.width == 32)
        return emit_value_as(e, id, NUMERIC_UINT);
    return as_uints(e, emit_value(e, id), numeric, numeric.rows);
}

const char *metal_texel_position(Emitter *e, const ImageAccess *access)
{
    if (access->image[IMAGE_DIM] == SpvDimSubpassData)
        return emit_format(e, "uint2(%s.xy)", metal_builtin(e, SpvBuiltInFragCoord));
    bool is_cube = access->image[IMAGE_DIM] == SpvDimCube, has_more = is_cube || access->image[IMAGE_ARRAYED];
    Numeric given = emit_numeric_of(e, access->coordinate);
    uint32_t rows = is_cube ? 2 : access->dimensions;
    Phrase whole = has_more ? emit_repeatable(e, access->coordinate) : emit_value(e, access->coordinate);
    Phrase position = as_uints(e, coordinate_part(e, access->coordinate, whole, 0, rows), given, rows);
    if (access->offset)
        position = emit_infix(e, position, "+", unsigned_operand(e, access->offset), BINDS_SUM);
    if (!has_more)
        return position.text;
    const char *layer = as_uints(e, coordinate_part(e, access->coordinate, whole, rows, 1), given, 1).text;
    if (is_cube && access->image[IMAGE_ARRAYED])
        return emit_format(e, "%s, %s %% 6u, %s / 6u", position.text, layer, layer);
    return emit_format(e, "%s, %s", position.text, layer);
}

static const char *texel_selection(Emitter *e, const ImageAccess *access)
{
    const char *position = metal_texel_position(e, access);
    Id last = access->sample ? access->sample : access->lod;
    if (!last || access->dimensions == 1)
        return position;
    return emit_format(e, "%s, %s", position, unsigned_operand(e, last).text);
}

/* A thread sees what it has written only after a fence, which a constant texture does not have. */
static Phrase metal_write_texel(Emitter *e, const ImageAccess *access)
{
    const char *texture = access->handles.image.text, *texel = emit_whole_texel(e, access).text;
    Phrase call = ATOM(e, "%s.write(%s, %s)", texture, texel, texel_selection(e, access));
    if (!emit_has(e, access->handles.image.root, MARK_READ))
        return call;
    emit_line(e, call.text);
    if (emit_is_new_helper(e, "spry_fence"))
        text_add(&e->definitions, "template<typename T>\nvoid spry_fence(T image) {\n    image.fence();\n}\n\n");
    return ATOM(e, "spry_fence(%s)", texture);
}

/* Queries */

static Phrase metal_image_size(Emitter *e, const ImageAccess *access)
{
    static const char sides[][7] = {"width", "height", "depth"};
    uint32_t rows = access->image[IMAGE_DIM] == SpvDimCube ? 2 : access->dimensions;
    bool has_level =
        access->lod && rows > 1 && (!emit_is_literal(e, access->lod) || emit_constant_bits(e, access->lod));
    if (has_level)
        emit_repeatable(e, access->lod);
    const char *level = has_level ? unsigned_operand(e, access->lod).text : "";
    Text sizes = {.cx = e->cx};
    for (uint32_t i = 0; i < rows; i++)
        emit_add_argument(e, &sizes, ATOM(e, "%s.get_%s(%s)", access->handles.image.text, sides[i], level));
    if (access->image[IMAGE_ARRAYED])
        emit_add_argument(e, &sizes, ATOM(e, "%s.get_array_size()", access->handles.image.text));
    return (Phrase){text_string(&sizes)};
}

/* Returns the components. */
static Phrase metal_image_query(Emitter *e, Id id, const ImageAccess *access)
{
    const char *texture = access->handles.image.text;
    if (emit_op(e, id) == SpvOpImageQueryLevels)
        return ATOM(e, "%s.get_num_mip_levels()", texture);
    if (emit_op(e, id) == SpvOpImageQuerySamples)
        return ATOM(e, "%s.get_num_samples()", texture);
    if (emit_op(e, id) != SpvOpImageQueryLod)
        return metal_image_size(e, access);
    if (access->dimensions == 1)
        emit_refuse(e, "querying the level of detail of a one-dimensional texture");
    metal_need(e, METAL_NEEDS_LOD_QUERY);
    emit_repeatable(e, access->coordinate);
    uint32_t rows = emit_numeric_of(e, access->coordinate).rows;
    const char *coordinate = emit_components(e, as_floats(e, access->coordinate), rows, 0, access->dimensions).text;
    const char *arguments = emit_format(e, "%s, %s", metal_sampler(e, &access->handles), coordinate);
    return ATOM(e, "%s.calculate_clamped_lod(%s), %s.calculate_unclamped_lod(%s)", texture, arguments, texture,
                arguments);
}

Phrase metal_image_operation(Emitter *e, Id id)
{
    ImageAccess access = emit_image_access(e, id);
    SpvOp op = emit_op(e, id);
    if (access.is_sparse)
        emit_refuse(e, "sparse textures");
    if (op >= SpvOpImageQuerySizeLod && op <= SpvOpImageQuerySamples)
        return ATOM(e, "%s(%s)", emit_type(e, emit_type_of(e, id)), metal_image_query(e, id, &access).text);
    if (op == SpvOpImageWrite)
        return metal_write_texel(e, &access);
    if (op == SpvOpImageFetch || op == SpvOpImageRead)
        return metal_texel(e, id, &access,
                           ATOM(e, "%s.read(%s)", access.handles.image.text, texel_selection(e, &access)));
    return metal_texel(e, id, &access, access.is_gather ? metal_gathers(e, id, &access) : metal_sample(e, &access));
}
