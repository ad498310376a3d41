#include "base/text.h"

#include <math.h>
#include <stdio.h>

#include "base/context.h"

void text_add_bytes(Text *text, const char *bytes, size_t length)
{
    RESERVE(text->cx, text->bytes, length + 1);
    memcpy(text->bytes.items + text->bytes.count, bytes, length);
    text->bytes.count += (uint32_t)length;
}

void text_add(Text *text, const char *string)
{
    text_add_bytes(text, string, strlen(string));
}

void text_add_char(Text *text, char c)
{
    PUSH(text->cx, text->bytes, c);
}

void text_add_spaces(Text *text, size_t count)
{
    RESERVE(text->cx, text->bytes, count + 1);
    memset(text->bytes.items + text->bytes.count, ' ', count);
    text->bytes.count += (uint32_t)count;
}

void text_add_unsigned(Text *text, uint32_t number)
{
    if (number >= 10)
        text_add_unsigned(text, number / 10);
    text_add_char(text, (char)('0' + number % 10));
}

static void text_printf_v(Text *text, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    char buffer[128]; /* most text fits, and so is formatted only once */
    size_t length = (size_t)vsnprintf(buffer, sizeof buffer, format, again);
    va_end(again);

    RESERVE(text->cx, text->bytes, length + 1);
    char *end = text->bytes.items + text->bytes.count;
    if (length < sizeof buffer)
        memcpy(end, buffer, length + 1);
    else
        vsnprintf(end, length + 1, format, arguments);
    text->bytes.count += (uint32_t)length;
}

void text_printf(Text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_printf_v(text, format, arguments);
    va_end(arguments);
}

void text_add_float(Text *text, char conversion, int precision, double value)
{
    if (!isfinite(value)) { /* C leaves their spelling to the library */
        text_printf(text, "%s%s", signbit(value) ? "-" : "", isnan(value) ? "nan" : "inf");
        return;
    }
    const char *printed;
    if (conversion == 'e')
        printed = format_text(text->cx, "%.*e", precision, value);
    else if (conversion == 'f')
        printed = format_text(text->cx, "%.*f", precision, value);
    else
        printed = format_text(text->cx, "%.*g", precision, value);
    /* Whatever lies between the leading digits and the next ones is the locale's decimal point. */
    size_t whole = strspn(printed, "-0123456789");
    text_add_bytes(text, printed, whole);
    printed += whole;
    if (*printed && *printed != 'e') {
        text_add_char(text, '.');
        printed += strcspn(printed, "0123456789");
    }
    text_add(text, printed);
}

const char *text_string(Text *text)
{
    text_add_char(text, '\0');
    text->bytes.count--;
    return text->bytes.items;
}

const char *text_keep(const Text *text)
{
    return arena_copy_text(&text->cx->result_arena, text->bytes.items, text->bytes.count);
}

const char *format_text_v(Context *cx, const char *format, va_list arguments)
{
    Text text = {.cx = cx};
    text_printf_v(&text, format, arguments);
    return text.bytes.items;
}

const char *format_text(Context *cx, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = format_text_v(cx, format, arguments);
    va_end(arguments);
    return text;
}
