#include "common/sources.h"

#include <errno.h>
#include <string.h>

#include "common/program.h"
#include "shared/unicode.h"

enum { FIRST_READ_SIZE = 16 * 1024 };

bool is_on_disk(const SourceFile *file)
{
    return file->identity.device || file->identity.number;
}

static const SourceFile *find_file(const Sources *sources, FileIdentity identity)
{
    for (size_t i = 0; i < sources->files.count; i++) {
        const SourceFile *file = &sources->files.items[i];
        if (file->identity.device == identity.device && file->identity.number == identity.number)
            return file;
    }
    return NULL;
}

/* A header is often included many times, and the system is slow to say which file a path leads to. */
static const SourceFile *find_file_by_name(const Sources *sources, const char *path)
{
    for (size_t i = 0; i < sources->files.count; i++)
        if (is_on_disk(&sources->files.items[i]) && text_equals(sources->files.items[i].name, path))
            return &sources->files.items[i];
    return NULL;
}

static void convert_to_utf8(SourceFile *file)
{
    Encoding encoding;
    size_t mark_size = read_byte_order_mark(file->text, file->length, &encoding);
    if (!mark_size)
        return;
    Buffer text = {0};
    buffer_add_as_utf8(&text, file->text + mark_size, file->length - mark_size, encoding);
    file->length = text.length;
    file->text = text_from_buffer(&text);
}

static const SourceFile *add_file(Sources *sources, SourceFile file)
{
    if (sources->converts_to_utf8)
        convert_to_utf8(&file);
    APPEND(sources->files, file);
    return &sources->files.items[sources->files.count - 1];
}

/* These three return NULL on failure, with the reason in errno. */

static const SourceFile *read_stream(Sources *sources, FILE *stream, const char *name, FileIdentity identity)
{
    char *text = NULL;
    size_t length = 0;
    for (size_t capacity = identity.size ? identity.size + 1 : FIRST_READ_SIZE;; capacity *= 2) {
        text = allocate_copy(text, length, capacity);
        length += fread(text + length, 1, capacity - length, stream);
        if (length < capacity)
            break;
    }
    if (ferror(stream))
        return NULL;
    text[length] = '\0';
    return add_file(sources, (SourceFile){text_join("", 0, name), text, length, identity});
}

static const SourceFile *ask_reader(Sources *sources, const char *path)
{
    const SourceFile *file = sources->reader.read(sources->reader.user, path);
    if (!file)
        return NULL;
    const SourceFile *known = find_file(sources, file->identity);
    return known ? known : add_file(sources, *file);
}

static const SourceFile *read_file(Sources *sources, const char *path)
{
    if (sources->reader.read)
        return ask_reader(sources, path);
    const SourceFile *file = find_file_by_name(sources, path);
    if (file)
        return file;
    FileIdentity identity;
    if (!identify_file(path, &identity))
        return NULL;
    file = find_file(sources, identity);
    if (file)
        return file;
    FILE *stream = fopen(path, "rb");
    if (!stream)
        return NULL;
    setbuf(stream, NULL); /* it is read in one piece */
    file = read_stream(sources, stream, path, identity);
    fclose(stream);
    return file;
}

const SourceFile *read_whole_file(const char *path)
{
    return read_file(&(Sources){0}, path);
}

static spry_source as_source(const SourceFile *file)
{
    return (spry_source){file->name, file->text, file->length};
}

bool sources_read_input(Sources *sources, const char *path, const char *stdin_name, spry_source *input)
{
    const SourceFile *file =
        text_equals(path, "-") ? read_stream(sources, stdin, stdin_name, (FileIdentity){0}) : read_file(sources, path);
    if (!file) {
        complain("cannot read '%s': %s", path, strerror(errno));
        return false;
    }
    *input = as_source(file);
    return true;
}

static FileReader settings_reader;

void read_settings_through(FileReader reader)
{
    settings_reader = reader;
}

const char *read_settings_file(const char *path)
{
    const SourceFile *file = read_file(&(Sources){.reader = settings_reader, .converts_to_utf8 = true}, path);
    if (!file)
        fail("cannot read '%s': %s", path, strerror(errno));
    return file->text;
}

/* A file that is there but cannot be read leaves its reason in `found`. */
static bool open_include(void *sources, const char *path, spry_source *found)
{
    const SourceFile *file = read_file(sources, path);
    if (file)
        *found = as_source(file);
    else if (errno != ENOENT && errno != ENOTDIR)
        found->text = strerror(errno);
    return file != NULL;
}

bool sources_include(void *user, const spry_include_request *request, spry_source *found)
{
    Sources *sources = user;
    return search_for_include(&sources->search, request, open_include, sources, found);
}

bool sources_contain(const Sources *sources, const char *path)
{
    FileIdentity identity;
    return identify_file(path, &identity) && find_file(sources, identity);
}
