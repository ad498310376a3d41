#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include <cmocka.h>

#include "preprocess/number.h"
#include "preprocess/preprocess.h"

static const PreprocessRules lenient = {.features = UINT32_MAX, .line_names_next_line = true};
static const PreprocessRules strict = {.undefined_names_fail = true,
                                       .reserves_gl_prefix = true,
                                       .reserves_builtin_macros = true,
                                       .reserves_underscores = true,
                                       .extra_tokens_fail = true};

static const spry_source headers[] = {
    {"plain.h", "plain __LINE__ __FILE__", 0},
    {"once.h", "#pragma once\nonce\n", 0},
    {"guard.h", "// banner\n#ifndef G\n#define G\nguarded\n#endif\n", 0},
    {"tail.h", "#ifndef T\n#define T\n#endif\ntail\n", 0},
    {"else.h", "#ifndef E\n#define E\nfirst\n#else\nagain\n#endif\n", 0},
    {"dir\\new.h", "backslash\n", 0},
    {"open.h", "#if 1\n", 0},
    {"self.h", "#include \"self.h\"\n", 0},
};

typedef enum Mode { SPELL_TOKENS, READ_LITERALS, PRINT } Mode;

typedef struct Trial {
    const char *source;
    PreprocessRules rules;
    Mode mode;
    spry_options options;
} Trial;

/* A host with `#version` and `#pragma`, which predefines names that start with HOST_ as the count of them so far. */
typedef struct Host {
    Context *cx;
    Preprocessor *pp;
    Loc version;
    uint32_t introduced;
} Host;

static void introduce(void *self, Name *name)
{
    Host *host = self;
    if (starts_with(name->text, "HOST_"))
        preprocessor_define_number(host->pp, name, ++host->introduced);
}

static bool directive(void *self, const Token *name, const Token *tokens, uint32_t count)
{
    const Host *host = self;
    if (count && name_is(name->name, "pragma") && name_is(name_of(host->cx, token_spelling(host->cx, tokens)), "fail"))
        error_at(host->cx, name->loc, E_PREPROCESSOR, "pragma ends in %s",
                 token_spelling(host->cx, &tokens[count - 1]));
    return name->loc == host->version || name_is(name->name, "pragma");
}

static void refuse(void *self, PreprocessFeature feature, Loc loc)
{
    static const char *const names[] = {"continuation", "include",   "file names", "operators",
                                        "variadic",     "directive", "condition"};
    error_at(((Host *)self)->cx, loc, E_UNAVAILABLE, "refused %s", names[feature]);
}

static bool find_header(void *user, const spry_include_request *request, spry_source *found)
{
    (void)user;
    for (uint32_t i = 0; i < COUNT_OF(headers); i++) {
        if (strcmp(headers[i].name, request->name) == 0) {
            *found = headers[i];
            return true;
        }
    }
    return false;
}

static void add_literal(Text *out, const Token *token)
{
    NumberLiteral literal;
    if (token->kind == TOK_STRING)
        text_add(out, token_string_value(out->cx, token));
    else if (number_read(out->cx, token, &literal) && literal.is_real)
        text_printf(out, "%g:%s", literal.real, literal.suffix);
    else
        text_printf(out, "%s%llu:%s", literal.is_decimal ? "" : "#", (unsigned long long)literal.integer,
                    literal.suffix);
}

static void add_tokens(Text *out, Preprocessor *pp, Mode mode)
{
    Token run[5];
    for (uint32_t count; count = preprocessor_read(pp, run, COUNT_OF(run)), run->kind != TOK_END;) {
        for (const Token *token = run; token < run + count; token++) {
            text_add_spaces(out, out->bytes.count != 0);
            if (mode == READ_LITERALS)
                add_literal(out, token);
            else
                text_add(out, token_spelling(out->cx, token));
        }
    }
    assert_int_equal(preprocessor_read(pp, run, COUNT_OF(run)), 1);
    assert_int_equal(run->kind, TOK_END);
}

static void run_trial(Context *cx, const void *request, spry_result *result)
{
    const Trial *trial = request;
    Source *source = source_add(cx, &(spry_source){"main", trial->source, 0}, NO_LOC);
    const Token *tokens;
    uint32_t count;
    Host self = {.cx = cx, .version = preprocess_peek_directive(cx, source, "version", &tokens, &count)};
    PreprocessHost host = {&self, trial->rules, introduce, directive, refuse};
    self.pp = preprocessor_new(cx, &trial->options, source, &host);

    Text out = {.cx = cx};
    if (trial->mode == PRINT)
        preprocessor_print(self.pp, &out);
    else
        add_tokens(&out, self.pp, trial->mode);
    result->text = text_keep(&out);
}

/* Compares the output or, after errors, every diagnostic as "file:line: message" on a line of its own. */
static void expect_trial(Trial trial, const char *expected)
{
    trial.options.include = find_header;
    const spry_result *result = context_run(&trial.options.allocator, run_trial, &trial);
    char actual[4096] = "";
    for (size_t i = 0; i < result->diagnostic_count && result->status != SPRY_OK; i++) {
        const spry_diagnostic *d = &result->diagnostics[i];
        size_t used = strlen(actual);
        snprintf(actual + used, sizeof actual - used, "%s%s:%u: %s", i ? "\n" : "", d->file, d->line, d->message);
    }
    assert_string_equal(result->status == SPRY_OK ? result->text : actual, expected);
    context_free_result(result);
}

static void expect(const char *source, const char *expected)
{
    expect_trial((Trial){.source = source, .rules = lenient}, expected);
}

static void expect_strict(const char *source, const char *expected)
{
    expect_trial((Trial){.source = source, .rules = strict}, expected);
}

static void expect_literals(const char *source, const char *expected)
{
    expect_trial((Trial){.source = source, .rules = lenient, .mode = READ_LITERALS}, expected);
}

static void expect_printed(const char *source, const char *expected)
{
    expect_trial((Trial){.source = source, .rules = lenient, .mode = PRINT}, expected);
}

static void expect_true(PreprocessRules rules, const char *condition)
{
    char source[256];
    snprintf(source, sizeof source, "#define ONE 1\n#if %s\nyes\n#else\nno\n#endif", condition);
    expect_trial((Trial){.source = source, .rules = rules}, "yes");
}

static void expect_repeated(const char *start, const char *piece, size_t count, const char *end, const char *expected)
{
    size_t length = strlen(piece);
    size_t size = strlen(start) + length * count + strlen(end) + 1;
    char *source = test_malloc(size);
    size_t used = (size_t)snprintf(source, size, "%s", start);
    for (size_t i = 0; i < count; i++, used += length)
        memcpy(source + used, piece, length);
    snprintf(source + used, size - used, "%s", end);
    expect(source, expected);
    test_free(source);
}

static void cuts_the_longest_tokens(void **state)
{
    (void)state;
    expect("a<<=b>>c+++d^^e::f!=g===h&&=i", "a <<= b >> c ++ + d ^^ e :: f != g == = h && = i");
    expect("1.5.xx .5e-3f 0xE+1 v.x 2D 1..y", "1.5 . xx .5e-3f 0xE + 1 v . x 2D 1. . y");
    expect("a/*/ \xC3\xA9 **/b//\xFF\n\f\v\"/*\\\"\"/c", "a b \"/*\\\"\" / c");
    expect("", "");
}

static void continues_lines_anywhere(void **state)
{
    (void)state;
    expect("lo\\\n\\\nng_na\\\nme 1e\\\n+\\\n5 <\\\n<\\\n= .\\\n5 \"a\\\nb\" z\\\n", "long_name 1e+5 <<= .5 \"ab\" z");
    expect("a // one \\\n two\nb /\\\n* c *\\\n/ d /\\\n/ e\n__LINE__", "a b d 7");
    expect("#def\\\nine F\\\n(x) \\\n x x\nF(1)", "1 1");
    expect_strict("// \\\na", "a");
    expect_strict("\na\\\nb", "main:2: refused continuation");
}

static void reports_strays(void **state)
{
    (void)state;
    expect("@\n\"open\na # b\n\xC3\xA9\n/*\n", "main:1: unexpected character '@'\n"
                                               "main:2: this string is not closed on its line\n"
                                               "main:3: '#' can only start a directive, at the beginning of a line\n"
                                               "main:4: unexpected byte 0xC3; only comments may hold such characters\n"
                                               "main:5: this comment is never closed with '*/'");
    expect("#define Q 'c'\n#define DROP(x)\nDROP($) a", "a");
}

static void reads_literals(void **state)
{
    (void)state;
    expect_literals("0 12U 017 0xFfuL 18446744073709551615", "0: 12:u #15: #255:ul 18446744073709551615:");
    expect_literals("1. .25F 09.5 2E+2LF 5e-1", "1: 0.25:f 9.5: 200:lf 0.5:");
    expect_literals("\"a\\tb\\x41\\102\\\"\\\\\"", "a\tbAB\"\\");
    expect_literals("08\n0x\n1e+\n18446744073709551616\n1longword\n\"\\q\"",
                    "main:1: the number '08' starts with 0, so it is octal and cannot have the digits 8 or 9\n"
                    "main:2: the number '0x' needs hexadecimal digits after its 'x'\n"
                    "main:3: the number '1e+' needs digits in its exponent\n"
                    "main:4: the number '18446744073709551616' does not fit in 64 bits\n"
                    "main:5: the number '1longword' has an unknown suffix\n"
                    "main:6: invalid escape '\\q' in a string");
}

static void rescans_replacements(void **state)
{
    (void)state;
    expect("#define A B + A\n#define B A\nA B", "A + A B + A");
    expect("#define ID(x) x\n#define S S s\nID(ID(S)) ID (ID)(1) ID", "S s ID ( 1 ) ID");
    expect("#define CALL TWICE\n#define TWICE(x) x x\nCALL\n((a, b))", "( a , b ) ( a , b )");
    expect("#define P(x) x Q\n#define Q(x) P(x)\nP(1)(2)(3)", "1 2 Q ( 3 )");
    expect("#define OPEN F(\n#define F(x) [x]\nOPEN OPEN2) F()", "[ OPEN2 ] [ ]");
    expect("#define N (1)\n#define Z() z\nN Z() Z\n#undef N\n() N", "( 1 ) z Z ( ) N");
    expect("#define F(x) x\nF(\n#if 0\na\n#else\nb\n#endif\n)", "b");
}

static void pastes_and_stringifies(void **state)
{
    (void)state;
    expect("#define C(a, b) a ## b\n#define X 1\n#define XX 2\nC(X, X) C(+, =) C(1, u) C(, X) C(y, ) C(,) C(a b, c d)",
           "2 += 1u 1 y a bc d");
    expect("#define C(a, b, c) [a ## b ## c]\nC(x, , z) C(, , z) C(HO, ST, _A)", "[ xz ] [ z ] [ 1 ]");
    expect("#define S(x) #x\n#define X 1\nS( X+  /**/\"\\n\" ) S()", "\"X+ \\\"\\\\n\\\"\" \"\"");
    expect_trial((Trial){.source = "#define S(x) #x\n#define X 1\nS(a X \"b\")",
                         .rules = {.features = UINT32_MAX, .stringifies_expansion = true}},
                 "\"a 1 b\"");
    expect("#define V(a, ...) f(a, ## __VA_ARGS__) #__VA_ARGS__\nV(1) V(1, 2, 3)",
           "f ( 1 ) \"\" f ( 1 , 2 , 3 ) \"2, 3\"");
    expect("#define C(a, b) a ## b\nC(/, /)", "main:2: pasting '/' and '/' does not make one token");
}

static void checks_macros(void **state)
{
    (void)state;
    expect("#define A(x) x  + 1\n#define A( x ) x /**/ + 1 \nA(2)", "2 + 1");
    expect("#define A a+b\n#define A a + b", "main:2: the macro 'A' is already defined differently");
    expect("#define\n#define F(a, a)\n#define G(a\n#define H(a) #b\n#define I a ##\n#undef defined",
           "main:1: expected a macro's name before the end of the line\n"
           "main:2: the macro already has a parameter 'a'\n"
           "main:3: expected ',' or ')' before the end of the line\n"
           "main:4: expected a parameter of the macro after '#', not 'b'\n"
           "main:5: expected a token to paste after '##' before the end of the line\n"
           "main:6: cannot define or undefine 'defined': it is an operator");
    expect("#define F(a, b)\n#define P ## a\nF(1)\nF(1, 2, 3)\nP\nF(1,\n",
           "main:3: the macro 'F' takes 2 arguments, not 1\n"
           "main:4: the macro 'F' takes 2 arguments, not 3\n"
           "main:5: the macro 'P' starts with '##', which has nothing to paste\n"
           "main:6: the arguments of the macro 'F' are never closed with ')'");
    expect("#undef __LINE__\n#define GL_a__b __LINE__\nGL_a__b", "3");
}

static void follows_the_rules(void **state)
{
    (void)state;
    expect_strict("#define GL_a\n#undef a__b\n#if X\n#endif x",
                  "main:1: cannot define or undefine 'GL_a': names that start with 'GL_' are reserved\n"
                  "main:2: cannot define or undefine 'a__b': names with two underscores in a row are reserved\n"
                  "main:3: 'X' has no value here; test it with 'defined(X)'\n"
                  "main:4: unexpected 'x' after a complete '#endif'");
    expect_strict("#include <once.h>\n#define C(a) a ## a\n#define V(...)\n#if 1u\n#endif\nV(\n#\n)\n#line 1 \"f\"",
                  "main:1: refused include\nmain:2: refused operators\nmain:3: refused variadic\n"
                  "main:4: refused condition\nmain:7: refused directive\nmain:9: refused file names");
}

static void evaluates_conditions(void **state)
{
    (void)state;
    expect_true(strict, "1 + 2 * 3 == 7 && (8 >> 1 | 1) == 5 && 10 - 3 - 2 == 5 && (6 & 3 ^ 1) == 3");
    expect_true(strict, "-7 / 2 == -3 && -7 % 2 == -1 && -8 >> 1 == -4 && ~0 == -1 && !0 && 1 <= 1 && 2 > 1");
    expect_true(strict, "defined ONE && !defined(TWO) && (ONE || TWO / 0) && !(0 && 1 % 0)");
    expect_true(strict, "0xFFFFFFFF < 0 && 0x80000000 / -1 < 0 && 1 << 99 == 0");
    expect_true(lenient, "0xFFFFFFFF > 0 && -1 > 0u && (0 ? 1 / 0 : 5) == 5 && UNKNOWN == 0");
    expect("#if 1 / 0\n#elif (1\n#elif 1.0\n#elif\n#endif",
           "main:1: division by zero\nmain:2: expected ')' before the end of the line\n"
           "main:3: expected an integer, not '1.0'\nmain:4: expected an integer expression before the end of the line");
}

static void skips_branches(void **state)
{
    (void)state;
    expect("#if 0\n#if 1\na\n#else\nb\n#endif\n#elif 1\nc\n#elif 1 / 0\nd\n#else\ne\n#endif", "c");
    expect("#ifdef X\n'@ \"/*\" 09 \"\n#bad\n# 1\n/*\n#else\n*/ x \\\n#else\n/**/ # /**/ else\nb\n#endif", "b");
    expect("#endif\n#if 0\n#else\n#elif 1\n", "main:1: '#endif' has no matching '#if'\n"
                                              "main:4: '#elif' cannot follow '#else'\n"
                                              "main:5: expected '#endif' before the end of the file");
}

static void renumbers_lines(void **state)
{
    (void)state;
    expect("__FILE__\n#define N 10\n#line N * 2 3\n__LINE__ __FILE__\n#line 5 \"a\\b\"\n\n__LINE__ __FILE__",
           "0 20 3 6 \"a\\\\b\"");
    expect_strict("#line 7\n__LINE__", "8");
    expect("#line 40 \"f\"\n#error too  (far)\n#line 9 2\n#nope",
           "f:40: #error too (far)\n2:9: unknown directive '#nope'");
}

static void includes_files(void **state)
{
    (void)state;
    expect("#define H <plain.h>\n#include H\n#include \"dir\\new.h\"\n__LINE__", "plain 1 \"plain.h\" backslash 4");
    expect_repeated("", "#include <once.h>\n#include <guard.h>\n#include <tail.h>\n#include <else.h>\n", 2,
                    "#undef G\n#include <guard.h>", "once guarded tail first tail again guarded");
    expect_repeated("", "#include <guard.h>\n", 70000, "", "guarded");
    expect("#include <open.h>\n#include\n#include <none.h>\n@",
           "open.h:2: expected '#endif' before the end of the file\n"
           "main:2: expected a file's name, as \"name\" or <name>\nmain:3: cannot include 'none.h': file not found");
}

static void consults_the_host(void **state)
{
    (void)state;
    expect("#ifdef HOST_A\nHOST_B HOST_A\n#endif\n#undef HOST_A\nHOST_A", "2 1 HOST_A");
    expect("/* */\n # version HOST_A\nHOST_A", "1");
    expect("a\n#version 1", "main:2: unknown directive '#version'");
    expect("#define X 1\n#pragma fail X", "main:2: pragma ends in X");
}

static void reads_options_first(void **state)
{
    (void)state;
    const spry_define defines[] = {{"A", "1"}, {"F(x)", "x\n+"}, {"B", ""}, {"A", NULL}};
    Trial trial = {.source = "#version 1\nA F(B 2) C", .rules = lenient};
    trial.options = (spry_options){.defines = defines, .define_count = COUNT_OF(defines), .preamble = "#define C F(3)"};
    expect_trial(trial, "A 2 + 3 +");
    trial.mode = PRINT;
    trial.options.preamble = "#pragma p";
    expect_trial(trial, "#version 1\n#line 1\n#pragma p\n#line 1\n\nA 2 + C\n");
}

static void prints_text_that_reads_the_same(void **state)
{
    (void)state;
    expect_printed("#version 1\n#define I(x) x\n  -I(-)1 I(a)b I(/)* I(1).x v . y\n\n#pragma p(1)\nI(\nz)\n",
                   "#version 1\n\n  - -1 a b / * 1 .x v.y\n\n#pragma p(1)\n\nz\n");
    expect_printed("a\n#line 3 + 4\nb\n#include <once.h>\nc",
                   "a\n#line 7\nb\n#line 1 \"once.h\"\n#pragma once\nonce\n#line 9 \"main\"\nc\n");
    Trial trial = {.source = "2D 3ulx 0x1F 1.0lf \"s\" @", .mode = PRINT};
    trial.rules = (PreprocessRules){.prints_no_strings = true, .splits_integer_suffixes = true};
    expect_trial(trial, "2 D 3ul x 0x1F 1.0lf <bad token> \n");
}

static void stops_at_limits(void **state)
{
    (void)state;
    expect("#include \"self.h\"",
           "self.h:1: includes nest deeper than the limit of 200; does 'self.h' include itself?");
    expect_repeated("", "n", 1025, "", "main:1: this name is longer than the limit of 1024 characters");
    expect_repeated("#if ", "(", 1000, "", "main:1: this expression nests deeper than the limit of 256");
    expect_repeated("#if 0", "+1", 100000, "\nlong\n#endif", "long");
    expect(
        "#define A(x) x x x x x x x x\n#define B(x) A(A(A(x)))\n#define DROP(x)\n#define C(x) DROP(x)\nC(B(B(B(1))))",
        "main:5: macros expand to more than the limit of 8388608 tokens");

    char closing[301] = "";
    memset(closing, ')', sizeof closing - 1);
    expect_repeated("#define F(x) x\n", "F(", sizeof closing - 1, closing,
                    "main:2: macro arguments nest deeper than the limit of 256");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cuts_the_longest_tokens),
        cmocka_unit_test(continues_lines_anywhere),
        cmocka_unit_test(reports_strays),
        cmocka_unit_test(reads_literals),
        cmocka_unit_test(rescans_replacements),
        cmocka_unit_test(pastes_and_stringifies),
        cmocka_unit_test(checks_macros),
        cmocka_unit_test(follows_the_rules),
        cmocka_unit_test(evaluates_conditions),
        cmocka_unit_test(skips_branches),
        cmocka_unit_test(renumbers_lines),
        cmocka_unit_test(includes_files),
        cmocka_unit_test(consults_the_host),
        cmocka_unit_test(reads_options_first),
        cmocka_unit_test(prints_text_that_reads_the_same),
        cmocka_unit_test(stops_at_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
