/* The files that debug information mentions, and places in them. */
#include "debug/debugger.h"

/* Under SPIR-V's limit on a string. */
enum { LONGEST_TEXT_PIECE = 65000 };

Id debug_string(DebugFiles *files, const char *text)
{
    Module *module = files->module;
    MapValue *known = map_at(module->cx, &files->strings, (uintptr_t)name_of(module->cx, text));
    if (!known->number) {
        Words words = {0};
        ssa_encode_string(module->cx, &words, text);
        known->number =
            ssa_append(module, &module->strings, ssa_new(module, SpvOpString, NO_ID, words.items, words.count));
    }
    return known->number;
}

const char *debug_text_piece(Context *cx, const Source *source, uint32_t *offset)
{
    const char *start = source->text + *offset;
    uint32_t length = MIN(source->length - *offset, LONGEST_TEXT_PIECE);
    for (int steps = 0; steps < 3 && ((unsigned char)start[length] & 0xC0) == 0x80; steps++)
        length--; /* back out of a UTF-8 sequence */
    *offset += length;

    char *piece = arena_copy_text(&cx->arena, start, length);
    for (uint32_t i = 0; i < length; i++)
        if (!piece[i])
            piece[i] = ' ';
    return piece;
}

static bool has_same_text(const Source *a, const Source *b)
{
    return a && b && a->length == b->length && memcmp(a->text, b->text, a->length) == 0;
}

/* A file that is included twice is one file; two texts under one name are two. */
static DebugFile *find_debug_file(DebugFiles *files, const char *name, const Source *source)
{
    Context *cx = files->module->cx;
    uint64_t key = (uintptr_t)name_of(cx, name) + (source != NULL);
    DebugFile *file = map_get(&files->by_name, key).pointer;
    if (file && (!source || has_same_text(file->source, source)))
        return file;
    file = NEW(cx, DebugFile);
    *file = (DebugFile){name, source, debug_string(files, name)};
    map_at(cx, &files->by_name, key)->pointer = file;
    PUSH(cx, files->all, file);
    return file;
}

static DebugFile *file_of_source(DebugFiles *files, const Source *source)
{
    MapValue *known = map_at(files->module->cx, &files->of_sources, source->start);
    if (!known->pointer)
        known->pointer = find_debug_file(files, source->name, files->embeds_text ? source : NULL);
    return known->pointer;
}

DebugFiles debug_open_files(Module *module, const Tree *tree, bool embeds_text, const char *other_text)
{
    DebugFiles files = {.module = module, .embeds_text = embeds_text && !other_text};
    Source *const *sources = module->cx->sources.all.items + tree->first_source;
    uint32_t count = tree->source_count ? tree->source_count : module->cx->sources.all.count;
    DebugFile *first = file_of_source(&files, sources[0]);
    if (embeds_text && other_text) {
        Source other = {.text = other_text, .length = (uint32_t)strlen(other_text)};
        first->source = arena_copy(&module->cx->arena, &other, sizeof other);
    }

    /* The preprocessor's own texts, such as the predefined macros, have names in angle brackets. */
    for (uint32_t i = 1; files.embeds_text && i < count; i++)
        if (sources[i]->name[0] != '<')
            file_of_source(&files, sources[i]);
    return files;
}

DebugPlace debug_place(DebugFiles *files, Loc loc)
{
    if (loc == NO_LOC)
        return (DebugPlace){files->all.items[0]};
    Context *cx = files->module->cx;
    Position position = source_position(cx, loc);
    if (strcmp(position.name, position.source->name) != 0)
        return (DebugPlace){find_debug_file(files, position.name, NULL), position.line, position.column};
    return (DebugPlace){file_of_source(files, position.source),
                        files->embeds_text ? position.physical_line : position.line, position.column};
}
