#include "threads.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>

#include "compilers.h"
#include "system.h"

/* The wall clock is noisier than CPU time, and these rounds are short, so there are many of them. */
enum { PAIRS = 101 };

typedef struct Work {
    const Corpus *corpus;
    bool optimizes;
} Work;

static void *compile_corpus(void *argument)
{
    const Work *work = argument;
    for (size_t i = 0; i < work->corpus->count; i++)
        compile_with_spry(&work->corpus->shaders[i], work->optimizes);
    return NULL;
}

/* Each thread compiles every shader. */
static double time_threads(Work *work, bool has_second)
{
    double start = wall_seconds();
    pthread_t second;
    int error = has_second ? pthread_create(&second, NULL, compile_corpus, work) : 0;
    if (error) {
        errno = error;
        fail_on("pthread_create");
    }
    compile_corpus(work);
    if (has_second)
        pthread_join(second, NULL);
    return wall_seconds() - start;
}

static int compare_ratios(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* A shared machine's speed drifts, so each ratio is of two rounds that follow one another. */
double two_thread_speedup(const Corpus *corpus, bool optimizes)
{
    Work work = {corpus, optimizes};
    double ratios[PAIRS];
    for (int pair = 0; pair < PAIRS; pair++) {
        double alone = time_threads(&work, false);
        ratios[pair] = 2 * alone / time_threads(&work, true);
    }
    qsort(ratios, PAIRS, sizeof *ratios, compare_ratios);
    return ratios[PAIRS / 2];
}
