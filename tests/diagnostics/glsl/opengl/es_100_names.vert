#version 100
// command: spry-glslang
float two__underscores; // error: 'two__underscores' : 'two__underscores' cannot be declared: names with two
void declared();
void declared(); // error: 'declared' : in version 100, 'declared' can have only one prototype
float sin(float a) { return a; } // error: 'sin' : in OpenGL ES, this overload of the builtin 'sin' cannot be
void main() {}
