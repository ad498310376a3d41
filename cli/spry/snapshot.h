/* The files as one build sees them: each is read once, however many shaders include it. */
#ifndef SPRY_CLI_SNAPSHOT_H
#define SPRY_CLI_SNAPSHOT_H

#include "common/sources.h"
#include "common/table.h"

typedef struct SeenFile {
    const char *path;
    const SourceFile *contents; /* NULL if it could not be read */
    int error;                  /* if so, the errno */
    uint64_t hash;              /* of the path and the contents */
    FileStamp stamp;
} SeenFile;

typedef LIST(const SeenFile *) SeenFiles;

/* All zeros is empty. */
typedef struct Snapshot {
    Table by_path;
    SeenFiles files;
} Snapshot;

/* What one compilation looked for. A file that was absent counts too: were it made, it might hide an include. */
typedef struct Prerequisites {
    Snapshot *snapshot;
    SeenFiles files;
} Prerequisites;

/* Any thread may call it. */
const SeenFile *see_file(Snapshot *snapshot, const char *path);

/* Reads from the snapshot, and adds to the prerequisites. */
FileReader noting_reader(Prerequisites *prerequisites);

bool snapshot_is_current(const Snapshot *snapshot);

#endif
