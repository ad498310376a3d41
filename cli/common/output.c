#include "common/output.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "common/program.h"

/* These three return 0, or the errno of their failure. */

static int write_and_close(FILE *stream, const void *data, size_t size)
{
    int error = fwrite(data, 1, size, stream) == size ? 0 : errno;
    return fclose(stream) == 0 || error ? error : errno;
}

static int write_into(const char *path, const void *data, size_t size)
{
    FILE *stream = fopen(path, "ab");
    return stream ? write_and_close(stream, data, size) : errno;
}

static int replace(const char *path, const void *data, size_t size)
{
    const char *target = follow_links(path);
    if (!target)
        return errno;
    char *temporary;
    hold_interrupts();
    FILE *stream = create_replacement(target, &temporary);
    int error = stream ? write_and_close(stream, data, size) : errno;
    if (!error && !move_file(temporary, target))
        error = errno;
    if (error && stream)
        remove(temporary);
    release_interrupts();
    return error;
}

static bool write_bytes(const void *data, size_t size, const char *path, const Sources *sources)
{
    if (text_equals(path, "-"))
        return fwrite(data, 1, size, stdout) == size; /* program_finish reports a failure */

    bool is_replaced = !is_stream(path);
    if (is_replaced && sources_contain(sources, path)) {
        complain("the output '%s' is also an input", path);
        return false;
    }
    int error = is_replaced ? replace(path, data, size) : write_into(path, data, size);
    if (error)
        complain("cannot write '%s': %s", path, strerror(error));
    return !error;
}

bool write_result(const spry_result *result, const char *path, const Sources *sources)
{
    if (result->words)
        return write_bytes(result->words, result->word_count * sizeof *result->words, path, sources);
    return write_bytes(result->text, result->text_length, path, sources);
}

bool write_buffer(Buffer *buffer, const char *path, const Sources *sources)
{
    if (buffer->has_failed)
        fail("out of memory");
    bool is_written = write_bytes(buffer_text(buffer), buffer->length, path, sources);
    buffer_free(buffer);
    return is_written;
}

void make_directories_for(const char *path)
{
    char *directory = text_join("", 0, path);
    for (size_t i = 1; path[0] && path[i]; i++) {
        if (!is_path_separator(path[i]))
            continue;
        directory[i] = '\0';
        make_directory(directory);
        directory[i] = path[i];
    }
}

const char *resolve_path(const char *path)
{
    const char *target = follow_links(path);
    const char *directory = target ? absolute_path(path_beside(target, ".")) : NULL;
    if (!directory)
        return path;
    char *resolved = path_beside(text_join(directory, strlen(directory), "/"), path_base_name(target));
    if (PATHS_IGNORE_CASE)
        for (char *at = resolved; *at; at++)
            *at = (char)tolower((unsigned char)*at);
    return resolved;
}

const char *claim_output(Destinations *claimed, const char *path, const char *claimant)
{
    if (!path || text_equals(path, "-") || is_stream(path))
        return NULL;
    Destination wanted = {resolve_path(path), claimant};
    for (size_t i = 0; i < claimed->count; i++)
        if (text_equals(claimed->items[i].resolved_path, wanted.resolved_path))
            return claimed->items[i].claimant;
    APPEND(*claimed, wanted);
    return NULL;
}

void claim_output_of_flag(Destinations *claimed, const char *path, const char *flag)
{
    const char *earlier = claim_output(claimed, path, flag);
    if (earlier)
        fail("%s and %s would both write '%s'", earlier, flag, path);
}

void add_words(Buffer *out, const spry_result *result, size_t words_a_line, const char *indent)
{
    for (size_t i = 0; i < result->word_count; i++) {
        if (i % words_a_line == 0)
            buffer_printf(out, "%s%s", i ? ",\n" : "", indent);
        buffer_printf(out, "%s0x%08" PRIx32, i % words_a_line ? "," : "", result->words[i]);
    }
}
