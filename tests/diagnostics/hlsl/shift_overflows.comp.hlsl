// flags: -fvk-u-shift 2000000000 0
RWBuffer<float> values : register(u2000000000[2000000000]); // error: the shifted binding does not fit in 32 bits

[numthreads(1, 1, 1)]
void main() { values[0] = 1; }
