/* TProgram and its reflection, of ShaderLang.h. */
#ifndef SPRY_GLSLANG_CLASS_PROGRAM_H
#define SPRY_GLSLANG_CLASS_PROGRAM_H

#include <list>

#include "../Include/Types.h"
#include "../MachineIndependent/iomapper.h"
#include "shader.h"

namespace glslang
{

/* A uniform, a block, an input or an output. A number that does not apply is -1, but a stride is then 0. */
class TObjectReflection
{
  public:
    /* What an index that is out of range gives. */
    static TObjectReflection badReflection() { return TObjectReflection(); }

    const TType *getType() const { return type.get(); }
    int getBinding() const { return type ? static_cast<int>(type->getQualifier().layoutBinding) : -1; }
    unsigned layoutLocation() const { return type ? type->getQualifier().layoutLocation : ~0U; }

    std::string name;
    int offset = -1;
    int glDefineType = -1; /* OpenGL's number for its type */
    int size = -1;         /* of a block, in bytes; of an array, as far as it is used; otherwise 1 */
    int index = -1;        /* of a block, or of a member's block */
    int counterIndex = -1;
    int numMembers = -1;
    int arrayStride = 0;
    int topLevelArraySize = 0;
    int topLevelArrayStride = 0;
    EShLanguageMask stages = EShLanguageMask(0);

  private:
    friend class TProgram;

    TObjectReflection() = default;
    explicit TObjectReflection(const glslang_spry_row_t &row)
        : name(row.name), offset(row.offset), glDefineType(row.gl_type), size(row.size), index(row.index),
          counterIndex(row.counter_index), numMembers(row.member_count), arrayStride(row.array_stride),
          topLevelArraySize(row.top_level_array_size), topLevelArrayStride(row.top_level_array_stride),
          stages(EShLanguageMask(row.stages)), type(new TType(row.type, qualifierOf(row), row.is_block))
    {
    }

    static TQualifier qualifierOf(const glslang_spry_row_t &row)
    {
        static const TStorageQualifier storages[] = {EvqVaryingIn, EvqVaryingOut, EvqUniform, EvqBuffer, EvqUniform};
        TQualifier qualifier;
        qualifier.storage = storages[row.storage];
        qualifier.layoutSet = static_cast<unsigned>(row.set);
        qualifier.layoutBinding = static_cast<unsigned>(row.binding);
        qualifier.layoutLocation = static_cast<unsigned>(row.location);
        qualifier.layoutOffset = qualifier.isUniformOrBuffer() ? row.offset : -1;
        qualifier.layoutPushConstant = row.storage == GLSLANG_SPRY_STORAGE_PUSH_CONSTANT;
        qualifier.readonly = !row.is_writable;
        qualifier.writeonly = !row.is_readable;
        return qualifier;
    }

    std::shared_ptr<const TType> type;
};

class TProgram
{
  public:
    TProgram() : program(detail::own(glslang_program_create())) {}
    virtual ~TProgram() = default;

    void addShader(TShader *shader) { shaders[shader->getStage()].push_back(shader); }
    std::list<TShader *> &getShaders(EShLanguage stage) { return shaders[stage]; }

    /* It can be done once. */
    bool link(EShMessages messages)
    {
        if (hasLinked)
            return false;
        hasLinked = true;
        for (int stage = 0; stage < EShLangCount; stage++) {
            for (TShader *shader : shaders[stage])
                glslang_program_add_shader(program.get(), shader->getIntermediate()->unit->shader.get());
            if (!shaders[stage].empty())
                intermediates[stage].unit = shaders[stage].front()->getIntermediate()->unit;
            intermediates[stage].program = program.get();
        }
        return glslang_program_link(program.get(), static_cast<int>(messages)) != 0;
    }

    const char *getInfoLog() { return glslang_program_get_info_log(program.get()); }
    const char *getInfoDebugLog() { return glslang_program_get_info_debug_log(program.get()); }

    /* Null if the program has no such stage. */
    TIntermediate *getIntermediate(EShLanguage stage) const
    {
        return intermediates[stage].unit ? &intermediates[stage] : nullptr;
    }

    /* Applies each shader's shifts and placements. With a resolver or a mapper, the stages share one numbering, in
     * which what has the same name gets the same binding or location; with neither, each is numbered by itself. */
    bool mapIO(TIoMapResolver *resolver = nullptr, TIoMapper *mapper = nullptr)
    {
        if (!resolver && !mapper)
            return glslang_program_map_io(program.get()) != 0;
        detail::Owned<glslang_mapper_t> across = detail::own(glslang_glsl_mapper_create());
        return glslang_program_map_io_with_resolver_and_mapper(program.get(), nullptr, across.get()) != 0;
    }

    /* For the caller to delete. Null if the program has no such stage. */
    TIoMapResolver *getGlslIoResolver(EShLanguage stage)
    {
        return getIntermediate(stage) ? new TDefaultGlslIoResolver(*getIntermediate(stage)) : nullptr;
    }

    /* Reflection. `options` has bits of EShReflectionOptions. It can be built once, and is empty until then. */

    bool buildReflection(int options = EShReflectionDefault)
    {
        if (!glslang_spry_program_reflect(program.get(), options))
            return false;
        glslang_spry_row_t row;
        for (int table = 0; table < GLSLANG_SPRY_TABLE_COUNT; table++)
            while (glslang_spry_program_get_row(program.get(), glslang_spry_table_t(table), rows[table].size(), &row))
                rows[table].push_back(TObjectReflection(row));
        for (const TObjectReflection &uniform : rows[GLSLANG_SPRY_UNIFORMS])
            if ((options & EShReflectionSeparateBuffers) && uniform.getType()->isAtomic())
                atomicCounters.push_back(uniform);
        return true;
    }

    void dumpReflection() { glslang_spry_program_print_reflection(program.get()); }
    unsigned getLocalSize(int axis) const { return glslang_spry_program_get_local_size(program.get(), axis); }

    int getNumUniformVariables() const { return count(rows[GLSLANG_SPRY_UNIFORMS]); }
    int getNumUniformBlocks() const { return count(rows[GLSLANG_SPRY_UNIFORM_BLOCKS]); }
    int getNumBufferVariables() const { return count(rows[GLSLANG_SPRY_BUFFER_VARIABLES]); }
    int getNumBufferBlocks() const { return count(rows[GLSLANG_SPRY_BUFFER_BLOCKS]); }
    int getNumPipeInputs() const { return count(rows[GLSLANG_SPRY_INPUTS]); }
    int getNumPipeOutputs() const { return count(rows[GLSLANG_SPRY_OUTPUTS]); }
    int getNumAtomicCounters() const { return count(atomicCounters); }

    const TObjectReflection &getUniform(int i) const { return at(rows[GLSLANG_SPRY_UNIFORMS], i); }
    const TObjectReflection &getUniformBlock(int i) const { return at(rows[GLSLANG_SPRY_UNIFORM_BLOCKS], i); }
    const TObjectReflection &getBufferVariable(int i) const { return at(rows[GLSLANG_SPRY_BUFFER_VARIABLES], i); }
    const TObjectReflection &getBufferBlock(int i) const { return at(rows[GLSLANG_SPRY_BUFFER_BLOCKS], i); }
    const TObjectReflection &getPipeInput(int i) const { return at(rows[GLSLANG_SPRY_INPUTS], i); }
    const TObjectReflection &getPipeOutput(int i) const { return at(rows[GLSLANG_SPRY_OUTPUTS], i); }
    const TObjectReflection &getAtomicCounter(int i) const { return at(atomicCounters, i); }

    /* The index of a uniform, a buffer variable or a block in its own list; -1 if there is none of that name. */
    int getReflectionIndex(const char *name) const
    {
        int found = -1;
        for (int table = GLSLANG_SPRY_UNIFORMS; table <= GLSLANG_SPRY_BUFFER_BLOCKS && found < 0; table++)
            found = glslang_spry_program_find_row(program.get(), glslang_spry_table_t(table), name);
        return found;
    }
    int getReflectionPipeIOIndex(const char *name, bool isInput) const
    {
        return glslang_spry_program_find_row(program.get(), isInput ? GLSLANG_SPRY_INPUTS : GLSLANG_SPRY_OUTPUTS, name);
    }

    /* Older names for the same */

    int getNumLiveUniformVariables() const { return getNumUniformVariables(); }
    int getNumLiveUniformBlocks() const { return getNumUniformBlocks(); }
    int getNumLiveAttributes() const { return getNumPipeInputs(); }
    int getUniformIndex(const char *name) const { return getReflectionIndex(name); }
    int getPipeIOIndex(const char *name, bool isInput) const { return getReflectionPipeIOIndex(name, isInput); }

    const char *getUniformName(int i) const { return getUniform(i).name.c_str(); }
    int getUniformType(int i) const { return getUniform(i).glDefineType; }
    const TType *getUniformTType(int i) const { return getUniform(i).getType(); }
    int getUniformArraySize(int i) const { return getUniform(i).size; }
    int getUniformBufferOffset(int i) const { return getUniform(i).offset; }
    int getUniformBlockIndex(int i) const { return getUniform(i).index; }
    int getUniformBinding(int i) const { return getUniform(i).getBinding(); }
    EShLanguageMask getUniformStages(int i) const { return getUniform(i).stages; }

    const char *getUniformBlockName(int i) const { return getUniformBlock(i).name.c_str(); }
    const TType *getUniformBlockTType(int i) const { return getUniformBlock(i).getType(); }
    int getUniformBlockSize(int i) const { return getUniformBlock(i).size; }
    int getUniformBlockBinding(int i) const { return getUniformBlock(i).getBinding(); }
    int getUniformBlockCounterIndex(int i) const { return getUniformBlock(i).counterIndex; }

    const char *getAttributeName(int i) const { return getPipeInput(i).name.c_str(); }
    int getAttributeType(int i) const { return getPipeInput(i).glDefineType; }
    const TType *getAttributeTType(int i) const { return getPipeInput(i).getType(); }

  private:
    using Rows = std::vector<TObjectReflection>;

    static int count(const Rows &list) { return static_cast<int>(list.size()); }
    const TObjectReflection &at(const Rows &list, int i) const
    {
        return i >= 0 && i < count(list) ? list[static_cast<size_t>(i)] : absent;
    }

    detail::Owned<glslang_program_t> program;
    std::list<TShader *> shaders[EShLangCount];
    mutable TIntermediate intermediates[EShLangCount];
    bool hasLinked = false;
    Rows rows[GLSLANG_SPRY_TABLE_COUNT], atomicCounters;
    TObjectReflection absent;
};

} // namespace glslang

#endif
