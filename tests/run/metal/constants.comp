#version 450
// In Metal the first is a macro, because a length depends on it, and the second a function constant.
layout(constant_id = 0) const int count = 2;
layout(constant_id = 1) const int step = -3;
// specialize: 0=3 1=-7
layout(binding = 0) buffer Data { int results[]; };
struct Range { int last; ivec2 steps; };
const Range range = Range(count - 1, ivec2(step, (step * step) % 4));
const int slots = range.last + 2, rest = range.steps.y;
struct Kept { int slots_used; int all[slots]; };

void main()
{
    Kept kept;
    for (int i = 0; i < slots; i++)
        kept.all[i] = i * range.steps.x;
    results[0] = kept.all[slots - 1];
    results[1] = rest;
    // expect: -21 1
}
