#include "protocol.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "common/program.h"
#include "shared/unicode.h"

const char *read_message(void)
{
    static const char length_header[] = "content-length:";
    enum { MOST_MESSAGE_BYTES = 1 << 30 };
    unsigned long length = 0;
    char line[256];
    while (fgets(line, sizeof line, stdin)) {
        for (char *at = line; *at; at++)
            *at = (char)tolower((unsigned char)*at);
        if (text_starts_with(line, length_header))
            length = strtoul(line + strlen(length_header), NULL, 10);
        if (length > MOST_MESSAGE_BYTES)
            fail("a message is longer than 1 GiB");
        if (length && (*line == '\r' || *line == '\n')) {
            char *text = allocate(length + 1);
            text[length] = '\0';
            return fread(text, 1, length, stdin) == length ? text : NULL;
        }
    }
    return NULL;
}

/* A file on the disk may be in another encoding, and a message may quote it. */
static void replace_stray_bytes(char *text, size_t length)
{
    for (size_t at = 0; at < length;) {
        size_t size = decode_utf8((unsigned char *)text + at, length - at, &(uint32_t){0});
        if (!size)
            text[at] = '?';
        at += size ? size : 1;
    }
}

static void send_message(cJSON *message)
{
    cJSON_AddStringToObject(message, "jsonrpc", "2.0");
    char *text = cJSON_PrintUnformatted(message);
    size_t length = strlen(text);
    replace_stray_bytes(text, length);
    printf("Content-Length: %lu\r\n\r\n%s", (unsigned long)length, text);
    if (fflush(stdout) != 0)
        fail("the editor has stopped listening");
}

static cJSON *new_response(const cJSON *id)
{
    cJSON *response = cJSON_CreateObject();
    cJSON_AddItemToObject(response, "id", id ? cJSON_Duplicate(id, true) : cJSON_CreateNull());
    return response;
}

void send_result(const cJSON *id, cJSON *result)
{
    cJSON *response = new_response(id);
    cJSON_AddItemToObject(response, "result", result ? result : cJSON_CreateNull());
    send_message(response);
}

void send_error(const cJSON *id, ErrorCode code, const char *message)
{
    cJSON *response = new_response(id);
    cJSON *error = cJSON_AddObjectToObject(response, "error");
    cJSON_AddNumberToObject(error, "code", code);
    cJSON_AddStringToObject(error, "message", message);
    send_message(response);
}

void send_notification(const char *method, cJSON *parameters)
{
    cJSON *notification = cJSON_CreateObject();
    cJSON_AddStringToObject(notification, "method", method);
    cJSON_AddItemToObject(notification, "params", parameters);
    send_message(notification);
}

void show_warning(const char *message)
{
    enum { MESSAGE_TYPE_WARNING = 2 };
    cJSON *parameters = cJSON_CreateObject();
    cJSON_AddNumberToObject(parameters, "type", MESSAGE_TYPE_WARNING);
    cJSON_AddStringToObject(parameters, "message", message);
    send_notification("window/showMessage", parameters);
}

const cJSON *json_at(const cJSON *object, const char *path)
{
    size_t length = strcspn(path, ".");
    const cJSON *item = cJSON_GetObjectItemCaseSensitive(object, text_join(path, length, ""));
    return path[length] ? json_at(item, path + length + 1) : item;
}

const char *json_text(const cJSON *object, const char *path)
{
    return cJSON_GetStringValue(json_at(object, path));
}

unsigned json_number(const cJSON *object, const char *path)
{
    const cJSON *item = json_at(object, path);
    return cJSON_IsNumber(item) && item->valueint > 0 ? (unsigned)item->valueint : 0;
}

cJSON *json_append_object(cJSON *array)
{
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToArray(array, object);
    return object;
}

char *formatted(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = allocate(size);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}
