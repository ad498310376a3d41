/* The options and results of spry_compile, and the small functions around it. */
#include <stdio.h>
#include <string.h>

#include "support/modules.h"

#define VERSION "#version 450\n"
#define STORE(value) "layout(binding = 0) buffer Data { uint word; };\nvoid main() { word = " value "; }\n"

/* A constant that no module holds by chance. */
#define MARK "48879u"
enum { MARK_WORD = 48879 };

static const spry_result *compile(const char *text, spry_options options)
{
    return spry_compile(&(spry_source){"test.comp", text}, &options);
}

static void assert_stores_mark(const char *text, spry_options options)
{
    const spry_result *result = compile(text, options);
    assert_valid_module(result, "vulkan1.0");
    assert_true(has_word(result, MARK_WORD));
    spry_result_free(result);
}

static void assert_refused(const char *text, spry_options options, const char *reason)
{
    const spry_result *result = compile(text, options);
    assert_int_equal(result->status, SPRY_ERROR);
    assert_null(result->words);
    assert_true(result->error_count > 0);
    assert_non_null(strstr(result->diagnostics[0].message, reason));
    spry_result_free(result);
}

static void null_options_infer_the_stage_and_target_vulkan_1_0(void **state)
{
    (void)state;
    const spry_result *result = spry_compile(&(spry_source){"a.vert", VERSION "void main() {}"}, NULL);
    assert_valid_module(result, "vulkan1.0");
    assert_int_equal(result->stage, SPRY_STAGE_VERTEX);
    assert_int_equal(result->words[1], SPRY_SPIRV_1_0);
    assert_int_equal(result->diagnostic_count, 0);
    assert_null(result->tree);
    spry_result_free(result);
    spry_result_free(NULL);
}

static void a_module_is_a_source_too(void **state)
{
    (void)state;
    const spry_result *plain = compile(VERSION "uint mark() { return " MARK "; }\n" STORE("mark()"), (spry_options){0});
    spry_source module = {.text = (const char *)plain->words, .length = plain->word_count * sizeof *plain->words};
    const spry_result *small = spry_compile(&module, &(spry_options){.optimization = SPRY_OPTIMIZE_SIZE});
    assert_valid_module(small, "vulkan1.0");
    assert_int_equal(small->stage, SPRY_STAGE_COMPUTE);
    assert_true(has_word(small, MARK_WORD));
    assert_true(small->word_count < plain->word_count);

    module.length -= sizeof *plain->words;
    const spry_result *cut = spry_compile(&module, NULL);
    assert_int_equal(cut->status, SPRY_ERROR);
    spry_result_free(cut);
    spry_result_free(small);
    spry_result_free(plain);
}

static void a_nameless_source_needs_a_stage(void **state)
{
    (void)state;
    const spry_result *result = spry_compile(&(spry_source){.text = VERSION "void main() {}"}, NULL);
    assert_int_equal(result->status, SPRY_ERROR);
    assert_int_equal(result->error_count, 1);
    spry_result_free(result);
}

static void a_length_ends_the_source(void **state)
{
    (void)state;
    const char *text = VERSION "void main() {}!not GLSL";
    const spry_result *result = spry_compile(&(spry_source){"a.comp", text, strcspn(text, "!")}, NULL);
    assert_valid_module(result, "vulkan1.0");
    spry_result_free(result);
}

static void each_target_has_its_own_spirv_version(void **state)
{
    (void)state;
    static const struct {
        spry_target target;
        spry_spirv_version asked, written;
        const char *validated_as;
    } cases[] = {
        {SPRY_TARGET_VULKAN_1_1, SPRY_SPIRV_DEFAULT, SPRY_SPIRV_1_3, "vulkan1.1"},
        {SPRY_TARGET_VULKAN_1_1, SPRY_SPIRV_1_4, SPRY_SPIRV_1_4, "vulkan1.1spv1.4"},
        {SPRY_TARGET_VULKAN_1_2, SPRY_SPIRV_DEFAULT, SPRY_SPIRV_1_5, "vulkan1.2"},
        {SPRY_TARGET_VULKAN_1_3, SPRY_SPIRV_DEFAULT, SPRY_SPIRV_1_6, "vulkan1.3"},
        {SPRY_TARGET_VULKAN_1_3, SPRY_SPIRV_1_0, SPRY_SPIRV_1_0, "vulkan1.3"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        spry_options options = {.target = cases[i].target, .spirv_version = cases[i].asked};
        const spry_result *result = compile(VERSION STORE("1u"), options);
        assert_valid_module(result, cases[i].validated_as);
        assert_int_equal(result->words[1], cases[i].written);
        spry_result_free(result);
    }
}

static void defines_apply_in_order(void **state)
{
    (void)state;
    const spry_define defines[] = {{"GONE", "1"}, {"SECOND(a, b)", "b"}, {"VALUE", MARK}, {"GONE", NULL}};
    assert_stores_mark(VERSION "#ifndef GONE\n" STORE("SECOND(0u, VALUE)") "#endif\n",
                       (spry_options){.defines = defines, .define_count = sizeof defines / sizeof *defines});
}

static void a_preamble_follows_the_version_and_keeps_line_numbers(void **state)
{
    (void)state;
    spry_options options = {.preamble = "const uint value = " MARK ";\n\n\n"};
    assert_stores_mark(VERSION STORE("value"), options);
    const spry_result *result = compile(VERSION STORE("absent"), options);
    assert_int_equal(result->error_count, 1);
    assert_int_equal(result->diagnostics[0].line, 3);
    spry_result_free(result);
}

/* Every answer overwrites the one before, as the API allows. */
typedef struct Includer {
    char name[32], text[64], log[128];
} Includer;

static bool include(void *user, const spry_include_request *request, spry_source *found)
{
    Includer *includer = user;
    size_t used = strlen(includer->log);
    snprintf(includer->log + used, sizeof includer->log - used, "%s from %s, %s, depth %u; ", request->name,
             request->includer, request->is_angled ? "angled" : "quoted", request->depth);
    if (strcmp(request->name, "locked.h") == 0) {
        found->text = "the archive is locked";
        return false;
    }
    snprintf(includer->name, sizeof includer->name, "lib/%s", request->name);
    snprintf(includer->text, sizeof includer->text, "%s",
             request->depth == 1 ? "#include <inner.h>\nconst uint outer = inner;\n"
                                 : "const uint inner = " MARK ";\n");
    *found = (spry_source){includer->name, includer->text};
    return true;
}

static void includes_go_through_the_callback(void **state)
{
    (void)state;
    Includer includer = {0};
    assert_stores_mark(VERSION "#include \"outer.h\"\n" STORE("outer"),
                       (spry_options){.include = include, .include_user = &includer});
    assert_string_equal(includer.log, "outer.h from test.comp, quoted, depth 1; "
                                      "inner.h from lib/outer.h, angled, depth 2; ");
}

static void a_failed_include_is_an_error(void **state)
{
    (void)state;
    const char *text = VERSION "#include \"locked.h\"\nvoid main() {}\n";
    Includer includer = {0};
    assert_refused(text, (spry_options){.include = include, .include_user = &includer}, "the archive is locked");
    assert_refused(text, (spry_options){0}, "include");
}

static void a_diagnostic_has_its_place_and_its_line(void **state)
{
    (void)state;
    const spry_result *result = compile(VERSION "void main() {\r\n  int i = absent;\r\n}\r\n", (spry_options){0});
    assert_int_equal(result->status, SPRY_ERROR);
    assert_int_equal(result->diagnostic_count, 1);
    const spry_diagnostic *error = &result->diagnostics[0];
    assert_int_equal(error->severity, SPRY_SEVERITY_ERROR);
    assert_string_equal(error->code, "undeclared");
    assert_string_equal(error->file, "test.comp");
    assert_int_equal(error->line, 3);
    assert_int_equal(error->column, 11);
    assert_int_equal(error->length, strlen("absent"));
    assert_string_equal(error->source_line, "  int i = absent;");
    spry_result_free(result);
}

static void only_a_whole_program_needs_main(void **state)
{
    (void)state;
    const spry_result *unit = compile(VERSION "void f() {}", (spry_options){.output = SPRY_OUTPUT_UNIT_CHECK});
    const spry_result *program = compile(VERSION "void f() {}", (spry_options){.output = SPRY_OUTPUT_LINK_CHECK});
    assert_int_equal(unit->status, SPRY_OK);
    assert_null(unit->words);
    assert_int_equal(program->status, SPRY_ERROR);
    spry_result_free(program);
    spry_result_free(unit);
}

static void linking_gives_a_result_for_each_stage(void **state)
{
    (void)state;
    const spry_unit units[] = {{{.text = VERSION "void main() {}"}, SPRY_STAGE_FRAGMENT},
                               {{"a.vert", VERSION "uint value();\n" STORE("value()")}},
                               {{"b.vert", VERSION "uint value() { return " MARK "; }"}}};
    const spry_result *result = spry_link(units, 3, NULL);
    assert_valid_module(result, "vulkan1.0");
    assert_true(result->stage == SPRY_STAGE_VERTEX && has_word(result, MARK_WORD));
    assert_valid_module(result->next, "vulkan1.0");
    assert_true(result->next->stage == SPRY_STAGE_FRAGMENT && !result->next->next);
    spry_result_free(result);
}

static void options_that_make_no_sense_are_refused(void **state)
{
    (void)state;
    const char *text = VERSION "void main() {}";
    const spry_limit limit = {"MaxNothing", 1};
    assert_refused(text, (spry_options){.language = (spry_language)9}, "unknown language");
    assert_refused(text, (spry_options){.hlsl.version = 2015}, "unknown HLSL version");
    assert_refused(text, (spry_options){.target = SPRY_TARGET_NONE}, "needs Vulkan or OpenGL");
    assert_refused(text, (spry_options){.language = SPRY_LANGUAGE_HLSL, .target = SPRY_TARGET_OPENGL}, "only GLSL");
    assert_refused(text, (spry_options){.glsl = {.limits = &limit, .limit_count = 1}}, "MaxNothing");
}

static void stages_have_names(void **state)
{
    (void)state;
    assert_int_equal(spry_stage_from_name("frag"), SPRY_STAGE_FRAGMENT);
    assert_int_equal(spry_stage_from_name("tesscontrol"), SPRY_STAGE_TESS_CONTROL);
    assert_int_equal(spry_stage_from_name("glsl"), SPRY_STAGE_INFER);
    assert_int_equal(spry_stage_from_path("dir.vert/a.comp.glsl"), SPRY_STAGE_COMPUTE);
    assert_int_equal(spry_stage_from_path("dir.vert/frag"), SPRY_STAGE_INFER);
    assert_string_equal(spry_stage_extension(SPRY_STAGE_TESS_EVALUATION), "tese");
    assert_string_equal(spry_stage_extension(SPRY_STAGE_INFER), "");
}

static void the_library_has_the_version_of_its_header(void **state)
{
    (void)state;
    char version[32];
    snprintf(version, sizeof version, "%d.%d.%d", SPRY_VERSION_MAJOR, SPRY_VERSION_MINOR, SPRY_VERSION_PATCH);
    assert_string_equal(spry_version(), version);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(null_options_infer_the_stage_and_target_vulkan_1_0),
        cmocka_unit_test(a_module_is_a_source_too),
        cmocka_unit_test(a_nameless_source_needs_a_stage),
        cmocka_unit_test(a_length_ends_the_source),
        cmocka_unit_test(each_target_has_its_own_spirv_version),
        cmocka_unit_test(defines_apply_in_order),
        cmocka_unit_test(a_preamble_follows_the_version_and_keeps_line_numbers),
        cmocka_unit_test(includes_go_through_the_callback),
        cmocka_unit_test(a_failed_include_is_an_error),
        cmocka_unit_test(a_diagnostic_has_its_place_and_its_line),
        cmocka_unit_test(only_a_whole_program_needs_main),
        cmocka_unit_test(linking_gives_a_result_for_each_stage),
        cmocka_unit_test(options_that_make_no_sense_are_refused),
        cmocka_unit_test(stages_have_names),
        cmocka_unit_test(the_library_has_the_version_of_its_header),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
