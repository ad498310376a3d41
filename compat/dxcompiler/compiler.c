/* IDxcCompiler3, the older IDxcCompiler and IDxcCompiler2, and the versions that they and the validator report. */
#include <stdlib.h>
#include <string.h>

#include "argument_lists.h"
#include "dxc/arguments.h"
#include "includes.h"
#include "instance.h"
#include "results.h"

#ifdef _WIN32
__declspec(dllimport) void *METHOD CoTaskMemAlloc(size_t size);
#else
#define CoTaskMemAlloc malloc
#endif

typedef struct Compiler {
    Object object;
    spry_cache *cache;
} Compiler;

static const OutputKind product_kinds[] = {
    [DXC_COMPILE] = OUTPUT_OBJECT, [DXC_PREPROCESS] = OUTPUT_HLSL, [DXC_LIST_DEPENDENCIES] = OUTPUT_TEXT};

static bool add_rule(Buffer *out, const char *target, const char *source_name, const Includes *includes)
{
    bool is_sound = buffer_add_make_path(out, target ? target : source_name);
    buffer_add(out, ": ");
    is_sound = buffer_add_make_path(out, source_name) && is_sound;
    const IncludedFile *files = ITEMS(includes->files);
    for (size_t i = 0; i < ITEM_COUNT(includes->files, IncludedFile); i++) {
        buffer_add(out, " ");
        is_sound = buffer_add_make_path(out, files[i].name.bytes) && is_sound;
    }
    buffer_add(out, "\n");
    return is_sound;
}

static Result *compile_text(const DxcArguments *arguments, const Buffer *text, void *handler)
{
    const DxcFiles *files = &arguments->files;
    spry_source source = {files->input ? files->input : "hlsl.hlsl", buffer_text(text), text->length};
    Includes includes = {handler, dxc_include_search(arguments)};
    Output product = {product_kinds[arguments->action]};
    product.name = arguments->action == DXC_PREPROCESS ? files->preprocessed : files->object;
    Output errors = {OUTPUT_ERRORS, .name = files->messages};

    const spry_result *result = dxc_compile(arguments, &source, include_from_handler, &includes, &errors.bytes);
    bool is_done = result != NULL;
    if (result && arguments->action == DXC_LIST_DEPENDENCIES)
        is_done = add_rule(&product.bytes, files->object, source.name, &includes);
    else if (result && result->words)
        buffer_add_bytes(&product.bytes, result->words, result->word_count * sizeof *result->words);
    else if (result)
        buffer_add_bytes(&product.bytes, result->text, result->text_length);
    spry_result_free(result);
    errors.bytes.has_failed = errors.bytes.has_failed || includes.files.has_failed;
    free_includes(&includes);
    return new_result(is_done ? STATUS_OK : STATUS_FAILED, product, errors);
}

static Result *compile_with_list(const Face *self, Contents source, const char **list, void *handler)
{
    DxcArguments arguments;
    Buffer problem = {0}, text = {0};
    Result *result = NULL;
    if (dxc_read_arguments(&arguments, list, &problem) && arguments.action >= COUNT_OF(product_kinds))
        buffer_add(&problem, "only the command prints its help and its version");
    arguments.options.cache = ((const Compiler *)self->object)->cache;
    add_contents(&text, source);
    if (problem.length || problem.has_failed)
        result = new_refusal(STATUS_BAD_ARGUMENT, &problem);
    else if (!text.has_failed)
        result = compile_text(&arguments, &text, handler);
    buffer_free(&text);
    dxc_free_arguments(&arguments);
    return result;
}

/* `last_flag` may be NULL. Returns NULL if there is no memory. */
static Result *compile_with_wide_list(const Face *self, Contents source, const wchar_t *const *arguments, size_t count,
                                      const char *last_flag, void *handler)
{
    Buffer strings = {0};
    for (size_t i = 0; i < count; i++) {
        add_wide_text(&strings, arguments[i]);
        buffer_add_bytes(&strings, "", 1);
    }
    const char **list = strings.has_failed ? NULL : calloc(count + 2, sizeof *list);
    Result *result = NULL;
    if (list) {
        for (size_t i = 0; i < count; i++)
            list[i] = i ? list[i - 1] + strlen(list[i - 1]) + 1 : strings.bytes;
        list[count] = last_flag;
        result = compile_with_list(self, source, list, handler);
    }
    free(list);
    buffer_free(&strings);
    return result;
}

/* False if the module is malformed, and then the text says how. */
static bool add_listing(Buffer *out, Contents module)
{
    const spry_result *listing = spry_disassemble(module.bytes, module.size, NULL);
    bool is_listed = listing->status == SPRY_OK;
    if (is_listed)
        buffer_add_bytes(out, listing->text, listing->text_length);
    add_dxc_messages(out, listing, (DxcMessageStyle){.hides_warnings = true});
    spry_result_free(listing);
    return is_listed;
}

/* IDxcCompiler3 */

static Status METHOD compile(void *self, const Contents *source, const wchar_t *const *arguments, uint32_t count,
                             void *handler, const Guid *id, void **result)
{
    if (!source || !result || (count && !arguments))
        return STATUS_BAD_ARGUMENT;
    *result = NULL;
    return hand_over(compile_with_wide_list(self, *source, arguments, count, NULL, handler), id, result);
}

static Status METHOD disassemble(void *self, const Contents *module, const Guid *id, void **result)
{
    (void)self;
    if (!module || !result)
        return STATUS_BAD_ARGUMENT;
    *result = NULL;
    Output listing = {OUTPUT_DISASSEMBLY};
    if (!add_listing(&listing.bytes, *module))
        return hand_over(new_refusal(STATUS_FAILED, &listing.bytes), id, result);
    return hand_over(new_result(STATUS_OK, listing, (Output){OUTPUT_NONE}), id, result);
}

/* IDxcCompiler and IDxcCompiler2 */

static Status serve(void *self, void *source, const Request *request, const char *last_flag, void *handler,
                    void **result)
{
    if (!source || !result || (request->argument_count && !request->arguments) ||
        (request->define_count && !request->defines))
        return STATUS_BAD_ARGUMENT;
    ArgumentList *list = argument_list_for(request);
    *result = NULL;
    if (list)
        *result = compile_with_wide_list(self, contents_of(source), ITEMS(list->items),
                                         ITEM_COUNT(list->items, wchar_t *), last_flag, handler);
    release(list);
    return *result ? STATUS_OK : STATUS_NO_MEMORY;
}

static Status METHOD compile_blob(void *self, void *source, const wchar_t *source_name, const wchar_t *entry_point,
                                  const wchar_t *profile, const wchar_t *const *arguments, uint32_t argument_count,
                                  const Define *defines, uint32_t define_count, void *handler, void **result)
{
    Request request = {source_name, entry_point, profile, arguments, argument_count, defines, define_count};
    return serve(self, source, &request, NULL, handler, result);
}

static Status METHOD preprocess_blob(void *self, void *source, const wchar_t *source_name,
                                     const wchar_t *const *arguments, uint32_t argument_count, const Define *defines,
                                     uint32_t define_count, void *handler, void **result)
{
    Request request = {source_name, NULL, NULL, arguments, argument_count, defines, define_count};
    return serve(self, source, &request, "-P", handler, result);
}

static Status METHOD disassemble_blob(void *self, void *module, void **listing)
{
    (void)self;
    if (!module || !listing)
        return STATUS_BAD_ARGUMENT;
    *listing = NULL;
    Buffer text = {0};
    if (add_listing(&text, contents_of(module)))
        return return_blob(blob_of_utf8(&text), listing);
    buffer_free(&text);
    return STATUS_FAILED;
}

/* SPIR-V's debug information is in the module, so there is no blob of it. */
static Status METHOD compile_with_debug(void *self, void *source, const wchar_t *source_name,
                                        const wchar_t *entry_point, const wchar_t *profile,
                                        const wchar_t *const *arguments, uint32_t argument_count, const Define *defines,
                                        uint32_t define_count, void *handler, void **result, wchar_t **debug_name,
                                        void **debug_blob)
{
    if (debug_name)
        *debug_name = NULL;
    if (debug_blob)
        *debug_blob = NULL;
    return compile_blob(self, source, source_name, entry_point, profile, arguments, argument_count, defines,
                        define_count, handler, result);
}

/* IDxcVersionInfo, 2 and 3. Callers put these in the keys of their caches, so the strings are spry's version. */

static Status METHOD get_version(void *self, uint32_t *major, uint32_t *minor)
{
    (void)self;
    if (!major || !minor)
        return STATUS_BAD_ARGUMENT;
    *major = DXC_MAJOR_VERSION;
    *minor = DXC_MINOR_VERSION;
    return STATUS_OK;
}

static Status METHOD get_flags(void *self, uint32_t *flags)
{
    (void)self;
    if (!flags)
        return STATUS_BAD_ARGUMENT;
    *flags = 0;
    return STATUS_OK;
}

static Status METHOD get_version_text(void *self, char **text)
{
    (void)self;
    if (!text)
        return STATUS_BAD_ARGUMENT;
    size_t size = sizeof "spry-" + strlen(spry_version());
    *text = CoTaskMemAlloc(size);
    if (*text)
        snprintf(*text, size, "spry-%s", spry_version());
    return *text ? STATUS_OK : STATUS_NO_MEMORY;
}

static Status METHOD get_commit(void *self, uint32_t *count, char **hash)
{
    if (!count)
        return STATUS_BAD_ARGUMENT;
    *count = 0;
    return get_version_text(self, hash);
}

/* Engines make an IDxcValidator to ask for its version, whichever format they compile to. */
static Status METHOD validate(void *self, void *shader, uint32_t flags, void **result)
{
    (void)self, (void)shader, (void)flags;
    if (!result)
        return STATUS_BAD_ARGUMENT;
    Buffer message = {0};
    buffer_add(&message, "error: spry reads no DXIL\n");
    *result = new_refusal(STATUS_NO_CONTAINER, &message);
    return *result ? STATUS_OK : STATUS_NO_MEMORY;
}

static const Method compiler_methods[] = {UNKNOWN_METHODS, (Method)compile, (Method)disassemble};
static const Method blob_compiler_methods[] = {UNKNOWN_METHODS, (Method)compile_blob, (Method)preprocess_blob,
                                               (Method)disassemble_blob, (Method)compile_with_debug};
static const Method version_methods[] = {UNKNOWN_METHODS, (Method)get_version, (Method)get_flags, (Method)get_commit};
static const Method version_text_methods[] = {UNKNOWN_METHODS, (Method)get_version_text};
static const Method validator_methods[] = {UNKNOWN_METHODS, (Method)validate};

static const char version_id[] = "b04f5b50-2059-4f12-a8ff-a1e0cde1cc7e";
static const char version_2_id[] = "fb6904c4-42f0-4b62-9c46-983af7da7c83";

static void set_up_compiler(void *compiler)
{
    ((Compiler *)compiler)->cache = spry_cache_new(NULL);
}

static void destroy_compiler(void *compiler)
{
    spry_cache_free(((Compiler *)compiler)->cache);
}

const Class compiler_class = {
    .size = sizeof(Compiler),
    .set_up = set_up_compiler,
    .destroy = destroy_compiler,
    .faces = {{compiler_methods, {"228b4687-5a6a-4730-900c-9702b2203f54"}},
              {blob_compiler_methods, {"8c210bf3-011f-4422-8d70-6f9acb8db617", "a005a9d9-b8bb-4594-b5c9-0e633bec4d37"}},
              {version_methods, {version_id, version_2_id}},
              {version_text_methods, {"5e13e843-9d25-473c-9ad2-03b2d0b44b1e"}}},
};

const Class validator_class = {
    .size = sizeof(Object),
    .faces = {{validator_methods, {"a6e82bd2-1fd7-4826-9811-2857e797f49a"}},
              {version_methods, {version_id, version_2_id}}},
};
