/* How spry scales over threads. */
#ifndef SPRY_BENCH_THREADS_H
#define SPRY_BENCH_THREADS_H

#include "corpus.h"

/* How many times as many shaders two threads compile in a second, by the wall clock, as one does: the median. */
double two_thread_speedup(const Corpus *corpus, bool optimizes);

#endif
