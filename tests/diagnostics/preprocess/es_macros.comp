#version 310 es
#define GL_MINE 1 // error: cannot define or undefine 'GL_MINE': names that start with 'GL_' are reserved
#if UNDEFINED // error: 'UNDEFINED' has no value here; test it with 'defined(UNDEFINED)'
#endif
void main() {}
