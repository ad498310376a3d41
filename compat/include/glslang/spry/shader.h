/* TShader, of ShaderLang.h. */
#ifndef SPRY_GLSLANG_CLASS_SHADER_H
#define SPRY_GLSLANG_CLASS_SHADER_H

#include <vector>

#include "../MachineIndependent/Versions.h"
#include "../MachineIndependent/localintermediate.h"

namespace glslang
{

/* It must outlive the work of any program that it is added to. One thread at a time may use it or such a program. */
class TShader
{
  public:
    class Includer
    {
      public:
        /* An empty name means failure, and the data then says why. */
        struct IncludeResult {
            IncludeResult(const std::string &name, const char *data, size_t length, void *user)
                : headerName(name), headerData(data), headerLength(length), userData(user)
            {
            }

            const std::string headerName;
            const char *const headerData;
            const size_t headerLength;
            void *userData;
        };

        /* Each takes the name that is sought, the includer's and the depth. "name" is asked of both, in this order. */
        virtual IncludeResult *includeLocal(const char *, const char *, size_t) { return nullptr; }
        virtual IncludeResult *includeSystem(const char *, const char *, size_t) { return nullptr; }
        virtual void releaseInclude(IncludeResult *) = 0;
        virtual ~Includer() = default;
    };

    class ForbidIncluder : public Includer
    {
      public:
        void releaseInclude(IncludeResult *) override {}
    };

    explicit TShader(EShLanguage stage) : inclusion(new Inclusion())
    {
        input.stage = static_cast<glslang_stage_t>(stage);
        input.code = "";
        input.callbacks = {askSystem, askLocal, release};
        input.callbacks_ctx = inclusion.get();
        intermediate.unit = std::make_shared<detail::Unit>();
        intermediate.unit->shader = detail::own(glslang_shader_create(&input));
        intermediate.unit->stage = stage;
    }

    TShader(TShader &&) = default;
    virtual ~TShader() = default;

    /* The source. These strings, and the arrays of them, are not read until it is parsed or preprocessed. */

    void setStrings(const char *const *texts, int count) { setStringsWithLengths(texts, nullptr, count); }
    void setStringsWithLengths(const char *const *texts, const int *lengths, int count)
    {
        setStringsWithLengthsAndNames(texts, lengths, nullptr, count);
    }
    void setStringsWithLengthsAndNames(const char *const *texts, const int *lengths, const char *const *names,
                                       int count)
    {
        strings = Strings{texts, lengths, names, count};
    }
    void getStrings(const char *const *&texts, int &count) const
    {
        texts = strings.texts;
        count = strings.count;
    }
    void setPreamble(const char *text) { preamble = text; }

    /* The environment */

    void setEnvInput(EShSource language, EShLanguage, EShClient client, int)
    {
        input.language = static_cast<glslang_source_t>(language);
        dialect = client;
    }
    void setEnvClient(EShClient client, EShTargetClientVersion version)
    {
        input.client = static_cast<glslang_client_t>(client);
        input.client_version = static_cast<glslang_target_client_version_t>(version);
    }
    void setEnvTarget(EShTargetLanguage language, EShTargetLanguageVersion version)
    {
        input.target_language = static_cast<glslang_target_language_t>(language);
        input.target_language_version = static_cast<glslang_target_language_version_t>(version);
    }
    void setEnvTargetHlslFunctionality1()
    {
        hasHlslFunctionality1 = true;
        set(GLSLANG_SPRY_HLSL_FUNCTIONALITY1, true);
    }
    void setEnvInputVulkanRulesRelaxed()
    {
        hasRelaxedRules = true;
        glslang_shader_set_options(handle(), GLSLANG_SHADER_VULKAN_RULES_RELAXED);
    }
    bool getEnvTargetHlslFunctionality1() const { return hasHlslFunctionality1; }
    bool getEnvInputVulkanRulesRelaxed() const { return hasRelaxedRules; }

    /* The code */

    void setEntryPoint(const char *name) { glslang_shader_set_entry_point(handle(), name); }
    void setSourceEntryPoint(const char *name) { glslang_shader_set_source_entry_point(handle(), name); }
    void setOverrideVersion(int version) { glslang_shader_set_glsl_version(handle(), version); }
    void setInvertY(bool isOn) { glslang_shader_set_invert_y(handle(), isOn); }
    void setDxPositionW(bool isOn) { set(GLSLANG_SPRY_DX_POSITION_W, isOn); }
    void setFlattenUniformArrays(bool isOn) { set(GLSLANG_SPRY_FLATTEN_UNIFORM_ARRAYS, isOn); }
    void setNoStorageFormat(bool isOn) { set(GLSLANG_SPRY_NO_STORAGE_FORMAT, isOn); }
    void setNanMinMaxClamp(bool isOn) { set(GLSLANG_SPRY_NAN_CLAMP, isOn); }
    void setDiscardIsTerminate(bool isOn) { set(GLSLANG_SPRY_DISCARD_TERMINATES, isOn); }
    void setTextureSamplerTransformMode(EShTextureSamplerTransformMode mode)
    {
        set(GLSLANG_SPRY_COMBINE_SAMPLERS, mode == EShTexSampTransUpgradeTextureRemoveSampler);
    }
    void setSourceFile(const char *file) { intermediate.setSourceFile(file); }
    void addSourceText(const char *text, size_t length) { intermediate.addSourceText(text, length); }

    /* Bindings and locations. Shifts and placements wait for TProgram::mapIO. */

    void setAutoMapBindings(bool isOn) { set(GLSLANG_SPRY_AUTO_BINDINGS, isOn); }
    void setAutoMapLocations(bool isOn) { set(GLSLANG_SPRY_AUTO_LOCATIONS, isOn); }
    void setHlslIoMapping(bool isOn) { set(GLSLANG_SPRY_HLSL_IO_MAPPING, isOn); }
    void setBindingsPerResourceType()
    {
        glslang_shader_set_options(handle(), GLSLANG_SHADER_BINDINGS_PER_RESOURCE_TYPE);
    }
    void setShiftBinding(TResourceType type, unsigned base)
    {
        glslang_shader_shift_binding(handle(), static_cast<glslang_resource_type_t>(type), base);
    }
    void setShiftBindingForSet(TResourceType type, unsigned base, unsigned descriptorSet)
    {
        glslang_shader_shift_binding_for_set(handle(), static_cast<glslang_resource_type_t>(type), base, descriptorSet);
    }
    void setShiftSamplerBinding(unsigned base) { setShiftBinding(EResSampler, base); }
    void setShiftTextureBinding(unsigned base) { setShiftBinding(EResTexture, base); }
    void setShiftImageBinding(unsigned base) { setShiftBinding(EResImage, base); }
    void setShiftUboBinding(unsigned base) { setShiftBinding(EResUbo, base); }
    void setShiftCbufferBinding(unsigned base) { setShiftBinding(EResUbo, base); }
    void setShiftSsboBinding(unsigned base) { setShiftBinding(EResSsbo, base); }
    void setShiftUavBinding(unsigned base) { setShiftBinding(EResUav, base); }

    /* The words are a set alone, or a register, a set and a binding for each resource. */
    void setResourceSetBinding(const std::vector<std::string> &words)
    {
        std::vector<const char *> texts;
        texts.reserve(words.size());
        for (const std::string &word : words)
            texts.push_back(word.c_str());
        glslang_shader_set_resource_set_binding(handle(), texts.data(), static_cast<unsigned>(texts.size()));
    }
    void addUniformLocationOverride(const char *name, int location)
    {
        glslang_spry_shader_locate_uniform(handle(), name, static_cast<unsigned>(location));
    }
    void setUniformLocationBase(int base) { addUniformLocationOverride(nullptr, base); }

    /* The blocks in which Vulkan's relaxed rules gather loose uniforms and atomic counters */

    void setGlobalUniformBlockName(const char *name) { glslang_shader_set_default_uniform_block_name(handle(), name); }
    void setGlobalUniformSet(unsigned descriptorSet) { placeUniformBlock(descriptorSet, uniformBlockBinding); }
    void setGlobalUniformBinding(unsigned binding) { placeUniformBlock(uniformBlockSet, binding); }
    void setAtomicCounterBlockName(const char *name) { placeCounterBlocks(name, counterBlockSet); }
    void setAtomicCounterBlockSet(unsigned descriptorSet) { placeCounterBlocks(counterBlockName, descriptorSet); }

    /* After either of these, parsing fails and says why. */

    void addBlockStorageOverride(const char *, TBlockStorageClass)
    {
        glslang_spry_shader_refuse(handle(), "changing the storage of a block is not supported");
    }
    void setCompileOnly() { glslang_spry_shader_refuse(handle(), "compiling without linking is not supported"); }

    /* These change nothing: SpvOptions alone choose the debug information, and there is one style of message. */

    void setDebugInfo(bool) {}
    void setEnhancedMsgs() {}
    void setUniqueId(unsigned long long) {}
    void addProcesses(const std::vector<std::string> &) {}

    /* The steps. On failure, the log says why. */

    bool preprocess(const TBuiltInResource *limits, int defaultVersion, EProfile, bool forcesVersion, bool,
                    EShMessages messages, std::string *output, Includer &includer)
    {
        bool isDone = run(glslang_shader_preprocess, limits, defaultVersion, forcesVersion, messages, includer);
        *output = glslang_shader_get_preprocessed_code(handle());
        return isDone;
    }
    bool parse(const TBuiltInResource *limits, int defaultVersion, EProfile, bool forcesVersion, bool,
               EShMessages messages, Includer &includer)
    {
        return run(glslang_shader_parse, limits, defaultVersion, forcesVersion, messages, includer);
    }
    bool parse(const TBuiltInResource *limits, int defaultVersion, EProfile defaultProfile, bool forcesVersion,
               bool isForwardCompatible, EShMessages messages)
    {
        ForbidIncluder none;
        return parse(limits, defaultVersion, defaultProfile, forcesVersion, isForwardCompatible, messages, none);
    }
    bool parse(const TBuiltInResource *limits, int defaultVersion, bool isForwardCompatible, EShMessages messages,
               Includer &includer)
    {
        return parse(limits, defaultVersion, ENoProfile, false, isForwardCompatible, messages, includer);
    }
    bool parse(const TBuiltInResource *limits, int defaultVersion, bool isForwardCompatible, EShMessages messages)
    {
        return parse(limits, defaultVersion, ENoProfile, false, isForwardCompatible, messages);
    }

    const char *getInfoLog() { return glslang_shader_get_info_log(handle()); }

    /* The syntax tree, under EShMsgAST. */
    const char *getInfoDebugLog() { return glslang_shader_get_info_debug_log(handle()); }
    EShLanguage getStage() const { return intermediate.getStage(); }
    TIntermediate *getIntermediate() const { return &intermediate; }

  private:
    struct Strings {
        const char *const *texts;
        const int *lengths;
        const char *const *names;
        int count;
    };

    /* The library releases each answer before it asks again. */
    struct Inclusion {
        Includer *includer; /* null outside a step, when the library needs only the answers that it has kept */
        Includer::IncludeResult *answer;
        glsl_include_result_t translated;

        glsl_include_result_t *translate(Includer::IncludeResult *found)
        {
            answer = found;
            if (!found)
                return nullptr;
            translated = {found->headerName.c_str(), found->headerData, found->headerLength};
            return &translated;
        }
    };

    static glsl_include_result_t *askLocal(void *user, const char *name, const char *from, size_t depth)
    {
        Inclusion &state = *static_cast<Inclusion *>(user);
        return state.includer ? state.translate(state.includer->includeLocal(name, from, depth)) : nullptr;
    }
    static glsl_include_result_t *askSystem(void *user, const char *name, const char *from, size_t depth)
    {
        Inclusion &state = *static_cast<Inclusion *>(user);
        return state.includer ? state.translate(state.includer->includeSystem(name, from, depth)) : nullptr;
    }
    static int release(void *user, glsl_include_result_t *)
    {
        Inclusion &state = *static_cast<Inclusion *>(user);
        state.includer->releaseInclude(state.answer);
        return 0;
    }

    glslang_shader_t *handle() const { return intermediate.unit->shader.get(); }
    void set(glslang_spry_switch_t which, bool isOn) { glslang_spry_shader_set_switch(handle(), which, isOn); }

    void placeUniformBlock(unsigned descriptorSet, unsigned binding)
    {
        uniformBlockSet = descriptorSet;
        uniformBlockBinding = binding;
        glslang_shader_set_default_uniform_block_set_and_binding(handle(), descriptorSet, binding);
    }
    void placeCounterBlocks(const std::string &name, unsigned descriptorSet)
    {
        counterBlockName = name;
        counterBlockSet = descriptorSet;
        glslang_spry_shader_set_counter_block(handle(), counterBlockName.c_str(), descriptorSet);
    }

    bool run(int (*step)(glslang_shader_t *, const glslang_input_t *), const TBuiltInResource *limits,
             int defaultVersion, bool forcesVersion, EShMessages messages, Includer &includer)
    {
        glslang_resource_t resource = {};
        if (limits)
            resource = detail::copyLimits<glslang_resource_t>(*limits);
        glslang_input_t given = input;
        given.resource = limits ? &resource : nullptr;
        given.default_version = defaultVersion;
        given.force_default_version_and_profile = forcesVersion;
        given.messages = static_cast<glslang_messages_t>(messages);
        if (given.client == GLSLANG_CLIENT_NONE) {
            given.client = static_cast<glslang_client_t>(dialect);
            given.client_version = GLSLANG_TARGET_VULKAN_1_0;
        }
        glslang_spry_shader_set_environment(handle(), &given);
        glslang_spry_shader_set_strings(handle(), strings.texts, strings.lengths, strings.names, strings.count);
        glslang_shader_set_preamble(handle(), preamble);

        inclusion->includer = &includer;
        bool isDone = step(handle(), &given) != 0;
        inclusion->includer = nullptr;
        return isDone;
    }

    mutable TIntermediate intermediate;
    std::unique_ptr<Inclusion> inclusion;
    glslang_input_t input = {};
    EShClient dialect = EShClientNone;
    Strings strings = {};
    const char *preamble = nullptr;
    unsigned uniformBlockSet = 0, uniformBlockBinding = ~0U, counterBlockSet = 0;
    std::string counterBlockName = "gl_AtomicCounterBlock";
    bool hasHlslFunctionality1 = false, hasRelaxedRules = false;
};

} // namespace glslang

#endif
