/* Builds expressions as text, with the parentheses that they need in every target. */
#include "emit/emitter.h"

#include <math.h>

#include "base/real.h"

enum { USUAL_PHRASE_BYTES = 512, LONGEST_NUMBER = 10 };

static char *put_number(char *out, unsigned number)
{
    if (number >= 10)
        out = put_number(out, number / 10);
    *out = (char)('0' + number % 10);
    return out + 1;
}

/* Returns the end of the text, or NULL if it does not fit. */
static char *format_briefly(char *out, const char *format, va_list arguments)
{
    const char *end = out + USUAL_PHRASE_BYTES - LONGEST_NUMBER;
    for (; *format && out < end; format++) {
        if (*format != '%' || *++format == '%') {
            *out++ = *format;
        } else if (*format == 'u') {
            out = put_number(out, va_arg(arguments, unsigned));
        } else {
            const char *part = va_arg(arguments, const char *);
            while (*part && out < end)
                *out++ = *part++;
        }
    }
    return out < end ? out : NULL;
}

const char *emit_format(const Emitter *e, const char *format, ...)
{
    char brief[USUAL_PHRASE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    const char *end = format_briefly(brief, format, arguments);
    va_end(arguments);
    if (end)
        return arena_copy_text(&e->cx->arena, brief, (size_t)(end - brief));
    va_start(arguments, format);
    const char *text = format_text_v(e->cx, format, arguments);
    va_end(arguments);
    return text;
}

const char *emit_enclosed(const Emitter *e, Phrase phrase, Binds loosest)
{
    return phrase.binds > loosest ? emit_format(e, "(%s)", phrase.text) : phrase.text;
}

/* WGSL demands parentheses around the operands of bitwise operators and between && and ||, and readers like them. */
static Binds loosest_operand(Binds binds)
{
    switch (binds) {
    case BINDS_SHIFT:
    case BINDS_BITWISE: return BINDS_UNARY;
    case BINDS_COMPARISON: return BINDS_SUM;
    case BINDS_AND:
    case BINDS_OR: return BINDS_COMPARISON;
    default: return binds - 1;
    }
}

Phrase emit_infix(const Emitter *e, Phrase left, const char *symbol, Phrase right, Binds binds)
{
    bool is_logical = binds == BINDS_AND || binds == BINDS_OR;
    bool chains = left.binds == binds && (binds <= BINDS_SUM || is_logical);
    const char *start = chains ? left.text : emit_enclosed(e, left, loosest_operand(binds));
    const char *end = is_logical && right.binds == binds ? right.text : emit_enclosed(e, right, loosest_operand(binds));
    return (Phrase){emit_format(e, "%s %s %s", start, symbol, end), binds, (uint32_t)strlen(start)};
}

Phrase emit_prefix(const Emitter *e, const char *symbol, Phrase operand)
{
    return (Phrase){emit_format(e, "%s%s", symbol, emit_enclosed(e, operand, BINDS_ATOM)), BINDS_UNARY};
}

Phrase emit_negation(const Emitter *e, Phrase condition)
{
    const char *text = condition.text;
    if (condition.binds == BINDS_UNARY && text[0] == '!' && condition.left_length) {
        const char *inner = arena_copy_text(&e->cx->arena, text + 2, strlen(text) - 3);
        return (Phrase){inner, (Binds)condition.left_length};
    }
    if (condition.binds == BINDS_UNARY && text[0] == '!')
        return (Phrase){text + 1};
    if (condition.binds == BINDS_COMPARISON && condition.left_length && strchr("=!", text[condition.left_length + 1])) {
        char *opposite = arena_copy_text(&e->cx->arena, text, strlen(text));
        opposite[condition.left_length + 1] = text[condition.left_length + 1] == '=' ? '!' : '=';
        condition.text = opposite;
        return condition;
    }
    Phrase negation = emit_prefix(e, "!", condition);
    negation.left_length = condition.binds;
    return negation;
}

Phrase emit_choice(const Emitter *e, Phrase condition, Phrase if_true, Phrase if_false)
{
    const char *text = emit_format(e, "%s ? %s : %s", emit_enclosed(e, condition, BINDS_OR),
                                   emit_enclosed(e, if_true, BINDS_OR), emit_enclosed(e, if_false, BINDS_OR));
    return (Phrase){text, BINDS_CHOICE};
}

/* WGSL would take the `<` and `>` of f(a < b, c > d) for a template list. */
void emit_add_argument(const Emitter *e, Text *list, Phrase argument)
{
    bool opens_template =
        e->writer->has_wgsl_syntax && argument.binds >= BINDS_COMPARISON && strstr(argument.text, " < ");
    if (list->bytes.count)
        text_add(list, ", ");
    text_add(list, opens_template ? emit_enclosed(e, argument, BINDS_ATOM) : argument.text);
}

const char *emit_list(const Emitter *e, Phrases arguments)
{
    Text list = {.cx = e->cx};
    FOR_EACH (const Phrase, argument, arguments)
        emit_add_argument(e, &list, *argument);
    return text_string(&list);
}

Phrase emit_components(const Emitter *e, Phrase vector, uint32_t rows, uint32_t first, uint32_t count)
{
    if (count >= rows)
        return vector;
    char letters[5] = {0};
    memcpy(letters, &"xyzw"[first], MIN(count, 4 - first));
    return ATOM(e, "%s.%s", emit_enclosed(e, vector, BINDS_ATOM), letters);
}

/* Most constants have a few decimals, and need no search. Dividing by an exact power of ten rounds as reading does. */
static const char *short_decimal(const Emitter *e, double magnitude, unsigned width)
{
    for (unsigned scale = 10; scale <= 100000 && magnitude * scale < 1e7; scale *= 10) {
        unsigned scaled = (unsigned)(magnitude * scale + 0.5);
        if (real_round((double)scaled / scale, width) == magnitude)
            return emit_format(e, "%u.%s", scaled / scale, emit_format(e, "%u", scale + scaled % scale) + 1);
    }
    return NULL;
}

static const char *shortest_decimal(const Emitter *e, double magnitude, unsigned width)
{
    enum { FEWEST_DIGITS = 6, DIGITS_OF_A_DOUBLE = 17 };
    /* A decimal beyond the largest value is an error in WGSL, although it would round to that value. */
    double largest = real_from_bits(real_to_bits(INFINITY, width) - 1, width);
    for (int digits = FEWEST_DIGITS;; digits++) {
        Text text = {.cx = e->cx};
        text_add_float(&text, 'g', digits, magnitude);
        double read = real_from_decimal(e->cx, text_string(&text), text.bytes.count);
        if (digits == DIGITS_OF_A_DOUBLE || (read <= largest && real_round(read, width) == magnitude))
            return strpbrk(text_string(&text), ".e") ? text_string(&text) : emit_format(e, "%s.0", text_string(&text));
    }
}

Phrase emit_real(const Emitter *e, double value, unsigned width, const char *suffix)
{
    const char *digits = short_decimal(e, fabs(value), width);
    if (!digits)
        digits = shortest_decimal(e, fabs(value), width);
    if (signbit(value))
        return (Phrase){emit_format(e, "-%s%s", digits, suffix), BINDS_UNARY};
    return ATOM(e, "%s%s", digits, suffix);
}

Phrase emit_integer(const Emitter *e, Numeric numeric, uint64_t bits, const char *suffix)
{
    uint64_t mask = UINT64_MAX >> (64 - numeric.width);
    bool is_negative = numeric.kind == NUMERIC_INT && (bits >> (numeric.width - 1) & 1);
    uint64_t magnitude = (is_negative ? 0 - bits : bits) & mask;
    if (is_negative && magnitude > mask >> 1) /* the least has no positive twin */
        return emit_infix(e, emit_integer(e, numeric, bits + 1, suffix), "-", (Phrase){"1"}, BINDS_SUM);

    const char *digits = emit_format(e, "%u", (unsigned)magnitude);
    if (magnitude > UINT32_MAX || (magnitude > UINT16_MAX && numeric.kind == NUMERIC_UINT && magnitude % 1000))
        digits = format_text(e->cx, "0x%llX", (unsigned long long)magnitude);
    return (Phrase){emit_format(e, "%s%s%s", is_negative ? "-" : "", digits, suffix),
                    is_negative ? BINDS_UNARY : BINDS_ATOM};
}
