#include "api/rewrites.h"

#include "tree/build.h"
#include "tree/usage.h"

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
