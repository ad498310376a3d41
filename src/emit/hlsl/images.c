/* Sampling, loading and querying textures in HLSL. */
#include "emit/hlsl/writer.h"

static bool is_cube(const ImageAccess *access)
{
    return access->image[IMAGE_DIM] == SpvDimCube;
}

static bool is_writable_access(const Emitter *e, const ImageAccess *access)
{
    return d3d_is_writable_image(e, access->image, access->handles.image.root);
}

static bool has_mip_levels(const Emitter *e, const ImageAccess *access)
{
    return !access->image[IMAGE_MULTISAMPLED] && access->image[IMAGE_DIM] != SpvDimBuffer &&
           !is_writable_access(e, access);
}

static bool is_all_zero(const Emitter *e, Id id)
{
    if (emit_op(e, id) == SpvOpConstantComposite && emit_distinct_parts(e, id) == 1)
        id = emit_operand(e, id, 0);
    return emit_op(e, id) == SpvOpConstantNull || (emit_op(e, id) == SpvOpConstant && !emit_constant_bits(e, id));
}

static Phrase zero_offset(Emitter *e, const ImageAccess *access)
{
    return ATOM(e, "(%s)0", d3d_numeric_name(e, emit_vector(NUMERIC_INT, access->dimensions)));
}

/* The result of an instruction, from a call that gives `rows` components. */
static Phrase texel_as_wanted(Emitter *e, Id type, const ImageAccess *access, Phrase texel, uint32_t rows)
{
    Numeric given = emit_numeric(e, access->image[IMAGE_COMPONENT]), wanted = emit_numeric(e, type);
    static const char *const fillings[] = {"", "", ", 0", ", 0, 0", ", 0, 0, 1"};
    if (rows < wanted.rows)
        return ATOM(e, "%s(%s%s)", emit_type(e, type), texel.text, fillings[wanted.rows]);
    texel = emit_components(e, texel, rows, 0, wanted.rows);
    return given.kind == wanted.kind && given.width == wanted.width ? texel
                                                                    : ATOM(e, "%s(%s)", emit_type(e, type), texel.text);
}

/* A sparse access also gives a status, through its last argument. */
static Phrase texel_method(Emitter *e, Id id, const ImageAccess *access, const char *method, Phrases arguments,
                           uint32_t rows)
{
    Id type = emit_type_of(e, id);
    Phrase status = {access->is_sparse ? emit_scratch(e, "uint") : NULL};
    if (status.text)
        PUSH(e->cx, arguments, status);
    Phrase call = ATOM(e, "%s.%s(%s)", access->handles.image.text, method, emit_list(e, arguments));
    if (!status.text)
        return texel_as_wanted(e, type, access, call, rows);
    Id texel_type = emit_operand(e, type, 1);
    Phrase texel = emit_temporary(e, DECLARED_VALUE, texel_type, texel_as_wanted(e, texel_type, access, call, rows));
    NumericKind kind = emit_numeric(e, emit_operand(e, type, 0)).kind;
    return emit_pair(e, id, emit_with_kind(e, status, emit_vector(NUMERIC_UINT, 1), kind), texel);
}

/* Sampling */

/* The sampler, the coordinate and the reference. */
static Phrases sampling_arguments(Emitter *e, const ImageAccess *access)
{
    uint32_t given = emit_numeric_of(e, access->coordinate).rows,
             rows = access->dimensions + access->image[IMAGE_ARRAYED];
    Phrase whole = access->is_projective ? emit_repeatable(e, access->coordinate) : emit_value(e, access->coordinate);
    Phrases arguments = {0};
    PUSH(e->cx, arguments, (Phrase){d3d_sampler(e, &access->handles, access->reference)});
    PUSH(e->cx, arguments, emit_components(e, whole, given, 0, rows));
    if (access->reference)
        PUSH(e->cx, arguments, emit_value(e, access->reference));
    for (uint32_t i = 1; access->is_projective && i < arguments.count; i++)
        arguments.items[i] =
            emit_infix(e, arguments.items[i], "/", emit_components(e, whole, given, rows, 1), BINDS_PRODUCT);
    return arguments;
}

/* Adds the arguments that choose a level. Returns the end of the method's name. */
static const char *add_d3d_level(Emitter *e, const ImageAccess *access, Phrases *arguments)
{
    bool is_flat = access->dx && is_all_zero(e, access->dx) && is_all_zero(e, access->dy) && !access->least_lod;
    if (access->reference && (is_flat || (access->lod && is_all_zero(e, access->lod))))
        return "LevelZero";
    if (access->reference && (access->lod || access->dx || access->bias))
        d3d_need(e, access->lod ? 67 : 68, "a depth comparison with a level, a bias or gradients");
    if (access->lod) {
        PUSH(e->cx, *arguments, emit_value(e, access->lod));
        return "Level";
    }
    if (access->dx) {
        PUSH(e->cx, *arguments, emit_value(e, access->dx));
        PUSH(e->cx, *arguments, emit_value(e, access->dy));
        return "Grad";
    }
    d3d_need_derivatives(e);
    if (access->bias)
        PUSH(e->cx, *arguments, emit_value(e, access->bias));
    return access->bias ? "Bias" : "";
}

static bool is_small_offset(const Emitter *e, Id id)
{
    for (uint32_t i = 0; emit_op(e, id) == SpvOpConstantComposite && i < emit_count(e, id); i++)
        if (!is_small_offset(e, emit_operand(e, id, i)))
            return false;
    return emit_is_literal(e, id) && (uint32_t)emit_constant_bits(e, id) + 8 < 16;
}

static Phrase d3d_sample(Emitter *e, Id id, const ImageAccess *access)
{
    if (emit_numeric(e, access->image[IMAGE_COMPONENT]).kind != NUMERIC_FLOAT)
        d3d_need(e, 67, "sampling a texture of integers");
    if (access->offset && !is_small_offset(e, access->offset))
        d3d_need(e, emit_is_literal(e, access->offset) ? UINT32_MAX : 67,
                 "a texel offset that is no constant from -8 to 7");
    if (access->reference && access->image[IMAGE_DIM] == SpvDim3D)
        emit_refuse(e, "a depth comparison on this kind of texture");
    Phrases arguments = sampling_arguments(e, access);
    const char *level = add_d3d_level(e, access, &arguments);
    bool has_clamp = access->least_lod || (access->is_sparse && !starts_with(level, "Level"));
    if (access->offset)
        PUSH(e->cx, arguments, emit_value_as(e, access->offset, NUMERIC_INT));
    else if (!is_cube(access) && (has_clamp || access->is_sparse))
        PUSH(e->cx, arguments, zero_offset(e, access));
    if (has_clamp)
        PUSH(e->cx, arguments, access->least_lod ? emit_value(e, access->least_lod) : (Phrase){"0.0f"});
    const char *method = emit_format(e, "Sample%s%s", access->reference ? "Cmp" : "", level);
    return texel_method(e, id, access, method, arguments, access->reference ? 1 : 4);
}

/* Each offset is that of one texel, which is the last of the four that a gather there gives. */
static Phrase gather_at_offsets(Emitter *e, Id id, const ImageAccess *access, const char *method, Phrases arguments)
{
    if (access->is_sparse)
        emit_refuse(e, "a sparse gather at four offsets");
    Phrases texels = {0};
    for (uint32_t i = 0; i < 4; i++) {
        bool is_listed = emit_op(e, access->offsets) == SpvOpConstantComposite;
        Phrase offset =
            is_listed ? emit_value_as(e, emit_operand(e, access->offsets, i), NUMERIC_INT) : zero_offset(e, access);
        PUSH(e->cx, texels,
             ATOM(e, "%s.%s(%s, %s).w", access->handles.image.text, method, emit_list(e, arguments), offset.text));
    }
    return emit_construct(e, emit_type_of(e, id), texels);
}

static Phrase d3d_gather(Emitter *e, Id id, const ImageAccess *access)
{
    static const char methods[][12] = {"GatherRed", "GatherGreen", "GatherBlue", "GatherAlpha"};
    if (access->lod || access->bias)
        emit_refuse(e, "gathering from another level");
    const char *method = access->reference ? "GatherCmpRed" : methods[emit_literal_operand(e, id, 2) % 4];
    if (access->offsets) {
        emit_repeatable(e, access->coordinate);
        return gather_at_offsets(e, id, access, method, sampling_arguments(e, access));
    }
    Phrases arguments = sampling_arguments(e, access);
    if (access->offset)
        PUSH(e->cx, arguments, emit_value_as(e, access->offset, NUMERIC_INT));
    else if (access->is_sparse && !is_cube(access))
        PUSH(e->cx, arguments, zero_offset(e, access));
    return texel_method(e, id, access, method, arguments, 4);
}

/* Texels */

static uint32_t address_rows(const ImageAccess *access)
{
    return MIN(access->dimensions + access->image[IMAGE_ARRAYED], 3);
}

static Phrase texel_address(Emitter *e, const ImageAccess *access)
{
    if (access->image[IMAGE_DIM] == SpvDimSubpassData)
        return (Phrase){d3d_pixel_position(e)};
    uint32_t rows = address_rows(access);
    Phrase whole = emit_value_as(e, access->coordinate, NUMERIC_INT);
    Phrase address = emit_components(e, whole, emit_numeric_of(e, access->coordinate).rows, 0, rows);
    if (!access->offset)
        return address;
    Phrase offset = emit_value_as(e, access->offset, NUMERIC_INT);
    if (access->image[IMAGE_ARRAYED])
        offset = ATOM(e, "int%u(%s, 0)", rows, offset.text);
    return emit_infix(e, address, "+", offset, BINDS_SUM);
}

static const char *indexed_texel(Emitter *e, const ImageAccess *access)
{
    if (access->lod)
        emit_refuse(e, "a level of a storage image");
    const char *image = access->handles.image.text;
    if (access->sample)
        image = emit_format(e, "%s.sample[%s]", image, emit_value(e, access->sample).text);
    return emit_format(e, "%s[%s]", image, texel_address(e, access).text);
}

const char *d3d_texel(Emitter *e, Id pointer)
{
    ImageAccess access = emit_texel_pointer(e, pointer);
    if (access.sample)
        emit_refuse(e, "atomics on a multisampled image");
    return indexed_texel(e, &access);
}

static Phrase d3d_fetch(Emitter *e, Id id, const ImageAccess *access)
{
    uint32_t rows = d3d_texel_rows(e, access->image, access->handles.image.root);
    if (is_writable_access(e, access) && !access->is_sparse)
        return texel_as_wanted(e, emit_type_of(e, id), access, (Phrase){indexed_texel(e, access)}, rows);
    Phrase address = texel_address(e, access);
    if (has_mip_levels(e, access))
        address = ATOM(e, "int%u(%s, %s)", address_rows(access) + 1, address.text,
                       access->lod ? emit_value_as(e, access->lod, NUMERIC_INT).text : "0");
    Phrases arguments = {0};
    PUSH(e->cx, arguments, address);
    if (access->sample)
        PUSH(e->cx, arguments, emit_value_as(e, access->sample, NUMERIC_INT));
    if (access->is_sparse && !is_writable_access(e, access) && access->image[IMAGE_DIM] != SpvDimBuffer)
        PUSH(e->cx, arguments, zero_offset(e, access));
    return texel_method(e, id, access, "Load", arguments, rows);
}

static void d3d_image_store(Emitter *e, const ImageAccess *access)
{
    const char *target = indexed_texel(e, access);
    Numeric given = emit_numeric_of(e, access->texel), held = emit_numeric(e, access->image[IMAGE_COMPONENT]);
    Phrase texel = emit_value_as(e, access->texel, emit_is_integer(held) ? held.kind : NUMERIC_NONE);
    static const char *const fillings[] = {"", ", 0, 0, 0", ", 0, 0", ", 0"};
    held.rows = (uint8_t)d3d_texel_rows(e, access->image, access->handles.image.root);
    if (given.rows < held.rows)
        texel = ATOM(e, "%s(%s%s)", d3d_numeric_name(e, held), texel.text, fillings[given.rows]);
    emit_line(e, emit_format(e, "%s = %s", target, emit_components(e, texel, given.rows, 0, held.rows).text));
}

/* Queries */

/* GetDimensions gives the size, and after it the count of levels or samples. */
static Phrase d3d_dimensions(Emitter *e, Id id, const ImageAccess *access)
{
    bool has_faces = is_cube(access) && access->image[IMAGE_SAMPLED] == IMAGE_IS_STORAGE;
    bool has_levels = has_mip_levels(e, access), has_count = has_levels || access->image[IMAGE_MULTISAMPLED];
    uint32_t rows = is_cube(access) ? 2U + (has_faces || access->image[IMAGE_ARRAYED]) : address_rows(access);
    if (emit_op(e, id) == SpvOpImageQueryLevels && !has_levels)
        return (Phrase){"1u"};
    Phrases arguments = {0};
    if (has_levels)
        PUSH(e->cx, arguments, access->lod ? emit_value_as(e, access->lod, NUMERIC_UINT) : (Phrase){"0u"});
    uint32_t count = rows + has_count;
    Phrase all = {emit_scratch(e, d3d_numeric_name(e, emit_vector(NUMERIC_UINT, count)))};
    for (uint32_t row = 0; row < count; row++)
        PUSH(e->cx, arguments, emit_components(e, all, count, row, 1));
    emit_line(e, emit_format(e, "%s.GetDimensions(%s)", access->handles.image.text, emit_list(e, arguments)));
    if (emit_op(e, id) == SpvOpImageQueryLevels || emit_op(e, id) == SpvOpImageQuerySamples)
        return emit_components(e, all, count, rows, 1);
    if (has_faces && access->image[IMAGE_ARRAYED])
        return ATOM(e, "uint3(%s.xy, %s.z / 6u)", all.text, all.text);
    return emit_components(e, all, count, 0, emit_numeric_of(e, id).rows);
}

static Phrase d3d_query_lod(Emitter *e, const ImageAccess *access)
{
    d3d_need_derivatives(e);
    uint32_t given = emit_numeric_of(e, access->coordinate).rows;
    Phrase coordinate = emit_components(e, emit_repeatable(e, access->coordinate), given, 0, access->dimensions);
    const char *image = access->handles.image.text;
    const char *arguments = emit_format(e, "%s, %s", d3d_sampler(e, &access->handles, false), coordinate.text);
    return ATOM(e, "float2(%s.CalculateLevelOfDetail(%s), %s.CalculateLevelOfDetailUnclamped(%s))", image, arguments,
                image, arguments);
}

Phrase d3d_image_operation(Emitter *e, Id id)
{
    ImageAccess access = emit_image_access(e, id);
    switch (emit_op(e, id)) {
    case SpvOpImageQueryLod: return d3d_query_lod(e, &access);
    case SpvOpImageQuerySizeLod:
    case SpvOpImageQuerySize:
    case SpvOpImageQueryLevels:
    case SpvOpImageQuerySamples: return emit_result_from(e, id, d3d_dimensions(e, id, &access), NUMERIC_UINT);
    case SpvOpImageWrite: d3d_image_store(e, &access); return (Phrase){0};
    case SpvOpImageFetch:
    case SpvOpImageRead:
    case SpvOpImageSparseFetch:
    case SpvOpImageSparseRead: return d3d_fetch(e, id, &access);
    default: return access.is_gather ? d3d_gather(e, id, &access) : d3d_sample(e, id, &access);
    }
}
