/* Declares the inputs and outputs that are not built in.
 *
 * OpenGL links a block only to a block, so there each member becomes a variable of its own. The versions that link by
 * name get names that are made from the locations. */
#include "emit/glsl/writer.h"

static bool is_input_port(const Emitter *e, Id variable)
{
    return ssa_storage(e->module, variable) == SpvStorageClassInput;
}

static bool is_attribute(const Emitter *e, Id variable)
{
    return e->stage == SPRY_STAGE_VERTEX && is_input_port(e, variable);
}

static bool is_varying(const Emitter *e, Id variable)
{
    return !is_attribute(e, variable) && (e->stage != SPRY_STAGE_FRAGMENT || is_input_port(e, variable));
}

/* Without the array of vertices. */
static Id port_type(const Emitter *e, Id variable)
{
    Id type = ssa_pointee(e->module, variable);
    return emit_is_per_vertex(e, variable) ? emit_operand(e, type, 0) : type;
}

static const uint32_t *first_builtin_member(const Emitter *e, Id variable)
{
    return emit_member_decoration(e, port_type(e, variable), 0, SpvDecorationBuiltIn);
}

/* An attribute cannot be a structure, nor in ES an array. It is copied from one attribute for each location. */
static bool is_copied_attribute(const Emitter *e, Id variable)
{
    Id type = ssa_pointee(e->module, variable);
    return is_attribute(e, variable) && !emit_decoration(e, variable, SpvDecorationBuiltIn) &&
           !emit_numeric(e, e->target->is_es ? type : ssa_without_arrays(e->module, type)).kind;
}

const char *gl_layout(const Emitter *e, const char *qualifiers)
{
    return *qualifiers ? emit_format(e, "layout(%s) ", qualifiers + strlen(", ")) : "";
}

static const char *layout_number(Emitter *e, const Leaf *port, SpvDecoration decoration, const char *word, GlNeed need)
{
    const uint32_t *number = emit_leaf_decoration(e, port, decoration);
    bool is_default = number && !*number && decoration != SpvDecorationOffset;
    if (!number || is_default)
        return "";
    gl_need(e, need);
    return emit_format(e, ", %s = %u", word, *number);
}

const char *gl_capture_layout(Emitter *e, const Leaf *port)
{
    if (is_input_port(e, port->place.root))
        return "";
    const char *stream = layout_number(e, port, SpvDecorationStream, "stream", GL_NEEDS_STREAMS);
    if (!emit_mode(e, SpvExecutionModeXfb))
        return stream;
    return emit_format(e, "%s%s%s%s", stream,
                       layout_number(e, port, SpvDecorationXfbBuffer, "xfb_buffer", GL_NEEDS_LAYOUTS),
                       layout_number(e, port, SpvDecorationXfbStride, "xfb_stride", GL_NEEDS_LAYOUTS),
                       layout_number(e, port, SpvDecorationOffset, "xfb_offset", GL_NEEDS_LAYOUTS));
}

static bool holds_integers(const Emitter *e, Id type)
{
    Numeric numeric = emit_numeric(e, ssa_without_arrays(e->module, type));
    return numeric.kind && (numeric.kind != NUMERIC_FLOAT || numeric.width == 64);
}

static const char *interpolation_qualifiers(Emitter *e, const Leaf *port)
{
    static const struct {
        SpvDecoration decoration;
        const char *word;
        GlNeed need;
    } qualifiers[] = {
        {SpvDecorationInvariant, "invariant "},
        {SpvDecorationFlat, "flat ", GL_NEEDS_MODERN},
        {SpvDecorationNoPerspective, "noperspective ", GL_NEEDS_NO_PERSPECTIVE},
        {SpvDecorationCentroid, "centroid ", GL_NEEDS_MODERN},
        {SpvDecorationSample, "sample ", GL_NEEDS_INTERPOLATION},
        {SpvDecorationPatch, "patch "},
        {SpvDecorationPerPrimitiveEXT, "perprimitiveEXT ", GL_NEEDS_MESH},
        {SpvDecorationPerVertexKHR, "pervertexEXT ", GL_NEEDS_BARYCENTRICS},
    };
    Id variable = port->place.root;
    bool is_integer = !e->target->is_vulkan && holds_integers(e, port->place.type) &&
                      !emit_leaf_decoration(e, port, SpvDecorationPatch);
    const char *words = "";
    for (uint32_t i = 0, count = is_varying(e, variable) ? COUNT_OF(qualifiers) : 0; i < count; i++) {
        SpvDecoration decoration = qualifiers[i].decoration;
        bool is_wanted = emit_leaf_decoration(e, port, decoration) || (decoration == SpvDecorationFlat && is_integer);
        bool is_idle = (decoration == SpvDecorationInvariant && is_input_port(e, variable)) ||
                       (decoration == SpvDecorationNoPerspective && strstr(words, "flat"));
        if (is_wanted && !is_idle) {
            gl_need(e, qualifiers[i].need);
            words = emit_format(e, "%s%s", words, qualifiers[i].word);
        }
    }
    return words;
}

static const char *linking_name(Emitter *e, const Leaf *port)
{
    const uint32_t *component = emit_leaf_decoration(e, port, SpvDecorationComponent);
    if (component && *component)
        return emit_format(e, "spry_location%u_%u", port->location, *component);
    return emit_format(e, "spry_location%u", port->location);
}

static const char *own_port_name(Emitter *e, const Leaf *port)
{
    const char *name = emit_identifier(e, port->name);
    if (!*name)
        name = emit_format(e, "%s%u", is_input_port(e, port->place.root) ? "input" : "output", port->location);
    return emit_global_name(e, name, "");
}

/* A stage in between cannot give an input and an output one name, so it needs locations whatever the version. */
static bool links_by_name(const Emitter *e, Id variable)
{
    bool is_between = e->stage != SPRY_STAGE_VERTEX && e->stage != SPRY_STAGE_FRAGMENT;
    return is_varying(e, variable) && !gl_is_at_least(e, 410, 310) && !is_between && !e->options->keeps_locations;
}

static const char *vertex_sizes(Emitter *e, Id variable)
{
    return emit_is_per_vertex(e, variable) ? "[]" : "";
}

static const char *port_declarator(Emitter *e, const Leaf *port, const char *name)
{
    return gl_with_precision(e, port->place.root, port->place.type, gl_declarator(e, port->place.type, name));
}

static const char *essl100_port(Emitter *e, const Leaf *port, const char *name)
{
    Numeric numeric = emit_numeric(e, ssa_without_arrays(e->module, port->place.type));
    if (numeric.kind != NUMERIC_FLOAT)
        emit_refuse(e, "an input or output that is not of floats");
    if (e->stage == SPRY_STAGE_FRAGMENT && !is_input_port(e, port->place.root)) {
        if (emit_is_array(e, port->place.type) || emit_leaf_decoration(e, port, SpvDecorationIndex))
            emit_refuse(e, "this colour output");
        gl_need(e, port->location ? GL_NEEDS_DRAW_BUFFERS : GL_NOTHING);
        return emit_components(e, ATOM(e, "gl_FragData[%u]", port->location), 4, 0, numeric.rows).text;
    }
    ADD_TEXT(e, &gl_state(e)->globals, "%s%s %s;\n", interpolation_qualifiers(e, port),
             is_attribute(e, port->place.root) ? "attribute" : "varying", port_declarator(e, port, name));
    return name;
}

static const char *name_comment(const Emitter *e, const Leaf *port)
{
    const char *name = emit_identifier(e, port->name);
    return *name ? emit_format(e, " // %s", name) : "";
}

static bool nests_aggregates(const Emitter *e, Id type, bool is_in_array)
{
    if (emit_numeric(e, type).kind)
        return false;
    for (uint32_t i = 0; i < (emit_is_array(e, type) ? 1 : emit_count(e, type)); i++)
        if (!emit_numeric(e, emit_operand(e, type, i)).kind)
            return true;
    return is_in_array;
}

/* Returns its name. */
static const char *declare_single_port(Emitter *e, const Leaf *port)
{
    Id variable = port->place.root, type = port->place.type;
    bool is_input = is_input_port(e, variable), is_named = links_by_name(e, variable);
    const char *name = is_named ? linking_name(e, port) : own_port_name(e, port);
    emit_report_port(e, name, port->location, !is_input);
    if (gl_is_essl100(e))
        return essl100_port(e, port, name);

    if (is_attribute(e, variable) && emit_numeric(e, ssa_without_arrays(e->module, type)).width == 64)
        gl_need(e, GL_NEEDS_DOUBLE_ATTRIBUTES);
    if (emit_is_array(e, type) && emit_is_per_vertex(e, variable))
        gl_need(e, GL_NEEDS_ARRAYS_OF_ARRAYS);
    if (e->target->is_es && nests_aggregates(e, type, emit_is_per_vertex(e, variable)))
        emit_refuse(e, "an input or output with arrays or structures inside one another");
    const char *place = "";
    if (!is_named) {
        gl_need(e, is_varying(e, variable) ? GL_NEEDS_VARYING_LOCATIONS : GL_NOTHING);
        place = emit_format(e, ", location = %u%s%s", port->location,
                            layout_number(e, port, SpvDecorationComponent, "component", GL_NEEDS_LAYOUTS),
                            layout_number(e, port, SpvDecorationIndex, "index", GL_NEEDS_DUAL_SOURCE));
    }
    const char *capture = gl_capture_layout(e, port);
    const char *layout = gl_layout(e, *capture ? emit_format(e, "%s%s", place, capture) : place);
    ADD_TEXT(e, &gl_state(e)->globals, "%s%s%s %s;%s\n", layout, interpolation_qualifiers(e, port),
             is_input ? "in" : "out",
             port_declarator(e, port, emit_is_per_vertex(e, variable) ? emit_format(e, "%s[]", name) : name),
             is_named ? name_comment(e, port) : "");
    return name;
}

/* Makes `port` its next member. */
static void enter_port_member(Emitter *e, Leaf *port, uint32_t member)
{
    const uint32_t *stated = emit_member_decoration(e, port->structure, member, SpvDecorationLocation);
    if (stated)
        port->location = *stated;
    else if (member)
        port->location += emit_location_count(e, port->place.type);
    port->member = member;
    port->place.type = emit_operand(e, port->structure, member);
    port->name = emit_name_members(e, port->structure, false)[member];
}

static void declare_port_members(Emitter *e, Leaf port)
{
    Id variable = port.place.root;
    const char *prefix = port.name;
    port.structure = port.place.type;
    const char **names = NEW_ARRAY(e->cx, const char *, emit_count(e, port.structure) + 1);
    for (uint32_t i = 0; i < emit_count(e, port.structure); i++) {
        enter_port_member(e, &port, i);
        port.name = *prefix ? emit_format(e, "%s_%s", prefix, port.name) : port.name;
        names[i] = declare_single_port(e, &port);
    }
    map_at(e->cx, &gl_state(e)->split_ports, variable)->pointer = names;
}

static void declare_port_block(Emitter *e, Leaf port)
{
    Id variable = port.place.root, type = port.place.type, block = ssa_without_arrays(e->module, type);
    const char *layout = type == block ? "" : emit_format(e, ", location = %u", port.location);
    layout = gl_layout(e, emit_format(e, "%s%s", layout, gl_capture_layout(e, &port)));
    const char *name = emit_global_name(e, ssa_name(&e->annotations, block), "Block");
    bool is_patch = ssa_variable_has(&e->annotations, variable, SpvDecorationPatch);
    emit_report_port(e, name, port.location, !is_input_port(e, variable));

    Text members = {.cx = e->cx};
    port.structure = block;
    for (uint32_t i = 0; i < emit_count(e, block); i++) {
        enter_port_member(e, &port, i);
        const char *place =
            emit_format(e, "%s%s%s", type == block ? emit_format(e, ", location = %u", port.location) : "",
                        layout_number(e, &port, SpvDecorationComponent, "component", GL_NOTHING),
                        layout_number(e, &port, SpvDecorationOffset, "xfb_offset", GL_NOTHING));
        ADD_TEXT(e, &members, "    %s%s%s;\n", gl_layout(e, place), is_patch ? "" : interpolation_qualifiers(e, &port),
                 gl_declarator(e, port.place.type, port.name));
    }
    const char *instance = emit_name_global(e, variable, "block");
    ADD_TEXT(e, &gl_state(e)->globals, "%s%s%s %s {\n%s} %s%s%s;\n", layout, is_patch ? "patch " : "",
             is_input_port(e, variable) ? "in" : "out", name, text_string(&members), instance,
             vertex_sizes(e, variable), gl_array_sizes(e, type));
}

void gl_declare_port(Emitter *e, Id variable)
{
    if (emit_decoration(e, variable, SpvDecorationBuiltIn) || first_builtin_member(e, variable))
        return;
    const uint32_t *location = emit_decoration(e, variable, SpvDecorationLocation);
    Leaf port = {
        .place = {.root = variable, .type = port_type(e, variable)},
        .name = ssa_name(&e->annotations, variable),
        .location = location ? *location : 0,
    };
    bool is_structure = emit_op(e, port.place.type) == SpvOpTypeStruct;
    bool is_block = emit_decoration(e, ssa_without_arrays(e->module, port.place.type), SpvDecorationBlock);
    if (is_copied_attribute(e, variable))
        ADD_TEXT(e, &gl_state(e)->globals, "%s;\n",
                 gl_declarator(e, port.place.type, emit_name_global(e, variable, "attributes")));
    else if (is_block && is_varying(e, variable) &&
             (e->target->is_vulkan || (!is_structure && gl_is_at_least(e, 440, 0))))
        declare_port_block(e, port);
    else if (is_structure && (!e->target->is_vulkan || !is_varying(e, variable)))
        declare_port_members(e, port);
    else
        e->entities[variable].phrase.text = declare_single_port(e, &port);
}

void gl_load_port(Emitter *e, Id variable)
{
    if (emit_count(e, variable) > 1) {
        if (emit_is_per_vertex(e, variable))
            emit_refuse(e, "an initial value for the outputs of all vertices");
        Lvalue place = emit_lvalue(e, variable);
        emit_store(e, &place, emit_value(e, emit_operand(e, variable, 1)));
    }
    Leaves leaves = {0};
    if (is_copied_attribute(e, variable))
        emit_gather_leaves(e, variable, &leaves);
    FOR_EACH (const Leaf, leaf, leaves)
        emit_store(e, &leaf->place, (Phrase){declare_single_port(e, leaf)});
}

void gl_locate_port(Emitter *e, Lvalue *variable)
{
    const uint32_t *builtin = emit_decoration(e, variable->root, SpvDecorationBuiltIn);
    const uint32_t *member = first_builtin_member(e, variable->root);
    if (builtin) {
        gl_locate_builtin(e, *builtin, variable);
    } else if (member || map_get(&gl_state(e)->split_ports, variable->root).pointer) {
        const char *array = member ? gl_builtin_array(e, *member, variable->root) : NULL;
        variable->text = array ? array : "";
        variable->form = LVALUE_PARTS;
    } else if (emit_is_per_vertex(e, variable->root)) {
        variable->form = LVALUE_PARTS;
    }
}

void gl_locate_port_part(Emitter *e, const Lvalue *whole, uint32_t member, Lvalue *part)
{
    const char **names = map_get(&gl_state(e)->split_ports, whole->root).pointer;
    Id top = port_type(e, whole->root);
    const uint32_t *builtin =
        member == NO_MEMBER ? NULL : emit_member_decoration(e, whole->type, member, SpvDecorationBuiltIn);
    if (builtin)
        gl_locate_builtin_member(e, *builtin, whole, part);
    else if (names && whole->type == top)
        part->text = emit_format(e, "%s%s", names[member], whole->text);
    else if ((names && part->type == top) || (whole->suffix && emit_is_array(e, part->type)))
        part->form = LVALUE_PARTS;
}
