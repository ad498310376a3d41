#include "shared/printable.h"

#include <stdint.h>
#include <stdio.h>
#include <string.h>

#include "shared/unicode.h"

enum { ESCAPED = -1 };

/* The main blocks of characters that are not one column wide. Controls and invisible formatting are escaped. */
static const struct {
    uint32_t first, last;
    int width;
} widths[] = {
    {0x0000, 0x001F, ESCAPED}, {0x007F, 0x00A0, ESCAPED}, {0x0300, 0x036F, 0},       {0x1100, 0x115F, 2},
    {0x200B, 0x200F, ESCAPED}, {0x2028, 0x202E, ESCAPED}, {0x2060, 0x2069, ESCAPED}, {0x2E80, 0xA4CF, 2},
    {0xAC00, 0xD7A3, 2},       {0xF900, 0xFAFF, 2},       {0xFE00, 0xFE0F, 0},       {0xFE30, 0xFE6F, 2},
    {0xFEFF, 0xFEFF, ESCAPED}, {0xFF01, 0xFF60, 2},       {0xFFE0, 0xFFE6, 2},       {0x1F300, 0x1FAFF, 2},
    {0x20000, 0x3FFFD, 2},
};

static int width_of(uint32_t code_point)
{
    for (size_t i = 0; i < COUNT_OF(widths) && code_point >= widths[i].first; i++)
        if (code_point <= widths[i].last)
            return widths[i].width;
    return 1;
}

Glyph read_glyph(const char *text, size_t length)
{
    uint32_t code_point;
    Glyph glyph = {.size = decode_utf8((const unsigned char *)text, length, &code_point)};
    int width = glyph.size ? width_of(code_point) : ESCAPED;
    if (width != ESCAPED) {
        memcpy(glyph.shown, text, glyph.size);
    } else if (glyph.size > 1) {
        width = snprintf(glyph.shown, sizeof glyph.shown, "<U+%04X>", (unsigned)(uint16_t)code_point);
    } else {
        width = snprintf(glyph.shown, sizeof glyph.shown, "<%02X>", (unsigned)(unsigned char)text[0]);
        glyph.size = 1;
    }
    glyph.width = (size_t)width;
    return glyph;
}

void buffer_add_printable_bytes(Buffer *buffer, const char *text, size_t length)
{
    for (size_t at = 0; at < length;) {
        Glyph glyph = read_glyph(text + at, length - at);
        buffer_add(buffer, glyph.shown);
        at += glyph.size;
    }
}

void buffer_add_printable(Buffer *buffer, const char *text)
{
    buffer_add_printable_bytes(buffer, text, strlen(text));
}
