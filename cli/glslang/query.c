#include "query.h"

#include <string.h>

#include "common/program.h"
#include "common/text.h"
#include "spry/reflect.h"

enum { MOST_ROWS = 1 << 16 };

/* OpenGL's numbers for types, by their names in GLSL. A texture without a sampler has its sampler type's. */
static const struct {
    const char *name;
    unsigned number;
} gl_types[] = {
    {"float", 0x1406},
    {"double", 0x140A},
    {"int", 0x1404},
    {"uint", 0x1405},
    {"bool", 0x8B56},
    {"vec2", 0x8B50},
    {"vec3", 0x8B51},
    {"vec4", 0x8B52},
    {"dvec2", 0x8FFC},
    {"dvec3", 0x8FFD},
    {"dvec4", 0x8FFE},
    {"ivec2", 0x8B53},
    {"ivec3", 0x8B54},
    {"ivec4", 0x8B55},
    {"uvec2", 0x8DC6},
    {"uvec3", 0x8DC7},
    {"uvec4", 0x8DC8},
    {"bvec2", 0x8B57},
    {"bvec3", 0x8B58},
    {"bvec4", 0x8B59},
    {"mat2", 0x8B5A},
    {"mat3", 0x8B5B},
    {"mat4", 0x8B5C},
    {"mat2x3", 0x8B65},
    {"mat2x4", 0x8B66},
    {"mat3x2", 0x8B67},
    {"mat3x4", 0x8B68},
    {"mat4x2", 0x8B69},
    {"mat4x3", 0x8B6A},
    {"dmat2", 0x8F46},
    {"dmat3", 0x8F47},
    {"dmat4", 0x8F48},
    {"dmat2x3", 0x8F49},
    {"dmat2x4", 0x8F4A},
    {"dmat3x2", 0x8F4B},
    {"dmat3x4", 0x8F4C},
    {"dmat4x2", 0x8F4D},
    {"dmat4x3", 0x8F4E},
    {"sampler1D", 0x8B5D},
    {"sampler2D", 0x8B5E},
    {"sampler3D", 0x8B5F},
    {"samplerCube", 0x8B60},
    {"sampler2DRect", 0x8B63},
    {"samplerBuffer", 0x8DC2},
    {"sampler1DArray", 0x8DC0},
    {"sampler2DArray", 0x8DC1},
    {"samplerCubeArray", 0x900C},
    {"sampler2DMS", 0x9108},
    {"sampler2DMSArray", 0x910B},
    {"isampler1D", 0x8DC9},
    {"isampler2D", 0x8DCA},
    {"isampler3D", 0x8DCB},
    {"isamplerCube", 0x8DCC},
    {"isampler2DRect", 0x8DCD},
    {"isamplerBuffer", 0x8DD0},
    {"isampler1DArray", 0x8DCE},
    {"isampler2DArray", 0x8DCF},
    {"isamplerCubeArray", 0x900E},
    {"isampler2DMS", 0x9109},
    {"isampler2DMSArray", 0x910C},
    {"usampler1D", 0x8DD1},
    {"usampler2D", 0x8DD2},
    {"usampler3D", 0x8DD3},
    {"usamplerCube", 0x8DD4},
    {"usampler2DRect", 0x8DD5},
    {"usamplerBuffer", 0x8DD8},
    {"usampler1DArray", 0x8DD6},
    {"usampler2DArray", 0x8DD7},
    {"usamplerCubeArray", 0x900F},
    {"usampler2DMS", 0x910A},
    {"usampler2DMSArray", 0x910D},
    {"image1D", 0x904C},
    {"image2D", 0x904D},
    {"image3D", 0x904E},
    {"imageCube", 0x9050},
    {"image2DRect", 0x904F},
    {"imageBuffer", 0x9051},
    {"image1DArray", 0x9052},
    {"image2DArray", 0x9053},
    {"imageCubeArray", 0x9054},
    {"image2DMS", 0x9055},
    {"image2DMSArray", 0x9056},
    {"iimage1D", 0x9057},
    {"iimage2D", 0x9058},
    {"iimage3D", 0x9059},
    {"iimageCube", 0x905B},
    {"iimage2DRect", 0x905A},
    {"iimageBuffer", 0x905C},
    {"iimage1DArray", 0x905D},
    {"iimage2DArray", 0x905E},
    {"iimageCubeArray", 0x905F},
    {"iimage2DMS", 0x9060},
    {"iimage2DMSArray", 0x9061},
    {"uimage1D", 0x9062},
    {"uimage2D", 0x9063},
    {"uimage3D", 0x9064},
    {"uimageCube", 0x9066},
    {"uimage2DRect", 0x9065},
    {"uimageBuffer", 0x9067},
    {"uimage1DArray", 0x9068},
    {"uimage2DArray", 0x9069},
    {"uimageCubeArray", 0x906A},
    {"uimage2DMS", 0x906B},
    {"uimage2DMSArray", 0x906C},
    {"sampler1DShadow", 0x8B61},
    {"sampler2DShadow", 0x8B62},
    {"samplerCubeShadow", 0x8DC5},
    {"sampler2DRectShadow", 0x8B64},
    {"sampler1DArrayShadow", 0x8DC3},
    {"sampler2DArrayShadow", 0x8DC4},
    {"samplerCubeArrayShadow", 0x900D},
};

typedef struct Row {
    const char *name;
    int offset;
    unsigned type;
    int size, index, binding;
    unsigned stages, array_stride;
    size_t member_count;
} Row;

typedef LIST(Row) Rows;

typedef struct Database {
    QueryStyle style;
    Rows uniforms, blocks, buffer_variables, buffer_blocks, inputs, outputs;
    unsigned stage; /* of the module in hand, as a bit in glslang's order */
    uint32_t workgroup_size[3];
} Database;

static unsigned stage_bit(spry_stage stage)
{
    enum { FIRST_RAY_BIT = 6, FIRST_MESH_BIT = 12 };
    if (stage >= SPRY_STAGE_RAY_GENERATION)
        return 1U << (FIRST_RAY_BIT + stage - SPRY_STAGE_RAY_GENERATION);
    return 1U << (stage >= SPRY_STAGE_TASK ? FIRST_MESH_BIT + stage - SPRY_STAGE_TASK : stage - SPRY_STAGE_VERTEX);
}

static const char *joined(const char *head, const char *tail)
{
    return text_join(head, strlen(head), tail);
}

static unsigned gl_type(const spry_type *type)
{
    while (type->element)
        type = type->element;
    const char *name = type->name, *texture = type->kind == SPRY_TYPE_OPAQUE ? strstr(name, "texture") : NULL;
    if (texture)
        name = joined(text_join(name, (size_t)(texture - name), "sampler"), texture + strlen("texture"));
    for (size_t i = 0; i < COUNT_OF(gl_types); i++)
        if (text_equals(name, gl_types[i].name))
            return gl_types[i].number;
    return 0;
}

static int array_size(const spry_type *type)
{
    return type->element ? (int)type->length : 1;
}

/* Stages share a row by name. Returns its index. */
static int add_row(Rows *rows, Row row)
{
    for (size_t i = 0; i < rows->count; i++) {
        if (!(rows->items[i].stages & row.stages) && text_equals(rows->items[i].name, row.name)) {
            rows->items[i].stages |= row.stages;
            return (int)i;
        }
    }
    if (rows->count == MOST_ROWS)
        fail("-q cannot list more than %d uniforms; `spry reflect` can", MOST_ROWS);
    row.name = joined(row.name, "");
    APPEND(*rows, row);
    return (int)rows->count - 1;
}

static Row leaf_row(const Database *database, const char *name, const spry_type *type)
{
    return (Row){.name = type->element && database->style.marks_arrays ? joined(name, "[0]") : name,
                 .type = gl_type(type),
                 .size = array_size(type),
                 .binding = -1,
                 .stages = database->stage,
                 .array_stride = type->stride};
}

static bool holds_structures(const spry_type *type)
{
    while (type->element)
        type = type->element;
    return type->kind == SPRY_TYPE_STRUCT;
}

/* Where the rows of one block's members go. */
typedef struct MemberList {
    const Database *database;
    Rows *rows;
    int block;
} MemberList;

static void add_value(const MemberList *list, const char *name, const spry_type *type, uint32_t offset);

static void add_members(const MemberList *list, const char *prefix, const spry_type *structure, uint32_t start)
{
    for (size_t i = 0; i < structure->member_count; i++) {
        const spry_member *member = &structure->members[i];
        uint32_t offset = member->offset == SPRY_NONE ? 0 : start + member->offset;
        add_value(list, joined(prefix, member->name), member->type, offset);
    }
}

/* By default an array of structures is listed once, by the offsets of its first element. */
static void add_value(const MemberList *list, const char *name, const spry_type *type, uint32_t offset)
{
    if (!holds_structures(type)) {
        Row row = leaf_row(list->database, name, type);
        row.offset = (int)offset;
        row.index = list->block;
        add_row(list->rows, row);
    } else if (!type->element) {
        add_members(list, joined(name, "."), type, offset);
    } else if (!list->database->style.lists_elements) {
        add_value(list, name, type->element, offset);
    } else {
        for (uint32_t i = 0; i == 0 || (i < type->length && i < MOST_ROWS); i++) {
            char subscript[sizeof "[4294967295]"];
            snprintf(subscript, sizeof subscript, "[%u]", (unsigned)i);
            add_value(list, joined(name, subscript), type->element, offset + i * type->stride);
        }
    }
}

static void add_block(Database *database, const char *name, const spry_type *type, int binding, bool is_buffer)
{
    bool is_apart = is_buffer && database->style.separates_buffers;
    Rows *blocks = is_apart ? &database->buffer_blocks : &database->blocks;
    Row row = {.name = type->name,
               .offset = -1,
               .type = ~0U,
               .size = (int)type->size,
               .index = (int)blocks->count,
               .binding = binding,
               .stages = database->stage,
               .member_count = type->member_count};
    MemberList list = {database, is_apart ? &database->buffer_variables : &database->uniforms, add_row(blocks, row)};
    bool has_instance_name = !text_equals(name, type->name);
    add_members(&list, has_instance_name ? joined(type->name, ".") : "", type, 0);
}

static void add_resources(Database *database, const spry_entry_point *entry)
{
    for (size_t i = 0; i < entry->descriptor_count; i++) {
        const spry_descriptor *d = entry->descriptors[i];
        const char *suffix = d->count != 1 && database->style.marks_arrays ? "[0]" : "";
        if (d->type->kind == SPRY_TYPE_STRUCT)
            add_block(database, d->name, d->type, (int)d->binding, d->kind == SPRY_DESCRIPTOR_STORAGE_BUFFER);
        else
            add_row(&database->uniforms, (Row){joined(d->name, suffix), -1, gl_type(d->type), (int)d->count, -1,
                                               (int)d->binding, database->stage});
    }
    if (entry->push_constants)
        add_block(database, entry->push_constants->name, entry->push_constants->type, -1, false);
}

static void add_varyings(const Database *database, Rows *rows, const spry_varying *varyings, size_t count)
{
    for (const spry_varying *varying = varyings; count--; varying++) {
        const spry_type *block = varying->type->element ? varying->type->element : varying->type;
        if (database->style.unwraps_blocks && block->kind == SPRY_TYPE_STRUCT)
            add_members(&(MemberList){database, rows}, *varying->name ? joined(block->name, ".") : "", block, 0);
        else
            add_row(rows, leaf_row(database, varying->name, varying->type));
    }
}

static void add_entry_point(Database *database, const spry_entry_point *entry, bool is_first, bool is_last)
{
    database->stage = stage_bit(entry->stage);
    add_resources(database, entry);
    if (database->style.lists_ends ? is_first : entry->stage == SPRY_STAGE_VERTEX)
        add_varyings(database, &database->inputs, entry->inputs, entry->input_count);
    if (database->style.lists_ends ? is_last : entry->stage == SPRY_STAGE_FRAGMENT)
        add_varyings(database, &database->outputs, entry->outputs, entry->output_count);
    if (entry->workgroup_size[0])
        memcpy(database->workgroup_size, entry->workgroup_size, sizeof entry->workgroup_size);
}

static void add_stage(Database *database, const spry_result *stage, bool is_first)
{
    const spry_result *result =
        require_memory(spry_reflect(stage->words, stage->word_count * sizeof *stage->words, NULL));
    if (!result->reflection)
        fail("internal error: cannot reflect the compiled module: %s", result->diagnostics[0].message);
    for (size_t i = 0; i < result->reflection->entry_point_count; i++)
        add_entry_point(database, &result->reflection->entry_points[i], is_first, !stage->next);
    spry_result_free(result);
}

static void print_rows(const char *heading, Rows rows)
{
    printf("%s reflection:\n", heading);
    for (const Row *row = rows.items; rows.count--; row++) {
        printf("%s: offset %d, type %x, size %d, index %d, binding %d, stages %u", row->name, row->offset, row->type,
               row->size, row->index, row->binding, row->stages);
        if (row->member_count)
            printf(", numMembers %zu", row->member_count);
        if (row->array_stride)
            printf(", arrayStride %u", row->array_stride);
        putchar('\n');
    }
    putchar('\n');
}

void print_query_database(const spry_result *compiled, QueryStyle style)
{
    Database database = {style};
    for (const spry_result *stage = compiled; stage; stage = stage->next)
        add_stage(&database, stage, stage == compiled);
    print_rows("Uniform", database.uniforms);
    print_rows("Uniform block", database.blocks);
    print_rows("Buffer variable", database.buffer_variables);
    print_rows("Buffer block", database.buffer_blocks);
    print_rows("Pipeline input", database.inputs);
    print_rows("Pipeline output", database.outputs);
    for (int axis = 0; axis < 3; axis++)
        if (database.workgroup_size[axis] > 1)
            printf("Local size %c: %u\n", 'X' + axis, database.workgroup_size[axis]);
}
