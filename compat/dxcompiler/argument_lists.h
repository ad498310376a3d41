/* IDxcCompilerArgs: a list of wide strings that owns them. */
#ifndef SPRY_DXCOMPILER_ARGUMENT_LISTS_H
#define SPRY_DXCOMPILER_ARGUMENT_LISTS_H

#include "com.h"
#include "shared/buffer.h"

/* A DxcDefine. */
typedef struct Define {
    const wchar_t *name, *value; /* no value means 1 */
} Define;

/* What the older interfaces take apart from one another. Any pointer may be NULL. */
typedef struct Request {
    const wchar_t *source_name, *entry_point, *profile;
    const wchar_t *const *arguments;
    uint32_t argument_count;
    const Define *defines;
    uint32_t define_count;
} Request;

typedef struct ArgumentList {
    Object object;
    Buffer items; /* of wchar_t * */
} ArgumentList;

extern const Class argument_list_class;

/* NULL if there is no memory. */
ArgumentList *argument_list_for(const Request *request);

#endif
