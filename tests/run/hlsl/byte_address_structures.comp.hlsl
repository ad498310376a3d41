// A structure lies in a byte-address buffer as it does in a structured one.
// flags: -fvk-use-gl-layout
struct Padded { uint first; uint2 pair; uint last; };
RWByteAddressBuffer o : register(u0);
ByteAddressBuffer words : register(t2); // input@2: 0 1 2 3 4 5 6 7 8 9 10 11
RWByteAddressBuffer limits : register(u3); // input@3: 1 1 1

[numthreads(1, 1, 1)]
void main()
{
    Padded both[2] = words.Load<Padded[2]>(0);
    o.Store3(0, uint3(both[0].pair.x, both[0].last, both[1].first)); // expect: 2 4 6
    o.Store(12, words.Load<uint2x2>(0)._12);                         // expect: 2

    limits.InterlockedMin(0, -5);         // expect@3: -5
    limits.InterlockedMin(4, 0xFFFFFFFB); // expect@3: 1
    limits.InterlockedMin(8, -5.0f);      // expect@3: -5
}
