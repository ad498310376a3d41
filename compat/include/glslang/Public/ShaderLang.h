/* glslang's C++ interface, as spry implements it. Programs that were written for glslang 16.6 compile against it, but
 * must be compiled again: the classes are all in these headers, over the C functions of libglslang. */
#ifndef SPRY_GLSLANG_SHADER_LANG_H
#define SPRY_GLSLANG_SHADER_LANG_H

#include "../spry/program.h"
#include "../spry/shader.h"

namespace glslang
{

/* spry has no global state, so there is nothing to set up or to tear down. */
inline bool InitializeProcess()
{
    return glslang_initialize_process() != 0;
}

inline void FinalizeProcess()
{
    glslang_finalize_process();
}

using Version = glslang_version_t;

inline Version GetVersion()
{
    Version version;
    glslang_get_version(&version);
    return version;
}

inline const char *GetEsslVersionString()
{
    return "OpenGL ES GLSL 3.20 spry";
}

inline const char *GetGlslVersionString()
{
    return "4.60 spry";
}

/* As in the header of a module. spry has no registered id. */
inline int GetKhronosToolId()
{
    return 0;
}

inline const char *StageName(EShLanguage stage)
{
    return glslang_spry_get_stage_name(static_cast<glslang_stage_t>(stage));
}

} // namespace glslang

/* Qt puts its copy of glslang inside this namespace, and its code has a using-directive for it. */
namespace QtShaderTools
{
}

inline int ShInitialize()
{
    return glslang::InitializeProcess();
}

inline int ShFinalize()
{
    glslang::FinalizeProcess();
    return 1;
}

#endif
