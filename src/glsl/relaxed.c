/* Under Vulkan's relaxed rules a source is read as OpenGL would read it. Its loose uniforms and atomic counters are
 * then moved into blocks, which have the same members in every stage that has them. */
#include "glsl/link.h"

#include "base/text.h"
#include "tree/usage.h"

/* The block of loose uniforms comes after those of the counters, which go by binding. */
enum { UNIFORM_GROUP = MAX_COUNTER_BINDINGS, GROUP_COUNT, NO_GROUP = GROUP_COUNT };

typedef struct Group {
    ARRAY(const Variable *) members; /* each from the first stage that declares it */
    Map positions;                   /* by Name, from 1 */
} Group;

typedef struct Relaxer {
    Tree *tree;
    const spry_options *options;
    const Group *groups;
    Variable *blocks[GROUP_COUNT];
    Expr **replacements; /* by variable index */
    ARRAY(Variable *) globals;
    StmtList initializations;
} Relaxer;

static uint32_t group_of(const Variable *variable)
{
    const Type *element = type_without_arrays(variable->type);
    if (variable->storage != STORAGE_UNIFORM || variable->is_builtin || is_block(element))
        return NO_GROUP;
    if (element->kind == TYPE_ATOMIC_COUNTER)
        return variable->qualifiers.values[SLOT_BINDING];
    return is_numeric(element) || element->kind == TYPE_STRUCT ? UNIFORM_GROUP : NO_GROUP;
}

static void gather_members(Group *groups, const Tree *tree)
{
    FOR_EACH (Variable *, global, tree->globals) {
        if (group_of(*global) == NO_GROUP)
            continue;
        Group *group = &groups[group_of(*global)];
        MapValue *position = map_at(tree->cx, &group->positions, (uintptr_t)(*global)->name);
        if (!position->number) {
            PUSH(tree->cx, group->members, *global);
            position->number = group->members.count;
        }
    }
}

/* What stands for a type, which may be another stage's, in a block. As in glslang, an int keeps a resource's place. */
static const Type *stand_in_type(Tree *tree, const Type *type, Loc loc)
{
    if (type->kind == TYPE_ARRAY)
        return type_array(tree, stand_in_type(tree, type->element, loc), MAX(type->length, 1), loc);
    if (type->kind != TYPE_STRUCT)
        return is_numeric(type) ? type : type->kind == TYPE_ATOMIC_COUNTER ? UINT_TYPE : INT_TYPE;
    Member *members = arena_copy(&tree->cx->arena, type->members, type->member_count * sizeof *members);
    for (Member *member = members; member < members + type->member_count; member++) {
        if (is_image(type_without_arrays(member->type)))
            member->name = name_of(tree->cx, format_text(tree->cx, "/*%s*/", member->name->text));
        member->type = stand_in_type(tree, member->type, loc);
    }
    return type_struct(tree, type->name, members, type->member_count, loc);
}

static Type *block_type(Relaxer *r, uint32_t group, const char *name, Loc loc)
{
    Context *cx = r->tree->cx;
    uint32_t flags = group == UNIFORM_GROUP ? QUALIFIER_COLUMN_MAJOR : QUALIFIER_COHERENT | QUALIFIER_VOLATILE;
    Members members = {0};
    FOR_EACH (const Variable *, variable, r->groups[group].members) {
        Member member = {(*variable)->name, stand_in_type(r->tree, (*variable)->type, loc), (*variable)->loc};
        member.qualifiers = (Qualifiers){.flags = flags, .precision = (*variable)->qualifiers.precision};
        PUSH(cx, members, member);
    }
    Type *type = type_struct(r->tree, name_of(cx, name), members.items, members.count, loc);
    type->block = group == UNIFORM_GROUP ? BLOCK_INTERFACE : BLOCK_STORAGE;
    type->packing = group == UNIFORM_GROUP ? PACKING_STD140 : PACKING_STD430;
    return type;
}

/* A block of counters has their binding, unless bindings are assigned. */
static Variable *declare_implicit_block(Relaxer *r, uint32_t group, Loc loc)
{
    Context *cx = r->tree->cx;
    bool has_uniforms = group == UNIFORM_GROUP;
    spry_implicit_block given = has_uniforms ? r->options->glsl.uniform_block : r->options->glsl.counter_block;
    const char *name = given.name ? given.name : has_uniforms ? "gl_DefaultUniformBlock" : "gl_AtomicCounterBlock";
    const Type *type = block_type(r, group, has_uniforms ? name : format_text(cx, "%s_%u", name, group), loc);

    Variable *block = tree_new_variable(r->tree, NULL, type, has_uniforms ? STORAGE_UNIFORM : STORAGE_BUFFER, loc);
    if (given.name)
        set_slot(&block->qualifiers, SLOT_SET, given.set);
    if (has_uniforms ? given.name != NULL : !r->options->auto_bindings)
        set_slot(&block->qualifiers, SLOT_BINDING, has_uniforms ? given.binding : group);
    else if (!r->options->auto_bindings)
        error_at(cx, loc, E_LAYOUT,
                 "the block of loose uniforms needs a binding: give it one as an option, or have bindings assigned");
    PUSH(cx, r->globals, block);
    return block;
}

static Expr *part_of_stand_in(Tree *tree, Expr *whole, uint32_t index)
{
    if (whole->type->kind == TYPE_STRUCT)
        return build_member(tree, whole->loc, whole, index);
    return build_index(tree, whole->loc, whole, build_integer(tree, whole->loc, INT_TYPE, index));
}

/* A value of `type`, from its stand-in and from a new uniform for each resource in it, named by its path. */
static Expr *rebuild_value(Relaxer *r, const Type *type, Expr *stand_in, const char *path)
{
    Tree *tree = r->tree;
    if (is_numeric(type_without_arrays(type)) && type == stand_in->type)
        return stand_in;
    if (!is_aggregate(type)) {
        Variable *resource = tree_new_variable(tree, name_of(tree->cx, path), type, STORAGE_UNIFORM, stand_in->loc);
        if (!r->options->auto_bindings)
            error_at(tree->cx, resource->loc, E_LAYOUT, "'%s' is in a structure, so its binding must be assigned",
                     path);
        PUSH(tree->cx, r->globals, resource);
        return build_variable(tree, stand_in->loc, resource);
    }
    uint32_t count = type_part_count(stand_in->type);
    Expr **parts = NEW_ARRAY(tree->cx, Expr *, count);
    for (uint32_t i = 0; i < count; i++) {
        const char *part_path = type->kind == TYPE_STRUCT
                                    ? format_text(tree->cx, "%s.%s", path, type->members[i].name->text)
                                    : format_text(tree->cx, "%s[%u]", path, i);
        parts[i] = rebuild_value(r, type_part(type, i), part_of_stand_in(tree, stand_in, i), part_path);
    }
    return build_operation(tree, stand_in->loc, OP_CONSTRUCT, type, parts, count);
}

/* A structure is another type inside the block, so the variable becomes a private copy. */
static void move_into_block(Relaxer *r, Variable *variable, uint32_t group)
{
    Tree *tree = r->tree;
    if (!r->blocks[group])
        r->blocks[group] = declare_implicit_block(r, group, variable->loc);
    uint32_t position = map_get(&r->groups[group].positions, (uintptr_t)variable->name).number;
    Expr *member =
        build_member(tree, variable->loc, build_variable(tree, variable->loc, r->blocks[group]), position - 1);
    if (type_without_arrays(variable->type)->kind != TYPE_STRUCT) {
        r->replacements[variable->index] = member;
        return;
    }
    Stmt *copy = tree_new_stmt(tree, STMT_DECLARE, variable->loc,
                               rebuild_value(r, variable->type, member, variable->name->text));
    copy->variable = variable;
    variable->storage = STORAGE_PRIVATE;
    variable->qualifiers.slots = 0;
    if (variable->is_used)
        stmt_list_append(&r->initializations, copy);
}

static void redirect_uses(Relaxer *r, ExprSlots slots)
{
    FOR_EACH (Expr **, slot, slots) {
        Expr *e = **slot;
        if (e->kind == EXPR_VARIABLE && r->replacements[e->variable->index]) {
            **slot = r->replacements[e->variable->index];
        } else if (is_operation(e, OP_MEMORY_BARRIER) && e->operands[1]->kind == EXPR_CONSTANT) {
            uint32_t semantics = (uint32_t)e->operands[1]->constant->values[0].u;
            if (semantics & SpvMemorySemanticsAtomicCounterMemoryMask)
                semantics =
                    (semantics ^ SpvMemorySemanticsAtomicCounterMemoryMask) | SpvMemorySemanticsUniformMemoryMask;
            e->operands[1] = build_integer(r->tree, e->loc, e->operands[1]->type, semantics);
        }
    }
}

static void relax_stage(Tree *tree, const spry_options *options, const Group *groups)
{
    Relaxer r = {tree, options, groups, .replacements = NEW_ARRAY(tree->cx, Expr *, tree->variable_count)};
    ExprSlots slots = usage_expression_slots(tree);
    FOR_EACH (Variable *, global, tree->globals) {
        if (group_of(*global) == NO_GROUP)
            PUSH(tree->cx, r.globals, *global);
        else
            move_into_block(&r, *global, group_of(*global));
    }
    tree->globals.count = 0;
    FOR_EACH (Variable *, global, r.globals)
        PUSH(tree->cx, tree->globals, *global);
    redirect_uses(&r, slots);
    stmt_list_append(&r.initializations, tree->top_level.first);
    tree->top_level = r.initializations;
}

void glsl_gather_loose_uniforms(Tree *const *trees, uint32_t count, const spry_options *options)
{
    Group groups[GROUP_COUNT] = {0};
    for (uint32_t i = 0; i < count; i++)
        gather_members(groups, trees[i]);
    for (uint32_t i = 0; i < count; i++)
        relax_stage(trees[i], options, groups);
}
