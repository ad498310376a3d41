/* The types that regular instructions take and give, as tables. */
#include "ssa/verify/verifier.h"

/* A rule is a set of classes, or 0 for any, together with at most one of these. */
typedef enum Relation {
    RELATION_UNIT = 1 << 24,
    THE_RESULT = 1 * RELATION_UNIT,      /* the same type */
    THE_FIRST = 2 * RELATION_UNIT,       /* the type of the first operand */
    RESULT_SCALAR = 3 * RELATION_UNIT,   /* the result's component */
    RESULT_LANES = 4 * RELATION_UNIT,    /* as many components as the result */
    RESULT_BITS = 5 * RELATION_UNIT,     /* and as wide */
    RESULT_RESIZED = 6 * RELATION_UNIT,  /* as many, but of another width */
    FIRST_BITS = 7 * RELATION_UNIT,      /* as many components as the first operand, and as wide */
    LANES_OF_RESULT = 8 * RELATION_UNIT, /* the result is its component */
    KNOWN_CONSTANT = 9 * RELATION_UNIT,
    A_SCOPE = 10 * RELATION_UNIT,
    A_SUBGROUP = 11 * RELATION_UNIT, /* that scope alone */
    SOME_SEMANTICS = 12 * RELATION_UNIT,
    NO_VALUE = 13 * RELATION_UNIT, /* a literal */
} Relation;

enum {
    MOST_RULED_OPERANDS = 10,

    BOOL_LANES = OF_BOOL | AS_LANES,
    INTEGER_LANES = OF_INTEGER | AS_LANES,
    UNSIGNED_LANES = OF_UNSIGNED | AS_LANES,
    FLOAT_LANES = OF_FLOAT | AS_LANES,
    SHORT_FLOAT_LANES = FLOAT_LANES | OF_16_BITS | OF_32_BITS,
    PLAIN_LANES = OF_BOOL | OF_NUMBER | AS_LANES,
    INTEGER_PARTS = INTEGER_LANES | AS_COOPERATIVE,
    UNSIGNED_PARTS = UNSIGNED_LANES | AS_COOPERATIVE,
    FLOAT_PARTS = FLOAT_LANES | AS_COOPERATIVE,
    LIKE_INTEGER_RESULT = INTEGER_PARTS | RESULT_BITS,
    A_COOPERATIVE = OF_NUMBER | AS_COOPERATIVE,
    A_BALLOT = UNSIGNED32 | AS_VECTOR4,
    A_POINT = FLOAT32 | AS_VECTOR3,
    AN_INTERSECTION = ONE_INTEGER32 | KNOWN_CONSTANT,
};

typedef struct OpSignature {
    uint16_t first, last;
    uint32_t result;
    uint32_t operands[MOST_RULED_OPERANDS];
} OpSignature;

#define OPS(first, last) SpvOp##first, SpvOp##last
#define OP_ALONE(name) OPS(name, name)

/* In order of opcode. */
static const OpSignature core_signatures[] = {
    {OP_ALONE(VectorExtractDynamic), PLAIN_LANES, {OF_BOOL | OF_NUMBER | AS_VECTOR | LANES_OF_RESULT, ONE_INTEGER}},
    {OP_ALONE(VectorInsertDynamic), OF_BOOL | OF_NUMBER | AS_VECTOR, {THE_RESULT, RESULT_SCALAR, ONE_INTEGER}},
    {OP_ALONE(CopyObject), 0, {THE_RESULT}},
    {OP_ALONE(ConvertFToU), UNSIGNED_PARTS, {FLOAT_PARTS | RESULT_LANES}},
    {OP_ALONE(ConvertFToS), INTEGER_PARTS, {FLOAT_PARTS | RESULT_LANES}},
    {OPS(ConvertSToF, ConvertUToF), FLOAT_PARTS, {INTEGER_PARTS | RESULT_LANES}},
    {OP_ALONE(UConvert), UNSIGNED_PARTS, {INTEGER_PARTS | RESULT_RESIZED}},
    {OP_ALONE(SConvert), INTEGER_PARTS, {INTEGER_PARTS | RESULT_RESIZED}},
    {OP_ALONE(FConvert), FLOAT_PARTS, {FLOAT_PARTS | RESULT_RESIZED}},
    {OP_ALONE(QuantizeToF16), FLOAT32 | AS_LANES, {THE_RESULT}},
    {OP_ALONE(ConvertPtrToU), OF_UNSIGNED | OF_64_BITS | AS_SCALAR, {A_DEVICE_ADDRESS}},
    {OP_ALONE(ConvertUToPtr), A_DEVICE_ADDRESS, {ONE_INTEGER | OF_64_BITS}},
    {OP_ALONE(SNegate), INTEGER_PARTS, {LIKE_INTEGER_RESULT}},
    {OP_ALONE(FNegate), FLOAT_PARTS, {THE_RESULT}},
    {OP_ALONE(IAdd), INTEGER_PARTS, {LIKE_INTEGER_RESULT, LIKE_INTEGER_RESULT}},
    {OP_ALONE(FAdd), FLOAT_PARTS, {THE_RESULT, THE_RESULT}},
    {OP_ALONE(ISub), INTEGER_PARTS, {LIKE_INTEGER_RESULT, LIKE_INTEGER_RESULT}},
    {OP_ALONE(FSub), FLOAT_PARTS, {THE_RESULT, THE_RESULT}},
    {OP_ALONE(IMul), INTEGER_PARTS, {LIKE_INTEGER_RESULT, LIKE_INTEGER_RESULT}},
    {OP_ALONE(FMul), FLOAT_PARTS, {THE_RESULT, THE_RESULT}},
    {OP_ALONE(UDiv), UNSIGNED_PARTS, {THE_RESULT, THE_RESULT}},
    {OP_ALONE(SDiv), INTEGER_PARTS, {LIKE_INTEGER_RESULT, LIKE_INTEGER_RESULT}},
    {OP_ALONE(FDiv), FLOAT_PARTS, {THE_RESULT, THE_RESULT}},
    {OP_ALONE(UMod), UNSIGNED_LANES, {THE_RESULT, THE_RESULT}},
    {OPS(SRem, SMod), INTEGER_LANES, {LIKE_INTEGER_RESULT, LIKE_INTEGER_RESULT}},
    {OPS(FRem, FMod), FLOAT_LANES, {THE_RESULT, THE_RESULT}},
    {OP_ALONE(VectorTimesScalar), OF_FLOAT | AS_VECTOR, {THE_RESULT, RESULT_SCALAR}},
    {OP_ALONE(MatrixTimesScalar), OF_NUMBER | AS_MATRIX | AS_COOPERATIVE, {THE_RESULT, RESULT_SCALAR}},
    {OP_ALONE(Dot), FLOAT_LANES, {OF_FLOAT | AS_VECTOR | LANES_OF_RESULT, THE_FIRST}},
    {OPS(Any, All), ONE_BOOL, {OF_BOOL | AS_VECTOR}},
    {OPS(IsNan, IsInf), BOOL_LANES, {FLOAT_LANES | RESULT_LANES}},
    {OPS(LogicalEqual, LogicalNot), BOOL_LANES, {THE_RESULT, THE_RESULT}},
    {OPS(IEqual, SLessThanEqual), BOOL_LANES, {INTEGER_LANES | RESULT_LANES, INTEGER_LANES | FIRST_BITS}},
    {OPS(FOrdEqual, FUnordGreaterThanEqual), BOOL_LANES, {FLOAT_LANES | RESULT_LANES, THE_FIRST}},
    {OPS(ShiftRightLogical, ShiftLeftLogical), INTEGER_PARTS, {LIKE_INTEGER_RESULT, INTEGER_PARTS | RESULT_LANES}},
    {OPS(BitwiseOr, Not), INTEGER_PARTS, {LIKE_INTEGER_RESULT, LIKE_INTEGER_RESULT}},
    {OP_ALONE(BitFieldInsert), INTEGER_LANES, {THE_RESULT, THE_RESULT, ONE_INTEGER, ONE_INTEGER}},
    {OPS(BitFieldSExtract, BitReverse), INTEGER_LANES, {THE_RESULT, ONE_INTEGER, ONE_INTEGER}},
    {OP_ALONE(BitCount), INTEGER_LANES, {INTEGER_LANES | RESULT_LANES}},
    {OPS(DPdx, FwidthCoarse), SHORT_FLOAT_LANES, {THE_RESULT}},
    {OPS(EmitStreamVertex, EndStreamPrimitive), 0, {ONE_INTEGER | KNOWN_CONSTANT}},
    {OP_ALONE(ControlBarrier), 0, {A_SCOPE, A_SCOPE, SOME_SEMANTICS}},
    {OP_ALONE(MemoryBarrier), 0, {A_SCOPE, SOME_SEMANTICS}},
    {OP_ALONE(AtomicLoad), OF_NUMBER | AS_SCALAR, {0, A_SCOPE, SOME_SEMANTICS}},
    {OP_ALONE(AtomicStore), 0, {0, A_SCOPE, SOME_SEMANTICS, OF_NUMBER | AS_SCALAR}},
    {OP_ALONE(AtomicExchange), OF_NUMBER | AS_LANES, {0, A_SCOPE, SOME_SEMANTICS, THE_RESULT}},
    {OP_ALONE(AtomicCompareExchange),
     ONE_INTEGER,
     {0, A_SCOPE, SOME_SEMANTICS, SOME_SEMANTICS, THE_RESULT, THE_RESULT}},
    {OPS(AtomicIIncrement, AtomicXor), ONE_INTEGER, {0, A_SCOPE, SOME_SEMANTICS, THE_RESULT}},
    {OP_ALONE(ImageSparseTexelsResident), ONE_BOOL, {ONE_INTEGER}},
    {OPS(GroupNonUniformElect, GroupNonUniformAny), ONE_BOOL, {A_SUBGROUP, ONE_BOOL}},
    {OP_ALONE(GroupNonUniformAllEqual), ONE_BOOL, {A_SUBGROUP, PLAIN_LANES}},
    {OPS(GroupNonUniformBroadcast, GroupNonUniformBroadcastFirst),
     PLAIN_LANES,
     {A_SUBGROUP, THE_RESULT, OF_UNSIGNED | AS_SCALAR}},
    {OP_ALONE(GroupNonUniformBallot), A_BALLOT, {A_SUBGROUP, ONE_BOOL}},
    {OPS(GroupNonUniformInverseBallot, GroupNonUniformBallotBitExtract), ONE_BOOL, {A_SUBGROUP, A_BALLOT, ONE_INTEGER}},
    {OP_ALONE(GroupNonUniformBallotBitCount), OF_UNSIGNED | AS_SCALAR, {A_SUBGROUP, NO_VALUE, A_BALLOT}},
    {OPS(GroupNonUniformBallotFindLSB, GroupNonUniformBallotFindMSB), OF_UNSIGNED | AS_SCALAR, {A_SUBGROUP, A_BALLOT}},
    {OPS(GroupNonUniformShuffle, GroupNonUniformShuffleDown),
     PLAIN_LANES,
     {A_SUBGROUP, THE_RESULT, OF_UNSIGNED | AS_SCALAR}},
    {OP_ALONE(GroupNonUniformIAdd), INTEGER_LANES, {A_SUBGROUP, NO_VALUE, THE_RESULT, INTEGER_LANES}},
    {OP_ALONE(GroupNonUniformFAdd), FLOAT_LANES, {A_SUBGROUP, NO_VALUE, THE_RESULT, INTEGER_LANES}},
    {OP_ALONE(GroupNonUniformIMul), INTEGER_LANES, {A_SUBGROUP, NO_VALUE, THE_RESULT, INTEGER_LANES}},
    {OP_ALONE(GroupNonUniformFMul), FLOAT_LANES, {A_SUBGROUP, NO_VALUE, THE_RESULT, INTEGER_LANES}},
    {OP_ALONE(GroupNonUniformSMin), INTEGER_LANES, {A_SUBGROUP, NO_VALUE, THE_RESULT, INTEGER_LANES}},
    {OP_ALONE(GroupNonUniformUMin), UNSIGNED_LANES, {A_SUBGROUP, NO_VALUE, THE_RESULT, INTEGER_LANES}},
    {OP_ALONE(GroupNonUniformFMin), FLOAT_LANES, {A_SUBGROUP, NO_VALUE, THE_RESULT, INTEGER_LANES}},
    {OP_ALONE(GroupNonUniformSMax), INTEGER_LANES, {A_SUBGROUP, NO_VALUE, THE_RESULT, INTEGER_LANES}},
    {OP_ALONE(GroupNonUniformUMax), UNSIGNED_LANES, {A_SUBGROUP, NO_VALUE, THE_RESULT, INTEGER_LANES}},
    {OP_ALONE(GroupNonUniformFMax), FLOAT_LANES, {A_SUBGROUP, NO_VALUE, THE_RESULT, INTEGER_LANES}},
    {OPS(GroupNonUniformBitwiseAnd, GroupNonUniformBitwiseXor),
     INTEGER_LANES,
     {A_SUBGROUP, NO_VALUE, THE_RESULT, INTEGER_LANES}},
    {OPS(GroupNonUniformLogicalAnd, GroupNonUniformLogicalXor),
     BOOL_LANES,
     {A_SUBGROUP, NO_VALUE, THE_RESULT, INTEGER_LANES}},
    {OP_ALONE(GroupNonUniformQuadBroadcast), PLAIN_LANES, {A_SUBGROUP, THE_RESULT, OF_UNSIGNED | AS_SCALAR}},
    {OP_ALONE(GroupNonUniformQuadSwap), PLAIN_LANES, {A_SUBGROUP, THE_RESULT, ONE_INTEGER | KNOWN_CONSTANT}},
    {OPS(PtrEqual, PtrNotEqual), ONE_BOOL, {ANOTHER_TYPE, THE_FIRST}},
    {OP_ALONE(SubgroupBallotKHR), INTEGER32 | AS_VECTOR4, {ONE_BOOL}},
    {OP_ALONE(SubgroupFirstInvocationKHR), PLAIN_LANES, {THE_RESULT}},
    {OP_ALONE(FmaKHR), FLOAT_LANES, {THE_RESULT, THE_RESULT, THE_RESULT}},
    {OPS(SubgroupAllKHR, SubgroupAllEqualKHR), ONE_BOOL, {PLAIN_LANES}},
    {OP_ALONE(GroupNonUniformRotateKHR), PLAIN_LANES, {A_SUBGROUP, THE_RESULT, ONE_INTEGER, ONE_INTEGER}},
    {OP_ALONE(SubgroupReadInvocationKHR), PLAIN_LANES, {THE_RESULT, ONE_INTEGER}},
    {OP_ALONE(TraceRayKHR),
     0,
     {AN_ACCELERATION_STRUCTURE, ONE_INTEGER32, ONE_INTEGER32, ONE_INTEGER32, ONE_INTEGER32, ONE_INTEGER32, A_POINT,
      ONE_FLOAT32, A_POINT, ONE_FLOAT32}},
    {OP_ALONE(ExecuteCallableKHR), 0, {ONE_UNSIGNED32}},
    {OP_ALONE(ConvertUToAccelerationStructureKHR), AN_ACCELERATION_STRUCTURE, {UNSIGNED_LANES}},
    {OPS(SDot, SUDot), ONE_INTEGER, {INTEGER_LANES, INTEGER_LANES | FIRST_BITS, NO_VALUE}},
    {OPS(SDotAccSat, SUDotAccSat), ONE_INTEGER, {INTEGER_LANES, INTEGER_LANES | FIRST_BITS, THE_RESULT, NO_VALUE}},
    {OP_ALONE(CooperativeMatrixMulAddKHR), A_COOPERATIVE, {A_COOPERATIVE, A_COOPERATIVE, A_COOPERATIVE, NO_VALUE}},
    {OP_ALONE(RayQueryInitializeKHR),
     0,
     {A_RAY_QUERY_POINTER, AN_ACCELERATION_STRUCTURE, ONE_INTEGER32, ONE_INTEGER32, A_POINT, ONE_FLOAT32, A_POINT,
      ONE_FLOAT32}},
    {OPS(RayQueryTerminateKHR, RayQueryConfirmIntersectionKHR), 0, {A_RAY_QUERY_POINTER, ONE_FLOAT32}},
    {OP_ALONE(RayQueryProceedKHR), ONE_BOOL, {A_RAY_QUERY_POINTER}},
    {OP_ALONE(RayQueryGetIntersectionTypeKHR), ONE_INTEGER32, {A_RAY_QUERY_POINTER, AN_INTERSECTION}},
    {OP_ALONE(ImageGatherQCOM), OF_NUMBER | AS_LANES, {0, 0, 0, ONE_INTEGER | KNOWN_CONSTANT}},
    {OP_ALONE(ReadClockKHR), UNSIGNED_LANES, {A_SCOPE}},
    {OPS(GroupNonUniformQuadAllKHR, GroupNonUniformQuadAnyKHR), ONE_BOOL, {ONE_BOOL}},
    {OPS(EmitMeshTasksEXT, SetMeshOutputsEXT), 0, {ONE_UNSIGNED32, ONE_UNSIGNED32, ONE_UNSIGNED32}},
    {OP_ALONE(ReportIntersectionKHR), ONE_BOOL, {ONE_FLOAT32, ONE_UNSIGNED32}},
    {OP_ALONE(IsHelperInvocationEXT), ONE_BOOL},
    {OPS(AtomicFMinEXT, AtomicFMaxEXT), FLOAT_LANES, {0, A_SCOPE, SOME_SEMANTICS, THE_RESULT}},
    {OP_ALONE(AssumeTrueKHR), 0, {ONE_BOOL}},
    {OP_ALONE(ExpectKHR), OF_BOOL | OF_INTEGER | AS_LANES, {THE_RESULT, THE_RESULT}},
    {OP_ALONE(RayQueryGetRayTMinKHR), ONE_FLOAT32, {A_RAY_QUERY_POINTER}},
    {OP_ALONE(RayQueryGetRayFlagsKHR), ONE_INTEGER32, {A_RAY_QUERY_POINTER}},
    {OP_ALONE(RayQueryGetIntersectionTKHR), ONE_FLOAT32, {A_RAY_QUERY_POINTER, AN_INTERSECTION}},
    {OPS(RayQueryGetIntersectionInstanceCustomIndexKHR, RayQueryGetIntersectionPrimitiveIndexKHR),
     ONE_INTEGER32,
     {A_RAY_QUERY_POINTER, AN_INTERSECTION}},
    {OP_ALONE(RayQueryGetIntersectionBarycentricsKHR), FLOAT32 | AS_VECTOR2, {A_RAY_QUERY_POINTER, AN_INTERSECTION}},
    {OPS(RayQueryGetIntersectionFrontFaceKHR, RayQueryGetIntersectionCandidateAABBOpaqueKHR),
     ONE_BOOL,
     {A_RAY_QUERY_POINTER, AN_INTERSECTION}},
    {OPS(RayQueryGetIntersectionObjectRayDirectionKHR, RayQueryGetWorldRayOriginKHR),
     A_POINT,
     {A_RAY_QUERY_POINTER, AN_INTERSECTION}},
    {OPS(RayQueryGetIntersectionObjectToWorldKHR, RayQueryGetIntersectionWorldToObjectKHR),
     FLOAT32 | AS_MATRIX,
     {A_RAY_QUERY_POINTER, AN_INTERSECTION}},
    {OP_ALONE(AtomicFAddEXT), FLOAT_LANES, {0, A_SCOPE, SOME_SEMANTICS, THE_RESULT}},
};

#undef OPS
#define OPS(first, last) GLSLstd450##first, GLSLstd450##last

static const OpSignature glsl_signatures[] = {
    {OPS(Round, FAbs), FLOAT_LANES, {THE_RESULT}},
    {OP_ALONE(SAbs), INTEGER_LANES, {LIKE_INTEGER_RESULT}},
    {OP_ALONE(FSign), FLOAT_LANES, {THE_RESULT}},
    {OP_ALONE(SSign), INTEGER_LANES, {LIKE_INTEGER_RESULT}},
    {OPS(Floor, Fract), FLOAT_LANES, {THE_RESULT}},
    {OPS(Radians, Log2), SHORT_FLOAT_LANES, {THE_RESULT, THE_RESULT}},
    {OPS(Sqrt, InverseSqrt), FLOAT_LANES, {THE_RESULT}},
    {OP_ALONE(Determinant), FLOAT_LANES, {OF_FLOAT | AS_MATRIX | LANES_OF_RESULT}},
    {OP_ALONE(MatrixInverse), OF_FLOAT | AS_MATRIX, {THE_RESULT}},
    {OP_ALONE(Modf), FLOAT_LANES, {THE_RESULT}},
    {OP_ALONE(ModfStruct), ANOTHER_TYPE, {FLOAT_LANES}},
    {OP_ALONE(FMin), FLOAT_LANES, {THE_RESULT, THE_RESULT}},
    {OPS(UMin, SMin), INTEGER_LANES, {LIKE_INTEGER_RESULT, LIKE_INTEGER_RESULT}},
    {OP_ALONE(FMax), FLOAT_LANES, {THE_RESULT, THE_RESULT}},
    {OPS(UMax, SMax), INTEGER_LANES, {LIKE_INTEGER_RESULT, LIKE_INTEGER_RESULT}},
    {OP_ALONE(FClamp), FLOAT_LANES, {THE_RESULT, THE_RESULT, THE_RESULT}},
    {OPS(UClamp, SClamp), INTEGER_LANES, {LIKE_INTEGER_RESULT, LIKE_INTEGER_RESULT, LIKE_INTEGER_RESULT}},
    {OP_ALONE(FMix), FLOAT_LANES, {THE_RESULT, THE_RESULT, THE_RESULT}},
    {OPS(Step, Fma), FLOAT_LANES, {THE_RESULT, THE_RESULT, THE_RESULT}},
    {OP_ALONE(Frexp), FLOAT_LANES, {THE_RESULT}},
    {OP_ALONE(FrexpStruct), ANOTHER_TYPE, {FLOAT_LANES}},
    {OP_ALONE(Ldexp), FLOAT_LANES, {THE_RESULT, INTEGER_LANES | RESULT_LANES}},
    {OPS(PackSnorm4x8, PackUnorm4x8), ONE_INTEGER32, {FLOAT32 | AS_VECTOR4}},
    {OPS(PackSnorm2x16, PackHalf2x16), ONE_INTEGER32, {FLOAT32 | AS_VECTOR2}},
    {OP_ALONE(PackDouble2x32), OF_FLOAT | OF_64_BITS | AS_SCALAR, {INTEGER32 | AS_VECTOR2}},
    {OPS(UnpackSnorm2x16, UnpackHalf2x16), FLOAT32 | AS_VECTOR2, {ONE_INTEGER32}},
    {OPS(UnpackSnorm4x8, UnpackUnorm4x8), FLOAT32 | AS_VECTOR4, {ONE_INTEGER32}},
    {OP_ALONE(UnpackDouble2x32), INTEGER32 | AS_VECTOR2, {OF_FLOAT | OF_64_BITS | AS_SCALAR}},
    {OPS(Length, Distance), FLOAT_LANES, {FLOAT_LANES | LANES_OF_RESULT, THE_FIRST}},
    {OP_ALONE(Cross), OF_FLOAT | AS_VECTOR3, {THE_RESULT, THE_RESULT}},
    {OPS(Normalize, Reflect), FLOAT_LANES, {THE_RESULT, THE_RESULT, THE_RESULT}},
    {OP_ALONE(Refract), FLOAT_LANES, {THE_RESULT, THE_RESULT, OF_FLOAT | AS_SCALAR}},
    {OP_ALONE(FindILsb), INTEGER_LANES, {LIKE_INTEGER_RESULT}},
    {OPS(FindSMsb, FindUMsb), INTEGER32 | AS_LANES, {LIKE_INTEGER_RESULT}},
    {OPS(InterpolateAtCentroid, InterpolateAtSample), SHORT_FLOAT_LANES, {0, ONE_INTEGER32}},
    {OP_ALONE(InterpolateAtOffset), SHORT_FLOAT_LANES, {0, OF_FLOAT | AS_VECTOR2}},
    {OPS(NMin, NClamp), FLOAT_LANES, {THE_RESULT, THE_RESULT, THE_RESULT}},
};

#undef OPS
#undef OP_ALONE

static const OpSignature *find_op_signature(const OpSignature *rows, uint32_t count, uint32_t op)
{
    uint32_t low = 0;
    for (uint32_t high = count; low < high;) {
        uint32_t middle = (low + high) / 2;
        assert(middle == 0 || rows[middle - 1].last < rows[middle].first);
        if (rows[middle].last < op)
            low = middle + 1;
        else
            high = middle;
    }
    return low < count && rows[low].first <= op ? &rows[low] : NULL;
}

/* Scopes and semantics */

static uint32_t fixed_operand(const Verifier *v, uint32_t position)
{
    verify_operand(v, position, ONE_INTEGER32);
    Id value = v->operands[position];
    verify_that(v, verify_is_constant(v, value), "has a scope or semantics that is no constant");
    return ssa_op(v->module, value) == SpvOpConstantNull ? 0 : opt_index(&v->o, value);
}

void verify_scope(const Verifier *v, uint32_t position)
{
    uint32_t scope = fixed_operand(v, position);
    bool has_own_model = v->module->memory_model == SpvMemoryModelVulkan;
    verify_that(v, scope == NO_INDEX || (scope >= SpvScopeDevice && scope <= SpvScopeShaderCallKHR),
                "has no such scope");
    verify_that(v, scope != SpvScopeQueueFamily || has_own_model, "has a scope that needs Vulkan's memory model");
    if (v->op == SpvOpControlBarrier && position == 0)
        verify_that(v, scope == NO_INDEX || scope == SpvScopeWorkgroup || scope == SpvScopeSubgroup,
                    "waits for neither a workgroup nor a subgroup");
}

static void verify_semantics(const Verifier *v, uint32_t position)
{
    enum {
        ACQUIRING = SpvMemorySemanticsAcquireMask | SpvMemorySemanticsAcquireReleaseMask,
        RELEASING = SpvMemorySemanticsReleaseMask | SpvMemorySemanticsAcquireReleaseMask,
        ANY_ORDER = ACQUIRING | RELEASING | SpvMemorySemanticsSequentiallyConsistentMask,
        OF_VULKAN_MODEL = SpvMemorySemanticsOutputMemoryMask | SpvMemorySemanticsMakeAvailableMask |
                          SpvMemorySemanticsMakeVisibleMask | SpvMemorySemanticsVolatileMask,
        ANY_STORAGE = SpvMemorySemanticsUniformMemoryMask | SpvMemorySemanticsWorkgroupMemoryMask |
                      SpvMemorySemanticsImageMemoryMask | SpvMemorySemanticsOutputMemoryMask,
    };
    uint32_t semantics = fixed_operand(v, position);
    if (semantics == NO_INDEX)
        return;
    uint32_t order = semantics & ANY_ORDER;
    bool is_sound = !(order & (order - 1)) && semantics <= UINT16_MAX;
    is_sound &= !(semantics & OF_VULKAN_MODEL) || v->module->memory_model == SpvMemoryModelVulkan;
    is_sound &= !(semantics & SpvMemorySemanticsMakeAvailableMask) || (order & RELEASING);
    is_sound &= !(semantics & SpvMemorySemanticsMakeVisibleMask) || (order & ACQUIRING);
    is_sound &=
        !(v->op == SpvOpAtomicLoad && (order & RELEASING)) && !(v->op == SpvOpAtomicStore && (order & ACQUIRING));
    if (v->options.is_for_vulkan) {
        is_sound &= order != SpvMemorySemanticsSequentiallyConsistentMask && (order || v->op != SpvOpMemoryBarrier);
        is_sound &= !order == !(semantics & ANY_STORAGE);
    }
    verify_that(v, is_sound, "has memory semantics that do not fit together");
}

/* Applying a row */

static bool have_same_lanes(const TypeFacts *a, const TypeFacts *b)
{
    return a->lanes == b->lanes && !((a->type_class ^ b->type_class) & AS_ANY_FORM);
}

static bool have_same_width(const TypeFacts *a, const TypeFacts *b)
{
    return a->type_class & b->type_class & OF_ANY_WIDTH;
}

/* Floats of one width can differ in encoding. */
static bool is_resized(const Verifier *v, const TypeFacts *operand, const TypeFacts *result)
{
    bool differs = v->op == SpvOpFConvert ? operand->scalar != result->scalar : !have_same_width(operand, result);
    return have_same_lanes(operand, result) && (differs || (result->type_class & AS_COOPERATIVE));
}

static bool is_related(const Verifier *v, uint32_t position, Relation relation)
{
    Id type = verify_operand_type(v, position);
    const TypeFacts *own = verify_type(v, type);
    switch (relation) {
    case THE_RESULT: return type == v->result;
    case THE_FIRST: return type == verify_operand_type(v, 0);
    case RESULT_SCALAR: return type == verify_type(v, v->result)->scalar;
    case LANES_OF_RESULT: return own->scalar == v->result;
    case RESULT_LANES: return have_same_lanes(own, verify_type(v, v->result));
    case RESULT_RESIZED: return is_resized(v, own, verify_type(v, v->result));
    case RESULT_BITS:
    case FIRST_BITS: {
        const TypeFacts *other = verify_type(v, relation == RESULT_BITS ? v->result : verify_operand_type(v, 0));
        return have_same_lanes(own, other) && have_same_width(own, other);
    }
    case KNOWN_CONSTANT: return verify_is_constant(v, v->operands[position]);
    case A_SUBGROUP: return fixed_operand(v, position) == SpvScopeSubgroup;
    case A_SCOPE: verify_scope(v, position); return true;
    case SOME_SEMANTICS: verify_semantics(v, position); return true;
    default: return true;
    }
}

/* Image operands and the like may follow those that a row describes. */
static void apply_op_signature(const Verifier *v, const OpSignature *row)
{
    if (row->result)
        verify_result(v, row->result);
    uint32_t count = v->op == SpvOpImageGatherQCOM ? 4 : MIN(v->count, (uint32_t)MOST_RULED_OPERANDS);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t classes = row->operands[i] % RELATION_UNIT;
        Relation relation = (Relation)(row->operands[i] - classes);
        if (relation == NO_VALUE || (v->op == SpvOpEmitMeshTasksEXT && i == 3))
            continue;
        if (classes)
            verify_operand(v, i, classes);
        verify_operand_fits(v, i, is_related(v, i, relation));
    }
}

bool verify_by_signature(const Verifier *v)
{
    const OpSignature *row = find_op_signature(core_signatures, COUNT_OF(core_signatures), v->op);
    if (row)
        apply_op_signature(v, row);
    return row != NULL;
}

/* Extended instructions */

static bool is_exponent_of(const Verifier *v, Id exponent, Id number)
{
    return verify_is_in(v, exponent, INTEGER_LANES) &&
           have_same_lanes(verify_type(v, exponent), verify_type(v, number));
}

static Id pointee_of_operand(const Verifier *v, uint32_t position)
{
    verify_operand_fits(v, position, verify_is_type_op(v, verify_operand_type(v, position), SpvOpTypePointer));
    return ssa_pointee(v->module, v->operands[position]);
}

static void verify_irregular_extended(const Verifier *v, uint32_t instruction)
{
    Id first = verify_operand_type(v, 0);
    switch (instruction) {
    case GLSLstd450Determinant:
    case GLSLstd450MatrixInverse:
        verify_operand_fits(v, 0, opt_part_count(&v->o, first) == verify_type(v, first)->lanes);
        break;
    case GLSLstd450Modf: verify_operand_fits(v, 1, pointee_of_operand(v, 1) == first); break;
    case GLSLstd450Frexp: verify_operand_fits(v, 1, is_exponent_of(v, pointee_of_operand(v, 1), first)); break;
    case GLSLstd450ModfStruct:
    case GLSLstd450FrexpStruct: {
        const uint32_t *members = ssa_operands(v->module, v->result);
        verify_result_fits(v, verify_is_type_op(v, v->result, SpvOpTypeStruct) &&
                                  opt_part_count(&v->o, v->result) == 2 && members[0] == first);
        verify_result_fits(v, instruction == GLSLstd450ModfStruct ? members[1] == first
                                                                  : is_exponent_of(v, members[1], first));
        break;
    }
    case GLSLstd450InterpolateAtCentroid:
    case GLSLstd450InterpolateAtSample:
    case GLSLstd450InterpolateAtOffset:
        verify_operand_fits(v, 0,
                            pointee_of_operand(v, 0) == v->result &&
                                ssa_storage(v->module, v->operands[0]) == SpvStorageClassInput);
        break;
    default: break;
    }
}

void verify_extended(Verifier *v)
{
    const Id *sets = v->module->sets;
    if (v->operands[0] == sets[SPV_SET_DEBUG_PRINTF] || v->operands[0] == sets[SPV_SET_DEBUG_BREAK])
        verify_result_fits(v, verify_is_type_op(v, v->result, SpvOpTypeVoid));
    if (v->operands[0] != sets[SPV_SET_GLSL])
        return;
    uint32_t instruction = v->operands[1];
    v->operands += 2;
    v->count -= 2;
    const OpSignature *row = find_op_signature(glsl_signatures, COUNT_OF(glsl_signatures), instruction);
    if (!row)
        verify_fail(v, "has a number that GLSL.std.450 does not assign");
    apply_op_signature(v, row);
    verify_irregular_extended(v, instruction);
}
