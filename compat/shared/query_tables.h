/* A program's uniforms, blocks, inputs and outputs, in the tables in which glslang imitates OpenGL's queries. */
#ifndef SPRY_SHARED_QUERY_TABLES_H
#define SPRY_SHARED_QUERY_TABLES_H

#include "shared/lists.h"
#include "spry/reflect.h"

enum { MOST_QUERY_ROWS = 1 << 16, QUERY_BUCKETS = 1 << 10 };

typedef enum QueryTable {
    QUERY_UNIFORMS,
    QUERY_UNIFORM_BLOCKS,
    QUERY_BUFFER_VARIABLES,
    QUERY_BUFFER_BLOCKS,
    QUERY_INPUTS,
    QUERY_OUTPUTS,
    QUERY_TABLE_COUNT
} QueryTable;

typedef struct QueryStyle {
    bool lists_elements;        /* names have the subscripts of arrays of structures, even in blocks */
    bool marks_arrays;          /* the name of any other array ends in [0] */
    bool lists_ends;            /* the first stage's inputs and the last one's outputs, whichever they are */
    bool separates_buffers;     /* storage buffers have tables of their own */
    bool lists_unused_members;  /* of the blocks that are used */
    bool unwraps_blocks;        /* of inputs and outputs, into their members */
    bool lists_unused_varyings; /* inputs and outputs */
    bool lists_unused_buffers, lists_unused_uniform_blocks;
} QueryStyle;

/* A number that does not apply is -1, but a stride is then 0. */
typedef struct QueryRow {
    const char *name;
    const spry_type *type;
    const spry_global *global;
    bool is_member; /* rather than the global itself, or one of its elements */
    int offset, gl_type, size;
    int index;         /* of a block, or of a member's block */
    int counter_index; /* of the block that counts this one's elements */
    int member_count;
    int array_stride, top_level_array_size, top_level_array_stride;
    unsigned stages;    /* a bit for each that uses it, in glslang's order */
    int next_in_bucket; /* from 1 */
} QueryRow;

/* Start it as all zeros, with a style. */
typedef struct QueryTables {
    QueryStyle style;
    Buffer rows[QUERY_TABLE_COUNT];
    int buckets[QUERY_TABLE_COUNT][QUERY_BUCKETS]; /* by the hash of a name: its latest row, from 1 */
    uint32_t workgroup_size[3];
    Buffer descriptions; /* an array of the results that the rows point into */
    OptionLists names;
    const char *failure;
} QueryTables;

/* The shaders are in the order of the pipeline. False, with a `failure`, if the tables are incomplete. */
bool query_fill(QueryTables *tables, spry_shader *const *shaders, size_t count);
void query_free(QueryTables *tables);

size_t query_row_count(const QueryTables *tables, QueryTable table);
QueryRow *query_row(const QueryTables *tables, QueryTable table, size_t index);

/* -1 if there is none. */
int query_find(const QueryTables *tables, QueryTable table, const char *name);
int query_binding(const QueryRow *row);

/* To standard output, as `glslang -q` does. */
void query_print(const QueryTables *tables);

/* The number of a stage in glslang's enumerations. */
unsigned number_of_stage(spry_stage stage);

/* For query_fill */

/* Adds the row, unless the table has one of its name. Returns the table's row; NULL after a failure. */
QueryRow *query_add_row(QueryTables *tables, QueryTable table, QueryRow row);

#endif
