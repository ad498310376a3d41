#define _XOPEN_SOURCE 700

#include "corpus.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "system.h"

static void add_folder(Corpus *corpus, const char *folder);

/* Takes `path`. */
static void add_shader(Corpus *corpus, char *path, spry_stage stage)
{
    size_t length;
    char *text = read_file(path, &length);
    corpus->shaders = resize(corpus->shaders, (corpus->count + 1) * sizeof *corpus->shaders);
    corpus->shaders[corpus->count++] = (Shader){path, text, length, corpus->language, stage};
}

static void add_entry(Corpus *corpus, const char *folder, const char *name)
{
    size_t size = strlen(folder) + strlen(name) + sizeof "/";
    char *path = resize(NULL, size);
    snprintf(path, size, "%s/%s", folder, name);
    struct stat status;
    if (stat(path, &status) != 0)
        fail_on(path);
    spry_stage stage = spry_stage_from_path(path);
    spry_language language = spry_language_from_path(path);
    if (language == SPRY_LANGUAGE_GLSL && strstr(path, "hlsl"))
        language = SPRY_LANGUAGE_HLSL;
    bool names_its_stages = language == SPRY_LANGUAGE_WGSL || language == SPRY_LANGUAGE_SPIRV;
    if (S_ISREG(status.st_mode) && language == corpus->language && (stage || names_its_stages)) {
        add_shader(corpus, path, stage);
        return;
    }
    if (S_ISDIR(status.st_mode))
        add_folder(corpus, path);
    free(path);
}

static void add_folder(Corpus *corpus, const char *folder)
{
    struct dirent **entries;
    int count = scandir(folder, &entries, NULL, alphasort);
    if (count < 0)
        fail_on(folder);
    for (int i = 0; i < count; i++) {
        if (entries[i]->d_name[0] != '.')
            add_entry(corpus, folder, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
}

Corpus corpus_read(const char *folder, spry_language language)
{
    Corpus corpus = {.language = language};
    add_folder(&corpus, folder);
    return corpus;
}

static void shader_free(const Shader *shader)
{
    free(shader->path);
    free(shader->text);
}

void corpus_filter(Corpus *corpus, const bool *is_kept)
{
    size_t kept = 0;
    for (size_t i = 0; i < corpus->count; i++) {
        if (is_kept[i])
            corpus->shaders[kept++] = corpus->shaders[i];
        else
            shader_free(&corpus->shaders[i]);
    }
    corpus->count = kept;
}

void corpus_free(Corpus *corpus)
{
    for (size_t i = 0; i < corpus->count; i++)
        shader_free(&corpus->shaders[i]);
    free(corpus->shaders);
}
