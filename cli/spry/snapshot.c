#include "snapshot.h"

#include <errno.h>
#include <string.h>

static const SeenFile *add_file(Snapshot *snapshot, const char *path)
{
    SeenFile *file = allocate(sizeof *file);
    /* The stamp comes first, so that a change during the reading is noticed later. */
    *file = (SeenFile){.path = text_join("", 0, path), .hash = hash_text(0, path), .stamp = stamp_file(path)};
    file->contents = read_whole_file(path);
    if (file->contents)
        file->hash = hash_bytes(file->hash, file->contents->text, file->contents->length + 1);
    else
        file->error = errno;
    table_set(&snapshot->by_path, file->path, file);
    APPEND(snapshot->files, file);
    return file;
}

const SeenFile *see_file(Snapshot *snapshot, const char *path)
{
    enter_critical_section(LOCK_SNAPSHOT);
    const SeenFile *file = table_get(&snapshot->by_path, path);
    if (!file)
        file = add_file(snapshot, path);
    leave_critical_section(LOCK_SNAPSHOT);
    return file;
}

static bool has_file(const SeenFiles *files, const SeenFile *file)
{
    for (size_t i = 0; i < files->count; i++)
        if (files->items[i] == file)
            return true;
    return false;
}

static const SourceFile *read_and_note(void *user, const char *path)
{
    Prerequisites *prerequisites = user;
    const SeenFile *file = see_file(prerequisites->snapshot, path);
    if (!has_file(&prerequisites->files, file))
        APPEND(prerequisites->files, file);
    errno = file->error;
    return file->contents;
}

FileReader noting_reader(Prerequisites *prerequisites)
{
    return (FileReader){read_and_note, prerequisites};
}

bool snapshot_is_current(const Snapshot *snapshot)
{
    for (size_t i = 0; i < snapshot->files.count; i++) {
        const SeenFile *file = snapshot->files.items[i];
        FileStamp stamp = stamp_file(file->path);
        if (memcmp(&stamp, &file->stamp, sizeof stamp) != 0)
            return false;
    }
    return true;
}
