/* The part of SPIRV-Tools' C++ interface that spry implements, over libspirv.h. */
#ifndef SPRY_SPIRV_TOOLS_LIBSPIRV_HPP
#define SPRY_SPIRV_TOOLS_LIBSPIRV_HPP

#include <cstdlib>
#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "libspirv.h"

namespace spvtools
{

/* It is given the level, the name of a source, a position and the message. */
using MessageConsumer = std::function<void(spv_message_level_t, const char *, const spv_position_t &, const char *)>;

namespace detail
{

struct Deleter {
    void operator()(spv_context context) const { spvContextDestroy(context); }
    void operator()(spv_optimizer_options options) const { spvOptimizerOptionsDestroy(options); }
    void operator()(spv_optimizer_t *optimizer) const { spvOptimizerDestroy(optimizer); }
    void operator()(spv_binary binary) const { spvBinaryDestroy(binary); }
    void operator()(spv_text text) const { spvTextDestroy(text); }
    void operator()(spv_diagnostic diagnostic) const { spvDiagnosticDestroy(diagnostic); }
};

template <typename Object> using Owned = std::unique_ptr<Object, Deleter>;

/* Ends the program if there was no memory, as `new` does in the many engines that have no exceptions. */
template <typename Object> Owned<Object> own(Object *object)
{
    if (!object)
        std::abort();
    return Owned<Object>(object);
}

inline void takeWords(spv_binary binary, std::vector<uint32_t> *words)
{
    Owned<spv_binary_t> owned(binary);
    if (owned)
        words->assign(owned->code, owned->code + owned->wordCount);
}

} // namespace detail

/* These change nothing. spry's verifier takes every layout that scalarBlockLayout allows, and legal modules alone,
 * which are all that spry makes from HLSL. */
class ValidatorOptions
{
  public:
    void SetBeforeHlslLegalization(bool) {}
    void SetRelaxLogicalPointer(bool) {}
    void SetRelaxBlockLayout(bool) {}
    void SetUniformBufferStandardLayout(bool) {}
    void SetScalarBlockLayout(bool) {}
    void SetWorkgroupScalarBlockLayout(bool) {}
    void SetSkipBlockLayout(bool) {}
    void SetAllowLocalSizeId(bool) {}
    void SetFriendlyNames(bool) {}
};

class OptimizerOptions
{
  public:
    OptimizerOptions() : options(detail::own(spvOptimizerOptionsCreate())) {}
    operator spv_optimizer_options() const { return options.get(); }

    void set_preserve_bindings(bool isOn) { spvOptimizerOptionsSetPreserveBindings(*this, isOn); }
    void set_preserve_spec_constants(bool isOn) { spvOptimizerOptionsSetPreserveSpecConstants(*this, isOn); }

    /* These change nothing: a module is always verified, and its ids are always renumbered. */
    void set_run_validator(bool) {}
    void set_validator_options(const ValidatorOptions &) {}
    void set_max_id_bound(uint32_t) {}

  private:
    detail::Owned<spv_optimizer_options_t> options;
};

class SpirvTools
{
  public:
    enum : uint32_t {
        kDefaultAssembleOption = SPV_TEXT_TO_BINARY_OPTION_NONE,
        kDefaultDisassembleOption = SPV_BINARY_TO_TEXT_OPTION_NO_HEADER | SPV_BINARY_TO_TEXT_OPTION_FRIENDLY_NAMES
    };

    explicit SpirvTools(spv_target_env environment) : context(spvContextCreate(environment)) {}

    bool IsValid() const { return context != nullptr; }
    void SetMessageConsumer(MessageConsumer newConsumer) { consumer = std::move(newConsumer); }

    bool Assemble(const char *text, size_t length, std::vector<uint32_t> *words,
                  uint32_t options = kDefaultAssembleOption) const
    {
        spv_binary binary = nullptr;
        spv_diagnostic diagnostic = nullptr;
        spv_result_t result = spvTextToBinaryWithOptions(context.get(), text, length, options, &binary, &diagnostic);
        detail::takeWords(binary, words);
        return report(result, diagnostic);
    }
    bool Assemble(const std::string &text, std::vector<uint32_t> *words,
                  uint32_t options = kDefaultAssembleOption) const
    {
        return Assemble(text.data(), text.size(), words, options);
    }

    bool Disassemble(const uint32_t *words, size_t count, std::string *text,
                     uint32_t options = kDefaultDisassembleOption) const
    {
        spv_text listing = nullptr;
        spv_diagnostic diagnostic = nullptr;
        spv_result_t result = spvBinaryToText(context.get(), words, count, options, &listing, &diagnostic);
        detail::Owned<spv_text_t> owned(listing);
        if (owned)
            text->assign(owned->str, owned->length);
        return report(result, diagnostic);
    }
    bool Disassemble(const std::vector<uint32_t> &words, std::string *text,
                     uint32_t options = kDefaultDisassembleOption) const
    {
        return Disassemble(words.data(), words.size(), text, options);
    }

    bool Validate(const uint32_t *words, size_t count, const ValidatorOptions & = ValidatorOptions()) const
    {
        spv_diagnostic diagnostic = nullptr;
        spv_result_t result = spvValidateBinary(context.get(), words, count, &diagnostic);
        return report(result, diagnostic);
    }
    bool Validate(const std::vector<uint32_t> &words) const { return Validate(words.data(), words.size()); }

  private:
    bool report(spv_result_t result, spv_diagnostic diagnostic) const
    {
        detail::Owned<spv_diagnostic_t> owned(diagnostic);
        if (owned && consumer)
            consumer(SPV_MSG_ERROR, "input", owned->position, owned->error);
        return result == SPV_SUCCESS;
    }

    detail::Owned<spv_context_t> context;
    MessageConsumer consumer;
};

} // namespace spvtools

#endif
