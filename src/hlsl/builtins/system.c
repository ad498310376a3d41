/* The intrinsics that order memory or talk to the pipeline. */
#include "hlsl/builtins/builtins.h"
#include "hlsl/declarations.h"

#include "hlsl/tables/system.gen.h"

static HlslTerm effect_of(Hlsl *h, const Invocation *call, SpvOp op, Expr *const *operands, uint32_t count)
{
    return term_of(build_instruction(h->tree, call->loc, op, VOID_TYPE, operands, count), &hlsl_void_type);
}

static Expr *uint_argument(Hlsl *h, const Invocation *call, uint32_t index)
{
    return hlsl_operand(h, call->arguments[index], hlsl_scalar(h, OF_UINT));
}

/* Atomics */

/* A byte-address buffer holds unsigned words, whatever the values are. */
HlslTerm hlsl_atomic(Hlsl *h, const Invocation *call, Expr *place, const HlslType *type)
{
    Op op = call->row->what;
    Loc loc = call->loc;
    uint32_t count = 1 + op_atomic_value_count(op);
    Expr *operands[3] = {place};
    for (uint32_t i = 1; i < count; i++)
        operands[i] = formula_bitcast(&h->formula, hlsl_operand(h, call->arguments[i], type), place->type->scalar);

    Expr *original = build_operation(h->tree, loc, op, place->type, operands, count);
    if ((op == OP_ATOMIC_MIN || op == OP_ATOMIC_MAX) && type->core != place->type)
        original = build_instruction(
            h->tree, loc, op_infos[op].instructions[type_family(type->core)], place->type,
            (Expr *[]){place, hlsl_uint(h, loc, SpvScopeDevice), hlsl_uint(h, loc, 0), operands[1]}, 4);
    if (call->count == count)
        return term_of(original, &hlsl_void_type);
    hlsl_output(h, call->arguments[count],
                term_of(formula_bitcast(&h->formula, formula_hold(&h->formula, original), type->core->scalar), type));
    return hlsl_nothing(h, loc);
}

/* A parameter that is the target of an atomic has to be its argument's own place. */
static bool is_shared_memory(const Expr *place)
{
    Variable *root = expr_root_variable(place);
    if (root && root->storage == STORAGE_PARAMETER && root->direction != DIRECTION_IN)
        root->direction = DIRECTION_REFERENCE;
    return hlsl_is_memory(place) && (!root || root->storage == STORAGE_BUFFER || root->storage == STORAGE_WORKGROUP ||
                                     root->storage == STORAGE_TASK_PAYLOAD || root->direction == DIRECTION_REFERENCE);
}

static Expr *atomic_place(Hlsl *h, Expr *target)
{
    if (!is_operation(target, OP_CONSTRUCT) || target->operands[0]->kind != EXPR_IMAGE)
        return is_shared_memory(target) ? build_address(h->tree, target) : NULL;
    Expr *texel = hlsl_clone(h, target->operands[0]);
    texel->op = OP_TEXEL;
    texel->type = target->type;

    return texel;
}

static HlslTerm interlock(Hlsl *h, Invocation *call)
{
    HlslTerm target = call->arguments[0];
    if (!hlsl_check_writable(h, target))
        return hlsl_poison(h, call->loc);
    const Type *type = target.type->core;
    Op op = call->row->what;
    bool takes_floats = op == OP_ATOMIC_EXCHANGE || op == OP_ATOMIC_ADD;
    if (type->kind != TYPE_SCALAR || type_bits(type) < 32 ||
        !is_made_of(type, takes_floats ? NUMBER_SCALARS : INTEGER_SCALARS))
        return hlsl_error(h, call->loc, E_TYPE, "'%s' works on an integer, not on '%s'", call->name->text,
                          hlsl_type_name(h, target.type));
    Expr *place = atomic_place(h, target.expr);
    if (!place)
        return hlsl_error(h, call->loc, E_ACCESS,
                          "'%s' works on 'groupshared' memory, a buffer, or a texel of one component",
                          call->name->text);
    return hlsl_atomic(h, call, place, target.type);
}

/* Barriers */

enum {
    GROUP_MEMORY = SpvMemorySemanticsWorkgroupMemoryMask,
    DEVICE_MEMORY = SpvMemorySemanticsUniformMemoryMask | SpvMemorySemanticsImageMemoryMask,
    ALL_MEMORY = GROUP_MEMORY | DEVICE_MEMORY,
};

static Expr *barrier_for(Hlsl *h, uint32_t memory, bool waits, Loc loc)
{
    Expr *operands[] = {hlsl_uint(h, loc, SpvScopeWorkgroup),
                        hlsl_uint(h, loc, memory == GROUP_MEMORY ? SpvScopeWorkgroup : SpvScopeDevice),
                        hlsl_uint(h, loc, memory | SpvMemorySemanticsAcquireReleaseMask)};
    return build_operation(h->tree, loc, waits ? OP_CONTROL_BARRIER : OP_MEMORY_BARRIER, VOID_TYPE, operands + !waits,
                           2U + waits);
}

static HlslTerm order_memory(Hlsl *h, Invocation *call)
{
    return term_of(barrier_for(h, call->row->what, call->row->how, call->loc), &hlsl_void_type);
}

/* Geometry and meshes */

HlslRoutine *hlsl_emitter(Hlsl *h, const HlslType *stream, bool appends, Loc loc)
{
    MapValue *known = map_at(h->cx, &h->emitters, (uintptr_t)stream | appends);
    if (known->pointer)
        return known->pointer;
    HlslRoutine *emitter = known->pointer = NEW(h->cx, HlslRoutine);
    emitter->declared = (Declared){name_of(h->cx, appends ? "@append" : "@restartStrip"), loc, &hlsl_void_type};
    PUSH(h->cx, emitter->formals, (Formal){{name_of(h->cx, "stream"), loc, stream}});
    if (appends)
        PUSH(h->cx, emitter->formals, (Formal){{name_of(h->cx, "vertex"), loc, stream->inner}});
    hlsl_register_routine(h, emitter);
    return emitter;
}

static HlslTerm append_vertex(Hlsl *h, Invocation *call)
{
    const HlslType *stream = call->object.type;
    Expr *operands[] = {call->object.expr, call->count ? hlsl_operand(h, call->arguments[0], stream->inner) : NULL};
    return term_of(hlsl_build_call(h, hlsl_emitter(h, stream, call->count, call->loc), operands, call->loc),
                   &hlsl_void_type);
}

static HlslTerm set_mesh_counts(Hlsl *h, Invocation *call)
{
    Expr *counts[2];
    for (uint32_t i = 0; i < 2; i++)
        counts[i] = uint_argument(h, call, i);
    return effect_of(h, call, SpvOpSetMeshOutputsEXT, counts, 2);
}

static HlslTerm dispatch_mesh(Hlsl *h, Invocation *call)
{
    Expr *payload = call->arguments[3].expr;
    Storage storage = payload->kind == EXPR_VARIABLE ? payload->variable->storage : STORAGE_LOCAL;
    if (storage != STORAGE_WORKGROUP && storage != STORAGE_TASK_PAYLOAD) {
        hlsl_refuse_if_reached(h, call->loc, E_ACCESS,
                               "the payload of 'DispatchMesh' must be a whole 'groupshared' variable");
        return hlsl_nothing(h, call->loc);
    }
    payload->variable->storage = STORAGE_TASK_PAYLOAD;
    formula_effect(&h->formula, barrier_for(h, GROUP_MEMORY, true, call->loc));
    Expr *operands[4] = {[3] = build_address(h->tree, payload)};
    for (uint32_t i = 0; i < 3; i++)
        operands[i] = uint_argument(h, call, i);
    return effect_of(h, call, SpvOpEmitMeshTasksEXT, operands, 4);
}

/* Pixels */

Expr *hlsl_system_value(Hlsl *h, SpvBuiltIn builtin, const Type *type, Loc loc)
{
    MapValue *known = map_at(h->cx, &h->system_values, (uint64_t)builtin + 1);
    if (!known->pointer) {
        Variable *variable = known->pointer = tree_new_variable(h->tree, NULL, type, STORAGE_INPUT, loc);
        variable->is_builtin = true;
        set_slot(&variable->qualifiers, SLOT_BUILTIN, builtin);
    }
    return build_variable(h->tree, loc, known->pointer);
}

static HlslTerm is_helper_lane(Hlsl *h, Invocation *call)
{
    const HlslType *type = hlsl_scalar(h, OF_BOOL);
    if (h->stage && h->stage != SPRY_STAGE_FRAGMENT)
        return term_of(build_integer(h->tree, call->loc, BOOL_TYPE, false), type);
    hlsl_limit_stages(h, FRAGMENT, call->loc, call->name->text);
    return term_of(build_instruction(h->tree, call->loc, SpvOpIsHelperInvocationEXT, BOOL_TYPE, NULL, 0), type);
}

/* 0 unless the expression is a parameter or a member of one. */
static uint64_t key_of_input(const Expr *e)
{
    if (e->kind == EXPR_VARIABLE && e->variable->storage == STORAGE_PARAMETER)
        return hlsl_input_key(0, e->variable->index);
    uint64_t outer = e->kind == EXPR_MEMBER ? key_of_input(e->operands[0]) : 0;
    return outer ? hlsl_input_key(outer, e->member) : 0;
}

/* The variable is private, and a caller fills it, unless the entry point takes it over as its input. */
Expr *hlsl_vertex_values(Hlsl *h, const Expr *part)
{
    uint64_t key = is_made_of(part->type, NUMBER_SCALARS) ? key_of_input(part) : 0;
    if (!key) {
        error_at(h->cx, part->loc, E_ACCESS, "this must be one of the pixel shader's numeric inputs");
        return NULL;
    }
    Variable *variable = map_get(&h->per_vertex, key).pointer;
    if (!variable) {
        const Type *type = type_array(h->tree, part->type, 3, part->loc);
        variable = tree_new_variable(h->tree, NULL, type, STORAGE_PRIVATE, part->loc);
        map_at(h->cx, &h->per_vertex, key)->pointer = variable;
        if (part->kind == EXPR_MEMBER)
            PUSH(h->cx, h->awaited_inputs, variable);
    }
    return build_variable(h->tree, part->loc, variable);
}

static HlslTerm attribute_at_vertex(Hlsl *h, Invocation *call)
{
    Expr *values = hlsl_vertex_values(h, call->arguments[0].expr);
    if (!values)
        return hlsl_poison(h, call->loc);
    return term_of(build_index(h->tree, call->loc, values, uint_argument(h, call, 1)), call->arguments[0].type);
}

/* Only the low four bits of an offset count, as signed sixteenths of a pixel. */
static Expr *snapped_offset(Hlsl *h, HlslTerm given)
{
    Expr *offset = hlsl_operand(h, given, hlsl_lanes(h, OF_INT, 2));
    Expr *spare = formula_number(&h->formula, offset, 28);
    offset = build_convert(
        h->tree, offset->loc,
        formula_binary(&h->formula, OP_SHIFT_RIGHT, formula_binary(&h->formula, OP_SHIFT_LEFT, offset, spare), spare),
        SCALAR_F32);
    return formula_binary(&h->formula, OP_MULTIPLY, offset, formula_number(&h->formula, offset, 1 / 16.0));
}

/* The operand is a copy of an input, which legalisation traces back. */
static HlslTerm evaluate_attribute(Hlsl *h, Invocation *call)
{
    HlslTerm attribute = call->arguments[0];
    if (attribute.type->core->scalar != SCALAR_F32 || is_grid(attribute.type) || !hlsl_is_memory(attribute.expr))
        return hlsl_error(h, call->loc, E_TYPE, "'%s' takes an input that is a scalar or a vector of floats",
                          call->name->text);
    Op op = call->row->what;
    Expr *operands[2] = {build_address(h->tree, attribute.expr)};
    if (call->count > 1)
        operands[1] =
            op == OP_INTERPOLATE_AT_SAMPLE ? uint_argument(h, call, 1) : snapped_offset(h, call->arguments[1]);
    return term_of(build_operation(h->tree, call->loc, op, attribute.type->core, operands, call->count),
                   attribute.type);
}

/* Debugging */

static HlslTerm read_clock(Hlsl *h, Invocation *call)
{
    uint32_t scope = hlsl_constant_in(h, call->arguments[0], SpvScopeDevice, SpvScopeSubgroup, "a clock's scope");
    if (scope == SpvScopeWorkgroup)
        return hlsl_error(h, call->loc, E_RANGE, "a clock's scope must be 'vk::DeviceScope' or 'vk::SubgroupScope'");
    const HlslType *type = hlsl_scalar(h, OF_U64);
    return term_of(build_instruction(h->tree, call->loc, SpvOpReadClockKHR, type->core,
                                     (Expr *[]){hlsl_uint(h, call->loc, scope)}, 1),
                   type);
}

/* Each of these sets has one instruction, whose number is 1. */
static HlslTerm call_extended_set(Hlsl *h, const Invocation *call, const char *set)
{
    Expr **operands = NEW_ARRAY(h->cx, Expr *, call->count + 2);
    operands[0] = build_text(h->tree, call->loc, EXPR_IMPORT, set);
    operands[1] = build_word(h->tree, call->loc, 1);
    for (uint32_t i = 0; i < call->count; i++) {
        HlslTerm argument = hlsl_settle(h, call->arguments[i]);
        if (i ? !is_arithmetic(argument.type) : argument.type->form != FORM_STRING)
            return hlsl_error(h, argument.expr->loc, E_TYPE, "'%s' takes a string and then numbers", call->name->text);
        operands[2 + i] = argument.expr;
    }
    return effect_of(h, call, SpvOpExtInst, operands, call->count + 2);
}

static HlslTerm debug_print(Hlsl *h, Invocation *call)
{
    return call_extended_set(h, call, "NonSemantic.DebugPrintf");
}

static HlslTerm debug_break(Hlsl *h, Invocation *call)
{
    hlsl_require_model(h, 10, call->loc, call->name->text);
    return call_extended_set(h, call, "NonSemantic.DebugBreak");
}

/* The row gives the NUMERIC_CODE of the result, or 0 for none. */
static HlslTerm refuse_intrinsic(Hlsl *h, Invocation *call)
{
    hlsl_refuse_if_reached(h, call->loc, E_UNSUPPORTED,
                           format_text(h->cx, "Vulkan has nothing that does what '%s' does", call->name->text));
    if (!call->row->what)
        return hlsl_nothing(h, call->loc);
    const HlslType *type = hlsl_numeric_of_code(h, call->row->what);
    return term_of(hlsl_temporary(h, type->core, NULL, call->loc), type);
}

#define SYSTEM(spelling, receiver, least, most, stages, builder, what, how)                                            \
    {builder, OBJECT_##receiver, least, most, stages, what, how},
#define LACKING(spelling, receiver, result) SYSTEM(spelling, receiver, 0, UINT8_MAX, 0, refuse_intrinsic, result, 0)
static const Intrinsic system_rows[] = {
    {0},
#include "hlsl/tables/system.def"
};
#undef LACKING
#undef SYSTEM

const IntrinsicTable hlsl_system = {&hlsl_system_index, system_rows};
