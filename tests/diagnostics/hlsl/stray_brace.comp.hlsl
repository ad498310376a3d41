[numthreads(1, 1, 1)]
void main() {}
} // error: this '}' closes nothing
