/* Threads that compile at once, with no set-up, all get the same bytes. */
#include <pthread.h>

#include "sample.h"
#include "support/modules.h"
#include "tour.h"

enum { THREADS = 8, JOBS = TOUR_LENGTH + 1, ROUNDS = 10 * JOBS };

typedef struct Worker {
    pthread_t thread;
    const spry_result *results[ROUNDS];
} Worker;

static const spry_result *compile_job(size_t job)
{
    spry_options options = sample_options();
    return job < TOUR_LENGTH ? compile_tour_stop(job, options.allocator) : spry_compile(&sample_source, &options);
}

static void *compile_repeatedly(void *argument)
{
    Worker *worker = argument;
    for (size_t round = 0; round < ROUNDS; round++)
        worker->results[round] = compile_job(round % JOBS);
    return NULL;
}

static void every_thread_gets_the_same_bytes(void **state)
{
    (void)state;
    Worker workers[THREADS];
    for (int i = 0; i < THREADS; i++)
        assert_int_equal(pthread_create(&workers[i].thread, NULL, compile_repeatedly, &workers[i]), 0);
    for (int i = 0; i < THREADS; i++)
        assert_int_equal(pthread_join(workers[i].thread, NULL), 0);

    for (size_t job = 0; job < JOBS; job++) {
        const spry_result *alone = compile_job(job);
        assert_valid_module(alone, "vulkan1.0");
        for (int i = 0; i < THREADS; i++) {
            for (size_t round = job; round < ROUNDS; round += JOBS) {
                assert_true(same_words(workers[i].results[round], alone));
                assert_string_equal(workers[i].results[round]->tree, alone->tree);
                spry_result_free(workers[i].results[round]);
            }
        }
        spry_result_free(alone);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_thread_gets_the_same_bytes)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
