/* Mutations of a module that keep its instructions whole, and so reach the verifier and the passes. */
#include <stdlib.h>
#include <string.h>

#include "target.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed);

enum { HEADER_WORDS = 5, GENERATOR_WORD = 2, BOUND_WORD = 3, MOST_WORDS = 1 << 14 };

typedef struct Mutant {
    uint32_t words[2 * MOST_WORDS];
    uint32_t starts[MOST_WORDS]; /* of the instructions */
    size_t word_count, count;
    uint64_t state;
} Mutant;

typedef enum Mutation {
    SET_OPTIONS,
    SET_TO_ID,
    NUDGE_WORD,
    BORROW_OPERAND,
    BORROW_OPERAND_AGAIN,
    NUDGE_OPCODE,
    REMOVE,
    REPEAT,
    MOVE,
    MUTATION_COUNT
} Mutation;

static uint32_t random_below(Mutant *m, size_t bound)
{
    m->state = m->state * UINT64_C(6364136223846793005) + 1;
    return (uint32_t)((m->state >> 33) % bound);
}

static uint32_t length_at(const Mutant *m, size_t start)
{
    return m->words[start] >> 16;
}

static bool find_instructions(Mutant *m)
{
    m->count = 0;
    for (size_t at = HEADER_WORDS; at < m->word_count; at += length_at(m, at)) {
        if (!length_at(m, at) || length_at(m, at) > m->word_count - at)
            return false;
        m->starts[m->count++] = (uint32_t)at;
    }
    return m->count != 0;
}

/* An instruction with the same first word, whose operands are likely to fit. */
static size_t like_instruction(Mutant *m, size_t start)
{
    for (size_t tries = 0; tries < m->count; tries++) {
        size_t other = m->starts[random_below(m, m->count)];
        if (other != start && m->words[other] == m->words[start])
            return other;
    }
    return start;
}

static void insert_words(Mutant *m, size_t at, const uint32_t *words, size_t count)
{
    memmove(m->words + at + count, m->words + at, (m->word_count - at) * sizeof *words);
    memcpy(m->words + at, words, count * sizeof *words);
    m->word_count += count;
}

static void relocate(Mutant *m, size_t start, bool removes, bool inserts)
{
    static uint32_t copy[MOST_WORDS];
    size_t length = length_at(m, start);
    size_t to = m->starts[random_below(m, m->count)];
    memcpy(copy, m->words + start, length * sizeof *copy);
    if (removes) {
        m->word_count -= length;
        memmove(m->words + start, m->words + start + length, (m->word_count - start) * sizeof *copy);
        to -= to > start ? length : 0;
    }
    if (inserts)
        insert_words(m, to, copy, length);
}

static void mutate(Mutant *m)
{
    size_t start = m->starts[random_below(m, m->count)];
    size_t offset = length_at(m, start) > 1 ? 1 + random_below(m, length_at(m, start) - 1) : 0;
    uint32_t *word = &m->words[start + offset];
    switch ((Mutation)random_below(m, MUTATION_COUNT)) {
    case SET_OPTIONS: m->words[GENERATOR_WORD] = random_below(m, 256); break;
    case SET_TO_ID: *word = random_below(m, (size_t)m->words[BOUND_WORD] + 1); break;
    case NUDGE_WORD: *word += random_below(m, 9) - 4; break;
    case NUDGE_OPCODE: m->words[start] += random_below(m, 9) - 4; break;
    case REMOVE: relocate(m, start, true, false); break;
    case REPEAT: relocate(m, start, false, true); break;
    case MOVE: relocate(m, start, true, true); break;
    default: *word = m->words[like_instruction(m, start) + offset]; break;
    }
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed)
{
    static Mutant m;
    m.state = seed;
    m.word_count = size / sizeof *m.words;
    if (seed % 8 == 0 || m.word_count > MOST_WORDS)
        return LLVMFuzzerMutate(data, size, capacity);
    memcpy(m.words, data, m.word_count * sizeof *m.words);
    if (!find_instructions(&m))
        return LLVMFuzzerMutate(data, size, capacity);
    mutate(&m);
    if (m.word_count * sizeof *m.words > capacity)
        return size;
    memcpy(data, m.words, m.word_count * sizeof *m.words);
    return m.word_count * sizeof *m.words;
}
