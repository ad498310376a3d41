/* Follows the editor's open documents, and checks those that a change can affect. */
#include <stdlib.h>
#include <string.h>

#include "common/output.h"
#include "common/program.h"
#include "units.h"
#include "uri.h"

static void require_room(const Buffer *buffer)
{
    if (buffer->has_failed)
        fail("out of memory");
}

void keep_text(KeptList *list, const char *text)
{
    buffer_add_bytes(list, text, strlen(text) + 1);
    require_room(list);
}

TextList kept_texts(const KeptList *list)
{
    TextList texts = {0};
    const char *copy = allocate_copy(list->bytes, list->length, list->length);
    for (size_t at = 0; at < list->length; at += strlen(copy + at) + 1)
        APPEND(texts, copy + at);
    return texts;
}

Document *find_document(const Server *server, const char *uri)
{
    Document *document = uri ? server->documents : NULL;
    while (document && !text_equals(buffer_text(&document->uri), uri))
        document = document->next;
    return document;
}

static bool has_read(const Document *reader, const char *path)
{
    TextList files = kept_texts(&reader->files_read);
    for (size_t i = 0; i < files.count; i++)
        if (text_equals(files.items[i], path))
            return true;
    return false;
}

/* `changed` itself has been seen to. */
static void check_readers(Server *server, const Document *changed)
{
    for (Document *document = server->documents; document; document = document->next)
        if (document != changed && has_read(document, buffer_text(&changed->path)))
            publish_diagnostics(server, document);
}

static spry_language language_from_id(const char *id)
{
    if (id && text_equals(id, "hlsl"))
        return SPRY_LANGUAGE_HLSL;
    return id && text_equals(id, "wgsl") ? SPRY_LANGUAGE_WGSL : SPRY_LANGUAGE_INFER;
}

static Document *add_document(Server *server, const char *uri)
{
    Document *document = calloc(1, sizeof *document);
    if (!document)
        fail("out of memory");
    const char *path = path_from_uri(uri);
    buffer_add(&document->uri, uri);
    buffer_add(&document->path, path ? resolve_path(path) : uri);
    require_room(&document->uri);
    require_room(&document->path);
    document->next = server->documents;
    return server->documents = document;
}

/* With no range, the change is the whole text. */
static void apply_change(Document *document, const cJSON *change)
{
    SourceText old = {.bytes = buffer_text(&document->text), .length = document->text.length};
    const cJSON *range = json_at(change, "range");
    const char *inserted = json_text(change, "text");
    size_t begin = 0, end = old.length;
    if (cJSON_IsObject(range)) {
        begin = offset_of_position(&old, json_at(range, "start"));
        end = offset_of_position(&old, json_at(range, "end"));
    }
    if (!inserted || end < begin)
        return;
    Buffer text = {0};
    buffer_add_bytes(&text, old.bytes, begin);
    buffer_add(&text, inserted);
    buffer_add_bytes(&text, old.bytes + end, old.length - end);
    require_room(&text);
    buffer_free(&document->text);
    document->text = text;
}

void open_document(Server *server, const cJSON *parameters)
{
    const cJSON *item = json_at(parameters, "textDocument");
    const char *uri = json_text(item, "uri");
    if (!uri)
        return;
    Document *document = find_document(server, uri);
    document = document ? document : add_document(server, uri);
    document->version = json_number(item, "version");
    document->language = language_from_id(json_text(item, "languageId"));
    apply_change(document, item);
    choose_unit(server, document);
    publish_diagnostics(server, document);
    check_readers(server, document);
}

void change_document(Server *server, const cJSON *parameters)
{
    Document *document = find_document(server, json_text(parameters, "textDocument.uri"));
    if (!document)
        return;
    document->version = json_number(parameters, "textDocument.version");
    const cJSON *changes = json_at(parameters, "contentChanges");
    for (const cJSON *change = changes ? changes->child : NULL; change; change = change->next)
        apply_change(document, change);
    publish_diagnostics(server, document);
    check_readers(server, document);
}

void free_document(Document *document)
{
    buffer_free(&document->uri);
    buffer_free(&document->path);
    buffer_free(&document->text);
    buffer_free(&document->unit);
    buffer_free(&document->files_read);
    free(document);
}

void close_document(Server *server, const cJSON *parameters)
{
    Document *document = find_document(server, json_text(parameters, "textDocument.uri"));
    if (!document)
        return;
    Document **link = &server->documents;
    while (*link != document)
        link = &(*link)->next;
    *link = document->next;
    withdraw_diagnostics(document);
    check_readers(server, document);
    free_document(document);
}

/* A file that is saved may be the manifest, a missing include, or a new user of a header. */
void review_documents(Server *server, const cJSON *parameters)
{
    (void)parameters;
    for (Document *document = server->documents; document; document = document->next) {
        choose_unit(server, document);
        publish_diagnostics(server, document);
    }
}
