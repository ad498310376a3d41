/* A cache saves work, and changes no result. */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/modules.h"

enum { FILLERS = 600, ROUNDS = 3, THREADS = 4 };

static char fillers[FILLERS * 200];

static int write_fillers(void **state)
{
    (void)state;
    char *end = fillers;
    for (int i = 0; i < FILLERS; i++)
        end += snprintf(end, 200,
                        "float3 filler%d(float3 a, float b) { float3 c = a * b + a.zyx; for (int i = 0; i < 4; i++) "
                        "c = lerp(c, a, b * i) + sin(c.yzx); return c; }\n",
                        i);
    return 0;
}

static bool include(void *header, const spry_include_request *request, spry_source *found)
{
    *found = (spry_source){request->name, strcmp(request->name, "fillers.h") == 0 ? fillers : header};
    return true;
}

#define INCLUDES "#include \"fillers.h\"\n#include \"header.h\"\n"
#define PIXEL_SHADER(value) INCLUDES "float4 main(float3 p : P) : SV_Target { return float4(" value ", 1); }\n"

static const spry_result *compile(const char *header, const char *source, spry_options options)
{
    options.language = SPRY_LANGUAGE_HLSL;
    options.stage = options.stage ? options.stage : SPRY_STAGE_FRAGMENT;
    options.target = SPRY_TARGET_VULKAN_1_2;
    options.include = include;
    options.include_user = (void *)header;
    return spry_compile(&(spry_source){"main.hlsl", source}, &options);
}

/* Compiles until the cache has learnt all that it will, and gives the number of messages. */
static size_t assert_same_with(spry_cache *cache, const char *header, const char *source, spry_options options)
{
    const spry_result *expected = compile(header, source, options);
    size_t count = expected->diagnostic_count;
    options.cache = cache;
    for (int round = 0; round < ROUNDS; round++) {
        const spry_result *result = compile(header, source, options);
        assert_int_equal(result->status, expected->status);
        assert_true(result->status != SPRY_OK || same_words(result, expected));
        assert_int_equal(result->diagnostic_count, count);
        for (size_t i = 0; i < count; i++)
            assert_string_equal(result->diagnostics[i].message, expected->diagnostics[i].message);
        spry_result_free(result);
    }
    spry_result_free(expected);
    return count;
}

static void *allocate_counted(void *total, size_t size)
{
    *(size_t *)total += size;
    return malloc(size);
}

static void release_counted(void *total, void *memory, size_t size)
{
    (void)total;
    (void)size;
    free(memory);
}

static void checked_functions_cost_less(void **state)
{
    (void)state;
    size_t totals[ROUNDS] = {0};
    spry_cache *cache = spry_cache_new(NULL);
    for (int round = 0; round < ROUNDS; round++) {
        spry_options options = {.allocator = {allocate_counted, release_counted, &totals[round]}, .cache = cache};
        const spry_result *result = compile("", PIXEL_SHADER("filler7(p, 2)"), options);
        assert_valid_module(result, "vulkan1.2");
        spry_result_free(result);
    }
    assert_true(totals[ROUNDS - 1] < totals[0]);
    spry_cache_free(cache);
}

static void working_memory_is_taken_once(void **state)
{
    (void)state;
    size_t total = 0;
    spry_options options = {.cache = spry_cache_new(&(spry_allocator){allocate_counted, release_counted, &total}),
                            .keep_shader = true};
    for (int round = 0; round < ROUNDS; round++)
        spry_result_free(compile("", PIXEL_SHADER("p"), options));
    size_t settled = total;

    const spry_result *result = compile("", PIXEL_SHADER("p"), options);
    assert_int_equal(total, settled);
    spry_cache_free(options.cache);
    const spry_result *again = spry_generate(result->shader, NULL, NULL); /* it outlives the cache */
    assert_true(same_words(again, result));
    spry_result_free(again);
    spry_result_free(result);
}

static void each_shader_gets_the_functions_that_it_calls(void **state)
{
    (void)state;
    const char *header = "float3 later(float3 a);\n"
                         "struct S { float3 v;\n"
                         "    float3 first() { return second() + later(v); }\n"
                         "    float3 second() { return filler1(v, 1); }\n"
                         "    float3 operator+(S o) { return filler2(o.v, 1); } };\n"
                         "namespace N { float3 f(float3 a) { return filler3(a, 1); } }\n"
                         "template <typename T> T generic(T a) { return filler4(a, 1); }\n"
                         "float3 later(float3 a) { return filler5(a, 1); }\n"
                         "float3 listed(float a) { return filler6(a, a); }\n"
                         "static const float3 list[2] = { listed(1), { 1, 2, 3 } };\n";
    const char *shaders[] = {
        PIXEL_SHADER("p"),       PIXEL_SHADER("((S)p).first()"), PIXEL_SHADER("(S)p + (S)p"),
        PIXEL_SHADER("N::f(p)"), PIXEL_SHADER("generic(p)"),     PIXEL_SHADER("list[p.x]"),
    };
    spry_cache *cache = spry_cache_new(NULL);
    for (size_t i = 0; i < sizeof shaders / sizeof *shaders; i++)
        assert_int_equal(assert_same_with(cache, header, shaders[i], (spry_options){0}), 0);

    const char *hull = INCLUDES "struct P { float e[3] : SV_TessFactor; float i : SV_InsideTessFactor; };\n"
                                "P patch() { return (P)1; }\n"
                                "[domain(\"tri\")] [partitioning(\"integer\")] [outputtopology(\"triangle_cw\")]\n"
                                "[outputcontrolpoints(3)] [patchconstantfunc(\"patch\")]\n"
                                "float3 main(uint i : SV_OutputControlPointID) : P { return i; }\n";
    assert_int_equal(assert_same_with(cache, header, hull, (spry_options){.stage = SPRY_STAGE_TESS_CONTROL}), 0);
    spry_cache_free(cache);
}

static void uncalled_functions_leave_the_same_traces(void **state)
{
    (void)state;
    const char *headers[] = {
        "float unused() { static float count = 3; return count++; }\n",
        "float unused() { Buffer<float> b = ResourceDescriptorHeap[0]; return b[0]; }\n",
        "[[vk::constant_id(0)]] const float a = 1; [[vk::constant_id(1)]] const float b = 2; float f() { return b; }",
    };
    spry_cache *cache = spry_cache_new(NULL);
    for (size_t i = 0; i < sizeof headers / sizeof *headers; i++)
        assert_int_equal(assert_same_with(cache, headers[i], PIXEL_SHADER("p"), (spry_options){0}), 0);
    spry_cache_free(cache);
}

static void a_mistake_in_an_uncalled_function_is_never_hidden(void **state)
{
    (void)state;
    static const struct {
        const char *sound, *faulty;
    } edits[] = {
        {"float f() { return 1; }", "float f() { return missing; }"},
        {"float f(float2 v) { return v[1]; }", "float f(float2 v) { return v[2]; }"},
        {"static float2 g; float f() { return g.y; }", "static float1 g; float f() { return g.y; }"},
        {"struct S { float f() { return m; } float m; };", "struct S { float f() { return m; } float n; };"},
        {"float2 f(float2 v) { return v; }", "float2 f(float3 v) { return v; }"}, /* a warning */
    };
    spry_cache *cache = spry_cache_new(NULL);
    for (size_t i = 0; i < sizeof edits / sizeof *edits; i++) {
        assert_int_equal(assert_same_with(cache, edits[i].sound, PIXEL_SHADER("p"), (spry_options){0}), 0);
        assert_int_equal(assert_same_with(cache, edits[i].faulty, PIXEL_SHADER("p"), (spry_options){0}), 1);
    }

    const char *older = "bool2 f(bool2 a, bool2 b) { return a && b; }";
    assert_int_equal(assert_same_with(cache, older, PIXEL_SHADER("p"), (spry_options){.hlsl.version = 2018}), 0);
    assert_int_equal(assert_same_with(cache, older, PIXEL_SHADER("p"), (spry_options){.hlsl.version = 2021}), 1);
    spry_cache_free(cache);
}

static void *compile_in_thread(void *cache)
{
    const spry_result *result = NULL;
    for (int round = 0; round < ROUNDS; round++) {
        spry_result_free(result);
        result = compile("", PIXEL_SHADER("filler7(p, 2)"), (spry_options){.cache = cache});
    }
    return (void *)result;
}

static void threads_share_one_cache(void **state)
{
    (void)state;
    spry_cache *cache = spry_cache_new(NULL);
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, compile_in_thread, cache), 0);
    const spry_result *expected = compile_in_thread(NULL);
    for (int i = 0; i < THREADS; i++) {
        void *result;
        assert_int_equal(pthread_join(threads[i], &result), 0);
        assert_true(same_words(result, expected));
        spry_result_free(result);
    }
    spry_result_free(expected);
    spry_cache_free(cache);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(checked_functions_cost_less),
        cmocka_unit_test(working_memory_is_taken_once),
        cmocka_unit_test(each_shader_gets_the_functions_that_it_calls),
        cmocka_unit_test(uncalled_functions_leave_the_same_traces),
        cmocka_unit_test(a_mistake_in_an_uncalled_function_is_never_hidden),
        cmocka_unit_test(threads_share_one_cache),
    };
    return cmocka_run_group_tests(tests, write_fillers, NULL);
}
