/* Turns each use of a global into rows: one for each number, vector, matrix or resource that it reaches, or array of
 * those, and one for the block that holds them. */
#include <limits.h>
#include <string.h>

#include "shared/gl_types.h"
#include "shared/query_tables.h"

/* What stays the same while one use is followed. */
typedef struct Walk {
    QueryTables *tables;
    const spry_global *global;
    QueryTable table;
    unsigned stages; /* 0 for what is listed though it is not used */
    int block;
    Buffer name;
} Walk;

/* A part of the global. */
typedef struct Part {
    const spry_type *type;
    const uint32_t *path; /* what is left of the use's; past its end, everything is reached */
    size_t depth;
    int64_t offset;
    unsigned member_depth; /* how many structures it is inside */
    bool is_in_array;      /* that is not one of blocks */
    bool is_past_computed_index;
    int top_level_array_size, top_level_array_stride;
} Part;

static const spry_type *without_arrays(const spry_type *type)
{
    while (type->element)
        type = type->element;
    return type;
}

static bool is_one_row(const spry_type *type)
{
    const spry_type *item = type->element ? type->element : type;
    return item->kind != SPRY_TYPE_ARRAY && item->kind != SPRY_TYPE_STRUCT;
}

static int as_int(int64_t number)
{
    return number < INT_MAX ? (int)number : INT_MAX;
}

static bool is_varying(const spry_global *global)
{
    return global->storage == SPRY_STORAGE_INPUT || global->storage == SPRY_STORAGE_OUTPUT;
}

/* Whether the part is a member of a storage buffer itself, of whose elements OpenGL lists only the first. */
static bool stands_for_its_elements(const Walk *walk, Part part)
{
    return walk->tables->style.lists_elements && walk->global->storage == SPRY_STORAGE_BUFFER &&
           part.member_depth == 1 && !part.is_in_array;
}

static QueryRow plain_row(const Walk *walk, const spry_type *type)
{
    const spry_type *item = without_arrays(type);
    return (QueryRow){
        .name = buffer_text(&walk->name),
        .type = type,
        .global = walk->global,
        .gl_type = item->kind == SPRY_TYPE_STRUCT ? 0 : gl_type_number(item->name),
        .size = type->element ? as_int(type->length) : 1,
        .counter_index = -1,
        .member_count = -1,
    };
}

static QueryRow *add_walked_row(Walk *walk, QueryTable table, QueryRow row)
{
    if (walk->name.has_failed)
        walk->tables->failure = "out of memory";
    QueryRow *added = walk->tables->failure ? NULL : query_add_row(walk->tables, table, row);
    if (added)
        added->stages |= walk->stages;
    return added;
}

static void shorten_name(Walk *walk, size_t length)
{
    walk->name.length = length;
    if (walk->name.bytes)
        walk->name.bytes[length] = '\0';
}

/* The size of an array is one more than the greatest index that is used. */
static void add_leaf(Walk *walk, Part part)
{
    if (part.type->element && walk->tables->style.marks_arrays)
        buffer_add(&walk->name, "[0]");
    QueryRow row = plain_row(walk, part.type);
    row.is_member = part.member_depth > 0;
    if (!is_varying(walk->global)) {
        row.offset = as_int(part.offset);
        row.index = walk->block;
        row.array_stride = as_int(part.type->stride);
        row.top_level_array_size = part.top_level_array_size;
        row.top_level_array_stride = part.top_level_array_stride ? part.top_level_array_stride : row.array_stride;
    }
    if (part.depth && *part.path != SPRY_NONE)
        row.size = as_int((int64_t)*part.path + 1);
    QueryRow *added = add_walked_row(walk, walk->table, row);
    if (added && added->size < row.size)
        added->size = row.size;
}

static void add_part(Walk *walk, Part part);

/* Which of `count` members or elements the use reaches. The part becomes ready to stand for one of them. */
static uint32_t take_step(Part *part, uint32_t count, uint32_t *end)
{
    uint32_t step = part->depth ? *part->path : SPRY_NONE;
    if (part->depth) {
        part->path++;
        part->depth--;
    }
    *end = step == SPRY_NONE ? count : step + 1;
    return step == SPRY_NONE ? 0 : step;
}

static void add_members(Walk *walk, Part whole)
{
    size_t stem = walk->name.length;
    uint32_t end;
    for (uint32_t i = take_step(&whole, (uint32_t)whole.type->member_count, &end); i < end; i++) {
        const spry_member *member = &whole.type->members[i];
        Part part = whole;
        part.type = member->type;
        part.member_depth++;
        if (part.offset >= 0)
            part.offset += member->offset;
        if (part.member_depth == 1 && walk->global->storage == SPRY_STORAGE_BUFFER)
            part.top_level_array_size = part.type->element ? as_int(part.type->length) : 1;
        shorten_name(walk, stem);
        buffer_printf(&walk->name, stem ? ".%s" : "%s", member->name);
        add_part(walk, part);
    }
}

/* In a block, glslang leaves out the source's subscripts up to the first that is computed, and lists element 0. */
static void add_elements(Walk *walk, Part whole)
{
    bool is_named =
        !whole.depth || whole.is_past_computed_index || !walk->global->block_name || walk->tables->style.lists_elements;
    bool is_first_alone = !is_named || stands_for_its_elements(walk, whole);
    whole.is_past_computed_index |= whole.depth && *whole.path == SPRY_NONE;
    size_t stem = walk->name.length;
    uint32_t end;
    uint32_t first = take_step(&whole, whole.type->length ? whole.type->length : 1, &end);
    if (is_first_alone) {
        first = 0;
        end = 1;
    }
    for (uint32_t i = first; i < end && !walk->tables->failure; i++) {
        Part part = whole;
        part.type = whole.type->element;
        part.is_in_array = true;
        if (part.offset >= 0)
            part.offset = as_int(part.offset + (int64_t)i * as_int(whole.type->stride));
        if (!part.top_level_array_stride)
            part.top_level_array_stride = as_int(whole.type->stride);
        shorten_name(walk, stem);
        if (is_named)
            buffer_printf(&walk->name, "[%u]", (unsigned)i);
        add_part(walk, part);
    }
}

static void add_part(Walk *walk, Part part)
{
    if (walk->tables->failure)
        return;
    if (is_one_row(part.type))
        add_leaf(walk, part);
    else if (part.type->element)
        add_elements(walk, part);
    else
        add_members(walk, part);
}

/* Blocks */

/* Saturates. A structure that many members share is counted again for each, so `budget` bounds the time. */
static int count_members(const spry_type *structure, bool counts_elements, int *budget)
{
    int64_t total = 0;
    for (size_t i = 0; i < structure->member_count && --*budget > 0; i++) {
        const spry_type *type = structure->members[i].type;
        const spry_type *item = without_arrays(type);
        int64_t count = item->kind == SPRY_TYPE_STRUCT ? count_members(item, true, budget) : 1;
        for (; counts_elements && item->kind == SPRY_TYPE_STRUCT && type->length; type = type->element)
            count = as_int(count * type->length);
        total = as_int(total + count);
    }
    return (int)total;
}

/* As in OpenGL, an array whose length is set at run time counts as one element. */
static int block_size(const spry_type *block)
{
    const spry_member *last = block->member_count ? &block->members[block->member_count - 1] : NULL;
    bool is_open = last && last->type->element && !last->type->length;
    return as_int(is_open ? (int64_t)last->offset + last->type->stride : block->size);
}

/* Each element of an array is a block of its own. Returns the index of the first. */
static int add_block_rows(Walk *walk, QueryTable table, const spry_type *type)
{
    int first = -1;
    size_t stem = walk->name.length;
    for (uint32_t i = 0; type->element && (i == 0 || i < type->length) && !walk->tables->failure; i++) {
        shorten_name(walk, stem);
        buffer_printf(&walk->name, "[%u]", (unsigned)i);
        int index = add_block_rows(walk, table, type->element);
        if (i == 0)
            first = index;
    }
    if (type->element)
        return first;

    bool counts_elements = !walk->tables->style.lists_elements || walk->global->storage != SPRY_STORAGE_BUFFER;
    QueryRow row = plain_row(walk, type);
    row.offset = row.gl_type = -1;
    row.size = block_size(type);
    row.index = (int)query_row_count(walk->tables, table);
    row.member_count = count_members(type, counts_elements, &(int){MOST_QUERY_ROWS});
    const QueryRow *added = add_walked_row(walk, table, row);
    return added ? added->index : -1;
}

/* The members of an array of blocks are listed once. */
static Part enter_block(Walk *walk, Part part)
{
    for (uint32_t end; part.type->element; part.type = part.type->element)
        take_step(&part, 0, &end);
    shorten_name(walk, 0);
    buffer_add(&walk->name, *walk->global->name ? walk->global->block_name : "");
    return part;
}

static void add_block(Walk *walk, Part part)
{
    bool is_apart = walk->global->storage == SPRY_STORAGE_BUFFER && walk->tables->style.separates_buffers;
    buffer_add(&walk->name, walk->global->block_name);
    walk->block = add_block_rows(walk, is_apart ? QUERY_BUFFER_BLOCKS : QUERY_UNIFORM_BLOCKS, part.type);
    walk->table = is_apart ? QUERY_BUFFER_VARIABLES : QUERY_UNIFORMS;
    part.offset = 0;
    if (walk->tables->style.lists_unused_members) {
        unsigned stages = walk->stages;
        walk->stages = 0;
        add_part(walk, enter_block(walk, (Part){part.type, .top_level_array_size = -1}));
        walk->stages = stages;
    }
    add_part(walk, enter_block(walk, part));
}

/* Any use of an input or an output is one of the whole. */
static void add_varying(Walk *walk)
{
    const spry_global *global = walk->global;
    Part whole = {global->type, .offset = -1};
    walk->table = global->storage == SPRY_STORAGE_INPUT ? QUERY_INPUTS : QUERY_OUTPUTS;
    if (walk->tables->style.unwraps_blocks) {
        buffer_add(&walk->name, global->name);
        add_part(walk, global->block_name ? enter_block(walk, whole) : whole);
    } else {
        buffer_add(&walk->name, *global->name || !global->block_name ? global->name : global->block_name);
        add_walked_row(walk, walk->table, plain_row(walk, global->type));
    }
}

/* Stages */

typedef struct StageRole {
    unsigned bit;
    bool lists_inputs, lists_outputs;
} StageRole;

static void add_use(QueryTables *tables, StageRole role, const spry_use *use)
{
    const spry_global *global = use->global;
    Walk walk = {.tables = tables, .global = global, .table = QUERY_UNIFORMS, .stages = role.bit, .block = -1};
    Part part = {global->type, use->path, use->depth, .offset = -1, .top_level_array_size = -1};
    if (is_varying(global)) {
        if (global->storage == SPRY_STORAGE_INPUT ? role.lists_inputs : role.lists_outputs)
            add_varying(&walk);
    } else if (global->block_name) {
        add_block(&walk, part);
    } else {
        buffer_add(&walk.name, global->name);
        add_part(&walk, part);
    }
    buffer_free(&walk.name);
}

static bool is_listed_unused(QueryStyle style, const spry_global *global)
{
    if (is_varying(global))
        return style.lists_unused_varyings;
    if (global->storage == SPRY_STORAGE_BUFFER)
        return style.lists_unused_buffers;
    return style.lists_unused_uniform_blocks && global->block_name && global->storage == SPRY_STORAGE_UNIFORM;
}

static void add_stage(QueryTables *tables, const spry_description *stage, bool is_first, bool is_last)
{
    bool lists_ends = tables->style.lists_ends;
    StageRole role = {
        .bit = 1U << number_of_stage(stage->stage),
        .lists_inputs = lists_ends ? is_first : stage->stage == SPRY_STAGE_VERTEX,
        .lists_outputs = lists_ends ? is_last : stage->stage == SPRY_STAGE_FRAGMENT,
    };
    for (size_t i = 0; i < stage->use_count; i++)
        add_use(tables, role, &stage->uses[i]);
    role.bit = 0;
    for (size_t i = 0; i < stage->global_count; i++)
        if (is_listed_unused(tables->style, &stage->globals[i]))
            add_use(tables, role, &(spry_use){&stage->globals[i]});
    if (stage->workgroup_size[0])
        memcpy(tables->workgroup_size, stage->workgroup_size, sizeof tables->workgroup_size);
}

/* HLSL's counters are blocks that are named after their buffers. */
static void find_counters(QueryTables *tables, QueryTable table)
{
    for (size_t i = 0; i < query_row_count(tables, table); i++) {
        QueryRow *row = query_row(tables, table, i);
        Buffer name = {0};
        buffer_printf(&name, "%s@count", row->name);
        row->counter_index = query_find(tables, table, buffer_text(&name));
        buffer_free(&name);
    }
}

bool query_fill(QueryTables *tables, spry_shader *const *shaders, size_t count)
{
    for (size_t i = 0; i < count && !tables->failure; i++) {
        const spry_result *result = spry_describe(shaders[i]);
        buffer_add_bytes(&tables->descriptions, &result, sizeof(const spry_result *));
        if (tables->descriptions.has_failed)
            spry_result_free(result);
        if (tables->descriptions.has_failed || !result->description)
            tables->failure = "out of memory";
        else
            add_stage(tables, result->description, i == 0, i + 1 == count);
    }
    find_counters(tables, QUERY_UNIFORM_BLOCKS);
    find_counters(tables, QUERY_BUFFER_BLOCKS);
    return !tables->failure;
}
