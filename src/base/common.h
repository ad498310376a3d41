/* What every file needs: the standard headers and a few compiler hints. */
#ifndef SPRY_BASE_COMMON_H
#define SPRY_BASE_COMMON_H

#include <assert.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define COUNT_OF(array) ((uint32_t)(sizeof(array) / sizeof((array)[0])))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define BIT(position) (1U << (position))

#if defined(__GNUC__)
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1), cold))
#define NO_INLINE __attribute__((noinline))
#define ALWAYS_INLINE inline __attribute__((always_inline))
#define COLD __attribute__((cold)) /* compiled for size, and kept out of the way */
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#elif defined(_MSC_VER)
#define PRINTF_LIKE(format_at)
#define NO_INLINE __declspec(noinline)
#define ALWAYS_INLINE __forceinline
#define COLD
#define UNLIKELY(condition) (condition)
#else
#define PRINTF_LIKE(format_at)
#define NO_INLINE
#define ALWAYS_INLINE inline
#define COLD
#define UNLIKELY(condition) (condition)
#endif

typedef struct Context Context;

/* `alignment` is a power of two. */
static inline uint64_t align_up(uint64_t value, uint64_t alignment)
{
    return (value + alignment - 1) & ~(alignment - 1);
}

/* What bytes that were copied into `value` are worth, with the first of them lowest. */
static inline uint64_t as_little_endian(uint64_t value)
{
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    return __builtin_bswap64(value);
#else
    return value;
#endif
}

/* Most texts differ at once, so a loop beats two calls of the C library. */
static inline bool starts_with(const char *text, const char *prefix)
{
    for (; *prefix; text++, prefix++)
        if (*text != *prefix)
            return false;
    return true;
}

/* These ignore the locale, unlike <ctype.h>. */
static inline char lower_case(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline bool is_digit(int c)
{
    return c >= '0' && c <= '9';
}

static inline bool is_word_character(int c)
{
    return is_digit(c) || c == '_' || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z');
}

#endif
