/* Gives a constant buffer the offsets that the module states: by `packoffset` at the top, and by padding in structures.
 *
 * Direct3D packs into registers of 16 bytes. A vector stays within one, and an array, a matrix or a structure starts
 * one, as each of its elements does. What cannot be laid out so is an array of uint4. */
#include "emit/hlsl/writer.h"

enum { REGISTER_BYTES = 16, FLOAT_BYTES = 4, LARGEST_CONSTANT_BUFFER = 65536 };

typedef struct D3dExtent {
    uint64_t size;
    bool fits;
} D3dExtent;

static D3dExtent structure_extent(Emitter *e, Id type);

static bool starts_register(const Emitter *e, Id type)
{
    Numeric numeric = emit_numeric(e, type);
    return !numeric.kind || numeric.columns > 1;
}

/* Where Direct3D puts a member when the one before it ends at `end`. */
static uint64_t packed_offset(const Emitter *e, Id type, uint64_t end)
{
    if (starts_register(e, type))
        return align_up(end, REGISTER_BYTES);
    Numeric numeric = emit_numeric(e, type);
    uint64_t bytes = numeric.width / 8U, offset = align_up(end, bytes);
    bool straddles = offset % REGISTER_BYTES + numeric.rows * bytes > REGISTER_BYTES;
    return straddles ? align_up(offset, REGISTER_BYTES) : offset;
}

static D3dExtent repeated_extent(D3dExtent element, uint64_t count, const uint32_t *stride)
{
    if (!stride || !count || count > LARGEST_CONSTANT_BUFFER || *stride != align_up(element.size, REGISTER_BYTES))
        return (D3dExtent){0};
    return (D3dExtent){(count - 1) * *stride + element.size, element.fits};
}

static D3dExtent extent_of(Emitter *e, Id type, Id structure, uint32_t member)
{
    Numeric numeric = emit_numeric(e, type);
    uint64_t bytes = numeric.width / 8U;
    if (numeric.width == 16 && !d3d_has_16_bits(e))
        return (D3dExtent){0};
    if (numeric.columns > 1) {
        bool is_row_major = emit_member_decoration(e, structure, member, SpvDecorationRowMajor);
        D3dExtent vector = {bytes * (is_row_major ? numeric.columns : numeric.rows), true};
        return repeated_extent(vector, is_row_major ? numeric.rows : numeric.columns,
                               emit_member_decoration(e, structure, member, SpvDecorationMatrixStride));
    }
    if (numeric.kind)
        return (D3dExtent){bytes * numeric.rows, true};
    if (emit_op(e, type) == SpvOpTypeArray)
        return repeated_extent(extent_of(e, emit_operand(e, type, 0), structure, member),
                               emit_constant_bits(e, emit_operand(e, type, 1)),
                               emit_decoration(e, type, SpvDecorationArrayStride));
    return emit_op(e, type) == SpvOpTypeStruct ? structure_extent(e, type) : (D3dExtent){0};
}

static D3dExtent member_extent(Emitter *e, Id structure, uint32_t member)
{
    Id type = emit_operand(e, structure, member);
    uint32_t offset = emit_member_offset(e, structure, member);
    D3dExtent extent = extent_of(e, type, structure, member);
    extent.fits &= packed_offset(e, type, offset) == offset && offset + extent.size <= LARGEST_CONSTANT_BUFFER;
    return extent;
}

/* Returns whether padding can bring a member to its offset. Direct3D fills the last register of an aggregate with what
 * follows it, and HLSL's compilers for Vulkan do not, so only layouts on which they agree are taken. */
static bool find_padding(Emitter *e, Id structure, uint32_t member, Words *pieces)
{
    uint64_t offset = emit_member_offset(e, structure, member), end = 0, at = 0;
    if (member) {
        end = at = emit_member_offset(e, structure, member - 1) + member_extent(e, structure, member - 1).size;
        if (starts_register(e, emit_operand(e, structure, member - 1)))
            at = align_up(end, REGISTER_BYTES);
    }
    if (offset >= at && packed_offset(e, emit_operand(e, structure, member), end) == offset)
        return true;
    if (offset < at || offset % FLOAT_BYTES || (at != end && offset - at < REGISTER_BYTES))
        return false;
    for (at = align_up(at, FLOAT_BYTES); at < offset; at += (uint64_t)LAST(*pieces) * FLOAT_BYTES)
        PUSH(e->cx, *pieces, at % REGISTER_BYTES == 0 && offset - at >= REGISTER_BYTES ? 4 : 1);
    return true;
}

static D3dExtent structure_extent(Emitter *e, Id type)
{
    const D3dExtent *known = map_get(&d3d_state(e)->extents, type).pointer;
    if (known)
        return *known;
    D3dExtent whole = {.fits = emit_count(e, type) != 0};
    for (uint32_t i = 0; whole.fits && i < emit_count(e, type); i++) {
        D3dExtent part = member_extent(e, type, i);
        whole.fits = part.fits && find_padding(e, type, i, &(Words){0});
        whole.size = emit_member_offset(e, type, i) + part.size;
    }
    map_at(e->cx, &d3d_state(e)->extents, type)->pointer = arena_copy(&e->cx->arena, &whole, sizeof whole);
    return whole;
}

/* `packoffset` counts in floats, and DXC takes each component of a vector for one. */
static bool can_state_offsets(Emitter *e, Id block)
{
    for (uint32_t i = 0; i < emit_count(e, block); i++) {
        uint32_t offset = emit_member_offset(e, block, i);
        uint32_t rows = emit_numeric(e, emit_operand(e, block, i)).rows;
        if (!member_extent(e, block, i).fits || offset % FLOAT_BYTES ||
            offset % REGISTER_BYTES + rows * FLOAT_BYTES > REGISTER_BYTES)
            return false;
    }
    return emit_count(e, block) != 0;
}

static bool is_constant_buffer(const Emitter *e, Id id)
{
    return emit_op(e, id) == SpvOpVariable && e->entities[id].uses && emit_is_resource(e, id) &&
           ssa_storage(e->module, id) != SpvStorageClassUniformConstant && !emit_is_storage_buffer(e, id);
}

static void mark_members_as_laid_out(Emitter *e, Id structure)
{
    for (uint32_t i = 0; i < emit_count(e, structure); i++) {
        Id type = ssa_without_arrays(e->module, emit_operand(e, structure, i));
        if (emit_op(e, type) == SpvOpTypeStruct && !emit_has(e, type, MARK_DECLARED)) {
            emit_mark(e, type, MARK_DECLARED);
            mark_members_as_laid_out(e, type);
        }
    }
}

void d3d_survey_layouts(Emitter *e)
{
    FOR_EACH_INST (e->module, variable, e->module->globals) {
        if (!is_constant_buffer(e, variable))
            continue;
        Id type = ssa_pointee(e->module, variable), block = ssa_without_arrays(e->module, type);
        if (type == block && can_state_offsets(e, block)) {
            mark_members_as_laid_out(e, block);
        } else if (structure_extent(e, block).fits) {
            emit_mark(e, block, MARK_DECLARED);
            mark_members_as_laid_out(e, block);
        } else {
            e->entities[variable].form = LVALUE_ROWS;
        }
    }
}

Words d3d_padding(Emitter *e, Id structure, uint32_t member)
{
    Words pieces = {0};
    if (emit_has(e, structure, MARK_DECLARED))
        find_padding(e, structure, member, &pieces);
    return pieces;
}

const char *d3d_matrix_order(const Emitter *e, Id structure, uint32_t member)
{
    if (emit_numeric(e, ssa_without_arrays(e->module, emit_operand(e, structure, member))).columns == 1)
        return "";
    return emit_member_decoration(e, structure, member, SpvDecorationRowMajor) ? "column_major " : "row_major ";
}

/* Declarations */

static const char *rows_declaration(Emitter *e, Id block, const char *name)
{
    uint32_t count = emit_row_count(e, block);
    if (emit_op(e, emit_operand(e, block, emit_count(e, block) - 1)) == SpvOpTypeRuntimeArray)
        emit_refuse(e, "an array of no fixed length in a constant buffer");
    if (count > LARGEST_CONSTANT_BUFFER / REGISTER_BYTES)
        emit_refuse(e, "a constant buffer of more than 65,536 bytes");
    return emit_format(e, "    uint4 %s[%u];\n", name, count);
}

/* The members of a `cbuffer` are globals, so they start with the name that the block had. */
static const char *members_at_offsets(Emitter *e, Id variable, Id block)
{
    static const char *const lanes[] = {"", ".y", ".z", ".w"};
    const char *prefix = emit_identifier(e, ssa_name(&e->annotations, variable));
    if (strcmp(prefix, emit_identifier(e, ssa_name(&e->annotations, block))) == 0) /* it was a cbuffer before */
        prefix = "";
    const char **names = NEW_ARRAY(e->cx, const char *, emit_count(e, block));
    Text members = {.cx = e->cx};
    for (uint32_t i = 0; i < emit_count(e, block); i++) {
        const char *member = emit_member_identifier(e, block, i);
        names[i] = emit_global_name(e, *prefix ? emit_format(e, "%s_%s", prefix, member) : member, "");
        uint32_t offset = emit_member_offset(e, block, i);
        ADD_TEXT(e, &members, "    %s%s : packoffset(c%u%s);\n", d3d_matrix_order(e, block, i),
                 d3d_declarator(e, emit_operand(e, block, i), names[i]), offset / REGISTER_BYTES,
                 lanes[offset % REGISTER_BYTES / FLOAT_BYTES]);
    }
    map_at(e->cx, &d3d_state(e)->split_blocks, variable)->pointer = names;
    return text_string(&members);
}

static spry_emitted_kind constant_buffer_kind(const Emitter *e, Id variable)
{
    switch (ssa_storage(e->module, variable)) {
    case SpvStorageClassPushConstant: return SPRY_EMITTED_PUSH_CONSTANTS;
    case SpvStorageClassShaderRecordBufferKHR: return SPRY_EMITTED_SHADER_RECORD;
    default: return SPRY_EMITTED_UNIFORM_BUFFER;
    }
}

static void declare_constant_buffer_array(Emitter *e, Id variable, Id block)
{
    d3d_need(e, 51, "an array of uniform buffers");
    const char *name = emit_name_global(e, variable, emit_name_by_binding(e, variable)), *type;
    if (e->entities[variable].form == LVALUE_ROWS)
        type = emit_define_structure(e, ssa_name(&e->annotations, block), rows_declaration(e, block, "words"));
    else
        type = emit_type(e, block);
    const char *sizes = emit_array_sizes(e, ssa_pointee(e->module, variable));
    d3d_add_resource(e, SPRY_EMITTED_UNIFORM_BUFFER, name, variable,
                     emit_format(e, "ConstantBuffer<%s> %s%s", type, name, sizes), ";\n");
}

void d3d_declare_constant_buffer(Emitter *e, Id variable)
{
    Id type = ssa_pointee(e->module, variable), block = ssa_without_arrays(e->module, type);
    if (!emit_count(e, block))
        emit_refuse(e, "an empty block");
    if (type != block) {
        declare_constant_buffer_array(e, variable, block);
        return;
    }
    spry_emitted_kind kind = constant_buffer_kind(e, variable);
    const char *fallback = kind == SPRY_EMITTED_UNIFORM_BUFFER ? emit_name_by_binding(e, variable) : "Constants";
    const char *name = emit_global_name(e, ssa_name(&e->annotations, block), fallback), *members;
    if (e->entities[variable].form == LVALUE_ROWS)
        members = rows_declaration(e, block, emit_name_global(e, variable, "words"));
    else if (can_state_offsets(e, block))
        members = members_at_offsets(e, variable, block);
    else
        members = emit_format(e, "    %s;\n", d3d_declarator(e, block, emit_name_global(e, variable, "constants")));
    d3d_add_resource(e, kind, name, variable, emit_format(e, "cbuffer %s", name),
                     emit_format(e, " {\n%s};\n\n", members));
}

void d3d_declare_supplied_buffer(Emitter *e, spry_emitted_kind kind, Id builtin)
{
    static const char draw[] =
        " {\n    int spry_base_vertex;\n    int spry_base_instance;\n    int spry_draw_index;\n};\n\n";
    static const char dispatch[] = " {\n    uint3 spry_workgroup_count;\n};\n\n";
    bool is_draw = kind == SPRY_EMITTED_DRAW_PARAMETERS;
    const char *name = is_draw ? "spry_draw" : "spry_dispatch";
    if (emit_is_new_helper(e, name))
        d3d_add_resource(e, kind, name, builtin, emit_format(e, "cbuffer %s", name), is_draw ? draw : dispatch);
}
