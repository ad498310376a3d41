/* Makes a hull shader of a control shader, and settles what both stages say about the patch.
 *
 * A hull shader is two functions: one for each control point, and after those one for the patch. Both run the control
 * shader. The first keeps the outputs of its vertex. The second runs it for each invocation in turn, with the control
 * points that the first has made, and keeps the outputs of the patch. */
#include "emit/hlsl/writer.h"

enum { MOST_CONTROL_POINTS = 32 };

typedef struct D3dDomain {
    SpvExecutionMode mode;
    char name[8];
    uint8_t outer_count, inner_count;
} D3dDomain;

/* Each has as many corners as outer levels. */
static const D3dDomain d3d_domains[] = {
    {SpvExecutionModeIsolines, "isoline", 2, 0},
    {SpvExecutionModeTriangles, "tri", 3, 1},
    {SpvExecutionModeQuads, "quad", 4, 2},
};

/* What the shader's literal indices reach. */
typedef struct PatchReach {
    uint32_t outer, inner, vertices;
} PatchReach;

static PatchReach find_patch_reach(const Emitter *e)
{
    PatchReach reach = {0};
    FOR_EACH (SsaFunction *, function, e->functions) {
        FOR_EACH_INST (e->module, id, (*function)->body) {
            if (emit_op(e, id) != SpvOpAccessChain || emit_count(e, id) < 2 || !emit_is_port(e, emit_operand(e, id, 0)))
                continue;
            Id variable = emit_operand(e, id, 0), index = emit_operand(e, id, 1);
            const uint32_t *builtin = emit_decoration(e, variable, SpvDecorationBuiltIn);
            uint32_t end = (uint32_t)MIN(emit_constant_bits(e, index) + 1, (uint64_t)MOST_CONTROL_POINTS);
            if (builtin && *builtin == SpvBuiltInTessLevelOuter)
                reach.outer = MAX(reach.outer, end);
            else if (builtin && *builtin == SpvBuiltInTessLevelInner)
                reach.inner = MAX(reach.inner, end);
            else if (emit_is_per_vertex(e, variable) && ssa_storage(e->module, variable) == SpvStorageClassInput)
                reach.vertices = MAX(reach.vertices, end);
        }
    }
    return reach;
}

/* GLSL makes an array of inputs as long as any patch can be, which says nothing. Returns 0 then. */
static uint32_t declared_vertex_count(const Emitter *e, SpvStorageClass storage)
{
    FOR_EACH (const Id, port, e->ports_in_order) {
        uint32_t count = emit_part_count(e, ssa_pointee(e->module, *port));
        if (ssa_storage(e->module, *port) == storage && emit_is_per_vertex(e, *port) && count < MOST_CONTROL_POINTS)
            return count;
    }
    return 0;
}

static void note_assumption(const Emitter *e, Text *assumed, const char *word)
{
    ADD_TEXT(e, assumed, "%s%s", assumed->bytes.count ? "," : "", word);
}

static const D3dDomain *settle_domain(const Emitter *e, PatchReach reach, Text *assumed)
{
    for (uint32_t i = 0; i < COUNT_OF(d3d_domains); i++)
        if (emit_mode(e, d3d_domains[i].mode))
            return &d3d_domains[i];
    const D3dDomain *domain = &d3d_domains[1];
    if (reach.outer > 3 || reach.inner > 1)
        domain = &d3d_domains[2];
    else if (reach.outer == 2 && !reach.inner)
        domain = &d3d_domains[0];
    note_assumption(e, assumed, emit_tessellation_word(domain->mode));
    return domain;
}

static bool states_any(const Emitter *e, SpvExecutionMode first, SpvExecutionMode last)
{
    for (SpvExecutionMode mode = first; mode <= last; mode++)
        if (emit_mode(e, mode))
            return true;
    return false;
}

static void settle_hull_patch(Emitter *e, D3dPatch *patch, PatchReach reach, Text *assumed)
{
    const uint32_t *vertices = emit_mode(e, SpvExecutionModeOutputVertices);
    patch->output_count = vertices ? *vertices : MAX(declared_vertex_count(e, SpvStorageClassOutput), 1);
    patch->input_count = e->patch_inputs ? e->patch_inputs : declared_vertex_count(e, SpvStorageClassInput);
    if (!states_any(e, SpvExecutionModeSpacingEqual, SpvExecutionModeSpacingFractionalOdd))
        note_assumption(e, assumed, "equal_spacing");
    if (patch->outer_count > 2 && !states_any(e, SpvExecutionModeVertexOrderCw, SpvExecutionModePointMode))
        note_assumption(e, assumed, "ccw");
    if (!patch->input_count) {
        patch->input_count = MAX(patch->output_count, reach.vertices);
        note_assumption(e, assumed, emit_format(e, "input_vertices=%u", patch->input_count));
    }
}

static void settle_domain_patch(Emitter *e, D3dPatch *patch, PatchReach reach, Text *assumed)
{
    const uint32_t *vertices = emit_mode(e, SpvExecutionModeOutputVertices);
    patch->input_count = vertices ? *vertices : declared_vertex_count(e, SpvStorageClassInput);
    if (!patch->input_count) {
        patch->input_count = MAX(patch->outer_count, reach.vertices);
        note_assumption(e, assumed, emit_format(e, "vertices=%u", patch->input_count));
    }
}

/* Barriers */

/* What a control shader does with its outputs, in the order of its blocks. */
typedef struct BarrierSurvey {
    Id loop_merge; /* of the outermost loop around the current block */
    bool is_after_barrier, has_written_patch, shares_patch;
    bool reads_after_barrier, writes_vertex_after_barrier;
} BarrierSurvey;

static void survey_output_access(const Emitter *e, Id id, BarrierSurvey *survey)
{
    Id root = emit_root(e, emit_operand(e, id, 0));
    if (!emit_is_port(e, root) || ssa_storage(e->module, root) != SpvStorageClassOutput)
        return;
    bool is_store = emit_op(e, id) == SpvOpStore, is_patch = !emit_is_per_vertex(e, root);
    survey->has_written_patch |= is_store && is_patch;
    survey->reads_after_barrier |= survey->is_after_barrier && !is_store;
    survey->writes_vertex_after_barrier |= survey->is_after_barrier && is_store && !is_patch;
    if ((is_patch && survey->shares_patch) || (survey->reads_after_barrier && survey->writes_vertex_after_barrier))
        emit_refuse(e, "a control shader whose invocations exchange more than their finished vertices");
}

/* Running the invocations in turn is exact if all that passes a barrier is the finished control points. */
static void survey_hull_barriers(Emitter *e)
{
    BarrierSurvey survey = {0};
    FOR_EACH_INST (e->module, id, LAST(e->functions)->body) {
        SpvOp op = emit_op(e, id);
        e->loc = ssa_inst(e->module, id)->loc;
        if (id == survey.loop_merge) {
            survey.loop_merge = NO_ID;
        } else if (op == SpvOpLoopMerge && !survey.loop_merge) {
            survey.loop_merge = emit_operand(e, id, 0);
        } else if (op == SpvOpLoad || op == SpvOpStore) {
            survey_output_access(e, id, &survey);
        } else if (op == SpvOpControlBarrier) {
            if (survey.loop_merge)
                emit_refuse(e, "a barrier in a loop of a control shader");
            survey.is_after_barrier = true;
            survey.shares_patch = survey.has_written_patch;
        }
    }
    d3d_state(e)->patch.ends_at_barrier = survey.is_after_barrier && !survey.writes_vertex_after_barrier;
    e->loc = NO_LOC;
}

void d3d_settle_patch(Emitter *e)
{
    D3dPatch *patch = &d3d_state(e)->patch;
    PatchReach reach = find_patch_reach(e);
    Text assumed = {.cx = e->cx};
    const D3dDomain *domain = settle_domain(e, reach, &assumed);
    *patch = (D3dPatch){.domain = domain->name, .outer_count = domain->outer_count, .inner_count = domain->inner_count};
    if (e->stage == SPRY_STAGE_TESS_CONTROL) {
        settle_hull_patch(e, patch, reach, &assumed);
        survey_hull_barriers(e);
    } else {
        settle_domain_patch(e, patch, reach, &assumed);
    }
    if (patch->input_count > MOST_CONTROL_POINTS || patch->output_count > MOST_CONTROL_POINTS)
        emit_refuse(e, "a patch of more than 32 vertices");
    FOR_EACH (const Id, port, e->ports_in_order)
        if (ssa_storage(e->module, *port) == SpvStorageClassInput && emit_is_per_vertex(e, *port) &&
            emit_part_count(e, ssa_pointee(e->module, *port)) < patch->input_count)
            emit_refuse(e, "an array of inputs that is shorter than the patch");
    if (assumed.bytes.count)
        warning_at(e->cx, NO_LOC, E_INTERFACE,
                   "HLSL needs what this shader leaves to the rest of its pipeline; '--tessellation=%s' is assumed",
                   text_string(&assumed));
}

void d3d_hull_barrier(Emitter *e)
{
    if (!d3d_state(e)->patch.ends_at_barrier)
        return;
    if (emit_is_new_helper(e, "spry_is_for_patch"))
        text_add(&d3d_state(e)->globals, "static bool spry_is_for_patch;\n");
    emit_open_if(e, (Phrase){"!spry_is_for_patch"});
    emit_line(e, "return");
    emit_close_region(e);
}

/* The two functions */

/* Starts one, with `second` for its second parameter. */
static void begin_hull_function(Emitter *e, const char *type, const char *name, const char *second, Text *out)
{
    const D3dSignature *inputs = d3d_signature(e, D3D_INPUTS);
    Phrases parameters = {0};
    PUSH(e->cx, parameters,
         ATOM(e, "InputPatch<%s, %u> %s", inputs->type, d3d_state(e)->patch.input_count, inputs->name));
    PUSH(e->cx, parameters, (Phrase){second});
    ADD_TEXT(e, out, "%s %s(%s)", type, name, d3d_parameter_list(e, parameters));
    emit_begin_function(e, NULL);
    emit_line(e, "uint spry_vertex");
    d3d_take_signature(e, D3D_INPUTS, d3d_state(e)->patch.input_count);
    d3d_take_signature(e, D3D_PARAMETERS, 0);
}

/* Each starts with the static variables as the shader declares them. */
static void run_invocation(Emitter *e, const char *number)
{
    FOR_EACH_INST (e->module, id, e->module->globals)
        if (emit_op(e, id) == SpvOpVariable && ssa_storage(e->module, id) == SpvStorageClassPrivate &&
            emit_count(e, id) > 1 && emit_has(e, id, MARK_WRITTEN))
            emit_assign(e, e->entities[id].phrase.text, emit_value(e, emit_operand(e, id, 1)));
    const Leaf *invocation = d3d_state(e)->patch.invocation;
    if (invocation) {
        NumericKind kind = emit_numeric(e, invocation->place.type).kind;
        emit_store(e, &invocation->place, emit_with_kind(e, (Phrase){number}, emit_vector(NUMERIC_UINT, 1), kind));
    }
    emit_line(e, emit_format(e, "%s()", e->entities[e->entry->function].phrase.text));
}

static void write_patch_function(Emitter *e, Text *out)
{
    const D3dSignature *outputs = d3d_signature(e, D3D_OUTPUTS);
    const D3dPatch *patch = &d3d_state(e)->patch;
    const char *points =
        emit_format(e, "const OutputPatch<%s, %u> %s", outputs->type, patch->output_count, outputs->name);
    text_add(out, "\n");
    begin_hull_function(e, d3d_signature(e, D3D_PATCH)->type, "spry_patch_constants", points, out);
    if (patch->ends_at_barrier) {
        d3d_take_signature(e, D3D_OUTPUTS, patch->output_count);
        if (!emit_is_new_helper(e, "spry_is_for_patch"))
            emit_assign(e, "spry_is_for_patch", (Phrase){"true"});
    }
    d3d_open_vertex_loop(e, patch->output_count);
    run_invocation(e, "spry_vertex");
    emit_close_region(e);
    d3d_give_signature(e, D3D_PATCH);
    emit_end_function(e, NULL, out);
}

static const char *hull_topology(const Emitter *e)
{
    if (emit_mode(e, SpvExecutionModePointMode))
        return "point";
    if (d3d_state(e)->patch.outer_count == 2)
        return "line";
    return emit_mode(e, SpvExecutionModeVertexOrderCw) ? "triangle_cw" : "triangle_ccw";
}

static const char *hull_partitioning(const Emitter *e)
{
    if (emit_mode(e, SpvExecutionModeSpacingFractionalEven))
        return "fractional_even";
    return emit_mode(e, SpvExecutionModeSpacingFractionalOdd) ? "fractional_odd" : "integer";
}

void d3d_write_hull_shader(Emitter *e, Text *out)
{
    FOR_EACH_INST (e->module, id, e->module->globals)
        if (emit_op(e, id) == SpvOpVariable && emit_is_resource(e, id) && emit_has(e, id, MARK_WRITTEN))
            emit_refuse(e, "a control shader that writes to a buffer or an image");
    write_patch_function(e, out);
    ADD_TEXT(e, out,
             "\n[domain(\"%s\")]\n[partitioning(\"%s\")]\n[outputtopology(\"%s\")]\n[outputcontrolpoints(%u)]\n"
             "[patchconstantfunc(\"spry_patch_constants\")]\n",
             d3d_state(e)->patch.domain, hull_partitioning(e), hull_topology(e), d3d_state(e)->patch.output_count);
    begin_hull_function(e, d3d_signature(e, D3D_OUTPUTS)->type, "main", "uint spry_point : SV_OutputControlPointID",
                        out);
    run_invocation(e, "spry_point");
    emit_line(e, "spry_vertex = spry_point");
    d3d_give_signature(e, D3D_OUTPUTS);
    emit_end_function(e, NULL, out);
}
