/* spry-lsp: a language server for GLSL, HLSL and WGSL. */
#include <stdlib.h>

#include "common/output.h"
#include "common/program.h"
#include "texts.h"
#include "uri.h"

static const char usage[] = "Usage: spry-lsp [--stdio]\n\n"
                            "A language server for GLSL, HLSL and WGSL. An editor starts it, and talks to it on\n"
                            "standard input and output.\n";

static const char capabilities[] = "{"
                                   "\"positionEncoding\": \"utf-16\","
                                   "\"textDocumentSync\": {\"openClose\": true, \"change\": 2, \"save\": true},"
                                   "\"codeActionProvider\": {\"codeActionKinds\": [\"quickfix\"]},"
                                   "\"completionProvider\": {\"triggerCharacters\": [\".\", \"@\"]},"
                                   "\"signatureHelpProvider\": {\"triggerCharacters\": [\"(\", \",\"]},"
                                   "\"renameProvider\": {\"prepareProvider\": true},"
                                   "\"hoverProvider\": true,"
                                   "\"definitionProvider\": true,"
                                   "\"referencesProvider\": true,"
                                   "\"documentHighlightProvider\": true,"
                                   "\"documentSymbolProvider\": true"
                                   "}";

static const struct {
    const char *method;
    Answerer *answer;
} answerers[] = {
    {"textDocument/codeAction", answer_code_actions},
    {"textDocument/completion", answer_completion},
    {"textDocument/definition", answer_definition},
    {"textDocument/documentHighlight", answer_highlights},
    {"textDocument/documentSymbol", answer_symbols},
    {"textDocument/hover", answer_hover},
    {"textDocument/prepareRename", answer_prepare_rename},
    {"textDocument/references", answer_references},
    {"textDocument/rename", answer_rename},
    {"textDocument/signatureHelp", answer_signature_help},
};

static const struct {
    const char *method;
    Notice *notice;
} notices[] = {
    {"textDocument/didOpen", open_document},
    {"textDocument/didChange", change_document},
    {"textDocument/didClose", close_document},
    {"textDocument/didSave", review_documents},
    {"workspace/didChangeWatchedFiles", review_documents},
};

typedef enum Phase { STARTING, SERVING, SHUT_DOWN } Phase;

static cJSON *initialize(Server *server, const cJSON *parameters)
{
    const char *root_uri = json_text(parameters, "rootUri");
    const char *root = root_uri ? path_from_uri(root_uri) : NULL;
    if (root)
        buffer_add(&server->root, path_beside(resolve_path(formatted("%s/file", root)), ""));
    const char *manifest = json_text(parameters, "initializationOptions.manifest");
    if (manifest && *manifest)
        buffer_add(&server->manifest, resolve_path(path_beside(buffer_text(&server->root), manifest)));
    const cJSON *flags = json_at(parameters, "initializationOptions.flags");
    for (const cJSON *flag = flags ? flags->child : NULL; flag; flag = flag->next)
        if (cJSON_IsString(flag))
            keep_text(&server->flags, flag->valuestring);

    cJSON *result = cJSON_CreateObject();
    cJSON_AddItemToObject(result, "capabilities", cJSON_Parse(capabilities));
    cJSON *info = cJSON_AddObjectToObject(result, "serverInfo");
    cJSON_AddStringToObject(info, "name", "spry-lsp");
    cJSON_AddStringToObject(info, "version", spry_version());
    return result;
}

static void answer_about_document(Server *server, const cJSON *id, Answerer *answer, const cJSON *parameters)
{
    Request request = {server, parameters, find_document(server, json_text(parameters, "textDocument.uri"))};
    if (!request.document) {
        send_error(id, REQUEST_FAILED, "the document is not open");
        return;
    }
    request.text = text_of_document(server, request.document);
    request.offset = offset_of_position(request.text, json_at(parameters, "position"));
    cJSON *result = answer(&request);
    if (request.refusal)
        send_error(id, REQUEST_FAILED, request.refusal);
    else
        send_result(id, result);
}

static Phase answer_request(Server *server, Phase phase, const cJSON *id, const char *method, const cJSON *parameters)
{
    if (phase == STARTING && text_equals(method, "initialize")) {
        send_result(id, initialize(server, parameters));
        return SERVING;
    }
    if (phase != SERVING) {
        send_error(id, phase == STARTING ? SERVER_NOT_INITIALIZED : INVALID_REQUEST, "the server is not running");
        return phase;
    }
    if (text_equals(method, "shutdown")) {
        send_result(id, NULL);
        return SHUT_DOWN;
    }
    size_t row = 0;
    while (row < COUNT_OF(answerers) && !text_equals(method, answerers[row].method))
        row++;
    if (row < COUNT_OF(answerers))
        answer_about_document(server, id, answerers[row].answer, parameters);
    else
        send_error(id, METHOD_NOT_FOUND, formatted("spry-lsp has no method '%s'", method));
    return phase;
}

/* False once it is time to exit. */
static bool serve_message(Server *server, Phase *phase)
{
    const char *text = read_message();
    const cJSON *message = text ? cJSON_Parse(text) : NULL;
    const char *method = json_text(message, "method");
    const cJSON *id = json_at(message, "id"), *parameters = json_at(message, "params");
    if (text && !message)
        send_error(NULL, PARSE_ERROR, "the message is not JSON");
    else if (method && id)
        *phase = answer_request(server, *phase, id, method, parameters);
    for (size_t i = 0; method && !id && *phase == SERVING && i < COUNT_OF(notices); i++)
        if (text_equals(method, notices[i].method))
            notices[i].notice(server, parameters);
    return text && !(method && text_equals(method, "exit"));
}

static void free_server(Server *server)
{
    while (server->documents) {
        Document *document = server->documents;
        server->documents = document->next;
        free_document(document);
    }
    buffer_free(&server->root);
    buffer_free(&server->manifest);
    buffer_free(&server->flags);
    spry_pool_clear(&server->pool);
    spry_cache_free(server->cache);
}

static void free_with_round(void *memory)
{
    (void)memory;
}

/* The protocol asks for a failure if the editor leaves without shutting the server down. */
static int serve(void)
{
    cJSON_InitHooks(&(cJSON_Hooks){allocate, free_with_round});
    Server server = {.cache = spry_cache_new(NULL)};
    Phase phase = STARTING;
    const void *mark = mark_memory();
    while (serve_message(&server, &phase)) {
        server.round = (Server){0}.round;
        free_memory_since(mark);
    }
    free_server(&server);
    return phase == SHUT_DOWN ? EXIT_SUCCESS : EXIT_FAILURE;
}

int main(int argc, char **argv)
{
    program_start("spry-lsp: error: ");
    const char *argument = argc > 1 ? argv[1] : "--stdio";
    if (text_equals(argument, "--stdio"))
        return serve();
    if (text_equals(argument, "--version"))
        printf("spry-lsp %s\n", spry_version());
    else if (text_equals(argument, "--help") || text_equals(argument, "-h"))
        fputs(usage, stdout);
    else
        fail("unknown argument '%s'; --help shows the usage", argument);
    return program_finish(EXIT_SUCCESS);
}
