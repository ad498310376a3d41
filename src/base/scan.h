/* Measures runs of characters, sixteen at a time where the processor can. The text must be a Source's, which is padded
 * for that. */
#ifndef SPRY_BASE_SCAN_H
#define SPRY_BASE_SCAN_H

#include "base/common.h"

#if defined(__SSE2__) && defined(__GNUC__)
#include <emmintrin.h>

static inline __m128i lanes_of(__m128i bytes, char wanted)
{
    return _mm_cmpeq_epi8(bytes, _mm_set1_epi8(wanted));
}

/* Signed comparisons are all that there are, so the range is first moved to start at the least signed byte. */
static inline __m128i lanes_between(__m128i bytes, char first, char last)
{
    __m128i moved = _mm_add_epi8(bytes, _mm_set1_epi8((char)(INT8_MIN - first)));
    return _mm_cmplt_epi8(moved, _mm_set1_epi8((char)(INT8_MIN + last - first + 1)));
}

static inline size_t leading_lanes(__m128i matches)
{
    return (size_t)__builtin_ctz(~(unsigned)_mm_movemask_epi8(matches));
}

static inline const char *skip_word_characters(const char *at)
{
    size_t count;
    do {
        __m128i bytes = _mm_loadu_si128((const __m128i *)at);
        __m128i letters = lanes_between(_mm_or_si128(bytes, _mm_set1_epi8(0x20)), 'a', 'z');
        __m128i others = _mm_or_si128(lanes_between(bytes, '0', '9'), lanes_of(bytes, '_'));
        count = leading_lanes(_mm_or_si128(letters, others));
        at += count;
    } while (count == sizeof(__m128i));
    return at;
}

static inline const char *skip_indentation(const char *at)
{
    size_t count;
    do {
        __m128i bytes = _mm_loadu_si128((const __m128i *)at);
        count = leading_lanes(_mm_or_si128(lanes_of(bytes, ' '), lanes_of(bytes, '\t')));
        at += count;
    } while (count == sizeof(__m128i));
    return at;
}

/* To a line's end, a NUL, or what may start a comment, a string or a continuation. */
static inline const char *skip_plain_text(const char *at)
{
    size_t count;
    do {
        __m128i bytes = _mm_loadu_si128((const __m128i *)at);
        __m128i ends = _mm_or_si128(lanes_of(bytes, '\n'), lanes_of(bytes, '\0'));
        __m128i starts = _mm_or_si128(_mm_or_si128(lanes_of(bytes, '/'), lanes_of(bytes, '"')), lanes_of(bytes, '\\'));
        count = leading_lanes(lanes_of(_mm_or_si128(ends, starts), 0));
        at += count;
    } while (count == sizeof(__m128i));
    return at;
}

#else

static inline const char *skip_word_characters(const char *at)
{
    while (is_word_character(*at))
        at++;
    return at;
}

static inline const char *skip_indentation(const char *at)
{
    while (*at == ' ' || *at == '\t')
        at++;
    return at;
}

static inline const char *skip_plain_text(const char *at)
{
    return at + strcspn(at, "\n/\"\\");
}

#endif

#endif
