#include "blobs.h"

#include <string.h>
#include <wchar.h>

#include "shared/unicode.h"

struct Blob {
    Object object;
    Contents contents;
    Buffer own_bytes;
    void *owner;
    const void *allocation; /* if not NULL, `owner` is the IMalloc that it came from */
};

typedef struct BlobMethods {
    UnknownMethods unknown;
    const void *(METHOD *get_buffer_pointer)(void *self);
    size_t(METHOD *get_buffer_size)(void *self);
    /* IDxcBlobEncoding */
    Status(METHOD *get_encoding)(void *self, ComBool *is_known, uint32_t *code_page);
    /* IDxcBlobUtf8 or IDxcBlobWide */
    const void *(METHOD *get_string_pointer)(void *self);
    size_t(METHOD *get_string_length)(void *self);
} BlobMethods;

typedef struct AllocatorMethods {
    UnknownMethods unknown;
    void *(METHOD *allocate)(void *self, size_t size);
    void *(METHOD *reallocate)(void *self, void *memory, size_t size);
    void(METHOD *free)(void *self, const void *memory);
} AllocatorMethods;

static const char blob_id[] = "8ba5fb08-5195-40e2-ac58-0d989c3a0102";
static const char encoding_id[] = "7241d424-2646-4191-97c0-98e96e42fc68";
static const Guid encoding_guid = {0x7241d424, 0x2646, 0x4191, {0x97, 0xc0, 0x98, 0xe9, 0x6e, 0x42, 0xfc, 0x68}};

static size_t unit_size(uint32_t code_page)
{
    switch (code_page) {
    case CODE_PAGE_UTF16: return 2;
    case CODE_PAGE_UTF32: return 4;
    default: return 1;
    }
}

static const void *METHOD get_pointer(void *self)
{
    return ((Blob *)self)->contents.bytes;
}

static size_t METHOD get_size(void *self)
{
    return ((Blob *)self)->contents.size;
}

static Status METHOD get_encoding(void *self, ComBool *is_known, uint32_t *code_page)
{
    *code_page = ((Blob *)self)->contents.code_page;
    *is_known = *code_page != CODE_PAGE_UNKNOWN;
    return STATUS_OK;
}

static size_t METHOD get_length(void *self)
{
    const Contents *contents = &((Blob *)self)->contents;
    return contents->size ? contents->size / unit_size(contents->code_page) - 1 : 0;
}

static void destroy_blob(void *object)
{
    Blob *blob = object;
    buffer_free(&blob->own_bytes);
    if (blob->allocation)
        METHODS_OF(AllocatorMethods, blob->owner)->free(blob->owner, blob->allocation);
    release(blob->owner);
}

static const BlobMethods blob_methods = {
    {object_query, object_retain, object_release}, get_pointer, get_size, get_encoding, get_pointer, get_length};
static const Class plain_class = {sizeof(Blob), destroy_blob, {{&blob_methods, {blob_id, encoding_id}}}};
static const Class utf8_class = {
    sizeof(Blob), destroy_blob, {{&blob_methods, {blob_id, encoding_id, "3da636c9-ba71-4024-a301-30cbf125305b"}}}};
static const Class wide_class = {
    sizeof(Blob), destroy_blob, {{&blob_methods, {blob_id, encoding_id, "a3f84eab-0faa-497e-a39c-ee6ed60b2d84"}}}};

static bool can_be_string(Contents contents)
{
    return contents.code_page == CODE_PAGE_UTF8 || contents.code_page == CODE_PAGE_WIDE;
}

static bool ends_with_nul(Contents contents)
{
    size_t unit = unit_size(contents.code_page);
    return contents.size >= unit && memcmp((const char *)contents.bytes + contents.size - unit, "\0\0\0", unit) == 0;
}

/* Until its encoding is known, a blob may be binary, and keeps every byte. */
static Contents without_byte_order_mark(Contents contents)
{
    size_t mark_size = contents.code_page ? read_byte_order_mark(contents.bytes, contents.size, &(Encoding){0}) : 0;
    if (mark_size)
        contents = (Contents){(const char *)contents.bytes + mark_size, contents.size - mark_size, contents.code_page};
    return contents;
}

static const Class *class_for(Contents contents)
{
    if (!can_be_string(contents) || (contents.size && !ends_with_nul(contents)))
        return &plain_class;
    return contents.code_page == CODE_PAGE_UTF8 ? &utf8_class : &wide_class;
}

Blob *blob_that_borrows(Contents contents, void *owner)
{
    contents = without_byte_order_mark(contents);
    if (!contents.size)
        contents.bytes = L"";
    Blob *blob = new_object(class_for(contents));
    if (!blob)
        return NULL;
    blob->contents = contents;
    blob->owner = owner;
    retain(owner);
    return blob;
}

Blob *blob_that_frees(Contents contents, void *allocator)
{
    Blob *blob = blob_that_borrows(contents, allocator);
    if (blob)
        blob->allocation = contents.bytes;
    return blob;
}

Blob *blob_of_bytes(Buffer *bytes, uint32_t code_page)
{
    Blob *blob = bytes->has_failed ? NULL : blob_that_borrows((Contents){bytes->bytes, bytes->length, code_page}, NULL);
    if (blob)
        blob->own_bytes = *bytes;
    else
        buffer_free(bytes);
    *bytes = (Buffer){0};
    return blob;
}

Blob *blob_that_copies(Contents contents)
{
    Buffer copy = {0};
    buffer_add_bytes(&copy, contents.bytes, contents.size);
    if (contents.size && can_be_string(contents) && !ends_with_nul(contents))
        buffer_add_bytes(&copy, L"", unit_size(contents.code_page));
    return blob_of_bytes(&copy, contents.code_page);
}

Blob *blob_of_utf8(Buffer *text)
{
    buffer_add_bytes(text, "", text->length ? 1 : 0); /* callers take a size of 0 to mean that there is no message */
    return blob_of_bytes(text, CODE_PAGE_UTF8);
}

Blob *blob_of_wide(Buffer *text)
{
    Buffer wide = {.has_failed = text->has_failed};
    buffer_add_as_wide(&wide, text->bytes, text->length);
    buffer_free(text);
    return blob_of_bytes(&wide, CODE_PAGE_WIDE);
}

Status return_blob(Blob *blob, void **out)
{
    if (!out) {
        release(blob);
        return STATUS_NULL_POINTER;
    }
    *out = blob;
    return blob ? STATUS_OK : STATUS_NO_MEMORY;
}

Contents contents_of(void *blob)
{
    const BlobMethods *methods = METHODS_OF(BlobMethods, blob);
    Contents contents = {methods->get_buffer_pointer(blob), methods->get_buffer_size(blob)};
    void *encoded = NULL;
    if (has_failed(methods->unknown.query(blob, &encoding_guid, &encoded)) || !encoded)
        return contents;
    ComBool is_known = false;
    uint32_t code_page;
    if (!has_failed(METHODS_OF(BlobMethods, encoded)->get_encoding(encoded, &is_known, &code_page)) && is_known)
        contents.code_page = code_page;
    release(encoded);
    return contents;
}

void add_contents(Buffer *out, Contents contents)
{
    Encoding encoding = {unit_size(contents.code_page)};
    size_t mark_size = read_byte_order_mark(contents.bytes, contents.size, &encoding), start = out->length;
    const char *text = contents.size ? (const char *)contents.bytes + mark_size : "";
    buffer_add_as_utf8(out, text, contents.size - mark_size, encoding);
    while (out->length > start && !out->bytes[out->length - 1])
        out->length--;
}

void add_wide_text(Buffer *out, const wchar_t *text)
{
    add_contents(out, (Contents){text, wcslen(text) * sizeof *text, CODE_PAGE_WIDE});
}
