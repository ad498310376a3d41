/* Which types and qualifiers each kind of variable may have. */
#include "glsl/builtins/builtins.h"
#include "glsl/check/custom_types.h"
#include "glsl/declarations.h"

#include "tree/interface.h"

enum {
    VARYING_FLAGS =
        QUALIFIER_PER_VIEW | QUALIFIERS_INTERPOLATION | QUALIFIERS_AUXILIARY | QUALIFIER_INVARIANT | QUALIFIER_PRECISE
};

void glsl_check_invariant(Glsl *g, Storage storage, Loc loc)
{
    bool allows_inputs = !has(g, GATE_V420_ES300) && g->stage != SPRY_STAGE_VERTEX;
    if (storage != STORAGE_OUTPUT && !(storage == STORAGE_INPUT && allows_inputs))
        error_at(g->cx, loc, E_QUALIFIER, "only an output can be 'invariant'");
}

void glsl_check_component(Glsl *g, const Qualifiers *qualifiers, const Type *type, Loc loc)
{
    if (!has_slot(qualifiers, SLOT_COMPONENT))
        return;
    const Type *element = type_without_arrays(type);
    uint32_t first = qualifiers->values[SLOT_COMPONENT];
    uint32_t width = is_made_of(element, SCALARS_OF_64_BITS) ? 2 : 1;
    if (!has_slot(qualifiers, SLOT_LOCATION))
        error_at(g->cx, loc, E_LAYOUT, "'component' needs a 'location' too");
    else if (element->kind != TYPE_SCALAR && element->kind != TYPE_VECTOR)
        error_at(g->cx, loc, E_LAYOUT, "'component' applies only to scalars and vectors");
    else if (first % width || first + element->rows * width > 4)
        error_at(g->cx, loc, E_LAYOUT, "'%s' does not fit a location from component %u", glsl_type_name(g, element),
                 first);
}

void glsl_check_varying(Glsl *g, Storage storage, const Type *type, uint32_t flags, Loc loc)
{
    bool is_input = storage == STORAGE_INPUT;
    bool is_interpolated = is_input ? g->stage == SPRY_STAGE_FRAGMENT
                                    : g->stage == SPRY_STAGE_VERTEX && g->dialect.is_es && g->dialect.version == 300;
    bool can_interpolate =
        !(type->scalars & (INTEGER_SCALARS | BIT(SCALAR_F64))) && !(type->holds & BIT(TYPE_REFERENCE));

    if (type->scalars & BIT(SCALAR_BOOL))
        error_at(g->cx, loc, E_TYPE, "an input or an output cannot be or hold a 'bool'");
    else if ((type->scalars & (STORAGE_FLOAT_SCALARS | SCALARS_OF_8_BITS) & ~g->scalars) ||
             (type->holds & BIT(TYPE_CUSTOM)))
        error_at(g->cx, loc, E_TYPE, "an input or an output cannot be '%s'", glsl_type_name(g, type));
    else if (!can_interpolate && need(g, GATE_V130_ES300, loc, "an integer input or output") && is_interpolated &&
             !(flags & (QUALIFIER_FLAT | QUALIFIER_PER_VERTEX | QUALIFIER_EXPLICIT_INTERPOLATION)))
        error_at(g->cx, loc, E_QUALIFIER, "'%s' cannot be interpolated, so it must be 'flat'", glsl_type_name(g, type));

    if ((flags & QUALIFIER_PATCH) && g->stage != (is_input ? SPRY_STAGE_TESS_EVALUATION : SPRY_STAGE_TESS_CONTROL))
        error_at(g->cx, loc, E_QUALIFIER,
                 "'patch' is for tessellation control outputs and tessellation evaluation inputs");
    else if ((flags & QUALIFIER_PATCH) && (flags & QUALIFIERS_INTERPOLATION))
        error_at(g->cx, loc, E_QUALIFIER, "'patch' cannot be combined with '%s'",
                 glsl_flag_name(flags & QUALIFIERS_INTERPOLATION));
    if (flags & (QUALIFIER_PER_PRIMITIVE | QUALIFIER_PER_VIEW))
        glsl_need_stage(g, is_input ? FRAGMENT : MESH, loc,
                        glsl_flag_name(flags & (QUALIFIER_PER_PRIMITIVE | QUALIFIER_PER_VIEW)));
    if (flags & QUALIFIER_PER_VERTEX)
        glsl_need_stage(g, is_input ? FRAGMENT : 0, loc, glsl_flag_name(QUALIFIER_PER_VERTEX));
    if (flags & QUALIFIER_INVARIANT)
        glsl_check_invariant(g, storage, loc);
}

static void check_vertex_input(Glsl *g, const Specifiers *specifiers, const Variable *variable)
{
    const Type *type = variable->type;
    glsl_forbid_flags(g, specifiers, ~(uint32_t)QUALIFIER_PRECISE, "a vertex input");
    if (type->holds & BIT(TYPE_STRUCT))
        error_at(g->cx, variable->loc, E_TYPE, "a vertex input cannot be a structure");
    else if (type->kind == TYPE_ARRAY)
        need(g, GATE_V150, variable->loc, "an array as a vertex input");
    if ((type->scalars & BIT(SCALAR_F64)) && !has(g, GATE_GPU_SHADER5_NV))
        need(g, GATE_DOUBLE_ATTRIBUTES, variable->loc, "a double as a vertex input");
}

static void check_fragment_output(Glsl *g, const Specifiers *specifiers, const Variable *variable)
{
    const Type *type = variable->type;
    const Qualifiers *q = &variable->qualifiers;
    glsl_forbid_flags(g, specifiers, QUALIFIERS_INTERPOLATION | QUALIFIERS_AUXILIARY, "a fragment output");
    if ((type->holds & (BIT(TYPE_STRUCT) | BIT(TYPE_MATRIX))) || (type->scalars & SCALARS_OF_64_BITS))
        error_at(g->cx, variable->loc, E_TYPE, "a fragment output cannot be '%s'", glsl_type_name(g, type));
    if (has_slot(q, SLOT_INDEX) && !has_slot(q, SLOT_LOCATION))
        error_at(g->cx, variable->loc, E_LAYOUT, "'index' needs a 'location' too");
    int64_t end = (int64_t)q->values[SLOT_LOCATION] + (g->dialect.is_es ? type_element_total(type) : 1);
    if ((g->dialect.is_es || g->dialect.rules->limits_desktop_draw_buffers) && has_slot(q, SLOT_LOCATION) &&
        end > glsl_limit(g, "gl_MaxDrawBuffers", 0))
        error_at(g->cx, variable->loc, E_RANGE, "a fragment output's locations must be less than gl_MaxDrawBuffers");
}

/* OpenGL ES allows one level of array or structure between stages. */
static void check_varying_shape(Glsl *g, const Variable *variable)
{
    const Type *type = interface_type(g->stage, variable);
    if (type->holds & BIT(TYPE_STRUCT))
        need(g, GATE_V150_ES300, variable->loc, "a structure as an input or output");
    if (g->dialect.is_es && type->depth > 1 && in_stage(g, VERTEX | FRAGMENT))
        error_at(g->cx, variable->loc, E_TYPE, "in OpenGL ES, an input or output cannot nest arrays and structures");
}

static void check_input_or_output(Glsl *g, const Specifiers *specifiers, const Variable *variable)
{
    bool is_input = variable->storage == STORAGE_INPUT;
    bool is_outer = g->stage == (is_input ? SPRY_STAGE_VERTEX : SPRY_STAGE_FRAGMENT);
    const char *what = is_input ? "an input" : "an output";
    uint32_t layouts =
        is_input ? BIT(SLOT_LOCATION) | BIT(SLOT_COMPONENT) : LAYOUTS_LOCATION | LAYOUTS_XFB | BIT(SLOT_STREAM);
    glsl_forbid_flags(g, specifiers, ~(uint32_t)(VARYING_FLAGS | (is_input ? QUALIFIER_NON_UNIFORM : 0)), what);
    glsl_forbid_layouts(g, specifiers, ~(layouts | LAYOUT_DECORATION | (is_input ? 0 : LAYOUT_YUV)), what);
    glsl_need_stage(g, ~(uint32_t)(is_input ? MESH : TASK), variable->loc, "a plain input or output");
    if (!is_outer && (specifiers->layouts & BIT(SLOT_LOCATION)))
        need(g, GATE_VARYING_LOCATION, variable->loc, "a location between stages");

    if (is_outer && is_input)
        check_vertex_input(g, specifiers, variable);
    else if (is_outer)
        check_fragment_output(g, specifiers, variable);
    check_varying_shape(g, variable);
    if (!variable->qualifiers.decorations || !has(g, GATE_INTRINSICS))
        glsl_check_varying(g, variable->storage, variable->type, variable->qualifiers.flags, variable->loc);
    glsl_check_component(g, &variable->qualifiers, variable->type, variable->loc);
}

static void check_storage_image(Glsl *g, const Specifiers *specifiers, const Variable *variable, ImageShape shape)
{
    uint32_t flags = variable->qualifiers.flags;
    bool is_single_word = shape.format == SpvImageFormatR32f || shape.format == SpvImageFormatR32i ||
                          shape.format == SpvImageFormatR32ui || shape.format >= SpvImageFormatR64ui;
    if (!(specifiers->layouts & LAYOUT_FORMAT)) {
        if (!(flags & QUALIFIER_WRITE_ONLY) && !specifiers->is_incomplete)
            need(g, GATE_UNFORMATTED_LOADS, variable->loc, "an image with no format that is not 'writeonly'");
    } else if (specifiers->format_texel != shape.texel) {
        glsl_forbid_layouts(g, specifiers, LAYOUT_FORMAT,
                            format_text(g->cx, "'%s'", glsl_type_name(g, type_without_arrays(variable->type))));
    } else if (g->dialect.is_es && !is_single_word && !(flags & (QUALIFIER_READ_ONLY | QUALIFIER_WRITE_ONLY))) {
        error_at(g->cx, variable->loc, E_QUALIFIER,
                 "in OpenGL ES, an image of this format must be 'readonly' or 'writeonly'");
    }
}

static void check_uniform(Glsl *g, const Specifiers *specifiers, const Variable *variable)
{
    const Type *element = type_without_arrays(variable->type);
    bool is_subpass = element->kind == TYPE_IMAGE && element->image.dim == SpvDimSubpassData;
    bool is_tile_image = element->kind == TYPE_IMAGE && element->image.dim == SpvDimTileImageDataEXT;
    bool is_storage_image = element->kind == TYPE_IMAGE && element->image.is_storage && !is_subpass && !is_tile_image;
    bool has_memory = is_storage_image || is_custom(element, SpvOpTypeTensorARM);
    if (is_tile_image != (specifiers->word == WORD_TILE_IMAGE) ||
        (is_tile_image && !(specifiers->layouts & BIT(SLOT_LOCATION))))
        error_at(g->cx, variable->loc, E_QUALIFIER,
                 "an 'attachmentEXT' must be declared 'layout(location = N) tileImageEXT', and nothing else can be");
    if (is_subpass && has(g, GATE_TILE_IMAGE))
        error_at(g->cx, variable->loc, E_TYPE, "a subpass input cannot be used together with GL_EXT_shader_tile_image");
    if (element->holds & (BIT(TYPE_OBJECT) | BIT(TYPE_POINTER)))
        error_at(g->cx, variable->loc, E_TYPE, "a uniform cannot be '%s'", glsl_type_name(g, element));
    if (is_image(element) && element->image.variant == VARIANT_EXTERNAL && has(g, GATE_ES300) &&
        !g->dialect.behaviours[GL_OES_EGL_image_external_essl3])
        error_at(g->cx, variable->loc, E_UNAVAILABLE,
                 "from version 300, this needs '#extension GL_OES_EGL_image_external_essl3 : enable'");
    glsl_check_addressable(g, element, variable->loc);
    bool has_values = element->scalars && !g->dialect.is_relaxed_vulkan;
    if (g->dialect.is_vulkan && element->kind != TYPE_CUSTOM &&
        (has_values || (element->holds & BIT(TYPE_REFERENCE)))) {
        error_at(g->cx, variable->loc, E_DECLARATION, "in Vulkan, a uniform such as '%s' must be inside a block",
                 variable->name->text);
        return;
    }

    uint32_t layouts =
        BIT(SLOT_LOCATION) | (element->holds & (HOLDS_OPAQUE | BIT(TYPE_CUSTOM))
                                  ? LAYOUTS_DESCRIPTOR | LAYOUTS_HEAP | LAYOUT_TILE_ATTACHMENT | LAYOUT_HANDLE_KIND
                                  : 0);
    if (is_tile_image) /* it is no descriptor */
        layouts = BIT(SLOT_LOCATION);
    if (is_subpass)
        layouts |= BIT(SLOT_INPUT_ATTACHMENT);
    else if (is_storage_image)
        layouts |= LAYOUT_FORMAT;
    layouts |= element->kind == TYPE_ATOMIC_COUNTER ? BIT(SLOT_OFFSET) : 0;
    glsl_forbid_flags(g, specifiers, ~(uint32_t)(has_memory ? QUALIFIERS_MEMORY : QUALIFIER_NON_PRIVATE),
                      "this uniform");
    glsl_forbid_layouts(g, specifiers, ~layouts, "this uniform");
    if (!is_tile_image && (specifiers->layouts & BIT(SLOT_LOCATION)))
        need(g, GATE_UNIFORM_LOCATION, variable->loc, "a location for a uniform");

    if (is_storage_image)
        check_storage_image(g, specifiers, variable, element->image);
    if (is_subpass && glsl_need_stage(g, FRAGMENT, variable->loc, "a subpass input") &&
        !(specifiers->layouts & BIT(SLOT_INPUT_ATTACHMENT)) && !specifiers->is_incomplete &&
        (!has(g, GATE_OPTIONAL_ATTACHMENT_INDEX) || variable->type->kind == TYPE_ARRAY))
        error_at(g->cx, variable->loc, E_LAYOUT, "a subpass input needs 'layout(input_attachment_index = N)'");
}

static void check_own_variable(Glsl *g, const Specifiers *specifiers, Variable *variable)
{
    const char *what = g->depth ? "a local variable" : "this variable";
    bool can_specialize = !g->depth && specifiers->is_const && variable->type->kind == TYPE_SCALAR;
    uint32_t flags =
        QUALIFIER_PRECISE | (variable->storage <= STORAGE_PRIVATE && !specifiers->is_const ? QUALIFIER_NON_UNIFORM : 0);
    bool is_handle = type_without_arrays(variable->type)->kind == TYPE_IMAGE;
    if (is_handle || type_without_arrays(variable->type)->kind == TYPE_REFERENCE)
        flags |= QUALIFIERS_MEMORY;
    else if (variable->storage == STORAGE_WORKGROUP)
        flags |= QUALIFIER_NON_PRIVATE;
    flags |= g->depth ? 0
                      : QUALIFIERS_INTERPOLATION | QUALIFIER_CENTROID |
                            QUALIFIER_SAMPLE; /* old shaders do this, to no effect */
    glsl_forbid_flags(g, specifiers, ~flags, what);
    uint32_t through_reference =
        variable->type->kind == TYPE_REFERENCE ? QUALIFIERS_COHERENCE | QUALIFIER_NON_PRIVATE : 0;
    variable->qualifiers.flags &= QUALIFIER_PRECISE | QUALIFIER_NON_UNIFORM | through_reference;
    g->tree->uses_vulkan_memory_model |=
        (variable->qualifiers.flags & through_reference) != 0; /* no decoration can say it */
    if (variable->storage <= STORAGE_WORKGROUP)
        has_arithmetic(g, variable->type, variable->loc);
    if (variable->storage > STORAGE_PRIVATE && !specifiers->is_const)
        glsl_check_addressable(g, variable->type, variable->loc);
    if (variable->storage > STORAGE_PRIVATE && (variable->type->holds & BIT(TYPE_CUSTOM)) &&
        !is_custom(type_without_arrays(variable->type), SpvOpTypeVectorIdEXT))
        error_at(g->cx, variable->loc, E_TYPE, "'%s' cannot be in memory that invocations share",
                 glsl_type_name(g, variable->type));
    if (specifiers->is_const && type_without_arrays(variable->type)->kind == TYPE_REFERENCE && g->depth &&
        g->dialect.rules->refuses_const_references)
        error_at(g->cx, variable->loc, E_QUALIFIER, "a buffer reference cannot be 'const'");
    bool has_location = variable->storage >= STORAGE_RAY_PAYLOAD || has_slot(&variable->qualifiers, SLOT_STORAGE_CLASS);
    if (!can_specialize)
        glsl_forbid_layouts(g, specifiers, BIT(SLOT_SPEC_ID), "anything but a global constant scalar");
    glsl_forbid_layouts(
        g, specifiers, ~(BIT(SLOT_SPEC_ID) | (is_handle ? LAYOUT_FORMAT : 0) | (has_location ? BIT(SLOT_LOCATION) : 0)),
        what);
}

void glsl_check_variable(Glsl *g, const Specifiers *specifiers, Variable *variable)
{
    const char *name = variable->name->text;
    Storage storage = variable->storage;
    if (variable->type == VOID_TYPE)
        error_at(g->cx, variable->loc, E_TYPE, "the variable '%s' cannot be 'void'", name);
    else if (specifiers->word == WORD_RESOURCE_HEAP || specifiers->word == WORD_SAMPLER_HEAP ||
             storage == STORAGE_BUFFER || storage == STORAGE_PUSH_CONSTANT || storage == STORAGE_SHADER_RECORD)
        error_at(g->cx, variable->loc, E_DECLARATION, "'%s' must be a block, with its members in braces", name);
    else if (storage == STORAGE_UNIFORM)
        check_uniform(g, specifiers, variable);
    else if ((variable->type->holds & BIT(TYPE_OBJECT)) && (specifiers->word || specifiers->is_const))
        error_at(g->cx, variable->loc, E_QUALIFIER, "'%s' can have no storage qualifier",
                 glsl_type_name(g, variable->type));
    else if ((type_without_arrays(variable->type)->kind == TYPE_STRUCT) && (variable->type->holds & BIT(TYPE_OBJECT)))
        error_at(g->cx, variable->loc, E_TYPE, "no variable can be a structure that holds a ray query or a hit object");
    else if (opaque_parts(g, variable->type) & HOLDS_RESOURCE)
        error_at(g->cx, variable->loc, E_TYPE, "only a uniform or a parameter can be '%s'",
                 glsl_type_name(g, variable->type));
    else if (storage == STORAGE_INPUT || storage == STORAGE_OUTPUT)
        check_input_or_output(g, specifiers, variable);
    else
        check_own_variable(g, specifiers, variable);
}

void glsl_check_open_length(Glsl *g, const Variable *variable)
{
    const Type *type = variable->type;
    if (type->kind != TYPE_ARRAY)
        return;
    for (const Type *inner = type->element; inner->kind == TYPE_ARRAY; inner = inner->element)
        if (has_open_length(inner) && !(inner == type->element && (variable->qualifiers.flags & QUALIFIER_PER_VIEW)))
            error_at(g->cx, variable->loc, E_TYPE, "only the outermost size of an array can be left out");
    bool is_private = variable->storage <= STORAGE_PRIVATE || variable->storage == STORAGE_WORKGROUP;
    if (!is_private && type->element->kind == TYPE_ARRAY && type->element->length_kind == LENGTH_SPECIALIZED &&
        g->dialect.rules->specializes_only_outer_sizes)
        error_at(g->cx, variable->loc, E_TYPE, "here, only the outermost size of an array can be specialized");
    if (has_open_length(type) && g->dialect.is_es && !interface_is_arrayed(g->stage, variable) &&
        !(interface_is_resource(variable) && has(g, GATE_NON_UNIFORM)))
        error_at(g->cx, variable->loc, E_TYPE, "in OpenGL ES, the array '%s' needs a size", variable->name->text);
}

void glsl_declare_bare_type(Glsl *g, const Specifiers *specifiers, const Type *type)
{
    const Qualifiers *q = &specifiers->qualifiers;
    if (q->flags & QUALIFIER_INVARIANT)
        glsl_check_invariant(g, glsl_storage(g, specifiers), specifiers->loc);
    if (specifiers->word != WORD_BUFFER && !(type->holds & (BIT(TYPE_IMAGE) | BIT(TYPE_POISON))))
        glsl_forbid_flags(g, specifiers, QUALIFIERS_MEMORY, "this type");
    if (type->kind == TYPE_ATOMIC_COUNTER && specifiers->layouts && glsl_check_counter_binding(g, q, specifiers->loc) &&
        has_slot(q, SLOT_OFFSET))
        g->counter_offsets[q->values[SLOT_BINDING]] = q->values[SLOT_OFFSET];
    else if (specifiers->layouts & LAYOUT_MODES)
        glsl_forbid_layouts(g, specifiers, LAYOUT_MODES, "a type");
    else if (specifiers->layouts && type->kind != TYPE_ATOMIC_COUNTER && type != POISON_TYPE)
        warning_at(g->cx, specifiers->loc, E_LAYOUT, "this layout has no effect, since nothing is declared");
}
