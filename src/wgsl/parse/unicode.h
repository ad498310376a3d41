/* What WGSL needs to know about characters beyond ASCII. */
#ifndef SPRY_WGSL_PARSE_UNICODE_H
#define SPRY_WGSL_PARSE_UNICODE_H

#include "base/common.h"

typedef struct CodePoint {
    uint32_t value;
    uint32_t length; /* in bytes; 0 if they are not UTF-8 */
} CodePoint;

typedef enum IdentifierClass { IDENTIFIER_NEVER, IDENTIFIER_CONTINUES, IDENTIFIER_STARTS } IdentifierClass;

/* `text` starts with a byte past ASCII, and ends with a NUL. */
CodePoint wgsl_decode(const char *text);

IdentifierClass wgsl_identifier_class(uint32_t code_point);

static inline bool is_unicode_line_break(uint32_t code_point)
{
    return code_point == 0x85 || code_point == 0x2028 || code_point == 0x2029;
}

/* The line breaks, and the two marks of direction. */
static inline bool is_unicode_blank(uint32_t code_point)
{
    return is_unicode_line_break(code_point) || code_point == 0x200E || code_point == 0x200F;
}

#endif
