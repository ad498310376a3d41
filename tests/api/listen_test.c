/* A listener hears the same things, in the same words, from each language. */
#include "sample.h"
#include "spry/listen.h"
#include "support/modules.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static char heard[1 << 17];

static void note(const char *format, ...)
{
    size_t length = strlen(heard);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(heard + length, sizeof heard - length, format, arguments);
    va_end(arguments);
}

static void on_include(void *user, const spry_span *span, const char *file)
{
    (void)user;
    note("[%u includes %s]", span->line, file);
}

static void on_inactive(void *user, const spry_span *span)
{
    (void)user;
    note("[inactive %u-%u]", span->line, span->end_line);
}

static void on_declaration(void *user, const spry_mention *mention, const spry_symbol *symbol)
{
    (void)user;
    note("[%u:%u %s]", mention->span.line, mention->span.column, symbol->declaration);
}

static void on_use(void *user, const spry_mention *mention)
{
    (void)user;
    note("[%u:%u %s %s of %s:%u]", mention->span.line, mention->span.column,
         mention->role == SPRY_ROLE_CALL ? "calls" : "uses", mention->name, mention->origin.file, mention->origin.line);
}

static void on_scope(void *user, const spry_span *span)
{
    (void)user;
    note("[scope %u-%u]", span->line, span->end_line);
}

static void on_candidate(void *user, const spry_symbol *symbol)
{
    (void)user;
    note("[%s]", symbol->name);
}

static const spry_listener recorder = {
    .include = on_include, .inactive = on_inactive, .declaration = on_declaration, .use = on_use, .scope = on_scope};

static void listen_to(const spry_source *source, const spry_listener *listener)
{
    heard[0] = '\0';
    spry_options options = sample_options();
    options.listener = listener;
    spry_result_free(spry_compile(source, &options));
}

static void assert_heard(const char *event)
{
    if (!strstr(heard, event))
        fail_msg("no %s in %s", event, heard);
}

static void listening_changes_no_word(void **state)
{
    (void)state;
    spry_options options = sample_options();
    const spry_result *expected = spry_compile(&sample_source, &options);
    options.listener = &recorder;
    const spry_result *result = spry_compile(&sample_source, &options);
    assert_true(same_words(result, expected));
    assert_heard("[3 includes light.h]");
    assert_heard("[13:20 calls shade of light.h:2]");
    spry_result_free(result);
    spry_result_free(expected);
}

static void a_use_in_a_macro_is_where_it_is_written(void **state)
{
    (void)state;
    listen_to(&(spry_source){"a.comp", "#version 450\n"
                                       "int count;\n"
                                       "#define NEXT count++\n"
                                       "#if 0\n"
                                       "no GLSL\n"
                                       "#endif\n"
                                       "void main() { NEXT; }\n"},
              &recorder);
    assert_heard("[3:14 uses count of a.comp:2]");
    assert_heard("[7:15 uses NEXT of a.comp:3]");
    assert_heard("[inactive 5-6]");
}

/* Each has a syntax error on its second line, and a member's name on its fifth. */
static const spry_source broken[] = {
    {"a.comp", "#version 450\nstruct S { float x; }; int i = ;\nfloat f(S s) {\nreturn\ns.x; }"},
    {"a.cs.hlsl", "\nstruct S { float x; }; static int i = ;\nfloat f(S s) {\nreturn\ns.x; }"},
    {"a.wgsl", "\nstruct S { x: f32 } const i = ;\nfn f(s: S) -> f32 {\nreturn\ns.x; }"},
};

static void names_are_told_past_a_syntax_error(void **state)
{
    (void)state;
    for (size_t i = 0; i < sizeof broken / sizeof *broken; i++) {
        listen_to(&broken[i], &recorder);
        assert_heard("[scope 3-5]");
        assert_heard("[5:1 uses s of ");
        assert_heard("[5:3 uses x of ");
        listen_to(&broken[i], &(spry_listener){.cursor = {broken[i].name, 5, 3}, .candidate = on_candidate});
        assert_string_equal(heard, "[x]");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(listening_changes_no_word),
                                       cmocka_unit_test(a_use_in_a_macro_is_where_it_is_written),
                                       cmocka_unit_test(names_are_told_past_a_syntax_error)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
