RWStructuredBuffer<int> o : register(u0);
groupshared int total;

// Shared memory is passed as it is: a copy would undo the store to `total`.
void bump(inout int place) { total = 5; place += 1; }
void add_atomically(inout int place) { InterlockedAdd(place, 3); }

[numthreads(1, 1, 1)]
void main()
{
    int list[3] = {0, 0, 0};
    int i = 0;
    list[i++] = ++i;
    o[0] = list[1]; // expect: 1

    total = 0;
    bump(total);
    o[1] = total;   // expect: 6
    add_atomically(total);
    o[2] = total;   // expect: 9
}
