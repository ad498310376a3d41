#include "cmocka.h"

void require_truth(int truth, const char *claim, const char *file, int line)
{
    if (!truth)
        fail_msg("%s:%d: not true: %s", file, line, claim);
}

void require_equal_numbers(uintmax_t a, uintmax_t b, const char *file, int line)
{
    if (a != b)
        fail_msg("%s:%d: %#jx is not %#jx", file, line, a, b);
}

void require_equal_strings(const char *a, const char *b, const char *file, int line)
{
    if (strcmp(a, b) != 0)
        fail_msg("%s:%d: \"%s\" is not \"%s\"", file, line, a, b);
}

static void call_fixture(Fixture *fixture, void **state)
{
    assert_true(!fixture || fixture(state) == 0);
}

int run_test_group(const struct CMUnitTest *tests, size_t count, Fixture *set_up, Fixture *tear_down)
{
    void *group_state = NULL;
    call_fixture(set_up, &group_state);
    for (size_t i = 0; i < count; i++) {
        print_error("%s\n", tests[i].name);
        void *state = group_state ? group_state : tests[i].initial_state;
        call_fixture(tests[i].setup_func, &state);
        tests[i].test_func(&state);
        call_fixture(tests[i].teardown_func, &state);
    }
    call_fixture(tear_down, &group_state);
    return EXIT_SUCCESS;
}
