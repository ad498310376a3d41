/* Writes `main`, with the attributes and parameters of its stage.
 *
 * Where a stage returns its outputs, or ends with one call, `main` is made up and calls the shader's own function. In
 * the others the shader's function is `main`, and whatever uses a parameter of it has been inlined there. */
#include "emit/hlsl/writer.h"

enum { MOST_GEOMETRY_SCALARS = 1024, MOST_THREADS = 1024, MOST_MESH_THREADS = 128, DEEPEST_WORKGROUP = 64 };

/* The shader model that has an execution mode; 0 if none has. Bounds on the depth are only hints. */
static uint32_t model_for_mode(SpvExecutionMode mode)
{
    switch (mode) {
    case SpvExecutionModePixelCenterInteger:
    case SpvExecutionModeOriginLowerLeft: return 0;
    case SpvExecutionModeLocalSizeId:
    case SpvExecutionModeStencilRefReplacingEXT: return 50;
    case SpvExecutionModePixelInterlockOrderedEXT:
    case SpvExecutionModePixelInterlockUnorderedEXT: return 51;
    case SpvExecutionModeOutputPrimitivesEXT:
    case SpvExecutionModeOutputLinesEXT:
    case SpvExecutionModeOutputTrianglesEXT: return 65;
    case SpvExecutionModeDerivativeGroupQuadsKHR:
    case SpvExecutionModeDerivativeGroupLinearKHR: return 66;
    default: return mode <= SpvExecutionModeOutputTriangleStrip ? 50 : 0;
    }
}

void d3d_check_modes(Emitter *e)
{
    if (e->entry->model == SpvExecutionModelTaskNV || e->entry->model == SpvExecutionModelMeshNV)
        emit_refuse(e, "NVIDIA's mesh shaders");
    if (e->stage >= SPRY_STAGE_TASK)
        d3d_need(e, e->stage <= SPRY_STAGE_MESH ? 65 : 63,
                 e->stage <= SPRY_STAGE_MESH ? "mesh shaders" : "ray tracing");
    FOR_EACH_STATEMENT (words, e->module->sections[SECTION_MODES]) {
        uint32_t model = model_for_mode(words[2]);
        if (!model || model > e->target->version)
            emit_refuse(e,
                        emit_format(e, "the execution mode %s", emit_enumerant(SPV_OPERAND_EXECUTION_MODE, words[2])));
    }
}

static bool is_parameter_of_main(const Emitter *e, SpvStorageClass storage)
{
    switch (storage) {
    case SpvStorageClassIncomingRayPayloadKHR:
    case SpvStorageClassIncomingCallableDataKHR: return true;
    case SpvStorageClassHitAttributeKHR: return e->stage != SPRY_STAGE_INTERSECTION;
    case SpvStorageClassTaskPayloadWorkgroupEXT: return e->stage == SPRY_STAGE_MESH;
    case SpvStorageClassOutput: return e->stage == SPRY_STAGE_MESH || e->stage == SPRY_STAGE_TESS_CONTROL;
    default: return false;
    }
}

/* A hull shader's outputs are no parameters, but their order with its barriers has to be seen. */
bool d3d_needs_entry_point(const Emitter *e, Id id)
{
    SpvOp op = emit_op(e, id);
    if ((op >= SpvOpEmitVertex && op <= SpvOpEndStreamPrimitive) || op == SpvOpEmitMeshTasksEXT)
        return true;
    if (op == SpvOpControlBarrier)
        return e->stage == SPRY_STAGE_TESS_CONTROL;
    if (e->stage != SPRY_STAGE_TESS_CONTROL && e->stage < SPRY_STAGE_MESH)
        return false;
    uint32_t literals = ssa_literal_operands(e->module, id);
    for (uint32_t i = 0; literals != UNKNOWN_OPERANDS && i < emit_count(e, id); i++) {
        Id operand = emit_operand(e, id, i);
        if (!ssa_is_literal(literals, i) && emit_op(e, operand) == SpvOpVariable &&
            is_parameter_of_main(e, ssa_storage(e->module, operand)))
            return true;
    }
    return false;
}

bool d3d_wraps_entry_point(const Emitter *e)
{
    return e->stage == SPRY_STAGE_TASK || (e->stage <= SPRY_STAGE_FRAGMENT && e->stage != SPRY_STAGE_GEOMETRY);
}

const char *d3d_parameter_list(Emitter *e, Phrases parameters)
{
    FOR_EACH (const Phrase, element, d3d_signature(e, D3D_PARAMETERS)->elements)
        PUSH(e->cx, parameters, *element);
    if (parameters.count < 2 || strlen(emit_list(e, parameters)) < 100)
        return emit_list(e, parameters);
    Text list = {.cx = e->cx};
    FOR_EACH (const Phrase, parameter, parameters)
        ADD_TEXT(e, &list, "%s\n    %s", list.bytes.count ? "," : "", parameter->text);
    return text_string(&list);
}

/* Attributes and parameters */

/* What `main` is declared with. */
typedef struct D3dHeading {
    Text attributes;
    Phrases parameters;
    uint32_t vertex_count; /* of its inputs, if they are an array */
} D3dHeading;

static uint32_t mode_operand(const Emitter *e, SpvExecutionMode mode, uint32_t absent)
{
    const uint32_t *operands = emit_mode(e, mode);
    return operands ? operands[0] : absent;
}

static void add_thread_counts(Emitter *e, D3dHeading *heading)
{
    Phrases sizes = {0};
    uint64_t total = 1;
    uint32_t size = 1;
    for (uint32_t axis = 0; axis < 3; axis++) {
        Id constant = emit_workgroup_size(e, axis, &size);
        const uint32_t *id = constant ? emit_decoration(e, constant, SpvDecorationSpecId) : NULL;
        if (constant && !id)
            emit_refuse(e, "a workgroup size that is computed from specialization constants");
        PUSH(e->cx, sizes, id ? ATOM(e, "SPRY_CONSTANT_%u", *id) : ATOM(e, "%u", size));
        total = MIN(total * size, (uint64_t)UINT32_MAX);
    }
    if (total > (e->stage == SPRY_STAGE_COMPUTE ? MOST_THREADS : MOST_MESH_THREADS) || size > DEEPEST_WORKGROUP)
        emit_refuse(e, "so large a workgroup");
    ADD_TEXT(e, &heading->attributes, "[numthreads(%s)]\n", emit_list(e, sizes));
}

static void head_geometry_shader(Emitter *e, D3dHeading *heading)
{
    static const struct {
        SpvExecutionMode mode;
        char name[12];
        uint8_t vertex_count;
    } primitives[] = {
        {SpvExecutionModeInputPoints, "point", 1},
        {SpvExecutionModeInputLines, "line", 2},
        {SpvExecutionModeInputLinesAdjacency, "lineadj", 4},
        {SpvExecutionModeInputTrianglesAdjacency, "triangleadj", 6},
        {SpvExecutionModeTriangles, "triangle", 3},
    };
    uint32_t row = 0, most = MAX(mode_operand(e, SpvExecutionModeOutputVertices, 1), 1);
    while (row + 1 < COUNT_OF(primitives) && !emit_mode(e, primitives[row].mode))
        row++;
    const D3dSignature *inputs = d3d_signature(e, D3D_INPUTS), *outputs = d3d_signature(e, D3D_OUTPUTS);
    uint32_t instances = mode_operand(e, SpvExecutionModeInvocations, 1);
    if ((uint64_t)most * outputs->scalar_count > MOST_GEOMETRY_SCALARS || instances > 32)
        emit_refuse(e, "a geometry shader with more than 32 invocations, or 1,024 numbers in the outputs of one,");
    ADD_TEXT(e, &heading->attributes, "[maxvertexcount(%u)]\n", most);
    if (instances > 1)
        ADD_TEXT(e, &heading->attributes, "[instance(%u)]\n", instances);

    const char *stream = emit_mode(e, SpvExecutionModeOutputPoints) ? "Point" : "Triangle";
    if (emit_mode(e, SpvExecutionModeOutputLineStrip))
        stream = "Line";
    heading->vertex_count = primitives[row].vertex_count;
    PUSH(e->cx, heading->parameters,
         ATOM(e, "%s %s %s[%u]", primitives[row].name, inputs->type, inputs->name, heading->vertex_count));
    PUSH(e->cx, heading->parameters, ATOM(e, "inout %sStream<%s> spry_stream", stream, outputs->type));
}

static void head_mesh_shader(Emitter *e, D3dHeading *heading)
{
    const D3dSignature *vertices = d3d_signature(e, D3D_OUTPUTS), *primitives = d3d_signature(e, D3D_PRIMITIVES);
    uint32_t vertex_count = MAX(mode_operand(e, SpvExecutionModeOutputVertices, 1), 1);
    uint32_t primitive_count = MAX(mode_operand(e, SpvExecutionModeOutputPrimitivesEXT, 1), 1);
    bool has_lines = emit_mode(e, SpvExecutionModeOutputLinesEXT);
    if (emit_mode(e, SpvExecutionModeOutputPoints) || vertex_count > 256 || primitive_count > 256)
        emit_refuse(e, "a mesh of points, or of more than 256 vertices or primitives,");
    ADD_TEXT(e, &heading->attributes, "[outputtopology(\"%s\")]\n", has_lines ? "line" : "triangle");
    if (d3d_state(e)->payload)
        PUSH(e->cx, heading->parameters, (Phrase){d3d_state(e)->payload});
    PUSH(e->cx, heading->parameters, ATOM(e, "out vertices %s %s[%u]", vertices->type, vertices->name, vertex_count));
    PUSH(e->cx, heading->parameters,
         ATOM(e, "out indices uint%u spry_indices[%u]", has_lines ? 2 : 3, primitive_count));
    if (primitives->type)
        PUSH(e->cx, heading->parameters,
             ATOM(e, "out primitives %s %s[%u]", primitives->type, primitives->name, primitive_count));
}

static void head_domain_shader(Emitter *e, D3dHeading *heading)
{
    const D3dSignature *inputs = d3d_signature(e, D3D_INPUTS), *patch = d3d_signature(e, D3D_PATCH);
    heading->vertex_count = d3d_state(e)->patch.input_count;
    ADD_TEXT(e, &heading->attributes, "[domain(\"%s\")]\n", d3d_state(e)->patch.domain);
    PUSH(e->cx, heading->parameters, ATOM(e, "%s %s", patch->type, patch->name));
    PUSH(e->cx, heading->parameters,
         ATOM(e, "const OutputPatch<%s, %u> %s", inputs->type, heading->vertex_count, inputs->name));
}

static D3dHeading heading_of_main(Emitter *e)
{
    static const char ray_stages[][16] = {"raygeneration", "intersection", "anyhit", "closesthit", "miss", "callable"};
    D3dHeading heading = {.attributes.cx = e->cx};
    const D3dSignature *inputs = d3d_signature(e, D3D_INPUTS);
    if (e->stage == SPRY_STAGE_GEOMETRY)
        head_geometry_shader(e, &heading);
    else if (e->stage == SPRY_STAGE_MESH)
        head_mesh_shader(e, &heading);
    else if (e->stage == SPRY_STAGE_TESS_EVALUATION)
        head_domain_shader(e, &heading);
    else if (inputs->type)
        PUSH(e->cx, heading.parameters, ATOM(e, "%s %s", inputs->type, inputs->name));

    if (e->stage >= SPRY_STAGE_RAY_GENERATION) {
        ADD_TEXT(e, &heading.attributes, "[shader(\"%s\")]\n", ray_stages[e->stage - SPRY_STAGE_RAY_GENERATION]);
        d3d_add_ray_parameters(e, &heading.parameters);
    } else if (e->stage >= SPRY_STAGE_COMPUTE) {
        add_thread_counts(e, &heading);
    } else if (emit_mode(e, SpvExecutionModeEarlyFragmentTests)) {
        text_add(&heading.attributes, "[earlydepthstencil]\n");
    }
    return heading;
}

/* Bodies */

static void write_vertex_gatherer(Emitter *e, Text *out)
{
    ADD_TEXT(e, out, "\n%s spry_outputs()", d3d_signature(e, D3D_OUTPUTS)->type);
    emit_begin_function(e, NULL);
    d3d_give_signature(e, D3D_OUTPUTS);
    emit_end_function(e, NULL, out);
}

/* Direct3D wants one call of DispatchMesh, and a payload. */
static void dispatch_mesh(Emitter *e)
{
    const char *payload = d3d_state(e)->handed_on;
    if (!payload) {
        payload = "spry_payload";
        ADD_TEXT(e, &d3d_state(e)->globals, "groupshared %s spry_payload;\n", d3d_empty_payload(e));
    }
    text_add(&d3d_state(e)->globals, "static uint3 spry_meshes;\n");
    emit_line(e, emit_format(e, "DispatchMesh(spry_meshes.x, spry_meshes.y, spry_meshes.z, %s)", payload));
}

static bool never_gives_position(const Emitter *e)
{
    if (e->stage == SPRY_STAGE_GEOMETRY)
        return !d3d_state(e)->appends_vertices;
    return e->stage == SPRY_STAGE_MESH && d3d_signature(e, D3D_OUTPUTS)->lacks_position;
}

void d3d_write_entry_point(Emitter *e, const SsaFunction *function, Text *out)
{
    if (e->stage == SPRY_STAGE_GEOMETRY)
        write_vertex_gatherer(e, out);
    D3dHeading heading = heading_of_main(e);
    const char *result = function ? NULL : d3d_signature(e, D3D_OUTPUTS)->type;
    ADD_TEXT(e, out, "\n%s%s main(%s)", text_string(&heading.attributes), result ? result : "void",
             d3d_parameter_list(e, heading.parameters));

    emit_begin_function(e, function);
    if (heading.vertex_count)
        emit_line(e, "uint spry_vertex");
    d3d_take_signature(e, D3D_INPUTS, heading.vertex_count);
    d3d_take_signature(e, D3D_PATCH, 0);
    d3d_take_signature(e, D3D_PARAMETERS, 0);
    if (d3d_state(e)->reads_own_pixel)
        emit_assign(e, "spry_pixel", ATOM(e, "int2(%s.position.xy)", d3d_signature(e, D3D_INPUTS)->name));
    if (!function)
        emit_line(e, emit_format(e, "%s()", e->entities[e->entry->function].phrase.text));
    if (e->stage == SPRY_STAGE_TASK)
        dispatch_mesh(e);
    if (result)
        d3d_give_signature(e, D3D_OUTPUTS);
    emit_end_function(e, function, out);
    if (!d3d_is_for_fxc(e) && never_gives_position(e))
        emit_refuse(e, "a geometry or mesh shader that never gives a position");
}

Phrase d3d_stage_operation(Emitter *e, Id id)
{
    SpvOp op = emit_op(e, id);
    if (op == SpvOpSetMeshOutputsEXT) {
        if (d3d_state(e)->sets_mesh_outputs)
            emit_refuse(e, "a mesh shader that sets its counts in several places");
        d3d_state(e)->sets_mesh_outputs = true;
        return emit_worded(e, id, 0, (Wording){"SetMeshOutputCounts($u0, $u1)"});
    }
    if (op == SpvOpEmitMeshTasksEXT) {
        emit_assign(e, "spry_meshes", emit_worded(e, id, 0, (Wording){"uint3($u0, $u1, $u2)"}));
        return (Phrase){"return"};
    }
    if (emit_count(e, id) && emit_literal_operand(e, id, 0))
        emit_refuse(e, "a geometry shader with several streams");
    bool is_vertex = op == SpvOpEmitVertex || op == SpvOpEmitStreamVertex;
    d3d_state(e)->appends_vertices |= is_vertex;
    return (Phrase){is_vertex ? "spry_stream.Append(spry_outputs())" : "spry_stream.RestartStrip()"};
}
