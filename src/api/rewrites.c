#include "api/rewrites.h"

#include "tree/build.h"
#include "tree/usage.h"

/* NaN-aware clamps */

void rewrite_nan_clamps(Tree *tree)
{
    ExprSlots slots = usage_expression_slots(tree);
    FOR_EACH (Expr **, slot, slots) {
        Expr *e = **slot;
        if (e->kind != EXPR_OPERATION || !is_made_of(e->type, FLOAT_SCALARS))
            continue;
        switch (e->op) {
        case OP_MIN: e->op = OP_MIN_NUMBER; break;
        case OP_MAX: e->op = OP_MAX_NUMBER; break;
        case OP_CLAMP: e->op = OP_CLAMP_NUMBER; break;
        default: break;
        }
    }
}

/* An inverted y */

static bool is_position(const Qualifiers *qualifiers)
{
    return has_slot(qualifiers, SLOT_BUILTIN) && qualifiers->values[SLOT_BUILTIN] == SpvBuiltInPosition;
}

/* The position that an output is or holds, or NULL. */
static Expr *position_in(Tree *tree, Variable *output)
{
    if (is_position(&output->qualifiers))
        return build_variable(tree, NO_LOC, output);
    for (uint32_t i = 0; output->type->kind == TYPE_STRUCT && i < output->type->member_count; i++)
        if (is_position(&output->type->members[i].qualifiers))
            return build_member(tree, NO_LOC, build_variable(tree, NO_LOC, output), i);
    return NULL;
}

/* `position.y = -position.y`, or NULL if the entry point has no position. */
static Expr *build_inversion(Tree *tree, const EntryPoint *entry)
{
    Variable *const *candidates = entry->lists_all_globals ? tree->globals.items : entry->listed.items;
    uint32_t count = entry->lists_all_globals ? tree->globals.count : entry->listed.count;
    for (uint32_t i = 0; i < count; i++) {
        Expr *position = candidates[i]->storage == STORAGE_OUTPUT ? position_in(tree, candidates[i]) : NULL;
        if (position) {
            Expr *y = build_swizzle(tree, NO_LOC, position, (Swizzle){1, {1}});
            return build_assign(tree, NO_LOC, OP_NONE, y, build_unary(tree, NO_LOC, OP_NEGATE, y->type, y));
        }
    }
    return NULL;
}

static void run_before_emitting(Tree *tree, Expr *action)
{
    ExprSlots slots = usage_expression_slots(tree);
    FOR_EACH (Expr **, slot, slots) {
        Expr *e = **slot;
        if (e->kind == EXPR_INSTRUCTION && (e->op == SpvOpEmitVertex || e->op == SpvOpEmitStreamVertex))
            **slot = build_binary(tree, e->loc, OP_COMMA, VOID_TYPE, action, e);
    }
}

/* The entry point may return from anywhere, so its body moves to a function that it calls. */
static void run_after_returning(Tree *tree, Function *function, Expr *action)
{
    Function *inner = tree_new_function(tree, function);
    inner->name = name_of(tree->cx, "@unflipped");
    Expr *call = build_call(tree, function->loc, inner, NULL);
    function->body = tree_new_stmt(tree, STMT_BLOCK, function->loc, NULL);
    function->body->body = tree_new_stmt(tree, STMT_EXPR, function->loc, call);
    function->body->body->next = tree_new_stmt(tree, STMT_EXPR, function->loc, action);
    memset(&function->calls, 0, sizeof function->calls);
    PUSH(tree->cx, function->calls, call);
}

void rewrite_inverted_y(Tree *tree)
{
    FOR_EACH (const EntryPoint, entry, tree->entry_points) {
        if (entry->stage == SPRY_STAGE_MESH || (entry->stage == SPRY_STAGE_GEOMETRY && tree->entry_points.count > 1))
            fatal_at(tree->cx, NO_LOC, E_UNSUPPORTED,
                     "y cannot be inverted in a mesh shader, or in a geometry shader that shares its module");
        Expr *inversion = entry->stage == SPRY_STAGE_TESS_CONTROL ? NULL : build_inversion(tree, entry);
        if (inversion && entry->stage == SPRY_STAGE_GEOMETRY)
            run_before_emitting(tree, inversion);
        else if (inversion)
            run_after_returning(tree, entry->function, inversion);
    }
}

/* Combined samplers */

static bool is_separate_sampler(const Type *type)
{
    return type_without_arrays(type)->kind == TYPE_SAMPLER;
}

/* Types are interned, so changing one changes every variable, member and expression that has it. */
static void combine_texture_type(const Type *type)
{
    Type *element = (Type *)type_without_arrays(type);
    if (element->kind == TYPE_IMAGE && !element->image.is_storage && element->image.dim != SpvDimSubpassData)
        element->kind = TYPE_SAMPLED_IMAGE;
}

static void drop_sampler_arguments(Expr *call)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < call->count; i++)
        if (!is_separate_sampler(call->operands[i]->type))
            call->operands[kept++] = call->operands[i];
    call->count = kept;
}

/* By variable index. */
static const bool *mentioned_variables(Tree *tree)
{
    bool *is_mentioned = NEW_ARRAY(tree->cx, bool, tree->variable_count);
    ExprSlots slots = usage_expression_slots(tree);
    FOR_EACH (Expr **, slot, slots)
        if ((**slot)->kind == EXPR_VARIABLE)
            is_mentioned[(**slot)->variable->index] = true;
    return is_mentioned;
}

/* Returns how many are left. `must_stay` may be NULL. */
static uint32_t drop_sampler_variables(Variable **variables, uint32_t count, const bool *must_stay)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        combine_texture_type(variables[i]->type);
        if (!is_separate_sampler(variables[i]->type) || (must_stay && must_stay[variables[i]->index]))
            variables[kept++] = variables[i];
    }
    return kept;
}

static void check_combinable(const Tree *tree, const Variable *variable)
{
    bool is_marked = is_separate_sampler(variable->type) &&
                     has_decoration(&variable->qualifiers, SpvDecorationBlockMatchSamplerQCOM);
    if (is_marked || (variable->qualifiers.flags & QUALIFIERS_HEAP))
        fatal_at(tree->cx, variable->loc, E_UNSUPPORTED,
                 "textures and samplers cannot be combined in a shader that has %s",
                 is_marked ? "a sampler for block matching" : "a descriptor heap");
}

void rewrite_combined_samplers(Tree *tree)
{
    FOR_EACH (Variable *, global, tree->globals)
        check_combinable(tree, *global);

    /* Operands first, since a parent may move them. */
    ExprSlots slots = usage_expression_slots(tree);
    while (slots.count) {
        Expr **slot = POP(slots);
        if (is_operation(*slot, OP_COMBINE_SAMPLER))
            *slot = (*slot)->operands[0];
        else if ((*slot)->kind == EXPR_CALL)
            drop_sampler_arguments(*slot);
    }
    FOR_EACH (Function *, function, tree->functions)
        (*function)->parameter_count =
            drop_sampler_variables((*function)->parameters, (*function)->parameter_count, NULL);
    /* One that is still copied somewhere needs its binding, though it no longer samples anything. */
    tree->globals.count = drop_sampler_variables(tree->globals.items, tree->globals.count, mentioned_variables(tree));
}
