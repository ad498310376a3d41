/* The files that one compilation reads: its input, and what that includes. */
#ifndef SPRY_CLI_SOURCES_H
#define SPRY_CLI_SOURCES_H

#include "common/system.h"
#include "common/text.h"
#include "spry/spry.h"

typedef struct SourceFile {
    const char *name; /* the first path that led to it, so that `#pragma once` sees one file under one name */
    const char *text; /* with a NUL after its last byte */
    size_t length;
    FileIdentity identity; /* zero for standard input */
} SourceFile;

/* False for standard input. */
bool is_on_disk(const SourceFile *file);

/* Stands between a compilation and the disk. `read` returns NULL on failure, with the reason in errno. */
typedef struct FileReader {
    const SourceFile *(*read)(void *user, const char *path);
    void *user;
} FileReader;

typedef struct Sources {
    FileReader reader; /* all zeros reads the disk */
    IncludeSearch search;
    bool converts_to_utf8; /* a file may be in UTF-16 or UTF-32, with a byte order mark */
    LIST(SourceFile) files;
} Sources;

/* A file's bytes from the disk. NULL on failure, with the reason in errno. */
const SourceFile *read_whole_file(const char *path);

/* Reads the input, or complains. The path "-" is standard input, which is then called `stdin_name`. */
bool sources_read_input(Sources *sources, const char *path, const char *stdin_name, spry_source *input);

/* The text of a file that holds settings, in UTF-8 and with no byte order mark. Exits if it cannot be read. */
const char *read_settings_file(const char *path);

/* Chooses where read_settings_file gets its files from now on. */
void read_settings_through(FileReader reader);

/* A spry_include_fn, whose `user` is a Sources. */
bool sources_include(void *user, const spry_include_request *request, spry_source *found);

bool sources_contain(const Sources *sources, const char *path);

#endif
