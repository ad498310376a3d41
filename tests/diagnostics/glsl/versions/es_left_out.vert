#version 310 // error: version 310 must be followed by 'es'
void main() {}
