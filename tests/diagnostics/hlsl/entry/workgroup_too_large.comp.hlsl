// flags: -fshader-model=6.0
[numthreads(64, 64, 1)] // error: a group can have at most 1024 threads
void main() {}
