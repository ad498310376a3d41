/* JSON-RPC on standard input and output.
 *
 * The server works in rounds, one for each message. All that `allocate` and cJSON give during a round is freed at its
 * end; only the open documents and the settings last longer. */
#ifndef SPRY_LSP_PROTOCOL_H
#define SPRY_LSP_PROTOCOL_H

#include <cjson/cJSON.h>

#include "common/text.h"

typedef enum ErrorCode {
    PARSE_ERROR = -32700,
    INVALID_REQUEST = -32600,
    METHOD_NOT_FOUND = -32601,
    SERVER_NOT_INITIALIZED = -32002,
    REQUEST_FAILED = -32803,
} ErrorCode;

/* The next message's text, or NULL at the end of the input. */
const char *read_message(void);

void send_result(const cJSON *id, cJSON *result);
void send_error(const cJSON *id, ErrorCode code, const char *message);
void send_notification(const char *method, cJSON *parameters);
void show_warning(const char *message);

/* These follow a path such as "textDocument.uri". What is absent, or of another type, is NULL or 0. */
const cJSON *json_at(const cJSON *object, const char *path);
const char *json_text(const cJSON *object, const char *path);
unsigned json_number(const cJSON *object, const char *path);

/* Adds a new object to an array. */
cJSON *json_append_object(cJSON *array);

#ifdef __GNUC__
__attribute__((format(printf, 1, 2)))
#endif
char *
formatted(const char *format, ...);

#endif
