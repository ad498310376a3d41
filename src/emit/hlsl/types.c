/* HLSL's types and literals, and casts that keep the bits. */
#include "emit/hlsl/writer.h"

#include <math.h>

#include "base/real.h"

enum { LONGEST_LIST_OF_ZEROS = 32 };

typedef struct D3dScalar {
    uint8_t kind, width, model;
    char name[12];
    char suffix[4]; /* "-" if its literals need a cast */
} D3dScalar;

/* The first row that the shader model has is taken. `half` would silently have 32 bits without -enable-16bit-types. */
static const D3dScalar d3d_scalars[] = {
    {NUMERIC_FLOAT, 32, 50, "float", "f"},      {NUMERIC_INT, 32, 50, "int", ""},
    {NUMERIC_UINT, 32, 50, "uint", "u"},        {NUMERIC_BOOL, 32, 50, "bool", ""},
    {NUMERIC_FLOAT, 64, 50, "double", "L"},     {NUMERIC_INT, 64, 60, "int64_t", "ll"},
    {NUMERIC_UINT, 64, 60, "uint64_t", "ull"},  {NUMERIC_FLOAT, 16, 62, "float16_t", "h"},
    {NUMERIC_INT, 16, 62, "int16_t", "-"},      {NUMERIC_UINT, 16, 62, "uint16_t", "-"},
    {NUMERIC_FLOAT, 16, 50, "min16float", "-"},
};

static const D3dScalar *d3d_scalar(const Emitter *e, Numeric numeric)
{
    for (const D3dScalar *scalar = d3d_scalars; scalar < d3d_scalars + COUNT_OF(d3d_scalars); scalar++)
        if (scalar->kind == numeric.kind && scalar->width == numeric.width && scalar->model <= e->target->version)
            return scalar;
    emit_refuse(e, emit_format(e, "%u-bit %s", numeric.width, numeric.kind == NUMERIC_FLOAT ? "floats" : "integers"));
}

const char *d3d_numeric_name(Emitter *e, Numeric numeric)
{
    const char *scalar = d3d_scalar(e, numeric)->name;
    if (numeric.columns > 1)
        return emit_format(e, "%s%ux%u", scalar, numeric.columns, numeric.rows);
    return numeric.rows > 1 ? emit_format(e, "%s%u", scalar, numeric.rows) : scalar;
}

const char *d3d_declarator(Emitter *e, Id type, const char *name)
{
    const char *element = emit_type(e, ssa_without_arrays(e->module, type));
    return emit_format(e, "%s %s%s", element, name, emit_array_sizes(e, type));
}

/* Both compilers refuse to read what has not been written. Filling a whole array would cost too much. */
static bool needs_initial_value(const Emitter *e, Id id, Id type)
{
    if (!id || emit_op(e, id) != SpvOpVariable ||
        emit_op(e, ssa_without_arrays(e->module, type)) == SpvOpTypeRayQueryKHR)
        return false;
    return !emit_is_array(e, type) || !emit_has(e, id, MARK_WRITTEN);
}

const char *d3d_declaration(Emitter *e, Declared what, Id id, Id type, const char *name)
{
    const char *declarator = d3d_declarator(e, type, name);
    if (what == DECLARED_CONSTANT)
        return emit_format(e, "static const %s", declarator);
    if (what == DECLARED_EMPTY && needs_initial_value(e, id, type))
        return emit_format(e, "%s = %s", declarator, emit_zero(e, type).text);
    bool is_precise = id && (ssa_inst(e->module, id)->flags & INST_NO_CONTRACTION);
    return is_precise ? emit_format(e, "precise %s", declarator) : declarator;
}

static const char *d3d_structure_name(Emitter *e, Id type)
{
    const char **members = emit_name_members(e, type, false), *wanted = ssa_name(&e->annotations, type);
    if (emit_member_decoration(e, type, 0, SpvDecorationBuiltIn))
        wanted = "Vertex";
    Text body = {.cx = e->cx};
    uint32_t padding_count = 0;
    for (uint32_t i = 0; i < emit_count(e, type); i++) {
        Words padding = d3d_padding(e, type, i);
        FOR_EACH (const uint32_t, rows, padding)
            ADD_TEXT(e, &body, "    %s spry_padding%u;\n", *rows == 1 ? "float" : "float4", padding_count++);
        const char *order = emit_has(e, type, MARK_DECLARED) ? d3d_matrix_order(e, type, i) : "";
        ADD_TEXT(e, &body, "    %s%s;\n", order, d3d_declarator(e, emit_operand(e, type, i), members[i]));
    }
    return emit_define_structure(e, wanted, emit_count(e, type) ? text_string(&body) : "    int unused;\n");
}

const char *d3d_type_name(Emitter *e, Id type)
{
    switch (emit_op(e, type)) {
    case SpvOpTypeVoid: return "void";
    case SpvOpTypeStruct: return d3d_structure_name(e, type);
    case SpvOpTypeArray:
        return emit_format(e, "%s%s", emit_type(e, ssa_without_arrays(e->module, type)), emit_array_sizes(e, type));
    case SpvOpTypeImage:
    case SpvOpTypeSampledImage: {
        const uint32_t *image = emit_image_type(e, type);
        Numeric texel = emit_numeric(e, image[IMAGE_COMPONENT]);
        texel.rows = 4;
        return d3d_texture_type(e, image, "", d3d_numeric_name(e, texel));
    }
    case SpvOpTypeRayQueryKHR: d3d_need(e, 65, "ray queries"); return "RayQuery<RAY_FLAG_NONE>";
    case SpvOpTypeAccelerationStructureKHR: d3d_need(e, 63, "ray tracing"); return "RaytracingAccelerationStructure";
    case SpvOpTypePointer:
        emit_refuse(e, emit_is_address_type(e, type) ? "buffer device addresses"
                                                     : "a pointer that is kept or chosen at run time");
    default: emit_refuse_instruction(e, type);
    }
}

const char *d3d_result_type(Emitter *e, Id type)
{
    if (!emit_is_array(e, type))
        return emit_type(e, type);
    const char *name = map_get(&d3d_state(e)->array_names, type).pointer;
    if (!name) {
        name = emit_global_name(e, "Array", "");
        const char *declarator = d3d_declarator(e, type, name);
        ADD_TEXT(e, &e->definitions, "typedef %s;\n\n", declarator);
        map_at(e->cx, &d3d_state(e)->array_names, type)->pointer = (void *)name;
    }
    return name;
}

/* Values */

static Phrase d3d_cast(Emitter *e, Id type, Phrase value)
{
    return (Phrase){emit_format(e, "(%s)%s", emit_type(e, type), emit_enclosed(e, value, BINDS_UNARY)), BINDS_UNARY};
}

Phrase d3d_number(Emitter *e, Numeric numeric, uint64_t bits)
{
    const D3dScalar *scalar = d3d_scalar(e, numeric);
    if (scalar->suffix[0] == '-') {
        bool is_float = numeric.kind == NUMERIC_FLOAT;
        Phrase wide = is_float
                          ? d3d_number(e, emit_vector(NUMERIC_FLOAT, 1), real_to_bits(real_from_bits(bits, 16), 32))
                          : emit_integer(e, numeric, bits, "");
        return ATOM(e, "%s(%s)", scalar->name, wide.text);
    }
    if (numeric.kind != NUMERIC_FLOAT)
        return emit_integer(e, numeric, bits, scalar->suffix);
    double value = real_from_bits(bits, numeric.width);
    bool is_negative_zero = value == 0 && signbit(value); /* FXC would drop its sign */
    if (isfinite(value) && !is_negative_zero)
        return emit_real(e, value, numeric.width, scalar->suffix);
    Phrase single = ATOM(e, "asfloat(%s)", d3d_number(e, emit_vector(NUMERIC_UINT, 1), real_to_bits(value, 32)).text);
    return numeric.width == 32 ? single : ATOM(e, "%s(%s)", scalar->name, single.text);
}

Phrase d3d_zero(Emitter *e, Id type)
{
    uint32_t length = emit_is_array(e, type) ? emit_part_count(e, type) : 0;
    return length && length <= LONGEST_LIST_OF_ZEROS ? (Phrase){0} : d3d_cast(e, type, (Phrase){"0"});
}

/* HLSL has constructors only for vectors and matrices, and those want every component. */
Phrase d3d_construct(Emitter *e, Id type, Phrases parts)
{
    if (emit_numeric(e, type).kind)
        return parts.count == 1 ? d3d_cast(e, type, parts.items[0]) : (Phrase){0};
    Text list = {.cx = e->cx};
    for (uint32_t i = 0; i < parts.count; i++) {
        Words padding = d3d_padding(e, type, i);
        FOR_EACH (const uint32_t, rows, padding)
            emit_add_argument(e, &list, (Phrase){*rows == 1 ? "0.0f" : "(float4)0"});
        emit_add_argument(e, &list, parts.items[i]);
    }
    return (Phrase){emit_format(e, "{%s}", text_string(&list)), BINDS_LIST};
}

/* Casts that keep the bits */

static Numeric as_unsigned(Numeric numeric)
{
    numeric.kind = NUMERIC_UINT;
    return numeric;
}

static Phrase bits_component(Emitter *e, Numeric numeric, uint32_t row)
{
    return emit_components(e, (Phrase){"bits"}, numeric.rows, row, 1);
}

/* A component of `to`, from the unsigned integers `bits` of another width. */
static Phrase repacked_component(Emitter *e, Numeric from, Numeric to, uint32_t row)
{
    const char *scalar = d3d_scalar(e, to)->name;
    if (from.width > to.width) {
        uint32_t ratio = from.width / to.width;
        return ATOM(e, "%s(%s >> %u)", scalar, bits_component(e, from, row / ratio).text, row % ratio * to.width);
    }
    uint32_t ratio = to.width / from.width;
    Phrase sum = ATOM(e, "%s(%s)", scalar, bits_component(e, from, row * ratio).text);
    for (uint32_t i = 1; i < ratio; i++)
        sum = ATOM(e, "%s | (%s(%s) << %u)", sum.text, scalar, bits_component(e, from, row * ratio + i).text,
                   i * from.width);
    return sum;
}

static Phrase d3d_repack(Emitter *e, Phrase value, Numeric from, Numeric to)
{
    Phrases parts = {0};
    for (uint32_t row = 0; row < to.rows; row++)
        PUSH(e->cx, parts, repacked_component(e, from, to, row));
    const char *type = d3d_numeric_name(e, to);
    const char *definition =
        emit_format(e, "%s $N($T bits) {\n    return %s(%s);\n}\n\n", type, type, emit_list(e, parts));
    return ATOM(e, "%s(%s)", emit_helper(e, emit_format(e, "%s_from", type), definition, from), value.text);
}

/* HLSL takes a double apart, and puts one together, only as two words. */
static Phrase reinterpret_doubles(Emitter *e, Phrase value, Numeric from, Numeric to)
{
    static const char split[] = "uint2 $N(double value) {\n"
                                "    uint2 words;\n"
                                "    asuint(value, words.x, words.y);\n"
                                "    return words;\n"
                                "}\n\n";
    static const char join[] = "double $N(uint2 words) {\n    return asdouble(words.x, words.y);\n}\n\n";
    bool is_split = from.kind == NUMERIC_FLOAT && from.width == 64;
    Numeric doubles = is_split ? from : to, words = emit_vector(NUMERIC_UINT, 2);
    if (doubles.rows > 1) {
        Numeric one_from = from, one_to = to;
        one_from.rows /= doubles.rows;
        one_to.rows /= doubles.rows;
        Phrases parts = {0};
        for (uint32_t i = 0; i < doubles.rows; i++) {
            Phrase part = emit_components(e, value, from.rows, i * one_from.rows, one_from.rows);
            PUSH(e->cx, parts, reinterpret_doubles(e, part, one_from, one_to));
        }
        return ATOM(e, "%s(%s)", d3d_numeric_name(e, to), emit_list(e, parts));
    }
    if (is_split)
        return d3d_reinterpret(e, ATOM(e, "%s(%s)", emit_helper(e, "split", split, from), value.text), words, to);
    value = d3d_reinterpret(e, value, from, words);
    return ATOM(e, "%s(%s)", emit_helper(e, "join", join, to), value.text);
}

/* Before shader model 6.2 a half has no bits of its own, and there are no integers of its width. */
static Phrase reinterpret_minimum_halves(Emitter *e, Phrase value, Numeric from, Numeric to)
{
    static const char *const packers[] = {
        "uint $N($T v) {\n    return f32tof16(v.x) | (f32tof16(v.y) << 16u);\n}\n\n",
        "uint2 $N($T v) {\n    return f32tof16(v.xz) | (f32tof16(v.yw) << 16u);\n}\n\n",
    };
    static const char *const unpackers[] = {
        "$T $N(uint bits) {\n    return $T(f16tof32(uint2(bits, bits >> 16u)));\n}\n\n",
        "$T $N(uint2 bits) {\n    return $T(f16tof32(uint4(bits, bits >> 16u).xzyw));\n}\n\n",
    };
    d3d_scalar(e, from);
    d3d_scalar(e, to);
    Numeric halves = from.width == 16 ? from : to, words = emit_vector(NUMERIC_UINT, halves.rows / 2U);
    if (from.width == 16) {
        value = ATOM(e, "%s(%s)", emit_helper(e, "pack", packers[words.rows - 1], halves), value.text);
        return d3d_reinterpret(e, value, words, to);
    }
    value = d3d_reinterpret(e, value, from, words);
    return ATOM(e, "%s(%s)", emit_helper(e, "unpack", unpackers[words.rows - 1], halves), value.text);
}

Phrase d3d_reinterpret(Emitter *e, Phrase value, Numeric from, Numeric to)
{
    if (!from.kind || !to.kind)
        emit_refuse(e, "buffer device addresses");
    if (from.kind == to.kind && from.width == to.width)
        return value;
    if ((from.width == 16 || to.width == 16) && !d3d_has_16_bits(e))
        return reinterpret_minimum_halves(e, value, from, to);
    if ((from.kind == NUMERIC_FLOAT && from.width == 64) || (to.kind == NUMERIC_FLOAT && to.width == 64))
        return reinterpret_doubles(e, value, from, to);
    if (from.width != to.width) {
        Phrase bits = d3d_reinterpret(e, value, from, as_unsigned(from));
        return d3d_reinterpret(e, d3d_repack(e, bits, as_unsigned(from), as_unsigned(to)), as_unsigned(to), to);
    }
    if (emit_is_integer(from) && emit_is_integer(to))
        return ATOM(e, "%s(%s)", d3d_numeric_name(e, to), value.text);
    d3d_scalar(e, to);
    return ATOM(e, "as%s%s(%s)", d3d_numeric_name(e, emit_vector(to.kind, 1)), to.width == 16 ? "16" : "", value.text);
}
