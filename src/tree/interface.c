#include "tree/interface.h"

/* Locations past this are left to the checks: no device has them, and marking them would take unbounded time. */
enum { TRACKED_LOCATIONS = 4096 };

bool interface_is_arrayed(spry_stage stage, const Variable *variable)
{
    uint32_t flags = variable->qualifiers.flags;
    bool is_input = variable->storage == STORAGE_INPUT;
    if ((!is_input && variable->storage != STORAGE_OUTPUT) || (flags & QUALIFIER_PATCH))
        return false;
    switch (stage) {
    case SPRY_STAGE_TESS_CONTROL: return true;
    case SPRY_STAGE_TESS_EVALUATION:
    case SPRY_STAGE_GEOMETRY: return is_input;
    case SPRY_STAGE_FRAGMENT: return flags & QUALIFIER_PER_VERTEX;
    case SPRY_STAGE_MESH: return !is_input;
    default: return false;
    }
}

const Type *interface_type(spry_stage stage, const Variable *variable)
{
    const Type *type = variable->type;
    return type->kind == TYPE_ARRAY && interface_is_arrayed(stage, variable) ? type->element : type;
}

uint32_t interface_location_count(const Type *type)
{
    uint64_t each = 0;
    const Type *element = type_without_arrays(type);
    if (element->kind == TYPE_STRUCT) {
        for (uint32_t i = 0; i < element->member_count && each < TRACKED_LOCATIONS; i++)
            each += interface_location_count(element->members[i].type);
    } else {
        bool is_wide = is_made_of(element, SCALARS_OF_64_BITS) && element->rows > 2;
        each = (uint64_t)MAX(element->columns, 1) << is_wide;
    }
    return (uint32_t)MIN(each * type_element_total(type), INT32_MAX);
}

bool interface_lacks_location(const Variable *variable)
{
    const Type *element = type_without_arrays(variable->type);
    if (variable->is_builtin || (variable->storage != STORAGE_INPUT && variable->storage != STORAGE_OUTPUT) ||
        has_decoration(&variable->qualifiers, SpvDecorationBuiltIn))
        return false;
    return !has_slot(&variable->qualifiers, SLOT_LOCATION) &&
           !(is_block(element) && element->member_count && has_slot(&element->members[0].qualifiers, SLOT_LOCATION));
}

bool interface_is_resource(const Variable *variable)
{
    const Type *element = type_without_arrays(variable->type);
    if ((variable->qualifiers.flags & QUALIFIERS_HEAP) ||
        variable->qualifiers.values[SLOT_STORAGE_CLASS] == SpvStorageClassTileImageEXT)
        return false;
    bool is_bound_custom = element->kind == TYPE_CUSTOM && has_slot(&variable->qualifiers, SLOT_BINDING);
    bool is_bindable = is_block(element) || (element->holds & HOLDS_RESOURCE) || is_bound_custom;
    return variable->storage == STORAGE_BUFFER || (variable->storage == STORAGE_UNIFORM && is_bindable);
}

static void occupy(bool *taken, const Qualifiers *qualifiers, uint32_t count)
{
    if (!has_slot(qualifiers, SLOT_LOCATION))
        return;
    uint64_t end = (uint64_t)qualifiers->values[SLOT_LOCATION] + count;
    for (uint32_t at = qualifiers->values[SLOT_LOCATION]; at < MIN(end, TRACKED_LOCATIONS); at++)
        taken[at] = true;
}

/* Puts the variable in the first free run from `start` on, and returns where that ends. */
static uint32_t take_locations(const bool *taken, uint32_t start, Variable *variable, uint32_t count)
{
    for (uint32_t at = start; at - start < count && at < TRACKED_LOCATIONS; at++)
        if (taken[at])
            start = at + 1;
    set_slot(&variable->qualifiers, SLOT_LOCATION, start);
    return MIN(start + count, INT32_MAX);
}

static void assign_locations_of(Tree *tree, spry_stage stage, Storage storage)
{
    bool *taken = NEW_ARRAY(tree->cx, bool, TRACKED_LOCATIONS);
    FOR_EACH (Variable *, global, tree->globals) {
        const Type *type = interface_type(stage, *global);
        if ((*global)->storage != storage)
            continue;
        occupy(taken, &(*global)->qualifiers, interface_location_count(type));
        for (uint32_t i = 0; is_block(type) && i < type->member_count; i++)
            occupy(taken, &type->members[i].qualifiers, interface_location_count(type->members[i].type));
    }

    uint32_t next = 0;
    FOR_EACH (Variable *, global, tree->globals)
        if ((*global)->storage == storage && interface_lacks_location(*global))
            next = take_locations(taken, next, *global, interface_location_count(interface_type(stage, *global)));
}

void interface_assign_locations(Tree *tree, spry_stage stage)
{
    assign_locations_of(tree, stage, STORAGE_INPUT);
    assign_locations_of(tree, stage, STORAGE_OUTPUT);
}

/* OpenGL's loose uniforms take a location for each element and each member, whatever its size. */
static uint32_t uniform_location_count(const Type *type)
{
    const Type *element = type_without_arrays(type);
    uint64_t each = element->kind != TYPE_STRUCT;
    for (uint32_t i = 0; element->kind == TYPE_STRUCT && i < element->member_count && each < TRACKED_LOCATIONS; i++)
        each += uniform_location_count(element->members[i].type);
    return (uint32_t)MIN(each * type_element_total(type), INT32_MAX);
}

static bool is_loose_uniform(const Variable *variable)
{
    const Type *element = type_without_arrays(variable->type);
    return variable->storage == STORAGE_UNIFORM && !variable->is_builtin && !is_block(element) &&
           element->kind != TYPE_ATOMIC_COUNTER;
}

static void give_named_location(Variable *variable, const spry_glsl_options *options)
{
    for (size_t i = 0; i < options->uniform_location_count; i++)
        if (name_is(variable->name, options->uniform_locations[i].name))
            set_slot(&variable->qualifiers, SLOT_LOCATION, options->uniform_locations[i].location);
}

void interface_assign_uniform_locations(Tree *tree, const spry_glsl_options *options)
{
    FOR_EACH (Variable *, global, tree->globals)
        if (is_loose_uniform(*global) && !has_slot(&(*global)->qualifiers, SLOT_LOCATION))
            give_named_location(*global, options);

    bool *taken = NEW_ARRAY(tree->cx, bool, TRACKED_LOCATIONS);
    FOR_EACH (Variable *, global, tree->globals)
        if (is_loose_uniform(*global) && (*global)->is_used)
            occupy(taken, &(*global)->qualifiers, uniform_location_count((*global)->type));

    uint32_t next = MIN(options->first_uniform_location, INT32_MAX);
    FOR_EACH (Variable *, global, tree->globals)
        if (is_loose_uniform(*global) && !has_slot(&(*global)->qualifiers, SLOT_LOCATION))
            next = take_locations(taken, next, *global, uniform_location_count((*global)->type));
}
