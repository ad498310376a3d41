/* Functions and calls.
 *
 * An input travels as a value, and an output through a variable of the caller's, which is copied back afterwards.
 * SPIR-V can pass a pointer only to a whole variable or a resource, so a reference travels as its root and the indices
 * of its access chain, and a function has an instance for each shape of chain that it is called with. */
#include "lower/lowering.h"

#include "tree/build.h"

typedef struct Instance {
    const Function *function;
    Place *references; /* by parameter; the base and each index that is no member stand for SPIR-V parameters */
    Words key;
    Id id;
    bool is_entry_point;
} Instance;

typedef struct CopyBack {
    Place target;
    Place copy;
} CopyBack;

/* A global is named by the instance itself. */
static bool passes_base(const Lowering *l, const Place *reference)
{
    return reference->is_value || ssa_op(l->module, reference->base) != SpvOpVariable ||
           reference->storage == SpvStorageClassFunction || reference->storage == SpvStorageClassUniformConstant;
}

static Instance *find_instance(Lowering *l, const Instance *wanted)
{
    uint64_t hash = hash_mix(0, wanted->function->index);
    FOR_EACH (const uint32_t, word, wanted->key)
        hash = hash_mix(hash, *word);
    for (;; hash = hash_mix(hash, 1)) {
        MapValue *slot = map_at(l->cx, &l->instances_by_key, hash | 1);
        Instance *known = slot->pointer;
        if (!known)
            return slot->pointer = arena_copy(&l->cx->arena, wanted, sizeof *wanted);
        if (known->function == wanted->function && known->key.count == wanted->key.count &&
            (!known->key.count ||
             memcmp(known->key.items, wanted->key.items, known->key.count * sizeof(uint32_t)) == 0))
            return known;
    }
}

/* Gives a new instance its id and queues it. `signature` has the result's type, then those of the parameters. */
static void declare_instance(Lowering *l, Instance *instance, const Id *signature, uint32_t count)
{
    const Function *function = instance->function;
    if (count - 1 > LIMIT_PARAMETERS)
        fatal_at(l->cx, function->loc, E_LIMIT, "'%s' has more than SPIR-V's limit of %d parameters",
                 function->name->text, LIMIT_PARAMETERS);
    Id type = ssa_intern(l->module, SpvOpTypeFunction, NO_ID, signature, count);
    instance->id = ssa_new(l->module, SpvOpFunction, signature[0], WORDS(function->hints, type));
    ssa_inst(l->module, instance->id)->loc = function->loc;
    ssa_flag(l->module, instance->id,
             (is_relaxed(function->precision) ? INST_RELAXED : 0) | (function->is_precise ? INST_PRECISE : 0));
    add_name(l, instance->id, WHOLE_OBJECT, function->name);
    record_origin(l, instance->id, function);
    PUSH(l->cx, l->instances, instance);
}

Id request_function(Lowering *l, const Function *function, bool is_entry_point)
{
    Instance wanted = {.function = function, .references = NEW_ARRAY(l->cx, Place, function->parameter_count)};
    Id *signature = NEW_ARRAY(l->cx, Id, function->parameter_count + 1);
    signature[0] = lower_type(l, function->result);
    for (uint32_t i = 0; i < function->parameter_count; i++) {
        const Variable *parameter = function->parameters[i];
        Place *reference = &wanted.references[i];
        bool is_resource = parameter->direction == DIRECTION_REFERENCE && (parameter->type->holds & HOLDS_RESOURCE);
        *reference = local_place(NO_ID, parameter->type);
        if (parameter->type->holds & BIT(TYPE_ATOMIC_COUNTER))
            reference->storage = SpvStorageClassAtomicCounter;
        else if (is_resource)
            reference->storage = SpvStorageClassUniformConstant;
        else
            reference->storage = SpvStorageClassFunction;

        signature[i + 1] = lower_type(l, parameter->type);
        if (parameter->direction != DIRECTION_IN)
            signature[i + 1] = ssa_pointer_type(l->module, reference->storage, signature[i + 1]);
        if (parameter->direction == DIRECTION_REFERENCE)
            PUSH(l->cx, wanted.key, signature[i + 1]);
    }
    Instance *instance = find_instance(l, &wanted);
    instance->is_entry_point |= is_entry_point;
    if (!instance->id)
        declare_instance(l, instance, signature, function->parameter_count + 1);
    return instance->id;
}

/* Calls */

static void pass_reference(Lowering *l, Instance *wanted, uint32_t index, Place place)
{
    if (!place.is_value && place.storage == SpvStorageClassUniformConstant &&
        !(place.heap_view && is_aggregate(place.type))) {
        place.base = place_pointer(l, &place);
        place.last = NULL;
    }
    if (!wanted->references)
        wanted->references = NEW_ARRAY(l->cx, Place, wanted->function->parameter_count);

    bool is_passed = passes_base(l, &place);
    PUSH(l->cx, wanted->key, is_passed ? ssa_type(l->module, place.base) : place.base);
    if (place.last && place.heap_view)
        PUSH(l->cx, wanted->key, place.heap_view);
    if (is_passed)
        push_word(l, place.base);
    for (const Step *step = place.last; step; step = step->outer) {
        PUSH(l->cx, wanted->key, step->is_member ? step->index : ssa_type(l->module, step->index));
        if (!step->is_member)
            push_word(l, step->index);
    }
    if (place.swizzle.count)
        PUSH(l->cx, wanted->key,
             (uint32_t)place.swizzle.lanes[0] << 24 | (uint32_t)place.swizzle.lanes[1] << 16 |
                 (uint32_t)place.swizzle.lanes[2] << 8 | place.swizzle.lanes[3]);
    place.base = is_passed ? NO_ID : place.base;
    wanted->references[index] = place;
}

/* The callee cannot tell the caller's own variable from a copy of it, unless another argument reaches it too. */
static bool can_pass_directly(const Expr *call, uint32_t index)
{
    const Expr *argument = call->operands[index];
    if (argument->kind != EXPR_VARIABLE || argument->variable->storage != STORAGE_LOCAL ||
        argument->type != call->function->parameters[index]->type)
        return false;
    for (uint32_t i = 0; i < call->count; i++) {
        const Variable *root =
            call->function->parameters[i]->direction == DIRECTION_IN ? NULL : expr_root_variable(call->operands[i]);
        bool may_alias = root && (root == argument->variable || root->storage == STORAGE_ALIAS);
        if (i != index && (may_alias || (call->operands[i]->flags & EXPR_HAS_EFFECT)))
            return false;
    }
    return true;
}

static CopyBack copy_in(Lowering *l, const Variable *parameter, Place target, const Type *type)
{
    CopyBack back = {target, local_place(new_local(l, parameter->type, NO_ID), parameter->type)};
    if (parameter->direction & DIRECTION_IN)
        store_converted(l, &back.copy, (Operand){load_place(l, &back.target), type});
    return back;
}

/* An output is left out, since a mesh shader may not read its own. */
static bool is_seen_by_others(const Place *place)
{
    return place->storage != SpvStorageClassFunction && place->storage != SpvStorageClassPrivate &&
           place->storage != SpvStorageClassOutput;
}

/* The arguments are on the stack, after a word for the callee. */
static Id callee_for(Lowering *l, const Instance *wanted, uint32_t base)
{
    Instance *instance = find_instance(l, wanted);
    if (!instance->id) {
        uint32_t count = l->stack.count - base;
        Id *signature = NEW_ARRAY(l->cx, Id, count);
        signature[0] = lower_type(l, wanted->function->result);
        for (uint32_t i = 1; i < count; i++)
            signature[i] = ssa_type(l->module, l->stack.items[base + i]);
        declare_instance(l, instance, signature, count);
    }
    return instance->id;
}

Id lower_call(Lowering *l, const Expr *e)
{
    ARRAY(CopyBack) outputs = {0};
    Instance wanted = {.function = e->function};
    uint32_t base = l->stack.count;
    push_word(l, NO_ID);
    for (uint32_t i = 0; i < e->count; i++) {
        const Variable *parameter = e->function->parameters[i];
        if (parameter->direction == DIRECTION_IN) {
            push_word(l, lower_expr(l, e->operands[i]));
        } else if (parameter->direction == DIRECTION_REFERENCE) {
            pass_reference(l, &wanted, i, lower_place(l, e->operands[i]));
        } else if (can_pass_directly(e, i)) {
            push_word(l, lower_variable(l, e->operands[i]->variable));
        } else {
            Place target = lower_place(l, e->operands[i]);
            if (parameter->is_borrowed && is_seen_by_others(&target)) {
                PUSH(l->cx, wanted.key, i);
                pass_reference(l, &wanted, i, target);
                continue;
            }
            PUSH(l->cx, outputs, copy_in(l, parameter, target, e->operands[i]->type));
            push_word(l, LAST(outputs).copy.base);
        }
    }

    Id callee = callee_for(l, &wanted, base);
    l->stack.items[base] = callee;
    emit_for(l, e);
    Id result = emit_pushed(l, SpvOpFunctionCall, lower_type(l, e->type), base);
    if (e->function->is_non_uniform && e->type != VOID_TYPE)
        ssa_flag(l->module, result, INST_NON_UNIFORM);
    FOR_EACH (CopyBack, output, outputs)
        store_converted(l, &output->target, (Operand){load_place(l, &output->copy), output->copy.type});
    return result;
}

/* Definitions */

/* Declares the next parameter of the current function; `position` counts them. */
static Id next_parameter(Lowering *l, uint32_t *position)
{
    Module *module = l->module;
    Id type = ssa_operands(module, ssa_operands(module, l->function->id)[1])[++*position];
    return ssa_append(module, &l->function->parameters, ssa_new(module, SpvOpFunctionParameter, type, NULL, 0));
}

static void receive_reference(Lowering *l, const Variable *parameter, Place place, uint32_t *position)
{
    if (!place.base) {
        place.base = next_parameter(l, position);
        describe_variable(l, place.base, parameter);
    }
    for (const Step **link = &place.last; *link;) {
        Step *step = arena_copy(&l->cx->arena, *link, sizeof *step);
        step->index = step->is_member ? step->index : next_parameter(l, position);
        *link = step;
        link = &step->outer;
    }
    place.flags = (place.flags & ~(uint32_t)QUALIFIER_NON_UNIFORM) | parameter->qualifiers.flags;
    place.is_relaxed = is_relaxed(parameter->qualifiers.precision);
    bind_place(l, parameter, place);
}

static void receive_parameter(Lowering *l, const Variable *parameter, uint32_t *position)
{
    Id id = next_parameter(l, position);
    l->module->needs_legalizing |= (parameter->type->holds & HOLDS_RESOURCE) != 0;
    if (parameter->is_borrowed) {
        describe_variable(l, id, parameter);
        Place own = local_place(id, parameter->type);
        own.flags = parameter->qualifiers.flags;
        own.is_relaxed = is_relaxed(parameter->qualifiers.precision);
        bind_place(l, parameter, own);
    } else if (parameter->direction != DIRECTION_IN || is_held_as_value(parameter)) {
        if (is_held_as_value(parameter) && (parameter->qualifiers.flags & QUALIFIER_NON_UNIFORM))
            ssa_flag(l->module, id, INST_NON_UNIFORM);
        l->variables[parameter->index] = id;
        describe_variable(l, id, parameter);
    } else {
        Place copy = variable_place(l, parameter);
        store_place(l, &copy, id);
    }
}

static void end_function(Lowering *l, const Type *result)
{
    l->module->needs_legalizing |= (result->holds & HOLDS_RESOURCE) != 0;
    if (l->block && result == VOID_TYPE) {
        end_block(l, SpvOpReturn, NULL, 0);
    } else if (l->block) {
        Id undefined = ssa_intern(l->module, SpvOpUndef, lower_type(l, result), NULL, 0);
        end_block(l, SpvOpReturnValue, &undefined, 1);
    }
}

static bool is_passed_by_reference(const Instance *instance, uint32_t index)
{
    const Variable *parameter = instance->function->parameters[index];
    if (!parameter->is_borrowed)
        return parameter->direction == DIRECTION_REFERENCE;
    return parameter->direction == DIRECTION_REFERENCE || (instance->references && instance->references[index].type &&
                                                           is_seen_by_others(&instance->references[index]));
}

static void lower_instance(Lowering *l, const Instance *instance)
{
    const Function *function = instance->function;
    l->function = NEW(l->cx, SsaFunction);
    l->function->id = instance->id;
    l->first_local = l->module->insts.count;
    l->tables = (Map){0};
    l->module->loc = function->loc;
    PUSH(l->cx, l->module->functions, l->function);
    begin_block(l, new_label(l));

    uint32_t position = 0;
    for (uint32_t i = 0; i < function->parameter_count; i++) {
        if (is_passed_by_reference(instance, i))
            receive_reference(l, function->parameters[i], instance->references[i], &position);
        else
            receive_parameter(l, function->parameters[i], &position);
    }
    if (instance->is_entry_point) {
        Initializers needed =
            l->initializer_plan ? initializers_needed(l->initializer_plan, function) : l->initializers;
        FOR_EACH (const Stmt *, initializer, needed)
            lower_statement(l, *initializer);
    }
    lower_statements(l, function->body);
    end_function(l, function->result);
}

void lower_requested_functions(Lowering *l)
{
    for (uint32_t i = 0; i < l->instances.count; i++)
        lower_instance(l, l->instances.items[i]);
}
