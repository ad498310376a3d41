/* A host's locale changes nothing. Windows has a German one; elsewhere the build makes it, and LOCPATH leads there. */
#include <locale.h>
#include <string.h>

#include "support/modules.h"
#include "tour.h"

#ifdef _WIN32
static const char german[] = "German";
#else
static const char german[] = "de_DE";
#endif

static const spry_result *list(const spry_result *module, spry_listing_style style)
{
    return spry_disassemble(module->words, module->word_count * sizeof *module->words,
                            &(spry_disassemble_options){.style = style});
}

static void use_decimal_comma(bool is_wanted)
{
    assert_non_null(setlocale(LC_ALL, is_wanted ? german : "C"));
    assert_string_equal(localeconv()->decimal_point, is_wanted ? "," : ".");
}

static void a_decimal_comma_changes_nothing(void **state)
{
    (void)state;
    for (size_t stop = 0; stop < TOUR_LENGTH; stop++) {
        const spry_result *modules[2];
        const spry_result *listings[2];
        const spry_result *assembled[2];
        for (int has_comma = 0; has_comma < 2; has_comma++) {
            use_decimal_comma(has_comma);
            modules[has_comma] = compile_tour_stop(stop, (spry_allocator){0});
            assert_int_equal(modules[has_comma]->status, SPRY_OK);
            listings[has_comma] = list(modules[has_comma], SPRY_LISTING_STANDARD);
            assembled[has_comma] = spry_assemble(&(spry_source){.text = listings[has_comma]->text}, NULL);
        }
        assert_true(same_words(modules[0], modules[1]));
        assert_string_equal(modules[0]->tree, modules[1]->tree);
        assert_string_equal(listings[0]->text, listings[1]->text);
        assert_non_null(strstr(listings[1]->text, " 0.123456791\n"));
        assert_true(same_words(assembled[0], assembled[1]));
        for (int i = 0; i < 2; i++) {
            spry_result_free(assembled[i]);
            spry_result_free(listings[i]);
            spry_result_free(modules[i]);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_decimal_comma_changes_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
