/* A stage, as GlslangToSpv takes it. It has no tree to walk. */
#ifndef SPRY_GLSLANG_LOCALINTERMEDIATE_H
#define SPRY_GLSLANG_LOCALINTERMEDIATE_H

#include "../spry/enumerations.h"
#include "../spry/handles.h"

namespace glslang
{

namespace detail
{

class Generation;

/* What a shader shares with its stage of a program, either of which may be told these after linking. */
struct Unit {
    Owned<glslang_shader_t> shader;
    EShLanguage stage;
    std::string sourceFile, sourceText;
};

} // namespace detail

class TIntermediate
{
  public:
    EShLanguage getStage() const { return unit->stage; }

    /* For debug information, which otherwise has the name and the text that were parsed. */
    void setSourceFile(const char *file) { unit->sourceFile = file ? file : ""; }
    void addSourceText(const char *text, size_t length) { unit->sourceText.append(text, length); }
    const std::string &getSourceFile() const { return unit->sourceFile; }
    const std::string &getSourceText() const { return unit->sourceText; }

  private:
    friend class TShader;
    friend class TProgram;
    friend class detail::Generation;

    std::shared_ptr<detail::Unit> unit;
    glslang_program_t *program = nullptr; /* null in a shader's own */
};

} // namespace glslang

#endif
