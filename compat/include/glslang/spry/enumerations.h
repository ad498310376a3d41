/* The enumerations of ShaderLang.h. Where the C interface has one too, the values are the same. */
#ifndef SPRY_GLSLANG_ENUMERATIONS_H
#define SPRY_GLSLANG_ENUMERATIONS_H

enum EShLanguage {
    EShLangVertex,
    EShLangTessControl,
    EShLangTessEvaluation,
    EShLangGeometry,
    EShLangFragment,
    EShLangCompute,
    EShLangRayGen,
    EShLangIntersect,
    EShLangAnyHit,
    EShLangClosestHit,
    EShLangMiss,
    EShLangCallable,
    EShLangTask,
    EShLangMesh,
    EShLangCount,

    EShLangRayGenNV = EShLangRayGen,
    EShLangIntersectNV = EShLangIntersect,
    EShLangAnyHitNV = EShLangAnyHit,
    EShLangClosestHitNV = EShLangClosestHit,
    EShLangMissNV = EShLangMiss,
    EShLangCallableNV = EShLangCallable,
    EShLangTaskNV = EShLangTask,
    EShLangMeshNV = EShLangMesh
};

enum EShLanguageMask : unsigned {
    EShLangVertexMask = 1 << EShLangVertex,
    EShLangTessControlMask = 1 << EShLangTessControl,
    EShLangTessEvaluationMask = 1 << EShLangTessEvaluation,
    EShLangGeometryMask = 1 << EShLangGeometry,
    EShLangFragmentMask = 1 << EShLangFragment,
    EShLangComputeMask = 1 << EShLangCompute,
    EShLangRayGenMask = 1 << EShLangRayGen,
    EShLangIntersectMask = 1 << EShLangIntersect,
    EShLangAnyHitMask = 1 << EShLangAnyHit,
    EShLangClosestHitMask = 1 << EShLangClosestHit,
    EShLangMissMask = 1 << EShLangMiss,
    EShLangCallableMask = 1 << EShLangCallable,
    EShLangTaskMask = 1 << EShLangTask,
    EShLangMeshMask = 1 << EShLangMesh,

    EShLangRayGenNVMask = EShLangRayGenMask,
    EShLangIntersectNVMask = EShLangIntersectMask,
    EShLangAnyHitNVMask = EShLangAnyHitMask,
    EShLangClosestHitNVMask = EShLangClosestHitMask,
    EShLangMissNVMask = EShLangMissMask,
    EShLangCallableNVMask = EShLangCallableMask,
    EShLangTaskNVMask = EShLangTaskMask,
    EShLangMeshNVMask = EShLangMeshMask,
};

enum EShMessages : unsigned {
    EShMsgDefault = 0,
    EShMsgRelaxedErrors = 1 << 0,
    EShMsgSuppressWarnings = 1 << 1,
    EShMsgAST = 1 << 2,
    EShMsgSpvRules = 1 << 3,    /* with no client named, compile for OpenGL's SPIR-V */
    EShMsgVulkanRules = 1 << 4, /* or for Vulkan 1.0 */
    EShMsgOnlyPreprocessor = 1 << 5,
    EShMsgReadHlsl = 1 << 6,
    EShMsgCascadingErrors = 1 << 7,
    EShMsgKeepUncalled = 1 << 8,
    EShMsgHlslOffsets = 1 << 9,
    EShMsgDebugInfo = 1 << 10,
    EShMsgHlslEnable16BitTypes = 1 << 11,
    EShMsgHlslLegalization = 1 << 12,
    EShMsgHlslDX9Compatible = 1 << 13,
    EShMsgBuiltinSymbolTable = 1 << 14,
    EShMsgEnhanced = 1 << 15,
    EShMsgAbsolutePath = 1 << 16,
    EShMsgDisplayErrorColumn = 1 << 17,
    EShMsgLinkTimeOptimization = 1 << 18,
    EShMsgValidateCrossStageIO = 1 << 19,
    EShMsgRelaxSetBindingLimits = 1 << 20
};

enum EShReflectionOptions {
    EShReflectionDefault = 0,
    EShReflectionStrictArraySuffix = 1 << 0, /* name each element of an array of structures */
    EShReflectionBasicArraySuffix = 1 << 1,  /* end the name of any other array with [0] */
    EShReflectionIntermediateIO = 1 << 2,    /* list the first stage's inputs and the last one's outputs */
    EShReflectionSeparateBuffers = 1 << 3,   /* list storage buffers apart from uniforms */
    EShReflectionAllBlockVariables = 1 << 4, /* also list the unused members of the blocks in use */
    EShReflectionUnwrapIOBlocks = 1 << 5,    /* list the members of blocks of inputs and outputs */
    EShReflectionAllIOVariables = 1 << 6,    /* also list unused inputs and outputs */
    EShReflectionSharedStd140SSBO = 1 << 7,  /* and unused storage buffers */
    EShReflectionSharedStd140UBO = 1 << 8    /* and unused uniform blocks */
};

enum EShTextureSamplerTransformMode { EShTexSampTransKeep, EShTexSampTransUpgradeTextureRemoveSampler };

namespace glslang
{

enum EShSource { EShSourceNone, EShSourceGlsl, EShSourceHlsl, EShSourceCount };
enum EShClient { EShClientNone, EShClientVulkan, EShClientOpenGL, EShClientCount };
enum EShTargetLanguage { EShTargetNone, EShTargetSpv, EShTargetCount, EshTargetSpv = EShTargetSpv };

enum EShTargetClientVersion {
    EShTargetVulkan_1_0 = 0x400000,
    EShTargetVulkan_1_1 = 0x401000,
    EShTargetVulkan_1_2 = 0x402000,
    EShTargetVulkan_1_3 = 0x403000,
    EShTargetVulkan_1_4 = 0x404000,
    EShTargetOpenGL_450 = 450,
    EShTargetClientVersionCount = 6
};

using EshTargetClientVersion = EShTargetClientVersion;

enum EShTargetLanguageVersion {
    EShTargetSpv_1_0 = 0x10000,
    EShTargetSpv_1_1 = 0x10100,
    EShTargetSpv_1_2 = 0x10200,
    EShTargetSpv_1_3 = 0x10300,
    EShTargetSpv_1_4 = 0x10400,
    EShTargetSpv_1_5 = 0x10500,
    EShTargetSpv_1_6 = 0x10600,
    EShTargetLanguageVersionCount = 7
};

enum TResourceType {
    EResSampler,
    EResTexture,
    EResImage,
    EResUbo,
    EResSsbo,
    EResUav,
    EResCombinedSampler,
    EResAs,
    EResTensor,
    EResCount
};

enum TBlockStorageClass { EbsUniform, EbsStorageBuffer, EbsPushConstant, EbsNone, EbsCount };

} // namespace glslang

#endif
