/* Lists a module in glslang's notation. */
#ifndef SPRY_GLSLANG_DISASSEMBLE_H
#define SPRY_GLSLANG_DISASSEMBLE_H

#include <iostream>
#include <vector>

#include "../spry/handles.h"

namespace spv
{

inline void Disassemble(std::ostream &out, const std::vector<unsigned> &words)
{
    out << glslang::detail::takeText(glslang_spry_disassemble(words.data(), words.size(), false));
}

} // namespace spv

#endif
