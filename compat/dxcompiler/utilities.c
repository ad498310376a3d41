/* IDxcUtils, the older IDxcLibrary, and the include handler that reads files. */
#include <stdio.h>

#include "argument_lists.h"
#include "blobs.h"
#include "instance.h"
#include "shared/paths.h"

static FILE *open_file(const wchar_t *path)
{
#ifdef _WIN32
    return _wfopen(path, L"rb");
#else
    Buffer name = {0};
    add_wide_text(&name, path);
    FILE *stream = name.has_failed ? NULL : fopen(buffer_text(&name), "rb");
    buffer_free(&name);
    return stream;
#endif
}

static Status METHOD load_file(void *self, const wchar_t *path, const uint32_t *code_page, void **blob)
{
    (void)self;
    if (!path || !blob)
        return STATUS_NULL_POINTER;
    *blob = NULL;
    FILE *stream = open_file(path);
    if (!stream)
        return STATUS_NO_FILE;
    Buffer bytes = {0};
    bool is_read = buffer_add_stream(&bytes, stream);
    fclose(stream);
    if (is_read)
        return return_blob(blob_of_bytes(&bytes, code_page ? *code_page : CODE_PAGE_UNKNOWN), blob);
    buffer_free(&bytes);
    return STATUS_FAILED;
}

static Status METHOD load_source(void *self, const wchar_t *path, void **blob)
{
    return load_file(self, path, NULL, blob);
}

static const Method handler_methods[] = {UNKNOWN_METHODS, (Method)load_source};
static const Class handler_class = {
    sizeof(Object), NULL, {{handler_methods, {"7f61fc7d-950d-467f-b3e3-3c02fb49187c"}}}};

static Status METHOD create_include_handler(void *self, void **handler)
{
    (void)self;
    if (!handler)
        return STATUS_NULL_POINTER;
    *handler = new_object(&handler_class);
    return *handler ? STATUS_OK : STATUS_NO_MEMORY;
}

static Status METHOD create_part(void *self, void *whole, uint32_t offset, uint32_t size, void **blob)
{
    (void)self;
    if (!whole)
        return STATUS_NULL_POINTER;
    Contents contents = contents_of(whole);
    if (offset > contents.size || size > contents.size - offset)
        return STATUS_BAD_ARGUMENT;
    Contents part = {(const char *)contents.bytes + offset, size, contents.code_page};
    return return_blob(blob_that_borrows(part, whole), blob);
}

static Status METHOD create_pinned(void *self, const void *bytes, uint32_t size, uint32_t code_page, void **blob)
{
    (void)self;
    return return_blob(blob_that_borrows((Contents){bytes, bytes ? size : 0, code_page}, NULL), blob);
}

static Status METHOD create_moved(void *self, const void *bytes, void *allocator, uint32_t size, uint32_t code_page,
                                  void **blob)
{
    (void)self;
    if (!allocator)
        return STATUS_BAD_ARGUMENT;
    return return_blob(blob_that_frees((Contents){bytes, bytes ? size : 0, code_page}, allocator), blob);
}

static Status METHOD create_copy(void *self, const void *bytes, uint32_t size, uint32_t code_page, void **blob)
{
    (void)self;
    return return_blob(blob_that_copies((Contents){bytes, bytes ? size : 0, code_page}), blob);
}

static Status convert(void *blob, Blob *(*make)(Buffer *text), void **converted)
{
    if (!blob)
        return STATUS_NULL_POINTER;
    Buffer text = {0};
    add_contents(&text, contents_of(blob));
    return return_blob(make(&text), converted);
}

static Status METHOD get_as_utf8(void *self, void *blob, void **converted)
{
    (void)self;
    return convert(blob, blob_of_utf8, converted);
}

static Status METHOD get_as_wide(void *self, void *blob, void **converted)
{
    (void)self;
    return convert(blob, blob_of_wide, converted);
}

static Status METHOD build_arguments(void *self, const wchar_t *source_name, const wchar_t *entry_point,
                                     const wchar_t *profile, const wchar_t *const *arguments, uint32_t argument_count,
                                     const Define *defines, uint32_t define_count, void **list)
{
    (void)self;
    if (!list)
        return STATUS_NULL_POINTER;
    Request request = {source_name, entry_point, profile, arguments, argument_count, defines, define_count};
    *list = argument_list_for(&request);
    return *list ? STATUS_OK : STATUS_NO_MEMORY;
}

/* The rest serve DXIL's containers and their debug databases. Each has its own parameters, as under __stdcall the
 * function is what takes them off the stack. */

static Status METHOD set_allocator(void *self, void *allocator)
{
    (void)self, (void)allocator;
    return STATUS_NOT_IMPLEMENTED;
}

static Status METHOD create_stream(void *self, void *blob, void **stream)
{
    (void)self, (void)blob, (void)stream;
    return STATUS_NOT_IMPLEMENTED;
}

static Status METHOD get_container_part(void *self, const Contents *shader, uint32_t part, void **bytes,
                                        const uint32_t *size)
{
    (void)self, (void)shader, (void)part, (void)bytes, (void)size;
    return STATUS_NO_CONTAINER;
}

static Status METHOD create_reflection(void *self, const Contents *shader, const Guid *id, void **reflection)
{
    (void)self, (void)shader, (void)id, (void)reflection;
    return STATUS_BAD_ARGUMENT;
}

static Status METHOD get_pdb_contents(void *self, void *blob, void **hash, void **container)
{
    (void)self, (void)blob, (void)hash, (void)container;
    return STATUS_NOT_IMPLEMENTED;
}

static const Method utilities_methods[] = {
    UNKNOWN_METHODS,         (Method)create_part,      (Method)create_pinned,      (Method)create_moved,
    (Method)create_copy,     (Method)load_file,        (Method)create_stream,      (Method)create_include_handler,
    (Method)get_as_utf8,     (Method)get_as_wide,      (Method)get_container_part, (Method)create_reflection,
    (Method)build_arguments, (Method)get_pdb_contents,
};

static const Method library_methods[] = {
    UNKNOWN_METHODS,       (Method)set_allocator, (Method)create_part,  (Method)load_file,
    (Method)create_pinned, (Method)create_copy,   (Method)create_moved, (Method)create_include_handler,
    (Method)create_stream, (Method)get_as_utf8,   (Method)get_as_wide,
};

const Class utilities_class = {sizeof(Object),
                               NULL,
                               {{utilities_methods, {"4605c4cb-2019-492a-ada4-65f20bb7d67f"}},
                                {library_methods, {"e5204dc7-d18c-4c3c-bdfb-851673980fe7"}}}};
