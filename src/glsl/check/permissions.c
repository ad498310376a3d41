/* What may be read, written or copied. */
#include "glsl/check/restrictions.h"

#include "tree/interface.h"

bool glsl_check_whole_value(Glsl *g, const Type *type, Loc loc, const char *operation)
{
    if (!(type->holds & (HOLDS_OPAQUE | HOLDS_OPEN_LENGTH | BIT(TYPE_STRUCT))))
        return true;
    const char *reason = NULL;
    if (opaque_parts(g, type))
        reason = "is opaque";
    else if (is_block(type_without_arrays(type)))
        reason = "is a block";
    else if (type->holds & HOLDS_OPEN_LENGTH)
        reason = "has no size";
    if (reason)
        error_at(g->cx, loc, E_TYPE, "'%s' %s, so it cannot be %s", glsl_type_name(g, type), reason, operation);
    return !reason;
}

uint32_t glsl_place_flags(const Expr *place)
{
    uint32_t flags = 0;
    for (; is_access(place); place = place->operands[0])
        if (place->kind == EXPR_MEMBER)
            flags |= place->operands[0]->type->members[place->member].qualifiers.flags;
    const Variable *root = expr_root_variable(place);
    return root ? flags | root->qualifiers.flags : flags;
}

static const Expr *place_root(const Expr *place)
{
    while (is_access(place))
        place = place->operands[0];
    return place;
}

bool glsl_is_shared_memory(const Expr *place)
{
    const Variable *root = expr_root_variable(place);
    if (!root)
        return is_operation(place_root(place), OP_DEREFERENCE);
    return root->storage == STORAGE_BUFFER || root->storage == STORAGE_WORKGROUP ||
           root->storage == STORAGE_TASK_PAYLOAD;
}

/* The name that the source starts the place with. */
static const char *place_name(const Expr *place)
{
    const Expr *outer = place;
    for (; is_access(place); place = place->operands[0])
        outer = place;
    const Variable *root = expr_root_variable(place);
    if (root && root->name)
        return root->name->text;
    return place->type->members[outer->member].name->text;
}

void glsl_check_readable(Glsl *g, const Expr *e)
{
    const Variable *root = expr_root_variable(e);
    if (g->stage == SPRY_STAGE_MESH && root && root->storage == STORAGE_OUTPUT && has(g, GATE_MESH_EXT))
        error_at(g->cx, e->loc, E_ACCESS, "'%s' is an output of a mesh shader, so Vulkan does not let it be read",
                 place_name(e));
    if (!(e->type->holds & HOLDS_OPAQUE) && (glsl_place_flags(e) & QUALIFIER_WRITE_ONLY))
        error_at(g->cx, e->loc, E_ACCESS, "'%s' is 'writeonly', so it cannot be read", place_name(e));
}

static bool is_invocation_id(const Expr *e)
{
    return e->kind == EXPR_VARIABLE && e->variable->is_builtin &&
           e->variable->qualifiers.values[SLOT_BUILTIN] == SpvBuiltInInvocationId;
}

/* `first_access` is the one applied directly to the variable, if any. Returns the end of a sentence, or NULL. */
static const char *write_obstacle(const Glsl *g, const Variable *variable, const Expr *first_access)
{
    switch ((Storage)variable->storage) {
    case STORAGE_INPUT: return "is an input";
    case STORAGE_UNIFORM:
    case STORAGE_PUSH_CONSTANT: return "is a uniform";
    case STORAGE_SHADER_RECORD: return "is in a shader record";
    case STORAGE_HIT_ATTRIBUTE:
        return g->stage == SPRY_STAGE_INTERSECTION ? NULL : "comes from the intersection shader";
    case STORAGE_TASK_PAYLOAD: return g->stage == SPRY_STAGE_TASK ? NULL : "comes from the task shader";
    case STORAGE_OUTPUT:
        if (g->stage == SPRY_STAGE_TESS_CONTROL && first_access && first_access->kind == EXPR_INDEX &&
            interface_is_arrayed(g->stage, variable) && !is_invocation_id(first_access->operands[1]))
            return "is shared by the patch, and is not indexed by gl_InvocationID";
        if (g->dialect.is_es && g->modes[MODE_EARLY_TESTS].name &&
            variable->qualifiers.values[SLOT_BUILTIN] == SpvBuiltInFragDepth)
            return "comes too late for 'early_fragment_tests'";
        return NULL;
    default:
        if (UNLIKELY(g->restrictions & BIT(FREE_FOR)) && glsl_is_loop_index(g, variable))
            return "is a loop's index under the limit 'nonInductiveForLoops 0'";
        return variable->is_immutable ? "is 'const'" : NULL;
    }
}

bool glsl_check_writable(Glsl *g, const Expr *place, Loc loc)
{
    const Expr *root = place;
    const Expr *first_access = NULL;
    for (; is_access(root); root = root->operands[0]) {
        if (root->kind == EXPR_SWIZZLE && swizzle_repeats_lane(root->swizzle)) {
            error_at(g->cx, loc, E_ACCESS, "a swizzle that repeats a component cannot be written");
            return false;
        }
        first_access = root;
    }
    if (root->kind != EXPR_VARIABLE && !is_operation(root, OP_DEREFERENCE)) {
        error_at(g->cx, loc, E_ACCESS, "%s cannot be written",
                 root->kind == EXPR_CONSTANT ? "a constant" : "the value of an expression");
        return false;
    }

    const Variable *variable = expr_root_variable(root);
    const char *obstacle = "is a uniform";
    if (variable)
        obstacle = write_obstacle(g, variable, first_access);
    else if (root->type->block == BLOCK_STORAGE)
        obstacle = NULL;
    if (!obstacle && glsl_is_shared_memory(place) && (glsl_place_flags(place) & QUALIFIER_READ_ONLY))
        obstacle = "is 'readonly'";
    if (obstacle) {
        error_at(g->cx, loc, E_ACCESS, "'%s' %s, so it cannot be written", place_name(place), obstacle);
        if (variable && !variable->is_builtin)
            note_at(g->cx, variable->loc, "it is declared here");
    }
    return !obstacle;
}
