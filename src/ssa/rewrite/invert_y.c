/* The output holds the position with its y negated at all times: each store negates what it writes, and each load what
 * it reads. So it does not matter where a shader returns or emits, and a mesh shader's outputs are never read. */
#include "ssa/annotations.h"
#include "ssa/opt/optimizer.h"
#include "ssa/rewrite/rewrite.h"

/* The way from an output to the y of its position: an array of vertices, a block, and the vector. */
enum { LONGEST_Y_PATH = 3, Y_COMPONENT = 1, MOST_INVERTED_VERTICES = 1024 };

#define EVERY_ELEMENT (UINT32_MAX - 1)

typedef struct YPath {
    uint32_t steps[LONGEST_Y_PATH];
    uint32_t length;
} YPath;

typedef struct Inverter {
    Optimizer o;
    Map paths; /* by variable */
} Inverter;

/* Its length is 0 if the output holds no position. */
static YPath path_to_y(const Optimizer *o, const Annotations *annotations, Id variable)
{
    YPath path = {0};
    Id type = opt_pointee(o, variable);
    if (opt_op(o, type) == SpvOpTypeArray) {
        path.steps[path.length++] = EVERY_ELEMENT;
        type = opt_part_type(o, type, 0);
    }
    const uint32_t *builtin = ssa_decoration(annotations, variable, SpvDecorationBuiltIn);
    for (uint32_t i = 0; !builtin && opt_op(o, type) == SpvOpTypeStruct && i < opt_count(o, type); i++) {
        const uint32_t *of_member = ssa_member_decoration(annotations, type, i, SpvDecorationBuiltIn);
        if (of_member && *of_member == SpvBuiltInPosition) {
            builtin = of_member;
            path.steps[path.length++] = i;
            type = opt_part_type(o, type, i);
        }
    }
    path.steps[path.length++] = Y_COMPONENT;
    return builtin && *builtin == SpvBuiltInPosition && opt_op(o, type) == SpvOpTypeVector ? path : (YPath){0};
}

static void find_positions(Inverter *inverter)
{
    const Optimizer *o = &inverter->o;
    Annotations annotations = ssa_index_decorations(o->module);
    FOR_EACH (const SsaEntryPoint, entry, o->module->entry_points) {
        FOR_EACH (const Id, variable, entry->interface) {
            if (entry->model == SpvExecutionModelTessellationControl || opt_op(o, *variable) != SpvOpVariable ||
                opt_storage(o, *variable) != SpvStorageClassOutput)
                continue;
            YPath path = path_to_y(o, &annotations, *variable);
            if (!path.length)
                continue;
            if (opt_count(o, *variable) > 1 && opt_op(o, opt_operand(o, *variable, 1)) != SpvOpConstantNull)
                fatal_at(o->cx, NO_LOC, E_UNSUPPORTED, "y cannot be inverted in a position that has an initial value");
            map_at(o->cx, &inverter->paths, *variable)->pointer = arena_copy(&o->cx->arena, &path, sizeof path);
        }
    }
}

/* A value like the given one, but with each y at the end of the path negated. */
static Id negated_along(Optimizer *o, Id value, const uint32_t *steps, uint32_t length)
{
    Id type = opt_type(o, value);
    if (!length)
        return opt_insert(o, SpvOpFNegate, type, &value, 1);
    bool is_all = *steps == EVERY_ELEMENT;
    uint32_t end = is_all ? opt_part_count(o, type) : *steps + 1;
    if (is_all && (!end || end > MOST_INVERTED_VERTICES))
        fatal_at(o->cx, NO_LOC, E_UNSUPPORTED, "y cannot be inverted in a copy of this many vertices");
    for (uint32_t i = is_all ? 0 : *steps; i < end; i++) {
        Id part = opt_insert(o, SpvOpCompositeExtract, opt_part_type(o, type, i), WORDS(value, i));
        Id negated = negated_along(o, part, steps + 1, length - 1);
        value = opt_insert(o, SpvOpCompositeInsert, type, WORDS(negated, value, i));
    }
    return value;
}

static Id negated_if_y(Optimizer *o, Id value, Id component)
{
    Id negated = opt_insert(o, SpvOpFNegate, opt_type(o, value), &value, 1);
    Id y = opt_integer(o, opt_type(o, component), Y_COMPONENT);
    Id is_y = opt_insert(o, SpvOpIEqual, opt_bool_type(o), WORDS(component, y));
    return opt_insert(o, SpvOpSelect, opt_type(o, value), WORDS(is_y, negated, value));
}

/* Writes the indices of a pointer from its root on, and returns their count. More than fit count as one too many. */
static uint32_t gather_indices(const Optimizer *o, Id pointer, Id *indices)
{
    uint32_t count = 0;
    for (; opt_op(o, pointer) == SpvOpAccessChain; pointer = opt_operand(o, pointer, 0)) {
        uint32_t more = opt_count(o, pointer) - 1;
        if (count + more > LONGEST_Y_PATH)
            return LONGEST_Y_PATH + 1;
        memmove(indices + more, indices, count * sizeof *indices);
        memcpy(indices, opt_operands(o, pointer) + 1, more * sizeof *indices);
        count += more;
    }
    return count;
}

/* What a value that passes through the pointer has to become. */
static Id inverted(Optimizer *o, const YPath *path, Id pointer, Id value)
{
    Id indices[LONGEST_Y_PATH] = {0};
    uint32_t count = gather_indices(o, pointer, indices);
    if (count > path->length)
        return value;
    for (uint32_t i = 0; i < count; i++) {
        if (path->steps[i] == EVERY_ELEMENT)
            continue;
        if (opt_op(o, indices[i]) != SpvOpConstant)
            return negated_if_y(o, value, indices[i]);
        if (opt_index(o, indices[i]) != path->steps[i])
            return value;
    }
    return negated_along(o, value, path->steps + count, path->length - count);
}

static void invert_access(Optimizer *o, const YPath *path, Id id)
{
    Id pointer = opt_operand(o, id, 0);
    if (opt_op(o, id) == SpvOpStore) {
        Id value = inverted(o, path, pointer, opt_operand(o, id, 1));
        opt_operands(o, id)[1] = value;
        return;
    }
    Id stored = opt_insert(o, SpvOpLoad, opt_type(o, id), opt_operands(o, id), opt_count(o, id));
    Id value = inverted(o, path, pointer, stored);
    opt_rewrite(o, id, SpvOpCopyObject, &value, 1);
}

static void invert_accesses(Inverter *inverter)
{
    Optimizer *o = &inverter->o;
    EDIT_ROUTINE (o, id) {
        SpvOp op = opt_op(o, id);
        FOR_EACH_USE (o, i, id) {
            const YPath *path = map_get(&inverter->paths, ssa_root_pointer(o->module, opt_operand(o, id, i))).pointer;
            if (!path || op == SpvOpAccessChain)
                continue;
            if (i != 0 || (op != SpvOpLoad && op != SpvOpStore))
                fatal_at(o->cx, opt_inst(o, id)->loc, E_UNSUPPORTED,
                         "y cannot be inverted, since this uses the position other than by loading or storing it");
            invert_access(o, path, id);
            break;
        }
    }
}

void ssa_invert_y(Module *module)
{
    Inverter inverter = {0};
    opt_open_for(&inverter.o, module, "y cannot be inverted");
    find_positions(&inverter);
    FOR_EACH (OptRoutine *, routine, inverter.o.routines) {
        inverter.o.routine = *routine;
        invert_accesses(&inverter);
    }
}
