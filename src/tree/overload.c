#include "tree/overload.h"

void overloads_settle(Overloads *search, const Candidate *candidate)
{
    Candidate *kept = arena_allocate(&search->cx->arena, sizeof *kept + candidate->count * sizeof(Parameter));
    Parameter *parameters = (Parameter *)(kept + 1);
    for (uint32_t i = 0; i < candidate->count; i++)
        parameters[i] = candidate->parameters[i];
    *kept = *candidate;
    kept->parameters = parameters;
    search->viable.items = kept;
    search->viable.count = search->viable.capacity = 1;
    search->is_settled = true;
}

void overloads_offer(Overloads *search, const Candidate *candidate)
{
    if (search->is_settled || candidate->count != search->count)
        return;
    uint32_t worst = 0;
    for (uint32_t i = 0; i < search->count && worst != NO_CONVERSION; i++) {
        uint32_t cost = search->cost(search, candidate, i);
        worst = MAX(worst, cost);
    }
    if (worst == 0)
        overloads_settle(search, candidate);
    if (worst == 0 || worst == NO_CONVERSION)
        return;

    Candidate kept = *candidate;
    kept.parameters = arena_copy(&search->cx->arena, candidate->parameters, candidate->count * sizeof(Parameter));
    PUSH(search->cx, search->viable, kept);
}

static bool is_better(const Overloads *search, const Candidate *a, const Candidate *b)
{
    bool wins_somewhere = false;
    for (uint32_t i = 0; i < search->count; i++) {
        uint32_t cost_a = search->cost(search, a, i);
        uint32_t cost_b = search->cost(search, b, i);
        if (cost_a > cost_b)
            return false;
        wins_somewhere |= cost_a < cost_b;
    }
    return wins_somewhere;
}

/* Two rows of a table can describe the same overload, such as (T, T) and (T, scalar) for a scalar T. */
static bool is_same_overload(const Candidate *a, const Candidate *b)
{
    for (uint32_t i = 0; i < a->count; i++)
        if (a->parameters[i].type != b->parameters[i].type)
            return false;
    return true;
}

const Candidate *overloads_best(const Overloads *search)
{
    if (search->viable.count == 1)
        return search->viable.items;

    const Candidate *best = search->viable.items;
    FOR_EACH (const Candidate, other, search->viable)
        if (is_better(search, other, best))
            best = other;
    FOR_EACH (const Candidate, other, search->viable)
        if (!is_same_overload(best, other) && !is_better(search, best, other))
            return NULL;
    return best;
}
