/* Ray tracing and ray queries. */
#include "hlsl/builtins/builtins.h"

#include "hlsl/tables/rays.gen.h"

enum { CONCERNS_CANDIDATE, CONCERNS_COMMITTED, CONCERNS_NONE, MOST_RAY_OPERANDS = 11 };

typedef struct RayOperands {
    Expr *items[MOST_RAY_OPERANDS];
    uint32_t count;
} RayOperands;

/* What SPIR-V gives for a row's result: a transform is always four columns of three. */
static const Type *native_type(const HlslType *type)
{
    return is_grid(type) ? type_numeric(SCALAR_F32, 4, 3) : type->core;
}

static HlslTerm from_native(Hlsl *h, Expr *value, const HlslType *type)
{
    return term_of(
        value->type == type->core ? value : build_unary(h->tree, value->loc, OP_TRANSPOSE, type->core, value), type);
}

static HlslTerm ray_input(Hlsl *h, Invocation *call)
{
    const HlslType *type = hlsl_numeric_of_code(h, call->row->how);
    return from_native(h, hlsl_system_value(h, call->row->what, native_type(type), call->loc), type);
}

static void add_number(Hlsl *h, RayOperands *operands, HlslTerm argument, Element element)
{
    operands->items[operands->count++] = hlsl_operand(h, argument, hlsl_scalar(h, element));
}

static void add_scene(Hlsl *h, RayOperands *operands, HlslTerm argument)
{
    HlslType scene = {.object = OBJECT_ACCELERATION, .name = name_of(h->cx, "RaytracingAccelerationStructure")};
    operands->items[operands->count++] = hlsl_operand(h, argument, hlsl_object(h, scene, argument.expr->loc));
}

static void add_ray(Hlsl *h, RayOperands *operands, HlslTerm argument)
{
    const HlslType *type = hlsl_ray_record(h, 0);
    HlslTerm ray = term_of(hlsl_alias(h, hlsl_operand(h, argument, type)), type);
    for (uint32_t i = 0; i < hlsl_part_count(type); i++)
        operands->items[operands->count++] = hlsl_part(h, ray, i).expr;
}

static HlslTerm issue(Hlsl *h, const Invocation *call, const RayOperands *operands, const HlslType *type)
{
    SpvOp op = call->row->what & UINT16_MAX;
    return from_native(
        h, build_instruction(h->tree, call->loc, op, native_type(type), operands->items, operands->count), type);
}

/* Queries */

static RayOperands query_operands(Hlsl *h, const Invocation *call)
{
    Expr *query = call->object.expr;
    if (!hlsl_is_memory(query))
        error_at(h->cx, call->loc, E_ACCESS, "a ray query must be a variable");
    return (RayOperands){{build_address(h->tree, query)}, 1};
}

static HlslTerm ask_query(Hlsl *h, Invocation *call)
{
    RayOperands operands = query_operands(h, call);
    uint32_t intersection = call->row->what >> 16;
    if (intersection != CONCERNS_NONE)
        operands.items[operands.count++] = hlsl_uint(h, call->loc, intersection);
    return issue(h, call, &operands, hlsl_numeric_of_code(h, call->row->how));
}

static HlslTerm is_box_clear(Hlsl *h, Invocation *call)
{
    RayOperands operands = query_operands(h, call);
    return hlsl_unary(h, TOK_BANG, issue(h, call, &operands, hlsl_scalar(h, OF_BOOL)), call->loc);
}

static HlslTerm command_query(Hlsl *h, Invocation *call)
{
    RayOperands operands = query_operands(h, call);
    if (call->count)
        add_number(h, &operands, call->arguments[0], OF_FLOAT);
    return issue(h, call, &operands, &hlsl_void_type);
}

static HlslTerm start_query(Hlsl *h, Invocation *call)
{
    RayOperands operands = query_operands(h, call);
    add_scene(h, &operands, call->arguments[0]);
    add_number(h, &operands, call->arguments[1], OF_UINT);
    operands.items[2] =
        formula_binary(&h->formula, OP_BIT_OR, operands.items[2], hlsl_uint(h, call->loc, call->object.type->length));
    add_number(h, &operands, call->arguments[2], OF_UINT);
    add_ray(h, &operands, call->arguments[3]);
    return issue(h, call, &operands, &hlsl_void_type);
}

/* Pipelines */

Expr *hlsl_ray_variable(Hlsl *h, Storage storage, const HlslType *type, Loc loc)
{
    if (type->core->holds & (HOLDS_OPAQUE | HOLDS_OPEN_LENGTH | BIT(TYPE_VOID)))
        error_at(h->cx, loc, E_TYPE, "a '%s' cannot be handed to another shader", hlsl_type_name(h, type));
    MapValue *known = map_at(h->cx, &h->system_values, (uint64_t)storage << 32 | type->core->index);
    if (!known->pointer)
        known->pointer = tree_new_variable(h->tree, type->record ? type->record->name : NULL, type->core, storage, loc);
    return build_variable(h->tree, loc, known->pointer);
}

/* The last argument travels to the other shader and back through a variable of its storage class. */
static HlslTerm invoke_with_data(Hlsl *h, const Invocation *call, RayOperands *operands, Storage storage)
{
    HlslTerm data = call->arguments[call->count - 1];
    if (!hlsl_check_writable(h, data))
        return hlsl_poison(h, call->loc);
    Expr *own = hlsl_pin(h, data.expr);
    Expr *shared = hlsl_ray_variable(h, storage, data.type, call->loc);
    hlsl_store(h, shared, own);
    operands->items[operands->count++] = build_address(h->tree, shared);
    formula_effect(&h->formula, issue(h, call, operands, &hlsl_void_type).expr);
    hlsl_store(h, own, shared);
    return hlsl_nothing(h, call->loc);
}

static HlslTerm trace_ray(Hlsl *h, Invocation *call)
{
    enum { RAY_ARGUMENT = 6 };
    RayOperands operands = {0};
    add_scene(h, &operands, call->arguments[0]);
    for (uint32_t i = 1; i < RAY_ARGUMENT; i++)
        add_number(h, &operands, call->arguments[i], OF_UINT);
    add_ray(h, &operands, call->arguments[RAY_ARGUMENT]);
    return invoke_with_data(h, call, &operands, STORAGE_RAY_PAYLOAD);
}

static HlslTerm call_shader(Hlsl *h, Invocation *call)
{
    RayOperands operands = {0};
    add_number(h, &operands, call->arguments[0], OF_UINT);
    return invoke_with_data(h, call, &operands, STORAGE_CALLABLE_DATA);
}

static HlslTerm report_hit(Hlsl *h, Invocation *call)
{
    RayOperands operands = {0};
    HlslTerm attributes = hlsl_settle(h, call->arguments[2]);
    add_number(h, &operands, call->arguments[0], OF_FLOAT);
    add_number(h, &operands, call->arguments[1], OF_UINT);
    Expr *variable = hlsl_ray_variable(h, STORAGE_HIT_ATTRIBUTE, attributes.type, call->loc);
    hlsl_store(h, variable, hlsl_value(h, attributes));
    return issue(h, call, &operands, hlsl_scalar(h, OF_BOOL));
}

static HlslTerm end_hit(Hlsl *h, Invocation *call)
{
    return issue(h, call, &(RayOperands){0}, &hlsl_void_type);
}

#define RAY_INPUT(spelling, stages, builtin, element, rows, columns)                                                   \
    {ray_input, OBJECT_NONE, 0, 0, stages, SpvBuiltIn##builtin, NUMERIC_CODE(OF_##element, rows, columns)},
#define QUERY(spelling, op, which, element, rows, columns)                                                             \
    {ask_query,                                                                                                        \
     OBJECT_RAY_QUERY,                                                                                                 \
     0,                                                                                                                \
     0,                                                                                                                \
     0,                                                                                                                \
     CONCERNS_##which << 16 | SpvOpRayQuery##op##KHR,                                                                  \
     NUMERIC_CODE(OF_##element, rows, columns)},
#define RAYS(spelling, receiver, count, stages, builder, op)                                                           \
    {builder, OBJECT_##receiver, count, count, stages, SpvOp##op##KHR},
static const Intrinsic ray_rows[] = {
    {0},
#include "hlsl/tables/rays.def"
};
#undef RAYS
#undef QUERY
#undef RAY_INPUT

const IntrinsicTable hlsl_rays = {&hlsl_rays_index, ray_rows};
