/* The layout qualifiers that stand for execution modes. */
#include "emit/glsl/writer.h"

typedef struct GlMode {
    SpvExecutionMode mode;
    spry_stage stage;                  /* SPRY_STAGE_INFER for any that has the mode */
    const char *qualifier, *direction; /* a qualifier that ends in a space is followed by the operand */
    GlNeed need;
} GlMode;

#define EVALUATION SPRY_STAGE_TESS_EVALUATION

static const GlMode gl_modes[] = {
    {SpvExecutionModeEarlyFragmentTests, 0, "early_fragment_tests", "in", GL_NEEDS_EARLY_TESTS},
    {SpvExecutionModePostDepthCoverage, 0, "post_depth_coverage", "in", GL_NEEDS_POST_DEPTH_COVERAGE},
    {SpvExecutionModePixelInterlockOrderedEXT, 0, "pixel_interlock_ordered", "in", GL_NEEDS_INTERLOCK},
    {SpvExecutionModePixelInterlockUnorderedEXT, 0, "pixel_interlock_unordered", "in", GL_NEEDS_INTERLOCK},
    {SpvExecutionModeSampleInterlockOrderedEXT, 0, "sample_interlock_ordered", "in", GL_NEEDS_INTERLOCK},
    {SpvExecutionModeSampleInterlockUnorderedEXT, 0, "sample_interlock_unordered", "in", GL_NEEDS_INTERLOCK},
    {SpvExecutionModeDepthGreater, 0, "depth_greater", "out float gl_FragDepth", GL_NEEDS_CONSERVATIVE_DEPTH},
    {SpvExecutionModeDepthLess, 0, "depth_less", "out float gl_FragDepth", GL_NEEDS_CONSERVATIVE_DEPTH},
    {SpvExecutionModeDepthUnchanged, 0, "depth_unchanged", "out float gl_FragDepth", GL_NEEDS_CONSERVATIVE_DEPTH},
    {SpvExecutionModeInvocations, 0, "invocations = ", "in", GL_NEEDS_INVOCATIONS},
    {SpvExecutionModeInputPoints, 0, "points", "in"},
    {SpvExecutionModeInputLines, 0, "lines", "in"},
    {SpvExecutionModeInputLinesAdjacency, 0, "lines_adjacency", "in"},
    {SpvExecutionModeInputTrianglesAdjacency, 0, "triangles_adjacency", "in"},
    {SpvExecutionModeTriangles, SPRY_STAGE_GEOMETRY, "triangles", "in"},
    {SpvExecutionModeTriangles, EVALUATION, "triangles", "in"},
    {SpvExecutionModeQuads, EVALUATION, "quads", "in"},
    {SpvExecutionModeIsolines, EVALUATION, "isolines", "in"},
    {SpvExecutionModeSpacingEqual, EVALUATION, "equal_spacing", "in"},
    {SpvExecutionModeSpacingFractionalEven, EVALUATION, "fractional_even_spacing", "in"},
    {SpvExecutionModeSpacingFractionalOdd, EVALUATION, "fractional_odd_spacing", "in"},
    {SpvExecutionModeVertexOrderCw, EVALUATION, "cw", "in"},
    {SpvExecutionModeVertexOrderCcw, EVALUATION, "ccw", "in"},
    {SpvExecutionModePointMode, EVALUATION, "point_mode", "in"},
    {SpvExecutionModeOutputVertices, SPRY_STAGE_TESS_CONTROL, "vertices = ", "out"},
    {SpvExecutionModeOutputVertices, SPRY_STAGE_GEOMETRY, "max_vertices = ", "out"},
    {SpvExecutionModeOutputVertices, SPRY_STAGE_MESH, "max_vertices = ", "out"},
    {SpvExecutionModeOutputPrimitivesEXT, 0, "max_primitives = ", "out"},
    {SpvExecutionModeOutputPoints, 0, "points", "out"},
    {SpvExecutionModeOutputLineStrip, 0, "line_strip", "out"},
    {SpvExecutionModeOutputTriangleStrip, 0, "triangle_strip", "out"},
    {SpvExecutionModeOutputLinesEXT, 0, "lines", "out"},
    {SpvExecutionModeOutputTrianglesEXT, 0, "triangles", "out"},
};

#undef EVALUATION

/* HLSL states these in the hull shader, and GLSL takes them only from the stage after it. */
static void warn_of_misplaced_modes(Emitter *e)
{
    bool is_unusual = emit_mode(e, SpvExecutionModeSpacingFractionalEven) ||
                      emit_mode(e, SpvExecutionModeVertexOrderCw) ||
                      emit_mode(e, SpvExecutionModeSpacingFractionalOdd) || emit_mode(e, SpvExecutionModePointMode);
    if (is_unusual && !e->options->tessellation)
        warning_at(e->cx, NO_LOC, E_INTERFACE,
                   "only an evaluation shader can say this in GLSL: write both stages with '--tessellation=%s'",
                   emit_describe_tessellation(e));
}

/* SPIR-V may leave the size of the patch to the evaluation shader. */
static void write_implied_patch_size(Emitter *e, Text *out)
{
    FOR_EACH (const Id, port, e->ports_in_order) {
        if (ssa_storage(e->module, *port) == SpvStorageClassOutput && emit_is_per_vertex(e, *port)) {
            ADD_TEXT(e, out, "layout(vertices = %s) out;\n",
                     emit_value(e, emit_operand(e, ssa_pointee(e->module, *port), 1)).text);
            return;
        }
    }
}

static void write_gl_mode(Emitter *e, const uint32_t *words, Text *out)
{
    SpvExecutionMode mode = words[2];
    bool is_known = mode == SpvExecutionModeOriginUpperLeft || mode == SpvExecutionModeOriginLowerLeft ||
                    mode == SpvExecutionModeDepthReplacing || mode == SpvExecutionModeLocalSize ||
                    mode == SpvExecutionModeLocalSizeId || mode == SpvExecutionModeXfb;
    if (mode == SpvExecutionModeInvocations && words[3] == 1)
        return;
    for (const GlMode *row = gl_modes; row < gl_modes + COUNT_OF(gl_modes); row++) {
        is_known |= row->mode == mode;
        bool is_lost_hint = row->need == GL_NEEDS_CONSERVATIVE_DEPTH && e->target->is_es;
        if (row->mode != mode || (row->stage && row->stage != e->stage) || is_lost_hint)
            continue;
        gl_need(e, row->need);
        bool has_operand = row->qualifier[strlen(row->qualifier) - 1] == ' ';
        ADD_TEXT(e, out, "layout(%s%s) %s;\n", row->qualifier, has_operand ? emit_format(e, "%u", words[3]) : "",
                 row->direction);
    }
    if (!is_known)
        emit_refuse(e, emit_format(e, "the execution mode %s", emit_enumerant(SPV_OPERAND_EXECUTION_MODE, mode)));
}

static void write_local_size(Emitter *e, Text *out)
{
    static const char *const axes[] = {"x", "y", "z"};
    Text list = {.cx = e->cx};
    for (uint32_t axis = 0; axis < COUNT_OF(axes); axis++) {
        uint32_t size;
        Id constant = emit_workgroup_size(e, axis, &size);
        const uint32_t *id = constant ? emit_decoration(e, constant, SpvDecorationSpecId) : NULL;
        if (constant && emit_op(e, constant) != SpvOpSpecConstant)
            emit_refuse(e, "a workgroup size that is computed from specialization constants");
        if (id && !e->target->is_vulkan)
            ADD_TEXT(e, &list, ", local_size_%s = SPRY_CONSTANT_%u", axes[axis], *id);
        else if (size != 1 || !axis)
            ADD_TEXT(e, &list, ", local_size_%s = %u", axes[axis], size);
        if (id && e->target->is_vulkan)
            ADD_TEXT(e, &list, ", local_size_%s_id = %u", axes[axis], *id);
    }
    ADD_TEXT(e, out, "%sin;\n", gl_layout(e, text_string(&list)));
}

static GlNeed need_of_stage(const Emitter *e)
{
    if (e->entry->model == SpvExecutionModelTaskNV || e->entry->model == SpvExecutionModelMeshNV)
        emit_refuse(e, "NVIDIA's mesh shaders");
    switch (e->stage) {
    case SPRY_STAGE_VERTEX:
    case SPRY_STAGE_FRAGMENT: return GL_NOTHING;
    case SPRY_STAGE_TESS_CONTROL:
    case SPRY_STAGE_TESS_EVALUATION: return GL_NEEDS_TESSELLATION;
    case SPRY_STAGE_GEOMETRY: return GL_NEEDS_GEOMETRY;
    case SPRY_STAGE_COMPUTE: return GL_NEEDS_COMPUTE;
    case SPRY_STAGE_TASK:
    case SPRY_STAGE_MESH: return GL_NEEDS_MESH;
    default: return GL_NEEDS_RAY_TRACING;
    }
}

void gl_write_modes(Emitter *e, Text *out)
{
    gl_need(e, need_of_stage(e));
    if (e->stage >= SPRY_STAGE_COMPUTE && e->stage <= SPRY_STAGE_MESH)
        write_local_size(e, out);
    if (e->stage == SPRY_STAGE_TESS_CONTROL)
        warn_of_misplaced_modes(e);
    if (e->stage == SPRY_STAGE_TESS_CONTROL && !emit_mode(e, SpvExecutionModeOutputVertices))
        write_implied_patch_size(e, out);
    FOR_EACH_STATEMENT (words, e->module->sections[SECTION_MODES])
        write_gl_mode(e, words, out);
}
