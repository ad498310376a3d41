#version 450
// What FXC refuses: a store to a computed component, column or element of a member, and `continue` in a switch.
// input: 1 2
// expect: 1 2 0 7 2 5 9 4 8 112
layout(binding = 0) buffer Data { int one, two; int results[]; };
struct Bag { int count; ivec2 items[3]; };

int[2] swapped(int[2] pair)
{
    return int[2](pair[1], pair[0]);
}

void main()
{
    ivec3 lanes = ivec3(1, 0, 2);
    lanes[lanes.x - one] = one + one; // the index is read before the store changes it
    lanes[one] = 7;
    mat3 columns = mat3(0);
    columns[two][one] = 5;
    Bag bag = Bag(0, ivec2[3](ivec2(1), ivec2(2), ivec2(3, 4)));
    bag.items[two][one - 1] = 9;
    int pair[2];
    if (one == 1)
        pair = int[2](two * 4, one);

    int sum = 0;
    for (int i = 0; i < 5; i++) {
        switch (i) {
        case 1: continue;
        case 2: sum += 100;
        case 0: sum++; break;
        default: if (i == 4) continue; sum += 10;
        }
    }
    results[0] = lanes.z - two;
    results[1] = lanes.y;
    results[2] = lanes.x;
    results[3] = int(columns[2].y);
    results[4] = bag.items[2].x;
    results[5] = bag.items[2].y;
    results[6] = swapped(pair)[1];
    results[7] = sum;
}
