/* spry-bench: times spry beside DXC, glslang, SPIRV-Tools, SPIRV-Cross and naga. See docs/performance.md. */
#define _XOPEN_SOURCE 700

#include <float.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "batch.h"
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

static const Row large_row = {
    "Large GLSL", SPRY_LANGUAGE_GLSL, false, "glslang", {compile_with_spry, compile_with_glslang}};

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
    printf("%-10s %-9s %4zu/%-4zu %8.1f %8.1f %6.1fx %8.1f %8.1f", row->name, row->peer, corpus->count, found,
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

typedef struct Chart {
    Bars bars[sizeof rows / sizeof *rows + 3];
    size_t count;
} Chart;

static void add_row(Chart *chart, Request request)
{
    run_apart(run_row, &request, &chart->bars[chart->count], sizeof(Bars));
    chart->count += chart->bars[chart->count].microseconds > 0;
}

static void add_batch_row(Chart *chart, const char *name, const BatchTimes *times, double seconds)
{
    double to_microseconds = 1e6 / (double)times->count;
    Bars bars = {name, "DXC", seconds * to_microseconds, times->dxc * to_microseconds};
    printf("%-10s %-9s %4zu/%-4zu %8.1f %8.1f %6.1fx", name, bars.peer, times->count, times->count, bars.microseconds,
           bars.peer_microseconds, times->dxc / seconds);
    chart->bars[chart->count++] = bars;
}

static void add_batch_rows(Chart *chart, BatchRequest request)
{
    BatchTimes times;
    run_apart(time_batch, &request, &times, sizeof times);
    add_batch_row(chart, "HLSL batch", &times, times.together);
    putchar('\n');
    add_batch_row(chart, "Large HLSL", &times, times.apart);
    printf(" %8.1f %8.1f\n", (double)times.peak / 1e6, (double)times.dxc_peak / 1e6);
    fflush(stdout);
}

static const char *from_root(const char *path)
{
    const char *whole = realpath(path, NULL);
    if (!whole)
        fail_on(path);
    return whole;
}

int main(int argc, char **argv)
{
    BatchRequest batch = {.spry_dxc = SPRY_DXC_PROGRAM};
    const char *large_folder = NULL;
    for (int taken = 1; taken; argc -= taken, argv += taken) {
        taken = 0;
        if (argc > 3 && strcmp(argv[1], "--dxc") == 0) {
            batch.dxc = from_root(argv[2]);
            batch.commands = argv[3];
            taken = 3;
        } else if (argc > 2 && strcmp(argv[1], "--large") == 0) {
            large_folder = argv[2];
            taken = 2;
        }
    }
    batch.rounds = argc >= 3 ? strtol(argv[2], NULL, 10) : DEFAULT_ROUNDS;
    if (argc < 2 || argc > 4 || argv[1][0] == '-' || batch.rounds < 1) {
        fputs("Usage: spry-bench [--dxc PROGRAM COMMANDS] [--large FOLDER] FOLDER [ROUNDS [CHART.svg]]\n", stderr);
        return EXIT_FAILURE;
    }
    printf("CPU time of the quickest of %ld rounds. naga only parses and validates; it makes no module.\n\n",
           batch.rounds);
    puts("                                us a shader            resident MB     spry's   with two  spry's\n"
         "           peer      shaders     spry     peer   speed     spry     peer  peak kB   threads    size");
    fflush(stdout);

    /* No compiler ever runs in this process, so that the memory of each is measured from a clean start. */
    Chart chart = {0};
    if (batch.dxc)
        add_batch_rows(&chart, batch);
    if (large_folder)
        add_row(&chart, (Request){&large_row, large_folder, batch.rounds});
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++)
        add_row(&chart, (Request){&rows[i], argv[1], batch.rounds});
    if (!chart.count)
        fprintf(stderr, "%s holds no shader that both sides take\n", argv[1]);
    else if (argc == 4)
        write_chart(argv[3], chart.bars, chart.count);
    return chart.count ? EXIT_SUCCESS : EXIT_FAILURE;
}
