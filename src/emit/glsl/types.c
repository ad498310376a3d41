/* GLSL's types and literals, and casts that keep the bits. */
#include "emit/glsl/writer.h"

#include <math.h>

#include "base/real.h"

typedef struct GlScalar {
    NumericKind kind;
    uint32_t width;
    const char *name, *prefix, *suffix;
    GlNeed need;
} GlScalar;

static const GlScalar gl_scalars[] = {
    {NUMERIC_FLOAT, 32, "float", "", ""},
    {NUMERIC_INT, 32, "int", "i", ""},
    {NUMERIC_UINT, 32, "uint", "u", "u", GL_NEEDS_UNSIGNED},
    {NUMERIC_BOOL, 32, "bool", "b", ""},
    {NUMERIC_FLOAT, 16, "float16_t", "f16", "hf", GL_NEEDS_HALVES},
    {NUMERIC_FLOAT, 64, "double", "d", "lf", GL_NEEDS_DOUBLES},
    {NUMERIC_INT, 64, "int64_t", "i64", "l", GL_NEEDS_INT64},
    {NUMERIC_UINT, 64, "uint64_t", "u64", "ul", GL_NEEDS_INT64},
    {NUMERIC_INT, 16, "int16_t", "i16", NULL, GL_NEEDS_INT16},
    {NUMERIC_UINT, 16, "uint16_t", "u16", NULL, GL_NEEDS_INT16},
    {NUMERIC_INT, 8, "int8_t", "i8", NULL, GL_NEEDS_INT8},
    {NUMERIC_UINT, 8, "uint8_t", "u8", NULL, GL_NEEDS_INT8},
};

static const GlScalar *gl_scalar(Emitter *e, Numeric numeric)
{
    for (const GlScalar *scalar = gl_scalars; scalar < gl_scalars + COUNT_OF(gl_scalars); scalar++) {
        if (scalar->kind == numeric.kind && scalar->width == numeric.width) {
            gl_need(e, scalar->need);
            return scalar;
        }
    }
    emit_refuse(e, "numbers of this width");
}

const char *gl_numeric_name(Emitter *e, Numeric numeric)
{
    const GlScalar *scalar = gl_scalar(e, numeric);
    if (numeric.columns == 1)
        return numeric.rows == 1 ? scalar->name : emit_format(e, "%svec%u", scalar->prefix, numeric.rows);
    if (numeric.columns == numeric.rows)
        return emit_format(e, "%smat%u", scalar->prefix, numeric.rows);
    gl_need(e, GL_NEEDS_MODERN);
    return emit_format(e, "%smat%ux%u", scalar->prefix, numeric.columns, numeric.rows);
}

const char *gl_array_sizes(Emitter *e, Id type)
{
    if (emit_is_array(e, type) && emit_is_array(e, emit_operand(e, type, 0)))
        gl_need(e, GL_NEEDS_ARRAYS_OF_ARRAYS);
    return emit_array_sizes(e, type);
}

const char *gl_declarator(Emitter *e, Id type, const char *name)
{
    if (!emit_is_array(e, type))
        return emit_joined(e, emit_type(e, type), ' ', name);
    return emit_format(e, "%s %s%s", emit_type(e, ssa_without_arrays(e->module, type)), name, gl_array_sizes(e, type));
}

const char *gl_declaration(Emitter *e, Declared what, Id id, Id type, const char *name)
{
    const char *declarator = gl_with_precision(e, id, type, gl_declarator(e, type, name));
    if (what == DECLARED_CONSTANT)
        return emit_format(e, "const %s", declarator);
    bool is_precise = id && (ssa_inst(e->module, id)->flags & INST_NO_CONTRACTION);
    if (!is_precise || !gl_can_have(e, GL_NEEDS_SHADER5))
        return declarator;
    gl_need(e, GL_NEEDS_SHADER5);
    return emit_format(e, "precise %s", declarator);
}

static const char *gl_structure_name(Emitter *e, Id type)
{
    const char **members = emit_name_members(e, type, false), *wanted = ssa_name(&e->annotations, type);
    Text body = {.cx = e->cx};
    for (uint32_t i = 0; i < emit_count(e, type); i++)
        ADD_TEXT(e, &body, "    %s;\n", gl_declarator(e, emit_operand(e, type, i), members[i]));
    return emit_define_structure(e, wanted, emit_count(e, type) ? text_string(&body) : "    int unused;\n");
}

static const char *gl_dimension_name(Emitter *e, const uint32_t *image)
{
    switch (image[IMAGE_DIM]) {
    case SpvDim1D: return e->target->is_es ? "2D" : "1D";
    case SpvDim2D:
    case SpvDimSubpassData: return "2D";
    case SpvDim3D: gl_need(e, GL_NEEDS_MODERN); return "3D";
    case SpvDimCube: gl_need(e, image[IMAGE_ARRAYED] ? GL_NEEDS_CUBE_ARRAYS : GL_NOTHING); return "Cube";
    case SpvDimRect: gl_need(e, GL_NEEDS_RECTANGLES); return "2DRect";
    case SpvDimBuffer: gl_need(e, GL_NEEDS_TEXEL_BUFFERS); return "Buffer";
    default: emit_refuse(e, "this kind of image");
    }
}

const char *gl_image_type_name(Emitter *e, const uint32_t *image, const char *family, bool compares)
{
    Numeric texel = emit_numeric(e, image[IMAGE_COMPONENT]);
    if (texel.width != 32)
        emit_refuse(e, "texels that do not have 32 bits");
    const char *prefix = gl_scalar(e, texel)->prefix, *samples = image[IMAGE_MULTISAMPLED] ? "MS" : "";
    if (image[IMAGE_DIM] == SpvDimSubpassData && e->target->is_vulkan)
        return emit_format(e, "%ssubpassInput%s", prefix, samples);
    if (*samples)
        gl_need(e, image[IMAGE_ARRAYED] ? GL_NEEDS_MULTISAMPLED_ARRAYS : GL_NEEDS_MULTISAMPLING);
    if (*prefix || image[IMAGE_ARRAYED] || compares)
        gl_need(e, GL_NEEDS_MODERN);
    if (compares && (*prefix || *samples || image[IMAGE_DIM] == SpvDim3D))
        emit_refuse(e, "a depth comparison on this kind of texture");
    return emit_format(e, "%s%s%s%s%s%s%s", e->target->is_es ? "highp " : "", prefix, family,
                       gl_dimension_name(e, image), samples, image[IMAGE_ARRAYED] ? "Array" : "",
                       compares ? "Shadow" : "");
}

static const char *gl_address_name(Emitter *e, Id type)
{
    if (!emit_is_address_type(e, type))
        emit_refuse(e, "a pointer that is kept or chosen at run time");
    gl_need(e, GL_NEEDS_ADDRESSES);
    const char *name = emit_global_name(e, ssa_name(&e->annotations, emit_operand(e, type, 1)), "Pointer");
    ADD_TEXT(e, &e->definitions, "layout(buffer_reference) buffer %s;\n\n", name);
    PUSH(e->cx, gl_state(e)->addresses, type);
    return name;
}

const char *gl_type_name(Emitter *e, Id type)
{
    bool is_ray_stage = e->stage >= SPRY_STAGE_RAY_GENERATION;
    switch (emit_op(e, type)) {
    case SpvOpTypeVoid: return "void";
    case SpvOpTypeStruct: return gl_structure_name(e, type);
    case SpvOpTypeArray:
    case SpvOpTypeRuntimeArray:
        gl_need(e, GL_NEEDS_ARRAY_VALUES);
        return emit_format(e, "%s%s", emit_type(e, ssa_without_arrays(e->module, type)), gl_array_sizes(e, type));
    case SpvOpTypePointer: return gl_address_name(e, type);
    case SpvOpTypeSampler: return "sampler";
    case SpvOpTypeImage: return gl_image_type_name(e, emit_image_type(e, type), "texture", false);
    case SpvOpTypeSampledImage:
        return gl_image_type_name(e, emit_image_type(e, type), "sampler", emit_image_type(e, type)[IMAGE_DEPTH] == 1);
    case SpvOpTypeRayQueryKHR: gl_need(e, GL_NEEDS_RAY_QUERY); return "rayQueryEXT";
    case SpvOpTypeAccelerationStructureKHR:
        gl_need(e, is_ray_stage ? GL_NEEDS_RAY_TRACING : GL_NEEDS_RAY_QUERY);
        return "accelerationStructureEXT";
    default: emit_refuse_instruction(e, type);
    }
}

Phrase gl_number(Emitter *e, Numeric numeric, uint64_t bits)
{
    const GlScalar *scalar = gl_scalar(e, numeric);
    if (!scalar->suffix)
        return ATOM(e, "%s(%s)", scalar->name, emit_integer(e, numeric, bits, "").text);
    if (numeric.kind != NUMERIC_FLOAT)
        return emit_integer(e, numeric, bits, scalar->suffix);
    double value = real_from_bits(bits, numeric.width);
    if (isfinite(value))
        return emit_real(e, value, numeric.width, scalar->suffix);
    Numeric word = emit_vector(NUMERIC_UINT, 1);
    Phrase single = gl_reinterpret(e, gl_number(e, word, real_to_bits(value, 32)), word, emit_vector(NUMERIC_FLOAT, 1));
    return numeric.width == 32 ? single : ATOM(e, "%s(%s)", scalar->name, single.text);
}

Phrase gl_zero(Emitter *e, Id type)
{
    Numeric numeric = emit_numeric(e, type);
    if (emit_is_address_type(e, type)) {
        gl_need(e, GL_NEEDS_ADDRESS_VECTORS);
        return ATOM(e, "%s(uvec2(0u))", emit_type(e, type));
    }
    if (!numeric.kind)
        return (Phrase){0};
    return ATOM(e, "%s(%s)", emit_type(e, type),
                numeric.kind == NUMERIC_BOOL ? "false" : gl_number(e, numeric, 0).text);
}

/* Between unsigned integers of different widths. */
static Phrase gl_repack(Emitter *e, Phrase value, Numeric from, Numeric to)
{
    gl_need(e, GL_NEEDS_PACKING);
    if (from.rows == 1 || to.rows == 1)
        return ATOM(e, "%spack%u(%s)", from.rows == 1 ? "un" : "", to.width, value.text);
    uint32_t pieces = MIN(from.rows, to.rows);
    Text parts = {.cx = e->cx};
    for (uint32_t i = 0; i < pieces; i++) {
        Phrase piece = emit_components(e, value, from.rows, i * from.rows / pieces, from.rows / pieces);
        emit_add_argument(e, &parts, ATOM(e, "%spack%u(%s)", from.rows == pieces ? "un" : "", to.width, piece.text));
    }
    return ATOM(e, "%s(%s)", gl_numeric_name(e, to), text_string(&parts));
}

Phrase gl_reinterpret(Emitter *e, Phrase value, Numeric from, Numeric to)
{
    if (from.width != to.width) {
        Numeric whole = from, parts = to;
        whole.kind = parts.kind = NUMERIC_UINT;
        return gl_reinterpret(e, gl_repack(e, gl_reinterpret(e, value, from, whole), whole, parts), parts, to);
    }
    if (from.kind == to.kind)
        return value;
    if (emit_is_integer(from) && emit_is_integer(to))
        return ATOM(e, "%s(%s)", gl_numeric_name(e, to), value.text);

    gl_need(e, GL_NEEDS_BITS);
    gl_scalar(e, to);
    const char *width = from.width == 32 ? "" : emit_format(e, "%u", from.width);
    if (from.kind == NUMERIC_FLOAT)
        return ATOM(e, "%s%sBitsTo%s%s(%s)", from.width == 64 ? "double" : "float", from.width == 16 ? "16" : "",
                    to.kind == NUMERIC_INT ? "Int" : "Uint", width, value.text);
    return ATOM(e, "%s%sBitsTo%s%s(%s)", from.kind == NUMERIC_INT ? "int" : "uint", width,
                from.width == 64 ? "Double" : "Float", from.width == 16 ? "16" : "", value.text);
}
