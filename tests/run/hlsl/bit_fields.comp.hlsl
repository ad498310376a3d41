enum Mode : uint { OFF, SLOW, FAST };
struct Packed {
    uint low : 4;
    uint : 5;
    Mode mode : 2;
    uint rest : 30; // It does not fit, so it starts a word.
    int delta : 5;  // So does one of another type.
};
struct Data {
    Packed fields;
    int results[9];
};
RWStructuredBuffer<Data> data : register(u0);

void bump(inout uint x) { x += 3; }

// input: 0xFFFFF5F3 1 0x3F 0*9
[numthreads(1, 1, 1)]
void main()
{
    // expect: 0xFFFFF3F6 0x3FFFFFFF 0x3D
    data[0].results[0] = data[0].fields.delta; // expect: -1
    data[0].results[1] = data[0].fields.mode;  // expect: 2
    bump(data[0].fields.low);
    data[0].fields.delta -= 2;
    data[0].fields.mode = SLOW;
    data[0].fields.rest = ~0u;

    Packed local = {17, 0, FAST, 5, -16};
    data[0].results[2] = local.low++;         // expect: 1
    data[0].results[3] = local.low;           // expect: 2
    data[0].results[4] = local.delta;         // expect: -16
    data[0].results[5] = sizeof(Packed);      // expect: 12
    data[0].results[6] = (local.low = 29);    // expect: 13
    data[0].results[7] = (local.low += 4);    // expect: 1
    data[0].results[8] = --local.delta;       // expect: 15
}
