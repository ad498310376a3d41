/* Compilers take vectors apart to build others. This turns vec4(p.x, p.y, p.z, 1.0) back into vec4(p, 1.0), and
 * vec2(p.z, p.x) into p.zx. */
#include "emit/emitter.h"

/* The vector that a value is a component of, or NO_ID. */
static Id source_vector(const Emitter *e, Id value)
{
    if (emit_op(e, value) != SpvOpCompositeExtract || emit_count(e, value) != 2)
        return NO_ID;
    Id whole = emit_operand(e, value, 0);
    return emit_op(e, emit_type_of(e, whole)) == SpvOpTypeVector ? whole : NO_ID;
}

static bool spells_vector(const Emitter *e, const Id *parts, uint32_t count, Id vector)
{
    uint32_t rows = emit_part_count(e, emit_type_of(e, vector));
    for (uint32_t i = 0; i < rows; i++)
        if (i == count || source_vector(e, parts[i]) != vector || emit_operand(e, parts[i], 1) != i)
            return false;
    return true;
}

static bool regroup_as_swizzle(Emitter *e, Id id)
{
    Id vector = source_vector(e, emit_operand(e, id, 0));
    uint32_t count = emit_count(e, id), shuffle[2 + 4] = {vector, vector};
    for (uint32_t i = 0; i < count; i++) {
        if (!vector || count > 4 || source_vector(e, emit_operand(e, id, i)) != vector)
            return false;
        shuffle[2 + i] = emit_operand(e, emit_operand(e, id, i), 1);
    }
    ssa_inst(e->module, id)->op = SpvOpVectorShuffle;
    ssa_set_operands(e->module, id, shuffle, 2 + count);
    return true;
}

static void regroup_construction(Emitter *e, Id id)
{
    Id *parts = ssa_operands(e->module, id);
    uint32_t count = emit_count(e, id), kept = 0;
    for (uint32_t i = 0; i < count;) {
        Id vector = source_vector(e, parts[i]);
        bool is_whole = vector && spells_vector(e, parts + i, count - i, vector);
        parts[kept++] = is_whole ? vector : parts[i];
        i += is_whole ? emit_part_count(e, emit_type_of(e, vector)) : 1;
    }
    ssa_inst(e->module, id)->count = (uint16_t)kept;
}

void emit_regroup_vectors(Emitter *e)
{
    FOR_EACH (SsaFunction *, function, e->functions) {
        FOR_EACH_INST (e->module, id, (*function)->body) {
            if (emit_op(e, id) == SpvOpCompositeConstruct && emit_op(e, emit_type_of(e, id)) == SpvOpTypeVector &&
                !regroup_as_swizzle(e, id))
                regroup_construction(e, id);
        }
    }
}
