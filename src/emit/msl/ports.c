/* Inputs and outputs are the members of two structures, `in` and `out`. A member can only be a scalar or a vector, so
 * anything else is a local of the entry point, whose parts are copied from `in` at its start or to `out` at its end. */
#include "emit/msl/writer.h"

enum { METAL_ATTRIBUTE_COUNT = 31, METAL_COLOR_COUNT = 8 };

struct MetalPort {
    Leaf leaf;             /* its place has a text if it is a part of a local */
    MetalRoot *root;       /* otherwise this comes to stand for the member */
    const char *attribute; /* of a builtin */
    bool is_output;
};

/* One of the two structures, while it is being written. */
typedef struct MetalInterface {
    bool is_output;
    const char *name, *type;
    MetalGlobal *global;
    Text members;
    Map shared; /* by location: the member that several variables have components of */
} MetalInterface;

static const struct {
    SpvBuiltIn builtin;
    const char *name;
    MetalFeature feature;
} metal_outputs[] = {
    {SpvBuiltInPosition, "position"},
    {SpvBuiltInPointSize, "point_size"},
    {SpvBuiltInClipDistance, "clip_distance"},
    {SpvBuiltInLayer, "render_target_array_index", METAL_NEEDS_LAYERS},
    {SpvBuiltInViewportIndex, "viewport_array_index", METAL_NEEDS_LAYERS},
    {SpvBuiltInFragDepth, "depth"},
    {SpvBuiltInSampleMask, "sample_mask"},
    {SpvBuiltInFragStencilRefEXT, "stencil", METAL_NEEDS_STENCIL},
};

static Id initializer_of_port(const Emitter *e, Id variable)
{
    return emit_count(e, variable) > 1 ? emit_operand(e, variable, 1) : NO_ID;
}

/* Builtins */

static const char *output_attribute(const Emitter *e, const Leaf *leaf, const char *name, SpvBuiltIn builtin)
{
    if (builtin == SpvBuiltInPosition && emit_leaf_decoration(e, leaf, SpvDecorationInvariant)) {
        metal_need(e, METAL_NEEDS_INVARIANCE);
        return "position, invariant";
    }
    if (builtin != SpvBuiltInFragDepth)
        return name;
    if (emit_mode(e, SpvExecutionModeDepthGreater))
        return "depth(greater)";
    return emit_mode(e, SpvExecutionModeDepthLess) ? "depth(less)" : "depth(any)";
}

static void declare_builtin_output(Emitter *e, Leaf leaf, MetalRoot *root, SpvBuiltIn builtin)
{
    uint32_t row = 0;
    while (row < COUNT_OF(metal_outputs) && metal_outputs[row].builtin != builtin)
        row++;
    if (row == COUNT_OF(metal_outputs))
        metal_refuse_builtin(e, builtin);
    metal_need(e, metal_outputs[row].feature);
    leaf.name = metal_outputs[row].name;
    bool is_tested = builtin == SpvBuiltInFragDepth || builtin == SpvBuiltInFragStencilRefEXT;
    if (is_tested && emit_mode(e, SpvExecutionModeEarlyFragmentTests)) { /* Vulkan ignores it, and Metal refuses it */
        root->stored_kind = NUMERIC_NONE;
        metal_declare_local(e, root, emit_global_name(e, leaf.name, ""), leaf.place.type, NO_ID);
        return;
    }
    MetalPort port = {leaf, root, output_attribute(e, &leaf, leaf.name, builtin), .is_output = true};
    PUSH(e->cx, metal_state(e)->ports, port);
}

/* The rasteriser keeps the distances to itself, so they are also passed as varyings. */
static void declare_clip_varyings(Emitter *e, Id type, MetalRoot *root, bool is_output)
{
    if (!is_output)
        metal_declare_local(e, root, emit_global_name(e, "clip_distance", ""), type, NO_ID);
    for (uint32_t i = 0, count = emit_spend_parts(e, type); i < count; i++) {
        Leaf leaf = {.place.type = emit_operand(e, type, 0), .name = emit_format(e, "clip%u", i)};
        leaf.place.text = emit_format(e, "[%u]", i);
        PUSH(e->cx, metal_state(e)->ports, (MetalPort){leaf, root, emit_format(e, "user(clip%u)", i), is_output});
    }
}

static void declare_metal_builtin(Emitter *e, Leaf leaf, bool is_output)
{
    static const MetalStored only_element = {.shape = METAL_ONLY_ELEMENT}, distances = {.shape = METAL_ARRAY};
    MetalRoot *root = metal_root(e, leaf.place.root, leaf.member);
    SpvBuiltIn builtin = *emit_leaf_decoration(e, &leaf, SpvDecorationBuiltIn);
    root->stored_kind = NUMERIC_UINT;
    if (builtin == SpvBuiltInSampleMask)
        root->stored = &only_element;
    if (builtin == SpvBuiltInClipDistance && is_output)
        root->stored = &distances;
    if (is_output)
        declare_builtin_output(e, leaf, root, builtin);
    if (builtin == SpvBuiltInClipDistance)
        declare_clip_varyings(e, leaf.place.type, root, is_output);
}

static void declare_builtin_port(Emitter *e, Id variable, bool is_output)
{
    Id type = ssa_pointee(e->module, variable);
    if (emit_decoration(e, variable, SpvDecorationBuiltIn)) {
        if (e->entities[variable].uses || initializer_of_port(e, variable))
            declare_metal_builtin(e, (Leaf){.place = {.type = type, .root = variable}, .member = NO_MEMBER}, is_output);
        return;
    }
    for (uint32_t i = 0; i < emit_count(e, type); i++) {
        Leaf leaf = {.place = {.type = emit_operand(e, type, i), .root = variable}, .structure = type, .member = i};
        if (emit_uses_builtin_member(e, variable, i) && emit_leaf_decoration(e, &leaf, SpvDecorationBuiltIn))
            declare_metal_builtin(e, leaf, is_output);
    }
}

/* The shader's own */

void metal_declare_port(Emitter *e, Id variable)
{
    MetalWriter *metal = metal_state(e);
    Id type = ssa_pointee(e->module, variable);
    bool is_output = ssa_storage(e->module, variable) == SpvStorageClassOutput;
    if (emit_is_per_vertex(e, variable))
        emit_refuse(e, "an input for each vertex");
    if (emit_is_builtin_port(e, variable)) {
        declare_builtin_port(e, variable, is_output);
        return;
    }
    /* Metal wants a source for each input, even one that is never read. */
    if (!is_output && !e->entities[variable].uses)
        return;

    const uint32_t *location = emit_decoration(e, variable, SpvDecorationLocation);
    Leaf whole = {.place = {.type = type, .root = variable}, .location = location ? *location : 0};
    whole.name = emit_identifier(e, ssa_name(&e->annotations, variable));
    if (!*whole.name)
        whole.name = emit_format(e, "%s%u", is_output ? "output" : "input", whole.location);
    MetalRoot *root = metal_root(e, variable, NO_MEMBER);
    if (emit_numeric(e, type).columns == 1 && emit_numeric(e, type).kind) {
        PUSH(e->cx, metal->ports, (MetalPort){whole, root, .is_output = is_output});
        return;
    }
    metal_declare_local(e, root, emit_name_global(e, variable, whole.name), type, initializer_of_port(e, variable));
    Leaves leaves = {0};
    emit_gather_leaves(e, variable, &leaves);
    FOR_EACH (Leaf, leaf, leaves) {
        leaf->place.text += strlen(root->text);
        PUSH(e->cx, metal->ports, (MetalPort){*leaf, root, .is_output = is_output});
    }
}

/* The structures */

static bool is_varying(const Emitter *e, bool is_output)
{
    return (e->stage == SPRY_STAGE_VERTEX) == is_output;
}

static uint32_t component_of_port(const Emitter *e, const MetalPort *port)
{
    const uint32_t *component = port->attribute ? NULL : emit_leaf_decoration(e, &port->leaf, SpvDecorationComponent);
    return component ? *component : 0;
}

/* An attribute or a colour can only be declared once. */
static uint64_t slot_of_port(const Emitter *e, const MetalPort *port)
{
    const uint32_t *index = emit_leaf_decoration(e, &port->leaf, SpvDecorationIndex);
    return ((uint64_t)(index ? *index : 0) << 32 | port->leaf.location) + 1;
}

static const char *sampling_of_port(const Emitter *e, const Leaf *leaf)
{
    if (emit_leaf_decoration(e, leaf, SpvDecorationSample))
        return "sample";
    return emit_leaf_decoration(e, leaf, SpvDecorationCentroid) ? "centroid" : "center";
}

static const char *perspective_of_port(const Emitter *e, const Leaf *leaf)
{
    return emit_leaf_decoration(e, leaf, SpvDecorationNoPerspective) ? "no_perspective" : "perspective";
}

static bool is_flat_port(const Emitter *e, const Leaf *leaf)
{
    return emit_leaf_decoration(e, leaf, SpvDecorationFlat) || emit_is_integer(emit_numeric(e, leaf->place.type));
}

static bool is_interpolant(const Emitter *e, const MetalPort *port)
{
    return port->root->is_interpolated && !port->attribute && !port->leaf.place.text && !is_flat_port(e, &port->leaf);
}

static const char *varying_attribute(const Emitter *e, const MetalPort *port)
{
    const Leaf *leaf = &port->leaf;
    uint32_t component = component_of_port(e, port);
    const char *user = component ? emit_format(e, "user(locn%u_%u)", leaf->location, component)
                                 : emit_format(e, "user(locn%u)", leaf->location);
    if (port->is_output || is_interpolant(e, port))
        return user;
    if (is_flat_port(e, leaf))
        return emit_format(e, "%s, flat", user);
    const char *qualifier = emit_format(e, "%s_%s", sampling_of_port(e, leaf), perspective_of_port(e, leaf));
    return strcmp(qualifier, "center_perspective") == 0 ? user : emit_format(e, "%s, %s", user, qualifier);
}

static const char *attribute_of_port(const Emitter *e, const MetalPort *port)
{
    uint32_t location = port->leaf.location;
    if (port->attribute)
        return port->attribute;
    if (is_varying(e, port->is_output))
        return varying_attribute(e, port);
    if (location >= (port->is_output ? METAL_COLOR_COUNT : METAL_ATTRIBUTE_COUNT))
        emit_refuse(e, emit_format(e, "the location %u", location));
    if (!port->is_output)
        return emit_format(e, "attribute(%u)", location);
    const uint32_t *index = emit_leaf_decoration(e, &port->leaf, SpvDecorationIndex);
    return index ? emit_format(e, "color(%u), index(%u)", location, *index) : emit_format(e, "color(%u)", location);
}

/* Returns the text of the member. */
static const char *add_interface_member(Emitter *e, MetalInterface *interface, const MetalPort *port, bool is_shared)
{
    Id type = port->leaf.place.type;
    Numeric numeric = emit_numeric(e, ssa_without_arrays(e->module, type));
    if (numeric.width == 64)
        emit_refuse(e, "an input or output of 64 bits");
    if (port->attribute && emit_is_integer(numeric))
        numeric.kind = NUMERIC_UINT;
    if (is_shared)
        numeric.rows = 4;
    const char *spelt = metal_numeric_name(e, numeric), *dimension = "";
    if (is_interpolant(e, port)) {
        metal_need(e, METAL_NEEDS_INTERPOLANTS);
        spelt = emit_format(e, "interpolant<%s, interpolation::%s>", spelt, perspective_of_port(e, &port->leaf));
    }
    if (emit_is_array(e, type) && numeric.kind == NUMERIC_FLOAT)
        dimension = emit_format(e, " [%u]", emit_spend_parts(e, type));

    /* Any two ids will do as the owners of the names. */
    Id owner = interface->is_output ? e->entry->function : emit_type_of(e, e->entry->function);
    const char *name = emit_free_member_name(
        e, owner, is_shared ? emit_format(e, "location%u", port->leaf.location) : port->leaf.name);
    ADD_TEXT(e, &interface->members, "    %s %s [[%s]]%s;\n", spelt, name, attribute_of_port(e, port), dimension);
    if (!port->attribute)
        emit_report_port(e, name, port->leaf.location, port->is_output);
    return emit_format(e, "%s.%s", interface->name, name);
}

static const char *member_for_port(Emitter *e, MetalInterface *interface, const MetalPort *port)
{
    const char *shared = port->attribute ? NULL : map_get(&interface->shared, slot_of_port(e, port)).pointer;
    if (!shared)
        return add_interface_member(e, interface, port, false);
    if (!*shared) {
        shared = add_interface_member(e, interface, port, true);
        map_at(e->cx, &interface->shared, slot_of_port(e, port))->pointer = (void *)shared;
    }
    return emit_components(e, (Phrase){shared}, 4, component_of_port(e, port),
                           emit_numeric(e, port->leaf.place.type).rows)
        .text;
}

static void connect_port(Emitter *e, MetalInterface *interface, const MetalPort *port)
{
    MetalWriter *metal = metal_state(e);
    MetalRoot *root = port->root;
    const Leaf *leaf = &port->leaf;
    const char *member = member_for_port(e, interface, port);
    bool is_swizzle = strchr(member, '.') != strrchr(member, '.'), is_part = leaf->place.text;
    if (!is_part && !is_swizzle && !is_interpolant(e, port)) {
        root->text = member;
        root->global = interface->global;
        return;
    }
    if (!is_part)
        metal_declare_local(e, root, emit_global_name(e, leaf->name, ""), leaf->place.type,
                            initializer_of_port(e, leaf->place.root));
    if (is_interpolant(e, port)) {
        const char *sampling = sampling_of_port(e, leaf);
        root->interpolant = member;
        root->partner = interface->global;
        member = emit_format(e, "%s.interpolate_at_%s(%s)", member, sampling,
                             *sampling == 's' ? metal_builtin(e, SpvBuiltInSampleId) : "");
    }
    const char *local = emit_format(e, "%s%s", root->text, is_part ? leaf->place.text : "");
    if (port->is_output)
        ADD_LINE(e, metal->epilogue, "%s = %s", member, local);
    else
        ADD_LINE(e, metal->prologue, "%s = %s", local, member);
}

static MetalInterface define_interface(Emitter *e, bool is_output)
{
    MetalInterface interface = {.is_output = is_output, .members.cx = e->cx};
    interface.name = emit_global_name(e, is_output ? "out" : "in", "");
    interface.type = emit_global_name(e, emit_format(e, "%s_%s", e->entry_name, is_output ? "out" : "in"), "");
    interface.global = metal_new_global(e, emit_format(e, "thread %s&", interface.type), interface.name);
    FOR_EACH (const MetalPort, port, metal_state(e)->ports)
        if (port->is_output == is_output && !is_varying(e, is_output) && component_of_port(e, port))
            map_at(e->cx, &interface.shared, slot_of_port(e, port))->pointer = (void *)"";
    FOR_EACH (const MetalPort, port, metal_state(e)->ports)
        if (port->is_output == is_output)
            connect_port(e, &interface, port);
    if (!interface.members.bytes.count)
        return interface;
    if (is_output && e->stage == SPRY_STAGE_VERTEX && !strstr(text_string(&interface.members), "[[position"))
        text_add(&interface.members, "    float4 spry_position [[position]];\n");
    ADD_TEXT(e, &e->definitions, "struct %s {\n%s};\n\n", interface.type, text_string(&interface.members));
    return interface;
}

/* When each sample is shaded, Vulkan's position is the sample's. */
static void move_position_to_sample(Emitter *e)
{
    bool shades_samples = false, uses_position = false;
    FOR_EACH (const Id, variable, e->ports_in_order) {
        const uint32_t *builtin = emit_decoration(e, *variable, SpvDecorationBuiltIn);
        if (!e->entities[*variable].uses)
            continue;
        shades_samples |= ssa_variable_has(&e->annotations, *variable, SpvDecorationSample);
        shades_samples |= builtin && (*builtin == SpvBuiltInSampleId || *builtin == SpvBuiltInSamplePosition);
        uses_position |= builtin && *builtin == SpvBuiltInFragCoord;
    }
    if (!shades_samples || !uses_position)
        return;
    const char *position = metal_builtin(e, SpvBuiltInFragCoord);
    ADD_LINE(e, metal_state(e)->prologue, "%s.xy = floor(%s.xy) + %s", position, position,
             metal_builtin(e, SpvBuiltInSamplePosition));
}

void metal_define_ports(Emitter *e)
{
    MetalWriter *metal = metal_state(e);
    MetalInterface inputs = define_interface(e, false), outputs = define_interface(e, true);
    if (inputs.members.bytes.count)
        metal->stage_in = emit_format(e, "%s %s [[stage_in]]", inputs.type, inputs.name);
    if (outputs.members.bytes.count) {
        metal->outputs = outputs.global;
        metal->output_type = outputs.type;
    }
    move_position_to_sample(e);
}

void metal_initialize_outputs(Emitter *e)
{
    FOR_EACH (const MetalPort, port, metal_state(e)->ports) {
        const Leaf *leaf = &port->leaf;
        Id value = leaf->place.text || port->root->global != metal_state(e)->outputs
                       ? NO_ID
                       : initializer_of_port(e, leaf->place.root);
        if (!value || emit_op(e, value) == SpvOpConstantNull)
            continue;
        Lvalue place = emit_lvalue(e, leaf->place.root);
        if (leaf->structure)
            place = emit_lvalue_part(e, &place, leaf->member);
        Phrase whole = emit_value(e, value);
        emit_store(e, &place, leaf->structure ? emit_part(e, whole, leaf->structure, leaf->member) : whole);
    }
}

/* Metal's offsets are from the pixel's corner, in sixteenths. */
Phrase metal_interpolate(Emitter *e, Id id)
{
    Id pointer = emit_operand(e, id, 2), variable = emit_root(e, pointer);
    const MetalRoot *root = metal_root(e, variable, NO_MEMBER);
    Lvalue place = emit_lvalue(e, pointer);
    if (ssa_variable_has(&e->annotations, variable, SpvDecorationFlat))
        return emit_load(e, &place);
    if (!root->interpolant)
        emit_refuse(e, "interpolating a builtin, or a part of an array, a matrix or a block");
    metal_mention(e, root->partner);
    const char *where = "centroid()";
    if (emit_operand(e, id, 1) == GLSLstd450InterpolateAtSample)
        where = emit_format(e, "sample(%s)", emit_value_as(e, emit_operand(e, id, 3), NUMERIC_UINT).text);
    if (emit_operand(e, id, 1) == GLSLstd450InterpolateAtOffset)
        where = emit_format(e, "offset(float2(%s) + 0.4375)", emit_value(e, emit_operand(e, id, 3)).text);
    return ATOM(e, "%s.interpolate_at_%s%s", root->interpolant, where, place.text + strlen(root->text));
}
