/* What each stage needs of its entry point's attributes and parameters, and the execution modes that follow. */
#include "hlsl/interface/entry.h"

const char *hlsl_stage_name(spry_stage stage)
{
    static const char *const names[] = {"library",      "vertex",  "hull",          "domain", "geometry",
                                        "pixel",        "compute", "amplification", "mesh",   "raygeneration",
                                        "intersection", "anyhit",  "closesthit",    "miss",   "callable"};
    return names[stage];
}

const char *hlsl_shader_of(Hlsl *h, spry_stage stage)
{
    const char *name = hlsl_stage_name(stage);
    return format_text(h->cx, "%s %s shader", strchr("aeiou", *name) ? "an" : "a", name);
}

static void set_mode(Wrapper *w, SpvExecutionMode mode)
{
    entry_add_mode(w->h->cx, &w->entry, mode, 0, 0);
}

static void set_counted_mode(Wrapper *w, SpvExecutionMode mode, uint32_t count)
{
    entry_add_mode(w->h->cx, &w->entry, mode, 1, count);
}

static const HlslAttribute *optional(const Wrapper *w, AttributeKind kind)
{
    return hlsl_attribute(w->routine->declared.attributes, kind);
}

static void report_missing(const Wrapper *w, const char *what)
{
    const HlslAttribute *misspelt = optional(w, ATTR_NONE);
    error_at(w->h->cx, misspelt ? misspelt->loc : w->routine->declared.loc, E_INTERFACE, "%s needs %s",
             hlsl_shader_of(w->h, w->entry.stage), what);
}

static const HlslAttribute *required(const Wrapper *w, AttributeKind kind, const char *example)
{
    if (!optional(w, kind))
        report_missing(w, format_text(w->h->cx, "an attribute such as [%s]", example));
    return optional(w, kind);
}

/* One that has a default, which not every dialect allows. */
static const HlslAttribute *expected(const Wrapper *w, AttributeKind kind, const char *example)
{
    return w->h->rules.needs_stage_attributes ? required(w, kind, example) : optional(w, kind);
}

static void choose_mode(Wrapper *w, const HlslAttribute *attribute, const Choice *choices)
{
    uint32_t mode = attribute ? hlsl_attribute_choice(w->h, attribute, choices) : 0;
    if (mode)
        set_mode(w, mode);
}

static void check_workgroup_size(const Wrapper *w, const HlslAttribute *size)
{
    enum { MOST_THREADS = 1024 };
    uint64_t threads = 1;
    for (uint32_t axis = 0; axis < 3 && threads <= MOST_THREADS; axis++)
        threads *= hlsl_attribute_number(w->h, size, axis);
    if (threads > MOST_THREADS)
        error_at(w->h->cx, size->loc, E_RANGE, "a group can have at most %d threads", MOST_THREADS);
}

static void configure_workgroup(Wrapper *w)
{
    Hlsl *h = w->h;
    const HlslAttribute *size = expected(w, ATTR_NUM_THREADS, "numthreads(8, 8, 1)");
    for (uint32_t axis = 0; axis < 3; axis++)
        w->entry.workgroup_size[axis] = size ? size->arguments[axis] : hlsl_uint(h, NO_LOC, 1);
    if (size && h->rules.is_pedantic)
        check_workgroup_size(w, size);
    const HlslAttribute *wave_size = optional(w, ATTR_WAVE_SIZE);
    if (wave_size) {
        hlsl_require_model(h, wave_size->count > 1 ? 8 : 6, wave_size->loc, "WaveSize");
        warning_at(h->cx, wave_size->loc, E_DECLARATION,
                   "a module cannot ask for a wave size; the pipeline's requiredSubgroupSize does that");
    }
}

static void configure_pixel(Wrapper *w)
{
    static const struct {
        AttributeKind attribute;
        SpvExecutionMode mode;
    } modes[] = {
        {ATTR_EARLY_DEPTH_STENCIL, SpvExecutionModeEarlyFragmentTests},
        {ATTR_POST_DEPTH_COVERAGE, SpvExecutionModePostDepthCoverage},
        {ATTR_EARLY_AND_LATE_TESTS, SpvExecutionModeEarlyAndLateFragmentTestsAMD},
        {ATTR_DEPTH_UNCHANGED, SpvExecutionModeDepthUnchanged},
        {ATTR_STENCIL_UNCHANGED_FRONT, SpvExecutionModeStencilRefUnchangedFrontAMD},
        {ATTR_STENCIL_GREATER_FRONT, SpvExecutionModeStencilRefGreaterFrontAMD},
        {ATTR_STENCIL_LESS_FRONT, SpvExecutionModeStencilRefLessFrontAMD},
        {ATTR_STENCIL_UNCHANGED_BACK, SpvExecutionModeStencilRefUnchangedBackAMD},
        {ATTR_STENCIL_GREATER_BACK, SpvExecutionModeStencilRefGreaterBackAMD},
        {ATTR_STENCIL_LESS_BACK, SpvExecutionModeStencilRefLessBackAMD},
        {ATTR_WAVE_OPS_INCLUDE_HELPERS, SpvExecutionModeMaximallyReconvergesKHR},
        {ATTR_WAVE_OPS_INCLUDE_HELPERS, SpvExecutionModeRequireFullQuadsKHR},
    };
    set_mode(w, SpvExecutionModeOriginUpperLeft);
    for (uint32_t i = 0; i < COUNT_OF(modes); i++)
        if (optional(w, modes[i].attribute))
            set_mode(w, modes[i].mode);
}

/* Tessellation */

static void check_patches(const Wrapper *w, const HlslRoutine *routine, uint32_t input_points)
{
    FOR_EACH (const Formal, formal, routine->formals) {
        const HlslType *type = formal->declared.type;
        uint32_t wanted = type->object == OBJECT_INPUT_PATCH ? input_points : w->control_points;
        if (type->object >= OBJECT_INPUT_PATCH && wanted && type->length != wanted)
            error_at(w->h->cx, formal->declared.loc, E_INTERFACE, "this patch must have the hull shader's %u points",
                     wanted);
    }
}

static void configure_hull(Wrapper *w)
{
    Hlsl *h = w->h;
    const HlslAttribute *points = required(w, ATTR_OUTPUT_CONTROL_POINTS, "outputcontrolpoints(3)");
    const HlslAttribute *function = expected(w, ATTR_PATCH_CONSTANT_FUNC, "patchconstantfunc(\"f\")");
    w->control_points = MAX(points ? hlsl_attribute_number(h, points, 0) : 1, 1);
    set_counted_mode(w, SpvExecutionModeOutputVertices, w->control_points);
    expected(w, ATTR_OUTPUT_TOPOLOGY, "outputtopology(\"triangle_cw\")");
    if (!function)
        return;
    w->patch_routine = hlsl_defined_routine(h, function->arguments[0]->text);
    if (!w->patch_routine) {
        error_at(h->cx, function->loc, E_UNDECLARED, "the function '%s' is not defined", function->arguments[0]->text);
        return;
    }
    uint32_t input_points = 0;
    FOR_EACH (const Formal, formal, w->routine->formals)
        input_points =
            formal->declared.type->object == OBJECT_INPUT_PATCH ? formal->declared.type->length : input_points;
    check_patches(w, w->patch_routine, input_points);
}

static void configure_tessellation(Wrapper *w)
{
    static const Choice domains[] = {{"tri", SpvExecutionModeTriangles},
                                     {"quad", SpvExecutionModeQuads},
                                     {"isoline", SpvExecutionModeIsolines},
                                     {0}};
    static const Choice spacings[] = {{"integer", SpvExecutionModeSpacingEqual},
                                      {"fractional_even", SpvExecutionModeSpacingFractionalEven},
                                      {"fractional_odd", SpvExecutionModeSpacingFractionalOdd},
                                      {0}};
    static const Choice topologies[] = {{"triangle_cw", SpvExecutionModeVertexOrderCw},
                                        {"triangle_ccw", SpvExecutionModeVertexOrderCcw},
                                        {"point", SpvExecutionModePointMode},
                                        {"line", 0},
                                        {0}};
    bool is_hull = w->entry.stage == SPRY_STAGE_TESS_CONTROL;
    choose_mode(w, is_hull ? optional(w, ATTR_DOMAIN) : required(w, ATTR_DOMAIN, "domain(\"tri\")"), domains);
    choose_mode(w, optional(w, ATTR_PARTITIONING), spacings);
    choose_mode(w, optional(w, ATTR_OUTPUT_TOPOLOGY), topologies);
    if (is_hull)
        configure_hull(w);
}

/* Geometry */

static SpvExecutionMode input_primitive(uint32_t modifier)
{
    switch (modifier) {
    case MOD_POINT: return SpvExecutionModeInputPoints;
    case MOD_LINE: return SpvExecutionModeInputLines;
    case MOD_LINE_ADJACENCY: return SpvExecutionModeInputLinesAdjacency;
    case MOD_TRIANGLE_ADJACENCY: return SpvExecutionModeInputTrianglesAdjacency;
    default: return SpvExecutionModeTriangles;
    }
}

static void configure_geometry(Wrapper *w)
{
    Hlsl *h = w->h;
    uint32_t input = 0;
    uint32_t output = 0;
    FOR_EACH (const Formal, formal, w->routine->formals) {
        const Declared *declared = &formal->declared;
        uint32_t primitive = declared->modifiers & MODS_PRIMITIVE;
        uint32_t topology = declared->type->object == OBJECT_STREAM ? declared->type->variety : 0;
        if ((primitive && input && primitive != input) || (topology && output && topology != output))
            error_at(h->cx, declared->loc, E_INTERFACE, "an earlier parameter has another kind of primitive");
        input = primitive ? primitive : input;
        output = topology ? topology : output;
    }
    if (!input || !output)
        report_missing(w, input ? "an output stream" : "an input such as 'triangle Vertex v[3]'");
    const HlslAttribute *most = required(w, ATTR_MAX_VERTEX_COUNT, "maxvertexcount(3)");
    const HlslAttribute *instances = optional(w, ATTR_INSTANCE);
    set_mode(w, input_primitive(input));
    set_mode(w, output);
    set_counted_mode(w, SpvExecutionModeOutputVertices, most ? hlsl_attribute_number(h, most, 0) : 0);
    set_counted_mode(w, SpvExecutionModeInvocations, instances ? MAX(hlsl_attribute_number(h, instances, 0), 1) : 1);
}

/* Meshes */

static const Declared *mesh_parameter(const Wrapper *w, Modifier kind)
{
    FOR_EACH (const Formal, formal, w->routine->formals)
        if (formal->declared.modifiers & kind)
            return &formal->declared;
    return NULL;
}

static void configure_mesh(Wrapper *w)
{
    static const Choice corners[] = {{"point", 1}, {"line", 2}, {"triangle", 3}, {NULL, 3}};
    static const SpvExecutionMode topologies[] = {SpvExecutionModeOutputPoints, SpvExecutionModeOutputLinesEXT,
                                                  SpvExecutionModeOutputTrianglesEXT};
    const HlslAttribute *topology = required(w, ATTR_OUTPUT_TOPOLOGY, "outputtopology(\"triangle\")");
    const Declared *vertices = mesh_parameter(w, MOD_VERTICES);
    const Declared *indices = mesh_parameter(w, MOD_INDICES);
    const Declared *primitives = mesh_parameter(w, MOD_PRIMITIVES);
    const Declared *payload = mesh_parameter(w, MOD_PAYLOAD);
    if (payload && (payload->modifiers & MOD_OUT))
        error_at(w->h->cx, payload->loc, E_INTERFACE, "a payload must be an 'in' parameter");
    if (!vertices || !indices)
        report_missing(w, vertices ? "an 'out indices' parameter" : "an 'out vertices' parameter");
    if (!vertices || !indices || !topology)
        return;

    uint32_t count = hlsl_attribute_choice(w->h, topology, corners);
    if (indices->type->inner->leaves != count)
        error_at(w->h->cx, indices->loc, E_INTERFACE, "each primitive of this topology has %u indices", count);
    if (primitives && primitives->type->length != indices->type->length)
        error_at(w->h->cx, w->routine->declared.loc, E_INTERFACE,
                 "'primitives' and 'indices' must have the same length");
    set_mode(w, topologies[count - 1]);
    set_counted_mode(w, SpvExecutionModeOutputVertices, vertices->type->length);
    set_counted_mode(w, SpvExecutionModeOutputPrimitivesEXT, indices->type->length);
}

static void configure_by_options(Wrapper *w)
{
    const spry_hlsl_options *options = &w->h->options->hlsl;
    if (options->maximal_reconvergence &&
        !(w->entry.stage == SPRY_STAGE_FRAGMENT && optional(w, ATTR_WAVE_OPS_INCLUDE_HELPERS)))
        set_mode(w, SpvExecutionModeMaximallyReconvergesKHR);
    if (options->denormals == SPRY_DENORMALS_PRESERVE)
        set_counted_mode(w, SpvExecutionModeDenormPreserve, 32);
    if (options->denormals == SPRY_DENORMALS_FLUSH)
        set_counted_mode(w, SpvExecutionModeDenormFlushToZero, 32);
}

void hlsl_configure_stage(Wrapper *w)
{
    spry_stage stage = w->entry.stage;
    if ((BIT(stage) & (TASK | MESH | RAY_STAGES)) && w->h->options->spirv_version < SPRY_SPIRV_1_4)
        report_missing(w, "a target with SPIR-V 1.4 or later, such as Vulkan 1.2");
    if ((BIT(stage) & RAY_STAGES) && w->routine->declared.type->form != FORM_VOID)
        report_missing(w, "to return 'void'");
    FOR_EACH (Resource *, each, w->h->resources)
        if ((*each)->variable->storage == STORAGE_SHADER_RECORD && w->h->stage && !(BIT(stage) & RAY_STAGES))
            error_at(w->h->cx, (*each)->variable->loc, E_INTERFACE, "only a ray tracing shader has a shader record");
    if (w->routine->mesh_outputs && stage != SPRY_STAGE_MESH)
        error_at(w->h->cx, w->routine->declared.loc, E_INTERFACE,
                 "only a mesh shader has 'vertices', 'indices' or 'primitives'");
    for (const HlslAttribute *mode = optional(w, ATTR_EXT_EXECUTION_MODE); mode;
         mode = hlsl_attribute(mode->next, mode->kind))
        set_mode(w, hlsl_attribute_number(w->h, mode, 0));
    configure_by_options(w);
    if (BIT(stage) & WORKGROUP_STAGES)
        configure_workgroup(w);
    if (BIT(stage) & (TESS_CONTROL | TESS_EVALUATION))
        configure_tessellation(w);
    else if (stage == SPRY_STAGE_GEOMETRY)
        configure_geometry(w);
    else if (stage == SPRY_STAGE_FRAGMENT)
        configure_pixel(w);
    else if (stage == SPRY_STAGE_MESH)
        configure_mesh(w);
}

void hlsl_check_modes(const Wrapper *w)
{
    static const struct {
        SpvExecutionMode modes[3];
        const char *subject;
    } rivals[] = {
        {{SpvExecutionModeDepthUnchanged, SpvExecutionModeDepthGreater, SpvExecutionModeDepthLess}, "its depth"},
        {{SpvExecutionModeStencilRefUnchangedFrontAMD, SpvExecutionModeStencilRefGreaterFrontAMD,
          SpvExecutionModeStencilRefLessFrontAMD},
         "a front face's stencil value"},
        {{SpvExecutionModeStencilRefUnchangedBackAMD, SpvExecutionModeStencilRefGreaterBackAMD,
          SpvExecutionModeStencilRefLessBackAMD},
         "a back face's stencil value"},
    };
    for (uint32_t row = 0; row < COUNT_OF(rivals); row++) {
        uint32_t promises = 0;
        FOR_EACH (const ExecutionMode, mode, w->entry.modes)
            for (uint32_t i = 0; i < COUNT_OF(rivals[row].modes); i++)
                promises += mode->mode == rivals[row].modes[i];
        if (promises > 1)
            error_at(w->h->cx, w->routine->declared.loc, E_INTERFACE, "a shader can make only one promise about %s",
                     rivals[row].subject);
    }
}
