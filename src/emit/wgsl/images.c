/* Sampling, loading and querying textures in WGSL, where the layer is an argument of its own. */
#include "emit/wgsl/writer.h"

static void add_web_coordinate(Emitter *e, const ImageAccess *access, Text *arguments)
{
    Numeric given = emit_numeric_of(e, access->coordinate);
    bool has_more = access->image[IMAGE_ARRAYED] || access->is_projective;
    Phrase whole = has_more ? emit_repeatable(e, access->coordinate) : emit_value(e, access->coordinate);
    Phrase coordinate = emit_components(e, whole, given.rows, 0, access->dimensions);
    Phrase last = has_more ? emit_components(e, whole, given.rows, access->dimensions, 1) : (Phrase){0};
    emit_add_argument(e, arguments,
                      access->is_projective ? emit_infix(e, coordinate, "/", last, BINDS_PRODUCT) : coordinate);
    if (access->image[IMAGE_ARRAYED])
        emit_add_argument(e, arguments, given.kind == NUMERIC_FLOAT ? ATOM(e, "i32(round(%s))", last.text) : last);
    if (!access->reference)
        return;
    Phrase reference = emit_value(e, access->reference);
    emit_add_argument(e, arguments,
                      access->is_projective ? emit_infix(e, reference, "/", last, BINDS_PRODUCT) : reference);
}

/* A depth texture gives one number where SPIR-V has four. */
static Phrase web_texel(Emitter *e, Id id, const ImageAccess *access, const char *name, Text *arguments)
{
    Numeric wanted = emit_numeric_of(e, id);
    Phrase call = ATOM(e, "%s(%s)", name, text_string(arguments));
    if (access->reference)
        return call;
    if (web_is_depth_texture(e, access->handles.image.root) && !access->is_gather)
        call = ATOM(e, "vec4f(%s, 0.0, 0.0, 1.0)", call.text);
    call = emit_components(e, call, 4, 0, wanted.rows);
    bool is_as_wanted = wanted.kind == emit_numeric(e, access->image[IMAGE_COMPONENT]).kind && wanted.width == 32;
    return is_as_wanted ? call : ATOM(e, "%s(%s)", emit_type(e, emit_type_of(e, id)), call.text);
}

static bool is_zero_literal(const Emitter *e, Id id)
{
    return emit_is_literal(e, id) && !emit_constant_bits(e, id);
}

static void check_web_sampling(Emitter *e, const ImageAccess *access)
{
    bool is_depth = web_is_depth_texture(e, access->handles.image.root);
    if (access->offsets || (access->offset && !emit_is_literal(e, access->offset)))
        emit_refuse(e, "texel offsets that are computed, or differ within a gather,");
    if (access->least_lod)
        emit_refuse(e, "clamping the level of detail");
    if (is_depth && (access->bias || access->dx))
        emit_refuse(e, "a bias or gradients on a depth texture");
    if ((access->reference || access->is_gather) && access->lod && !is_zero_literal(e, access->lod))
        emit_refuse(e, "a depth comparison or a gather on another level than the first");
    if (access->dimensions == 1 && (access->bias || access->dx || access->offset))
        emit_refuse(e, "a bias, gradients or an offset on a one-dimensional texture");
    if (!access->is_gather && emit_numeric(e, access->image[IMAGE_COMPONENT]).kind != NUMERIC_FLOAT)
        emit_refuse(e, "sampling a texture of integers");
}

/* Adds the arguments that choose a level. Returns the end of the function's name. */
static const char *add_web_level(Emitter *e, const ImageAccess *access, Text *arguments)
{
    if (access->dx) {
        emit_add_argument(e, arguments, emit_value(e, access->dx));
        emit_add_argument(e, arguments, emit_value(e, access->dy));
        return "Grad";
    }
    if (access->lod && !access->reference) {
        Phrase level = emit_value(e, access->lod);
        bool is_depth = web_is_depth_texture(e, access->handles.image.root);
        emit_add_argument(e, arguments, is_depth ? ATOM(e, "i32(round(%s))", level.text) : level);
    }
    if (access->lod)
        return "Level";
    web_enable(e, WEB_ANY_DERIVATIVES);
    if (access->bias)
        emit_add_argument(e, arguments, emit_value(e, access->bias));
    return access->bias ? "Bias" : "";
}

static Phrase web_sample(Emitter *e, Id id, const ImageAccess *access)
{
    check_web_sampling(e, access);
    Text arguments = {.cx = e->cx};
    if (access->component && !web_is_depth_texture(e, access->handles.image.root))
        emit_add_argument(e, &arguments, emit_value(e, access->component));
    emit_add_argument(e, &arguments, (Phrase){access->handles.image.text});
    emit_add_argument(e, &arguments, (Phrase){web_sampler(e, &access->handles, access->reference)});
    add_web_coordinate(e, access, &arguments);
    const char *level = access->is_gather ? "" : add_web_level(e, access, &arguments);
    if (access->offset)
        emit_add_argument(e, &arguments, emit_value_as(e, access->offset, NUMERIC_INT));
    const char *name = emit_format(e, "texture%s%s%s", access->is_gather ? "Gather" : "Sample",
                                   access->reference ? "Compare" : "", level);
    return web_texel(e, id, access, name, &arguments);
}

static Text texel_arguments(Emitter *e, const ImageAccess *access)
{
    Text arguments = {.cx = e->cx};
    text_add(&arguments, access->handles.image.text);
    if (access->image[IMAGE_DIM] == SpvDimSubpassData) {
        emit_add_argument(e, &arguments, ATOM(e, "vec2i(%s.xy)", web_pixel_position(e)));
    } else if (access->offset) {
        uint32_t rows = emit_numeric_of(e, access->coordinate).rows;
        emit_repeatable(e, access->coordinate);
        Phrase whole = emit_value_as(e, access->coordinate, NUMERIC_INT),
               offset = emit_value_as(e, access->offset, NUMERIC_INT);
        emit_add_argument(
            e, &arguments,
            emit_infix(e, emit_components(e, whole, rows, 0, access->dimensions), "+", offset, BINDS_SUM));
        if (access->image[IMAGE_ARRAYED])
            emit_add_argument(e, &arguments, emit_components(e, whole, rows, access->dimensions, 1));
    } else {
        add_web_coordinate(e, access, &arguments);
    }
    return arguments;
}

static Phrase web_load(Emitter *e, Id id, const ImageAccess *access)
{
    Text arguments = texel_arguments(e, access);
    Id last = access->sample ? access->sample : access->lod;
    if (last)
        emit_add_argument(e, &arguments, emit_value(e, last));
    else if (access->image[IMAGE_SAMPLED] != IMAGE_IS_STORAGE || access->image[IMAGE_DIM] == SpvDimSubpassData)
        emit_add_argument(e, &arguments, (Phrase){"0"});
    return web_texel(e, id, access, "textureLoad", &arguments);
}

static Phrase web_store(Emitter *e, const ImageAccess *access)
{
    Text arguments = texel_arguments(e, access);
    emit_add_argument(e, &arguments, emit_whole_texel(e, access));
    return ATOM(e, "textureStore(%s)", text_string(&arguments));
}

static Phrase web_query(Emitter *e, Id id, const ImageAccess *access)
{
    const char *texture = access->handles.image.text;
    if (emit_op(e, id) == SpvOpImageQueryLod)
        emit_refuse(e, "querying the level of detail");
    if (emit_op(e, id) == SpvOpImageQueryLevels)
        return ATOM(e, "textureNumLevels(%s)", texture);
    if (emit_op(e, id) == SpvOpImageQuerySamples)
        return ATOM(e, "textureNumSamples(%s)", texture);
    bool has_level = access->lod && access->image[IMAGE_SAMPLED] != IMAGE_IS_STORAGE;
    Phrase size = ATOM(e, "textureDimensions(%s%s%s)", texture, has_level ? ", " : "",
                       has_level ? emit_value(e, access->lod).text : "");
    return access->image[IMAGE_ARRAYED] ? ATOM(e, "vec3u(%s, textureNumLayers(%s))", size.text, texture) : size;
}

Phrase web_image_operation(Emitter *e, Id id)
{
    ImageAccess access = emit_image_access(e, id);
    SpvOp op = emit_op(e, id);
    if (access.is_sparse)
        emit_refuse(e, "sparse textures");
    if (op >= SpvOpImageQuerySizeLod && op <= SpvOpImageQuerySamples)
        return emit_result_from(e, id, web_query(e, id, &access), NUMERIC_UINT);
    if (op == SpvOpImageWrite)
        return web_store(e, &access);
    return op == SpvOpImageFetch || op == SpvOpImageRead ? web_load(e, id, &access) : web_sample(e, id, &access);
}
