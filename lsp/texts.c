#include "texts.h"

#include <ctype.h>
#include <string.h>

#include "common/output.h"
#include "shared/unicode.h"
#include "uri.h"

static const char byte_order_mark[] = "\xEF\xBB\xBF";

/* Files */

static SourceText *remember_text(Server *server, SourceText text)
{
    SourceText *kept = allocate_copy(&text, sizeof text, sizeof text);
    table_set(&server->round.files, kept->path, kept);
    return kept;
}

static SourceText *known_text(const Server *server, const char *path)
{
    return (SourceText *)table_get(&server->round.files, path);
}

SourceText *text_of_document(Server *server, const Document *document)
{
    const char *path = buffer_text(&document->path);
    SourceText *known = known_text(server, path);
    return known ? known
                 : remember_text(server,
                                 (SourceText){path, buffer_text(&document->text), document->text.length, document});
}

static SourceText *load_text(Server *server, const char *path)
{
    for (const Document *document = server->documents; document; document = document->next)
        if (text_equals(buffer_text(&document->path), path))
            return text_of_document(server, document);
    const SourceFile *file = read_whole_file(path);
    if (!file)
        return NULL;
    size_t skipped = text_starts_with(file->text, byte_order_mark) ? strlen(byte_order_mark) : 0; /* as editors do */
    return remember_text(server, (SourceText){path, file->text + skipped, file->length - skipped});
}

SourceText *read_text(Server *server, const char *path)
{
    const SourceText *seen = known_text(server, path);
    if (seen)
        return known_text(server, seen->path);
    const char *resolved = resolve_path(path);
    SourceText *text = known_text(server, resolved);
    text = text ? text : load_text(server, resolved);
    if (text)
        table_set(&server->round.files, text_join("", 0, path), text);
    return text;
}

SourceText *substitute_text(Server *server, const SourceText *original, const char *bytes)
{
    return remember_text(server, (SourceText){original->path, bytes, strlen(bytes), original->document});
}

/* Lines */

static void find_lines(SourceText *text)
{
    if (text->line_starts.count)
        return;
    APPEND(text->line_starts, 0);
    for (size_t at = strcspn(text->bytes, "\r\n"); at < text->length; at += strcspn(text->bytes + at, "\r\n")) {
        char ending = text->bytes[at++];
        if (ending == '\n' || (ending == '\r' && text->bytes[at] != '\n'))
            APPEND(text->line_starts, at);
    }
}

/* Past the last line, it is the end of the text. */
static size_t start_of_line(SourceText *text, size_t line)
{
    find_lines(text);
    return line < text->line_starts.count ? text->line_starts.items[line] : text->length;
}

static size_t line_of_offset(SourceText *text, size_t offset)
{
    find_lines(text);
    size_t low = 0;
    for (size_t high = text->line_starts.count; high - low > 1;) {
        size_t middle = (low + high) / 2;
        *(text->line_starts.items[middle] <= offset ? &low : &high) = middle;
    }
    return low;
}

/* The library's places */

static size_t first_column_of_line(SourceText *text, size_t line)
{
    bool has_mark = !line && text_starts_with(text->bytes, byte_order_mark);
    return has_mark ? strlen(byte_order_mark) : start_of_line(text, line);
}

static size_t offset_of_column(SourceText *text, unsigned line, unsigned column)
{
    size_t offset = first_column_of_line(text, line - 1) + column - 1;
    return offset < text->length ? offset : text->length;
}

Place place_of_span(Server *server, const spry_span *span)
{
    SourceText *text = span->file ? known_text(server, span->file) : NULL;
    if (!text)
        return (Place){0};
    return (Place){text, offset_of_column(text, span->line, span->column),
                   offset_of_column(text, span->end_line, span->end_column)};
}

spry_span span_at_offset(SourceText *text, size_t offset)
{
    size_t line = line_of_offset(text, offset);
    size_t start = first_column_of_line(text, line);
    return (spry_span){text->path, (unsigned)line + 1, offset > start ? (unsigned)(offset - start) + 1 : 1};
}

bool is_same_place(Place a, Place b)
{
    return a.text == b.text && a.begin == b.begin;
}

bool place_holds(Place place, const SourceText *text, size_t offset)
{
    return place.text == text && place.begin <= offset && offset <= place.end;
}

int compare_places(const void *a, const void *b)
{
    const Place *left = a, *right = b;
    if (left->text != right->text)
        return strcmp(left->text->path, right->text->path);
    return (left->begin > right->begin) - (left->begin < right->begin);
}

/* The protocol's places */

/* Returns its bytes. A stray byte is one character to an editor too. */
static size_t measure_character(const char *bytes, size_t length, unsigned *units)
{
    uint32_t code_point = 0;
    size_t size = decode_utf8((const unsigned char *)bytes, length, &code_point);
    *units += size && code_point > UINT16_MAX ? 2 : 1;
    return size ? size : 1;
}

unsigned count_utf16_units(const char *bytes, size_t length)
{
    unsigned units = 0;
    for (size_t at = 0; at < length;)
        at += measure_character(bytes + at, length - at, &units);
    return units;
}

size_t offset_of_position(SourceText *text, const cJSON *position)
{
    size_t at = start_of_line(text, json_number(position, "line"));
    size_t end = at + strcspn(text->bytes + at, "\r\n");
    unsigned wanted = json_number(position, "character");
    for (unsigned units = 0; units < wanted && at < end;)
        at += measure_character(text->bytes + at, end - at, &units);
    return at;
}

static cJSON *position_json(SourceText *text, size_t offset)
{
    size_t line = line_of_offset(text, offset);
    size_t start = start_of_line(text, line);
    cJSON *position = cJSON_CreateObject();
    cJSON_AddNumberToObject(position, "line", (double)line);
    cJSON_AddNumberToObject(position, "character", count_utf16_units(text->bytes + start, offset - start));
    return position;
}

const char *uri_of_text(const SourceText *text)
{
    return text->document ? buffer_text(&text->document->uri) : uri_from_path(text->path);
}

cJSON *range_json(Place place)
{
    cJSON *range = cJSON_CreateObject();
    cJSON_AddItemToObject(range, "start", position_json(place.text, place.begin));
    cJSON_AddItemToObject(range, "end", position_json(place.text, place.end));
    return range;
}

cJSON *location_json(Place place)
{
    cJSON *location = cJSON_CreateObject();
    cJSON_AddStringToObject(location, "uri", uri_of_text(place.text));
    cJSON_AddItemToObject(location, "range", range_json(place));
    return location;
}

cJSON *edit_json(Place place, const char *replacement)
{
    cJSON *edit = cJSON_CreateObject();
    cJSON_AddItemToObject(edit, "range", range_json(place));
    cJSON_AddStringToObject(edit, "newText", replacement);
    return edit;
}

/* Words */

bool is_name_character(char c)
{
    return isalnum((unsigned char)c) || c == '_' || (c & 0x80);
}

Place word_at(SourceText *text, size_t offset)
{
    Place word = {text, offset, offset};
    while (word.begin > first_column_of_line(text, 0) && is_name_character(text->bytes[word.begin - 1]))
        word.begin--;
    while (is_name_character(text->bytes[word.end]))
        word.end++;
    return word;
}

const char *spelling_of(Place place)
{
    return text_join(place.text->bytes + place.begin, place.end - place.begin, "");
}

size_t skip_comment(const SourceText *text, size_t offset)
{
    const char *at = text->bytes + offset;
    if (at[0] != '/' || (at[1] != '/' && at[1] != '*'))
        return offset;
    if (at[1] == '/')
        return offset + strcspn(at, "\r\n");
    const char *end = strstr(at + strlen("/*"), "*/");
    return end ? (size_t)(end - text->bytes) + strlen("*/") : text->length;
}
