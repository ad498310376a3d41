/* The caller's allocator: all memory goes back to it, and any one allocation may fail. */
#include <stdlib.h>

#include "sample.h"
#include "spry/emit.h"
#include "spry/reflect.h"
#include "support/modules.h"
#include "tour.h"

typedef struct Ledger {
    size_t requests;
    size_t failing_request; /* from 1; 0 for none */
    size_t live_blocks, live_bytes;
} Ledger;

typedef const spry_result *Operation(spry_allocator allocator, const spry_result *input);

static void *allocate(void *user, size_t size)
{
    Ledger *ledger = user;
    if (++ledger->requests == ledger->failing_request)
        return NULL;
    ledger->live_blocks++;
    ledger->live_bytes += size;
    return malloc(size);
}

static void release(void *user, void *memory, size_t size)
{
    Ledger *ledger = user;
    ledger->live_blocks--;
    ledger->live_bytes -= size;
    free(memory);
}

/* Returns the number of allocations that were asked for. */
static size_t attempt(Operation *operation, const spry_result *input, size_t failing_request, spry_status expected)
{
    Ledger ledger = {.failing_request = failing_request};
    const spry_result *result = operation((spry_allocator){allocate, release, &ledger}, input);
    assert_int_equal(result->status, expected);
    if (expected != SPRY_OK) {
        assert_null(result->words);
        assert_null(result->text);
        assert_null(result->tree);
    }
    spry_result_free(result);
    assert_int_equal(ledger.live_blocks, 0);
    assert_int_equal(ledger.live_bytes, 0);
    return ledger.requests;
}

static void fail_each_allocation(Operation *operation, const spry_result *input, spry_status usual)
{
    size_t requests = attempt(operation, input, 0, usual);
    assert_true(requests > 0);
    for (size_t failing = 1; failing <= requests; failing++)
        attempt(operation, input, failing, SPRY_OUT_OF_MEMORY);
}

static const spry_result *compile(spry_allocator allocator, const spry_result *unused)
{
    (void)unused;
    spry_options options = sample_options();
    options.allocator = allocator;
    return spry_compile(&sample_source, &options);
}

static size_t tour_stop;

static const spry_result *optimize(spry_allocator allocator, const spry_result *unused)
{
    (void)unused;
    return compile_tour_stop(tour_stop, allocator);
}

static const spry_result *preprocess(spry_allocator allocator, const spry_result *unused)
{
    (void)unused;
    spry_options options = sample_options();
    options.allocator = allocator;
    options.output = SPRY_OUTPUT_PREPROCESSED;
    return spry_compile(&sample_source, &options);
}

static const spry_result *compile_without_its_macros(spry_allocator allocator, const spry_result *unused)
{
    (void)unused;
    return spry_compile(&sample_source, &(spry_options){.include = sample_include, .allocator = allocator});
}

static const spry_result *disassemble(spry_allocator allocator, const spry_result *module)
{
    return spry_disassemble(module->words, module->word_count * sizeof *module->words,
                            &(spry_disassemble_options){.allocator = allocator});
}

static const spry_result *reflect(spry_allocator allocator, const spry_result *module)
{
    return spry_reflect(module->words, module->word_count * sizeof *module->words, &allocator);
}

static const spry_result *optimize_module(spry_allocator allocator, const spry_result *module)
{
    spry_source source = {.text = (const char *)module->words, .length = module->word_count * sizeof *module->words};
    return spry_compile(&source, &(spry_options){.optimization = SPRY_OPTIMIZE_SIZE, .allocator = allocator});
}

static const spry_result *link_with_debug_info(spry_allocator allocator, const spry_result *unused)
{
    (void)unused;
    const spry_unit units[] = {{sample_source}, {{"other.vert", "#version 450\nvoid main() {}\n"}}};
    spry_options options = sample_options();
    options.allocator = allocator;
    options.debug_info = SPRY_DEBUG_FULL_SOURCE;
    return spry_link(units, 2, &options);
}

static const spry_result *assemble(spry_allocator allocator, const spry_result *listing)
{
    return spry_assemble(&(spry_source){.text = listing->text}, &(spry_assemble_options){.allocator = allocator});
}

static const char *written_target;

static const spry_result *write_source(spry_allocator allocator, const spry_result *unused)
{
    (void)unused;
    spry_options options = sample_options();
    options.allocator = allocator;
    options.emit = &(spry_emit_options){.target = written_target};
    return spry_compile(&sample_source, &options);
}

static void writing_survives_each_failure(void **state)
{
    (void)state;
    written_target = "essl320";
    fail_each_allocation(write_source, NULL, SPRY_OK);
    written_target = "wgsl";
    fail_each_allocation(write_source, NULL, SPRY_OK);
}

static void compiling_survives_each_failure(void **state)
{
    (void)state;
    fail_each_allocation(compile, NULL, SPRY_OK);
    fail_each_allocation(link_with_debug_info, NULL, SPRY_OK);
    fail_each_allocation(preprocess, NULL, SPRY_OK);
    fail_each_allocation(compile_without_its_macros, NULL, SPRY_ERROR);
    for (tour_stop = 0; tour_stop < TOUR_LENGTH; tour_stop++)
        fail_each_allocation(optimize, NULL, SPRY_OK);
}

static void conversions_survive_each_failure(void **state)
{
    (void)state;
    const spry_result *module = compile((spry_allocator){0}, NULL);
    assert_valid_module(module, "vulkan1.0");
    const spry_result *listing = disassemble((spry_allocator){0}, module);
    fail_each_allocation(disassemble, module, SPRY_OK);
    fail_each_allocation(reflect, module, SPRY_OK);
    fail_each_allocation(optimize_module, module, SPRY_OK);
    fail_each_allocation(assemble, listing, SPRY_OK);
    spry_result_free(listing);
    spry_result_free(module);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(compiling_survives_each_failure),
        cmocka_unit_test(conversions_survive_each_failure),
        cmocka_unit_test(writing_survives_each_failure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
