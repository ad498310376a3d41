/* The texts of files, saved or not, and places in them. The protocol counts from 0 in UTF-16, and the library from 1
 * in bytes; the server works with offsets. */
#ifndef SPRY_LSP_TEXTS_H
#define SPRY_LSP_TEXTS_H

#include "server.h"

typedef struct SourceText {
    const char *path;  /* as resolve_path spells it; the library knows the file by this name */
    const char *bytes; /* with a NUL after the last */
    size_t length;
    const Document *document; /* if it is open */
    LIST(size_t) line_starts; /* once they are needed */
} SourceText;

/* An open document's text, or else the disk's. NULL on failure, with the reason in errno. */
SourceText *read_text(Server *server, const char *path);
SourceText *text_of_document(Server *server, const Document *document);

/* Puts other bytes in a file's place for the rest of the round. */
SourceText *substitute_text(Server *server, const SourceText *original, const char *bytes);

typedef struct Place {
    SourceText *text; /* NULL if it is in no file, as a macro from the flags is */
    size_t begin, end;
} Place;

Place place_of_span(Server *server, const spry_span *span);
spry_span span_at_offset(SourceText *text, size_t offset);
bool is_same_place(Place a, Place b);

/* With either end. */
bool place_holds(Place place, const SourceText *text, size_t offset);

/* For qsort, on anything that starts with a Place. */
int compare_places(const void *a, const void *b);

size_t offset_of_position(SourceText *text, const cJSON *position);
unsigned count_utf16_units(const char *bytes, size_t length);
const char *uri_of_text(const SourceText *text);
cJSON *range_json(Place place);
cJSON *location_json(Place place);
cJSON *edit_json(Place place, const char *replacement);

bool is_name_character(char c);

/* The word that the offset is in or at the end of, which may be empty. */
Place word_at(SourceText *text, size_t offset);
const char *spelling_of(Place place);

/* Past the comment that starts at the offset, or else the offset itself. */
size_t skip_comment(const SourceText *text, size_t offset);

#endif
