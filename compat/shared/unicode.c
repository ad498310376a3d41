#include "shared/unicode.h"

#include <string.h>

enum {
    FIRST_SURROGATE = 0xD800,
    FIRST_LOW_SURROGATE = 0xDC00,
    LAST_SURROGATE = 0xDFFF,
    REPLACEMENT = 0xFFFD,
    FIRST_PAIRED = 0x10000,
    LAST_CODE_POINT = 0x10FFFF,
    SURROGATE_BITS = 10
};

static const uint32_t least_for_size[] = {[2] = 0x80, [3] = 0x800, [4] = FIRST_PAIRED};

static bool is_character(uint32_t code_point)
{
    return code_point <= LAST_CODE_POINT && (code_point < FIRST_SURROGATE || code_point > LAST_SURROGATE);
}

size_t decode_utf8(const unsigned char *bytes, size_t length, uint32_t *code_point)
{
    size_t size = 0;
    while (bytes[0] & (0x80U >> size))
        size++;
    *code_point = bytes[0] & (0x7FU >> size);
    if (size == 0)
        return 1;
    if (size == 1 || size > 4 || size > length)
        return 0;
    for (size_t i = 1; i < size; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return 0;
        *code_point = *code_point << 6 | (bytes[i] & 0x3FU);
    }
    return *code_point >= least_for_size[size] && is_character(*code_point) ? size : 0;
}

size_t read_byte_order_mark(const void *bytes, size_t size, Encoding *encoding)
{
    static const struct {
        const char *bytes;
        size_t size;
        Encoding encoding;
    } marks[] = {
        {"\xEF\xBB\xBF", 3, {1}}, {"\xFF\xFE\0\0", 4, {4}},   {"\0\0\xFE\xFF", 4, {4, true}},
        {"\xFF\xFE", 2, {2}},     {"\xFE\xFF", 2, {2, true}},
    };
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        if (size >= marks[i].size && memcmp(bytes, marks[i].bytes, marks[i].size) == 0) {
            *encoding = marks[i].encoding;
            return marks[i].size;
        }
    }
    return 0;
}

static uint32_t read_unit(const unsigned char *bytes, Encoding encoding)
{
    uint32_t unit = 0;
    for (size_t i = 0; i < encoding.unit_size; i++)
        unit = unit << 8 | bytes[encoding.is_big_endian ? i : encoding.unit_size - 1 - i];
    return unit;
}

static void add_code_point(Buffer *buffer, uint32_t code_point)
{
    static const unsigned char lead_for_size[] = {[2] = 0xC0, [3] = 0xE0, [4] = 0xF0};
    unsigned char bytes[4];
    size_t size = 1;
    while (size < sizeof bytes && code_point >= least_for_size[size + 1])
        size++;
    for (size_t i = size; i-- > 1; code_point >>= 6)
        bytes[i] = (unsigned char)(0x80 | (code_point & 0x3F));
    bytes[0] = (unsigned char)(lead_for_size[size] | code_point);
    buffer_add_bytes(buffer, bytes, size);
}

static bool is_surrogate_from(uint32_t first, uint32_t unit)
{
    return unit >> SURROGATE_BITS == first >> SURROGATE_BITS;
}

void buffer_add_as_utf8(Buffer *buffer, const void *bytes, size_t size, Encoding encoding)
{
    size_t step = encoding.unit_size;
    buffer_add_bytes(buffer, bytes, step == 1 ? size : 0);
    for (size_t at = 0; step > 1 && at + step <= size; at += step) {
        const unsigned char *here = (const unsigned char *)bytes + at;
        uint32_t unit = read_unit(here, encoding), next = at + 2 * step <= size ? read_unit(here + step, encoding) : 0;
        if (is_surrogate_from(FIRST_SURROGATE, unit) && is_surrogate_from(FIRST_LOW_SURROGATE, next)) {
            unit = FIRST_PAIRED + ((unit - FIRST_SURROGATE) << SURROGATE_BITS) + next - FIRST_LOW_SURROGATE;
            at += step;
        }
        add_code_point(buffer, is_character(unit) ? unit : REPLACEMENT);
    }
}

static void add_wide_unit(Buffer *buffer, uint32_t value)
{
    wchar_t unit = (wchar_t)value;
    ADD_ITEM(*buffer, unit);
}

void buffer_add_as_wide(Buffer *buffer, const char *text, size_t length)
{
    for (size_t at = 0; at < length;) {
        uint32_t code_point;
        size_t size = decode_utf8((const unsigned char *)text + at, length - at, &code_point);
        if (size && code_point >= FIRST_PAIRED && sizeof(wchar_t) == 2) {
            add_wide_unit(buffer, FIRST_SURROGATE + ((code_point - FIRST_PAIRED) >> SURROGATE_BITS));
            code_point = FIRST_LOW_SURROGATE + code_point % (1U << SURROGATE_BITS);
        }
        add_wide_unit(buffer, size ? code_point : REPLACEMENT);
        at += size ? size : 1;
    }
    add_wide_unit(buffer, 0);
}
