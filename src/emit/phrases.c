/* Builds expressions as text, with the parentheses that they need in every target. */
#include "emit/emitter.h"

#include <math.h>

#include "base/real.h"

enum { USUAL_PHRASE_BYTES = 256, USUAL_LIST_BYTES = 64, PHRASE_BLOCK_BYTES = 4096, LONGEST_NUMBER = 10 };

static char *put_number(char *out, unsigned number)
{
    if (number >= 10)
        out = put_number(out, number / 10);
    *out = (char)('0' + number % 10);
    return out + 1;
}

/* Leaves a NUL after the text. There is always room for the rest of the format, so only its arguments need a check. */
static inline void add_formatted(Text *text, const char *format, va_list arguments)
{
    size_t spare = strlen(format) + LONGEST_NUMBER;
    RESERVE(text->cx, text->bytes, spare);
    char *out = text->bytes.items + text->bytes.count;
    for (char c; (c = *format++);) {
        if (c != '%' || (c = *format++) == '%') {
            *out++ = c;
            continue;
        }
        const char *part = "";
        if (c == 'u')
            out = put_number(out, va_arg(arguments, unsigned));
        else if (!*(part = va_arg(arguments, const char *)))
            continue;
        size_t length = strlen(part);
        text->bytes.count = (uint32_t)(out - text->bytes.items);
        RESERVE(text->cx, text->bytes, length + spare);
        out = (char *)memcpy(text->bytes.items + text->bytes.count, part, length) + length;
    }
    *out = '\0';
    text->bytes.count = (uint32_t)(out - text->bytes.items);
}

void emit_add_text(Text *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_formatted(out, format, arguments);
    va_end(arguments);
}

/* Phrases are written one after another into a block, and stay there. */
const char *emit_format(const Emitter *e, const char *format, ...)
{
    Text *block = e->phrases;
    if (UNLIKELY(block->bytes.capacity - block->bytes.count < USUAL_PHRASE_BYTES)) {
        *block = (Text){.cx = e->cx};
        RESERVE(e->cx, block->bytes, PHRASE_BLOCK_BYTES);
    }
    uint32_t start = block->bytes.count;
    va_list arguments;
    va_start(arguments, format);
    add_formatted(block, format, arguments);
    va_end(arguments);
    block->bytes.count++;
    return block->bytes.items + start;
}

const char *emit_joined(const Emitter *e, const char *left, char between, const char *right)
{
    size_t left_length = strlen(left), right_size = strlen(right) + 1;
    char *text = memcpy(arena_allocate(&e->cx->arena, left_length + 1 + right_size), left, left_length);
    text[left_length] = between;
    memcpy(text + left_length + 1, right, right_size);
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
        text_add_bytes(list, ", ", 2);
    else
        RESERVE(e->cx, list->bytes, USUAL_LIST_BYTES);
    text_add(list, opens_template ? emit_enclosed(e, argument, BINDS_ATOM) : argument.text);
}

const char *emit_list(const Emitter *e, Phrases arguments)
{
    if (arguments.count == 1 && !e->writer->has_wgsl_syntax)
        return arguments.items[0].text;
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
    for (uint32_t i = 0; i < count && first + i < 4; i++)
        letters[i] = "xyzw"[first + i];
    return (Phrase){emit_joined(e, emit_enclosed(e, vector, BINDS_ATOM), '.', letters)};
}

/* Most constants have a few decimals, and need no search. Dividing by an exact power of ten rounds as reading does. */
static const char *short_decimal(const Emitter *e, double magnitude, unsigned width)
{
    for (unsigned scale = 10; scale < 1000000000 && magnitude * scale < 1e9; scale *= 10) {
        unsigned scaled = (unsigned)(magnitude * scale + 0.5);
        if (real_round((double)scaled / scale, width) != magnitude)
            continue;
        char *digits = arena_allocate(&e->cx->arena, 2 * LONGEST_NUMBER + 1),
             *point = put_number(digits, scaled / scale);
        *put_number(point, scale + scaled % scale) = '\0'; /* the point takes the place of its leading 1 */
        *point = '.';
        return digits;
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
    return *suffix ? ATOM(e, "%s%s", digits, suffix) : (Phrase){digits};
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
    if (!is_negative && !*suffix)
        return (Phrase){digits};
    return (Phrase){emit_format(e, "%s%s%s", is_negative ? "-" : "", digits, suffix),
                    is_negative ? BINDS_UNARY : BINDS_ATOM};
}
