/* spvtools::Optimizer, on spry's own passes. Those that are registered choose what is done, but not in what order.
 * A pass that would change what a module means or offers, and that spry does not have, is not declared here. */
#ifndef SPRY_SPIRV_TOOLS_OPTIMIZER_HPP
#define SPRY_SPIRV_TOOLS_OPTIMIZER_HPP

#include "libspirv.hpp"

namespace spvtools
{

class Optimizer
{
  public:
    struct PassToken {
        const char *flag; /* as spirv-opt spells it */
        bool preservesInterface;
    };

    explicit Optimizer(spv_target_env environment) : optimizer(detail::own(spvOptimizerCreate(environment)))
    {
        spvSpryOptimizerSetListener(optimizer.get(), tell, this);
    }
    Optimizer(const Optimizer &) = delete;
    Optimizer &operator=(const Optimizer &) = delete;

    void SetTargetEnv(spv_target_env environment) { spvSpryOptimizerSetTargetEnv(optimizer.get(), environment); }
    void SetMessageConsumer(MessageConsumer newConsumer) { messageConsumer = std::move(newConsumer); }
    const MessageConsumer &consumer() const { return messageConsumer; }

    /* No effect: spry's passes leave a module valid. */
    Optimizer &SetValidateAfterAll(bool) { return *this; }

    Optimizer &RegisterPass(PassToken &&pass)
    {
        RegisterPassFromFlag(pass.flag, pass.preservesInterface);
        return *this;
    }
    Optimizer &RegisterPerformancePasses(bool preservesInterface = false)
    {
        return RegisterPass({"-O", preservesInterface});
    }
    Optimizer &RegisterSizePasses(bool preservesInterface = false) { return RegisterPass({"-Os", preservesInterface}); }
    Optimizer &RegisterLegalizationPasses(bool preservesInterface = false)
    {
        return RegisterPass({"--legalize-hlsl", preservesInterface});
    }

    /* A flag for a pass that spry does not have is refused, and so is every later run. */
    bool RegisterPassFromFlag(const std::string &flag, bool preservesInterface = false)
    {
        const char *text = flag.c_str();
        if (preservesInterface)
            return spvOptimizerRegisterPassesFromFlagsWhilePreservingTheInterface(optimizer.get(), &text, 1);
        return spvOptimizerRegisterPassFromFlag(optimizer.get(), text);
    }
    bool RegisterPassesFromFlags(const std::vector<std::string> &flags, bool preservesInterface = false)
    {
        for (const std::string &flag : flags)
            if (!RegisterPassFromFlag(flag, preservesInterface))
                return false;
        return true;
    }

    /* `words` may be those of `optimized`, which a failure leaves as it was. */
    bool Run(const uint32_t *words, size_t count, std::vector<uint32_t> *optimized,
             spv_optimizer_options options = nullptr) const
    {
        spv_binary binary = nullptr;
        spv_result_t result = spvOptimizerRun(optimizer.get(), words, count, &binary, options);
        detail::takeWords(binary, optimized);
        return result == SPV_SUCCESS;
    }
    bool Run(const uint32_t *words, size_t count, std::vector<uint32_t> *optimized, const ValidatorOptions &,
             bool = false) const
    {
        return Run(words, count, optimized);
    }

  private:
    static void tell(void *self, spv_message_level_t level, const char *message)
    {
        const MessageConsumer &told = static_cast<const Optimizer *>(self)->messageConsumer;
        if (told)
            told(level, "input", spv_position_t(), message);
    }

    detail::Owned<spv_optimizer_t> optimizer;
    MessageConsumer messageConsumer;
};

/* spry never removes an output, so asking for that is refused. */
inline Optimizer::PassToken CreateAggressiveDCEPass(bool preservesInterface = false, bool removesOutputs = false)
{
    return {removesOutputs ? "--eliminate-dead-outputs" : "--eliminate-dead-code-aggressive", preservesInterface};
}

// clang-format off
inline Optimizer::PassToken CreateDeadVariableEliminationPass() { return {"--eliminate-dead-variables", true}; }
inline Optimizer::PassToken CreateStripDebugInfoPass() { return {"--strip-debug", true}; }
inline Optimizer::PassToken CreateStripNonSemanticInfoPass() { return {"--strip-nonsemantic", true}; }
inline Optimizer::PassToken CreateStripReflectInfoPass() { return {"--strip-reflect", true}; }
inline Optimizer::PassToken CreateFreezeSpecConstantValuePass() { return {"--freeze-spec-const", true}; }
inline Optimizer::PassToken CreateCompactIdsPass() { return {"--compact-ids", true}; }
inline Optimizer::PassToken CreateEliminateDeadConstantPass() { return {"--eliminate-dead-const", true}; }
inline Optimizer::PassToken CreateUnifyConstantPass() { return {"--unify-const", true}; }
inline Optimizer::PassToken CreateRemoveDuplicatesPass() { return {"--remove-duplicates", true}; }
inline Optimizer::PassToken CreateInlineExhaustivePass() { return {"--inline-entry-points-exhaustive", true}; }
inline Optimizer::PassToken CreateInlineOpaquePass() { return {"--inline-entry-points-opaque", true}; }
inline Optimizer::PassToken CreateLoopUnrollPass(bool, int = 0) { return {"--loop-unroll", true}; }
inline Optimizer::PassToken CreateBlockMergePass() { return {"--merge-blocks", true}; }
inline Optimizer::PassToken CreateCCPPass() { return {"--ccp", true}; }
inline Optimizer::PassToken CreateCFGCleanupPass() { return {"--cfg-cleanup", true}; }
inline Optimizer::PassToken CreateCodeSinkingPass() { return {"--code-sink", true}; }
inline Optimizer::PassToken CreateCombineAccessChainsPass() { return {"--combine-access-chains", true}; }
inline Optimizer::PassToken CreateCopyPropagateArraysPass() { return {"--copy-propagate-arrays", true}; }
inline Optimizer::PassToken CreateDeadBranchElimPass() { return {"--eliminate-dead-branches", true}; }
inline Optimizer::PassToken CreateDeadInsertElimPass() { return {"--eliminate-dead-inserts", true}; }
inline Optimizer::PassToken CreateEliminateDeadFunctionsPass() { return {"--eliminate-dead-functions", true}; }
inline Optimizer::PassToken CreateFoldSpecConstantOpAndCompositePass() { return {"--fold-spec-const-op-composite", true}; }
inline Optimizer::PassToken CreateIfConversionPass() { return {"--if-conversion", true}; }
inline Optimizer::PassToken CreateInsertExtractElimPass() { return {"--eliminate-insert-extract", true}; }
inline Optimizer::PassToken CreateLocalAccessChainConvertPass() { return {"--convert-local-access-chains", true}; }
inline Optimizer::PassToken CreateLocalMultiStoreElimPass() { return {"--eliminate-local-multi-store", true}; }
inline Optimizer::PassToken CreateLocalRedundancyEliminationPass() { return {"--local-redundancy-elimination", true}; }
inline Optimizer::PassToken CreateLocalSingleBlockLoadStoreElimPass() { return {"--eliminate-local-single-block", true}; }
inline Optimizer::PassToken CreateLocalSingleStoreElimPass() { return {"--eliminate-local-single-store", true}; }
inline Optimizer::PassToken CreateLoopInvariantCodeMotionPass() { return {"--loop-invariant-code-motion", true}; }
inline Optimizer::PassToken CreateMergeReturnPass() { return {"--merge-return", true}; }
inline Optimizer::PassToken CreatePrivateToLocalPass() { return {"--private-to-local", true}; }
inline Optimizer::PassToken CreateReduceLoadSizePass(double = 0) { return {"--reduce-load-size", true}; }
inline Optimizer::PassToken CreateRedundancyEliminationPass() { return {"--redundancy-elimination", true}; }
inline Optimizer::PassToken CreateSSARewritePass() { return {"--ssa-rewrite", true}; }
inline Optimizer::PassToken CreateScalarReplacementPass(uint32_t = 0) { return {"--scalar-replacement", true}; }
inline Optimizer::PassToken CreateSimplificationPass() { return {"--simplify-instructions", true}; }
inline Optimizer::PassToken CreateStrengthReductionPass() { return {"--strength-reduction", true}; }
inline Optimizer::PassToken CreateVectorDCEPass() { return {"--vector-dce", true}; }
inline Optimizer::PassToken CreateWrapOpKillPass() { return {"--wrap-opkill", true}; }
// clang-format on

} // namespace spvtools

#endif
