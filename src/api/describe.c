#include "api/describe.h"

#include "api/places.h"
#include "tree/build.h"
#include "tree/call_graph.h"
#include "tree/dump.h"
#include "tree/layout.h"

enum { BITS_OF_AN_ADDRESS = 64 };

/* One of the two is NULL. A statement stands for itself and those after it. */
typedef struct Unvisited {
    const Stmt *stmt;
    const Expr *expr;
} Unvisited;

typedef struct Describer {
    Context *cx;
    Tree *tree;
    Map types;                   /* by layout_key */
    const spry_global **globals; /* by variable index */
    spry_global *all_globals;    /* with room for every variable */
    uint32_t global_count;
    bool *is_called; /* by function index */
    ARRAY(Unvisited) unvisited;
    ARRAY(spry_use) uses;
} Describer;

static void *allocate_described(const Describer *d, size_t size)
{
    return arena_allocate_zeroed(&d->cx->result_arena, size);
}

static const char *keep_spelling(const Describer *d, const Name *name)
{
    return name ? arena_copy_text(&d->cx->result_arena, name->text, name->length) : "";
}

static uint32_t slot_or_none(const Qualifiers *qualifiers, Slot slot)
{
    return has_slot(qualifiers, slot) ? qualifiers->values[slot] : SPRY_NONE;
}

/* Types */

static const spry_type *described_type(Describer *d, const Type *type, Layout layout);

static uint32_t described_size(Describer *d, const Type *type, Layout layout)
{
    if (!layout.packing || (type->kind == TYPE_ARRAY && type->length_kind == LENGTH_RUNTIME))
        return 0;
    return (uint32_t)MIN(layout_extent(d->tree, type, layout).size, SPRY_NONE);
}

static spry_type described_array(Describer *d, const Type *type, Layout layout)
{
    spry_type array = {SPRY_TYPE_ARRAY, .element = described_type(d, type->element, layout)};
    array.length = type->length_kind == LENGTH_RUNTIME ? 0 : MAX(type->length, 1);
    array.stride = layout.packing ? layout_stride(d->tree, type, layout) : 0;

    const char *inner = array.element->name;
    size_t stem = strcspn(inner, "[");
    Text name = {.cx = d->cx};
    text_printf(&name, "%.*s[%.0u]%s", (int)stem, inner, array.length, inner + stem);
    array.name = text_keep(&name);
    return array;
}

static spry_member described_member(Describer *d, const Type *structure, uint32_t index, Layout outer)
{
    const Member *member = &structure->members[index];
    const Type *element = type_without_arrays(member->type);
    Layout layout = layout_of_member(structure, index, outer);
    bool has_matrices = element->kind == TYPE_MATRIX && layout.packing;
    return (spry_member){
        .name = keep_spelling(d, member->name),
        .type = described_type(d, member->type, layout),
        .offset = layout.packing ? layout_struct(d->tree, structure, outer)->offsets[index] : SPRY_NONE,
        .size = described_size(d, member->type, layout),
        .matrix_stride = has_matrices ? layout_stride(d->tree, element, layout) : 0,
        .is_row_major = has_matrices && layout.is_row_major,
        .location = slot_or_none(&member->qualifiers, SLOT_LOCATION),
    };
}

static spry_type described_structure(Describer *d, const Type *type, Layout layout)
{
    spry_member *members = allocate_described(d, type->member_count * sizeof *members);
    uint64_t end = 0;
    for (uint32_t i = 0; i < type->member_count; i++) {
        members[i] = described_member(d, type, i, layout);
        if (members[i].offset != SPRY_NONE)
            end = MAX(end, (uint64_t)members[i].offset + members[i].size);
    }
    return (spry_type){SPRY_TYPE_STRUCT, keep_spelling(d, type->name), .members = members,
                       .member_count = type->member_count, .size = (uint32_t)MIN(end, SPRY_NONE)};
}

static spry_type described_leaf(const Describer *d, const Type *type)
{
    static const spry_type_kind kinds[FAMILY_COUNT] = {[FAMILY_FLOAT] = SPRY_TYPE_FLOAT,
                                                       [FAMILY_SIGNED] = SPRY_TYPE_INT,
                                                       [FAMILY_UNSIGNED] = SPRY_TYPE_UINT,
                                                       [FAMILY_BOOL] = SPRY_TYPE_BOOL};
    if (type->kind == TYPE_REFERENCE)
        return (spry_type){SPRY_TYPE_ADDRESS, "address", .bits = BITS_OF_AN_ADDRESS, .rows = 1, .columns = 1};
    Text name = {.cx = d->cx};
    dump_short_type_name(&name, type);
    if (!is_numeric(type))
        return (spry_type){SPRY_TYPE_OPAQUE, text_keep(&name)};
    return (spry_type){kinds[type_family(type)], text_keep(&name), .bits = type_bits(type), .rows = type->rows,
                       .columns = type->columns};
}

static const spry_type *described_type(Describer *d, const Type *type, Layout layout)
{
    uint64_t key = layout_key(type, layout);
    spry_type *described = map_get(&d->types, key).pointer;
    if (described)
        return described;
    described = allocate_described(d, sizeof *described);
    if (type->kind == TYPE_ARRAY)
        *described = described_array(d, type, layout);
    else if (type->kind == TYPE_STRUCT)
        *described = described_structure(d, type, layout);
    else
        *described = described_leaf(d, type);
    map_at(d->cx, &d->types, key)->pointer = described;
    return described;
}

/* Globals */

static bool find_storage(const Variable *variable, spry_storage *storage)
{
    switch (variable->storage) {
    case STORAGE_INPUT: *storage = SPRY_STORAGE_INPUT; return true;
    case STORAGE_OUTPUT: *storage = SPRY_STORAGE_OUTPUT; return true;
    case STORAGE_UNIFORM: *storage = SPRY_STORAGE_UNIFORM; return true;
    case STORAGE_BUFFER:
    case STORAGE_SHADER_RECORD: *storage = SPRY_STORAGE_BUFFER; return true;
    case STORAGE_PUSH_CONSTANT: *storage = SPRY_STORAGE_PUSH_CONSTANT; return true;
    default: return false;
    }
}

/* A block may say it on each of its members. */
static bool has_flag_throughout(const Variable *variable, uint32_t flag)
{
    const Type *element = type_without_arrays(variable->type);
    bool members_have_it = is_block(element) && element->member_count;
    for (uint32_t i = 0; members_have_it && i < element->member_count; i++)
        members_have_it = element->members[i].qualifiers.flags & flag;
    return members_have_it || (variable->qualifiers.flags & flag);
}

/* OpenGL leaves the layout of a `shared` or `packed` block to the driver; std430 is one that it could choose. */
static Layout layout_of_global(const Variable *variable)
{
    const Type *element = type_without_arrays(variable->type);
    if (!is_block(element) || variable->storage == STORAGE_INPUT || variable->storage == STORAGE_OUTPUT)
        return NO_LAYOUT;
    return (Layout){element->packing ? element->packing : PACKING_STD430};
}

/* NULL for a variable that is no part of the interface. */
static const spry_global *described_global(Describer *d, const Variable *variable)
{
    spry_storage storage;
    if (d->globals[variable->index] || !find_storage(variable, &storage))
        return d->globals[variable->index];
    const Qualifiers *q = &variable->qualifiers;
    bool is_a_block = is_block(type_without_arrays(variable->type));
    spry_global *global = &d->all_globals[d->global_count++];
    *global = (spry_global){
        .name = keep_spelling(d, variable->name),
        .type = described_type(d, variable->type, layout_of_global(variable)),
        .storage = storage,
        .set = slot_or_none(q, SLOT_SET),
        .binding = slot_or_none(q, SLOT_BINDING),
        .location = slot_or_none(q, SLOT_LOCATION),
        .offset = slot_or_none(q, SLOT_OFFSET),
        .block_name = is_a_block ? keep_spelling(d, places_outer_name(d->tree, variable)) : NULL,
        .is_readable = !has_flag_throughout(variable, QUALIFIER_WRITE_ONLY),
        .is_writable = !has_flag_throughout(variable, QUALIFIER_READ_ONLY),
    };
    return d->globals[variable->index] = global;
}

/* Uses. The walk keeps its own stack, on which what comes first in the source is pushed last. */

static void defer_stmts(Describer *d, const Stmt *stmt)
{
    if (stmt)
        PUSH(d->cx, d->unvisited, (Unvisited){.stmt = stmt});
}

static void defer_expr(Describer *d, const Expr *e)
{
    if (e)
        PUSH(d->cx, d->unvisited, (Unvisited){.expr = e});
}

static bool is_part_of_aggregate(const Expr *e)
{
    return (e->kind == EXPR_MEMBER || e->kind == EXPR_INDEX) && is_aggregate(e->operands[0]->type);
}

static uint32_t path_step(const Expr *part)
{
    if (part->kind == EXPR_MEMBER)
        return part->member;
    const Expr *index = part->operands[1];
    return index->kind == EXPR_CONSTANT ? (uint32_t)MIN(index->constant->values[0].u, SPRY_NONE) : SPRY_NONE;
}

/* Takes a variable, or a chain of members and elements. */
static void visit_access(Describer *d, const Expr *access)
{
    size_t depth = 0;
    const Expr *root = access;
    for (; is_part_of_aggregate(root); root = root->operands[0], depth++)
        if (root->kind == EXPR_INDEX)
            defer_expr(d, root->operands[1]);
    if (root->kind != EXPR_VARIABLE) {
        defer_expr(d, root);
        return;
    }
    const spry_global *global = described_global(d, root->variable);
    if (!global)
        return;
    uint32_t *path = allocate_described(d, depth * sizeof *path);
    for (size_t level = depth; level > 0; level--, access = access->operands[0])
        path[level - 1] = path_step(access);
    PUSH(d->cx, d->uses, (spry_use){global, path, depth});
}

static void visit_described_expr(Describer *d, const Expr *e)
{
    if (e->kind == EXPR_VARIABLE || is_part_of_aggregate(e)) {
        visit_access(d, e);
    } else if (e->kind == EXPR_CONDITIONAL && e->operands[0]->kind == EXPR_CONSTANT) {
        defer_expr(d, e->operands[e->operands[0]->constant->values[0].u ? 1 : 2]);
    } else {
        for (uint32_t i = e->count; i > 0; i--)
            defer_expr(d, e->operands[i - 1]);
    }
}

static void visit_described_stmt(Describer *d, const Stmt *stmt)
{
    defer_stmts(d, stmt->next);
    if (stmt->kind == STMT_FUNCTION) {
        if (d->is_called[stmt->function->index])
            defer_stmts(d, stmt->function->body);
    } else if (stmt->kind == STMT_IF && stmt->expr->kind == EXPR_CONSTANT) {
        defer_stmts(d, stmt->expr->constant->values[0].u ? stmt->body : stmt->other);
    } else {
        defer_stmts(d, stmt->other);
        defer_stmts(d, stmt->body);
        defer_expr(d, stmt->expr);
    }
}

static void mark_called(Describer *d, Function *root)
{
    Functions reached = call_graph_order(d->tree, root);
    FOR_EACH (Function *, function, reached)
        d->is_called[(*function)->index] = true;
}

static void find_described_uses(Describer *d)
{
    FOR_EACH (const EntryPoint, entry, d->tree->entry_points)
        mark_called(d, entry->function);
    FOR_EACH (Function *, function, d->tree->functions)
        d->is_called[(*function)->index] |= (*function)->is_kept;
    defer_stmts(d, d->tree->top_level.first);
    while (d->unvisited.count) {
        Unvisited next = POP(d->unvisited);
        if (next.stmt)
            visit_described_stmt(d, next.stmt);
        else
            visit_described_expr(d, next.expr);
    }
}

const spry_description *describe_tree(Tree *tree, spry_stage stage)
{
    Describer d = {.cx = tree->cx, .tree = tree};
    d.globals = NEW_ARRAY(d.cx, const spry_global *, tree->variable_count);
    d.is_called = NEW_ARRAY(d.cx, bool, tree->functions.count);
    d.all_globals = arena_allocate(&d.cx->result_arena, tree->variable_count * sizeof *d.all_globals);
    FOR_EACH (Variable *, global, tree->globals)
        described_global(&d, *global);
    find_described_uses(&d);

    spry_description *description = allocate_described(&d, sizeof *description);
    *description = (spry_description){
        .stage = stage,
        .globals = d.all_globals,
        .global_count = d.global_count,
        .uses = arena_copy(&d.cx->result_arena, d.uses.items, d.uses.count * sizeof *d.uses.items),
        .use_count = d.uses.count,
    };
    const EntryPoint *entry = tree->entry_points.items;
    for (uint32_t axis = 0; entry && entry->workgroup_size[0] && axis < 3; axis++)
        description->workgroup_size[axis] = (uint32_t)expr_value(tree, entry->workgroup_size[axis])->values[0].u;
    return description;
}
