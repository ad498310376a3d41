#include "common/depfile.h"

#include "common/program.h"

void add_make_path(Buffer *out, const char *path)
{
    if (!buffer_add_make_path(out, path))
        fail("a dependency file cannot name a path that holds a line break");
}

void add_prerequisites(Buffer *out, const Sources *sources)
{
    add_prerequisites_divided(out, sources, " ");
}

void add_prerequisites_divided(Buffer *out, const Sources *sources, const char *divider)
{
    buffer_add(out, ":");
    for (size_t i = 0; i < sources->files.count; i++) {
        const SourceFile *file = &sources->files.items[i];
        if (is_on_disk(file)) {
            buffer_add(out, i ? divider : " ");
            add_make_path(out, file->name);
        }
    }
    buffer_add(out, "\n");
}
