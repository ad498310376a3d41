// flags: -fvk-bind-register u0 0 5 0
RWBuffer<float> bound : register(u0);
RWBuffer<float> forgotten : register(u1); // error: some registers are bound by options, so every resource needs a

[numthreads(1, 1, 1)]
void main() { bound[0] = forgotten[0]; }
