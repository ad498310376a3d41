#version 450 es // error: version 450 has no 'es' profile
void main() {}
