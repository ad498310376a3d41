/* Rules for constructions, shuffles and insertions of vectors. Each component is traced to where it was computed, and
 * the vector is then gathered from there in one instruction, if one can do it. */
#include "ssa/opt/simplify.h"

enum { MAX_COMPONENTS = 4, MAX_TRACED_STEPS = 8 };

/* At least one of `scalar` and `vector` is known. */
typedef struct Component {
    Id scalar;
    Id vector;
    uint32_t index;
} Component;

static uint32_t component_count(const Optimizer *o, Id value)
{
    Id type = opt_type(o, value);
    return opt_op(o, type) == SpvOpTypeVector ? opt_operand(o, type, 1) : 1;
}

static Component scalar_component(const Optimizer *o, Id scalar)
{
    if (opt_op(o, scalar) == SpvOpCompositeExtract && component_count(o, opt_operand(o, scalar, 0)) > 1 &&
        !(opt_inst(o, scalar)->flags & INST_NON_UNIFORM))
        return (Component){scalar, opt_operand(o, scalar, 0), opt_operand(o, scalar, 1)};
    return (Component){.scalar = scalar};
}

/* The operand of a construction or a shuffle that has the component, and its index there. */
static Id operand_holding(const Optimizer *o, Id id, uint32_t *index)
{
    const uint32_t *operand = opt_operands(o, id);
    for (; *index >= component_count(o, *operand); operand++)
        *index -= component_count(o, *operand);
    return *operand;
}

/* False if an operand is a vector that could be taken for a scalar: its size is 1, or a specialization constant. */
static bool has_counted_operands(const Optimizer *o, Id id)
{
    FOR_EACH_USE (o, i, id) {
        Id operand = opt_operand(o, id, i);
        if (opt_op(o, opt_type(o, operand)) >= SpvOpTypeVector && component_count(o, operand) == 1)
            return false;
    }
    return true;
}

static Component trace_component(Optimizer *o, Id vector, uint32_t index)
{
    for (uint32_t step = 0; step < MAX_TRACED_STEPS; step++) {
        SpvOp op = opt_op(o, vector);
        if (op == SpvOpCompositeInsert) {
            if (opt_operand(o, vector, 2) == index)
                return scalar_component(o, opt_operand(o, vector, 0));
            vector = opt_operand(o, vector, 1);
        } else if (op == SpvOpVectorShuffle && opt_operand(o, vector, 2 + index) != NO_INDEX &&
                   has_counted_operands(o, vector)) {
            index = opt_operand(o, vector, 2 + index);
            vector = operand_holding(o, vector, &index);
        } else if (op == SpvOpCompositeConstruct && has_counted_operands(o, vector)) {
            vector = operand_holding(o, vector, &index);
            if (component_count(o, vector) == 1)
                return scalar_component(o, vector);
        } else {
            break;
        }
    }
    return (Component){opt_has(o, vector, FACT_GLOBAL) ? opt_constant_part(o, vector, index) : NO_ID, vector, index};
}

Id simplify_component(Simplifier *s, Id id)
{
    Optimizer *o = s->o;
    Id vector = opt_operand(o, id, 0);
    Component component = trace_component(o, vector, opt_operand(o, id, 1));
    if (component.scalar || component.vector == vector)
        return component.scalar;
    return simplify_to(s, id, SpvOpCompositeExtract, WORDS(component.vector, component.index));
}

/* Each of these writes the operands of one way to gather the components, and returns their count; 0 if it cannot. */

static uint32_t gather_constant(const Optimizer *o, const Component *components, uint32_t size, uint32_t *operands)
{
    for (uint32_t i = 0; i < size; i++) {
        operands[i] = components[i].scalar;
        if (!operands[i] || !opt_is_constant(o, operands[i]))
            return 0;
    }
    return size;
}

static uint32_t gather_shuffle(const Optimizer *o, const Component *components, uint32_t size, uint32_t *operands)
{
    operands[0] = operands[1] = components[0].vector;
    for (uint32_t i = 0; i < size; i++) {
        Id vector = components[i].vector;
        if (!vector || (vector != operands[0] && vector != operands[1] && operands[0] != operands[1]))
            return 0;
        if (vector != operands[0])
            operands[1] = vector;
        operands[2 + i] = components[i].index + (vector == operands[0] ? 0 : component_count(o, operands[0]));
    }
    return 2 + size;
}

/* Whether the components start with all of some vector, in order. */
static bool starts_with_vector(const Optimizer *o, const Component *components, uint32_t size)
{
    Id vector = components[0].vector;
    if (!vector || component_count(o, vector) > size)
        return false;
    for (uint32_t i = 0; i < component_count(o, vector); i++)
        if (components[i].vector != vector || components[i].index != i)
            return false;
    return true;
}

static uint32_t gather_parts(const Optimizer *o, const Component *components, uint32_t size, uint32_t *operands)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < size; i += component_count(o, operands[count++])) {
        operands[count] = starts_with_vector(o, components + i, size - i) ? components[i].vector : components[i].scalar;
        if (!operands[count])
            return 0;
    }
    return count;
}

Id simplify_vector(Simplifier *s, Id id)
{
    Optimizer *o = s->o;
    uint32_t size = component_count(o, id);
    if (size == 1 || size > MAX_COMPONENTS)
        return NO_ID;
    Component components[MAX_COMPONENTS] = {{0}};
    for (uint32_t i = 0; i < size; i++)
        components[i] = trace_component(o, id, i);

    uint32_t operands[2 + MAX_COMPONENTS];
    if (gather_constant(o, components, size, operands))
        return opt_intern(o, SpvOpConstantComposite, opt_type(o, id), operands, size);
    if (starts_with_vector(o, components, size) && component_count(o, components[0].vector) == size)
        return components[0].vector == id ? NO_ID : components[0].vector;

    /* No other rule applies to the result, so this does not report it. */
    uint32_t count = gather_shuffle(o, components, size, operands);
    if (count && operands[0] != id && operands[1] != id)
        opt_rewrite(o, id, SpvOpVectorShuffle, operands, count);
    else if ((count = gather_parts(o, components, size, operands)) != 0)
        opt_rewrite(o, id, SpvOpCompositeConstruct, operands, count);
    return NO_ID;
}
