#include "wgsl/parse/unicode.h"

#include "wgsl/parse/unicode.gen.h"

CodePoint wgsl_decode(const char *text)
{
    static const uint32_t least_of_length[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text;
    if (bytes[0] < 0xC0 || bytes[0] >= 0xF8)
        return (CodePoint){0};

    uint32_t length = 2;
    if (bytes[0] >= 0xF0)
        length = 4;
    else if (bytes[0] >= 0xE0)
        length = 3;
    uint32_t value = bytes[0] & (0x7FU >> length);
    for (uint32_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return (CodePoint){0};
        value = value << 6 | (bytes[i] & 0x3FU);
    }
    bool is_surrogate = value >= 0xD800 && value <= 0xDFFF;
    return value < least_of_length[length] || value > 0x10FFFF || is_surrogate ? (CodePoint){0}
                                                                               : (CodePoint){value, length};
}

IdentifierClass wgsl_identifier_class(uint32_t code_point)
{
    uint32_t low = 0;
    for (uint32_t high = COUNT_OF(identifier_runs); high - low > 1;) {
        uint32_t middle = (low + high) / 2;
        *(identifier_runs[middle] >> 2 <= code_point ? &low : &high) = middle;
    }
    return (IdentifierClass)(identifier_runs[low] & 3);
}
