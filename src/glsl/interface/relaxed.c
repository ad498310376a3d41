/* Under Vulkan's relaxed rules a source is read as OpenGL would read it. Its loose uniforms and atomic counters are
 * then moved into blocks, which have the same members in every stage that has them. */
#include "glsl/interface/link.h"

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
    Variables globals;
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
    if (is_numeric(type))
        return type;
    if (type->kind != TYPE_STRUCT)
        return type->kind == TYPE_ATOMIC_COUNTER ? UINT_TYPE : INT_TYPE;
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
    const char *name = "gl_AtomicCounterBlock";
    if (given.name)
        name = given.name;
    else if (has_uniforms)
        name = "gl_DefaultUniformBlock";
    const Type *type = block_type(r, group, has_uniforms ? name : format_text(cx, "%s_%u", name, group), loc);

    Variable *block = tree_new_variable(r->tree, NULL, type, has_uniforms ? STORAGE_UNIFORM : STORAGE_BUFFER, loc);
    if (given.name)
        set_slot(&block->qualifiers, SLOT_SET, given.set);
    bool has_given_binding = given.name && given.binding != UINT32_MAX;
    if (has_uniforms ? has_given_binding : !r->options->auto_bindings)
        set_slot(&block->qualifiers, SLOT_BINDING, has_uniforms ? given.binding : group);
    else if (!r->options->auto_bindings)
        error_at(cx, loc, E_LAYOUT,
                 "the block of loose uniforms needs a binding: give it one as an option, or have bindings assigned");
    PUSH(cx, r->globals, block);
    return block;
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
    if (type_without_arrays(variable->type)->kind == TYPE_STRUCT)
        stmt_list_append(&r->initializations, glsl_split_uniform(tree, r->options, variable, member, &r->globals));
    else
        r->replacements[variable->index] = member;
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
    redirect_uses(&r, slots);
    glsl_replace_globals(tree, r.globals, r.initializations);
}

void glsl_gather_loose_uniforms(Tree *const *trees, uint32_t count, const spry_options *options)
{
    Group groups[GROUP_COUNT] = {0};
    for (uint32_t i = 0; i < count; i++)
        gather_members(groups, trees[i]);
    for (uint32_t i = 0; i < count; i++)
        relax_stage(trees[i], options, groups);
}
