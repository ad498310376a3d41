/* A stage's inputs and outputs: from semantics to builtins and locations. */
#include "hlsl/builtins/builtins.h"
#include "hlsl/check/telling.h"
#include "hlsl/interface/entry.h"

#include "base/nearest.h"
#include "hlsl/tables/semantics.gen.h"
#include "tree/interface.h"

enum {
    AFTER_VERTEX = TESS_CONTROL | TESS_EVALUATION | GEOMETRY,
    FEEDS_RASTERIZER = VERTEX | TESS_EVALUATION | GEOMETRY | MESH,
    MAKES_VERTICES = FEEDS_RASTERIZER | TESS_CONTROL,
};

typedef enum SemanticTrait {
    PER_VERTEX = BIT(0),
    PER_PATCH = BIT(1),
    JOINED = BIT(2), /* the values of all its indices share one array */
    ONLY_DEEPER = BIT(3),
    ONLY_NEARER = BIT(4),
    DIRECT3D_9 = BIT(5),
    PASSED_ON = BIT(6), /* where it is no builtin, DXC too takes it as an ordinary input or output */
} SemanticTrait;

typedef struct SemanticRow {
    uint16_t builtin;
    uint8_t element, lanes, length, traits;
    uint16_t readers, writers;
    uint8_t model; /* the minor number of the first shader model that has it */
} SemanticRow;

#define SEMANTIC(spelling, builtin, element, lanes, length, readers, writers, traits, model)                           \
    {SpvBuiltIn##builtin, OF_##element, lanes, length, traits, readers, writers, model},
static const SemanticRow semantic_rows[] = {
    {0},
#include "hlsl/tables/semantics.def"
};
#undef SEMANTIC

static bool is_pixel_input(const Side *side)
{
    return side->stage == SPRY_STAGE_FRAGMENT && side->storage == STORAGE_INPUT;
}

static const SemanticRow *find_semantic(const Side *side, const Name *name, const PortContext *context)
{
    for (uint32_t at = name_index_find(&hlsl_semantics_index, name); at; at = hlsl_semantics_index.next_row[at]) {
        const SemanticRow *row = &semantic_rows[at];
        bool is_misplaced =
            (row->traits & PER_VERTEX) && (context->flags & (QUALIFIER_PATCH | QUALIFIER_PER_PRIMITIVE));
        if ((BIT(side->stage) & (side->storage == STORAGE_INPUT ? row->readers : row->writers)) && !is_misplaced &&
            (!(row->traits & DIRECT3D_9) || side->h->options->hlsl.dx9_compatible))
            return row;
    }
    return NULL;
}

static const Type *arrayed(Hlsl *h, const Type *type, uint32_t length, Loc loc)
{
    return length ? type_array(h->tree, type, length, loc) : type;
}

static Variable *add_stage_variable(Side *side, const Port *port, const Type *type, const PortContext *context)
{
    Hlsl *h = side->h;
    if (side->variables.count == LIMIT_PORTS)
        fatal_at(h->cx, port->loc, E_LIMIT, "there are more than the limit of %d inputs or outputs", LIMIT_PORTS);
    Variable *variable = map_get(&h->per_vertex, context->key | 1).pointer;

    variable =
        variable && is_pixel_input(side) ? variable : tree_new_variable(h->tree, NULL, type, side->storage, port->loc);
    variable->name = name_of(h->cx, context->name);
    variable->storage = (uint8_t)side->storage;
    variable->qualifiers.flags = context->flags | (context->modifiers & MOD_PRECISE ? QUALIFIER_PRECISE : 0);
    if (is_pixel_input(side) && (type->scalars & (INTEGER_SCALARS | BIT(SCALAR_F64))))
        variable->qualifiers.flags |= QUALIFIER_FLAT;
    if (context->stream)
        set_slot(&variable->qualifiers, SLOT_STREAM, context->stream - 1);
    PUSH(h->cx, side->variables, variable);
    return variable;
}

static uint32_t interpolation_flags(Side *side, const Port *port, uint32_t modifiers)
{
    bool is_interpolated = side->storage == STORAGE_INPUT ? is_pixel_input(side) : side->stage != SPRY_STAGE_FRAGMENT;
    bool is_integral = !is_real_element(innermost_type(port->type)->element);
    if (is_pixel_input(side) && is_integral && (modifiers & MODS_INTERPOLATION & ~(uint32_t)MOD_FLAT) &&
        side->h->rules.checks_semantics)
        error_at(side->h->cx, port->loc, E_INTERFACE, "an integer input can only be 'nointerpolation'");
    if (!is_interpolated)
        return 0;
    return (modifiers & MOD_FLAT ? QUALIFIER_FLAT : 0) | (modifiers & MOD_CENTROID ? QUALIFIER_CENTROID : 0) |
           (modifiers & MOD_SAMPLE ? QUALIFIER_SAMPLE : 0) |
           (modifiers & MOD_NO_PERSPECTIVE ? QUALIFIER_NO_PERSPECTIVE : 0);
}

/* Builtins */

static void check_builtin_type(Side *side, const Port *port, const SemanticRow *row, const Name *semantic)
{
    Hlsl *h = side->h;

    const HlslType *element = innermost_type(port->type);
    bool fits = is_arithmetic(element) && port->type->leaves <= MAX_LANES;
    if (fits && h->rules.checks_semantics && row->builtin != SpvBuiltInFrontFacing)
        fits = is_real_element(element->element) == is_real_element(row->element);
    if (!fits)
        error_at(h->cx, port->loc, E_INTERFACE, "'%s' cannot be of type '%s'", semantic->text,
                 hlsl_type_name(h, port->type));
}

static void add_builtin_modes(Side *side, const SemanticRow *row)
{
    Context *cx = side->h->cx;
    if (row->builtin == SpvBuiltInFragDepth)
        PUSH(cx, side->modes, SpvExecutionModeDepthReplacing);
    if (row->traits & (ONLY_DEEPER | ONLY_NEARER))
        PUSH(cx, side->modes, row->traits & ONLY_DEEPER ? SpvExecutionModeDepthGreater : SpvExecutionModeDepthLess);
    if (row->builtin == SpvBuiltInFragStencilRefEXT)
        PUSH(cx, side->modes, SpvExecutionModeStencilRefReplacingEXT);
}

/* Vulkan's indices count from the draw's base, and Direct3D's from 0. */
static const Port *draw_base(Side *side, SpvBuiltIn builtin, Loc loc)
{
    Hlsl *h = side->h;
    if (builtin == SpvBuiltInVertexIndex && h->options->hlsl.subtracts_base_vertex)
        return hlsl_implied_port(side, "SV_StartVertexLocation", hlsl_scalar(h, OF_UINT), loc);
    if (builtin == SpvBuiltInInstanceIndex && h->options->hlsl.subtracts_base_instance)
        return hlsl_implied_port(side, "SV_StartInstanceLocation", hlsl_scalar(h, OF_UINT), loc);
    return NULL;
}

static void declare_builtin(Side *side, Port *port, const SemanticRow *row, PortContext context)
{
    Hlsl *h = side->h;
    SpvBuiltIn builtin = row->builtin;
    if (builtin == SpvBuiltInBaryCoordKHR && (context.modifiers & MOD_NO_PERSPECTIVE))
        builtin = SpvBuiltInBaryCoordNoPerspKHR;
    if (!(row->traits & PER_VERTEX) && side->stage != SPRY_STAGE_MESH)
        context.vertices = 0;
    context.flags = (context.flags & QUALIFIER_PER_PRIMITIVE) | (row->traits & PER_PATCH ? QUALIFIER_PATCH : 0);
    if (is_pixel_input(side) && row->element == OF_FLOAT && h->rules.interpolates_builtins)
        context.flags |= interpolation_flags(side, port, context.modifiers & (MOD_SAMPLE | MOD_CENTROID));
    context.key = 0;
    port->base = draw_base(side, builtin, port->loc);
    port->is_arrayed = context.vertices;
    if (row->traits & JOINED)
        PUSH(h->cx, side->distances[builtin == SpvBuiltInCullDistance], port);

    port->variable = map_get(&side->builtins, (uint64_t)builtin + 1).pointer;
    if (port->variable)
        return;
    const Type *type = arrayed(h, type_vector(hlsl_scalar_of(row->element), row->lanes), row->length, port->loc);
    port->variable = add_stage_variable(side, port, arrayed(h, type, context.vertices, port->loc), &context);
    port->variable->is_builtin = true;
    set_slot(&port->variable->qualifiers, SLOT_BUILTIN, builtin);
    if (builtin == SpvBuiltInPosition && (context.modifiers & MOD_PRECISE) && side->storage == STORAGE_OUTPUT &&
        h->rules.has_invariant_precise)
        port->variable->qualifiers.flags |= QUALIFIER_INVARIANT;

    map_at(h->cx, &side->builtins, (uint64_t)builtin + 1)->pointer = port->variable;
    add_builtin_modes(side, row);
}

/* A pixel shader has no point size to read, but may share its input structure with the stage before. */
static void declare_named_builtin(Side *side, Port *port, const Declared *declared, const PortContext *context)
{
    Hlsl *h = side->h;
    const HlslAttribute *attribute = hlsl_attribute(declared->attributes, ATTR_BUILTIN);
    const Name *name = name_of(h->cx, attribute->arguments[0]->text);
    const SemanticRow *row = find_semantic(side, name, context);
    if (hlsl_attribute(declared->attributes, ATTR_LOCATION))
        error_at(h->cx, attribute->loc, E_INTERFACE, "a builtin cannot also have a location");
    if (row) {
        check_builtin_type(side, port, row, name);
        declare_builtin(side, port, row, *context);
    } else if (!name_is(name, "PointSize") || !is_pixel_input(side)) {
        error_at(h->cx, attribute->loc, E_INTERFACE, "%s has no %s builtin '%s'", hlsl_shader_of(h, side->stage),
                 side->storage == STORAGE_INPUT ? "input" : "output", name->text);
    }
}

/* The user's own */

static const Type *without_bools(Hlsl *h, const Type *type, Loc loc)
{
    if (type->kind == TYPE_ARRAY)
        return type_with_element(h->tree, type, without_bools(h, type->element, loc), loc);
    return type->scalar == SCALAR_BOOL ? type_with_scalar(type, SCALAR_U32) : type;
}

static bool is_render_target(const Side *side, const Name *semantic)
{
    return side->stage == SPRY_STAGE_FRAGMENT && side->storage == STORAGE_OUTPUT && semantic &&
           (name_is(semantic, "SV_TARGET") || (side->h->options->hlsl.dx9_compatible && name_is(semantic, "COLOR")));
}

static void set_blend_index(Side *side, Qualifiers *qualifiers, const HlslAttribute *attribute)
{
    uint32_t index = hlsl_attribute_number(side->h, attribute, 0);
    if (side->stage != SPRY_STAGE_FRAGMENT || side->storage != STORAGE_OUTPUT)
        error_at(side->h->cx, attribute->loc, E_INTERFACE, "only a pixel shader's output can have an index");
    else if (index > 1 || !has_slot(qualifiers, SLOT_LOCATION) || qualifiers->values[SLOT_LOCATION])
        error_at(side->h->cx, attribute->loc, E_INTERFACE, "an index must be 0 or 1, and go with the location 0");
    set_slot(qualifiers, SLOT_INDEX, index);
}

static void declare_varying(Side *side, Port *port, const Declared *declared, PortContext context)
{
    Hlsl *h = side->h;
    if (port->type->leaves > LIMIT_PORTS) {
        error_at(h->cx, port->loc, E_LIMIT, "'%s' is too large to be an input or an output", context.name);
        return;
    }
    if (!is_arithmetic(innermost_type(port->type)) || declared->width || !port->type->leaves) {
        error_at(h->cx, port->loc, E_INTERFACE, "'%s' cannot be an input or an output of a stage", context.name);
        return;
    }
    if ((BIT(side->stage) & WORKGROUP_STAGES) && !context.vertices && h->rules.checks_semantics)
        error_at(h->cx, port->loc, E_INTERFACE, "in %s, '%s' must be a system value", hlsl_shader_of(h, side->stage),
                 context.name);
    if ((BIT(side->stage) & WORKGROUP_STAGES) && !context.vertices)
        return;

    const Type *type = without_bools(h, port->type->core, port->loc);
    context.flags |= interpolation_flags(side, port, context.modifiers);
    port->variable = add_stage_variable(side, port, arrayed(h, type, context.vertices, port->loc), &context);
    port->is_arrayed = port->variable->type != type;
    Qualifiers *qualifiers = &port->variable->qualifiers;
    qualifiers->precision = (uint8_t)hlsl_precision(port->type);
    if (port->is_arrayed && is_pixel_input(side))
        qualifiers->flags =
            QUALIFIER_PER_VERTEX |
            (qualifiers->flags & QUALIFIER_FLAT && !is_made_of(type, BIT(SCALAR_F32)) ? QUALIFIER_FLAT : 0);

    if (context.location || is_render_target(side, context.semantic))
        set_slot(qualifiers, SLOT_LOCATION, context.location ? *context.location : port->semantic_index);
    if (context.location)
        *context.location += interface_location_count(type);
    else if (is_render_target(side, context.semantic))
        side->first_free = MAX(side->first_free, port->semantic_index + 1);
    const HlslAttribute *index = hlsl_attribute(declared->attributes, ATTR_INDEX);
    if (index)
        set_blend_index(side, qualifiers, index);
}

/* Semantics */

/* Splits `TexCoord3` into TEXCOORD and 3. */
static const Name *semantic_stem(Hlsl *h, const Name *semantic, uint32_t *index)
{
    uint32_t length = semantic->length;
    while (length && is_digit(semantic->text[length - 1]))
        length--;
    *index = 0;
    for (const char *digit = semantic->text + length; *digit; digit++)
        *index = MIN(*index * 10 + (uint32_t)(*digit - '0'), UINT16_MAX);
    return hlsl_fold_case(h, semantic, length, true);
}

/* With the source's own case, and an index unless that is 0 and the source leaves it out. */
static const char *semantic_spelling(Hlsl *h, const Port *port, const PortContext *context)
{
    if (!port->semantic_index)
        return context->written->text;
    return format_text(h->cx, "%.*s%u", (int)context->semantic->length, context->written->text, port->semantic_index);
}

static void claim_semantic(Side *side, const Port *port, const PortContext *context)
{
    Hlsl *h = side->h;
    uint64_t key = hash_mix(hash_mix((uintptr_t)context->semantic, port->semantic_index),
                            context->stream * 2U + !!(context->flags & QUALIFIER_PATCH));
    uint32_t *earlier = &map_at(h->cx, &side->semantics, key | 1)->number;
    if (*earlier && h->rules.checks_semantics && !(port->variable->is_builtin && side->storage == STORAGE_INPUT)) {
        error_at(h->cx, port->loc, E_INTERFACE, "the semantic '%s%u' is used twice", context->semantic->text,
                 port->semantic_index);
        note_at(h->cx, *earlier, "the other use is here");
    }
    *earlier = port->loc;
    if (h->rules.names_by_semantic && !port->variable->is_builtin) {
        const char *way = side->storage == STORAGE_INPUT ? "in" : "out";
        port->variable->name =
            name_of(h->cx, format_text(h->cx, "%s.var.%s", way, semantic_spelling(h, port, context)));
    }
    if (h->options->hlsl.emit_semantics && !port->variable->qualifiers.decorations) {
        const char *spelling = h->rules.names_by_semantic
                                   ? semantic_spelling(h, port, context)
                                   : format_text(h->cx, "%s%.0u", context->semantic->text, port->semantic_index);
        Expr *text = hlsl_literal_word(h, build_text(h->tree, port->loc, EXPR_STRING, spelling));
        add_decoration(h->cx, &port->variable->qualifiers, SpvDecorationUserSemantic, &text, 1);
    }
}

void hlsl_tell_semantic_candidates(Hlsl *h)
{
    static const char others[][12] = {"SV_TARGET", "TEXCOORD", "COLOR", "NORMAL", "TANGENT", "register", "packoffset"};
    for (uint32_t i = 0; i < COUNT_OF(others); i++)
        tell_builtin_candidate(h->cx, SPRY_SYMBOL_KEYWORD, others[i], NULL);
    for (uint32_t i = 1; i < COUNT_OF(semantic_rows); i++) {
        const char *name = name_index_spelling(&hlsl_semantics_index, i);
        if (name[1] != lower_case(name[1])) /* the rest are for [[vk::builtin]] */
            tell_builtin_candidate(h->cx, SPRY_SYMBOL_KEYWORD, name, NULL);
    }
}

/* Of a value that turns out to be no builtin. */
static void check_ordinary_semantic(Side *side, const Port *port, const Name *semantic)
{
    Hlsl *h = side->h;
    bool is_pixel_output = side->stage == SPRY_STAGE_FRAGMENT && side->storage == STORAGE_OUTPUT;
    bool is_system_value = semantic && starts_with(semantic->text, "SV_");
    uint32_t row = is_system_value ? name_index_find(&hlsl_semantics_index, semantic) : 0;
    if (is_system_value && !row && !name_is(semantic, "SV_TARGET")) {
        error_at(h->cx, port->loc, E_INTERFACE, "there is no system value '%s'", semantic->text);
        Nearest nearest = {semantic->text};
        nearest_offer(&nearest, "SV_TARGET");
        nearest_offer_index(&nearest, &hlsl_semantics_index);
        nearest_note(h->cx, &nearest);
    } else if (h->rules.is_pedantic && !semantic) {
        error_at(h->cx, port->loc, E_INTERFACE, "an input or an output needs a semantic");
    } else if (h->rules.is_pedantic && !is_render_target(side, semantic) &&
               (is_pixel_output || (is_system_value && !(semantic_rows[row].traits & PASSED_ON)))) {
        error_at(h->cx, port->loc, E_INTERFACE, "%s has no %s '%s'", hlsl_shader_of(h, side->stage),
                 side->storage == STORAGE_INPUT ? "input" : "output", semantic->text);
    }
}

static void declare_leaf(Side *side, Port *port, const Declared *declared, const PortContext *context)
{
    const SemanticRow *row = context->semantic ? find_semantic(side, context->semantic, context) : NULL;
    if (context->semantic) {
        port->semantic_index = *context->semantic_index;
        *context->semantic_index += port->type->form == FORM_ARRAY && !row ? port->type->length : 1;
    }
    if (hlsl_attribute(declared->attributes, ATTR_BUILTIN)) {
        declare_named_builtin(side, port, declared, context);
    } else if (row) {
        if (declared->name) /* rather than implied */
            hlsl_require_model(side->h, row->model, port->loc, context->semantic->text);
        check_builtin_type(side, port, row, context->semantic);
        declare_builtin(side, port, row, *context);
    } else {
        if (side->h->rules.checks_semantics)
            check_ordinary_semantic(side, port, context->semantic);
        declare_varying(side, port, declared, *context);
    }
    hlsl_need_attributes(side->h, declared->attributes);
    if (port->variable)
        hlsl_decorate(side->h, &port->variable->qualifiers, declared->attributes);
    if (context->semantic && port->variable)
        claim_semantic(side, port, context);
}

static void declare_parts(Side *side, Port *port, const PortContext *context)
{
    Hlsl *h = side->h;
    const HlslType *type = port->type;
    uint32_t count = type->leaves && type->leaves <= LIMIT_LEAVES ? hlsl_part_count(type) : 0;
    if (type->leaves && !count)
        error_at(h->cx, port->loc, E_LIMIT, "'%s' is too large to be an input or an output", context->name);
    port->parts = count ? NEW_ARRAY(h->cx, Port *, count) : NULL;
    for (uint32_t i = 0; i < count; i++) {
        const Field *field = type->record ? &type->record->fields.items[i] : NULL;
        PortContext inner = *context;
        inner.key = field ? hlsl_input_key(context->key, field->member) : 0;
        if (!field)
            inner.name = format_text(h->cx, "%s[%u]", context->name, i);
        else if (field->declared.name)
            inner.name = format_text(h->cx, "%s.%s", context->name, field->declared.name->text);
        port->parts[i] = hlsl_declare_port(side, field ? &field->declared : &(Declared){.loc = port->loc},
                                           hlsl_part_type(h, type, i), inner);
    }
}

/* Among render targets the outermost semantic always counts. */
Port *hlsl_declare_port(Side *side, const Declared *declared, const HlslType *type, PortContext context)
{
    Hlsl *h = side->h;
    Port *port = NEW(h->cx, Port);
    *port = (Port){type, .loc = declared->loc};
    uint32_t semantic_index = 0;
    const Name *own = declared->semantic ? semantic_stem(h, declared->semantic, &semantic_index) : NULL;
    bool keeps_target = is_render_target(side, context.semantic) && own && !find_semantic(side, own, &context);
    if (own && (!context.semantic || (h->rules.prefers_inner_semantics && !keeps_target))) {
        context.semantic = own;
        context.written = declared->semantic;
        context.semantic_index = &semantic_index;
    }
    const HlslAttribute *located = hlsl_attribute(declared->attributes, ATTR_LOCATION);
    uint32_t location = located ? hlsl_attribute_number(h, located, 0) : 0;
    context.location = located ? &location : context.location;
    context.modifiers |= declared->modifiers;

    if (innermost_type(type)->form == FORM_RECORD)
        declare_parts(side, port, &context);
    else
        declare_leaf(side, port, declared, &context);
    return port;
}

Port *hlsl_implied_port(Side *side, const char *semantic, const HlslType *type, Loc loc)
{
    Declared declared = {.loc = loc, .semantic = name_of(side->h->cx, semantic)};
    return hlsl_declare_port(side, &declared, type, (PortContext){semantic});
}
