/* WGSL's types and literals. Memory that atomics work on has types of its own. */
#include "emit/wgsl/writer.h"

#include <math.h>

#include "base/real.h"

const char *web_numeric_name(Emitter *e, Numeric numeric)
{
    static const char *const scalars[] = {[NUMERIC_BOOL] = "bool", "i32", "u32", "f32"};
    static const char *const suffixes[] = {[NUMERIC_BOOL] = "<bool>", "i", "u", "f"};
    bool is_half = numeric.kind == NUMERIC_FLOAT && numeric.width == 16;
    if (is_half)
        web_enable(e, WEB_F16);
    else if (numeric.width != 32)
        emit_refuse(e,
                    emit_format(e, "%u-bit %s", numeric.width, numeric.kind == NUMERIC_FLOAT ? "floats" : "integers"));
    const char *suffix = is_half ? "h" : suffixes[numeric.kind];
    if (numeric.columns > 1)
        return emit_format(e, "mat%ux%u%s", numeric.columns, numeric.rows, suffix);
    if (numeric.rows > 1)
        return emit_format(e, "vec%u%s", numeric.rows, suffix);
    return is_half ? "f16" : scalars[numeric.kind];
}

/* Atomics */

static uint64_t atomic_key(Id owner, uint32_t member)
{
    return (uint64_t)owner << 32 | member;
}

bool web_is_atomic(const Emitter *e, Id owner, uint32_t member)
{
    return map_get(&web_state(e)->atomics, atomic_key(owner, member)).number;
}

/* What becomes atomic is the innermost member that the pointer leads through, or else the whole variable. */
static void mark_atomic_memory(Emitter *e, Id pointer)
{
    Id root = emit_root(e, pointer);
    uint64_t key = atomic_key(root, NO_MEMBER);
    for (bool is_found = false; pointer != root && !is_found; pointer = emit_operand(e, pointer, 0)) {
        if (emit_op(e, pointer) == SpvOpImageTexelPointer)
            emit_refuse(e, "atomics on images");
        Id type = ssa_pointee(e->module, emit_operand(e, pointer, 0));
        for (uint32_t i = 1; i < emit_count(e, pointer); i++) {
            uint32_t index = (uint32_t)emit_constant_bits(e, emit_operand(e, pointer, i));
            if (emit_op(e, type) == SpvOpTypeVector && ssa_storage(e->module, root) == SpvStorageClassWorkgroup)
                emit_refuse(e, "atomics on the components of a vector in shared memory");
            if (emit_op(e, type) == SpvOpTypeVector)
                e->entities[root].form = LVALUE_WORDS;
            if (emit_op(e, type) == SpvOpTypeStruct) {
                key = atomic_key(type, index);
                is_found = true;
            }
            type = emit_part_type(e, type, index);
        }
    }
    map_at(e->cx, &web_state(e)->atomics, key)->number = true;
}

void web_find_atomics(Emitter *e)
{
    FOR_EACH (SsaFunction *, function, e->functions) {
        FOR_EACH_INST (e->module, id, (*function)->body) {
            if (!ssa_is_atomic(emit_op(e, id)))
                continue;
            e->loc = ssa_inst(e->module, id)->loc;
            if (!emit_is_integer(emit_numeric(e, ssa_pointee(e->module, emit_operand(e, id, 0)))))
                emit_refuse(e, "atomics on floats");
            mark_atomic_memory(e, emit_operand(e, id, 0));
        }
    }
    /* Members come before the structures that hold them. */
    FOR_EACH_INST (e->module, type, e->module->globals)
        for (uint32_t i = 0; emit_op(e, type) == SpvOpTypeStruct && i < emit_count(e, type); i++)
            if (web_is_atomic(e, type, i) || web_holds_atomics(e, emit_operand(e, type, i)))
                emit_mark(e, type, MARK_ATOMIC);
}

bool web_holds_atomics(Emitter *e, Id type)
{
    return emit_has(e, ssa_without_arrays(e->module, type), MARK_ATOMIC);
}

/* Aggregates */

static const char *web_structure_name(Emitter *e, Id type, bool has_atomics);

/* Only the outermost array of a shared variable can have an override for its length. */
static const char *web_array_name(Emitter *e, Id type, const char *element, bool may_be_overridden)
{
    if (emit_op(e, type) == SpvOpTypeRuntimeArray)
        return emit_format(e, "array<%s>", element);
    if (emit_part_count(e, type))
        return emit_format(e, "array<%s, %u>", element, emit_part_count(e, type));
    if (!may_be_overridden)
        emit_refuse(e, "an array outside shared memory whose length is a specialization constant");
    return emit_format(e, "array<%s, %s>", element, emit_value(e, emit_operand(e, type, 1)).text);
}

static const char *type_in_memory(Emitter *e, Id type, bool is_atomic)
{
    if (!is_atomic && !web_holds_atomics(e, type))
        return emit_type(e, type);
    if (emit_is_array(e, type))
        return web_array_name(e, type, type_in_memory(e, emit_operand(e, type, 0), is_atomic), false);
    if (emit_op(e, type) != SpvOpTypeStruct)
        return emit_format(e, "atomic<%s>", emit_type(e, type));
    if (!map_get(&web_state(e)->atomic_types, type).pointer) {
        const char *name = web_structure_name(e, type, true);
        map_at(e->cx, &web_state(e)->atomic_types, type)->pointer = (void *)name;
    }
    return map_get(&web_state(e)->atomic_types, type).pointer;
}

const char *web_stored_type(Emitter *e, Id variable)
{
    Id type = ssa_pointee(e->module, variable);
    bool is_array = emit_is_array(e, type);
    Id element = is_array ? emit_operand(e, type, 0) : type;
    const char *name = emit_has(e, variable, MARK_ATOMIC)
                           ? type_in_memory(e, element, web_is_atomic(e, variable, NO_MEMBER))
                           : emit_type(e, element);
    return is_array ? web_array_name(e, type, name, ssa_storage(e->module, variable) == SpvStorageClassWorkgroup)
                    : name;
}

/* A gap after a member becomes part of its size. */
static const char *size_attribute(Emitter *e, Id type, uint32_t member)
{
    if (member + 1 == emit_count(e, type))
        return "";
    uint32_t offset = emit_member_offset(e, type, member), next = emit_member_offset(e, type, member + 1);
    uint32_t end = offset + emit_member_footprint(e, type, member, PACKING_WGSL).size;
    bool has_gap = next != align_up(end, emit_member_footprint(e, type, member + 1, PACKING_WGSL).alignment);
    return has_gap ? emit_format(e, "@size(%u) ", next - offset) : "";
}

static const char *web_structure_name(Emitter *e, Id type, bool has_atomics)
{
    const char **members = emit_name_members(e, type, false), *wanted = ssa_name(&e->annotations, type);
    bool is_laid_out =
        emit_member_decoration(e, type, 0, SpvDecorationOffset) && emit_block_footprint(e, type, PACKING_WGSL).fits;
    Text body = {.cx = e->cx};
    for (uint32_t i = 0; i < emit_count(e, type); i++) {
        Id member = emit_operand(e, type, i);
        const char *name = has_atomics ? type_in_memory(e, member, web_is_atomic(e, type, i)) : emit_type(e, member);
        ADD_TEXT(e, &body, "    %s%s: %s,\n", is_laid_out ? size_attribute(e, type, i) : "", members[i], name);
    }
    return emit_define_structure(e, wanted, emit_count(e, type) ? text_string(&body) : "    unused: i32,\n");
}

const char *web_type_name(Emitter *e, Id type)
{
    if (emit_op(e, type) == SpvOpTypeStruct)
        return web_structure_name(e, type, false);
    if (emit_is_array(e, type))
        return web_array_name(e, type, emit_type(e, emit_operand(e, type, 0)), false);
    if (emit_is_address_type(e, type))
        emit_refuse(e, "buffer device addresses");
    if (emit_op(e, type) == SpvOpTypeRayQueryKHR || emit_op(e, type) == SpvOpTypeAccelerationStructureKHR)
        emit_refuse(e, "ray queries");
    emit_refuse(e, emit_format(e, "a value of %s", spirv_name(spirv_instruction(emit_op(e, type)))));
}

const char *web_declaration(Emitter *e, Declared what, Id id, Id type, const char *name)
{
    static const char *const keywords[] = {
        [DECLARED_VALUE] = "let", [DECLARED_VARIABLE] = "var", [DECLARED_CONSTANT] = "const"};
    (void)id;
    if (what == DECLARED_EMPTY)
        return emit_format(e, "var %s: %s", name, emit_type(e, type));
    return emit_format(e, "%s %s", keywords[what], name);
}

/* Literals and casts */

Phrase web_number(Emitter *e, Numeric numeric, uint64_t bits)
{
    numeric.rows = numeric.columns = 1;
    const char *type = web_numeric_name(e, numeric);
    if (numeric.kind == NUMERIC_INT && (uint32_t)bits == BIT(31))
        return (Phrase){"i32(-2147483648)"};
    if (numeric.kind != NUMERIC_FLOAT)
        return emit_integer(e, numeric, bits, numeric.kind == NUMERIC_UINT ? "u" : "");
    double value = real_from_bits(bits, numeric.width);
    if (isfinite(value))
        return emit_real(e, value, numeric.width, numeric.width == 16 ? "h" : "");
    /* No constant expression can be an infinity or a NaN. */
    if (emit_is_new_helper(e, "spry_float"))
        text_add(&e->definitions, "fn spry_float(bits: u32) -> f32 {\n    return bitcast<f32>(bits);\n}\n\n");
    Phrase single =
        ATOM(e, "spry_float(%s)", web_number(e, emit_vector(NUMERIC_UINT, 1), real_to_bits(value, 32)).text);
    return numeric.width == 32 ? single : ATOM(e, "%s(%s)", type, single.text);
}

Phrase web_zero(Emitter *e, Id type)
{
    return ATOM(e, "%s()", emit_type(e, type));
}

Phrase web_reinterpret(Emitter *e, Phrase value, Numeric from, Numeric to)
{
    if (!from.kind || !to.kind)
        emit_refuse(e, "buffer device addresses");
    if (from.kind == to.kind && from.width == to.width)
        return value;
    bool is_negative_literal = value.text[0] == '-' && is_digit(value.text[1]);
    if (is_negative_literal && from.kind == NUMERIC_INT) /* it has no type yet, and no u32 has its value */
        value = ATOM(e, "%s(%s)", web_numeric_name(e, from), value.text);
    if (emit_is_integer(from) && emit_is_integer(to))
        return ATOM(e, "%s(%s)", web_numeric_name(e, to), value.text);
    return ATOM(e, "bitcast<%s>(%s)", web_numeric_name(e, to), value.text);
}
