#include "includes.h"

#include <string.h>

#include "blobs.h"
#include "shared/unicode.h"

typedef struct HandlerMethods {
    UnknownMethods unknown;
    Status(METHOD *load_source)(void *self, const wchar_t *path, void **blob);
} HandlerMethods;

/* Handlers look names up in tables of their own, so the form matters: "./" opens a relative path, and single
 * separators of the system's kind divide it. */
static void add_handler_path(Buffer *out, const char *path)
{
    const char *separator = IS_WINDOWS ? "\\" : "/";
    if (!is_absolute_path(path) && !(path[0] == '.' && is_path_separator(path[1])))
        buffer_printf(out, ".%s", separator);
    for (const char *at = path; *at; at++) {
        bool opens_network_path = IS_WINDOWS && at == path;
        if (*at != '/' && *at != '\\')
            buffer_add_bytes(out, at, 1);
        else if ((at[1] != '/' && at[1] != '\\') || opens_network_path)
            buffer_add(out, separator);
    }
}

static bool load(void *handler, IncludedFile *file)
{
    Buffer path = {0};
    buffer_add_as_wide(&path, file->name.bytes, file->name.length);
    void *blob = NULL;
    bool is_loaded = !path.has_failed &&
                     !has_failed(METHODS_OF(HandlerMethods, handler)->load_source(handler, ITEMS(path), &blob)) && blob;
    buffer_free(&path);
    if (!is_loaded)
        return false;
    add_contents(&file->text, contents_of(blob));
    release(blob);
    return true;
}

static const IncludedFile *find_included(const Includes *includes, const char *name)
{
    const IncludedFile *files = ITEMS(includes->files);
    for (size_t i = 0; i < ITEM_COUNT(includes->files, IncludedFile); i++)
        if (strcmp(files[i].name.bytes, name) == 0)
            return &files[i];
    return NULL;
}

static void free_included(IncludedFile file)
{
    buffer_free(&file.name);
    buffer_free(&file.text);
}

static bool open_include(void *user, const char *path, spry_source *found)
{
    Includes *includes = user;
    IncludedFile file = {0};
    add_handler_path(&file.name, path);
    const IncludedFile *known = find_included(includes, buffer_text(&file.name));
    bool is_new = !known && !file.name.has_failed && load(includes->handler, &file);
    if (is_new) {
        includes->files.has_failed = includes->files.has_failed || file.text.has_failed;
        ADD_ITEM(includes->files, file);
        known = includes->files.has_failed ? NULL : &file;
    }
    if (known)
        *found = (spry_source){known->name.bytes, buffer_text(&known->text), known->text.length};
    if (known != &file)
        free_included(file);
    return known != NULL;
}

bool include_from_handler(void *user, const spry_include_request *request, spry_source *found)
{
    Includes *includes = user;
    *found = (spry_source){.text = "there is no include handler"};
    return includes->handler && search_for_include(&includes->search, request, open_include, includes, found);
}

void free_includes(Includes *includes)
{
    const IncludedFile *files = ITEMS(includes->files);
    for (size_t i = 0; i < ITEM_COUNT(includes->files, IncludedFile); i++)
        free_included(files[i]);
    buffer_free(&includes->files);
    buffer_free(&includes->search.includers);
}
