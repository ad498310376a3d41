#include "uri.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "common/system.h"
#include "common/text.h"

static const char scheme[] = "file://";

const char *path_from_uri(const char *uri)
{
    if (!text_starts_with(uri, scheme))
        return NULL;
    const char *at = uri + strlen(scheme);
    Buffer path = {0};
    if (text_starts_with(at, "localhost/"))
        at += strlen("localhost");
    else if (*at != '/')
        buffer_add(&path, "//"); /* a share on another computer */
    while (*at) {
        bool is_escape = at[0] == '%' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2]);
        char byte = *at;
        if (is_escape)
            byte = (char)strtoul(text_join(at + 1, 2, ""), NULL, 16);
        buffer_add_bytes(&path, &byte, 1);
        at += is_escape ? strlen("%00") : 1;
    }
    const char *text = text_from_buffer(&path);
    bool has_drive = *text && !is_path_separator(text[1]) && is_absolute_path(text + 1);
    return text + has_drive;
}

const char *uri_from_path(const char *path)
{
    const char *real = absolute_path(path);
    const char *at = real ? real : path;
    Buffer uri = {0};
    buffer_add(&uri, scheme);
    if (!is_path_separator(at[0]))
        buffer_add(&uri, "/");
    else if (is_path_separator(at[1]))
        at += strlen("//");
    for (; *at; at++) {
        if (is_path_separator(*at))
            buffer_add(&uri, "/");
        else if (isalnum((unsigned char)*at) || strchr("-._~:", *at))
            buffer_add_bytes(&uri, at, 1);
        else
            buffer_printf(&uri, "%%%02X", (unsigned char)*at);
    }
    return text_from_buffer(&uri);
}
