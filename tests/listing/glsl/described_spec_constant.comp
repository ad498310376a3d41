// flags: -gV -O -S
// needs: spirv-val=2025.1
// check: DebugGlobalVariable .* %size %uint_8$
#version 450
layout(constant_id = 1) const int size = 4;
layout(binding = 0) buffer Data { int n; };

void main() { n = size; }
