/* What the benchmark asks of the operating system. A function that fails ends the process. */
#ifndef SPRY_BENCH_SYSTEM_H
#define SPRY_BENCH_SYSTEM_H

#include <stddef.h>

/* Prints `subject` with the reason in errno. */
_Noreturn void fail_on(const char *subject);

/* As realloc, but never NULL. */
void *resize(void *memory, size_t size);

/* The whole file, with a NUL after it. `length` may be NULL. */
char *read_file(const char *path, size_t *length);

typedef struct ProcessCost {
    double seconds;
    size_t peak_resident_bytes;
} ProcessCost;

/* Runs a NULL-terminated command, which must succeed. Its messages are dropped. */
ProcessCost run_process(const char **command);

double cpu_seconds(void);
double wall_seconds(void);
size_t peak_resident_bytes(void);

/* Has `task` fill the `size` bytes of `answer` in a copy of this process, so that it leaves no mark on this one. */
void run_apart(void (*task)(const void *question, void *answer), const void *question, void *answer, size_t size);

#endif
