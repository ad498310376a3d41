#define __LINE__ 4 // warning: '__LINE__' is built in, and keeps its meaning
#define TWICE(a, a) a // error: the macro already has a parameter 'a'
#define FIRST(a, b) a
#define JOIN(a, b) a ## b
#define PASTED(a) ## a
#if __has_feature // error: '__has_feature' takes a name in parentheses
#endif
static int few = FIRST(1); // error: the macro 'FIRST' takes 2 arguments, not 1
static int joined = JOIN(1, +) 2; // error: pasting '1' and '+' does not make one token
static int pasted = PASTED(1); // error: the macro 'PASTED' starts with '##', which has nothing to paste

[numthreads(1, 1, 1)]
void main() {}
FIRST(1, // error: the arguments of the macro 'FIRST' are never closed with ')'
