/* Checks that the stages of a program agree about what they share. Things are matched by name. */
#include "glsl/interface/link.h"

#include "tree/interface.h"

static spry_stage stage_of_tree(const Tree *tree)
{
    return tree->entry_points.items[0].stage;
}

/* The name is interned again, since the variable may be from another context. */
static uint64_t linked_name_key(Context *cx, const Variable *variable)
{
    return (uintptr_t)name_of(cx, glsl_linked_name(variable)->text);
}

static uint64_t linkage_key(Context *cx, const Variable *variable)
{
    bool is_a_block = is_block(type_without_arrays(variable->type));
    return linked_name_key(cx, variable) ^ (uint64_t)(is_a_block ? variable->storage : 0) << 56;
}

static void check_uniforms_agree(Context *cx, Map *seen, const Tree *tree)
{
    FOR_EACH (Variable *, global, tree->globals) {
        const Variable *own = *global;
        if (own->is_builtin || own->storage < STORAGE_UNIFORM || own->storage > STORAGE_PUSH_CONSTANT)
            continue;
        MapValue *known = map_at(cx, seen, linkage_key(cx, own));
        const Variable *other = known->pointer;
        known->pointer = *global;
        if (!other)
            continue;
        const char *difference = glsl_types_agree(other->type, own->type)
                                     ? glsl_qualifier_difference(&other->qualifiers, &own->qualifiers, 0)
                                     : "type";
        if (!difference && tree->language == SpvSourceLanguageESSL && other->is_used && own->is_used &&
            other->qualifiers.precision != own->qualifiers.precision)
            difference = "precision";
        if (difference)
            glsl_report_disagreement(cx, own, other, difference);
    }
}

static uint64_t varying_key(Context *cx, const Variable *variable)
{
    return linked_name_key(cx, variable) + is_block(type_without_arrays(variable->type));
}

static void check_varyings_agree(Context *cx, const Tree *producer, const Tree *consumer)
{
    Map outputs = {0};
    FOR_EACH (Variable *, global, producer->globals)
        if ((*global)->storage == STORAGE_OUTPUT && !(*global)->is_builtin)
            map_at(cx, &outputs, varying_key(cx, *global))->pointer = *global;

    FOR_EACH (Variable *, global, consumer->globals) {
        const Variable *input = *global;
        const Variable *output = input->storage == STORAGE_INPUT && !input->is_builtin
                                     ? map_get(&outputs, varying_key(cx, input)).pointer
                                     : NULL;
        if (!output)
            continue;
        bool is_same_type = glsl_types_agree(interface_type(stage_of_tree(producer), output),
                                             interface_type(stage_of_tree(consumer), input));
        const char *difference = is_same_type ? glsl_qualifier_difference(&output->qualifiers, &input->qualifiers,
                                                                          QUALIFIER_PATCH | QUALIFIER_PER_PRIMITIVE)
                                              : "type";
        if (difference)
            glsl_report_disagreement(cx, input, output, difference);
    }
}

static bool has_member_called(const Type *block, const Name *name)
{
    for (uint32_t i = 0; is_block(block) && i < block->member_count; i++)
        if (glsl_names_agree(block->members[i].name, name))
            return true;
    return false;
}

/* By name, by location, or as a member of a block on one side and a variable on the other. */
static bool can_feed(Context *cx, const Variable *output, const Variable *input)
{
    const Qualifiers *from = &output->qualifiers, *to = &input->qualifiers;
    if (has_slot(from, SLOT_LOCATION) && has_slot(to, SLOT_LOCATION) &&
        from->values[SLOT_LOCATION] == to->values[SLOT_LOCATION])
        return true;
    return varying_key(cx, output) == varying_key(cx, input) ||
           has_member_called(type_without_arrays(output->type), input->name) ||
           has_member_called(type_without_arrays(input->type), output->name);
}

static void check_inputs_are_fed(Context *cx, const Tree *producer, const Tree *consumer)
{
    FOR_EACH (Variable *, input, consumer->globals) {
        if ((*input)->storage != STORAGE_INPUT || (*input)->is_builtin || !(*input)->is_used)
            continue;
        bool is_fed = false;
        FOR_EACH (Variable *, output, producer->globals)
            is_fed = is_fed || ((*output)->storage == STORAGE_OUTPUT && can_feed(cx, *output, *input));
        if (is_fed)
            continue;
        error_at(cx, NO_LOC, E_INTERFACE, "the input '%s' is read, but the previous stage has no output for it",
                 glsl_linked_name(*input)->text);
        note_at(cx, (*input)->loc, "it is declared here");
    }
}

void glsl_check_stages(Context *cx, Tree *const *trees, uint32_t count, bool needs_matching_outputs)
{
    for (uint32_t i = 1; i < count; i++) {
        if (trees[i]->language != trees[0]->language) {
            error_at(cx, NO_LOC, E_INTERFACE, "sources for OpenGL ES cannot be linked with others");
            return;
        }
    }
    Map uniforms = {0};
    for (uint32_t i = 0; i < count; i++) {
        check_uniforms_agree(cx, &uniforms, trees[i]);
        if (i > 0)
            check_varyings_agree(cx, trees[i - 1], trees[i]);
        if (i > 0 && needs_matching_outputs)
            check_inputs_are_fed(cx, trees[i - 1], trees[i]);
    }
}
