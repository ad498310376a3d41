#include "base/nearest.h"

#include "base/diagnostic.h"

enum { LONGEST_COMPARED_NAME = 63 };

/* A change of case costs half as much as any other slip. */
enum { CASE_COST = 1, SLIP_COST = 2 };

static uint32_t replacement_cost(char a, char b)
{
    bool is_other_case = (a ^ b) == 0x20 && (a | 0x20) >= 'a' && (a | 0x20) <= 'z';
    if (a == b)
        return 0;
    if (is_other_case)
        return CASE_COST;
    return SLIP_COST;
}

/* A slip adds, drops or replaces a character, or swaps two neighbours. */
static uint32_t edit_distance(const char *a, uint32_t a_length, const char *b, uint32_t b_length)
{
    uint32_t rows[3][LONGEST_COMPARED_NAME + 1] = {{0}};
    for (uint32_t i = 0; i <= a_length; i++) {
        uint32_t *row = rows[i % 3];
        const uint32_t *above = rows[(i + 2) % 3];
        const uint32_t *two_above = rows[(i + 1) % 3];
        for (uint32_t j = 0; j <= b_length; j++) {
            if (!i || !j) {
                row[j] = (i + j) * SLIP_COST;
                continue;
            }
            row[j] = MIN(MIN(above[j], row[j - 1]) + SLIP_COST, above[j - 1] + replacement_cost(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = MIN(row[j], two_above[j - 2] + SLIP_COST);
        }
    }
    return rows[a_length % 3][b_length];
}

/* One slip is allowed for every three characters, and two at most. */
void nearest_offer(Nearest *nearest, const char *candidate)
{
    size_t length = strlen(nearest->misspelt);
    size_t other_length = strlen(candidate);
    size_t slips = MIN(length / 3, 2);
    if (MAX(length, other_length) > MIN(MIN(length, other_length) + slips, LONGEST_COMPARED_NAME))
        return;
    uint32_t distance = edit_distance(nearest->misspelt, (uint32_t)length, candidate, (uint32_t)other_length);
    if (distance && distance <= slips * SLIP_COST + CASE_COST && (!nearest->best || distance < nearest->distance)) {
        nearest->best = candidate;
        nearest->distance = distance;
    }
}

void nearest_offer_index(Nearest *nearest, const NameIndex *index)
{
    for (uint32_t slot = 0; slot <= index->slot_mask; slot++)
        if (index->slots[slot])
            nearest_offer(nearest, name_index_spelling(index, index->slots[slot]));
}

void nearest_note(Context *cx, const Nearest *nearest)
{
    if (!nearest->best)
        return;
    note_at(cx, NO_LOC, "did you mean '%s'?", nearest->best);
    fix_word(cx, nearest->misspelt, nearest->best);
}
