/* Inputs and outputs become private variables. A new entry point fills the inputs from its parameters, calls the
 * shader's own, and returns the outputs. */
#include "emit/wgsl/writer.h"

typedef struct WebBuiltin {
    SpvBuiltIn builtin;
    const char *name;
    WebDirective directive;
} WebBuiltin;

static const WebBuiltin web_builtins[] = {
    {SpvBuiltInPosition, "position"},
    {SpvBuiltInFragCoord, "position"},
    {SpvBuiltInVertexIndex, "vertex_index"},
    {SpvBuiltInInstanceIndex, "instance_index"},
    {SpvBuiltInClipDistance, "clip_distances", WEB_CLIP_DISTANCES},
    {SpvBuiltInFrontFacing, "front_facing"},
    {SpvBuiltInFragDepth, "frag_depth"},
    {SpvBuiltInSampleId, "sample_index"},
    {SpvBuiltInSampleMask, "sample_mask"},
    {SpvBuiltInPrimitiveId, "primitive_index", WEB_PRIMITIVE_INDEX},
    {SpvBuiltInLocalInvocationId, "local_invocation_id"},
    {SpvBuiltInLocalInvocationIndex, "local_invocation_index"},
    {SpvBuiltInGlobalInvocationId, "global_invocation_id"},
    {SpvBuiltInWorkgroupId, "workgroup_id"},
    {SpvBuiltInNumWorkgroups, "num_workgroups"},
    {SpvBuiltInSubgroupSize, "subgroup_size", WEB_SUBGROUPS},
    {SpvBuiltInSubgroupLocalInvocationId, "subgroup_invocation_id", WEB_SUBGROUPS},
    {SpvBuiltInSubgroupId, "subgroup_id", WEB_SUBGROUPS},
    {SpvBuiltInNumSubgroups, "num_subgroups", WEB_SUBGROUPS},
    {SpvBuiltInPointSize, "point_size"}, /* it is only ever 1, and stays private */
};

static const WebBuiltin *web_builtin(const Emitter *e, const Leaf *leaf)
{
    const uint32_t *builtin = emit_leaf_decoration(e, leaf, SpvDecorationBuiltIn);
    if (!builtin)
        return NULL;
    for (uint32_t i = 0; i < COUNT_OF(web_builtins); i++)
        if (web_builtins[i].builtin == *builtin &&
            (*builtin != SpvBuiltInClipDistance || e->stage == SPRY_STAGE_VERTEX))
            return &web_builtins[i];
    emit_refuse(e, emit_format(e, "the builtin %s", emit_enumerant(SPV_OPERAND_BUILT_IN, *builtin)));
}

static bool is_input_leaf(const Emitter *e, const Leaf *leaf)
{
    return ssa_storage(e->module, leaf->place.root) == SpvStorageClassInput;
}

static void declare_private_port(Emitter *e, Id variable, const char *name, Id type)
{
    bool has_value = emit_count(e, variable) > 1 && emit_op(e, emit_operand(e, variable, 1)) != SpvOpConstantNull;
    if (has_value && type != ssa_pointee(e->module, variable))
        emit_refuse(e, "an initial value for a block of builtins");
    ADD_TEXT(e, &web_state(e)->globals, "var<private> %s: %s%s%s;\n", name, emit_type(e, type), has_value ? " = " : "",
             has_value ? emit_value(e, emit_operand(e, variable, 1)).text : "");
}

void web_declare_port(Emitter *e, Id variable)
{
    if (emit_is_builtin_port(e, variable))
        return;
    if (emit_is_per_vertex(e, variable))
        emit_refuse(e, "an input for each vertex");
    const uint32_t *location = emit_decoration(e, variable, SpvDecorationLocation);
    bool is_input = ssa_storage(e->module, variable) == SpvStorageClassInput;
    const char *fallback = emit_format(e, "%s%u", is_input ? "input" : "output", location ? *location : 0);
    declare_private_port(e, variable, emit_name_global(e, variable, fallback), ssa_pointee(e->module, variable));
}

void web_locate_builtin(Emitter *e, Id structure, uint32_t member, Lvalue *place)
{
    FOR_EACH (const Leaf, known, web_state(e)->builtins) {
        if (known->place.root == place->root && known->member == member) {
            place->text = known->name;
            return;
        }
    }
    Leaf leaf = {.place = *place, .structure = structure, .member = member};
    leaf.name = leaf.place.text = place->text = emit_global_name(e, web_builtin(e, &leaf)->name, "");
    web_enable(e, web_builtin(e, &leaf)->directive);
    declare_private_port(e, place->root, leaf.name, place->type);
    PUSH(e->cx, web_state(e)->builtins, leaf);
}

const char *web_pixel_position(Emitter *e)
{
    FOR_EACH (const Id, variable, e->ports_in_order) {
        const uint32_t *builtin = emit_decoration(e, *variable, SpvDecorationBuiltIn);
        if (builtin && *builtin == SpvBuiltInFragCoord)
            return emit_lvalue(e, *variable).text;
    }
    if (!web_state(e)->has_own_pixel)
        text_add(&web_state(e)->globals, "var<private> spry_pixel: vec4f;\n");
    web_state(e)->has_own_pixel = true;
    return "spry_pixel";
}

/* The interface */

static const char *interpolation_attribute(Emitter *e, const Leaf *leaf)
{
    if ((e->stage == SPRY_STAGE_VERTEX) == is_input_leaf(e, leaf))
        return "";
    if (emit_leaf_decoration(e, leaf, SpvDecorationFlat) || emit_is_integer(emit_numeric(e, leaf->place.type)))
        return "@interpolate(flat) ";
    const char *sampling = emit_leaf_decoration(e, leaf, SpvDecorationCentroid) ? ", centroid" : "";
    if (emit_leaf_decoration(e, leaf, SpvDecorationSample))
        sampling = ", sample";
    if (emit_leaf_decoration(e, leaf, SpvDecorationNoPerspective))
        return emit_format(e, "@interpolate(linear%s) ", sampling);
    return *sampling ? emit_format(e, "@interpolate(perspective%s) ", sampling) : "";
}

static const char *port_attributes(Emitter *e, const Leaf *leaf, const char *name)
{
    const WebBuiltin *builtin = web_builtin(e, leaf);
    if (builtin) {
        bool is_invariant =
            builtin->builtin == SpvBuiltInPosition && emit_leaf_decoration(e, leaf, SpvDecorationInvariant);
        return emit_format(e, "@builtin(%s) %s", builtin->name, is_invariant ? "@invariant " : "");
    }
    const uint32_t *component = emit_leaf_decoration(e, leaf, SpvDecorationComponent);
    if (component && *component)
        emit_refuse(e, "inputs or outputs that share a location");
    emit_report_port(e, name, leaf->location, !is_input_leaf(e, leaf));
    const uint32_t *index = emit_leaf_decoration(e, leaf, SpvDecorationIndex);
    if (web_state(e)->directives[WEB_DUAL_SOURCE] && !is_input_leaf(e, leaf))
        return emit_format(e, "@location(%u) @blend_src(%u) ", leaf->location, index ? *index : 0);
    return emit_format(e, "@location(%u) %s", leaf->location, interpolation_attribute(e, leaf));
}

/* WGSL's integer builtins are unsigned, and its sample mask is no array. Returns the type that the port has. */
static const char *settle_port_type(Emitter *e, Leaf *leaf)
{
    const WebBuiltin *builtin = web_builtin(e, leaf);
    if (builtin && builtin->builtin == SpvBuiltInSampleMask)
        leaf->place = emit_lvalue_part(e, &leaf->place, 0);
    Numeric numeric = emit_numeric(e, leaf->place.type);
    if (builtin && emit_is_integer(numeric))
        return web_numeric_name(e, emit_vector(NUMERIC_UINT, numeric.rows));
    return emit_type(e, leaf->place.type);
}

static Phrase converted_port(Emitter *e, const char *value, const char *from, const char *to)
{
    return strcmp(from, to) == 0 ? (Phrase){value} : ATOM(e, "%s(%s)", to, value);
}

static Leaves gather_web_ports(Emitter *e)
{
    Leaves leaves = {0};
    FOR_EACH (const Leaf, builtin, web_state(e)->builtins)
        if (web_builtin(e, builtin)->builtin != SpvBuiltInPointSize)
            PUSH(e->cx, leaves, *builtin);
    FOR_EACH (const Id, variable, e->ports_in_order) {
        const uint32_t *index = emit_decoration(e, *variable, SpvDecorationIndex);
        if (index && *index)
            web_enable(e, WEB_DUAL_SOURCE);
        if (!emit_is_builtin_port(e, *variable))
            emit_gather_leaves(e, *variable, &leaves);
    }
    return leaves;
}

static const char *stage_attributes(Emitter *e)
{
    if (e->stage != SPRY_STAGE_COMPUTE)
        return e->stage == SPRY_STAGE_VERTEX ? "@vertex" : "@fragment";
    Text sizes = {.cx = e->cx};
    for (uint32_t axis = 0; axis < 3; axis++) {
        uint32_t size;
        Id constant = emit_workgroup_size(e, axis, &size);
        emit_add_argument(e, &sizes, constant ? emit_value_as(e, constant, NUMERIC_UINT) : ATOM(e, "%u", size));
    }
    return emit_format(e, "@compute @workgroup_size(%s)", text_string(&sizes));
}

static void take_inputs(Emitter *e, Leaves leaves, Text *parameters)
{
    FOR_EACH (Leaf, leaf, leaves) {
        if (!is_input_leaf(e, leaf))
            continue;
        const char *name = emit_local_name(e, emit_format(e, "in_%s", leaf->name)), *type = settle_port_type(e, leaf);
        ADD_TEXT(e, parameters, "\n    %s%s: %s,", port_attributes(e, leaf, name), name, type);
        emit_store(e, &leaf->place, converted_port(e, name, type, emit_type(e, leaf->place.type)));
    }
    if (web_state(e)->has_own_pixel) {
        text_add(parameters, "\n    @builtin(position) spry_position: vec4f,");
        emit_line(e, "spry_pixel = spry_position");
    }
}

/* Returns the structure that the entry point returns, or NULL. */
static const char *give_outputs(Emitter *e, Leaves leaves)
{
    Text members = {.cx = e->cx}, values = members;
    FOR_EACH (Leaf, leaf, leaves) {
        if (is_input_leaf(e, leaf))
            continue;
        const char *name = emit_free_member_name(e, e->entry->function, leaf->name), *type = settle_port_type(e, leaf);
        ADD_TEXT(e, &members, "    %s%s: %s,\n", port_attributes(e, leaf, name), name, type);
        emit_add_argument(e, &values,
                          converted_port(e, emit_load(e, &leaf->place).text, emit_type(e, leaf->place.type), type));
    }
    if (e->stage == SPRY_STAGE_VERTEX && !strstr(text_string(&members), "@builtin(position)")) {
        text_add(&members, "    @builtin(position) spry_position: vec4f,\n");
        emit_add_argument(e, &values, (Phrase){"vec4f()"});
    }
    if (!members.bytes.count)
        return NULL;
    const char *type = emit_define_structure(e, "Outputs", text_string(&members));
    emit_line(e, emit_format(e, "return %s(%s)", type, text_string(&values)));
    return type;
}

void web_write_entry_point(Emitter *e, Text *out)
{
    emit_begin_function(e, NULL);
    Leaves leaves = gather_web_ports(e);
    Text parameters = {.cx = e->cx};
    take_inputs(e, leaves, &parameters);
    emit_line(e, emit_format(e, "%s()", e->entities[e->entry->function].phrase.text));
    const char *result = give_outputs(e, leaves);
    ADD_TEXT(e, out, "\n%s\nfn %s(%s%s)%s%s", stage_attributes(e), e->entry_name, text_string(&parameters),
             parameters.bytes.count ? "\n" : "", result ? " -> " : "", result ? result : "");
    emit_end_function(e, NULL, out);
}
