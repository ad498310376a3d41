/* spry-bench: times spry beside glslang, SPIRV-Tools and naga, in one process, on the shaders that both sides compile.
 *
 *   cmake -B build -DSPRY_BENCHMARK=ON -DCMAKE_PREFIX_PATH="GLSLANG_PREFIX;WGPU_NATIVE_PREFIX" && cmake --build build
 *   build/spry-bench FOLDER [ROUNDS [CHART.svg]] */
#include <float.h>
#include <stdio.h>
#include <stdlib.h>

#include "chart.h"
#include "compilers.h"
#include "system.h"
#include "threads.h"

enum { SPRY, PEER, COMPILER_COUNT };
enum { DEFAULT_ROUNDS = 7 };

typedef struct Row {
    const char *name;
    spry_language language;
    bool optimizes;
    const char *peer;
    Compiler *compilers[COMPILER_COUNT];
} Row;

static const Row rows[] = {
    {"GLSL", SPRY_LANGUAGE_GLSL, false, "glslang", {compile_with_spry, compile_with_glslang}},
    {"GLSL -O", SPRY_LANGUAGE_GLSL, true, "glslang", {compile_with_spry, compile_with_glslang}},
    {"HLSL", SPRY_LANGUAGE_HLSL, false, "glslang", {compile_with_spry, compile_with_glslang}},
    {"HLSL -O", SPRY_LANGUAGE_HLSL, true, "glslang", {compile_with_spry, compile_with_glslang}},
    {"SPIR-V -O", SPRY_LANGUAGE_SPIRV, true, "spirv-opt", {compile_with_spry, optimize_with_spirv_tools}},
    {"SPIR-V -O", SPRY_LANGUAGE_SPIRV, true, "unchecked", {compile_with_spry, optimize_unchecked_with_spirv_tools}},
#ifdef SPRY_HAS_SPIRV_CROSS
    {"To GLSL", SPRY_LANGUAGE_SPIRV, false, "spv-cross", {write_glsl_with_spry, write_glsl_with_spirv_cross}},
#endif
#ifdef SPRY_HAS_NAGA
    {"WGSL", SPRY_LANGUAGE_WGSL, false, "naga", {compile_with_spry, check_with_naga}},
#endif
};

typedef struct Trial {
    Compiler *compile;
    bool optimizes;
    const Corpus *corpus;
    double seconds; /* CPU time of the quickest round */
    size_t words;
    size_t resident_growth; /* bytes by which a process's peak grows while it compiles every shader */
} Trial;

static void find_common_shaders(const void *question, void *answer)
{
    const Trial *trials = question;
    bool *is_common = answer;
    for (size_t i = 0; i < trials->corpus->count; i++) {
        is_common[i] = true;
        for (const Trial *trial = trials; trial < trials + COMPILER_COUNT; trial++)
            is_common[i] = is_common[i] && trial->compile(&trial->corpus->shaders[i], trial->optimizes) > 0;
    }
}

static void keep_common_shaders(const Trial *trials, Corpus *corpus)
{
    bool *is_common = resize(NULL, corpus->count * sizeof *is_common);
    run_apart(find_common_shaders, trials, is_common, corpus->count * sizeof *is_common);
    corpus_filter(corpus, is_common);
    free(is_common);
}

static size_t compile_all(const Trial *trial)
{
    size_t words = 0;
    for (size_t i = 0; i < trial->corpus->count; i++)
        words += trial->compile(&trial->corpus->shaders[i], trial->optimizes);
    return words;
}

static void measure_resident_growth(const void *trial, void *answer)
{
    size_t before = peak_resident_bytes();
    compile_all(trial);
    *(size_t *)answer = peak_resident_bytes() - before;
}

static void time_round(Trial *trial)
{
    double start = cpu_seconds();
    trial->words = compile_all(trial);
    double seconds = cpu_seconds() - start;
    if (seconds < trial->seconds)
        trial->seconds = seconds;
}

static void measure(Trial *trials, long rounds)
{
    for (int c = 0; c < COMPILER_COUNT; c++)
        run_apart(measure_resident_growth, &trials[c], &trials[c].resident_growth, sizeof(size_t));
    for (int c = 0; c < COMPILER_COUNT; c++)
        compile_all(&trials[c]); /* start-up is not timed */
    /* The compilers take turns, so that a busy spell on the machine falls on both. */
    for (long round = 0; round < rounds; round++)
        for (int c = 0; c < COMPILER_COUNT; c++)
            time_round(&trials[c]);
}

static void print_row(const Row *row, const Trial *trials, size_t found)
{
    const Trial *ours = &trials[SPRY], *theirs = &trials[PEER];
    const Corpus *corpus = ours->corpus;
    size_t peak_allocation = 0;
    for (size_t i = 0; i < corpus->count; i++) {
        size_t allocation = peak_allocation_of_spry(&corpus->shaders[i], row->optimizes);
        peak_allocation = allocation > peak_allocation ? allocation : peak_allocation;
    }
    double to_microseconds = 1e6 / (double)corpus->count;
    printf("%-9s %-9s %4zu/%-4zu %8.1f %8.1f %6.1fx %8.1f %8.1f", row->name, row->peer, corpus->count, found,
           ours->seconds * to_microseconds, theirs->seconds * to_microseconds, theirs->seconds / ours->seconds,
           (double)ours->resident_growth / 1e6, (double)theirs->resident_growth / 1e6);
    if (ours->compile == compile_with_spry)
        printf(" %9.0f %8.2fx", (double)peak_allocation / 1e3, two_thread_speedup(corpus, row->optimizes));
    else
        printf(" %19s", "");
    if (row->language != SPRY_LANGUAGE_WGSL)
        printf(" %6.2fx", (double)ours->words / (double)theirs->words);
    putchar('\n');
    fflush(stdout);
}

typedef struct Request {
    const Row *row;
    const char *folder;
    long rounds;
} Request;

/* Answers with the Bars to draw, whose times are 0 if there was no shader to measure. */
static void run_row(const void *question, void *answer)
{
    const Request *request = question;
    const Row *row = request->row;
    Corpus corpus = corpus_read(request->folder, row->language);
    size_t found = corpus.count;
    Trial trials[COMPILER_COUNT];
    for (int c = 0; c < COMPILER_COUNT; c++)
        trials[c] = (Trial){row->compilers[c], row->optimizes, &corpus, .seconds = DBL_MAX};
    if (found > 0)
        keep_common_shaders(trials, &corpus);
    Bars bars = {row->name, row->peer, 0, 0};
    if (corpus.count > 0) {
        measure(trials, request->rounds);
        print_row(row, trials, found);
        bars.microseconds = trials[SPRY].seconds * 1e6 / (double)corpus.count;
        bars.peer_microseconds = trials[PEER].seconds * 1e6 / (double)corpus.count;
    }
    *(Bars *)answer = bars;
    corpus_free(&corpus);
}

int main(int argc, char **argv)
{
    long rounds = argc >= 3 ? strtol(argv[2], NULL, 10) : DEFAULT_ROUNDS;
    if (argc < 2 || argc > 4 || argv[1][0] == '-' || rounds < 1) {
        fputs("Usage: spry-bench FOLDER [ROUNDS [CHART.svg]]\n", stderr);
        return EXIT_FAILURE;
    }
    printf("CPU time of the quickest of %ld rounds. naga only parses and validates; it makes no module.\n\n", rounds);
    puts("                               us a shader            resident MB     spry's   with two  spry's\n"
         "          peer      shaders     spry     peer   speed     spry     peer  peak kB   threads    size");
    fflush(stdout);

    /* No compiler ever runs in this process, so that the memory of each is measured from a clean start. */
    Bars bars[sizeof rows / sizeof *rows];
    size_t measured = 0;
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        run_apart(run_row, &(Request){&rows[i], argv[1], rounds}, &bars[measured], sizeof *bars);
        measured += bars[measured].microseconds > 0;
    }
    if (!measured)
        fprintf(stderr, "%s holds no shader that both sides take\n", argv[1]);
    else if (argc == 4)
        write_chart(argv[3], bars, measured);
    return measured ? EXIT_SUCCESS : EXIT_FAILURE;
}
