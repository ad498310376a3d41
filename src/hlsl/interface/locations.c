/* What can be settled only once all of a stage's inputs or outputs are known: locations, and the arrays of distances.
 */
#include "hlsl/interface/entry.h"

#include <stdlib.h>

#include "tree/interface.h"

typedef ARRAY(Variable *) Variables;

/* Distances lie in the order of their semantics' indices. */
static void join_distances(Side *side, Ports ports)
{
    Hlsl *h = side->h;
    uint32_t length = 0;
    for (uint32_t i = 1; i < ports.count; i++) {
        for (uint32_t at = i; at && ports.items[at - 1]->semantic_index > ports.items[at]->semantic_index; at--) {
            Port *moved = ports.items[at];
            ports.items[at] = ports.items[at - 1];
            ports.items[at - 1] = moved;
        }
    }
    FOR_EACH (Port *, port, ports) {
        uint32_t lanes = (*port)->type->leaves;
        if (h->rules.aligns_distances && length % MAX_ROWS + lanes > MAX_ROWS)
            length = (uint32_t)align_up(length, MAX_ROWS);
        (*port)->first_lane = length;
        length += lanes;
    }
    const Port *first = ports.items[0];
    Variable *variable = first->variable;
    const Type *lanes = type_array(h->tree, FLOAT_TYPE, MAX(length, 1), first->loc);
    variable->type = first->is_arrayed ? type_with_element(h->tree, variable->type, lanes, first->loc) : lanes;
}

/* Reports a location that is taken twice. Those with the blend index 1 are counted apart. */
static void occupy_locations(Side *side, Map *taken, const Variable *variable)
{
    const Qualifiers *q = &variable->qualifiers;
    uint32_t count = interface_location_count(interface_type(side->stage, variable));
    for (uint32_t i = 0; i < count; i++) {
        uint32_t location = q->values[SLOT_LOCATION] + i;
        MapValue *owner = map_at(side->h->cx, taken, (uint64_t)(q->values[SLOT_INDEX] + 1) << 32 | location);
        if (owner->pointer) {
            error_at(side->h->cx, variable->loc, E_INTERFACE, "the location %u is already taken by '%s'", location,
                     ((const Variable *)owner->pointer)->name->text);
            return;
        }
        owner->pointer = (void *)variable;
    }
}

static int compare_names(const void *left, const void *right)
{
    const Variable *a = *(Variable *const *)left;
    const Variable *b = *(Variable *const *)right;
    int order = strcmp(a->name->text, b->name->text);
    return order ? order : (a->index > b->index) - (a->index < b->index);
}

static bool is_between_tessellation_stages(const Side *side)
{
    return side->stage == (side->storage == STORAGE_INPUT ? SPRY_STAGE_TESS_EVALUATION : SPRY_STAGE_TESS_CONTROL);
}

static void add_unplaced(const Side *side, Variables *unplaced, uint32_t patch)
{
    FOR_EACH (Variable *, each, side->variables)
        if (interface_lacks_location(*each) && ((*each)->qualifiers.flags & QUALIFIER_PATCH) == patch)
            PUSH(side->h->cx, *unplaced, *each);
}

/* A hull and a domain shader have to agree whatever the order of their parameters. */
static Variables unplaced_in_order(const Side *side, bool is_packed)
{
    const Hlsl *h = side->h;
    Variables unplaced = {0};
    add_unplaced(side, &unplaced, is_packed ? QUALIFIER_PATCH : 0);
    add_unplaced(side, &unplaced, is_packed ? 0 : QUALIFIER_PATCH);
    bool is_sorted = h->options->hlsl.alphabetical_locations ||
                     (h->rules.sorts_patch_locations && is_between_tessellation_stages(side) && !is_packed);
    if (is_sorted && unplaced.count)
        qsort(unplaced.items, unplaced.count, sizeof(Variable *), compare_names);
    return unplaced;
}

/* A location that was given out, and may have room for more. */
typedef struct SharedLocation {
    uint32_t location, used_lanes;
    const Variable *first;
} SharedLocation;

typedef ARRAY(SharedLocation) SharedLocations;

/* Vulkan wants all that shares a location to be of one scalar, and interpolated alike. */
static bool can_share_location(const Variable *a, const Variable *b)
{
    Scalar scalar = type_without_arrays(a->type)->scalar;
    uint32_t differing = a->qualifiers.flags ^ b->qualifiers.flags;
    return scalar == type_without_arrays(b->type)->scalar &&
           !(differing & (QUALIFIERS_INTERPOLATION | QUALIFIERS_AUXILIARY));
}

/* The components that it takes in each of its locations. A matrix or a double takes them all. */
static uint32_t lanes_taken(const Variable *variable)
{
    const Type *element = type_without_arrays(variable->type);
    return element->kind == TYPE_MATRIX || type_bits(element) > 32 ? MAX_ROWS : element->rows;
}

static bool join_earlier_locations(SharedLocations shared, Variable *variable, uint32_t count)
{
    for (uint32_t start = 0; start + count <= shared.count; start++) {
        SharedLocation *run = shared.items + start;
        uint32_t component = 0;
        for (uint32_t i = 0; i < count; i++) {
            bool is_open = run[i].location == run->location + i && can_share_location(variable, run[i].first);
            component = MAX(component, is_open ? run[i].used_lanes : MAX_ROWS);
        }
        if (component + lanes_taken(variable) > MAX_ROWS)
            continue;
        set_slot(&variable->qualifiers, SLOT_LOCATION, run->location);
        set_slot(&variable->qualifiers, SLOT_COMPONENT, component);
        for (uint32_t i = 0; i < count; i++)
            run[i].used_lanes = component + lanes_taken(variable);
        return true;
    }
    return false;
}

static bool packs_locations(const Side *side)
{
    const spry_hlsl_options *options = &side->h->options->hlsl;
    bool meets_host = side->stage == (side->storage == STORAGE_INPUT ? SPRY_STAGE_VERTEX : SPRY_STAGE_FRAGMENT);
    return options->packs_locations && !options->alphabetical_locations && !meets_host;
}

static void assign_stage_locations(Side *side)
{
    Map taken = {0};
    FOR_EACH (Variable *, each, side->variables)
        if (has_slot(&(*each)->qualifiers, SLOT_LOCATION))
            occupy_locations(side, &taken, *each);

    bool is_packed = packs_locations(side);
    Variables unplaced = unplaced_in_order(side, is_packed);
    SharedLocations shared = {0};
    uint32_t next = side->first_free;
    FOR_EACH (Variable *, each, unplaced) {
        uint32_t count = interface_location_count(interface_type(side->stage, *each));
        if (join_earlier_locations(shared, *each, count))
            continue;
        for (uint32_t at = next; at < next + count; at++)
            next = map_get(&taken, (uint64_t)1 << 32 | at).pointer ? at + 1 : next;
        set_slot(&(*each)->qualifiers, SLOT_LOCATION, next);
        for (uint32_t i = 0; is_packed && i < count; i++)
            PUSH(side->h->cx, shared, (SharedLocation){next + i, lanes_taken(*each), *each});
        next += count;
    }
}

void hlsl_finish_side(Side *side)
{
    for (uint32_t i = 0; i < COUNT_OF(side->distances); i++)
        if (side->distances[i].count)
            join_distances(side, side->distances[i]);
    assign_stage_locations(side);
}
