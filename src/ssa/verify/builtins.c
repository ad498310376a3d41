/* The type of each builtin, and the stages that have it as an input and as an output. */
#include "ssa/verify/verifier.h"

enum {
    BUILTIN_IS_ARRAY = 1 << 24,
    AFTER_VERTEX = FOR_TESSELLATION | FOR_GEOMETRY,
    WITH_A_RAY = FOR_HITS | FOR_MISS,
};

#define BUILTINS(first, last) SpvBuiltIn##first, SpvBuiltIn##last
#define BUILTIN_ALONE(name) BUILTINS(name, name)

/* Those of single vendors are left unchecked. */
static const struct {
    uint16_t first, last;
    uint32_t classes;
    uint16_t inputs, outputs;
} builtin_rules[] = {
    {BUILTIN_ALONE(Position), FLOAT32 | AS_VECTOR4, AFTER_VERTEX, FOR_VERTICES},
    {BUILTIN_ALONE(PointSize), ONE_FLOAT32, AFTER_VERTEX, FOR_VERTICES},
    {BUILTINS(ClipDistance, CullDistance), ONE_FLOAT32 | BUILTIN_IS_ARRAY, AFTER_VERTEX | FOR_FRAGMENT, FOR_VERTICES},
    {BUILTIN_ALONE(VertexId), ONE_INTEGER32},
    {BUILTIN_ALONE(InstanceId), ONE_INTEGER32, FOR_HITS},
    {BUILTIN_ALONE(PrimitiveId), ONE_INTEGER32, AFTER_VERTEX | FOR_FRAGMENT | FOR_HITS, FOR_GEOMETRY | FOR_MESH},
    {BUILTIN_ALONE(InvocationId), ONE_INTEGER32, FOR_CONTROL | FOR_GEOMETRY},
    {BUILTINS(Layer, ViewportIndex), ONE_INTEGER32, FOR_FRAGMENT, FOR_VERTICES},
    {BUILTINS(TessLevelOuter, TessLevelInner), ONE_FLOAT32 | BUILTIN_IS_ARRAY, FOR_EVALUATION, FOR_CONTROL},
    {BUILTIN_ALONE(TessCoord), FLOAT32 | AS_VECTOR3, FOR_EVALUATION},
    {BUILTIN_ALONE(PatchVertices), ONE_INTEGER32, FOR_TESSELLATION},
    {BUILTIN_ALONE(FragCoord), FLOAT32 | AS_VECTOR4, FOR_FRAGMENT},
    {BUILTIN_ALONE(PointCoord), FLOAT32 | AS_VECTOR2, FOR_FRAGMENT},
    {BUILTIN_ALONE(FrontFacing), ONE_BOOL, FOR_FRAGMENT},
    {BUILTIN_ALONE(SampleId), ONE_INTEGER32, FOR_FRAGMENT},
    {BUILTIN_ALONE(SamplePosition), FLOAT32 | AS_VECTOR2, FOR_FRAGMENT},
    {BUILTIN_ALONE(SampleMask), ONE_INTEGER32 | BUILTIN_IS_ARRAY, FOR_FRAGMENT, FOR_FRAGMENT},
    {BUILTIN_ALONE(FragDepth), ONE_FLOAT32, 0, FOR_FRAGMENT},
    {BUILTIN_ALONE(HelperInvocation), ONE_BOOL, FOR_FRAGMENT},
    {BUILTIN_ALONE(WorkgroupSize), INTEGER32 | AS_VECTOR3},
    {BUILTINS(NumWorkgroups, GlobalInvocationId), INTEGER32 | AS_VECTOR3, FOR_WORKGROUPS},
    {BUILTIN_ALONE(LocalInvocationIndex), ONE_INTEGER32, FOR_WORKGROUPS},
    {BUILTIN_ALONE(SubgroupSize), ONE_INTEGER32, FOR_ALL_MODELS},
    {BUILTINS(NumSubgroups, SubgroupId), ONE_INTEGER32, FOR_WORKGROUPS},
    {BUILTIN_ALONE(SubgroupLocalInvocationId), ONE_INTEGER32, FOR_ALL_MODELS},
    {BUILTINS(VertexIndex, InstanceIndex), ONE_INTEGER32, FOR_VERTEX},
    {BUILTINS(SubgroupEqMask, SubgroupLtMask), INTEGER32 | AS_VECTOR4, FOR_ALL_MODELS},
    {BUILTINS(BaseVertex, BaseInstance), ONE_INTEGER32, FOR_VERTEX},
    {BUILTIN_ALONE(DrawIndex), ONE_INTEGER32, FOR_VERTEX | FOR_TASK | FOR_MESH},
    {BUILTIN_ALONE(PrimitiveShadingRateKHR), ONE_INTEGER32, 0, FOR_VERTEX | FOR_GEOMETRY | FOR_MESH},
    {BUILTIN_ALONE(DeviceIndex), ONE_INTEGER32, FOR_ALL_MODELS},
    {BUILTIN_ALONE(ViewIndex), ONE_INTEGER32, FOR_ALL_MODELS & ~FOR_COMPUTE},
    {BUILTIN_ALONE(ShadingRateKHR), ONE_INTEGER32, FOR_FRAGMENT},
    {BUILTIN_ALONE(FragStencilRefEXT), ONE_INTEGER, 0, FOR_FRAGMENT},
    {BUILTIN_ALONE(FullyCoveredEXT), ONE_BOOL, FOR_FRAGMENT},
    {BUILTINS(BaryCoordKHR, BaryCoordNoPerspKHR), FLOAT32 | AS_VECTOR3, FOR_FRAGMENT},
    {BUILTIN_ALONE(FragSizeEXT), INTEGER32 | AS_VECTOR2, FOR_FRAGMENT},
    {BUILTIN_ALONE(FragInvocationCountEXT), ONE_INTEGER32, FOR_FRAGMENT},
    {BUILTIN_ALONE(PrimitivePointIndicesEXT), ONE_INTEGER32, 0, FOR_MESH},
    {BUILTIN_ALONE(PrimitiveLineIndicesEXT), INTEGER32 | AS_VECTOR2, 0, FOR_MESH},
    {BUILTIN_ALONE(PrimitiveTriangleIndicesEXT), INTEGER32 | AS_VECTOR3, 0, FOR_MESH},
    {BUILTIN_ALONE(CullPrimitiveEXT), ONE_BOOL, 0, FOR_MESH},
    {BUILTINS(LaunchIdKHR, LaunchSizeKHR), INTEGER32 | AS_VECTOR3, FOR_RAYS},
    {BUILTINS(WorldRayOriginKHR, WorldRayDirectionKHR), FLOAT32 | AS_VECTOR3, WITH_A_RAY},
    {BUILTINS(ObjectRayOriginKHR, ObjectRayDirectionKHR), FLOAT32 | AS_VECTOR3, FOR_HITS},
    {BUILTINS(RayTminKHR, RayTmaxKHR), ONE_FLOAT32, WITH_A_RAY},
    {BUILTIN_ALONE(InstanceCustomIndexKHR), ONE_INTEGER32, FOR_HITS},
    {BUILTINS(ObjectToWorldKHR, WorldToObjectKHR), FLOAT32 | AS_MATRIX, FOR_HITS},
    {BUILTIN_ALONE(HitKindKHR), ONE_INTEGER32, FOR_ANY_HIT | FOR_CLOSEST_HIT},
    {BUILTIN_ALONE(IncomingRayFlagsKHR), ONE_INTEGER32, WITH_A_RAY},
    {BUILTIN_ALONE(RayGeometryIndexKHR), ONE_INTEGER32, FOR_HITS},
    {BUILTIN_ALONE(CullMaskKHR), ONE_INTEGER32, WITH_A_RAY},
};

#undef BUILTINS
#undef BUILTIN_ALONE

static bool is_builtin_type(const Verifier *v, Id type, uint32_t classes)
{
    if (!(classes & BUILTIN_IS_ARRAY))
        return verify_is_in(v, type, classes);
    return verify_is_type_op(v, type, SpvOpTypeArray) && verify_is_in(v, opt_part_type(&v->o, type, 0), classes);
}

void verify_builtin(const Verifier *v, SpvBuiltIn builtin, Id type, ModelSet model)
{
    uint32_t row = 0;
    while (row < COUNT_OF(builtin_rules) && (builtin < builtin_rules[row].first || builtin > builtin_rules[row].last))
        row++;
    if (row == COUNT_OF(builtin_rules))
        return;
    const char *name = spirv_name(spirv_enumerant(SPV_OPERAND_BUILT_IN, builtin));
    bool is_input = v->operands[0] == SpvStorageClassInput;
    if (!((is_input ? builtin_rules[row].inputs : builtin_rules[row].outputs) & model))
        verify_fail(v, "is %s, which its stage does not have as an %s", name, is_input ? "input" : "output");
    if (!is_builtin_type(v, type, builtin_rules[row].classes))
        verify_fail(v, "has the wrong type for %s", name);
}
