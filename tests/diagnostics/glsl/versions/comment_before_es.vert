// Even this is too much.
#version 310 es // error: in OpenGL ES, not even a comment or a blank line may precede '#version'
void main() {}
