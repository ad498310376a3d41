/* glslang's C interface. */
#include <stdio.h>
#include <string.h>

#include <glslang/Include/glslang_c_interface.h>
#include <glslang/Public/resource_limits_c.h>
#include <glslang/build_info.h>

#include "support/modules.h"

#define STORE(value) "layout(binding = 0) buffer Data { uint word; };\nvoid main() { word = " value "; }\n"

enum { MARK = 48879, RULES = GLSLANG_MSG_SPV_RULES_BIT | GLSLANG_MSG_VULKAN_RULES_BIT };

static glslang_input_t input_of(glslang_stage_t stage, const char *code)
{
    return (glslang_input_t){
        .language = GLSLANG_SOURCE_GLSL,
        .stage = stage,
        .client = GLSLANG_CLIENT_VULKAN,
        .client_version = GLSLANG_TARGET_VULKAN_1_3,
        .target_language = GLSLANG_TARGET_SPV,
        .target_language_version = GLSLANG_TARGET_SPV_1_6,
        .code = code,
        .default_version = 460,
        .default_profile = GLSLANG_NO_PROFILE,
        .resource = glslang_default_resource(),
    };
}

static glslang_shader_t *parse(glslang_input_t input, const char *preamble)
{
    glslang_shader_t *shader = glslang_shader_create(&input);
    glslang_shader_set_preamble(shader, preamble);
    assert_true(glslang_shader_preprocess(shader, &input));
    assert_true(glslang_shader_parse(shader, &input));
    return shader;
}

static void assert_generated_with_mark(glslang_program_t *program)
{
    assert_null(glslang_program_SPIRV_get_messages(program));
    spry_result module = {.words = glslang_program_SPIRV_get_ptr(program),
                          .word_count = glslang_program_SPIRV_get_size(program)};
    assert_valid_module(&module, "vulkan1.3");
    assert_true(has_word(&module, MARK));
}

/* With limits of its own, and deleting the shader before it fetches the words. */
static void compile_as_ffmpeg(bool is_debugging)
{
    glslang_resource_t limits = *glslang_default_resource();
    limits.max_compute_work_group_size_z = MARK;
    glslang_input_t input = input_of(GLSLANG_STAGE_COMPUTE, STORE("gl_MaxComputeWorkGroupSize.z"));
    input.resource = &limits;
    glslang_shader_t *shader = parse(input, "");
    glslang_program_t *program = glslang_program_create();
    glslang_program_add_shader(program, shader);
    assert_true(glslang_program_link(program, RULES));
    glslang_spv_options_t options = {.generate_debug_info = is_debugging,
                                     .strip_debug_info = !is_debugging,
                                     .emit_nonsemantic_shader_debug_info = is_debugging,
                                     .emit_nonsemantic_shader_debug_source = is_debugging,
                                     .validate = true};
    glslang_program_SPIRV_generate_with_options(program, GLSLANG_STAGE_COMPUTE, &options);
    glslang_shader_delete(shader);
    assert_generated_with_mark(program);
    glslang_program_delete(program);
}

static void the_calls_of_ffmpeg(void **state)
{
    (void)state;
    glslang_version_t version;
    glslang_get_version(&version);
    assert_int_equal(version.major, GLSLANG_VERSION_MAJOR);
    assert_true(glslang_initialize_process());
    compile_as_ffmpeg(false);
    compile_as_ffmpeg(true);
    glslang_finalize_process();
}

static void each_step_has_its_log(void **state)
{
    (void)state;
    glslang_input_t input = input_of(GLSLANG_STAGE_VERTEX, "\nvoid main() { absent = 1; }\n");
    glslang_shader_t *broken = glslang_shader_create(&input);
    assert_true(glslang_shader_preprocess(broken, &input));
    assert_false(glslang_shader_parse(broken, &input));
    assert_non_null(strstr(glslang_shader_get_info_log(broken), "ERROR: 0:2: 'absent' : "));
    glslang_shader_delete(broken);

    glslang_shader_t *without_main = parse(input_of(GLSLANG_STAGE_VERTEX, "void f() {}\n"), "");
    glslang_program_t *program = glslang_program_create();
    glslang_program_add_shader(program, without_main);
    assert_false(glslang_program_link(program, RULES));
    assert_non_null(strstr(glslang_program_get_info_log(program), "ERROR: Linking vertex stage: "));
    glslang_program_SPIRV_generate(program, GLSLANG_STAGE_VERTEX);
    assert_int_equal(glslang_program_SPIRV_get_size(program), 0);
    glslang_program_delete(program);
    glslang_shader_delete(without_main);
}

static glsl_include_result_t *include(void *calls, const char *name, const char *includer, size_t depth)
{
    static glsl_include_result_t found = {"lib.h", "#define VALUE 48879u...", sizeof "#define VALUE 48879u" - 1};
    (void)name, (void)includer, (void)depth;
    ++*(int *)calls;
    return &found;
}

static void shaders_with_their_own_preambles_and_includes_link(void **state)
{
    (void)state;
    int calls = 0;
    glslang_input_t library =
        input_of(GLSLANG_STAGE_VERTEX, "#version 450\n#include \"lib.h\"\nuint value() { return VALUE; }\n");
    library.callbacks.include_system = include;
    library.callbacks_ctx = &calls;
    glslang_shader_t *shaders[] = {
        parse(library, "#extension GL_GOOGLE_include_directive : require\n"),
        parse(input_of(GLSLANG_STAGE_VERTEX, "#version 450\nuint value();\n" STORE("CALL")), "#define CALL value()\n"),
        parse(input_of(GLSLANG_STAGE_FRAGMENT, "#version 450\nvoid main() {}\n"), ""),
    };
    glslang_program_t *program = glslang_program_create();
    for (size_t i = 0; i < 3; i++)
        glslang_program_add_shader(program, shaders[i]);
    assert_true(glslang_program_link(program, RULES));
    glslang_program_SPIRV_generate(program, GLSLANG_STAGE_VERTEX);
    assert_generated_with_mark(program);
    assert_int_equal(calls, 1);
    glslang_program_delete(program);
    for (size_t i = 0; i < 3; i++)
        glslang_shader_delete(shaders[i]);
}

static void hlsl_takes_an_entry_point_and_shifts(void **state)
{
    (void)state;
    glslang_input_t input = input_of(
        GLSLANG_STAGE_FRAGMENT, "Texture2D t : register(t9); float4 shade() : SV_Target { return t[uint2(0, 0)]; }");
    input.language = GLSLANG_SOURCE_HLSL;
    glslang_shader_t *shader = glslang_shader_create(&input);
    glslang_shader_set_entry_point(shader, "shade");
    glslang_shader_shift_binding(shader, GLSLANG_RESOURCE_TYPE_TEXTURE, MARK - 9);
    assert_true(glslang_shader_preprocess(shader, &input) && glslang_shader_parse(shader, &input));
    glslang_program_t *program = glslang_program_create();
    glslang_program_add_shader(program, shader);
    assert_true(glslang_program_link(program, RULES) && glslang_program_map_io(program));
    glslang_program_SPIRV_generate(program, GLSLANG_STAGE_FRAGMENT);
    assert_generated_with_mark(program);
    glslang_program_delete(program);
    glslang_shader_delete(shader);
}

/* Deletes the shader. The caller frees the result. */
static const spry_result *list_shader(glslang_shader_t *shader, const char *source_text)
{
    glslang_program_t *program = glslang_program_create();
    glslang_program_add_shader(program, shader);
    assert_true(glslang_program_link(program, RULES));
    if (source_text) {
        glslang_program_set_source_file(program, GLSLANG_STAGE_COMPUTE, "a.comp");
        glslang_program_add_source_text(program, GLSLANG_STAGE_COMPUTE, source_text, strlen(source_text));
    }
    glslang_spv_options_t options = {.generate_debug_info = source_text != NULL, .disable_optimizer = true};
    glslang_program_SPIRV_generate_with_options(program, GLSLANG_STAGE_COMPUTE, &options);
    assert_generated_with_mark(program);
    const spry_result *listing = spry_disassemble(glslang_program_SPIRV_get_ptr(program),
                                                  glslang_program_SPIRV_get_size(program) * sizeof(unsigned), NULL);
    glslang_program_delete(program);
    glslang_shader_delete(shader);
    return listing;
}

static void without_callbacks_includes_are_files(void **state)
{
    (void)state;
    FILE *file = fopen("glslang_test.h", "wb");
    fputs("#define FILED 48879\n", file);
    fclose(file);
    const char *code = "#version 450\n#extension GL_GOOGLE_include_directive : require\n"
                       "#include \"glslang_test.h\"\n" STORE("FILED");
    glslang_shader_t *shader = parse(input_of(GLSLANG_STAGE_COMPUTE, code), "");
    remove("glslang_test.h");
    spry_result_free(list_shader(shader, NULL));
}

static void glsl_keeps_its_name_and_unmapped_its_bindings(void **state)
{
    (void)state;
    glslang_input_t input = input_of(GLSLANG_STAGE_COMPUTE, "#version 450\n" STORE("48879"));
    glslang_shader_t *shader = glslang_shader_create(&input);
    glslang_shader_set_entry_point(shader, "other");
    glslang_shader_shift_binding(shader, GLSLANG_RESOURCE_TYPE_SSBO, 5);
    assert_true(glslang_shader_preprocess(shader, &input) && glslang_shader_parse(shader, &input));
    const spry_result *listing = list_shader(shader, NULL);
    assert_non_null(strstr(listing->text, "GLCompute %main \"main\""));
    assert_non_null(strstr(listing->text, "Binding 0"));
    spry_result_free(listing);
}

static void debug_information_takes_another_text(void **state)
{
    (void)state;
    glslang_input_t input = input_of(GLSLANG_STAGE_COMPUTE, "#version 450\n#line 70\n" STORE("48879"));
    const spry_result *listing = list_shader(parse(input, ""), "the original");
    assert_non_null(strstr(listing->text, "the original\""));
    assert_null(strstr(listing->text, "word = "));
    assert_non_null(strstr(listing->text, " 71 "));
    spry_result_free(listing);
}

static void limits_have_the_layout_of_their_names(void **state)
{
    (void)state;
    glslang_resource_t limits = *glslang_default_resource();
    assert_int_equal(limits.min_program_texel_offset, -8);
    char settings[] = "MaxDualSourceDrawBuffersEXT 5\nwhileLoops 0\n";
    glslang_decode_resource_limits(&limits, settings);
    assert_int_equal(limits.max_dual_source_draw_buffers_ext, 5);
    assert_true(!limits.limits.while_loops && limits.limits.general_constant_matrix_vector_indexing);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_calls_of_ffmpeg),
        cmocka_unit_test(each_step_has_its_log),
        cmocka_unit_test(shaders_with_their_own_preambles_and_includes_link),
        cmocka_unit_test(hlsl_takes_an_entry_point_and_shifts),
        cmocka_unit_test(without_callbacks_includes_are_files),
        cmocka_unit_test(glsl_keeps_its_name_and_unmapped_its_bindings),
        cmocka_unit_test(debug_information_takes_another_text),
        cmocka_unit_test(limits_have_the_layout_of_their_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
