/* Times a whole project of HLSL beside DXC. */
#ifndef SPRY_BENCH_BATCH_H
#define SPRY_BENCH_BATCH_H

#include <stddef.h>

typedef struct BatchRequest {
    const char *dxc, *spry_dxc; /* the programs, from the root */
    const char *commands;       /* a file with DXC's arguments on each line, and paths from its own folder */
    long rounds;
} BatchRequest;

/* Times are CPU seconds for all the shaders, each in its quickest round. */
typedef struct BatchTimes {
    size_t count;
    double dxc, apart;     /* a process for each shader */
    double together;       /* one thread with a cache that starts empty; it reads each file once, and writes none */
    size_t dxc_peak, peak; /* the greatest resident bytes of a process */
} BatchTimes;

/* For run_apart, from a BatchRequest to BatchTimes. It fails if spry refuses a shader, or if the cache changes a
 * module. */
void time_batch(const void *question, void *answer);

#endif
