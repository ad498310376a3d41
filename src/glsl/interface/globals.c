/* Adds globals to the stage's interface: their bindings and locations, which must not collide. */
#include "glsl/builtins/builtins.h"
#include "glsl/declarations.h"

#include "tree/interface.h"

enum { LOCATION_END = 4096, WHOLE_LOCATION = 0xF };

enum { SINGLETON_STORAGES = BIT(STORAGE_PUSH_CONSTANT) | BIT(STORAGE_SHADER_RECORD) | BIT(STORAGE_TASK_PAYLOAD) };

/* What one location holds so far. */
typedef struct Occupancy {
    const Variable *owner;
    uint32_t components;
    uint32_t flags;
    Scalar scalar;
} Occupancy;

/* Components may share a location only if they are alike in these ways. */
static bool can_share(const Occupancy *a, const Occupancy *b)
{
    const ScalarInfo *x = &scalar_infos[a->scalar];
    const ScalarInfo *y = &scalar_infos[b->scalar];
    return (x->family == FAMILY_FLOAT) == (y->family == FAMILY_FLOAT) && x->bits == y->bits && a->flags == b->flags;
}

static bool claim_location(Glsl *g, uint32_t location, Occupancy claim, Loc loc)
{
    const Variable *variable = claim.owner;
    /* What a ray brings in shares its locations with what goes out. */
    Storage space = variable->storage - (variable->storage == STORAGE_INCOMING_RAY_PAYLOAD ||
                                         variable->storage == STORAGE_INCOMING_CALLABLE_DATA);
    uint64_t key = (uint64_t)space << 48 | (uint64_t)variable->qualifiers.values[SLOT_INDEX] << 32 | location;
    MapValue *slot = map_at(g->cx, &g->locations, key);
    Occupancy *held = slot->pointer;
    if (!held) {
        slot->pointer = arena_copy(&g->cx->arena, &claim, sizeof claim);
        return true;
    }
    if (!(held->components & claim.components) && can_share(held, &claim)) {
        held->components |= claim.components;
        return true;
    }
    if (held->components & claim.components)
        error_at(g->cx, loc, E_INTERFACE, "location %u is already in use", location);
    else
        error_at(g->cx, loc, E_INTERFACE, "what shares location %u must agree in scalar type and interpolation",
                 location);
    note_at(g->cx, held->owner->loc, "it is also used here");
    return false;
}

/* The views of an output share its locations. */
static uint32_t varying_location_count(const Type *type, uint32_t flags)
{
    if ((flags & QUALIFIER_PER_VIEW) && type->kind == TYPE_ARRAY)
        return interface_location_count(type->element);
    if (!is_block(type))
        return interface_location_count(type);
    uint64_t count = 0;
    for (uint32_t i = 0; i < type->member_count; i++)
        count += varying_location_count(type->members[i].type, type->members[i].qualifiers.flags);
    return (uint32_t)MIN(count, UINT32_MAX);
}

static void claim_range(Glsl *g, const Variable *variable, const Qualifiers *q, const Type *type, Loc loc)
{
    const Type *element = type_without_arrays(type);
    bool is_uniform = variable->storage >= STORAGE_UNIFORM;
    uint32_t first = q->values[SLOT_LOCATION];
    uint32_t count;
    if (variable->storage > STORAGE_UNIFORM)
        count = 1;
    else if (is_uniform)
        count = type_element_total(type);
    else
        count = varying_location_count(type, q->flags);
    if (count > LOCATION_END - first) {
        error_at(g->cx, loc, E_LIMIT, "this needs locations beyond the limit of %d", LOCATION_END - 1);
        return;
    }

    /* A wide vector fills one location and spills into the next. */
    uint32_t components = 0xFF;
    if (!is_uniform && (element->kind == TYPE_SCALAR || element->kind == TYPE_VECTOR))
        components = (BIT(element->rows << is_made_of(element, SCALARS_OF_64_BITS)) - 1) << q->values[SLOT_COMPONENT];
    uint32_t flags = q->flags & (QUALIFIERS_INTERPOLATION | QUALIFIERS_AUXILIARY) & ~(uint32_t)QUALIFIER_SMOOTH;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t own = components > WHOLE_LOCATION && i % 2 ? components >> 4 : components & WHOLE_LOCATION;
        if (!claim_location(g, first + i, (Occupancy){variable, own, flags, element->scalar}, loc))
            return;
    }
}

static void claim_locations(Glsl *g, const Variable *variable)
{
    const Type *type = interface_type(g->stage, variable);
    bool may_alias = variable->storage == STORAGE_INPUT && g->stage == SPRY_STAGE_VERTEX && !g->dialect.is_es &&
                     !g->dialect.is_vulkan;
    if (may_alias)
        return;
    if (has_slot(&variable->qualifiers, SLOT_LOCATION))
        claim_range(g, variable, &variable->qualifiers, type, variable->loc);
    for (uint32_t i = 0; is_block(type) && i < type->member_count; i++) {
        const Member *member = &type->members[i];
        if (has_slot(&member->qualifiers, SLOT_LOCATION))
            claim_range(g, variable, &member->qualifiers, member->type, member->loc);
    }
}

void glsl_recheck_locations(Glsl *g)
{
    g->locations = (Map){0};
    FOR_EACH (Variable *, global, g->tree->globals)
        if ((*global)->storage == STORAGE_INPUT || (*global)->storage == STORAGE_OUTPUT)
            claim_locations(g, *global);
}

bool glsl_check_counter_binding(Glsl *g, const Qualifiers *qualifiers, Loc loc)
{
    int32_t limit = MAX_COUNTER_BINDINGS;
    if (!g->dialect.is_relaxed_vulkan)
        limit = MIN(limit, glsl_limit(g, "gl_MaxAtomicCounterBindings", 0));
    bool is_valid = has_slot(qualifiers, SLOT_BINDING) && (int64_t)qualifiers->values[SLOT_BINDING] < limit;
    if (!is_valid)
        error_at(g->cx, loc, E_LAYOUT,
                 "an atomic counter needs a 'binding' that is less than gl_MaxAtomicCounterBindings");
    return is_valid;
}

/* Counters follow each other in the buffer of their binding, four bytes each. */
static void place_counters(Glsl *g, Variable *variable)
{
    Qualifiers *q = &variable->qualifiers;
    uint32_t *next = &g->counter_offsets[q->values[SLOT_BINDING]];
    uint32_t offset = has_slot(q, SLOT_OFFSET) ? q->values[SLOT_OFFSET] : *next;
    uint32_t count = MIN(type_element_total(variable->type), LOCATION_END);
    if (offset % 4)
        error_at(g->cx, variable->loc, E_LAYOUT, "the offset of an atomic counter must be a multiple of 4");
    if (has_open_length(variable->type))
        error_at(g->cx, variable->loc, E_TYPE, "an array of atomic counters needs a size");
    for (uint32_t i = 0; i < count; i++) {
        MapValue *owner =
            map_at(g->cx, &g->locations, (uint64_t)(q->values[SLOT_BINDING] + 1) << 56 | (offset + 4 * i));
        if (owner->pointer)
            error_at(g->cx, variable->loc, E_LAYOUT, "another atomic counter is at offset %u", offset + 4 * i);
        owner->pointer = variable;
    }
    *next = offset + 4 * count;
    add_decoration(g->cx, q, SpvDecorationOffset, (Expr *[]){build_word(g->tree, variable->loc, offset)}, 1);
}

static void check_binding(Glsl *g, Variable *variable, const char *name)
{
    const Type *element = type_without_arrays(variable->type);
    int64_t binding = variable->qualifiers.values[SLOT_BINDING];
    bool is_plain_struct = element->kind == TYPE_STRUCT && !is_block(element);
    if (element->kind == TYPE_ATOMIC_COUNTER) {
        if (glsl_check_counter_binding(g, &variable->qualifiers, variable->loc) && !g->dialect.is_relaxed_vulkan)
            place_counters(g, variable);
    } else if (!has_slot(&variable->qualifiers, SLOT_BINDING)) {
        if (!g->dialect.is_spirv || g->options->auto_bindings || is_plain_struct)
            return;
        if (element->kind == TYPE_HANDLE || element->kind == TYPE_CUSTOM)
            warning_at(g->cx, variable->loc, E_LAYOUT, "'%s' has no 'layout(binding = N)', so it takes binding 0",
                       name);
        else
            error_at(g->cx, variable->loc, E_LAYOUT, "'%s' needs 'layout(binding = N)'", name);
    } else if (!g->dialect.is_vulkan && is_image(element) &&
               binding + type_element_total(variable->type) > glsl_limit(g, "gl_MaxCombinedTextureImageUnits", 0)) {
        error_at(g->cx, variable->loc, E_RANGE,
                 "the bindings of '%s' must be less than gl_MaxCombinedTextureImageUnits", name);
    }
}

void glsl_size_view_array(Glsl *g, const Type *type, Loc loc)
{
    uint32_t views = (uint32_t)glsl_limit(g, "gl_MaxMeshViewCountNV", 0);
    if (type->kind != TYPE_ARRAY)
        error_at(g->cx, loc, E_TYPE, "'perviewNV' needs an array, with an element for each view");
    else if (has_open_length(type))
        type_pending(type)->length = views;
    else if (type->length != views)
        error_at(g->cx, loc, E_RANGE, "an array of views must have gl_MaxMeshViewCountNV elements, or no size");
}

static void check_singleton(Glsl *g, const Specifiers *specifiers, Variable *variable)
{
    Variable **first = &g->singletons[variable->storage];
    if (*first && !(specifiers->layouts & LAYOUT_BANK)) {
        static const char *const nouns[STORAGE_COUNT] = {
            [STORAGE_PUSH_CONSTANT] = "block of push constants", [STORAGE_SHADER_RECORD] = "shader record"};
        const char *noun = nouns[variable->storage] ? nouns[variable->storage] : "task payload";
        error_at(g->cx, variable->loc, E_INTERFACE, "a stage can have only one %s", noun);
        note_at(g->cx, (*first)->loc, "the first is here");
    }
    *first = specifiers->layouts & LAYOUT_BANK ? *first : variable;
}

/* OpenGL finds a loose uniform by its location, and Vulkan has none. */
static void check_uniform_location(Glsl *g, const Specifiers *specifiers, Variable *variable)
{
    bool is_loose = variable->type->scalars && !is_block(type_without_arrays(variable->type));
    if (g->dialect.is_vulkan && specifiers->word == WORD_UNIFORM) {
        clear_slot(&variable->qualifiers, SLOT_LOCATION);
    } else if (g->dialect.is_spirv && is_loose && !has_slot(&variable->qualifiers, SLOT_LOCATION)) {
        if (!g->options->auto_locations)
            error_at(g->cx, variable->loc, E_LAYOUT, "'%s' needs 'layout(location = N)'", variable->name->text);
    }
}

static void add_varying(Glsl *g, const Specifiers *specifiers, Variable *variable, const char *name)
{
    Qualifiers *q = &variable->qualifiers;
    g->has_passthrough |= passes_through(variable);
    if (interface_is_arrayed(g->stage, variable) && variable->type->kind == TYPE_ARRAY)
        glsl_size_vertex_array(g, variable, variable->loc);
    else if (interface_is_arrayed(g->stage, variable) && !passes_through(variable))
        error_at(g->cx, variable->loc, E_INTERFACE, "'%s' must be an array, with an element for each vertex", name);

    if (g->dialect.is_spirv && !g->options->auto_locations && !specifiers->is_incomplete &&
        interface_lacks_location(variable) && !(q->flags & QUALIFIER_PER_TASK) &&
        !(q->decorations && has(g, GATE_INTRINSICS)))
        error_at(g->cx, variable->loc, E_LAYOUT, "'%s' needs 'layout(location = N)'", name);
    if (variable->storage != STORAGE_OUTPUT)
        return;
    if ((q->flags & QUALIFIER_PER_VIEW) && !is_block(type_without_arrays(variable->type)))
        glsl_size_view_array(g, interface_type(g->stage, variable), variable->loc);
    uint32_t stream = has_slot(q, SLOT_STREAM) ? q->values[SLOT_STREAM] : g->block_defaults[STORAGE_OUTPUT].stream;
    clear_slot(q, SLOT_STREAM);
    if (stream)
        set_slot(q, SLOT_STREAM, stream);
    if (g->xfb_buffers)
        glsl_place_xfb(g, variable);
}

/* A tile image reads the attachment that the output at its location writes. */
static void check_tile_images(Glsl *g, const Variable *added)
{
    FOR_EACH (Variable *, global, g->tree->globals) {
        const Variable *image = added->storage == STORAGE_OUTPUT ? *global : added;
        const Variable *output = added->storage == STORAGE_OUTPUT ? added : *global;
        bool is_pair = output->storage == STORAGE_OUTPUT && has_slot(&output->qualifiers, SLOT_LOCATION) &&
                       image->qualifiers.values[SLOT_STORAGE_CLASS] == SpvStorageClassTileImageEXT &&
                       is_image(image->type) &&
                       image->qualifiers.values[SLOT_LOCATION] == output->qualifiers.values[SLOT_LOCATION];
        if (is_pair && scalar_infos[image->type->image.texel].family != type_family(type_without_arrays(output->type)))
            error_at(g->cx, added->loc, E_INTERFACE,
                     "a tile image and the output at its location must agree in scalar type");
    }
}

void glsl_add_global(Glsl *g, const Specifiers *specifiers, Variable *variable)
{
    const Name *name = variable->name ? variable->name : type_without_arrays(variable->type)->name;
    if (has(g, GATE_HEAP) && interface_is_resource(variable))
        glsl_place_in_heap(g, specifiers, variable);
    if (variable->storage == STORAGE_INPUT || variable->storage == STORAGE_OUTPUT)
        add_varying(g, specifiers, variable, name->text);
    else if (interface_is_resource(variable) && !specifiers->is_incomplete && specifiers->word != WORD_TILE_IMAGE)
        check_binding(g, variable, name->text);
    if (variable->storage == STORAGE_UNIFORM)
        check_uniform_location(g, specifiers, variable);
    if (BIT(variable->storage) & SINGLETON_STORAGES)
        check_singleton(g, specifiers, variable);
    claim_locations(g, variable);
    if (has_slot(&variable->qualifiers, SLOT_LOCATION) && has(g, GATE_TILE_IMAGE))
        check_tile_images(g, variable);
    PUSH(g->cx, g->tree->globals, variable);
}
