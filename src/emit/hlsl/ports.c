/* Inputs and outputs become static variables, which the entry point copies from and to its signatures. Only a mesh
 * shader writes its outputs directly, as any of its invocations may write any vertex. */
#include "emit/hlsl/writer.h"

static bool is_d3d_input(const Emitter *e, Id variable)
{
    return ssa_storage(e->module, variable) == SpvStorageClassInput;
}

static bool is_mesh_output(const Emitter *e, Id variable)
{
    return e->stage == SPRY_STAGE_MESH && !is_d3d_input(e, variable);
}

static D3dSignatureKind signature_of_leaf(const Emitter *e, const Leaf *leaf)
{
    const uint32_t *builtin = emit_leaf_decoration(e, leaf, SpvDecorationBuiltIn);
    bool is_level = builtin && (*builtin == SpvBuiltInTessLevelOuter || *builtin == SpvBuiltInTessLevelInner);
    Id variable = leaf->place.root;
    if (is_level || (!builtin && emit_leaf_decoration(e, leaf, SpvDecorationPatch)))
        return D3D_PATCH;
    if (!is_d3d_input(e, variable))
        return emit_leaf_decoration(e, leaf, SpvDecorationPerPrimitiveEXT) ? D3D_PRIMITIVES : D3D_OUTPUTS;
    return !builtin || *builtin == SpvBuiltInFragCoord || emit_is_per_vertex(e, variable) ? D3D_INPUTS : D3D_PARAMETERS;
}

static void declare_static_port(Emitter *e, Id type, const char *name, Phrase value, bool is_invariant)
{
    ADD_TEXT(e, &d3d_state(e)->globals, "%sstatic %s%s%s;\n", is_invariant ? "precise " : "",
             d3d_declarator(e, type, name), value.text ? " = " : "", value.text ? value.text : "");
}

static Phrase initial_value_of(Emitter *e, Id variable)
{
    return emit_count(e, variable) > 1 ? emit_value(e, emit_operand(e, variable, 1)) : (Phrase){0};
}

/* Each member that is used becomes a variable of its own. */
static void split_builtin_block(Emitter *e, Id variable, Id block)
{
    const char **names = NEW_ARRAY(e->cx, const char *, emit_count(e, block));
    for (uint32_t i = 0; i < emit_count(e, block); i++) {
        const uint32_t *builtin = emit_member_decoration(e, block, i, SpvDecorationBuiltIn);
        names[i] = "";
        if (!emit_uses_builtin_member(e, variable, i))
            continue;
        if (!d3d_builtin(e, *builtin)->name)
            emit_refuse(e, "this builtin as a member of a block");
        names[i] = emit_global_name(e, d3d_builtin(e, *builtin)->name, "");
        Phrase value = initial_value_of(e, variable);
        declare_static_port(e, emit_operand(e, block, i), names[i], value.text ? emit_part(e, value, block, i) : value,
                            emit_member_decoration(e, block, i, SpvDecorationInvariant));
    }
    map_at(e->cx, &d3d_state(e)->split_blocks, variable)->pointer = names;
}

static void name_builtin_members(Emitter *e, Id block)
{
    const char **names = NEW_ARRAY(e->cx, const char *, emit_count(e, block));
    for (uint32_t i = 0; i < emit_count(e, block); i++) {
        const uint32_t *builtin = emit_member_decoration(e, block, i, SpvDecorationBuiltIn);
        names[i] = emit_free_member_name(e, block, emit_enumerant(SPV_OPERAND_BUILT_IN, *builtin));
    }
    if (!e->entities[block].members)
        e->entities[block].members = names;
}

/* Returns whether it has a variable. */
static bool name_d3d_port(Emitter *e, Id variable)
{
    Id type = ssa_pointee(e->module, variable), block = ssa_without_arrays(e->module, type);
    const uint32_t *builtin = emit_decoration(e, variable, SpvDecorationBuiltIn);
    const uint32_t *location = emit_decoration(e, variable, SpvDecorationLocation);
    bool is_input = is_d3d_input(e, variable);
    if (builtin) {
        const char *name = d3d_builtin(e, *builtin)->name;
        e->entities[variable].phrase.text = name ? emit_global_name(e, name, "") : NULL;
        return name;
    }
    if (!emit_is_builtin_port(e, variable)) {
        emit_name_global(e, variable, emit_format(e, "%s%u", is_input ? "input" : "output", location ? *location : 0));
    } else if (type == block) {
        split_builtin_block(e, variable, block);
        e->entities[variable].phrase.text = "";
    } else {
        name_builtin_members(e, block);
        e->entities[variable].phrase.text = emit_global_name(e, is_input ? "vertices_in" : "vertices_out", "");
    }
    return true;
}

/* With `subscript`, those of one vertex. */
static void gather_d3d_leaves(Emitter *e, Id variable, const char *subscript)
{
    Lvalue place = {
        .root = variable, .type = ssa_pointee(e->module, variable), .text = e->entities[variable].phrase.text};
    if (subscript) {
        place.type = emit_operand(e, place.type, 0);
        place.text = emit_format(e, "%s%s", place.text, subscript);
    }
    Leaves leaves = {0};
    emit_gather_leaves_at(e, place, &leaves);
    FOR_EACH (const Leaf, leaf, leaves) {
        bool is_member = leaf->structure && emit_leaf_decoration(e, leaf, SpvDecorationBuiltIn);
        if (!is_member || emit_uses_builtin_member(e, variable, leaf->member))
            PUSH(e->cx, d3d_signature(e, signature_of_leaf(e, leaf))->leaves, *leaf);
    }
}

/* Whether a value is a builtin that has been loaded for this one use. */
static bool is_loaded_once(const Emitter *e, Id value, SpvBuiltIn wanted)
{
    while (emit_op(e, value) == SpvOpBitcast && e->entities[value].uses == 1)
        value = emit_operand(e, value, 0);
    if (emit_op(e, value) != SpvOpLoad || e->entities[value].uses != 1)
        return false;
    const uint32_t *builtin = emit_decoration(e, emit_operand(e, value, 0), SpvDecorationBuiltIn);
    return builtin && *builtin == (uint32_t)wanted;
}

/* Whether the shader has a base only to subtract it from the index, as HLSL's compilers do to get Direct3D's. */
static bool only_undoes_base(const Emitter *e, SpvBuiltIn base)
{
    SpvBuiltIn index = base == SpvBuiltInBaseVertex ? SpvBuiltInVertexIndex : SpvBuiltInInstanceIndex;
    uint32_t unpaired = 0;
    FOR_EACH (SsaFunction *, function, e->functions) {
        FOR_EACH_INST (e->module, id, (*function)->body) {
            SpvOp op = e->entities[id].uses ? emit_op(e, id) : SpvOpNop;
            const uint32_t *builtin =
                op == SpvOpLoad ? emit_decoration(e, emit_operand(e, id, 0), SpvDecorationBuiltIn) : NULL;
            if (builtin && (*builtin == (uint32_t)base || *builtin == (uint32_t)index))
                unpaired++;
            else if (op == SpvOpISub && is_loaded_once(e, emit_operand(e, id, 0), index) &&
                     is_loaded_once(e, emit_operand(e, id, 1), base))
                unpaired -= 2;
        }
    }
    return !unpaired;
}

void d3d_declare_port(Emitter *e, Id variable)
{
    const uint32_t *builtin = emit_decoration(e, variable, SpvDecorationBuiltIn);
    if (emit_is_builtin_port(e, variable) && !e->entities[variable].uses && emit_count(e, variable) == 1)
        return;
    bool is_base = builtin && (*builtin == SpvBuiltInBaseVertex || *builtin == SpvBuiltInBaseInstance);
    if (is_base && !only_undoes_base(e, *builtin))
        d3d_state(e)->has_first_indices = true;
    if (!name_d3d_port(e, variable))
        return;
    const char *name = e->entities[variable].phrase.text;
    if (is_mesh_output(e, variable)) {
        if (emit_count(e, variable) > 1 || !emit_is_per_vertex(e, variable))
            emit_refuse(e, "this output of a mesh shader");
        gather_d3d_leaves(e, variable, "");
        return;
    }
    if (*name)
        declare_static_port(e, ssa_pointee(e->module, variable), name, initial_value_of(e, variable),
                            !is_d3d_input(e, variable) && emit_decoration(e, variable, SpvDecorationInvariant));
    gather_d3d_leaves(e, variable, emit_is_per_vertex(e, variable) ? "[spry_vertex]" : NULL);
}

void d3d_locate_port(Emitter *e, Lvalue *variable)
{
    const uint32_t *builtin = emit_decoration(e, variable->root, SpvDecorationBuiltIn);
    if (builtin && !d3d_builtin(e, *builtin)->name) {
        d3d_locate_builtin(e, d3d_builtin(e, *builtin), variable);
    } else if (is_mesh_output(e, variable->root)) {
        variable->text = "";
        variable->form = LVALUE_PARTS;
    }
}

/* Until a place is a scalar or a vector, its text is its path within one vertex, and its detail the vertex's subscript.
 */
void d3d_locate_mesh_output(Emitter *e, const Lvalue *whole, Lvalue *part)
{
    if (!*whole->text) {
        part->detail = part->text;
        part->text = e->entities[whole->root].phrase.text;
    }
    if (!part->detail)
        return;
    const D3dCopy *copy = map_get(&d3d_state(e)->mesh_fields, (uintptr_t)name_of(e->cx, part->text)).pointer;
    Numeric numeric = emit_numeric(e, part->type);
    if (!copy && numeric.kind && numeric.columns == 1)
        emit_refuse(e, "a computed index within the outputs of one vertex or primitive");
    if (!copy) {
        part->form = LVALUE_PARTS;
        return;
    }
    const char *array = d3d_signature(e, copy->signature)->name;
    part->text =
        copy->field ? emit_format(e, "%s%s.%s", array, (const char *)part->detail, copy->field) : "spry_point_size";
    part->stored_kind = copy->kind;
    part->detail = NULL;
}
