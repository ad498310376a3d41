/* libshaderc's C interface. */
#include <string.h>

#include <shaderc/shaderc.h>

#include "spry/reflect.h"
#include "support/modules.h"

#define VERSION "#version 450\n"
#define STORE(value) "layout(binding = 0) buffer Data { uint word; };\nvoid main() { word = " value "; }\n"

enum { MARK = 48879 };

typedef struct Session {
    shaderc_compiler_t compiler;
    shaderc_compile_options_t options;
    shaderc_compilation_result_t result;
    int unreleased_includes;
} Session;

static int open_session(void **state)
{
    Session *session = *state = test_calloc(1, sizeof *session);
    session->compiler = shaderc_compiler_initialize();
    session->options = shaderc_compile_options_initialize();
    return 0;
}

static int close_session(void **state)
{
    Session *session = *state;
    shaderc_result_release(session->result);
    shaderc_compile_options_release(session->options);
    shaderc_compiler_release(session->compiler);
    test_free(session);
    return 0;
}

static shaderc_compilation_status compile(Session *s, const char *text, shaderc_shader_kind kind)
{
    shaderc_result_release(s->result);
    s->result = shaderc_compile_into_spv(s->compiler, text, strlen(text), kind, "shader.glsl", "main", s->options);
    return shaderc_result_get_compilation_status(s->result);
}

static spry_result valid_module(const Session *s, const char *target)
{
    assert_string_equal(shaderc_result_get_error_message(s->result), "");
    spry_result module = {.words = (const void *)shaderc_result_get_bytes(s->result),
                          .word_count = shaderc_result_get_length(s->result) / sizeof(uint32_t)};
    assert_valid_module(&module, target);
    return module;
}

static spry_stage stage_of(const Session *s)
{
    spry_result module = valid_module(s, "vulkan1.0");
    const spry_result *described = spry_reflect(module.words, module.word_count * sizeof(uint32_t), NULL);
    spry_stage stage = described->reflection->entry_points[0].stage;
    spry_result_free(described);
    return stage;
}

static void the_calls_of_ffmpeg_and_libplacebo(void **state)
{
    Session *s = *state;
    unsigned version, revision;
    shaderc_get_spv_version(&version, &revision);
    shaderc_compile_options_set_target_env(s->options, shaderc_target_env_vulkan, shaderc_env_version_vulkan_1_3);
    shaderc_compile_options_set_target_spirv(s->options, (shaderc_spirv_version)version);
    shaderc_compile_options_set_optimization_level(s->options, shaderc_optimization_level_performance);
    shaderc_compile_options_set_generate_debug_info(s->options);
    shaderc_compile_options_set_limit(s->options, shaderc_limit_max_compute_work_group_size_z, MARK);
    compile(s, VERSION STORE("gl_MaxComputeWorkGroupSize.z"), shaderc_glsl_compute_shader);
    spry_result module = valid_module(s, "vulkan1.3");
    assert_int_equal(module.words[1], shaderc_spirv_version_1_6);
    assert_true(has_word(&module, MARK));
}

static void messages_are_counted_in_the_shape_of_glslc(void **state)
{
    Session *s = *state;
    const char *warned = VERSION "#extension GL_NOBODY_unknown : warn\nvoid main() {}\n";
    assert_int_equal(compile(s, warned, shaderc_vertex_shader), shaderc_compilation_status_success);
    assert_int_equal(shaderc_result_get_num_warnings(s->result), 1);

    shaderc_compile_options_set_warnings_as_errors(s->options);
    assert_int_equal(compile(s, warned, shaderc_vertex_shader), shaderc_compilation_status_compilation_error);
    assert_int_equal(shaderc_result_get_num_errors(s->result), 1);
    assert_int_equal(shaderc_result_get_length(s->result), 0);
    assert_non_null(strstr(shaderc_result_get_error_message(s->result), "shader.glsl:2: error: '"));
}

static void a_default_kind_gives_way_to_the_pragma(void **state)
{
    Session *s = *state;
    const char *with_pragma = VERSION "#pragma shader_stage(compute)\nvoid main() {}\n";
    compile(s, with_pragma, shaderc_glsl_default_vertex_shader);
    assert_int_equal(stage_of(s), SPRY_STAGE_COMPUTE);
    compile(s, with_pragma, shaderc_vertex_shader);
    assert_int_equal(stage_of(s), SPRY_STAGE_VERTEX);
    compile(s, VERSION "void main() {}\n", shaderc_glsl_default_fragment_shader);
    assert_int_equal(stage_of(s), SPRY_STAGE_FRAGMENT);
    assert_int_equal(compile(s, VERSION "void main() {}\n", shaderc_glsl_infer_from_source),
                     shaderc_compilation_status_invalid_stage);
}

static void a_clone_outlives_its_original(void **state)
{
    Session *s = *state;
    shaderc_compile_options_t original = s->options;
    shaderc_compile_options_add_macro_definition(original, "VALUE and more", strlen("VALUE"), "48879u and more",
                                                 strlen("48879u"));
    shaderc_compile_options_set_hlsl_register_set_and_binding(original, "u0", "0", "1234");
    s->options = shaderc_compile_options_clone(original);
    shaderc_compile_options_release(original);
    shaderc_compile_options_set_source_language(s->options, shaderc_source_language_hlsl);
    compile(s, "RWBuffer<uint> data : register(u0); [numthreads(1, 1, 1)] void main() { data[0] = VALUE; }",
            shaderc_compute_shader);
    spry_result module = valid_module(s, "vulkan1.0");
    assert_true(has_word(&module, MARK) && has_word(&module, 1234));
}

static shaderc_include_result *resolve(void *user, const char *name, int type, const char *includer, size_t depth)
{
    static shaderc_include_result found = {"lib.h...", sizeof "lib.h" - 1, "#define VALUE 48879u...",
                                           sizeof "#define VALUE 48879u" - 1};
    static shaderc_include_result missing = {"", 0, "it is lost...", sizeof "it is lost" - 1};
    assert_true(type == shaderc_include_type_standard && depth == 1 && strcmp(includer, "shader.glsl") == 0);
    ((Session *)user)->unreleased_includes++;
    return strcmp(name, "lib.h") == 0 ? &found : &missing;
}

static void release(void *user, shaderc_include_result *result)
{
    (void)result;
    ((Session *)user)->unreleased_includes--;
}

static void includes_are_resolved_and_released(void **state)
{
    Session *s = *state;
    shaderc_compile_options_set_include_callbacks(s->options, resolve, release, s);
    compile(s, VERSION "#include <lib.h>\n" STORE("VALUE"), shaderc_compute_shader);
    spry_result module = valid_module(s, "vulkan1.0");
    assert_true(has_word(&module, MARK));
    compile(s, VERSION "#include <other.h>\n", shaderc_compute_shader);
    assert_non_null(strstr(shaderc_result_get_error_message(s->result), "it is lost\n"));
    assert_int_equal(s->unreleased_includes, 0);
}

static void text_goes_out_and_back_in(void **state)
{
    Session *s = *state;
    const char *text = VERSION "#define VALUE 48879u\n" STORE("VALUE");
    shaderc_compilation_result_t expanded = shaderc_compile_into_preprocessed_text(
        s->compiler, text, strlen(text), shaderc_compute_shader, "a", "main", NULL);
    assert_non_null(strstr(shaderc_result_get_bytes(expanded), "word = 48879u"));
    shaderc_compilation_result_t listing =
        shaderc_compile_into_spv_assembly(s->compiler, text, strlen(text), shaderc_compute_shader, "a", "main", NULL);
    s->result = shaderc_assemble_into_spv(s->compiler, shaderc_result_get_bytes(listing),
                                          shaderc_result_get_length(listing), NULL);
    assert_int_equal(stage_of(s), SPRY_STAGE_COMPUTE);
    shaderc_result_release(listing);
    shaderc_result_release(expanded);
    assert_int_equal(compile(s, "OpNonsense", shaderc_spirv_assembly), shaderc_compilation_status_invalid_assembly);
}

static void what_cannot_be_honoured_is_refused(void **state)
{
    Session *s = *state;
    shaderc_compile_options_set_target_env(s->options, shaderc_target_env_webgpu, 0);
    assert_int_equal(compile(s, VERSION STORE("1u"), shaderc_compute_shader),
                     shaderc_compilation_status_configuration_error);
}

static void it_is_as_lenient_and_as_strict_as_shaderc(void **state)
{
    Session *s = *state;
    assert_int_equal(compile(s, STORE("1u"), shaderc_compute_shader), shaderc_compilation_status_compilation_error);
    shaderc_result_release(s->result);

    shaderc_compile_options_add_macro_definition(s->options, "VALUE", 5, "1u", 2);
    shaderc_compile_options_add_macro_definition(s->options, "VALUE", 5, "48879u", 6);
    shaderc_compile_options_set_max_id_bound(s->options, 3);
    const char *text = VERSION STORE("VALUE");
    s->result = shaderc_compile_into_spv(s->compiler, text, strlen(text), shaderc_compute_shader, "a", "f", s->options);
    spry_result module = valid_module(s, "vulkan1.0");
    assert_true(has_word(&module, MARK));
    const spry_result *reflected = spry_reflect(module.words, module.word_count * sizeof *module.words, NULL);
    assert_string_equal(reflected->reflection->entry_points[0].name, "main");
    spry_result_free(reflected);
}

static void versions_are_parsed(void **state)
{
    (void)state;
    int version;
    shaderc_profile profile;
    assert_true(shaderc_parse_version_profile("310es", &version, &profile));
    assert_true(version == 310 && profile == shaderc_profile_es);
    assert_false(shaderc_parse_version_profile("451core", &version, &profile));
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, open_session, close_session)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_calls_of_ffmpeg_and_libplacebo),        TEST(messages_are_counted_in_the_shape_of_glslc),
        TEST(a_default_kind_gives_way_to_the_pragma),    TEST(a_clone_outlives_its_original),
        TEST(includes_are_resolved_and_released),        TEST(text_goes_out_and_back_in),
        TEST(what_cannot_be_honoured_is_refused),        TEST(versions_are_parsed),
        TEST(it_is_as_lenient_and_as_strict_as_shaderc),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
