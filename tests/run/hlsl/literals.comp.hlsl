RWStructuredBuffer<uint> o : register(u0);

struct Fields { uint low : 4; uint : 4; uint high : 8; };
RWStructuredBuffer<Fields> fields : register(u2); // input@2: 0xAB0C

[numthreads(1, 1, 1)]
void main()
{
    o[0] = asuint(0x1.8p1f);                       // expect: 3.0
    o[1] = (2147483647L * 4) >> 2;                 // expect: -1
    o[2] = (2147483647 * 4) >> 2;                  // expect: 2147483647
    o[3] = (0xFFFFFFFFL + 1) >> 1;                 // expect: 0
    o[4] = '\x41' + '\101';                        // expect: 130
    o[5] = __COUNTER__ * 10 + __COUNTER__;         // expect: 1
    auto half_of = 7 / 2.0f;
    o[6] = asuint(half_of);                        // expect: 3.5
    o[7] = fields[0].high * 100 + fields[0].low;   // expect: 17112
    Fields own = fields[0];
    o[8] = own.low = 0x1F;                         // expect: 15
#if defined(__hlsl_dx_compiler) && __has_include("layout_probe.hlsli") && !__has_include("absent.hlsli")
    o[9] = 2;                                      // expect: 2
#endif
}
