#version 450
// What written source has to rebuild with care.
// input: 3 5 2
// expect: _ _ _
layout(binding = 0) buffer Data { int a, b, n, results[]; };

int next(inout int counter) { return counter++; }

void main()
{
    int x = a, y = b;
    for (int i = 0; i <= n; i++) { int held = x; x = y; y = held; }
    results[0] = x * 10 + y; // expect: 53

    int sum = 0, steps = 0;
    for (int i = 0; i < 6; i += next(steps) > 1 && a > 0 ? 2 : 1) {
        if (i == 1)
            continue;
        sum += i;
    }
    results[1] = sum; // expect: 6

    int fallen = 0;
    for (int i = 0; i < 4; i++) {
        switch (i + n) {
        case 2: fallen += 1;
        default: fallen += 10; if (i == 3) continue;
        case 3: fallen += 100; break;
        case 4: break;
        }
        fallen += 1000;
    }
    results[2] = fallen; // expect: 3221

    int trail = 0;
    switch (a + n) {
    case 3: trail = 9; break;
    default: trail = trail * 10 + 1;
    case 1: trail = trail * 10 + 2;
    case 2: trail = trail * 10 + 3; break;
    }
    results[3] = trail; // expect: 123

    int counter = a, before = counter + next(counter) * 10;
    results[4] = before; // expect: 33

    int old = a;
    a = 7;
    results[5] = old * 10 + a; // expect: 37

    int carried;
    for (int i = 0; i < n; i++) {
        if (i == 0)
            carried = b;
        results[6] = carried + i; // expect: 6
    }
}
