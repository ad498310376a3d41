/* A shader in each language, with fractions to read and to print, and enough to keep the optimiser busy. */
#ifndef SPRY_TESTS_TOUR_H
#define SPRY_TESTS_TOUR_H

#include "spry/spry.h"

static const struct {
    spry_language language;
    const char *text;
} tour_stops[] = {
    {SPRY_LANGUAGE_GLSL, "#version 450\n"
                         "#define SCALE 0.12345678901234567890\n"
                         "layout(binding = 0) buffer Data { float values[]; };\n"
                         "float weigh(float x) { return x > 1.5e-30 ? x * SCALE : 2.5; }\n"
                         "void main() { for (int i = 0; i < 4; i++) values[i] = weigh(values[i]); }\n"},
    {SPRY_LANGUAGE_HLSL,
     "RWStructuredBuffer<float> values;\n"
     "template <typename T> T weigh(T x) { return x > 1.5e-30 ? x * 0.12345678901234567890 : 2.5; }\n"
     "[numthreads(1, 1, 1)]\n"
     "void main() { [unroll] for (int i = 0; i < 4; i++) values[i] = weigh(values[i]); }\n"},
    {SPRY_LANGUAGE_WGSL,
     "@group(0) @binding(0) var<storage, read_write> values: array<f32>;\n"
     "fn weigh(x: f32) -> f32 { return select(0x1.4p1, x * 0.12345678901234567890, x > 1.5e-30); }\n"
     "@compute @workgroup_size(1)\n"
     "fn main() { for (var i = 0; i < 4; i++) { values[i] = weigh(values[i]); } }\n"},
};

enum { TOUR_LENGTH = sizeof tour_stops / sizeof *tour_stops };

static inline const spry_result *compile_tour_stop(size_t stop, spry_allocator allocator)
{
    return spry_compile(&(spry_source){"tour", tour_stops[stop].text},
                        &(spry_options){.language = tour_stops[stop].language,
                                        .stage = SPRY_STAGE_COMPUTE,
                                        .optimization = SPRY_OPTIMIZE_PERFORMANCE,
                                        .dump_tree = true,
                                        .all_warnings = true,
                                        .allocator = allocator});
}

#endif
