/* From a linked stage to a module, and from a module to a file. */
#ifndef SPRY_GLSLANG_GLSLANG_TO_SPV_H
#define SPRY_GLSLANG_GLSLANG_TO_SPV_H

#include <cstdio>

#include "../Public/ShaderLang.h"
#include "Logger.h"

namespace glslang
{

struct SpvOptions {
    bool generateDebugInfo = false;
    bool stripDebugInfo = false;
    bool disableOptimizer = true; /* HLSL is legalised even so */
    bool optimizeSize = false;
    bool optimizePerformance = false;
    bool disassemble = false; /* to standard output */
    bool validate = false;    /* no effect: spry makes only valid modules */
    bool emitNonSemanticShaderDebugInfo = false;
    bool emitNonSemanticShaderDebugSource = false;
    bool compileOnly = false; /* refused */

    /* These are not read. */
    bool optimizerAllowExpandedIDBound = false;
    const char *compilerSignature = nullptr;
    const char *commandLineArguments = nullptr;
    const char *currentWorkingDirectory = nullptr;
};

namespace detail
{

/* The program of a stage, or one that is made for a shader's own. */
class Generation
{
  public:
    explicit Generation(const TIntermediate &stage) : unit(*stage.unit), program(stage.program)
    {
        if (program)
            return;
        ownProgram = own(glslang_program_create());
        program = ownProgram.get();
        glslang_program_add_shader(program, unit.shader.get());
        glslang_program_link(program, GLSLANG_MSG_DEFAULT_BIT);
    }

    /* Returns why it failed, or else nothing. */
    std::string addModule(std::vector<unsigned> &words, const SpvOptions &options)
    {
        glslang_stage_t stage = static_cast<glslang_stage_t>(unit.stage);
        if (!unit.sourceFile.empty())
            glslang_program_set_source_file(program, stage, unit.sourceFile.c_str());
        if (!unit.sourceText.empty())
            glslang_spry_program_set_source_text(program, stage, unit.sourceText.data(), unit.sourceText.size());
        glslang_spv_options_t translated = translate(options);
        glslang_program_SPIRV_generate_with_options(program, stage, &translated);

        const unsigned *first = glslang_program_SPIRV_get_ptr(program);
        words.insert(words.end(), first, first + glslang_program_SPIRV_get_size(program));
        const char *messages = glslang_program_SPIRV_get_messages(program);
        return messages ? glslang_program_get_info_log(program) + std::string(messages) : std::string();
    }

  private:
    static glslang_spv_options_t translate(const SpvOptions &options)
    {
        glslang_spv_options_t translated = {};
        translated.generate_debug_info = options.generateDebugInfo;
        translated.strip_debug_info = options.stripDebugInfo;
        translated.disable_optimizer = options.disableOptimizer;
        translated.optimize_size = options.optimizeSize;
        translated.optimize_performance = options.optimizePerformance;
        translated.disassemble = options.disassemble;
        translated.emit_nonsemantic_shader_debug_info = options.emitNonSemanticShaderDebugInfo;
        translated.emit_nonsemantic_shader_debug_source = options.emitNonSemanticShaderDebugSource;
        translated.compile_only = options.compileOnly;
        return translated;
    }

    const Unit &unit;
    glslang_program_t *program;
    Owned<glslang_program_t> ownProgram;
};

inline bool writeFile(const char *path, const void *bytes, size_t size)
{
#ifdef _MSC_VER
#pragma warning(suppress : 4996) /* which asks for Microsoft's own fopen_s */
#endif
    std::FILE *file = std::fopen(path, "wb");
    bool isWritten = file && std::fwrite(bytes, 1, size, file) == size;
    return file && std::fclose(file) == 0 && isWritten;
}

} // namespace detail

/* Adds the module to `words`. On failure it adds nothing, and tells the logger why, or else standard error. */
inline void GlslangToSpv(const TIntermediate &stage, std::vector<unsigned> &words, spv::SpvBuildLogger *logger,
                         SpvOptions *options = nullptr)
{
    std::string failure = detail::Generation(stage).addModule(words, options ? *options : SpvOptions());
    if (!failure.empty() && logger)
        logger->error(failure);
    else
        std::fputs(failure.c_str(), stderr);
}

inline void GlslangToSpv(const TIntermediate &stage, std::vector<unsigned> &words, SpvOptions *options = nullptr)
{
    GlslangToSpv(stage, words, nullptr, options);
}

inline void GetSpirvVersion(std::string &version)
{
    version = "0x00010600, Revision 1";
}

/* For the key of a cache: it differs between any two releases of spry, and from glslang's own. */
inline int GetSpirvGeneratorVersion()
{
    return glslang_spry_get_generator_version();
}

inline bool OutputSpvBin(const std::vector<unsigned> &words, const char *path)
{
    return detail::writeFile(path, words.data(), words.size() * sizeof(unsigned));
}

/* Writes hexadecimal numbers with commas: as a C array if there is a name for it, and otherwise bare. */
inline bool OutputSpvHex(const std::vector<unsigned> &words, const char *path, const char *arrayName)
{
    const size_t wordsInLine = 8;
    std::string text = arrayName ? "#pragma once\nconst uint32_t " + std::string(arrayName) + "[] = {" : "";
    for (size_t i = 0; i < words.size(); i++) {
        char number[sizeof ",\n\t0x12345678"];
        std::snprintf(number, sizeof number, "%s%s0x%08x", i ? "," : "", i % wordsInLine ? "" : "\n\t", words[i]);
        text += number;
    }
    text += arrayName ? "\n};\n" : "\n";
    return detail::writeFile(path, text.data(), text.size());
}

} // namespace glslang

#endif
