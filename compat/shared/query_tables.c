/* Keeping, finding and printing rows. query_rows.c decides what they are. */
#include "shared/query_tables.h"

#include <stdio.h>
#include <string.h>

static const char *const table_headings[QUERY_TABLE_COUNT] = {
    [QUERY_UNIFORMS] = "Uniform",
    [QUERY_UNIFORM_BLOCKS] = "Uniform block",
    [QUERY_BUFFER_VARIABLES] = "Buffer variable",
    [QUERY_BUFFER_BLOCKS] = "Buffer block",
    [QUERY_INPUTS] = "Pipeline input",
    [QUERY_OUTPUTS] = "Pipeline output",
};

unsigned number_of_stage(spry_stage stage)
{
    static const unsigned char numbers[] = {
        [SPRY_STAGE_VERTEX] = 0,         [SPRY_STAGE_TESS_CONTROL] = 1, [SPRY_STAGE_TESS_EVALUATION] = 2,
        [SPRY_STAGE_GEOMETRY] = 3,       [SPRY_STAGE_FRAGMENT] = 4,     [SPRY_STAGE_COMPUTE] = 5,
        [SPRY_STAGE_RAY_GENERATION] = 6, [SPRY_STAGE_INTERSECTION] = 7, [SPRY_STAGE_ANY_HIT] = 8,
        [SPRY_STAGE_CLOSEST_HIT] = 9,    [SPRY_STAGE_MISS] = 10,        [SPRY_STAGE_CALLABLE] = 11,
        [SPRY_STAGE_TASK] = 12,          [SPRY_STAGE_MESH] = 13,
    };
    return numbers[stage];
}

size_t query_row_count(const QueryTables *tables, QueryTable table)
{
    return ITEM_COUNT(tables->rows[table], QueryRow);
}

QueryRow *query_row(const QueryTables *tables, QueryTable table, size_t index)
{
    return (QueryRow *)(void *)tables->rows[table].bytes + index;
}

static size_t bucket_of(const char *name)
{
    size_t hash = 0;
    for (; *name; name++)
        hash = 31 * hash + (unsigned char)*name;
    return hash % QUERY_BUCKETS;
}

int query_find(const QueryTables *tables, QueryTable table, const char *name)
{
    int index = tables->buckets[table][bucket_of(name)] - 1;
    while (index >= 0 && strcmp(query_row(tables, table, (size_t)index)->name, name) != 0)
        index = query_row(tables, table, (size_t)index)->next_in_bucket - 1;
    return index;
}

QueryRow *query_add_row(QueryTables *tables, QueryTable table, QueryRow row)
{
    int known = query_find(tables, table, row.name);
    if (known >= 0)
        return query_row(tables, table, (size_t)known);
    size_t count = query_row_count(tables, table);
    if (count == MOST_QUERY_ROWS) {
        tables->failure = "a table of the reflection would exceed the limit of 65536 rows";
        return NULL;
    }
    int *bucket = &tables->buckets[table][bucket_of(row.name)];
    row.name = lists_keep_string(&tables->names, row.name);
    row.next_in_bucket = *bucket;
    ADD_ITEM(tables->rows[table], row);
    if (tables->rows[table].has_failed || tables->names.strings.has_failed) {
        tables->failure = "out of memory";
        return NULL;
    }
    *bucket = (int)count + 1;
    return query_row(tables, table, count);
}

int query_binding(const QueryRow *row)
{
    return row->is_member || row->global->binding == SPRY_NONE ? -1 : (int)row->global->binding;
}

void query_free(QueryTables *tables)
{
    const spry_result *const *descriptions = ITEMS(tables->descriptions);
    for (size_t i = 0; i < ITEM_COUNT(tables->descriptions, const spry_result *); i++)
        spry_result_free(descriptions[i]);
    for (QueryTable table = 0; table < QUERY_TABLE_COUNT; table++)
        buffer_free(&tables->rows[table]);
    buffer_free(&tables->descriptions);
    lists_free(&tables->names);
}

static void print_row(const QueryRow *row)
{
    printf("%s: offset %d, type %x, size %d, index %d, binding %d, stages %u", row->name, row->offset,
           (unsigned)row->gl_type, row->size, row->index, query_binding(row), row->stages);
    if (row->counter_index != -1)
        printf(", counter %d", row->counter_index);
    if (row->member_count != -1)
        printf(", numMembers %d", row->member_count);
    if (row->array_stride)
        printf(", arrayStride %d", row->array_stride);
    if (row->top_level_array_stride)
        printf(", topLevelArrayStride %d", row->top_level_array_stride);
    putchar('\n');
}

void query_print(const QueryTables *tables)
{
    for (QueryTable table = 0; table < QUERY_TABLE_COUNT; table++) {
        printf("%s reflection:\n", table_headings[table]);
        for (size_t i = 0; i < query_row_count(tables, table); i++)
            print_row(query_row(tables, table, i));
        putchar('\n');
    }
    bool has_sizes = false;
    for (int axis = 0; axis < 3; axis++) {
        if (tables->workgroup_size[axis] > 1)
            printf("Local size %c: %u\n", 'X' + axis, (unsigned)tables->workgroup_size[axis]);
        has_sizes |= tables->workgroup_size[axis] > 1;
    }
    if (has_sizes)
        putchar('\n');
}
