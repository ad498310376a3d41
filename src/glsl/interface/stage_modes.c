/* Declarations about the whole stage, and the array sizes that follow from them. */
#include "glsl/builtins/builtins.h"
#include "glsl/declarations.h"

#include "tree/interface.h"

static uint32_t primitive_vertices(SpvExecutionMode primitive)
{
    switch (primitive) {
    case SpvExecutionModeInputPoints:
    case SpvExecutionModeOutputPoints: return 1;
    case SpvExecutionModeInputLines:
    case SpvExecutionModeOutputLinesEXT: return 2;
    case SpvExecutionModeTriangles:
    case SpvExecutionModeOutputTrianglesEXT: return 3;
    case SpvExecutionModeInputLinesAdjacency: return 4;
    case SpvExecutionModeInputTrianglesAdjacency: return 6;
    default: return 0;
    }
}

/* The length that an arrayed input or output must have, and what says so; 0 while nothing does. */
static uint32_t vertex_array_length(const Glsl *g, const Variable *variable, const Mode **source)
{
    if (variable->storage == STORAGE_OUTPUT) {
        uint32_t builtin = variable->qualifiers.values[SLOT_BUILTIN];
        bool is_per_primitive = (variable->qualifiers.flags & QUALIFIER_PER_PRIMITIVE) || builtin;
        *source = &g->modes[is_per_primitive ? MODE_PRIMITIVES : MODE_VERTICES];
        return (*source)->value *
               (builtin == SpvBuiltInPrimitiveIndicesNV ? primitive_vertices(g->modes[MODE_OUTPUT_PRIMITIVE].mode) : 1);
    }
    *source = NULL;
    if (g->stage == SPRY_STAGE_FRAGMENT)
        return MAX(variable->type->length, 3);
    if (g->stage == SPRY_STAGE_GEOMETRY) {
        *source = &g->modes[MODE_INPUT_PRIMITIVE];
        return primitive_vertices((*source)->mode);
    }
    return (uint32_t)glsl_limit(g, "gl_MaxPatchVertices", 0);
}

void glsl_size_vertex_array(Glsl *g, Variable *variable, Loc loc)
{
    const Type *type = variable->type;
    const Mode *source;
    uint32_t length = type->kind == TYPE_ARRAY ? vertex_array_length(g, variable, &source) : 0;
    if (!length || (g->stage == SPRY_STAGE_FRAGMENT && !has_open_length(type)))
        return;

    if (has_open_length(type) ? type->length > length : type->length != length) {
        error_at(g->cx, loc, E_INTERFACE, "'%s' must have an element for each of %u vertices, not %u",
                 variable->name->text, length, type->length);
        if (source && source->loc != loc)
            note_at(g->cx, source->loc, "the number of vertices comes from here");
    } else if (has_open_length(type)) {
        type_pending(type)->length = length;
        variable->type = type_array(g->tree, type->element, length, loc);
    }
}

static void resize_vertex_arrays(Glsl *g, Storage storage, Loc loc)
{
    FOR_EACH (Variable *, global, g->tree->globals) {
        bool is_plain_builtin =
            (*global)->is_builtin && !is_block(type_without_arrays((*global)->type)) && g->stage != SPRY_STAGE_MESH;
        if ((*global)->storage == storage && !is_plain_builtin && interface_is_arrayed(g->stage, *global))
            glsl_size_vertex_array(g, *global, loc);
    }
}

/* The resource limit on a mode's value, or NULL. */
static const char *mode_limit(const Glsl *g, ModeGroup group)
{
    bool is_size = group >= MODE_SIZE_X && group <= MODE_SIZE_Z;
    if (in_stage(g, TASK | MESH) && (is_size || group == MODE_VERTICES || group == MODE_PRIMITIVES)) {
        const char *what = group == MODE_VERTICES ? "MeshOutputVertices" : "MeshOutputPrimitives";
        if (is_size)
            what = g->stage == SPRY_STAGE_TASK ? "TaskWorkGroupSize" : "MeshWorkGroupSize";
        return format_text(g->cx, "gl_Max%s%s", what, has(g, GATE_MESH_EXT) ? "EXT" : "NV");
    }
    if (group == MODE_VERTICES)
        return g->stage == SPRY_STAGE_GEOMETRY ? "gl_MaxGeometryOutputVertices" : "gl_MaxPatchVertices";
    return is_size ? "gl_MaxComputeWorkGroupSize" : NULL;
}

static void check_mode_value(Glsl *g, const Mode *mode)
{
    if (!mode->has_value || mode->group >= MODE_SIZE_ID_X)
        return;
    const char *limit = mode_limit(g, mode->group);
    uint32_t least =
        (mode->group != MODE_VERTICES && mode->group != MODE_PRIMITIVES) || g->stage == SPRY_STAGE_TESS_CONTROL;
    uint32_t axis = mode->group >= MODE_SIZE_X ? mode->group - MODE_SIZE_X : 0;
    int32_t greatest = limit ? glsl_limit(g, limit, axis) : INT32_MAX;
    if (mode->value < least || mode->value > (uint32_t)greatest)
        error_at(g->cx, mode->loc, E_RANGE, "'%s' must be from %u to %d", mode->name->text, least, greatest);
    else if (mode->group >= MODE_RATE_X && mode->group <= MODE_RATE_Y && (mode->value & (mode->value - 1)))
        error_at(g->cx, mode->loc, E_RANGE, "'%s' must be a power of 2", mode->name->text);
}

static const Constant *default_size(Glsl *g, uint32_t axis)
{
    return constant_splat(g->cx, UINT_TYPE, (Value){.u = MAX(g->modes[MODE_SIZE_X + axis].value, 1)});
}

static void update_size_constant(Glsl *g, uint32_t axis)
{
    const Mode *id = &g->modes[MODE_SIZE_ID_X + axis];
    if (!id->name)
        return;
    if (!g->size_constants[axis]) {
        g->size_constants[axis] = tree_new_variable(g->tree, NULL, UINT_TYPE, STORAGE_SPEC_CONSTANT, id->loc);
        set_slot(&g->size_constants[axis]->qualifiers, SLOT_SPEC_ID, id->value);
    }
    g->size_constants[axis]->value = default_size(g, axis);
}

bool glsl_declares_workgroup_size(const Glsl *g)
{
    for (uint32_t axis = 0; axis < 3; axis++)
        if (g->modes[MODE_SIZE_X + axis].name || g->modes[MODE_SIZE_ID_X + axis].name)
            return true;
    return false;
}

Expr *glsl_workgroup_size(Glsl *g, uint32_t axis, Loc loc)
{
    if (g->size_constants[axis])
        return build_variable(g->tree, loc, g->size_constants[axis]);
    return build_constant(g->tree, loc, default_size(g, axis));
}

static void set_mode(Glsl *g, const Mode *mode)
{
    Mode *known = &g->modes[mode->group];
    if (known->name) {
        if (known->mode != mode->mode || known->value != mode->value) {
            error_at(g->cx, mode->loc, E_LAYOUT, "'%s' contradicts an earlier declaration", mode->name->text);
            note_at(g->cx, known->loc, "the earlier declaration is here");
        }
        return;
    }
    check_mode_value(g, mode);
    *known = *mode;
    if (mode->group == MODE_INPUT_PRIMITIVE && g->stage == SPRY_STAGE_GEOMETRY)
        resize_vertex_arrays(g, STORAGE_INPUT, mode->loc);
    else if (mode->group == MODE_VERTICES || mode->group == MODE_PRIMITIVES || mode->group == MODE_OUTPUT_PRIMITIVE)
        resize_vertex_arrays(g, STORAGE_OUTPUT, mode->loc);
    else if (mode->group >= MODE_SIZE_X)
        update_size_constant(g, (mode->group - MODE_SIZE_X) % 3);
}

ModeGroups glsl_set_modes(Glsl *g, const Specifiers *specifiers, ModeGroups allowed)
{
    /* Within one declaration, the last of a group wins. */
    Mode modes[MODE_GROUP_COUNT];
    ModeGroups groups = 0;
    FOR_EACH (const LayoutWord, word, specifiers->words) {
        Mode mode;
        if (word->layout != LAYOUT_MODES)
            continue;
        if (!glsl_mode_of(word, g->stage, specifiers->word, &mode) || !(allowed & GROUP_BIT(mode.group))) {
            error_at(g->cx, word->loc, E_LAYOUT, "'%s' does not apply to this declaration", word->name->text);
            continue;
        }
        if (mode.group == MODE_DERIVATIVES && (groups & GROUP_BIT(mode.group)) && modes[mode.group].mode != mode.mode)
            error_at(g->cx, word->loc, E_LAYOUT, "derivatives can be grouped in quads or in lines, not both");
        modes[mode.group] = mode;
        groups |= GROUP_BIT(mode.group);
    }
    for (ModeGroup group = 0; group < MODE_GROUP_COUNT; group++)
        if (groups & GROUP_BIT(group))
            set_mode(g, &modes[group]);
    return groups;
}

static uint32_t default_layouts_of(StorageWord word)
{
    switch (word) {
    case WORD_UNIFORM: return LAYOUT_PACKING | LAYOUT_MATRIX_ORDER | LAYOUT_HANDLE_KIND;
    case WORD_BUFFER:
    case WORD_SHARED: return LAYOUT_PACKING | LAYOUT_MATRIX_ORDER;
    case WORD_NONE:
    case WORD_IN: return LAYOUT_MODES;
    case WORD_OUT: return LAYOUT_MODES | BIT(SLOT_STREAM) | BIT(SLOT_XFB_BUFFER) | BIT(SLOT_XFB_STRIDE);
    default: return 0;
    }
}

void glsl_declare_defaults(Glsl *g, const Specifiers *specifiers)
{
    const char *what = "a declaration with no type";
    const Qualifiers *q = &specifiers->qualifiers;
    bool is_idle =
        !specifiers->layouts && !specifiers->word; /* it was only `spirv_execution_mode(...)`, or has no effect */
    if (is_idle && !(q->flags && g->dialect.rules->refuses_lone_qualifiers))
        return;
    if (g->depth || !default_layouts_of(specifiers->word) || specifiers->is_const ||
        (q->precision && (g->dialect.is_es || g->dialect.is_vulkan))) {
        error_at(g->cx, specifiers->loc, E_QUALIFIER,
                 "%s must be global, and be 'layout(...)' with 'uniform', 'buffer', 'in' or 'out'", what);
        return;
    }
    glsl_forbid_flags(g, specifiers, UINT32_MAX, what);
    glsl_forbid_layouts(g, specifiers, ~default_layouts_of(specifiers->word), what);
    glsl_set_modes(g, specifiers, ~MODES_OF_BUILTINS);
    if (specifiers->word == WORD_IN || !specifiers->word)
        return;

    BlockDefaults *defaults = &g->block_defaults[glsl_storage(g, specifiers)];
    if (specifiers->word == WORD_UNIFORM && specifiers->packing == PACKING_STD430 && g->dialect.is_spirv &&
        g->dialect.rules->needs_scalar_layout_for_430)
        need(g, GATE_SCALAR_LAYOUT, specifiers->loc, "'std430' for uniform blocks");
    if (specifiers->layouts & LAYOUT_PACKING)
        defaults->packing = specifiers->packing;
    if (specifiers->layouts & LAYOUT_MATRIX_ORDER)
        defaults->is_row_major = q->flags & QUALIFIER_ROW_MAJOR;
    if (has_slot(q, SLOT_STREAM))
        defaults->stream = q->values[SLOT_STREAM];
    if (has_slot(q, SLOT_XFB_BUFFER))
        defaults->xfb_buffer = q->values[SLOT_XFB_BUFFER];
    glsl_declare_xfb_buffer(g, q, defaults->xfb_buffer, specifiers->loc);
}

void glsl_add_extra_mode(Glsl *g, ExecutionMode mode)
{
    FOR_EACH (const ExecutionMode, known, g->extra_modes)
        if (known->mode == mode.mode && !mode.count)
            return;
    PUSH(g->cx, g->extra_modes, mode);
}
