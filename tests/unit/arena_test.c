/* A size that 32 bits cannot hold meets the limit on memory, on every machine. */
#include "base/context.h"
#include "support/modules.h"

static void make_array(Context *cx, const void *count, spry_result *result)
{
    (void)result;
    NEW_ARRAY(cx, uint64_t, *(const uint32_t *)count);
}

static void grow_array(Context *cx, const void *count, spry_result *result)
{
    (void)result;
    ARRAY(uint64_t) array = {0};
    PUSH(cx, array, 1);
    RESERVE(cx, array, *(const uint32_t *)count);
}

static void assert_past_the_limit(Job *job, uint32_t count)
{
    const spry_result *result = context_run(&(spry_allocator){0}, job, &count);
    assert_int_equal(result->diagnostic_count, 1);
    assert_string_equal(result->diagnostics[0].code, "limit");
    context_free_result(result);
}

static void sizes_do_not_wrap(void **state)
{
    (void)state;
    const uint32_t counts[] = {0x20000000, 0x20000001, UINT32_MAX};
    for (uint32_t i = 0; i < COUNT_OF(counts); i++) {
        assert_past_the_limit(make_array, counts[i]);
        assert_past_the_limit(grow_array, counts[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(sizes_do_not_wrap)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
