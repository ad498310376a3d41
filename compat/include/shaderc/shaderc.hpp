/* shaderc's C++ interface, over shaderc.h, which describes each call. */
#ifndef SHADERC_SHADERC_HPP_
#define SHADERC_SHADERC_HPP_

#include <memory>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "shaderc.h"

namespace shaderc
{

namespace detail
{

struct Deleter {
    void operator()(shaderc_compilation_result_t result) const { shaderc_result_release(result); }
    void operator()(shaderc_compile_options_t options) const { shaderc_compile_options_release(options); }
    void operator()(shaderc_compiler_t compiler) const { shaderc_compiler_release(compiler); }
};

template <typename Handle> using Owned = std::unique_ptr<typename std::remove_pointer<Handle>::type, Deleter>;

} // namespace detail

/* A range of words or of characters. One that was never filled, or has been moved from, is empty. */
template <typename Element> class CompilationResult
{
  public:
    using element_type = Element;
    using const_iterator = const Element *;

    CompilationResult() = default;
    explicit CompilationResult(shaderc_compilation_result_t handle) : result(handle) {}

    shaderc_compilation_status GetCompilationStatus() const
    {
        return result ? shaderc_result_get_compilation_status(result.get())
                      : shaderc_compilation_status_null_result_object;
    }
    std::string GetErrorMessage() const { return result ? shaderc_result_get_error_message(result.get()) : ""; }
    size_t GetNumErrors() const { return result ? shaderc_result_get_num_errors(result.get()) : 0; }
    size_t GetNumWarnings() const { return result ? shaderc_result_get_num_warnings(result.get()) : 0; }

    const_iterator begin() const
    {
        const void *bytes = result ? shaderc_result_get_bytes(result.get()) : nullptr;
        return static_cast<const_iterator>(bytes);
    }
    const_iterator end() const
    {
        return begin() + (result ? shaderc_result_get_length(result.get()) / sizeof(Element) : 0);
    }
    const_iterator cbegin() const { return begin(); }
    const_iterator cend() const { return end(); }

  private:
    detail::Owned<shaderc_compilation_result_t> result;
};

using SpvCompilationResult = CompilationResult<uint32_t>;
using AssemblyCompilationResult = CompilationResult<char>;
using PreprocessedSourceCompilationResult = CompilationResult<char>;

class CompileOptions
{
  public:
    class IncluderInterface
    {
      public:
        virtual shaderc_include_result *GetInclude(const char *name, shaderc_include_type type, const char *includer,
                                                   size_t depth) = 0;
        virtual void ReleaseInclude(shaderc_include_result *result) = 0;
        virtual ~IncluderInterface() = default;
    };

    CompileOptions() : options(shaderc_compile_options_initialize()) {}
    CompileOptions(CompileOptions &&) = default;

    /* The copy shares the includer, which lasts as long as either. */
    CompileOptions(const CompileOptions &other)
        : options(shaderc_compile_options_clone(other.options.get())), includer(other.includer)
    {
    }

    void AddMacroDefinition(const char *name, size_t nameLength, const char *value, size_t valueLength)
    {
        shaderc_compile_options_add_macro_definition(options.get(), name, nameLength, value, valueLength);
    }
    void AddMacroDefinition(const std::string &name) { AddMacroDefinition(name.data(), name.size(), nullptr, 0); }
    void AddMacroDefinition(const std::string &name, const std::string &value)
    {
        AddMacroDefinition(name.data(), name.size(), value.data(), value.size());
    }
    void SetIncluder(std::unique_ptr<IncluderInterface> &&newIncluder)
    {
        includer = std::move(newIncluder);
        shaderc_compile_options_set_include_callbacks(options.get(), includer ? resolve : nullptr, release,
                                                      includer.get());
    }

    void SetSourceLanguage(shaderc_source_language language)
    {
        shaderc_compile_options_set_source_language(options.get(), language);
    }
    void SetForcedVersionProfile(int version, shaderc_profile profile)
    {
        shaderc_compile_options_set_forced_version_profile(options.get(), version, profile);
    }
    void SetLimit(shaderc_limit limit, int value) { shaderc_compile_options_set_limit(options.get(), limit, value); }
    void SetVulkanRulesRelaxed(bool isOn) { shaderc_compile_options_set_vulkan_rules_relaxed(options.get(), isOn); }
    void SetSuppressWarnings() { shaderc_compile_options_set_suppress_warnings(options.get()); }
    void SetWarningsAsErrors() { shaderc_compile_options_set_warnings_as_errors(options.get()); }

    void SetTargetEnvironment(shaderc_target_env target, uint32_t version)
    {
        shaderc_compile_options_set_target_env(options.get(), target, version);
    }
    void SetTargetSpirv(shaderc_spirv_version version)
    {
        shaderc_compile_options_set_target_spirv(options.get(), version);
    }
    void SetOptimizationLevel(shaderc_optimization_level level)
    {
        shaderc_compile_options_set_optimization_level(options.get(), level);
    }
    void SetGenerateDebugInfo() { shaderc_compile_options_set_generate_debug_info(options.get()); }
    void SetMaxIdBound(uint32_t bound) { shaderc_compile_options_set_max_id_bound(options.get(), bound); }
    void SetInvertY(bool isOn) { shaderc_compile_options_set_invert_y(options.get(), isOn); }
    void SetNanClamp(bool isOn) { shaderc_compile_options_set_nan_clamp(options.get(), isOn); }

    void SetAutoBindUniforms(bool isOn) { shaderc_compile_options_set_auto_bind_uniforms(options.get(), isOn); }
    void SetAutoMapLocations(bool isOn) { shaderc_compile_options_set_auto_map_locations(options.get(), isOn); }
    void SetAutoSampledTextures(bool isOn)
    {
        shaderc_compile_options_set_auto_combined_image_sampler(options.get(), isOn);
    }
    void SetPreserveBindings(bool isOn) { shaderc_compile_options_set_preserve_bindings(options.get(), isOn); }
    void SetBindingBase(shaderc_uniform_kind kind, uint32_t base)
    {
        shaderc_compile_options_set_binding_base(options.get(), kind, base);
    }
    void SetBindingBaseForStage(shaderc_shader_kind stage, shaderc_uniform_kind kind, uint32_t base)
    {
        shaderc_compile_options_set_binding_base_for_stage(options.get(), stage, kind, base);
    }

    void SetHlslIoMapping(bool isOn) { shaderc_compile_options_set_hlsl_io_mapping(options.get(), isOn); }
    void SetHlslOffsets(bool isOn) { shaderc_compile_options_set_hlsl_offsets(options.get(), isOn); }
    void SetHlslFunctionality1(bool isOn) { shaderc_compile_options_set_hlsl_functionality1(options.get(), isOn); }
    void SetHlsl16BitTypes(bool isOn) { shaderc_compile_options_set_hlsl_16bit_types(options.get(), isOn); }
    void SetHlslRegisterSetAndBinding(const std::string &name, const std::string &set, const std::string &binding)
    {
        shaderc_compile_options_set_hlsl_register_set_and_binding(options.get(), name.c_str(), set.c_str(),
                                                                  binding.c_str());
    }
    void SetHlslRegisterSetAndBindingForStage(shaderc_shader_kind stage, const std::string &name,
                                              const std::string &set, const std::string &binding)
    {
        shaderc_compile_options_set_hlsl_register_set_and_binding_for_stage(options.get(), stage, name.c_str(),
                                                                            set.c_str(), binding.c_str());
    }

  private:
    friend class Compiler;

    static shaderc_include_result *resolve(void *user, const char *name, int type, const char *from, size_t depth)
    {
        return static_cast<IncluderInterface *>(user)->GetInclude(name, shaderc_include_type(type), from, depth);
    }
    static void release(void *user, shaderc_include_result *result)
    {
        static_cast<IncluderInterface *>(user)->ReleaseInclude(result);
    }

    detail::Owned<shaderc_compile_options_t> options;
    std::shared_ptr<IncluderInterface> includer;
};

/* Each call takes a source as a string, or as a pointer and a length. The entry point is "main" unless it is named. */
class Compiler
{
  public:
    Compiler() : compiler(shaderc_compiler_initialize()) {}

    bool IsValid() const { return compiler != nullptr; }

    SpvCompilationResult CompileGlslToSpv(const char *text, size_t length, shaderc_shader_kind kind,
                                          const char *fileName, const char *entryPoint,
                                          const CompileOptions &options) const
    {
        return SpvCompilationResult(
            shaderc_compile_into_spv(compiler.get(), text, length, kind, fileName, entryPoint, options.options.get()));
    }
    SpvCompilationResult CompileGlslToSpv(const char *text, size_t length, shaderc_shader_kind kind,
                                          const char *fileName, const CompileOptions &options = CompileOptions()) const
    {
        return CompileGlslToSpv(text, length, kind, fileName, "main", options);
    }
    SpvCompilationResult CompileGlslToSpv(const std::string &text, shaderc_shader_kind kind, const char *fileName,
                                          const char *entryPoint, const CompileOptions &options) const
    {
        return CompileGlslToSpv(text.data(), text.size(), kind, fileName, entryPoint, options);
    }
    SpvCompilationResult CompileGlslToSpv(const std::string &text, shaderc_shader_kind kind, const char *fileName,
                                          const CompileOptions &options = CompileOptions()) const
    {
        return CompileGlslToSpv(text, kind, fileName, "main", options);
    }

    AssemblyCompilationResult CompileGlslToSpvAssembly(const char *text, size_t length, shaderc_shader_kind kind,
                                                       const char *fileName, const char *entryPoint,
                                                       const CompileOptions &options) const
    {
        return AssemblyCompilationResult(shaderc_compile_into_spv_assembly(compiler.get(), text, length, kind, fileName,
                                                                           entryPoint, options.options.get()));
    }
    AssemblyCompilationResult CompileGlslToSpvAssembly(const char *text, size_t length, shaderc_shader_kind kind,
                                                       const char *fileName, const CompileOptions &options) const
    {
        return CompileGlslToSpvAssembly(text, length, kind, fileName, "main", options);
    }
    AssemblyCompilationResult CompileGlslToSpvAssembly(const std::string &text, shaderc_shader_kind kind,
                                                       const char *fileName, const char *entryPoint,
                                                       const CompileOptions &options) const
    {
        return CompileGlslToSpvAssembly(text.data(), text.size(), kind, fileName, entryPoint, options);
    }
    AssemblyCompilationResult CompileGlslToSpvAssembly(const std::string &text, shaderc_shader_kind kind,
                                                       const char *fileName, const CompileOptions &options) const
    {
        return CompileGlslToSpvAssembly(text, kind, fileName, "main", options);
    }

    PreprocessedSourceCompilationResult PreprocessGlsl(const char *text, size_t length, shaderc_shader_kind kind,
                                                       const char *fileName, const CompileOptions &options) const
    {
        return PreprocessedSourceCompilationResult(shaderc_compile_into_preprocessed_text(
            compiler.get(), text, length, kind, fileName, "main", options.options.get()));
    }
    PreprocessedSourceCompilationResult PreprocessGlsl(const std::string &text, shaderc_shader_kind kind,
                                                       const char *fileName, const CompileOptions &options) const
    {
        return PreprocessGlsl(text.data(), text.size(), kind, fileName, options);
    }

    SpvCompilationResult AssembleToSpv(const char *text, size_t length,
                                       const CompileOptions &options = CompileOptions()) const
    {
        return SpvCompilationResult(shaderc_assemble_into_spv(compiler.get(), text, length, options.options.get()));
    }
    SpvCompilationResult AssembleToSpv(const std::string &text, const CompileOptions &options = CompileOptions()) const
    {
        return AssembleToSpv(text.data(), text.size(), options);
    }

  private:
    detail::Owned<shaderc_compiler_t> compiler;
};

} // namespace shaderc

#endif
