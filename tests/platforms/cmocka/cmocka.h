/* As much of cmocka as the tests use, for the machines that Debian has no cross package of it for. The first assertion
 * that fails ends the program. */
#ifndef SPRY_TESTS_CMOCKA_H
#define SPRY_TESTS_CMOCKA_H

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef int Fixture(void **state);

struct CMUnitTest {
    const char *name;
    void (*test_func)(void **state);
    Fixture *setup_func, *teardown_func;
    void *initial_state;
};

int run_test_group(const struct CMUnitTest *tests, size_t count, Fixture *set_up, Fixture *tear_down);
void require_truth(int truth, const char *claim, const char *file, int line);
void require_equal_numbers(uintmax_t a, uintmax_t b, const char *file, int line);
void require_equal_strings(const char *a, const char *b, const char *file, int line);

#ifdef __cplusplus
}
#endif

#define cmocka_unit_test_setup_teardown(test, set_up, tear_down)                                                       \
    {                                                                                                                  \
#test, test, set_up, tear_down, NULL                                                                           \
    }
#define cmocka_unit_test(test) cmocka_unit_test_setup_teardown(test, NULL, NULL)
#define cmocka_run_group_tests(tests, set_up, tear_down)                                                               \
    run_test_group(tests, sizeof(tests) / sizeof *(tests), set_up, tear_down)

#define test_malloc malloc
#define test_calloc calloc
#define test_free free

#define print_error(...) fprintf(stderr, __VA_ARGS__)
#define fail_msg(...) (print_error(__VA_ARGS__), print_error("\n"), exit(EXIT_FAILURE))
#define assert_true(claim) require_truth(!!(claim), #claim, __FILE__, __LINE__)
#define assert_false(claim) assert_true(!(claim))
#define assert_null(pointer) assert_true((pointer) == NULL)
#define assert_non_null(pointer) assert_true((pointer) != NULL)
#define assert_ptr_equal(a, b) assert_true((const void *)(a) == (const void *)(b))
#define assert_int_equal(a, b) require_equal_numbers((uintmax_t)(a), (uintmax_t)(b), __FILE__, __LINE__)
#define assert_int_not_equal(a, b) assert_true((uintmax_t)(a) != (uintmax_t)(b))
#define assert_string_equal(a, b) require_equal_strings(a, b, __FILE__, __LINE__)
#define assert_memory_equal(a, b, size) assert_true(memcmp(a, b, size) == 0)

#endif
