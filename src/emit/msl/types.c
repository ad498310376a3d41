/* The types of values in Metal, and its literals. A buffer's address is a ulong. */
#include "emit/msl/writer.h"

#include <math.h>

#include "base/real.h"

/* Unlike one of C, it can be copied and returned. */
static const char metal_array_template[] =
    "template<typename T, size_t N>\n"
    "struct spry_array {\n"
    "    thread T& operator[](size_t i) thread { return elements[i]; }\n"
    "    device T& operator[](size_t i) device { return elements[i]; }\n"
    "    threadgroup T& operator[](size_t i) threadgroup { return elements[i]; }\n"
    "    const thread T& operator[](size_t i) const thread { return elements[i]; }\n"
    "    const device T& operator[](size_t i) const device { return elements[i]; }\n"
    "    const constant T& operator[](size_t i) const constant { return elements[i]; }\n"
    "    T elements[N];\n"
    "};\n\n";

static const char *metal_scalar_name(Emitter *e, Numeric numeric)
{
    if (numeric.kind == NUMERIC_BOOL)
        return "bool";
    if (numeric.kind == NUMERIC_FLOAT && numeric.width == 64)
        emit_refuse(e, "64-bit floats");
    if (numeric.kind == NUMERIC_FLOAT)
        return numeric.width == 16 ? "half" : "float";
    const char *name = "uint";
    if (numeric.width < 32)
        name = numeric.width == 8 ? "uchar" : "ushort";
    if (numeric.width == 64) {
        metal_need(e, METAL_NEEDS_LONGS);
        name = "ulong";
    }
    return numeric.kind == NUMERIC_UINT ? name : name + 1;
}

const char *metal_numeric_name(Emitter *e, Numeric numeric)
{
    const char *scalar = metal_scalar_name(e, numeric);
    if (numeric.columns > 1)
        return emit_format(e, "%s%ux%u", scalar, numeric.columns, numeric.rows);
    return numeric.rows > 1 ? emit_format(e, "%s%u", scalar, numeric.rows) : scalar;
}

bool metal_holds_matrix(const Emitter *e, Id type)
{
    type = ssa_without_arrays(e->module, type);
    return emit_op(e, type) == SpvOpTypeMatrix || map_get(&metal_state(e)->matrix_holders, type).number;
}

const char **metal_name_members(Emitter *e, Id structure)
{
    const char **names = emit_name_members(e, structure, false);
    for (uint32_t i = 0; i < emit_count(e, structure); i++)
        map_at(e->cx, &metal_state(e)->member_names, (uintptr_t)name_of(e->cx, names[i]))->number = structure;
    return names;
}

const char *metal_member_type(Emitter *e, Id structure, const char *type)
{
    Text out = {.cx = e->cx};
    while (*type) {
        size_t length = MAX(strcspn(type, "<>[], "), 1);
        const char *word = arena_copy_text(&e->cx->arena, type, length);
        if (map_get(&metal_state(e)->member_names, (uintptr_t)name_of(e->cx, word)).number == structure)
            text_add(&out, "::");
        text_add(&out, word);
        type += length;
    }
    return text_string(&out);
}

static const char *metal_structure_name(Emitter *e, Id type)
{
    for (uint32_t i = 0; i < emit_count(e, type); i++)
        emit_type(e, emit_operand(e, type, i));
    const char **names = metal_name_members(e, type);
    Text body = {.cx = e->cx};
    for (uint32_t i = 0; i < emit_count(e, type); i++) {
        const char *member = emit_type(e, emit_operand(e, type, i));
        ADD_TEXT(e, &body, "    %s %s;\n", metal_member_type(e, type, member), names[i]);
    }
    return emit_define_structure(e, ssa_name(&e->annotations, type),
                                 emit_count(e, type) ? text_string(&body) : "    int unused;\n");
}

const char *metal_array_name(Emitter *e, Id type, const char *element)
{
    if (emit_is_new_helper(e, "spry_array"))
        text_add(&e->definitions, metal_array_template);
    return emit_format(e, "spry_array<%s, %s>", element, metal_array_count(e, type));
}

const char *metal_array_count(Emitter *e, Id type)
{
    uint32_t count = emit_part_count(e, type);
    return count ? emit_format(e, "%u", count) : emit_value(e, emit_operand(e, type, 1)).text;
}

const char *metal_type_name(Emitter *e, Id type)
{
    SpvOp op = emit_op(e, type);
    if (emit_is_address_type(e, type))
        return metal_numeric_name(e, (Numeric){.kind = NUMERIC_UINT, .width = 64, .rows = 1, .columns = 1});
    if (op == SpvOpTypeRayQueryKHR || op == SpvOpTypeAccelerationStructureKHR) {
        metal_need(e, METAL_NEEDS_RAY_QUERIES);
        metal_state(e)->has_ray_queries = true;
    }
    switch (op) {
    case SpvOpTypeVoid: return "void";
    case SpvOpTypeSampler: return "sampler";
    case SpvOpTypeStruct: return metal_structure_name(e, type);
    case SpvOpTypeArray: return metal_array_name(e, type, emit_type(e, emit_operand(e, type, 0)));
    case SpvOpTypeRayQueryKHR:
        return "raytracing::intersection_query<raytracing::instancing, raytracing::triangle_data>";
    case SpvOpTypeAccelerationStructureKHR: return "raytracing::acceleration_structure<raytracing::instancing>";
    default: emit_refuse(e, emit_format(e, "a value of %s", spirv_name(spirv_instruction(op))));
    }
}

/* A matrix at program scope would need a constructor to run, which Metal cannot link. */
const char *metal_declaration(Emitter *e, Declared what, Id id, Id type, const char *name)
{
    (void)id;
    if (what == DECLARED_CONSTANT && metal_holds_matrix(e, type))
        return NULL;
    return emit_format(e, "%s%s %s", what == DECLARED_CONSTANT ? "constant " : "", emit_type(e, type), name);
}

Phrase metal_number(Emitter *e, Numeric numeric, uint64_t bits)
{
    const char *type = metal_scalar_name(e, numeric);
    if (numeric.kind == NUMERIC_FLOAT) {
        double value = real_from_bits(bits, numeric.width);
        if (isfinite(value))
            return emit_real(e, value, numeric.width, numeric.width == 16 ? "h" : "");
        numeric.kind = NUMERIC_UINT;
        return ATOM(e, "as_type<%s>(%s)", type, metal_number(e, numeric, bits).text);
    }
    if (numeric.width < 32)
        return ATOM(e, "%s(%s)", type, emit_integer(e, numeric, bits, "").text);
    const char *suffix = numeric.width == 64 ? "ul" : "u";
    return emit_integer(e, numeric, bits, numeric.kind == NUMERIC_UINT ? suffix : suffix + 1);
}

Phrase metal_zero(Emitter *e, Id type)
{
    Numeric numeric = emit_numeric(e, type);
    if (numeric.kind)
        return ATOM(e, "%s(%s)", emit_type(e, type),
                    numeric.kind == NUMERIC_BOOL ? "false" : metal_number(e, numeric, 0).text);
    return emit_is_address_type(e, type) ? (Phrase){"0ul"} : ATOM(e, "%s{}", emit_type(e, type));
}

Phrase metal_construct(Emitter *e, Id type, Phrases parts)
{
    return emit_numeric(e, type).kind ? (Phrase){0} : ATOM(e, "%s{%s}", emit_type(e, type), emit_list(e, parts));
}

/* A change of sign keeps in `left_length` how its operand binds, so that the next can undo it. */
Phrase metal_reinterpret(Emitter *e, Phrase value, Numeric from, Numeric to)
{
    const char *type = metal_numeric_name(e, to);
    if (!emit_is_integer(from) || !emit_is_integer(to) || from.width != to.width)
        return ATOM(e, "as_type<%s>(%s)", type, value.text);
    if (value.binds == BINDS_ATOM && value.left_length) {
        const char *inner = strchr(value.text, '(') + 1;
        return (Phrase){arena_copy_text(&e->cx->arena, inner, strlen(inner) - 1), (Binds)(value.left_length - 1)};
    }
    Phrase converted = ATOM(e, "%s(%s)", type, value.text);
    if (to.width >= 32) /* arithmetic on what is narrower gives an int */
        converted.left_length = value.binds + 1;
    return converted;
}
