/* Hands the tables of a program's reflection to the C++ classes. */
#include "program.h"

_Static_assert(QUERY_TABLE_COUNT == (int)GLSLANG_SPRY_TABLE_COUNT && QUERY_INPUTS == (int)GLSLANG_SPRY_INPUTS &&
                   SPRY_STORAGE_PUSH_CONSTANT == (int)GLSLANG_SPRY_STORAGE_PUSH_CONSTANT,
               "the enumerations are in the same order");

/* The bits are those of EShReflectionOptions. */
static QueryStyle decode_style(int options)
{
    return (QueryStyle){
        .lists_elements = options & 1 << 0,
        .marks_arrays = options & 1 << 1,
        .lists_ends = options & 1 << 2,
        .separates_buffers = options & 1 << 3,
        .lists_unused_members = options & 1 << 4,
        .unwraps_blocks = options & 1 << 5,
        .lists_unused_varyings = options & 1 << 6,
        .lists_unused_buffers = options & 1 << 7,
        .lists_unused_uniform_blocks = options & 1 << 8,
    };
}

bool glslang_spry_program_reflect(glslang_program_t *program, int options)
{
    if (!require_linked(program) || program->reflection)
        return false;
    QueryTables *tables = program->reflection = calloc(1, sizeof *tables);
    if (tables)
        tables->style = decode_style(options);
    spry_shader *shaders[STAGE_COUNT];
    size_t count = list_stages(program, shaders);
    if (tables && query_fill(tables, shaders, count))
        return true;
    buffer_printf(&program->log, "ERROR: %s\n", tables ? tables->failure : "out of memory");
    return false;
}

static const glslang_spry_type_t *type_handle(const spry_type *type)
{
    return (const void *)type;
}

static int number_or_none(uint32_t number)
{
    return number == SPRY_NONE ? -1 : (int)number;
}

bool glslang_spry_program_get_row(const glslang_program_t *program, glslang_spry_table_t table, size_t index,
                                  glslang_spry_row_t *row)
{
    if (!program->reflection || index >= query_row_count(program->reflection, (QueryTable)table))
        return false;
    const QueryRow *found = query_row(program->reflection, (QueryTable)table, index);
    const spry_global *global = found->global;
    *row = (glslang_spry_row_t){
        .name = found->name,
        .type = type_handle(found->type),
        .offset = found->offset,
        .gl_type = found->gl_type,
        .size = found->size,
        .index = found->index,
        .counter_index = found->counter_index,
        .member_count = found->member_count,
        .array_stride = found->array_stride,
        .top_level_array_size = found->top_level_array_size,
        .top_level_array_stride = found->top_level_array_stride,
        .stages = found->stages,
        .storage = (glslang_spry_storage_t)global->storage,
        .set = found->is_member ? -1 : number_or_none(global->set),
        .binding = query_binding(found),
        .location = found->is_member ? -1 : number_or_none(global->location),
        .is_block = global->block_name && !found->is_member,
        .is_readable = global->is_readable,
        .is_writable = global->is_writable,
    };
    return true;
}

int glslang_spry_program_find_row(const glslang_program_t *program, glslang_spry_table_t table, const char *name)
{
    return program->reflection ? query_find(program->reflection, (QueryTable)table, name) : -1;
}

unsigned glslang_spry_program_get_local_size(const glslang_program_t *program, int axis)
{
    return program->reflection && axis >= 0 && axis < 3 ? program->reflection->workgroup_size[axis] : 0;
}

void glslang_spry_program_print_reflection(const glslang_program_t *program)
{
    if (program->reflection)
        query_print(program->reflection);
}

void glslang_spry_type_get_shape(const glslang_spry_type_t *type, glslang_spry_shape_t *shape)
{
    static const char components[SPRY_TYPE_STRUCT + 1][8] = {
        [SPRY_TYPE_BOOL] = "bool", [SPRY_TYPE_INT] = "int", [SPRY_TYPE_UINT] = "uint", [SPRY_TYPE_FLOAT] = "float"};
    const spry_type *own = (const void *)type;
    *shape = (glslang_spry_shape_t){
        .name = own->name,
        .element = type_handle(own->element),
        .length = own->length,
        .is_structure = own->kind == SPRY_TYPE_STRUCT,
        .member_count = (unsigned)own->member_count,
        .component = components[own->kind],
        .bits = own->bits,
        .rows = own->rows,
        .columns = own->columns,
    };
}

const glslang_spry_type_t *glslang_spry_type_get_member(const glslang_spry_type_t *structure, unsigned index,
                                                        const char **name, int *offset)
{
    const spry_member *member = &((const spry_type *)(const void *)structure)->members[index];
    *name = member->name;
    *offset = number_or_none(member->offset);
    return type_handle(member->type);
}
