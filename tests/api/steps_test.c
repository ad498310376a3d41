/* Kept shaders, and the steps that take them further. */
#include <stdlib.h>
#include <string.h>

#include "spry/reflect.h"
#include "support/modules.h"

static const spry_source vertex = {"a.vert", "#version 450\nout vec2 uv; out vec4 tint;\n"
                                             "uniform Camera { mat4 unused; vec4 rows[4]; } camera;\n"
                                             "void main() { tint = camera.rows[2] + camera.rows[gl_VertexIndex]; }\n"};
static const spry_source fragment = {"a.frag", "#version 450\nin vec4 tint; out vec4 color; uniform sampler2D map;\n"
                                               "void main() { color = texture(map, tint.xy); }\n"};
static const spry_options keeping = {.auto_bindings = true, .auto_locations = true, .keep_shader = true};

static void a_later_module_is_that_of_a_whole_compilation(void **state)
{
    (void)state;
    const spry_source sources[] = {
        vertex,
        {"a.frag.hlsl", "Texture2D t; SamplerState s; float4 get(Texture2D u) { return u.Sample(s, 0.5); }\n"
                        "float4 main() : SV_Target { return get(t); }"},
        {"a.wgsl", "@group(0) @binding(0) var<storage, read_write> a: array<f32>;\n"
                   "@compute @workgroup_size(1) fn main() { a[1] = a[0] * 2; }"},
    };
    for (size_t i = 0; i < sizeof sources / sizeof *sources; i++) {
        const spry_result *kept = spry_compile(&sources[i], &keeping);
        for (spry_debug_info debug_info = SPRY_DEBUG_NAMES; debug_info <= SPRY_DEBUG_STRIPPED; debug_info++) {
            spry_options options = keeping;
            options.debug_info = debug_info;
            options.optimization = (spry_optimization)(debug_info % (SPRY_OPTIMIZE_SIZE + 1));
            const spry_result *whole = spry_compile(&sources[i], &options);
            const spry_result *later = spry_generate(kept->shader, NULL, &options);
            assert_true(later->words && same_words(whole, later));
            spry_result_free(whole);
            spry_result_free(later);
        }
        spry_result_free(kept);
    }
}

static spry_global global_called(spry_shader *shader, const char *name)
{
    const spry_result *result = spry_describe(shader);
    const spry_global *global = result->description->globals;
    while (strcmp(global->name, name) != 0)
        global++;
    spry_global copy = *global;
    spry_result_free(result);
    return copy;
}

static void placing_starts_from_what_was_declared(void **state)
{
    (void)state;
    const spry_result *first = spry_compile(&vertex, &keeping), *second = spry_compile(&fragment, &keeping);
    spry_shader *shaders[] = {first->shader, second->shader};
    const spry_result *steps[3] = {spry_match(shaders, 2, NULL), spry_place(shaders, 2, NULL)};
    assert_int_equal(global_called(second->shader, "tint").location, 1);
    assert_int_equal(global_called(second->shader, "map").binding, 1);

    spry_binding_shift shift = {SPRY_RESOURCE_COMBINED_SAMPLER, 40};
    steps[2] = spry_place(&shaders[1], 1, &(spry_options){.bindings = {&shift, 1}});
    assert_int_equal(global_called(second->shader, "tint").location, 0);
    assert_int_equal(global_called(second->shader, "map").binding, 40);
    for (size_t i = 0; i < 3; i++) {
        assert_int_equal(steps[i]->status, SPRY_OK);
        spry_result_free(steps[i]);
    }
    spry_result_free(first);
    spry_result_free(second);
}

static void a_description_has_the_parts_in_use(void **state)
{
    (void)state;
    const spry_result *kept = spry_compile(&vertex, &keeping), *result = spry_describe(kept->shader);
    spry_result_free(kept);
    const spry_use *uses = result->description->uses;
    assert_int_equal(result->description->use_count, 4);
    assert_string_equal(uses[0].global->name, "tint");
    assert_string_equal(uses[1].global->block_name, "Camera");
    assert_true(uses[1].depth == 2 && uses[1].path[0] == 1 && uses[1].path[1] == 2 && uses[2].path[1] == SPRY_NONE);
    assert_string_equal(uses[3].global->name, "gl_VertexIndex");
    const spry_member *rows = &uses[1].global->type->members[1];
    assert_true(rows->offset == 64 && rows->type->stride == 16 && strcmp(rows->type->name, "vec4[4]") == 0);
    spry_result_free(result);
}

static void assert_refused(const spry_result *result)
{
    assert_int_equal(result->status, SPRY_ERROR);
    assert_string_equal(result->diagnostics[0].code, "options");
    spry_result_free(result);
}

static void a_step_needs_a_shader_that_suits_it(void **state)
{
    (void)state;
    spry_options checking = keeping;
    checking.output = SPRY_OUTPUT_LINK_CHECK;
    const spry_result *checked = spry_compile(&vertex, &checking);
    assert_refused(spry_generate(checked->shader, NULL, NULL));
    assert_refused(spry_generate(NULL, NULL, NULL));
    assert_refused(spry_describe(NULL));
    assert_refused(spry_match(NULL, 0, NULL));
    assert_refused(spry_place((spry_shader *[]){checked->shader, NULL}, 2, NULL));
    spry_result_free(checked);
}

static void a_kept_shader_outlives_its_cache(void **state)
{
    (void)state;
    spry_options options = keeping;
    options.cache = spry_cache_new(NULL);
    const spry_result *kept = spry_compile(&vertex, &options);
    spry_cache_free(options.cache);
    const spry_result *later = spry_generate(kept->shader, NULL, NULL);
    assert_true(same_words(kept, later));
    spry_result_free(later);
    spry_result_free(kept);
}

typedef struct Budget {
    size_t requests_left, blocks_held;
} Budget;

static void *allocate_within(void *user, size_t size)
{
    Budget *budget = user;
    if (!budget->requests_left)
        return NULL;
    budget->requests_left--;
    budget->blocks_held++;
    return malloc(size);
}

static void release_within(void *user, void *memory, size_t size)
{
    (void)size;
    ((Budget *)user)->blocks_held--;
    free(memory);
}

static void a_step_that_runs_out_of_memory_can_be_tried_again(void **state)
{
    (void)state;
    bool is_done = false;
    for (size_t allowed = 0; !is_done; allowed++) {
        Budget budget = {SIZE_MAX};
        spry_options options = keeping;
        options.allocator = (spry_allocator){allocate_within, release_within, &budget};
        const spry_result *kept = spry_compile(&vertex, &options);
        budget.requests_left = allowed;
        const spry_result *starved = spry_generate(kept->shader, NULL, NULL);
        is_done = starved->status == SPRY_OK;
        budget.requests_left = SIZE_MAX;
        const spry_result *fed = spry_generate(kept->shader, NULL, NULL);
        assert_true(same_words(kept, fed) && (is_done || starved->status == SPRY_OUT_OF_MEMORY));
        spry_result_free(kept);
        spry_result_free(starved);
        spry_result_free(fed);
        assert_int_equal(budget.blocks_held, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_later_module_is_that_of_a_whole_compilation),
        cmocka_unit_test(placing_starts_from_what_was_declared),
        cmocka_unit_test(a_description_has_the_parts_in_use),
        cmocka_unit_test(a_step_needs_a_shader_that_suits_it),
        cmocka_unit_test(a_kept_shader_outlives_its_cache),
        cmocka_unit_test(a_step_that_runs_out_of_memory_can_be_tried_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
