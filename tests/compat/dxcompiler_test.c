/* libdxcompiler, called as a C program does it: through tables of methods that it declares for itself. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "support/modules.h"

#define STORE(value) "RWStructuredBuffer<uint> data;\n[numthreads(1, 1, 1)] void main() { data[0] = " value "; }\n"
#ifdef _WIN32
#define SLASH "\\"
#else
#define SLASH "/"
#endif
#define IN_FOLDER(folder, file) "." SLASH folder SLASH file
#define COUNT(array) ((uint32_t)(sizeof(array) / sizeof((array)[0])))

enum { MARK = 48879, UTF8 = 65001, UTF16 = 1200, OBJECT = 1, ERRORS = 2, HLSL = 6, TEXT = 7 };

typedef struct Guid {
    uint32_t first;
    uint16_t second, third;
    uint8_t rest[8];
} Guid;

typedef struct Text {
    const void *bytes;
    size_t size;
    uint32_t code_page;
} Text;

typedef struct Define {
    const wchar_t *name, *value;
} Define;

typedef const wchar_t *const *Arguments;
typedef void (*Unused)(void);

#define UNKNOWN                                                                                                        \
    int32_t (*query)(void *, const Guid *, void *);                                                                    \
    unsigned long (*retain)(void *);                                                                                   \
    unsigned long (*release)(void *)

typedef const struct {
    UNKNOWN;
    const void *(*pointer)(void *);
    size_t (*size)(void *);
    int32_t (*encoding)(void *, bool *, uint32_t *);
    const void *(*string)(void *);
    size_t (*length)(void *);
} * Blob;

typedef const struct {
    UNKNOWN;
    int32_t (*status)(void *, int32_t *);
    int32_t (*product)(void *, Blob **);
    int32_t (*errors)(void *, Blob **);
    bool (*has_output)(void *, int);
    int32_t (*output)(void *, int, const Guid *, Blob **, Blob **);
} * Result;

typedef const struct HandlerMethods {
    UNKNOWN;
    int32_t (*load)(void *, const wchar_t *, Blob **);
} * Handler;

typedef const struct {
    UNKNOWN;
    Arguments (*items)(void *);
    uint32_t (*count)(void *);
} * List;

typedef const struct {
    UNKNOWN;
    int32_t (*part)(void *, Blob *, uint32_t, uint32_t, Blob **);
    int32_t (*pinned)(void *, const void *, uint32_t, uint32_t, Blob **);
    Unused move, copy, load, stream;
    int32_t (*handler)(void *, Handler **);
    int32_t (*as_utf8)(void *, Blob *, Blob **);
    int32_t (*as_wide)(void *, Blob *, Blob **);
    Unused container_part, reflection;
    int32_t (*build)(void *, const wchar_t *, const wchar_t *, const wchar_t *, Arguments, uint32_t, const Define *,
                     uint32_t, List **);
} * Utils;

typedef const struct {
    UNKNOWN;
    int32_t (*compile)(void *, const Text *, Arguments, uint32_t, Handler *, const Guid *, Result **);
} * Compiler;

typedef const struct {
    UNKNOWN;
    int32_t (*compile)(void *, Blob *, const wchar_t *, const wchar_t *, const wchar_t *, Arguments, uint32_t,
                       const Define *, uint32_t, Handler *, Result **);
    int32_t (*preprocess)(void *, Blob *, const wchar_t *, Arguments, uint32_t, const Define *, uint32_t, Handler *,
                          Result **);
} * OldCompiler;

int32_t DxcCreateInstance(const Guid *class_id, const Guid *interface_id, void *instance);

static const Guid compiler_class = {0x73e22d93, 0xe6ce, 0x47f3, {0xb5, 0xbf, 0xf0, 0x66, 0x4f, 0x39, 0xc1, 0xb0}};
static const Guid utils_class = {0x6245d6af, 0x66e0, 0x48fd, {0x80, 0xb4, 0x4d, 0x27, 0x17, 0x96, 0x74, 0x8c}};
static const Guid compiler_id = {0x228b4687, 0x5a6a, 0x4730, {0x90, 0x0c, 0x97, 0x02, 0xb2, 0x20, 0x3f, 0x54}};
static const Guid old_compiler_id = {0x8c210bf3, 0x011f, 0x4422, {0x8d, 0x70, 0x6f, 0x9a, 0xcb, 0x8d, 0xb6, 0x17}};
static const Guid utils_id = {0x4605c4cb, 0x2019, 0x492a, {0xad, 0xa4, 0x65, 0xf2, 0x0b, 0xb7, 0xd6, 0x7f}};
static const Guid result_id = {0x58346cda, 0xdde7, 0x4497, {0x94, 0x61, 0x6f, 0x87, 0xaf, 0x5e, 0x06, 0x59}};
static const Guid blob_id = {0x8ba5fb08, 0x5195, 0x40e2, {0xac, 0x58, 0x0d, 0x98, 0x9c, 0x3a, 0x01, 0x02}};
static const Guid utf8_id = {0x3da636c9, 0xba71, 0x4024, {0xa3, 0x01, 0x30, 0xcb, 0xf1, 0x25, 0x30, 0x5b}};

#define CALL(object, method, ...) (*(object))->method(object, __VA_ARGS__)
#define GET(object, method) (*(object))->method(object)
#define MUST(object, method, ...) assert_int_equal(CALL(object, method, __VA_ARGS__), 0)

static Utils *utils;
static Compiler *compiler;

static int create(void **state)
{
    (void)state;
    return DxcCreateInstance(&utils_class, &utils_id, &utils) ||
           DxcCreateInstance(&compiler_class, &compiler_id, &compiler);
}

static int destroy(void **state)
{
    (void)state;
    return GET(utils, release) || GET(compiler, release);
}

static Blob *blob_of(const char *text)
{
    Blob *blob;
    MUST(utils, pinned, text, (uint32_t)strlen(text), UTF8, &blob);
    return blob;
}

static Result *compile(const char *text, Arguments arguments, uint32_t count, Handler *handler)
{
    Result *result;
    MUST(compiler, compile, &(Text){text, strlen(text) + 1}, arguments, count, handler, &result_id, &result);
    return result;
}

/* Also releases the result, which the module must outlive. */
static void assert_module_with_mark(Result *result)
{
    int32_t status;
    Blob *errors, *object;
    MUST(result, output, ERRORS, &utf8_id, &errors, NULL);
    assert_string_equal(GET(errors, string), "");
    assert_int_equal(GET(errors, size), 0);
    MUST(result, status, &status);
    assert_int_equal(status, 0);
    MUST(result, output, OBJECT, &blob_id, &object, NULL);
    assert_int_equal(GET(result, release), 0);
    spry_result module = {.words = GET(object, pointer), .word_count = GET(object, size) / sizeof(uint32_t)};
    assert_valid_module(&module, "vulkan1.0");
    assert_true(has_word(&module, MARK));
    assert_int_equal(GET(object, release) + GET(errors, release), 0);
}

static void assert_text(Result *result, int kind, const char *part)
{
    Blob *text;
    MUST(result, output, kind, &utf8_id, &text, NULL);
    assert_non_null(strstr(GET(text, string), part));
    assert_int_equal(GET(text, length), strlen(GET(text, string)));
    GET(text, release);
    GET(result, release);
}

static void assert_refused(Result *result, const char *message)
{
    int32_t status;
    MUST(result, status, &status);
    assert_true(status < 0);
    assert_text(result, ERRORS, message);
}

static wchar_t asked[256];

static int32_t load_from_table(void *self, const wchar_t *path, Blob **blob)
{
    (void)self;
    size_t length = wcslen(asked);
    swprintf(asked + length, COUNT(asked) - length, L"%ls;", path);
    *blob = NULL;
    if (wcscmp(path, IN_FOLDER("lib", L"caf\u00e9.h")) == 0)
        *blob = blob_of("#pragma once\n#include \"near.h\"\nstatic const uint once = NEAR;\n");
    else if (wcscmp(path, IN_FOLDER("src", L"near.h")) == 0)
        *blob = blob_of("\xEF\xBB\xBF#define NEAR 48879\n");
    return *blob ? 0 : -1;
}

/* It lives on the stack in some engines, and counts no references. */
static Handler table_handler = &(const struct HandlerMethods){.load = load_from_table};
static const char includer[] = "#include <caf\xC3\xA9.h>\n#include <caf\xC3\xA9.h>\n" STORE("once");

static void a_handler_is_asked_for_each_place_in_turn(void **state)
{
    (void)state;
    const wchar_t *arguments[] = {L"-spirv", L"-T", L"cs_6_0", L"-I", L"lib/", L"src/a.hlsl"};
    asked[0] = 0;
    assert_module_with_mark(compile(includer, arguments, COUNT(arguments), &table_handler));
    const wchar_t *places = IN_FOLDER("lib", L"caf\u00e9.h;") IN_FOLDER("lib", "near.h;") IN_FOLDER("src", "near.h;");
    assert_int_equal(wcscmp(asked, places), 0);
    assert_refused(compile(includer, arguments, COUNT(arguments), NULL), "src/a.hlsl:1:");
}

static void the_includes_are_listed(void **state)
{
    (void)state;
    const wchar_t *arguments[] = {L"-M", L"-Tcs_6_0", L"-Ilib", L"src/a.hlsl", L"-Fo", L"a b.spv"};
    assert_text(compile(includer, arguments, COUNT(arguments), &table_handler), TEXT,
                "a\\ b.spv: src/a.hlsl " IN_FOLDER("lib", "caf\xC3\xA9.h ") IN_FOLDER("src", "near.h\n"));
}

static void the_default_handler_reads_files(void **state)
{
    (void)state;
    FILE *file = fopen("dxcompiler_test.h", "wb");
    fputs("#define FILED 48879\n", file);
    fclose(file);
    Handler *handler;
    MUST(utils, handler, &handler);
    const wchar_t *arguments[] = {L"-spirv", L"-T", L"cs_6_0"};
    const char *source = "#include \"dxcompiler_test.h\"\n" STORE("FILED");
    assert_module_with_mark(compile(source, arguments, COUNT(arguments), handler));
    remove("dxcompiler_test.h");
    assert_refused(compile(source, arguments, COUNT(arguments), handler), "hlsl.hlsl:1:");
    assert_int_equal(GET(handler, release), 0);
}

static void mistakes_are_in_the_result(void **state)
{
    (void)state;
    const wchar_t *arguments[] = {L"-T", L"cs_6_0", L"-spirv", L"-nonsense"};
    assert_refused(compile(STORE("1"), arguments, 2, NULL), "spry writes no DXIL");
    assert_refused(compile(STORE("absent"), arguments, 3, NULL), "hlsl.hlsl:2:47: error:");
    assert_refused(compile(STORE("1"), arguments, 4, NULL), "Unknown argument: '-nonsense'");
    void *instance = &instance;
    assert_true(DxcCreateInstance(&blob_id, &blob_id, &instance) < 0);
    assert_true(DxcCreateInstance(&compiler_class, &blob_id, &instance) < 0);
    assert_null(instance);
}

static void the_old_interface_takes_its_arguments_apart(void **state)
{
    (void)state;
    OldCompiler *old;
    MUST(compiler, query, &old_compiler_id, &old);
    Blob *source = blob_of(STORE("BASE + ONE"));
    const wchar_t *arguments[] = {L"-spirv", L"-E", L"other"};
    const Define defines[] = {{L"BASE", L"48878"}, {L"ONE"}};
    Result *result;
    MUST(old, compile, source, L"", L"main", L"cs_6_0", arguments, 3, defines, 2, NULL, &result);
    assert_module_with_mark(result);
    MUST(old, preprocess, source, L"a.hlsl", NULL, 0, defines, 2, NULL, &result);
    assert_text(result, HLSL, "48878 + 1");

    List *list;
    MUST(utils, build, L"a.hlsl", L"main", L"cs_6_0", arguments, 3, defines, 2, &list);
    assert_module_with_mark(compile(STORE("BASE + ONE"), GET(list, items), GET(list, count), NULL));
    assert_int_equal(GET(list, release) + GET(source, release) + GET(old, release), 1);
}

static void text_changes_its_encoding(void **state)
{
    (void)state;
    static const uint16_t utf16[] = {0xFEFF, 'a', 0xE9, 0xD83D, 0xDE00};
    Blob *whole, *narrow, *wide, *part;
    MUST(utils, pinned, utf16, sizeof utf16, UTF16, &whole);
    MUST(utils, as_utf8, whole, &narrow);
    assert_string_equal(GET(narrow, string), "a\xC3\xA9\xF0\x9F\x98\x80");
    MUST(utils, as_wide, narrow, &wide);
    assert_int_equal(wcscmp(GET(wide, string), L"a\u00e9\U0001F600"), 0);
    assert_int_equal(GET(wide, length), wcslen(L"a\u00e9\U0001F600"));

    assert_true(CALL(utils, part, narrow, 1, 8, &part) < 0);
    MUST(utils, part, narrow, 1, 2, &part);
    assert_int_equal(GET(narrow, release), 1);
    assert_memory_equal(GET(part, pointer), "\xC3\xA9", GET(part, size));
    assert_int_equal(GET(whole, release) + GET(wide, release) + GET(part, release), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_handler_is_asked_for_each_place_in_turn),
        cmocka_unit_test(the_includes_are_listed),
        cmocka_unit_test(the_default_handler_reads_files),
        cmocka_unit_test(mistakes_are_in_the_result),
        cmocka_unit_test(the_old_interface_takes_its_arguments_apart),
        cmocka_unit_test(text_changes_its_encoding),
    };
    return cmocka_run_group_tests(tests, create, destroy);
}
