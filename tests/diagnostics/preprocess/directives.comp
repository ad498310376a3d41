#version 450
#extension GL_GOOGLE_include_directive : require
#if 0
#else
#elif 1 // error: '#elif' cannot follow '#else'
#endif
#endif // error: '#endif' has no matching '#if'
#define // error: expected a macro's name before the end of the line
#undef 4 // error: expected a macro's name, not '4'
#pragmatic // error: unknown directive '#pragmatic'
#if 1 / 0 // error: division by zero
#endif
#include 4 // error: expected a file's name, as "name" or <name>
void main() {}
#if 1
// error@+1: expected '#endif' before the end of the file
