#include "survey.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>

#include "common/output.h"

/* A workspace may be a home folder. */
enum { MOST_ENTRIES = 100000, DEEPEST_FOLDER = 12 };

typedef struct SurveyedFile {
    const char *path;
    struct SurveyedFile *namesake; /* in another folder */
    const char *sought;            /* the name of the latest file that it was searched for */
    bool includes_sought;
} SurveyedFile;

typedef struct Survey {
    Table by_name; /* SurveyedFile, by the last part of its path */
    TextList shaders;
    size_t entry_count;
} Survey;

static bool is_called_like_shader(const char *name)
{
    const char *extension = path_extension(name);
    return spry_stage_from_path(name) || text_equals(extension, ".glsl") || text_equals(extension, ".hlsl");
}

static void add_surveyed_file(Survey *survey, const char *path)
{
    const char *name = path_base_name(path);
    SurveyedFile file = {path, (SurveyedFile *)table_get(&survey->by_name, name)};
    table_set(&survey->by_name, name, allocate_copy(&file, sizeof file, sizeof file));
    if (is_called_like_shader(name))
        APPEND(survey->shaders, resolve_path(path));
}

static int compare_texts(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* False if it is no folder. */
static bool survey_folder(Survey *survey, const char *folder, int depth)
{
    DIR *directory = opendir(folder);
    if (!directory)
        return false;
    TextList names = {0};
    for (const struct dirent *entry; depth < DEEPEST_FOLDER && (entry = readdir(directory)) != NULL;)
        if (entry->d_name[0] != '.' && !text_equals(entry->d_name, "node_modules"))
            APPEND(names, text_join("", 0, entry->d_name));
    closedir(directory);
    if (names.count)
        qsort(names.items, names.count, sizeof *names.items, compare_texts);
    for (size_t i = 0; i < names.count && survey->entry_count++ < MOST_ENTRIES; i++)
        if (!survey_folder(survey, formatted("%s%s/", folder, names.items[i]), depth + 1))
            add_surveyed_file(survey, formatted("%s%s", folder, names.items[i]));
    return true;
}

static const Survey *survey_of(Server *server, const char *folder)
{
    const Survey *known = table_get(&server->round.surveys, folder);
    if (known)
        return known;
    Survey survey = {0};
    survey_folder(&survey, folder, 0);
    known = allocate_copy(&survey, sizeof survey, sizeof survey);
    table_set(&server->round.surveys, folder, known);
    return known;
}

TextList shaders_in_folder(Server *server, const char *folder)
{
    return survey_of(server, folder)->shaders;
}

static bool reaches(Server *server, const Survey *survey, const char *path, const char *sought);

static bool name_reaches(Server *server, const Survey *survey, const char *name, const char *sought)
{
    if (text_equals(name, sought))
        return true;
    for (SurveyedFile *file = (SurveyedFile *)table_get(&survey->by_name, name); file; file = file->namesake) {
        if (file->sought != sought) {
            file->sought = sought;
            file->includes_sought = false; /* which ends a cycle */
            file->includes_sought = reaches(server, survey, file->path, sought);
        }
        if (file->includes_sought)
            return true;
    }
    return false;
}

static bool reaches(Server *server, const Survey *survey, const char *path, const char *sought)
{
    const SourceText *text = read_text(server, path);
    for (const char *at = text ? strchr(text->bytes, '#') : NULL; at; at = strchr(at, '#')) {
        at += 1 + strspn(at + 1, " \t");
        if (!text_starts_with(at, "include"))
            continue;
        at += strlen("include") + strspn(at + strlen("include"), " \t");
        if (is_name_character(*at)) /* a macro may name any file */
            return true;
        const char *end = *at ? at + 1 + strcspn(at + 1, "\">\r\n") : at;
        const char *name = end;
        while (name > at + 1 && name[-1] != '/' && name[-1] != '\\')
            name--;
        if (name_reaches(server, survey, text_join(name, (size_t)(end - name), ""), sought))
            return true;
    }
    return false;
}

bool may_include(Server *server, const char *folder, const char *includer, const char *included)
{
    const char *real = PATHS_IGNORE_CASE ? absolute_path(included) : NULL; /* which has its capitals again */
    return reaches(server, survey_of(server, folder), includer, path_base_name(real ? real : included));
}

bool stands_alone(SourceText *text)
{
    if (spry_stage_from_path(text->path) || spry_language_from_path(text->path) == SPRY_LANGUAGE_WGSL)
        return true;
    for (const char *at = text->bytes; (at = strstr(at, "main")) != NULL; at++) {
        Place word = word_at(text, (size_t)(at - text->bytes));
        if (word.end - word.begin == strlen("main") &&
            text->bytes[word.end + strspn(text->bytes + word.end, " ")] == '(')
            return true;
    }
    return false;
}
