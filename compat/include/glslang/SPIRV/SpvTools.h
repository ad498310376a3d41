/* Lists a module as spirv-dis does. To transform one, use spirv-tools/optimizer.hpp. */
#ifndef SPRY_GLSLANG_SPV_TOOLS_H
#define SPRY_GLSLANG_SPV_TOOLS_H

#include <ostream>

#include <spirv-tools/libspirv.h>

#include "GlslangToSpv.h"

namespace glslang
{

/* The listing is the same in any environment. */
inline void SpirvToolsDisassemble(std::ostream &out, const std::vector<unsigned> &words,
                                  spv_target_env = SPV_ENV_UNIVERSAL_1_6)
{
    out << detail::takeText(glslang_spry_disassemble(words.data(), words.size(), true));
}

} // namespace glslang

#endif
