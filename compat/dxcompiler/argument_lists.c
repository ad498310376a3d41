#include "argument_lists.h"

#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "shared/unicode.h"

/* Takes the buffer, which holds a wide string. */
static void add_built_argument(ArgumentList *list, Buffer *argument)
{
    list->items.has_failed = list->items.has_failed || argument->has_failed;
    ADD_ITEM(list->items, argument->bytes);
    if (list->items.has_failed)
        buffer_free(argument);
}

static void add_wide_units(Buffer *buffer, const wchar_t *text, bool with_nul)
{
    buffer_add_bytes(buffer, text, (wcslen(text) + with_nul) * sizeof *text);
}

static void add_argument(ArgumentList *list, const wchar_t *text)
{
    Buffer argument = {0};
    add_wide_units(&argument, text, true);
    add_built_argument(list, &argument);
}

static Status status_of(const ArgumentList *list)
{
    return list->items.has_failed ? STATUS_NO_MEMORY : STATUS_OK;
}

static const void *METHOD get_arguments(ArgumentList *self)
{
    return ITEMS(self->items);
}

static uint32_t METHOD get_count(ArgumentList *self)
{
    return (uint32_t)ITEM_COUNT(self->items, wchar_t *);
}

static Status METHOD add_arguments(ArgumentList *self, const wchar_t *const *arguments, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        add_argument(self, arguments[i]);
    return status_of(self);
}

static Status METHOD add_utf8_arguments(ArgumentList *self, const char *const *arguments, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        Buffer argument = {0};
        buffer_add_as_wide(&argument, arguments[i], strlen(arguments[i]));
        add_built_argument(self, &argument);
    }
    return status_of(self);
}

static Status METHOD add_defines(ArgumentList *self, const Define *defines, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        add_argument(self, L"-D");
        Buffer argument = {0};
        add_wide_units(&argument, defines[i].name, !defines[i].value);
        if (defines[i].value) {
            add_wide_units(&argument, L"=", false);
            add_wide_units(&argument, defines[i].value, true);
        }
        add_built_argument(self, &argument);
    }
    return status_of(self);
}

static void destroy_list(void *object)
{
    ArgumentList *list = object;
    char *const *items = ITEMS(list->items);
    for (uint32_t i = 0; i < get_count(list); i++)
        free(items[i]);
    buffer_free(&list->items);
}

static const Method list_methods[] = {
    UNKNOWN_METHODS,       (Method)get_arguments,      (Method)get_count,
    (Method)add_arguments, (Method)add_utf8_arguments, (Method)add_defines,
};

const Class argument_list_class = {
    sizeof(ArgumentList), destroy_list, {{list_methods, {"73effe2a-70dc-45f8-9690-eff64c02429d"}}}};

static bool is_given(const wchar_t *text)
{
    return text && *text;
}

/* An entry point or a profile that is passed by itself wins over one among the arguments. */
static bool is_overruled(const Request *request, const wchar_t *argument)
{
    if (argument[0] != L'-' && argument[0] != L'/')
        return false;
    return (argument[1] == L'E' && is_given(request->entry_point)) ||
           (argument[1] == L'T' && is_given(request->profile));
}

ArgumentList *argument_list_for(const Request *request)
{
    ArgumentList *list = new_object(&argument_list_class);
    if (!list)
        return NULL;
    if (request->source_name)
        add_argument(list, request->source_name);
    if (is_given(request->entry_point))
        add_arguments(list, (const wchar_t *[]){L"-E", request->entry_point}, 2);
    if (is_given(request->profile))
        add_arguments(list, (const wchar_t *[]){L"-T", request->profile}, 2);
    for (uint32_t i = 0; request->arguments && i < request->argument_count; i++) {
        const wchar_t *argument = request->arguments[i];
        if (!is_overruled(request, argument))
            add_argument(list, argument);
        else if (!argument[2])
            i++; /* its value is the next one */
    }
    if (!has_failed(add_defines(list, request->defines, request->defines ? request->define_count : 0)))
        return list;
    release(list);
    return NULL;
}
