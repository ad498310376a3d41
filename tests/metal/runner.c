/* Runs a kernel that was compiled with the stand-in for Metal's library.
 *
 *     runner KERNEL.so MEMORY ADDRESS GROUPS_X GROUPS_Y GROUPS_Z THREADS_X THREADS_Y THREADS_Z
 *
 * The file MEMORY holds the buffers, and is mapped at ADDRESS. Threads are coroutines. Each runs until it waits, so one
 * that reads what another writes without a barrier between gets the wrong value every time. */
#define _DEFAULT_SOURCE
#include <dlfcn.h>
#include <err.h>
#include <execinfo.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <ucontext.h>
#include <unistd.h>

enum { SIMD_WIDTH = 32, STACK_BYTES = 1 << 20, DEEPEST_CALL = 64, ARGUMENT_COUNT = 10 };

typedef enum State { READY, AT_EXCHANGE, AT_BARRIER, FINISHED } State;

typedef struct Thread {
    ucontext_t context;
    State state;
    char *stack;
    uint32_t word, *words, active; /* of an exchange */
    void *calls[DEEPEST_CALL];     /* where it waits, innermost first */
    int call_count;
} Thread;

static void (*invoke)(uint32_t group, uint32_t thread);
static ucontext_t scheduler;
static Thread *threads, *current;
static uint32_t thread_count, current_group;

/* What the library calls. */
void stand_in_wait_for_threadgroup(void);
uint32_t stand_in_exchange(uint32_t word, uint32_t *words);
uint32_t stand_in_lane(void);
bool stand_in_fails_spuriously(void);

static void wait_in(State state)
{
    current->state = state;
    swapcontext(&current->context, &scheduler);
}

void stand_in_wait_for_threadgroup(void)
{
    wait_in(AT_BARRIER);
}

uint32_t stand_in_exchange(uint32_t word, uint32_t *words)
{
    current->word = word;
    current->words = words;
    current->call_count = backtrace(current->calls, DEEPEST_CALL);
    wait_in(AT_EXCHANGE);
    return current->active;
}

uint32_t stand_in_lane(void)
{
    return (uint32_t)(current - threads) % SIMD_WIDTH;
}

bool stand_in_fails_spuriously(void)
{
    static uint32_t tries;
    return tries++ % 2 == 0;
}

static void run_thread(void)
{
    invoke(current_group, (uint32_t)(current - threads));
    wait_in(FINISHED);
}

/* Unoptimised code lies in the order of its source, so the thread at the lower address is the one that lags. */
static int compare_progress(const Thread *a, const Thread *b)
{
    for (int i = 1; i <= a->call_count && i <= b->call_count; i++) {
        uintptr_t left = (uintptr_t)a->calls[a->call_count - i], right = (uintptr_t)b->calls[b->call_count - i];
        if (left != right)
            return left < right ? -1 : 1;
    }
    return 0;
}

/* Lets the threads of a SIMD group that lag furthest exchange their words. Returns whether any was waiting to. */
static bool exchange_within(Thread *lanes, uint32_t count)
{
    const Thread *last = NULL;
    for (uint32_t i = 0; i < count; i++)
        if (lanes[i].state == AT_EXCHANGE && (!last || compare_progress(&lanes[i], last) < 0))
            last = &lanes[i];
    uint32_t words[SIMD_WIDTH] = {0}, active = 0;
    for (uint32_t i = 0; last && i < count; i++) {
        if (lanes[i].state == AT_EXCHANGE && compare_progress(&lanes[i], last) == 0)
            active |= 1U << i;
        words[i] = lanes[i].word;
    }
    for (uint32_t i = 0; i < count; i++) {
        if (active >> i & 1) {
            memcpy(lanes[i].words, words, sizeof words);
            lanes[i].active = active;
            lanes[i].state = READY;
        }
    }
    return active;
}

/* Returns whether any thread can go on. */
static bool release_threads(void)
{
    bool any = false;
    for (uint32_t first = 0; first < thread_count; first += SIMD_WIDTH)
        any |= exchange_within(threads + first, thread_count - first < SIMD_WIDTH ? thread_count - first : SIMD_WIDTH);
    if (any)
        return true;
    for (uint32_t i = 0; i < thread_count; i++) {
        if (threads[i].state == AT_BARRIER) {
            threads[i].state = READY;
            any = true;
        }
    }
    return any;
}

static void start_thread(Thread *thread)
{
    if (!thread->stack)
        thread->stack = malloc(STACK_BYTES);
    getcontext(&thread->context);
    thread->context.uc_stack = (stack_t){.ss_sp = thread->stack, .ss_size = STACK_BYTES};
    makecontext(&thread->context, run_thread, 0);
    thread->state = READY;
}

static void run_group(void)
{
    for (uint32_t i = 0; i < thread_count; i++)
        start_thread(&threads[i]);
    do {
        for (current = threads; current < threads + thread_count; current++)
            if (current->state == READY)
                swapcontext(&scheduler, &current->context);
    } while (release_threads());
}

static void map_memory(const char *path, uintptr_t address)
{
    int file = open(path, O_RDWR);
    void *wanted = (void *)address; /* NOLINT(performance-no-int-to-ptr): the kernel has it as a number */
    if (mmap(wanted, (size_t)lseek(file, 0, SEEK_END), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0) != wanted)
        err(1, "%s", path);
}

static uint32_t product(char **sizes)
{
    return (uint32_t)(strtoul(sizes[0], NULL, 0) * strtoul(sizes[1], NULL, 0) * strtoul(sizes[2], NULL, 0));
}

int main(int argc, char **argv)
{
    if (argc != ARGUMENT_COUNT)
        errx(2, "usage: runner KERNEL.so MEMORY ADDRESS GROUPS_X GROUPS_Y GROUPS_Z THREADS_X THREADS_Y THREADS_Z");
    map_memory(argv[2], strtoull(argv[3], NULL, 0));
    void *kernel = dlopen(argv[1], RTLD_NOW);
    if (!kernel)
        errx(1, "%s", dlerror());
    *(void **)&invoke = dlsym(kernel, "stand_in_invoke");
    thread_count = product(argv + 7);
    threads = calloc(thread_count, sizeof *threads);
    for (current_group = 0; current_group < product(argv + 4); current_group++)
        run_group();
    return 0;
}
