/* Inline SPIR-V: types, instructions and execution modes that the source spells by their numbers. */
#include "hlsl/builtins/builtins.h"
#include "hlsl/declarations.h"

/* Types */

/* The one type that has a key. It is new if it has no `core`. */
static HlslType *spirv_object(Hlsl *h, ObjectKind object, const Name *name, uint64_t key)
{
    MapValue *known = map_at(h->cx, &h->spirv_types, hash_mix(key, (uintptr_t)name) | 1);
    if (!known->pointer) {
        HlslType fresh = {FORM_OBJECT, .object = object, .name = name, .leaves = 1, .alignment = 1};
        known->pointer = arena_copy(&h->cx->arena, &fresh, sizeof fresh);
    }
    return known->pointer;
}

static const HlslType *operand_type(Hlsl *h, const Name *name, Expr *constant)
{
    uint64_t key = hash_mix(constant->type->index, constant->constant->values[0].u);
    HlslType *type = spirv_object(h, OBJECT_OPERAND, name, key);
    type->core = UINT_TYPE;
    type->operand = constant;
    return type;
}

static const HlslType *constant_operand(Hlsl *h, const Name *name, HlslTerms given, Loc loc)
{
    if (!hlsl_check_template_arguments(h, name, given, "tn", 2, loc))
        return &hlsl_poison_type;
    if (given.items[0].type->form != FORM_SCALAR)
        return hlsl_error(h, loc, E_TYPE, "'%s' takes a scalar type", name->text).type;
    return operand_type(h, name, hlsl_operand(h, given.items[1], given.items[0].type));
}

static const HlslType *literal_operand(Hlsl *h, const Name *name, HlslTerms given, Loc loc)
{
    if (!hlsl_check_template_arguments(h, name, given, "t", 1, loc))
        return &hlsl_poison_type;
    if (given.items[0].type->object != OBJECT_OPERAND)
        return hlsl_error(h, loc, E_TYPE, "'%s' takes a 'vk::integral_constant'", name->text).type;
    return operand_type(h, name, hlsl_literal_word(h, given.items[0].type->operand));
}

/* Whether Vulkan lets no variable of a function hold a value of the type. */
static bool is_opaque_type(const CustomType *custom)
{
    switch (custom->instruction) {
    case SpvOpTypeImage:
    case SpvOpTypeSampler:
    case SpvOpTypeSampledImage:
    case SpvOpTypeAccelerationStructureKHR: return true;
    case SpvOpTypePointer:
        return custom->count && custom->operands[0]->kind == EXPR_CONSTANT &&
               custom->operands[0]->constant->values[0].u != SpvStorageClassPhysicalStorageBuffer;
    default: return custom->count && (custom->operands[0]->type->holds & HOLDS_RESOURCE);
    }
}

/* The arguments are an opcode, a size and an alignment if the type has them, and then types that stand for operands. */
static const HlslType *declared_type(Hlsl *h, const Name *name, HlslTerms given, bool is_sized, Loc loc)
{
    uint32_t numbers = is_sized ? 3 : 1;
    HlslTerms head = {given.items, MIN(given.count, numbers)};
    if (!hlsl_check_template_arguments(h, name, head, "nnn", numbers, loc))
        return &hlsl_poison_type;

    Expr **operands = NEW_ARRAY(h->cx, Expr *, given.count);
    CustomType custom = {.spelling = name->text, .operands = operands};
    custom.instruction = hlsl_constant_in(h, given.items[0], 1, UINT16_MAX, "an opcode");
    custom.size = is_sized ? hlsl_constant_in(h, given.items[1], 0, INT32_MAX, "a size") : 0;
    custom.alignment = is_sized ? hlsl_constant_in(h, given.items[2], 0, INT32_MAX, "an alignment") : 0;
    const HlslType *inner = NULL;
    for (uint32_t i = numbers; i < given.count; i++) {
        const HlslType *type = given.items[i].type;
        if (!hlsl_check_template_arguments(h, name, (HlslTerms){&given.items[i], 1}, "t", 1, loc))
            return &hlsl_poison_type;
        inner = inner || type->operand ? inner : type;
        operands[custom.count++] = type->operand ? type->operand : build_type_operand(h->tree, loc, type->core);
    }
    if (custom.instruction == SpvOpTypeCooperativeMatrixKHR && inner && inner->form == FORM_SCALAR)
        custom.component = inner->core;
    custom.is_resource = is_opaque_type(&custom);

    const Type *core = type_custom(h->tree, &custom);
    HlslType *type = spirv_object(h, OBJECT_SPIRV, name, hash_mix(core->index, (uintptr_t)inner));
    type->core = core;
    type->inner = inner;
    type->size = custom.size;
    type->alignment = MAX(custom.alignment, 1);
    return type;
}

const HlslType *hlsl_parse_spirv_type(Hlsl *h, const Name *name, Loc loc)
{
    HlslTerms given = hlsl_parse_template_arguments(h);
    switch ((SpirvTemplate)hlsl_word(name).value) {
    case SPIRV_SIZED_TYPE: return declared_type(h, name, given, true, loc);
    case SPIRV_OPAQUE_TYPE: return declared_type(h, name, given, false, loc);
    case SPIRV_CONSTANT: return constant_operand(h, name, given, loc);
    case SPIRV_LITERAL: return literal_operand(h, name, given, loc);
    default:
        return hlsl_check_template_arguments(h, name, given, "t", 1, loc) ? given.items[0].type : &hlsl_poison_type;
    }
}

/* Instructions */

static Expr *instruction_operand(Hlsl *h, const Formal *formal, HlslTerm argument)
{
    const HlslAttribute *attributes = formal->declared.attributes;
    Expr *operand = hlsl_operand(h, argument, formal->declared.type);
    bool is_reference = hlsl_attribute(attributes, ATTR_EXT_REFERENCE);
    if (!is_reference && !hlsl_attribute(attributes, ATTR_EXT_LITERAL))
        return operand;
    if (!is_reference && operand->type->kind == TYPE_CUSTOM) /* only its type is meant */
        return build_type_operand(h->tree, operand->loc, operand->type);
    if (is_reference ? !hlsl_is_memory(operand) : operand->kind != EXPR_CONSTANT || operand->type->kind != TYPE_SCALAR)
        error_at(h->cx, operand->loc, E_CALL, "this argument must be %s",
                 is_reference ? "a variable" : "a constant scalar");
    return is_reference ? build_address(h->tree, operand) : hlsl_literal_word(h, operand);
}

HlslTerm hlsl_call_instruction(Hlsl *h, const HlslRoutine *routine, const HlslAttribute *attribute,
                               const Invocation *call)
{
    uint32_t op = hlsl_attribute_number(h, attribute, 0);
    hlsl_need_attributes(h, routine->declared.attributes);
    const Expr *set =
        attribute->count > 1 && attribute->arguments[1]->kind == EXPR_STRING ? attribute->arguments[1] : NULL;
    Expr **operands = NEW_ARRAY(h->cx, Expr *, routine->formals.count + 2);
    uint32_t count = 0;
    if (set && *set->text) {
        operands[count++] = build_text(h->tree, call->loc, EXPR_IMPORT, set->text);
        operands[count++] = build_word(h->tree, call->loc, op);
        op = SpvOpExtInst;
    }
    if (op >= STD_INSTRUCTION)
        return hlsl_error(h, attribute->loc, E_RANGE, "there is no instruction %u", op);
    for (uint32_t i = 0; i < routine->formals.count; i++) {
        const Formal *formal = &routine->formals.items[i];
        operands[count++] =
            instruction_operand(h, formal, i < call->count ? call->arguments[i] : hlsl_default_argument(h, routine, i));
    }
    const HlslType *type = routine->declared.type;
    return term_of(build_instruction(h->tree, call->loc, op, type->core, operands, count), type);
}

/* The row says whether the operands are ids, rather than literals. */
HlslTerm hlsl_execution_mode(Hlsl *h, Invocation *call)
{
    ExecutionMode *mode = NEW(h->cx, ExecutionMode);
    Expr **operands = NEW_ARRAY(h->cx, Expr *, call->count);
    mode->mode = hlsl_constant_in(h, call->arguments[0], 0, INT32_MAX, "an execution mode");
    mode->exprs = operands;
    for (uint32_t i = 1; i < call->count; i++) {
        Expr *operand = hlsl_operand(h, call->arguments[i], hlsl_scalar(h, OF_UINT));
        if (call->row->what ? !expr_value(h->tree, operand) : operand->kind != EXPR_CONSTANT)
            return hlsl_error(h, operand->loc, E_CONSTANT, "an operand of an execution mode must be a constant");
        operands[mode->count++] = call->row->what ? operand : hlsl_literal_word(h, operand);
    }
    hlsl_need(h, (Need){NEED_MODE, call->loc, .mode = mode});
    return hlsl_nothing(h, call->loc);
}
