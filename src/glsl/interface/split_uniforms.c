/* Vulkan has no uniform that is a structure. One becomes a private variable, which the entry point fills from a uniform
 * for each resource in it; legalisation then takes that variable apart. */
#include "glsl/interface/link.h"

#include "base/text.h"

typedef struct Splitter {
    Tree *tree;
    const Variable *whole;
    Variables *globals;
    uint32_t resource_count;
} Splitter;

static Expr *part_of_stand_in(Tree *tree, Expr *whole, uint32_t index)
{
    if (whole->type->kind == TYPE_STRUCT)
        return build_member(tree, whole->loc, whole, index);
    return build_index(tree, whole->loc, whole, build_integer(tree, whole->loc, INT_TYPE, index));
}

/* As in OpenGL, the resources take the bindings that follow the structure's own. */
static Expr *new_resource(Splitter *s, const Type *type, const char *path)
{
    const Qualifiers *given = &s->whole->qualifiers;
    Variable *resource = tree_new_variable(s->tree, name_of(s->tree->cx, path), type, STORAGE_UNIFORM, s->whole->loc);
    if (has_slot(given, SLOT_SET))
        set_slot(&resource->qualifiers, SLOT_SET, given->values[SLOT_SET]);
    if (has_slot(given, SLOT_BINDING))
        set_slot(&resource->qualifiers, SLOT_BINDING, given->values[SLOT_BINDING] + s->resource_count);
    s->resource_count++;
    PUSH(s->tree->cx, *s->globals, resource);
    return build_variable(s->tree, resource->loc, resource);
}

/* Each resource is named by its path. */
static Expr *rebuild_value(Splitter *s, const Type *type, Expr *stand_in, const char *path)
{
    enum { MOST_PARTS = 4096 };
    Context *cx = s->tree->cx;
    if (stand_in && is_numeric(type_without_arrays(type)) && type == stand_in->type)
        return stand_in;
    if (!is_aggregate(type))
        return new_resource(s, type, path);
    uint32_t count = MAX(type_part_count(type), 1);
    if (s->resource_count + count > MOST_PARTS && (type->holds & HOLDS_RESOURCE))
        fatal_at(cx, s->whole->loc, E_LIMIT, "this holds more than the limit of %d resources", MOST_PARTS);
    Expr **parts = NEW_ARRAY(cx, Expr *, count);
    for (uint32_t i = 0; i < count; i++) {
        const char *part_path = type->kind == TYPE_STRUCT ? format_text(cx, "%s.%s", path, type->members[i].name->text)
                                                          : format_text(cx, "%s[%u]", path, i);
        Expr *part = stand_in ? part_of_stand_in(s->tree, stand_in, i) : NULL;
        parts[i] = rebuild_value(s, type_part(type, i), part, part_path);
    }
    return build_operation(s->tree, s->whole->loc, OP_CONSTRUCT, type, parts, count);
}

Stmt *glsl_split_uniform(Tree *tree, const spry_options *options, Variable *variable, Expr *stand_in,
                         Variables *globals)
{
    Qualifiers *q = &variable->qualifiers;
    if ((variable->type->holds & HOLDS_RESOURCE) && !has_slot(q, SLOT_BINDING) && !options->auto_bindings) {
        if (stand_in || !glsl_rules(&options->glsl)->binds_structures_at_zero)
            error_at(tree->cx, variable->loc, E_LAYOUT,
                     "'%s' needs 'layout(binding = N)' for the first of its resources", variable->name->text);
        set_slot(q, SLOT_BINDING, 0);
    }
    Splitter s = {.tree = tree, .whole = variable, .globals = globals};
    Expr *value = rebuild_value(&s, variable->type, stand_in, variable->name->text);
    Stmt *copy = tree_new_stmt(tree, STMT_DECLARE, variable->loc, value);
    copy->variable = variable;
    variable->storage = STORAGE_PRIVATE;
    q->slots = 0;
    return variable->is_used ? copy : NULL;
}

static bool is_structure_of_resources(const Variable *variable)
{
    const Type *element = type_without_arrays(variable->type);
    return variable->storage == STORAGE_UNIFORM && element->kind == TYPE_STRUCT && !is_block(element);
}

void glsl_split_structures(Glsl *g)
{
    Tree *tree = g->tree;
    uint32_t kept = 0;
    while (kept < tree->globals.count && !is_structure_of_resources(tree->globals.items[kept]))
        kept++;
    if (kept == tree->globals.count)
        return;

    Variables globals = {0};
    StmtList copies = {0};
    FOR_EACH (Variable *, global, tree->globals) {
        if (is_structure_of_resources(*global))
            stmt_list_append(&copies, glsl_split_uniform(tree, g->options, *global, NULL, &globals));
        else
            PUSH(g->cx, globals, *global);
    }
    glsl_replace_globals(tree, globals, copies);
}

void glsl_replace_globals(Tree *tree, Variables globals, StmtList copies)
{
    tree->globals.count = 0;
    FOR_EACH (Variable *, global, globals)
        PUSH(tree->cx, tree->globals, *global);
    stmt_list_append(&copies, tree->top_level.first);
    tree->top_level = copies;
}
