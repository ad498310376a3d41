/* Checks an entry point's inputs and outputs: each is a builtin, or has locations of its own. */
#include "ssa/verify/verifier.h"

/* Both are far beyond any device. */
enum { MOST_INTERFACE_PARTS = 1 << 20, MOST_LOCATIONS = 1 << 28 };

typedef struct PortChecker {
    Verifier *v;
    ModelSet model;
    Map taken;      /* by `space` and a location: its components. By a builtin and `space`: 1. */
    uint64_t space; /* of the current variable: its direction, its index, and whether it is for a patch */
    uint32_t parts;
} PortChecker;

static bool port_has(const PortChecker *c, SpvDecoration decoration)
{
    return ssa_decoration(&c->v->annotations, c->v->id, decoration);
}

static bool is_input_port(const PortChecker *c)
{
    return c->v->operands[0] == SpvStorageClassInput;
}

/* Whether it has an element for each vertex or primitive, if it is an array at all. */
static bool is_arrayed_port(const PortChecker *c)
{
    if (ssa_variable_has(&c->v->annotations, c->v->id, SpvDecorationPatch))
        return false;
    switch (c->model) {
    case FOR_CONTROL: return true;
    case FOR_EVALUATION:
    case FOR_GEOMETRY: return is_input_port(c);
    case FOR_MESH: return !is_input_port(c) && !ssa_variable_has(&c->v->annotations, c->v->id, SpvDecorationPerTaskNV);
    case FOR_FRAGMENT: return ssa_variable_has(&c->v->annotations, c->v->id, SpvDecorationPerVertexKHR);
    default: return false;
    }
}

static void take_components(PortChecker *c, uint32_t location, uint32_t components)
{
    uint32_t *taken = &map_at(c->v->module->cx, &c->taken, c->space << 32 | location)->number;
    verify_that(c->v, !(*taken & components), "shares a location with another variable");
    *taken |= components;
}

/* Returns the next location. */
static uint32_t take_locations(PortChecker *c, Id type, uint32_t location, uint32_t component)
{
    const Verifier *v = c->v;
    const TypeFacts *facts = verify_type(v, type);
    if (!(facts->type_class & (AS_LANES | A_DEVICE_ADDRESS))) {
        SpvOp op = ssa_op(v->module, type);
        verify_that(v, op == SpvOpTypeArray || (!component && (op == SpvOpTypeStruct || op == SpvOpTypeMatrix)),
                    "has a type that cannot go at its location");
        uint32_t count = op == SpvOpTypeArray ? MAX(opt_part_count(&v->o, type), 1) : opt_part_count(&v->o, type);
        for (uint32_t i = 0; i < count; i++)
            location = take_locations(c, opt_part_type(&v->o, type, i), location, component);
        return location;
    }
    verify_that(v, !(facts->type_class & (OF_BOOL | AS_LONG_VECTOR)), "has a type that cannot go at its location");
    bool is_wide = facts->type_class & (OF_64_BITS | A_DEVICE_ADDRESS);
    uint32_t count = MAX(facts->lanes, 1) * (is_wide ? 2 : 1);
    verify_that(v, !component || (component + count <= 4 && !(is_wide && component % 2)), "does not fit its location");
    for (uint32_t components = (BIT(count) - 1) << component; components; components >>= 4)
        take_components(c, location++, components & 0xF);
    return location;
}

static void take_builtin(PortChecker *c, SpvBuiltIn builtin)
{
    uint64_t key = (uint64_t)builtin << 40 | (uint64_t)is_input_port(c) << 32;
    verify_that(c->v, !map_at(c->v->module->cx, &c->taken, key | (uint64_t)1 << 63)->number++,
                "repeats a builtin of its entry point");
}

/* `member` is NO_MEMBER for the variable itself. */
static void verify_port_part(PortChecker *c, Id holder, uint32_t member, Id type)
{
    const Verifier *v = c->v;
    const Annotations *annotations = &v->annotations;
    const uint32_t *builtin = ssa_member_decoration(annotations, holder, member, SpvDecorationBuiltIn);
    const uint32_t *location = ssa_member_decoration(annotations, holder, member, SpvDecorationLocation);
    const uint32_t *component = ssa_member_decoration(annotations, holder, member, SpvDecorationComponent);
    verify_that(v, !builtin != !location && !(builtin && component), "needs either a builtin or a location");
    if (builtin) {
        verify_builtin(v, *builtin, type, c->model);
        if (member == NO_MEMBER)
            take_builtin(c, *builtin);
        return;
    }
    verify_that(v, *location < MOST_LOCATIONS, "has a location that is out of range");
    take_locations(c, type, *location, component ? *component : 0);
}

static void verify_interpolation(const PortChecker *c, Id type)
{
    const Verifier *v = c->v;
    bool is_interpolated = c->model == FOR_FRAGMENT ? is_input_port(c) : !(c->model == FOR_VERTEX && is_input_port(c));
    bool says_how = port_has(c, SpvDecorationFlat) || port_has(c, SpvDecorationNoPerspective) ||
                    port_has(c, SpvDecorationSample) || port_has(c, SpvDecorationCentroid);
    verify_that(v, is_interpolated || !says_how, "says how it is interpolated, but never is");
    bool needs_flat = c->model == FOR_FRAGMENT && is_input_port(c) && (verify_type(v, type)->type_class & AS_LANES) &&
                      (verify_type(v, type)->contents & CONTAINS_NEED_FOR_FLAT) &&
                      type == ssa_pointee(v->module, v->id);
    verify_that(v, !needs_flat || port_has(c, SpvDecorationFlat), "cannot be interpolated, but is not Flat");
    verify_that(v, !port_has(c, SpvDecorationIndex) || c->model == FOR_FRAGMENT,
                "has an Index outside a fragment shader");
}

static bool has_placed_members(const PortChecker *c, Id type)
{
    const Verifier *v = c->v;
    for (uint32_t i = 0; verify_is_type_op(v, type, SpvOpTypeStruct) && i < opt_count(&v->o, type); i++)
        if (ssa_member_decoration(&v->annotations, type, i, SpvDecorationBuiltIn) ||
            ssa_member_decoration(&v->annotations, type, i, SpvDecorationLocation))
            return true;
    return false;
}

static void verify_port(PortChecker *c)
{
    const Verifier *v = c->v;
    Id type = ssa_pointee(v->module, v->id);
    if (verify_is_type_op(v, type, SpvOpTypeArray) && is_arrayed_port(c))
        type = opt_part_type(&v->o, type, 0);
    c->parts += verify_type(v, type)->weight;
    verify_that(v, c->parts <= MOST_INTERFACE_PARTS, "is too large for any device");
    verify_interpolation(c, type);

    const uint32_t *index = ssa_decoration(&v->annotations, v->id, SpvDecorationIndex);
    const uint32_t *stream = ssa_decoration(&v->annotations, v->id, SpvDecorationStream);
    c->space = 1U | (uint32_t)is_input_port(c) << 1 | (index ? *index : 0) << 2 |
               (uint32_t)ssa_variable_has(&v->annotations, v->id, SpvDecorationPatch) << 3 |
               (stream ? *stream % 16 : 0) << 4;
    if (!has_placed_members(c, type)) {
        verify_port_part(c, v->id, NO_MEMBER, type);
        return;
    }
    verify_that(v, ssa_decoration(&v->annotations, type, SpvDecorationBlock), "has placed members, but is no block");
    verify_that(v, !port_has(c, SpvDecorationLocation) && !port_has(c, SpvDecorationBuiltIn), "is placed twice");
    for (uint32_t i = 0; i < opt_count(&v->o, type); i++)
        verify_port_part(c, type, i, opt_part_type(&v->o, type, i));
}

/* NVIDIA's first mesh shaders pass memory with offsets, and have outputs for each view. */
void verify_inputs_and_outputs(Verifier *v, const SsaEntryPoint *entry, ModelSet model)
{
    if (entry->model == SpvExecutionModelTaskNV || entry->model == SpvExecutionModelMeshNV || !v->options.is_for_vulkan)
        return;
    PortChecker c = {.v = v, .model = model};
    FOR_EACH (const Id, variable, entry->interface) {
        verify_look_at(v, *variable);
        if (v->operands[0] == SpvStorageClassInput || v->operands[0] == SpvStorageClassOutput) {
            verify_that(v, v->op == SpvOpVariable, "is an input or an output, but has no type");
            verify_port(&c);
        }
    }
}
