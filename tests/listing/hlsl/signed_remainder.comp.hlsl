// Without maintenance8, neither of SPIR-V's signed remainders has a value for negative operands.
// flags: -S
// check-not: OpSRem|OpSMod
// check: OpSDiv %v2int
RWStructuredBuffer<int2> pairs;
[numthreads(1, 1, 1)] void main() { pairs[0] %= pairs[1].x; }
