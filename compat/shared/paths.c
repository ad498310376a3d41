#include "shared/paths.h"

#include <string.h>

bool is_path_separator(char c)
{
    return c == '/' || (IS_WINDOWS && c == '\\');
}

/* As in "C:". */
static size_t drive_length(const char *path)
{
    return IS_WINDOWS && path[0] && path[1] == ':' ? 2 : 0;
}

bool is_absolute_path(const char *path)
{
    return is_path_separator(path[0]) || drive_length(path);
}

const char *path_base_name(const char *path)
{
    const char *base = path + strlen(path);
    while (base > path + drive_length(path) && !is_path_separator(base[-1]))
        base--;
    return base;
}

bool buffer_add_make_path(Buffer *buffer, const char *path)
{
    size_t backslashes = 0;
    for (const char *at = path; *at; at++) {
        bool is_drive_colon = at == path + 1 && drive_length(path);
        if (strchr(" \t#:", *at) && !is_drive_colon)
            for (size_t i = 0; i <= backslashes; i++) /* those before it are doubled */
                buffer_add(buffer, "\\");
        if (*at == '$')
            buffer_add(buffer, "$");
        buffer_add_bytes(buffer, at, 1);
        backslashes = *at == '\\' ? backslashes + 1 : 0;
    }
    return !strpbrk(path, "\r\n");
}

bool buffer_add_stream(Buffer *buffer, FILE *stream)
{
    char block[BUFSIZ];
    size_t size;
    do {
        size = fread(block, 1, sizeof block, stream);
        buffer_add_bytes(buffer, block, size);
    } while (size == sizeof block && !buffer->has_failed);
    return !ferror(stream);
}

static void enter_includer(Buffer *includers, const spry_include_request *request)
{
    size_t kept = 0;
    for (unsigned depth = 1; depth < request->depth && kept < includers->length; depth++)
        kept += strlen(includers->bytes + kept) + 1;
    includers->length = kept;
    buffer_add_bytes(includers, request->includer, strlen(request->includer) + 1);
}

typedef struct Attempt {
    const char *name;
    OpenInclude *open;
    void *user;
    spry_source *found;
} Attempt;

static bool try_directory(const Attempt *attempt, const char *directory, size_t length)
{
    Buffer path = {0};
    buffer_add_bytes(&path, directory, length);
    if (length > drive_length(directory) && !is_path_separator(directory[length - 1]))
        buffer_add(&path, "/");
    buffer_add(&path, attempt->name);
    bool is_found = !path.has_failed && attempt->open(attempt->user, path.bytes, attempt->found);
    buffer_free(&path);
    return is_found;
}

static bool try_beside(const Attempt *attempt, const char *file)
{
    return try_directory(attempt, file, (size_t)(path_base_name(file) - file));
}

static bool try_beside_each(const Attempt *attempt, const Buffer *includers)
{
    for (size_t start = includers->length; start > 0;) {
        do
            start--;
        while (start > 0 && includers->bytes[start - 1]);
        if (try_beside(attempt, includers->bytes + start))
            return true;
    }
    return false;
}

static bool try_everywhere(const IncludeSearch *search, const Attempt *attempt, const spry_include_request *request)
{
    if (is_absolute_path(attempt->name))
        return try_directory(attempt, "", 0);
    if (!request->is_angled && (search->tries_outer_includers ? try_beside_each(attempt, &search->includers)
                                                              : try_beside(attempt, request->includer)))
        return true;
    for (size_t i = 0; i < search->directory_count; i++)
        if (try_directory(attempt, search->directories[i], strlen(search->directories[i])))
            return true;
    return false;
}

bool search_for_include(IncludeSearch *search, const spry_include_request *request, OpenInclude *open, void *user,
                        spry_source *found)
{
    if (search->tries_outer_includers)
        enter_includer(&search->includers, request);
    /* Shaders that were written on Windows divide their paths with backslashes. */
    Buffer name = {0};
    for (const char *at = request->name; *at; at++)
        buffer_add_bytes(&name, *at == '\\' ? "/" : at, 1);
    bool has_memory = !name.has_failed && !search->includers.has_failed;
    *found = (spry_source){.text = has_memory ? NULL : "out of memory"};
    Attempt attempt = {buffer_text(&name), open, user, found};
    bool is_found = has_memory && try_everywhere(search, &attempt, request);
    buffer_free(&name);
    return is_found;
}
