// command: spry-glslang
// flags: -V -D -e main
float gain;
float scale(float a = gain) { return a; } // error: 'a' : a default argument must be a constant

[numthreads(1, 1, 1)]
void main() {}
