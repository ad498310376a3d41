/* A document's errors and warnings, their fixes, and its inactive regions. */
#include <string.h>

#include "units.h"

enum { SEVERITY_ERROR = 1, SEVERITY_WARNING = 2, SEVERITY_HINT = 4, TAG_UNNECESSARY = 1 };

typedef struct Review {
    Server *server;
    SourceText *text;
    Unit unit;
    Outcome outcome;
    cJSON *list;
} Review;

static cJSON *new_diagnostic(Place place, int severity, const char *code, const char *message)
{
    cJSON *item = cJSON_CreateObject();
    cJSON_AddItemToObject(item, "range", range_json(place));
    cJSON_AddNumberToObject(item, "severity", severity);
    cJSON_AddStringToObject(item, "source", "spry");
    cJSON_AddStringToObject(item, "code", code);
    cJSON_AddStringToObject(item, "message", message);
    return item;
}

/* Editors fade what has this tag. */
static void add_inactive_region(void *user, const spry_span *span)
{
    Review *review = user;
    if (!text_equals(span->file, review->text->path))
        return;
    Place place = place_of_span(review->server, span);
    while (place.end > place.begin && strchr("\r\n", review->text->bytes[place.end - 1]))
        place.end--;
    cJSON *item = new_diagnostic(place, SEVERITY_HINT, "inactive", "left out by the preprocessor");
    cJSON_AddItemToArray(cJSON_AddArrayToObject(item, "tags"), cJSON_CreateNumber(TAG_UNNECESSARY));
    cJSON_AddItemToArray(review->list, item);
}

/* One with no place in any file goes at the start of the shader. But with no flags to go by, the lack of an entry
 * point, a stage or an override's value is no mistake. */
static Place place_to_show(const Review *review, const spry_diagnostic *diagnostic)
{
    bool has_place = place_of_span(review->server, &diagnostic->span).text != NULL;
    bool is_about_flags =
        text_equals(diagnostic->code, "options") || (!has_place && text_equals(diagnostic->code, "interface"));
    if (is_about_flags && !*review->unit.manifest)
        return (Place){0};
    if (has_place)
        return place_within(review->server, diagnostic, review->text);
    return (Place){text_equals(review->unit.path, review->text->path) ? review->text : NULL};
}

static void add_related(cJSON *related, Place place, const char *message)
{
    cJSON *item = json_append_object(related);
    cJSON_AddItemToObject(item, "location", location_json(place));
    cJSON_AddStringToObject(item, "message", message);
}

/* NULL if the document does not show it. */
static cJSON *diagnostic_json(const Review *review, const spry_diagnostic *diagnostic)
{
    spry_severity severity = diagnostic->severity;
    Place place = place_to_show(review, diagnostic);
    if (!place.text || !tally_diagnostic(&(Tally){0}, review->outcome.warnings, &severity))
        return NULL;

    Buffer message = {0};
    cJSON *related = cJSON_CreateArray();
    Place own = place_of_span(review->server, &diagnostic->span);
    if (own.text && own.text != review->text) {
        buffer_printf(&message, "%s:%u: ", path_base_name(own.text->path), diagnostic->span.line);
        add_related(related, own, diagnostic->message);
    }
    buffer_add(&message, diagnostic->message);
    for (size_t i = 0; i < diagnostic->note_count; i++) {
        const spry_diagnostic *note = &diagnostic->notes[i];
        Place noted = place_of_span(review->server, &note->span);
        if (noted.text)
            add_related(related, noted, note->message);
        else
            buffer_printf(&message, "\n%s", note->message);
    }
    cJSON *item = new_diagnostic(place, severity == SPRY_SEVERITY_ERROR ? SEVERITY_ERROR : SEVERITY_WARNING,
                                 diagnostic->code, text_from_buffer(&message));
    if (related->child)
        cJSON_AddItemToObject(item, "relatedInformation", related);
    return item;
}

static Review begin_review(Server *server, Document *document)
{
    return (Review){server, text_of_document(server, document), unit_of_document(server, document),
                    .list = cJSON_CreateArray()};
}

static void send_diagnostics(const Document *document, cJSON *list)
{
    cJSON *parameters = cJSON_CreateObject();
    cJSON_AddStringToObject(parameters, "uri", buffer_text(&document->uri));
    cJSON_AddNumberToObject(parameters, "version", document->version);
    cJSON_AddItemToObject(parameters, "diagnostics", list);
    send_notification("textDocument/publishDiagnostics", parameters);
}

void publish_diagnostics(Server *server, Document *document)
{
    Review review = begin_review(server, document);
    review.outcome = check_unit(server, &review.unit, &(spry_listener){&review, .inactive = add_inactive_region});
    const spry_result *result = review.outcome.result;
    for (size_t i = 0; result && i < result->diagnostic_count; i++)
        cJSON_AddItemToArray(review.list, diagnostic_json(&review, &result->diagnostics[i]));
    if (!result)
        cJSON_AddItemToArray(review.list,
                             new_diagnostic((Place){review.text}, SEVERITY_ERROR, "options",
                                            formatted("cannot check '%s': it has gone, or the server's log says what "
                                                      "is wrong with its flags",
                                                      review.unit.path)));
    spry_result_free(result);
    send_diagnostics(document, review.list);

    document->files_read.length = 0;
    for (size_t i = 0; i < review.outcome.files_read.count; i++)
        keep_text(&document->files_read, review.outcome.files_read.items[i]);
}

void withdraw_diagnostics(const Document *document)
{
    send_diagnostics(document, cJSON_CreateArray());
}

/* Quick fixes */

static void add_quick_fix(const Review *review, const spry_fix *fix, cJSON *diagnostic)
{
    Place place = place_of_span(review->server, &fix->span);
    if (!place.text)
        return;
    int length = (int)strcspn(fix->text, "\n");
    bool ends_lines_in_crlf = strstr(place.text->bytes, "\r\n") != NULL;
    const char *text = ends_lines_in_crlf && text_equals(fix->text + length, "\n")
                           ? formatted("%.*s\r\n", length, fix->text)
                           : fix->text;

    cJSON *action = json_append_object(review->list);
    cJSON_AddStringToObject(
        action, "title", formatted("%s '%.*s'", place.begin == place.end ? "Insert" : "Change to", length, fix->text));
    cJSON_AddStringToObject(action, "kind", "quickfix");
    cJSON_AddTrueToObject(action, "isPreferred");
    cJSON_AddItemToArray(cJSON_AddArrayToObject(action, "diagnostics"), diagnostic);
    cJSON *changes = cJSON_AddObjectToObject(cJSON_AddObjectToObject(action, "edit"), "changes");
    cJSON_AddItemToArray(cJSON_AddArrayToObject(changes, uri_of_text(place.text)), edit_json(place, text));
}

/* Editors ask about the cursor's own place, and users expect the fixes for its whole line. */
cJSON *answer_code_actions(Request *request)
{
    Review review = begin_review(request->server, request->document);
    unsigned first_line = json_number(request->parameters, "range.start.line") + 1;
    unsigned last_line = json_number(request->parameters, "range.end.line") + 1;
    review.outcome = check_unit(review.server, &review.unit, NULL);
    const spry_result *result = review.outcome.result;
    for (size_t i = 0; result && i < result->diagnostic_count; i++) {
        const spry_diagnostic *diagnostic = &result->diagnostics[i];
        bool is_asked_about = place_of_span(review.server, &diagnostic->span).text == review.text &&
                              diagnostic->span.line >= first_line && diagnostic->span.line <= last_line;
        cJSON *shown = diagnostic->fix && is_asked_about ? diagnostic_json(&review, diagnostic) : NULL;
        if (shown)
            add_quick_fix(&review, diagnostic->fix, shown);
    }
    spry_result_free(result);
    return review.list;
}
