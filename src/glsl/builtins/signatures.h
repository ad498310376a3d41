/* The words that tables/functions.def is written in. */
#ifndef SPRY_GLSL_BUILTINS_SIGNATURES_H
#define SPRY_GLSL_BUILTINS_SIGNATURES_H

#include "glsl/builtins/row.h"

/* clang-format off */
/* What T can be made of, and its shapes. */
#define ONLY(scalar) BIT(SCALAR_##scalar)
#define FLOATS FLOAT_SCALARS
#define SINGLES (ONLY(F16) | ONLY(F32))
#define INTEGERS INTEGER_SCALARS
#define SIGNED SIGNED_SCALARS
#define WORDS_32 (ONLY(I32) | ONLY(U32))
#define WORDS_64 (ONLY(I64) | ONLY(U64))
#define NARROW_SIGNED (SIGNED & ~ONLY(I64))
#define NUMBERS NUMBER_SCALARS
#define SCALARS_ONLY SHAPES_SCALAR
#define VECTORS SHAPES_VECTOR
#define ANY (SHAPES_SCALAR | SHAPES_VECTOR)
#define MATRICES (SHAPES_SQUARE | SHAPES_OBLONG)
#define NO_T 0, 0

/* Patterns. S is the scalar of T, and LIKE_T has the shape of T. */
#define T PATTERN(ELEMENT_OF_T, SHAPE_OF_T)
#define S SIZED_T(1)
#define SIZED_T(size) PATTERN(ELEMENT_OF_T, size)
#define LIKE_T(scalar) PATTERN(SCALAR_##scalar, SHAPE_OF_T)
#define COLUMN_OF_T PATTERN(ELEMENT_OF_T, SHAPE_COLUMN)
#define ROW_OF_T PATTERN(ELEMENT_OF_T, SHAPE_ROW)
#define TRANSPOSED_T PATTERN(ELEMENT_OF_T, SHAPE_TRANSPOSED)
#define VEC(scalar, size) PATTERN(SCALAR_##scalar, size)
#define VOID PATTERN(STATIC_VOID, SHAPE_STATIC_TYPE)
#define BOOL PATTERN(SCALAR_BOOL, 1)
#define INT VEC(I32, 1)
#define UINT VEC(U32, 1)
#define FLOAT VEC(F32, 1)
#define SIGNED_T PATTERN(ELEMENT_SIGNED_OF_T, SHAPE_OF_T)
#define UNSIGNED_T PATTERN(ELEMENT_UNSIGNED_OF_T, SHAPE_OF_T)
#define MATRIX(columns, rows) PATTERN(STATIC_TYPE_INDEX(SCALAR_F32, columns, rows), SHAPE_STATIC_TYPE)
#define COUNTER PATTERN(STATIC_ATOMIC_COUNTER, SHAPE_STATIC_TYPE)
#define SCENE PATTERN(STATIC_ACCELERATION_STRUCTURE, SHAPE_STATIC_TYPE)
#define QUERY PATTERN(STATIC_RAY_QUERY, SHAPE_STATIC_TYPE)
#define HIT_EXT PATTERN(STATIC_HIT_OBJECT, SHAPE_STATIC_TYPE)
#define HIT_NV PATTERN(STATIC_HIT_OBJECT_NV, SHAPE_STATIC_TYPE)
#define OUT(pattern) ((pattern) | PATTERN_OUT)
#define REF(pattern) ((pattern) | PATTERN_REFERENCE)
#define CONSTANT(pattern) ((pattern) | PATTERN_CONSTANT)
#define HIGH(pattern) ((pattern) | PATTERN_HIGH)

/* Patterns with a PatternTag. */
#define TAGGED(pattern, tag) ((pattern) | (Pattern)(tag) << PATTERN_VALUE_SHIFT)
#define COMMITTED TAGGED(CONSTANT(BOOL), AS_INTEGER)
#define CLUSTER TAGGED(CONSTANT(UINT), POWER_OF_TWO)
#define LOCATED(storage) TAGGED(CONSTANT(INT), LOCATION | STORAGE_##storage << TAG_BITS)
#define RESULTS(size, count) TAGGED(OUT(PATTERN(STATIC_POISON, SHAPE_STATIC_TYPE)), RESULT_ARRAY | ((size) << 2 | (count)) << TAG_BITS)

/* Implied operands. */
#define LITERAL(value) (IMPLIED(value) | PATTERN_WORD)
#define SCAN(operation) LITERAL(SpvGroupOperation##operation)
#define SCOPE(scope) IMPLIED(SpvScope##scope)
#define FENCE(memory) IMPLIED(SpvMemorySemanticsAcquireReleaseMask | (memory))
#define BUFFER_MEMORY SpvMemorySemanticsUniformMemoryMask
#define SHARED_MEMORY SpvMemorySemanticsWorkgroupMemoryMask
#define IMAGE_MEMORY SpvMemorySemanticsImageMemoryMask
#define COUNTER_MEMORY SpvMemorySemanticsAtomicCounterMemoryMask
#define ALL_MEMORY (BUFFER_MEMORY | SHARED_MEMORY | IMAGE_MEMORY | COUNTER_MEMORY)

#define AMD_BALLOT SPV_SET_AMD_SHADER_BALLOT
#define AMD_GCN SPV_SET_AMD_GCN_SHADER
#define AMD_TRINARY SPV_SET_AMD_SHADER_TRINARY_MINMAX
#define AMD_VERTEX_PARAMETER SPV_SET_AMD_SHADER_EXPLICIT_VERTEX_PARAMETER

/* Rows. The extra expansion lets NO_T stand for two arguments. */
#define EXPANDED(macro, arguments) macro arguments
#define BUILTIN_ROW(kind, set, op, gate, stages, ...) {kind, set, op, gate, stages, EXPANDED(SIGNATURE, (__VA_ARGS__))},
#define FN(name, op, gate, ...) EXPANDED_ROW((ROW_OPERATION, 0, OP_##op, GATE_##gate, __VA_ARGS__))
#define SPV(name, op, gate, ...) EXPANDED_ROW((ROW_INSTRUCTION, 0, op, GATE_##gate, __VA_ARGS__))
#define GROUP(name, op, gate, ...) EXPANDED_ROW((ROW_GROUP, 0, OP_##op, GATE_##gate, __VA_ARGS__))
#define SET(name, set, number, gate, ...) EXPANDED_ROW((ROW_INSTRUCTION, set, number, GATE_##gate, __VA_ARGS__))
#define EXPANDED_ROW(arguments) BUILTIN_ROW arguments
/* clang-format on */

#endif
