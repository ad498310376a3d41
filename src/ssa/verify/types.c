/* Checks each type, and works out the facts about it. */
#include "spirv/literal.h"
#include "ssa/verify/verifier.h"

enum { DEEPEST_TYPE = 255, GREATEST_WEIGHT = 1 << 24 };

static uint32_t width_class(uint32_t width)
{
    switch (width) {
    case 16: return OF_16_BITS;
    case 32: return OF_32_BITS;
    case 64: return OF_64_BITS;
    default: return OF_8_BITS;
    }
}

static void learn_scalar(const Verifier *v, TypeFacts *facts, uint32_t kind, uint32_t width)
{
    facts->type_class = kind | width_class(width) | AS_SCALAR;
    facts->lanes = 1;
    facts->scalar = v->id;
    if (kind == OF_BOOL)
        facts->contents = CONTAINS_BOOL;
    else if (kind != OF_FLOAT || width == 64)
        facts->contents = CONTAINS_NEED_FOR_FLAT;
}

static void verify_number_type(const Verifier *v, TypeFacts *facts)
{
    uint32_t width = v->operands[0];
    if (v->op == SpvOpTypeInt) {
        verify_that(v, width == 8 || width_class(width) != OF_8_BITS, "has a width that no device has");
        verify_that(v, v->operands[1] <= 1, "is neither signed nor unsigned");
        learn_scalar(v, facts, v->operands[1] ? OF_SIGNED : OF_UNSIGNED, width);
        return;
    }
    bool is_encoded = v->count > 1;
    verify_that(v, spirv_float_type(width, is_encoded ? &v->operands[1] : NULL).form == SPV_FLOAT,
                "has a width that no device has");
    verify_that(v, is_encoded || width_class(width) != OF_8_BITS, "has a width that no device has");
    learn_scalar(v, facts, OF_FLOAT, width);
}

/* Takes on the facts of one of a type's parts. */
static const TypeFacts *learn_part(const Verifier *v, TypeFacts *facts, Id part, uint32_t copies)
{
    const TypeFacts *inner = verify_type(v, part);
    SpvOp op = ssa_op(v->module, part);
    verify_that(v, op != SpvOpTypeVoid && op != SpvOpTypeFunction, "has a part that can hold no value");
    verify_that(v, inner->depth < DEEPEST_TYPE, "is nested too deeply");
    facts->depth = (uint8_t)MAX(facts->depth, inner->depth + 1);
    facts->contents |= inner->contents;
    facts->weight = (uint32_t)MIN(facts->weight + (uint64_t)copies * inner->weight, (uint64_t)GREATEST_WEIGHT);
    return inner;
}

static void learn_numeric(const Verifier *v, TypeFacts *facts, uint32_t form, uint32_t lanes)
{
    const TypeFacts *part = learn_part(v, facts, v->operands[0], 1);
    facts->type_class = (part->type_class & ~(uint32_t)AS_ANY_FORM) | form;
    facts->lanes = lanes;
    facts->scalar = part->scalar;
}

static void verify_size_operand(const Verifier *v, uint32_t position)
{
    Id size = v->operands[position];
    verify_operand(v, position, ONE_INTEGER);
    verify_that(v, verify_is_constant(v, size), "has a size that is no constant");
    SpvOp op = ssa_op(v->module, size);
    if (op != SpvOpConstant && op != SpvOpSpecConstant) {
        verify_that(v, op != SpvOpConstantNull, "has a size that is not positive");
        return;
    }
    const uint32_t *words = ssa_operands(v->module, size);
    uint32_t high = words[ssa_inst(v->module, size)->count - 1];
    bool is_negative = high > INT32_MAX && verify_is_in(v, ssa_type(v->module, size), OF_SIGNED | AS_SCALAR);
    verify_that(v, op == SpvOpSpecConstant || ((words[0] || high) && !is_negative), "has a size that is not positive");
}

static void verify_vector_type(const Verifier *v, TypeFacts *facts)
{
    static const uint32_t forms[] = {[2] = AS_VECTOR2, AS_VECTOR3, AS_VECTOR4};
    verify_that(v, verify_is_in(v, v->operands[0], OF_BOOL | OF_NUMBER | AS_SCALAR), "is not made of scalars");
    uint32_t lanes = v->operands[1];
    if (v->op == SpvOpTypeVectorIdEXT) {
        verify_size_operand(v, 1);
        learn_numeric(v, facts, AS_LONG_VECTOR, UNKNOWN_LANES);
        return;
    }
    bool is_usual = lanes >= 2 && lanes <= 4;
    verify_that(v, is_usual || (lanes && lanes <= UINT16_MAX && verify_has_capability(v, SpvCapabilityLongVectorEXT)),
                "has the wrong number of components");
    learn_numeric(v, facts, is_usual ? forms[lanes] : AS_LONG_VECTOR, lanes);
}

static void verify_matrix_type(const Verifier *v, TypeFacts *facts)
{
    verify_that(v, verify_is_in(v, v->operands[0], OF_FLOAT | AS_VECTOR2 | AS_VECTOR3 | AS_VECTOR4),
                "is not made of vectors of floats");
    verify_that(v, v->operands[1] >= 2 && v->operands[1] <= 4, "has the wrong number of columns");
    learn_numeric(v, facts, AS_MATRIX, verify_type(v, v->operands[0])->lanes);
}

static void verify_cooperative_type(const Verifier *v, TypeFacts *facts)
{
    verify_that(v, verify_is_in(v, v->operands[0], OF_NUMBER | AS_SCALAR), "is not made of numbers");
    for (uint32_t i = 1; i < v->count; i++) {
        verify_operand(v, i, ONE_INTEGER);
        verify_that(v, verify_is_constant(v, v->operands[i]), "has an operand that is no constant");
    }
    learn_numeric(v, facts, AS_COOPERATIVE, UNKNOWN_LANES);
}

static void verify_array_type(const Verifier *v, TypeFacts *facts)
{
    uint32_t length = 1;
    if (v->op == SpvOpTypeArray) {
        verify_size_operand(v, 1);
        length = MAX(opt_part_count(&v->o, v->id), 1);
    }
    const TypeFacts *element = learn_part(v, facts, v->operands[0], length);
    bool is_of_blocks = verify_is_type_op(v, v->operands[0], SpvOpTypeStruct) && (element->contents & CONTAINS_BLOCK);
    bool has_stride = ssa_decoration(&v->annotations, v->id, SpvDecorationArrayStride);
    verify_that(v, !verify_is_type_op(v, v->operands[0], SpvOpTypeRuntimeArray), "has elements of no fixed size");
    verify_that(v, !(is_of_blocks && has_stride), "holds blocks, and so cannot have a stride");
    facts->contents |=
        (v->op == SpvOpTypeRuntimeArray ? CONTAINS_RUNTIME_ARRAY : 0) | (has_stride ? CONTAINS_LAYOUT : 0);
}

static void verify_struct_type(const Verifier *v, TypeFacts *facts)
{
    verify_that(v, v->count <= LIMIT_MEMBERS, "has too many members");
    bool is_block = ssa_decoration(&v->annotations, v->id, SpvDecorationBlock) ||
                    ssa_decoration(&v->annotations, v->id, SpvDecorationBufferBlock);
    for (uint32_t i = 0; i < v->count; i++) {
        const TypeFacts *member = learn_part(v, facts, v->operands[i], 1);
        if (verify_is_type_op(v, v->operands[i], SpvOpTypeRuntimeArray))
            verify_that(v, i + 1 == v->count && is_block, "has a runtime array that does not end a block");
        verify_that(v, !is_block || !(member->contents & CONTAINS_BLOCK), "is a block, and holds another");
        if (ssa_member_decoration(&v->annotations, v->id, i, SpvDecorationOffset))
            facts->contents |= CONTAINS_LAYOUT;
    }
    bool may_hold_resources = !v->options.is_for_vulkan || verify_has_capability(v, SpvCapabilityDescriptorHeapEXT);
    verify_that(v, may_hold_resources || !(facts->contents & CONTAINS_OPAQUE), "holds a resource");
    facts->contents |= is_block ? CONTAINS_BLOCK : 0;
}

static void learn_pointer(const Verifier *v, TypeFacts *facts, SpvStorageClass storage)
{
    bool is_address = storage == SpvStorageClassPhysicalStorageBuffer;
    verify_that(v, storage != SpvStorageClassCrossWorkgroup && storage != SpvStorageClassGeneric, "is for OpenCL");
    verify_that(v, storage != SpvStorageClassAtomicCounter || !v->options.is_for_vulkan, "is for OpenGL");
    verify_that(v, !is_address || v->module->addressing != SpvAddressingModelLogical, "needs physical addressing");
    facts->type_class = is_address ? A_DEVICE_ADDRESS : ANOTHER_TYPE;
    facts->contents = is_address ? CONTAINS_ADDRESS : CONTAINS_POINTER;
}

static void verify_pointer_type(const Verifier *v, TypeFacts *facts)
{
    learn_pointer(v, facts, v->operands[0]);
    if (v->op == SpvOpTypeUntypedPointerKHR)
        return;
    verify_type(v, v->operands[1]);
    if (verify_is_type_op(v, v->operands[1], SpvOpTypeRayQueryKHR))
        facts->type_class = A_RAY_QUERY_POINTER;
    verify_that(v, !verify_is_type_op(v, v->operands[1], SpvOpTypeFunction), "points to a function");
}

static void verify_function_type(const Verifier *v)
{
    verify_that(v, v->count <= LIMIT_PARAMETERS + 1, "has too many parameters");
    for (uint32_t i = 0; i < v->count; i++) {
        const TypeFacts *facts = verify_type(v, v->operands[i]);
        verify_that(v, !verify_is_type_op(v, v->operands[i], SpvOpTypeFunction), "takes or returns a function");
        verify_that(v, i == 0 || !verify_is_type_op(v, v->operands[i], SpvOpTypeVoid), "has a void parameter");
        verify_that(v, i != 0 || v->has_variable_pointers || !(facts->contents & CONTAINS_POINTER),
                    "returns a pointer");
    }
}

static void verify_type_declaration(const Verifier *v, TypeFacts *facts)
{
    switch (v->op) {
    case SpvOpTypeBool: learn_scalar(v, facts, OF_BOOL, 1); break;
    case SpvOpTypeInt:
    case SpvOpTypeFloat: verify_number_type(v, facts); break;
    case SpvOpTypeVector:
    case SpvOpTypeVectorIdEXT: verify_vector_type(v, facts); break;
    case SpvOpTypeMatrix: verify_matrix_type(v, facts); break;
    case SpvOpTypeCooperativeMatrixKHR:
    case SpvOpTypeCooperativeMatrixNV: verify_cooperative_type(v, facts); break;
    case SpvOpTypeArray:
    case SpvOpTypeRuntimeArray: verify_array_type(v, facts); break;
    case SpvOpTypeStruct: verify_struct_type(v, facts); break;
    case SpvOpTypePointer:
    case SpvOpTypeUntypedPointerKHR: verify_pointer_type(v, facts); break;
    case SpvOpTypeFunction: verify_function_type(v); break;
    case SpvOpTypeImage:
    case SpvOpTypeSampledImage:
        verify_image_type(v);
        facts->contents = CONTAINS_OPAQUE;
        break;
    case SpvOpTypeAccelerationStructureKHR:
        facts->type_class = AN_ACCELERATION_STRUCTURE;
        facts->contents = CONTAINS_OPAQUE;
        break;
    case SpvOpTypeTensorARM:
    case SpvOpTypeBufferEXT:
    case SpvOpTypeSampler: facts->contents = CONTAINS_OPAQUE; break;
    default: break;
    }
}

static TypeFacts *new_type_facts(const Verifier *v)
{
    TypeFacts *facts = NEW(v->module->cx, TypeFacts);
    facts->type_class = ANOTHER_TYPE;
    facts->weight = 1;
    return facts;
}

static void verify_forward_pointer(const Verifier *v)
{
    Id pointer = v->operands[0];
    verify_that(v, v->operands[1] == SpvStorageClassPhysicalStorageBuffer, "is not for a device address");
    verify_that(v, verify_is_type_op(v, ssa_operands(v->module, pointer)[1], SpvOpTypeStruct),
                "is not for a structure");
    v->types[pointer] = new_type_facts(v);
    learn_pointer(v, v->types[pointer], v->operands[1]);
}

void verify_declared_type(const Verifier *v)
{
    if (v->op == SpvOpTypeForwardPointer) {
        verify_forward_pointer(v);
        return;
    }
    TypeFacts *facts = new_type_facts(v);
    verify_type_declaration(v, facts);
    v->types[v->id] = facts;
}
