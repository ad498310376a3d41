RWStructuredBuffer<int> o : register(u0);

cbuffer Constants : register(b1)
{
    int2x3 by_columns;         // uniform: 11 21 _ _ 12 22 _ _ 13 23 _ _
    row_major int2x3 by_rows;  // uniform: 11 12 13 _ 21 22 23 _
    bool2x2 flags;             // uniform: 0 5 _ _ 0 0 _ _
    uint which;                // uniform: 1
};

struct Pair { uint2x2 by_columns; row_major uint2x2 by_rows; };
RWStructuredBuffer<Pair> pairs : register(u2); // input@2: 0*8

[numthreads(1, 1, 1)]
void main()
{
    o[0] = by_columns[0][2];         // expect: 13
    o[1] = by_columns[which][which]; // expect: 22
    o[2] = by_rows[which].z;         // expect: 23
    int2x3 whole = by_columns;
    o[3] = all(whole == by_rows);    // expect: 1
    o[4] = flags._21 * 2 + flags._12; // expect: 2
    pairs[0].by_columns = uint2x2(1, 2, 3, 4); // expect@2: 1 3 2 4
    pairs[0].by_rows[which] = uint2(7, 8);     // expect@2: 0 0 7 8
}
