// A copy keeps the values that it was made with, whatever happens to the original afterwards.
// input: 1 10 20 30
#version 450
layout(binding = 0, std430) buffer Words { uint at; uint values[3]; uint results[5]; };

void main()
{
    uint before[3] = values;
    results[0] = before[at];
    uint stale[3] = values;
    values[1] = 21;
    results[1] = stale[at];

    // The write comes after the read, but before the next one.
    uint looped[3] = values;
    uint sum = 0;
    for (uint i = 0; i < 2 * at; i++) {
        sum += looped[at];
        values[at] += 100;
    }
    results[2] = sum;

    uint original[3] = {5, 6, 7};
    original[at] = 8;
    uint copy[3] = original;
    original[at] = 9;
    results[3] = 10 * copy[at] + original[at];

    // A table that is written starts afresh in each round.
    sum = 0;
    for (uint i = 0; i < 2 * at; i++) {
        uint table[3] = {1, 2, 3};
        table[at] += 1;
        sum += table[at];
    }
    results[4] = sum;
    // expect: 1 10 221 30  20 20 42 89 6
}
