/* Sampling, fetching and querying in GLSL. ES has no one-dimensional textures, so there they are one texel high. */
#include "emit/glsl/writer.h"

static bool is_widened(const Emitter *e, const ImageAccess *access)
{
    return e->target->is_es && access->image[IMAGE_DIM] == SpvDim1D;
}

static bool is_storage_access(const ImageAccess *access)
{
    return access->image[IMAGE_SAMPLED] == IMAGE_IS_STORAGE && access->image[IMAGE_DIM] != SpvDimSubpassData;
}

static Phrase gl_vector(Emitter *e, NumericKind kind, uint32_t rows, const char *parts)
{
    return ATOM(e, "%s(%s)", gl_numeric_name(e, emit_vector(kind, rows)), parts);
}

/* An offset or a gradient. */
static Phrase per_axis(Emitter *e, const ImageAccess *access, Id id)
{
    Phrase value = emit_value_as(e, id, NUMERIC_INT);
    if (!is_widened(e, access))
        return value;
    return ATOM(e, emit_is_integer(emit_numeric_of(e, id)) ? "ivec2(%s, 0)" : "vec2(%s, 0.0)", value.text);
}

/* With `holds_reference`, that of a depth comparison comes third or later, and before the divisor. */
static Phrase gl_coordinate(Emitter *e, const ImageAccess *access, uint32_t rows, bool holds_reference)
{
    Numeric given = emit_numeric_of(e, access->coordinate);
    NumericKind kind = emit_is_integer(given) ? NUMERIC_INT : NUMERIC_FLOAT;
    const char *zero = kind == NUMERIC_INT ? "0" : "0.0";
    if (given.width != 32)
        emit_refuse(e, "texture coordinates that do not have 32 bits");
    if (!holds_reference && !is_widened(e, access))
        return emit_components(e, emit_value_as(e, access->coordinate, kind), given.rows, 0,
                               rows + access->is_projective);

    if (access->is_projective || (is_widened(e, access) && rows > 1))
        emit_repeatable(e, access->coordinate);
    Phrase whole = emit_value_as(e, access->coordinate, kind);
    const char *parts = emit_components(e, whole, given.rows, 0, is_widened(e, access) ? 1 : rows).text;
    uint32_t count = rows;
    if (is_widened(e, access) || rows == 1) {
        parts = emit_format(e, "%s, %s", parts, zero);
        count++;
    }
    if (is_widened(e, access) && rows > 1)
        parts = emit_format(e, "%s, %s", parts, emit_components(e, whole, given.rows, 1, 1).text);
    if (holds_reference)
        parts = emit_format(e, "%s, %s", parts, emit_value(e, access->reference).text);
    if (access->is_projective)
        parts = emit_format(e, "%s, %s", parts, emit_components(e, whole, given.rows, rows, 1).text);
    return gl_vector(e, kind, count + holds_reference + access->is_projective, parts);
}

/* The faces of a storage cube array are its layers. */
static Phrase texel_coordinate(Emitter *e, const ImageAccess *access)
{
    return gl_coordinate(e, access, MIN(access->dimensions + access->image[IMAGE_ARRAYED], 3), false);
}

static void add_integer(Emitter *e, Text *arguments, Id id)
{
    if (id)
        emit_add_argument(e, arguments, emit_value_as(e, id, NUMERIC_INT));
}

/* The text of a call that gives a texel. A sparse one also gives a code, and takes the texel before `last`. */
static Phrase texel_call(Emitter *e, Id id, const ImageAccess *access, const char *name, Text *arguments, Phrase last)
{
    Id type = emit_type_of(e, id), texel_type = access->is_sparse ? emit_operand(e, type, 1) : type;
    Numeric given = emit_numeric(e, access->image[IMAGE_COMPONENT]), wanted = emit_numeric(e, texel_type);
    given.rows = access->reference && !access->is_gather ? 1 : 4;
    Phrase result = {0};
    if (access->is_sparse) {
        if (wanted.kind != given.kind || wanted.rows != given.rows || access->is_projective)
            emit_refuse(e, "this sparse access");
        gl_need(e, GL_NEEDS_SPARSE);
        result = emit_temporary(e, DECLARED_VARIABLE, type, (Phrase){0});
        emit_add_argument(e, arguments, emit_part(e, result, type, 1));
        name = emit_format(e, "sparse%s%s", name[0] == 't' ? "T" : "I", name + 1);
    }
    if (last.text)
        emit_add_argument(e, arguments, last);
    Phrase call =
        ATOM(e, "%s%s(%s)", name, access->is_sparse || access->least_lod ? "ARB" : "", text_string(arguments));
    if (access->is_sparse) {
        NumericKind code_kind = emit_numeric(e, emit_operand(e, type, 0)).kind;
        emit_assign(e, emit_part(e, result, type, 0).text,
                    emit_with_kind(e, call, emit_vector(NUMERIC_INT, 1), code_kind));
        return result;
    }
    call = emit_components(e, call, given.rows, 0, wanted.rows);
    return given.kind == wanted.kind && wanted.width == 32 ? call : ATOM(e, "%s(%s)", emit_type(e, type), call.text);
}

static const char *essl100_sampling_name(Emitter *e, const ImageAccess *access)
{
    bool is_extended = access->dx || (access->lod && e->stage == SPRY_STAGE_FRAGMENT);
    if (access->offset || (access->dx && e->stage != SPRY_STAGE_FRAGMENT))
        gl_need(e, GL_NEEDS_MODERN);
    gl_need(e, is_extended ? GL_NEEDS_FRAGMENT_LOD : GL_NOTHING);
    return emit_format(e, "texture%s%s%s%s%s", access->image[IMAGE_DIM] == SpvDimCube ? "Cube" : "2D",
                       access->is_projective ? "Proj" : "", access->lod ? "Lod" : "", access->dx ? "Grad" : "",
                       is_extended ? "EXT" : "");
}

/* GLSL's comparisons on cubes and two-dimensional arrays lack most ways to choose a level. Gradients of zero choose
 * the first. Returns whether to use those. */
static bool settle_shadow_level(Emitter *e, const ImageAccess *access)
{
    bool is_cube = access->image[IMAGE_DIM] == SpvDimCube, is_array = access->image[IMAGE_ARRAYED];
    if (!access->reference || !(is_cube || (is_array && (access->dimensions == 2 || is_widened(e, access)))))
        return false;
    if (is_cube && is_array && access->dx)
        emit_refuse(e, "a depth comparison with gradients on an array of cube maps");
    if (access->lod && !(is_cube && is_array) && emit_is_literal(e, access->lod) && !emit_constant_bits(e, access->lod))
        return true;
    bool lacks_offset = access->offset && !access->dx && !gl_is_at_least(e, 430, 0);
    gl_need(e, access->lod || (access->bias && is_array) || lacks_offset ? GL_NEEDS_SHADOW_LOD : GL_NOTHING);
    return false;
}

static Phrase gl_sample(Emitter *e, Id id, const ImageAccess *access)
{
    uint32_t rows = access->dimensions + access->image[IMAGE_ARRAYED];
    bool has_flat_gradients = settle_shadow_level(e, access);
    Text arguments = {.cx = e->cx};
    text_add(&arguments, gl_sampler(e, &access->handles, access->reference));
    emit_add_argument(e, &arguments, gl_coordinate(e, access, rows, access->reference && rows < 4));
    if (access->reference && rows == 4)
        emit_add_argument(e, &arguments, emit_value(e, access->reference));
    if (has_flat_gradients)
        text_add(&arguments, access->dimensions == 3 ? ", vec3(0.0), vec3(0.0)" : ", vec2(0.0), vec2(0.0)");
    else if (access->lod)
        emit_add_argument(e, &arguments, emit_value(e, access->lod));
    if (access->dx) {
        emit_add_argument(e, &arguments, per_axis(e, access, access->dx));
        emit_add_argument(e, &arguments, per_axis(e, access, access->dy));
    }
    if (access->offset)
        emit_add_argument(e, &arguments, per_axis(e, access, access->offset));
    if (access->least_lod) {
        gl_need(e, GL_NEEDS_LOD_CLAMP);
        emit_add_argument(e, &arguments, emit_value(e, access->least_lod));
    }
    const char *level = access->lod ? "Lod" : "";
    const char *name = emit_format(e, "texture%s%s%s%s", access->is_projective ? "Proj" : "",
                                   access->dx || has_flat_gradients ? "Grad" : level, access->offset ? "Offset" : "",
                                   access->least_lod ? "Clamp" : "");
    Phrase bias = access->bias ? emit_value(e, access->bias) : (Phrase){0};
    return texel_call(e, id, access, gl_is_essl100(e) ? essl100_sampling_name(e, access) : name, &arguments, bias);
}

static Phrase gl_gather(Emitter *e, Id id, const ImageAccess *access)
{
    if (access->lod || access->bias)
        emit_refuse(e, "gathering from another level");
    gl_need(e, GL_NEEDS_GATHER);
    gl_need(e,
            access->offsets || (access->offset && !emit_is_literal(e, access->offset)) ? GL_NEEDS_SHADER5 : GL_NOTHING);
    Text arguments = {.cx = e->cx};
    text_add(&arguments, gl_sampler(e, &access->handles, access->reference));
    emit_add_argument(e, &arguments,
                      gl_coordinate(e, access, access->dimensions + access->image[IMAGE_ARRAYED], false));
    if (access->reference)
        emit_add_argument(e, &arguments, emit_value(e, access->reference));
    add_integer(e, &arguments, access->offset);
    add_integer(e, &arguments, access->offsets);
    bool is_red =
        !access->component || (emit_is_literal(e, access->component) && !emit_constant_bits(e, access->component));
    const char *name = access->offset ? "textureGatherOffset" : "textureGather";
    return texel_call(e, id, access, access->offsets ? "textureGatherOffsets" : name, &arguments,
                      is_red ? (Phrase){0} : emit_value_as(e, access->component, NUMERIC_INT));
}

static bool has_levels(const ImageAccess *access)
{
    SpvDim dim = access->image[IMAGE_DIM];
    return !access->image[IMAGE_MULTISAMPLED] && dim != SpvDimBuffer && dim != SpvDimRect;
}

static Phrase gl_fetch(Emitter *e, Id id, const ImageAccess *access)
{
    gl_need(e, GL_NEEDS_MODERN);
    bool is_attachment = access->image[IMAGE_DIM] == SpvDimSubpassData;
    Text arguments = {.cx = e->cx};
    text_add(&arguments, gl_sampler(e, &access->handles, false));
    if (is_attachment && e->target->is_vulkan) {
        add_integer(e, &arguments, access->sample);
        return texel_call(e, id, access, "subpassLoad", &arguments, (Phrase){0});
    }
    Phrase coordinate = is_attachment ? (Phrase){"ivec2(gl_FragCoord.xy)"} : texel_coordinate(e, access);
    bool has_offset_form = access->offset && emit_is_literal(e, access->offset) && has_levels(access);
    if (access->offset && !has_offset_form) {
        Phrase offset = per_axis(e, access, access->offset);
        if (access->image[IMAGE_ARRAYED])
            offset = gl_vector(e, NUMERIC_INT, access->dimensions + is_widened(e, access) + 1,
                               emit_format(e, "%s, 0", offset.text));
        coordinate = emit_infix(e, coordinate, "+", offset, BINDS_SUM);
    }
    emit_add_argument(e, &arguments, coordinate);
    if (has_levels(access))
        emit_add_argument(e, &arguments, access->lod ? emit_value_as(e, access->lod, NUMERIC_INT) : (Phrase){"0"});
    add_integer(e, &arguments, access->sample);
    if (has_offset_form)
        emit_add_argument(e, &arguments, per_axis(e, access, access->offset));
    return texel_call(e, id, access, has_offset_form ? "texelFetchOffset" : "texelFetch", &arguments, (Phrase){0});
}

static Text storage_arguments(Emitter *e, const ImageAccess *access)
{
    if (access->lod || access->offset)
        emit_refuse(e, "a level or an offset in a storage image");
    Text arguments = {.cx = e->cx};
    text_add(&arguments, access->handles.image.text);
    emit_add_argument(e, &arguments, texel_coordinate(e, access));
    add_integer(e, &arguments, access->sample);
    return arguments;
}

const char *gl_texel_arguments(Emitter *e, Id pointer)
{
    ImageAccess access = emit_texel_pointer(e, pointer);
    Text arguments = storage_arguments(e, &access);
    return text_string(&arguments);
}

static Phrase gl_image_store(Emitter *e, const ImageAccess *access)
{
    Text arguments = storage_arguments(e, access);
    return ATOM(e, "imageStore(%s, %s)", text_string(&arguments), emit_whole_texel(e, access).text);
}

static Phrase gl_size_query(Emitter *e, const ImageAccess *access)
{
    Phrase size;
    if (is_storage_access(access)) {
        gl_need(e, GL_NEEDS_IMAGE_SIZE);
        size = ATOM(e, "imageSize(%s)", access->handles.image.text);
    } else {
        gl_need(e, GL_NEEDS_MODERN);
        const char *level = access->lod ? emit_value_as(e, access->lod, NUMERIC_INT).text : "0";
        size = ATOM(e, "textureSize(%s%s%s)", gl_any_sampler(e, &access->handles), has_levels(access) ? ", " : "",
                    has_levels(access) ? level : "");
    }
    return is_widened(e, access) ? ATOM(e, "%s.%s", size.text, access->image[IMAGE_ARRAYED] ? "xz" : "x") : size;
}

static Phrase gl_query(Emitter *e, Id id, const ImageAccess *access)
{
    switch (emit_op(e, id)) {
    case SpvOpImageQueryLod: {
        gl_need(e, GL_NEEDS_QUERY_LOD);
        const char *sampler = gl_sampler(e, &access->handles, emit_has(e, access->handles.image.root, MARK_COMPARES));
        return ATOM(e, "textureQueryLod(%s, %s)", sampler, gl_coordinate(e, access, access->dimensions, false).text);
    }
    case SpvOpImageQueryLevels:
        if (is_storage_access(access))
            return (Phrase){"1"};
        gl_need(e, GL_NEEDS_QUERY_LEVELS);
        return ATOM(e, "textureQueryLevels(%s)", gl_any_sampler(e, &access->handles));
    case SpvOpImageQuerySamples:
        gl_need(e, GL_NEEDS_QUERY_SAMPLES);
        if (is_storage_access(access))
            return ATOM(e, "imageSamples(%s)", access->handles.image.text);
        return ATOM(e, "textureSamples(%s)", gl_any_sampler(e, &access->handles));
    default: return gl_size_query(e, access);
    }
}

Phrase gl_image_operation(Emitter *e, Id id)
{
    ImageAccess access = emit_image_access(e, id);
    SpvOp op = emit_op(e, id);
    if (op >= SpvOpImageQuerySizeLod && op <= SpvOpImageQuerySamples)
        return emit_result_from(e, id, gl_query(e, id, &access), NUMERIC_INT);
    if (op == SpvOpImageWrite)
        return gl_image_store(e, &access);
    if (is_storage_access(&access)) {
        Text arguments = storage_arguments(e, &access);
        return texel_call(e, id, &access, "imageLoad", &arguments, (Phrase){0});
    }
    if (op == SpvOpImageFetch || op == SpvOpImageSparseFetch || op == SpvOpImageRead)
        return gl_fetch(e, id, &access);
    return access.is_gather ? gl_gather(e, id, &access) : gl_sample(e, id, &access);
}
