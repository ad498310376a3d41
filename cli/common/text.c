#include "common/text.h"

#include <string.h>

#include "common/program.h"

bool text_equals(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

bool text_starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool text_ends_with(const char *text, const char *suffix)
{
    size_t length = strlen(text), suffix_length = strlen(suffix);
    return length >= suffix_length && text_equals(text + length - suffix_length, suffix);
}

char *text_join(const char *head, size_t head_length, const char *tail)
{
    size_t tail_size = strlen(tail) + 1;
    char *joined = allocate(head_length + tail_size);
    memcpy(joined, head, head_length);
    memcpy(joined + head_length, tail, tail_size);
    return joined;
}

char *text_from_buffer(Buffer *buffer)
{
    if (buffer->has_failed)
        fail("out of memory");
    char *text = text_join(buffer_text(buffer), buffer->length, "");
    buffer_free(buffer);
    return text;
}

const char *path_extension(const char *path)
{
    const char *dot = strrchr(path_base_name(path), '.');
    return dot ? dot : path + strlen(path);
}

char *path_beside(const char *file, const char *name)
{
    return text_join(file, is_absolute_path(name) ? 0 : (size_t)(path_base_name(file) - file), name);
}
