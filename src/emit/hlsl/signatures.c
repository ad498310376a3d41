/* The structures and parameters that have semantics.
 *
 * Direct3D links stages by register as well as by semantic, and compilers pack small elements together. So between
 * stages the position always comes first, and then each location up to the last has a register of its own, used or not.
 */
#include "emit/hlsl/writer.h"

enum { MOST_DISTANCES = 8, MOST_RENDER_TARGETS = 8, TESS_FACTOR_REGISTERS = 6 };

/* The leaves at one location. */
typedef struct D3dSlot {
    const Leaf *first;
    const char *name, *declarator;
    Numeric numeric;
    uint32_t length; /* of the array that it starts, or 1; 0 if it lies in an earlier one's */
} D3dSlot;

static bool is_between_stages(const Emitter *e, D3dSignatureKind kind)
{
    if (e->stage == SPRY_STAGE_COMPUTE || e->stage == SPRY_STAGE_TASK || e->stage >= SPRY_STAGE_RAY_GENERATION)
        return false;
    if (kind == D3D_INPUTS)
        return e->stage != SPRY_STAGE_VERTEX && e->stage != SPRY_STAGE_MESH;
    return kind != D3D_PARAMETERS && e->stage != SPRY_STAGE_FRAGMENT;
}

/* The fields of each signature are named in a scope of their own. */
static const char *field_name(Emitter *e, D3dSignatureKind kind, const char *wanted)
{
    if (kind == D3D_PARAMETERS)
        return emit_global_name(e, emit_format(e, "in_%s", wanted), "");
    return emit_free_member_name(e, e->module->insts.count + kind, wanted);
}

static void add_element(Emitter *e, D3dSignatureKind kind, const char *qualifiers, Numeric numeric, const char *name,
                        const char *semantic)
{
    D3dSignature *signature = d3d_signature(e, kind);
    PUSH(e->cx, signature->elements, ATOM(e, "%s%s %s : %s", qualifiers, d3d_numeric_name(e, numeric), name, semantic));
    signature->scalar_count += numeric.rows;
}

static void add_copy(Emitter *e, D3dSignatureKind kind, const Leaf *leaf, Lvalue place, const char *field,
                     NumericKind held)
{
    D3dCopy copy = {
        .place = place,
        .field = field,
        .kind = held,
        .signature = kind,
        .builtin = emit_leaf_decoration(e, leaf, SpvDecorationBuiltIn),
    };
    PUSH(e->cx, d3d_signature(e, kind)->copies, copy);
}

/* Locations */

static const char *d3d_interpolation(const Emitter *e, const Leaf *leaf, D3dSignatureKind kind)
{
    if (kind != D3D_INPUTS || e->stage != SPRY_STAGE_FRAGMENT)
        return "";
    if (emit_is_integer(emit_numeric(e, leaf->place.type)) || emit_leaf_decoration(e, leaf, SpvDecorationFlat) ||
        emit_leaf_decoration(e, leaf, SpvDecorationPerPrimitiveEXT) || emit_is_per_vertex(e, leaf->place.root))
        return "nointerpolation ";
    const char *sampling = emit_leaf_decoration(e, leaf, SpvDecorationCentroid) ? "centroid " : "";
    if (emit_leaf_decoration(e, leaf, SpvDecorationSample))
        sampling = "sample ";
    return emit_format(e, "%s%s", emit_leaf_decoration(e, leaf, SpvDecorationNoPerspective) ? "noperspective " : "",
                       sampling);
}

static uint32_t decorated_number(const Emitter *e, const Leaf *leaf, SpvDecoration decoration)
{
    const uint32_t *number = emit_leaf_decoration(e, leaf, decoration);
    return number ? *number : 0;
}

/* The second source of blending is the second target. */
static uint32_t slot_number(const Emitter *e, const Leaf *leaf, D3dSignatureKind kind)
{
    uint32_t limit = D3D_LOCATIONS - is_between_stages(e, kind);
    if (kind == D3D_PATCH)
        limit = D3D_LOCATIONS - TESS_FACTOR_REGISTERS;
    if (kind == D3D_OUTPUTS && e->stage == SPRY_STAGE_FRAGMENT)
        limit = MOST_RENDER_TARGETS;
    uint64_t number = (uint64_t)leaf->location + decorated_number(e, leaf, SpvDecorationIndex);
    if (number >= limit)
        emit_refuse(e, emit_format(e, "an input or output at the location %u", leaf->location));
    return (uint32_t)number;
}

/* Returns the number of the slot after the last. */
static uint32_t fill_slots(Emitter *e, D3dSignatureKind kind, D3dSlot *slots)
{
    uint32_t end = 0;
    FOR_EACH (const Leaf, leaf, d3d_signature(e, kind)->leaves) {
        if (emit_leaf_decoration(e, leaf, SpvDecorationBuiltIn))
            continue;
        uint32_t number = slot_number(e, leaf, kind);
        Numeric numeric = emit_numeric(e, leaf->place.type);
        uint32_t rows = decorated_number(e, leaf, SpvDecorationComponent) + numeric.rows;
        D3dSlot *slot = &slots[number];
        if (numeric.width == 64)
            emit_refuse(e, "an input or output of 64-bit numbers");
        if (rows > 4 || (slot->first && (slot->numeric.width != numeric.width ||
                                         emit_is_integer(slot->numeric) != emit_is_integer(numeric))))
            emit_refuse(e, "inputs or outputs of different types at one location");
        if (!slot->first)
            *slot = (D3dSlot){.first = leaf, .numeric = numeric, .length = 1};
        slot->numeric.rows = (uint8_t)MAX(slot->numeric.rows, rows);
        end = MAX(end, number + 1);
    }
    return end;
}

/* Outputs are as wide as any reader may want. A pixel shader's inputs only have to leave no room for a later element.
 */
static void widen_slots(const Emitter *e, D3dSignatureKind kind, D3dSlot *slots, uint32_t end)
{
    bool has_system_values = d3d_signature(e, D3D_PARAMETERS)->leaves.count;
    uint32_t narrowest = e->stage != SPRY_STAGE_FRAGMENT || has_system_values ? 1 : 4;
    for (uint32_t number = is_between_stages(e, kind) ? end : 0; number-- > 0;) {
        D3dSlot *slot = &slots[number];
        if (!slot->first)
            continue;
        slot->numeric.rows = (uint8_t)MAX(slot->numeric.rows, 5 - narrowest);
        narrowest = MIN(narrowest, slot->numeric.rows);
    }
}

static bool continues_array(const D3dSlot *start, const D3dSlot *slot)
{
    return slot->first && slot->first->place.root == start->first->place.root &&
           slot->first->member == start->first->member && slot->first->place.type == start->first->place.type;
}

/* An array of inputs stays one, as FXC can index nothing else that has been filled from them. */
static void name_slots(Emitter *e, D3dSignatureKind kind, D3dSlot *slots, uint32_t end)
{
    for (D3dSlot *start = slots; start < slots + end; start += MAX(start->length, 1)) {
        if (!start->first)
            continue;
        while (kind == D3D_INPUTS && start + start->length < slots + end &&
               continues_array(start, start + start->length)) {
            start->numeric.rows = MAX(start->numeric.rows, start[start->length].numeric.rows);
            start[start->length++].length = 0;
        }
        bool is_whole = start->length > 1 && !start->first->structure;
        const char *name =
            field_name(e, kind, is_whole ? e->entities[start->first->place.root].phrase.text : start->first->name);
        for (uint32_t i = 0; i < start->length; i++) {
            start[i].name = start->length > 1 ? emit_format(e, "%s[%u]", name, i) : name;
            start[i].numeric = start->numeric;
        }
        start->declarator = start->length > 1 ? emit_format(e, "%s[%u]", name, start->length) : name;
    }
}

static const char *location_semantic(const Emitter *e, D3dSignatureKind kind, uint32_t number)
{
    if (kind == D3D_OUTPUTS && e->stage == SPRY_STAGE_FRAGMENT)
        return emit_format(e, "SV_Target%u", number);
    return emit_format(e, "%s%u", kind == D3D_PATCH ? "PATCH" : "TEXCOORD", number);
}

/* A mesh shader's vertices and primitives share the locations, and the vertices fill the gaps. Returns a mask. */
static uint32_t locations_of_primitives(Emitter *e)
{
    uint32_t mask = 0;
    FOR_EACH (const Leaf, leaf, d3d_signature(e, D3D_PRIMITIVES)->leaves)
        if (!emit_leaf_decoration(e, leaf, SpvDecorationBuiltIn))
            mask |= BIT(slot_number(e, leaf, D3D_PRIMITIVES));
    return mask;
}

static void add_locations(Emitter *e, D3dSignatureKind kind)
{
    D3dSlot slots[D3D_LOCATIONS] = {0};
    uint32_t end = fill_slots(e, kind, slots), elsewhere = kind == D3D_OUTPUTS ? locations_of_primitives(e) : 0;
    widen_slots(e, kind, slots, end);
    name_slots(e, kind, slots, end);
    for (uint32_t number = 0; number < D3D_LOCATIONS && (number < end || elsewhere >> number); number++) {
        const D3dSlot *slot = &slots[number];
        const char *semantic = location_semantic(e, kind, number);
        if (slot->first) {
            if (slot->length)
                add_element(e, kind, d3d_interpolation(e, slot->first, kind), slot->numeric, slot->declarator,
                            semantic);
            emit_report_port(e, slot->name, number,
                             ssa_storage(e->module, slot->first->place.root) == SpvStorageClassOutput);
        } else if (is_between_stages(e, kind) && kind != D3D_PRIMITIVES && !(elsewhere & BIT(number))) {
            add_element(e, kind, "", emit_vector(NUMERIC_FLOAT, 4),
                        field_name(e, kind, emit_format(e, "unused%u", number)), semantic);
        }
    }
    FOR_EACH (const Leaf, leaf, d3d_signature(e, kind)->leaves) {
        if (emit_leaf_decoration(e, leaf, SpvDecorationBuiltIn))
            continue;
        const D3dSlot *slot = &slots[slot_number(e, leaf, kind)];
        Phrase field =
            emit_components(e, (Phrase){slot->name}, slot->numeric.rows,
                            decorated_number(e, leaf, SpvDecorationComponent), emit_numeric(e, leaf->place.type).rows);
        add_copy(e, kind, leaf, leaf->place, field.text, slot->numeric.kind);
    }
}

/* System values */

static const Leaf *leaf_of_builtin(const Emitter *e, D3dSignatureKind kind, SpvBuiltIn wanted)
{
    FOR_EACH (const Leaf, leaf, d3d_signature(e, kind)->leaves) {
        const uint32_t *builtin = emit_leaf_decoration(e, leaf, SpvDecorationBuiltIn);
        if (builtin && *builtin == (uint32_t)wanted)
            return leaf;
    }
    return NULL;
}

static void add_position(Emitter *e, D3dSignatureKind kind)
{
    const Leaf *leaf =
        leaf_of_builtin(e, kind, e->stage == SPRY_STAGE_FRAGMENT ? SpvBuiltInFragCoord : SpvBuiltInPosition);
    const char *name = field_name(e, kind, "position");
    add_element(e, kind, "", emit_vector(NUMERIC_FLOAT, 4), name, "SV_Position");
    if (leaf)
        add_copy(e, kind, leaf, leaf->place, name, NUMERIC_FLOAT);
    d3d_signature(e, kind)->lacks_position = !leaf;
}

static void add_distances(Emitter *e, D3dSignatureKind kind, const Leaf *leaf, const D3dBuiltin *builtin)
{
    uint32_t count = emit_part_count(e, leaf->place.type);
    d3d_signature(e, kind)->distance_count += count;
    if (!count || d3d_signature(e, kind)->distance_count > MOST_DISTANCES)
        emit_refuse(e, "more than 8 clip and cull distances, or no fixed number of them,");
    for (uint32_t first = 0; first < count; first += 4) {
        uint32_t rows = MIN(count - first, 4);
        Phrase field = {field_name(e, kind, builtin->name)};
        add_element(e, kind, "", emit_vector(NUMERIC_FLOAT, rows), field.text,
                    emit_format(e, "%s%u", builtin->spelling, first / 4));
        for (uint32_t row = 0; row < rows; row++)
            add_copy(e, kind, leaf, emit_lvalue_part(e, &leaf->place, first + row),
                     emit_components(e, field, rows, row, 1).text, NUMERIC_FLOAT);
    }
}

static void add_tess_factors(Emitter *e, SpvBuiltIn level, uint32_t count)
{
    const D3dBuiltin *builtin = d3d_builtin(e, level);
    const Leaf *leaf = leaf_of_builtin(e, D3D_PATCH, level);
    const char *name = field_name(e, D3D_PATCH, builtin->name);
    if (count)
        add_element(e, D3D_PATCH, "", emit_vector(NUMERIC_FLOAT, 1),
                    count > 1 ? emit_format(e, "%s[%u]", name, count) : name, builtin->spelling);
    for (uint32_t i = 0; leaf && i < count; i++)
        add_copy(e, D3D_PATCH, leaf, emit_lvalue_part(e, &leaf->place, i),
                 count > 1 ? emit_format(e, "%s[%u]", name, i) : name, NUMERIC_FLOAT);
}

/* Two builtins can come from one system value. */
static const char *field_with_semantic(const Emitter *e, D3dSignatureKind kind, const char *semantic)
{
    FOR_EACH (const D3dCopy, copy, d3d_signature(e, kind)->copies)
        if (copy->builtin && copy->field && strcmp(d3d_builtin(e, *copy->builtin)->spelling, semantic) == 0)
            return copy->field;
    return NULL;
}

static bool is_placed_apart(const Emitter *e, SpvBuiltIn builtin)
{
    switch (builtin) {
    case SpvBuiltInPosition:
    case SpvBuiltInFragCoord:
    case SpvBuiltInTessLevelOuter:
    case SpvBuiltInTessLevelInner: return true;
    case SpvBuiltInFragDepth: return emit_mode(e, SpvExecutionModeEarlyFragmentTests); /* it would have no effect */
    default: return false;
    }
}

static void add_system_value(Emitter *e, D3dSignatureKind kind, const Leaf *leaf, const D3dBuiltin *builtin)
{
    if (is_placed_apart(e, builtin->builtin))
        return;
    if (!builtin->rows) {
        add_distances(e, kind, leaf, builtin);
        return;
    }
    if (builtin->builtin == SpvBuiltInInvocationId && e->stage == SPRY_STAGE_TESS_CONTROL) {
        d3d_state(e)->patch.invocation = leaf;
        return;
    }
    const char *name = builtin->spelling ? field_with_semantic(e, kind, builtin->spelling) : NULL;
    if (builtin->spelling && !name) {
        bool is_planar = builtin->builtin == SpvBuiltInTessCoord && d3d_state(e)->patch.outer_count != 3;
        name = field_name(e, kind, builtin->name);
        add_element(e, kind, builtin->builtin == SpvBuiltInBaryCoordNoPerspKHR ? "noperspective " : "",
                    emit_vector(builtin->kind, is_planar ? 2 : builtin->rows), name, builtin->spelling);
    }
    Lvalue place = emit_is_array(e, leaf->place.type) ? emit_lvalue_part(e, &leaf->place, 0) : leaf->place;
    add_copy(e, kind, leaf, place, name, builtin->kind);
}

/* In the order of their table, so that two stages list them alike. */
static void add_system_values(Emitter *e, D3dSignatureKind kind)
{
    for (const D3dBuiltin *last = NULL;;) {
        const D3dBuiltin *next = NULL;
        FOR_EACH (const Leaf, leaf, d3d_signature(e, kind)->leaves) {
            const uint32_t *builtin = emit_leaf_decoration(e, leaf, SpvDecorationBuiltIn);
            const D3dBuiltin *row = builtin ? d3d_builtin(e, *builtin) : NULL;
            if (row && (!last || row > last) && (!next || row < next))
                next = row;
        }
        if (!next)
            return;
        FOR_EACH (const Leaf, leaf, d3d_signature(e, kind)->leaves) {
            const uint32_t *builtin = emit_leaf_decoration(e, leaf, SpvDecorationBuiltIn);
            if (builtin && *builtin == (uint32_t)next->builtin)
                add_system_value(e, kind, leaf, next);
        }
        last = next;
    }
}

static void define_signature(Emitter *e, D3dSignatureKind kind, const char *type, const char *name)
{
    D3dSignature *signature = d3d_signature(e, kind);
    bool tessellates = e->stage == SPRY_STAGE_TESS_CONTROL || e->stage == SPRY_STAGE_TESS_EVALUATION;
    if (kind == D3D_PATCH && tessellates) {
        add_tess_factors(e, SpvBuiltInTessLevelOuter, d3d_state(e)->patch.outer_count);
        add_tess_factors(e, SpvBuiltInTessLevelInner, d3d_state(e)->patch.inner_count);
    } else if ((kind == D3D_INPUTS || kind == D3D_OUTPUTS) && is_between_stages(e, kind)) {
        add_position(e, kind);
    }
    add_locations(e, kind);
    add_system_values(e, kind);
    if (!type || !signature->elements.count)
        return;
    Text members = {.cx = e->cx};
    FOR_EACH (const Phrase, element, signature->elements)
        ADD_TEXT(e, &members, "    %s;\n", element->text);
    signature->type = emit_define_structure(e, type, text_string(&members));
    signature->name = emit_global_name(e, name, "");
}

static void index_mesh_fields(Emitter *e, D3dSignatureKind kind)
{
    FOR_EACH (D3dCopy, copy, d3d_signature(e, kind)->copies) {
        map_at(e->cx, &d3d_state(e)->mesh_fields, (uintptr_t)name_of(e->cx, copy->place.text))->pointer = copy;
        if (!copy->field)
            text_add(&d3d_state(e)->globals, "static float spry_point_size;\n");
    }
}

void d3d_define_signatures(Emitter *e)
{
    define_signature(e, D3D_INPUTS, "Inputs", "inputs");
    define_signature(e, D3D_PARAMETERS, NULL, NULL);
    define_signature(e, D3D_OUTPUTS, "Outputs", "outputs");
    define_signature(e, D3D_PATCH, "PatchConstants", "patch");
    define_signature(e, D3D_PRIMITIVES, "PrimitiveOutputs", "primitive_outputs");
    if (e->stage == SPRY_STAGE_MESH) {
        index_mesh_fields(e, D3D_OUTPUTS);
        index_mesh_fields(e, D3D_PRIMITIVES);
    }
}
