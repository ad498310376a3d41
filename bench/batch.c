#define _XOPEN_SOURCE 700

#include "batch.h"

#include <float.h>
#include <libgen.h>
#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "dxc/arguments.h"
#include "system.h"

enum { MOST_PATHS = 1 << 16 };
enum { BY_DXC, APART, TOGETHER, WAY_COUNT };

typedef struct Job {
    const char **words; /* a program, its arguments, and then room for the output's */
    size_t count;
    double seconds[WAY_COUNT];
    const spry_result *uncached;
} Job;

static void add_word(Job *job, const char *word)
{
    job->words = resize(job->words, (job->count + 4) * sizeof *job->words);
    job->words[job->count++] = word;
}

static size_t read_jobs(const char *path, Job **jobs)
{
    size_t count = 0;
    char *lines, *words;
    for (char *line = strtok_r(read_file(path, NULL), "\r\n", &lines); line; line = strtok_r(NULL, "\r\n", &lines)) {
        Job job = {.seconds = {DBL_MAX, DBL_MAX, DBL_MAX}};
        add_word(&job, NULL);
        for (char *word = strtok_r(line, " \t", &words); word; word = strtok_r(NULL, " \t", &words))
            add_word(&job, word);
        *jobs = resize(*jobs, (count + 1) * sizeof job);
        (*jobs)[count++] = job;
    }
    return count;
}

static void keep_quickest(double *quickest, double seconds)
{
    *quickest = seconds < *quickest ? seconds : *quickest;
}

static void time_process(Job *job, const char *program, double *quickest, size_t *peak)
{
    job->words[0] = program;
    job->words[job->count] = "-Fo";
    job->words[job->count + 1] = "/dev/null";
    job->words[job->count + 2] = NULL;
    ProcessCost cost = run_process(job->words);
    keep_quickest(quickest, cost.seconds);
    *peak = cost.peak_resident_bytes > *peak ? cost.peak_resident_bytes : *peak;
}

/* A file has one name however it is reached, for the sake of `#pragma once`. */
static bool open_once(void *user, const char *path, spry_source *found)
{
    (void)user;
    ENTRY *entry = hsearch((ENTRY){(char *)path, NULL}, FIND);
    if (!entry) {
        spry_source *file = resize(NULL, sizeof *file);
        *file = (spry_source){realpath(path, NULL)};
        if (file->name)
            file->text = read_file(path, &file->length);
        entry = hsearch((ENTRY){strdup(path), file}, ENTER);
    }
    if (!entry)
        fail_on(path);
    *found = *(spry_source *)entry->data;
    return found->name;
}

static bool include(void *search, const spry_include_request *request, spry_source *found)
{
    return search_for_include(search, request, open_once, NULL, found);
}

static const spry_result *compile_job(Job *job, spry_cache *cache)
{
    DxcArguments arguments;
    Buffer log = {0};
    spry_source source;
    const spry_result *result = NULL;
    job->words[job->count] = NULL;
    if (dxc_read_arguments(&arguments, job->words + 1, &log) && arguments.files.input &&
        open_once(NULL, arguments.files.input, &source)) {
        IncludeSearch search = dxc_include_search(&arguments);
        arguments.options.cache = cache;
        result = dxc_compile(&arguments, &source, include, &search, &log);
        buffer_free(&search.includers);
    }
    if (!result) {
        fprintf(stderr, "spry cannot compile '%s'\n%s", job->words[job->count - 1], buffer_text(&log));
        exit(EXIT_FAILURE);
    }
    buffer_free(&log);
    dxc_free_arguments(&arguments);
    return result;
}

static void time_together(Job *jobs, size_t count)
{
    if (!hcreate(MOST_PATHS))
        fail_on("hcreate");
    spry_cache *cache = spry_cache_new(NULL);
    for (Job *job = jobs; job < jobs + count; job++) {
        double start = cpu_seconds();
        const spry_result *result = compile_job(job, cache);
        keep_quickest(&job->seconds[TOGETHER], cpu_seconds() - start);
        if (!job->uncached)
            job->uncached = compile_job(job, NULL);
        if (result->word_count != job->uncached->word_count ||
            memcmp(result->words, job->uncached->words, result->word_count * sizeof *result->words) != 0) {
            fprintf(stderr, "the cache changes the module of '%s'\n", job->words[job->count - 1]);
            exit(EXIT_FAILURE);
        }
        spry_result_free(result);
    }
    spry_cache_free(cache);
    hdestroy();
}

void time_batch(const void *question, void *answer)
{
    const BatchRequest *request = question;
    Job *jobs = NULL;
    BatchTimes times = {read_jobs(request->commands, &jobs)};
    char *path = strdup(request->commands);
    if (!path || chdir(dirname(path)) != 0)
        fail_on(request->commands);
    free(path);

    /* A child's peak counts this process's memory, so the children go first. */
    for (long round = 0; round < request->rounds; round++) {
        for (Job *job = jobs; job < jobs + times.count; job++) {
            time_process(job, request->dxc, &job->seconds[BY_DXC], &times.dxc_peak);
            time_process(job, request->spry_dxc, &job->seconds[APART], &times.peak);
        }
    }
    for (long round = 0; round < request->rounds; round++)
        time_together(jobs, times.count);
    for (const Job *job = jobs; job < jobs + times.count; job++) {
        times.dxc += job->seconds[BY_DXC];
        times.apart += job->seconds[APART];
        times.together += job->seconds[TOGETHER];
    }
    *(BatchTimes *)answer = times;
}
