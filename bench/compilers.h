/* The compilers under measurement. Each compiles for Vulkan 1.2, does not validate its output, and follows no includes.
 */
#ifndef SPRY_BENCH_COMPILERS_H
#define SPRY_BENCH_COMPILERS_H

#include "corpus.h"

/* Returns the module's size in words, or 0 if it refuses the shader. */
typedef size_t Compiler(const Shader *shader, bool optimizes);

Compiler compile_with_spry, compile_with_glslang;

/* spirv-opt -O, which checks its input first as spry does; and its passes alone. */
Compiler optimize_with_spirv_tools, optimize_unchecked_with_spirv_tools;

/* A module to Vulkan GLSL. These return the length of the text. Only spry verifies the module. */
Compiler write_glsl_with_spry, write_glsl_with_spirv_cross;

/* wgpu-native has naga write SPIR-V only while a driver builds a pipeline, which would swamp the time. So this only
 * parses and validates, which flatters naga, and returns 1 on success. */
Compiler check_with_naga;

/* The most bytes that spry holds at once while it compiles `shader`. */
size_t peak_allocation_of_spry(const Shader *shader, bool optimizes);

#endif
