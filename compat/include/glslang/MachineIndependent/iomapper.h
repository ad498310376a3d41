/* What TProgram::mapIO takes to number the stages of a program as one. A program's own resolvers and mappers would need
 * glslang's tree, so no class can be derived from these. */
#ifndef SPRY_GLSLANG_IOMAPPER_H
#define SPRY_GLSLANG_IOMAPPER_H

#include "localintermediate.h"

namespace glslang
{

class TIoMapResolver
{
  public:
    virtual ~TIoMapResolver() = default;

  private:
    friend class TDefaultGlslIoResolver;
    explicit TIoMapResolver(const TIntermediate &) {}
};

class TDefaultGlslIoResolver final : public TIoMapResolver
{
  public:
    explicit TDefaultGlslIoResolver(const TIntermediate &firstStage) : TIoMapResolver(firstStage) {}
};

class TIoMapper
{
  public:
    virtual ~TIoMapper() = default;

  private:
    friend class TGlslIoMapper;
    TIoMapper() = default;
};

class TGlslIoMapper final : public TIoMapper
{
  public:
    TGlslIoMapper() : TIoMapper() {}
};

/* For the caller to delete. */
inline TIoMapper *GetGlslIoMapper()
{
    return new TGlslIoMapper;
}

} // namespace glslang

#endif
