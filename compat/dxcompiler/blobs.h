/* IDxcBlob and its kinds of text. Each function that makes one returns NULL if there is no memory. */
#ifndef SPRY_DXCOMPILER_BLOBS_H
#define SPRY_DXCOMPILER_BLOBS_H

#include "com.h"
#include "shared/buffer.h"

enum {
    CODE_PAGE_UNKNOWN = 0, /* a byte order mark tells, and without one it is UTF-8 */
    CODE_PAGE_UTF16 = 1200,
    CODE_PAGE_UTF32 = 12000,
    CODE_PAGE_UTF8 = 65001,
    CODE_PAGE_WIDE = sizeof(wchar_t) == 2 ? CODE_PAGE_UTF16 : CODE_PAGE_UTF32
};

/* A DxcBuffer. */
typedef struct Contents {
    const void *bytes;
    size_t size;
    uint32_t code_page;
} Contents;

typedef struct Blob Blob;

/* Of any IDxcBlob, ours or the caller's. */
Contents contents_of(void *blob);

/* Adds the text as UTF-8, without its byte order mark or the NULs that end it. */
void add_contents(Buffer *out, Contents contents);
void add_wide_text(Buffer *out, const wchar_t *text);

/* The bytes stay where they are. The blob holds on to `owner`, which may be NULL. */
Blob *blob_that_borrows(Contents contents, void *owner);

/* The same, and in the end the bytes go back to an IMalloc. */
Blob *blob_that_frees(Contents contents, void *allocator);

/* Text in UTF-8 or of wchar_t gains a NUL, if it has none. */
Blob *blob_that_copies(Contents contents);

/* These take the buffer, and leave it empty. A text is given in UTF-8, and its blob counts a NUL. */
Blob *blob_of_bytes(Buffer *bytes, uint32_t code_page);
Blob *blob_of_utf8(Buffer *text);
Blob *blob_of_wide(Buffer *text);

/* Gives a new blob, or the lack of one, to a caller. */
Status return_blob(Blob *blob, void **out);

#endif
