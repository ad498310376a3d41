/* Turns the accesses that would keep a variable of resources in memory into loads that promotion can remove. */
#include "ssa/opt/optimizer.h"

enum { LONGEST_SEARCHED_ARRAY = 256 };

/* A texel pointer is made from a pointer to an image. Where that is a variable's, it takes the image itself for now,
 * and simplification gives it the pointer that the image turns out to have been loaded from. */
void opt_detach_texel_pointers(Optimizer *o)
{
    EDIT_ROUTINE (o, id) {
        if (opt_op(o, id) != SpvOpImageTexelPointer)
            continue;
        Id pointer = opt_operand(o, id, 0);
        if (opt_op(o, opt_type(o, pointer)) == SpvOpTypePointer &&
            opt_storage(o, pointer) != SpvStorageClassUniformConstant) {
            Id image = opt_insert(o, SpvOpLoad, opt_pointee(o, pointer), &pointer, 1);
            opt_operands(o, id)[0] = image;
        }
    }
}

/* The position of a chain's first computed index into an array of resources, and that array's length; otherwise 0. */
static uint32_t computed_index(const Optimizer *o, Id chain, uint32_t *length)
{
    Id type = opt_pointee(o, opt_operand(o, chain, 0));
    for (uint32_t i = 1; i < opt_count(o, chain) && opt_has(o, type, FACT_RESOURCE); i++) {
        uint32_t index = opt_index(o, opt_operand(o, chain, i));
        *length = opt_part_count(o, type);
        if (index == NO_INDEX)
            return i;
        type = opt_part_type(o, type, index);
    }
    return 0;
}

static Id load_element(Optimizer *o, Id chain, uint32_t position, uint32_t element)
{
    opt_push_operands(o, chain, 0);
    o->stack.items[position] = opt_uint(o, element);
    Id pointer = opt_insert_pushed(o, SpvOpAccessChain, opt_type(o, chain), 0);
    return opt_insert(o, SpvOpLoad, opt_pointee(o, chain), &pointer, 1);
}

static void search_array(Optimizer *o, Id load)
{
    Id chain = opt_operand(o, load, 0);
    Id type = opt_type(o, load);
    uint32_t length = 0;
    uint32_t position = computed_index(o, chain, &length);
    if (!position || !length || length > LONGEST_SEARCHED_ARRAY ||
        !(opt_can_select(o, type) || opt_has(o, type, FACT_RESOURCE)) || !opt_spend(o, 4 * (uint64_t)length))
        return;

    Id index = opt_operand(o, chain, position);
    Id value = load_element(o, chain, position, 0);
    for (uint32_t i = 1; i < length; i++) {
        Id element = load_element(o, chain, position, i);
        Id number = opt_integer(o, opt_type(o, index), i);
        Id is_chosen = opt_insert(o, SpvOpIEqual, opt_bool_type(o), WORDS(index, number));
        value = opt_insert(o, SpvOpSelect, type, WORDS(opt_condition_for(o, is_chosen, type), element, value));
    }
    opt_replace(o, load, value);
    o->routine->is_pending = true;
}

/* A load by a computed index becomes a choice among all the elements, which may come down to a choice of indices. */
void opt_search_resource_arrays(Optimizer *o)
{
    EDIT_ROUTINE (o, id) {
        Id pointer = opt_op(o, id) == SpvOpLoad ? opt_operand(o, id, 0) : NO_ID;
        if (pointer && opt_op(o, pointer) == SpvOpAccessChain && opt_storage(o, pointer) == SpvStorageClassFunction)
            search_array(o, id);
    }
    opt_resolve_routine(o);
}
